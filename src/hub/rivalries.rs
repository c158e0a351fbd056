//! Each rivalry's score, and whose turn it is.

use super::line::line;
use crate::challenge::tally;
use crate::storage::progress;
use crate::ui::messages::{challenge as say, history, page};
use challenges::{Challenges, Game, Rivalry};
use leptos::prelude::*;

#[component]
pub fn Rivalries() -> impl IntoView {
    let rivalries = Memo::new(|_| progress::get::<Challenges>().map(|all| all.map(|all| all.rivalries())));
    move || {
        let content = match rivalries.get()? {
            Ok(rivalries) if rivalries.is_empty() => return None,
            Ok(rivalries) => view! { <ul>{rivalries.into_iter().map(row).collect_view()}</ul> }.into_any(),
            Err(_) => view! { <p class="soft">{say::NOT_READ}</p> }.into_any(),
        };
        Some(view! { <section class="surface stack"><h2>{say::RIVALRIES}</h2> {content}</section> })
    }
}

fn row(Rivalry { game, rival, round, is_own_turn }: Rivalry) -> impl IntoView {
    let name = if game == Game::Cards { page::CARDS } else { page::MINESWEEPER };
    let turn = if is_own_turn { say::YOUR_TURN } else { say::THEIR_TURN };
    line(game.address(&round), tally(&rival), Some(history::both(name, turn)))
}
