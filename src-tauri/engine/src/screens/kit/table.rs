//! An attempt being played, with what is not saved of it: the hand, the cursor and the lit hint.

use std::sync::Arc;

use super::context::Context;
use super::cursor::Cursor;
use super::starting::MOVES_WORTH_ASKING;
use crate::count;
use crate::games::GameId;
use crate::levels::course::Lesson;
use crate::play::score::STARS_WITH_HINT;
use crate::play::{Answer, Attempt, Hint, Job, JobReport, MAX_MOVES, MoveError, hint};
use crate::puzzle::{Budget, Move, Refusal, Spot, Standing};
use crate::view::{BoardView, Hand, Happening, Input, Notice, NoticeCode, Question, TableView};

/// What came of an act on the board.
pub(crate) type Played = Result<Happening, Notice>;

#[derive(Debug)]
pub(crate) struct Table {
    pub game: GameId,
    pub attempt: Attempt,
    hand: Option<Hand>,
    cursor: Cursor,
    /// Lit until the next move or undo, except that a way back counts down.
    hint: Option<Hint>,
    /// A lesson gives its own hints.
    lesson: Option<Arc<Lesson>>,
}

impl Table {
    pub fn new(game: GameId, attempt: Attempt) -> Self {
        Self { game, attempt, hand: None, cursor: Cursor(game.first_spot), hint: None, lesson: None }
    }

    pub fn for_lesson(lesson: &Arc<Lesson>, attempt: Attempt) -> Self {
        Self { lesson: Some(lesson.clone()), ..Self::new(lesson.level.game, attempt) }
    }

    /// Takes the inputs that every board has.
    pub fn update(&mut self, input: &Input, cx: &mut Context) {
        let (played, spot) = match *input {
            Input::Undo => (self.undo(), None),
            Input::UndoAsHinted => {
                let Some(Hint::Undo { moves, .. }) = self.hint else { return };
                self.hand = None;
                let Some(last) = (0..moves).map(|_| self.undo()).reduce(|_, later| later) else { return };
                (last, None)
            }
            _ => match self.cursor.follow(input, self.attempt.position().as_ref()) {
                Some(spot) => (self.touch(spot), Some(spot)),
                None => return,
            },
        };
        show(played, spot, cx);
    }

    /// Lifts, puts back or drops. A refusal changes nothing: a piece in hand stays there.
    fn touch(&mut self, spot: Spot) -> Played {
        let outcome = match self.hand {
            None => self.lift(spot),
            Some(Hand { from, piece }) if from == spot => {
                self.hand = None;
                Ok(Happening::PutBack { spot, piece })
            }
            Some(Hand { from, .. }) => match self.carry(Move { from, to: spot }) {
                Err(MoveError::Refused(Refusal::Occupied(_))) => {
                    return self.lift(spot).or(Err(NoticeCode::SpotTaken.into()));
                }
                other => other,
            },
        };
        outcome.map_err(notice_of)
    }

    fn lift(&mut self, spot: Spot) -> Result<Happening, MoveError> {
        let piece = self.attempt.position().lift(spot)?;
        self.hand = Some(Hand { from: spot, piece });
        Ok(Happening::Lifted { spot, piece })
    }

    fn carry(&mut self, step: Move) -> Result<Happening, MoveError> {
        let piece = self.attempt.position().lift(step.from)?;
        self.attempt.play(step)?;
        (self.hand, self.hint) = (None, None);
        Ok(if self.attempt.is_solved() {
            Happening::Solved { step, piece }
        } else {
            Happening::Moved { step, piece }
        })
    }

    fn undo(&mut self) -> Played {
        let put_back = self.hand.take().map(|hand| Happening::PutBack { spot: hand.from, piece: hand.piece });
        if let Some(event) = put_back.filter(|_| self.game.undo_stops_at_hand) {
            return Ok(event);
        }
        let Some(step) = self.attempt.undo() else {
            return put_back.ok_or(NoticeCode::NothingToUndo.into());
        };
        self.hint = match self.hint.take() {
            Some(Hint::Undo { moves: moves @ 2.., exact }) => Some(Hint::Undo { moves: moves - 1, exact }),
            _ => None,
        };
        let piece = self.attempt.position().lift(step.from).map_err(|refusal| notice_of(refusal.into()))?;
        Ok(Happening::Undone { step, piece })
    }

    /// REFAZER. A screen that does not offer it does not call it.
    pub fn redo(&mut self, cx: &mut Context) {
        let Some(step) = self.attempt.redoable() else { return };
        self.play(step, cx);
    }

