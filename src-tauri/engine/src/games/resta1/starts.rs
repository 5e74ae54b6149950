//! A stored solution for every full board with one vacancy that has one.
//!
//! The file is a sorted list of the solutions' positions, 8 little-endian bytes each: the board,
//! the least image of the marbles, and in the lowest bit whether the centre is out of reach.

use super::board::{Board, bits};
use super::search::{Effort, best_ending};
use super::symmetry::canonical;
use crate::puzzle::{Budget, Fate};

pub const FILE: &str = "starts.bin";
static DATA: &[u8] = include_bytes!("data/starts.bin");

/// The fate of a position, if it lies on one of the solutions or on an image of one.
pub fn fate(board: Board, marbles: u64) -> Option<Fate> {
    let records = DATA.as_chunks().0;
    let index = records.binary_search_by_key(&key(board, marbles), |&record| u64::from_le_bytes(record) >> 1);
    Some(if records[index.ok()?][0] & 1 == 1 { Fate::Elsewhere } else { Fate::Centre })
}

fn key(board: Board, marbles: u64) -> u64 {
    (board.index() as u64) << 56 | canonical(marbles)
}

pub fn generate() -> Vec<u8> {
    let mut records = Vec::new();
    for board in Board::ALL {
        let starts = bits(board.holes()).map(|vacancy| board.holes() ^ 1 << vacancy);
        for start in starts.filter(|&start| start == canonical(start)) {
            let found = best_ending(board, start, &mut Effort::all_of(Budget::UNLIMITED));
            if let Ok((fate @ (Fate::Centre | Fate::Elsewhere), line)) = found {
                records
                    .extend(line.iter().map(|&at| key(board, at) << 1 | u64::from(fate == Fate::Elsewhere)));
            }
        }
    }
    records.sort_unstable();
    records.dedup();
    records.into_iter().flat_map(u64::to_le_bytes).collect()
}
