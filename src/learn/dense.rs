//! Dense boards, without end.

use super::desk::Nothing;
use super::player::{self, Player};
use super::whole_board::WholeBoard;
use crate::coach::{self, Solver};
use crate::platform::random;
use crate::platform::scope::Tasks;
use crate::ui::Message;
use crate::ui::messages::{journey as say, learn};
use learning::Attempt;
use leptos::prelude::*;
use minesweeper::{BoardLink, Level, Size};
use rand::RngExt;
use solver_worker::DealDense;

const LEVEL: Level = Level::new(Size::new(8, 8).unwrap(), 20).unwrap();

/// Deals each board while the one before it is played, in a worker of its own, so that no hint waits for it.
#[derive(Clone, Copy, Default)]
struct Dealer {
    upcoming: RwSignal<Option<BoardLink>>,
    has_failed: RwSignal<bool>,
    solver: Solver,
    tasks: Tasks,
}

impl Dealer {
    fn deal(self) {
        self.tasks.spawn(async move {
            let mut rng = random::rng();
            let first = LEVEL.size().point(rng.random_range(0..LEVEL.size().area() as u32) as usize);
            let layout =
                coach::answer(self.solver, DealDense { level: LEVEL, first, seed: rng.random() }).await.flatten();
            self.has_failed.set(layout.is_none());
            self.upcoming.set(layout.map(|layout| BoardLink { layout, first }));
        });
    }

    /// Reading it in an effect follows it.
    fn take(self) -> Option<Attempt> {
        let link = self.upcoming.get()?;
        self.upcoming.set(None);
        self.deal();
        Some(Attempt::new(link))
    }
}

#[component]
pub fn Dense() -> impl IntoView {
    let dealer = Dealer::default();
    dealer.deal();
    let first = RwSignal::new(untrack(|| player::saved(None)));
    Effect::new(move || {
        if first.read().is_none() {
            dealer.take().into_iter().for_each(|attempt| first.set(Some(attempt)));
        }
    });
    move || match first.get() {
        Some(attempt) => Some(view! { <Boards dealer attempt /> }.into_any()),
        None => dealer.has_failed.get().then(|| view! { <Nothing title=say::DENSE why=say::NO_DENSE /> }.into_any()),
    }
}

#[component]
fn Boards(dealer: Dealer, attempt: Attempt) -> impl IntoView {
    let (player, solved, is_wanted) = (Player::new(None, attempt), RwSignal::new(0), RwSignal::new(false));
    Effect::new(move || *solved.write() += u32::from(player.is_won.get()));
    Effect::new(move || {
        if let Some(attempt) = is_wanted.get().then(|| dealer.take()).flatten() {
            is_wanted.set(false);
            untrack(|| player.start(attempt));
        }
    });
    let go_on = move || {
        is_wanted.set(true);
        if dealer.has_failed.get() {
            dealer.deal();
        }
    };
    let praise = move || Message::from(if dealer.has_failed.get() { say::NO_DENSE } else { say::ALL_OPEN });
    view! {
        <WholeBoard player title=say::DENSE.into() tip=say::ABOUT_DENSE praise prize=None label=say::NEXT_BOARD go_on>
            {move || learn::solved(solved.get()).to_string()}
        </WholeBoard>
    }
}
