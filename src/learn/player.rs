//! A whole board in play: it takes the moves, teaches, and explains mistakes and takes them back.

use super::teaching;
use crate::board::gestures::intent;
use crate::board::motion::{Cue, Motion};
use crate::board::{Highlight, Input, Overlay, face_name};
use crate::coach::{self, Coach, Story};
use crate::platform::scope::Tasks;
use crate::platform::{local, page, random};
use crate::ui::messages::{self, journey as say};
use crate::ui::{Message, Value, setting, settings, sound};
use learning::{Attempt, Lesson, MineHit, Topic, Until};
use leptos::prelude::*;
use minesweeper::journey::{Board, Idea, coin_toss};
use minesweeper::solver::{Advice, Cause, Chance, Position};
use minesweeper::{Move, Point};
use session::Intent;
use solver_worker::{Advise, ExplainLoss, FindChances, Referee};

/// What is said of a move that met a mine, until the next move.
#[derive(Clone)]
pub struct Remark {
    pub words: Message,
    pub is_mistake: bool,
    marks: Vec<(Point, Highlight)>,
}

/// Make it while a component is set up.
#[derive(Clone, Copy)]
pub struct Player {
    /// None for a dense board.
    pub board: Option<Board>,
    pub attempt: RwSignal<Attempt>,
    pub lesson: RwSignal<Lesson>,
    /// The board's new idea, until its lesson has come.
    pub untaught: RwSignal<Option<Idea>>,
    pub shows_look_alike: RwSignal<bool>,
    pub remark: RwSignal<Option<Remark>>,
    /// What a screen reader hears of the last move, unless something else has been said since.
    pub said: RwSignal<Option<Value>>,
    pub is_won: Memo<bool>,
    pub coach: Coach,
    tasks: Tasks,
    motion: Motion,
}

fn setting_of(board: Option<Board>) -> String {
    board.map_or("journey-dense".into(), |board| format!("journey-board-{}", board.number()))
}

/// The board as it was left, if it is in play. Reading it in an effect follows other tabs.
pub fn saved(board: Option<Board>) -> Option<Attempt> {
    let parse = |text: &str| if text.is_empty() { Some(None) } else { Attempt::parse(text).map(Some) };
    setting::parsed(&setting_of(board), if board.is_some() { say::TITLE } else { say::DENSE }, parse)?
}

impl Player {
    pub fn new(board: Option<Board>, attempt: Attempt) -> Self {
        // The first board's opening words are about its start.
        let is_past_start = board == Some(Board::FIRST) && attempt.is_past_start();
        let (coach, attempt) = (Coach::default(), RwSignal::new(attempt));
        let player = Self {
            board,
            attempt,
            lesson: RwSignal::default(),
            untaught: RwSignal::new(board.and_then(Board::lesson).filter(|_| !is_past_start)),
            shows_look_alike: RwSignal::new(false),
            remark: RwSignal::new(None),
            said: RwSignal::new(None),
            is_won: Memo::new(move |_| attempt.read().is_won()),
            coach,
            tasks: Tasks::default(),
            motion: Motion::new(coach.view),
        };
        player.save();
        player.look_for_lesson();
        Effect::new(move || {
            if coach.view.is_shown() {
                untrack(|| player.focus());
            }
        });
        // Two tabs play the same board, so that neither writes over the other's moves.
        Effect::new(move || {
            if let Some(other) = saved(board).filter(|other| other.to_string() != attempt.read_untracked().to_string())
            {
                untrack(|| player.show(other));
            }
        });
        player
    }

    pub fn start(self, attempt: Attempt) {
        self.untaught.set(self.board.and_then(Board::lesson));
        self.show(attempt);
        self.save();
        self.focus();
    }

    fn show(self, attempt: Attempt) {
        self.motion.stop();
        self.attempt.set(attempt);
        self.lesson.set(Lesson::default());
        self.clear_remarks();
        self.look_for_lesson();
    }

