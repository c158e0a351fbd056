//! A diagram with its undo and redo.

use crate::diagram::Diagram;
use minesweeper::Point;
use screenshots::Cell;
use std::collections::VecDeque;

const MOST_UNDOS: usize = 100;

#[derive(Clone, Debug)]
pub struct Editor {
    diagram: Diagram,
    past: VecDeque<Diagram>,
    undone: Vec<Diagram>,
    /// During a stroke, whether it has made its step yet.
    stroke: Option<bool>,
}

impl Editor {
    pub fn new(diagram: Diagram) -> Self {
        Self { diagram, past: VecDeque::new(), undone: Vec::new(), stroke: None }
    }

    pub fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    /// One step to undo, unless it changes nothing. Each of these returns whether the diagram changed.
    pub fn replace(&mut self, diagram: Diagram) -> bool {
        if diagram == self.diagram {
            return false;
        }
        if self.past.len() == MOST_UNDOS {
            self.past.pop_front();
        }
        self.past.push_back(std::mem::replace(&mut self.diagram, diagram));
        self.undone.clear();
        self.end_stroke();
        true
    }

    /// The same, for a change to the diagram on show.
    pub fn edit(&mut self, change: impl FnOnce(&mut Diagram)) -> bool {
        let mut diagram = self.diagram.clone();
        change(&mut diagram);
        self.replace(diagram)
    }

    /// All that is painted from now until [`Editor::end_stroke`] is one step.
    pub fn begin_stroke(&mut self) {
        self.stroke = Some(false);
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// See [`Diagram::mend`].
    pub fn paint(&mut self, point: Point, cell: Cell) -> bool {
        if self.diagram.cell(point) == cell && !self.diagram.is_unsure(point) {
            return false;
        }
        let stroke = self.stroke;
        if stroke == Some(true) {
            self.diagram.mend(point, cell);
        } else {
            self.edit(|diagram| diagram.mend(point, cell));
        }
        self.stroke = stroke.and(Some(true));
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) -> bool {
        self.end_stroke();
        self.past.pop_back().map(|earlier| self.undone.push(std::mem::replace(&mut self.diagram, earlier))).is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.undone.pop().map(|later| self.past.push_back(std::mem::replace(&mut self.diagram, later))).is_some()
    }
}
