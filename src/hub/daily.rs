//! Today's daily of each game as it stands, and the calendar of both.

use crate::platform::address::Address;
use crate::ui::daily::{self, DailyResults, MonthView};
use crate::ui::messages::{self, history, page, today as say};
use crate::ui::saves::InProgress;
use crate::ui::{Button, Icon, Key, Value, figures};
use leptos::prelude::*;
use records::{Daily, Date, Day, Entry, Play};

/// The game in progress that a daily's tile stands for.
pub fn under_way<'a>(daily: Daily, results: &DailyResults, games: &'a [InProgress]) -> Option<&'a InProgress> {
    let game = games.iter().find(|game| game.daily() == Some(daily) && !game.is_replaced())?;
    (!results.calendar(daily).day(daily.date()).is_solved()).then_some(game)
}

/// A newcomer's next step is a game above, so for them nothing here `is_urged`.
pub fn tile(daily: Daily, results: &DailyResults, games: &[InProgress], is_urged: bool) -> impl IntoView + use<> {
    let (calendar, today) = (results.calendar(daily), daily.date());
    let (day, game) = (calendar.day(today), under_way(daily, results, games));
    let (state, detail): (Key, Option<Value>) = match (day, game) {
        (_, Some(game)) => (history::CONTINUE, Some(game.progress().into())),
        (Day::Untried, _) => (say::TO_PLAY, None),
        (Day::Tried, _) => (say::TRY_AGAIN, None),
        (Day::Flawless, _) => (messages::daily::FLAWLESS, results.result(daily).and_then(score)),
        _ => (say::SOLVED, results.result(daily).and_then(score)),
    };
    let class = match day.is_solved() {
        true => "button solved",
        false if is_urged => "button primary",
        false => "button",
    };
    let name = if matches!(daily, Daily::Cards(_)) { say::DAILY_DEAL } else { say::DAILY_BOARD };
    view! {
        <a class="today-daily surface row wrap apart" href=daily::address(daily)>
            <b>{name}</b> " "
            {daily::streak(&calendar, today)} " "
            {daily::week(&calendar, today)}
            <span class=class>
                {day.is_solved().then(|| Icon::TICK.view())}
                <span>{state} " " {detail.map(|detail| view! { <small>{detail}</small> })}</span>
            </span>
        </a>
    }
}

fn score(entry: &Entry) -> Option<Value> {
    match &entry.play {
        Play::Minesweeper(result) => Some(figures::time(result.ms).into()),
        Play::Cards(result) => result.turns().map(|turns| messages::cards::turns(turns).into()),
    }
}

/// What the calendar shows, as a note in the browser's history. The present month has no date, whichever it becomes.
fn note_of(shown: Daily, today: Date) -> String {
    let game = if matches!(shown, Daily::Cards(_)) { "cards" } else { "minesweeper" };
    let month = Some(shown.date()).filter(|&date| date < today.first_of_month());
    format!("{game} {}", month.map(|date| date.to_string()).unwrap_or_default())
}

fn from_note(note: &str, today: Date) -> Daily {
    let (game, month) = note.split_once(' ').unwrap_or_default();
    let date = month.parse().unwrap_or(today);
    if game == "cards" { Daily::Cards(date) } else { Daily::Minesweeper(date) }
}

#[component]
pub fn Calendars(results: Signal<DailyResults>, today: RwSignal<Date>) -> impl IntoView {
    let address = Address::of_page();
    let noted = move || from_note(&address.note().unwrap_or_default(), today.get_untracked());
    let shown = RwSignal::new(noted());
    let note = move |shown: Daily| address.replace_with_note("", Some(&note_of(shown, today.get_untracked())));
    Effect::watch(move || shown.get(), move |&shown, _, _| note(shown), false);
    Effect::watch(move || today.get(), move |_, _, _| shown.set(noted()), false);
    let tab = move |of: fn(Date) -> Daily, label: Key| {
        let daily = move || of(shown.get().date());
        view! { <Button label pressed=move || shown.get() == daily() on_press=move || shown.set(daily()) /> }
    };
    let calendar = Memo::new(move |_| results.read().calendar(shown.get()));
    view! {
        <section class="surface stack">
            <h2>{messages::daily::CALENDAR}</h2>
            <div class="segments" role="group" aria-label=messages::daily::CALENDAR>
                {tab(Daily::Minesweeper, page::MINESWEEPER)} {tab(Daily::Cards, page::CARDS)}
            </div>
            <MonthView shown calendar=calendar.into() />
        </section>
    }
}
