//! `referee`, which judges an open under No luck.

use crate::{output::layout_rows, positions};
use minesweeper::solver::{Judgement, Ruling};
use minesweeper::{Layout, Point, solver};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(expecting = "an object with a layout, a position, an open and a seed")]
struct Question {
    layout: Vec<String>,
    position: Vec<String>,
    open: [u16; 2],
    #[serde(default)]
    seed: u64,
}

pub fn run() -> Result<(), String> {
    positions::answer_json(answer)
}

fn answer(Question { layout, position, open: [col, row], seed }: Question) -> Result<Value, String> {
    let layout = read_layout(&layout)?;
    let position = positions::read(&position, layout.mine_count())?;
    let open = Point::new(col, row);
    if position.size() != layout.size() {
        return Err("the layout and the position differ in size".into());
    } else if !position.size().contains(open) || position.number(open).is_some() {
        return Err("the open must be a closed tile of the board".into());
    }
    let Ruling { judgement, layout: ruled } =
        solver::referee(&layout, &position, &[open], seed).map_err(|_| "the layout doesn't fit the position")?;
    let verdict = match judgement {
        Judgement::Proven => "proven",
        Judgement::ForcedGuess | Judgement::Unjudged => "forced",
        Judgement::NeedlessGuess => "needless",
        Judgement::Mistake => "mistake",
    };
    let (is_played, layout) = (ruled.is_some(), layout_rows(&ruled.unwrap_or(layout)));
    let mut answer = json!({ "verdict": verdict, "layout": layout, "exact": judgement != Judgement::Unjudged });
    if !is_played {
        answer["played"] = false.into();
    }
    Ok(answer)
}

fn read_layout(rows: &[String]) -> Result<Layout, String> {
    if let Some(letter) = rows.iter().flat_map(|row| row.chars()).find(|letter| !matches!(letter, '.' | '*')) {
        return Err(format!("a layout holds only . and *, not {letter:?}"));
    }
    let layout = Layout::from_fn(positions::size(rows)?, |point| positions::letter(rows, point) == b'*');
    layout.ok_or("a layout needs a mine and a safe tile".into())
}
