//! What the page does for a session, with storage and locks in memory.

use card_session::{Choices, Context, Effect, Event, Loaded, Run, Session, Target};
use cards::{Dealt, DeckId, Face, Game, Mode, Progress, Setup, Size, Strength};
use rand::{SeedableRng, rngs::SmallRng};
use records::{Date, Entry, Id, Moment, SavedCards};
use session::Claim;
use std::collections::BTreeMap;

pub const SMALLEST: Target = Target::Relaxed(Size::ALL[0], DeckId::Animals);
pub const SUMS: Target = Target::Relaxed(Size::ALL[0], DeckId::Sums);
pub const DAY_MS: i64 = 86_400_000;

pub struct Browser {
    pub tabs: [Session; 2],
    pub context: Context,
    pub saves: BTreeMap<Id, SavedCards>,
    pub results: Vec<Entry>,
    /// The tab that holds each lock.
    locks: BTreeMap<Id, usize>,
    /// Questions that haven't been answered yet.
    pub pending: Vec<(usize, Effect)>,
    pub can_read: bool,
    pub log: Vec<Effect>,
}

pub fn christmas() -> Date {
    Date::new(2026, 12, 25).unwrap()
}

impl Browser {
    pub fn new() -> Self {
        let two_players = Setup::of(Mode::TwoPlayers);
        let computer = Setup { computer: Some(Strength::Fair), ..two_players };
        let context = Context {
            now: 0.0,
            moment: Moment { ms: christmas().start_ms() + DAY_MS / 2, offset_minutes: 0 },
            seed: 0,
            is_hidden: false,
            is_covered: false,
            has_pictures: true,
            choices: Choices { two_players, computer, names: Default::default() },
        };
        let game = Game::new(Setup::of(Mode::Stages), &mut SmallRng::seed_from_u64(0));
        let tabs = [(); 2].map(|()| Session::new(Target::Stages, game.clone(), context));
        let (saves, results, locks, pending, log) = Default::default();
        Self { tabs, context, saves, results, locks, pending, can_read: true, log }
    }

    /// With a game started in the first tab.
    pub fn playing(target: Target) -> Self {
        let mut browser = Self::new();
        browser.all(0, [Event::Open(target, None), Event::Start]);
        browser
    }

    pub fn run(&self, tab: usize) -> &Run {
        self.tabs[tab].run()
    }

    /// Questions are left pending.
    pub fn send(&mut self, tab: usize, event: Event) {
        self.context.seed += 1;
        self.context.moment.ms += 1;
        for effect in self.tabs[tab].handle(event, self.context) {
            self.log.push(effect.clone());
            self.carry_out(tab, effect);
        }
    }

    /// Every question is answered before the next event.
    pub fn all(&mut self, tab: usize, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.send(tab, event);
            self.settle();
        }
    }

    pub fn settle(&mut self) {
        while !self.pending.is_empty() {
            self.answer(0);
        }
    }

    pub fn wait(&mut self, tab: usize, ms: u32) {
        self.context.now += f64::from(ms);
        self.send(tab, Event::Wake);
    }

    /// Finds every pair that is left in a game with no clock.
    pub fn clear(&mut self, tab: usize) {
        let Some(Progress::Log(log)) = self.run(tab).game.progress() else { panic!("no game is under way") };
        let mut cards = Vec::from_iter(0..log.cards.len());
        // The turn in hand is finished first.
        let up = log.turned.last().map(|&card| log.cards[card].rank);
        cards.sort_by_key(|&card| (Some(log.cards[card].rank) != up, log.cards[card].rank));
        self.all(tab, cards.into_iter().map(Event::Turn));
    }

    fn carry_out(&mut self, tab: usize, effect: Effect) {
        match effect {
            Effect::Find(_) | Effect::Load(..) | Effect::Deal(..) | Effect::LoadPictures | Effect::GiveUp(_) => {
                self.pending.push((tab, effect));
            }
            Effect::Shown(shown) => self.locks.retain(|id, holder| *holder != tab || *id == shown),
            Effect::Began(id, _) => assert_eq!(self.locks.insert(id, tab), None),
            Effect::Save(save) => {
                assert_eq!(self.locks.get(&save.id), Some(&tab), "saved without the lock");
                assert!(self.results.iter().all(|entry| entry.id != save.id), "saved after its end");
                if let (Some(Progress::Log(old)), Progress::Log(new)) =
                    (self.saves.get(&save.id).map(|old| &old.progress), &save.progress)
                {
                    assert!(new.turned.starts_with(&old.turned), "moves were written over");
                }
                self.saves.insert(save.id, save);
            }
            Effect::Record(entry) => {
                assert!(self.results.iter().all(|other| other.id != entry.id), "recorded twice");
                self.saves.remove(&entry.id);
                self.results.push(entry);
            }
            _ => {}
        }
    }

    pub fn answer(&mut self, index: usize) {
        match self.pending.remove(index) {
            (tab, Effect::Find(ticket)) => {
                self.send(tab, Event::Found(ticket, self.saves.values().filter(|_| self.can_read).cloned().collect()));
            }
            (tab, Effect::Load(ticket, id, claim)) => {
                let other = self.locks.get(&id).copied().filter(|&holder| holder != tab);
                let has_lock = other.is_none() || claim == Claim::Steal;
                if has_lock {
                    other.into_iter().for_each(|other| self.send(other, Event::LockLost(id)));
                    self.locks.insert(id, tab);
                }
                let loaded = match self.saves.get(&id).cloned() {
                    _ if !self.can_read => Loaded::Failed,
                    Some(save) => Loaded::Save { save, has_lock },
                    None => Loaded::Ended,
                };
                self.send(tab, Event::Loaded(ticket, loaded));
                self.carry_out(tab, Effect::Shown(self.run(tab).id));
            }
            (tab, Effect::Deal(ticket, _, size)) => {
                let card =
                    |place: u8| Dealt { rank: place / 2, face: Face::text(place.to_string()), has_second_back: false };
                let cards = self.can_read.then(|| (0..size.cards() as u8).map(card).collect());
                self.send(tab, Event::Dealt(ticket, cards));
            }
            (_, Effect::GiveUp(save)) => {
                if !self.locks.contains_key(&save.id) && self.saves.get(&save.id) == Some(&save) {
                    self.saves.remove(&save.id);
                }
            }
            (tab, _) => self.send(tab, Event::PicturesAnswered),
        }
    }
}
