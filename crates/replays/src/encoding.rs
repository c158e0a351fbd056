//! Text in an encoding that the file doesn't name.

use encoding_rs::{Encoding, GB18030, UTF_8, WINDOWS_1252};
use std::borrow::Cow;

/// The file as text, unless a control character comes early, as in every binary format.
pub fn as_text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding.decode_with_bom_removal(bytes).0,
        None => decode(bytes),
    };
    let is_binary = |byte: u8| byte < b' ' && !byte.is_ascii_whitespace();
    (!text.bytes().take(16).any(is_binary)).then_some(text)
}

/// Reads UTF-8, or else the Chinese or the Western encoding of Windows.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let strictly = |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes);
    // A lone accented letter is often valid Chinese too, but Chinese comes in runs of high bytes.
    let has_run = || bytes.windows(2).any(|pair| !pair[0].is_ascii() && !pair[1].is_ascii());
    strictly(UTF_8)
        .or_else(|| strictly(GB18030).filter(|_| has_run()))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}
