//! What a teacher reads off a whole class: who needs help and where, and discs by moves.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::columns::{COLUMNS, Column, Group};
use super::sql::reading::{Class, Pupil};

/// The server hears only of finished levels, so being stuck shows as a gap. The levels that count
/// are the task's, or with no task the common ones: those that half of all who began have finished.
pub struct Needs<'a> {
    pub not_begun: Vec<&'a Pupil>,
    /// By the index of the first level that they lack.
    pub stopped: BTreeMap<usize, Vec<&'a Pupil>>,
    /// Those of them whose level is a common one.
    pub stuck: BTreeMap<usize, Vec<&'a Pupil>>,
    /// The level that is the first to lack for most pupils, and how many they are.
    pub hurdle: Option<(&'static Column, usize)>,
}

pub fn needs(class: &Class) -> Needs<'_> {
    let has_begun = |pupil: &&Pupil| match &class.task {
        Some(task) => task.progress(&pupil.cells).done > 0,
        None => !pupil.cells.is_empty(),
    };
    let (begun, not_begun): (Vec<_>, Vec<_>) = class.pupils.iter().partition(has_begun);
    let is_common = |index: usize| 2 * class.finished(index) >= begun.len();
    let levels: Vec<usize> = match &class.task {
        Some(task) => task.columns().collect(),
        None => (0..COLUMNS.len()).filter(|&index| COLUMNS[index].can_be_set() && is_common(index)).collect(),
    };
    let mut stuck: BTreeMap<usize, Vec<&Pupil>> = BTreeMap::new();
    for &pupil in &begun {
        if let Some(&gap) = levels.iter().find(|index| !pupil.cells.contains_key(index)) {
            stuck.entry(gap).or_default().push(pupil);
        }
    }
    let stops = stuck.iter().map(|(&index, pupils)| (&COLUMNS[index], pupils.len()));
    let hurdle = stops.min_by_key(|&(_, pupils)| Reverse(pupils));
    let stopped = stuck.clone();
    stuck.retain(|&index, _| is_common(index));
    // Nobody is behind before anybody has begun.
    Needs { not_begun: if begun.is_empty() { Vec::new() } else { not_begun }, stopped, stuck, hurdle }
}

/// How many pupils gave each number.
pub type Tally = BTreeMap<u32, usize>;

/// One size of tower in the class's table.
#[derive(Default)]
pub struct Tower {
    /// Each pupil's fewest moves.
    pub moves: Tally,
    pub guesses: Tally,
}

/// The table of the plan's lesson, by the number of discs. It holds no name.
pub fn towers(class: &Class) -> BTreeMap<usize, Tower> {
    let mut towers: BTreeMap<usize, Tower> = BTreeMap::new();
    for (index, column) in COLUMNS.iter().enumerate().filter(|(_, column)| column.is_of_the_plan()) {
        let tower = towers.entry(column.discs.unwrap_or_default()).or_default();
        for cell in class.pupils.iter().filter_map(|pupil| pupil.cells.get(&index)) {
            *match column.group {
                Group::Predictions => tower.guesses.entry(cell.best.amount).or_default(),
                _ => tower.moves.entry(cell.fewest).or_default(),
            } += 1;
        }
    }
    towers
}
