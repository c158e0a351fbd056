//! What the hub knows of the player: the dailies, games to continue, and what there is to learn. It all appears at
//! once, below the games, so that nothing moves under the pointer.

use super::backup_reminder::BackupReminder;
use super::bests::Bests;
use super::daily::{Calendars, tile, under_way};
use super::learn::Learn;
use super::line::line;
use super::paw_print::PawPrint;
use super::rivalries::Rivalries;
use crate::challenge::store;
use crate::coach::{self, progress};
use crate::platform::address::Address;
use crate::platform::files::pasted;
use crate::platform::scope::Tasks;
use crate::platform::time;
use crate::storage;
use crate::ui::daily::{self, DailyResults};
use crate::ui::messages::{common, history, today as say};
use crate::ui::saves::{self, InProgress};
use crate::ui::{Button, notice};
use leptos::prelude::*;
use records::Daily;

/// The rest wait behind a button.
const GAMES_AT_FIRST: usize = 2;

#[component]
pub fn Today() -> impl IntoView {
    let (bests, tasks, today): (Bests, _, _) = (expect_context(), Tasks::default(), time::follow_today());
    let (results, games) = (RwSignal::new(DailyResults::default()), RwSignal::new(Vec::new()));
    let (is_read, has_failed, address) = (RwSignal::new(false), RwSignal::new(false), Address::of_page());
    let (has_played, is_new) = (RwSignal::new(false), RwSignal::new(false));
    pasted::follow(move |pasted| {
        if pasted.file.as_ref().is_some_and(|file| file.type_().starts_with("image/")) {
            pasted::pass_on(pasted);
            address.go("analyse/");
        }
    });
    let read = move || {
        tasks.spawn(async move {
            let (all, saves) = (storage::results().await, saves::list().await);
            // So that the lists have their rows from the start. Each reports a failure itself.
            store::load().await;
            _ = progress::load().await;
            is_new.set(coach::is_new_player().await);
            has_failed.set(all.is_err() || saves.is_partial);
            let Ok(all) = all else { return };
            notice::report_saves(&saves.unreadable);
            bests.show(&storage::own_names::get().rivals(&all.entries));
            has_played.set(!all.entries.is_empty());
            results.set(DailyResults::of(&all));
            games.set(saves.saves);
            is_read.set(true);
        });
    };
    Effect::new(move || {
        storage::track_changes();
        read();
    });
    let dailies = move || [Daily::Minesweeper(today.get()), Daily::Cards(today.get())];
    let tiles = move || dailies().map(|daily| tile(daily, &results.read(), &games.read(), has_played.get()));
    let others = Memo::new(move |_| {
        let (results, games) = (results.read(), games.read());
        let on_tiles = dailies().map(|daily| under_way(daily, &results, &games));
        let mut others: Vec<_> = games.iter().filter(|&game| !on_tiles.contains(&Some(game))).cloned().collect();
        others.sort_by_key(InProgress::is_replaced);
        others
    });
    let countdown = daily::countdown();
    view! {
        <Show when=move || has_failed.get()>
            <div class="part-failed">
                <p role="alert">{history::NOT_READ}</p>
                <Button label=common::RETRY on_press=read />
            </div>
        </Show>
        <Show when=move || is_read.get()>
            <section class="today-dailies wrap">
                <div class="today-head row wrap apart">
                    <h2>{say::DAILY}</h2>
                    <p class="soft">{countdown}</p>
                </div>
                {tiles}
            </section>
            <div class="today">
                <div>
                    <Rivalries />
                    <Show when=move || !others.read().is_empty()>
                        <Continue games=others />
                    </Show>
                    <Learn is_new has_played=has_played.into() today />
                </div>
                <Calendars results=results.into() today />
            </div>
            <PawPrint />
            <BackupReminder />
        </Show>
    }
}

#[component]
fn Continue(games: Memo<Vec<InProgress>>) -> impl IntoView {
    let shows_all = RwSignal::new(false);
    let row = |game: &InProgress| {
        let detail =
            if game.is_replaced() { history::both(history::REPLACED, game.progress()) } else { game.progress() };
        line(game.address(), game.title(), Some(detail))
    };
    let rows = move || {
        let most = if shows_all.get() { usize::MAX } else { GAMES_AT_FIRST };
        games.read().iter().take(most).map(row).collect_view()
    };
    view! {
        <section class="surface stack">
            <div class="today-head row wrap apart">
                <h2>{say::CONTINUE}</h2>
                <Show when=move || { games.read().len() > GAMES_AT_FIRST }>
                    <Button
                        label=move || history::show_all(games.read().len())
                        class="quiet"
                        pressed=shows_all
                        on_press=move || shows_all.set(!shows_all.get())
                    />
                </Show>
            </div>
            <ul aria-label=say::CONTINUE>{rows}</ul>
        </section>
    }
}
