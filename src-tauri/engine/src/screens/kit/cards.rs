//! Parts of a view that several screens show.

use std::collections::BTreeSet;

use super::context::Context;
use super::tasks;
use crate::count;
use crate::games::GameId;
use crate::levels::PuzzleId;
use crate::play::{Run, bonus_limit_ms, score};
use crate::player::{Membership, Mode, Player};
use crate::protocol::{Nickname, PlayerId};
use crate::save::Store;
use crate::view::{Best, BoardView, GameCard, MembershipView, PhaseView, PlayerView, RunView};

pub fn run_view(run: &Run) -> RunView {
    RunView {
        game: run.game(),
        phase: run.phase(),
        phases: run.game().phases,
        stars: run.scores().iter().map(|score| score.stars).collect(),
        points: run.score().points,
    }
}

pub fn game_card(game: GameId, store: &Store) -> GameCard {
    let run = store.desk().run(game);
    let kept = store.desk().latest(game, Mode::Ranked).filter(|_| run.phase() > 1);
    let best_stars =
        |phase| store.profile().progress.best(&PuzzleId::phase(game, phase)).map_or(0, |best| best.stars);
    GameCard {
        board: BoardView::of(game, (game.phase)(run.phase()).as_ref()),
        run: run_view(&run),
        best: store.profile().best_run(game),
        best_stars: (1..=game.phases).map(best_stars).collect(),
        kept_moves: kept.map_or(0, |(_, play)| play.attempt.move_count()),
    }
}

pub fn phase_views(game: GameId, store: &Store) -> Vec<PhaseView> {
    let view = |phase| {
        let start = (game.phase)(phase);
        let board = BoardView::of(game, start.as_ref());
        PhaseView {
            phase,
            pieces: board.pieces(),
            board,
            par: start.par(),
            per_star: score::points_per_star(phase),
            bonus_ms: bonus_limit_ms(game, phase),
            star_limits: start.star_limits(start.par()),
            best: best(&PuzzleId::phase(game, phase), store),
        }
    };
    (1..=game.phases).map(view).collect()
}

pub fn best(key: &PuzzleId, store: &Store) -> Best {
    Best {
        record: store.profile().progress.best(key),
        fewest_left: store.desk().fewest_left.get(key).copied(),
    }
}

/// Everyone on the device, in order. No two cards read the same, whatever the players are called.
pub fn player_views(cx: &Context) -> impl Iterator<Item = PlayerView> {
    let mut labels = BTreeSet::new();
    let view = move |player: &Player| {
        let (name, number) =
            (player.profile.known_as().map(ToString::to_string), player.profile.order.saturating_add(1));
        let unnamed = || ["Jogador", "Player"].map(|word| format!("{word} {number}")).into();
        let spellings: Vec<_> = name.clone().map_or_else(unnamed, |name| vec![name]);
        let label = |namesake: u32| {
            let suffix = if namesake > 1 { format!("({namesake})") } else { String::new() };
            let identities =
                spellings.iter().filter_map(|text| Some(Nickname::stored(text).ok()?.identity()));
            identities.map(move |identity| identity.replace(' ', "") + &suffix)
        };
        let namesake =
            (1..).find(|&namesake| label(namesake).all(|each| !labels.contains(&each))).unwrap_or(1);
        labels.extend(label(namesake));
        PlayerView {
            id: player.id,
            name,
            number,
            namesake: (namesake > 1).then_some(namesake),
            classes: player
                .standings
                .classes()
                .filter_map(|own| Some(own.class.as_ref()?.to_string()))
                .collect(),
            picture: player.profile.picture,
            playing: player.id == cx.store.playing.id && !cx.must_choose,
        }
    };
    cx.store.players_in_order().into_iter().map(view)
}

pub fn player_view(id: PlayerId, cx: &Context) -> PlayerView {
    player_views(cx).find(|view| view.id == id).unwrap_or_else(|| player_view(cx.store.playing.id, cx))
}

pub fn membership_views(cx: &Context) -> Vec<MembershipView> {
    let view = |own: &Membership| MembershipView {
        state: own.state,
        class: own.class.as_ref().map(ToString::to_string),
        pupil: own.name.to_string(),
        server: own.server.to_string(),
        task: own.task().and_then(|task| tasks::view(task, &cx.store.profile().progress)),
        key: own.key.map(|key| key.0.into()),
        waiting: count(own.waiting(&cx.store.profile().progress)),
        refused: own.refused,
        unclaimed: if own.owns_all_work { 0 } else { cx.sync.unclaimed(own.pupil) },
        failure: cx.sync.failure(&own.server),
        obstacle: cx.sync.obstacle(own.pupil, &own.server),
    };
    cx.store.playing.standings.classes().map(view).collect()
}

pub fn streak(cx: &Context) -> u32 {
    cx.store.profile().calendar.streak(cx.now.today)
}
