//! From buttons, fingers and keys to what the player means. None of this touches the DOM.

mod keys;
mod mouse;
mod touch;

pub use keys::{BoardKey, GameKey, Key};
pub use mouse::{Buttons, Mouse, MouseRules, Pointer};
pub use touch::{Motion, Touch, Xy};

use minesweeper::{Game, Move, Point};

/// What the player did to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A tap, a left click or a screen reader's click.
    Tap,
    LongPress,
    /// Enter or Space, which the flag switch leaves alone.
    Enter,
    Mark,
    Chord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Open,
    Mark,
    Chord,
}

impl Gesture {
    pub fn intent(self, on_number: bool, flag_mode: bool, is_first_open: bool) -> Intent {
        match self {
            Self::Mark => Intent::Mark,
            Self::Chord => Intent::Chord,
            _ if on_number => Intent::Chord,
            Self::Tap if flag_mode && !is_first_open => Intent::Mark,
            Self::LongPress if !flag_mode => Intent::Mark,
            Self::Tap | Self::LongPress | Self::Enter => Intent::Open,
        }
    }
}

impl Intent {
    /// None for a mark on an opened tile, which is the first half of many a two-button chord.
    pub fn to_move(self, point: Point, game: &Game, question_marks: bool) -> Option<Move> {
        match self {
            Self::Open => Some(Move::Open(point)),
            Self::Chord => Some(Move::Chord(point)),
            Self::Mark => game.tile(point).next_mark(question_marks).map(|mark| Move::Mark(point, mark)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Gesture::*, Intent};

    #[test]
    fn the_flag_switch_swaps_tap_and_long_press_on_closed_tiles() {
        let intents = |flag_mode| [Tap, LongPress, Enter].map(|gesture| gesture.intent(false, flag_mode, false));
        assert_eq!(intents(false), [Intent::Open, Intent::Mark, Intent::Open]);
        assert_eq!(intents(true), [Intent::Mark, Intent::Open, Intent::Open]);
    }

    #[test]
    fn the_first_tap_opens_and_a_number_chords_whatever_the_switch_says() {
        for flag_mode in [false, true] {
            assert_eq!(Tap.intent(false, flag_mode, true), Intent::Open);
            assert_eq!([Tap, LongPress, Enter].map(|on| on.intent(true, flag_mode, false)), [Intent::Chord; 3]);
        }
    }
}
