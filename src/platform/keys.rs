//! A key press, as shortcuts read it.

use web_sys::KeyboardEvent;

#[derive(Clone, Debug, Default)]
pub struct Key {
    /// As in `KeyboardEvent.code` and `KeyboardEvent.key`.
    pub code: String,
    pub text: String,
    /// Ctrl or Command.
    pub control: bool,
    pub alt: bool,
    pub shift: bool,
}

impl Key {
    pub fn of(event: &KeyboardEvent) -> Self {
        let control = event.ctrl_key() || event.meta_key();
        Self { code: event.code(), text: event.key(), control, alt: event.alt_key(), shift: event.shift_key() }
    }

    /// The letter typed, in lower case. Where a layout types another script, it is the letter of the key's place.
    pub fn letter(&self) -> Option<char> {
        let single = |text: &str| text.parse::<char>().ok();
        let typed = single(&self.text).filter(|&typed| typed < '\u{250}');
        let letter = typed.or_else(|| single(self.code.strip_prefix("Key")?));
        letter.filter(|_| !self.control && !self.alt).map(|letter| letter.to_ascii_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::Key;

    fn letter(code: &str, text: &str) -> Option<char> {
        Key { code: code.into(), text: text.into(), ..Key::default() }.letter()
    }

    #[test]
    fn a_latin_layout_goes_by_the_letter_typed() {
        assert_eq!([letter("KeyY", "f"), letter("KeyF", "u"), letter("KeyY", "F")], ['f', 'u', 'f'].map(Some));
    }

    #[test]
    fn another_script_goes_by_the_place_of_the_key() {
        assert_eq!([letter("KeyF", "ㄹ"), letter("KeyF", "а"), letter("KeyF", "Process")], [Some('f'); 3]);
    }

    #[test]
    fn the_browser_keeps_its_own_shortcuts() {
        assert_eq!(Key { code: "KeyP".into(), text: "p".into(), control: true, ..Key::default() }.letter(), None);
    }
}
