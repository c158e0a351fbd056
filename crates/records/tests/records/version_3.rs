//! `records-3.txt` holds version 3 of saves and results, and version 1 of the kinds that came with it.

use crate::games::{NOON, backup_of, fresh, later, started, stored, won};
use crate::stored::check;
use minesweeper::solver::Grade;
use minesweeper::{Clicks, ExtraMeasures, Game, Layout, Move, PathPoint, Point, PointerPath, Recording, Size, Spread};
use records::backup::{self, Stored};
use records::{Attempt, CardResult, DailyDeal, Entry, FirstOpen, Id, Match, Name, Record, Rules, Save, Slot, Solo};
use records::{decode, encode};

const SAMPLE: &str = include_str!("../samples/records-3.txt");
const GRADED: Rules = Rules { grade: Some(Grade::SeveralNumbers), no_luck: true, ..Rules::NO_GUESS };
const MERELY_SAFE: Rules = Rules { first_open: FirstOpen::Safe, ..Rules::CLASSIC };

fn saves() -> [Save; 2] {
    let settled = Attempt { slot: Slot::Custom(GRADED), mode: Rules::CLASSIC, ..fresh(1) };
    let spared = Attempt { slot: Slot::Custom(MERELY_SAFE), mode: MERELY_SAFE, spared: 2, ..fresh(2) };
    [settled, spared].map(|attempt| Save { attempt, recording: started().recording().clone() })
}

fn tiny_game() -> Recording {
    let layout = Layout::from_fn(Size::any(3, 1).unwrap(), |point| point.col == 2).unwrap();
    let mut game = Game::on(layout, Spread::SkipsFlags);
    game.apply(Move::Open(Point::new(0, 0)), 0);
    game.recording().clone()
}

pub fn entries() -> Vec<Entry> {
    let daily = DailyDeal { date: NOON.date(), begun: NOON.date().next() };
    let names = ["=Ana", "김민수"].map(Name::new);
    let cards = [
        CardResult::Solo(Solo { pairs: 6, turns: 11, par: Some(9), daily: None }),
        CardResult::Solo(Solo { pairs: 12, turns: 25, par: Some(19), daily: Some(daily) }),
        CardResult::Match(Match { pairs: 8, scores: [3, 5], handicap: [3, 0], computer: None, names }),
        CardResult::Match(Match { pairs: 3, scores: [1, 2], handicap: [0, 0], computer: Some(4), names }),
    ];
    let mut entries = vec![
        Entry::minesweeper(&Attempt { mode: GRADED, spared: 3, ..fresh(3) }, &won(900), NOON),
        Entry::minesweeper(&Attempt { mode: MERELY_SAFE, ..fresh(4) }, &won(900), NOON),
        Entry::imported(&tiny_game(), "Ace".into(), 0, NOON),
    ];
    entries.extend(cards.into_iter().zip(5..).map(|(result, id)| Entry::cards(Id(id), result, later(1000))));
    entries
}

fn path() -> PointerPath {
    let points = [(0, 8, 8), (20, -3, 200), (70_000, 8000, -8000)];
    PointerPath { points: points.map(|(ms, x, y)| PathPoint::from_pixel(ms, [x, y])).into() }
}

pub const MEASURES: ExtraMeasures = ExtraMeasures {
    clicks: Clicks { left: 4, right: 2, chords: 1, effective: 5, flags: 1 },
    zini: 6,
    human_zini: 7,
    path: Some(300),
    pluck: Some(0.375),
};

fn opened<R: Record>() -> Vec<R> {
    let is_of_kind = |item: &&Stored| item.store == Some(R::STORE) && item.key.starts_with(R::PREFIX);
    let items = backup::read(SAMPLE.into()).unwrap();
    items.iter().filter(is_of_kind).map(|item| decode(&item.bytes).unwrap()).collect()
}

#[test]
fn the_sample_opens_and_is_written_unchanged() {
    let mut items: Vec<_> = saves().iter().map(|save| stored(save.attempt.id, save)).collect();
    items.extend(entries().iter().map(|entry| stored(entry.id, entry)));
    assert!(items.iter().all(|item| item.bytes[0] == 3));
    items.push(stored(Id(3), &path()));
    items.push(stored(Id(3), &MEASURES));
    assert_eq!(backup_of(&items), SAMPLE);

    assert_eq!(opened::<Save>(), saves());
    assert_eq!(opened::<Entry>(), entries());
    assert_eq!(opened::<PointerPath>(), [path()]);
    assert_eq!(opened::<ExtraMeasures>(), [MEASURES]);
}

#[test]
fn every_cut_or_flipped_bit_is_damage() {
    saves().into_iter().for_each(check);
    entries().into_iter().for_each(check);
    check(MEASURES);
}

#[test]
fn a_replay_of_a_board_too_small_to_play_here_reads_back() {
    assert_eq!(decode(&encode(&tiny_game())), Ok(tiny_game()));
}

#[test]
fn a_name_is_trimmed_and_cut_between_characters() {
    assert_eq!(Name::new(" Ana ").as_str(), "Ana");
    assert_eq!(Name::new(&"🐼".repeat(40)).as_str(), "🐼".repeat(16));
}
