//! What recent searches found, so that following a hint never needs another search.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use super::board::Board;
use super::oracle::Fate;

/// At most 300 bytes each. A hint with its explanation adds one for each jump on offer.
const MAX_LINES: usize = 1024;

static MEMORY: Mutex<Memory> = Mutex::new(Memory(VecDeque::new()));

/// `line` holds positions of the same fate, each one jump after the one before.
pub fn remember(board: Board, fate: Fate, line: Vec<u64>) {
    MEMORY.lock().unwrap_or_else(PoisonError::into_inner).remember(Finding { board, fate, line });
}

pub fn recall(board: Board, marbles: u64) -> Option<Fate> {
    MEMORY.lock().unwrap_or_else(PoisonError::into_inner).recall(board, marbles)
}

struct Finding {
    board: Board,
    fate: Fate,
    line: Vec<u64>,
}

/// Most recently used first. Lines are forgotten whole, so none that is known breaks off.
struct Memory(VecDeque<Finding>);

impl Memory {
    fn remember(&mut self, finding: Finding) {
        self.0.truncate(MAX_LINES - 1);
        self.0.push_front(finding);
    }

    fn recall(&mut self, board: Board, marbles: u64) -> Option<Fate> {
        let count = marbles.count_ones();
        let has_it = |Finding { line, .. }: &Finding| {
            let jumps = line.first().and_then(|first| first.count_ones().checked_sub(count));
            jumps.and_then(|jumps| line.get(jumps as usize)) == Some(&marbles)
        };
        let index = self.0.iter().position(|finding| finding.board == board && has_it(finding))?;
        let finding = self.0.remove(index)?;
        let fate = finding.fate;
        self.0.push_front(finding);
        Some(fate)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stays_bounded_and_keeps_the_line_in_use() {
        let board = Board::CLASSIC;
        let mut memory = Memory(VecDeque::new());
        memory.remember(Finding { board, fate: Fate::Centre, line: vec![0b111, 0b101] });
        for other in 1..=3 * MAX_LINES as u64 {
            memory.remember(Finding { board, fate: Fate::Lost, line: vec![other << 8] });
            assert_eq!(memory.recall(board, 0b101), Some(Fate::Centre));
        }
        assert_eq!(memory.0.len(), MAX_LINES);
        assert_eq!(memory.recall(board, 1 << 8), None);
        assert_eq!(memory.recall(Board::ALL[1], 0b101), None);
    }
}
