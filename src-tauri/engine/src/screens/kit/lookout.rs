//! The warning that a puzzle can no longer be solved. Its silence says as much as its word, so it
//! has a hint's price from the first position that it judges.

use super::context::Context;
use super::table::Table;
use crate::play::{Answer, Job, JobReport};
use crate::puzzle::{Budget, Outlook, Standing};
use crate::view::{Input, PlayInput, Warning};

#[derive(Debug, Default)]
pub struct Lookout {
    /// The player has moved or used the switch here. Only coming back to a board costs nothing.
    is_called: bool,
    /// On the board when it last looked.
    moves: Option<usize>,
    /// The position that it sent a search for, packed, and the answer once there is one.
    asked: Option<(u64, Option<Outlook>)>,
    says: Warning,
}

impl Lookout {
    /// Takes its switch, and calls off its search for whatever needs one more. It comes before the table.
    pub fn heed(&mut self, input: &Input, cx: &mut Context) {
        let comes_first =
            matches!(input, Input::Hint | Input::Demo { .. } | Input::Play(PlayInput::SetWarning { .. }));
        if self.asked.take_if(|(_, answer)| comes_first && answer.is_none()).is_some() {
            cx.cancel_search();
        }
        if let Input::Play(PlayInput::SetWarning { on }) = *input {
            cx.store.desk_mut().warning = Some(on);
            self.is_called = true;
        }
    }

    pub fn view(&self, cx: &Context) -> Warning {
        match self.says {
            _ if cx.store.desk().warning != Some(true) => Warning::Off,
            // The screen went out of sight, and took the search with it.
            Warning::Checking if !cx.is_searching() => Warning::Unsure,
            says => says,
        }
    }

    /// Judges the board, when it is opened and after any change.
    pub fn watch(&mut self, table: &mut Table, is_in_sight: bool, cx: &mut Context) {
        let attempt = &mut table.attempt;
        let position = attempt.position().clone();
        self.says = Warning::On;
        let moves = attempt.moves().len();
        self.is_called |= self.moves.replace(moves).is_some_and(|before| before != moves);
        // A dead end speaks for itself.
        let has_no_news = moves == 0 || position.standing() == Standing::Stuck;
        if !is_in_sight || self.view(cx) == Warning::Off || has_no_news || !self.is_called && !attempt.hinted
        {
            return;
        }
        attempt.hinted = true;
        if attempt.is_solved() {
            return;
        }
        self.asked
            .take_if(|(asked, answer)| *asked != position.pack() || answer.is_none() && !cx.is_searching());
        // Whatever follows from a lost position is lost.
        let outlooks = attempt.positions().iter().rev().map(|each| each.outlook(Budget::Instant));
        let known = (0..).zip(outlooks).find(|&(_, outlook)| outlook != Outlook::Unknown);
        self.says = match (known, self.asked) {
            (Some((_, Outlook::Lost)), _) | (_, Some((_, Some(Outlook::Lost)))) => Warning::Lost,
            (Some((0, _)), _) | (_, Some((_, Some(Outlook::Solvable { .. })))) => Warning::On,
            (_, Some((_, Some(Outlook::Unknown)))) => Warning::Unsure,
            (_, Some((_, None))) => Warning::Checking,
            // A hint is being searched for, which will tell as much.
            (_, None) if cx.is_searching() => Warning::On,
            (_, None) => {
                cx.start_search(Job::outlook(table.game, &position));
                self.asked = Some((position.pack(), None));
                Warning::Checking
            }
        };
    }

    pub fn found(&mut self, report: &JobReport) {
        if let (Some((_, answer)), &Answer::Outlook(outlook)) = (&mut self.asked, report.answer()) {
            *answer = Some(outlook);
        }
    }
}
