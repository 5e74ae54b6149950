//! Pupils by levels.

use std::collections::BTreeSet;

use maud::{Markup, html};
use pino_engine::play::score::MAX_STARS;

use super::classroom::Classroom;
use super::task;
use crate::classes::columns::{COLUMNS, Column, Group};
use crate::classes::overview::needs;
use crate::classes::sql::reading::Pupil;
use crate::classes::summary::Cell;
use crate::classes::task::Assignment;
use crate::classes::words::Words;
use crate::db::moment;
use crate::site::art;

/// So many fit the width of a sheet of A4. More are printed as several tables.
const COLUMNS_ON_PAPER: usize = 9;

#[derive(Clone, Copy, PartialEq)]
enum Medium {
    Screen,
    /// A copy, with nothing to press and no id.
    Paper,
}

/// The task's columns, and then only those that someone has reached: all of them would be sixty.
pub fn render(room: &Classroom) -> Markup {
    let mut others: BTreeSet<usize> =
        room.class.pupils.iter().flat_map(|pupil| pupil.cells.keys().copied()).collect();
    let mut shown: Vec<usize> = room.class.task.iter().flat_map(Assignment::columns).collect();
    if shown.is_empty() && others.is_empty() {
        others.extend((0..COLUMNS.len()).filter(|&index| COLUMNS[index].is_of_the_plan()));
    }
    others.retain(|index| !shown.contains(index));
    shown.extend(others);
    let sheets = shown.len().div_ceil(COLUMNS_ON_PAPER);
    html! {
        #scroll .scroll.on-screen[sheets > 1] tabindex="0" role="group" aria-labelledby="pupils-title" {
            (table(room, &shown, Medium::Screen))
        }
        @if sheets > 1 {
            .for-paper { @for part in shown.chunks(shown.len().div_ceil(sheets)) { (table(room, part, Medium::Paper)) } }
        }
        (legend(room.words))
    }
}

fn table(room: &Classroom, columns: &[usize], medium: Medium) -> Markup {
    let Classroom { words, texts, class, .. } = *room;
    let groups: Vec<_> = columns.chunk_by(|&one, &next| COLUMNS[one].is_beside(&COLUMNS[next])).collect();
    let opens_group = |index: usize| groups.iter().any(|group| group[0] == index);
    let stopped = needs(class).stopped;
    let is_gap = |pupil: &Pupil, index| {
        stopped.get(&index).is_some_and(|all| all.iter().any(|each| each.id == pupil.id))
    };
    let (is_live, pupils) = (medium == Medium::Screen, class.pupils.len());
    html! {
        table.grid {
            thead {
                tr {
                    th id=[is_live.then_some("pupils-title")] rowspan="2" scope="col" { (pupils) " " (words.pupil_word(pupils)) }
                    @if let Some(set) = &class.task {
                        @let done = class.pupils.iter().filter(|pupil| set.progress(&pupil.cells).is_complete).count();
                        th.opens.task rowspan="2" scope="col" { (task::title(words, set)) br; small { (words.task_done) ": " (done) } }
                    }
                    @for group in &groups {
                        @let first = &COLUMNS[group[0]];
                        th.opens colspan=(group.len()) { small { (texts.title(first.game.name)) } " " (first.group.name(texts)) }
                    }
                }
                tr { @for &index in columns { th.opens[opens_group(index)] scope="col" { (heading(words, &COLUMNS[index])) } } }
            }
            tbody {
                @for pupil in &class.pupils {
                    tr data-pupil=[is_live.then_some(&pupil.name)] {
                        th scope="row" { @if is_live { (button(pupil)) } @else { bdi.pupil { (pupil.label) } } }
                        @if let Some(set) = &class.task { td.opens.task { (task::status(room, set, pupil)) } }
                        @for &index in columns {
                            @let column = &COLUMNS[index];
                            td.opens[opens_group(index)] data-level=[column.subject.as_ref().filter(|_| is_live)] {
                                @match pupil.cells.get(&index) {
                                    Some(cell) => (contents(room, column, cell)),
                                    None => span.hole.gap[is_gap(pupil, index)] role="img" aria-label=(words.not_yet) {},
                                }
                            }
                        }
                    }
                }
            }
            tfoot {
                tr {
                    th scope="row" { (words.finished_by) }
                    @if class.task.is_some() { td.opens {} }
                    @for &index in columns { td.opens[opens_group(index)] { (class.finished(index)) } }
                }
            }
        }
    }
}

