//! The history page, over the browser's real storage.

use crate::support::{Screen, click, focused, mount, text_of, until};
use flip_and_flag::history::Page;
use flip_and_flag::storage::{self, Change};
use leptos::prelude::*;
use leptos_router::components::Router;
use records::{CardResult, Entry, Id, Moment, Store};
use wasm_bindgen_test::wasm_bindgen_test;

/// A relaxed game of cards. Ids run against the order of play.
fn game(turns: u32) -> Change {
    let (id, at) = (Id(1000 - u64::from(turns)), Moment { ms: i64::from(turns) * 60_000, offset_minutes: 0 });
    Change::put(id, &Entry::cards(id, CardResult::Solo(records::Solo::plain(turns)), at))
}

/// The page, with these results and no others.
async fn page_with(results: impl IntoIterator<Item = Change>) -> Screen {
    let old = storage::keys(Store::Results).await.unwrap().into_iter().map(|key| Change {
        store: Store::Results,
        key,
        bytes: None,
        join: None,
    });
    storage::all_or_nothing(old.chain(results).collect()).await.unwrap();
    let screen = mount(|| view! { <Router><Page /></Router> }.into_any()).await;
    until("the history has loaded", || screen.text().contains("Your data")).await;
    screen
}

fn results(screen: &Screen) -> Vec<String> {
    screen.select("ul .history-result").iter().map(text_of).collect()
}

#[wasm_bindgen_test]
async fn an_empty_history_leads_to_a_game_and_has_nothing_to_delete() {
    let screen = page_with([]).await;
    assert!(screen.get("link", "Play").get_attribute("href").unwrap().ends_with("minesweeper/"));
    assert_eq!(screen.get("button", "Delete all").get_attribute("aria-disabled").as_deref(), Some("true"));
}

#[wasm_bindgen_test]
async fn games_are_listed_newest_first_under_their_sittings() {
    let screen = page_with([12, 13, 50].map(game)).await;
    assert_eq!(results(&screen), ["50 turns", "13 turns", "12 turns"]);
    let sittings: Vec<_> = screen.select(".history-sitting p").iter().map(text_of).collect();
    assert!(matches!(&sittings[..], [late, early] if late.ends_with("1 game") && early.ends_with("2 games")));
    assert_eq!(screen.select(".history-sitting h3").len(), 1);
}

#[wasm_bindgen_test]
async fn deleting_the_best_game_updates_the_figures_and_keeps_the_focus_in_the_page() {
    let screen = page_with([game(12), game(15)]).await;
    let figures = || screen.select("dd").iter().map(text_of).collect::<Vec<_>>();
    assert_eq!(figures(), ["2", "12 turns"]);
    click(&screen.select(".history-list ul button")[1]).await;
    click(&screen.select("dialog .danger")[0]).await;
    until("it is deleted", || screen.text().contains("Deleted 1 game")).await;
    assert_eq!(figures(), ["1", "15 turns"]);
    assert_eq!(focused(), screen.get("heading", "History"));
}

#[wasm_bindgen_test]
async fn a_record_that_is_cut_or_under_the_wrong_key_is_reported_and_the_rest_shown() {
    let (cut, misplaced) = (Change { bytes: Some(vec![1]), ..game(13) }, Change { key: "other".into(), ..game(14) });
    let screen = page_with([game(12), cut, misplaced]).await;
    assert_eq!(screen.all("alert", "2 damaged records").len(), 1);
    assert_eq!(results(&screen), ["12 turns"]);
}
