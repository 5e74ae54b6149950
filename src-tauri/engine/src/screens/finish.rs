//! The end of a run, which asks for a nickname.

use super::kit::cards::run_view;
use super::kit::{Context, Go, Route, Screen, typed};
use crate::play::{Run, max_points};
use crate::view::{FinishView, Input, Page, RunInput, ScreenView};

/// The player's latest run that has no name yet.
#[derive(Debug)]
pub struct Finish(Run);

impl Finish {
    pub fn open(cx: &Context) -> Option<Self> {
        Some(Self(cx.store.profile().pending.last()?.run.clone()))
    }
}

impl Screen for Finish {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        let &Input::Run(RunInput::Submit { ref name, share }) = input else { return None };
        let is_public = share && cx.server().is_some();
        let name = if is_public { typed::public_name(name, cx) } else { typed::name(name, cx) }?;
        cx.store.name_run(&name, share, cx.now.utc)?;
        Some(Go::To(Route::Page(Page::Ranking)))
    }

    fn is_at_rest(&self) -> bool {
        false
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let (Self(run), player) = (self, cx.store.profile());
        ScreenView::Finish(FinishView {
            run: run_view(run),
            max_points: max_points(run.game()),
            total_stars: run.score().stars,
            ms: u32::try_from(run.score().ms).unwrap_or(u32::MAX),
            nickname: player.known_as().map(ToString::to_string).unwrap_or_default(),
            has_server: cx.server().is_some(),
        })
    }
}
