//! The best, or what a daily has earned.

use super::table::Table;
use crate::ui::daily::DailyResult;
use card_session::Target;
use leptos::prelude::*;
use records::Daily;

#[component]
pub fn StandingLine(table: Table) -> impl IntoView {
    let standing = Memo::new(move |_| table.standing.get());
    view! { <p class="cards-best">{move || standing.get().map(|line| line.to_string())}</p> }
}

/// Nothing in the other modes.
#[component]
pub fn DailyStanding(table: Table) -> impl IntoView {
    let date = Memo::new(move |_| if let Target::Daily(date) = table.run().target { Some(date) } else { None });
    move || date.get().map(|date| view! { <DailyResult daily=Daily::Cards(date) /> })
}
