//! How a game ended. It stands beside the board, which stays in full view.

use super::commentary;
use super::focus::lead_focus_to;
use super::look_back::LookBack;
use super::pictures::portrait;
use super::players::{PLAYERS, Profile};
use super::race::{ChallengeButton, Verdict};
use super::rivalry::{self, Rivalry};
use super::standing_line::{DailyStanding, StandingLine};
use super::table::Table;
use crate::platform::scope::Tasks;
use crate::ui::messages::cards as say;
use crate::ui::{Button, Icon, Message};
use card_session::Event;
use cards::{Game, Mode, Outcome, Review};
use leptos::prelude::*;

const GRID: Icon = Icon("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z");
const SCALES: Icon = Icon("M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 2.5 0 0 0 6 0zM19 7l-3 7a3 2.5 0 0 0 6 0z");

#[component]
pub fn GameResult(table: Table) -> impl IntoView {
    let (game, target) = (StoredValue::new(table.now().game.clone()), table.now().target);
    let review = game.read_value().review();
    let slips = StoredValue::new(review.clone().map(|review| review.slips).unwrap_or_default());
    let result = NodeRef::<leptos::html::Div>::new();
    // The heading takes the focus, so that an Enter meant for a card doesn't start the next game.
    let is_looking_back = Memo::new(move |_| table.slip.get().is_some());
    let tasks = Tasks::default();
    Effect::new(move || {
        let selector = if is_looking_back.get() { ".cards-next" } else { "h2" };
        tasks.spawn(async move {
            // What is still hidden can't take the focus.
            leptos::task::tick().await;
            lead_focus_to(result, selector);
        });
    });

    let title = move || commentary::status(table).map(|line| line.to_string());
    let remark = {
        let review = review.clone();
        move || remark(table, &game.read_value(), review.as_ref()).to_string()
    };
    let look_back = slips.read_value().first().copied().map(|first| {
        view! { <Button label=say::LOOK_BACK icon=Icon::REVIEW on_press=move || table.slip.set(Some(first)) /> }
    });
    let even_up = game.read_value().evening_head_start().map(|pairs| {
        let rivalry = Rivalry::of(game.read_value().setup());
        let is_set = move || rivalry::choices().setup(target).head_start == pairs;
        let toggle =
            move || rivalry.set_head_start(if is_set() { game.read_value().setup().head_start } else { pairs });
        view! { <Button label=say::EVEN_UP icon=SCALES pressed=is_set on_press=toggle /> }
    });
    let sizes = target.size().map(|_| {
        view! { <Button label=say::CHANGE_SIZE icon=GRID class="icon-only" on_press=move || table.send(Event::Clear) /> }
    });
    view! {
        <div class="cards-result surface stack" node_ref=result>
            <div class="cards-verdict row wrap" inert=is_looking_back>
                {move || award(&game.read_value(), review.as_ref())}
                <div class="cards-words">
                    <h2 tabindex="-1">{title}</h2>
                    <p class="soft" aria-live="polite">{remark}</p>
                    <StandingLine table />
                </div>
                <DailyStanding table />
                <Verdict table />
                <div class="buttons">
                    <Button label=say::START icon=Icon::PLAY class="primary" on_press=move || table.send(Event::Start) />
                    {look_back}
                    <ChallengeButton table />
                    {even_up}
                    {sizes}
                </div>
            </div>
            <LookBack table slips />
        </div>
    }
}

/// The stars, or the winner.
fn award(game: &Game, review: Option<&Review>) -> Option<AnyView> {
    if let Some(review) = review {
        let stars = cards::stars(game.turns(), review.par);
        let star = |number| view! { <span class:earned={number <= stars}></span> };
        let label = say::stars(stars);
        return Some(
            view! { <div class="cards-stars row" role="img" aria-label=label>{[1, 2, 3].map(star)}</div> }.into_any(),
        );
    }
    let Outcome::Winner(player) = game.outcome()? else { return None };
    let winner = Profile::of(game.setup(), player);
    Some(view! { <div class="cards-winner" data-colour=winner.colour.name>{portrait(winner.animal)}</div> }.into_any())
}

fn remark(table: Table, game: &Game, review: Option<&Review>) -> Message {
    match review {
        Some(review) if review.slips.is_empty() => say::par(review.par).then(say::NO_SLIPS),
        Some(review) => say::par(review.par),
        None if game.mode() == Mode::TwoPlayers => {
            let tally = Rivalry::of(game.setup()).tally().map(|tally| tally.wins());
            let next = rivalry::choices().setup(table.now().target);
            let ahead = PLAYERS.into_iter().find(|&player| next.head_start[player as usize] > 0);
            let head_start = ahead
                .map(|player| say::next_head_start(Profile::of(next, player).name, next.head_start[player as usize]));
            let tally = tally.map(|[first, second]| say::tally(first, second));
            tally.into_iter().chain(head_start).reduce(Message::then).unwrap_or(say::WELL_PLAYED.into())
        }
        None => game.outcome().map_or(say::WELL_PLAYED, commentary::friendly_line).into(),
    }
}
