//! The page with every TOP 5: one document with no script, that fetches nothing.

mod art;
mod texts;

use chrono::{DateTime, SecondsFormat, Utc};
use maud::{DOCTYPE, Markup, html};
use pino_engine::game::GameId;
use pino_engine::ranking::{Entry, TOP, Top};

pub use self::texts::Texts;

pub const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; \
     base-uri 'none'; form-action 'none'";

/// With no `tops`, the page says that the ranking is down.
pub fn render(texts: &Texts, tops: Option<&[(GameId, Top)]>, now: DateTime<Utc>) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(texts.tag) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                meta name="description" content=(texts.tagline);
                // The nicknames are mostly children's.
                meta name="robots" content="noindex";
                title { "TOP " (TOP) " · Pino a Pino" }
                link rel="icon" href=(art::icon_url());
                style { (art::style()) }
            }
            body {
                (art::definitions())
                header {
                    h1 { "Pino a Pino " span.badge { "TOP " (TOP) } }
                    p { (texts.tagline) }
                }
                main {
                    @if let Some(tops) = tops {
                        @for (game, top) in tops { (board(texts, *game, top, now)) }
                    } @else {
                        p.notice { (texts.unavailable) }
                    }
                }
                footer {
                    p { (texts.order) }
                    p { (texts.how_to_join) }
                    @for other in Texts::ALL.into_iter().filter(|other| other.tag != texts.tag) {
                        a href={ "?lang=" (other.tag) } lang=(other.tag) { (other.language) }
                    }
                }
            }
        }
    };
    page.into_string()
}

fn board(texts: &Texts, game: GameId, top: &Top, now: DateTime<Utc>) -> Markup {
    html! {
        section aria-labelledby=(game) {
            .lid {
                (art::picture(game))
                h2 id=(game) { (texts.title(game.name)) }
            }
            ol {
                @for entry in &top.entries { (place(texts, entry, now)) }
                @for rank in top.entries.len() + 1..=TOP {
                    li.open {
                        span.rank { (rank) }
                        span { @if rank == 1 { (texts.first_place) } @else { (texts.open_place) } }
                    }
                }
            }
        }
    }
}

fn place(texts: &Texts, entry: &Entry, now: DateTime<Utc>) -> Markup {
    html! {
        li {
            span.rank { (entry.rank) }
            // `bdi` keeps a right-to-left name from reordering what stands beside it.
            span.name { bdi translate="no" { (entry.name) } }
            span.points { b { (texts.number(entry.points)) } span { " " (texts.points) } }
            span.details {
                span { (art::star()) (entry.stars) span.unseen { " " (texts.stars) } }
                " " span { (texts.duration(entry.ms)) }
                " " time datetime=(entry.at.to_rfc3339_opts(SecondsFormat::Secs, true)) {
                    (texts.age(now - entry.at))
                }
            }
        }
    }
}
