//! Today's daily of either game, with its streak and a month of days.

use crate::platform::address::Address;
use crate::platform::intl::Style;
use crate::platform::time;
use crate::ui::cards::Target;
use crate::ui::messages::{page, today as say};
use crate::ui::{Button, Icon, Key, Value};
use leptos::prelude::*;
use records::{Date, Entry};

const STAR: Icon = Icon("M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6l6.3-.6z");

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Game {
    #[default]
    Minesweeper,
    Cards,
}

/// What the calendar shows.
#[derive(Clone, Copy, Default)]
struct Shown {
    game: Game,
    /// Its first day. None is the present month, whichever that becomes.
    month: Option<Date>,
}

impl Shown {
    fn note(self) -> String {
        let game = if self.game == Game::Cards { "cards" } else { "minesweeper" };
        format!("{game} {}", self.month.map(|month| month.to_string()).unwrap_or_default())
    }

    fn read(note: &str) -> Option<Self> {
        let (game, month) = note.split_once(' ')?;
        Some(Self { game: if game == "cards" { Game::Cards } else { Game::Minesweeper }, month: month.parse().ok() })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Day {
    Open,
    Solved,
    Flawless,
}

impl Game {
    fn address(self, date: Date) -> String {
        match self {
            Self::Minesweeper => session::address::of(&session::Target::Daily(date)),
            Self::Cards => Target::Daily(date).address(),
        }
    }

    fn streak(self, entries: &[Entry], today: Date) -> u32 {
        match self {
            Self::Minesweeper => records::daily_streak(entries, today),
            Self::Cards => records::card_streak(entries, today),
        }
    }

    fn day(self, entries: &[Entry], date: Date) -> Day {
        let solves = |entry: &Entry| match self {
            Self::Minesweeper => entry.daily() == Some(date) && entry.is_won(),
            Self::Cards => entry.daily_deal().is_some_and(|deal| deal.date == date),
        };
        if self == Self::Minesweeper && records::is_flawless(entries, date) {
            Day::Flawless
        } else if entries.iter().any(solves) {
            Day::Solved
        } else {
            Day::Open
        }
    }
}

/// `entries` are the results of dailies.
#[component]
pub fn Daily(entries: Signal<Vec<Entry>>) -> impl IntoView {
    let (today, address) = (time::follow_today(), Address::of_page());
    let shown = RwSignal::new(address.note().and_then(|note| Shown::read(&note)).unwrap_or_default());
    // With this step of the browser's history, so that Back finds the calendar as it was left.
    Effect::watch(move || shown.get(), move |shown, _, _| address.replace_with_note("", Some(&shown.note())), false);
    let row = move |of: Game, name: Key| {
        let is_solved = move || of.day(&entries.read(), today.get()) != Day::Open;
        view! {
            <li>
                <a href=move || of.address(today.get())>
                    <span>
                        <b>{name}</b> " "
                        <small>{move || say::streak(of.streak(&entries.read(), today.get())).to_string()}</small>
                    </span>
                    <span class="daily-state" class:solved=is_solved>{move || if is_solved() { say::SOLVED } else { say::TO_PLAY }.to_string()}</span>
                </a>
            </li>
        }
    };
    let tab = move |of: Game, label: Key| view! { <Button label pressed=move || shown.get().game == of on_press=move || shown.write().game = of /> };
    view! {
        <section class="surface">
            <h2>{say::DAILY}</h2>
            <ul>{row(Game::Minesweeper, say::DAILY_BOARD)} {row(Game::Cards, say::DAILY_DEAL)}</ul>
            <div class="segments" role="group" aria-label=say::CALENDAR>
                {tab(Game::Minesweeper, page::MINESWEEPER)} {tab(Game::Cards, page::CARDS)}
            </div>
            <Calendar entries shown today />
        </section>
    }
}

fn first_of_month(date: Date) -> Date {
    let (year, month, _) = date.parts();
    Date::new(year.into(), month.into(), 1).unwrap_or(date)
}

fn days_from(date: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(date), |day| Some(day.next()))
}

#[component]
fn Calendar(entries: Signal<Vec<Entry>>, shown: RwSignal<Shown>, today: RwSignal<Date>) -> impl IntoView {
    let month = Memo::new(move |_| shown.get().month.unwrap_or(first_of_month(today.get())));
    let turn_to = move |day| {
        let month = first_of_month(day);
        shown.write().month = (month < first_of_month(today.get())).then_some(month);
    };
    let days = move || days_from(month.get()).take(31).filter(move |&day| first_of_month(day) == month.get());
    let next_month = move || days().last().map_or(month.get(), Date::next);
    let named = |date: Date, style| Value::Figure(date.start_ms() as f64, style);
    // Day 0 was a Monday.
    let weekday = |date: Date| u32::from(date) % 7;
    let week = days_from(today.get_untracked()).skip_while(move |&day| weekday(day) != 0).take(7);
    let day = move |date: Date| {
        let (number, column) = (date.parts().2.to_string(), (weekday(date) + 1).to_string());
        let (class, name, icon) = match shown.get().game.day(&entries.read(), date) {
            _ if date > today.get() => {
                return view! { <span style:grid-column=column aria-hidden="true">{number}</span> }.into_any();
            }
            Day::Open => ("", Value::from(date), None),
            Day::Solved => ("solved", say::day_solved(date).into(), Some(Icon::TICK)),
            Day::Flawless => ("flawless", say::day_flawless(date).into(), Some(STAR)),
        };
        let current = (date == today.get()).then_some("date");
        view! { <a href=shown.get().game.address(date) class=class style:grid-column=column aria-label=name aria-current=current>{number} {icon.map(Icon::view)}</a> }.into_any()
    };
    view! {
        <div class="month">
            <Button label=say::MONTH_BEFORE icon=Icon::BACK class="quiet icon-only" on_press=move || turn_to(month.get().previous()) />
            <h3 aria-live="polite">{move || named(month.get(), Style::Month).to_string()}</h3>
            <Button label=say::MONTH_AFTER icon=Icon::FORWARD class="quiet icon-only" disabled=move || { next_month() > today.get() } on_press=move || turn_to(next_month()) />
        </div>
        <div class="calendar">
            {week.map(|date| view! { <span aria-hidden="true">{named(date, Style::Weekday)}</span> }).collect_view()}
            {move || days().map(day).collect_view()}
        </div>
    }
}
