//! What can be done next with a reading, or with a board of a known size.

use super::painting::Painter;
use super::sharing::Sharing;
use crate::ui::Button;
use crate::ui::messages::analyse as say;
use analysis::{Diagram, Edges};
use leptos::prelude::*;

#[component]
pub fn Offers(sharing: Sharing, painter: Painter) -> impl IntoView {
    let (Sharing { editor, reader, .. }, view) = (sharing, sharing.findings.coach.view);
    let edit = move |change: &dyn Fn(&mut Diagram)| editor.maybe_update(|editor| editor.edit(change));
    let usual_total = Memo::new(move |_| editor.read().diagram().usual_total());
    let total = move |mines: u32| {
        let take = move || edit(&|diagram| (diagram.mines, diagram.stated_cut) = (Some(mines), Some(Edges::NONE)));
        view! { <Button label=say::use_total(mines) on_press=view.then_focus(take) /> }
    };
    view! {
        <div class="analyse-offers wrap">
            <Show when=move || painter.has_just_mended()>
                <Button label=say::ONLY_THIS on_press=view.then_focus(move || painter.mend_only_one()) />
            </Show>
            <Show when=move || editor.read().diagram().unsure_tiles().len() != 0>
                <Button label=say::ALL_RIGHT on_press=view.then_focus(move || edit(&Diagram::clear_doubts)) />
            </Show>
            {move || usual_total.get().map(total)}
            <Show when=move || reader.has_picture()>
                <Button label=say::PICTURE pressed=reader.shows_picture on_press=move || reader.shows_picture.update(|shows| *shows = !*shows) />
                <Button label=say::FRAME_BOARD on_press=move || reader.ask_for_frame() />
                <Button label=say::COPY_PICTURE on_press=move || sharing.copy_picture() />
            </Show>
        </div>
    }
}
