//! Every figure by which a Minesweeper game can be shown, charted or ranked. The definitions are ms_toollib's.

use crate::{Ending, Entry, MineResult};
use minesweeper::ExtraMeasures;

minesweeper::named_enum! {
    /// Its name is the one in an address, a setting or a CSV file.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Measure {
        /// In seconds.
        Time = "seconds",
        /// The seconds that a game that wasn't won would have taken at its pace.
        EstimatedTime = "estimated_seconds",
        Bbbv = "3bv",
        BbbvSolved = "3bv_solved",
        BbbvPerSecond = "3bv_per_second",
        Openings = "openings",
        Islands = "islands",
        Clicks = "clicks",
        Left = "left",
        Right = "right",
        Chords = "chords",
        Effective = "effective",
        /// IOE: solved 3BV a click. This and the next two are ratios, 1 being 100%.
        Efficiency = "ioe",
        /// The share of the clicks that were effective.
        Correctness = "correctness",
        /// Solved 3BV for each effective click.
        Throughput = "throughput",
        Rqp = "rqp",
        Stnb = "stnb",
        Zini = "zini",
        HumanZini = "human_zini",
        /// At 16 to a tile.
        Path = "path",
        /// The chance of surviving the game's guesses is 10 to the power of minus this.
        Pluck = "pluck",
    }
}

impl Measure {
    /// The decimal places that are worth showing.
    pub fn decimals(self) -> u8 {
        match self {
            Self::Time | Self::EstimatedTime | Self::BbbvPerSecond | Self::Rqp | Self::Stnb => 2,
            Self::Efficiency | Self::Correctness | Self::Throughput | Self::Pluck => 3,
            _ => 0,
        }
    }

    /// None for a figure of the board or of a style of play, of which no value is better.
    pub fn is_higher_better(self) -> Option<bool> {
        match self {
            Self::BbbvPerSecond | Self::Efficiency | Self::Correctness | Self::Throughput | Self::Stnb => Some(true),
            Self::Time | Self::EstimatedTime | Self::Clicks | Self::Rqp | Self::Path | Self::Pluck => Some(false),
            _ => None,
        }
    }

    /// None if it doesn't apply to the game, or needs the `extra` that is missing.
    pub fn value(self, result: &MineResult, extra: Option<&ExtraMeasures>) -> Option<f64> {
        let measures = result.measures;
        let seconds = f64::from(result.ms) / 1000.0;
        let [bbbv, solved, clicks] = [measures.bbbv, measures.bbbv_solved, measures.clicks].map(f64::from);
        let value = match self {
            Self::Time => seconds,
            Self::EstimatedTime if result.ending == Ending::Won => return None,
            Self::EstimatedTime => seconds * bbbv / solved,
            Self::Bbbv => bbbv,
            Self::BbbvSolved => solved,
            Self::BbbvPerSecond => solved / seconds,
            Self::Openings => measures.openings.into(),
            Self::Islands => measures.islands.into(),
            Self::Clicks => clicks,
            Self::Left => extra?.clicks.left.into(),
            Self::Right => extra?.clicks.right.into(),
            Self::Chords => extra?.clicks.chords.into(),
            Self::Effective => extra?.clicks.effective.into(),
            Self::Efficiency => solved / clicks,
            Self::Correctness => f64::from(extra?.clicks.effective) / clicks,
            Self::Throughput => solved / f64::from(extra?.clicks.effective),
            Self::Rqp => seconds * seconds / solved,
            Self::Stnb => stnb_factor(result)? * solved / seconds.powf(1.7) * (solved / bbbv).sqrt(),
            Self::Zini => extra?.zini.into(),
            Self::HumanZini => extra?.human_zini.into(),
            Self::Path => extra?.path?.into(),
            Self::Pluck => extra?.pluck?.into(),
        };
        value.is_finite().then_some(value)
    }

    /// Where a win that can set a best stands among those of its category. It may be among `entries` itself.
    /// None for any other game, and for a measure of which no value is better.
    pub fn standing(self, entry: &Entry, entries: &[Entry]) -> Option<Standing> {
        let (category, is_higher_better) = (entry.category()?, self.is_higher_better()?);
        let value = |entry: &Entry| entry.rank().and(self.value(entry.mine_result()?, None));
        let own = value(entry)?;
        let rivals = entries.iter().filter(|other| other.id != entry.id && other.category() == Some(category));
        let mut standing = Standing { place: 1, games: 1 };
        for rival in rivals.filter_map(value) {
            standing.place += u32::from(if is_higher_better { rival > own } else { rival < own });
            standing.games += 1;
        }
        Some(standing)
    }
}

/// As in "3rd of 40". Equal games share a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub place: u32,
    pub games: u32,
}

/// It puts the three tournament levels on one scale.
fn stnb_factor(result: &MineResult) -> Option<f64> {
    match (result.size.width(), result.size.height(), result.mines) {
        (8, 8, 10) => Some(36.0),
        (16, 16, 40) => Some(162.0),
        (30, 16, 99) => Some(435.0),
        _ => None,
    }
}
