//! The animals' pictures.

use crate::platform::address;
use crate::ui::cards::picture_of;
use cards::Animal;
use leptos::prelude::*;
use std::cell::RefCell;
use web_sys::HtmlImageElement;

thread_local! {
    /// Held so that the browser keeps them. A later request would give a card away, and show it late.
    static LOADED: RefCell<Vec<HtmlImageElement>> = const { RefCell::new(Vec::new()) };
}

pub fn are_loaded() -> bool {
    !LOADED.with_borrow(Vec::is_empty)
}

/// Loads every picture, always in the same order. After a failure, the next call tries again.
pub async fn load() -> Option<()> {
    if !are_loaded() {
        let mut pictures = Vec::new();
        for animal in Animal::ALL {
            let picture = HtmlImageElement::new().ok()?;
            picture.set_src(&picture_of(animal));
            pictures.push(picture);
        }
        for picture in &pictures {
            picture.decode().await.ok()?;
        }
        LOADED.set(pictures);
    }
    Some(())
}

/// For `background-image`. In a custom property, a relative address would start from the style sheet that uses it.
pub fn image_of(animal: Animal) -> String {
    format!(r#"url("{}")"#, address::absolute(&picture_of(animal)))
}

/// A picture that stands beside its meaning in words, and so is hidden from screen readers.
pub fn portrait(animal: Animal) -> impl IntoView {
    view! { <span class="cards-portrait" style:background-image=image_of(animal)></span> }
}
