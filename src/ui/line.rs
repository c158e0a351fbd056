//! A row of one of the hub's lists. Only for later parts.

use super::{Icon, Message};
use leptos::prelude::*;

pub fn line(address: String, title: impl Into<Message>, detail: Option<Message>) -> AnyView {
    view! {
        <li>
            <a href=address>
                <span><b>{title.into()}</b> " " {detail.map(|detail| view! { <small>{detail}</small> })}</span>
                {Icon::FORWARD.view()}
            </a>
        </li>
    }
    .into_any()
}
