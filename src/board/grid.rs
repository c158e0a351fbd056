//! The ARIA grid over the canvas: real cells for a window of the board, and for the focused tile.

use super::dom;
use super::labels::Labels;
use super::look::{Look, Scene};
use minesweeper::{Point, Rect, Size};
use std::cell::OnceCell;
use web_sys::{Element, HtmlElement};

/// The most rows, and the most columns, in the window.
const WINDOW: u16 = 30;
/// Cells are laid out at this size, as in `board.css`. One transform scales them all, so a zoom needs no layout.
pub const CELL_PX: f64 = 32.0;

/// A row with its cells, or a cell with the look that its name was made from.
struct Node {
    index: u16,
    element: HtmlElement,
    cells: Vec<Node>,
    named: Option<Look>,
}

pub struct Grid {
    element: HtmlElement,
    rows: Vec<Node>,
    window: Rect,
    /// The tile whose cell is the board's one tab stop.
    focus: Point,
    tab_stop: Option<HtmlElement>,
}

impl Grid {
    pub fn new(element: HtmlElement) -> Self {
        let focus = Point::default();
        Self { element, rows: Vec::new(), window: Rect::of(focus), focus, tab_stop: None }
    }

    pub fn focus(&self) -> Point {
        self.focus
    }

    pub fn is_in_window(&self, spot: Point) -> bool {
        self.window.contains(spot)
    }

    pub fn focused_cell(&self) -> Option<&HtmlElement> {
        self.tab_stop.as_ref()
    }

    /// The tile that `element` is the cell of.
    pub fn spot_of(element: &Element) -> Option<Point> {
        let index = |element: &Element, name| element.get_attribute(name)?.parse::<u16>().ok()?.checked_sub(1);
        Some(Point::new(index(element, "aria-colindex")?, index(&element.parent_element()?, "aria-rowindex")?))
    }

    /// Moves the tab stop. The old one keeps its cell until [`Grid::frame`], so the focus can pass straight over.
    pub fn set_focus(&mut self, spot: Point) {
        self.focus = spot;
        let row = place(&self.element, &mut self.rows, spot.row, &|| create(ROW, spot.row));
        let cell = place(&row.element, &mut row.cells, spot.col, &|| create(CELL, spot.col)).element.clone();
        if let Some(old) = self.tab_stop.replace(cell.clone()) {
            old.set_tab_index(-1);
            old.set_class_name("");
        }
        cell.set_tab_index(0);
        cell.set_class_name("tab-stop");
    }

    /// Moves the window to the tiles in view: all of a small board, or as near the focus as they allow.
    pub fn frame(&mut self, size: Size, in_view: Rect) {
        let is_small = size.width().max(size.height()) <= WINDOW;
        let room = if is_small { size.rect() } else { in_view };
        let (left, right) = span(self.window.left, self.focus.col, room.left, room.right);
        let (top, bottom) = span(self.window.top, self.focus.row, room.top, room.bottom);
        let (window, focus) = (Rect { left, top, right, bottom }, self.focus);
        self.window = window;

        self.rows.retain_mut(|row| {
            row.cells.retain(|cell| {
                let spot = Point::new(cell.index, row.index);
                keep_if(cell, window.contains(spot) || spot == focus)
            });
            keep_if(row, !row.cells.is_empty())
        });
        // The cells of a column are alike, and copying one is several times quicker than making another.
        let templates = [const { OnceCell::new() }; WINDOW as usize];
        for row in top..=bottom {
            let row = place(&self.element, &mut self.rows, row, &|| create(ROW, row));
            for (col, template) in (left..=right).zip(&templates) {
                place(&row.element, &mut row.cells, col, &|| dom::copy(template.get_or_init(|| create(CELL, col))));
            }
        }
    }

    pub fn name_cells(&mut self, scene: &Scene) {
        let window = self.window;
        let looks = scene.looks(window);
        let width = usize::from(window.right - window.left) + 1;
        let mut labels = Labels::default();
        for row in &mut self.rows {
            for cell in &mut row.cells {
                let spot = Point::new(cell.index, row.index);
                let look = if window.contains(spot) {
                    looks[usize::from(spot.row - window.top) * width + usize::from(spot.col - window.left)]
                } else {
                    scene.looks(Rect::of(spot))[0]
                };
                if cell.named.replace(look) != Some(look) {
                    labels.set(&cell.element, look);
                }
            }
        }
    }

    pub fn forget_names(&mut self) {
        self.rows.iter_mut().flat_map(|row| &mut row.cells).for_each(|cell| cell.named = None);
    }
}

/// At most a window's worth of `first..=last`. It stays at `start` unless that leaves out a focus in view.
fn span(start: u16, focus: u16, first: u16, last: u16) -> (u16, u16) {
    let is_left_out = (first..=last).contains(&focus) && !(start..start + WINDOW).contains(&focus);
    let start = if is_left_out { focus.saturating_sub(WINDOW / 2) } else { start };
    let start = start.min((last + 1).saturating_sub(WINDOW)).max(first);
    (start, last.min(start + WINDOW - 1))
}

fn keep_if(node: &Node, is_wanted: bool) -> bool {
    if !is_wanted {
        node.element.remove();
    }
    is_wanted
}

/// A role, the attribute for its index, and the property that places it.
type Kind = [&'static str; 3];
const ROW: Kind = ["row", "aria-rowindex", "top"];
const CELL: Kind = ["gridcell", "aria-colindex", "margin-left"];

fn create(kind: Kind, index: u16) -> HtmlElement {
    let element = dom::create("div");
    dom::set_attribute(&element, "role", kind[0]);
    dom::set_attribute(&element, kind[1], &(u32::from(index) + 1).to_string());
    dom::set_length(&element, kind[2], f64::from(index) * CELL_PX, "px");
    if kind == CELL {
        element.set_tab_index(-1);
    }
    element
}

/// The node with this index among `nodes`, which are in order. It is made if it is missing.
fn place<'a>(
    parent: &HtmlElement,
    nodes: &'a mut Vec<Node>,
    index: u16,
    make: &dyn Fn() -> HtmlElement,
) -> &'a mut Node {
    let at = nodes.partition_point(|node| node.index < index);
    if nodes.get(at).is_none_or(|node| node.index != index) {
        let element = make();
        _ = parent.insert_before(&element, nodes.get(at).map(|next| next.element.as_ref()));
        nodes.insert(at, Node { index, element, cells: Vec::new(), named: None });
    }
    &mut nodes[at]
}
