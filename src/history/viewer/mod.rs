use leptos::prelude::*;

#[component]
pub fn Viewer(entry: records::Entry, recording: minesweeper::Recording) -> impl IntoView {
    drop((entry, recording));
}
