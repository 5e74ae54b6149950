//! Which of the copies on disk are the save. A file that cannot be read is never given up.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::alert::Alert;
use super::decode::PlayersById;
use super::error::{FORMAT_VERSION, LoadError, damaged};
use super::files::{File, Repair, Stored, VOLUMES};
use super::formats::{Envelope, format3};
use super::journal::Journal;
use super::store::Store;
use super::{decode, encode, formats};
use crate::player::Player;
use crate::protocol::DeviceId;

/// What a start finds.
#[derive(Debug, Default)]
pub struct Shelf {
    pub alert: Option<Alert>,
    pub repairs: Vec<Repair>,
    /// `None` for a new game.
    pub(crate) store: Option<Store>,
    pub(crate) interim: Option<Store>,
    pub(crate) journal: Journal,
}

impl Shelf {
    /// Finds the newest whole save. `read` is asked for some of [`super::FILES`], once each.
    pub fn read(read: impl FnMut(&str) -> Stored) -> Self {
        Loader { read, repairs: Vec::new(), fell_back: false }.load().unwrap_or_else(Self::barred)
    }

    /// With what an earlier start played while it could not read the save.
    pub fn with_interim(self, text: &str) -> Self {
        Self { interim: Store::from_text(text), ..self }
    }

    /// A new game under `alert`, with no file touched.
    pub fn barred(alert: Alert) -> Self {
        Self { alert: Some(alert), ..Self::default() }
    }
}

struct History {
    envelope: Envelope,
    revision: u64,
    /// With the players of its volumes.
    store: Store,
    /// Each volume is the one that it lists: none is lost, nor left by a fold that was cut short.
    is_settled: bool,
}

/// An error of this kind means that nothing may be touched.
type Loading<T> = Result<T, Alert>;

struct Loader<R> {
    read: R,
    repairs: Vec<Repair>,
    fell_back: bool,
}

impl<R: FnMut(&str) -> Stored> Loader<R> {
    fn load(mut self) -> Loading<Shelf> {
        let history = self.history()?;
        let save = self.first_whole(File::SAVE, |save| match save.extends {
            None => Ok((
                decode::store(formats::migrate(save.version, &save.contents)?, PlayersById::new())?,
                None,
            )),
            Some(extends) => {
                // The history is one ahead if a fold was cut short.
                let fits = |history: &&History| {
                    history.envelope.version == save.version && history.revision.wrapping_sub(extends) <= 1
                };
                let history =
                    history.as_ref().filter(fits).ok_or_else(|| damaged("its history is missing"))?;
                Ok((history.patched(&save.contents)?, Some(extends)))
            }
        })?;
        let (mut store, extends) = save.unzip();
        let mut journal = Journal::default();
        if let Some(History { envelope, revision, store: folded, is_settled }) = history {
            self.fell_back |= store.is_none();
            store = store.or_else(|| Some(folded.clone()));
            let is_sound =
                is_settled && envelope.version == FORMAT_VERSION && extends == Some(Some(revision));
            journal = Journal::on(is_sound.then_some(folded), revision, envelope.volumes);
        } else if store.is_none() && self.fell_back {
            (store, journal) = self.salvage()?;
        }
        let alert = if store.is_some() { Alert::SaveRecovered } else { Alert::SaveLost };
        Ok(Shelf {
            store,
            interim: None,
            alert: self.fell_back.then_some(alert),
            repairs: self.repairs,
            journal,
        })
    }

    fn history(&mut self) -> Loading<Option<History>> {
        let open = |envelope: &Envelope, players| {
            decode::store(formats::migrate(envelope.version, &envelope.contents)?, players)
        };
        let found = self.first_whole(File::HISTORY, |envelope| {
            let revision = envelope.revision.ok_or_else(|| damaged("it is not a history"))?;
            if envelope.volumes.keys().any(|&number| number >= VOLUMES) {
                return Err(damaged("it lists a volume that cannot be"));
            }
            Ok(History { store: open(&envelope, PlayersById::new())?, envelope, revision, is_settled: true })
        })?;
        let Some(mut history) = found else { return Ok(None) };
        let mut players = PlayersById::new();
        for (&number, &listed) in &history.envelope.volumes {
            let (revision, found) = self.volume(number, listed)?.unzip();
            self.fell_back |= found.is_none();
            history.is_settled &= revision == Some(listed);
            players.extend(found.into_iter().flatten());
        }
        if !players.is_empty() {
            history.store = open(&history.envelope, players).unwrap_or(history.store);
        }
        Ok(Some(history))
    }

