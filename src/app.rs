//! The frame around every page, and which page an address shows.

use crate::platform::{self, address};
use crate::ui::lazy::{Lazy, Part, part};
use crate::ui::messages::{common as say, page};
use crate::ui::{self, Header, Icon, Link, Notices, Site, dialog, language, notice};
use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::{StaticSegment, hooks::use_location};

struct Page {
    link: Link,
    content: Content,
}

#[derive(Clone, Copy)]
enum Content {
    First(fn() -> AnyView),
    Later(Part),
}

macro_rules! content {
    ($name:ident first) => {
        Content::First(|| crate::$name::Page().into_any())
    };
    ($name:ident later) => {
        Content::Later(part!($name, $name, crate::$name::Page))
    };
}

macro_rules! routes {
    ($($name:ident $title:ident $when:ident($($budget:literal)?);)*) => {
        const PAGES: &[Page] = &[$(Page {
            link: Link { path: stringify!($name), title: page::$title, icon: Icon::$title },
            content: content!($name $when),
        }),*];

        #[component]
        fn Pages() -> impl IntoView {
            let page = |path: &'static str| move || view_at(path);
            view! {
                <FlatRoutes fallback=NotFound>
                    <Route path=StaticSegment("") view=page("") />
                    $(<Route path=StaticSegment(stringify!($name)) view=page(stringify!($name)) />)*
                </FlatRoutes>
            }
        }
    };
}

include!("routes.rs");

fn page_at(path: &str) -> Option<&'static Page> {
    PAGES.iter().find(|page| page.link.path == path)
}

fn view_at(path: &str) -> AnyView {
    match page_at(path).map(|page| (page.content, page.link.title)) {
        Some((Content::First(view), _)) => view(),
        Some((Content::Later(part), heading)) => view! { <Lazy part heading /> }.into_any(),
        None => crate::hub::Page().into_any(),
    }
}

#[component]
pub fn App() -> impl IntoView {
    platform::page::remove_shell();
    address::drop_index_file();
    ui::appearance::apply();
    ui::press::guard();
    notice::watch_platform();
    language::follow();
    for page in PAGES {
        if let Content::Later(part) = page.content {
            part.prefetch();
        }
    }
    view! {
        <Router base=address::base().trim_end_matches('/').to_owned()>
            <Frame />
        </Router>
    }
}

#[component]
fn Frame() -> impl IntoView {
    address::Address::of_page().follow_links();
    platform::history_entry::keep_scroll();
    let location = use_location();
    let route = Memo::new(move |_| address::route_of(&location.pathname.read()));
    let main = NodeRef::<leptos::html::Main>::new();
    Effect::new(move |earlier: Option<()>| {
        platform::page::set_root_attribute("data-route", &route.read());
        if let Some(main) = main.get_untracked().filter(|_| earlier.is_some()) {
            notice::leave_page();
            // The link that was followed is gone, so a keyboard carries on from the new page's start.
            platform::page::focus(&main);
        }
    });
    Effect::new(move || {
        let title = match route.read().as_str() {
            "" => page::SITE_TITLE.into(),
            path => page::title(page_at(path).map_or(page::NOT_FOUND, |page| page.link.title)),
        };
        document().set_title(&title.to_string());
    });
    let links = StoredValue::new(PAGES.iter().map(|page| page.link).collect());
    let site = Site { links, route, settings_are_open: RwSignal::new(false) };
    provide_context(site);
    view! {
        <Header site />
        <Show when=|| !dialog::is_any_open()>
            <Notices />
        </Show>
        <main node_ref=main tabindex="-1">
            <Pages />
        </main>
    }
}

#[component]
fn NotFound() -> impl IntoView {
    view! {
        <div class="not-found">
            <img src="art/minesweeper.svg" alt="" />
            <h1>{page::NOT_FOUND}</h1>
            <p>{say::NOT_FOUND_WHY}</p>
            <a href="./" class="button primary">{say::GO_HOME}</a>
        </div>
    }
}
