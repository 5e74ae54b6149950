//! What holds after any inputs. `PINO_FUZZ_ROUNDS` multiplies the seeds.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use pino_engine::app::{Event, Response};
use pino_engine::view::Screen;
use serde_json::{Value, json};

use crate::any_input::{KINDS, any_input};
use crate::device::{Device, contents_of};

fn fields(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// Each line that the player can get back to, after its puzzle's code.
fn lines(desk: &Value) -> Vec<String> {
    let plays = fields(&desk["attempts"]).map(|(_, play)| play).chain([&desk["solved"]]);
    let lines = plays.flat_map(|play| {
        let lines = items(&play["attempt"]["undone"]).chain([&play["attempt"]["moves"]]);
        lines.filter_map(|line| Some(format!("{} {}", play["start"], line.as_str()?)))
    });
    lines.collect()
}

/// The ids of finished runs, wherever they wait.
fn runs(contents: &Value) -> BTreeSet<String> {
    let pending = fields(&contents["players"]).flat_map(|(_, player)| items(&player["pending"]));
    let named =
        ["outbox", "kept_back", "refused"].into_iter().flat_map(|list| fields(&contents["ranking"][list]));
    pending.map(|run| run["id"].as_str().unwrap().to_owned()).chain(named.map(|(id, _)| id.clone())).collect()
}

fn assert_nothing_is_lost(before: &Value, after: &Value, input: &str, screen: &Screen) {
    // These two are the answers to questions.
    if ["confirm", "answer"].contains(&input) {
        return;
    }
    let is_in_the_bin =
        input == "forget-refused" && matches!(screen, Screen::Ranking(ranking) if ranking.can_undo);
    let gone = runs(before).difference(&runs(after)).count();
    assert!(gone <= usize::from(is_in_the_bin), "a finished run went");
    for (id, desk) in fields(&before["desks"]) {
        let (now, kept) = (&after["desks"][id], lines(&after["desks"][id]));
        for (_, play) in fields(&desk["attempts"]) {
            // The rules start the first phase afresh; and a solved retry has its result on show.
            let may_go = input == "enter" && play["origin"] == json!({ "kind": "run", "phase": 1 })
                || play["origin"]["kind"] == "retry" && matches!(screen, Screen::Result(_));
            let moves = play["attempt"]["moves"].as_str().unwrap();
            let line = format!("{} {moves}", play["start"]);
            assert!(
                moves.is_empty() || may_go || kept.iter().any(|kept| kept.starts_with(&line)),
                "{play} went"
            );
        }
        for (game, phases) in fields(&desk["runs"]) {
            let has_ended = runs(after).len() > runs(before).len();
            assert!(has_ended || items(&now["runs"][game]).count() >= items(phases).count(), "phases went");
        }
        let drawings = fields(&now["earlier_drawings"]).map(|(_, drawing)| drawing).chain([&now["drawing"]]);
        let mut codes = drawings.map(|drawing| &drawing["code"]);
        let drawing = &desk["drawing"]["code"];
        assert!(drawing.is_null() || input == "undo" || codes.any(|code| code == drawing), "a drawing went");
        let figures = |contents: &Value| items(&contents["players"][id]["figures"]).count();
        assert!(figures(after) >= figures(before), "a figure went");
    }
}

/// Only the players' screen reaches another player, and only a yes there changes their play.
fn assert_the_others_are_untouched(before: &Value, after: &Value, screen: &str, input: &str) {
    if screen == "players" && ["confirm", "answer"].contains(&input) {
        return;
    }
    for (id, player) in fields(&before["players"]).filter(|(id, _)| before["device"]["playing"] != **id) {
        let mut player = player.clone();
        if input == "name-player" {
            for field in ["name", "picture"] {
                player[field] = after["players"][id][field].clone();
            }
        }
        assert_eq!(after["players"][id], player);
        // A link that waited for the choice opens on the chosen player's desk.
        assert!(after["device"]["playing"] == *id || after["desks"][id] == before["desks"][id]);
    }
}

/// The next input of a player who follows the hints, so that results and runs are met too.
fn progress(view: &Value) -> Option<Value> {
    let board = view.get("board").filter(|board| board["cursor"].is_string() && view["name"] != "editor")?;
    Some(match board["hint"].as_str().and_then(|step| step.split_once('-')) {
        Some((from, to)) => {
            json!({ "type": "spot", "spot": if board["hand"]["from"] == from { to } else { from } })
        }
        None if view["notice"]["code"] == "hint-undo" => json!({ "type": "undo-as-hinted" }),
        None => json!({ "type": "hint" }),
    })
}

#[test]
fn any_inputs_lose_no_work_mix_no_players_and_are_stored() {
    let rounds: u64 = std::env::var("PINO_FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    // The inputs that have done something on each screen, to be tried there more often.
    let mut effective = BTreeMap::<String, Vec<String>>::new();
    let (mut screens, mut during_a_search) = (BTreeSet::new(), 0);
    for seed in 0..12 * rounds {
        let (mut rng, mut device) = (Rng::with_seed(seed), Device::new());
        if seed % 2 == 0 {
            device.finish_run().add_player("Eva").finish_run();
        }
        let (mut before, mut following) = (device.contents(), 0);
        for step in 0..1500 {
            let view = json!(device.view().screen);
            let name = view["name"].as_str().unwrap().to_owned();
            following = if rng.u8(..60) == 0 { rng.u32(..90) } else { following.saturating_sub(1) };
            let likely = effective.get(&name).filter(|_| rng.bool()).unwrap_or(&KINDS);
            let kind = rng.choice(likely).unwrap().clone();
            let input = match progress(&view).filter(|_| following > 0) {
                _ if device.view().question.is_some() && rng.bool() => json!({ "type": "confirm" }),
                Some(input) => input,
                None => any_input(&kind, &view, &device, &mut rng),
            };
            during_a_search += u32::from(device.view().thinking);
            device.is_slow = true;
            device.send(input.clone()).is_slow = false;
            if let Some(batch) = device.held.take() {
                device.write(batch);
            }
            // A search ends late, or never, and with or without the time that it needs.
            if let Some(search) = device.search.take_if(|_| rng.u8(..3) == 0) {
                let polls = std::sync::atomic::AtomicU32::new(rng.u32(..30));
                let finding = search.run(|| polls.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > 30);
                device.handle(Event::Found(finding));
            }
            // The server refuses every run, so that those are among what can be lost.
            if let Some(request) = device.request.take_if(|request| {
                request.url.contains("/api/v1/runs") || request.url.contains("/api/v1/top/")
            }) {
                let body = json!({ "error": "blocked", "message": "no" }).to_string().into();
                let refusal = Response { status: 403, body, ..Response::default() };
                device.handle(Event::Answered(request.id, Ok(refusal)));
            }

            let (after, shown, kind) = (device.contents(), device.view(), input["type"].as_str().unwrap());
            println!("seed {seed}, step {step}: {kind}");
            assert_nothing_is_lost(&before, &after, kind, &shown.screen);
            assert_the_others_are_untouched(&before, &after, &name, kind);
            let leads_away = ["home", "leave", "escape", "back", "open-link"].contains(&kind);
            let known = effective.entry(name.clone()).or_insert_with(|| vec!["open".into()]);
            if json!(shown.screen) != view && !leads_away && !known.iter().any(|known| known == kind) {
                known.push(kind.to_owned());
            }
            screens.insert(name);
            if rng.u8(..25) == 0 {
                device.is_slow = true;
                device.wait(rng.u64(..1500)).handle(Event::Away).is_slow = false;
                while let Some(batch) = device.held.take() {
                    device.write(batch);
                }
                assert!(contents_of(&device.files).is_none_or(|stored| stored == device.contents()));
                if rng.u8(..8) == 0 && !device.files.is_empty() {
                    device.reopen();
                }
            }
            before = device.contents();
        }
    }
    let released =
        "home resume play result finish review ranking settings help free-play editor daily players";
    assert!(
        released.split(' ').all(|name| screens.contains(name)),
        "the inputs reach every screen: {screens:?}"
    );
    assert!(during_a_search > 100, "{during_a_search} inputs came during a search");
}
