//! A row of one of the hub's lists.

use crate::ui::{Icon, Message};
use leptos::prelude::*;

pub fn line(address: String, title: impl Into<Message>, detail: Option<Message>) -> AnyView {
    view! {
        <li>
            <a href=address class="row wrap">
                <span><b>{title.into()}</b> " " {detail.map(|detail| view! { <small>{detail}</small> })}</span>
                {Icon::FORWARD.view()}
            </a>
        </li>
    }
    .into_any()
}
