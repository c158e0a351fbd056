use crate::boards::{layouts, rows, small_layout, variations};
use crate::games;
use crate::read_text;
use minesweeper::{BoardLink, Game, Layout, Move, Point, Recording, Spread, Status};
use replays::{Feature, Format, ImportError, Imported};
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

fn random_game(layout: Layout) -> Recording {
    games::random_game(layout, true).recording().clone()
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
    let texts = layouts(8, 6).map(|layout| write(&random_game(layout)));
    for text in texts.flat_map(|text| [text.replace("Board:\n", ""), text]) {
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
        text.replace("Board:\n", ""),
        text.replace("Board:\n", "").replace("Events:\n", ""),
        text.replace("Board:\n", "RAW_3BV:   \n").replace("RawVF_Version: Rev5\n", ""),
        text.replace("number0 1 1", "Cell opened (Number 0) 1 1\n0.000 Solved 3BV: 1 of 7"),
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

/// Clicks such as `l32`, with the left button on column 3 of row 2, a second apart.
fn clicks(clicks: &str) -> String {
    let lines = clicks.split(' ').enumerate().map(|(second, click)| {
        let (button, place) = (&click[..1], click[1..].parse::<u32>().unwrap());
        let pixel = format!("({} {})", place / 10 * 16, place % 10 * 16);
        format!("{second} {button}c {pixel}\n{second} {button}r {pixel}\n")
    });
    lines.collect()
}

#[test]
fn with_super_click_the_left_button_chords() {
    let layout = "5x5.2.4.IoAAAA".parse::<BoardLink>().unwrap().layout;
    let text = header(&layout) + &clicks("l24 r11 r31 l22 l00 l10 l30 l40 l01 l41");
    let Ok(Imported::Replay { recording, .. }) = read_text(&text.replace("Marks", "SuperClick")) else { panic!() };
    assert_eq!(recording.moves[3].action, Move::Chord(Point::new(2, 2)));
    assert_eq!(recording.moves[4].action, Move::Open(Point::new(0, 0)));
    assert_eq!(Game::replay(&recording).status(), Status::Won);
    let off = text.replace("Marks: On", "SuperClick: Off");
    assert_eq!(read_text(&off), Err(ImportError::Cut(Format::Rawvf)), "(2,1) stays closed");
}

#[test]
fn a_feature_that_changes_the_game_is_named() {
    let settings = [
        ("SuperFlag: On", Feature::AutoFlags),
        ("Autoflag: on", Feature::AutoFlags),
        ("Lawnmower: On", Feature::AutoFlags),
        ("ElmarTechnique: On", Feature::OpenOnPress),
        ("NonoMouse: On", Feature::OpenOnPress),
        ("Lives: 3", Feature::Cheats),
    ];
    for (setting, feature) in settings {
        let with = |events: &str| read_text(&small(events).replace("Marks: On", setting));
        for events in [clicks("l00"), clicks("l00") + "won", clicks("l00 l32 l42")] {
            assert_eq!(with(&events), Err(ImportError::Unsupported(feature)), "{setting}\n{events}");
        }
        assert_eq!(with(LOSS), read_text(&small(LOSS)), "{setting} made no difference");
    }
    for change in [format!("Board:\n{}Events:", rows(&small_layout(), '0')), "reset 4 3".into()] {
        let text = small(&LOSS.replace("number0 1 1", &change));
        assert_eq!(read_text(&text), Err(ImportError::Unsupported(Feature::BoardChange)));
    }
}

#[test]
fn one_wrong_time_gives_the_true_time_or_is_damage() {
    let with = |setting: &str, times: [&str; 6], end: &str| {
        let events = ["lc (8 8)", "lr (8 8)", "mv (9 9)", "mv (56 40)", "lc (56 40)", "lr (56 40)"];
        let events: String = times.iter().zip(events).map(|(time, event)| format!("{time} {event}\n")).collect();
        read_text(&small(&(events + end)).replace("Marks: On", setting)).map(|imported| match imported {
            Imported::Replay { ms, .. } => ms,
            Imported::Board(_) => panic!(),
        })
    };
    let damaged = Err(ImportError::Damaged(Format::Rawvf));
    assert_eq!(with("", ["0", "0", "21600", "2", "2.9", "3"], ""), damaged, "a late move");
    assert_eq!(with("", ["0", "0", "1", "2", "21600", "3"], ""), damaged, "a late press");
    assert_eq!(with("", ["0", "0", "1", "2", "2.9", "21600"], ""), damaged, "a late end");
    assert_eq!(with("", ["0", "0", "1", "2", "2.9", "30"], "3 boom"), damaged, "later than the result");
    assert_eq!(with("Time: 3", ["0", "0", "1", "2", "2.9", "30"], ""), damaged, "later than the header");
    assert_eq!(with("", ["0", "-21600", "1", "2", "2.9", "3"], ""), damaged, "an early start");
    assert_eq!(with("", ["0", "2.5", "1", "2", "2.9", "3"], ""), damaged, "a late start");

    assert_eq!(with("", ["0", "0", "1", "0", "2.9", "3"], ""), Ok(3000), "an early move");
    assert_eq!(with("", ["0", "0", "1", "2", "3.01", "3"], ""), Ok(3010), "jitter");
    assert_eq!(with("Time: 0.5", ["0", "0", "1", "2", "2.9", "3"], ""), Ok(3000), "a wrong header");
    assert_eq!(with("Time: 3", ["7", "0", "1", "2", "2.9", "3"], ""), Ok(3000), "a clock that restarts");
    assert_eq!(with("", ["0", "0", "1", "21599", "21599.9", "21600"], ""), Ok(21_600_000), "a long wait");
    assert_eq!(with("Time: 300", ["0", "0", "1", "2", "2.9", "300"], ""), Ok(300_000), "a long hold");
}

#[test]
fn freesweeper_has_its_own_name_for_the_question_mark_setting() {
    let text = small(&clicks("l00 r44 r44 l32"));
    assert_eq!(read_text(&text.replace("Marks", "QuestionMarks")), read_text(&text));
    assert_ne!(read_text(&text.replace("Marks", "Other")), read_text(&text));
}
