//! What a gesture means on this page's boards.

use crate::board::gestures::Gesture;
use session::Intent;

pub fn intent(gesture: Gesture, on_number: bool, flag_mode: bool) -> Intent {
    match (gesture, flag_mode) {
        (Gesture::Mark, _) => Intent::Mark,
        _ if on_number || gesture == Gesture::Chord => Intent::Chord,
        (Gesture::Tap, true) | (Gesture::LongPress, false) => Intent::Mark,
        _ => Intent::Open,
    }
}
