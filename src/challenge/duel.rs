//! How a round went: who won, everyone's result, and where the lead changed.

use super::{chart, words};
use crate::ui::Value;
use crate::ui::messages::challenge as say;
use challenges::{Duel, Player, Rival, Score};
use leptos::prelude::*;

/// `table` is as in a [`Race`](challenges::Race). Making it in an effect follows the settings.
pub fn head_to_head(duel: &Duel, rival: &Rival, table: &[(Option<String>, Score)]) -> AnyView {
    let is_replay = rival.player == Player::REPLAY;
    let row = |(name, score): &(Option<String>, Score)| {
        let is_own = name.is_none();
        let name: Value = match name {
            None => say::YOU.into(),
            Some(name) if name.is_empty() && is_replay => say::REPLAY.into(),
            Some(name) => words::name(name),
        };
        view! {
            <li class:own=is_own>
                <bdi>{name}</bdi>
                " "
                <span>{words::score(&duel.board, score)}</span>
            </li>
        }
    };
    view! {
        <div class="duel-head wrap">
            <h3>{words::verdict(duel, rival)}</h3>
            {(!is_replay).then(|| view! { <p class="soft">{words::tally(rival)}</p> })}
        </div>
        <ol class="duel-table" aria-label=say::RESULTS>{table.iter().map(row).collect_view()}</ol>
        {chart::chart(duel, words::rival(rival))}
    }
    .into_any()
}

/// The same, with only the two of them.
pub fn of_two(duel: &Duel, rival: &Rival) -> AnyView {
    let mut table = [(None, duel.own.clone()), (Some(rival.name.clone()), duel.rival.clone())];
    table.sort_by_key(|(_, score)| score.rank(&duel.board));
    head_to_head(duel, rival, &table)
}
