//! Shows one of the page's extras, once their part is there.

use super::controller::{Controller, Pick};
use crate::ui::lazy::{self, Component, Loading};
use leptos::prelude::*;

fn loader(view: Pick<Component>) -> impl Fn() -> Loading<Component> {
    let extras = expect_context::<Controller>().extras;
    move || Box::pin(async move { extras.load().await.map(view) })
}

#[component]
pub fn Extra(view: Pick<Component>) -> impl IntoView {
    lazy::when_loaded(Box::new(loader(view)), None)
}

/// One that nobody waits for.
#[component]
pub fn DelayedExtra(view: Pick<Component>) -> impl IntoView {
    lazy::delayed(loader(view)())
}
