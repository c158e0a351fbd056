use crate::boards::{ROWS, board, layouts, rows, small_layout, variations};
use crate::read_text;
use minesweeper::{BoardLink, Layout, Point};
use replays::{Format, ImportError, Imported, to_mbf};

const LINK: &str = "https://example.com/games/minesweeper/#board=5x5.0.0.AAQEgA\n";

#[test]
fn any_board_comes_back_with_a_safe_first_open() {
    for layout in layouts(100, 30).chain(layouts(1, 500)) {
        let Ok(Imported::Board(link)) = read_text(&rows(&layout, '.')) else { panic!() };
        assert_eq!(link.layout, layout);
        assert!(!layout.is_mine(link.first) && layout.mines_around(link.first) == 0);
    }
}

#[test]
fn a_board_without_an_empty_tile_starts_on_a_number() {
    let Ok(Imported::Board(link)) = read_text("*****\n*****\n*****\n*****\n***.*") else { panic!() };
    assert_eq!(link.first, Point::new(3, 4));
}

#[test]
fn rows_read_the_same_however_they_are_written() {
    let spellings = [
        ROWS.replace('.', "0"),
        ROWS.replace('.', "o").replace('*', "x"),
        ROWS.replace('.', "O").replace('*', "X"),
        ROWS.replace('.', ". ").replace('*', "M "),
        "00000\n00111\n001*1\n11222\n1*11*".to_owned(),
    ];
    for text in variations(ROWS).into_iter().chain(spellings) {
        assert_eq!(board(read_text(&text)), small_layout(), "{text:?}");
    }
}

#[test]
fn bad_rows_are_refused_with_their_cause() {
    let cause = |text: &str| read_text(text).unwrap_err();
    assert_eq!(cause(" \r\n\n"), ImportError::Empty);
    assert_eq!(cause("Dear Sir,\nI write to complain."), ImportError::Foreign);
    assert_eq!(cause(&format!("\r\n....\r\n{ROWS}")), ImportError::RaggedRow { line: 2 });
    assert_eq!(cause(&format!("{ROWS}..?..")), ImportError::BadLine { line: 6 });
    assert_eq!(cause(&ROWS.replace('*', ".")), ImportError::MineCount);
    assert_eq!(cause(&ROWS.replace('.', "*")), ImportError::MineCount);
    assert_eq!(cause(&"*....\n".repeat(501)), ImportError::BoardSize { width: 5, height: 501 });
}

#[test]
fn a_solvers_position_is_not_taken_for_a_board() {
    assert_eq!(read_text(".....\n..111\n..1xx\n112xx\nxxxxx"), Err(ImportError::WrongNumber { line: 2 }));
    assert_eq!(read_text("00000\n00111\n001*1\n11222\n1*01*"), Err(ImportError::WrongNumber { line: 5 }));
    assert_eq!(read_text("#####\n..111\n..1*1\n11222\n1*11*"), Err(ImportError::BadLine { line: 1 }));
}

#[test]
fn a_line_of_column_numbers_never_becomes_a_row() {
    for ruler in ["0 1 2 3 4", "1 2 3 4 5", "01234"] {
        for rows in [ROWS.to_owned(), ROWS.replace('.', "0")] {
            assert_eq!(read_text(&format!("{ruler}\n{rows}")), Err(ImportError::WrongNumber { line: 1 }));
        }
    }
}

/// With every number shown, and `x` for a mine.
fn numbered(layout: &Layout) -> String {
    let size = layout.size();
    let tile = |point| if layout.is_mine(point) { 'x' } else { char::from(b'0' + layout.mines_around(point)) };
    (0..size.height())
        .flat_map(|row| (0..size.width()).map(move |col| tile(Point::new(col, row))).chain(['\n']))
        .collect()
}

#[test]
fn any_board_comes_back_with_its_numbers_and_under_its_size() {
    for layout in layouts(300, 7).chain(layouts(30, 30)) {
        let (width, height, mines) = (layout.size().width(), layout.size().height(), layout.mine_count());
        for heading in [String::new(), format!("{height} {width} {mines}"), format!("Game 1\n{width}x{height}")] {
            let text = format!("{heading}\n{}", numbered(&layout));
            assert_eq!(board(read_text(&text)), layout, "{text}");
        }
    }
}

#[test]
fn a_heading_is_skipped() {
    let headings = ["Field #1:", "5 5", "5\t5\t3", "5 × 5, 3", "Board", "쉬운 판", "A B C D E", "# saved today\n\n5x5"];
    for text in headings.iter().flat_map(|heading| variations(&format!("{heading}\n{ROWS}"))) {
        assert_eq!(board(read_text(&text)), small_layout(), "{text:?}");
    }
}

