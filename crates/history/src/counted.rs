//! What one group's games add up to.

use crate::extras::value;
use crate::{Chart, Extras, Flags, Outcome, Plot, Sample, Trend};
use records::{Category, Entry, Measure, Statistics};

#[derive(Clone, Debug, PartialEq)]
pub struct Counted {
    pub category: Category,
    pub statistics: Statistics,
    /// In order of play, and all as if played here.
    pub entries: Vec<Entry>,
}

/// A game, and its value of some measure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measured<'a> {
    pub entry: &'a Entry,
    pub value: f64,
}

/// The games of a group that ended in one way.
pub struct Charted<'a> {
    pub outcome: Outcome,
    entries: &'a [Entry],
    extras: &'a Extras,
}

impl Counted {
    pub(crate) fn new(category: Category, entries: Vec<Entry>) -> Self {
        Self { category, statistics: Statistics::of(&entries, category), entries }
    }

    pub fn is_minesweeper(&self) -> bool {
        matches!(self.category, Category::Minesweeper(..))
    }

    /// The few quickest wins, furthest stages or fewest turns, the best first.
    pub fn best_games(&self) -> impl Iterator<Item = &Entry> {
        self.statistics.bests.iter().map(|&place| &self.entries[place])
    }

    /// The best win by a measure, with or without flags. Of equals, the earliest.
    pub fn best<'a>(&'a self, measure: Measure, flags: Flags, extras: &'a Extras) -> Option<Measured<'a>> {
        let sign = if measure.is_higher_better()? { 1.0 } else { -1.0 };
        let wins = Charted { outcome: Outcome::Won, entries: &self.entries, extras };
        wins.values(measure).fold(None, |best: Option<Measured>, win| {
            let is_better = best.is_none_or(|best| sign * win.value > sign * best.value);
            if is_better && Flags::of(win.entry, extras) == Some(flags) { Some(win) } else { best }
        })
    }

    /// Of the stages reached or the turns taken at cards.
    pub fn score_trend(&self) -> Option<Trend> {
        let sample = |entry: &Entry| Some(Sample { date: entry.at.date(), value: entry.score()?.into() });
        Trend::of(&self.entries.iter().filter_map(sample).collect::<Vec<_>>())
    }

    /// The wins, unless the filter asks for other games, or the chart is of what no win has.
    pub fn charted<'a>(&'a self, chart: Chart, asked: Outcome, extras: &'a Extras) -> Charted<'a> {
        let outcome = match asked {
            Outcome::Lost | Outcome::Unfinished => asked,
            _ if chart == Chart::OverTime(Measure::EstimatedTime) => Outcome::Lost,
            _ => Outcome::Won,
        };
        Charted { outcome, entries: &self.entries, extras }
    }
}

impl<'a> Charted<'a> {
    pub fn trend(&self, measure: Measure) -> Option<Trend> {
        let samples = self.values(measure).map(|Measured { entry, value }| Sample { date: entry.at.date(), value });
        Trend::of(&samples.collect::<Vec<_>>())
    }

    pub fn time_against_bbbv(&self) -> Option<Plot> {
        let point = |time: Measured| Some([value(Measure::Bbbv, time.entry, self.extras)?, time.value]);
        Plot::of(&self.values(Measure::Time).filter_map(point).collect::<Vec<_>>())
    }

    /// A game that ended with its first open says nothing of the player.
    fn values(&self, measure: Measure) -> impl Iterator<Item = Measured<'a>> {
        let is_telling = |entry: &&Entry| entry.mine_result().is_some_and(|result| !result.first_open_only);
        let entries = self.entries.iter().filter(is_telling).filter(|entry| self.outcome.includes(entry));
        entries.filter_map(move |entry| Some(Measured { entry, value: value(measure, entry, self.extras)? }))
    }
}
