//! The teacher's own view: how to join, who needs help, pupils by levels, and what can be changed.

use maud::{Markup, html};

use super::classroom::Classroom;
use super::parts::{invitation, tabs};
use super::view::View;
use super::{table, task};
use crate::classes::columns::COLUMNS;
use crate::classes::overview::{Needs, needs};
use crate::classes::sql::reading::Pupil;
use crate::classes::task::Assignment;

pub fn render(room: &Classroom) -> Markup {
    let Classroom { words, class, .. } = *room;
    html! {
        header #title {
            h1 { bdi { (class.name) } }
            (tabs(room, View::Grid))
        }
        @if class.pupils.is_empty() { #doors { (doors(room)) } } @else {
            details #doors {
                summary #unfold {
                    (words.invite) " · "
                    b translate="no" { @if class.closed { (words.closed) } @else { (class.code) } }
                }
                (doors(room))
            }
        }
        #needs { (things_to_act_on(room)) }
        section #pupils .card.sheet aria-labelledby="pupils-title" {
            @if class.pupils.is_empty() { (empty(room)) } @else { (table::render(room)) }
        }
        section #manage .card.manage aria-labelledby="manage-title" {
            h2 #manage-title { (words.manage) }
            .actions {
                button.button.plain #ask-name data-ask="name" data-name=(class.name) { (words.rename_class) }
                button.button.plain #set-closed data-do="closed" data-closed=(!class.closed) {
                    @if class.closed { (words.reopen) } @else { (words.close) }
                }
                @if class.task.is_some() { button.button.plain #end-task data-do="end-task" { (words.end_task) } }
                button.button.plain #ask-code data-ask="code" { (words.new_code) }
                button.button.plain #ask-secret data-ask="secret" { (words.new_secret) }
                button.button.danger #ask-delete data-ask="delete" { (words.delete) }
            }
            p.soft { (words.kept) }
        }
    }
}

fn doors(room: &Classroom) -> Markup {
    let words = room.words;
    html! {
        .doors {
            (invitation(room))
            section.card.secret aria-labelledby="secret-title" {
                h2 #secret-title { (words.secret_title) }
                p { (words.secret_note) }
                .actions {
                    button.button #copy-secret data-do="copy-secret" { (words.copy_link) }
                    button.button #save-secret data-do="save-secret" { (words.save_secret) }
                }
                label.check { input #remember type="checkbox"; (words.remember) }
            }
        }
    }
}

fn things_to_act_on(room: &Classroom) -> Markup {
    let Classroom { words, texts, class, .. } = *room;
    let Needs { not_begun, stuck, hurdle, .. } = needs(class);
    let names =
        |pupils: &[&Pupil]| pupils.iter().map(|pupil| isolated(&pupil.label)).collect::<Vec<_>>().join(", ");
    let at_level = |(&index, pupils): (&usize, &Vec<&Pupil>)| {
        format!("{} ({})", names(pupils), COLUMNS[index].short_name(texts))
    };
    // On a laptop each has one line, and its whole text shows under the pointer.
    let item = |field: &str, title: &str, pupils: usize, text: String| {
        html! { @if pupils > 0 { div data-field=(field) { dt { (title) " (" (pupils) ")" } dd title=(text) translate="no" { (text) } } } }
    };
    html! {
        dl.needs {
            (item("stuck", words.stuck, stuck.values().map(Vec::len).sum(), stuck.iter().map(at_level).collect::<Vec<_>>().join("; ")))
            (item("not-begun", words.not_begun, not_begun.len(), names(&not_begun)))
            @if let Some((column, pupils)) = hurdle {
                (item("hurdle", words.hurdle, pupils, format!("{} · {}", column.name(texts), texts.title(column.game.name))))
            }
        }
        @if !class.pupils.is_empty() && class.task.as_ref().is_some_and(Assignment::leads_to_the_rule) { (task::rule_button(room)) }
    }
}

/// Keeps a right-to-left name from reordering what stands beside it.
fn isolated(name: &str) -> String {
    format!("\u{2068}{name}\u{2069}")
}

fn empty(Classroom { words, texts, class, .. }: &Classroom) -> Markup {
    html! {
        .empty {
            p #pupils-title { (words.nobody_yet) }
            @if let Some(set) = &class.task {
                @let topics = task::topics(set).into_iter().map(|topic| COLUMNS[topic[0]].group.name(texts));
                p data-field="task" { b { (task::title(words, set)) ": " } (topics.collect::<Vec<_>>().join(", ")) }
            }
        }
    }
}