fn button(pupil: &Pupil) -> Markup {
    let results: u32 = pupil.cells.values().map(|cell| cell.tries).sum();
    html! {
        button.pupil id={ "pupil-" (pupil.id) } data-ask="pupil" data-id=(pupil.id) data-name=(pupil.name)
            data-label=(pupil.label) data-results=(results) { bdi translate="no" { (pupil.label) } }
    }
}

fn heading(words: &Words, column: &Column) -> Markup {
    html! {
        @match (column.discs, column.number()) {
            (Some(discs), Some(phase)) if column.group == Group::Phases => { (phase) " " small { "(" (discs) " " (words.disc_word(discs)) ")" } }
            (Some(discs), _) => { (discs) " " small { (words.disc_word(discs)) } }
            (None, Some(number)) => (number),
            (None, None) => small { (words.solved) },
        }
    }
}

fn contents(room: &Classroom, column: &Column, cell: &Cell) -> Markup {
    let (words, best) = (room.words, &cell.best);
    if column.group == Group::Predictions {
        let is_right = best.amount == best.target;
        return html! {
            span.mark.perfect[is_right] {
                b { (best.amount) }
                span aria-hidden="true" { @if is_right { " ✓" } @else { " ≠ " (best.target) } }
                span.unseen { ", " @if is_right { (words.right) } @else { (words.answer) " " (best.target) } }
            }
        };
    }
    let is_one_level = column.subject.is_some();
    html! {
        span.mark.perfect[is_one_level && best.stars == MAX_STARS] {
            @if is_one_level {
                span { (measure(room, column, cell)) }
                span.stars role="img" aria-label={ (best.stars) " " (room.texts.stars) } { @for _ in 0..best.stars { (art::star()) } }
            } @else {
                b { (cell.levels) }
            }
            @if cell.hinted { span.hinted { (words.hint) } }
            @if is_one_level && cell.tries > 1 { span.tries { (cell.tries) span aria-hidden="true" { "×" } span.unseen { " " (words.tries) } } }
        }
    }
}

/// What differs between pupils: the moves, or else the time taken, or else when it was finished.
fn measure(
    Classroom { words, zone, .. }: &Classroom,
    column: &Column,
    Cell { best, first_at, .. }: &Cell,
) -> Markup {
    let (seconds, at) = (best.ms.div_ceil(1000), moment(*first_at).with_timezone(zone));
    html! {
        @if column.counts_moves {
            b { (best.amount) } span aria-hidden="true" { "/" }
            span.unseen { " " (words.moves) ", " (words.minimum) " " } (best.target)
        } @else if seconds > 0 {
            b { (seconds) " s" }
        } @else {
            b { (at.format(words.day)) } " " (at.format("%H:%M"))
        }
    }
}

fn legend(words: &Words) -> Markup {
    html! {
        p.legend {
            span { span.key.done { "9/7" } " " (words.legend_done) }
            span { span.key.perfect { "7/7" } " " (words.legend_perfect) }
            span { span.key.done { "45 s" } " " (words.legend_when) }
            span { span.hinted { (words.hint) } " " (words.legend_hint) }
            span { span.tries { "2×" } " " (words.legend_tries) }
            span { span.hole.gap {} " " (words.legend_gap) }
            span.on-screen { (words.legend_names) }
        }
    }
}
