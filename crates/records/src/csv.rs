//! The history as a table for spreadsheets.

use crate::{CardResult, Ending, Entry, Id, Measure, MineResult, Origin, Play};
use ::csv::{QuoteStyle, Terminator, WriterBuilder};
use minesweeper::{ExtraMeasures, Level};
use serde::Serialize;

const VERSION: u32 = 1;
/// It makes Excel read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const IN_MEMORY: &str = "writing to memory can't fail";

/// One row for each entry, in their order. `is_own` says whether an imported game is under one of the player's names.
pub fn to_csv(
    entries: &[Entry],
    extra: impl Fn(Id) -> Option<ExtraMeasures>,
    is_own: impl Fn(&Entry) -> bool,
) -> Vec<u8> {
    // Only a name needs quotes, and it comes with them.
    let mut table = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::Never)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for entry in entries {
        let (hour, minute, second) = entry.at.time();
        let game = match &entry.play {
            Play::Minesweeper(result) => Row::minesweeper(result, extra(entry.id)),
            Play::Cards(result) => Row::cards(result),
        };
        let row = Row {
            csv_version: VERSION,
            date: entry.at.date().to_string(),
            time: format!("{hour:02}:{minute:02}:{second:02}"),
            practice: yes_or_no(!(entry.counts() || (counts_if_claimed(entry) && is_own(entry)))),
            ..game
        };
        table.serialize(row).expect(IN_MEMORY);
    }
    table.into_inner().expect(IN_MEMORY)
}

fn counts_if_claimed(entry: &Entry) -> bool {
    entry.mine_result().is_some_and(|result| matches!(result.origin, Origin::Imported { .. }) && !result.aided)
}

/// The columns, in order. A new one goes at the end. A number with decimals is a string, which keeps its last zeros.
#[derive(Default, Serialize)]
struct Row {
    csv_version: u32,
    date: String,
    time: String,
    game: &'static str,
    mode: &'static str,
    result: &'static str,
    practice: &'static str,
    level: &'static str,
    width: Option<u16>,
    height: Option<u16>,
    mines: Option<u32>,
    seconds: Option<String>,
    #[serde(rename = "3bv")]
    bbbv: Option<u32>,
    #[serde(rename = "3bv_solved")]
    bbbv_solved: Option<u32>,
    #[serde(rename = "3bv_per_second")]
    bbbv_per_second: Option<String>,
    clicks: Option<u32>,
    efficiency_percent: Option<u32>,
    openings: Option<u32>,
    islands: Option<u32>,
    origin: &'static str,
    daily: Option<String>,
    player: String,
    stage: Option<u8>,
    turns: Option<u32>,
    pairs_1: Option<u8>,
    pairs_2: Option<u8>,
    estimated_seconds: Option<String>,
    left: Option<String>,
    right: Option<String>,
    chords: Option<String>,
    effective: Option<String>,
    ioe: Option<String>,
    correctness: Option<String>,
    throughput: Option<String>,
    rqp: Option<String>,
    stnb: Option<String>,
    zini: Option<String>,
    human_zini: Option<String>,
    path: Option<String>,
    pluck: Option<String>,
    no_flags: &'static str,
    grade: Option<u8>,
    no_luck: &'static str,
    first_open: &'static str,
    spared: Option<u32>,
    pairs: Option<u8>,
    par: Option<u32>,
    handicap_1: Option<u8>,
    handicap_2: Option<u8>,
    computer: Option<u8>,
    player_1: String,
    player_2: String,
}

