//! One message file.

use crate::parse::{self, Pattern, Piece};
use anyhow::{Context, Result, bail};
use std::{collections::BTreeMap, fs, path::Path};

/// The language that the others are checked against.
pub const SOURCE: &str = "en";

pub struct Language {
    /// Its file's name: `ko` for `ko.ftl`.
    pub tag: String,
    pub(crate) messages: BTreeMap<String, Pattern>,
}

impl Language {
    pub fn read(folder: &Path, tag: &str) -> Result<Self> {
        let path = folder.join(format!("{tag}.ftl"));
        Self::parse(tag, &fs::read_to_string(&path).with_context(|| format!("{} can't be read", path.display()))?)
    }

    pub fn parse(tag: &str, text: &str) -> Result<Self> {
        Ok(Self { tag: tag.to_owned(), messages: parse::messages(text).with_context(|| format!("in {tag}.ftl"))? })
    }

    /// A message that has no variables.
    pub fn text(&self, id: &str) -> Result<&str> {
        match self.messages.get(id).map(Vec::as_slice) {
            Some([Piece::Text(text)]) => Ok(text),
            _ => bail!("{}.ftl needs `{id}`, as plain text", self.tag),
        }
    }
}
