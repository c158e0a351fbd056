//! A new idea, shown on the board in a few pages that end with the player's own move.

use crate::look_alike;
use minesweeper::journey::{Idea, coin_toss};
use minesweeper::solver::{Chance, Explanation, Grade, Pattern, Position};
use minesweeper::{Game, Point};
use std::collections::VecDeque;

/// What a page says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Goal,
    FirstMine,
    FirstSafeTile,
    Idea(Idea),
    HowToFlag,
    FlagForChord,
    YourTurn,
}

/// What ends a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    Next,
    /// As `Next`, and then this idea is shown beside its look-alike.
    LookAlike(Idea),
    MinesFlagged,
    SafeTilesOpened,
    /// A tile is opened, where this many safe ones were left.
    Guessed(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub topic: Topic,
    pub until: Until,
    pub ringed: Vec<Point>,
    pub mines: Vec<Point>,
    pub safe: Vec<Point>,
}

/// The pages that are still to come. What they mark stays true whatever the player opens meanwhile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson(VecDeque<Page>);

impl Lesson {
    /// The lesson on `idea`, if `easiest`, which explains `position`, is the moment for it.
    pub fn on(idea: Idea, position: &Position, easiest: &Explanation) -> Option<Self> {
        use Topic::{FirstMine, FirstSafeTile, FlagForChord, Goal, HowToFlag, YourTurn};
        use Until::{LookAlike, MinesFlagged, Next, SafeTilesOpened};
        let topic = Topic::Idea(idea);
        let pages = match idea {
            Idea::Pattern(pattern) if pattern.grade() > Grade::OneNumber => {
                let whole = (easiest.pattern == pattern).then(|| whole_pattern(position, easiest))?;
                vec![whole.saying(topic, LookAlike(idea)), whole.saying(YourTurn, SafeTilesOpened)]
            }
            _ => {
                let [tight, full] = single_numbers(easiest)?;
                let bare = |ringed| Page { ringed, mines: Vec::new(), ..tight.clone() };
                match idea {
                    // Its words speak of two 1s.
                    Idea::Numbers if [&tight, &full].iter().all(|page| position.number(page.ringed[0]) == Some(1)) => {
                        vec![
                            bare(Vec::new()).saying(Goal, Next),
                            bare(tight.ringed.clone()).saying(topic, Next),
                            tight.saying(FirstMine, Next),
                            full.saying(FirstSafeTile, SafeTilesOpened),
                        ]
                    }
                    Idea::Pattern(Pattern::Tight) => {
                        vec![tight.saying(topic, LookAlike(idea)), tight.saying(HowToFlag, MinesFlagged), full]
                    }
                    Idea::Pattern(_) => {
                        vec![full.saying(topic, LookAlike(idea)), full.saying(YourTurn, SafeTilesOpened)]
                    }
                    Idea::Chords => vec![
                        Page { safe: Vec::new(), ..full.saying(FlagForChord, MinesFlagged) },
                        full.saying(topic, SafeTilesOpened),
                    ],
                    _ => return None,
                }
            }
        };
        Some(Self(pages.into()))
    }

    /// One more move by single numbers, as the first board shows for each.
    pub fn another(easiest: &Explanation) -> Option<Self> {
        single_numbers(easiest).map(|pages| Self(pages.into()))
    }

    /// Why `tile` is a good guess, with no odds. `chances` are those of `game`, which has no safe tile.
    pub fn on_guess(game: &Game, chances: &[Chance], tile: Point, is_new: bool) -> Self {
        let position = Position::of(game);
        let idea = Idea::of_guess(&position, chances, tile);
        let ringed = [tile].into_iter().chain(coin_toss(&position, chances, tile)).collect();
        let until = Until::Guessed(game.safe_tiles_left());
        let page = Page { topic: Topic::Idea(idea), until, ringed, mines: Vec::new(), safe: Vec::new() };
        match look_alike(idea).filter(|_| is_new) {
            Some(_) => {
                Self([page.saying(page.topic, Until::LookAlike(idea)), page.saying(Topic::YourTurn, until)].into())
            }
            None => Self([page].into()),
        }
    }

