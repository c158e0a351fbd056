//! The Little game. It fills the window, and nothing in it needs reading.

use super::board::CardGrid;
use super::celebration::party;
use super::grid::{Grid, Place};
use super::pictures::{self, portrait};
use super::{face, sounds};
use crate::platform::address::Address;
use crate::platform::scope::{Tasks, Timer};
use crate::platform::{page, random};
use crate::storage::progress;
use crate::ui::cards::name_of;
use crate::ui::messages::{cards, little as say};
use crate::ui::{Button, Icon, notice};
use ::cards::{Animal, Event, Face, Little};
use decks::Stickers;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent};

pub const ADDRESS: &str = "cards/?mode=little";
/// The style sheet's ring takes as long to fill.
const HOLD_MS: u32 = 1200;

#[component]
pub fn LittleGame() -> impl IntoView {
    let address = Address::of_page();
    if untrack(|| {
        address.parameter("deck").is_some_and(|deck| deck != "animals") || address.parameter("pairs").is_some()
    }) {
        notice::notify(say::FIXED);
    }
    let resumed = address.note().and_then(|note| Little::restore(&note));
    let game = RwSignal::new(resumed.unwrap_or_else(|| Little::new(Little::FEWEST_PAIRS, &mut random::rng())));
    // The browser's history keeps it, so a reload goes on and a new visit begins with two pairs.
    let save = Memo::new(move |_| game.read().save());
    Effect::new(move || {
        let save = save.get();
        untrack(|| address.replace_with_note(ADDRESS, Some(&save)));
    });
    let has_pictures = RwSignal::new(pictures::are_loaded());
    let tasks = Tasks::default();
    let load_pictures = move || {
        tasks.spawn(async move {
            has_pictures.set(pictures::load().await.is_some());
            notice::show_while(!pictures::are_loaded(), cards::NO_PICTURES);
        });
    };
    load_pictures();

    let (latest, is_won) = (RwSignal::new(None::<Animal>), Memo::new(move |_| game.read().is_won()));
    let turn = Callback::new(move |index: usize| {
        if !has_pictures.get() {
            return load_pictures();
        }
        let event = game.write().turn(index);
        let Some(animal) = game.read().card(index).animal() else { return };
        latest.set(Some(animal));
        sounds::speak(&Face::Animal(animal));
        event.into_iter().for_each(|event| sounds::play_little(event, &game.read()));
        if let Some(Event::Pair(_)) = event {
            progress::update(move |stickers: &mut Stickers| stickers.add(animal));
        }
    });
    let (upright, pairs) = (page::media("(orientation: portrait)"), Memo::new(move |_| game.read().pairs()));
    let grid = Memo::new(move |_| Grid { shape: game.read().shape(), cards: 2 * pairs.get(), upright: upright.get() });
    let status =
        move || if is_won.get() { Some(say::WON) } else { latest.get().map(name_of) }.map(|line| line.to_string());
    let deal = Callback::new(move |pairs: usize| {
        latest.set(None);
        game.set(Little::new(pairs, &mut random::rng()));
    });
    view! {
        <div
            class="cards-little"
            data-phase=move || if is_won.get() { "over" } else { "playing" }
            on:contextmenu=|menu| menu.prevent_default()
        >
            <h1 class="visually-hidden">{cards::SMALL_GAME}</h1>
            <Leave on_leave=move || address.replace("cards/") />
            <div class="cards-table">
                <CardGrid grid is_covered=is_won>
                    {move || (0..2 * pairs.get()).map(|index| view! { <LittleCard game grid index turn /> }).collect_view()}
                </CardGrid>
                {move || is_won.get().then(|| party(Vec::new()))}
            </div>
            <Show when=move || is_won.get()>
                <Reward game=game.get_untracked() deal />
            </Show>
            <p class="visually-hidden" role="status">{status}</p>
        </div>
    }
}