    /// Plays a move for the player.
    pub fn play(&mut self, step: Move, cx: &mut Context) {
        show(self.carry(step).map_err(notice_of), None, cx);
    }

    /// Back to the start, with a stopped clock. Gives `None` while it asks first.
    pub fn restart(&mut self, cx: &mut Context) -> Option<()> {
        let moves = self.attempt.moves().len();
        if moves > MOVES_WORTH_ASKING {
            cx.agreed_to(Question::Restart { moves: count(moves) })?;
        }
        self.attempt.restart();
        *self = Self { lesson: self.lesson.take(), ..Self::new(self.game, self.attempt.clone()) };
        cx.cancel_search();
        cx.announce(Happening::SetUp);
        Some(())
    }

    /// Lights a hint if look-ups are enough, and says whether they were. If not, a search is out.
    pub fn request_hint(&mut self, with_full_reason: bool, cx: &mut Context) -> bool {
        self.hand = None;
        let lit = self.hint.take().filter(Hint::is_final);
        let answer = lit.unwrap_or_else(|| match &self.lesson {
            Some(lesson) => lesson.hint(&self.attempt),
            None => hint(self.attempt.positions(), Budget::Instant),
        });
        if !answer.is_final() {
            if !cx.is_searching() {
                cx.start_search(Job::hint(self.game, &self.attempt));
            }
            return false;
        }
        // A stored line gives the jump at once, but only a search can count the others.
        if with_full_reason
            && matches!(&answer, Hint::Play { reason: Some(reason), .. } if !reason.is_exact())
        {
            cx.start_search(Job::reason(self.game, &self.attempt));
        }
        self.light(answer);
        true
    }

    /// Takes what `request_hint` searched for, and says whether that lit a new hint.
    pub fn found(&mut self, report: &JobReport) -> bool {
        report.teach(self.attempt.position());
        match (report.answer(), &mut self.hint) {
            (Answer::Hint(answer), _) => self.light(answer.clone()),
            (Answer::Reason(fuller @ Some(_)), Some(Hint::Play { reason, .. })) => reason.clone_from(fuller),
            _ => {}
        }
        matches!(report.answer(), Answer::Hint(_))
    }

    fn light(&mut self, answer: Hint) {
        self.attempt.hinted |= answer != Hint::Unknown;
        self.hint = Some(answer);
    }

    pub fn hint_leads_somewhere(&self) -> bool {
        matches!(self.hint, Some(Hint::Play { .. } | Hint::Undo { .. }))
    }

    /// Does one step of what the lit hint says, and says whether it could.
    pub fn follow_hint(&mut self, cx: &mut Context) -> bool {
        let played = match self.hint {
            Some(Hint::Play { step, .. }) => self.carry(step).map_err(notice_of),
            Some(Hint::Undo { .. }) => self.undo(),
            _ => return false,
        };
        show(played, None, cx);
        played.is_ok()
    }

    pub fn has_piece_in_hand(&self) -> bool {
        self.hand.is_some()
    }

    /// What the lit hint or the position has to say.
    pub fn notice(&self) -> Option<Notice> {
        self.hint.as_ref().and_then(hint_notice).or(match self.attempt.position().standing() {
            Standing::Stuck => Some(NoticeCode::Stuck.into()),
            Standing::Misplaced => Some(NoticeCode::WrongPeg.into()),
            Standing::Open | Standing::Solved => None,
        })
    }

    pub fn view(&self) -> TableView {
        let Self { game, attempt, hand, .. } = self;
        TableView {
            moves: attempt.move_count(),
            pieces: BoardView::of(*game, attempt.position().as_ref()).pieces(),
            stuck: attempt.position().standing() == Standing::Stuck,
            reason: if let Some(Hint::Play { reason, .. }) = &self.hint { reason.clone() } else { None },
            can_undo: hand.is_some() || !attempt.moves().is_empty(),
            can_redo: attempt.redoable().is_some(),
            hinted: attempt.hinted,
            stars_with_hint: STARS_WITH_HINT,
        }
    }

    pub fn board(&self) -> BoardView {
        let position = self.attempt.position();
        let mut board = BoardView::of(self.game, position.as_ref());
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
}

/// Tells the player what happened, at `spot` if it was a touch.
fn show(played: Played, spot: Option<Spot>, cx: &mut Context) {
    cx.notice = played.err();
    cx.announce(played.unwrap_or(Happening::Refused { spot }));
    if matches!(played, Ok(Happening::Moved { .. } | Happening::Undone { .. })) {
        cx.cancel_search();
    }
}

fn notice_of(error: MoveError) -> Notice {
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
