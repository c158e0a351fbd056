//! The page's dialogs. What they hold is in its later part.

use super::controller::Pick;
use super::extra::Extra;
use crate::ui::lazy::Component;
use crate::ui::messages::minesweeper as say;
use crate::ui::{Action, Dialog, Key};
use leptos::prelude::*;

/// Which are open. The page provides it as context.
#[derive(Clone, Copy, Default)]
pub struct Dialogs {
    pub menu: RwSignal<bool>,
    pub rules: RwSignal<bool>,
    pub help: RwSignal<bool>,
    /// What was chosen in the menu, until that has closed.
    pub chosen: StoredValue<Option<Action>, LocalStorage>,
}

impl Dialogs {
    /// For a control that may be in the menu. It closes the menu, and acts once the game is no longer paused by it.
    pub fn after_menu(self, action: Action) -> Action {
        Action::from(move || {
            if self.menu.get_untracked() {
                self.chosen.set_value(Some(action.clone()));
                self.menu.set(false);
            } else {
                action.run();
            }
        })
    }

    pub fn view(self) -> impl IntoView {
        let dialog = |open, title: Key, view: Pick<Component>| view! { <Dialog open title><Extra view /></Dialog> };
        vec![
            dialog(self.menu, say::MENU, |extras| extras.menu),
            dialog(self.rules, say::RULES, |extras| extras.rules),
            dialog(self.help, say::HOW_TO_PLAY, |extras| extras.help),
        ]
    }
}
