//! The operator's page. It has no script and sets no cookie: each form carries the key in its body,
//! where no log or referrer sees it and no other site can supply it.

mod desk;
mod form;
mod words;

use maud::{Markup, html};
use serde_json::json;

pub use self::desk::{Desk, desk};
pub use self::form::{Action, Form};
use self::words::Words;
use crate::ranking::Who;
use crate::site::{Frame, Visit, art};

fn frame<'a>(visit: &'a Visit, content: Markup) -> Frame<'a> {
    let words = visit.texts.pick(Words::ALL);
    let body = html! {
        header { h1 { "Pino a Pino " span.badge { (words.title) } } }
        main.operator { (content) }
        footer { a href=(visit.root) { (visit.texts.to_ranking) } }
    };
    Frame { visit, title: words.title.to_owned(), head: art::sheet(include_str!("operator.css")), body }
}

/// A form that comes back to this page, in this language.
fn post(visit: &Visit, fields: Markup) -> Markup {
    html! { form method="post" action={ "?lang=" (visit.texts.tag) } { (fields) } }
}

fn hidden(name: &str, value: &str) -> Markup {
    html! { input type="hidden" name=(name) value=(value); }
}

fn button(action: Action, label: &str) -> Markup {
    html! { button.button.danger[action.is_for_good()] name="do" value=[json!(action).as_str()] { (label) } }
}

/// Whom a command is about, in a sentence.
fn describe(words: &Words, who: &Who) -> Markup {
    html! {
        @if !who.name.is_empty() { (words.the_nickname) " “" bdi translate="no" { (who.name) } "”" }
        @if !who.player.is_empty() {
            @if who.name.is_empty() { (words.the_player) } @else { " " (words.of_the_player) }
            " " code { (who.player) }
        }
        @if !who.device.is_empty() {
            @if who.name.is_empty() && who.player.is_empty() { (words.the_device) } @else { " " (words.on_the_device) }
            " " code { (who.device) }
        }
    }
}

pub fn sign_in(visit: &Visit, key_was_wrong: bool) -> Frame<'_> {
    let words = visit.texts.pick(Words::ALL);
    let fields = html! {
        label {
            (words.key)
            input type="password" name="key" required autofocus autocomplete="current-password";
        }
        button.button.primary { (words.enter) }
    };
    let content = html! {
        .card.notice {
            @if key_was_wrong { p.trouble role="alert" { (words.wrong_key) } }
            (post(visit, fields))
            p.soft { (words.where_the_key_is) " " code { "pino-ranking key" } }
        }
    };
    frame(visit, content)
}

/// Asks before what cannot be undone.
pub fn question<'a>(visit: &'a Visit, form: &Form) -> Frame<'a> {
    let action = form.action;
    let words = visit.texts.pick(Words::ALL);
    let fields = html! {
        @for (name, value) in form.carried().into_iter().chain(form.subject()) { (hidden(name, value)) }
        (hidden("sure", "yes"))
        (button(Action::Show, words.cancel))
        (button(action, words.confirm))
    };
    let content = html! {
        .card.notice {
            h2 {
                @match action {
                    Action::Remove => (words.ask_remove),
                    Action::Erase => (words.ask_erase),
                    Action::DeleteClass => (words.ask_delete_class),
                    Action::NewLink => (words.ask_new_link),
                    Action::NewKey => (words.ask_new_key),
                    _ => (words.ask_turn_off),
                }
            }
            @if let Ok(who) = form.who() { p { (words.it_is_about) " " (describe(words, &who)) "." } }
            @if !form.class_name.is_empty() { p { (words.it_is_about) " “" bdi translate="no" { (form.class_name) } "”." } }
            @if action.deletes() { p { (words.no_way_back) } }
            (post(visit, fields))
        }
    };
    frame(visit, content)
}

pub fn turned_off(visit: &Visit) -> Frame<'_> {
    let words = visit.texts.pick(Words::ALL);
    let content = html! { p.card.notice { (words.turned_off) code { "pino-ranking key" } } };
    frame(visit, content)
}

pub fn database_away(visit: &Visit) -> Frame<'_> {
    frame(visit, html! { p.card.notice role="alert" { (visit.texts.pick(Words::ALL).database_away) } })
}
