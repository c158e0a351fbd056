//! A deck while it is being made or changed.

use super::shrinking;
use crate::cards::library::Library;
use crate::cards::photos;
use crate::platform::files::Download;
use crate::platform::scope::Tasks;
use crate::platform::worker::Worker;
use crate::platform::{local, random, time};
use crate::storage::{self, Change, ReadError};
use crate::ui::messages::{decks as say, history};
use crate::ui::{Message, notice};
use cards::DeckId;
use decks::word_list::{self, ListError, WordList};
use decks::{Crop, Deck, FEWEST_PAIRS, MOST_CHARACTERS, MOST_PAIRS, Options, Pair, Photo, StoredDeck};
use import_worker::Importer;
use leptos::prelude::*;
use records::Id;
use web_sys::File;

/// The setting that keeps the words of a new deck over a reload.
const UNSAVED_WORDS: &str = "deck-draft";

#[derive(Clone)]
pub struct DraftPhoto {
    /// It stays the same when the photo is cropped.
    pub key: u64,
    pub name: String,
    pub photo: Photo,
    /// What a crop is cut from: the chosen file, or the photo as it was saved.
    pub source: File,
    pub crop: Option<Crop>,
}

#[derive(Clone, Copy)]
pub struct Draft {
    pub is_open: RwSignal<bool>,
    pub name: RwSignal<String>,
    pub words: RwSignal<String>,
    pub list: Memo<Result<WordList, ListError>>,
    pub options: RwSignal<Options>,
    pub photos: RwSignal<Vec<DraftPhoto>, LocalStorage>,
    /// How many of the chosen files have been read, and how many there are.
    pub adding: RwSignal<Option<[usize; 2]>>,
    pub is_saving: RwSignal<bool>,
    pub faults: RwSignal<Vec<Message>>,
    /// They outlast the dialog.
    pub tasks: Tasks,
    pub library: Library,
    /// It decodes a list of words that comes as a file.
    pub worker: Worker<Importer>,
    /// The deck as this tab last read or stored it.
    saved: RwSignal<(Id, StoredDeck)>,
    /// The files that wait to be read, the next one last.
    queue: StoredValue<Vec<File>, LocalStorage>,
}

/// The same letter can be typed in two ways, which must read the same.
fn normalised(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

fn as_card_text(text: &str) -> String {
    normalised(text.trim()).chars().take(MOST_CHARACTERS).collect()
}

pub fn list_fault(error: ListError) -> Message {
    match error {
        ListError::TooLarge => say::LIST_TOO_LARGE.into(),
        ListError::TooManyPairs(count) => say::too_many(count, MOST_PAIRS),
        ListError::TooLong { line } => say::too_long(line),
    }
}

impl DraftPhoto {
    /// `nth` counts from 0.
    pub fn name_at(&self, nth: usize) -> String {
        Some(as_card_text(&self.name))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| say::photo(nth + 1).to_string())
    }
}

impl Draft {
    /// Must be called while a component is set up.
    pub fn new(library: Library) -> Self {
        let words = RwSignal::new(untrack(|| local::get(UNSAVED_WORDS)).unwrap_or_default());
        let draft = Self {
            is_open: RwSignal::new(!words.read_untracked().is_empty()),
            name: RwSignal::default(),
            words,
            list: Memo::new(move |_| word_list::read(&normalised(&words.read()))),
            options: RwSignal::default(),
            photos: RwSignal::new_local(Vec::new()),
            adding: RwSignal::new(None),
            is_saving: RwSignal::new(false),
            faults: RwSignal::default(),
            tasks: Tasks::default(),
            saved: RwSignal::new((Id(random::seed()), StoredDeck::default())),
            queue: StoredValue::new_local(Vec::new()),
            library,
            worker: Worker::default(),
        };
        let unsaved = Memo::new(move |_| match draft.is_open.get() && !draft.is_stored() {
            true if draft.list.get() != Err(ListError::TooLarge) => words.get(),
            _ => String::new(),
        });
        Effect::watch(move || unsaved.get(), |words, _, _| local::set(UNSAVED_WORDS, words), false);
        draft
    }

    pub fn is_stored(self) -> bool {
        self.saved.read().1 != StoredDeck::default()
    }

    fn id(self) -> Id {
        self.saved.read_untracked().0
    }

    pub fn begin(self, name: String, words: String) {
        self.close();
        self.name.set(name);
        self.words.set(words);
        self.is_open.set(true);
    }

    pub fn close(self) {
        self.saved.set((Id(random::seed()), StoredDeck::default()));
        self.options.set(Options::default());
        self.photos.set(Vec::new());
        self.queue.set_value(Vec::new());
        self.adding.set(None);
        self.faults.set(Vec::new());
        self.is_open.set(false);
    }

    pub fn edit(self, id: Id) {
        self.tasks.spawn(async move {
            match self.load(id).await {
                Ok(()) => {}
                Err(ReadError::Storage) => notice::notify(history::NOT_READ),
                Err(_) => self.library.refresh(),
            }
        });
    }

    async fn load(self, id: Id) -> Result<(), ReadError> {
        let stored: StoredDeck = storage::load(id).await?;
        let (deck, mut words, mut drafts) = (stored.deck(), Vec::new(), Vec::new());
        for pair in deck.pairs {
            match pair {
                Pair::Words(pair) => words.push(pair),
                Pair::Photo { id, name } => match photos::read(id).await? {
                    Some(photo) => {
                        let source = Download::of(&photo.0).file(&name, "image/jpeg").or(Err(ReadError::Storage))?;
                        drafts.push(DraftPhoto { key: random::seed(), name, photo, source, crop: None });
                    }
                    // As it is played.
                    None => words.push([name.clone(), name]),
                },
            }
        }
        self.begin(deck.name, word_list::write(&words));
        self.options.set(deck.options);
        self.photos.set(drafts);
        self.saved.set((id, stored));
        Ok(())
    }

