//! QUEM VAI JOGAR?: choosing, adding, renaming, moving and deleting players.

use super::kit::cards::{player_view, player_views};
use super::kit::{Context, Exit, Go, Route, Screen, typed};
use crate::player::{Brought, Player};
use crate::protocol::PlayerId;
use crate::save::{FileError, MAX_FILE_BYTES, MAX_PLAYERS};
use crate::view::{Input, NoticeCode, Page, PlayerForm, PlayersInput, PlayersView, ScreenView};

#[derive(Debug, Default)]
pub struct Players {
    form: Option<Form>,
    /// Whose file was opened last, and what it added.
    opened: Option<(PlayerId, Brought)>,
}

#[derive(Debug, Clone, Copy)]
enum Form {
    New,
    Edit(PlayerId),
    /// A sum that a small child will not get right by pressing things.
    Delete(PlayerId, [u8; 2]),
}

impl Form {
    fn player(self) -> Option<PlayerId> {
        match self {
            Self::New => None,
            Self::Edit(id) | Self::Delete(id, _) => Some(id),
        }
    }
}

impl Players {
    fn name(&mut self, text: &str, picture: u8, cx: &mut Context) -> Option<Go> {
        let (id, name) = (self.form?.player(), typed::name(text, cx)?);
        self.form = None;
        let Some(id) = id else {
            let id = PlayerId(cx.new_id());
            cx.store.add_player(id, Some(name), picture);
            return Some(play_as(id, cx));
        };
        let picture = cx.store.free_picture(picture, Some(id));
        let profile = &mut *cx.store.player_mut(id)?.profile;
        (profile.name, profile.picture) = (Some(name), picture);
        None
    }

    fn delete(&mut self, answer: &str, cx: &mut Context) -> Option<Go> {
        let Form::Delete(id, [a, b]) = self.form? else { return None };
        if answer.trim().parse() != Ok(a * b) {
            self.form = Some(Form::Delete(id, challenge(cx)));
            return cx.refuse(NoticeCode::WrongAnswer);
        }
        let (was_playing, spare_id) = (id == cx.store.playing.id, PlayerId(cx.new_id()));
        cx.store.remove_player(id, spare_id);
        cx.must_choose = (cx.must_choose || was_playing) && cx.store.player_count() > 1;
        self.form = None;
        None
    }

    fn import(&mut self, text: &str, bytes: u64, cx: &mut Context) -> Option<Go> {
        let copy = match Player::from_file(text, bytes) {
            Ok(copy) => copy,
            Err(FileError::TooLarge) => {
                return cx.refuse(NoticeCode::FileTooLarge.with(MAX_FILE_BYTES as usize >> 20));
            }
            Err(FileError::Wrong) => return cx.refuse(NoticeCode::FileWrong),
            Err(FileError::Cut) => return cx.refuse(NoticeCode::FileCut),
            Err(FileError::Damaged) => return cx.refuse(NoticeCode::FileDamaged),
            Err(FileError::Newer) => return cx.refuse(NoticeCode::FileNewer),
        };
        if cx.store.original_of(&copy).is_none() {
            cx.has_room_for_a_player()?;
        }
        let (id, brought) = cx.store.take_in(&copy);
        cx.store.player(id).into_iter().for_each(|player| cx.sync.check(player));
        *self = Self { form: None, opened: Some((id, brought)) };
        cx.notice = Some(NoticeCode::PlayerImported.into());
        None
    }
}

fn challenge(cx: &Context) -> [u8; 2] {
    let [.., a, b] = cx.new_id().into_bytes();
    [6 + a % 4, 6 + b % 4]
}

fn play_as(id: PlayerId, cx: &mut Context) -> Go {
    cx.play_as(id);
    Go::To(if cx.store.profile().pending.is_empty() { Route::Home } else { Route::Page(Page::Finish) })
}

impl Screen for Players {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        let input = match *input {
            Input::Players(ref input) => input,
            Input::ChoosePlayer { id } => return Some(play_as(cx.store.player(id)?.id, cx)),
            _ => return None,
        };
        match *input {
            PlayersInput::AddPlayer => self.form = Some(cx.has_room_for_a_player().map(|()| Form::New)?),
            PlayersInput::EditPlayer { id } => self.form = Some(Form::Edit(cx.store.player(id)?.id)),
            PlayersInput::NamePlayer { ref name, picture } => return self.name(name, picture, cx),
            PlayersInput::DeletePlayer => self.form = Some(Form::Delete(self.form?.player()?, challenge(cx))),
            PlayersInput::Answer { ref text } => return self.delete(text, cx),
            PlayersInput::ExportPlayer => {
                cx.effects.export = Some(cx.store.player(self.form?.player()?)?.to_file())
            }
            PlayersInput::ImportPlayer { ref text, bytes } => return self.import(text, bytes, cx),
        }
        None
    }

    fn leave(&mut self, exit: Exit, cx: &mut Context) -> Option<Go> {
        match self.form.take() {
            Some(Form::Delete(id, _)) => self.form = Some(Form::Edit(id)),
            Some(_) => {}
            None if !cx.must_choose => return Some(Go::Up(Route::Home)),
            None => cx.effects.quit = exit == Exit::Back,
        }
        None
    }

    fn is_at_rest(&self) -> bool {
        self.form.is_none()
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let players: Vec<_> = player_views(cx).collect();
        let opened = self.opened.clone().filter(|_| cx.notice == Some(NoticeCode::PlayerImported.into()));
        let form = self.form.map(|form| {
            let (own, others): (Vec<_>, Vec<_>) =
                players.iter().partition(|player| Some(player.id) == form.player());
            PlayerForm {
                player: own.first().copied().cloned(),
                picture: own.first().map_or_else(|| cx.store.free_picture(0, None), |player| player.picture),
                taken: others.iter().map(|player| player.picture).collect(),
                challenge: if let Form::Delete(_, numbers) = form { Some(numbers) } else { None },
            }
        });
        ScreenView::Players(PlayersView {
            choosing: cx.must_choose,
            can_add: players.len() < MAX_PLAYERS,
            max_file_bytes: MAX_FILE_BYTES,
            players,
            opened: opened.map(|(id, brought)| (player_view(id, cx), brought)),
            form,
        })
    }
}
