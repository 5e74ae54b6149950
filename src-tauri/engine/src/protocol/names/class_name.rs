//! The name that a teacher gives a class.

use std::fmt;
use std::str::FromStr;

use super::nickname::{NicknameError, clean_name};
use crate::puzzle::written_as_text;

pub const MAX_CLASS_NAME_GRAPHEMES: usize = 40;

/// Cleaned as a nickname is, but longer.
#[derive(Clone, PartialEq, Eq)]
pub struct ClassName(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ClassNameError {
    #[error("the class's name is empty")]
    Empty,
    #[error("the class's name is longer than {MAX_CLASS_NAME_GRAPHEMES} characters")]
    TooLong,
    #[error("the class's name holds a control character or a direction override")]
    Control,
}

impl ClassName {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for ClassName {
    type Err = ClassNameError;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        clean_name(typed, MAX_CLASS_NAME_GRAPHEMES).map(Self).map_err(|cause| match cause {
            NicknameError::Empty => ClassNameError::Empty,
            NicknameError::TooLong => ClassNameError::TooLong,
            _ => ClassNameError::Control,
        })
    }
}

impl fmt::Display for ClassName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

written_as_text!(ClassName);
