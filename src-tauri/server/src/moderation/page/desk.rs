//! What the operator sees once in: what was just done, the nicknames that wait, runs, blocks and classes.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use maud::{Markup, html};
use pino_engine::games::GameId;
use pino_engine::protocol::Concern;

use super::form::{Action, Form, MAX_LIMIT, Mistake};
use super::words::Words;
use super::{button, describe, frame, hidden, post};
use crate::moderation::classes::ListedClass;
use crate::moderation::listing::StoredRun;
use crate::moderation::runs::Block;
use crate::moderation::service::Outcome;
use crate::ranking::Withheld;
use crate::site::{Frame, Visit};

pub struct Desk {
    pub outcome: Result<Option<Outcome>, Mistake>,
    pub withheld: BTreeMap<String, Withheld>,
    pub allowed: Vec<(String, DateTime<Utc>)>,
    pub runs: Vec<StoredRun>,
    pub blocks: Vec<Block>,
    pub classes: Vec<ListedClass>,
    pub is_sqlite: bool,
}

pub fn desk<'a>(visit: &'a Visit, form: &Form, desk: &Desk) -> Frame<'a> {
    let page = Page { visit, words: visit.texts.pick(Words::ALL), form, now: Utc::now() };
    let content = html! {
        @match &desk.outcome {
            Ok(None) => {}
            Ok(Some(outcome)) => .card.outcome role="status" { (page.outcome(outcome)) },
            Err(mistake) => .card.outcome role="status" { p.trouble { @match mistake {
                Mistake::Nickname => (page.words.not_a_nickname),
                Mistake::Id => (page.words.not_an_id),
                Mistake::Nobody => (page.words.name_someone),
            } } },
        }
        (page.names(desk))
        (page.runs(&desk.runs))
        (page.blocks(&desk.blocks))
        (page.classes(&desk.classes))
        (page.server(desk.is_sqlite))
    };
    frame(visit, content)
}

struct Page<'a> {
    visit: &'a Visit,
    words: &'static Words,
    form: &'a Form,
    now: DateTime<Utc>,
}

fn nickname(name: &str) -> Markup {
    html! { b.nickname { bdi translate="no" { (name) } } }
}