impl Row {
    fn minesweeper(result: &MineResult, extra: Option<ExtraMeasures>) -> Self {
        let (origin, player) = match &result.origin {
            Origin::Fresh => ("fresh", ""),
            Origin::Link => ("link", ""),
            Origin::Daily => ("daily", ""),
            Origin::Retry => ("retry", ""),
            Origin::Continued => ("continued", ""),
            Origin::Imported { player } => ("imported", player.as_str()),
        };
        let figure = |measure: Measure| {
            let (value, places) = (measure.value(result, extra.as_ref())?, measure.decimals());
            Some(decimal((value * 10f64.powi(places.into())).round() as u32, places))
        };
        let (measures, rules) = (result.measures, result.mode);
        Self {
            game: "minesweeper",
            mode: rules.mode_name(),
            result: match result.ending {
                Ending::Won => "won",
                Ending::Lost => "lost",
                Ending::Dropped => "dropped",
            },
            level: match result.level() {
                Some(Level::EASY) => "easy",
                Some(Level::MEDIUM) => "medium",
                Some(Level::HARD) => "hard",
                _ => "custom",
            },
            width: Some(result.size.width()),
            height: Some(result.size.height()),
            mines: Some(result.mines),
            seconds: Some(decimal(result.ms, 3)),
            bbbv: Some(measures.bbbv),
            bbbv_solved: Some(measures.bbbv_solved),
            bbbv_per_second: measures.bbbv_per_second_hundredths(result.ms).map(|hundredths| decimal(hundredths, 2)),
            clicks: Some(measures.clicks),
            efficiency_percent: measures.efficiency_percent(),
            openings: Some(measures.openings),
            islands: Some(measures.islands),
            origin,
            daily: result.daily.map(|date| date.to_string()),
            player: name_cell(player),
            estimated_seconds: figure(Measure::EstimatedTime),
            left: figure(Measure::Left),
            right: figure(Measure::Right),
            chords: figure(Measure::Chords),
            effective: figure(Measure::Effective),
            ioe: figure(Measure::Efficiency),
            correctness: figure(Measure::Correctness),
            throughput: figure(Measure::Throughput),
            rqp: figure(Measure::Rqp),
            stnb: figure(Measure::Stnb),
            zini: figure(Measure::Zini),
            human_zini: figure(Measure::HumanZini),
            path: figure(Measure::Path),
            pluck: figure(Measure::Pluck),
            no_flags: extra.map_or("", |extra| yes_or_no(extra.clicks.flags == 0)),
            grade: rules.grade.map(|grade| grade.number()),
            no_luck: yes_or_no(rules.no_luck),
            first_open: rules.first_open.name(),
            spared: rules.no_luck.then_some(result.spared),
            ..Self::default()
        }
    }

    fn cards(result: &CardResult) -> Self {
        let row = Self { game: "cards", result: "finished", pairs: Some(result.pairs()), ..Self::default() };
        match *result {
            CardResult::Stages { stage, won } => {
                Self { mode: "stages", result: if won { "won" } else { "lost" }, stage: Some(stage), ..row }
            }
            CardResult::Solo(solo) => Self {
                mode: "relaxed",
                daily: solo.daily.map(|deal| deal.date.to_string()),
                turns: Some(solo.turns),
                par: solo.par,
                ..row
            },
            CardResult::Match(game) => Self {
                mode: if game.computer.is_some() { "computer" } else { "two-players" },
                pairs_1: Some(game.scores[0]),
                pairs_2: Some(game.scores[1]),
                handicap_1: Some(game.handicap[0]),
                handicap_2: Some(game.handicap[1]),
                computer: game.computer,
                player_1: name_cell(game.names[0].as_str()),
                player_2: name_cell(game.names[1].as_str()),
                ..row
            },
        }
    }
}

/// `units` are of the last decimal place.
fn decimal(units: u32, places: u8) -> String {
    format!("{:.*}", usize::from(places), f64::from(units) / 10f64.powi(places.into()))
}

fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}

/// A name that no spreadsheet takes for a formula or a number. It is always quoted, so that a spreadsheet that splits
/// at spaces keeps it whole, and a writer can quote only every cell or those that need it.
fn name_cell(name: &str) -> String {
    if name.is_empty() {
        return String::new();
    }
    // Letters of most scripts, without the signs and digits that have full-width forms.
    let is_letter = |letter| matches!(letter, 'A'..='Z' | 'a'..='z' | 'À'..='\u{1fff}' | '\u{3041}'..='\u{d7ff}');
    let (mut text, mut starts_cell) = (String::new(), true);
    for letter in name.chars() {
        if starts_cell && !is_letter(letter) {
            text.push('\'');
        }
        text.push(if letter.is_control() { ' ' } else { letter });
        // Where the list separator is a semicolon, Excel starts a cell there in spite of the quotes.
        starts_cell = letter == ';';
    }
    format!("\"{}\"", text.replace('"', "\"\""))
}
