//! The attempt being played, with what is not saved of it: the hand, the cursor and the lit hint.

use super::cursor::Cursor;
use super::demo::Demo;
use crate::attempt::{MAX_MOVES, MoveError};
use crate::hint::Hint;
use crate::notation::{Move, Spot};
use crate::origin::Origin;
use crate::puzzle::{Refusal, Standing};
use crate::run::bonus_limit_ms;
use crate::save::{Mode, Play};
use crate::view::{BoardView, Event, Hand, Lesson, Notice, NoticeCode, PlayView, RunView};
use crate::{count, score};

#[derive(Debug)]
pub(super) struct Table {
    pub play: Play,
    pub run: Option<RunView>,
    pub hand: Option<Hand>,
    pub cursor: Cursor,
    /// Lit until the next move or undo.
    pub hint: Option<Hint>,
    pub demo: Demo,
}

impl Table {
    pub fn new(mut play: Play, run: Option<RunView>, now_ms: u64) -> Self {
        play.attempt.clock.start(now_ms);
        Self {
            cursor: Cursor(play.game.first_spot),
            play,
            run,
            hand: None,
            hint: None,
            demo: Demo::default(),
        }
    }

    pub fn is_paused(&self) -> bool {
        !self.play.attempt.clock.is_running()
    }

    /// Lifts, puts back or drops. A refusal changes nothing: a piece in hand stays there.
    pub fn touch(&mut self, spot: Spot) -> Result<Event, Notice> {
        let outcome = match self.hand {
            None => self.lift(spot),
            Some(Hand { from, piece }) if from == spot => {
                self.hand = None;
                Ok(Event::PutBack { spot, piece })
            }
            Some(Hand { from, .. }) => match self.carry(Move { from, to: spot }) {
                Err(MoveError::Refused(Refusal::Occupied(_))) => self.lift(spot),
                other => other,
            },
        };
        outcome.map_err(notice_of)
    }

    fn lift(&mut self, spot: Spot) -> Result<Event, MoveError> {
        let piece = self.play.attempt.position().lift(spot)?;
        self.hand = Some(Hand { from: spot, piece });
        Ok(Event::Lifted { spot, piece })
    }

    pub fn carry(&mut self, step: Move) -> Result<Event, MoveError> {
        let attempt = &mut self.play.attempt;
        let piece = attempt.position().lift(step.from)?;
        attempt.play(step)?;
        self.hand = None;
        self.hint = None;
        Ok(if attempt.is_solved() { Event::Solved { step, piece } } else { Event::Moved { step, piece } })
    }

    pub fn undo(&mut self) -> Result<Event, Notice> {
        let put_back = self.hand.take().map(|hand| Event::PutBack { spot: hand.from, piece: hand.piece });
        if let Some(event) = put_back.filter(|_| self.play.game.undo_stops_at_hand) {
            return Ok(event);
        }
        let Some(step) = self.play.attempt.undo() else {
            return put_back.ok_or(NoticeCode::NothingToUndo.into());
        };
        self.hint = None;
        let piece =
            self.play.attempt.position().lift(step.from).map_err(|refusal| notice_of(refusal.into()))?;
        Ok(Event::Undone { step, piece })
    }

    pub fn restart(&mut self, now_ms: u64) {
        self.play.attempt.restart();
        *self = Self::new(self.play.clone(), self.run.take(), now_ms);
    }

    /// `notice` is about the last input, and comes before those that the position has.
    pub fn view(&self, notice: Option<Notice>) -> PlayView {
        let Play { game, origin, attempt } = &self.play;
        let (standing, ms) = (attempt.position().standing(), attempt.clock.ms());
        let board = self.board();
        let standing_notice = match standing {
            Standing::Stuck => Some(NoticeCode::Stuck.into()),
            Standing::Misplaced => Some(NoticeCode::WrongPeg.into()),
            Standing::Open | Standing::Solved => None,
        };
        let notice = notice.or(self.hint.as_ref().and_then(hint_notice)).or(standing_notice);
        let in_sight = !self.is_paused();
        PlayView {
            game: *game,
            origin: origin.clone(),
            run: self.run.clone(),
            pieces: board.pieces() + u32::from(self.hand.is_some()),
            board: in_sight.then_some(board),
            moves: count(attempt.moves().len()),
            par: attempt.start().par(),
            ms,
            bonus: self.run.as_ref().map(|run| score::bonus(ms, bonus_limit_ms(*game, run.phase))),
            stars_in_reach: attempt.stars(),
            stars_with_hint: score::STARS_WITH_HINT,
            hinted: attempt.hinted,
            can_undo: self.hand.is_some() || !attempt.moves().is_empty(),
            stuck: in_sight && standing == Standing::Stuck,
            notice: notice.filter(|_| in_sight),
            reason: match &self.hint {
                Some(Hint::Play { reason, .. }) if in_sight => reason.clone(),
                _ => None,
            },
            lesson: self.lesson(),
            demo: (self.play.mode() == Mode::Free).then(|| self.demo.view()),
            code: self.run.is_none().then(|| self.play.code().to_string()),
        }
    }

    fn board(&self) -> BoardView {
        let position = self.play.attempt.position();
        let mut board = BoardView::of(self.play.game, position.as_ref());
        board.cursor = Some(self.cursor.0);
        board.hand = self.hand;
        if let Some(Hint::Play { step, .. }) = self.hint {
            board.hint = Some(step);
        }
        if let Some(Hand { from, .. }) = self.hand {
            board.targets =
                position.moves().iter().filter(|step| step.from == from).map(|step| step.to).collect();
            if let Some(place) = board.places.iter_mut().find(|place| place.spot == from) {
                place.pieces.pop();
            }
        }
        board
    }

    fn lesson(&self) -> Option<Lesson> {
        let first_phase =
            matches!(self.play.origin, Origin::Run { phase: 1 } | Origin::Practice { phase: 1 });
        first_phase.then(|| match (self.play.attempt.moves(), self.hand) {
            ([], None) => Lesson::Lift,
            ([], Some(_)) => Lesson::Drop,
            _ => Lesson::Goal,
        })
    }
}

pub(super) fn notice_of(error: MoveError) -> Notice {
    match error {
        MoveError::Refused(Refusal::Empty(_)) => NoticeCode::EmptySpot.into(),
        MoveError::Refused(Refusal::NoMove(_)) => NoticeCode::NoJump.into(),
        MoveError::TooMany => NoticeCode::TooManyMoves.with(MAX_MOVES),
        MoveError::Refused(_) | MoveError::AlreadySolved => NoticeCode::IllegalMove.into(),
    }
}

fn hint_notice(hint: &Hint) -> Option<Notice> {
    Some(match *hint {
        Hint::Play { elsewhere: false, .. } => return None,
        Hint::Play { elsewhere: true, .. } => NoticeCode::HintElsewhere.into(),
        Hint::Undo { moves, exact: true } => NoticeCode::HintUndo.with(moves),
        Hint::Undo { moves, exact: false } => NoticeCode::HintUndoAtMost.with(moves),
        Hint::Lost => NoticeCode::HintLost.into(),
        Hint::Impossible => NoticeCode::HintImpossible.into(),
        Hint::Unknown => NoticeCode::HintUnknown.into(),
    })
}
