//! Players who know of each other only by links.

use cards::{Animal, DeckId};
use challenges::{Board, Challenges, Request, Score, Setup, Trace};
use minesweeper::{BoardLink, Layout, Level, Point};
use rand::{Rng, SeedableRng, rngs::SmallRng};
use records::{Id, Rules};

pub fn mines(level: Level, seed: u64) -> Setup {
    let first = Point::new(2, 2);
    let layout = Layout::random(level, first, &mut SmallRng::seed_from_u64(seed));
    Setup { board: Board::Mines(BoardLink { layout, first }, Rules::CLASSIC), daily: None, nonce: seed as u32 }
}

pub fn animals(places: &[usize]) -> Board {
    Board::Deal(DeckId::Animals, places.iter().map(|&place| Animal::ALL[place].into()).collect())
}

/// At an even pace.
pub fn score(at: u32, progress: u32) -> Score {
    let trace = Trace::new((1..=progress).map(|step| (at * step / progress, step)));
    Score { trace, is_aided: false, is_retry: false }
}

/// Its clock stands still, so only the order of events can tell whose turn it is.
#[derive(Clone)]
pub struct Friend {
    pub name: String,
    pub all: Challenges,
    rng: SmallRng,
}

impl Friend {
    pub fn new(name: &str, seed: u64) -> Self {
        Self { name: name.into(), all: Challenges::default(), rng: SmallRng::seed_from_u64(seed) }
    }

    pub fn play(&mut self, round: Id, score: Score) {
        self.all.finish(round, Id(self.rng.next_u64()), score, self.rng.next_u64(), 0);
    }

    pub fn send(&mut self, round: Id) -> String {
        self.all.note_sent(round, 0);
        self.all.link(round, &self.name).unwrap().text()
    }

    pub fn challenge(&mut self, setup: Setup, score: Score) -> String {
        self.all.add(setup.clone(), 0);
        self.play(setup.id(), score);
        self.send(setup.id())
    }

    pub fn send_back(&mut self, round: Id, setup: Setup, score: Score) -> String {
        self.all.add_reply(round, setup.clone(), 0);
        self.play(setup.id(), score);
        self.send(setup.id())
    }

    pub fn open(&mut self, text: &str) -> Id {
        let Ok(Request::Link(link)) = Request::read(text) else { panic!("{text} is no link") };
        let id = link.setup.id();
        self.all.receive(*link, 0);
        id
    }

    /// Each rival's name, the wins and whether it is this player's turn.
    pub fn hub(&self) -> Vec<(String, [u32; 2], bool)> {
        self.all.rivalries().into_iter().map(|row| (row.rival.name, row.rival.wins, row.is_own_turn)).collect()
    }
}
