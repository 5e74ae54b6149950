//! Drawing figures.

use std::sync::Arc;

use super::figure::Figure;
use super::memory::Memory;
use crate::puzzle::{Choice, Drawing, Editable, Position, Spot};

pub fn blank_drawing() -> Drawing {
    Arc::new(Canvas { figure: Figure::blank(), off_board: 0, memory: Memory::default() })
}

#[derive(Debug)]
struct Canvas {
    figure: Figure,
    /// Marbles on holes that this board lacks. They return with a board that has them.
    off_board: u64,
    memory: Memory,
}

impl Canvas {
    fn with(&self, figure: Figure, off_board: u64) -> Drawing {
        Arc::new(Self { figure, off_board, memory: self.memory.clone() })
    }
}

impl Editable for Canvas {
    fn toggled(&self, spot: Spot) -> Option<Drawing> {
        Some(self.with(self.figure.toggled(spot)?, self.off_board))
    }

    fn cleared(&self) -> Drawing {
        self.with(Figure::new(self.figure.state.board, 0), 0)
    }

    fn choices(&self) -> Vec<Choice> {
        self.figure.state.board.choices()
    }

    fn picked(&self, key: &str, value: &str) -> Drawing {
        let board = self.figure.state.board.picked(key, value);
        let marbles = self.figure.state.marbles | self.off_board;
        self.with(Figure::new(board, marbles), marbles & !board.holes())
    }

    fn showing(&self, position: &Position) -> Option<Drawing> {
        self.memory.learn(&position.knowledge());
        Some(self.with(Figure::unpack(position.pack())?, 0))
    }

    fn position(&self) -> Position {
        Arc::new(self.figure.clone().with_memory(&self.memory))
    }
}
