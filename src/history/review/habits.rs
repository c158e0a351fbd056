//! What costs the player time over many games, with the moments to watch and the drill to play.

use super::rows::seconds;
use super::{place, time};
use crate::coach::{Solver, answer, pattern_name};
use crate::platform::intl::Style;
use crate::platform::scope::Tasks;
use crate::storage::{ReadError, replays};
use crate::ui::messages::viewer as say;
use crate::ui::{Icon, Value};
use leptos::prelude::*;
use minesweeper::solver::{Habit, SlowMoment, Timing};
use records::{Entry, Id};
use solver_worker::TimeGame;
use std::collections::BTreeMap;

const LATEST_GAMES: usize = 30;
const HABITS_SHOWN: usize = 3;

/// Make it while the page is set up. It times each game once for as long as the page lives.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    /// None for a game whose replay can't be read.
    timings: RwSignal<BTreeMap<Id, Option<Timing>>>,
    /// The games of the section on show.
    wanted: StoredValue<Vec<Id>>,
    is_working: StoredValue<bool>,
    has_failed: RwSignal<bool>,
    solver: Solver,
    tasks: Tasks,
}

impl Habits {
    /// `entries` are the games of one level, in order of play. It is empty if too few of them got halfway.
    pub fn section(self, entries: &[Entry]) -> AnyView {
        let got_halfway = |entry: &&Entry| {
            let result = entry.mine_result().filter(|result| !result.first_open_only);
            result.is_some_and(|result| 2 * result.measures.bbbv_solved >= result.measures.bbbv)
        };
        let ids: Vec<_> = entries.iter().rev().filter(got_halfway).take(LATEST_GAMES).map(|entry| entry.id).collect();
        if ids.len() < Habit::LEAST_GAMES {
            return ().into_any();
        }
        self.wanted.set_value(ids.clone());
        if !std::mem::replace(&mut *self.is_working.write_value(), true) {
            self.tasks.spawn(async move {
                self.has_failed.set(self.time_games().await.is_none());
                self.is_working.set_value(false);
            });
        }
        (move || self.report(&ids)).into_any()
    }

    /// None if storage or the worker fails.
    async fn time_games(self) -> Option<()> {
        let next = || self.wanted.get_value().into_iter().find(|id| !self.timings.read().contains_key(id));
        while let Some(id) = untrack(next) {
            let timing = match replays::load(id).await {
                Ok(recording) => Some(answer(self.solver, TimeGame(recording)).await?),
                Err(ReadError::Storage) => return None,
                Err(_) => None,
            };
            self.timings.write().insert(id, timing);
        }
        Some(())
    }

    fn report(self, ids: &[Id]) -> Option<AnyView> {
        let timings = self.timings.read();
        let done = ids.iter().filter(|id| timings.contains_key(id)).count();
        let (timed, games): (Vec<_>, Vec<_>) =
            ids.iter().filter_map(|id| Some((*id, timings.get(id)?.as_ref()?))).unzip();
        let content = if done < ids.len() {
            // Games without replays may yet leave too few.
            (!games.is_empty() || self.has_failed.get()).then_some(())?;
            let waiting =
                if self.has_failed.get() { say::HABITS_FAILED.into() } else { say::timing_games(done, ids.len()) };
            view! { <p class="soft">{waiting}</p> }.into_any()
        } else if games.len() < Habit::LEAST_GAMES {
            return None;
        } else {
            let habits: Vec<_> =
                Habit::find(&games).iter().take(HABITS_SHOWN).map(|found| habit(found, &timed)).collect();
            let none = habits.is_empty().then(|| view! { <p>{say::NO_HABITS}</p> });
            view! { {habits} {none} <p class="soft">{say::habits_method(games.len())}</p> }.into_any()
        };
        Some(view! { <section class="habits stack"><h3>{say::HABITS}</h3> {content}</section> }.into_any())
    }
}

fn habit(habit: &Habit, ids: &[Id]) -> AnyView {
    let cost = say::seconds(Value::Figure(f64::from((habit.ms_a_game + 50) / 100) / 10.0, Style::Number));
    let sentence = match habit.pattern {
        Some(pattern) => say::pattern_cost(cost, pattern_name(pattern)),
        None => say::waste_cost(cost),
    };
    let watch = |moment: &SlowMoment| {
        let address = place::address(ids[moment.game], moment.index);
        view! { <a class="button" href=address>{Icon::PLAY.view()} <span>{say::watch(seconds(moment.ms))}</span></a> }
    };
    view! {
        <div class="habit stack">
            <p>{sentence}</p>
            <div class="buttons">
                {habit.moments.iter().map(watch).collect_view()} {habit.pattern.map(|pattern| time::drill(pattern, ""))}
            </div>
        </div>
    }
    .into_any()
}
