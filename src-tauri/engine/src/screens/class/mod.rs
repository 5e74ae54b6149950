//! The class screen: a player's classes, and the steps through a class's door.

mod door;

use std::collections::BTreeMap;

use serde_json::Value;

use self::door::{Caller, Door};
use super::kit::cards::{membership_views, player_view, player_views};
use super::kit::{Context, Exit, Go, Route, Screen, tasks, typed};
use crate::count;
use crate::player::{ClassState, Membership};
use crate::protocol::{Comeback, KEY_LENGTH, KEY_PICTURES, PictureKey, PlayerId};
use crate::sync::{ComebackFault, Homecoming};
use crate::view::{Candidate, ClassInput, ClassView, Input, PlayerView, Question, ScreenView};

#[derive(Debug)]
pub enum Class {
    Classes,
    Code,
    /// While the device has none of its pupils, it asks for a name.
    Who(Door),
    Name(Door),
    Key(Keypad),
    Whose(Caller),
}

#[derive(Debug)]
pub struct Keypad {
    caller: Caller,
    /// The player who is giving a key for a class that they are waiting to join.
    owner: Option<PlayerId>,
    /// With all of them picked, the server is being asked.
    picked: Vec<&'static str>,
    fault: Option<ComebackFault>,
}

fn try_now(cx: &mut Context) {
    cx.sync.check(&cx.store.playing);
    cx.sync.retry_refusals();
    cx.sync.hurry();
}

fn nth_class(index: u32, cx: &Context) -> Option<Membership> {
    cx.store.playing.standings.classes().nth(index as usize).cloned()
}

impl Class {
    pub fn open(cx: &mut Context) -> Self {
        try_now(cx);
        if nth_class(0, cx).is_some() { Self::Classes } else { Self::Code }
    }

    pub fn from_link(fragment: &str, cx: &mut Context) -> Self {
        Self::knock(&format!("#{}", fragment.trim_start_matches('#')), "", None, cx).unwrap_or(Self::Code)
    }

    fn knock(code: &str, address: &str, typed_by: Option<PlayerId>, cx: &mut Context) -> Option<Self> {
        let mut invitation = typed::invitation(code, cx)?;
        if invitation.server.is_none() {
            invitation.server = typed::address(address).map_or_else(|notice| cx.refuse(notice), Some)?;
        }
        Door::open(invitation, typed_by, cx).map(Self::Who)
    }

    fn keypad(caller: Caller, owner: Option<PlayerId>) -> Self {
        Self::Key(Keypad { caller, owner, picked: Vec::new(), fault: None })
    }

    /// Asks whose player it is only where that is in doubt.
    fn let_in(caller: Caller, owner: Option<PlayerId>, cx: &mut Context) -> Option<Self> {
        let player = caller.certain_player(owner, &cx.store);
        if player.is_none() && !caller.candidates(&cx.store).is_empty() {
            return Some(Self::Whose(caller));
        }
        caller.enter(player, cx).map(|()| Self::open(cx))
    }

    fn choose(&self, id: PlayerId, cx: &mut Context) -> Option<Self> {
        match self {
            Self::Who(door) if door.pupils(&cx.store).any(|(each, _)| each == id) => cx.play_as(id),
            Self::Whose(caller) if caller.candidates(&cx.store).iter().any(|&(each, _)| each == id) => {
                let classes = player_view(id, cx).classes;
                if !classes.is_empty() {
                    cx.agreed_to(Question::SameChild { classes })?;
                }
                caller.enter(Some(id), cx)?;
            }
            _ => return None,
        }
        Some(Self::open(cx))
    }

    fn next(&mut self, input: &ClassInput, cx: &mut Context) -> Option<Self> {
        let player = cx.store.playing.id;
        match (self, input) {
            (Self::Classes, ClassInput::AnotherClass) => Some(Self::Code),
            (Self::Classes, &ClassInput::JoinAsAnother { index }) => {
                Some(Self::Who(Door::of(&nth_class(index, cx)?)))
            }
            (Self::Classes, &ClassInput::UseKey { index }) => {
                let own = nth_class(index, cx).filter(|own| own.key.is_none())?;
                Some(Self::keypad(Caller::new(&Door::of(&own), own.name, &cx.store), Some(player)))
            }
            (Self::Classes, &ClassInput::ClaimWork { index }) => {
                let pupil = nth_class(index, cx)?.pupil;
                cx.store.playing.standings.membership_mut(pupil)?.owns_all_work = true;
                Some(Self::open(cx))
            }
            (Self::Classes, &ClassInput::LeaveClass { index }) => {
                let own = nth_class(index, cx)?;
                let waiting = count(own.waiting(&cx.store.profile().progress));
                if own.class.is_some() || waiting > 0 {
                    cx.agreed_to(Question::LeaveClass { waiting })?;
                }
                cx.store.playing.standings.membership_mut(own.pupil)?.end(ClassState::Left);
                Some(Self::open(cx))
            }
            (Self::Code, ClassInput::OpenDoor { code, address }) => {
                Self::knock(code, address, Some(player).filter(|_| !cx.must_choose), cx)
            }
            (Self::Who(door), ClassInput::SomeoneElse) => Some(Self::Name(door.clone())),
            (Self::Who(door) | Self::Name(door), ClassInput::JoinClass { name }) => {
                Self::let_in(Caller::new(door, typed::name(name, cx)?, &cx.store), None, cx)
            }
            (Self::Who(door) | Self::Name(door), ClassInput::HaveKey { name }) => {
                Some(Self::keypad(Caller::new(door, typed::name(name, cx)?, &cx.store), None))
            }
            (Self::Key(keypad), ClassInput::KeyPicture { picture }) => keypad.pick(picture, cx).and(None),
            (Self::Whose(caller), ClassInput::SomeoneElse) => caller.enter(None, cx).map(|()| Self::open(cx)),
            _ => None,
        }
    }

