//! The tile size that the player has asked for.

use crate::platform::local;
use crate::ui::settings;
use minesweeper::{Size, parse_whole_number};

const NAME: &str = "zoom";

/// A zoom is remembered only with the board size and setting that it was made for:
/// what suits 500 × 500 would make easy a speck.
fn occasion(size: Size) -> String {
    format!("{}x{} {} ", u32::from(size.width()), u32::from(size.height()), settings::TILE_SIZE.get())
}

/// None to fit the screen.
pub fn wanted(size: Size) -> Option<f64> {
    let remembered = || parse_whole_number(local::get(NAME)?.strip_prefix(&occasion(size))?);
    let hundredths = remembered().or_else(|| Some(parse_whole_number(settings::TILE_SIZE.get())? * 100));
    hundredths.map(|hundredths| f64::from(hundredths) / 100.0)
}

pub fn remember(size: Size, zoom: Option<f64>) {
    local::set(NAME, &zoom.map_or(String::new(), |zoom| occasion(size) + &((zoom * 100.0) as u32).to_string()));
}

pub fn is_set_to_fit() -> bool {
    settings::TILE_SIZE.get() == settings::TILE_SIZE.default
}