impl Page<'_> {
    fn post(&self, fields: Markup) -> Markup {
        let carried = self.form.carried().into_iter().filter(|(_, value)| !value.is_empty());
        post(self.visit, html! { @for (name, value) in carried { (hidden(name, value)) } (fields) })
    }

    fn outcome(&self, outcome: &Outcome) -> Markup {
        let words = self.words;
        let near = |names: &[String]| {
            html! { @if !names.is_empty() {
                p { (words.near_matches) @for name in names { " “" (nickname(name)) "”" } }
            } }
        };
        html! { @match outcome {
            Outcome::Removed(_) => p { (words.removed) },
            Outcome::NoSuchRun(_) => p.trouble { (words.no_such_run) },
            Outcome::BlockedNobody(who, names) => {
                p.trouble { (words.no_run_with) " " (describe(words, who)) ". " (words.blocked_all_the_same) }
                (near(names))
            }
            Outcome::NothingToErase(who, names) => {
                p.trouble { (words.no_run_with) " " (describe(words, who)) "." }
                (near(names))
            }
            Outcome::Blocked(who, runs) => p { (words.blocked) " " (describe(words, who)) ". " (words.runs_hidden) " " (runs) "." },
            Outcome::Erased(_, runs) => p { (words.runs_erased) " " (runs) "." },
            Outcome::Unblocked(_) => p { (words.unblocked) },
            Outcome::Allowed(_) => p { (words.now_shown) },
            Outcome::NotWithheld(_) => p { (words.not_withheld) },
            Outcome::Disallowed(_) => p { (words.no_longer_allowed) },
            Outcome::NotBlocked(_) | Outcome::NotAllowed(_) => p { (words.nothing_to_undo) },
            Outcome::ClassDeleted => p { (words.class_deleted) },
            Outcome::NoSuchClass => p.trouble { (words.no_such_class) },
            Outcome::NewLink(path) => { p { (words.new_link_is) } p { code #link { (self.visit.address) (path) } } }
            Outcome::NewKey(key) => { p { (words.new_key_is) } p { code #key { (key) } } }
            Outcome::TurnedOff => p { (words.turned_off) },
        } }
    }

    fn cause(&self, cause: Withheld) -> Markup {
        html! { span.tag.warning { @match cause {
            Withheld::Blank => (self.words.blank),
            Withheld::Concern(Concern::Phone) => (self.words.phone),
            Withheld::Concern(Concern::Link) => (self.words.link),
            Withheld::Concern(_) => (self.words.rude),
        } } }
    }

    fn names(&self, desk: &Desk) -> Markup {
        let words = self.words;
        html! { section.card #names {
            h2 { (words.withheld_names) }
            p.soft { @if desk.withheld.is_empty() { (words.none_withheld) } @else { (words.about_withheld) } }
            ul {
                @for (name, cause) in &desk.withheld { li.row {
                    span { (nickname(name)) " " (self.cause(*cause)) }
                    (self.post(html! {
                        (hidden("of-name", name))
                        @if !matches!(cause, Withheld::Blank) { (button(Action::Allow, words.allow)) }
                        (button(Action::Block, words.block))
                    }))
                } }
                @for (name, _) in &desk.allowed { li.row {
                    span { (nickname(name)) " " span.tag { (words.allowed) } }
                    (self.post(html! { (hidden("of-name", name)) (button(Action::Disallow, words.disallow)) }))
                } }
            }
        } }
    }

    fn runs(&self, runs: &[StoredRun]) -> Markup {
        html! { section.card #runs {
            h2 { (self.words.runs) }
            (self.search())
            @if runs.is_empty() { p.soft { (self.words.no_runs) } }
            ul { @for run in runs { li { (self.run(run)) } } }
        } }
    }

    fn search(&self) -> Markup {
        let (words, form) = (self.words, self.form);
        let tick = |field: &str, value: &str, label: &str| {
            html! { label.tick { input type="checkbox" name=(field) checked[!value.is_empty()]; (label) } }
        };
        let fields = html! {
            (hidden("key", &form.key))
            label { (words.nickname) input name="name" value=(form.name); }
            label { (words.player) input name="player" value=(form.player); }
            label { (words.device) input name="device" value=(form.device); }
            label { (words.game) select name="game" {
                option value="" { (words.any_game) }
                @for game in GameId::all() {
                    option value=(game) selected[form.game == game.name] { (self.visit.texts.title(game.name)) }
                }
            } }
            label { (words.limit) input type="number" name="limit" min="1" max=(MAX_LIMIT) value=(form.limit()); }
            .whole-line {
                (tick("best", &form.best, words.only_best))
                (tick("too-fast", &form.too_fast, words.only_too_fast))
                (button(Action::Show, words.search))
            }
        };
        post(self.visit, fields)
    }

    fn run(&self, run: &StoredRun) -> Markup {
        let (words, texts) = (self.words, self.visit.texts);
        let subject = html! {
            (hidden("run", &run.id)) (hidden("of-name", &run.name))
            (hidden("of-player", &run.player)) (hidden("of-device", &run.device))
        };
        let scopes = [
            ("player-and-name", words.of_player_and_nickname),
            ("player", words.of_player),
            ("name", words.of_nickname),
            ("device", words.of_device),
        ];
        html! { details data-run=(run.id) {
            summary {
                (nickname(&run.name))
                @if let Some(cause) = run.withheld { " " (self.cause(cause)) }
                @if run.too_fast { " " span.tag.warning { (words.too_fast) } }
                @if run.state == "blocked" { " " span.tag.warning { (words.is_blocked) } }
                @if run.state == "best" { " " span.tag { (words.is_best) } }
                span.facts {
                    (texts.title(&run.game)) " · " (texts.number(run.points as u32)) " " (texts.points)
                    " · " (texts.duration(run.ms as u64)) " · " (texts.age(self.now - run.at))
                }
            }
            table {
                tr { @for heading in [texts.phase, words.moves, words.time, words.hint, words.stars] { th scope="col" { (heading) } } }
                @for (number, phase) in (1..).zip(&run.phases) {
                    tr.trouble[phase.is_too_fast()] {
                        td { (number) } td { (phase.moves) } td { (texts.duration(phase.ms.into())) }
                        td { (texts.yes_or_no(phase.hint)) } td { (phase.stars) }
                    }
                }
            }
            p.soft { @for (label, id) in [(words.player, &run.player), (words.device, &run.device), (words.run, &run.id)] {
                (label) ": " code { (id) } br;
            } }
            (self.post(html! {
                (subject)
                @if let Some(Withheld::Concern(_)) = run.withheld { (button(Action::Allow, words.allow)) }
                (button(Action::Remove, words.remove))
            }))
            (self.post(html! {
                (subject)
                label { (words.scope) select name="scope" {
                    @for (value, label) in scopes {
                        option value=(value) { (label) }
                    }
                } }
                (button(Action::Block, words.block))
                (button(Action::Erase, words.erase))
            }))
        } }
    }

    fn blocks(&self, blocks: &[Block]) -> Markup {
        let words = self.words;
        html! { section.card #blocks {
            h2 { (words.blocks) }
            p.soft { (words.about_blocks) }
            (self.post(html! {
                label { (words.nickname) input name="of-name"; }
                label { (words.player) input name="of-player"; }
                label { (words.device) input name="of-device"; }
                (button(Action::Block, words.block))
                (button(Action::Erase, words.erase))
            }))
            ul { @for Block { who, at } in blocks { li.row {
                span.sentence { (describe(words, who)) span.facts { (self.visit.texts.age(self.now - *at)) } }
                (self.post(html! {
                    (hidden("of-name", &who.name)) (hidden("of-player", &who.player)) (hidden("of-device", &who.device))
                    (button(Action::Unblock, words.unblock))
                }))
            } } }
        } }
    }

    fn classes(&self, classes: &[ListedClass]) -> Markup {
        let (words, texts) = (self.words, self.visit.texts);
        html! { section.card #classes {
            h2 { (words.classes) }
            (post(self.visit, html! {
                (hidden("key", &self.form.key))
                label { (words.code_or_name) input name="class" value=(self.form.class); }
                (button(Action::Show, words.search))
            }))
            @if classes.is_empty() { p.soft { (words.no_classes) } }
            ul { @for class in classes { li.row data-class=(class.id) {
                span {
                    (nickname(&class.name)) " " span.tag translate="no" { (class.code) }
                    span.facts {
                        (words.pupils) ": " (class.pupils) " · " (words.results) ": " (texts.number(class.reports as u32))
                        " · " (texts.age(self.now - class.used_at))
                    }
                }
                (self.post(html! {
                    (hidden("of-class", &class.id)) (hidden("class-name", &class.name))
                    (button(Action::NewLink, words.new_link))
                    (button(Action::DeleteClass, words.erase))
                }))
            } } }
        } }
    }

    fn server(&self, is_sqlite: bool) -> Markup {
        let words = self.words;
        html! { section.card #server {
            h2 { (words.server) }
            p.soft { @if !is_sqlite { (words.use_pg_dump) " " } (words.about_backups) }
            (self.post(html! {
                @if is_sqlite { (button(Action::Backup, words.backup)) }
                (button(Action::NewKey, words.new_key))
                (button(Action::TurnOff, words.turn_off))
            }))
        } }
    }
}
