//! Where the pupils' link leads on a server that has no browser version.

use axum::response::{IntoResponse, Response};
use maud::html;

use super::parts::{lid, numbered, scripted_page};
use crate::classes::words::Words;
use crate::http::Refusal;
use crate::site::Visit;

/// The game is not here, so it is a 404: a page for a browser, and a refusal for a program.
pub async fn no_game(visit: Visit) -> Response {
    let refusal = Refusal::no_such_route();
    if !visit.wants_page {
        return refusal.into_response();
    }
    let words = visit.texts.pick(Words::ALL);
    let body = html! {
        header { h1 { "Pino a Pino" } p { (words.no_game_note) } }
        main #invited .card.narrow hidden {
            (lid(html! { h2 { (words.no_game_title) } }))
            .inside {
                (numbered(&[words.no_game_open, words.no_game_paste, words.no_game_name]))
                p #link .link.to-copy translate="no" {}
                p { span.soft { (words.class_code) } br; span #code .code translate="no" {} }
                p.link { span.soft { (words.address) } br; b #address translate="no" {} }
            }
        }
        footer { a href=(visit.root) { (visit.texts.to_ranking) } }
    };
    scripted_page(&visit, words.no_game_title, body, &[include_str!("no-game.js")], refusal.status())
}
