//! A deck of words as the text after `#deck=`.

use crate::{Deck, FEWEST_PAIRS, MOST_CHARACTERS, MOST_PAIRS, Options, Pair};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use records::{Unreadable, pack, unpack};

pub const NAME: &str = "deck=";
const VERSION: u8 = 1;
/// Room for the largest deck, at four bytes to a character.
const MOST_BYTES: usize = (MOST_PAIRS + 2) * 2 * (MOST_CHARACTERS * 4 + 2);

/// Frozen: the name, whether there are two backs, each half's language, and the pairs.
type V1 = (String, bool, [String; 2], Vec<[String; 2]>);

fn is_within_limits(deck: &Deck) -> bool {
    (FEWEST_PAIRS..=MOST_PAIRS).contains(&deck.pairs.len()) && deck.has_sound_texts()
}

/// None for a deck with photos, or one that a join has taken outside the limits.
pub fn write(deck: &Deck) -> Option<String> {
    let words = |pair: &Pair| if let Pair::Words(words) = pair { Some(words.clone()) } else { None };
    let pairs = deck.pairs.iter().map(words).collect::<Option<_>>().filter(|_| is_within_limits(deck))?;
    let stored: V1 = (deck.name.clone(), deck.options.has_two_backs, deck.options.languages.clone(), pairs);
    Some(URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&pack(VERSION, &stored), 9)))
}

/// Whatever follows the link's own characters is ignored, as a sentence's full stop should be.
pub fn read(text: &str) -> Result<Deck, Unreadable> {
    let own = text.split(|sign: char| !sign.is_ascii_alphanumeric() && !"-_".contains(sign)).next().unwrap_or_default();
    let packed = URL_SAFE_NO_PAD.decode(own).or(Err(Unreadable::Damaged))?;
    let bytes = decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).or(Err(Unreadable::Damaged))?;
    let (name, has_two_backs, languages, pairs): V1 = match bytes.split_first() {
        Some((&VERSION, value)) => unpack(value).ok_or(Unreadable::Damaged)?,
        Some((&version, _)) if version > VERSION => return Err(Unreadable::Newer),
        _ => return Err(Unreadable::Damaged),
    };
    let options = Options { has_two_backs, languages, ..Options::default() };
    let deck = Deck { name, options, pairs: pairs.into_iter().map(Pair::Words).collect() };
    Some(deck).filter(is_within_limits).ok_or(Unreadable::Damaged)
}
