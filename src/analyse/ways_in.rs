//! The ways by which a picture or a text comes to the page.

use super::screenshot::Reader;
use super::text::{FromText, TextBox};
use crate::platform::files::pasted::{self, Pasted};
use crate::platform::files::{self, received};
use crate::platform::scope::Tasks;
use crate::ui::messages::analyse as say;
use crate::ui::{Button, Dialog, FileButton, Icon};
use analysis::{Diagram, Editor, MAX_BYTES, ReadError};
use leptos::prelude::*;
use web_sys::File;

const PICTURE: Icon = Icon("M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9v.01");
const PASTE: Icon = Icon("M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h4");

#[component]
pub fn WaysIn(editor: RwSignal<Editor>, reader: Reader) -> impl IntoView {
    let (text_box, tasks) = (TextBox::new(editor), Tasks::default());
    let open_picture = move |file: File| {
        text_box.is_open.set(false);
        reader.open(file);
    };
    let open_file = move |file: File| {
        tasks.spawn(async move {
            if file.type_().starts_with("image/") {
                open_picture(file);
            } else if file.size() > MAX_BYTES as f64 {
                text_box.refuse(super::text::cause(ReadError::TooLong));
            } else {
                match files::text(&file).await {
                    Some(text) if text.contains('\0') => text_box.refuse(super::text::cause(ReadError::NotText)),
                    Some(text) => text_box.take(text),
                    None => text_box.refuse(say::UNREADABLE.into()),
                }
            }
        });
    };
    pasted::follow(move |Pasted { file, text }| match (file, text) {
        // A spreadsheet copies its cells as a picture too, and this page its link.
        (Some(file), text) if text.as_ref().is_none_or(|text| Diagram::from_text(text, &[]).is_err()) => {
            open_file(file)
        }
        (_, text) => text_box.take(text.unwrap_or_default()),
    });
    received::receive("analyse", move |files| files.into_iter().take(1).for_each(open_file));
    view! {
        <FileButton label=say::SCREENSHOT icon=PICTURE primary=true pictures=true take=move |files| files.into_iter().for_each(open_picture) />
        <Button label=say::PASTE_OR_OPEN icon=PASTE class="icon-only" on_press=move || text_box.is_open.set(true) />
        <Dialog open=text_box.is_open title=say::PASTE_OR_OPEN>
            <FromText text_box>
                <FileButton label=say::OPEN_FILE take=move |files| files.into_iter().for_each(open_file) />
            </FromText>
        </Dialog>
    }
}
