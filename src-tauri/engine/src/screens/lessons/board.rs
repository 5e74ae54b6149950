//! A lesson's board: a table with a coach, and with no clock and no pause.

use std::sync::Arc;

use crate::levels::Goal;
use crate::levels::course::{Coaching, Lesson, LessonName};
use crate::play::{Attempt, JobReport};
use crate::player::LessonAttempt;
use crate::screens::kit::{Context, Demo, Exit, Go, Lookout, Route, Screen, Table};
use crate::view::{
    BoardView, Happening, Input, LessonInput, LessonView, Notice, NoticeCode, ScreenView, SweepCount, Tab,
    TableView, Warning,
};

#[derive(Debug)]
pub struct Studying {
    lesson: Arc<Lesson>,
    name: LessonName,
    table: Table,
    /// The pupil has been told that the position is lost, so the way back stays on show.
    knows_lost: bool,
    demo: Demo,
    /// In a challenge. Any other lesson has its coach.
    lookout: Option<Lookout>,
}

impl Studying {
    pub fn open(lesson: Arc<Lesson>, cx: &mut Context) -> Option<Self> {
        let (level, name) = (&lesson.level, LessonName::of(&lesson.level)?);
        let kept = cx.store.desk().lessons.get(&level.id);
        let replayed = kept.and_then(|kept| Attempt::replay(level.start.clone(), &kept.moves.0).ok());
        let mut attempt = replayed
            .filter(|attempt| !attempt.is_solved())
            .unwrap_or_else(|| Attempt::new(level.start.clone()));
        attempt.hinted = kept.is_some_and(|kept| kept.hinted);
        cx.announce(Happening::SetUp);
        let table = Table::for_lesson(&lesson, attempt);
        let lookout = name.topic.is_challenge().then(Lookout::default);
        let mut studying = Self { lesson, name, table, knows_lost: false, demo: Demo::default(), lookout };
        studying.watch(cx);
        Some(studying)
    }

    fn watch(&mut self, cx: &mut Context) {
        if let Some(lookout) = &mut self.lookout {
            lookout.watch(&mut self.table, !self.demo.is_active(), cx);
            self.knows_lost |= lookout.view(cx) == Warning::Lost;
        }
    }

    fn coaching(&self) -> Coaching {
        let mut coaching = self.lesson.coach(&self.table.attempt);
        if self.knows_lost && coaching.undos().is_none() {
            coaching = self.lesson.way_back(&self.table.attempt).unwrap_or(coaching);
        }
        self.table.board().hand.into_iter().for_each(|hand| coaching.follow_the_piece_from(hand.from));
        coaching
    }

    fn on_show(&self) -> &Table {
        self.demo.table.as_ref().unwrap_or(&self.table)
    }

    fn play(&mut self, input: &Input, cx: &mut Context) -> Option<()> {
        self.knows_lost = self.coaching().undos().is_some();
        match input {
            Input::Restart => self.table.restart(cx)?,
            Input::Hint => {
                self.knows_lost = true;
                if self.table.request_hint(false, cx) {
                    cx.announce(Happening::Hinted);
                }
            }
            Input::Cancel if cx.cancel_search() => {}
            Input::Redo => self.table.redo(cx),
            Input::UndoAsHinted if self.coaching().undos().is_some() => {
                let kept = self.table.attempt.moves().len() - self.coaching().undos()? as usize;
                while self.table.attempt.moves().len() > kept {
                    self.table.update(&Input::Undo, cx);
                }
            }
            Input::Lesson(LessonInput::CarryBlock) => {
                for step in self.lesson.carry_block(&self.table.attempt) {
                    self.table.play(step, cx);
                }
            }
            _ => self.table.update(input, cx),
        }
        self.knows_lost &= self.lesson.way_back(&self.table.attempt).is_some();
        Some(())
    }

    fn keep_on_the_desk(&self, cx: &mut Context) {
        let (id, attempt) = (&self.lesson.level.id, &self.table.attempt);
        let now = LessonAttempt { moves: attempt.line(), hinted: attempt.hinted };
        let now = Some(now).filter(|now| now.hinted || !now.moves.0.is_empty());
        if cx.store.desk().lessons.get(id) != now.as_ref() {
            let desk = cx.store.desk_mut();
            desk.lessons.remove(id);
            desk.lessons.extend(now.map(|now| (id.clone(), now)));
            desk.last_lesson = Some(id.clone());
        }
    }
}

impl Screen for Studying {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        self.lookout.iter_mut().for_each(|lookout| lookout.heed(input, cx));
        match *input {
            Input::Demo { command } if self.lesson.demonstration().is_some() => {
                let start = || Table::for_lesson(&self.lesson, Attempt::new(self.lesson.level.start.clone()));
                self.demo.command(command, start, cx);
            }
            _ if self.demo.is_active() => {}
            _ => self.play(input, cx)?,
        }
        self.watch(cx);
        if self.table.attempt.is_solved() {
            return Some(Go::To(Route::LessonResult(
                self.lesson.clone(),
                Box::new(self.table.attempt.clone()),
            )));
        }
        self.keep_on_the_desk(cx);
        None
    }

    fn leave(&mut self, _: Exit, _: &mut Context) -> Option<Go> {
        Some(Go::To(Route::Lessons(Tab::of(&self.name))))
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.demo.pause();
        cx.cancel_search();
    }

    fn found(&mut self, report: &JobReport, cx: &mut Context) -> Option<Go> {
        if self.table.found(report) {
            cx.announce(Happening::Hinted);
        }
        self.lookout.iter_mut().for_each(|lookout| lookout.found(report));
        self.watch(cx);
        self.keep_on_the_desk(cx);
        None
    }

    fn tick_due_at(&self) -> Option<u64> {
        self.demo.next_step_at
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Go> {
        self.demo.tick(cx);
        None
    }

    /// The coach says why a position is stuck, and in a lesson any last hole may be the goal.
    fn notice(&self, cx: &Context) -> Option<Notice> {
        cx.notice.or(self.on_show().notice().filter(|notice| match notice.code {
            NoticeCode::Stuck => false,
            NoticeCode::HintElsewhere => self.lesson.level.goal != Goal::Finish,
            _ => true,
        }))
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let table = self.on_show();
        let (level, attempt) = (&self.lesson.level, &table.attempt);
        let coaching = if self.demo.is_active() { Coaching::default() } else { self.coaching() };
        // Where the coach knows no way back, a hint's notice may count one.
        let hinted_undos = table.notice().and_then(|notice| notice.value);
        ScreenView::Lesson(LessonView {
            lesson: self.name.clone(),
            board: with_goal(table.board(), &self.lesson),
            sweeps: self.lesson.fewest_sweeps().map(|fewest| SweepCount {
                made: attempt.sweeps(),
                fewest: Some(fewest),
                best: cx.store.profile().progress.best(&level.id).and_then(|best| best.sweeps_unaided()),
            }),
            warning: self.lookout.as_ref().map(|lookout| lookout.view(cx)),
            odds: self.lesson.odds(),
            rewind: coaching.undos().or(hinted_undos),
            coaching,
            table: TableView { stars_with_hint: level.stars_with_hint(), ..table.view() },
            demo: self.lesson.demonstration().map(|_| self.demo.view()),
        })
    }
}

/// A lesson of packages ends where its helper stands, which need not be the centre.
pub(super) fn with_goal(mut board: BoardView, lesson: &Lesson) -> BoardView {
    if let Some(last_hole) = lesson.last_hole() {
        board.places.iter_mut().for_each(|place| place.goal = place.spot == last_hole);
    }
    board
}
