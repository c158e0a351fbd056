//! A small history, whose games are known by their places in it.

use history::{Extras, Games, OwnNames, Parameters, Query};
use minesweeper::{Clicks, ExtraMeasures, Level, Measures};
use records::{CardResult, Date, Ending, Entry, Id, MineResult, Moment, Origin, Play, Rules};

pub struct Sample {
    pub entries: Vec<Entry>,
    pub extras: Extras,
    pub own: OwnNames,
}

pub fn win(level: Level, seconds: u32, bbbv: u32) -> MineResult {
    MineResult {
        size: level.size(),
        mines: level.mines(),
        mode: Rules::CLASSIC,
        origin: Origin::Fresh,
        daily: None,
        begun: None,
        aided: false,
        shared: false,
        ending: Ending::Won,
        first_open_only: false,
        ms: seconds * 1000,
        measures: Measures { bbbv, bbbv_solved: bbbv, clicks: 200, ..Measures::default() },
        spared: 0,
    }
}

/// One a day from 2026-01-01, at 01:00 in Seoul, which is the day before in UTC.
pub fn entries(plays: impl IntoIterator<Item = Play>) -> Vec<Entry> {
    let start = Date::new(2026, 1, 1).unwrap().start_ms() - 8 * 3_600_000;
    let at = |day: u64| Moment { ms: start + day as i64 * 86_400_000, offset_minutes: 540 };
    plays.into_iter().zip(0..).map(|(play, day)| Entry { id: Id(day), at: at(day), play }).collect()
}

pub fn query(text: &str) -> Query {
    let value = |name: &str| form_urlencoded::parse(text.as_bytes()).find(|pair| pair.0 == name);
    Parameters::read(|name| Some(value(name)?.1.into())).query()
}

impl Sample {
    pub fn new() -> Self {
        let by = |name: &str| Origin::Imported { player: name.into() };
        let results = [
            win(Level::HARD, 100, 150),
            win(Level::HARD, 90, 100),
            MineResult { ending: Ending::Lost, ..win(Level::HARD, 5, 120) },
            MineResult { ending: Ending::Dropped, ..win(Level::HARD, 7, 130) },
            MineResult { mode: Rules { no_luck: true, ..Rules::NO_GUESS }, ..win(Level::EASY, 20, 15) },
            MineResult { origin: by("ada"), ..win(Level::HARD, 60, 180) },
            MineResult { origin: by("Bob"), ..win(Level::HARD, 40, 110) },
            MineResult { aided: true, ..win(Level::parse("8", "8", "10").unwrap(), 9, 12) },
        ];
        let plays =
            results.map(Play::Minesweeper).into_iter().chain([Play::Cards(CardResult::Solo(records::Solo::plain(20)))]);
        let extra = |(id, flags, pluck)| {
            let clicks = Clicks { flags, ..Clicks::default() };
            (Id(id), ExtraMeasures { clicks, pluck: Some(pluck), ..ExtraMeasures::default() })
        };
        let extras = [(0, 30, 0.3), (1, 0, 0.0), (5, 12, 0.9)].map(extra).into();
        Self { entries: entries(plays), extras, own: OwnNames { names: ["ada".into()].into(), merged: false } }
    }

    pub fn games<'a>(&'a self, query: &'a Query) -> Games<'a> {
        Games { entries: &self.entries, extras: &self.extras, own: &self.own, filter: &query.filter }
    }
}
