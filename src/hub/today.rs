//! What the hub knows of the player: games to continue, the dailies, and what there is to learn.

use super::bests::Bests;
use super::daily::Daily;
use super::paw_print::PawPrint;
use crate::coach::{self, FirstLesson, progress, slips};
use crate::platform::address::Address;
use crate::platform::files::pasted;
use crate::platform::scope::Tasks;
use crate::platform::time;
use crate::storage;
use crate::ui::backup_reminder::BackupReminder;
use crate::ui::messages::{common, history, page, today as say};
use crate::ui::saves::{self, InProgress};
use crate::ui::{Button, Icon, Message, links};
use learning::COURSE;
use leptos::prelude::*;
use records::Entry;

/// The rest are on the history page.
const MOST_GAMES: usize = 3;

#[component]
pub fn Today() -> impl IntoView {
    let (lines, tasks): (Bests, _) = (expect_context(), Tasks::default());
    let (dailies, games) = (RwSignal::new(None), RwSignal::new(Vec::new()));
    let (has_failed, address) = (RwSignal::new(false), Address::of_page());
    pasted::follow(move |pasted| {
        if pasted.file.as_ref().is_some_and(|file| file.type_().starts_with("image/")) {
            pasted::pass_on(pasted);
            address.go("analyse/");
        }
    });
    let read = move || {
        tasks.spawn(async move {
            let (results, saves) = (storage::results().await, saves::list().await);
            has_failed.set(results.is_err() || saves.is_partial);
            let Ok(results) = results else { return };
            lines.show(&storage::own_names::get().rivals(&results.entries));
            games.set(saves.saves.into_iter().filter(|game| !game.is_replaced()).take(MOST_GAMES).collect());
            let is_daily = |entry: &&Entry| entry.daily().is_some() || entry.daily_deal().is_some();
            dailies.set(Some(results.entries.iter().filter(is_daily).cloned().collect::<Vec<_>>()));
        });
    };
    Effect::new(move || {
        storage::track_changes();
        read();
    });
    view! {
        <Show when=move || has_failed.get()>
            <div class="part-failed">
                <p role="alert">{history::NOT_READ}</p>
                <Button label=common::RETRY on_press=read />
            </div>
        </Show>
        <Show when=move || dailies.read().is_some()>
            <div class="today">
                <div>
                    <Show when=move || !games.read().is_empty()>
                        <section class="surface">
                            <h2>{say::CONTINUE}</h2>
                            <ul>{move || games.get().into_iter().map(game).collect_view()}</ul>
                        </section>
                    </Show>
                    <Learn />
                </div>
                <Daily entries=Signal::derive(move || dailies.get().unwrap_or_default()) />
            </div>
        </Show>
        <BackupReminder />
        <PawPrint />
    }
}

fn game(game: InProgress) -> impl IntoView {
    line(game.address(), game.title(), Some(game.progress()))
}

fn line(address: String, title: impl Into<Message>, detail: Option<Message>) -> impl IntoView {
    view! {
        <li>
            <a href=address>
                <span><b>{title.into()}</b> " " {detail.map(|detail| view! { <small>{detail}</small> })}</span>
                {Icon::FORWARD.view()}
            </a>
        </li>
    }
}

#[component]
fn Learn() -> impl IntoView {
    let (learner, slips) = (progress::follow(), slips::follow());
    let (today, is_new) = (time::follow_today(), RwSignal::new(false));
    Tasks::default().spawn(async move { is_new.set(coach::is_new_player().await) });
    let due = Memo::new(move |_| slips.with(|loaded| Some(loaded.as_ref()?.as_ref().ok()?.due(today.get()).len())));
    let mistakes = move || {
        let due = due.get().filter(|&due| due > 0)?;
        Some(line(links::puzzles("mistakes"), say::due(due), Some(say::FROM_YOUR_GAMES.into())))
    };
    let rating = move || Some(say::rating(learner.read().as_ref()?.rating()?.points()));
    let puzzles = move || line(links::puzzles("rated"), say::PUZZLES, rating());
    let lessons = move || {
        let learner = learner.get().filter(|_| !is_new.get())?;
        let (lesson, done) = (learner.next_lesson()?, learner.lessons_done());
        Some(line(links::lesson(lesson), say::NEXT_LESSON, Some(say::lessons_done(done, COURSE.len()))))
    };
    view! {
        <section class="surface">
            <h2>{page::LEARN}</h2>
            <Show when=move || is_new.get()>
                <FirstLesson on_decline=move || is_new.set(false) />
            </Show>
            <ul>{mistakes} {lessons} {puzzles} {line("analyse/".into(), say::SCREENSHOT, Some(say::SCREENSHOT_DETAIL.into()))}</ul>
        </section>
    }
}