    /// On a number, a second press of the key that brought this board opens nothing by chance.
    fn focus(self) {
        let first = self.attempt.read().link().first;
        let number = self.attempt.read().game().next_unfinished(first);
        self.coach.view.go_to(number.unwrap_or(first), true);
    }

    fn save(self) {
        let attempt = self.attempt.read_untracked();
        local::set(&setting_of(self.board), &if attempt.is_won() { String::new() } else { attempt.to_string() });
    }

    /// Takes away what was said of an earlier move.
    fn clear_remarks(self) {
        self.coach.forget();
        self.remark.set(None);
        self.said.set(None);
    }

    fn position(self) -> Position {
        Position::of(self.attempt.read_untracked().game())
    }

    pub fn on_input(self, input: Input) {
        let (gesture, point) = match input {
            Input::Play(gesture, point) => (gesture, point),
            Input::ReadAround(point) => return self.said.set(self.coach.view.surroundings(point).map(Value::from)),
        };
        let tile = self.attempt.read().game().tile(point);
        let action = match intent(gesture, tile.is_opened(), settings::FLAG_MODE.is_on(), false) {
            Intent::Open => Some(Move::Open(point)),
            Intent::Chord => Some(Move::Chord(point)),
            Intent::Mark => tile.next_mark(settings::QUESTION_MARKS.is_on()).map(|mark| Move::Mark(point, mark)),
        };
        action.into_iter().for_each(|action| self.play(action));
    }

    fn play(self, action: Move) {
        if self.is_won.get_untracked() {
            return;
        }
        let played = self.attempt.write().play(action);
        match played {
            Ok(outcome) if outcome.touched.is_none() => {
                self.said.set(Some(messages::minesweeper::NOTHING_OPENED.into()))
            }
            Ok(outcome) => self.follow(action, outcome.opened),
            Err(hit) if self.board.is_some_and(Board::needs_guesses) => self.tasks.spawn(self.judge_guess(hit)),
            Err(hit) => self.explain_mistake(hit),
        }
    }

    /// What comes of a move that changed the board.
    fn follow(self, action: Move, opened: u32) {
        self.clear_remarks();
        self.save();
        let attempt = self.attempt.read_untracked();
        let (game, before) = (attempt.game(), self.lesson.get_untracked());
        self.lesson.write().follow(game);
        let face = face_name(game.face(action.point()));
        let (cue, said) = match action {
            Move::Mark(..) => (Cue::Mark, messages::minesweeper::marked(face, game.mines_left()).into()),
            Move::Chord(_) => (Cue::Chord, messages::minesweeper::opened(opened).into()),
            _ => (Cue::Open, if opened == 1 { face } else { messages::minesweeper::opened(opened).into() }),
        };
        let is_won = attempt.is_won();
        drop(attempt);
        let has_new_page = self.lesson.read_untracked().page().is_some_and(|page| before.page() != Some(page));
        self.said.set((!is_won && !has_new_page).then_some(said));
        if untrack(|| settings::EFFECTS.is_on()) && !page::matches("(prefers-reduced-motion: reduce)") {
            self.motion.play(if is_won { Cue::Win } else { cue }, action.point());
        }
        sound::play(if is_won { sound::WIN } else { sound::TAP });
        if opened > 0 && !is_won {
            self.look_for_lesson();
        }
    }

    fn explain_mistake(self, hit: MineHit) {
        self.count_mistake(&hit, None);
        self.coach.ask_verdict(self.position(), hit.mines, hit.wrong_flags, false, |_| {});
    }

    /// `safer` is a better guess than the one that was made.
    fn count_mistake(self, hit: &MineHit, safer: Option<Point>) {
        let stars = self.attempt.read_untracked().stars();
        self.attempt.write().count_mistake(hit);
        self.clear_remarks();
        self.save();
        let costs_a_star = self.board.is_some() && self.attempt.read_untracked().stars() < stars;
        let words = Message::from(if costs_a_star { say::MISTAKE } else { say::TAKEN_BACK });
        let mines = hit.mines.iter().map(|&mine| (mine, Highlight::Mine));
        let marks = mines.chain(safer.map(|tile| (tile, Highlight::Look))).collect();
        let words = if safer.is_some() { words.then(say::RISKY) } else { words };
        self.remark.set(Some(Remark { words, is_mistake: true, marks }));
    }

