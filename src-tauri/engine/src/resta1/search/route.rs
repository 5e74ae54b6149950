//! What a search has to connect, and the step from one layer of positions to the next.

use super::pagoda::Pagodas;
use super::set::PositionSet;
use crate::resta1::board::{Board, Jump};
use crate::resta1::symmetry::images;

/// From any of `starts` to any of `ends`.
pub struct Route {
    pub board: Board,
    pub starts: Vec<u64>,
    pub ends: Vec<u64>,
    pub jumps: Vec<Jump>,
    /// The symmetries that keep both the starts and the ends, filled up with the identity.
    pub symmetries: [usize; 8],
    /// The holes of each jump, under each of `symmetries`.
    turned_jumps: Box<[[u64; 8]; Jump::COUNT]>,
}

impl Route {
    pub fn new(board: Board, starts: Vec<u64>, ends: Vec<u64>) -> Self {
        let keeps =
            |sets: &[u64], symmetry: usize| sets.iter().all(|&set| sets.contains(&images(set)[symmetry]));
        let symmetries =
            std::array::from_fn(|at| if keeps(&starts, at) && keeps(&ends, at) { at } else { 0 });
        let turned_jumps = Box::new([[0; 8]; Jump::COUNT]);
        let mut route = Self { board, starts, ends, jumps: board.all_jumps(), symmetries, turned_jumps };
        for jump in &route.jumps {
            route.turned_jumps[jump.index()] = route.turned(jump.holes());
        }
        route
    }

    /// The same games played backwards. Undoing a jump is a jump too, once marbles and empty holes
    /// have changed places.
    pub fn reversed(&self) -> Self {
        let inverted = |sets: &[u64]| sets.iter().map(|set| set ^ self.board.holes()).collect();
        Self::new(self.board, inverted(&self.ends), inverted(&self.starts))
    }

    /// Calls `visit` with the position after each jump that the pagodas allow, and the key
    /// that it shares with the positions that are the same to this route.
    #[inline(always)]
    fn for_each_successor(&self, marbles: u64, pagodas: &Pagodas, mut visit: impl FnMut(u64, u64)) {
        let slack = pagodas.slack(marbles);
        // Listing the jumps first leaves no branch that depends on a pagoda's verdict.
        let (mut allowed, mut count) = ([0; 128], 0);
        self.board.for_each_jump(marbles, |jump| {
            allowed[count % 128] = jump.index() as u16;
            count += usize::from(pagodas.allow(&slack, jump));
        });
        let turned = self.turned(marbles);
        for &index in &allowed[..count] {
            let jump = &self.turned_jumps[usize::from(index) % Jump::COUNT];
            visit(marbles ^ jump[0], (0..8).map(|at| turned[at] ^ jump[at]).fold(u64::MAX, u64::min));
        }
    }

    /// Adds the successors of `parents` to `next`, leaving out those that `seen` already has.
    pub fn expand(&self, parents: &[u64], pagodas: &Pagodas, seen: &mut PositionSet, next: &mut Vec<u64>) {
        let mut batch = Vec::new();
        for parents in parents.chunks(32) {
            batch.clear();
            for &parent in parents {
                self.for_each_successor(parent, pagodas, |position, key| batch.push((position, key)));
            }
            seen.keep_new(&batch, next);
        }
    }

    #[inline(always)]
    fn turned(&self, set: u64) -> [u64; 8] {
        let images = images(set);
        self.symmetries.map(|symmetry| images[symmetry % 8])
    }
}
