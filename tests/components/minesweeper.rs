//! The Minesweeper page's parts.

use crate::support::{Screen, click, focused, mount, name_of, press, text_of, tick};
use ::minesweeper::{Game, Level, Move, Point, Size, solver::Position};
use flip_and_flag::board::gestures::Gesture;
use flip_and_flag::board::{Board, Highlight, Input, Overlay};
use flip_and_flag::minesweeper::custom_form::CustomForm;
use flip_and_flag::minesweeper::level_picker::LevelPicker;
use flip_and_flag::minesweeper::panel::Panel;
use flip_and_flag::minesweeper::result::{ResultCard, Standing};
use flip_and_flag::minesweeper::result_measures::ResultMeasures;
use flip_and_flag::platform::subscription::Lasting;
use leptos::prelude::*;
use records::{Attempt, Entry, Id, Moment, Origin, Rules, Slot};
use session::{PlayState, Target};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{Event, EventInit, HtmlElement, HtmlInputElement};

/// Five by five, with mines at (3,2), (1,4) and (4,4).
fn small_game() -> Game {
    Game::from_link("5x5.0.0.AAQEgA".parse().unwrap())
}

/// The input that the label with this text is for.
fn field(screen: &Screen, label: &str) -> HtmlInputElement {
    let label = screen.select("label").into_iter().find(|element| text_of(element) == label).unwrap();
    js_sys::Reflect::get(&label, &"control".into()).unwrap().unchecked_into()
}

async fn enter(screen: &Screen, values: [&str; 3]) {
    let bubbles = EventInit::new();
    bubbles.set_bubbles(true);
    for (label, value) in ["Width", "Height", "Mines"].into_iter().zip(values) {
        let input = field(screen, label);
        input.set_value(value);
        input.dispatch_event(&Event::new_with_event_init_dict("input", &bubbles).unwrap()).unwrap();
    }
    click(&screen.get("button", "Play")).await;
}

fn is(element: &HtmlElement, state: &str) -> bool {
    element.get_attribute(state).as_deref() == Some("true")
}

#[wasm_bindgen_test]
async fn the_level_picker_shows_the_level_and_keeps_it_across_modes() {
    let slot = RwSignal::new(Slot::Easy(Rules::CLASSIC));
    let on_custom = move || slot.set(Slot::Custom(Rules::CLASSIC));
    let screen = mount(move || {
        let level = Lasting::new(Level::EASY);
        let on_target = Rc::new(move |target| {
            let Target::Level(to, chosen) = target else { panic!("{target:?}") };
            slot.set(to);
            level.set(chosen);
        });
        view! { <LevelPicker current=slot level on_target on_custom on_daily=|| {}>""</LevelPicker> }.into_any()
    })
    .await;
    let pressed =
        || ["Easy", "Medium", "Hard", "Custom", "Daily"].map(|name| is(&screen.get("button", name), "aria-pressed"));
    assert_eq!(pressed(), [true, false, false, false, false]);

    click(&screen.get("button", "Hard")).await;
    assert_eq!(pressed(), [false, false, true, false, false]);
    for mode in [Rules::NO_GUESS, Rules::CLASSIC] {
        click(&field(&screen, "No guessing")).await;
        assert_eq!(slot.get_untracked(), Slot::Hard(mode));
    }
    click(&screen.get("button", "Custom")).await;
    assert_eq!(pressed(), [false, false, false, true, false]);
}

#[wasm_bindgen_test]
async fn the_custom_form_gives_each_wrong_field_its_range_and_reads_wide_digits() {
    let chosen = RwSignal::new(None);
    let screen = mount(move || {
        view! { <CustomForm last=Level::HARD on_level=Rc::new(move |level| chosen.set(Some(level))) on_close=|| {} /> }
            .into_any()
    })
    .await;
    assert_eq!(field(&screen, "Mines").value(), "99");
    assert!(screen.text().contains("20.6%"));

    enter(&screen, ["", "4.5", "10"]).await;
    assert!(text_of(&screen.get("alert", "Width")).contains("5 to 500"));
    assert!(text_of(&screen.get("alert", "Height")).contains("5 to 500"));
    assert_eq!(focused().id(), field(&screen, "Width").id());
    enter(&screen, ["5", "5", "17"]).await;
    assert!(text_of(&screen.get("alert", "")).contains("1 to 16"));
    assert_eq!(chosen.get_untracked(), None);

    enter(&screen, [" 9 ", "９", "10"]).await;
    assert_eq!(chosen.get_untracked(), Some(Level::EASY));
}

