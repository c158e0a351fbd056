//! A device in memory, and what a player does on it.

use merging::{Device, Index, Merge, Report};
use minesweeper::{Game, Mark, Move, Point, Recording};
use records::backup::Stored;
use records::{Attempt, Change, Entry, Id, Moment, Origin, Progress, Record, Replay, Rules, Save, Settings, Slot};
use records::{Store, decode};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

/// With the first open, these clear the board of [`Memory::begin`].
pub const SAFE: [(u16, u16); 6] = [(4, 2), (3, 3), (4, 3), (0, 4), (2, 4), (3, 4)];
pub const MINE: (u16, u16) = (3, 2);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    pub records: RefCell<BTreeMap<(Store, String), Vec<u8>>>,
    pub settings: RefCell<Settings>,
    /// How many more reads and writes succeed. None is all.
    pub fails_after: Cell<Option<u32>>,
}

#[derive(Debug, PartialEq)]
pub struct Failed;

impl Memory {
    fn access(&self) -> Result<(), Failed> {
        self.fails_after.set(self.fails_after.get().map(|left| left.checked_sub(1).ok_or(Failed)).transpose()?);
        Ok(())
    }

    pub fn apply(&self, changes: impl IntoIterator<Item = Change>) {
        let mut records = self.records.borrow_mut();
        for change in changes {
            let key = (change.store, change.key.clone());
            let stored = records.remove(&key);
            records.extend(change.applied_to(stored.as_deref()).map(|bytes| (key, bytes)));
        }
    }

    pub fn load<R: Record>(&self, id: Id) -> Option<R> {
        self.records.borrow().get(&(R::STORE, R::key(id))).map(|bytes| decode(bytes).unwrap())
    }

    pub fn all<R: Record>(&self) -> Vec<R> {
        let records = self.records.borrow();
        let of_kind = records.iter().filter(|((store, key), _)| *store == R::STORE && key.starts_with(R::PREFIX));
        of_kind.map(|(_, bytes)| decode(bytes).unwrap()).collect()
    }

    pub fn progress<P: Progress>(&self) -> P {
        let mut progress = P::from_settings(&self.settings.borrow());
        progress.join(self.load(P::ID).unwrap_or_default());
        progress
    }

    pub fn update<P: Progress>(&self, change: impl FnOnce(&mut P)) {
        let mut progress = self.progress();
        change(&mut progress);
        self.apply([Change::join(P::ID, &progress)]);
    }

    pub fn recording(&self, id: Id) -> Recording {
        let load = async |id| self.load::<Replay>(id).ok_or("a replay is missing");
        run(Replay::whole(id, load)).unwrap().expect("a continuation fits its base")
    }

    pub fn ended(&self) -> Vec<(Entry, Recording)> {
        let entries = self.all::<Entry>().into_iter().filter(|entry| entry.mine_result().is_some());
        entries.map(|entry| (entry.clone(), self.recording(entry.id))).collect()
    }

    pub fn backup(&self) -> Vec<Stored> {
        let settings = self.settings.borrow().clone().into_iter();
        let settings = settings.map(|(key, value)| Stored { store: None, key, bytes: value.into() });
        let records = self.records.borrow().clone().into_iter();
        settings.chain(records.map(|((store, key), bytes)| Stored { store: Some(store), key, bytes })).collect()
    }

    pub fn try_import(&self, backup: &[Stored]) -> Result<Report, Failed> {
        let mut index = Index::default();
        backup.iter().cloned().for_each(|item| index.add(item));
        run(async {
            let mut merge = Merge::begin(self, index).await?;
            for piece in backup.chunks(3) {
                merge.take(piece.to_vec()).await?;
            }
            merge.finish().await.map(|()| merge.report())
        })
    }

    pub fn import(&self, other: &Self) -> Report {
        self.try_import(&other.backup()).unwrap()
    }

    /// A 5 × 5 game after its first open. A flag tells it from any other.
    pub fn begin(&self, id: Id, now: i64) {
        let layout = "5x5.0.0.AAQEgA".parse::<minesweeper::BoardLink>().unwrap().layout;
        let mut game = Game::new(layout.level().unwrap());
        game.lay(layout);
        game.apply(Move::Open(Point::new(0, 0)), 0);
        game.apply(Move::Mark(Point::new(1, 4), Mark::Flag), now as u32);
        let attempt = Attempt::new(id, Slot::Custom(Rules::CLASSIC), Origin::Fresh, now);
        self.apply([Change::put(id, &Save { attempt, recording: game.recording().clone() })]);
    }

