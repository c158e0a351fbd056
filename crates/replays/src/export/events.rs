//! A game to write, and the mouse events that would make its moves in another program.

use crate::mode::Mode;
use minesweeper::{Game, Mark, Move, PathPoint, Point, PointerPath, Recording, Status, Tile, TimedMove};

/// A game to write.
#[derive(Clone, Copy, Debug)]
pub struct Export<'a> {
    pub recording: &'a Recording,
    pub path: Option<&'a PointerPath>,
    /// May be empty.
    pub player: &'a str,
    /// When it was played, in milliseconds since 1970.
    pub played: Option<i64>,
    pub mode: Mode,
}

/// A mouse event, named as in RAWVF and EVF.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Event {
    pub name: &'static str,
    pub at: PathPoint,
}

impl Export<'_> {
    pub(super) fn has_question_marks(self) -> bool {
        self.recording.moves.iter().any(|timed| matches!(timed.action, Move::Mark(_, Mark::Question)))
    }

    /// The events for a program with or without question marks, in order of time.
    pub(super) fn events(self, question_marks: bool) -> Vec<Event> {
        let recording = self.recording;
        let path: Vec<_> = self.path.into_iter().flat_map(|path| path.over(recording.size())).collect();
        let mut mouse = Mouse { events: Vec::new(), path: &path };
        let mut game = Game::replay_first(recording, 0);
        for &TimedMove { ms, action } in &recording.moves {
            let point = action.point();
            let tile = game.tile(point);
            // A path starts at the first open, and whatever comes before that isn't measured.
            if game.status() != Status::Ready {
                mouse.move_to(point, ms);
            } else if mouse.path.first().is_some_and(|first| first.ms <= ms && first.tile() == Some(point)) {
                mouse.follow_path(1);
            }
            match action {
                Move::Mark(..) if tile.is_opened() => mouse.idle_right_click(point, ms),
                Move::Mark(_, mark) => {
                    (0..right_clicks(tile, mark, question_marks)).for_each(|_| mouse.click(RIGHT, point, ms));
                }
                // Before the first open, other programs record only flags.
                _ if game.status() == Status::Ready && game.targets(action).is_empty() => {}
                // Other programs chord on an empty tile, which would open what a flag once kept from the spread.
                Move::Chord(_) if tile.number() == Some(0) && has_closed_neighbour(&game, point) => {
                    mouse.click(LEFT, point, ms);
                }
                Move::Chord(_) => mouse.click(MIDDLE, point, ms),
                Move::Open(_) | Move::Given(_) => mouse.click(LEFT, point, ms),
            }
            game.apply(action, ms);
        }
        if !game.status().is_over() {
            mouse.follow_path(mouse.path.len());
        }
        mouse.events
    }
}

fn has_closed_neighbour(game: &Game, point: Point) -> bool {
    game.size().neighbours(point).any(|other| game.tile(other).can_open())
}

/// How many take `tile` round the cycle of marks to `mark`. Without question marks, one counts as no mark.
fn right_clicks(tile: Tile, mark: Mark, question_marks: bool) -> u32 {
    let cycle = if question_marks { 3 } else { 2 };
    let from = u32::from(tile.is_flagged()) + 2 * u32::from(tile.is_questioned());
    (mark as u32 + cycle - from % cycle) % cycle
}

/// A press and a release.
type Button = [&'static str; 2];
const LEFT: Button = ["lc", "lr"];
const RIGHT: Button = ["rc", "rr"];
const MIDDLE: Button = ["mc", "mr"];

struct Mouse<'a> {
    events: Vec<Event>,
    /// The part that is still to come.
    path: &'a [PathPoint],
}

impl Mouse<'_> {
    fn follow_path(&mut self, points: usize) {
        let (past, coming) = self.path.split_at(points);
        self.events.extend(past.iter().map(|&at| Event { name: "mv", at }));
        self.path = coming;
    }

    /// Follows the path up to `ms`. Several points and clicks may share that time, so it stops on the tile.
    fn move_to(&mut self, tile: Point, ms: u32) {
        let earlier = self.path.partition_point(|point| point.ms < ms);
        let same_time = &self.path[earlier..self.path.partition_point(|point| point.ms <= ms)];
        let to_tile = same_time.iter().rposition(|point| point.tile() == Some(tile)).map_or(0, |last| last + 1);
        self.follow_path(earlier + to_tile);
    }

    /// Clicks where the pointer is, or in the middle of the tile if it is elsewhere.
    fn click(&mut self, button: Button, tile: Point, ms: u32) {
        let middle = PathPoint::from_tiles(ms, f64::from(tile.col) + 0.5, f64::from(tile.row) + 0.5);
        let at = self.events.last().map(|last| last.at).filter(|at| at.tile() == Some(tile)).unwrap_or(middle);
        self.events.extend(button.map(|name| Event { name, at: PathPoint { ms, ..at } }));
    }

    /// A right click on an opened tile counts at its release, and by then the pointer may have left the tile.
    fn idle_right_click(&mut self, tile: Point, ms: u32) {
        let is_on_tile = |event: &Event| event.at.tile() == Some(tile);
        match self.events.iter().rposition(|event| is_on_tile(event) || event.name != "mv") {
            Some(index) if is_on_tile(&self.events[index]) => {
                let (pressed, released) = (self.events[index].at, self.events[self.events.len() - 1].at);
                self.events.insert(index + 1, Event { name: "rc", at: pressed });
                self.events.push(Event { name: "rr", at: PathPoint { ms, ..released } });
            }
            _ => self.click(RIGHT, tile, ms),
        }
    }
}
