//! A deck as a link, a QR code or a file.

use crate::cards::photos;
use crate::platform::address;
use crate::platform::files::{self, Download, Shared};
use crate::platform::scope::Tasks;
use crate::storage::{self, ReadError};
use crate::ui::messages::{decks as say, history, share as shared};
use crate::ui::{Action, Button, Icon, Message, Qr, share};
use decks::file::DeckFile;
use decks::{StoredDeck, link};
use leptos::prelude::*;
use records::Id;

const MEDIA_TYPE: &str = "text/plain";

/// It is all made before a button shows, since a share sheet opens only straight after a press.
#[derive(Clone)]
struct Parcel {
    name: String,
    link: Option<String>,
    file: String,
}

async fn pack(id: Id) -> Result<Parcel, ReadError> {
    let stored: StoredDeck = storage::load(id).await?;
    let (deck, mut photos) = (stored.deck(), Vec::new());
    for id in deck.photos() {
        photos.extend(photos::read(id).await?);
    }
    let file = DeckFile { decks: vec![(id, stored)], photos }.write().ok_or(ReadError::Storage)?;
    let link = link::write(&deck).map(|text| address::absolute(&format!("cards/#{}{text}", link::NAME)));
    Ok(Parcel { name: deck.name, link, file })
}

#[component]
pub fn Sharing(id: Id, #[prop(into)] on_back: Action) -> impl IntoView {
    let parcel = RwSignal::new(None);
    Tasks::default().spawn(async move { parcel.set(Some(pack(id).await)) });
    let ways = move || match parcel.get()? {
        Ok(parcel) => Some(view! { <Ways parcel /> }.into_any()),
        Err(_) => Some(view! { <p role="alert">{history::NOT_READ}</p> }.into_any()),
    };
    view! {
        {ways}
        <Button label=say::BACK icon=Icon::BACK class="quiet" on_press=on_back />
    }
}

#[component]
fn Ways(parcel: Parcel) -> impl IntoView {
    let (answer, tasks) = (RwSignal::new(None::<Message>), Tasks::default());
    let Parcel { name, link, file } = parcel;
    let words: Vec<_> = name.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.iter().flat_map(|word| ["-", word]).flat_map(str::chars).take(40).collect();
    let (file_name, file) = (format!("flip-and-flag-deck{stem}.txt"), StoredValue::new(file));
    let send_file = move || {
        let (name, content) = (file_name.clone(), Download::of(file.read_value().as_bytes()));
        tasks.spawn(async move {
            answer.set(match files::share_file(&name, MEDIA_TYPE, &content).await {
                Shared::Failed => {
                    files::download(&name, MEDIA_TYPE, &content);
                    Some(history::exported(name))
                }
                Shared::Declined => None,
                Shared::BySheet | Shared::Copied => Some(shared::SHARED.into()),
            });
        });
    };
    let note = match &link {
        None => Some(say::FILE_HOW),
        Some(link) => (link.len() > share::LONGEST_LINK).then_some(say::LONG_LINK),
    };
    let (code, class) =
        (link.clone().map(|text| view! { <Qr text label=say::QR /> }), if link.is_some() { "" } else { "primary" });
    let link_button = link.map(|link| {
        let send = move || {
            let link = link.clone();
            tasks.spawn(async move { answer.set(share::text(&link).await.map(Message::from)) });
        };
        view! { <Button label=say::SHARE_LINK icon=Icon::SHARE class="primary" on_press=send /> }
    });
    view! {
        <h3><bdi>{move || if name.is_empty() { say::OWN.to_string() } else { name.clone() }}</bdi></h3>
        {code}
        {note.map(|note| view! { <p class="soft">{note}</p> })}
        <div class="buttons">{link_button} <Button label=say::SHARE_FILE class on_press=send_file /></div>
        <p class="decks-answer" aria-live="polite">{move || answer.get().map(|answer| answer.to_string())}</p>
    }
}