#[test]
fn a_row_that_looks_like_a_size_is_a_row() {
    for top in ["x 5 x 5 x\nx x x x x", "12x21\nx...x"] {
        let rows = format!("{top}\n.....\n.....\n.....\n.....");
        assert_eq!(board(read_text(&rows)).size().height(), 6, "{top}");
    }
}

#[test]
fn a_bad_first_row_or_a_wrong_size_is_not_skipped() {
    let cause = |first| read_text(&format!("{first}\n{ROWS}")).unwrap_err();
    for first in ["..?..", ".ab..", "FF###", "?????", "..F."] {
        assert_eq!(cause(first), ImportError::BadLine { line: 1 }, "{first}");
    }
    for first in ["5 6", "5 5 4", "30 16"] {
        assert_eq!(cause(first), ImportError::WrongSize { line: 1 }, "{first}");
    }
}

#[test]
fn mbf_may_be_written_in_hex() {
    for text in variations("05 05 00 03\n03 02 01 04 04 04\n") {
        assert_eq!(board(read_text(&text)), small_layout(), "{text:?}");
    }
    for layout in layouts(20, 16) {
        let text = to_mbf(&layout).unwrap().iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(" ");
        assert_eq!(board(read_text(&text)), layout);
        assert_eq!(board(read_text(&text.to_lowercase().replace(' ', ", "))), layout);
        for length in 0..text.len() {
            let cause = read_text(&text[..length]).unwrap_err();
            assert!(length < "05 05 00 03".len() || cause == ImportError::Cut(Format::Mbf), "{length}: {cause}");
        }
    }
}

/// Nothing in the format tells a cut between two rows from a shorter board.
#[test]
fn every_truncation_within_a_row_is_refused() {
    for layout in layouts(20, 12) {
        let (text, width) = (rows(&layout, '.'), usize::from(layout.size().width()));
        for length in (0..text.len()).filter(|length| (1..width).contains(&(length % (width + 1)))) {
            assert!(read_text(&text[..length]).is_err(), "{:?}", &text[..length]);
        }
    }
}

#[test]
fn a_saved_link_keeps_its_first_open() {
    let expected = Ok(Imported::Board(BoardLink { layout: small_layout(), first: Point::new(0, 0) }));
    let others =
        [LINK.replace("AAQ", "AA\r\nQ"), format!("Try this: {LINK}It's hard."), LINK.replace("board", "BOARD")];
    for text in variations(LINK).into_iter().chain(others) {
        assert_eq!(read_text(&text), expected, "{text:?}");
    }
}

#[test]
fn every_truncation_of_a_link_is_refused() {
    for length in 1..LINK.trim().len() {
        let cause = if LINK[..length].contains('=') { ImportError::BadLink } else { ImportError::Foreign };
        assert_eq!(read_text(&LINK[..length]), Err(cause));
    }
}

#[test]
fn a_board_may_end_as_in_the_programming_exercise() {
    for text in variations(&format!("5 5\n{ROWS}0 0\n")) {
        assert_eq!(board(read_text(&text)), small_layout(), "{text:?}");
    }
}

const GAME_ID: &str = "9x9:4,4,m00b7d48a3e0231c419200";

#[test]
fn a_game_id_of_tathams_mines_gives_its_board_and_first_open() {
    let Ok(Imported::Board(link)) = read_text(GAME_ID) else { panic!("not a board") };
    assert_eq!((link.layout.size().area(), link.layout.mine_count(), link.first), (81, 35, Point::new(4, 4)));
    assert_eq!(link.layout.mines_around(link.first), 0);

    let hex: String = link.layout.bits().iter().map(|byte| format!("{byte:02x}")).collect();
    let others = [
        format!("9x9:4,4,u{}", &hex[..21]),
        format!("9x9n35:4,4,{}", &hex[..21]),
        format!("Try \"{GAME_ID}\"."),
        format!("https://example.com/mines.html#{}", GAME_ID.replace(':', "%3A").replace(',', "%2C")),
        GAME_ID.to_uppercase(),
    ];
    for text in variations(&format!("{GAME_ID}\n")).into_iter().chain(others) {
        assert_eq!(read_text(&text), Ok(Imported::Board(link.clone())), "{text:?}");
    }
}

#[test]
fn a_game_id_without_a_whole_board_is_refused() {
    let cuts = ("9x9:4,4".len()..GAME_ID.len()).map(|length| &GAME_ID[..length]);
    for text in cuts.chain(["9x9:r10,u,0a1b", "5x5:3,2,u0004048", "5x5:5,0,u0004048", "5x5:0,0,u0000000"]) {
        assert_eq!(read_text(text), Err(ImportError::BadGameId), "{text}");
    }
    assert_eq!(read_text("4x900:1,1,m00"), Err(ImportError::BoardSize { width: 4, height: 900 }));
}
