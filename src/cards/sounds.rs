//! What each event sounds like. Every tune is in the pentatonic scale of C, so no two clash.

use super::face;
use crate::platform::audio::chime::{Note, note};
use crate::platform::audio::speech;
use crate::ui::messages::cards as say;
use crate::ui::setting::Switch;
use crate::ui::settings::SOUND;
use crate::ui::sound;
use cards::{Event, Face, Game, Little, Outcome, Player};
use leptos::prelude::untrack;

pub const SPEECH: Switch = Switch { name: "cards-speech", label: say::SPEECH, default: false };

/// Two octaves, in semitones above middle C.
const SCALE: [i8; 11] = [7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31];

const TURN: &[Note] = &[note(14, 0, 110, 0.6)];
const MISS: &[Note] = &[note(4, 0, 180, 0.7), note(0, 140, 320, 0.6)];
const TICK: &[Note] = &[note(28, 0, 60, 0.35)];
const STAGE: &[Note] =
    &[note(12, 0, 250, 0.7), note(16, 90, 250, 0.7), note(19, 180, 250, 0.7), note(24, 270, 700, 0.8)];
/// For running out of time, or losing to the computer. It ends at rest, and doesn't scold.
const GOOD_TRY: &[Note] =
    &[note(16, 0, 350, 0.7), note(14, 220, 350, 0.7), note(12, 440, 900, 0.7), note(0, 440, 900, 0.5)];
const WIN: &[Note] = &[
    note(7, 0, 250, 0.7),
    note(12, 120, 250, 0.7),
    note(16, 240, 250, 0.7),
    note(19, 360, 450, 0.8),
    note(16, 620, 250, 0.7),
    note(19, 740, 250, 0.7),
    note(0, 900, 1500, 0.6),
    note(16, 900, 1500, 0.4),
    note(24, 900, 1500, 0.7),
    note(28, 1150, 500, 0.25),
    note(31, 1240, 500, 0.25),
    note(36, 1330, 900, 0.25),
];

/// Three rising notes, which start higher as the board fills.
fn pair(found: usize, pairs: usize) -> Vec<Note> {
    let lowest = found * (SCALE.len() - 4) / pairs;
    vec![
        note(SCALE[lowest], 0, 250, 0.7),
        note(SCALE[lowest + 2], 80, 250, 0.7),
        note(SCALE[lowest + 3], 160, 650, 0.7),
    ]
}

/// `game` is as the events left it. Only the last has its tune, so a win isn't drowned by its last pair.
pub fn play(events: &[Event], game: &Game) {
    for &event in events {
        if let Event::Turned(card) | Event::Pair(card) | Event::Mismatch(card) = event {
            game.card(card).face.iter().for_each(say_name);
        }
    }
    match events.last() {
        Some(Event::Turned(_)) => sound::play(TURN),
        Some(Event::Mismatch(_)) => sound::play(MISS),
        Some(Event::Pair(_)) => sound::play(&pair(game.pairs(), game.setup().size.pairs())),
        Some(Event::SecondsLeft(..=5)) => sound::play(TICK),
        Some(Event::StageCleared(_)) => sound::play(STAGE),
        Some(Event::Over(Outcome::TimeUp { .. })) => sound::play(GOOD_TRY),
        Some(Event::Over(Outcome::Winner(Player::Two))) if game.setup().computer.is_some() => sound::play(GOOD_TRY),
        Some(Event::Over(_)) => sound::play(WIN),
        _ => {}
    }
}

/// A small child isn't told of a miss.
pub fn play_little(event: Event, game: &Little) {
    match event {
        _ if game.is_won() => sound::play(WIN),
        Event::Pair(_) => sound::play(&pair(game.found(), game.pairs())),
        _ => sound::play(TURN),
    }
}

/// Lets the player hear that sound is now on.
pub fn greet() {
    sound::play(STAGE);
}

/// Turning sound off silences the names too.
pub fn is_speaking() -> bool {
    SOUND.is_on() && SPEECH.is_on()
}

pub fn say_name(face: &Face) {
    if untrack(is_speaking) {
        speak(face);
    }
}

/// Whatever the settings say.
pub fn speak(face: &Face) {
    untrack(|| match face {
        Face::Text { text, language } if !language.is_empty() => speech::say(text, language),
        Face::Several(count, _) => speech::say(&count.to_string(), &say::VOICE_LANGUAGE.to_string()),
        _ => speech::say(&face::name(face).to_string(), &say::VOICE_LANGUAGE.to_string()),
    });
}
