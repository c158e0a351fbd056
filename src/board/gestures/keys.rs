//! What each key does on a board.

use super::Gesture;
use crate::platform::keys::Key;

/// A key for the tile that has the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardKey {
    /// By columns and rows, as far as the board goes.
    Step(i32, i32),
    Page(i32),
    Play(Gesture),
    NextUnfinished,
    ReadAround,
    ZoomIn,
    ZoomOut,
    ZoomWhole,
}

const FAR: i32 = 1000;

impl BoardKey {
    pub fn of(key: &Key) -> Option<Self> {
        Some(match (key.text.as_str(), key.letter()) {
            _ if key.alt => return None,
            ("Home", _) => Self::Step(-FAR, if key.control { -FAR } else { 0 }),
            ("End", _) => Self::Step(FAR, if key.control { FAR } else { 0 }),
            _ if key.control => return None,
            ("ArrowLeft", _) => Self::Step(-1, 0),
            ("ArrowRight", _) => Self::Step(1, 0),
            ("ArrowUp", _) => Self::Step(0, -1),
            ("ArrowDown", _) => Self::Step(0, 1),
            ("PageUp", _) => Self::Page(-1),
            ("PageDown", _) => Self::Page(1),
            ("Enter" | " ", _) => Self::Play(Gesture::Enter),
            _ if key.code == "Space" => Self::Play(Gesture::Enter),
            (_, Some('f')) => Self::Play(Gesture::Mark),
            (_, Some('u')) => Self::NextUnfinished,
            (_, Some('r')) => Self::ReadAround,
            ("+" | "=", _) => Self::ZoomIn,
            ("-", _) => Self::ZoomOut,
            ("0", _) => Self::ZoomWhole,
            _ => return None,
        })
    }

    /// A held key repeats only focus moves.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Step(..) | Self::Page(_) | Self::NextUnfinished)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(code: &str, text: &str) -> Key {
        Key { code: code.into(), text: text.into(), ..Key::default() }
    }

    #[test]
    fn letters_work_with_a_korean_layout_on() {
        assert_eq!(BoardKey::of(&key("KeyF", "ㄹ")), Some(BoardKey::Play(Gesture::Mark)));
    }

    #[test]
    fn the_browser_keeps_its_own_shortcuts() {
        assert_eq!(BoardKey::of(&Key { control: true, ..key("KeyF", "f") }), None);
        assert_eq!(BoardKey::of(&Key { alt: true, ..key("ArrowLeft", "ArrowLeft") }), None);
    }
}
