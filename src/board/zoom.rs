//! The tile size that the player has asked for.

use crate::platform::local;
use crate::ui::settings::{self, ZOOMS};
use minesweeper::{Size, parse_whole_number};

/// For so many board sizes, the latest first.
const MOST_REMEMBERED: usize = 20;

/// A zoom is remembered with the board size and setting that it was made for: what suits 500 × 500 would make easy a
/// speck. The zoom follows, in hundredths of a pixel.
fn prefix(size: Size) -> String {
    format!("{}x{} {} ", size.width(), size.height(), settings::TILE_SIZE.get())
}

/// None to fit the screen.
pub fn wanted(size: Size) -> Option<f64> {
    let prefix = prefix(size);
    let remembered = || local::get(ZOOMS)?.split(',').find_map(|zoom| parse_whole_number(zoom.strip_prefix(&prefix)?));
    let hundredths = remembered().or_else(|| Some(parse_whole_number(settings::TILE_SIZE.get())? * 100));
    hundredths.map(|hundredths| f64::from(hundredths) / 100.0)
}

pub fn remember(size: Size, zoom: Option<f64>) {
    let (prefix, stored) = (prefix(size), local::get(ZOOMS).unwrap_or_default());
    let own = zoom.map(|zoom| format!("{prefix}{}", (zoom * 100.0) as u32));
    let others = stored.split_terminator(',').filter(|other| !other.starts_with(&prefix));
    local::set(ZOOMS, &own.as_deref().into_iter().chain(others).take(MOST_REMEMBERED).collect::<Vec<_>>().join(","));
}

pub fn is_set_to_fit() -> bool {
    settings::TILE_SIZE.get() == settings::TILE_SIZE.default
}
