//! A deck as a file. It is a backup that holds only the deck and its photos, so the history's Import takes it too.

use crate::{Photo, StoredDeck};
use records::backup::{self, BackupError, Stored, Writer};
use records::{Id, Record, Unreadable, decode, encode};

/// A deck of 500 photos takes at most 48 MB.
pub const MOST_BYTES: usize = 100_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckFile {
    pub decks: Vec<(Id, StoredDeck)>,
    pub photos: Vec<Photo>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    /// It is a sound backup, with no deck in it.
    NoDeck,
    Damaged,
    /// A later release wrote it.
    Newer,
}

impl DeckFile {
    /// None if it is over a backup's limit.
    pub fn write(&self) -> Option<String> {
        let decks = self.decks.iter().map(|(id, deck)| item(*id, deck));
        let mut writer = Writer::default();
        for item in decks.chain(self.photos.iter().map(|photo| item(photo.id(), photo))) {
            writer.push(&item).ok()?;
        }
        Some(writer.finish())
    }

    /// Of a whole backup, it takes only the decks and their photos.
    pub fn read(bytes: Vec<u8>) -> Result<Self, FileError> {
        let items = backup::read(bytes)
            .map_err(|error| if error == BackupError::Newer { FileError::Newer } else { FileError::Damaged })?;
        let decks = records_in::<StoredDeck>(&items)?;
        let used: Vec<_> = decks.iter().flat_map(|(_, stored)| Vec::from_iter(stored.deck().photos())).collect();
        let photos = records_in::<Photo>(&items)?.into_iter().map(|(_, photo)| photo);
        let photos = photos.filter(|photo| used.contains(&photo.id())).collect();
        if decks.is_empty() { Err(FileError::NoDeck) } else { Ok(Self { decks, photos }) }
    }
}

fn item<R: Record>(id: Id, record: &R) -> Stored {
    Stored { store: Some(R::STORE), key: R::key(id), bytes: encode(record) }
}

fn records_in<R: Record>(items: &[Stored]) -> Result<Vec<(Id, R)>, FileError> {
    let read = |item: &Stored| {
        let id = item.key.strip_prefix(R::PREFIX).filter(|_| item.store == Some(R::STORE))?;
        Some(match (id.parse(), decode(&item.bytes)) {
            (Ok(id), Ok(record)) => Ok((id, record)),
            (_, Err(Unreadable::Newer)) => Err(FileError::Newer),
            _ => Err(FileError::Damaged),
        })
    };
    items.iter().filter_map(read).collect()
}
