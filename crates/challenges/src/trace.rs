//! How far a player had got at each moment, with nothing of where they played.

use cards::Log;
use minesweeper::{Game, Recording};

/// Enough for each pair of the largest deal, and few enough for a short link.
pub(crate) const MOST_POINTS: usize = 24;
/// So that it can still be told in milliseconds.
pub(crate) const LATEST: u32 = u32::MAX / 10;

/// Points of time and progress, in the units of the [`Board`](crate::Board), joined by straight lines from (0, 0).
/// Neither ever goes back, and the last point is the end.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Trace(pub(crate) Vec<(u32, u32)>);

/// How a player stands against a trace, in its unit of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Ahead(u32),
    Behind(u32),
    Level,
    /// The trace ends short of the player's progress.
    Further,
}

impl Trace {
    /// Keeps the moments at which the progress grew, or an even choice of them, and the last.
    pub fn new(moments: impl IntoIterator<Item = (u32, u32)>) -> Self {
        let (mut points, mut last) = (Vec::new(), (0, 0));
        for (at, progress) in moments {
            let has_grown = progress > last.1;
            last = (at.clamp(last.0, LATEST), progress.max(last.1));
            points.extend(has_grown.then_some(last));
        }
        if points.last() != Some(&last) {
            points.push(last);
        }
        if points.len() > MOST_POINTS {
            points = (0..MOST_POINTS).map(|nth| points[nth * (points.len() - 1) / (MOST_POINTS - 1)]).collect();
        }
        Self(points)
    }

    pub fn of_mines(recording: &Recording) -> Self {
        let mut game = Game::replay_first(recording, 0);
        Self::new(recording.moves.iter().map(|timed| {
            game.apply(timed.action, timed.ms);
            (timed.ms / 10, game.cleared_percent())
        }))
    }

    pub fn of_cards(Log { cards, turned, .. }: &Log) -> Self {
        let mut pairs = 0;
        Self::new((1..).zip(turned.as_chunks().0).map(|(turn, &[first, second])| {
            pairs += u32::from(cards[first].rank == cards[second].rank);
            (turn, pairs)
        }))
    }

    /// When the game ended, and how far the player had got.
    pub fn end(&self) -> (u32, u32) {
        self.0.last().copied().unwrap_or_default()
    }

    pub(crate) fn only_end(&self) -> Self {
        Self(vec![self.end()])
    }

    fn lines(&self) -> impl Iterator<Item = ((u32, u32), (u32, u32))> {
        [(0, 0)].into_iter().chain(self.0.iter().copied()).zip(self.0.iter().copied())
    }

    pub fn progress_at(&self, at: u32) -> u32 {
        let Some((from, to)) = self.lines().find(|(_, to)| to.0 > at) else { return self.end().1 };
        from.1 + (u64::from(to.1 - from.1) * u64::from(at - from.0) / u64::from(to.0 - from.0)) as u32
    }

    /// The first moment with this progress.
    fn time_to(&self, progress: u32) -> Option<u32> {
        if progress == 0 {
            return Some(0);
        }
        let (from, to) = self.lines().find(|(_, to)| to.1 >= progress)?;
        Some(from.0 + (u64::from(to.0 - from.0) * u64::from(progress - from.1)).div_ceil((to.1 - from.1).into()) as u32)
    }

    /// For a player who has `progress` at the moment `at`.
    pub fn lead(&self, at: u32, progress: u32) -> Lead {
        match (self.time_to(progress), self.time_to(progress + 1)) {
            (None, _) => Lead::Further,
            (Some(reached), _) if at < reached => Lead::Ahead(reached - at),
            // The player can draw level one step from now at the soonest.
            (_, Some(passed)) if at >= passed => Lead::Behind(at - passed + 1),
            _ => Lead::Level,
        }
    }
}
