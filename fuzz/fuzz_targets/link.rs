//! Any text, as a board link or a replay link. One that reads must be written so that it reads the same.

#![no_main]

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use flip_and_flag_fuzz::sealed;
use minesweeper::{BoardLink, Game};
use records::{read_replay_link, replay_link};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(link) = text.parse::<BoardLink>() {
        assert_eq!(link.to_string().parse(), Ok(link.clone()));
        assert_eq!(Game::from_link(link.clone()).recording().link(), Some(link));
    }
    for text in [text.into_owned(), URL_SAFE_NO_PAD.encode(sealed(bytes))] {
        if let Ok(recording) = read_replay_link(&text)
            && let Some(again) = replay_link(&recording)
        {
            assert_eq!(read_replay_link(&again), Ok(recording));
        }
    }
});
