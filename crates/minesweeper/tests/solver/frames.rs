//! Checking that each picture of a step follows from those before it.

use crate::checker::allows;
use crate::closed;
use crate::oracle::{Known, claims, follows, undecided_around};
use minesweeper::Point;
use minesweeper::solver::{Clue, Frame, Position, Step};

/// Panics unless the frames of `step` lead from `known` to all that it claims.
pub fn check(position: &Position, known: &Known, step: &Step) {
    let mut reader = Reader { position, known: known.clone(), outer: Vec::new(), has_failed: false, count: None };
    for frame in &step.frames {
        assert!(frame.numbers().iter().all(|number| step.numbers.contains(number)));
        assert!(step.total || !matches!(frame, Frame::MinesLeft(_)));
        assert_eq!(reader.has_failed, matches!(frame, Frame::Refuted(_)), "a failure, and only that, refutes");
        reader.read(frame);
    }
    assert!(reader.outer.is_empty() && !reader.has_failed);
    assert!(claims(&step.mines, &step.safe).all(|(tile, is_mine)| reader.known.get(&tile) == Some(&is_mine)));
}

struct Reader<'a> {
    position: &'a Position,
    known: Known,
    /// Each tile that is supposed, and what was known before.
    outer: Vec<(Point, Known)>,
    has_failed: bool,
    count: Option<Count>,
}

/// The tiles outside the groups so far, and how many mines the groups leave for them.
struct Count {
    others: Vec<Point>,
    fewest: i32,
    most: i32,
}

impl Reader<'_> {
    fn read(&mut self, frame: &Frame) {
        let (position, numbers) = (self.position, frame.numbers());
        match frame {
            Frame::Deduce { clues, mines, safe } => {
                clues.iter().for_each(|clue| self.check_clue(clue));
                assert!(claims(mines, safe).count() > 0);
                assert!(allows(position, &numbers, false, self.known.clone()));
                assert!(claims(mines, safe).all(|claim| follows(position, &self.known, &numbers, false, claim)));
                assert!(claims(mines, safe).all(|(tile, is_mine)| self.known.insert(tile, is_mine).is_none()));
            }
            &Frame::Suppose(tile) => {
                self.outer.push((tile, self.known.clone()));
                assert_eq!(self.known.insert(tile, true), None);
            }
            &Frame::SupposeSafe(tile) => {
                self.outer.push((tile, self.known.clone()));
                assert_eq!(self.known.insert(tile, false), None);
            }
            Frame::TooMany(clue) => {
                self.check_clue(clue);
                self.has_failed = clue.needs < 0;
            }
            Frame::TooFew { clue, limit } => {
                [clue].into_iter().chain(limit).for_each(|clue| self.check_clue(clue));
                let own = clue.tiles.iter().filter(|tile| limit.iter().all(|limit| !limit.tiles.contains(tile)));
                self.has_failed = clue.needs > own.count() as i8 + limit.as_ref().map_or(0, |limit| limit.needs);
            }
            &Frame::Refuted(tile) => {
                let (supposed, known) = self.outer.pop().unwrap();
                assert_eq!(supposed, tile);
                let is_mine = !self.known[&tile];
                (self.known, self.has_failed) = (known, false);
                self.known.insert(tile, is_mine);
            }
            &Frame::MinesLeft(left) => {
                assert_eq!(left, position.mines() as i32 - self.known.values().filter(|&&mine| mine).count() as i32);
                let others = closed(position).into_iter().filter(|tile| !self.known.contains_key(tile)).collect();
                self.count = Some(Count { others, fewest: left, most: left });
            }
            Frame::Group { tiles, fewest, most, .. } => {
                let taken = self.mine_counts(&numbers, tiles, self.known.clone());
                assert_eq!((taken.iter().min(), taken.iter().max()), (Some(fewest), Some(most)));
                let count = self.count.as_mut().unwrap();
                assert!(tiles.iter().all(|tile| count.others.contains(tile)));
                count.others.retain(|tile| !tiles.contains(tile));
                count.fewest -= *most as i32;
                count.most -= *fewest as i32;
            }
            Frame::NoneLeft { others } => {
                let count = self.count.take().unwrap();
                assert_eq!((count.most, &count.others), (0, others));
                self.known.extend(claims(&[], others));
            }
            Frame::TooFewLeft => self.has_failed = self.count.take().unwrap().most < 0,
            Frame::TooManyLeft { others } => {
                let count = self.count.take().unwrap();
                self.has_failed = count.others == *others && count.fewest > others.len() as i32;
            }
            Frame::Summary { .. } => panic!("a small position is walked through"),
        }
    }

    fn check_clue(&self, clue: &Clue) {
        let mines = self.position.size().neighbours(clue.number).filter(|tile| self.known.get(tile) == Some(&true));
        assert_eq!(clue.needs, self.position.number(clue.number).unwrap() as i8 - mines.count() as i8);
        assert_eq!(clue.tiles, undecided_around(self.position, &self.known, clue.number));
    }

    /// The mines on `tiles` in each layout that meets `numbers`.
    fn mine_counts(&self, numbers: &[Point], tiles: &[Point], chosen: Known) -> Vec<u32> {
        if !allows(self.position, numbers, false, chosen.clone()) {
            return Vec::new();
        }
        let [tile, rest @ ..] = tiles else { return vec![0] };
        let with = |is_mine: bool| {
            let chosen = chosen.clone().into_iter().chain([(*tile, is_mine)]).collect();
            self.mine_counts(numbers, rest, chosen).into_iter().map(move |mines| mines + u32::from(is_mine))
        };
        with(true).chain(with(false)).collect()
    }
}
