//! The result of the game on show, and what can be done next.

use super::advice::FindSafeMove;
use super::controller::Controller;
use super::next::NextButtons;
use super::notes::Tags;
use super::race::{ChallengeButton, Verdict};
use super::remembered;
use super::result::{ResultCard, Standing};
use super::result_measures::{ResultMeasures, picked};
use crate::coach::{self, Panel};
use crate::platform::scope::Tasks;
use crate::platform::subscription::Lasting;
use crate::storage;
use crate::ui::daily::DailyResult;
use crate::ui::messages::{common, luck, result as say};
use crate::ui::{Button, Icon, Message, links, tournament};
use leptos::prelude::*;
use minesweeper::ExtraMeasures;
use records::{Daily, Entry, Id, Measure, MineResult};
use session::{Event, next_step};

#[component]
pub fn Outcome() -> impl IntoView {
    let controller: Controller = expect_context();
    let entry = controller.session.read_untracked().result()?.clone();
    let (result, id, is_lost) = (entry.mine_result()?.clone(), entry.id, !entry.is_won());
    let (standing, standings) = (RwSignal::new(Standing::Unranked), RwSignal::new(Vec::new()));
    let (today, cleared_percent) =
        (controller.today.get_untracked(), controller.session.read_untracked().game().cleared_percent());
    let (step, has_imported, is_picking) =
        (Lasting::new(next_step(&entry, None, today)), RwSignal::new(false), RwSignal::new(false));
    let is_expert = Signal::derive(move || has_imported.get() || tournament::is_set());
    remembered::end_tip();
    Tasks::default().spawn(async move {
        let Ok(results) = storage::results().await else { return };
        let rivals = storage::own_names::get().rivals(&results.entries);
        let found = standing_of(&entry, &rivals).unwrap_or(Standing::Unranked);
        standing.set(found);
        if matches!(found, Standing::Best { .. }) {
            controller.best.set(Some(id));
        }
        step.set(next_step(&entry, Some(&results.entries), today));
        has_imported.set(results.entries.iter().any(|entry| entry.imported_player().is_some()));
        let rank = |measure: Measure| Some((measure, measure.standing(&entry, &rivals)?));
        standings.set(Measure::ALL.into_iter().filter_map(rank).collect());
    });
    let extra = extra_measures(controller, id, result.clone(), is_expert);
    let review = move || controller.address.go(&links::review(id));
    let spared = match result.spared {
        _ if is_lost || !result.mode.no_luck => None,
        0 => Some(luck::NONE_SPARED.into()),
        count => Some(luck::spared(count)),
    };
    let remark =
        move || controller.note.get().map(Message::from).or(spared.clone()).map(|text| view! { <p>{text}</p> });
    let daily = result.daily.map(|date| view! { <DailyResult daily=Daily::Minesweeper(date) /> });
    let reveal = move || controller.shows_all_mines.set(true);
    Some(view! {
        <ResultCard result=result.clone() cleared_percent standing is_race=id.is_challenge()>
            <Verdict controller />
            <div class="verdict"><Panel coach=controller.coach /> {remark}</div>
            <div class="buttons">
                <NextButtons controller step />
                {is_lost.then(|| view! { <Button label=say::UNDO icon=Icon::UNDO on_press=controller.action(Event::Undo) /> })}
                <Button label=common::REVIEW icon=Icon::REVIEW on_press=review />
                <ChallengeButton controller />
                <Show when=move || controller.hides_mines()>
                    <Button label=say::SHOW_MINES on_press=controller.view.then_focus(reveal) />
                </Show>
                {is_lost.then(|| view! { <FindSafeMove controller /> })}
                <Button label=say::PICK icon=Icon::MORE class="quiet icon-only" on_press=move || is_picking.set(true) />
            </div>
            {daily}
            <ResultMeasures result extra standings is_expert is_picking />
            <div class="tags"><Tags controller /></div>
        </ResultCard>
    })
}

fn standing_of(entry: &Entry, entries: &[Entry]) -> Option<Standing> {
    let (ms, category) = (entry.score()?, entry.category()?);
    let is_rival = |other: &&Entry| other.id != entry.id && other.category() == Some(category);
    Some(match entries.iter().filter(is_rival).filter_map(Entry::score).min() {
        Some(best_ms) if best_ms <= ms => Standing::Behind { best_ms, among: Measure::Time.standing(entry, entries)? },
        best_ms => Standing::Best { margin_ms: best_ms.map(|best_ms| best_ms - ms) },
    })
}

/// The measures that take the worker. It is asked only once the player has picked one of them.
fn extra_measures(
    controller: Controller,
    id: Id,
    result: MineResult,
    is_expert: Signal<bool>,
) -> RwSignal<Option<ExtraMeasures>> {
    let (extra, tasks) = (RwSignal::new(None), Tasks::default());
    let ask = async move || {
        let recording = controller.session.read_untracked().game().recording().clone();
        let job = solver_worker::Measure(recording, storage::load(id).await.ok());
        extra.set(coach::answer(controller.solver, job).await);
    };
    Effect::new(move |has_asked: Option<bool>| {
        let is_needed = picked(is_expert).iter().any(|measure| measure.value(&result, None).is_none());
        if is_needed && has_asked != Some(true) {
            tasks.spawn(async move { ask().await });
        }
        is_needed || has_asked == Some(true)
    });
    extra
}
