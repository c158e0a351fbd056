//! What each key does. Letters go by physical key, so that they work with any layout on.

use super::Gesture;

#[derive(Clone, Copy)]
pub struct Key<'a> {
    /// As in `KeyboardEvent.code` and `KeyboardEvent.key`.
    pub code: &'a str,
    pub text: &'a str,
    /// Ctrl or Command.
    pub control: bool,
    pub alt: bool,
    pub shift: bool,
}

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

/// A key for the game as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKey {
    NewGame,
    Pause,
    Hint,
    Help,
}

const FAR: i32 = 1000;

impl Key<'_> {
    pub fn on_board(self) -> Option<BoardKey> {
        Some(match (self.text, self.code) {
            _ if self.alt => return None,
            ("Home", _) => BoardKey::Step(-FAR, if self.control { -FAR } else { 0 }),
            ("End", _) => BoardKey::Step(FAR, if self.control { FAR } else { 0 }),
            _ if self.control => return None,
            ("ArrowLeft", _) => BoardKey::Step(-1, 0),
            ("ArrowRight", _) => BoardKey::Step(1, 0),
            ("ArrowUp", _) => BoardKey::Step(0, -1),
            ("ArrowDown", _) => BoardKey::Step(0, 1),
            ("PageUp", _) => BoardKey::Page(-1),
            ("PageDown", _) => BoardKey::Page(1),
            ("Enter" | " ", _) | (_, "Space") => BoardKey::Play(Gesture::Enter),
            (_, "KeyF") => BoardKey::Play(Gesture::Mark),
            (_, "KeyU") => BoardKey::NextUnfinished,
            (_, "KeyR") => BoardKey::ReadAround,
            ("+" | "=", _) => BoardKey::ZoomIn,
            ("-", _) => BoardKey::ZoomOut,
            ("0", _) => BoardKey::ZoomWhole,
            _ => return None,
        })
    }

    pub fn in_game(self) -> Option<GameKey> {
        Some(match (self.text, self.code) {
            _ if self.alt || self.control => return None,
            (_, "KeyN" | "F2") => GameKey::NewGame,
            (_, "KeyP") => GameKey::Pause,
            (_, "KeyH") => GameKey::Hint,
            ("?", _) => GameKey::Help,
            ("Process", "Slash") if self.shift => GameKey::Help,
            _ => return None,
        })
    }
}

impl BoardKey {
    /// A held key repeats only focus moves.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Step(..) | Self::Page(_) | Self::NextUnfinished)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key<'a>(code: &'a str, text: &'a str) -> Key<'a> {
        Key { code, text, control: false, alt: false, shift: false }
    }

    #[test]
    fn letters_work_with_a_korean_layout_on() {
        assert_eq!(key("KeyF", "ㄹ").on_board(), Some(BoardKey::Play(Gesture::Mark)));
        assert_eq!(key("KeyN", "Process").in_game(), Some(GameKey::NewGame));
    }

    #[test]
    fn the_browser_keeps_its_own_shortcuts() {
        assert_eq!(Key { control: true, ..key("KeyF", "f") }.on_board(), None);
        assert_eq!(Key { alt: true, ..key("ArrowLeft", "ArrowLeft") }.on_board(), None);
        assert_eq!(Key { control: true, ..key("KeyP", "p") }.in_game(), None);
    }
}
