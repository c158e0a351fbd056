//! Notes that sound like a wooden xylophone.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

thread_local! {
    static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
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
const SILENT: f32 = 0.0005;

/// A browser without sound stays quiet.
pub fn play(notes: &[Note]) {
    CONTEXT.with(|context| _ = context.as_ref().map(|context| schedule(context, notes)));
}

fn schedule(context: &AudioContext, notes: &[Note]) -> Result<(), JsValue> {
    _ = context.resume()?;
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
            tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
            tone.start_with_when(start)?;
            tone.stop_with_when(end)?;
        }
    }
    Ok(())
}
