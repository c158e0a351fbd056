//! The frame around every page, and which page an address shows.

use crate::games::GAMES;
use crate::platform::{self, address};
use crate::ui::wording::common as say;
use crate::ui::{self, Header, Link, Notices, Word, effect, live, notice};
use crate::{history, hub};
use leptos::prelude::*;
use leptos_router::components::Router;
use leptos_router::hooks::use_location;

#[component]
pub fn App() -> impl IntoView {
    platform::page::remove_shell();
    ui::appearance::apply();
    notice::watch_platform();
    view! {
        <Router base=address::base().trim_end_matches('/').to_owned()>
            <Pages />
        </Router>
    }
}

#[component]
fn Pages() -> impl IntoView {
    let location = use_location();
    let route = Memo::new(move |_| address::route_of(&location.pathname.read()));
    let main = NodeRef::<leptos::html::Main>::new();
    let mut arrived = false;
    effect(move || {
        let route = route.read();
        platform::page::set_root_attribute("data-route", route.trim_end_matches('/'));
        // The link that was followed is gone, so a keyboard carries on from the new page's start.
        if let Some(main) = main.get_untracked().filter(|_| std::mem::replace(&mut arrived, true)) {
            platform::page::focus(&main);
        }
    });
    effect(move || {
        let title = page_at(&route.read()).0;
        platform::page::set_title(&title.map_or(say::SITE_TITLE.get().into(), |name| say::PAGE_TITLE.with(&[&name])));
    });
    let links = GAMES.iter().map(|game| (game.path, game.name)).chain([(HISTORY, say::HISTORY)]).collect();
    view! {
        <Header links route />
        <Notices />
        <main node_ref=main tabindex="-1">
            {live(move || {
                let page = page_at(&route.read()).1;
                untrack(page)
            })}
        </main>
    }
}

const HISTORY: &str = "history/";

fn page_at(route: &str) -> (Option<Word>, fn() -> AnyView) {
    match (route, GAMES.iter().find(|game| game.path == route)) {
        (_, Some(game)) => (Some(game.name), game.page),
        ("", _) => (None, || hub::Page().into_any()),
        (HISTORY, _) => (Some(say::HISTORY), || history::Page().into_any()),
        _ => (Some(say::NOT_FOUND), || NotFound().into_any()),
    }
}

#[component]
fn NotFound() -> impl IntoView {
    view! {
        <div class="not-found">
            <img src="art/minesweeper.svg" alt="" />
            <h1>{say::NOT_FOUND}</h1>
            <p>{say::NOT_FOUND_WHY}</p>
            <Link to="" class="button primary">{say::GO_HOME}</Link>
        </div>
    }
}
