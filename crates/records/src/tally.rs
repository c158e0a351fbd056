//! The rounds of cards that each of two players has won.

use crate::{Id, Join, JoinBytes, Match, Progress, Record, Settings, join_bytes, pack, unpack};
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// A tally for two players, and one for each strength of the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tallies(BTreeMap<Option<u8>, Tally>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// From a release that kept only the totals. They come before everything else.
    totals: [u32; 2],
    wins: BTreeMap<Id, Win>,
    /// When each reset was made, and whether it was taken back.
    resets: BTreeMap<i64, bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Win {
    ms: i64,
    is_second_players: bool,
}

impl Tallies {
    /// Against the computer of this strength, or else between two players.
    pub fn against(&mut self, computer: Option<u8>) -> &mut Tally {
        self.0.entry(computer).or_default()
    }

    /// Counts a round that ended at `ms`, unless it was a draw.
    pub fn add(&mut self, id: Id, round: &Match, ms: i64) {
        let [first, second] = round.totals();
        let is_second_players = match first.cmp(&second) {
            Ordering::Equal => return,
            order => order == Ordering::Less,
        };
        let tally = self.against(round.computer);
        let win = Win { ms: tally.after_all(ms), is_second_players };
        tally.wins.entry(id).or_insert(win);
    }
}

impl Tally {
    /// Each player's, since the last reset.
    pub fn wins(&self) -> [u32; 2] {
        let reset = self.last_reset();
        let mut wins = if reset.is_some() { [0; 2] } else { self.totals };
        for win in self.wins.values().filter(|win| reset.is_none_or(|reset| win.ms > reset)) {
            let count = &mut wins[usize::from(win.is_second_players)];
            *count = count.saturating_add(1);
        }
        wins
    }

    pub fn reset(&mut self, ms: i64) {
        self.resets.insert(self.after_all(ms), false);
    }

    pub fn can_undo_reset(&self) -> bool {
        self.last_reset().is_some() && self.wins() == [0; 2]
    }

    pub fn undo_reset(&mut self) {
        self.resets.extend(self.last_reset().map(|ms| (ms, true)));
    }

    fn last_reset(&self) -> Option<i64> {
        self.resets.iter().rfind(|(_, is_undone)| !**is_undone).map(|(&ms, _)| ms)
    }

    /// What happens now comes after all that is known, though the clock has been put back.
    fn after_all(&self, ms: i64) -> i64 {
        let known = self.wins.values().map(|win| win.ms).chain(self.resets.keys().copied());
        known.fold(ms, |ms, known| ms.max(known.saturating_add(1)))
    }
}

impl Join for Tallies {
    fn join(&mut self, other: Self) {
        self.0.join(other.0);
    }
}

impl Join for Tally {
    fn join(&mut self, other: Self) {
        let progress = |&[first, second]: &[u32; 2]| (u64::from(first) + u64::from(second), first);
        self.totals = std::cmp::max_by_key(self.totals, other.totals, progress);
        self.wins.join(other.wins);
        self.resets.join(other.resets);
    }
}

/// A round that was ended on two devices counts as it ended first.
impl Join for Win {
    fn join(&mut self, other: Self) {
        *self = other.min(*self);
    }
}

impl Progress for Tallies {
    fn from_settings(settings: &Settings) -> Self {
        let tally = |computer: Option<u8>| {
            let who = computer.map_or("two-players".into(), |strength| format!("computer-{strength}"));
            let (first, second) = settings.get(&format!("cards-tally-{who}"))?.split_once(' ')?;
            Some((computer, Tally { totals: [first.parse().ok()?, second.parse().ok()?], ..Tally::default() }))
        };
        Self([None, Some(1), Some(2), Some(3), Some(4)].into_iter().filter_map(tally).collect())
    }
}

/// Frozen: the computer's strength, the totals, the wins and the resets of each tally.
type V1 = Vec<(Option<u8>, [u32; 2], Vec<(u64, i64, bool)>, BTreeMap<i64, bool>)>;

impl Record for Tallies {
    const PREFIX: &str = "tallies/";
    const VERSION: u8 = 1;
    const JOIN: Option<JoinBytes> = Some(join_bytes::<Self>);

    fn write(&self) -> Vec<u8> {
        let stored = self.0.iter().map(|(&computer, tally)| {
            let wins = tally.wins.iter().map(|(id, win)| (id.0, win.ms, win.is_second_players));
            (computer, tally.totals, wins.collect(), tally.resets.clone())
        });
        pack(1, &stored.collect::<V1>())
    }

    fn read(_: u8, bytes: &[u8]) -> Option<Self> {
        let tallies = unpack::<V1>(bytes)?.into_iter().map(|(computer, totals, wins, resets)| {
            let wins = wins.into_iter().map(|(id, ms, is_second_players)| (Id(id), Win { ms, is_second_players }));
            (computer, Tally { totals, wins: wins.collect(), resets })
        });
        Some(Self(tallies.collect()))
    }
}
