//! One game from the history: its figures, its replay and what can be done with it.

use super::delete::{Deletion, TRASH};
use super::state::History;
use super::viewer::Viewer;
use super::{data, describe};
use crate::platform::store;
use crate::ui::wording::{common, history as say};
use crate::ui::{Button, Icon, Link, Word, live, share};
use leptos::prelude::*;
use minesweeper::{Recording, formats};
use records::{Entry, Id, Unreadable};

type Found = Result<(Entry, Recording), Word>;

pub fn view(history: History, deletion: Deletion, key: &str) -> AnyView {
    let (id, found) = (key.parse().ok(), RwSignal::new(Found::Err(say::LOADING)));
    history.tasks.spawn(async move { _ = found.try_set(load(id).await) });
    let content = move || match found.get() {
        Ok((entry, recording)) => untrack(|| game(history, deletion, entry, recording)),
        Err(say::LOADING) => ().into_any(),
        Err(why) => warning(why.into()),
    };
    view! {
        <Link to="history/" class="history-back">{Icon::BACK.view()} <span>{say::ALL_GAMES}</span></Link>
        {live(content)}
    }
    .into_any()
}

async fn load(id: Option<Id>) -> Found {
    let why = |why| if why == Unreadable::Newer { say::GAME_NEWER } else { say::GAME_DAMAGED };
    let id = id.ok_or(say::NO_SUCH_GAME)?;
    let entry = store::load::<Entry>(id).await.ok_or(say::NO_SUCH_GAME)?.map_err(why)?;
    entry.mine_result().ok_or(say::NO_SUCH_GAME)?;
    let recording = store::load::<Recording>(id).await.ok_or(say::GAME_DAMAGED)?.map_err(why)?;
    recording.layout().ok_or(say::GAME_DAMAGED)?;
    Ok((entry, recording))
}

/// A report that stays, since what it reports does.
pub fn warning(text: String) -> AnyView {
    view! { <div class="alert"><p role="alert">{text}</p></div> }.into_any()
}

fn game(history: History, deletion: Deletion, entry: Entry, recording: Recording) -> AnyView {
    let (id, link, mbf) = (entry.id, recording.link(), recording.layout().and_then(formats::to_mbf));
    // A replay from elsewhere may start on a mine, and then there is no first open to share.
    let share = link.map_or(().into_any(), |link| {
        let share = move || {
            let link = link.clone();
            history
                .tasks
                .spawn(async move { history.done(share::board(&link).await.map(String::from).unwrap_or_default()) });
        };
        view! { <Button label=common::SHARE icon=Icon::SHARE on_press=share /> }.into_any()
    });
    let export = move || match &mbf {
        Some(bytes) => data::offer(history, "board", "mbf", "application/octet-stream", bytes),
        None => history.failed(say::TOO_WIDE_FOR_MBF.into()),
    };
    let (summarised, measured) = (entry.clone(), entry.mine_result().cloned());
    let measures =
        move || measured.as_ref().map_or(().into_any(), |result| describe::figures(&describe::measures(result)));
    view! {
        <div class="history-game">{live(move || describe::summary(&summarised))}</div>
        <Viewer entry recording />
        <div class="history-details surface">
            {live(measures)}
            <div class="buttons">
                {share}
                <Button label=say::EXPORT_MBF icon=data::DOWNLOAD on_press=export />
                <Button label=say::DELETE icon=TRASH class="danger" on_press=move || deletion.ask(Some(id)) />
            </div>
        </div>
    }
    .into_any()
}
