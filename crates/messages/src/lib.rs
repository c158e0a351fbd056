//! Reads and checks the Fluent files in `locales/`, at build time. It makes the app's typed keys from the English
//! one, and from each a catalogue in JSON that the app fetches.
//!
//! A message's id is its section, a hyphen and its name.

mod catalogue;
mod check;
mod keys;
mod language;
mod parse;

pub use catalogue::Part;
pub use keys::keys;
pub use language::{Language, SOURCE};

use anyhow::{Context, Result};
use std::{fs, path::Path};

/// Every language in `folder`, English first.
pub fn read_all(folder: &Path) -> Result<Vec<Language>> {
    let mut languages = Vec::new();
    for entry in fs::read_dir(folder)? {
        if let Some(tag) = entry?.file_name().to_str().and_then(|name| name.strip_suffix(".ftl")) {
            languages.push(Language::read(folder, tag)?);
        }
    }
    languages.sort_by_key(|language| (language.tag != SOURCE, language.tag.clone()));
    let source = languages.first().filter(|first| first.tag == SOURCE).context("there is no en.ftl")?;
    languages.iter().try_for_each(|language| language.check_against(source))?;
    Ok(languages)
}