    /// None once it is over.
    pub fn page(&self) -> Option<&Page> {
        self.0.front()
    }

    pub fn turn_page(&mut self, game: &Game) {
        self.0.pop_front();
        self.follow(game);
    }

    /// Passes over what the player has done already.
    pub fn follow(&mut self, game: &Game) {
        if game.status().is_over() || self.0.back().is_some_and(|last| last.is_done(game)) {
            self.0.clear();
        } else if self.page().is_some_and(|page| page.is_done(game)) {
            self.turn_page(game);
        }
    }
}

impl Page {
    fn saying(&self, topic: Topic, until: Until) -> Self {
        Self { topic, until, ..self.clone() }
    }

    fn is_done(&self, game: &Game) -> bool {
        match self.until {
            Until::Next | Until::LookAlike(_) => false,
            Until::MinesFlagged => self.mines.iter().all(|&mine| game.tile(mine).is_flagged()),
            Until::SafeTilesOpened => self.safe.iter().all(|&tile| game.tile(tile).is_opened()),
            Until::Guessed(left) => game.safe_tiles_left() < left,
        }
    }
}

/// A number that shows its mines, and then the number that they fill.
fn single_numbers(run: &Explanation) -> Option<[Page; 2]> {
    let [first, .., last] = &run.steps[..] else { return None };
    let topic = |pattern| Topic::Idea(Idea::Pattern(pattern));
    let tight = Page {
        topic: topic(Pattern::Tight),
        until: Until::Next,
        ringed: first.numbers.clone(),
        mines: first.mines.clone(),
        safe: Vec::new(),
    };
    let full = Page { topic: topic(Pattern::Full), ringed: last.numbers.clone(), ..all_steps(run) };
    (run.grade() == Grade::OneNumber).then_some([tight, full])
}

fn all_steps(run: &Explanation) -> Page {
    Page {
        topic: Topic::YourTurn,
        until: Until::SafeTilesOpened,
        ringed: run.pattern_numbers.clone(),
        mines: run.steps.iter().flat_map(|step| &step.mines).copied().collect(),
        safe: run.steps.iter().flat_map(|step| &step.safe).copied().collect(),
    }
}

/// A run stops at its first safe tile, which may be only half of what a wall or a corner decides.
fn whole_pattern(position: &Position, run: &Explanation) -> Page {
    use Pattern::*;
    let mut page = all_steps(run);
    if matches!(run.pattern, OneTwoOne | OneTwoTwoOne | OneThreeOneCorner | TwoTwoTwoCorner) {
        let (size, numbers) = (position.size(), &run.pattern_numbers);
        let touches = |number: Point, tile| size.around(number).contains(tile);
        let is_theirs = |&tile: &Point| position.number(tile).is_none() && numbers.iter().any(|&at| touches(at, tile));
        // These shapes touch a dozen tiles at most, so every way to put mines on them is tried.
        let tiles: Vec<_> = size.points().filter(is_theirs).collect();
        let bits = || tiles.iter().enumerate().map(|(nth, &tile)| (1u32 << nth, tile));
        let around = |number| bits().filter(|&(_, tile)| touches(number, tile)).map(|(bit, _)| bit).sum::<u32>();
        let masks: Vec<_> = numbers.iter().map(|&number| (around(number), position.number(number))).collect();
        let fits = |way: &u32| masks.iter().all(|&(mask, shows)| Some((way & mask).count_ones() as u8) == shows);
        let (always, ever) = (0..1 << tiles.len()).filter(fits).fold((!0, 0), |(all, any), way| (all & way, any | way));
        page.mines = bits().filter(|(bit, _)| always & bit != 0).map(|(_, tile)| tile).collect();
        page.safe = bits().filter(|(bit, _)| ever & bit == 0).map(|(_, tile)| tile).collect();
    }
    page
}
