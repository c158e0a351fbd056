//! Working out, in the solver's worker, the measures that stored games lack.

use crate::coach::{self, Solver};
use crate::history::state::History;
use crate::platform::scope::Tasks;
use crate::platform::time;
use crate::storage::{self, Change, ReadError, replays};
use crate::ui::messages::history as say;
use history::Extras;
use leptos::prelude::*;
use minesweeper::ExtraMeasures;
use records::{Entry, Id};
use solver_worker::Measure;

/// The list and the statistics are made again whenever measures come in, so those come this seldom.
const SHOW_EVERY_MS: f64 = 2000.0;

/// Measures the games, the latest first, for as long as it is on the page. It says how many are left.
#[component]
pub fn Measuring(history: History) -> impl IntoView {
    let (tasks, solver, round) = (Tasks::default(), Solver::default(), StoredValue::new(0));
    Effect::new(move || {
        history.entries.track();
        *round.write_value() += 1;
        let this_round = round.get_value();
        tasks.spawn(async move { _ = fill(history, solver, || round.get_value() == this_round).await });
    });
    move || {
        let left = history.unmeasured.get().filter(|&left| left > 0)?;
        Some(view! { <p class="history-note soft">{say::measuring(left)}</p> })
    }
}

/// If storage or the worker fails, the rest wait for the next visit.
async fn fill(history: History, solver: Solver, is_wanted: impl Fn() -> bool) {
    if !history.lacking_measures().is_empty() {
        let stored = storage::list::<ExtraMeasures>().await.map(|listed| listed.records);
        history.extras.update(|extras| extras.append(&mut Extras::from_iter(stored.unwrap_or_default())));
    }
    let (mut queue, mut found, mut shown_at) = (history.lacking_measures(), Vec::new(), time::now());
    while let Some(id) = queue.pop().filter(|_| is_wanted()) {
        match replays::load_with_path(id).await {
            Ok((recording, path)) => {
                let Some(extra) = coach::answer(solver, Measure(recording, path)).await else { break };
                keep(id, &extra).await;
                found.push((id, extra));
            }
            Err(ReadError::Storage) => break,
            Err(_) => {}
        }
        if time::now() - shown_at >= SHOW_EVERY_MS {
            show(history, &mut found, queue.len());
            shown_at = time::now();
        }
    }
    if is_wanted() {
        show(history, &mut found, 0);
    }
}

fn show(history: History, found: &mut Vec<(Id, ExtraMeasures)>, left: usize) {
    if !found.is_empty() {
        history.extras.update(|extras| extras.extend(found.drain(..)));
    }
    history.unmeasured.set(Some(left));
}

/// It never replaces an unreadable record, nor outlasts a game that was deleted meanwhile.
async fn keep(id: Id, extra: &ExtraMeasures) {
    let is_missing = storage::load::<ExtraMeasures>(id).await == Err(ReadError::Missing);
    if is_missing && storage::load::<Entry>(id).await.is_ok() {
        _ = storage::all_or_nothing(vec![Change::put(id, extra)]).await;
    }
}
