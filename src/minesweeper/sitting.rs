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
use records::{Category, Entry, Id, Slot};
use session::PlayState;

const LATEST_SHOWN: usize = 4;

#[derive(Clone, Default, PartialEq)]
struct Wins {
    count: usize,
    /// Of those that could set a best, in order of play.
    times: Vec<u32>,
}

/// How many games there were, and the wins among them.
fn sitting_of(entries: &[Entry], category: Category) -> (usize, Wins) {
    let mut games = history::current_sitting(entries, time::moment());
    games.retain(|entry| entry.category() == Some(category));
    let count = games.iter().filter(|entry| entry.is_won()).count();
    (games.len(), Wins { count, times: games.iter().filter_map(|entry| entry.score()).collect() })
}

/// The best game of all time, and its time.
fn best_of(entries: &[Entry], category: Category) -> Option<(Id, u32)> {
    let rivals = storage::own_names::get().rivals(entries);
    records::best(&rivals, category).and_then(|best| Some((best.id, best.score()?)))
}

/// What `find` makes of the results, found again whenever `cause`, the category or storage changes.
fn follow<T: Clone + Default + PartialEq + Send + Sync + 'static>(
    cause: Memo<Option<(Id, bool)>>,
    category: Memo<Option<Category>>,
    find: fn(&[Entry], Category) -> T,
) -> Lasting<T> {
    let (found, tasks) = (Lasting::new(T::default()), Tasks::default());
    Effect::new(move || {
        _ = (cause.get(), category.get());
        storage::track_changes();
        tasks.spawn(async move {
            let read = storage::recent_results().await.ok().zip(category.get_untracked());
            found.set(read.map(|(results, category)| find(&results.entries, category)).unwrap_or_default());
        });
    });
    found
}

#[component]
pub fn Sitting(controller: Controller) -> impl IntoView {
    let category = Memo::new(move |_| {
        let attempt = controller.attempt.get();
        let has_records = !matches!(attempt.slot, Slot::Link | Slot::Daily(_));
        has_records.then(|| Category::Minesweeper(controller.level.get(), attempt.mode))
    });
    let game = Memo::new(move |_| Some((controller.attempt.get().id, controller.state.get().is_over())));
    // Finding the best copies the whole history, which a new game can't wait for.
    let last_won = Memo::new(move |last| if controller.state.get() == PlayState::Won { game.get() } else { *last? });
    let (sitting, best) = (follow(game, category, sitting_of), follow(last_won, category, best_of));
    // Apart, so that one more game rewrites only its count.
    let games = Memo::new(move |_| sitting.get().0);
    let shown = Memo::new(move |_| (games.get() > 0 || best.get().is_some()).then(|| (sitting.get().1, best.get())));
    let figure = |name: Key, value: Value| view! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    let time = |ms: u32| Value::from(figures::time(ms));
    move || {
        let (Wins { count, times }, best) = shown.get()?;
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
