//! The daily screen: a day's puzzles, the streak and the calendar.

use chrono::{Datelike, Months, NaiveDate};
use serde_json::{Value, json};

use super::kit::{Context, Go, Screen, cards, starting};
use crate::games::GameId;
use crate::levels::{Code, Level, PuzzleId};
use crate::player::Mode;
use crate::view::{
    BoardView, DailyInput, DailyPuzzle, DailyView, DayMark, DayView, Input, ScreenView, UnfinishedDay,
};

/// Each follows today, over midnight too, until the player picks another.
#[derive(Debug, Default)]
pub struct Daily {
    day: Option<NaiveDate>,
    month: Option<NaiveDate>,
}

impl Daily {
    fn day(&self, cx: &Context) -> NaiveDate {
        self.day.unwrap_or(cx.now.today)
    }

    fn month(&self, cx: &Context) -> NaiveDate {
        self.month.unwrap_or(self.day(cx))
    }
}

impl Screen for Daily {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        let Input::Daily(input) = input else { return None };
        match *input {
            DailyInput::PlayDay { game, date, light } => {
                return starting::daily(game, date, light, cx).map(Go::Over);
            }
            DailyInput::SetLight { on } => cx.store.desk_mut().light_dailies = Some(on),
            DailyInput::PickDay { date } if starting::has_come(date, cx) => {
                *self = Self { day: Some(date).filter(|&date| date != cx.now.today), month: None };
            }
            DailyInput::TurnCalendar { months } => {
                let turn =
                    if months < 0 { NaiveDate::checked_sub_months } else { NaiveDate::checked_add_months };
                self.month = Some(turn(self.month(cx), Months::new(months.unsigned_abs().into()))?);
            }
            DailyInput::PickDay { .. } => {}
        }
        None
    }

    fn mark(&self) -> Value {
        json!((self.day, self.month))
    }

    fn turn_to(&mut self, mark: Value) {
        (self.day, self.month) = serde_json::from_value(mark).unwrap_or_default();
    }

    fn shows_the_date(&self) -> bool {
        true
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let (player, day) = (cx.store.profile(), self.day(cx));
        let light = cx.store.desk().light_dailies == Some(true);
        let puzzle = |game: GameId| {
            let Level { id, start: position, .. } = Level::daily(game, day, light);
            DailyPuzzle {
                board: BoardView::of(game, position.as_ref()),
                par: position.par(),
                difficulty: (game.daily_difficulty)(day, light),
                code: Code { game, position }.to_string(),
                started: starting::daily_attempt(game, day, light, cx).is_some(),
                best: cards::best(&id, &cx.store),
            }
        };
        let mark = |game, date| {
            let in_time = |light| {
                player.calendar.has(date, game, light).then_some(DayMark { game, light, late: false })
            };
            let later = |light| {
                player.progress.best(&PuzzleId::daily(game, date, light)).map(|_| DayMark {
                    game,
                    light,
                    late: true,
                })
            };
            in_time(false).or(in_time(true)).or_else(|| later(false)).or_else(|| later(true))
        };
        let day_view = |date| DayView {
            date,
            marks: GameId::all().filter_map(|game| mark(game, date)).collect(),
            playable: starting::has_come(date, cx),
        };
        let unfinished = cx.store.desk().attempts(Mode::Daily).filter_map(|(_, play)| {
            let (date, light) =
                play.origin.day().filter(|&other| other != (day, light) && play.holds_work())?;
            Some(UnfinishedDay { game: play.game, date, light, moves: play.attempt.move_count() })
        });
        ScreenView::Daily(DailyView {
            today: cx.now.today,
            day,
            light,
            puzzles: GameId::all().map(puzzle).collect(),
            streak: cards::streak(cx),
            best_streak: player.calendar.best_streak(),
            month: (1..).map_while(|day| self.month(cx).with_day(day)).map(day_view).collect(),
            unfinished: unfinished.collect(),
        })
    }
}
