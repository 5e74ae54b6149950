//! The outside of a file, from format 2 on.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::format1;
use crate::save::error::{FORMAT_VERSION, LoadError, damaged};

#[derive(Debug, Default, Deserialize)]
pub struct Envelope {
    pub version: u64,
    /// In the history and its volumes: the fold that wrote it.
    pub revision: Option<u64>,
    /// In the history: the revision of each of its volumes.
    #[serde(default)]
    pub volumes: BTreeMap<usize, u64>,
    /// In the save: the history that `contents` is a patch on. Without it, `contents` is whole.
    pub extends: Option<u64>,
    #[serde(skip)]
    pub contents: Value,
}

impl Envelope {
    /// A file of format 1 opens as one of the present format.
    pub fn open(mut document: Value) -> Result<Self, LoadError> {
        // Damage leaves most of a file as it was. One with nothing of this shape is someone else's.
        let fits = ["revision", "extends", "contents"].iter().any(|field| document.get(field).is_some());
        match document.get("version").and_then(Value::as_u64) {
            Some(1) => {
                let old = format1::Document::deserialize(&document).map_err(damaged)?;
                let contents = json!(old.into_format2().into_format3()?);
                Ok(Self { version: FORMAT_VERSION, contents, ..Self::default() })
            }
            Some(2..=FORMAT_VERSION) if fits => {
                let contents = document.get_mut("contents").map(Value::take).filter(Value::is_object);
                let contents = contents.ok_or_else(|| damaged("it has no contents"))?;
                Ok(Self { contents, ..Self::deserialize(&document).map_err(damaged)? })
            }
            Some(version) if version >= FORMAT_VERSION => Err(LoadError::Newer(version)),
            _ => Err(damaged("it is of no format that was released")),
        }
    }

    /// In the present format.
    pub fn close(self) -> Value {
        let mut document = match self.revision {
            Some(revision) => json!({ "version": FORMAT_VERSION, "revision": revision }),
            None => json!({ "version": FORMAT_VERSION, "extends": self.extends }),
        };
        if !self.volumes.is_empty() {
            document["volumes"] = json!(self.volumes);
        }
        document["contents"] = self.contents;
        document
    }
}