    pub fn open(&self, id: Id, (column, row): (u16, u16), now: i64) {
        let Save { attempt, recording } = self.load(id).unwrap();
        let mut game = Game::replay(&recording);
        game.apply(Move::Open(Point::new(column, row)), now as u32);
        let attempt = Attempt { touched: now, ..attempt };
        self.apply([Change::put(id, &Save { attempt, recording: game.recording().clone() })]);
        if game.status().is_over() {
            self.end(id, now);
        }
    }

    /// Gives the game up, unless it is over.
    pub fn end(&self, id: Id, now: i64) {
        let Save { attempt, recording } = self.load(id).unwrap();
        let entry = Entry::minesweeper(&attempt, &Game::replay(&recording), at(now));
        self.apply([Change::delete::<Save>(id), Change::put(id, &entry), Change::put(id, &recording)]);
    }

    /// Takes back the last move of an ended game, and ends it with another.
    pub fn undo(&self, lost: Id, id: Id, now: i64) {
        let mut recording = self.recording(lost);
        recording.moves.pop();
        let base = records::Base { id: lost, moves: recording.moves.len() as u32 };
        let attempt = Attempt::new(id, Slot::Link, Origin::Continued, now);
        self.apply([Change::put(id, &Save { attempt, recording })]);
        self.open(id, MINE, now);
        self.apply([Change::put(id, &Replay::new(&self.recording(id), Some(base)))]);
    }

    /// Imports a game from a replay file. The id is the file's.
    pub fn add_replay(&self, id: Id, recording: &Recording, player: &str, now: i64) {
        let attempt = Attempt::new(id, Slot::Link, Origin::Imported { player: player.into() }, now);
        let entry = Entry::minesweeper(&attempt, &Game::replay(recording), at(now));
        self.apply([Change::put(id, &entry), Change::put(id, recording)]);
    }
}

pub fn at(ms: i64) -> Moment {
    Moment { ms, offset_minutes: 0 }
}

fn run<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => value,
        Poll::Pending => panic!("memory never waits"),
    }
}

impl Device for Memory {
    type Error = Failed;

    async fn keys(&self, store: Store) -> Result<Vec<String>, Failed> {
        self.access()?;
        Ok(self.records.borrow().keys().filter(|key| key.0 == store).map(|key| key.1.clone()).collect())
    }

    async fn get(&self, store: Store, key: &str) -> Result<Option<Vec<u8>>, Failed> {
        self.access()?;
        Ok(self.records.borrow().get(&(store, key.into())).cloned())
    }

    async fn scan(
        &self,
        store: Store,
        prefix: &'static str,
        mut visit: impl FnMut(String, Vec<u8>),
    ) -> Result<(), Failed> {
        self.access()?;
        for ((_, key), bytes) in
            self.records.borrow().iter().filter(|(key, _)| key.0 == store && key.1.starts_with(prefix))
        {
            visit(key.clone(), bytes.clone());
        }
        Ok(())
    }

    async fn write(&self, changes: Vec<Change>, _: &[Id]) -> Result<(), Failed> {
        self.access()?;
        self.apply(changes);
        Ok(())
    }

    fn settings(&self) -> Settings {
        self.settings.borrow().clone()
    }

    fn set(&self, name: &str, value: &str) {
        self.settings.borrow_mut().insert(name.into(), value.into());
    }
}

/// What both devices have once each has imported the other's backup, and what the first was told.
pub fn exchange(one: &Memory, other: &Memory) -> (Memory, Report) {
    let (joined, reverse) = (one.clone(), other.clone());
    let report = joined.import(other);
    reverse.import(one);
    assert_eq!(joined.ended(), reverse.ended());
    assert_eq!(joined.all::<Save>(), reverse.all::<Save>());
    assert_eq!(joined.all::<records::SavedCards>(), reverse.all::<records::SavedCards>());
    assert_eq!(joined.all::<Entry>(), reverse.all::<Entry>());
    assert_eq!([joined.import(other), joined.import(one)], [Report::default(); 2]);
    (joined, report)
}
