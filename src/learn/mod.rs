//! The journey, puzzles, and the player's own mistakes.

mod chapters;
mod dense;
mod desk;
mod journey;
mod look_alike;
mod map;
mod mistakes;
mod overview;
mod player;
mod puzzles;
mod report;
mod rewards;
mod safe_move;
mod teaching;
mod trail;
mod trainer;
mod whole_board;

use crate::platform::address::Address;
use crate::ui::messages::learn as say;
use crate::ui::{Alert, Message};
use learning::Series;
use leptos::prelude::*;
use minesweeper::journey::{Board, Idea};
use minesweeper::parse_whole_number;
use minesweeper::solver::Pattern;
use records::Id;

#[derive(Clone, PartialEq)]
enum Screen {
    /// With what is wrong with the address, if anything.
    Overview(Option<Message>),
    Board(Board),
    Dense,
    Puzzles(Series),
    Mistakes,
    /// The position before a game's losing move.
    SafeMove(Id),
}

#[component]
pub fn Page() -> impl IntoView {
    let address = Address::of_page();
    let screen = Memo::new(move |_| screen(address));
    move || match screen.get() {
        Screen::Overview(fault) => view! {
            {fault.map(|text| view! { <Alert text on_dismiss=move || address.replace("learn/") /> })}
            <overview::Overview />
        }
        .into_any(),
        // Without the closure, Leptos would reuse the last board's elements, and with them its drawn grid.
        Screen::Board(board) => (move || view! { <journey::JourneyBoard board /> }).into_any(),
        Screen::Dense => view! { <dense::Dense /> }.into_any(),
        Screen::Puzzles(series) => view! { <puzzles::Puzzles series /> }.into_any(),
        Screen::Mistakes => view! { <mistakes::Mistakes /> }.into_any(),
        Screen::SafeMove(id) => view! { <safe_move::SafeMove id /> }.into_any(),
    }
}

fn screen(address: Address) -> Screen {
    let (name, found) = if let Some(number) = address.parameter("board") {
        ("board", parse_whole_number(&number).and_then(|number| Board::new(number.try_into().ok()?)).map(Screen::Board))
    } else if let Some(name) = address.parameter("lesson") {
        ("lesson", Idea::named(&name).map(Board::teaching).map(Screen::Board))
    } else if let Some(name) = address.parameter("puzzle") {
        let screen = match name.as_str() {
            "rated" => Some(Screen::Puzzles(Series::Rated)),
            "run" => Some(Screen::Puzzles(Series::Run)),
            "dense" => Some(Screen::Dense),
            "mistakes" => Some(Screen::Mistakes),
            name => Pattern::from_name(name).map(|pattern| Screen::Puzzles(Series::Pattern(pattern))),
        };
        ("puzzle", screen)
    } else if let Some(id) = address.parameter("game") {
        ("game", id.parse().ok().map(Screen::SafeMove))
    } else {
        return Screen::Overview(None);
    };
    found.unwrap_or_else(|| Screen::Overview(Some(say::bad_address(name))))
}
