//! What an ended game offers: the head to head, Send back and Challenge.

use super::link_dialog::LinkDialog;
use super::{duel, store};
use crate::platform::address::Address;
use crate::platform::scope::Tasks;
use crate::ui::messages::challenge as say;
use crate::ui::{Button, Dialog, Icon, notice};
use challenges::{Board, Game, MOST_TILES, Player, Race, Score};
use futures::future::LocalBoxFuture;
use leptos::portal::Portal;
use leptos::prelude::*;
use records::{Date, Id};

const GHOST: Icon = Icon("M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1");
const REPLY: Icon = Icon("M21 3L3 10.5l7.5 3 3 7.5zM21 3L10.5 13.5");

/// Deals a new board like the given one. It is called while a component is set up, and its work ends with that.
pub type Dealer = fn(Board) -> LocalBoxFuture<'static, Option<Board>>;

/// It shows nothing until the player has a result and a rival.
#[component]
pub fn Outcome(race: Memo<Option<Race>>, deal: Dealer) -> impl IntoView {
    let (shows_link, offers_reply, address) = (RwSignal::new(false), RwSignal::new(false), Address::of_page());
    let round = Memo::new(move |_| race.read().as_ref().map(|race| race.id));
    let content = move || {
        let race = race.get()?;
        let (own, rival, duel) = (race.own.as_ref()?, race.rival.as_ref()?, race.duel());
        let (is_unanswered, was_retried) = (duel.is_none(), race.games.len() > 1 && !own.is_retry);
        let send_back = move || if is_unanswered { shows_link.set(true) } else { offers_reply.set(true) };
        let button = (rival.player != Player::REPLAY)
            .then(|| view! { <Button label=say::SEND_BACK icon=REPLY class="primary" on_press=send_back /> });
        Some(view! {
            <div class="duel stack">
                {duel.map(|duel| duel::head_to_head(&duel, rival, &race.table))}
                {was_retried.then(|| view! { <p class="soft">{say::FIRST_STANDS}</p> })}
                {button}
            </div>
        })
    };
    let send_result = Callback::new(move |()| {
        offers_reply.set(false);
        shows_link.set(true);
    });
    let go = Callback::new(move |to: String| {
        offers_reply.set(false);
        address.go(&to);
    });
    view! {
        {content}
        <Portal>
            <Dialog open=offers_reply title=say::SEND_BACK>
                {race.get_untracked().map(|race| view! { <Reply race deal go send_result /> })}
            </Dialog>
        </Portal>
        <LinkDialog open=shows_link round />
    }
}

#[component]
fn Reply(race: Race, deal: Dealer, go: Callback<String>, send_result: Callback<()>) -> impl IntoView {
    let (dealt, game) = (RwSignal::new(None), race.setup.board.game());
    let Race { id, reply, setup, .. } = race;
    if reply.is_none() {
        let dealing = deal(setup.board);
        Tasks::default().spawn(async move { dealt.set(dealing.await) });
    }
    let play = move || {
        let known = reply.map(|reply| game.address(&reply));
        if let Some(address) = known.or_else(|| Some(store::add_reply(id, dealt.get()?))) {
            go.run(address);
        }
    };
    view! {
        <p>{say::REPLY_ABOUT}</p>
        <Button
            label=if reply.is_some() { say::NEXT_ROUND } else { say::PLAY_NEW }
            icon=Icon::PLAY
            class="primary"
            disabled=move || reply.is_none() && dealt.read().is_none()
            on_press=play
            attr:autofocus=true
        />
        <Button label=say::ONLY_RESULT on_press=move || send_result.run(()) />
    }
}

/// For an ended game. One that was a try at a round passes that round on.
#[component]
pub fn ChallengeButton(game: Id, board: Board, daily: Option<Date>, score: Callback<(), Score>) -> impl IntoView {
    let (open, round, tasks) = (RwSignal::new(false), RwSignal::new(None), Tasks::default());
    let refusal = (!board.is_possible())
        .then(|| if board.game() == Game::Cards { say::DEAL_TOO_LARGE.into() } else { say::too_large(MOST_TILES) });
    let setup = challenges::Setup { board, daily, nonce: game.0 as u32 };
    let challenge = move || {
        if let Some(refusal) = refusal.clone() {
            return notice::notify(refusal);
        }
        let (setup, score) = (setup.clone(), score.run(()));
        tasks.spawn(async move {
            store::load().await;
            let known = untrack(store::get).and_then(|all| all.race_of(game));
            let setup = known.map_or(setup, |race| race.setup);
            round.set(Some(setup.id()));
            store::finish(setup, game, score).await;
            open.set(true);
        });
    };
    view! {
        <Button label=say::TITLE icon=GHOST class="challenge" on_press=challenge />
        <LinkDialog open round />
    }
}
