//! What every version of MVF shares.

use crate::binary::reader::{Reader, Result};
use crate::binary::replay::Event;

pub const TILE_PIXELS: u32 = 16;

/// The mouse at one moment.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub ms: i64,
    pub pixel: [i64; 2],
    /// Whether the left, right and middle buttons are down.
    pub buttons: [bool; 3],
}

/// Reads seconds and hundredths, as milliseconds.
pub fn time(file: &mut Reader) -> Result<u32> {
    Ok(u32::from(file.u16()?) * 1000 + u32::from(file.byte()?) * 10)
}

/// What changed from each sample to the next: a move first, then presses, then releases.
pub fn events(samples: impl Iterator<Item = Sample>) -> Vec<Event> {
    let (mut events, mut before) = (Vec::new(), Sample::default());
    for now in samples {
        let event = |name| Event { ms: now.ms, name, pixel: now.pixel };
        events.extend((now.pixel != before.pixel).then(|| event("mv")));
        for (down, names) in [(true, ["lc", "rc", "mc"]), (false, ["lr", "rr", "mr"])] {
            let changed = (0..3).filter(|&button| now.buttons[button] == down && before.buttons[button] != down);
            events.extend(changed.map(|button| event(names[button])));
        }
        before = now;
    }
    events
}
