//! Choosing the square of a picture that goes on the card.

use super::draft::Draft;
use super::shrinking;
use crate::platform::page;
use crate::platform::picture::Picture;
use crate::platform::scope::Tasks;
use crate::ui::messages::{cards, decks as say};
use crate::ui::{Button, Dialog};
use decks::Crop;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};

/// How far an arrow key moves, as a share of the square.
const STEP: f64 = 0.05;

/// A dialog for the photo whose key is in `cropping`.
#[component]
pub fn Cropper(draft: Draft, cropping: RwSignal<Option<u64>>) -> impl IntoView {
    let open = RwSignal::new(false);
    Effect::new(move || open.set(cropping.get().is_some()));
    view! {
        <Dialog open title=say::PHOTOS>
            {cropping.get_untracked().map(|key| view! { <Frame draft key open /> })}
        </Dialog>
    }
}

#[component]
fn Frame(draft: Draft, key: u64, open: RwSignal<bool>) -> impl IntoView {
    let photo = StoredValue::new_local(untrack(|| draft.with_photo(key, Clone::clone))?);
    let (picture, crop) = (StoredValue::new_local(None::<Picture>), RwSignal::new(None::<Crop>));
    let fail = move |fault| {
        draft.faults.set(vec![fault]);
        open.set(false);
    };
    Tasks::default().spawn(async move {
        let source = photo.read_value().source.clone();
        match shrinking::decode(&source).await {
            Ok(decoded) => {
                let whole = Crop::of(decoded.size());
                picture.set_value(Some(decoded));
                crop.set(photo.read_value().crop.or(Some(whole)));
            }
            Err(fault) => fail(fault),
        }
    });
    let canvas = NodeRef::<leptos::html::Canvas>::new();
    Effect::new(move || {
        if let (Some(canvas), Some(crop), Some(picture)) = (canvas.get(), crop.get(), &*picture.read_value()) {
            shrinking::draw(&canvas, picture, crop);
        }
    });
    let change = move |change: &dyn Fn(Crop) -> Crop| crop.set(crop.get_untracked().map(change));

    // The pointer that drags, and where it last was.
    let grip = StoredValue::new(None::<(i32, [f64; 2])>);
    let on_down = move |down: PointerEvent| {
        grip.set_value(Some((down.pointer_id(), page::pointer_place(&down))));
        _ = event_target::<web_sys::Element>(&down).set_pointer_capture(down.pointer_id());
    };
    let on_move = move |moved: PointerEvent| {
        let Some((id, from)) = grip.get_value().filter(|(id, _)| *id == moved.pointer_id()) else { return };
        let (to, side) =
            (page::pointer_place(&moved), event_target::<web_sys::Element>(&moved).get_bounding_client_rect().width());
        grip.set_value(Some((id, to)));
        change(&|crop| crop.moved([0, 1].map(|axis| (from[axis] - to[axis]) / side)));
    };
    let on_key = move |key: KeyboardEvent| {
        let by = match key.key().as_str() {
            "ArrowLeft" => [STEP, 0.0],
            "ArrowRight" => [-STEP, 0.0],
            "ArrowUp" => [0.0, STEP],
            "ArrowDown" => [0.0, -STEP],
            _ => return,
        };
        key.prevent_default();
        change(&|crop| crop.moved(by));
    };
    let done = move || {
        let Some(crop) = crop.get() else { return };
        match picture.read_value().as_ref().map(|picture| shrinking::cut(picture, crop, &photo.read_value().source)) {
            Some(Ok(cut)) => draft.change_photo(key, |photo| (photo.photo, photo.crop) = (cut, Some(crop))),
            Some(Err(fault)) => fail(fault),
            None => {}
        }
        open.set(false);
    };
    Some(view! {
        <canvas
            class="decks-frame repeats"
            role="application"
            tabindex="0"
            aria-label=say::CROP_HOW
            node_ref=canvas
            on:pointerdown=on_down
            on:pointermove=on_move
            on:pointerup=move |_| grip.set_value(None)
            on:pointercancel=move |_| grip.set_value(None)
            on:keydown=on_key
        ></canvas>
        <p class="soft" aria-hidden="true">{say::CROP_HOW}</p>
        <label class="decks-zoom">
            {say::ZOOM}
            <input
                type="range"
                min="1"
                max=Crop::MOST_ZOOM
                step="0.05"
                prop:value=move || crop.get().map_or(1.0, Crop::zoom)
                on:input=move |input| change(&|crop| crop.zoomed_to(event_target_value(&input).parse().unwrap_or(1.0)))
            />
        </label>
        <Button label=cards::DONE class="primary" disabled=move || crop.get().is_none() on_press=done />
    })
}
