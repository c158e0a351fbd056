//! A report that stays, since what it reports does.

use crate::ui::Message;
use leptos::prelude::*;

#[component]
pub fn Warning(#[prop(into)] text: Message) -> impl IntoView {
    view! { <div class="alert"><p role="alert">{text}</p></div> }
}
