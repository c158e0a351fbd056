//! The history as a table for spreadsheets.

use crate::{CardResult, Ending, Entry, Id, Match, Measure, MineResult, Origin, Play};
use minesweeper::{ExtraMeasures, Level};
use std::fmt::Write;

/// The byte-order mark makes Excel read the file as UTF-8. The names of [`Measure::added`] follow these.
const FIRST_COLUMNS: &str = "\u{feff}csv_version,date,time,game,mode,result,practice,level,width,height,mines,seconds,\
    3bv,3bv_solved,3bv_per_second,clicks,efficiency_percent,openings,islands,origin,daily,player,\
    stage,turns,pairs_1,pairs_2";
const MINE_COLUMNS: [&str; 5] = ["no_flags", "grade", "no_luck", "first_open", "spared"];
const CARD_COLUMNS: [&str; 7] = ["pairs", "par", "handicap_1", "handicap_2", "computer", "player_1", "player_2"];
/// From `level` to `origin`.
const BOARD_COLUMNS: usize = 13;
const VERSION: u32 = 1;

/// Like [`to_csv_with`], without the measures that a result lacks.
pub fn to_csv(entries: &[Entry]) -> String {
    to_csv_with(entries, |_| None)
}

/// One row for each entry, in their order.
pub fn to_csv_with(entries: &[Entry], extra: impl Fn(Id) -> Option<ExtraMeasures>) -> String {
    let mut table = Table(FIRST_COLUMNS.to_owned());
    Measure::added().for_each(|measure| table.words(&[measure.name()]));
    table.words(&MINE_COLUMNS);
    table.words(&CARD_COLUMNS);
    table.0 += "\r\n";
    for entry in entries {
        let (hour, minute, second) = entry.at.time();
        let _ = write!(table.0, "{VERSION},{},{hour:02}:{minute:02}:{second:02}", entry.at.date());
        match &entry.play {
            Play::Minesweeper(result) => {
                table.minesweeper(result, entry.counts());
                table.more_minesweeper(result, extra(entry.id));
            }
            Play::Cards(result) => {
                table.cards(entry, result);
                table.more_cards(result);
            }
        }
        table.0 += "\r\n";
    }
    table.0
}

struct Table(String);

impl Table {
    fn minesweeper(&mut self, result: &MineResult, counts: bool) {
        let mode = result.mode.mode_name();
        let ending = match result.ending {
            Ending::Won => "won",
            Ending::Lost => "lost",
            Ending::Dropped => "dropped",
        };
        let level = match result.level() {
            Some(Level::EASY) => "easy",
            Some(Level::MEDIUM) => "medium",
            Some(Level::HARD) => "hard",
            _ => "custom",
        };
        let (origin, player) = match &result.origin {
            Origin::Fresh => ("fresh", ""),
            Origin::Link => ("link", ""),
            Origin::Daily => ("daily", ""),
            Origin::Retry => ("retry", ""),
            Origin::Continued => ("continued", ""),
            Origin::Imported { player } => ("imported", player.as_str()),
        };
        let measures = result.measures;
        self.words(&["minesweeper", mode, ending, yes_or_no(!counts), level]);
        self.numbers(&[Some(result.size.width().into()), Some(result.size.height().into()), Some(result.mines)]);
        self.decimal(Some(result.ms), 3);
        self.numbers(&[Some(measures.bbbv), Some(measures.bbbv_solved)]);
        self.decimal(measures.bbbv_per_second_hundredths(result.ms), 2);
        self.numbers(&[Some(measures.clicks), measures.efficiency_percent()]);
        self.numbers(&[Some(measures.openings), Some(measures.islands)]);
        let daily = result.daily.map(|date| date.to_string()).unwrap_or_default();
        self.words(&[origin, &daily, &as_text(player), "", "", "", ""]);
    }

    fn more_minesweeper(&mut self, result: &MineResult, extra: Option<ExtraMeasures>) {
        for measure in Measure::added() {
            let scale = f64::from(10u32.pow(measure.decimals().into()));
            let units = measure.value(result, extra.as_ref()).map(|value| (value * scale).round() as u32);
            self.decimal(units, measure.decimals().into());
        }
        let rules = result.mode;
        self.words(&[extra.map_or("", |extra| yes_or_no(extra.clicks.flags == 0))]);
        self.numbers(&[rules.grade.map(|grade| grade.number().into())]);
        self.words(&[yes_or_no(rules.no_luck), rules.first_open.name()]);
        self.numbers(&[rules.no_luck.then_some(result.spared)]);
        self.words(&[""; CARD_COLUMNS.len()]);
    }

    fn cards(&mut self, entry: &Entry, result: &CardResult) {
        let (mode, ending, stage, scores) = match *result {
            CardResult::Stages { stage, won } => ("stages", if won { "won" } else { "lost" }, Some(stage.into()), None),
            CardResult::Solo(_) => ("relaxed", "finished", None, None),
            CardResult::Match(Match { scores, computer: None, .. }) => ("two-players", "finished", None, Some(scores)),
            CardResult::Match(Match { scores, .. }) => ("computer", "finished", None, Some(scores)),
        };
        self.words(&["cards", mode, ending, yes_or_no(!entry.counts())]);
        self.words(&[""; BOARD_COLUMNS]);
        self.words(&[&entry.daily_deal().map(|deal| deal.date.to_string()).unwrap_or_default(), ""]);
        self.numbers(&[stage, result.turns()]);
        self.numbers(&[0, 1].map(|player| scores.map(|scores| scores[player].into())));
    }

    fn more_cards(&mut self, result: &CardResult) {
        self.words(&vec![""; Measure::added().count() + MINE_COLUMNS.len()]);
        let par = if let CardResult::Solo(solo) = result { solo.par } else { None };
        self.numbers(&[Some(result.pairs().into()), par]);
        let CardResult::Match(Match { handicap, computer, names, .. }) = result else { return self.words(&[""; 5]) };
        self.numbers(&[Some(handicap[0].into()), Some(handicap[1].into()), computer.map(u32::from)]);
        self.words(&[&as_text(names[0].as_str()), &as_text(names[1].as_str())]);
    }

    fn words(&mut self, words: &[&str]) {
        for word in words {
            self.0.push(',');
            self.0.push_str(word);
        }
    }

    fn numbers(&mut self, numbers: &[Option<u32>]) {
        numbers.iter().for_each(|&number| self.decimal(number, 0));
    }

    /// `units` are of the last decimal place.
    fn decimal(&mut self, units: Option<u32>, places: usize) {
        self.0.push(',');
        let Some(units) = units else { return };
        let _ = write!(self.0, "{units:00$}", places + 1);
        if places > 0 {
            self.0.insert(self.0.len() - places, '.');
        }
    }
}

fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}

/// A quoted cell that no spreadsheet takes for a formula or a number.
fn as_text(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    // Letters of most scripts, without the signs and digits that have full-width forms.
    let is_letter = |letter| matches!(letter, 'A'..='Z' | 'a'..='z' | 'À'..='\u{1fff}' | '\u{3041}'..='\u{d7ff}');
    let mut cell = String::from('"');
    let mut starts_cell = true;
    for letter in text.chars() {
        if starts_cell && !is_letter(letter) {
            cell.push('\'');
        }
        match letter {
            '"' => cell.push_str("\"\""),
            _ if letter.is_control() => cell.push(' '),
            _ => cell.push(letter),
        }
        // Where the list separator is a semicolon, Excel starts a cell there in spite of the quotes.
        starts_cell = letter == ';';
    }
    cell + "\""
}
