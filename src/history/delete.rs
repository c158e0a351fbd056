//! Deleting one game or all of them, after a confirmation.

use super::state::History;
use crate::platform::store::{self, Change};
use crate::ui::wording::{common, history as say};
use crate::ui::{Button, Dialog, Icon, Word, live};
use leptos::prelude::*;
use records::{Id, Shelf};

pub const TRASH: Icon = Icon("M4 7h16M9.5 4h5M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5");

#[derive(Clone, Copy)]
pub struct Deletion {
    history: History,
    /// Exactly the games that the player is asked about, whatever another tab adds meanwhile.
    ids: StoredValue<Vec<Id>>,
    asking_one: RwSignal<bool>,
    asking_all: RwSignal<bool>,
}

/// The dialogs, and the handle that opens them.
pub fn confirmation(history: History) -> (Deletion, AnyView) {
    let (asking_one, asking_all) = (RwSignal::new(false), RwSignal::new(false));
    let deletion = Deletion { history, ids: StoredValue::default(), asking_one, asking_all };
    let dialogs =
        vec![deletion.dialog(asking_one, say::DELETE_ONE_TITLE), deletion.dialog(asking_all, say::DELETE_ALL_TITLE)];
    (deletion, dialogs.into_any())
}

impl Deletion {
    /// None asks about every game that can be read. Records that were set aside stay.
    pub fn ask(self, id: Option<Id>) {
        let all = || self.history.loaded.read_untracked().entries.iter().map(|entry| entry.id).collect();
        self.ids.set_value(id.map_or_else(all, |id| vec![id]));
        if id.is_some() { self.asking_one } else { self.asking_all }.set(true);
    }

    fn dialog(self, open: RwSignal<bool>, title: Word) -> AnyView {
        let confirm = move || {
            open.set(false);
            self.history.tasks.spawn(self.delete());
        };
        view! {
            <Dialog open title>
                <p>{live(move || say::DELETE_WHY.with(&[&self.ids.read_value().len()]))}</p>
                <div class="buttons">
                    <Button label=common::CANCEL on_press=move || open.set(false) />
                    <Button label=say::DELETE icon=TRASH class="danger" on_press=confirm />
                </div>
            </Dialog>
        }
        .into_any()
    }

    async fn delete(self) {
        let (history, ids) = (self.history, self.ids.get_value());
        history.busy(say::DELETING);
        let mut changes = Vec::new();
        for &id in &ids {
            changes.push(Change::delete(Shelf::Results, id));
            changes.push(Change::delete(Shelf::Replays, id));
        }
        if !store::all_or_nothing(&changes).await {
            return history.failed(say::NOT_DELETED.into());
        }
        history.refresh().await;
        history.done(say::DELETED.with(&[&ids.len()]));
        history.refocus();
    }
}
