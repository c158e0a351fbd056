//! Text in an encoding that the file doesn't name.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding};
use std::borrow::Cow;

/// The file as text, unless a control character comes early, as in every binary format.
pub fn as_text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let is_binary = |byte: &u8| *byte < b' ' && !byte.is_ascii_whitespace();
    (Encoding::for_bom(bytes).is_some() || !bytes.iter().take(16).any(is_binary)).then(|| decode(bytes))
}

/// Reads text in the encoding that its byte-order mark gives, or else in the likeliest one.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(region(bytes), Utf8Detection::Allow).decode(bytes).0
}

/// A hint for the detector, as a country's domain. A name is too little for it
/// to go on: unaided, it misreads a third of Chinese names, and `Hélène`.
fn region(bytes: &[u8]) -> Option<&'static [u8]> {
    const KOREAN_SURNAMES: &str = "김이박최정강조윤장임한오서신권황안송류홍전고문양손배백허유남";
    let mut runs = bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    let is_accented_letter = |run: &[u8]| matches!(run, [0xc0..=0xff]);
    // The pairs left out are two small letters in Cyrillic or Greek.
    let is_hanzi = |pair: &[u8]| matches!(pair, [0xb0..=0xdf, 0xa1..=0xfe] | [0xe0..=0xf7, 0xa1..=0xdf]);
    // All Hangul is valid Chinese too, but these syllables start no Chinese name.
    let is_korean = |run: &[u8]| EUC_KR.decode(run).0.starts_with(|first| KOREAN_SURNAMES.contains(first));
    if runs.clone().all(is_accented_letter) {
        Some(b"fr")
    } else if runs.clone().all(|run| run.chunks(2).all(is_hanzi)) {
        Some(if runs.next().is_some_and(is_korean) { b"kr" } else { b"cn" })
    } else {
        None
    }
}
