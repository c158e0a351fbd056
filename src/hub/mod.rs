//! The first page: each game, with the player's best.

mod paw_print;

use crate::games::{GAMES, GameEntry};
use crate::platform::{scope::Tasks, store};
use crate::ui::wording::hub as say;
use crate::ui::{Link, effect, live, wording};
use leptos::prelude::*;
use paw_print::PawPrint;

#[component]
pub fn Page() -> impl IntoView {
    view! {
        <div class="hub">
            <h1>{say::TITLE}</h1>
            <p class="soft">{say::PROMISE}</p>
            <div class="hub-games">{GAMES.iter().map(tile).collect::<Vec<_>>()}</div>
            <PawPrint />
        </div>
    }
}

fn tile(game: &'static GameEntry) -> AnyView {
    let best = RwSignal::new(String::new());
    let tasks = Tasks::default();
    effect(move || {
        // The line is worded again when the language changes.
        wording::is_korean();
        tasks.spawn(async move {
            let results = store::results().await;
            best.set(untrack(|| (game.best)(&results.entries).unwrap_or(say::NO_BEST.into())));
        });
    });
    view! {
        <Link to=game.path class="hub-game surface">
            <img src=game.picture alt="" />
            <h2>{game.name}</h2>
            <p class="soft">{game.sentence}</p>
            <p class="hub-best">{live(move || best.get())}</p>
            <span class="button primary">{say::PLAY}</span>
        </Link>
    }
    .into_any()
}