#[wasm_bindgen_test]
async fn the_panel_counts_flags_and_pauses_only_a_running_clock() {
    let (mines_left, state, ms) = (Lasting::new(3), Lasting::new(PlayState::Ready), Lasting::new(0));
    let (level, is_unopened) = (Lasting::new(Level::EASY), Lasting::new(false));
    let on_pause = move || state.set(PlayState::Paused);
    let screen = mount(move || {
        view! { <Panel level is_unopened mines_left state ms is_daily=false on_menu=|| {} on_new_game=|| {} on_retry=|| {} on_pause /> }.into_any()
    })
    .await;
    click(&screen.get("button", "Pause")).await;
    assert_eq!(state.get(), PlayState::Ready);

    mines_left.set(-1);
    state.set(PlayState::Playing);
    ms.set(1_000_999);
    tick().await;
    assert_eq!(text_of(&screen.get("group", "Mines left")), "-1");
    assert_eq!(text_of(&screen.get("timer", "")), "16:40");
    click(&screen.get("button", "Pause")).await;
    assert!(!is(&screen.get("button", "Resume"), "aria-disabled"));
}

#[wasm_bindgen_test]
async fn the_board_names_its_cells_and_reports_input() {
    let (game, overlay, heard) =
        (RwSignal::new(small_game()), RwSignal::new(Overlay::default()), RwSignal::new(Vec::new()));
    let on_input = move |input| heard.write().push(input);
    let screen = mount(move || view! { <Board tiles=game overlay on_input /> }.into_any()).await;
    assert_eq!(screen.get("grid", "Minefield").get_attribute("aria-colcount").unwrap(), "5");
    let names = |row: usize| screen.all("gridcell", "")[row * 5..][..5].iter().map(name_of).collect::<Vec<_>>();
    assert_eq!(names(2), ["empty", "empty", "1", "closed", "closed"]);

    click(&screen.all("gridcell", "closed")[1]).await;
    press("ArrowLeft").await;
    press("KeyF").await;
    let expected = [Input::Play(Gesture::Tap, Point::new(4, 2)), Input::Play(Gesture::Mark, Point::new(3, 2))];
    assert_eq!(heard.get_untracked(), expected);
    assert_eq!(screen.select("[tabindex='0']"), [focused()]);

    game.write().apply(Move::Open(Point::new(3, 2)), 0);
    tick().await;
    assert_eq!(names(2), ["empty", "empty", "1", "exploded mine", "1, not reached"]);
    overlay.write().paused = true;
    tick().await;
    assert_eq!(screen.all("gridcell", "closed, paused").len(), 25);
}

#[wasm_bindgen_test]
async fn the_board_shows_a_position_that_has_no_layout_with_marks_over_it() {
    let tiles = RwSignal::new(Position::from_fn(Size::new(5, 5).unwrap(), 4, |point| (point.row == 0).then_some(2)));
    let overlay = Overlay { highlights: vec![(Point::new(0, 1), Highlight::Mine)], ..Overlay::default() };
    let screen = mount(move || view! { <Board tiles overlay /> }.into_any()).await;
    let names: Vec<_> = screen.all("gridcell", "").iter().map(name_of).collect();
    assert_eq!(names[4..7], ["2", "closed, proved a mine", "closed"]);
}

#[wasm_bindgen_test]
async fn the_result_gives_the_time_to_the_hundredth_and_celebrates_a_best() {
    let mut game = small_game();
    for (col, row) in [(4, 2), (3, 3), (4, 3), (0, 4), (2, 4), (3, 4)] {
        game.apply(Move::Open(Point::new(col, row)), 67_259);
    }
    let attempt = Attempt::new(Id(1), Slot::Link, Origin::Link, 0);
    let result =
        Entry::minesweeper(&attempt, &game, Moment { ms: 0, offset_minutes: 0 }).mine_result().unwrap().clone();
    let (standing, is_expert) = (RwSignal::new(Standing::Unranked), RwSignal::new(false));
    let screen = mount(move || {
        let (extra, standings) = (RwSignal::new(None), RwSignal::new(Vec::new()));
        let is_picking = RwSignal::new(false);
        view! {
            <ResultCard result=result.clone() cleared_percent=100 standing>
                <ResultMeasures result extra standings is_expert is_picking />
            </ResultCard>
        }
        .into_any()
    })
    .await;
    screen.get("heading", "You won");
    assert!(screen.text().contains("1:07.25") && !screen.text().contains("New best"));
    assert!(screen.select("dd").is_empty());
    is_expert.set(true);
    tick().await;
    assert_eq!(screen.select("dd").iter().map(text_of).collect::<Vec<_>>(), ["7", "0.10", "6", "117%", "1", "2"]);
    standing.set(Standing::Best { margin_ms: Some(1_250) });
    tick().await;
    assert!(screen.text().contains("New best") && screen.text().contains("1.25 s faster"));
}
