//! Turns the solver's steps into slides, each of which says one thing.

use super::slide::{Lit, Marks, Region, Slide, chip};
use crate::ui::Message;
use crate::ui::messages::coach as say;
use minesweeper::Point;
use minesweeper::solver::{Clue, Explanation, Frame, Position};

/// A count may lean on every mine found so far. More steps than this are shown as one slide.
const MOST_STEPS_BEFORE_A_COUNT: usize = 3;

pub fn slides(position: &Position, explanation: &Explanation) -> Vec<Slide> {
    let mut walk = Walk {
        position,
        slides: Vec::new(),
        proved: Marks::default(),
        suppositions: Vec::new(),
        count: Count::default(),
    };
    let mut steps = &explanation.steps[..];
    if let [earlier @ .., last] = steps
        && last.total
        && earlier.len() > MOST_STEPS_BEFORE_A_COUNT
    {
        walk.proved.mines.extend(earlier.iter().flat_map(|step| &step.mines));
        walk.push(Slide::saying(say::known_mines(walk.proved.mines.len())));
        steps = std::slice::from_ref(last);
    }
    for step in steps {
        for (at, frame) in step.frames.iter().enumerate() {
            if let Frame::Summary { numbers } = frame {
                walk.decide(&step.mines, &step.safe);
                let words = if step.safe.is_empty() { say::SUMMARY_MINE } else { say::SUMMARY_SAFE };
                let ringed = [&step.mines[..], &step.safe].concat();
                walk.push(Slide { numbers: light_as(position, numbers, 0), ringed, ..Slide::saying(words) });
            }
            walk.frame(frame, &step.frames[at..]);
        }
    }
    walk.slides
}

/// Each number in a style of its own.
pub fn light(position: &Position, numbers: impl IntoIterator<Item = Point>) -> Vec<Lit> {
    let lit = |(style, point)| Lit { point, shows: position.number(point).unwrap_or(0), style };
    numbers.into_iter().enumerate().map(lit).collect()
}

fn light_as(position: &Position, numbers: &[Point], style: usize) -> Vec<Lit> {
    light(position, numbers.iter().copied()).into_iter().map(|lit| Lit { style, ..lit }).collect()
}

struct Walk<'a> {
    position: &'a Position,
    slides: Vec<Slide>,
    proved: Marks,
    /// For each supposition that is open, what it supposes and what has followed.
    suppositions: Vec<Marks>,
    count: Count,
}

/// The count that is under way.
#[derive(Default)]
struct Count {
    left: i32,
    groups: Vec<Region>,
    /// The fewest mines that the groups take or, if the count fails for want of room, the most.
    taken: u32,
}

