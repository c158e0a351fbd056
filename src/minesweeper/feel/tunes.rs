//! What each move sounds like. Every tune is in the pentatonic scale of C, so quick play makes a melody.

use crate::platform::audio::chime::{Note, note};

/// In semitones above middle C.
const SCALE: [i8; 12] = [7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31, 33];

pub const GREETING: &[Note] = &[note(12, 0, 250, 0.6), note(19, 90, 450, 0.6)];
/// Its low note comes as the flag lands.
pub const FLAG: &[Note] = &[note(19, 0, 90, 0.35), note(0, 150, 220, 0.8), note(12, 150, 160, 0.4)];
pub const UNFLAG: &[Note] = &[note(14, 0, 90, 0.35), note(21, 50, 120, 0.3)];
/// A thud, and then the other mines, ever softer.
pub const LOSS: &[Note] = &[
    note(-24, 0, 900, 1.0),
    note(-15, 0, 700, 0.9),
    note(-3, 0, 350, 0.7),
    note(16, 300, 220, 0.45),
    note(14, 480, 220, 0.4),
    note(12, 660, 220, 0.35),
    note(9, 840, 220, 0.3),
    note(4, 1020, 260, 0.3),
    note(-3, 1250, 900, 0.45),
];
pub const WIN: &[Note] = &[
    note(7, 0, 220, 0.6),
    note(12, 90, 220, 0.6),
    note(16, 180, 220, 0.6),
    note(19, 270, 350, 0.7),
    note(16, 460, 220, 0.6),
    note(19, 550, 220, 0.6),
    note(0, 660, 1300, 0.6),
    note(16, 660, 1300, 0.4),
    note(24, 660, 1300, 0.7),
];
/// It goes on from the win's, in time with the three fireworks.
pub const BEST: &[Note] = &[
    note(26, 920, 400, 0.45),
    note(31, 1000, 400, 0.3),
    note(28, 1320, 400, 0.45),
    note(33, 1400, 400, 0.3),
    note(0, 1720, 1500, 0.6),
    note(19, 1720, 1500, 0.4),
    note(28, 1720, 1500, 0.4),
    note(36, 1800, 1300, 0.35),
];

/// The higher the number, the higher its note.
pub fn number(number: u8) -> Vec<Note> {
    vec![note(SCALE[usize::from(number) + 1], 0, 200, 0.55)]
}

/// A run up the scale, with a note more for each doubling of the tiles.
pub fn opening(tiles: u32) -> Vec<Note> {
    run(&SCALE[..(tiles.max(2).ilog2() as usize + 1).min(9)], 45)
}

/// A strum, which starts higher as the board is cleared.
pub fn chord(cleared_percent: u32) -> Vec<Note> {
    let lowest = cleared_percent as usize / 15;
    run(&[SCALE[lowest], SCALE[lowest + 2], SCALE[lowest + 4]], 35)
}

fn run(pitches: &[i8], gap_ms: u16) -> Vec<Note> {
    pitches.iter().zip(0..).map(|(&pitch, nth)| note(pitch, nth * gap_ms, 280, 0.42)).collect()
}
