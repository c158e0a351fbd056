//! A card game in progress.

use super::{Record, pack, unpack};
use crate::{DailyDeal, Date, Id};
use cards::{Animal, Dealt, DeckId, Face, Log, Mode, Phase, Player, Progress, Setup, Size, Snapshot, Strength};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedCards {
    /// Its result will have the same id, so that it is recorded only once.
    pub id: Id,
    /// When it was last played, in milliseconds since 1970.
    pub touched: i64,
    pub progress: Progress,
    pub daily: Option<DailyDeal>,
}

/// Frozen, as are the orders below, which give each value its number.
#[derive(Serialize, Deserialize)]
struct V1 {
    id: u64,
    touched: i64,
    mode: u8,
    phase: u8,
    animals: Vec<u8>,
    matched: Vec<bool>,
    turned: Vec<u8>,
    stage: u8,
    clock_ms: u32,
    wait_ms: Option<u32>,
    turns: u32,
    player: u8,
    next_starter: u8,
    scores: [u8; 2],
}

#[derive(Serialize, Deserialize)]
struct V2 {
    id: u64,
    touched: i64,
    mode: u8,
    computer: Option<u8>,
    head_start: [u8; 2],
    starter: u8,
    /// The date of the deal, and that of the first move.
    daily: Option<[u32; 2]>,
    animals: Vec<u8>,
    turned: Vec<u8>,
}

/// A game of any deck but the animals. It holds its faces, so that it outlives a change to the deck.
#[derive(Serialize, Deserialize)]
struct V3 {
    /// It has no animals.
    game: V2,
    /// As in an address.
    deck: String,
    /// Each card's rank, face and whether it has the second back.
    cards: Vec<(u8, StoredFace, bool)>,
}

/// Challenges hold it too.
#[derive(Serialize, Deserialize)]
pub enum StoredFace {
    Animal(u8),
    Name(u8),
    Several(u8, u8),
    Text(String, String),
    Photo(u64, String),
}

const MODES: [Mode; 3] = [Mode::Stages, Mode::Relaxed, Mode::TwoPlayers];
const PHASES: [Phase; 3] = [Phase::Preview, Phase::Playing, Phase::Celebration];
const PLAYERS: [Player; 2] = [Player::One, Player::Two];

fn number<T: PartialEq>(order: &[T], value: T) -> u8 {
    order.iter().take_while(|other| **other != value).count() as u8
}

fn value<T: Copy>(order: &[T], number: u8) -> Option<T> {
    order.get(usize::from(number)).copied()
}

fn animals_of(numbers: &[u8]) -> Option<Vec<Animal>> {
    numbers.iter().map(|&animal| value(&Animal::ALL, animal)).collect()
}

impl Record for SavedCards {
    const PREFIX: &str = "cards/";
    const VERSION: u8 = 3;

    fn write(&self) -> Vec<u8> {
        let Log { setup, cards, turned } = match &self.progress {
            Progress::Snapshot(run) => return pack(1, &V1::new(self, run)),
            Progress::Log(log) => log,
        };
        let game = V2 {
            id: self.id.0,
            touched: self.touched,
            mode: number(&MODES, setup.mode),
            computer: setup.computer.map(Strength::number),
            head_start: setup.head_start,
            starter: number(&PLAYERS, setup.starter),
            daily: self.daily.map(|daily| [daily.date.into(), daily.begun.into()]),
            animals: Vec::new(),
            turned: turned.iter().map(|&card| card as u8).collect(),
        };
        if setup.deck == DeckId::Animals {
            let animals = cards.iter().filter_map(|card| Some(number(&Animal::ALL, card.face.animal()?))).collect();
            return pack(2, &V2 { animals, ..game });
        }
        let cards = cards.iter().map(|card| (card.rank, StoredFace::new(&card.face), card.has_second_back)).collect();
        pack(3, &V3 { game, deck: setup.deck.to_string(), cards })
    }

