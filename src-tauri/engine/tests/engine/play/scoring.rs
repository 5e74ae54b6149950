//! Stars, the speed bonus, and the judging of whole runs.

use pino_engine::games::GameId;
use pino_engine::play::score::bonus;
use pino_engine::play::{Attempt, MAX_MOVES, PhaseRecord, Run, bonus_limit_ms, max_points};
use pino_engine::protocol::MAX_SUBMISSION_BYTES;
use pino_engine::puzzle::Line;

use crate::support::{game, moves, solution};

fn best_phases(game: GameId, ms: u32, hint: bool) -> Vec<PhaseRecord> {
    let record = |phase| PhaseRecord { moves: Line(solution(&(game.phase)(phase))).to_string(), ms, hint };
    (1..=game.phases).map(record).collect()
}

/// A finished tower in exactly so many moves, the extra ones wasted by the smallest disc.
fn tower_in(phase: u8, total: usize) -> Attempt {
    let start = (game("hanoi").phase)(phase);
    let mut line = solution(&start);
    let mut extra = total - line.len();
    if extra % 2 == 1 {
        let detour = if line[0].to_string() == "A-C" { "A-B B-C" } else { "A-C C-B" };
        line.splice(..1, moves(detour));
        extra -= 1;
    }
    line.splice(..0, moves("A-B B-A").repeat(extra / 2));
    let attempt = Attempt::replay(start, &line).unwrap();
    assert!(attempt.is_solved() && attempt.moves().len() == total);
    attempt
}

#[test]
fn hanoi_stars_change_at_each_limit() {
    for (phase, (minimum, limit)) in
        (1..).zip([(7, 11), (15, 23), (31, 47), (63, 95), (127, 191), (255, 383)])
    {
        let mut attempts = [minimum, minimum + 1, limit, limit + 1].map(|total| tower_in(phase, total));
        assert_eq!(attempts.each_ref().map(Attempt::stars), [3, 2, 2, 1], "phase {phase}");
        attempts.iter_mut().for_each(|attempt| attempt.hinted = true);
        assert_eq!(attempts.each_ref().map(Attempt::stars), [2, 2, 2, 1], "phase {phase} with a hint");
    }
}

#[test]
fn resta1_gives_three_stars_only_in_the_centre_without_a_hint() {
    let cross = |last: &str, hinted| {
        let line = moves(&format!("d3-f3 d5-d3 c3-e3 f3-d3 {last}"));
        let mut attempt = Attempt::replay((game("resta1").phase)(1), &line).unwrap();
        attempt.hinted = hinted;
        assert!(attempt.is_solved());
        attempt.stars()
    };
    assert_eq!(
        [cross("d2-d4", false), cross("d3-d1", false), cross("d2-d4", true), cross("d3-d1", true)],
        [3, 2, 2, 2]
    );
}

#[test]
fn the_bonus_runs_out_at_the_times_of_the_rules() {
    let limits =
        |name| (1..=game(name).phases).map(|phase| bonus_limit_ms(game(name), phase)).collect::<Vec<_>>();
    assert_eq!(limits("hanoi"), [17_500, 37_500, 77_500, 157_500, 317_500, 637_500]);
    assert_eq!(limits("resta1"), [20_000, 32_000, 40_000, 60_000, 64_000, 92_000, 124_000]);
}

#[test]
fn the_bonus_rounds_up_at_its_edges() {
    let at = [0, 1, 174, 175, 176, 8750, 17_324, 17_325, 17_499, 17_500, 17_501, u32::MAX];
    assert_eq!(at.map(|ms| bonus(ms, 17_500)), [100, 100, 100, 99, 99, 50, 2, 1, 1, 0, 0, 0]);
}

#[test]
fn the_maxima_arise_from_perfect_runs() {
    for (name, maximum, slow_with_hints) in [("hanoi", 6900, 4200), ("resta1", 9100, 5600)] {
        let points = |ms, hint| {
            Run::replay_whole(game(name), &best_phases(game(name), ms, hint)).unwrap().score().points
        };
        assert_eq!((points(0, false), max_points(game(name))), (maximum, maximum));
        assert_eq!(points(u32::MAX, true), slow_with_hints);
    }
}

#[test]
fn a_bad_run_gets_an_error_that_names_the_cause() {
    let with_second_phase = |moves: &str| {
        let mut phases = best_phases(game("hanoi"), 0, false);
        phases[1].moves = moves.replace("BEST", &phases[1].moves);
        Run::replay_whole(game("hanoi"), &phases).unwrap_err().to_string()
    };
    for (moves, message) in [
        ("A-B A-B", "phase 2, move 2 (A-B): a disc cannot go on a smaller one"),
        ("B-A", "phase 2, move 1 (B-A): there is nothing on B"),
        ("A-A", "phase 2, move 1 (A-A): a move goes to another peg"),
        ("A-D", "phase 2, move 1 (A-D): the board has no D"),
        ("f4-d4", "phase 2, move 1 (f4-d4): the board has no f4"),
        ("A-B é-", "phase 2: \"é-\" is not a move (like A-C or f4-d4)"),
        ("A-B", "phase 2 is not finished by its moves"),
        ("", "phase 2 is not finished by its moves"),
        ("BEST C-A A-C", "phase 2, move 16 (C-A): the puzzle was already solved"),
        (&"A-B B-A ".repeat(MAX_MOVES), "phase 2, move 40001 (A-B): an attempt has at most 40000 moves"),
    ] {
        assert_eq!(with_second_phase(moves), message);
    }
    let short = Run::replay_whole(game("hanoi"), &best_phases(game("hanoi"), 0, false)[..5]);
    assert_eq!(short.unwrap_err().to_string(), "a run of hanoi has 6 phases, not 5");
}

#[test]
fn moves_forgive_case_and_spaces() {
    let typed = PhaseRecord { moves: " a-c\tA-b  c-b a-c\r\nb-a b-c a-c ".into(), ms: 0, hint: false };
    assert_eq!(
        Run::replay(game("hanoi"), &[typed]).unwrap().records()[0].moves,
        "A-C A-B C-B A-C B-A B-C A-C"
    );
}

#[test]
fn the_longest_run_that_the_app_allows_fits_a_submission() {
    let record = |phase| {
        let moves = Line(tower_in(phase, MAX_MOVES).moves().to_vec()).to_string();
        PhaseRecord { moves, ms: u32::MAX, hint: false }
    };
    let phases: Vec<_> = (1..=6).map(record).collect();
    assert!(serde_json::to_vec(&phases).unwrap().len() + 2048 < MAX_SUBMISSION_BYTES);
}