    /// The teacher may remove a pupil while they look at their classes.
    fn settle(&mut self, cx: &Context) {
        if matches!(self, Self::Classes) && nth_class(0, cx).is_none() {
            *self = Self::Code;
        }
    }
}

impl Keypad {
    fn is_asking(&self) -> bool {
        self.picked.len() == KEY_LENGTH
    }

    fn pick(&mut self, picture: &str, cx: &mut Context) -> Option<()> {
        let picture = KEY_PICTURES.into_iter().find(|&each| each == picture && !self.picked.contains(&each));
        self.picked.push(picture.filter(|_| !self.is_asking())?);
        self.fault = None;
        let (Caller { door, name, .. }, key) =
            (&self.caller, PictureKey(self.picked.clone().try_into().ok()?));
        cx.sync.come_back(
            door.server.clone(),
            Comeback { code: door.code.to_string(), name: name.to_string(), key },
        );
        Some(())
    }
}

impl Screen for Class {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        self.settle(cx);
        match (input, &mut *self) {
            (Input::Class(input), _) => *self = self.next(input, cx)?,
            (&Input::ChoosePlayer { id }, _) => *self = self.choose(id, cx)?,
            (Input::Undo, Self::Key(keypad)) if !keypad.is_asking() => drop(keypad.picked.pop()),
            (Input::OpenTask { level }, Self::Classes) => return tasks::open(level, cx).map(Go::To),
            (Input::SyncNow, _) => try_now(cx),
            _ => {}
        }
        None
    }

    fn heard(&mut self, answer: Homecoming, cx: &mut Context) {
        let Self::Key(keypad) = self else { return };
        if !keypad.is_asking() {
            return;
        }
        (keypad.picked, keypad.fault) = (Vec::new(), answer.as_ref().err().copied());
        let caller = answer.ok().map(|row| Caller { row: Some(row), ..keypad.caller.clone() });
        if let Some(next) = caller.and_then(|caller| Self::let_in(caller, keypad.owner, cx)) {
            *self = next;
        }
    }

    fn leave(&mut self, _: Exit, cx: &mut Context) -> Option<Go> {
        *self = match self {
            Self::Key(Keypad { owner: Some(_), .. }) => Self::Classes,
            Self::Key(Keypad { caller, .. }) | Self::Whose(caller) => Self::Name(caller.door.clone()),
            Self::Name(door) if door.pupils(&cx.store).next().is_some() => Self::Who(door.clone()),
            Self::Code if !cx.must_choose && nth_class(0, cx).is_some() => Self::Classes,
            _ => return Some(Go::Up(Route::Home)),
        };
        None
    }

    fn mark(&self) -> Value {
        matches!(self, Self::Classes).into()
    }

    fn turn_to(&mut self, is_inside: Value) {
        if is_inside == true {
            *self = Self::Classes;
        }
    }

    fn is_at_rest(&self) -> bool {
        matches!(self, Self::Classes)
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let (player, classes) = (&cx.store.playing, membership_views(cx));
        ScreenView::Class(match self {
            Self::Classes if !classes.is_empty() => {
                ClassView::Classes { player: player_view(player.id, cx), classes }
            }
            Self::Classes | Self::Code => {
                let last = player.standings.memberships.last();
                // A joining that no server ever took may have gone to the wrong one.
                let tried = last.filter(|own| own.class.is_none()).map(|own| &own.server);
                let ended = last.filter(|own| classes.is_empty() && own.class.is_some() && !cx.must_choose);
                ClassView::Code {
                    address: tried
                        .or(cx.server())
                        .or(last.map(|own| &own.server))
                        .map(ToString::to_string)
                        .unwrap_or_default(),
                    asks_address: tried.is_some() || cx.server().is_none(),
                    ended: ended.map(|own| own.state),
                }
            }
            Self::Who(door) if door.pupils(&cx.store).next().is_some() => {
                let inside: BTreeMap<_, _> = door.pupils(&cx.store).collect();
                // In format 2 a pupil could take over another child's player, which kept its name.
                let card = |view: PlayerView| {
                    let name = Some(inside.get(&view.id)?.name.to_string());
                    let namesake = view.namesake.filter(|_| name == view.name);
                    Some(PlayerView { name, namesake, classes: Vec::new(), ..view })
                };
                ClassView::Who {
                    class: door.class_name(&cx.store),
                    pupils: player_views(cx).filter_map(card).collect(),
                }
            }
            Self::Who(door) | Self::Name(door) => {
                ClassView::Name { class: door.class_name(&cx.store), server: door.server.to_string() }
            }
            Self::Key(Keypad { caller, picked, fault, .. }) => ClassView::Key {
                pupil: caller.name.to_string(),
                pictures: KEY_PICTURES.into(),
                picked: picked.clone(),
                length: count(KEY_LENGTH),
                fault: *fault,
            },
            Self::Whose(caller) => {
                let results = BTreeMap::from_iter(caller.candidates(&cx.store));
                let candidate = |player: PlayerView| {
                    Some(Candidate { results: count(*results.get(&player.id)?), player })
                };
                let players = player_views(cx).filter_map(candidate).collect();
                ClassView::Whose { pupil: caller.name.to_string(), players }
            }
        })
    }
}