    fn volume(&mut self, number: usize, least_revision: u64) -> Loading<Option<(u64, PlayersById)>> {
        self.first_whole(File::volume(number), |volume| {
            let revision = volume.revision.filter(|&revision| revision >= least_revision);
            let revision = revision.ok_or_else(|| damaged("it is older than its history"))?;
            Ok((
                revision,
                decode::players(format3::Volume::deserialize(&volume.contents).map_err(damaged)?.players)?,
            ))
        })
    }

    /// With the save and the history both lost, the players may still be in their volumes.
    fn salvage(&mut self) -> Loading<(Option<Store>, Journal)> {
        let (mut volumes, mut others) = (BTreeMap::new(), PlayersById::new());
        for number in 0..VOLUMES {
            let Some((revision, players)) = self.volume(number, 0)? else { continue };
            volumes.insert(number, revision);
            others.extend(players);
        }
        let Some((id, playing)) = others.pop_first() else { return Ok(Default::default()) };
        let revision = volumes.values().copied().max().unwrap_or(0);
        Ok((
            Some(Store { others, ..Store::new(DeviceId(id.0), playing) }),
            Journal::on(None, revision, volumes),
        ))
    }

    /// The newest copy of `file` that `open` takes.
    fn first_whole<T>(
        &mut self,
        file: File,
        open: impl Fn(Envelope) -> Result<T, LoadError>,
    ) -> Loading<Option<T>> {
        for name in [file.current, file.staging, file.previous] {
            let opened = match (self.read)(name) {
                Stored::Missing => continue,
                Stored::Unreadable(_) => return Err(Alert::SaveUnreadable),
                Stored::Damaged(cause) => Err(damaged(cause)),
                Stored::Found(document) => Envelope::open(document).and_then(&open),
            };
            match opened {
                Ok(whole) => {
                    self.repairs.extend((name == file.staging).then_some(Repair::Promote(file)));
                    self.fell_back |= name == file.previous;
                    return Ok(Some(whole));
                }
                Err(LoadError::Newer(_)) => return Err(Alert::SaveNewer),
                // Half a staging file is what a crash leaves, and it never was the save.
                Err(LoadError::Damaged(_)) if name == file.staging => {}
                Err(LoadError::Damaged(cause)) => {
                    self.repairs.push(Repair::SetAside { name, cause });
                    self.fell_back = true;
                }
            }
        }
        Ok(None)
    }
}

impl History {
    /// Only the players whom the patch names are read again.
    fn patched(&self, patch: &Value) -> Result<Store, LoadError> {
        let (mut contents, mut patch, mut others) =
            (self.envelope.contents.clone(), patch.clone(), PlayersById::new());
        if let (FORMAT_VERSION, Value::Object(fields)) = (self.envelope.version, &mut patch) {
            let Value::Object(changes) = fields.entry("players").or_insert(json!({})) else {
                return Err(damaged("its players are no map"));
            };
            let is_named = |player: &&Player| changes.contains_key(&player.id.to_string());
            let (named, rest): (Vec<_>, Vec<_>) =
                self.store.players().filter(|each| self.has_own(each)).partition(is_named);
            others.extend(rest.into_iter().map(|player| (player.id, player.clone())));
            contents["players"] = encode::volume(named.into_iter())["players"].take();
            // Changes to a player whose volume is lost must not take the others' with them.
            let is_whole = |change: &Value| change["profile"].get("order").is_some();
            changes.retain(|id, change| {
                self.is_settled || is_whole(change) || contents["players"].get(id).is_some()
            });
        }
        json_patch::merge(&mut contents, &patch);
        decode::store(formats::migrate(self.envelope.version, &contents)?, others)
    }

    /// With every volume lost, the store has only a stand-in.
    fn has_own(&self, player: &Player) -> bool {
        self.is_settled || !player.is_unused()
    }
}
