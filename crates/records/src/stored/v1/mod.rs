//! Version 1 of saves, results and replays. Frozen: postcard encodes fields and variants by their order.
//!
//! A size is a width and a height, a point a column and a row, and a date the days since 0001-01-01.

mod from_live;
mod to_live;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

#[derive(Serialize, Deserialize)]
pub struct Save {
    id: u64,
    slot: Slot,
    mode: Mode,
    #[serde(with = "Origin")]
    origin: crate::Origin,
    aided: bool,
    shared: bool,
    replaced: bool,
    touched: i64,
    elapsed_ms: u32,
    recording: Recording,
}

#[derive(Serialize, Deserialize)]
enum Slot {
    Easy(Mode),
    Medium(Mode),
    Hard(Mode),
    Custom(Mode),
    Link,
    Daily(u32),
}

#[derive(Serialize, Deserialize)]
enum Mode {
    Classic,
    NoGuess,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crate::Origin")]
enum Origin {
    Fresh,
    Link,
    Daily,
    Retry,
    Continued,
    Imported { player: String },
}

#[derive(Serialize, Deserialize)]
pub struct Recording {
    mines: Mines,
    spread_opens_flags: bool,
    moves: Vec<TimedMove>,
}

#[derive(Serialize, Deserialize)]
enum Mines {
    Unlaid((u16, u16), u32),
    Laid((u16, u16), ByteBuf),
}

#[derive(Serialize, Deserialize)]
pub struct TimedMove(u32, Move);

#[derive(Serialize, Deserialize)]
enum Move {
    Open(u16, u16),
    Chord(u16, u16),
    Mark(u16, u16, #[serde(with = "Mark")] minesweeper::Mark),
    Given(u16, u16),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "minesweeper::Mark")]
enum Mark {
    None,
    Flag,
    Question,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    id: u64,
    ms: i64,
    offset_minutes: i16,
    play: Play,
}

#[derive(Serialize, Deserialize)]
pub enum Play {
    Minesweeper(MineResult),
    Cards(CardResult),
}

#[derive(Serialize, Deserialize)]
pub struct MineResult {
    size: (u16, u16),
    mines: u32,
    mode: Mode,
    #[serde(with = "Origin")]
    origin: crate::Origin,
    daily: Option<u32>,
    aided: bool,
    shared: bool,
    #[serde(with = "Ending")]
    ending: crate::Ending,
    first_open_only: bool,
    ms: u32,
    /// 3BV, solved 3BV, openings, islands and clicks.
    measures: [u32; 5],
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crate::Ending")]
enum Ending {
    Won,
    Lost,
    Dropped,
}

#[derive(Serialize, Deserialize)]
pub enum CardResult {
    Stages { stage: u8, won: bool },
    Relaxed { turns: u32 },
    TwoPlayers { pairs: [u8; 2] },
}
