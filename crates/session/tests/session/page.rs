//! Carries out a session's effects in memory.

use minesweeper::{Level, Point, Recording, solver};
use records::{Date, Ending, Entry, Id, Rules, Save};
use session::{
    Announcement, Answer, Claim, Context, Effect, Event, Found, Intent, Job, Request, Session, Summary, Target, Timer,
};
use std::collections::{BTreeMap, VecDeque};

/// Mines at (3,2), (1,4) and (4,4).
pub fn small_board() -> Target {
    Target::Board("5x5.0.0.AAQEgA".parse().unwrap())
}

pub fn level(level: Level) -> Target {
    Target::for_level(level, Rules::CLASSIC)
}

#[derive(Default)]
pub struct Page {
    pub session: Session,
    pub context: Context,
    pub saves: BTreeMap<Id, Save>,
    pub results: Vec<(Entry, Recording)>,
    pub first_tries: BTreeMap<Date, Id>,
    /// The games that another tab has.
    pub locked: Vec<Id>,
    pub is_storage_down: bool,
    /// Saves can be listed, but not read one by one.
    pub fails_to_load: bool,
    /// Questions to storage that haven't been answered.
    pub pending: VecDeque<Effect>,
    pub asked: Vec<Effect>,
    pub timers: Vec<Timer>,
    pub said: Vec<Announcement>,
}

impl Page {
    pub fn at(target: Target) -> Self {
        let mut page = Self::default();
        page.open(target);
        page
    }

    /// Leaves storage's answers pending.
    pub fn send_only(&mut self, event: Event) {
        self.context.seed += 1;
        self.context.moment.ms += 1;
        for effect in self.session.handle(event, self.context) {
            match effect {
                Effect::Find { .. } | Effect::Load { .. } | Effect::GiveUp(_) => self.pending.push_back(effect),
                Effect::BeginDaily(date, id) if *self.first_tries.entry(date).or_insert(id) != id => {
                    self.pending.push_back(effect);
                }
                Effect::Save(save) => _ = self.saves.insert(save.attempt.id, save),
                Effect::Delete(id) => _ = self.saves.remove(&id),
                Effect::Record { entry, recording, .. } => {
                    self.saves.remove(&entry.id);
                    self.results.push((entry, recording));
                }
                Effect::Ask(..) => self.asked.push(effect),
                Effect::SetTimer(timer, _) if !self.timers.contains(&timer) => self.timers.push(timer),
                Effect::ClearTimer(timer) => self.timers.retain(|&other| other != timer),
                Effect::Announce(announcement) => self.said.push(announcement),
                _ => {}
            }
        }
    }

    pub fn send(&mut self, event: Event) {
        self.send_only(event);
        self.answer_all();
    }

    pub fn answer_all(&mut self) {
        while let Some(question) = self.pending.pop_front() {
            self.answer(question);
        }
    }

    pub fn answer(&mut self, question: Effect) {
        match question {
            Effect::Find { ticket, .. } if self.is_storage_down => {
                self.send_only(Event::Found(ticket, Found { is_partial: true, ..Found::default() }));
            }
            Effect::Find { ticket, id, daily } => {
                let entries = self.entries();
                let by_id = entries.iter().find(|entry| Some(entry.id) == id && ending(entry) != Ending::Dropped);
                let shown = by_id.or_else(|| session::daily_result(&entries, daily?));
                let ended = self.results.iter().find(|(entry, _)| Some(entry) == shown).cloned();
                let saves = self.saves.values().filter_map(Summary::of).collect();
                self.send_only(Event::Found(ticket, Found { saves, ended, is_partial: false }));
            }
            Effect::Load { ticket, .. } if self.fails_to_load => self.send_only(Event::LoadFailed(ticket)),
            Effect::Load { ticket, id, claim } => {
                self.locked.retain(|&other| other != id || claim == Claim::IfFree);
                let (save, has_lock) = (self.saves.get(&id).cloned(), !self.locked.contains(&id));
                self.send_only(Event::Loaded { ticket, save, has_lock });
            }
            Effect::BeginDaily(_, id) => self.send_only(Event::LaterTry(id)),
            Effect::GiveUp(ids) => {
                for (_, save) in self.saves.extract_if(.., |id, save| ids.contains(id) && save.attempt.replaced) {
                    let game = minesweeper::Game::replay(&save.recording);
                    if game.is_started() {
                        self.results
                            .push((Entry::minesweeper(&save.attempt, &game, self.context.moment), save.recording));
                    }
                }
            }
            other => panic!("{other:?} is no question"),
        }
    }