    pub fn with_photo<T>(self, key: u64, read: impl FnOnce(&DraftPhoto) -> T) -> Option<T> {
        self.photos.read().iter().find(|photo| photo.key == key).map(read)
    }

    pub fn change_photo(self, key: u64, change: impl FnOnce(&mut DraftPhoto)) {
        self.photos.write().iter_mut().find(|photo| photo.key == key).map(change);
    }

    /// One at a time, since each takes some 50 MB while it is open.
    pub fn add_photos(self, files: Vec<File>) {
        let (under_way, id) = (self.adding.get_untracked(), self.id());
        let [done, total] = under_way.unwrap_or_default();
        let count = self.photos.read_untracked().len() + total - done + files.len();
        if count > MOST_PAIRS {
            return self.faults.set(vec![say::too_many(count, MOST_PAIRS)]);
        }
        self.adding.set(Some([done, total + files.len()]));
        self.queue.write_value().splice(..0, files.into_iter().rev());
        if under_way.is_some() {
            return;
        }
        self.faults.set(Vec::new());
        self.tasks.spawn(async move {
            while let Some(source) = self.queue.try_update_value(Vec::pop).flatten() {
                let picture = shrinking::decode(&source).await;
                if self.id() != id {
                    return;
                }
                match picture.and_then(|picture| shrinking::cut(&picture, Crop::of(picture.size()), &source)) {
                    Ok(photo) => {
                        let name = Photo::name_from(&source.name()).unwrap_or_default();
                        self.photos.write().push(DraftPhoto { key: random::seed(), name, photo, source, crop: None });
                    }
                    Err(fault) => self.faults.write().push(fault),
                }
                self.adding.write().iter_mut().for_each(|[done, _]| *done += 1);
            }
            self.adding.set(None);
        });
    }

    /// With each of its photos, in their order. They come before the words.
    fn deck(self) -> Result<(Deck, Vec<Photo>), Message> {
        let (list, drafts) = (self.list.get().map_err(list_fault)?, self.photos.read());
        let photo = |(nth, draft): (_, &DraftPhoto)| Pair::Photo { id: draft.photo.id(), name: draft.name_at(nth) };
        let pairs: Vec<_> =
            drafts.iter().enumerate().map(photo).chain(list.pairs.into_iter().map(Pair::Words)).collect();
        match pairs.len() {
            ..FEWEST_PAIRS => Err(say::TOO_FEW.into()),
            count if count > MOST_PAIRS => Err(say::too_many(count, MOST_PAIRS)),
            _ => {
                let name = Some(as_card_text(&self.name.read())).filter(|name| !name.is_empty()).or(list.title);
                let deck = Deck { name: name.unwrap_or_default(), options: self.options.get(), pairs };
                Ok((deck, drafts.iter().map(|draft| draft.photo.clone()).collect()))
            }
        }
    }

    pub fn save(self, choose: Callback<DeckId>) {
        let (deck, photos) = match self.deck() {
            Ok(whole) => whole,
            Err(fault) => return self.faults.set(vec![fault]),
        };
        let (id, base) = self.saved.get();
        self.is_saving.set(true);
        self.tasks.spawn(async move {
            let (stored, left_out) = store(id, base, deck, &photos).await;
            self.library.read().await;
            self.is_saving.set(false);
            if !left_out.is_empty() {
                self.saved.set((id, stored));
                return self.faults.set(vec![say::no_room(left_out.join(", "))]);
            }
            photos::delete_unused();
            self.close();
            choose.run(DeckId::Own(id.0));
        });
    }

    pub fn delete(self) {
        storage::save(vec![Change::delete::<StoredDeck>(self.id())]);
        photos::delete_unused();
        self.library.refresh();
        self.close();
    }
}

/// Gives what was stored, and the names of the photos that the browser had no room for.
async fn store(id: Id, base: StoredDeck, deck: Deck, photos: &[Photo]) -> (StoredDeck, Vec<String>) {
    let (now, put) = (time::moment().ms, |photo: &Photo| Change::put(photo.id(), photo));
    let whole = base.clone().edited(&deck, now);
    if storage::all_or_nothing(photos.iter().map(put).chain([Change::join(id, &whole)]).collect()).await.is_ok() {
        // A join of its own tells the other tabs.
        storage::join(id, &whole);
        return (whole, Vec::new());
    }
    // The words and old photos first, which stay in memory if need be; then each new photo that fits.
    let mut fitting: Vec<_> = base.deck().photos().collect();
    let with = |stored: &StoredDeck, fitting: &[Id]| {
        let pairs = deck.pairs.iter().filter(|pair| pair.photo().is_none_or(|id| fitting.contains(&id)));
        stored.clone().edited(&Deck { pairs: pairs.cloned().collect(), ..deck.clone() }, now)
    };
    let mut stored = with(&base, &fitting);
    storage::join(id, &stored);
    for photo in photos {
        if !fitting.contains(&photo.id()) {
            let more = with(&stored, &[&fitting[..], &[photo.id()]].concat());
            if storage::all_or_nothing(vec![put(photo), Change::join(id, &more)]).await.is_ok() {
                fitting.push(photo.id());
                stored = more;
            }
        }
    }
    let name_if_left_out = |pair: &Pair| match pair {
        Pair::Photo { id, name } if !fitting.contains(id) => Some(name.clone()),
        _ => None,
    };
    (stored, deck.pairs.iter().filter_map(name_if_left_out).collect())
}
