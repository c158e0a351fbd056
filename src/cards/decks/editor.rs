//! The form for a deck's words, photos and options.

use super::crop::Cropper;
use super::draft::{Draft, DraftPhoto, list_fault};
use crate::cards::photos;
use crate::platform::audio::speech;
use crate::ui::messages::{cards, common, decks as say, history};
use crate::ui::{Button, FileButton, Icon, Key};
use ::cards::DeckId;
use decks::word_list::WordList;
use decks::{MOST_CHARACTERS, Options};
use leptos::prelude::*;

const PICTURE: Icon = Icon("M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 8.5v.01");
const CROP: Icon = Icon("M7 3v14h14M3 7h14v14");
/// So many of a list's pairs are shown.
const SAMPLE: usize = 3;

#[component]
pub fn Editor(draft: Draft, choose: Callback<DeckId>) -> impl IntoView {
    let (cropping, is_deleting) = (RwSignal::new(None), RwSignal::new(false));
    let fault = |fault| view! { <p role="alert" class="decks-fault">{fault}</p> };
    let title = move || draft.list.get().ok().and_then(|list| list.title).unwrap_or_else(|| say::OWN.to_string());
    let is_busy = move || draft.adding.get().is_some() || draft.is_saving.get();
    view! {
        <label class="decks-field stack">
            {cards::NAME}
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                maxlength=MOST_CHARACTERS
                placeholder=title
                prop:value=draft.name.get_untracked()
                on:input=move |input| draft.name.set(event_target_value(&input))
            />
        </label>
        <Words draft />
        <Photos draft cropping />
        <div>
            <Show when=move || !draft.photos.read().is_empty()>
                {switch(draft, say::WITH_NAMES, |options| &mut options.pairs_photos_with_names)}
            </Show>
            {switch(draft, say::TWO_BACKS, |options| &mut options.has_two_backs)}
            <Show when=move || !draft.words.read().is_empty() || draft.options.read().pairs_photos_with_names>
                {[(0, say::FIRST_VOICE), (1, say::SECOND_VOICE)].map(|(half, label)| voice(draft, half, label))}
            </Show>
        </div>
        <div class="decks-foot">
            {move || draft.faults.get().into_iter().map(fault).collect_view()}
            <Show when=move || is_deleting.get()>
                <p role="alert">{say::DELETE_WHY}</p>
            </Show>
            <div class="buttons">
                <Show when=move || !is_deleting.get()>
                    <Button label=say::SAVE class="primary" disabled=is_busy on_press=move || draft.save(choose) />
                </Show>
                <Button
                    label=common::CANCEL
                    disabled=draft.is_saving
                    on_press=move || if is_deleting.get() { is_deleting.set(false) } else { draft.close() }
                />
                <Show when=move || draft.is_stored()>
                    <Button
                        label=history::DELETE
                        class="danger"
                        disabled=draft.is_saving
                        on_press=move || if is_deleting.get() { draft.delete() } else { is_deleting.set(true) }
                    />
                </Show>
            </div>
        </div>
        <Cropper draft cropping />
    }
}

#[component]
fn Words(draft: Draft) -> impl IntoView {
    let reading = move || match draft.list.get() {
        Ok(list) if list == WordList::default() => view! { <p>{say::WORDS_HOW}</p> }.into_any(),
        Ok(list) => reading(list).into_any(),
        Err(error) => view! { <p class="decks-fault">{list_fault(error)}</p> }.into_any(),
    };
    view! {
        <div class="decks-field stack">
            <label for="decks-words">{say::WORDS}</label>
            <textarea
                id="decks-words"
                rows="5"
                dir="auto"
                autocapitalize="off"
                spellcheck="false"
                placeholder=say::WORDS_EXAMPLE
                aria-describedby="decks-reading"
                prop:value=draft.words.get_untracked()
                on:input=move |input| draft.words.set(event_target_value(&input))
            ></textarea>
            <div id="decks-reading" class="soft">{reading}</div>
        </div>
    }
}

/// How the list was understood, so that nothing is misread or left out unseen.
fn reading(list: WordList) -> impl IntoView {
    let pair = |pair: &[String; 2]| view! { <span class="decks-pair">{pair.clone().map(|text| view! { <bdi>{text}</bdi> })}</span> };
    let mut notes: Vec<_> = list.title.into_iter().chain(list.heading).map(say::heading).collect();
    notes.extend(list.has_more_columns.then(|| say::MORE_COLUMNS.into()));
    notes.extend(list.left_out.into_iter().map(|(line, text)| say::left_out(line, text)));
    view! {
        <p class="decks-sample row wrap">
            <b>{cards::size(list.pairs.len())}</b>
            {list.pairs.iter().take(SAMPLE).map(pair).collect_view()}
            {(list.pairs.len() > SAMPLE).then_some("…")}
        </p>
        {notes.into_iter().take(decks::MOST_PAIRS).map(|note| view! { <p>{note}</p> }).collect_view()}
    }
}

