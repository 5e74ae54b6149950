//! The task on the teacher's page: choosing it, naming it, and a pupil's way through it.

use maud::{Markup, html};
use pino_engine::games::GameId;
use pino_engine::levels::PuzzleId;

use super::classroom::Classroom;
use crate::classes::columns::{COLUMNS, Column, Group};
use crate::classes::sql::reading::Pupil;
use crate::classes::task::{Assignment, ReadyLesson};
use crate::classes::words::Words;
use crate::db::moment;
use crate::site::Texts;

/// As the script reads them.
pub fn ids<'a>(levels: impl IntoIterator<Item = &'a PuzzleId>) -> String {
    levels.into_iter().map(PuzzleId::as_str).collect::<Vec<_>>().join(" ")
}

/// The fields of the dialog: a box for each topic and each phase.
pub fn picker(texts: &Texts) -> Markup {
    let words = texts.pick(Words::ALL);
    let choices: Vec<_> =
        COLUMNS.chunk_by(|one, next| one.is_beside(next) && one.group != Group::Phases).collect();
    let label = |first: &Column| match (first.group, first.number()) {
        (Group::Phases, Some(number)) => format!("{} {number}", texts.phase),
        (group, _) => group.name(texts).to_owned(),
    };
    html! {
        p.soft { (words.one_task) }
        .actions {
            @for lesson in ReadyLesson::ALL {
                button.button type="button" data-do="tick" data-lesson=(lesson.name()) data-levels=(ids(&lesson.levels())) {
                    (words.ready_lesson) ": " (texts.title(lesson.name()))
                }
            }
        }
        @for game in GameId::all() {
            fieldset {
                legend { (texts.title(game.name)) }
                @for choice in choices.iter().filter(|choice| choice[0].game == game && choice[0].can_be_set()) {
                    label.check {
                        input type="checkbox" name="levels" value=(ids(choice.iter().flat_map(|column| &column.subject)));
                        (label(&choice[0]))
                    }
                }
            }
        }
        label { (words.due_field) input type="date" name="due" max="9999-12-31"; }
    }
}

pub fn ask_button(Classroom { words, class, .. }: &Classroom) -> Markup {
    let task = class.task.as_ref();
    html! {
        button.button.primary #ask-task data-ask="task" data-levels=[task.map(|task| ids(&task.levels))]
            data-due=[task.and_then(|task| task.due)] { @if task.is_some() { (words.change_task) } @else { (words.set_task) } }
    }
}

/// It shows the rule on the projector and on every pupil's screen, or takes it back.
pub fn rule_button(Classroom { words, class, .. }: &Classroom) -> Markup {
    html! {
        button.button #reveal data-do="rule" data-shown=(!class.is_rule_shown) {
            @if class.is_rule_shown { (words.conceal) } @else { (words.reveal) }
        }
    }
}

/// Such as "Tarefa até 12/03".
pub fn title(words: &Words, task: &Assignment) -> Markup {
    html! { (words.task) @if let Some(due) = task.due { " " (words.until) " " (due.format(words.day)) } }
}

/// The task's columns, topic by topic.
pub fn topics(task: &Assignment) -> Vec<Vec<usize>> {
    let columns: Vec<_> = task.columns().collect();
    columns.chunk_by(|&one, &next| COLUMNS[one].is_beside(&COLUMNS[next])).map(Vec::from).collect()
}

/// Done, begun or not begun, with the day of the latest step.
pub fn status(Classroom { words, zone, .. }: &Classroom, task: &Assignment, pupil: &Pupil) -> Markup {
    let progress = task.progress(&pupil.cells);
    let Some(latest) = progress.latest else {
        return html! { span.soft data-task="not-begun" { (words.task_not_begun) } };
    };
    let day = moment(latest).with_timezone(zone).date_naive();
    let is_late = task.due.is_some_and(|due| day > due);
    html! {
        span.mark.perfect[progress.is_complete] data-task=(if progress.is_complete { "done" } else { "begun" }) {
            b { (words.standing(task, &progress)) } " "
            span.late[is_late] { (day.format(words.day)) @if is_late { " " (words.late) } }
        }
    }
}
