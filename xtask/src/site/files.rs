//! A folder's files, held in memory by their paths within it.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

#[derive(Default)]
pub struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut files = Self::default();
        for entry in fs::read_dir(folder).with_context(|| format!("{} can't be read", folder.display()))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if entry.path().is_dir() {
                files.insert_folder(&format!("{name}/"), Self::read(&entry.path())?);
            } else {
                files.insert(&name, fs::read(entry.path())?);
            }
        }
        Ok(files)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        for (path, bytes) in self.iter() {
            let file = folder.join(path);
            fs::create_dir_all(file.parent().unwrap_or(folder))?;
            fs::write(file, bytes)?;
        }
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    pub fn get(&self, path: &str) -> Result<&[u8]> {
        Ok(self.0.get(path).with_context(|| format!("the build has no {path}"))?)
    }

    pub fn insert(&mut self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.0.insert(path.to_owned(), bytes.into());
    }

    pub fn take_text(&mut self, path: &str) -> Result<String> {
        Ok(String::from_utf8(self.0.remove(path).with_context(|| format!("the build has no {path}"))?)?)
    }

    /// Takes out the files whose paths are wanted.
    pub fn take(&mut self, is_wanted: impl Fn(&str) -> bool) -> Self {
        Self(self.0.extract_if(.., |path, _| is_wanted(path)).collect())
    }

    /// Adds `bundle` in a folder named for its content, so that it can be cached for good, and gives that folder.
    pub fn insert_hashed(&mut self, bundle: Self) -> String {
        let folder = format!("assets/{}/", bundle.hash());
        self.insert_folder(&folder, bundle);
        folder
    }

    /// The same for a single file, giving its path.
    pub fn insert_hashed_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> String {
        self.insert_hashed(Self([(name.to_owned(), bytes.into())].into())) + name
    }

    pub fn hash(&self) -> String {
        let mut hash = Sha256::new();
        for (path, bytes) in self.iter() {
            hash.update(format!("{path} {}\n", bytes.len()));
            hash.update(bytes);
        }
        format!("{:.12x}", hash.finalize())
    }

    fn insert_folder(&mut self, folder: &str, files: Self) {
        self.0.extend(files.0.into_iter().map(|(path, bytes)| (format!("{folder}{path}"), bytes)));
    }
}
