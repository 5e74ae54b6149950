//! The engine for the browser's shell in `../shell`. Everything crosses as JSON text, in the shapes
//! of `../shell/types.d.ts`. Nothing is decided here.

#[cfg(target_arch = "wasm32")]
mod browser;
mod commands;
mod events;

use pino_engine::app::{App, Command, Environment, Event, ExportOutcome, Moment, RequestId, Search, Shelf};
use pino_engine::play::{Job, JobReport};
use pino_engine::view::{Alert, Language, System};
use serde::Serialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

use self::commands::{Outcome, ShellCommand};
use self::events::{Now, Setup, ShellEvent};

fn read<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}

fn write(value: &impl Serialize) -> Result<String, String> {
    serde_json::to_string(value).map_err(|error| error.to_string())
}

pub struct Engine {
    app: App,
    /// The search that is out, and its number, by which a late report of another is known.
    search: Option<Search>,
    search_number: u32,
    request: Option<RequestId>,
}

impl Engine {
    pub fn start(setup: &str, now: &str, new_id: fn() -> Uuid) -> Result<Self, String> {
        let Setup { reading, bookmark, link, locale, server, address } = read(setup)?;
        let server = server.and_then(|server| server.parse().ok());
        let environment = Environment {
            language: Language::of_locale(&locale),
            server,
            system: System::Browser,
            web_address: Some(address),
            new_id,
        };
        let now = read::<Now>(now)?.into();
        let mut app =
            App::start(reading.map_or(Shelf::barred(Alert::TakenOver), Shelf::from), environment, now);
        if let Some(bookmark) = bookmark.and_then(|text| read(&text).ok()) {
            app.handle(Event::Return(bookmark), now);
        }
        app.handle(Event::Link(link), now);
        Ok(Self { app, search: None, search_number: 0, request: None })
    }

    fn apply(&mut self, event: ShellEvent, now: Moment) -> Result<(), String> {
        let event = match event {
            ShellEvent::Input(input) => Some(Event::Input(input)),
            ShellEvent::Link(link) => Some(Event::Link(link)),
            ShellEvent::Exported(true) => Some(Event::Exported(ExportOutcome::Saved)),
            ShellEvent::Exported(false) => Some(Event::Exported(ExportOutcome::Failed)),
            ShellEvent::Brought(text) => {
                return self.app.bring(&text, now).then_some(()).ok_or_else(|| "not a save that fits".into());
            }
            ShellEvent::Blurred => Some(Event::Blurred),
            ShellEvent::Closing => Some(Event::Closing),
            ShellEvent::Outdated => Some(Event::Outdated),
            ShellEvent::Away => Some(Event::Away),
            ShellEvent::Front => Some(Event::Front),
            ShellEvent::Timer => Some(Event::Timer),
            ShellEvent::TakenOver => Some(Event::TakenOver),
            ShellEvent::Read(shelf) => Some(Event::Read(Box::new(shelf.into()))),
            ShellEvent::Written(outcome) => Some(Event::Written(outcome.into())),
            ShellEvent::Found { number, report } => self.found(number, report.as_deref())?,
            ShellEvent::Answered(answer) => self.request.take().map(|id| Event::Answered(id, Ok(answer))),
            ShellEvent::Unanswered(why) => self.request.take().map(|id| Event::Answered(id, Err(why))),
        };
        event.into_iter().for_each(|event| self.app.handle(event, now));
        Ok(())
    }

    fn found(&mut self, number: u32, report: Option<&str>) -> Result<Option<Event>, String> {
        let Some(search) = self.search.take_if(|_| number == self.search_number) else { return Ok(None) };
        // A search whose worker failed says what one that had no time would.
        let report: JobReport = report.map_or_else(|| Ok(search.job().run(&|| true)), read)?;
        Ok(Some(Event::Found(search.finish(report))))
    }

    fn hand_over(&mut self, command: Command) -> Result<ShellCommand, String> {
        Ok(match command {
            Command::Write(batch) => ShellCommand::write(batch),
            Command::Read => ShellCommand::Read,
            Command::Search(search) => {
                let job = write(search.job())?;
                (self.search, self.search_number) = (Some(search), self.search_number.wrapping_add(1));
                ShellCommand::Search { number: self.search_number, job }
            }
            Command::CancelSearch => ShellCommand::CancelSearch,
            Command::Request(request) => {
                self.request = Some(request.id);
                ShellCommand::Request(request)
            }
            Command::CancelRequest => ShellCommand::CancelRequest,
            Command::Export { file_name, text } => ShellCommand::Export { file_name, text },
            Command::Interim(text) => ShellCommand::Interim(text),
            Command::Reload => ShellCommand::Reload,
            Command::Quit => ShellCommand::Quit,
        })
    }

    pub fn handle(&mut self, event: &str, now: &str) -> Result<Outcome, String> {
        let now: Moment = read::<Now>(now)?.into();
        self.apply(read(event)?, now)?;
        let mut commands = Vec::new();
        while let Some(command) = self.app.next_command() {
            commands.push(self.hand_over(command)?);
        }
        Ok(Outcome {
            commands,
            due_in: self.app.due_in(now.ms),
            bookmark: write(&self.app.bookmark())?,
            view: (!self.app.is_waiting_for_disk()).then(|| write(&self.app.view())).transpose()?,
        })
    }
}

/// Runs a job until it has its report or `stop` says so.
pub fn search(job: &str, stop: &(dyn Fn() -> bool + Sync)) -> Result<String, String> {
    write(&read::<Job>(job)?.run(stop))
}
