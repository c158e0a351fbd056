//! What a board reports to its page.

use super::gestures::Gesture;
use leptos::prelude::*;
use minesweeper::Point;
use std::rc::Rc;

/// What the player asks of a tile. Points are those of the tiles, however the board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Play(Gesture, Point),
    ReadAround(Point),
}

type Handler = Rc<dyn Fn(Input)>;

#[derive(Clone, Copy, Default)]
pub struct OnInput(Option<StoredValue<Handler, LocalStorage>>);

impl<F: Fn(Input) + 'static> From<F> for OnInput {
    fn from(handler: F) -> Self {
        Self(Some(StoredValue::new_local(Rc::new(handler))))
    }
}

impl OnInput {
    pub(super) fn is_heard(self) -> bool {
        self.0.is_some()
    }

    pub(super) fn send(self, input: Input) {
        if let Some(handler) = self.0 {
            untrack(|| handler.get_value()(input));
        }
    }
}
