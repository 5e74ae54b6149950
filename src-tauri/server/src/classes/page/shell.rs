//! The document at `/professor`: the form that makes a class, and the dialogs that change one.
//! It holds nothing of any class.

use axum::http::StatusCode;
use axum::response::Response;
use maud::{Markup, html};
use pino_engine::protocol::{ErrorCode, MAX_CLASS_NAME_GRAPHEMES, MAX_GRAPHEMES};

use super::parts::{lid, numbered, scripted_page};
use super::task::picker;
use crate::classes::words::Words;
use crate::site::Visit;

pub fn shell(visit: &Visit) -> Response {
    let words = visit.texts.pick(Words::ALL);
    let body = html! {
        main {
            p #status role="status" {}
            (welcome(visit, words))
            #live {}
        }
        (dialogs(visit, words))
        (phrases(words))
    };
    let scripts = [include_str!("my-classes.js"), include_str!("teacher.js")];
    scripted_page(visit, words.for_teachers, body, &scripts, StatusCode::OK)
}

fn name_field(label: &str, example: Option<&str>) -> Markup {
    html! { label { (label) input name="name" required autocomplete="off" placeholder=[example]; } }
}

fn welcome(visit: &Visit, words: &Words) -> Markup {
    html! {
        #welcome data-title={ (words.for_teachers) " · Pino a Pino" } {
            header {
                h1 { "Pino a Pino " span.badge { (words.for_teachers) } }
                p { (words.tagline) }
            }
            section #my-classes .card.narrow aria-labelledby="my-classes-title" hidden {
                .inside { h2 #my-classes-title { (words.my_classes) } ul #remembered {} }
                template #remembered-class {
                    li { a.button translate="no" {} button.button.plain data-forget { (words.forget) } }
                }
            }
            section.card.narrow aria-labelledby="make-title" {
                (lid(html! { h2 #make-title { (words.make_title) } }))
                .inside {
                    noscript { p.warning { (words.needs_script) } }
                    form data-form="make" {
                        (name_field(words.class_name, Some(words.class_name_example)))
                        p.problem role="alert" {}
                        button.button.primary { (words.make) }
                    }
                    (numbered(&[words.step_one, words.step_two, words.step_three]))
                }
            }
            footer {
                p { (words.have_class) }
                p { (words.kept) }
                a href={ (visit.root) "?lang=" (visit.texts.tag) } { (visit.texts.to_ranking) }
            }
        }
    }
}

fn dialogs(visit: &Visit, words: &Words) -> Markup {
    let dialog = |name: &str, title: Markup, contents: Markup, yes: &str, is_drastic: bool| {
        html! {
            dialog id={ "dialog-" (name) } aria-labelledby={ "dialog-title-" (name) } {
                form data-form=(name) {
                    h2 id={ "dialog-title-" (name) } { (title) }
                    (contents)
                    p.problem role="alert" {}
                    .actions {
                        button.button.plain type="button" data-cancel { (words.cancel) }
                        button.button.danger[is_drastic].primary[!is_drastic] type="submit" { (yes) }
                    }
                    @if name == "pupil" {
                        button.button.plain type="button" data-ask="join" { (words.join_rows) }
                        button.button.plain type="button" data-ask="remove" { (words.remove) }
                    }
                }
            }
        }
    };
    let text = |text: &str| html! { (text) };
    let note = |text: &str| html! { p { (text) } };
    let about = |text: &str| html! { (text) ": " bdi data-shows="label" {} };
    let count = html! { p { (words.results_lost) " " b data-shows="results" {} } (note(words.remove_note)) };
    let other = html! { (note(words.join_note)) label { (words.join_into) select name="into" required {} } };
    let sure = html! { (note(words.delete_note)) label.check { input type="checkbox" required; (words.delete_check) } };
    html! {
        (dialog("name", text(words.rename_class), name_field(words.class_name, None), words.save, false))
        (dialog("pupil", about(words.pupil), html! { (name_field(words.pupil_name, None)) (note(words.rename_note)) }, words.save, false))
        (dialog("remove", about(words.remove), count, words.remove, true))
        (dialog("join", about(words.join_rows), other, words.join, true))
        (dialog("key", about(words.new_key), note(words.new_key_note), words.replace, false))
        (dialog("task", text(words.task), picker(visit.texts), words.set_task, false))
        (dialog("code", text(words.new_code), note(words.new_code_note), words.replace, false))
        (dialog("secret", text(words.new_secret), note(words.new_secret_note), words.replace, false))
        (dialog("delete", text(words.delete), sure, words.delete, true))
    }
}

/// What the script may have to say, by an error's code or by a name of its own.
fn phrases(words: &Words) -> Markup {
    let bad_name = |most: usize| words.bad_name.replace("{}", &most.to_string());
    let phrases = [
        (ErrorCode::WrongKey.name(), words.wrong_key),
        (ErrorCode::RateLimited.name(), words.rate_limited),
        (ErrorCode::NotFound.name(), words.no_such_pupil),
        (ErrorCode::BadClassName.name(), &bad_name(MAX_CLASS_NAME_GRAPHEMES)),
        (ErrorCode::BadNickname.name(), &bad_name(MAX_GRAPHEMES)),
        (ErrorCode::TooManyReports.name(), words.too_many_reports),
        ("empty-task", words.empty_task),
        ("stopped", words.stopped),
        ("no-key", words.no_key),
        ("offline", words.offline),
        ("failed", words.failed),
        ("copy", words.copy_link),
        ("copied", words.copied),
        ("new-secret", words.new_secret_done),
        ("deleted", words.deleted),
    ];
    html! { #phrases hidden { @for (name, text) in phrases { span data-phrase=(name) { (text) } } } }
}
