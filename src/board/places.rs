//! Where a tile is and what is around it, in words.

use super::BoardView;
use super::names::face_name;
use crate::ui::messages::board as say;
use crate::ui::{Message, Value};
use minesweeper::Point;

impl BoardView {
    /// By the screen's rows and columns, counted from 1 as a screen reader does. In an effect it follows the screen.
    pub fn place(self, point: Point) -> Message {
        let spot = self.on_screen(point);
        say::place(spot.col + 1, spot.row + 1)
    }

    /// A tile's neighbours, clockwise from the one above, for a player who listens.
    pub fn surroundings(self, point: Point) -> Option<Message> {
        type Sentence = fn(Value) -> Message;
        let sides: [(i16, i16, Sentence); 8] = [
            (0, -1, say::above),
            (1, -1, say::above_right),
            (1, 0, say::right),
            (1, 1, say::below_right),
            (0, 1, say::below),
            (-1, 1, say::below_left),
            (-1, 0, say::left),
            (-1, -1, say::above_left),
        ];
        let spot = self.flip(point);
        let name = |spot| self.with(|surface| surface.face_at(spot)).flatten().map(face_name);
        let mut text = say::here(self.place(point), name(spot)?);
        for (across, down, side) in sides {
            if let Some(name) =
                name(Point::new(spot.col.wrapping_add_signed(across), spot.row.wrapping_add_signed(down)))
            {
                text = text.then(side(name));
            }
        }
        Some(text)
    }
}
