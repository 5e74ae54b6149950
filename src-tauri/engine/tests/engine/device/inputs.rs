//! What a player does. Every input goes in as the JSON that the page sends.

use pino_engine::app::Event;
use pino_engine::games::GameId;
use pino_engine::levels::Code;
use pino_engine::play::{Hint, hint};
use pino_engine::puzzle::{Budget, Move, Position, Standing};
use pino_engine::view::PlayView;
use serde_json::{Value, json};

use super::{Device, screen};

/// The moves that the hints lead through.
pub fn solution(start: &Position) -> Vec<Move> {
    let (mut position, mut line) = (start.clone(), Vec::new());
    while position.standing() != Standing::Solved {
        let Hint::Play { step, .. } = hint(&[position.clone()], Budget::UNLIMITED) else {
            panic!("no way from {position:?}")
        };
        position = position.play(step).unwrap();
        line.push(step);
    }
    line
}

impl Device {
    pub fn send(&mut self, input: Value) -> &mut Self {
        self.handle(Event::Input(serde_json::from_value(input).unwrap()))
    }

    /// Inputs that have no fields, separated by spaces.
    pub fn press(&mut self, names: &str) -> &mut Self {
        names.split_whitespace().fold(self, |device, name| device.send(json!({ "type": name })))
    }

    pub fn open(&mut self, page: &str) -> &mut Self {
        self.send(json!({ "type": "open", "page": page }))
    }

    pub fn open_link(&mut self, fragment: &str) -> &mut Self {
        self.handle(Event::Link(fragment.to_owned()))
    }

    pub fn enter(&mut self, game: &str) -> &mut Self {
        self.press("home").send(json!({ "type": "enter", "game": game }))
    }

    pub fn practise(&mut self, game: &str, phase: u8) -> &mut Self {
        self.open("free-play").send(json!({ "type": "practise", "game": game, "phase": phase }))
    }

    /// Sets a variation's choices, written like `discs=3 pegs=5`, and starts it.
    pub fn play_variation(&mut self, game: &str, picks: &str) -> &mut Self {
        self.open("free-play");
        for (key, value) in picks.split(' ').filter_map(|pick| pick.split_once('=')) {
            self.send(json!({ "type": "pick", "game": game, "key": key, "value": value }));
        }
        self.send(json!({ "type": "play-variation", "game": game }))
    }

    /// Returns to the free play that was left last.
    pub fn continue_free(&mut self) -> &mut Self {
        let id = screen!(self.open("free-play"), FreePlay).unfinished[0].id;
        self.send(json!({ "type": "continue-unfinished", "id": id }))
    }

    pub fn play_daily(&mut self, game: &str) -> &mut Self {
        self.play_day(game, &self.now.today.to_string())
    }

    pub fn play_day(&mut self, game: &str, date: &str) -> &mut Self {
        self.open("daily").send(json!({ "type": "play-day", "game": game, "date": date }))
    }

    /// Today's light puzzle.
    pub fn play_light(&mut self, game: &str) -> &mut Self {
        let date = self.now.today;
        self.open("daily").send(json!({ "type": "play-day", "game": game, "date": date, "light": true }))
    }

    pub fn open_lesson(&mut self, level: &str) -> &mut Self {
        self.open("learn").send(json!({ "type": "open-lesson", "level": level }))
    }

    /// In APRENDER.
    pub fn turn_to(&mut self, tab: &str, topic: Option<&str>) -> &mut Self {
        self.send(json!({ "type": "turn-to", "tab": tab, "topic": topic }))
    }

    pub fn demo(&mut self, command: &str) -> &mut Self {
        self.send(json!({ "type": "demo", "command": command }))
    }

    pub fn seek(&mut self, line: u32, step: u32) -> &mut Self {
        self.send(json!({ "type": "seek", "line": line, "step": step }))
    }

    /// Touches each spot of a text like `A-C B`.
    pub fn touch(&mut self, spots: &str) -> &mut Self {
        spots
            .split([' ', '-'])
            .fold(self, |device, spot| device.send(json!({ "type": "spot", "spot": spot })))
    }

    pub fn play_line(&mut self, line: &[Move]) -> &mut Self {
        line.iter().fold(self, |device, step| device.touch(&step.to_string()))
    }

    /// Throws away so many pairs of moves with a tower's smallest disc.
    pub fn dawdle(&mut self, pairs: usize) -> &mut Self {
        (0..pairs).fold(self, |device, _| device.touch("A-B B-A"))
    }

    /// Solves the untouched puzzle on the board, without asking for a hint.
    pub fn solve(&mut self) -> &mut Self {
        let start = match self.play() {
            PlayView { run: Some(run), .. } => (run.game.phase)(run.phase),
            PlayView { code, .. } => code.unwrap().parse::<Code>().unwrap().position,
        };
        self.play_line(&solution(&start))
    }

    /// From home to the nickname, taking `ms` over each phase.
    pub fn finish_run_of(&mut self, game: &str, ms: u64) -> &mut Self {
        let phases = game.parse::<GameId>().unwrap().phases;
        (0..phases).fold(self.enter(game), |device, _| device.wait(ms).solve().press("next"))
    }

    pub fn finish_run(&mut self) -> &mut Self {
        self.finish_run_of("resta1", 1000)
    }

    pub fn submit(&mut self, name: &str, share: bool) -> &mut Self {
        self.send(json!({ "type": "submit", "name": name, "share": share }))
    }

    pub fn set_server(&mut self, address: &str) -> &mut Self {
        self.send(json!({ "type": "set-server", "address": address }))
    }

    pub fn add_player(&mut self, name: &str) -> &mut Self {
        self.open("players").press("add-player").name_player(name, 0)
    }

    pub fn name_player(&mut self, name: &str, picture: u8) -> &mut Self {
        self.send(json!({ "type": "name-player", "name": name, "picture": picture }))
    }

    /// On the players' screen, sends an input about the player of that name, or with none.
    pub fn about_player(&mut self, input: &str, name: &str) -> &mut Self {
        let players = screen!(self.open("players"), Players).players;
        let player = players.iter().find(|player| player.name.as_deref().unwrap_or_default() == name);
        self.send(json!({ "type": input, "id": player.unwrap().id }))
    }

    pub fn choose_player(&mut self, name: &str) -> &mut Self {
        self.about_player("choose-player", name)
    }

    pub fn delete_player(&mut self, name: &str) -> &mut Self {
        let form = screen!(self.about_player("edit-player", name).press("delete-player"), Players).form;
        let [a, b] = form.unwrap().challenge.unwrap();
        self.send(json!({ "type": "answer", "text": format!(" {} ", a * b) }))
    }

    /// The text of that player's file.
    pub fn export_player(&mut self, name: &str) -> String {
        self.about_player("edit-player", name).press("export-player").exported.clone().unwrap().1
    }

    pub fn import_player(&mut self, text: &str) -> &mut Self {
        self.open("players").send(json!({ "type": "import-player", "text": text, "bytes": text.len() }))
    }
}
