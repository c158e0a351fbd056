//! Turns the solver's steps into slides, each of which says one thing.

use super::reasoning::Reasoning;
use super::slide::{Lit, Slide, Style, chip};
use crate::ui::messages::coach as say;
use minesweeper::Point;
use minesweeper::solver::{Clue, Explanation, Frame, Position, Step};

/// A count may lean on every mine found so far. More steps than this are shown as one slide.
const MOST_STEPS_BEFORE_A_COUNT: usize = 3;

pub fn slides(position: &Position, explanation: &Explanation) -> Vec<Slide> {
    let mut walk = Walk { position, reasoning: Reasoning::default(), count: Count::default() };
    let mut steps = &explanation.steps[..];
    if let [earlier @ .., last] = steps
        && last.total
        && earlier.len() > MOST_STEPS_BEFORE_A_COUNT
    {
        let mines: Vec<_> = earlier.iter().flat_map(|step| &step.mines).copied().collect();
        walk.reasoning.decide(&mines, true);
        walk.reasoning.say_of_all(say::known_mines(mines.len()));
        steps = std::slice::from_ref(last);
    }
    for step in steps {
        (0..step.frames.len()).for_each(|at| walk.frame(step, at));
    }
    walk.reasoning.slides
}

struct Walk<'a> {
    position: &'a Position,
    reasoning: Reasoning,
    count: Count,
}

/// The count that is under way.
#[derive(Default)]
struct Count {
    left: i32,
    groups: Vec<Vec<Point>>,
    /// The fewest mines that the groups take or, if the count fails for want of room, the most.
    taken: u32,
}

