//! Text in an encoding that the file doesn't name.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use std::borrow::Cow;

/// The file as text, unless a control character comes early, as in every binary format.
pub fn as_text<'a>(bytes: &'a [u8], language: &str) -> Option<Cow<'a, str>> {
    let is_binary = |byte: &u8| *byte < b' ' && !byte.is_ascii_whitespace();
    (Encoding::for_bom(bytes).is_some() || !bytes.iter().take(16).any(is_binary)).then(|| decode(bytes, language))
}

/// Reads text in the encoding that its byte-order mark gives, or else in the likeliest one.
pub fn decode<'a>(bytes: &'a [u8], language: &str) -> Cow<'a, str> {
    encoding_of(bytes, language).decode(bytes).0
}

/// The likeliest encoding. A name is little to go on, so the player's language, such as `pt-BR`, is a hint.
pub fn encoding_of(bytes: &[u8], language: &str) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(country(&language.to_ascii_lowercase()).as_bytes()), Utf8Detection::Allow)
}

/// The detector takes its hint as a country's domain. It counts one that it doesn't know as Western.
fn country(language: &str) -> &str {
    let mut parts = language.split(|letter: char| !letter.is_ascii_alphabetic());
    match parts.next().unwrap_or_default() {
        "zh" if parts.any(|part| matches!(part, "tw" | "hk" | "hant")) => "tw",
        "zh" => "cn",
        "ja" => "jp",
        "ko" => "kr",
        "uk" => "ua",
        "cs" => "cz",
        "el" => "gr",
        same => same,
    }
}
