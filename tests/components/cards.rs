//! The card, the board, the clock and the result.

use crate::support::{Screen, click, focused, mount, name_of, press, text_of, tick, until};
use ::cards::{Animal, CARDS, DeckId, Game, Mode, Setup, Size};
use card_session::{Context, Event, Session, Target};
use flip_and_flag::cards::{Board, Card, Clock, Play, Table};
use leptos::prelude::*;
use leptos_router::components::Router;
use rand::{SeedableRng, rngs::SmallRng};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::HtmlElement;

/// A game starts so far ahead of the real clock that only [`Fixture::reach`] moves its time.
const START: f64 = 1e9;
const PREVIEW_END: f64 = 2_000.0;

struct Fixture {
    screen: Screen,
    table: Table,
}

async fn started(mode: Mode, view: fn(Table) -> AnyView) -> Fixture {
    let mut game = Game::new(Setup::of(mode), &mut SmallRng::seed_from_u64(5));
    game.start(START);
    let made = Rc::new(Cell::new(None));
    let slot = made.clone();
    let screen = mount(move || {
        let target =
            if mode == Mode::Stages { Target::Stages } else { Target::Relaxed(Size::STANDARD, DeckId::Animals) };
        let table = Table::new(Session::new(target, game, Table::context()));
        table.upright.set(false);
        slot.set(Some(table));
        view! { <Router>{view(table)}</Router> }.into_any()
    })
    .await;
    Fixture { screen, table: made.get().unwrap() }
}

impl Fixture {
    async fn reach(&self, ms: f64) {
        self.table.handle(Event::Wake, Context { now: START + ms, ..Table::context() });
        tick().await;
    }

    /// Every card's animal, found by turning it in a copy of a game that is taking input.
    fn animals(&self) -> Vec<Animal> {
        let peek = |index| {
            let mut copy = self.table.run().game.clone();
            copy.turn(index, 0.0);
            copy.card(index).animal().unwrap()
        };
        (0..CARDS).map(peek).collect()
    }

    /// The places of the cards, with each next to its partner.
    fn in_pairs(&self) -> Vec<usize> {
        let (animals, mut places) = (self.animals(), Vec::from_iter(0..CARDS));
        places.sort_by_key(|&place| animals[place] as u8);
        places
    }

    async fn clear_board(&self) {
        self.in_pairs().into_iter().for_each(|place| self.table.send(Event::Turn(place)));
        tick().await;
    }

    fn cards(&self) -> Vec<HtmlElement> {
        self.screen.select("[role=group] button")
    }

    fn face_down(&self) -> usize {
        self.screen.all("button", "face down").len()
    }

    fn status(&self) -> String {
        text_of(&self.screen.get("status", ""))
    }
}

fn board(table: Table) -> AnyView {
    view! { <Board table /> }.into_any()
}

fn play(table: Table) -> AnyView {
    view! { <Play table /> }.into_any()
}

#[wasm_bindgen_test]
async fn a_card_names_and_shows_its_animal_only_while_it_is_up() {
    let card = |table| view! { <Card table index=8 /> }.into_any();
    let page = started(Mode::Relaxed, card).await;
    let (places, animals) = (page.in_pairs(), page.animals());
    let (animal, card) = (animals[8].file_stem(), page.screen.get("button", "face down, row 2, column 3"));
    assert!(!card.outer_html().contains(animal));

    click(&card).await;
    assert_eq!(name_of(&card), format!("{animal}, row 2, column 3"));
    assert!(card.inner_html().contains(&format!("animals/{animal}.svg")));

    page.table.send(Event::Pause);
    tick().await;
    assert!(!card.outer_html().contains(animal));
    page.table.handle(Event::Resume, Context { has_pictures: true, ..Table::context() });
    places
        .into_iter()
        .filter(|&place| animals[place] == animals[8])
        .for_each(|place| page.table.send(Event::Turn(place)));
    tick().await;
    assert_eq!(name_of(&card), format!("{animal}, matched, row 2, column 3"));
}