    fn read(version: u8, bytes: &[u8]) -> Option<Self> {
        let (stored, deck, cards): (V2, _, Vec<_>) = match version {
            1 => return unpack::<V1>(bytes)?.live(),
            2 => {
                let game: V2 = unpack(bytes)?;
                let cards = animals_of(&game.animals)?.into_iter().map(Dealt::from).collect();
                (game, DeckId::Animals, cards)
            }
            _ => {
                let V3 { game, deck, cards } = unpack(bytes)?;
                let live = |(rank, face, has_second_back): (_, StoredFace, _)| {
                    Some(Dealt { rank, face: face.live()?, has_second_back })
                };
                (game, deck.parse().ok()?, cards.into_iter().map(live).collect::<Option<_>>()?)
            }
        };
        let setup = Setup {
            mode: value(&MODES, stored.mode)?,
            size: Size::of_pairs(cards.len() / 2)?,
            deck,
            computer: match stored.computer {
                Some(number) => Some(Strength::of_number(number)?),
                None => None,
            },
            head_start: stored.head_start,
            starter: value(&PLAYERS, stored.starter)?,
        };
        let daily = match stored.daily.map(|dates| dates.map(Date::try_from)) {
            Some([date, begun]) => Some(DailyDeal { date: date.ok()?, begun: begun.ok()? }),
            None => None,
        };
        let turned = stored.turned.into_iter().map(usize::from).collect();
        let progress = Progress::Log(Log { setup, cards, turned });
        Some(Self { id: Id(stored.id), touched: stored.touched, progress, daily })
    }

    fn is_sound(&self) -> bool {
        self.progress.is_possible() && (self.daily.is_none() || self.progress.setup() == Setup::of(Mode::Relaxed))
    }
}

impl StoredFace {
    pub fn new(face: &Face) -> Self {
        match face.clone() {
            Face::Animal(animal) => Self::Animal(number(&Animal::ALL, animal)),
            Face::Name(animal) => Self::Name(number(&Animal::ALL, animal)),
            Face::Several(count, animal) => Self::Several(count, number(&Animal::ALL, animal)),
            Face::Text { text, language } => Self::Text(text, language),
            Face::Photo { id, name } => Self::Photo(id, name),
        }
    }

    pub fn live(self) -> Option<Face> {
        Some(match self {
            Self::Animal(animal) => Face::Animal(value(&Animal::ALL, animal)?),
            Self::Name(animal) => Face::Name(value(&Animal::ALL, animal)?),
            Self::Several(count, animal) => Face::Several(count, value(&Animal::ALL, animal)?),
            Self::Text(text, language) => Face::Text { text, language },
            Self::Photo(id, name) => Face::Photo { id, name },
        })
    }
}

impl V1 {
    fn new(save: &SavedCards, run: &Snapshot) -> Self {
        Self {
            id: save.id.0,
            touched: save.touched,
            mode: number(&MODES, run.mode),
            phase: number(&PHASES, run.phase),
            animals: run.animals.map(|animal| number(&Animal::ALL, animal)).into(),
            matched: run.matched.into(),
            turned: run.turned.iter().map(|&card| card as u8).collect(),
            stage: run.stage,
            clock_ms: run.clock_ms,
            wait_ms: run.wait_ms,
            turns: run.turns,
            player: number(&PLAYERS, run.player),
            next_starter: number(&PLAYERS, run.next_starter),
            scores: run.scores,
        }
    }

    fn live(self) -> Option<SavedCards> {
        let run = Snapshot {
            mode: value(&MODES, self.mode)?,
            phase: value(&PHASES, self.phase)?,
            animals: animals_of(&self.animals)?.try_into().ok()?,
            matched: self.matched.try_into().ok()?,
            turned: self.turned.into_iter().map(usize::from).collect(),
            stage: self.stage,
            clock_ms: self.clock_ms,
            wait_ms: self.wait_ms,
            turns: self.turns,
            player: value(&PLAYERS, self.player)?,
            next_starter: value(&PLAYERS, self.next_starter)?,
            scores: self.scores,
        };
        Some(SavedCards { id: Id(self.id), touched: self.touched, progress: Progress::Snapshot(run), daily: None })
    }
}
