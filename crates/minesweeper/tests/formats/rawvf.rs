use crate::{layouts, rows, small_layout, variations};
use minesweeper::formats::{Format, ImportError, Imported, read_text};
use minesweeper::{Game, Layout, Mines, Move, Recording, Spread, Status};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use std::fmt::Write;

fn header(layout: &Layout) -> String {
    let (width, height, mines) = (layout.size().width(), layout.size().height(), layout.mine_count());
    format!(
        "RawVF_Version: Rev5\nPlayer: 1\nWidth: {width}\nHeight: {height}\nMines: {mines}\nMarks: On\nBoard:\n{}Events:\n",
        rows(layout, '0')
    )
}

/// The file, which ends with the event that ends the game.
fn write(recording: &Recording) -> String {
    let mut text = header(recording.layout().unwrap());
    for timed in &recording.moves {
        let names: &[&str] = match timed.action {
            Move::Mark(..) => &["mv", "rc", "rr"],
            Move::Chord(_) => &["mc", "mr"],
            _ => &["mv", "lc", "lr"],
        };
        let (col, row) = (timed.action.point().col, timed.action.point().row);
        for name in names {
            let seconds = f64::from(timed.ms) / 1000.0;
            writeln!(text, "{seconds:.3} {name} {} {} ({} {})", col + 1, row + 1, col * 16, row * 16 + 15).unwrap();
        }
    }
    text
}

/// A game played to its end by someone who knows where the mines are, but may slip.
fn random_game(layout: Layout) -> Recording {
    let (mut rng, size) = (SmallRng::seed_from_u64(layout.mine_count().into()), layout.size());
    let unplayed = Recording { mines: Mines::Laid(layout.clone()), spread: Spread::SkipsFlags, moves: Vec::new() };
    let (mut game, mut ms) = (Game::replay(&unplayed), 0);
    while !game.status().is_over() {
        let point = size.point(rng.random_range(0..size.area()));
        let action = match game.tile(point).next_mark(true) {
            None if game.tile(point).number() == Some(0) => Move::Open(point),
            None => Move::Chord(point),
            Some(mark) if game.tile(point).is_flagged() || layout.is_mine(point) != rng.random_ratio(1, 20) => {
                Move::Mark(point, mark)
            }
            Some(_) => Move::Open(point),
        };
        ms += if game.is_started() { rng.random_range(0..900) } else { 0 };
        game.apply(action, ms);
    }
    game.recording().clone()
}

fn small(events: &str) -> String {
    header(&small_layout()) + events
}

const LOSS: &str =
    "-0.20 lc (8 8)\n0.00 start\n0.00 lr (8 8)\nnumber0 1 1\n1.50 lc (56 40)\n1.62 lr (56 40)\n1.62 boom\n";

#[test]
fn any_game_comes_back() {
    for recording in layouts(100, 12).map(random_game) {
        let (text, ms) = (write(&recording), recording.moves.last().unwrap().ms);
        assert_eq!(read_text(&text), Ok(Imported::Replay { recording, player: "1".into(), ms }));
    }
}

#[test]
fn every_truncation_is_refused() {
    for text in layouts(8, 6).map(|layout| write(&random_game(layout))) {
        for length in "RawVF_Version:".len()..text.trim_end().len() {
            assert_eq!(read_text(&text[..length]), Err(ImportError::Cut(Format::Rawvf)), "{}", &text[..length]);
        }
    }
}

#[test]
fn reads_the_same_however_it_is_saved() {
    let text = small(LOSS);
    let clean = read_text(&text);
    assert!(matches!(clean, Ok(Imported::Replay { ms: 1620, .. })));
    let others = [
        text.to_uppercase(),
        text.to_lowercase(),
        text.replace('.', ","),
        text.replace("Events:\n", ""),
        text.replace("Height: 5\n", ""),
        text.replace("RawVF_Version: Rev5", "SquareSize: 24").replace("56 40", "95 48"),
    ];
    for text in variations(&text).into_iter().chain(others) {
        assert_eq!(read_text(&text), clean, "{text:?}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let cause = |from, to| read_text(&small(LOSS).replace(from, to)).unwrap_err();
    assert_eq!(cause("Width: 5", "Width: five"), ImportError::BadLine { line: 3 });
    assert_eq!(cause("000*0", "000*"), ImportError::RaggedRow { line: 10 });
    assert_eq!(cause("1.50 lc (56 40)", "1.50 lc"), ImportError::BadLine { line: 18 });
    assert_eq!(cause("1.50", "1e300"), ImportError::BadLine { line: 18 });
    assert_eq!(cause("Mines: 3", "Mines: 4"), ImportError::Damaged(Format::Rawvf));
    assert_eq!(cause("56 40", "72 40"), ImportError::Damaged(Format::Rawvf), "no mine, yet a boom");
}

#[test]
fn a_game_that_was_stopped_is_kept() {
    let Ok(Imported::Replay { recording, ms, .. }) =
        read_text(&small("0 lc (8 8)\n0 lr (8 8)\n3 mv (9 9)\nnonstandard"))
    else {
        panic!()
    };
    assert_eq!((Game::replay(&recording).status(), ms), (Status::Playing, 3000));
}

#[test]
fn the_spread_opens_flags_if_only_that_gives_the_file_its_result() {
    let layout = Layout::from_fn(small_layout().size(), |point| point.col + point.row == 8).unwrap();
    let text = header(&layout) + "0 rc (24 24)\n0 rr (24 24)\n0 lc (8 8)\n0 lr (8 8)\n0 won\n";
    let Ok(Imported::Replay { recording, .. }) = read_text(&text) else { panic!() };
    assert_eq!((recording.spread, Game::replay(&recording).status()), (Spread::OpensFlags, Status::Won));
}

#[test]
fn a_name_is_kept_short_and_without_control_characters() {
    let text = small(LOSS).replace("Player: 1", &format!("Player: a\tb{}", "é".repeat(500)));
    let Ok(Imported::Replay { player, .. }) = read_text(&text) else { panic!() };
    assert_eq!(player, format!("ab{}", "é".repeat(78)));
}
