//! APRENDER: a tab for each game, with its lessons and its rules, and one for the challenges.

use serde_json::{Value, json};

use super::board::with_goal;
use crate::count;
use crate::games::GameId;
use crate::levels::course::{LessonName, find_lesson, syllabus};
use crate::play::{max_points, score};
use crate::player::{Player, next_lesson};
use crate::screens::kit::cards::phase_views;
use crate::screens::kit::{Context, Exit, Go, Route, Screen};
use crate::view::{
    BoardView, ChapterView, CourseView, Input, LearnView, LessonCard, LessonInput, RulesView, ScreenView, Tab,
};

#[derive(Debug)]
pub struct Courses {
    tab: Tab,
    /// The page of the rules that is open in place of the lessons. The page has the text, and so names it.
    topic: Option<String>,
    began_at_the_rules: bool,
}

impl Courses {
    /// With no `tab`, that of the course in hand.
    pub fn open(tab: Option<Tab>, cx: &Context) -> Option<Self> {
        let in_hand = cx.store.desk().last_lesson.as_ref().and_then(|id| Some(id.parts()?.0));
        let tab = tab.or(in_hand.or(GameId::all().next()).map(Tab::Game))?;
        Some(Self { tab, topic: None, began_at_the_rules: false })
    }

    pub fn rules(game: GameId) -> Self {
        Self { tab: Tab::Game(game), topic: Some(String::new()), began_at_the_rules: true }
    }
}

impl Screen for Courses {
    fn update(&mut self, input: &Input, _: &mut Context) -> Option<Go> {
        match input {
            Input::Lesson(LessonInput::OpenLesson { level }) => return Route::lesson(level).map(Go::To),
            Input::Lesson(LessonInput::TurnTo { tab, topic }) => {
                (self.tab, self.topic) = (*tab, topic.clone().filter(|_| *tab != Tab::Challenges));
            }
            _ => {}
        }
        None
    }

    fn leave(&mut self, _: Exit, _: &mut Context) -> Option<Go> {
        (self.began_at_the_rules || self.topic.take().is_none()).then_some(Go::Up(Route::Home))
    }

    fn mark(&self) -> Value {
        json!((self.tab, &self.topic))
    }

    fn turn_to(&mut self, mark: Value) {
        (self.tab, self.topic) = serde_json::from_value(mark).unwrap_or((self.tab, None));
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let rules = match (self.tab, &self.topic) {
            (Tab::Game(game), Some(topic)) => Some(rules(game, topic.clone(), cx)),
            _ => None,
        };
        ScreenView::Learn(LearnView {
            tabs: GameId::all().map(Tab::Game).chain([Tab::Challenges]).collect(),
            tab: self.tab,
            course: rules.is_none().then(|| course(self.tab, &cx.store.playing)),
            rules,
        })
    }
}

fn rules(game: GameId, topic: String, cx: &Context) -> RulesView {
    RulesView {
        game,
        topic,
        phases: phase_views(game, &cx.store),
        max_points: max_points(game),
        max_stars: score::MAX_STARS,
        stars_with_hint: score::STARS_WITH_HINT,
        hides_rule: cx.store.playing.standings.hides_rule(),
        full_bonus: score::bonus(0, 1),
    }
}

fn course(tab: Tab, player: &Player) -> CourseView {
    let progress = &player.profile.progress;
    let all = GameId::all().flat_map(|game| syllabus::course(game, progress));
    let is_withheld = |lesson: &LessonName| player.standings.hides_rule() && lesson.topic.tells_the_rule();
    let lessons: Vec<_> = all.filter(|lesson| Tab::of(lesson) == tab && !is_withheld(lesson)).collect();
    let card = |name: &LessonName| {
        let lesson = find_lesson(&name.id)?;
        Some(LessonCard {
            lesson: name.clone(),
            board: with_goal(BoardView::of(name.game, lesson.level.start.as_ref()), &lesson),
            stars: progress.best(&name.id).map_or(0, |best| best.stars),
            begun: player.desk.lessons.contains_key(&name.id),
        })
    };
    let chapter = |lessons: &[LessonName]| ChapterView {
        topic: lessons[0].topic,
        lessons: lessons.iter().filter_map(card).collect(),
    };
    CourseView {
        done: count(lessons.iter().filter(|lesson| syllabus::is_done(lesson, progress)).count()),
        lessons: count(lessons.len()),
        next: next_lesson(&lessons, player).map(|lesson| lesson.id.clone()),
        chapters: lessons.chunk_by(|a, b| a.topic == b.topic).map(chapter).collect(),
    }
}
