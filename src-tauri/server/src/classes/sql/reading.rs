//! A class as its teacher reads it. Only its pupils' rows are looked at, and no report.

use std::collections::BTreeMap;

use chrono::{TimeDelta, Utc};
use pino_engine::protocol::{ClassCode, PictureKey};

use super::teachers::{TeacherKey, wrong_key};
use super::{decoded, from_json};
use crate::classes::names::{Labels, sort_key};
use crate::classes::summary::{Cell, Summary};
use crate::classes::task::Assignment;
use crate::db::{Db, DbResult, moment, now, sql};

/// Reading counts as use. It is noted this seldom, so that an open page does not keep writing.
const NOTE_USE_AFTER: TimeDelta = TimeDelta::days(1);

pub struct Class {
    pub name: String,
    pub code: ClassCode,
    pub closed: bool,
    pub revision: i64,
    pub task: Option<Assignment>,
    pub is_rule_shown: bool,
    /// In the order in which they joined.
    pub pupils: Vec<Pupil>,
}

impl Class {
    /// Puts the pupils in alphabetical order, as in a register.
    pub fn sorted(mut self) -> Self {
        self.pupils.sort_by_cached_key(|pupil| sort_key(&pupil.name));
        self
    }

    /// How many pupils have something in a column.
    pub fn finished(&self, column: usize) -> usize {
        self.pupils.iter().filter(|pupil| pupil.cells.contains_key(&column)).count()
    }
}

pub struct Pupil {
    pub id: String,
    pub name: String,
    /// The name, with a number if it looks like an earlier one.
    pub label: String,
    pub key: PictureKey,
    /// By their index in `COLUMNS`.
    pub cells: BTreeMap<usize, Cell>,
}

/// `None` if it is still at the revision `seen`.
pub async fn read_class(db: &Db, key: &TeacherKey, seen: Option<i64>) -> DbResult<Option<Class>> {
    type Columns = (String, String, i64, i64, i64, String, i64);
    let finding = "SELECT name, code, closed, revision, used_at, task, rule_shown FROM classes WHERE id = $1 AND secret = $2";
    let found = db.rows::<Columns>(sql!(finding, &key.class, &key.secret_hash)).await?.pop();
    let (name, code, closed, revision, used_at, task, rule_shown) = found.ok_or_else(wrong_key)?;
    if Utc::now() - moment(used_at) > NOTE_USE_AFTER {
        let update = sql!("UPDATE classes SET used_at = $2 WHERE id = $1", &key.class, now());
        db.write(async |db| update.run(db).await).await?;
    }
    if seen == Some(revision) {
        return Ok(None);
    }
    Ok(Some(Class {
        name,
        code: decoded(&code)?,
        closed: closed != 0,
        revision,
        task: from_json(&task)?,
        is_rule_shown: rule_shown != 0,
        pupils: pupils(db, &key.class).await?,
    }))
}

async fn pupils(db: &Db, class: &str) -> DbResult<Vec<Pupil>> {
    let present = "SELECT id, name, pictures, summary FROM pupils WHERE class = $1 AND name <> '' ORDER BY joined_at, id";
    let mut labels = Labels::default();
    let pupil = |(id, name, key, summary): (String, String, String, String)| {
        let cells = from_json::<Summary>(&summary)?.0.into_iter().map(|cell| (cell.column(), cell)).collect();
        Ok(Pupil { id, label: labels.of(&name), name, key: decoded(&key)?, cells })
    };
    db.rows(sql!(present, class)).await?.into_iter().map(pupil).collect()
}
