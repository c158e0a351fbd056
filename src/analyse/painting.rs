//! Changing tiles with a brush, a drag or the keys.

use super::findings::Findings;
use crate::board::Input;
use crate::board::gestures::{Gesture, Xy};
use crate::platform::events::{is_within, listen};
use crate::platform::keys::Key;
use crate::platform::page;
use crate::ui::Message;
use analysis::{Cell, Diagram, Editor};
use leptos::prelude::*;
use minesweeper::{Face, Point, parse_whole_number};
use web_sys::{Event, KeyboardEvent, PointerEvent};

/// The pointer's way between two of its events is painted at steps of so many pixels.
const STROKE_STEP: f64 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Paint(Cell),
    Explain,
}

#[derive(Clone, Copy)]
pub struct Painter {
    editor: RwSignal<Editor>,
    findings: Findings,
    pub brush: RwSignal<Brush>,
    /// Where in the window the mouse last was, during a stroke.
    stroke: StoredValue<Option<Xy>>,
    /// The last tile whose look-alikes changed with it, and the diagram that this gave.
    mended: RwSignal<Option<(Point, Diagram)>>,
    /// What a screen reader was last told of a tile's neighbours.
    pub read_out: RwSignal<Option<Message>>,
}

pub fn face(cell: Cell) -> Face {
    match cell {
        Cell::Closed => Face::Closed,
        Cell::Flag => Face::Flag,
        Cell::Number(number) => Face::Open(number),
    }
}

impl Painter {
    pub fn new(editor: RwSignal<Editor>, findings: Findings) -> Self {
        let (brush, read_out) = (RwSignal::new(Brush::Paint(Cell::Number(1))), RwSignal::new(None));
        let painter =
            Self { editor, findings, brush, stroke: StoredValue::default(), mended: RwSignal::new(None), read_out };
        listen(&window(), "pointermove", move |event: PointerEvent| painter.carry_on_stroke(&event));
        listen(&window(), "pointerup", move |_: Event| painter.end_stroke());
        listen(&window(), "keydown", move |event: KeyboardEvent| painter.undo_by_key(&event));
        painter
    }

    fn paint(self, tile: Point, cell: Cell) {
        self.read_out.set(None);
        let changes_others =
            self.cell(tile) != cell && !self.editor.read_untracked().diagram().look_alikes(tile).is_empty();
        self.editor.maybe_update(|editor| {
            let has_changed = editor.paint(tile, cell);
            if has_changed {
                self.findings.hold_still();
            }
            has_changed
        });
        if changes_others {
            self.mended.set(Some((tile, self.editor.read_untracked().diagram().clone())));
        }
    }

    /// Whether the last edit changed a tile's look-alikes too.
    pub fn has_just_mended(self) -> bool {
        self.mended.read().as_ref().is_some_and(|(_, after)| after == self.editor.read().diagram())
    }

    /// Takes that back, but for the tile itself.
    pub fn mend_only_one(self) {
        let Some((tile, after)) = self.mended.get_untracked() else { return };
        self.findings.hold_still();
        self.editor.update(|editor| {
            editor.undo();
            editor.edit(|diagram| diagram.set(tile, after.cell(tile)));
        });
    }

    fn cell(self, tile: Point) -> Cell {
        self.editor.read_untracked().diagram().cell(tile)
    }

    fn toggle_flag(self, tile: Point) {
        self.paint(tile, if self.cell(tile) == Cell::Flag { Cell::Closed } else { Cell::Flag });
    }

    pub fn on_input(self, input: Input) {
        match (input, self.brush.get()) {
            (Input::ReadAround(tile), _) => self.read_out.set(self.findings.coach.view.surroundings(tile)),
            (Input::Play(Gesture::Mark | Gesture::LongPress, tile), _) => self.toggle_flag(tile),
            (Input::Play(_, tile), Brush::Paint(cell)) => self.paint(tile, cell),
            (Input::Play(_, tile), Brush::Explain) => self.findings.explain(tile),
        }
    }

    /// A finger's drag scrolls, but a mouse's paints.
    pub fn begin_stroke(self, event: &PointerEvent) {
        let at = page::pointer_place(event);
        if event.pointer_type() == "mouse" && !event.ctrl_key() && self.findings.coach.view.tile_at(at).is_some() {
            self.editor.write_untracked().begin_stroke();
            self.stroke.set_value(Some(at));
            self.carry_on_stroke(event);
        }
    }

    fn carry_on_stroke(self, event: &PointerEvent) {
        let Some(from) = self.stroke.get_value() else { return };
        let (Brush::Paint(cell), 1) = (self.brush.get_untracked(), event.buttons()) else { return self.end_stroke() };
        let to = page::pointer_place(event);
        self.stroke.set_value(Some(to));
        let steps = ((to[0] - from[0]).abs().max((to[1] - from[1]).abs()) / STROKE_STEP) as u32 + 1;
        let place = |step| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * f64::from(step) / f64::from(steps));
        let tiles: Vec<_> = (1..=steps).filter_map(|step| self.findings.coach.view.tile_at(place(step))).collect();
        tiles.into_iter().for_each(|tile| self.paint(tile, cell));
    }

    fn end_stroke(self) {
        self.stroke.set_value(None);
        self.editor.write_untracked().end_stroke();
    }

    /// A tile is typed onto the focused one, and the focus moves on as in a line of text.
    pub fn type_tile(self, event: &KeyboardEvent) {
        let (key, tile) = (Key::of(event), self.findings.coach.view.tile_of(&event_target(event)));
        let Some(tile) = tile.filter(|_| !key.control && !key.alt) else {
            return;
        };
        let size = self.editor.read_untracked().diagram().size();
        let beside = |by: isize| size.point(size.index(tile).saturating_add_signed(by).min(size.area() - 1));
        let (typed, next) = match (parse_whole_number(&key.text), key.text.as_str(), key.letter()) {
            (Some(number @ 0..=8), ..) => (Cell::Number(number as u8), beside(1)),
            (_, _, Some('f')) => (if self.cell(tile) == Cell::Flag { Cell::Closed } else { Cell::Flag }, beside(1)),
            (_, _, Some('#' | '_' | '?' | 'h' | 'x')) => (Cell::Closed, beside(1)),
            (_, "Backspace", _) if self.cell(tile) == Cell::Closed => {
                self.paint(beside(-1), Cell::Closed);
                (Cell::Closed, beside(-1))
            }
            (_, "Backspace" | "Delete", _) => (Cell::Closed, tile),
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        self.paint(tile, typed);
        self.findings.coach.view.go_to(next, true);
    }

    /// A text field has an undo of its own.
    fn undo_by_key(self, event: &KeyboardEvent) {
        let key = Key::of(event);
        if !key.control || is_within(event.target(), "dialog, [inputmode]") {
            return;
        }
        match (Key { control: false, ..key }).letter() {
            Some('z') if !event.shift_key() => self.editor.maybe_update(Editor::undo),
            Some('z' | 'y') => self.editor.maybe_update(Editor::redo),
            _ => return,
        }
        self.findings.hold_still();
        event.prevent_default();
    }
}
