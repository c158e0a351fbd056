//! What a card shows when it is up, and what it is called.

use super::photos;
use super::pictures::image_of;
use crate::platform::picture::{new_canvas, pen_of};
use crate::ui::Value;
use crate::ui::cards::name_of;
use crate::ui::messages::cards as say;
use cards::Face;
use leptos::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// A text this wide, in ems, stays on one line.
const SHORT: f64 = 4.0;
/// Line spacing, times the room that wrapping wastes.
const SLACK: f64 = 2.0;

thread_local! {
    static RULER: Option<CanvasRenderingContext2d> =
        pen_of(&new_canvas(), [1.0; 2]).inspect(|pen| pen.set_font("700 100px system-ui, sans-serif"));
}

pub fn name(face: &Face) -> Value {
    match face {
        Face::Animal(animal) | Face::Name(animal) => name_of(*animal).into(),
        Face::Several(count, animal) => say::several(name_of(*animal), *count).into(),
        Face::Text { text, .. } | Face::Photo { name: text, .. } => text.as_str().into(),
    }
}

/// For `background-image`. CSS can keep that in sight while a card turns back, after it has left the markup.
pub fn background(face: Option<&Face>) -> String {
    let image = match face {
        Some(Face::Animal(animal)) => Some(image_of(*animal)),
        Some(Face::Photo { id, .. }) => photos::image(*id),
        _ => None,
    };
    image.unwrap_or("none".into())
}

/// What lies on the background. Calling it in an effect follows the language.
pub fn content(face: &Face) -> Option<AnyView> {
    match *face {
        Face::Animal(_) => None,
        Face::Photo { id, .. } if photos::image(id).is_some() => None,
        Face::Several(count, animal) => {
            let things = (0..count).map(|_| view! { <em></em> }).collect_view();
            let across = f64::from(count).sqrt().ceil().to_string();
            Some(view! { <small class="cards-things wrap" style=("--thing", image_of(animal)) style=("--across", across)>{things}</small> }.into_any())
        }
        _ => Some(fitted(name(face).to_string())),
    }
}

/// The style sheet sizes it by two shares of the card's side: what its longest word allows, and what all of it does.
fn fitted(text: String) -> AnyView {
    let ems = |text: &str| {
        RULER.with(|pen| Some(pen.as_ref()?.measure_text(text).ok()?.width() / 100.0)).unwrap_or(1.0).max(1.0)
    };
    let whole = ems(&text);
    let (word, area) = match text.split(' ').map(ems).fold(1.0, f64::max) {
        _ if whole <= SHORT => (1.0 / whole, 1.0),
        longest => (1.0 / longest, (whole * SLACK).sqrt().recip()),
    };
    view! { <bdi class="cards-text" style=("--word", word.to_string()) style=("--area", area.to_string())>{text}</bdi> }
        .into_any()
}

/// A face in small, beside its meaning in words.
pub fn thumbnail(face: Face) -> impl IntoView {
    let (image, is_photo) = (background(Some(&face)), face.photo().is_some());
    view! {
        <span class="cards-portrait cards-thumbnail" class:photo=is_photo style:background-image=image aria-hidden="true">
            {move || content(&face)}
        </span>
    }
}

/// The half that stands for a pair: its picture if it has one, and else its shorter text.
pub fn emblem(pair: [&Face; 2]) -> Face {
    let length = |face: &Face| match face {
        Face::Animal(_) | Face::Photo { .. } => 0,
        Face::Text { text, .. } => text.len(),
        Face::Name(_) | Face::Several(..) => usize::MAX,
    };
    std::cmp::min_by_key(pair[0], pair[1], |face| length(face)).clone()
}