#[component]
fn Photos(draft: Draft, cropping: RwSignal<Option<u64>>) -> impl IntoView {
    let keys = move || draft.photos.read().iter().map(|photo| photo.key).collect::<Vec<_>>();
    let progress = move || {
        let [done, total] = draft.adding.get()?;
        let line = say::adding((done + 1).min(total), total);
        Some(
            view! { <progress value=done max=total aria-label=line.clone()></progress> <span aria-hidden="true">{line}</span> },
        )
    };
    view! {
        <div class="decks-add row wrap">
            <FileButton label=say::PHOTOS icon=PICTURE pictures=true multiple=true take=move |files| draft.add_photos(files) />
            <p class="soft">{move || progress().map_or_else(|| view! { {say::PHOTOS_HOW} }.into_any(), IntoAny::into_any)}</p>
        </div>
        <ul class="decks-photos">
            <For each=keys key=|&key| key children=move |key| view! { <PhotoTile draft key cropping /> } />
        </ul>
    }
}

#[component]
fn PhotoTile(draft: Draft, key: u64, cropping: RwSignal<Option<u64>>) -> impl IntoView {
    let nth = Memo::new(move |_| draft.photos.read().iter().position(|photo| photo.key == key).unwrap_or(0));
    let read = move |part: fn(&DraftPhoto, usize) -> String| {
        draft.with_photo(key, |photo| part(photo, nth.get())).unwrap_or_default()
    };
    let name = Memo::new(move |_| read(DraftPhoto::name_at));
    // Typing a caption must not encode every photo again.
    let crop = Memo::new(move |_| draft.with_photo(key, |photo| photo.crop)?);
    let image = move || {
        crop.get();
        untrack(|| read(|draft, _| photos::image_of(&draft.photo)))
    };
    view! {
        <li class="stack">
            <button
                type="button"
                class="decks-photo"
                aria-label=move || say::crop(name.get()).to_string()
                style:background-image=image
                on:click=move |_| cropping.set(Some(key))
            >
                {CROP.view()}
            </button>
            <Button
                label=Signal::derive(move || say::remove(name.get()))
                icon=Icon::CLOSE
                class="icon-only"
                on_press=move || draft.photos.write().retain(|photo| photo.key != key)
            />
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                maxlength=MOST_CHARACTERS
                aria-label=move || say::photo_name(nth.get() + 1).to_string()
                placeholder=move || say::photo(nth.get() + 1).to_string()
                prop:value=untrack(|| read(|draft, _| draft.name.clone()))
                on:input=move |input| draft.change_photo(key, |photo| photo.name = event_target_value(&input))
            />
        </li>
    }
}

fn switch(draft: Draft, label: Key, option: fn(&mut Options) -> &mut bool) -> impl IntoView {
    view! {
        <label class="setting">
            <span>{label}</span>
            <input
                type="checkbox"
                class="switch"
                prop:checked=move || *option(&mut draft.options.get())
                on:change=move |change| *option(&mut draft.options.write()) = event_target_checked(&change)
            />
        </label>
    }
}

/// Nothing on a device that has no voices.
fn voice(draft: Draft, half: usize, label: Key) -> Option<impl IntoView> {
    let chosen = draft.options.read_untracked().languages[half].clone();
    let mut languages = speech::languages();
    languages.extend(Some(chosen.clone()).filter(|tag| !tag.is_empty() && !languages.contains(tag)));
    let own = untrack(|| cards::VOICE_LANGUAGE.to_string());
    let mut named: Vec<_> = languages.into_iter().map(|tag| (speech::name_of(&tag, &own), tag)).collect();
    named.sort();
    let option = |(name, tag): (String, String)| {
        let is_chosen = tag == chosen;
        view! { <option value=tag selected=is_chosen>{name}</option> }
    };
    let options = (!named.is_empty()).then(|| named.into_iter().map(option).collect_view())?;
    Some(view! {
        <label class="setting">
            <span>{label}</span>
            <select on:change=move |change| draft.options.write().languages[half] = event_target_value(&change)>
                <option value="">{say::OWN_VOICE}</option>
                {options}
            </select>
        </label>
    })
}
