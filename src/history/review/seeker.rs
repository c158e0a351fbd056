//! A recording that can be taken to any move quickly, however long it is.

use minesweeper::{Game, Recording, TimedMove};

/// The most copies of the game that are kept to play on from.
const MOST_CHECKPOINTS: usize = 16;
/// Fewer moves than this are replayed at once anyway.
const LEAST_SPACING: usize = 500;

pub struct Seeker {
    /// The game after each multiple of `spacing` moves.
    checkpoints: Vec<Game>,
    spacing: usize,
    end: Game,
}

impl Seeker {
    pub fn new(recording: &Recording) -> Self {
        let spacing = (recording.moves.len() / MOST_CHECKPOINTS + 1).max(LEAST_SPACING);
        let mut end = Game::replay_first(recording, 0);
        let mut checkpoints = vec![end.clone()];
        for timed in &recording.moves {
            end.apply(timed.action, timed.ms);
            if moves_made(&end) == checkpoints.len() * spacing {
                checkpoints.push(end.clone());
            }
        }
        Self { checkpoints, spacing, end }
    }

    pub fn end(&self) -> &Game {
        &self.end
    }

    pub fn moves(&self) -> &[TimedMove] {
        &self.end.recording().moves
    }

    /// Makes `game`, which is this game at any move, stand after its first `count` moves.
    pub fn seek(&self, game: &mut Game, count: usize) {
        let count = count.min(self.moves().len());
        let checkpoint = &self.checkpoints[count / self.spacing];
        if !(moves_made(checkpoint)..=count).contains(&moves_made(game)) {
            *game = checkpoint.clone();
        }
        for timed in &self.moves()[moves_made(game)..count] {
            game.apply(timed.action, timed.ms);
        }
    }

    /// The clock's reading once `count` moves were made.
    pub fn ms_after(&self, count: usize) -> u32 {
        self.moves().get(count.wrapping_sub(1)).map_or(0, |timed| timed.ms)
    }

    /// How long the player took over the move at `index`.
    pub fn wait_before(&self, index: usize) -> u32 {
        self.ms_after(index + 1).saturating_sub(self.ms_after(index))
    }
}

pub fn moves_made(game: &Game) -> usize {
    game.recording().moves.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper::{Mark, Move, Point};

    #[test]
    fn seeking_either_way_gives_the_game_as_it_stood() {
        let mut played = Game::from_link("5x5.0.0.AAQEgA".parse().unwrap());
        for step in 0..1999 {
            let mark = [Mark::Flag, Mark::Question, Mark::None][step % 3];
            played.apply(Move::Mark(Point::new(step as u16 % 5, 4), mark), step as u32);
        }
        let seeker = Seeker::new(played.recording());
        let mut game = seeker.end().clone();
        for count in [1999, 0, 1, 499, 500, 501, 500, 499, 1700, 2000, 5000] {
            seeker.seek(&mut game, count);
            assert_eq!(game, Game::replay_first(played.recording(), count));
        }
    }
}
