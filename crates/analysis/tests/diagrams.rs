use analysis::{Cell, Diagram, Edge, Edges, Editor, Piece, ReadError};
use minesweeper::solver::{self, Chance, Study};
use minesweeper::{Game, Move, Point, Size, Status};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

const CORNER: &str = "5x5.3.0000000111001__112_______";

fn linked(link: &str) -> Diagram {
    Diagram::from_link(link).unwrap()
}

fn random_size(rng: &mut SmallRng) -> Size {
    Size::any(rng.random_range(1..9), rng.random_range(1..9)).unwrap()
}

fn chances(diagram: &Diagram) -> Vec<Chance> {
    let piece = Piece::of(diagram);
    let Study::Possible { chances, .. } = solver::study(&piece.position, piece.total) else { panic!("{diagram:?}") };
    piece.crop(&chances)
}

#[test]
fn a_proof_that_leans_on_a_doubt_is_told_from_a_sure_one() {
    let diagram = linked("8x2._.0_____0_________&unsure=1");
    let piece = Piece::of(&diagram);
    let rests_on_doubt = |col, row| {
        let explanation = solver::explain_tile(&piece.position, piece.total, Point::new(col, row));
        piece.rests_on_doubt(&explanation.unwrap().unwrap())
    };
    assert!(rests_on_doubt(0, 1) && !rests_on_doubt(7, 1));

    let doubtful = linked("7x1._.0_____0&unsure=0");
    let sure = doubtful.without_doubts();
    assert_eq!(sure.tiles_with(&chances(&sure), Chance::SAFE), [Point::new(5, 0)]);
}

#[test]
fn whatever_is_edited_its_link_reads_back() {
    let (mut rng, mut diagram) = (SmallRng::seed_from_u64(1), linked(CORNER));
    for _ in 0..3000 {
        let size = diagram.size();
        let cell = [Cell::Closed, Cell::Flag, Cell::Number(rng.random_range(0..9))][rng.random_range(0..3)];
        match rng.random_range(0..8) {
            0 => diagram = diagram.resized(random_size(&mut rng)),
            1 => diagram.mines = rng.random_bool(0.7).then(|| rng.random_range(0..40)),
            2 => diagram.toggle_cut(Edge::ALL[rng.random_range(0..4)]),
            3 => diagram.stated_cut = None,
            _ => diagram.set(size.point(rng.random_range(0..size.area())), cell),
        }
        let (link, read) = (diagram.link(), linked(&diagram.link()));
        assert_eq!((read.cells(), read.cut(), read.total()), (diagram.cells(), diagram.cut(), diagram.total()));
        let tiles_end = link.find('&').unwrap_or(link.len());
        assert!((0..tiles_end).all(|end| Diagram::from_link(&link[..end]).is_err()), "{link}");
    }
}

#[test]
fn a_link_names_its_cut_edges_and_one_without_them_has_none() {
    assert_eq!(linked("2x1._.1_").cut(), Edges::NONE);
    assert_eq!(chances(&linked("2x1._.1_"))[1], Chance::MINE);
    for link in ["2x1._.1_&cut=top,left", "2x1._.1_&cut=left%2Ctop", "2x1.1.1_&amp;cut=TOP,left"] {
        assert_eq!(linked(link).link(), "2x1._.1_&cut=top,left");
        assert_eq!(chances(&linked(link))[1], Chance { permille: 200 });
    }
    for cut in ["&cut=", "&cut=to", "&cut=top,", "&cu"] {
        assert_eq!(Diagram::from_link(&format!("2x1._.1_{cut}")), Err(ReadError::Cut));
    }
}

#[test]
fn edges_are_cut_while_the_total_is_unknown_until_someone_says_otherwise() {
    let mut diagram = linked(CORNER);
    diagram.mines = None;
    assert_eq!(diagram.cut(), Edges::ALL);
    diagram.mines = Some(3);
    diagram.toggle_cut(Edge::Right);
    assert_eq!((diagram.total(), diagram.link()), (None, CORNER.replace(".3.", "._.") + "&cut=right"));
    diagram.toggle_cut(Edge::Right);
    assert_eq!(diagram.link(), CORNER);
}

#[test]
fn a_total_that_no_longer_fits_is_unknown_until_the_board_grows_again() {
    let small = Diagram::closed(Size::any(9, 9).unwrap(), Some(10)).resized(Size::any(3, 3).unwrap());
    assert_eq!(small.link(), "3x3._._________&cut=top,right,bottom,left");
    assert_eq!(small.resized(Size::any(4, 3).unwrap()).total(), Some(10));
}

