//! The command line's `inspect` and `convert`.

use serde_json::{Value, json};
use std::{env, path::Path, process::Command};

/// `cargo test` builds the example, unless it is asked for one test target alone.
fn cli(arguments: &[&str]) -> Vec<Value> {
    let output = Command::new(env::current_exe().unwrap().with_file_name("../examples/cli"))
        .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/import"))
        .args(arguments)
        .output()
        .expect("the example should be built: cargo build -p minesweeper --example cli");
    str::from_utf8(&output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn inspect_prints_a_line_for_each_file_even_after_a_bad_one() {
    let lines = cli(&["inspect", "../../../Cargo.toml", "missing", "lost.rawvf", "board.mbf"]);
    let layout = [".....", ".....", "...*.", ".....", ".*..*"];
    // Three clicks in 0.4 s: the opening, a safe tile, then a certain mine.
    let replay = json!({
        "layout": layout, "won": false, "seconds": 0.4, "bbbv": 7, "bbbv_solved": 2, "openings": 1, "islands": 2,
        "estimated_seconds": 1.4, "left": 3, "right": 0, "chords": 0, "effective": 2, "no_flags": true, "ioe": 0.6667,
        "correctness": 0.6667, "throughput": 1.0, "rqp": 0.08, "stnb": null, "zini": 6, "human_zini": 6, "path": 88,
        "pluck": null, "counts": true, "played": "2020-02-01",
    });
    let board = json!({
        "layout": layout, "won": null, "seconds": null, "bbbv": 7, "bbbv_solved": null, "openings": 1, "islands": 2,
    });
    assert!(lines[0]["error"].as_str().unwrap().contains("not a replay"));
    assert!(lines[1]["error"].as_str().unwrap().starts_with("can't read missing"));
    assert_eq!(lines[2..], [replay, board]);
}

#[test]
fn convert_writes_a_replay_that_inspects_the_same() {
    let out = |name| format!("{}/converted.{name}", env!("CARGO_TARGET_TMPDIR"));
    for to in ["evf", "RAWVF"].map(out) {
        assert_eq!(cli(&["convert", "lost.rawvf", &to]), [json!({ "written": to })]);
        assert_eq!(cli(&["inspect", &to]), cli(&["inspect", "lost.rawvf"]));
    }
    for (from, to, cause) in [("board.mbf", "evf", "is a board"), ("lost.rawvf", "avf", "must end in")] {
        assert!(cli(&["convert", from, &out(to)])[0]["error"].as_str().unwrap().contains(cause));
    }
}

#[test]
fn a_set_gives_a_line_for_each_game_and_a_known_board_does_not_count() {
    let game = include_bytes!("../../../tests/fixtures/import/won.evf");
    let known = [&game[..9], &[1], &game[10..]].concat();
    let unit = |game: &[u8]| [b"game\0", &(game.len() as u32).to_be_bytes()[..], game].concat();
    let path = format!("{}/set.evfs", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, [vec![0; 3], unit(game), unit(&known)].concat()).unwrap();
    let counts: Vec<_> = cli(&["inspect", &path]).into_iter().map(|line| line["counts"].clone()).collect();
    assert_eq!(counts, [true, false]);
}
