//! One board of the journey, and what a win on it gives.

use super::chapters::theme;
use super::player::{self, Player};
use super::rewards;
use super::whole_board::WholeBoard;
use crate::coach::progress;
use crate::platform::address::Address;
use crate::storage;
use crate::ui::messages::{common, journey as say};
use crate::ui::{Message, cards, links};
use learning::{Attempt, Learner};
use leptos::prelude::*;
use minesweeper::journey::Board;

#[component]
pub fn JourneyBoard(board: Board) -> impl IntoView {
    let attempt = untrack(|| player::saved(Some(board))).unwrap_or_else(|| Attempt::new(board.link()));
    let (player, learner, address) = (Player::new(Some(board), attempt), progress::follow(), Address::of_page());
    let (chapter, theme) = (board.chapter(), theme(board.chapter()));
    let is_complete = move || learner.read().as_ref().is_some_and(|learner| learner.is_complete(chapter));
    let was_complete = RwSignal::new(true);
    Effect::new(move || {
        if player.is_won.get() {
            let (stars, is_flawless) = player.attempt.with_untracked(|won| (won.stars(), won.is_flawless()));
            was_complete.set(untrack(is_complete));
            untrack(|| storage::progress::update::<Learner>(move |learner| learner.win(board, stars, is_flawless)));
        }
    });
    let prize = Memo::new(move |_| (is_complete() && !was_complete.get()).then_some(theme.animal));
    let is_last = board == chapter.last_board();
    // Winning it wouldn't complete the chapter by itself.
    let is_test = move || {
        let skipped = |learner: &Learner| chapter.boards().any(|other| other != board && learner.stars(other) == 0);
        is_last && !is_complete() && learner.read().as_ref().is_some_and(skipped)
    };

    let tip =
        move || Message::from(if is_test() && player.attempt.read().is_flawless() { say::TEST } else { theme.tip });
    let praise = move || {
        let words = match prize.get() {
            Some(animal) => Message::from(say::CHAPTER_DONE).then(say::prize_won(cards::name_of(animal))),
            None if is_test() => say::TEST_MISSED.into(),
            None => say::ALL_OPEN.into(),
        };
        if board.next().is_none() { words.then(say::END) } else { words }
    };
    let way_on = move || match board.next() {
        None => (say::real_game(common::HARD), links::level("hard")),
        Some(_) if prize.get().is_some() => (say::NEXT_CHAPTER.into(), "learn/".into()),
        Some(_) if is_test() => (say::TITLE.into(), "learn/".into()),
        Some(next) => (say::NEXT_BOARD.into(), links::journey_board(next)),
    };
    let stars = Memo::new(move |_| player.attempt.read().stars());
    view! {
        <WholeBoard player title=say::board(board.number()) tip praise prize label=move || way_on().0 go_on=move || address.go(&way_on().1)>
            {move || rewards::stars(stars.get())}
        </WholeBoard>
    }
}