    /// Gives the worker's oldest question this answer.
    pub fn reply(&mut self, answer: Answer) {
        let Effect::Ask(ticket, _) = self.asked.remove(0) else { unreachable!() };
        self.send(Event::Answered(ticket, answer));
    }

    pub fn fail_worker(&mut self) {
        for effect in std::mem::take(&mut self.asked) {
            let Effect::Ask(ticket, _) = effect else { unreachable!() };
            self.send(Event::WorkerFailed(ticket));
        }
    }

    /// Lets the solver answer the oldest question, if there is one.
    pub fn work_once(&mut self) {
        let Some(Effect::Ask(_, job)) = self.asked.first().cloned() else { return };
        self.reply(match job {
            Job::Deal(job) => Answer::Deal(job.run(&mut |_| ())),
            Job::Referee(job) => Answer::Referee(solver::referee(&job.layout, &job.position, &job.tiles, job.seed)),
            Job::FindSafeTiles(job) => Answer::FindSafeTiles(solver::safe_tiles(&job.0)),
        });
    }

    pub fn work(&mut self) {
        while !self.asked.is_empty() {
            self.work_once();
        }
    }

    pub fn fire(&mut self, timer: Timer) {
        if let Some(at) = self.timers.iter().position(|&other| other == timer) {
            self.timers.remove(at);
            self.send_only(Event::Timeout(timer));
        }
    }

    /// As a player who has chosen the target's rules.
    pub fn open(&mut self, target: Target) {
        if let Target::Level(slot, _) = target {
            self.context.rules = slot.rules();
        }
        self.send(Event::Open(Request::of(target)));
    }

    pub fn play(&mut self, intent: Intent, col: u16, row: u16) {
        self.send(Event::Play(intent, Point::new(col, row)));
    }

    /// Opens the target and a safe tile of it, and gives the game's id.
    pub fn start(&mut self, target: Target) -> Id {
        self.open(target);
        self.open_tile(false);
        self.id()
    }

    pub fn open_tile(&mut self, is_mine: bool) {
        let game = self.session.game();
        let fits = |&point: &Point| {
            game.tile(point).can_open()
                && game.recording().layout().is_none_or(|layout| layout.is_mine(point) == is_mine)
        };
        let point = game.size().points().find(fits).unwrap();
        self.send(Event::Play(Intent::Open, point));
    }

    pub fn win(&mut self) {
        while !self.session.state().is_over() {
            self.open_tile(false);
        }
    }

    /// With the id that the browser keeps beside the address.
    pub fn reload(&mut self) {
        let request = Request { target: self.session.target().clone(), prefer: session::Prefer::Shown(self.id()) };
        self.close();
        self.send(Event::Open(request));
    }

    pub fn close(&mut self) {
        self.send(Event::Leave);
        self.session = Session::default();
        self.timers.clear();
    }

    pub fn id(&self) -> Id {
        self.session.attempt().id
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.results.iter().map(|(entry, _)| entry.clone()).collect()
    }

    pub fn endings(&self) -> Vec<Ending> {
        self.results.iter().map(|(entry, _)| ending(entry)).collect()
    }
}

fn ending(entry: &Entry) -> Ending {
    entry.mine_result().unwrap().ending
}