#[wasm_bindgen_test]
async fn face_down_cards_differ_only_in_their_place() {
    let page = started(Mode::Stages, board).await;
    let kinds = || {
        let mut markup: Vec<String> = page.cards().iter().map(|card| card.outer_html()).collect();
        for (row, column) in (1..=6).flat_map(|row| (1..=6).map(move |column| (row, column))) {
            markup.iter_mut().for_each(|card| *card = card.replace(&format!("row {row}, column {column}"), ""));
        }
        markup.sort();
        markup.dedup();
        markup.len()
    };
    assert_eq!(kinds(), 12);
    page.reach(PREVIEW_END).await;
    assert_eq!((page.face_down(), kinds()), (24, 1));

    let places = page.in_pairs();
    click(&page.cards()[places[0]]).await;
    click(&page.cards()[places[2]]).await;
    assert_eq!(kinds(), 3);
    page.reach(PREVIEW_END + 800.0).await;
    assert_eq!((page.face_down(), kinds()), (24, 1));
}

#[wasm_bindgen_test]
async fn arrows_move_over_the_board_and_stop_at_its_edges() {
    let page = started(Mode::Relaxed, board).await;
    page.screen.get("group", "Cards");
    page.cards()[0].focus().unwrap();
    for (key, place) in [
        ("ArrowLeft", "row 1, column 1"),
        ("ArrowUp", "row 1, column 1"),
        ("ArrowRight", "row 1, column 2"),
        ("ArrowDown", "row 2, column 2"),
        ("Home", "row 2, column 1"),
    ] {
        press(key).await;
        assert_eq!(name_of(&focused()), format!("face down, {place}"), "after {key}");
    }
    press("End").await;
    let last = focused();
    press("ArrowRight").await;
    assert!(focused() == last && !name_of(&last).ends_with("column 1"));
}

#[wasm_bindgen_test]
async fn the_clock_rounds_up_and_speaks_only_the_last_ten_seconds() {
    let page = started(Mode::Stages, |table| view! { <Clock table /> }.into_any()).await;
    for (played, shown, width, spoken) in [
        (999.0, "60", "98%", ""),
        (49_999.0, "11", "16%", ""),
        (50_000.0, "10", "16%", "10 seconds left"),
        (57_000.0, "3", "5%", "3"),
        (60_000.0, "0", "0%", ""),
    ] {
        page.reach(PREVIEW_END + played).await;
        assert_eq!(text_of(&page.screen.get("timer", "Seconds left")), shown);
        assert!(page.screen.root.inner_html().contains(&format!("width: {width}")));
        assert_eq!(text_of(&page.screen.select("[aria-live]")[0]), spoken);
    }
}

#[wasm_bindgen_test]
async fn the_status_tells_each_card_and_pair_and_forgets_a_mismatch() {
    let page = started(Mode::Stages, play).await;
    assert_eq!(page.status(), "Remember the cards!");
    page.reach(PREVIEW_END).await;
    let (places, animals) = (page.in_pairs(), page.animals());
    for (place, ending) in [(0, ""), (1, ": a pair! 1 of 12."), (2, ""), (4, ": no match.")] {
        click(&page.cards()[places[place]]).await;
        assert_eq!(page.status(), format!("{}{ending}", animals[places[place]].file_stem()));
    }
    page.reach(PREVIEW_END + 800.0).await;
    assert_eq!((page.status().as_str(), page.face_down()), ("", 22));
}

#[wasm_bindgen_test]
async fn the_result_gives_the_stage_reached_and_the_best() {
    let page = started(Mode::Stages, play).await;
    page.reach(PREVIEW_END).await;
    page.clear_board().await;
    assert_eq!(page.status(), "Stage 1 cleared!");
    page.reach(60_000.0).await;
    assert_eq!(page.status(), "Time's up.\nYou reached stage 2.");
    assert_eq!(focused(), page.screen.get("heading", "Time's up"));
    until("the best is shown", || page.screen.text().contains("Best: stage 2, a new record!")).await;
    page.screen.get("button", "Start");
    assert_eq!(page.face_down(), 0);
    assert!(page.cards().iter().all(|card| name_of(card).contains(", not found, row")));

    let worse = started(Mode::Stages, play).await;
    worse.reach(62_000.0).await;
    until("the best is shown", || worse.screen.text().contains("Best: stage 2")).await;
    assert!(worse.screen.text().contains("Just warming up") && !worse.screen.text().contains("record"));

    let winner = started(Mode::Stages, play).await;
    for stage in 0..12 {
        winner.reach(PREVIEW_END + 3_000.0 * f64::from(stage)).await;
        winner.clear_board().await;
    }
    assert_eq!(winner.status(), "You won!\nStage 12 cleared.");
    until("the best is shown", || winner.screen.text().contains("Best: all 12 stages")).await;
}
