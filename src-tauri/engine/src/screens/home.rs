//! The home screen.

use super::kit::cards::{game_card, membership_views, player_view, streak};
use super::kit::{Context, Exit, Go, Route, Screen, starting, tasks};
use crate::count;
use crate::games::GameId;
use crate::levels::course::find_level;
use crate::levels::{Level, PuzzleId};
use crate::play::{Attempt, Run};
use crate::player::{Desk, LeftLast, Suggestion, suggestions};
use crate::view::{BoardView, HomeInput, HomeView, Input, LeftLastView, Page, RunInput, ScreenView};

#[derive(Debug)]
pub struct Home;

fn full_board() -> Level {
    Level::phase(GameId::RESTA1, GameId::RESTA1.phases)
}

/// Never what another button already leads to.
fn suggestion(cx: &Context) -> Option<Suggestion> {
    let left = cx.store.desk().left_last().and_then(|left| match left {
        LeftLast::Lesson(id, _) => Some(id.clone()),
        LeftLast::Puzzle(_, play) => play.puzzle(),
    });
    let is_another = |each: &Suggestion| left.is_none() || each.puzzle() != left;
    suggestions(&cx.store.playing, cx.now.today).into_iter().find(is_another)
}

fn start_anew(id: &PuzzleId, cx: &mut Context) -> Option<Route> {
    id.as_phase().map_or_else(|| Route::lesson(id), |(game, phase)| starting::practice(game, phase, cx))
}

fn left_last(desk: &Desk) -> Option<LeftLastView> {
    Some(match desk.left_last()? {
        LeftLast::Lesson(id, kept) => {
            let Level { game, start, .. } = find_level(id)?;
            let attempt = Attempt::replay(start, &kept.moves.0).ok()?;
            LeftLastView { board: BoardView::of(game, attempt.position().as_ref()), origin: None }
        }
        LeftLast::Puzzle(_, play) => LeftLastView {
            board: BoardView::of(play.game, play.attempt.position().as_ref()),
            origin: Some(play.origin.clone()),
        },
    })
}

impl Screen for Home {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        Some(Go::To(match *input {
            Input::OpenTask { ref level } => tasks::open(level, cx)?,
            Input::Run(RunInput::Enter { game }) if cx.store.desk().run(game).phase() > 1 => {
                Route::Resume(game)
            }
            Input::Run(RunInput::Enter { game }) => {
                // In the first phase there is nothing to continue.
                cx.store.desk_mut().set_run(Run::new(game));
                Route::Run(game)
            }
            Input::AtHome(HomeInput::FullBoard) => start_anew(&full_board().id, cx)?,
            Input::AtHome(HomeInput::ResumeLast) => match cx.store.desk().left_last()? {
                LeftLast::Lesson(id, _) => Route::lesson(id)?,
                LeftLast::Puzzle(id, _) => Route::Continue(id),
            },
            Input::AtHome(HomeInput::Suggested) => match suggestion(cx)?.puzzle() {
                Some(id) => start_anew(&id, cx)?,
                None => Route::Page(Page::Daily),
            },
            _ => return None,
        }))
    }

    fn leave(&mut self, exit: Exit, cx: &mut Context) -> Option<Go> {
        cx.effects.quit = exit == Exit::Back;
        None
    }

    fn shows_the_date(&self) -> bool {
        true
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let (player, today) = (cx.store.profile(), cx.now.today);
        let start = |level: Level| BoardView::of(level.game, level.start.as_ref());
        let suggestion = suggestion(cx);
        ScreenView::Home(HomeView {
            full_board: start(full_board()),
            left_last: left_last(cx.store.desk()),
            suggested_board: suggestion.as_ref().and_then(|each| find_level(&each.puzzle()?)).map(start),
            suggestion,
            games: GameId::all().map(|game| game_card(game, &cx.store)).collect(),
            unnamed: count(player.pending.len()),
            streak: streak(cx),
            classes: membership_views(cx),
            player: player_view(cx.store.playing.id, cx),
            players: count(cx.store.player_count()),
            dailies_left: count(GameId::all().count() - player.calendar.solved(today).len()),
        })
    }
}