#[component]
fn LittleCard(game: RwSignal<Little>, grid: Memo<Grid>, index: usize, turn: Callback<usize>) -> impl IntoView {
    let card = Memo::new(move |_| game.read().card(index));
    let label = move || {
        let name = match card.read().animal().map(name_of) {
            Some(name) if card.read().matched => cards::matched(name),
            name => name.unwrap_or(cards::FACE_DOWN).into(),
        };
        let Place { row, column } = grid.get().place_of(index);
        cards::card(column, name, row).to_string()
    };
    // A small hand slides and lingers, which makes no click. A key or a screen reader makes only a click.
    let was_touched = StoredValue::new(false);
    let touch = move |_| {
        was_touched.set_value(true);
        untrack(|| turn.run(index));
    };
    let click = move |click: MouseEvent| {
        if !std::mem::take(&mut *was_touched.write_value()) || click.detail() == 0 {
            untrack(|| turn.run(index));
        }
    };
    view! {
        <button
            type="button"
            class="card"
            class:up=move || card.read().face.is_some()
            class:matched=move || card.read().matched
            aria-label=label
            on:pointerdown=touch
            on:click=click
        >
            <span style:background-image=move || face::background(card.read().face.as_ref())></span>
        </button>
    }
}

/// After a win: the album, and the offer of one pair more.
#[component]
fn Reward(game: Little, deal: Callback<usize>) -> impl IntoView {
    let (pairs, found) =
        (game.pairs(), Vec::from_iter((0..2 * game.pairs()).filter_map(|card| game.card(card).animal())));
    let album = move || {
        let stickers = progress::get::<Stickers>().and_then(Result::ok).unwrap_or_default();
        let has = |animal| stickers.has(animal) || found.contains(&animal);
        let sticker = |animal| {
            match has(animal) {
            true => view! { <li class:new=found.contains(&animal)>{portrait(animal)} <span class="visually-hidden">{name_of(animal)}</span></li> }.into_any(),
            false => view! { <li aria-hidden="true"></li> }.into_any(),
        }
        };
        let label = say::album(Animal::ALL.into_iter().filter(|&animal| has(animal)).count(), Animal::ALL.len());
        view! { <ul class="cards-album" aria-label=label>{Animal::ALL.map(sticker)}</ul> }
    };
    let has_more = pairs < Little::MOST_PAIRS;
    let more = has_more.then(|| view! { <Button label=cards::MORE_PAIRS icon=Icon::PLAY class="primary icon-only" on_press=move || deal.run(pairs + 1) /> });
    let class = if has_more { "icon-only" } else { "primary icon-only" };
    view! {
        <div class="cards-reward surface">
            {album}
            <div class="buttons">{more} <Button label=say::AGAIN icon=Icon::RETRY class on_press=move || deal.run(pairs) /></div>
        </div>
    }
}

/// It takes a long press, of a finger or a key. A screen reader can't make one, and sends only a click.
#[component]
fn Leave(on_leave: impl Fn() + Copy + 'static) -> impl IntoView {
    let (timer, is_held, was_pressed) = (Timer::default(), RwSignal::new(false), StoredValue::new(false));
    let press = move || {
        was_pressed.set_value(true);
        is_held.set(true);
        timer.set(HOLD_MS, on_leave);
    };
    let release = move || {
        is_held.set(false);
        timer.clear();
    };
    let on_key = move |key: KeyboardEvent| {
        if matches!(key.key().as_str(), "Enter" | " ") {
            key.prevent_default();
            if !key.repeat() {
                press();
            }
        }
    };
    let on_click = move |click: MouseEvent| {
        if !std::mem::take(&mut *was_pressed.write_value()) && click.detail() == 0 {
            on_leave();
        }
    };
    view! {
        <button
            type="button"
            class="button quiet cards-leave"
            class:held=is_held
            on:pointerdown=move |_| press()
            on:pointerup=move |_| release()
            on:pointerleave=move |_| release()
            on:pointercancel=move |_| release()
            on:keydown=on_key
            on:keyup=move |_| release()
            on:blur=move |_| release()
            on:click=on_click
        >
            {Icon::CLOSE.view()}
            <span>{say::LEAVE}</span>
        </button>
    }
}