    /// Luck costs no star: the mine under a guess that was needed, and well placed, is moved away.
    async fn judge_guess(self, hit: MineHit) {
        let (position, tile) = (self.position(), hit.mines[0]);
        let job = ExplainLoss {
            position: position.clone(),
            exploded: hit.mines.clone(),
            wrong_flags: hit.wrong_flags.clone(),
        };
        let loss = coach::answer(self.coach.solver, job).await.and_then(Result::ok);
        let forced = loss.filter(|loss| matches!(loss.cause, Cause::ForcedGuess(_) | Cause::SealedGuess(_)));
        let is_toss =
            self.chances(&position).await.is_some_and(|chances| coin_toss(&position, &chances, tile).is_some());
        let (layout, tiles) = self.attempt.with_untracked(|at| (at.layout().clone(), at.game().targets(hit.action)));
        let job = Referee { layout, position: position.clone(), tiles, seed: random::seed() };
        let spared = coach::answer(self.coach.solver, job).await.and_then(|ruling| ruling.ok()?.layout);
        if self.position() != position {
            return;
        }
        let Some(loss) = forced else { return self.explain_mistake(hit) };
        let was_advised = self.lesson.read_untracked().page().is_some_and(|page| page.ringed.contains(&tile));
        if let Some((safer, _)) = loss.safer.filter(|_| !is_toss && !was_advised) {
            return self.count_mistake(&hit, Some(safer));
        }
        let played = spared.and_then(|layout| {
            let mut attempt = self.attempt.write();
            attempt.swap_layout(layout).then(|| attempt.play(hit.action).ok())?
        });
        let Some(outcome) = played else { return self.explain_mistake(hit) };
        self.follow(hit.action, outcome.opened);
        self.said.set(None);
        self.remark.set(Some(Remark { words: say::SPARED.into(), is_mistake: false, marks: Vec::new() }));
    }

    async fn chances(self, position: &Position) -> Option<Vec<Chance>> {
        Some(coach::answer(self.coach.solver, FindChances(position.clone())).await?.ok()?.tiles)
    }

    /// Hands the solver's advice to `use_it`, with the chances if it is a guess, unless the board has changed by then.
    fn advise(self, flags: Vec<Point>, use_it: impl FnOnce(&Position, Advice, &[Chance]) + 'static) {
        let position = self.position();
        self.tasks.spawn(async move {
            // With no last move to be near, it is the advice by which the boards were chosen.
            let job = Advise { position: position.clone(), flags, near: None };
            let Some(Ok(advice)) = coach::answer(self.coach.solver, job).await else { return };
            let is_guess = matches!(advice, Advice::Guess { .. });
            let chances = if is_guess { self.chances(&position).await } else { Some(Vec::new()) };
            if let Some(chances) = chances.filter(|_| self.position() == position) {
                untrack(|| use_it(&position, advice, &chances));
            }
        });
    }

    /// Starts the board's lesson if this is the moment for it. The first board goes on to show every move.
    fn look_for_lesson(self) {
        let is_guided = self.board == Some(Board::FIRST);
        if self.lesson.read_untracked().page().is_some() || self.untaught.get_untracked().is_none() && !is_guided {
            return;
        }
        self.advise(Vec::new(), move |position, advice, chances| {
            let (idea, attempt) = (self.untaught.get(), self.attempt.read());
            let lesson = match advice {
                Advice::Safe(run) | Advice::WrongFlag(_, run) => idea
                    .and_then(|idea| Lesson::on(idea, position, &run))
                    .or_else(|| Lesson::another(&run).filter(|_| is_guided)),
                Advice::Guess { tile, .. } => (idea == Some(Idea::of_guess(position, chances, tile)))
                    .then(|| Lesson::on_guess(attempt.game(), chances, tile, true)),
            };
            if let Some(mut lesson) = lesson {
                lesson.follow(attempt.game());
                self.untaught.set(None);
                self.teach(lesson);
            }
        });
    }

