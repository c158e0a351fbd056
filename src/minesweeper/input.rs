//! What a gesture or a key means to the game, and keeping the focus where keys work.

use super::controller::Controller;
use crate::board::Input;
use crate::board::gestures::{Gesture, intent};
use crate::platform::events::{is_within, listen};
use crate::platform::keys::Key;
use crate::ui::shortcuts::Command;
use crate::ui::{dialog, settings};
use leptos::prelude::*;
use minesweeper::Point;
use session::{Event, PlayState};
use web_sys::KeyboardEvent;

pub fn on_board(controller: Controller, input: Input) {
    match input {
        Input::Play(Gesture::Enter, _) if controller.state.get() == PlayState::Paused => {
            controller.send(Event::TogglePause)
        }
        Input::Play(gesture, point) => {
            let is_first_open = controller.is_unopened.get() && controller.search.get().is_none();
            let on_number = controller.session.read_untracked().game().tile(point).is_opened();
            controller.send(Event::Play(intent(gesture, on_number, settings::FLAG_MODE.is_on(), is_first_open), point));
        }
        Input::ReadAround(_) if controller.state.get().hides_board() => {}
        Input::ReadAround(point) => controller.run_with(|extras| extras.read_around, point),
    }
}

pub fn read_around(controller: Controller, point: Point) {
    controller.view.surroundings(point).into_iter().for_each(|text| controller.say(text));
}

/// A key for the game as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shortcut {
    NewGame,
    Pause,
    Hint,
    Help,
}

fn shortcut(key: &Key, command: Option<Command>, game_has_focus: bool) -> Option<Shortcut> {
    Some(match (key.text.as_str(), command) {
        _ if key.alt || key.control => return None,
        ("F2", _) => Shortcut::NewGame,
        _ if !game_has_focus => return None,
        (_, Some(Command::NewGame)) => Shortcut::NewGame,
        (_, Some(Command::Pause)) => Shortcut::Pause,
        (_, Some(Command::Hint)) => Shortcut::Hint,
        ("?", _) => Shortcut::Help,
        ("Process", _) if key.shift && key.code == "Slash" => Shortcut::Help,
        _ => return None,
    })
}

pub fn listen_to_keys(controller: Controller, help_is_open: RwSignal<bool>) {
    listen(&window(), "keydown", move |event: KeyboardEvent| {
        let has_focus = is_within(event.target(), ".game") && !is_within(event.target(), "input:not([type=checkbox])");
        let key = Key::of(&event);
        let Some(shortcut) = shortcut(&key, Command::of(&key), has_focus).filter(|_| !untrack(dialog::is_any_open))
        else {
            return;
        };
        event.prevent_default();
        match shortcut {
            _ if event.repeat() => {}
            Shortcut::NewGame => controller.action(Event::NewGame).run(),
            Shortcut::Pause => controller.send(Event::TogglePause),
            Shortcut::Hint => controller.run(|extras| extras.hint),
            Shortcut::Help => help_is_open.set(true),
        }
    });
}

/// The board gets the focus when the page opens, when a dialog closes, and on a press that lands on no control.
pub fn keep_focus(controller: Controller) {
    let view = controller.view;
    Effect::new(move || {
        if view.is_shown() && !dialog::is_any_open() {
            view.take_focus();
        }
    });
    listen(&window(), "click", move |_: web_sys::Event| {
        if !is_within(document().active_element().map(Into::into), "a, button, input, select, dialog, .port") {
            view.take_focus();
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_need_the_focus_and_f2_does_not() {
        let key = |code: &str, text: &str| Key { code: code.into(), text: text.into(), ..Key::default() };
        assert_eq!(
            [true, false].map(|focus| shortcut(&key("KeyN", "Process"), Some(Command::NewGame), focus)),
            [Some(Shortcut::NewGame), None]
        );
        assert_eq!(shortcut(&key("F2", "F2"), None, false), Some(Shortcut::NewGame));
        assert_eq!(shortcut(&Key { control: true, ..key("KeyP", "p") }, Some(Command::Pause), true), None);
    }
}
