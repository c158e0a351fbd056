//! The history page: every game, or the one that the address names.

use crate::history::game::GamePage;
use crate::history::games::delete::{Confirmations, Deletion};
use crate::history::games::filter::FilterPanel;
use crate::history::games::in_progress::GamesInProgress;
use crate::history::games::list::List;
use crate::history::games::statistics::StatisticsPanel;
use crate::history::job::Progress;
use crate::history::review::Habits;
use crate::history::state::{History, Stage};
use crate::history::transfer::data::Data;
use crate::history::transfer::export::ZipButton;
use crate::history::transfer::import::{self, DropZone, ImportButton, SummaryPanel};
use crate::history::transfer::send::SendButton;
use crate::history::warning::Warning;
use crate::platform::page;
use crate::storage;
use crate::ui::messages::{self, common, history as say};
use crate::ui::{Alert, Button, Icon};
use leptos::prelude::*;
use records::Unreadable;

const FUNNEL: Icon = Icon("M4 5h16l-6 7.5V19l-4-2v-4.5z");

#[component]
pub fn Page() -> impl IntoView {
    let history = History::new();
    provide_context(Habits::default());
    let deletion = Deletion::new(history);
    import::keep_in_step(history);
    let game = history.selection.source;
    Effect::new(move |earlier: Option<()>| {
        game.read();
        if earlier.is_some() {
            history.problem.set(None);
            history.refocus();
        }
    });
    let content = move || match game.get() {
        Some(source) => view! { <GamePage history deletion source /> }.into_any(),
        None => view! { <Overview history deletion /> }.into_any(),
    };
    let problem =
        move || history.problem.get().map(|text| view! { <Alert text on_dismiss=move || history.problem.set(None) /> });
    view! {
        <div class="history column">
            {content}
            <DropZone history />
            <div class="history-news">
                {problem}
                {move || history.job.get().map(|job| view! { <Progress job /> })}
                <p role="status" class:shown=move || history.status.read().is_some()>
                    {move || history.status.get().map(|news| news.to_string())}
                </p>
            </div>
            <Confirmations deletion />
        </div>
    }
}

#[component]
fn Overview(history: History, deletion: Deletion) -> impl IntoView {
    history.stage.set(Stage::Loading);
    let reload = move || history.tasks.spawn(history.reload());
    Effect::new(move || {
        storage::track_changes();
        reload();
    });
    let shows_filter = RwSignal::new(untrack(|| history.selection.is_filtered()));
    let has_games = move || !history.entries.read().is_empty();
    let bad_parameters = move || {
        let bad = history.selection.query.read().bad.clone();
        bad.into_iter()
            .map(|bad| view! { <Warning text=say::bad_parameter(bad.parameter.name(), bad.value) /> })
            .collect_view()
    };
    let content = move || match history.stage.get() {
        Stage::Loading => view! { <p class="part-loading soft">{common::LOADING}</p> }.into_any(),
        Stage::Failed => view! {
            <div class="part-failed">
                <p role="alert">{say::NOT_READ}</p>
                <Button label=common::RETRY class="primary" on_press=reload />
            </div>
        }
        .into_any(),
        Stage::Loaded => view! {
            {move || set_aside(&history.unreadable.get())}
            {bad_parameters}
            <div class="history-columns stack">
                <Show when=move || shows_filter.get() && has_games()>
                    <FilterPanel history />
                </Show>
                {move || history.summary.get().map(|summary| view! { <SummaryPanel history summary /> })}
                <Show when=move || !history.in_progress.get().is_empty()>
                    <GamesInProgress history deletion />
                </Show>
                <Show when=has_games fallback=Empty>
                    <StatisticsPanel history />
                    <List history deletion><ZipButton history /></List>
                </Show>
                <Data history deletion />
            </div>
        }
        .into_any(),
    };
    view! {
        <div class="history-head">
            <h1 node_ref=history.heading tabindex="-1">{messages::page::HISTORY}</h1>
            <Show when=has_games>
                <Button label=say::FILTER icon=FUNNEL pressed=shows_filter on_press=move || shows_filter.set(!shows_filter.get()) />
            </Show>
            <ImportButton history />
            <SendButton history />
        </div>
        {content}
    }
}

fn set_aside(unreadable: &[Unreadable]) -> impl IntoView + use<> {
    let count = |kind| Some(unreadable.iter().filter(|&&why| why == kind).count()).filter(|&count| count > 0);
    let reports = [count(Unreadable::Damaged).map(say::some_damaged), count(Unreadable::Newer).map(say::some_newer)];
    reports.into_iter().flatten().map(|text| view! { <Warning text /> }).collect_view()
}

#[component]
fn Empty() -> impl IntoView {
    let is_installed = page::matches("(display-mode: standalone)");
    view! {
        <div class="history-empty surface">
            <img src="art/minesweeper.svg" alt="" />
            <h2>{say::NO_GAMES}</h2>
            <p class="soft">{if is_installed { say::EMPTY_WHEN_INSTALLED } else { say::NO_GAMES_WHY }}</p>
            <a href="minesweeper/" class="button primary">{say::PLAY}</a>
        </div>
    }
}
