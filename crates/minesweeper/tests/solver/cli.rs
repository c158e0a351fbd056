//! The commands for explanations, puzzles and graded boards.

use serde_json::{Value, json};
use std::env;
use std::io::Write;
use std::process::{Command, Stdio};

/// Whether `command` succeeded on `input`, and what it printed.
fn run(command: &str, input: &str) -> (bool, Vec<Value>) {
    let cli = env::current_exe().unwrap().with_file_name("../examples/cli");
    let mut child =
        Command::new(cli).args(command.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    (output.status.success(), lines.map(|line| serde_json::from_str(line).unwrap()).collect())
}

fn layout(board: &Value, level: crate::Level) -> crate::Layout {
    let is_mine = |tile: crate::Point| {
        board["layout"][usize::from(tile.row)].as_str().unwrap().as_bytes()[usize::from(tile.col)] == b'*'
    };
    crate::Layout::from_fn(level.size(), is_mine).unwrap()
}

#[test]
fn explain_answers_each_line_and_ignores_flags() {
    let line = |rows: &str, mines: u32| {
        format!("{}\n", json!({ "position": Vec::from_iter(rows.split(' ')), "mines": mines }))
    };
    let input = [
        line("00000 00111 001#F 112## #####", 3),
        line("##### ##### ##1## ##### #####", 3),
        line("##### ##### ##8## ##### #####", 3),
        "nonsense\n".into(),
    ];
    let (succeeded, answers) = run("explain", &input.concat());
    assert!(succeeded);
    assert_eq!((&answers[0]["pattern"], &answers[0]["grade"]), (&json!("full"), &json!(1)));
    assert_eq!(answers[0]["steps"][0], json!({ "numbers": [[2, 1]], "total": false, "mines": [[3, 2]], "safe": [] }));
    assert_eq!(answers[1], json!({ "pattern": null, "grade": null, "steps": [] }));
    assert!(answers[2]["error"].is_string() && answers[3]["error"].is_string());
}

#[test]
fn a_puzzle_can_be_piped_to_explain() {
    let (_, puzzles) = run("puzzle --pattern 1-2-1 --seed 1 --count 3", "");
    assert_eq!(puzzles.len(), 3);
    for puzzle in puzzles {
        let explanation = &run("explain", &puzzle.to_string()).1[0];
        assert_eq!((&puzzle["pattern"], &explanation["pattern"]), (&json!("1-2-1"), &json!("1-2-1")));
        let last = explanation["steps"].as_array().unwrap().last().unwrap();
        assert!(puzzle["safe"].as_array().unwrap().contains(&last["safe"][0]));
    }
}

#[test]
fn generate_deals_boards_of_a_grade() {
    let (succeeded, boards) = run("generate 9 9 10 4 4 --grade 2 --seed 1 --count 2", "");
    assert_eq!((succeeded, boards.len()), (true, 2));
    let layout = layout(&boards[0], crate::Level::EASY);
    assert_eq!(crate::oracle::play(&layout, crate::at(4, 4)).unwrap().iter().map(|&(_, grade)| grade).max(), Some(2));
}

#[test]
fn generate_deals_dense_boards() {
    let (succeeded, boards) = run("generate 8 8 20 3 4 --dense --seed 1 --count 2", "");
    assert_eq!((succeeded, boards.len()), (true, 2));
    for board in boards {
        crate::dense::hard_rounds(&layout(&board, crate::level(8, 8, 20)), crate::at(3, 4));
    }
}

#[test]
fn bad_arguments_get_a_message_that_names_the_cause() {
    for (command, cause) in [
        ("puzzle", "either --grade G or --pattern NAME"),
        ("puzzle --grade 1 --pattern hole", "either --grade G or --pattern NAME"),
        ("puzzle --grade 5", "--grade must be 1, 2, 3 or 4"),
        ("puzzle --pattern 3-3", "one of full, tight, 1-1"),
        ("puzzle --grade 1 more", "unexpected \"more\""),
        ("generate 9 9 10 4 4 --grade 0", "--grade must be 1, 2, 3 or 4"),
        ("generate 9 9 10 4 4 --grade", "--grade needs a value"),
        ("generate 8 8 20 4 4 --dense --grade 2", "either --grade G or --dense"),
        ("generate 5 5 16 2 2 --dense", "no dense board"),
        ("generate 5 5 1 2 2 --grade 4", "no board of grade 4"),
    ] {
        let (succeeded, answers) = run(command, "");
        assert!(!succeeded && answers[0]["error"].as_str().unwrap().contains(cause), "{command}: {answers:?}");
    }
}

#[test]
fn referee_gives_a_verdict_and_the_layout_after_it() {
    let layout = [".....", ".....", "...*.", ".....", ".*..*"];
    let line = |layout: [&str; 5], open: [u16; 2]| {
        let position = ["00000", "00111", "001F#", "112##", "#####"];
        format!("{}\n", json!({ "layout": layout, "position": position, "open": open, "seed": 1 }))
    };
    let input = [[4, 2], [3, 2], [3, 4], [0, 0]].map(|open| line(layout, open)).concat() + &line(["*...."; 5], [4, 2]);
    let (_, answers) = run("referee", &input);
    assert_eq!(answers[0], json!({ "verdict": "proven", "layout": layout, "exact": true }));
    assert_eq!([&answers[1]["verdict"], &answers[2]["verdict"]], ["mistake", "needless"]);
    assert_eq!(&answers[2]["layout"][4].as_str().unwrap()[3..], "*.");
    assert_eq!(answers[3]["error"], "the open must be a closed tile of the board");
    assert_eq!(answers[4]["error"], "the layout doesn't fit the position");
}

#[test]
fn journey_gives_each_board_as_it_starts_with_its_chapter_and_grade() {
    let (succeeded, boards) = run("journey", "");
    let first = json!({
        "chapter": 1,
        "layout": ["...*.", ".....", "....*", "..*..", "....."],
        "position": ["001##", "001##", "011##", "01###", "01###"],
        "grade": 1,
    });
    assert_eq!((succeeded, boards.len(), &boards[0]), (true, 100, &first));
    for board in &boards {
        let grade = match board["chapter"].as_u64().unwrap() {
            1 | 2 => json!(1),
            3..=5 => json!(2),
            6 => json!(3),
            7 => json!(4),
            8 | 9 => json!(board["grade"].as_u64().unwrap().max(2)),
            _ => Value::Null,
        };
        assert_eq!(board["grade"], grade);
    }
}
