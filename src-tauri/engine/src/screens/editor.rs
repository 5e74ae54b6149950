//! The editor of figures.

use super::kit::{Context, Cursor, Exit, Go, Route, Screen, starting, typed};
use crate::games::GameId;
use crate::levels::{Code, Origin};
use crate::play::{Answer, Job, JobReport};
use crate::player::{KeptFigure, MAX_FIGURES, Sketch};
use crate::protocol::Nickname;
use crate::puzzle::{Budget, Drawing, Outlook};
use crate::view::{
    BoardView, EditorInput, EditorView, Happening, Input, NoticeCode, Page, ScreenView, Verdict,
};

#[derive(Debug)]
pub struct Editor {
    game: GameId,
    drawing: Drawing,
    cursor: Cursor,
    outlook: Outlook,
}

impl Editor {
    /// On the drawing that was left there, or else on a blank one.
    pub fn open(cx: &mut Context) -> Option<Self> {
        let left = cx.store.desk().drawing.as_ref().map(|sketch| &sketch.code);
        let (game, drawing) = (left
            .and_then(|code| Some((code.game, code.game.drawing_of(&code.position)?))))
        .or_else(|| GameId::all().find_map(|game| Some((game, game.editor()?))))?;
        let mut editor = Self { game, drawing, cursor: Cursor(game.first_spot), outlook: Outlook::Unknown };
        editor.judge(cx);
        Some(editor)
    }

    fn code(&self) -> Code {
        Code { game: self.game, position: self.drawing.position() }
    }

    /// The drawing's code, once it takes at least one move to solve.
    fn puzzle(&self) -> Option<Code> {
        Some(self.code()).filter(|code| code.position.par() > 0)
    }

    /// The drawing before it stays under it, for DESFAZER.
    fn draw(&mut self, drawing: Drawing, name: Option<Nickname>, cx: &mut Context) {
        if cx.store.desk().drawing.is_none() {
            cx.store.desk_mut().draw(Sketch { code: self.code(), name: None });
        }
        self.drawing = drawing;
        cx.store.desk_mut().draw(Sketch { code: self.code(), name });
        self.judge(cx);
    }

    fn judge(&mut self, cx: &mut Context) {
        cx.cancel_search();
        self.outlook = self.puzzle().map_or(Outlook::Lost, |code| code.position.outlook(Budget::Instant));
        if self.outlook == Outlook::Unknown {
            cx.start_search(Job::outlook(self.game, &self.drawing.position()));
        }
    }

    fn keep(&self, typed: &str, cx: &mut Context) -> Option<Go> {
        let code = self.puzzle().or_else(|| cx.refuse(NoticeCode::FigureTooSmall))?;
        let name = typed::name(typed, cx)?;
        let figures = &cx.store.profile().figures;
        let is_namesake = |kept: &KeptFigure| kept.name.identity() == name.identity();
        // With both another drawing and another name, it is another figure.
        let own =
            figure_being_changed(cx).filter(|&own| is_namesake(&figures[own]) || figures[own].code == code);
        if figures.iter().any(is_namesake) && !own.is_some_and(|own| is_namesake(&figures[own])) {
            return cx.refuse(NoticeCode::NameTaken);
        }
        let figure = KeptFigure { name: name.clone(), code: code.clone() };
        match own {
            Some(own) => cx.store.profile_mut().figures[own] = figure,
            None if figures.len() >= MAX_FIGURES => {
                return cx.refuse(NoticeCode::TooManyFigures.with(MAX_FIGURES));
            }
            None => cx.store.profile_mut().figures.push(figure),
        }
        cx.store.desk_mut().draw(Sketch { code, name: Some(name) });
        cx.notice = Some(NoticeCode::FigureKept.into());
        None
    }
}

fn name_of_drawing(cx: &Context) -> Option<Nickname> {
    cx.store.desk().drawing.as_ref()?.name.clone()
}

/// Two devices can each bring a figure of one name, and then it is the one that lay in the editor last.
fn figure_being_changed(cx: &Context) -> Option<usize> {
    let (desk, name) = (cx.store.desk(), name_of_drawing(cx)?);
    let drawings = || desk.drawing.iter().chain(desk.earlier_drawings.values().rev());
    let age = |kept: &KeptFigure| drawings().take_while(|sketch| sketch.code != kept.code).count();
    let named = cx.store.profile().figures.iter().enumerate().filter(|(_, kept)| kept.name == name);
    named.min_by_key(|(_, kept)| age(kept)).map(|(index, _)| index)
}

impl Screen for Editor {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        match input {
            Input::Editor(EditorInput::EditorPick { key, value }) => {
                self.cursor = Cursor(self.game.first_spot);
                self.draw(self.drawing.picked(key, value), name_of_drawing(cx), cx);
            }
            Input::Editor(EditorInput::EditorClear) => self.draw(self.drawing.cleared(), None, cx),
            Input::Undo if cx.store.desk().can_undo_drawing() => {
                let Code { game, position } = &cx.store.desk_mut().undo_drawing()?.code;
                (self.game, self.drawing) = (*game, game.drawing_of(position)?);
                self.cursor = Cursor(game.first_spot);
                self.judge(cx);
            }
            Input::Editor(EditorInput::Start) => {
                let code = self.puzzle().or_else(|| cx.refuse(NoticeCode::FigureTooSmall))?;
                return starting::code(code, Origin::Drawn { name: None }, cx).map(Go::To);
            }
            Input::Editor(EditorInput::KeepFigure { name }) => return self.keep(name, cx),
            Input::Cancel => drop(cx.cancel_search()),
            _ => {
                let spot = self.cursor.follow(input, self.drawing.position().as_ref())?;
                let drawing = self.drawing.toggled(spot)?;
                let places = drawing.position().places();
                let filled = places.iter().any(|place| place.spot == spot && !place.pieces.is_empty());
                cx.announce(Happening::Drawn { spot, filled });
                self.draw(drawing, name_of_drawing(cx), cx);
            }
        }
        None
    }

    fn leave(&mut self, _: Exit, _: &mut Context) -> Option<Go> {
        Some(Go::To(Route::Page(Page::FreePlay)))
    }

    fn found(&mut self, report: &JobReport, _: &mut Context) -> Option<Go> {
        report.teach(&self.drawing.position());
        if let Answer::Outlook(outlook) = report.answer() {
            self.outlook = *outlook;
        }
        None
    }

    fn is_at_rest(&self) -> bool {
        false
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let board = BoardView::of(self.game, self.drawing.position().as_ref());
        let code = self.puzzle().map(|code| code.to_string());
        let verdict = match self.outlook {
            _ if code.is_none() => Verdict::TooSmall,
            Outlook::Solvable { elsewhere: false, .. } => Verdict::Solvable,
            Outlook::Solvable { elsewhere: true, .. } => Verdict::Elsewhere,
            Outlook::Lost => Verdict::Impossible,
            Outlook::Unknown => Verdict::Unknown,
        };
        ScreenView::Editor(EditorView {
            pieces: board.pieces(),
            board: BoardView { cursor: Some(self.cursor.0), ..board },
            choices: self.drawing.choices(),
            verdict: (!cx.is_searching()).then_some(verdict),
            code,
            can_undo: cx.store.desk().can_undo_drawing(),
            figure_name: name_of_drawing(cx).map(|name| name.to_string()),
        })
    }
}
