//! Words said aloud. Only a voice on the device is used, since any other sends the words to a server.

use crate::platform::events::listen;
use crate::platform::{intl, page};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

/// Apple's joke and robot voices. Safari calls every voice the default, and lists these among the first.
const NOVELTIES: &str = "Albert BadNews Bahh Bells Boing Bubbles Cellos Deranged Eddy Flo Fred GoodNews Grandma Grandpa \
    Hysterical Jester Junior Kathy Organ Princess Ralph Reed Rocko Sandy Shelley Superstar Trinoids Whisper Wobble Zarvox";

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type DisplayNames;

    #[wasm_bindgen(catch, constructor)]
    fn new(tag: &str, options: &JsValue) -> Result<DisplayNames, JsValue>;
    #[wasm_bindgen(catch, method)]
    fn of(this: &DisplayNames, tag: &str) -> Result<String, JsValue>;
}

/// Android's web views have none.
fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| !synthesis.is_undefined())
}

/// Android writes `en_GB`.
fn tag_of(voice: &SpeechSynthesisVoice) -> String {
    voice.lang().replace('_', "-")
}

/// Safari's URI is like `com.apple.speech.synthesis.voice.BadNews`, and Chrome's like `Eddy (German (Germany))`.
fn is_novelty(voice: &SpeechSynthesisVoice) -> bool {
    voice.voice_uri().replace(' ', "").split(['.', '(']).any(|part| NOVELTIES.split(' ').any(|name| name == part))
}

fn local_voices() -> impl Iterator<Item = SpeechSynthesisVoice> {
    let voices = synthesis().into_iter().flat_map(|synthesis| synthesis.get_voices());
    voices.map(JsCast::unchecked_into::<SpeechSynthesisVoice>).filter(SpeechSynthesisVoice::local_service)
}

/// Those that the device has a voice for, such as `de`.
pub fn languages() -> Vec<String> {
    let mut tags: Vec<_> =
        local_voices().filter_map(|voice| tag_of(&voice).split('-').next().map(String::from)).collect();
    tags.sort();
    tags.dedup();
    tags
}

/// What a language is called in `own`.
pub fn name_of(language: &str, own: &str) -> String {
    let name = || DisplayNames::new(own, &js_sys::JSON::parse(r#"{"type":"language"}"#)?)?.of(language);
    name().unwrap_or_else(|_| language.into())
}

/// A plain one, of the player's own variety of the language, such as en-GB, if there is one.
fn voice(language: &str) -> Option<SpeechSynthesisVoice> {
    let own = page::languages();
    local_voices()
        .filter(|voice| intl::is_variety_of(&tag_of(voice), language))
        .min_by_key(|voice| (is_novelty(voice), !own.contains(&tag_of(voice)), !voice.default()))
}

/// Whether the device has a voice for the language. Make it while a component is set up.
pub fn has_voice(language: impl Fn() -> String + Send + Sync + 'static) -> Memo<bool> {
    // Most browsers list their voices only some time after they are first asked.
    let voices = Trigger::new();
    // Before version 16, Safari's isn't an event target.
    if let Some(target) = synthesis().as_ref().and_then(|synthesis| synthesis.dyn_ref()) {
        listen(target, "voiceschanged", move |_: web_sys::Event| voices.notify());
    }
    Memo::new(move |_| {
        voices.track();
        voice(&language()).is_some()
    })
}

/// Cuts short whatever was being said, so that speech never lags behind the game.
pub fn say(text: &str, language: &str) {
    let (Some(synthesis), Some(voice)) = (synthesis(), voice(language)) else { return };
    let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(text) else { return };
    utterance.set_voice(Some(&voice));
    utterance.set_lang(&tag_of(&voice));
    synthesis.cancel();
    synthesis.speak(&utterance);
}
