//! Deleting games and giving one up, each after a confirmation.

use crate::history::state::History;
use crate::storage::{replays, saves};
use crate::ui::messages::{common, history as say};
use crate::ui::saves::InProgress;
use crate::ui::{Button, Dialog, Icon, Message};
use leptos::prelude::*;
use records::Id;
use session::Claim;

pub const TRASH: Icon = Icon("M4 7h16M9.5 4h5M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5");

#[derive(Clone)]
pub enum Question {
    DeleteOne(Id),
    /// Exactly the games that the player is asked about, whatever another tab adds meanwhile.
    DeleteAll(Vec<Id>),
    GiveUp(Box<InProgress>),
}

#[derive(Clone, Copy)]
pub struct Deletion {
    history: History,
    question: RwSignal<Option<Question>>,
    is_open: RwSignal<bool>,
}

impl Deletion {
    pub fn new(history: History) -> Self {
        Self { history, question: RwSignal::new(None), is_open: RwSignal::new(false) }
    }

    pub fn ask(self, question: Question) {
        self.question.set(Some(question));
        self.is_open.set(true);
    }

    async fn carry_out(self, question: Question) {
        let history = self.history;
        let outcome = match question {
            Question::DeleteOne(id) => self.delete(vec![id]).await,
            Question::DeleteAll(ids) => self.delete(ids).await,
            Question::GiveUp(game) => give_up(*game).await,
        };
        match outcome {
            Ok(news) => {
                history.refresh().await;
                history.tell(None, None);
                news.into_iter().for_each(|news| history.done(news));
                history.refocus();
            }
            Err(why) => history.failed(why),
        }
    }

    async fn delete(self, ids: Vec<Id>) -> Result<Option<Message>, Message> {
        self.history.busy(say::DELETING);
        replays::delete(&ids).await.or(Err(say::NOT_DELETED))?;
        Ok(Some(say::deleted(ids.len())))
    }
}

async fn give_up(game: InProgress) -> Result<Option<Message>, Message> {
    match game {
        InProgress::Minesweeper(save) if saves::give_up(save.attempt.id, |_| true).await => {}
        InProgress::Minesweeper(_) => return Err(say::IN_OTHER_TAB.into()),
        InProgress::Cards(save) => {
            let _lock = saves::lock(save.id, Claim::IfFree, Box::new(|| {})).await.ok_or(say::IN_OTHER_TAB)?;
            saves::give_up_cards(save.id, &save.progress);
        }
    }
    Ok(None)
}

#[component]
pub fn Confirmations(deletion: Deletion) -> impl IntoView {
    let open = deletion.is_open;
    move || {
        let question = deletion.question.get()?;
        let (title, why, label) = match &question {
            Question::DeleteOne(_) => (say::DELETE_ONE_TITLE, say::delete_why(1), say::DELETE),
            Question::DeleteAll(ids) => (say::DELETE_ALL_TITLE, say::delete_why(ids.len()), say::DELETE),
            Question::GiveUp(_) => (say::GIVE_UP_TITLE, say::GIVE_UP_WHY.into(), say::GIVE_UP),
        };
        let confirm = move || {
            open.set(false);
            deletion
                .question
                .get()
                .into_iter()
                .for_each(|question| deletion.history.tasks.spawn(deletion.carry_out(question)));
        };
        Some(view! {
            <Dialog open title>
                <p>{why.clone()}</p>
                <div class="buttons">
                    <Button label=common::CANCEL on_press=move || open.set(false) />
                    <Button label icon=TRASH class="danger" on_press=confirm />
                </div>
            </Dialog>
        })
    }
}
