//! Boards as data, and the one rule of jumping.
//!
//! A set of holes is a `u64` with bit `8 * row + column`. No board has an eighth column, so a
//! jump can never wrap from one row into the next.

use crate::puzzle::{Move, Spot};

pub const CENTRE: u64 = 1 << 27;
/// How many bits apart neighbours are: in a row, in a column, and on the two diagonals.
pub const STRIDES: [u8; 4] = [1, 8, 7, 9];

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
    /// How many of `STRIDES` a marble may jump along.
    const fn axes(self) -> usize {
        match self {
            Self::Straight => 2,
            Self::Diagonal => 4,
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

    /// Calls `visit` with every legal jump.
    #[inline(always)]
    pub fn for_each_jump(self, marbles: u64, visit: impl FnMut(Jump)) {
        self.for_each_jump_among(marbles, &JumpSet::EVERY, visit);
    }

    /// Calls `visit` with every legal jump that is one of `among`.
    #[inline(always)]
    pub fn for_each_jump_among(self, marbles: u64, among: &JumpSet, visit: impl FnMut(Jump)) {
        self.for_each_line_of(marbles, self.holes() & !marbles, among, visit);
    }

    /// The legal jumps.
    pub fn jumps(self, marbles: u64) -> Vec<Jump> {
        let mut jumps = Vec::with_capacity(16);
        self.for_each_jump(marbles, |jump| jumps.push(jump));
        jumps
    }

    /// The jump that turns `before` into `after`, if one does.
    pub fn jump_between(self, before: u64, after: u64) -> Option<Jump> {
        let mut found = None;
        self.for_each_line_of(before & !after, after & !before, &JumpSet::EVERY, |jump| found = Some(jump));
        found.filter(|jump| before ^ jump.holes() == after)
    }

    /// Every jump that is legal in some position.
    pub fn all_jumps(self) -> Vec<Jump> {
        let mut jumps = Vec::new();
        self.for_each_line_of(self.holes(), self.holes(), &JumpSet::EVERY, |jump| jumps.push(jump));
        jumps
    }

    #[inline(always)]
    fn for_each_line_of(self, marbles: u64, empty: u64, among: &JumpSet, mut visit: impl FnMut(Jump)) {
        for (axis, &stride) in (0..).zip(&STRIDES[..self.directions.axes()]) {
            let onwards = marbles & marbles << stride & empty >> stride;
            let back = marbles & marbles >> stride & empty << stride;
            for (heading, overs) in [(2 * axis, onwards), (2 * axis + 1, back)] {
                for over in bits(overs & among.0[usize::from(heading)]) {
                    visit(Jump { over, heading });
                }
            }
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Jump {
    pub over: u8,
    /// Twice the index into `STRIDES`, plus one when the jump goes towards the lower bits.
    heading: u8,
}

impl Jump {
    /// One more than the highest `index`.
    pub const COUNT: usize = 8 * 64;

    pub const fn from(self) -> u8 {
        self.reversed().to()
    }

    pub const fn to(self) -> u8 {
        if self.heading.is_multiple_of(2) { self.over + self.stride() } else { self.over - self.stride() }
    }

    /// The jump over the same hole, from the other side.
    pub const fn reversed(self) -> Self {
        Self { heading: self.heading ^ 1, ..self }
    }

    /// The three holes that the jump changes: an exclusive or with them plays it, or undoes it.
    pub const fn holes(self) -> u64 {
        (1 | 1 << self.stride() | 1 << (2 * self.stride())) << (self.over - self.stride())
    }

    /// The jump's place in tables.
    pub const fn index(self) -> usize {
        (self.heading as usize * 64 + self.over as usize) % Self::COUNT
    }

    const fn stride(self) -> u8 {
        STRIDES[self.heading as usize / 2]
    }
}

/// For each heading, the holes that are jumped over.
#[derive(Clone, Copy)]
pub struct JumpSet(pub [u64; 8]);

impl JumpSet {
    /// Those that leave the board too.
    pub const EVERY: Self = Self([u64::MAX; 8]);

    #[inline(always)]
    pub fn is_every(&self) -> bool {
        let [a, b, c, d, e, f, g, h] = self.0;
        a & b & c & d & e & f & g & h == u64::MAX
    }

    pub fn remove(&mut self, jump: Jump) {
        self.0[usize::from(jump.heading)] &= !(1 << jump.over);
    }

    /// Written out, since the browser's engine is optimised for size, which unrolls no loop.
    #[inline(always)]
    pub fn and(self, other: &Self) -> Self {
        let (a, b) = (&self.0, &other.0);
        Self([
            a[0] & b[0],
            a[1] & b[1],
            a[2] & b[2],
            a[3] & b[3],
            a[4] & b[4],
            a[5] & b[5],
            a[6] & b[6],
            a[7] & b[7],
        ])
    }
}

impl From<Jump> for Move {
    fn from(jump: Jump) -> Self {
        Self { from: spot(jump.from()), to: spot(jump.to()) }
    }
}

pub const fn spot(hole: u8) -> Spot {
    Spot::Hole { column: hole % 8, row: hole / 8 }
}

/// The square of a hole's distance from the centre.
pub const fn from_centre(hole: u8) -> u32 {
    const SQUARES: [u8; 8] = [9, 4, 1, 0, 1, 4, 9, 16];
    (SQUARES[hole as usize % 8] + SQUARES[hole as usize / 8 % 8]) as u32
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