impl Walk<'_> {
    fn frame(&mut self, step: &Step, at: usize) {
        let Self { position, reasoning, count } = self;
        let lit = |clue: &Clue| [Lit::new(position, clue.number, Style::First)];
        match &step.frames[at] {
            Frame::Deduce { clues, mines, safe } => match &clues[..] {
                [more, less] => self.two_numbers(more, less, mines, safe),
                _ => self.one_number(&clues[0], mines, safe),
            },
            &Frame::Suppose(tile) => {
                reasoning.suppose(
                    if reasoning.is_supposing() { say::SUPPOSE_ALSO } else { say::SUPPOSE_MINE },
                    tile,
                    true,
                );
            }
            &Frame::SupposeSafe(tile) => reasoning.suppose(say::SUPPOSE_SAFE, tile, false),
            Frame::TooMany(clue) => reasoning.say(say::too_many(chip(0)), &lit(clue), &[]),
            Frame::TooFew { clue, limit } => {
                let number = lit(clue);
                if let Some(limit) = limit {
                    self.needs(clue);
                    self.allows(limit, &shared(clue, limit));
                }
                self.reasoning.say(say::no_room(chip(0)), &number, &clue.tiles);
            }
            &Frame::Refuted(tile) => reasoning.refute(tile),
            &Frame::MinesLeft(left) => {
                *count = Count { left, ..Count::default() };
                reasoning.say_of_all(match left {
                    ..0 => say::OVER_THE_TOTAL.into(),
                    0 => say::ALL_FOUND.into(),
                    _ if left as u32 == position.mines() => say::mines_in_all(left),
                    _ => say::mines_to_find(left, position.mines()),
                });
            }
            // The count has failed already.
            Frame::Group { .. } | Frame::TooFewLeft if count.left < 0 => {}
            Frame::Group { numbers, tiles, fewest, most } => {
                let end = step.frames[at..].iter().find(|frame| !matches!(frame, Frame::Group { .. }));
                let (mines, words) = match end {
                    _ if fewest == most => (*most, say::group_exactly(*most)),
                    Some(Frame::TooManyLeft { .. }) => (*most, say::group_at_most(*most)),
                    _ => (*fewest, say::group_at_least(*fewest)),
                };
                count.taken += mines;
                count.groups.push(tiles.clone());
                reasoning.say(words, &Lit::all(position, numbers), tiles);
            }
            Frame::NoneLeft { others } => {
                if count.groups.len() > 1 {
                    reasoning.say(say::all_taken(count.left), &[], &count.groups.concat());
                }
                reasoning.conclude(say::NONE_LEFT, &[], others, false);
            }
            Frame::TooFewLeft => reasoning.say(say::too_few_left(count.left, count.taken), &[], &count.groups.concat()),
            Frame::TooManyLeft { others } => {
                let words = say::too_many_left(count.left, count.taken as usize + others.len());
                reasoning.say(words, &[], &[&count.groups.concat()[..], others].concat());
            }
            Frame::Summary { numbers } => {
                let are_mines = step.safe.is_empty();
                let (words, tiles) =
                    if are_mines { (say::SUMMARY_MINE, &step.mines) } else { (say::SUMMARY_SAFE, &step.safe) };
                reasoning.decide(tiles, are_mines);
                reasoning.say(words, &Lit::all(position, numbers), tiles);
            }
        }
    }

    fn one_number(&mut self, clue: &Clue, mines: &[Point], safe: &[Point]) {
        let lit = Lit::new(self.position, clue.number, Style::First);
        let neighbours = self.position.size().neighbours(clue.number);
        let closed = neighbours.filter(|&tile| self.position.number(tile).is_none()).count();
        let reason = match mines.len() {
            0 if lit.shows == 0 => say::BESIDE_EMPTY.into(),
            0 => say::full(lit.shows, chip(0)),
            count if count == closed => say::tight(count, chip(0)),
            count => say::tight_more(count, chip(0)),
        };
        self.reasoning.conclude(reason, &[lit], &[mines, safe].concat(), !mines.is_empty());
    }

    /// The mines are on the tiles that `more` has to itself, and the safe tiles are those of `less`.
    fn two_numbers(&mut self, more: &Clue, less: &Clue, mines: &[Point], safe: &[Point]) {
        let both @ [first, second] =
            [Lit::new(self.position, more.number, Style::First), Lit::new(self.position, less.number, Style::Second)];
        let shared = shared(more, less);
        // Where a mine is proved, the slide on the shared tiles says this.
        if mines.is_empty() && needs(less) != i32::from(second.shows) {
            self.reasoning.say(say::reduced(needs(less), chip(0)), &[second], &[]);
        }
        self.needs(more);
        if mines.is_empty() {
            self.reasoning.say(say::counts_too(needs(less), chip(0)), &[second], &shared);
        } else {
            self.allows(less, &shared);
            self.reasoning.conclude(say::short(mines.len(), chip(0)), &[first], mines, true);
            if !safe.is_empty() {
                self.reasoning.say(say::rest_shared(needs(less), chip(0), chip(1)), &both, &shared);
            }
        }
        if !safe.is_empty() {
            self.reasoning.conclude(say::gives_all(chip(0), chip(1)), &both, safe, false);
        }
    }

    fn needs(&mut self, clue: &Clue) {
        let lit = Lit::new(self.position, clue.number, Style::First);
        let words = if needs(clue) == i32::from(lit.shows) { say::needs } else { say::needs_more };
        self.reasoning.say(words(needs(clue), chip(0)), &[lit], &clue.tiles);
    }

    fn allows(&mut self, clue: &Clue, shared: &[Point]) {
        let lit = Lit::new(self.position, clue.number, Style::Second);
        let words = if needs(clue) == i32::from(lit.shows) { say::allows } else { say::allows_more };
        self.reasoning.say(words(needs(clue), chip(0)), &[lit], shared);
    }
}

fn needs(clue: &Clue) -> i32 {
    clue.needs.into()
}

fn shared(one: &Clue, other: &Clue) -> Vec<Point> {
    one.tiles.iter().copied().filter(|tile| other.tiles.contains(tile)).collect()
}
