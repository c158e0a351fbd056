//! One copy of a game of either kind, ended or in progress, as a merge compares it with another.

use cards::Progress;
use minesweeper::{Mark, Move, Recording};
use records::{CardResult, Change, Ending, Entry, Id, Origin, Play, Rules, Save, SavedCards, encode, fnv_1a};

#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    Playing(Save),
    Ended(Entry, Recording),
    PlayingCards(SavedCards),
    EndedCards(Entry),
}

impl Game {
    pub fn id(&self) -> Id {
        match self {
            Self::Playing(save) => save.attempt.id,
            Self::PlayingCards(save) => save.id,
            Self::Ended(entry, _) | Self::EndedCards(entry) => entry.id,
        }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self, Self::Ended(..) | Self::EndedCards(_))
    }

    /// When it was last played.
    pub fn time(&self) -> i64 {
        match self {
            Self::Playing(save) => save.attempt.touched,
            Self::PlayingCards(save) => save.touched,
            Self::Ended(entry, _) | Self::EndedCards(entry) => entry.at.ms,
        }
    }

    /// A number for each thing that happened. One copy continues another if its moves start with the other's.
    /// Frozen, since a branch's id is made from them.
    pub fn moves(&self) -> Vec<u64> {
        match self {
            Self::Playing(save) => moves_of(&save.recording, save.attempt.mode),
            Self::Ended(entry, recording) => {
                let result = entry.mine_result();
                let mut moves = moves_of(recording, result.map_or(Rules::CLASSIC, |result| result.mode));
                // Only a game that was given up can have gone on elsewhere.
                moves.extend(result.filter(|result| result.ending != Ending::Dropped).map(|_| u64::MAX));
                moves
            }
            Self::PlayingCards(SavedCards { progress: Progress::Log(log), .. }) => {
                log.turned.iter().map(|&card| card as u64).collect()
            }
            // It has no log, so the copy that is further on counts as the longer.
            Self::PlayingCards(SavedCards { progress, .. }) => {
                vec![0; usize::from(progress.stage().unwrap_or(0)) * cards::PAIRS + progress.pairs()]
            }
            Self::EndedCards(entry) => vec![fnv_1a(entry.at.ms.to_le_bytes())],
        }
    }

    /// Whether it is the result of a card game in progress. It keeps no moves, so its stage or its time must tell.
    pub fn is_end_of(&self, other: &Self) -> bool {
        let (Self::EndedCards(entry), Self::PlayingCards(save)) = (self, other) else { return false };
        entry.id == save.id
            && match entry.play {
                Play::Cards(CardResult::Stages { stage, .. }) => save.progress.stage() <= Some(stage),
                _ => save.touched <= entry.at.ms,
            }
    }

    /// Adds what another copy knows of the same play. Help that was had in either was had.
    pub fn learn_from(&mut self, other: &Self, is_as_long: bool) {
        let (aided, shared) = match other {
            // A hint on a stale copy, after the end, helped nobody.
            _ if self.has_ended() && !other.has_ended() && other.time() > self.time() => return,
            Self::Playing(save) => (save.attempt.aided, save.attempt.shared),
            Self::Ended(entry, _) => entry.mine_result().map_or((false, false), |result| (result.aided, result.shared)),
            Self::PlayingCards(_) | Self::EndedCards(_) => return,
        };
        match (self, other) {
            (Self::Playing(Save { attempt, .. }), other) => {
                (attempt.aided, attempt.shared) = (attempt.aided || aided, attempt.shared || shared);
                if let (Self::Playing(other), true) = (other, is_as_long) {
                    attempt.elapsed_ms = attempt.elapsed_ms.max(other.attempt.elapsed_ms);
                }
            }
            (Self::Ended(entry, _), other) => {
                if let Self::Ended(copy, _) = other {
                    *entry = entry.corrected_by(copy);
                }
                if let Play::Minesweeper(result) = &mut entry.play {
                    (result.aided, result.shared) = (result.aided || aided, result.shared || shared);
                }
            }
            _ => {}
        }
    }

    /// Gives it an id. Under a branch's it is practice.
    pub fn move_to(&mut self, id: Id) {
        let origin = match self {
            Self::Playing(Save { attempt, .. }) => {
                attempt.id = id;
                Some(&mut attempt.origin)
            }
            Self::PlayingCards(save) => {
                save.id = id;
                None
            }
            Self::Ended(entry, _) | Self::EndedCards(entry) => {
                entry.id = id;
                if let Play::Minesweeper(result) = &mut entry.play { Some(&mut result.origin) } else { None }
            }
        };
        if let Some(origin) = origin.filter(|_| id.is_branch()) {
            *origin = Origin::Continued;
        }
    }

    /// What stores it.
    pub fn changes(&self) -> Vec<Change> {
        let id = self.id();
        match self {
            Self::Playing(save) => vec![Change::put(id, save)],
            Self::Ended(entry, recording) => vec![Change::put(id, entry), Change::put(id, recording)],
            Self::PlayingCards(save) => vec![Change::put(id, save)],
            Self::EndedCards(entry) => vec![Change::put(id, entry)],
        }
    }

    /// Settles a tie in the same way on every device.
    pub fn bytes(&self) -> Vec<u8> {
        match self {
            Self::Playing(save) => encode(save),
            Self::PlayingCards(save) => encode(save),
            Self::Ended(entry, _) | Self::EndedCards(entry) => encode(entry),
        }
    }
}

fn moves_of(recording: &Recording, rules: Rules) -> Vec<u64> {
    // Under No luck the mines move as the game goes on.
    let mut mines = recording.layout().filter(|_| !rules.no_luck).map(|layout| fnv_1a(layout.bits().iter().copied()));
    let mut moves = Vec::new();
    for timed in &recording.moves {
        let kind = match timed.action {
            Move::Open(_) => 0,
            Move::Chord(_) => 1,
            Move::Given(_) => 2,
            Move::Mark(_, Mark::None) => 3,
            Move::Mark(_, Mark::Flag) => 4,
            Move::Mark(_, Mark::Question) => 5,
        };
        // The first open lays them.
        moves.extend(mines.take_if(|_| matches!(timed.action, Move::Open(_) | Move::Given(_))));
        moves.push(u64::from(timed.ms) << 32 | (recording.size().index(timed.action.point()) as u64 * 6 + kind));
    }
    moves
}
