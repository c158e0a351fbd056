use analysis::{Cell, Diagram, Editor, ReadError};
use minesweeper::{Level, Point, Size};
use screenshots::{Edge, Edges, Reading, Rect, Tile};

/// One row, whose left edge is cut. Each tile is its face, its look and whether it is in doubt.
fn read(tiles: &[(Cell, u16, bool)]) -> Editor {
    let reading = Reading {
        size: Size::any(tiles.len() as u32, 1).unwrap(),
        area: Rect { left: 0.0, top: 0.0, right: 100.0, bottom: 20.0 },
        tiles: tiles.iter().map(|&(face, look, is_unsure)| Tile { face, is_unsure, look }).collect(),
        cut: Edges::NONE.with(Edge::Left, true),
    };
    Editor::new(Diagram::of_reading(reading, 1))
}

fn paint(editor: &mut Editor, col: u16, cell: Cell) -> String {
    editor.paint(Point::new(col, 0), cell);
    editor.diagram().link_with_doubts()
}

#[test]
fn one_press_mends_a_tile_and_its_look_alikes_and_undo_brings_back_the_doubt() {
    let three = |look, is_unsure| (Cell::Number(3), look, is_unsure);
    let mut editor = read(&[three(1, true), three(2, true), three(1, true), three(3, false)]);
    assert_eq!(paint(&mut editor, 0, Cell::Number(2)), "4x1._.2323&cut=left&unsure=1");
    assert_eq!(paint(&mut editor, 1, Cell::Number(3)), "4x1._.2323&cut=left");
    assert!(editor.undo() && editor.undo());
    assert_eq!(editor.diagram().link_with_doubts(), "4x1._.3333&cut=left&unsure=0,1,2");
}

#[test]
fn playing_on_changes_one_tile_and_correcting_a_number_all_of_its_kind() {
    let [closed, one] = [(Cell::Closed, 0, false), (Cell::Number(1), 1, false)];
    let mut editor = read(&[closed, closed, closed, one, one]);
    paint(&mut editor, 0, Cell::Number(1));
    paint(&mut editor, 1, Cell::Number(1));
    assert_eq!(paint(&mut editor, 1, Cell::Number(2)), "5x1._.12_11&cut=left");
    assert_eq!(paint(&mut editor, 3, Cell::Number(7)), "5x1._.12_77&cut=left");
}

#[test]
fn tiles_that_are_covered_alike_stay_in_doubt_until_they_are_confirmed() {
    let mut editor = read(&[(Cell::Closed, 5, true); 3]);
    assert_eq!(paint(&mut editor, 0, Cell::Number(1)), "3x1._.111&cut=left&unsure=1,2");
    assert_eq!(paint(&mut editor, 1, Cell::Number(2)), "3x1._.122&cut=left&unsure=2");
    assert_eq!(paint(&mut editor, 2, Cell::Number(2)), "3x1._.122&cut=left");
}

#[test]
fn doubts_survive_a_link_and_a_new_size() {
    let diagram = Diagram::from_link("2x2._.1___&cut=top&unsure=1,2").unwrap();
    assert_eq!(diagram.link(), "2x2._.1___&cut=top");
    assert_eq!(diagram.resized(Size::any(1, 3).unwrap()).link_with_doubts(), "1x3._.1__&cut=top&unsure=1");
    assert_eq!(Diagram::from_link("2x2._.1___&unsure=4"), Err(ReadError::Cut));
}

#[test]
fn a_standard_size_suggests_its_total_either_way_up() {
    let usual = |width, height| Diagram::closed(Size::any(width, height).unwrap(), None).usual_total();
    assert_eq!([usual(9, 9), usual(8, 8), usual(16, 16), usual(30, 16), usual(16, 30)], [10, 10, 40, 99, 99].map(Some));
    assert_eq!([usual(10, 9), Diagram::of_level(Level::EASY).usual_total()], [None, None]);
}
