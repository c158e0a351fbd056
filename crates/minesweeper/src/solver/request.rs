//! The untyped messages between a page and the solver, for the pages that don't send typed jobs yet.

use super::*;
use crate::{ExtraMeasures, Layout, Level, Point, PointerPath, Recording};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    NoGuess { level: Level, first: Point, seed: u64 },
    Chances(Position),
    Logic(Question),
    Graded { level: Level, first: Point, grade: Grade, seed: u64 },
    SafeTiles(Position),
    Referee { layout: Layout, position: Position, tiles: Vec<Point>, seed: u64 },
    Study { position: Position, total: MineTotal },
    Fit { position: Position, total: MineTotal, seed: u64 },
    Measure(Recording, Option<PointerPath>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Response {
    Progress(u8),
    Layout(Layout),
    Chances { tiles: Vec<Chance>, exact: bool },
    Impossible,
    Logic(Answer),
    NoBoard,
    SafeTiles { tiles: Vec<Point>, exact: bool },
    Ruling(Ruling),
    Study(Study),
    Measures(ExtraMeasures),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Puzzle { topic: Topic, seed: u64 },
    Slips(Recording),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Puzzle(Puzzle),
    Slips(Vec<Slip>),
}

impl ExtraMeasures {
    pub fn of(recording: &Recording, path: Option<&PointerPath>) -> Self {
        measure(recording, path)
    }
}

pub fn answer(request: &Request, progress: &mut dyn FnMut(u8)) -> Response {
    let response = match request {
        &Request::NoGuess { level, first, seed } => {
            let mut go_on = |percent| {
                progress(percent);
                true
            };
            no_guess(level, first, seed, &mut go_on).map(Response::Layout).ok_or(Impossible)
        }
        &Request::Graded { level, first, grade, seed } => {
            Ok(graded(level, first, grade, seed, progress).map_or(Response::NoBoard, Response::Layout))
        }
        Request::Chances(position) => {
            analyse(position).map(Analysis::rounded).map(|Chances { tiles, exact }| Response::Chances { tiles, exact })
        }
        Request::Measure(recording, path) => Ok(Response::Measures(measure(recording, path.as_ref()))),
        &Request::Logic(Question::Puzzle { topic, seed }) => Ok(Response::Logic(Answer::Puzzle(puzzle(topic, seed)))),
        Request::Logic(Question::Slips(recording)) => Ok(Response::Logic(Answer::Slips(slips(recording, progress)))),
        Request::SafeTiles(position) => {
            safe_tiles(position).map(|SafeTiles { tiles, exact }| Response::SafeTiles { tiles, exact })
        }
        Request::Referee { layout, position, tiles, seed } => {
            referee(layout, position, tiles, *seed).map(Response::Ruling)
        }
        Request::Study { position, total } => Ok(Response::Study(study(position, *total))),
        Request::Fit { position, total, seed } => {
            fit(position, *total, *seed).map(|layout| layout.map_or(Response::NoBoard, Response::Layout))
        }
    };
    response.unwrap_or(Response::Impossible)
}
