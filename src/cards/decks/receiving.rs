//! A deck that comes as a link or a file.

use super::draft::Draft;
use crate::cards::library::Library;
use crate::platform::worker::Worker;
use crate::platform::{files, page, random};
use crate::storage::{self, Change};
use crate::ui::messages::{decks as say, history};
use crate::ui::{Key, notice};
use cards::DeckId;
use decks::file::{self, DeckFile, FileError};
use decks::link;
use decks::{Photo, StoredDeck, word_list};
use import_worker::{DecodeText, Importer};
use leptos::prelude::*;
use records::{Id, Unreadable, backup, fnv_1a};
use web_sys::File;

/// `text` is what follows [`link::NAME`]. A deck that is here already isn't added again.
pub async fn add_from_link(text: &str, library: Library) -> Result<DeckId, Key> {
    let deck = link::read(text).map_err(|error| if error == Unreadable::Newer { say::NEWER } else { say::BAD_LINK })?;
    library.read().await;
    let own = library.own.get_untracked().and_then(Result::ok).ok_or(history::NOT_READ)?.decks;
    if let Some((id, _)) = own.iter().find(|(_, other)| *other == deck) {
        return Ok(DeckId::Own(id.0));
    }
    // The same on every device, so that their backups join as one deck; unless the player has since changed that one.
    let stored = StoredDeck::default().edited(&deck, 0);
    let id = Some(Id(fnv_1a(records::encode(&stored)))).filter(|id| own.iter().all(|(other, _)| other != id));
    let id = id.unwrap_or_else(|| Id(random::seed()));
    storage::join(id, &stored);
    library.read().await;
    Ok(DeckId::Own(id.0))
}

/// A deck's file is added and chosen. A list of words goes to the editor.
pub async fn open_file(file: File, draft: Draft, choose: Callback<DeckId>) {
    let open = async {
        if file.size() > file::MOST_BYTES as f64 {
            return Err(say::FILE_TOO_LARGE);
        }
        let bytes = files::read(&file, 0.0, file::MOST_BYTES).await.ok_or(history::UNREADABLE_FILE)?;
        if backup::is_backup(&bytes[..bytes.len().min(backup::HEAD_BYTES)]) {
            let deck = add_from_file(bytes).await?;
            draft.library.read().await;
            choose.run(deck);
        } else {
            let words = text_of(bytes, draft.worker).await?;
            draft.begin(Photo::name_from(&file.name()).unwrap_or_default(), words);
        }
        Ok(())
    };
    if let Err(fault) = open.await {
        notice::notify(say::of_file(fault, file.name()));
    }
}

async fn add_from_file(bytes: Vec<u8>) -> Result<DeckId, Key> {
    let DeckFile { decks, photos } = DeckFile::read(bytes).map_err(|error| match error {
        FileError::NoDeck => say::FOREIGN_FILE,
        FileError::Damaged => say::BAD_FILE,
        FileError::Newer => say::NEWER,
    })?;
    let photos = photos.iter().map(|photo| Change::put(photo.id(), photo));
    let changes = photos.chain(decks.iter().map(|(id, deck)| Change::join(*id, deck))).collect();
    storage::all_or_nothing(changes).await.or(Err(history::NO_ROOM))?;
    Ok(DeckId::Own(decks[0].0.0))
}

/// The worker has the tables of the encodings that spreadsheets write.
async fn text_of(bytes: Vec<u8>, worker: Worker<Importer>) -> Result<String, Key> {
    if bytes.len() > word_list::MOST_BYTES {
        return Err(say::LIST_TOO_LARGE);
    }
    let language = page::languages().into_iter().next().unwrap_or_default();
    let text = worker.ask(&DecodeText { bytes, language }).await.or(Err(history::NO_READER))?;
    text.filter(|text| !text.trim().is_empty()).ok_or(say::FOREIGN_FILE)
}
