//! The daily screen: today's puzzles, the streak and the calendar.

use chrono::{Datelike, Months, NaiveDate};

use super::{Session, Stage};
use crate::code::Code;
use crate::game::GameId;
use crate::input::Input;
use crate::origin::Origin;
use crate::save::{Mode, Play};
use crate::view::{BoardView, DailyPuzzle, DailyView, DayView};

impl Session {
    pub(super) fn on_daily(&mut self, input: &Input) {
        let Stage::Daily { month } = &mut self.stage else { return };
        match *input {
            Input::PlayDaily { game } => {
                let date = self.now.today;
                let fresh = || Play::new(game, Origin::Daily { date }, (game.daily)(date));
                self.sit_down(self.todays_attempt(game).cloned().unwrap_or_else(fresh));
            }
            Input::TurnCalendar { months } => {
                let turn =
                    if months < 0 { NaiveDate::checked_sub_months } else { NaiveDate::checked_add_months };
                *month = turn(*month, Months::new(months.unsigned_abs().into())).unwrap_or(*month);
            }
            _ => {}
        }
    }

    fn todays_attempt(&self, game: GameId) -> Option<&Play> {
        let today = Origin::Daily { date: self.now.today };
        self.save.attempt(game, Mode::Daily).filter(|play| play.origin == today)
    }

    pub(super) fn daily_view(&self, month: NaiveDate) -> DailyView {
        let (calendar, today) = (&self.save.calendar, self.now.today);
        let puzzle = |game: GameId| {
            let position = (game.daily)(today);
            DailyPuzzle {
                board: BoardView::of(game, position.as_ref()),
                par: position.par(),
                code: Code { game, position }.to_string(),
                started: self.todays_attempt(game).is_some(),
                score: calendar.score(today, game),
            }
        };
        let days = (1..).map_while(|day| month.with_day(day));
        DailyView {
            today,
            difficulty: today.weekday().number_from_monday() as u8,
            puzzles: GameId::all().map(puzzle).collect(),
            streak: calendar.streak(today),
            best_streak: calendar.best_streak(),
            month: days.map(|date| DayView { date, solved: calendar.solved(date) }).collect(),
        }
    }
}
