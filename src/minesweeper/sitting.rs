//! This sitting at the level and by the rules on show: its games, wins and times, the player's best and the pace.

use super::controller::Controller;
use super::pace::Pace;
use crate::platform::scope::Tasks;
use crate::platform::subscription::Lasting;
use crate::platform::time;
use crate::storage;
use crate::ui::messages::sitting as say;
use crate::ui::{Key, Value, figures};
use leptos::prelude::*;
use minesweeper::Level;
use records::{Category, Entry, Id, MineResult, Rules, Slot};

const LATEST_SHOWN: usize = 4;

#[derive(Clone, PartialEq)]
struct Summary {
    games: usize,
    wins: Wins,
}

#[derive(Clone, PartialEq)]
struct Wins {
    count: usize,
    /// Of those that could set a best, in order of play.
    times: Vec<u32>,
    /// Of all time.
    best: Option<(Id, u32)>,
}

impl Summary {
    fn of(entries: &[Entry], (level, rules): (Level, Rules)) -> Self {
        let category = Category::Minesweeper(level, rules);
        let mut games = history::current_sitting(entries, time::moment());
        games.retain(|entry| entry.category() == Some(category));
        // Rivals are copied, and this runs for every new game.
        let is_win = |entry: &&Entry| entry.is_won() && entry.mine_result().and_then(MineResult::level) == Some(level);
        let rivals = storage::own_names::get().rivals(entries.iter().filter(is_win));
        let wins = Wins {
            count: games.iter().filter(|entry| entry.is_won()).count(),
            times: games.iter().filter_map(|entry| entry.score()).collect(),
            best: records::best(&rivals, category).and_then(|best| Some((best.id, best.score()?))),
        };
        Self { games: games.len(), wins }
    }
}

#[component]
pub fn Sitting(controller: Controller) -> impl IntoView {
    let category = Memo::new(move |_| {
        let attempt = controller.attempt.get();
        (!matches!(attempt.slot, Slot::Link | Slot::Daily(_))).then(|| (controller.level.get(), attempt.mode))
    });
    let game = Memo::new(move |_| (controller.attempt.get().id, controller.state.get().is_over()));
    let (summary, tasks) = (Lasting::new(None), Tasks::default());
    Effect::new(move || {
        _ = (game.get(), category.get());
        storage::track_changes();
        tasks.spawn(async move {
            let found = storage::recent_results().await.ok().zip(category.get_untracked());
            summary.set(found.map(|(results, category)| Summary::of(&results.entries, category)));
        });
    });
    let shown = Memo::new(move |_| summary.get().filter(|it: &Summary| it.games > 0 || it.wins.best.is_some()));
    // Apart, so that one more game rewrites only its count.
    let games = Memo::new(move |_| shown.read().as_ref().map_or(0, |it| it.games));
    let wins = Memo::new(move |_| shown.read().as_ref().map(|it| it.wins.clone()));
    let figure = |name: Key, value: Value| view! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    let time = |ms: u32| Value::from(figures::time(ms));
    move || {
        let Wins { count, times, best } = wins.get()?;
        let fastest = times.iter().copied().min();
        let latest = times.iter().rev().take(LATEST_SHOWN).map(|&ms| view! { <li>{time(ms)}</li> }).collect_view();
        Some(view! {
            <section class="sitting surface" aria-label=say::TITLE>
                <h2>{say::TITLE}</h2>
                <dl>
                    <div><dt>{say::GAMES}</dt><dd>{move || Value::from(games.get()).to_string()}</dd></div>
                    {figure(say::WINS, count.into())}
                    {figure(say::FASTEST, fastest.map_or("–".into(), time))}
                </dl>
                <ol aria-label=say::RECENT hidden=times.is_empty()>{latest}</ol>
                {best.map(|(best, ms)| view! {
                    <p class="sitting-best">{say::RECORD} " " <b>{time(ms)}</b></p>
                    <Pace controller best />
                })}
            </section>
        })
    }
}
