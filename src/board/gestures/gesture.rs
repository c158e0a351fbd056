//! What every kind of input comes to.

use session::Intent;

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

pub fn intent(gesture: Gesture, on_number: bool, flag_mode: bool, is_first_open: bool) -> Intent {
    match gesture {
        Gesture::Mark => Intent::Mark,
        Gesture::Chord => Intent::Chord,
        _ if on_number => Intent::Chord,
        Gesture::Tap if flag_mode && !is_first_open => Intent::Mark,
        Gesture::LongPress if !flag_mode => Intent::Mark,
        Gesture::Tap | Gesture::LongPress | Gesture::Enter => Intent::Open,
    }
}

#[cfg(test)]
mod tests {
    use super::{Gesture::*, *};

    #[test]
    fn the_flag_switch_swaps_tap_and_long_press_on_closed_tiles() {
        let intents = |flag_mode| [Tap, LongPress, Enter].map(|gesture| intent(gesture, false, flag_mode, false));
        assert_eq!(intents(false), [Intent::Open, Intent::Mark, Intent::Open]);
        assert_eq!(intents(true), [Intent::Mark, Intent::Open, Intent::Open]);
    }

    #[test]
    fn the_first_tap_opens_and_a_number_chords_whatever_the_switch_says() {
        for flag_mode in [false, true] {
            assert_eq!(intent(Tap, false, flag_mode, true), Intent::Open);
            assert_eq!([Tap, LongPress, Enter].map(|on| intent(on, true, flag_mode, false)), [Intent::Chord; 3]);
        }
    }
}
