//! Boards as data, and the one rule of jumping.
//!
//! A set of holes is a `u64` with bit `8 * row + column`. No board has an eighth column, so a
//! jump can never wrap from one row into the next.

use crate::notation::{Move, Spot};

pub const CENTRE: u64 = 1 << 27;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    English,
    French,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Directions {
    Straight,
    /// Diagonal jumps as well as straight ones.
    Diagonal,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub shape: Shape,
    pub directions: Directions,
}

impl Shape {
    pub const fn holes(self) -> u64 {
        match self {
            Self::English => const { picture("..ooo.. ..ooo.. ooooooo ooooooo ooooooo ..ooo.. ..ooo..") },
            Self::French => const { picture("..ooo.. .ooooo. ooooooo ooooooo ooooooo .ooooo. ..ooo..") },
        }
    }
}

impl Directions {
    /// How many bits apart neighbours are, along each line that a marble may jump on.
    pub const fn strides(self) -> &'static [u8] {
        match self {
            Self::Straight => &[1, 8],
            Self::Diagonal => &[1, 8, 7, 9],
        }
    }
}

impl Board {
    /// The board of the seven phases and of the daily puzzle.
    pub const CLASSIC: Self = Self { shape: Shape::English, directions: Directions::Straight };

    /// In the order of `index`.
    pub const ALL: [Self; 4] = [
        Self::CLASSIC,
        Self { shape: Shape::French, directions: Directions::Straight },
        Self { shape: Shape::English, directions: Directions::Diagonal },
        Self { shape: Shape::French, directions: Directions::Diagonal },
    ];

    /// Part of packed figures, so it never changes.
    pub const fn index(self) -> usize {
        self.shape as usize | (self.directions as usize) << 1
    }

    pub const fn holes(self) -> u64 {
        self.shape.holes()
    }

    /// The bit of `spot`, if this board has such a hole.
    pub fn hole(self, spot: Spot) -> Option<u8> {
        let Spot::Hole { column: column @ 0..8, row: row @ 0..8 } = spot else { return None };
        Some(8 * row + column).filter(|&hole| self.holes() >> hole & 1 == 1)
    }

    /// Calls `visit` with every legal jump. The searches spend their time here.
    #[inline(always)]
    pub fn for_each_jump(self, marbles: u64, mut visit: impl FnMut(Jump)) {
        let empty = self.holes() & !marbles;
        for &stride in self.directions.strides() {
            for over in bits(marbles & marbles << stride & empty >> stride) {
                visit(Jump { from: over - stride, to: over + stride });
            }
            for over in bits(marbles & marbles >> stride & empty << stride) {
                visit(Jump { from: over + stride, to: over - stride });
            }
        }
    }

    pub fn jumps(self, marbles: u64) -> Vec<Jump> {
        let mut jumps = Vec::new();
        self.for_each_jump(marbles, |jump| jumps.push(jump));
        jumps
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Jump {
    pub from: u8,
    pub to: u8,
}

impl Jump {
    pub const fn over(self) -> u8 {
        (self.from + self.to) / 2
    }

    /// The three holes that the jump changes: an exclusive or with them plays it, or undoes it.
    pub const fn holes(self) -> u64 {
        1 << self.from | 1 << self.over() | 1 << self.to
    }
}

impl From<Jump> for Move {
    fn from(jump: Jump) -> Self {
        Self { from: spot(jump.from), to: spot(jump.to) }
    }
}

pub const fn spot(hole: u8) -> Spot {
    Spot::Hole { column: hole % 8, row: hole / 8 }
}

/// The members of a set of holes, in reading order.
#[inline(always)]
pub fn bits(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let hole = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(hole)
    })
}

/// The holes marked `o` in seven rows of seven, with a space between rows.
pub const fn picture(rows: &str) -> u64 {
    let (mut set, mut index) = (0, 0);
    while index < rows.len() {
        set |= ((rows.as_bytes()[index] == b'o') as u64) << index;
        index += 1;
    }
    set
}

/// The bits of `set` that lie on `holes`, moved together.
pub fn gather(set: u64, holes: u64) -> u64 {
    bits(holes).enumerate().fold(0, |packed, (index, hole)| packed | (set >> hole & 1) << index)
}

/// The reverse of `gather`.
pub fn scatter(packed: u64, holes: u64) -> u64 {
    bits(holes).enumerate().fold(0, |set, (index, hole)| set | (packed >> index & 1) << hole)
}
