//! Notes that sound like a wooden xylophone.

use std::cell::RefCell;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, GainNode};

thread_local! {
    static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
    /// Every note since the last `stop` goes through it.
    static OUTPUT: RefCell<Option<GainNode>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy)]
pub struct Note {
    /// Above middle C.
    pub semitones: i8,
    pub delay_ms: u16,
    /// How long it rings.
    pub ms: u16,
    /// From 0 to 1.
    pub volume: f32,
}

pub const fn note(semitones: i8, delay_ms: u16, ms: u16, volume: f32) -> Note {
    Note { semitones, delay_ms, ms, volume }
}

struct Overtone {
    ratio: f32,
    volume: f32,
    /// As a share of the note's.
    length: f64,
}

/// A tuned bar has its first overtone two octaves up, and that dies away first.
const OVERTONES: [Overtone; 2] =
    [Overtone { ratio: 1.0, volume: 0.2, length: 1.0 }, Overtone { ratio: 4.0, volume: 0.05, length: 0.25 }];
const MIDDLE_C_HERTZ: f32 = 261.63;
/// Without it, a note starts with a click.
const ATTACK_SECONDS: f64 = 0.005;
const FADE_SECONDS: f64 = 0.03;
const SILENT: f32 = 0.0005;

/// A browser without sound stays quiet.
pub fn play(notes: &[Note]) {
    CONTEXT.with(|context| _ = context.as_ref().map(|context| schedule(context, notes)));
}

/// Fades out the notes that are ringing, and those still to come.
pub fn stop() {
    let Some(output) = OUTPUT.take() else { return };
    let now = CONTEXT.with(|context| context.as_ref().map_or(0.0, AudioContext::current_time));
    _ = output.gain().set_target_at_time(0.0, now, FADE_SECONDS);
}

fn schedule(context: &AudioContext, notes: &[Note]) -> Result<(), JsValue> {
    _ = context.resume()?;
    let output = OUTPUT.take().map_or_else(|| context.create_gain(), Ok)?;
    output.connect_with_audio_node(&context.destination())?;
    OUTPUT.set(Some(output.clone()));
    let now = context.current_time();
    for note in notes {
        for overtone in &OVERTONES {
            let start = now + f64::from(note.delay_ms) / 1000.0;
            let end = start + f64::from(note.ms) / 1000.0 * overtone.length;
            let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
            tone.frequency().set_value(MIDDLE_C_HERTZ * (f32::from(note.semitones) / 12.0).exp2() * overtone.ratio);
            volume
                .gain()
                .set_value_at_time(SILENT, start)?
                .exponential_ramp_to_value_at_time(note.volume * overtone.volume, start + ATTACK_SECONDS)?
                .exponential_ramp_to_value_at_time(SILENT, end)?;
            tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&output)?;
            tone.start_with_when(start)?;
            tone.stop_with_when(end)?;
        }
    }
    Ok(())
}
