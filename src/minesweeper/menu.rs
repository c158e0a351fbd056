//! What a small screen keeps behind Menu: the levels, the other tools and the site's header.

use super::choices::Levels;
use super::controller::Controller;
use super::dialogs::Dialogs;
use super::no_luck::AskButton;
use super::notes::warning;
use super::tools::{MoreTools, SoundButton};
use crate::platform::address;
use crate::ui::messages::{common, minesweeper as say, settings};
use crate::ui::{Action, Button, Icon, Link, Site};
use leptos::prelude::*;
use session::Event;

#[component]
pub fn Menu() -> impl IntoView {
    let (controller, site): (Controller, Site) = (expect_context(), expect_context());
    let dialogs: Dialogs = expect_context();
    on_cleanup(move || {
        controller.tasks.spawn(async move {
            let chosen = dialogs.chosen.write_value().take();
            if let Some(action) = chosen {
                controller.send(Event::DialogChanged);
                action.run();
            }
        });
    });
    let link = |Link { path, title, icon }| view! { <a href=address::last_of(path)>{icon.view()} {title}</a> };
    let links = site.links.get_value().into_iter().filter(|link| link.path != "minesweeper");
    view! {
        <div class="menu stack">
            <Levels controller />
            <div class="menu-tools wrap">
                <Button
                    label=say::RETRY
                    icon=Icon::RETRY
                    class="quiet"
                    disabled=move || controller.is_unopened.get()
                    on_press=dialogs.after_menu(controller.action(Event::Retry))
                />
                <MoreTools controller />
                <Button
                    label=settings::SETTINGS
                    icon=Icon::SETTINGS
                    class="quiet"
                    on_press=dialogs.after_menu(Action::from(move || site.settings_are_open.set(true)))
                />
                // The result has taken the place of the row that holds it.
                {controller.state.get().is_over().then(|| view! { <SoundButton class="quiet" /> })}
                {controller.attempt.get().mode.no_luck.then(|| view! { <AskButton controller class="quiet" /> })}
            </div>
            <p class="about">{move || warning(controller)}</p>
            <nav aria-label=common::PAGES>
                <a href="./">
                    <img src="icons/icon.svg" alt="" />
                    {common::GO_HOME}
                </a>
                {links.map(link).collect_view()}
            </nav>
        </div>
    }
}
