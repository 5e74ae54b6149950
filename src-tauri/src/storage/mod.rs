//! The save on disk. At every instant some file holds a whole save, and a file that cannot be
//! read is never written over.

mod disk;
mod lock;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use pino_engine::save::{LoadError, Save};
use pino_engine::view::Alert;
use serde_json::Value;

pub use self::disk::{Disk, Document, PluginDisk};
use self::lock::{FolderLock, LockError};

pub const CURRENT: &str = "save.json";
/// The next save while it is being written.
pub const STAGING: &str = "save.staging.json";
pub const PREVIOUS: &str = "save.previous.json";

pub struct Storage {
    folder: PathBuf,
    disk: Box<dyn Disk>,
    lock: Option<FolderLock>,
    /// Renames that loading called for, which must be done before anything is written.
    repairs: Vec<Repair>,
    /// Why nothing may be written until the next start.
    barred: Option<Alert>,
}

#[derive(Clone, Copy)]
enum Repair {
    SetAside(&'static str),
    /// A write was cut short after the staging file was whole.
    PromoteStaging,
}

#[derive(Debug, Default)]
pub struct Loaded {
    pub save: Option<Save>,
    pub alert: Option<Alert>,
}

impl Storage {
    pub fn new(folder: &Path, disk: impl Disk + 'static) -> Self {
        Self {
            folder: folder.to_owned(),
            disk: Box::new(disk),
            lock: None,
            repairs: Vec::new(),
            barred: None,
        }
    }

    /// Takes the folder's lock if it can, and says whether another copy of the app has it.
    pub fn is_in_use(&mut self) -> bool {
        matches!(self.take_lock(), Err(LockError::Held))
    }

    pub fn is_writable(&self) -> bool {
        self.barred.is_none()
    }

    /// Finds the newest whole save.
    pub fn load(&mut self) -> Loaded {
        if self.is_in_use() {
            self.barred = Some(Alert::SaveLocked);
        }
        let mut loaded = Loaded::default();
        for name in [CURRENT, STAGING, PREVIOUS] {
            match self.read(name) {
                Ok(None) => continue,
                Ok(Some(save)) => {
                    self.repairs.extend((name == STAGING).then_some(Repair::PromoteStaging));
                    let fell_back = loaded.alert.is_some() || name == PREVIOUS;
                    loaded = Loaded { save: Some(save), alert: fell_back.then_some(Alert::SaveRecovered) };
                    break;
                }
                Err(LoadError::Newer(_)) => {
                    self.barred = Some(Alert::SaveNewer);
                    break;
                }
                // Half a staging file is what a crash leaves, and it never was the save.
                Err(LoadError::Damaged(_)) if name == STAGING => {}
                Err(error) => {
                    eprintln!("pino-a-pino: {name}: {error}");
                    self.repairs.push(Repair::SetAside(name));
                    loaded.alert = Some(Alert::SaveLost);
                }
            }
        }
        // If the folder is not ready now, the first write tries again and tells the player.
        let _ = self.prepare();
        Loaded { alert: self.barred.or(loaded.alert), ..loaded }
    }

    fn read(&self, name: &str) -> Result<Option<Save>, LoadError> {
        match self.disk.read(&self.folder.join(name)) {
            Ok(document) => Save::from_json(Value::Object(document)).map(Some),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            Err(error) => Err(LoadError::Damaged(error.to_string())),
        }
    }

    /// Replaces the save, and keeps the one before it as the previous good copy.
    pub fn write(&mut self, save: &Save) -> Result<(), Alert> {
        self.prepare()?;
        self.replace(save).map_err(alert_of)
    }

    /// For what must outlive even a damaged `save.json`, such as a finished phase.
    pub fn write_both_copies(&mut self, save: &Save) -> Result<(), Alert> {
        self.write(save)?;
        self.write(save)
    }

    fn replace(&mut self, save: &Save) -> io::Result<()> {
        let Value::Object(document) = serde_json::to_value(save)? else {
            return Err(io::Error::other("a save is a JSON object"));
        };
        let [current, staging, previous] = [CURRENT, STAGING, PREVIOUS].map(|name| self.folder.join(name));
        self.disk.write(&staging, document)?;
        self.disk.sync_file(&staging)?;
        self.rename_if_there(&current, &previous)?;
        // Until it has its name the staging file is the save, and no write may start on it.
        self.repairs.push(Repair::PromoteStaging);
        self.repair()?;
        self.disk.sync_folder(&self.folder)
    }

    fn prepare(&mut self) -> Result<(), Alert> {
        if let Some(alert) = self.barred {
            return Err(alert);
        }
        match self.take_lock() {
            Ok(()) => self.repair().map_err(alert_of),
            Err(LockError::Io(error)) => Err(alert_of(error)),
            // Even once it is free, the other copy will have made this one's state stale.
            Err(LockError::Held) => Err(*self.barred.insert(Alert::SaveLocked)),
        }
    }

    fn take_lock(&mut self) -> Result<(), LockError> {
        if self.lock.is_none() {
            self.lock = Some(FolderLock::take(&self.folder)?);
        }
        Ok(())
    }

    fn repair(&mut self) -> io::Result<()> {
        while let Some(&repair) = self.repairs.first() {
            let (from, to) = match repair {
                Repair::SetAside(name) => (name, self.free_name(name)),
                Repair::PromoteStaging => (STAGING, self.folder.join(CURRENT)),
            };
            self.rename_if_there(&self.folder.join(from), &to)?;
            self.repairs.remove(0);
        }
        Ok(())
    }

    fn rename_if_there(&self, from: &Path, to: &Path) -> io::Result<()> {
        match self.disk.rename(from, to) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    /// `save.json.damaged-1`, or the first such name that is not taken.
    fn free_name(&self, name: &str) -> PathBuf {
        let mut names = (1_u64..).map(|number| self.folder.join(format!("{name}.damaged-{number}")));
        names.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
    }
}

fn alert_of(error: io::Error) -> Alert {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Alert::DiskFull,
        ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Alert::DiskReadOnly,
        _ => Alert::SaveFailed,
    }
}