#[test]
fn no_piece_of_a_real_board_proves_anything_false() {
    let (mut rng, mut proved) = (SmallRng::seed_from_u64(3), 0);
    let whole = Size::any(8, 8).unwrap();
    for _ in 0..400 {
        let mines: Vec<_> = whole.points().map(|_| rng.random_bool(0.2)).collect();
        let is_mine = |point| mines[whole.index(point)];
        let size = random_size(&mut rng);
        let (left, top) = (rng.random_range(0..=8 - size.width()), rng.random_range(0..=8 - size.height()));
        let on_board = |tile: Point| Point::new(tile.col + left, tile.row + top);
        let mut diagram = Diagram::closed(size, None);
        for tile in size.points().filter(|&tile| !is_mine(on_board(tile)) && rng.random_bool(0.6)) {
            diagram
                .set(tile, Cell::Number(whole.neighbours(on_board(tile)).filter(|&near| is_mine(near)).count() as u8));
        }
        let is_real = [top == 0, left + size.width() == 8, top + size.height() == 8, left == 0];
        Edge::ALL.into_iter().filter(|&edge| is_real[edge as usize]).for_each(|edge| diagram.toggle_cut(edge));
        for (tile, chance) in size.points().zip(chances(&diagram)).filter(|&(tile, _)| !diagram.is_opened(tile)) {
            assert_ne!(chance, if is_mine(on_board(tile)) { Chance::SAFE } else { Chance::MINE }, "{}", diagram.link());
            proved += usize::from(chance == Chance::SAFE);
        }
    }
    assert!(proved > 200, "{proved}");
}

#[test]
fn the_best_guess_is_on_the_board_even_if_a_tile_beyond_it_is_safe() {
    let diagram = linked("3x2._.01_01_&cut=left");
    assert_eq!(Piece::of(&diagram).best_guess(&chances(&diagram), None), Some(Point::new(2, 0)));
}

#[test]
fn a_piece_as_wide_as_any_board_proves_nothing_from_its_cut_edge() {
    let diagram = linked(&format!("500x1._.1{}&cut=left", "_".repeat(499)));
    assert_eq!(chances(&diagram)[1], Chance { permille: 200 });
}

#[test]
fn undo_and_redo_retrace_the_edits_that_changed_something() {
    let mut editor = Editor::new(linked("2x1.1.__"));
    assert!(editor.paint(Point::new(0, 0), Cell::Number(1)) && !editor.paint(Point::new(0, 0), Cell::Number(1)));
    editor.replace(editor.diagram().resized(Size::any(1, 2).unwrap()));
    assert_eq!(editor.diagram().link(), "1x2.1.1_");
    assert!(editor.undo() && editor.undo() && !editor.undo() && editor.redo());
    assert_eq!(editor.diagram().link(), "2x1.1.1_");
    editor.paint(Point::new(1, 0), Cell::Flag);
    assert!(!editor.can_redo());
}

#[test]
fn a_stroke_is_one_step() {
    let mut editor = Editor::new(linked("5x1.1.1____"));
    for columns in [0..3, 3..5] {
        editor.begin_stroke();
        columns.for_each(|col| _ = editor.paint(Point::new(col, 0), Cell::Number(1)));
        editor.end_stroke();
    }
    editor.undo();
    assert_eq!(editor.diagram().link(), "5x1.1.111__");
    assert!(editor.undo() && !editor.can_undo());
}

#[test]
fn a_lost_game_gives_its_last_position_and_that_plays_on() {
    let mut game = Game::from_link("5x5.0.0.AAQEgA".parse().unwrap());
    game.apply(Move::Open(Point::new(3, 2)), 1);
    let (mut diagram, layout) = (Diagram::of(&game), game.recording().layout().unwrap().clone());
    assert_eq!(diagram.link(), CORNER);

    diagram.set(Point::new(3, 2), Cell::Flag);
    diagram.set(Point::new(4, 2), Cell::Number(1));
    let played = Piece::of(&diagram).game_on(layout.clone()).unwrap();
    assert_eq!((Diagram::of(&played), played.status()), (diagram, Status::Playing));
    assert_eq!(Game::replay(played.recording()), played);
    assert_eq!(Piece::of(&Diagram::closed(layout.size(), Some(3))).game_on(layout), None);
}
