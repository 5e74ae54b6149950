//! The view for the whole room: the class's table of discs and moves, or how another task is going.
//! It holds no pupil's name, and shows no minimum that the class has not found.

use maud::{Markup, html};

use super::classroom::Classroom;
use super::parts::tower;
use super::task;
use crate::classes::columns::COLUMNS;
use crate::classes::overview::{Tally, towers};
use crate::classes::task::Assignment;
use crate::classes::words::Words;

/// More numbers in a row cannot be read from the back of the room.
const NUMBERS_SHOWN: usize = 4;

pub fn render(room: &Classroom) -> Markup {
    let Classroom { words, class, .. } = *room;
    let other_task = class.task.as_ref().filter(|task| !task.leads_to_the_rule());
    html! {
        section #table .card.board aria-labelledby="table-title" {
            .lid { h1 #table-title { (words.table_title) " " span.badge { bdi { (class.name) } } } }
            @match other_task { Some(task) => (progress(room, task)), None => (discs_and_moves(room)) }
        }
        aside #aside {
            .card.door {
                @if !class.closed {
                    h2 { (words.join_us) }
                    (room.qr_code())
                    p.link { (room.typed_address()) }
                    p.code translate="no" { (class.code) }
                    p.where { (room.where_to_type()) }
                }
                p.count { b { (class.pupils.len()) } " " (words.pupil_word(class.pupils.len())) }
            }
            @if other_task.is_none() {
                #rule .card.rule {
                    @if class.is_rule_shown { p { (words.rule) } p { (words.rule_general) " " b { "2" sup { "n" } " − 1" } } }
                    (task::rule_button(room))
                }
            }
        }
    }
}

fn discs_and_moves(&Classroom { words, class, .. }: &Classroom) -> Markup {
    html! {
        table {
            thead {
                tr {
                    @for heading in [words.discs_heading, words.best_heading, words.results_heading, words.guesses_heading] {
                        th scope="col" { (heading) }
                    }
                }
            }
            tbody {
                @for (discs, results) in &towers(class) {
                    tr data-discs=(discs) {
                        th scope="row" { (tower(*discs)) " " (discs) }
                        td.fewest { @match results.moves.keys().next() { Some(moves) => (moves), None => span.soft { "?" } } }
                        td { (numbers(words, &results.moves)) }
                        td { (numbers(words, &results.guesses)) }
                    }
                }
            }
        }
    }
}

fn progress(&Classroom { words, texts, class, .. }: &Classroom, set: &Assignment) -> Markup {
    html! {
        table.progress {
            thead { tr { th scope="col" { (task::title(words, set)) } th scope="col" colspan="2" { (words.finished_by) } } }
            tbody {
                @for topic in task::topics(set) {
                    @let done = class.pupils.iter().filter(|pupil| topic.iter().all(|index| pupil.cells.contains_key(index))).count();
                    tr {
                        th scope="row" { (COLUMNS[topic[0]].group.name(texts)) }
                        td.fewest { (done) }
                        td aria-hidden="true" { @for place in 0..class.pupils.len() { span.hole.filled[place < done] {} } }
                    }
                }
            }
        }
    }
}

/// The commonest numbers in their order, each with how many pupils gave it.
fn numbers(words: &Words, tally: &Tally) -> Markup {
    let mut shown: Vec<(u32, usize)> = tally.iter().map(|(&number, &pupils)| (number, pupils)).collect();
    shown.sort_by_key(|&(_, pupils)| std::cmp::Reverse(pupils));
    let others: usize = shown.drain(NUMBERS_SHOWN.min(shown.len())..).map(|(_, pupils)| pupils).sum();
    shown.sort_unstable();
    let chip = |label: Markup, pupils: usize| {
        html! { span.chip { (label) " " small { (pupils) " " (words.pupil_word(pupils)) } } " " }
    };
    html! {
        @for (number, pupils) in shown { (chip(html! { b { (number) } }, pupils)) }
        @if others > 0 { (chip(html! { span { (words.others) } }, others)) }
    }
}