    fn teach(self, lesson: Lesson) {
        self.said.set(None);
        lesson.page().iter().flat_map(|page| &page.ringed).for_each(|&tile| self.coach.view.reveal(tile));
        self.lesson.set(lesson);
    }

    /// Whether a lesson waits for Next.
    pub fn awaits_next(self) -> bool {
        let until = self.lesson.read().page().map(|page| page.until);
        until.is_some_and(|until| matches!(until, Until::Next | Until::LookAlike(_)) || self.remark.read().is_some())
    }

    /// Goes back to the lesson if a remark hides it, and else to its next page.
    pub fn next(self) {
        if self.remark.read().is_none() {
            let until = self.lesson.read().page().map(|page| page.until);
            self.shows_look_alike.set(matches!(until, Some(Until::LookAlike(_))));
            self.lesson.write().turn_page(self.attempt.read().game());
        }
        self.clear_remarks();
    }

    /// As in a game, the first press says where to look, the second gives the answer, and the third plays it.
    pub fn hint(self) {
        if self.is_won.get() {
            return;
        }
        self.attempt.write().is_hinted = true;
        self.save();
        if self.remark.read().is_none() && self.coach.story().is_some() {
            self.said.set(None);
            return self.coach.conclude().into_iter().for_each(|action| self.play(action));
        }
        self.clear_remarks();
        let ticked = self.lesson_marks().into_iter().find(|&(_, mark)| mark == Highlight::Safe);
        if let Some((tile, _)) = ticked {
            return self.coach.ask_why(self.position(), tile, |_| {});
        }
        let is_flagged = |&tile: &Point| self.attempt.read().game().tile(tile).is_flagged();
        let flags = self.position().size().points().filter(is_flagged).collect();
        self.advise(flags, move |position, advice, chances| match advice {
            Advice::Guess { tile, .. } => {
                self.teach(Lesson::on_guess(self.attempt.read().game(), chances, tile, false))
            }
            _ => self.coach.tell(Story::of_advice(position, &advice)),
        });
    }

    /// What the lesson says, while nothing hides it.
    pub fn lesson_words(self) -> Option<Message> {
        let lesson = self.lesson.read();
        let page = lesson.page()?;
        let would_flag = matches!(page.until, Until::SafeTilesOpened | Until::Guessed(_))
            && page.topic != Topic::Idea(Idea::Chords)
            && settings::FLAG_MODE.is_on();
        Some(if would_flag { teaching::words(page).then(say::FLAG_MODE_ON) } else { teaching::words(page) })
    }

    pub fn lesson_marks(self) -> Vec<(Point, Highlight)> {
        let (lesson, attempt) = (self.lesson.read(), self.attempt.read());
        let Some(page) = lesson.page() else { return Vec::new() };
        let ringed = page.ringed.iter().map(|&tile| (tile, Highlight::Look));
        let mines = page.mines.iter().map(|&tile| (tile, Highlight::Mine));
        let safe = page.safe.iter().filter(|&&tile| !attempt.game().tile(tile).is_opened());
        ringed.chain(mines).chain(safe.map(|&tile| (tile, Highlight::Safe))).collect()
    }

    pub fn overlay(self) -> Overlay {
        let mut overlay = self.coach.overlay();
        match self.remark.get() {
            // The verdict's later slides work their way to the mine.
            Some(_) if overlay.earlier.is_some() => {}
            Some(remark) => overlay.highlights.extend(remark.marks),
            None if self.coach.story().is_none() => overlay.highlights = self.lesson_marks(),
            None => {}
        }
        overlay
    }
}
