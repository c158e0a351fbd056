//! The buttons within the thumb's reach.

use super::coach::Coach;
use super::session::Session;
use super::wanted::Wanted;
use crate::platform::{address, store};
use crate::ui::wording::{coach as coaching, common, help};
use crate::ui::{Button, Icon, Word, settings, share};
use leptos::prelude::*;
use minesweeper::Status;

#[component]
pub fn Tools(
    session: Session,
    coach: Coach,
    help_is_open: RwSignal<bool>,
    /// A word for the notes, and the position that it is shown for.
    aside: RwSignal<Option<(u32, Word)>>,
) -> impl IntoView {
    let is_unopened = Memo::new(move |_| session.game.read().status() == Status::Ready);
    let is_idle = move || !session.state.get().takes_moves();
    let on_share = move || {
        session.tasks.spawn(async move {
            if let Some(word) = share_game(session).await {
                if !session.state.get_untracked().is_over() {
                    session.say(word);
                }
                aside.set(Some((session.position.get_untracked(), word)));
            }
        });
    };
    view! {
        <div class="tools">
            <Button label=help::HOW_TO_PLAY icon=Icon::HELP on_press=move || help_is_open.set(true) />
            <Button
                label=common::SHARE
                icon=Icon::SHARE
                disabled=move || is_unopened.get() || session.state.get() == super::PlayState::Elsewhere
                on_press=on_share
            />
            <Button
                label=coaching::PROBABILITIES
                icon=Icon::PERCENT
                pressed=move || coach.shows_chances.get()
                disabled=is_idle
                on_press=move || coach.shows_chances.set(!coach.shows_chances.get())
            />
            <Button label=coaching::HINT icon=Icon::HINT disabled=is_idle on_press=move || coach.hint() />
            <Button
                label=settings::FLAG_MODE.label
                icon=Icon::FLAG
                class="flag-mode"
                pressed=|| settings::FLAG_MODE.is_on()
                on_press=|| settings::FLAG_MODE.toggle()
            />
        </div>
    }
}

/// A finished daily is shared as its result, which spoils nothing; any other game as its board.
async fn share_game(session: Session) -> Option<Word> {
    let wanted = session.on_show();
    if let (Some(entry), Wanted::Daily(_)) = (session.result.get_untracked(), &wanted) {
        let line = records::daily_line(&entry, &store::results().await.entries)?;
        return share::text(&[line, address::absolute(&wanted.address())].join(" ")).await;
    }
    let link = session.game.read_untracked().recording().link()?;
    // The link tells every mine, and can be read off a share sheet that is then closed.
    session.make_practice(false);
    share::board(&link).await
}
