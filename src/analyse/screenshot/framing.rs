//! What the dialog holds in which the player shows where the board is.

use super::reader::Reader;
use crate::platform::page;
use crate::platform::picture::pen_of;
use crate::ui::messages::analyse as say;
use crate::ui::{Button, Key};
use leptos::html::Canvas;
use leptos::prelude::*;
use screenshots::Rect;
use web_sys::PointerEvent;

/// A frame's sides are in thousandths of the picture.
const WHOLE: u32 = 1000;
/// A shorter drag is a stray press.
const LEAST_DRAG: u32 = 10;
const PREVIEW_SIDE: f64 = 1400.0;
const SIDES: [Key; 4] = [say::FRAME_LEFT, say::FRAME_TOP, say::FRAME_RIGHT, say::FRAME_BOTTOM];

#[component]
pub fn Framing(reader: Reader) -> impl IntoView {
    let (canvas, sides, grip) = (NodeRef::<Canvas>::new(), RwSignal::new([0, 0, WHOLE, WHOLE]), StoredValue::new(None));
    Effect::new(move |_| {
        let picture = reader.to_frame.get()?.picture;
        let [width, height] = picture.size();
        let size = [width, height].map(|side| (side * PREVIEW_SIDE / width.max(height)).max(1.0));
        picture.draw(&pen_of(&canvas.get()?, size)?, [0.0, 0.0, width, height], size);
        Some(())
    });
    // The sides may have crossed.
    let frame = move || {
        sides.with(|&[x, y, other_x, other_y]| [x.min(other_x), y.min(other_y), x.max(other_x), y.max(other_y)])
    };
    let place = move |event: &PointerEvent| {
        let (picture, [x, y]) = (canvas.get_untracked()?.get_bounding_client_rect(), page::pointer_place(event));
        let shares = [(x - picture.left()) / picture.width(), (y - picture.top()) / picture.height()];
        Some(shares.map(|share| (share.clamp(0.0, 1.0) * f64::from(WHOLE)) as u32))
    };
    let begin = move |event: PointerEvent| {
        _ = canvas.get_untracked().map(|canvas| canvas.set_pointer_capture(event.pointer_id()));
        grip.set_value(place(&event));
    };
    let drag = move |event: PointerEvent| {
        let Some(([x, y], [to_x, to_y])) = grip.get_value().zip(place(&event)) else { return };
        if event.buttons() == 1 && x.abs_diff(to_x).min(y.abs_diff(to_y)) >= LEAST_DRAG {
            sides.set([x.min(to_x), y.min(to_y), x.max(to_x), y.max(to_y)]);
        }
    };
    let inset = move || {
        let [left, top, right, bottom] = frame();
        format!("{top}e-1% {}e-1% {}e-1% {left}e-1%", WHOLE - right, WHOLE - bottom)
    };
    let slider = move |nth: usize| {
        let set = move |text: String| sides.update(|sides| sides[nth] = text.parse().unwrap_or(sides[nth]));
        view! {
            <label>
                {SIDES[nth]}
                <input type="range" max=WHOLE step="5" prop:value=move || sides.read()[nth] on:input=move |event| set(event_target_value(&event)) />
            </label>
        }
    };
    let read = move || {
        let Some(size) = reader.to_frame.get().map(|numbered| numbered.picture.size()) else { return };
        let [left, top, right, bottom] =
            std::array::from_fn(|nth| frame()[nth] as f32 / WHOLE as f32 * size[nth % 2] as f32);
        reader.read_frame(Rect { left, top, right, bottom });
    };
    view! {
        <div class="framing stack">
            {move || reader.framing_fault.get().map(|text| view! { <p role="alert">{text}</p> })}
            <p class="soft">{say::FRAME_HOW}</p>
            <div class="framing-picture">
                <canvas node_ref=canvas on:pointerdown=begin on:pointermove=drag on:pointerup=move |_| grip.set_value(None) />
                <div style:inset=inset />
            </div>
            <div class="framing-sides">{[0, 2, 1, 3].map(slider)}</div>
            <Button label=say::READ_FRAME class="primary" disabled=reader.is_busy on_press=read />
        </div>
    }
}
