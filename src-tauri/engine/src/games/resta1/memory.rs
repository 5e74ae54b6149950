//! What recent searches found, so that following a hint never needs another search.

use std::collections::VecDeque;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::puzzle::{Fact, Fate, Knowledge};

/// At most 300 bytes each. A hint with its explanation adds one for each jump on offer.
const MAX_FACTS: usize = 1024;

/// Most recently used first. Lines are forgotten whole, so none that is known breaks off.
/// A clone is the same memory.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<VecDeque<Fact>>>);

impl Memory {
    /// `line` holds positions of the same fate, each one jump after the one before.
    pub fn remember(&self, rules: usize, fate: Fate, line: Vec<u64>) {
        let (fact, mut facts) = (Fact { rules, fate, line }, self.facts());
        if !facts.contains(&fact) {
            facts.truncate(MAX_FACTS - 1);
            facts.push_front(fact);
        }
    }

    pub fn recall(&self, rules: usize, marbles: u64) -> Option<Fate> {
        let count = marbles.count_ones();
        let has_it = |Fact { line, .. }: &Fact| {
            let jumps = line.first().and_then(|first| first.count_ones().checked_sub(count));
            jumps.and_then(|jumps| line.get(jumps as usize)) == Some(&marbles)
        };
        let mut facts = self.facts();
        let index = facts.iter().position(|fact| fact.rules == rules && has_it(fact))?;
        let fact = facts.remove(index)?;
        let fate = fact.fate;
        facts.push_front(fact);
        Some(fate)
    }

    pub fn knowledge(&self) -> Knowledge {
        Knowledge(self.facts().iter().rev().cloned().collect())
    }

    pub fn learn(&self, knowledge: &Knowledge) {
        for Fact { rules, fate, line } in &knowledge.0 {
            self.remember(*rules, *fate, line.clone());
        }
    }

    fn facts(&self) -> MutexGuard<'_, VecDeque<Fact>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Memory({} facts)", self.facts().len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stays_bounded_and_keeps_the_line_in_use() {
        let (rules, memory) = (0, Memory::default());
        memory.remember(rules, Fate::Centre, vec![0b111, 0b101]);
        for other in 1..=3 * MAX_FACTS as u64 {
            memory.remember(rules, Fate::Lost, vec![other << 8]);
            assert_eq!(memory.recall(rules, 0b101), Some(Fate::Centre));
        }
        assert_eq!(memory.facts().len(), MAX_FACTS);
        assert_eq!(memory.recall(rules, 1 << 8), None);
        assert_eq!(memory.recall(1, 0b101), None);
    }
}
