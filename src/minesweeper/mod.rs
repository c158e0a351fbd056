use leptos::prelude::*;

#[component]
pub fn Page() -> impl IntoView {
    view! { <h1>"minesweeper"</h1> }
}
