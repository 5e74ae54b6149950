//! Undo, redo, hints, sweeps and the limits of the stars.

use fastrand::Rng;
use pino_engine::games::GameId;
use pino_engine::play::{Attempt, Hint, hint};
use pino_engine::puzzle::Budget;

use crate::support::{hanoi, phase, play, resta1, seeds, solve};

#[test]
fn redo_takes_undos_back_until_another_move_or_a_restart() {
    let mut attempt = phase(hanoi(), 1);
    play(&mut attempt, "A-C A-B C-B");
    assert_eq!(attempt.redoable(), None);
    let undone = [attempt.undo(), attempt.undo(), attempt.undo()];
    assert_eq!(attempt.redoable(), undone[2]);
    play(&mut attempt, "A-C A-B");
    assert!(attempt.play("A-B".parse().unwrap()).is_err());
    assert_eq!(attempt.redoable(), undone[0]);
    play(&mut attempt, "C-B");
    assert_eq!(attempt.redoable(), None);

    attempt.undo();
    play(&mut attempt, "C-A");
    assert_eq!(attempt.redoable(), None);
    attempt.undo();
    attempt.restart();
    assert_eq!(attempt.redoable(), None);
}

#[test]
fn one_marbles_jumps_in_a_row_are_one_sweep() {
    let mut attempt = phase(resta1(), 1);
    assert_eq!(attempt.sweeps(), 0);
    play(&mut attempt, "d3-f3 d5-d3 c3-e3 f3-d3");
    assert_eq!(attempt.sweeps(), 4);
    play(&mut attempt, "d3-d1");
    assert_eq!(attempt.sweeps(), 4);
}

#[test]
fn the_star_limits_are_where_the_stars_change() {
    for (number, two_stars) in (1..).zip([11, 23, 47, 95, 191, 383]) {
        let mut attempt = phase(hanoi(), number);
        let par = attempt.start().par();
        assert_eq!(attempt.start().star_limits(par), Some([par, two_stars]));
        solve(&mut attempt);
        let stars =
            [par, par + 1, two_stars, two_stars + 1].map(|moves| attempt.position().stars(moves, par));
        assert_eq!(stars, [3, 2, 2, 1]);
    }
    assert_eq!(phase(resta1(), 1).start().star_limits(5), None);
}

fn wander(rng: &mut Rng) -> Attempt {
    let game = rng.choice(GameId::all().collect::<Vec<_>>()).unwrap();
    let mut attempt = Attempt::new((game.phase)(rng.u8(1..=game.phases)));
    for _ in 0..rng.usize(..40) {
        if let Some(step) = rng.choice(attempt.position().moves()).filter(|_| !attempt.is_solved()) {
            attempt.play(step).unwrap();
        }
    }
    attempt
}

#[test]
fn undo_reverses_a_move() {
    for (seed, mut rng) in seeds(300, 3000) {
        let mut attempt = wander(&mut rng);
        let before = (attempt.position().places(), attempt.moves().to_vec(), attempt.stars());
        for step in
            attempt.position().moves().into_iter().filter(|_| !attempt.is_solved()).collect::<Vec<_>>()
        {
            attempt.play(step).unwrap();
            assert_ne!(attempt.position().places(), before.0);
            assert_eq!(attempt.undo(), Some(step));
            assert_eq!(
                (attempt.position().places(), attempt.moves().to_vec(), attempt.stars()),
                before,
                "seed {seed}"
            );
        }
    }
}

#[test]
fn following_hints_ends_every_phase() {
    for (seed, mut rng) in seeds(300, 3000) {
        let mut attempt = wander(&mut rng);
        for _ in 0..=255 {
            match hint(attempt.positions(), Budget::Instant) {
                _ if attempt.is_solved() => break,
                Hint::Play { step, .. } => attempt.play(step).unwrap(),
                Hint::Undo { moves, exact: true } => {
                    (0..moves).for_each(|_| assert!(attempt.undo().is_some()))
                }
                other => panic!("seed {seed}: {other:?}"),
            }
        }
        assert!(attempt.is_solved(), "seed {seed}");
    }
}
