//! A long job, with its progress and a way to cancel it.

use crate::ui::messages::{common, history as say};
use crate::ui::{Button, Key, Message};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The share that is done.
    Running(f64),
    Cancelled,
    Finishing,
}

/// It outlives the page, since a job that is cancelled by leaving must still come to a clean stop.
#[derive(Clone)]
pub struct Job {
    doing: Key,
    stage: ArcRwSignal<Stage>,
}

impl Job {
    pub fn new(doing: Key) -> Self {
        Self { doing, stage: ArcRwSignal::new(Stage::Running(0.0)) }
    }

    pub fn cancel(&self) {
        if matches!(self.stage.get_untracked(), Stage::Running(_)) {
            self.stage.set(Stage::Cancelled);
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.stage.get_untracked() == Stage::Cancelled
    }

    /// An error if the job must stop.
    pub fn report(&self, share: f64) -> Result<(), Message> {
        if self.is_cancelled() {
            return Err(say::CANCELLED.into());
        }
        self.stage.set(Stage::Running(share.min(1.0)));
        Ok(())
    }

    pub fn forbid_cancelling(&self) {
        self.stage.set(Stage::Finishing);
    }
}

#[component]
pub fn Progress(job: Job) -> impl IntoView {
    let (doing, stage) = (job.doing, RwSignal::from(job.stage.clone()));
    let percent = move || if let Stage::Running(share) = stage.get() { Some((share * 100.0) as u32) } else { None };
    view! {
        <div class="history-job surface row">
            <label>{doing} <progress max="100" value=percent /></label>
            <Button label=common::CANCEL disabled=move || percent().is_none() on_press=move || job.cancel() />
        </div>
    }
}
