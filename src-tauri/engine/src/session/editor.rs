//! The editor of Resta 1 figures.

use std::sync::Arc;

use super::cursor::Cursor;
use super::ranking::name_notice;
use super::search::Task;
use super::{Saving, Session, Stage};
use crate::code::Code;
use crate::game::GameId;
use crate::input::Input;
use crate::origin::Origin;
use crate::puzzle::{Budget, Outlook, Puzzle};
use crate::ranking::Nickname;
use crate::resta1::{self, Figure};
use crate::save::{KeptFigure, MAX_FIGURES};
use crate::view::{BoardView, EditorView, Event, Notice, NoticeCode, Verdict};

#[derive(Debug)]
pub(super) struct Editor {
    game: GameId,
    figure: Figure,
    cursor: Cursor,
    /// `None` while it is being searched for.
    pub outlook: Option<Outlook>,
}

impl Editor {
    fn code(&self) -> Code {
        Code { game: self.game, position: Arc::new(self.figure) }
    }

    /// The drawing's code, once it takes at least one jump to solve.
    fn puzzle(&self) -> Option<Code> {
        (self.figure.par() > 0).then(|| self.code())
    }

    pub fn view(&self, notice: Option<Notice>) -> EditorView {
        let board = BoardView { cursor: Some(self.cursor.0), ..BoardView::of(self.game, &self.figure) };
        let code = self.puzzle().map(|code| code.to_string());
        let verdict = self.outlook.map(|outlook| match outlook {
            _ if code.is_none() => Verdict::TooSmall,
            Outlook::Solvable { elsewhere: false, .. } => Verdict::Solvable,
            Outlook::Solvable { elsewhere: true, .. } => Verdict::Elsewhere,
            Outlook::Lost => Verdict::Impossible,
            Outlook::Unknown => Verdict::Unknown,
        });
        EditorView { pieces: board.pieces(), board, choices: self.figure.choices(), verdict, code, notice }
    }
}

impl Session {
    pub(super) fn open_editor(&mut self) {
        let Ok(game) = resta1::GAME.name.parse::<GameId>() else { return };
        let drawing = self.save.workshop.drawing.as_ref().filter(|code| code.game == game);
        let figure =
            drawing.and_then(|code| Figure::unpack(code.position.pack())).unwrap_or_else(Figure::blank);
        self.go(Stage::Editor(Editor { game, figure, cursor: Cursor(game.first_spot), outlook: None }));
        self.judge_drawing();
    }

    pub(super) fn on_editor(&mut self, input: Input) {
        let Stage::Editor(editor) = &mut self.stage else { return };
        match input {
            Input::EditorPick { key, value } => {
                editor.cursor = Cursor(editor.game.first_spot);
                let figure = editor.figure.picked(&key, &value);
                self.draw(figure);
            }
            Input::EditorClear => {
                let figure = editor.figure.cleared();
                self.draw(figure);
            }
            Input::Start | Input::KeepFigure { .. } => match (editor.puzzle(), input) {
                (None, _) => self.refuse(NoticeCode::FigureTooSmall),
                (Some(code), Input::KeepFigure { name }) => match self.keep_figure(&name, code) {
                    Ok(()) => self.notice = Some(NoticeCode::FigureKept.into()),
                    Err(notice) => self.refuse(notice),
                },
                (Some(code), _) => self.play_code(code, Origin::Drawn { name: None }),
            },
            _ => {
                let Some(spot) = editor.cursor.follow(&input, &editor.figure) else { return };
                let Some(figure) = editor.figure.toggled(spot) else { return };
                let filled =
                    figure.places().iter().any(|place| place.spot == spot && !place.pieces.is_empty());
                self.announce(Event::Drawn { spot, filled });
                self.draw(figure);
            }
        }
    }

    fn draw(&mut self, figure: Figure) {
        let Stage::Editor(editor) = &mut self.stage else { return };
        editor.figure = figure;
        self.save.workshop.drawing = Some(editor.code());
        self.keep(Saving::Soon);
        self.judge_drawing();
    }

    fn judge_drawing(&mut self) {
        let Stage::Editor(editor) = &mut self.stage else { return };
        let puzzle = editor.puzzle().map(|code| code.position);
        let outlook = puzzle.as_ref().map_or(Outlook::Lost, |position| position.outlook(Budget::Instant));
        editor.outlook = Some(outlook).filter(|&outlook| outlook != Outlook::Unknown);
        match puzzle.filter(|_| outlook == Outlook::Unknown) {
            Some(position) => self.start_search(Task::Outlook(position)),
            None => self.search = None,
        }
    }

    fn keep_figure(&mut self, typed: &str, code: Code) -> Result<(), Notice> {
        let name: Nickname = typed.parse().map_err(name_notice)?;
        let figures = &mut self.save.workshop.figures;
        if figures.iter().any(|kept| kept.name.folded() == name.folded()) {
            return Err(NoticeCode::NameTaken.into());
        }
        if figures.len() >= MAX_FIGURES {
            return Err(NoticeCode::TooManyFigures.with(MAX_FIGURES));
        }
        figures.push(KeptFigure { name, code });
        self.keep(Saving::Now);
        Ok(())
    }
}
