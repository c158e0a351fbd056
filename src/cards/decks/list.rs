//! Every deck, and the ways to a new one.

use super::draft::Draft;
use super::receiving;
use crate::cards::face::thumbnail;
use crate::ui::messages::{cards, decks as say, history};
use crate::ui::{Button, FileButton, Icon, Message};
use ::cards::{Animal, DeckId, Face};
use decks::{Deck, Pair};
use leptos::prelude::*;
use records::Id;

const PENCIL: Icon = Icon("M4 20l1-5L16 4l4 4L9 19zM14 6l4 4");
const FOLDER: Icon = Icon("M3 6h6l2 3h10v10H3z");

#[component]
pub fn List(
    draft: Draft,
    shared: RwSignal<Option<Id>>,
    chosen: Memo<DeckId>,
    choose: Callback<DeckId>,
) -> impl IntoView {
    let library = draft.library;
    let choice = move |deck: DeckId, cover: Vec<Face>, size: Option<Message>| {
        view! {
            <button type="button" class="button decks-choice" aria-pressed=move || (chosen.get() == deck).to_string() on:click=move |_| choose.run(deck)>
                <span class="decks-cover">{cover.into_iter().map(thumbnail).collect_view()}</span>
                <span>
                    <bdi>{move || library.name(deck).to_string()}</bdi>
                    {size.map(|size| view! { " " <small>{size}</small> })}
                </span>
            </button>
        }
    };
    let row = move |(id, deck): &(Id, Deck)| {
        let (id, name) = (*id, library.name(DeckId::Own(id.0)));
        view! {
            <li>
                {choice(DeckId::Own(id.0), cover_of_own(deck), Some(cards::size(deck.pairs.len())))}
                <Button label=say::edit(name.clone()) icon=PENCIL class="icon-only" on_press=move || draft.edit(id) />
                <Button label=say::share(name) icon=Icon::SHARE class="icon-only" on_press=move || shared.set(Some(id)) />
            </li>
        }
    };
    let own = move || match library.own.get()? {
        Ok(own) => Some(
            view! {
                <ul class="decks-own column">{own.decks.iter().map(row).collect_view()}</ul>
                {own.has_unreadable.then(|| view! { <p class="soft">{say::SET_ASIDE}</p> })}
            }
            .into_any(),
        ),
        Err(_) => Some(view! { <p role="alert">{history::NOT_READ}</p> }.into_any()),
    };
    let open = move |files: Vec<web_sys::File>| {
        files.into_iter().for_each(|file| draft.tasks.spawn(receiving::open_file(file, draft, choose)));
    };
    view! {
        <div class="decks-built-in wrap">{move || DeckId::BUILT_IN.map(|deck| choice(deck, cover_of(deck), None))}</div>
        {own}
        <div class="buttons">
            <Button label=say::NEW icon=Icon::PLUS class="primary" on_press=move || draft.begin(String::new(), String::new()) />
            <FileButton label=say::OPEN_FILE icon=FOLDER take=open />
        </div>
    }
}

fn cover_of(deck: DeckId) -> Vec<Face> {
    match deck {
        DeckId::Letters => say::ALPHABET.to_string().split([' ', ':']).take(2).map(Face::text).collect(),
        DeckId::Numbers => vec![Face::text("3"), Face::Several(3, Animal::Ladybird)],
        DeckId::Sums => vec![Face::text("2+3"), Face::text("5")],
        DeckId::Names => vec![Face::Animal(Animal::Cat), Face::Name(Animal::Cat)],
        DeckId::Animals | DeckId::Own(_) => vec![Face::Animal(Animal::Fish); 2],
    }
}

fn cover_of_own(deck: &Deck) -> Vec<Face> {
    let face = |pair: &Pair| match pair.clone() {
        Pair::Words([first, _]) => Face::text(first),
        Pair::Photo { id, name } => Face::Photo { id: id.0, name },
    };
    deck.pairs.iter().find(|pair| pair.photo().is_some()).or(deck.pairs.first()).map(face).into_iter().collect()
}
