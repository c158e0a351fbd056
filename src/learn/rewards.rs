//! Stars and animals, as the map and a board both show them.

use crate::ui::cards::picture_of;
use crate::ui::messages::journey as say;
use cards::Animal;
use learning::MOST_STARS;
use leptos::prelude::*;

pub fn star(is_lit: bool) -> AnyView {
    view! {
        <svg class=if is_lit { "journey-star lit" } else { "journey-star" } viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 2.5l3 6.1 6.7 1-4.9 4.7 1.2 6.7-6-3.2-6 3.2 1.2-6.7L2.3 9.6l6.7-1z" />
        </svg>
    }
    .into_any()
}

pub fn stars(lit: u8) -> AnyView {
    let each = (0..MOST_STARS).map(|nth| star(nth < lit)).collect_view();
    view! { <span class="journey-stars" role="img" aria-label=say::stars(lit, MOST_STARS)>{each}</span> }.into_any()
}

/// A picture that stands beside its meaning in words.
pub fn portrait(animal: Animal, class: &'static str) -> AnyView {
    view! { <span class=class><img src=picture_of(animal) alt="" draggable="false" /></span> }.into_any()
}