impl Walk<'_> {
    /// `rest` starts with `frame`.
    fn frame(&mut self, frame: &Frame, rest: &[Frame]) {
        match frame {
            Frame::Deduce { clues, mines, safe } => match &clues[..] {
                [more, less] => self.two_numbers(more, less, mines, safe),
                _ => self.one_number(&clues[0], mines, safe),
            },
            &Frame::Suppose(tile) => {
                let words = if self.is_supposing() { say::SUPPOSE_ALSO } else { say::SUPPOSE_MINE };
                self.suppositions.push(Marks { mines: vec![tile], safe: Vec::new() });
                self.push(Slide { ringed: vec![tile], ..Slide::saying(words) });
            }
            &Frame::SupposeSafe(tile) => {
                self.suppositions.push(Marks { mines: Vec::new(), safe: vec![tile] });
                self.push(Slide { ringed: vec![tile], ..Slide::saying(say::SUPPOSE_SAFE) });
            }
            Frame::TooMany(clue) => {
                let numbers = light(self.position, [clue.number]);
                self.push(Slide { numbers, ..Slide::saying(say::too_many(chip(0))) });
            }
            Frame::TooFew { clue, limit: None } => self.show(say::too_few(needs(clue), chip(0)), &[clue], &[]),
            Frame::TooFew { clue, limit: Some(limit) } => {
                self.show(say::too_few_shared(chip(0), needs(clue), chip(1)), &[clue, limit], &[]);
            }
            &Frame::Refuted(tile) => self.refute(tile),
            &Frame::MinesLeft(left) => {
                self.count = Count { left, ..Count::default() };
                let (total, marked) = (self.position.mines(), self.position.mines() as i32 - left);
                let words = if marked == 0 { say::mines_in_all(total) } else { say::mines_left(left, marked, total) };
                self.push(Slide::saying(words));
            }
            Frame::Group { numbers, tiles, fewest, most } => {
                let end = rest.iter().find(|frame| !matches!(frame, Frame::Group { .. }));
                let (sign, mines, words) = match end {
                    _ if fewest == most => ("", *most, say::group_exactly(*most)),
                    Some(Frame::TooManyLeft { .. }) => ("≤", *most, say::group_at_most(*most)),
                    _ => ("≥", *fewest, say::group_at_least(*fewest)),
                };
                let style = self.count.groups.len();
                self.count.taken += mines;
                self.count.groups.push(Region::new(tiles.clone(), format!("{sign}{mines}"), style));
                let (numbers, regions) = (light_as(self.position, numbers, style), self.count.groups.clone());
                self.push(Slide { numbers, regions, ..Slide::saying(words) });
            }
            Frame::NoneLeft { others } => {
                self.decide(&[], others);
                let words = if self.count.left == 0 { say::NONE_LEFT.into() } else { say::all_taken(self.count.left) };
                self.end_count(words, others);
            }
            Frame::TooFewLeft if self.count.left < 0 => self.end_count(say::OVER_THE_TOTAL.into(), &[]),
            Frame::TooFewLeft => self.end_count(say::too_few_left(self.count.left, self.count.taken), &[]),
            Frame::TooManyLeft { others } => {
                self.end_count(say::too_many_left(self.count.left, self.count.taken as usize + others.len()), others);
            }
            Frame::Summary { .. } => {}
        }
    }

    fn one_number(&mut self, clue: &Clue, mines: &[Point], safe: &[Point]) {
        let shows = self.position.number(clue.number).unwrap_or(0);
        let words = match (mines.len(), self.is_supposing()) {
            (0, _) if shows == 0 => say::BESIDE_EMPTY.into(),
            (0, false) => say::full(shows, chip(0)),
            (0, true) => say::would_be_full(chip(0)),
            (count, false) if count == usize::from(shows) => say::tight(count, chip(0)),
            (count, false) => say::tight_more(count, chip(0)),
            (count, true) => say::would_be_tight(count, chip(0)),
        };
        self.decide(mines, safe);
        self.show(words, &[clue], &[mines, safe].concat());
    }

    /// The mines are on the tiles that `more` has to itself, and the safe tiles are those of `less`.
    fn two_numbers(&mut self, more: &Clue, less: &Clue, mines: &[Point], safe: &[Point]) {
        let (clues, is_supposing) = ([more, less], self.is_supposing());
        let is_reduced = clues.iter().any(|clue| self.position.number(clue.number) != Some(clue.needs as u8));
        let compare = if is_reduced { say::compare_reduced } else { say::compare };
        self.show(compare(chip(0), needs(more), chip(1), needs(less)), &clues, &[]);
        if !mines.is_empty() {
            let words = if is_supposing { say::would_need_others } else { say::needs_others };
            self.decide(mines, &[]);
            self.show(words(chip(0), needs(less), chip(1)), &clues, mines);
        }
        if !safe.is_empty() {
            let words = if is_supposing { say::would_share_all } else { say::shares_all };
            self.decide(&[], safe);
            self.show(words(needs(less), chip(0), chip(1)), &clues, safe);
        }
    }

    fn refute(&mut self, tile: Point) {
        let was_mine = self.suppositions.pop().is_some_and(|supposed| supposed.mines.first() == Some(&tile));
        let words = match (was_mine, self.is_supposing()) {
            (true, true) => say::REFUTED_ALSO,
            (true, false) => say::REFUTED_MINE,
            (false, _) => say::REFUTED_SAFE,
        };
        if was_mine {
            self.decide(&[], &[tile])
        } else {
            self.decide(&[tile], &[])
        }
        self.push(Slide { ringed: vec![tile], ..Slide::saying(words) });
    }

    fn end_count(&mut self, words: Message, others: &[Point]) {
        let regions = std::mem::take(&mut self.count.groups);
        self.push(Slide { regions, ringed: others.to_vec(), ..Slide::saying(words) });
    }

    fn is_supposing(&self) -> bool {
        !self.suppositions.is_empty()
    }

    fn decide(&mut self, mines: &[Point], safe: &[Point]) {
        let marks = self.suppositions.last_mut().unwrap_or(&mut self.proved);
        marks.mines.extend(mines);
        marks.safe.extend(safe);
    }

    fn show(&mut self, words: Message, clues: &[&Clue], ringed: &[Point]) {
        let numbers = light(self.position, clues.iter().map(|clue| clue.number));
        let region = |(style, clue): (usize, &&Clue)| Region::new(clue.tiles.clone(), clue.needs.to_string(), style);
        let regions = clues.iter().enumerate().map(region).collect();
        self.push(Slide { numbers, regions, ringed: ringed.to_vec(), ..Slide::saying(words) });
    }

    /// Adds the slide, with all that is decided so far.
    fn push(&mut self, slide: Slide) {
        let all = |tiles: fn(&Marks) -> &Vec<Point>| self.suppositions.iter().flat_map(tiles).copied().collect();
        let supposed = Marks { mines: all(|marks| &marks.mines), safe: all(|marks| &marks.safe) };
        self.slides.push(Slide { proved: self.proved.clone(), supposed, ..slide });
    }
}

fn needs(clue: &Clue) -> i32 {
    clue.needs.into()
}
