//! A line of the history: a summary of one game, small enough to load them all.

use crate::{Attempt, CardResult, DailyDeal, Date, Id, Moment, Origin, Rules, Slot, attempt};
use minesweeper::{Game, Level, Measures, Move, Size, Status};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: Id,
    /// When the game ended, or was imported.
    pub at: Moment,
    pub play: Play,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Play {
    Minesweeper(MineResult),
    Cards(CardResult),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Won,
    Lost,
    /// Given up after its first open.
    Dropped,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MineResult {
    pub size: Size,
    pub mines: u32,
    pub mode: Rules,
    pub origin: Origin,
    /// The date whose puzzle it was, on any try.
    pub daily: Option<Date>,
    /// For a daily, the date of the first move, if it was stored.
    pub begun: Option<Date>,
    pub aided: bool,
    pub shared: bool,
    pub ending: Ending,
    /// Nothing was opened after the first open, so a win sets no best time.
    pub first_open_only: bool,
    pub ms: u32,
    pub measures: Measures,
    /// How many forced guesses No luck made safe.
    pub spared: u32,
}

impl Entry {
    /// A finished game, timed by its last move; or a dropped one, timed by the attempt's clock.
    pub fn minesweeper(attempt: &Attempt, game: &Game, at: Moment) -> Self {
        let recording = game.recording();
        let last_move = recording.moves.last().map_or(0, |timed| timed.ms);
        let (ending, ms) = match game.status() {
            Status::Won => (Ending::Won, last_move),
            Status::Lost => (Ending::Lost, last_move),
            Status::Ready | Status::Playing => (Ending::Dropped, last_move.max(attempt.elapsed_ms)),
        };
        let mut opens = recording.moves.iter().filter(|timed| !matches!(timed.action, Move::Mark(..)));
        let result = MineResult {
            size: game.size(),
            mines: recording.mine_count(),
            mode: attempt.mode,
            origin: attempt.origin.clone(),
            daily: if let Slot::Daily(date) = attempt.slot { Some(date) } else { None },
            begun: attempt.begun,
            aided: attempt.aided,
            shared: attempt.shared,
            ending,
            first_open_only: opens.nth(1).is_none(),
            ms,
            measures: Measures::of(game),
            spared: attempt.spared,
        };
        Self { id: attempt.id, at, play: Play::Minesweeper(result) }
    }

    pub fn cards(id: Id, result: CardResult, at: Moment) -> Self {
        Self { id, at, play: Play::Cards(result) }
    }

    pub fn mine_result(&self) -> Option<&MineResult> {
        match &self.play {
            Play::Minesweeper(result) => Some(result),
            Play::Cards(_) => None,
        }
    }

    /// Whether a board was cleared, or the last stage, or the computer was beaten.
    pub fn is_won(&self) -> bool {
        match self.play {
            Play::Minesweeper(ref result) => result.ending == Ending::Won,
            Play::Cards(CardResult::Match(game)) => game.computer.is_some() && game.totals()[0] > game.totals()[1],
            Play::Cards(result) => matches!(result, CardResult::Stages { won: true, .. }),
        }
    }

    /// The date whose puzzle it was.
    pub fn daily(&self) -> Option<Date> {
        self.mine_result()?.daily
    }

    /// Which daily deal of the card game it was.
    pub fn daily_deal(&self) -> Option<DailyDeal> {
        if let Play::Cards(CardResult::Solo(solo)) = self.play { solo.daily } else { None }
    }

    /// The date of its puzzle, if it is a win that was begun on that date.
    pub(crate) fn solved_on_its_day(&self) -> Option<Date> {
        let result = self.mine_result().filter(|result| result.ending == Ending::Won)?;
        result.daily.filter(|&date| date == result.begun.unwrap_or_else(|| self.at.date()))
    }

    /// The name in its file, if it was imported.
    pub fn imported_player(&self) -> Option<&str> {
        if let Origin::Imported { player } = &self.mine_result()?.origin { Some(player) } else { None }
    }

    /// Whether it was played on from another game.
    pub fn is_continued(&self) -> bool {
        self.mine_result().is_some_and(|result| result.origin == Origin::Continued)
    }

    /// Whether it counts for records.
    pub fn counts(&self) -> bool {
        match &self.play {
            Play::Minesweeper(result) => attempt::counts(&result.origin, result.aided, result.shared),
            Play::Cards(_) => self.daily_deal().is_none() && !self.id.is_practice() && !self.id.is_challenge(),
        }
    }

    /// See [`Attempt::is_practice`].
    pub fn is_practice(&self) -> bool {
        !self.counts()
            && !self.id.is_challenge()
            && self.mine_result().map_or(self.id.is_practice(), |result| result.origin != Origin::Daily)
    }
}

impl MineResult {
    /// None for a board too small or too crowded to have been laid here.
    pub fn level(&self) -> Option<Level> {
        Level::new(self.size, self.mines)
    }
}
