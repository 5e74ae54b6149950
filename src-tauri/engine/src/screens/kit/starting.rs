//! Starting a puzzle outside a run, from whichever screen.

use chrono::{Datelike, NaiveDate};

use super::context::Context;
use super::route::Route;
use crate::count;
use crate::games::GameId;
use crate::levels::{Code, Origin};
use crate::player::{AttemptId, Mode, Play};
use crate::puzzle::Standing;
use crate::view::{NoticeCode, Question};

/// Turning away from more moves than this takes a yes from the player.
pub const MOVES_WORTH_ASKING: usize = 20;
/// For each game.
const MAX_UNFINISHED: usize = 100;
/// Only the light towers come twice within so many days.
const DAYS_WITHOUT_A_REPEAT: usize = 366;

/// Whatever was under way stays on the desk, as long as there is room.
pub fn free_play(play: Play, cx: &mut Context) -> Option<Route> {
    let desk = cx.store.desk();
    let begun = desk.attempts(Mode::Free).filter(|(_, old)| old.game == play.game && old.holds_work());
    let is_open =
        |id| desk.attempts.get(&id).is_some_and(|old| old.attempt.position().standing() != Standing::Stuck);
    match *begun.map(|(id, old)| (id, old.attempt.moves().len())).collect::<Vec<_>>() {
        ref all @ [.., (oldest, moves)] if all.len() >= MAX_UNFINISHED => {
            cx.agreed_to(Question::DropOldest { moves: count(moves) })?;
            cx.store.desk_mut().attempts.remove(&oldest);
        }
        [(id, moves), ..] if moves > MOVES_WORTH_ASKING && desk.was_played_last(id) && is_open(id) => {
            cx.agreed_to(Question::ReplaceFree { moves: count(moves) })?;
        }
        _ => {}
    }
    Some(Route::Play(Box::new(play)))
}

pub fn practice(game: GameId, phase: u8, cx: &mut Context) -> Option<Route> {
    (1..=game.phases).contains(&phase).then_some(())?;
    free_play(Play::new(game, Origin::Practice { phase }, (game.phase)(phase)), cx)
}

pub fn code(Code { game, position }: Code, origin: Origin, cx: &mut Context) -> Option<Route> {
    if position.standing() == Standing::Solved {
        return cx.refuse(NoticeCode::CodeUnknown);
    }
    free_play(Play::new(game, origin, position), cx)
}

/// A code that was sent leads to the latest day whose puzzle it is, or back to where the player left it.
pub fn link(sent: Code, cx: &mut Context) -> Option<Route> {
    let days = std::iter::successors(Some(cx.now.today), NaiveDate::pred_opt).take(DAYS_WITHOUT_A_REPEAT);
    let mut puzzles =
        days.take_while(|&date| has_come(date, cx)).flat_map(|date| [(date, false), (date, true)]);
    let is_it = |&(date, light): &_| (sent.game.daily)(date, light).pack() == sent.position.pack();
    if let Some((date, light)) = puzzles.find(is_it) {
        return daily(sent.game, date, light, cx);
    }
    let is_its_attempt =
        |play: &Play| play.holds_work() && play.origin != Origin::Retry && play.code() == sent;
    let left = cx.store.desk().attempts(Mode::Free).find(|(_, play)| is_its_attempt(play));
    left.map(|(id, _)| Route::Continue(id)).or_else(|| code(sent, Origin::Code, cx))
}

/// Returns to a date's puzzle, or starts it.
pub fn daily(game: GameId, date: NaiveDate, light: bool, cx: &Context) -> Option<Route> {
    if let Some(id) = daily_attempt(game, date, light, cx) {
        return Some(Route::Continue(id));
    }
    let origin = Origin::Daily { date, late: date != cx.now.today, light };
    has_come(date, cx).then(|| Route::Play(Box::new(Play::new(game, origin, (game.daily)(date, light)))))
}

pub fn daily_attempt(game: GameId, date: NaiveDate, light: bool, cx: &Context) -> Option<AttemptId> {
    let mut attempts = cx.store.desk().attempts(Mode::Daily);
    attempts.find(|(_, play)| (play.game, play.origin.day()) == (game, Some((date, light)))).map(|(id, _)| id)
}

pub fn has_come(date: NaiveDate, cx: &Context) -> bool {
    date == cx.now.today || date < cx.now.today && date.year() >= 1970
}
