//! The solver: chances, hints, explanations, verdicts, reviews, puzzles and boards that need no guess.
//!
//! It reasons only from a [`Position`], which is what the player sees. Its work is bounded by counting, never by a
//! clock, so the same question always gets the same answer.

mod board;
mod counting;
mod dealing;
mod explaining;
mod guessing;
mod judging;
mod pattern;
mod position;

pub use counting::chances::{Analysis, Chance, Chances, analyse};
pub use dealing::dense::dense;
pub use dealing::graded::graded;
pub use dealing::no_guess::{needs_guess, no_guess};
pub use dealing::puzzle::{Puzzle, Topic, puzzle};
pub use dealing::rounds::rounds;
pub use explaining::advice::{Advice, advise};
pub use explaining::easiest::{explain, explain_near};
pub use explaining::explanation::{Clue, Explanation, Frame, Step};
pub use explaining::study::{Study, fit, study};
pub use explaining::tile::explain_tile;
pub use guessing::play::{Start, play, wins};
pub use judging::guess::{Guess, Share, WinChances, accuracy, survival};
pub use judging::habits::{Habit, SlowMoment};
pub use judging::judge::Judgement;
pub use judging::loss::{Cause, Loss, explain_loss};
pub use judging::measure::measure;
pub use judging::referee::{Ruling, SafeTiles, referee, safe_tiles};
pub use judging::review::{Review, review};
pub use judging::slips::{Slip, SlipKind, slips};
pub use judging::times::{MoveTime, Purpose, Thinking, TileTime, Timing};
pub use judging::timing::timing;
pub use pattern::{Grade, Pattern};
pub use position::{Impossible, MineTotal, Position};
