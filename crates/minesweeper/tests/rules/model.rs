//! Random games, checked after every move against the rules written as plainly as can be.

use crate::level;
use minesweeper::{Face, Game, Layout, Mark, Measures, Mines, Move, Point, Recording, Spread, Status};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use std::collections::{HashMap, HashSet};

#[derive(Default)]
struct Model {
    tiles: Vec<Point>,
    mines: HashSet<Point>,
    opened: HashSet<Point>,
    marks: HashMap<Point, Mark>,
    opens_flags: bool,
}

impl Model {
    fn around(&self, point: Point) -> Vec<Point> {
        let touches = |other: &Point| other.col.abs_diff(point.col).max(other.row.abs_diff(point.row)) == 1;
        self.tiles.iter().copied().filter(touches).collect()
    }

    fn number(&self, point: Point) -> usize {
        self.around(point).iter().filter(|other| self.mines.contains(other)).count()
    }

    fn is_empty(&self, point: Point) -> bool {
        !self.mines.contains(&point) && self.number(point) == 0
    }

    fn is_flagged(&self, point: Point) -> bool {
        self.marks.get(&point) == Some(&Mark::Flag)
    }

    fn open(&mut self, point: Point, even_flagged: bool) {
        if (even_flagged || !self.is_flagged(point)) && self.opened.insert(point) {
            self.marks.remove(&point);
            if self.is_empty(point) {
                self.around(point).into_iter().for_each(|other| self.open(other, self.opens_flags));
            }
        }
    }

    fn apply(&mut self, action: Move) {
        let is_opened = self.opened.contains(&action.point());
        match action {
            Move::Open(point) | Move::Given(point) => self.open(point, false),
            Move::Mark(point, mark) if !is_opened => drop(self.marks.insert(point, mark)),
            Move::Chord(point) if is_opened => {
                let (flags, rest): (Vec<_>, _) = self.around(point).into_iter().partition(|&at| self.is_flagged(at));
                if !flags.is_empty() && flags.len() == self.number(point) {
                    rest.into_iter().for_each(|other| self.open(other, false));
                }
            }
            Move::Mark(..) | Move::Chord(_) => {}
        }
    }

    fn status(&self) -> Status {
        match self.opened.len() {
            _ if !self.opened.is_disjoint(&self.mines) => Status::Lost,
            0 => Status::Ready,
            opened if opened + self.mines.len() == self.tiles.len() => Status::Won,
            _ => Status::Playing,
        }
    }

    fn face(&self, point: Point, status: Status) -> Face {
        let (mine, number) = (self.mines.contains(&point), || self.number(point) as u8);
        match (status, self.marks.get(&point)) {
            _ if self.opened.contains(&point) && mine => Face::Exploded,
            _ if self.opened.contains(&point) => Face::Open(number()),
            (Status::Lost, Some(Mark::Flag)) if !mine => Face::WrongFlag,
            (Status::Won, _) | (_, Some(Mark::Flag)) => Face::Flag,
            (Status::Lost, _) if mine => Face::Mine,
            (Status::Lost, _) => Face::NotReached(number()),
            (_, Some(Mark::Question)) => Face::Question,
            _ => Face::Closed,
        }
    }

    fn mines_left(&self) -> i32 {
        let flags = self.tiles.iter().filter(|&&point| self.is_flagged(point)).count();
        if self.status() == Status::Won { 0 } else { self.mines.len() as i32 - flags as i32 }
    }

    fn groups(&self, belongs: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
        let mut groups: Vec<Vec<Point>> = Vec::new();
        for &point in self.tiles.iter().filter(|&&point| belongs(point)) {
            let around = self.around(point);
            let touched = groups.extract_if(.., |group| group.iter().any(|other| around.contains(other)));
            let joined = touched.flatten().chain([point]).collect();
            groups.push(joined);
        }
        groups
    }

    fn measures(&self, clicks: usize) -> Measures {
        let is_shore = |point| self.is_empty(point) || self.around(point).into_iter().any(|at| self.is_empty(at));
        let openings = self.groups(|point| self.is_empty(point));
        let islands = self.groups(|point| !self.mines.contains(&point) && !is_shore(point));
        let needs: Vec<_> = islands.concat().into_iter().map(|point| vec![point]).chain(openings.clone()).collect();
        Measures {
            bbbv: needs.len() as u32,
            bbbv_solved: needs.iter().filter(|tiles| tiles.iter().all(|at| self.opened.contains(at))).count() as u32,
            openings: openings.len() as u32,
            islands: islands.len() as u32,
            clicks: clicks as u32,
        }
    }

    /// Mostly a sound move, so that games last; now and then any move at all.
    fn pick(&self, rng: &mut SmallRng) -> Move {
        let point = self.tiles[rng.random_range(0..self.tiles.len())];
        match rng.random_range(0..10) {
            0 => Move::Mark(point, [Mark::None, Mark::Flag, Mark::Question][rng.random_range(0..3)]),
            1..=3 => Move::Chord(point),
            _ if self.mines.contains(&point) && rng.random_ratio(29, 30) => Move::Mark(point, Mark::Flag),
            4 => Move::Mark(point, Mark::None),
            _ => Move::Open(point),
        }
    }
}

fn check_move(game: &mut Game, model: &mut Model, action: Move, ms: u32) {
    let (before, safe_before) = (game.clone(), model.opened.len());
    let outcome = game.apply(action, ms);
    model.apply(action);
    let status = model.status();
    assert_eq!((game.status(), game.mines_left()), (status, model.mines_left()));
    assert_eq!(outcome.opened as usize, model.opened.difference(&model.mines).count() - safe_before);
    for &point in &model.tiles {
        let changed = game.tile(point) != before.tile(point);
        assert!(!changed || outcome.touched.unwrap().contains(point), "{point:?} is outside the outcome");
        assert_eq!(game.face(point), model.face(point, status), "{point:?} after {action:?}");
    }
}

#[test]
fn random_games_follow_the_model_and_replay_from_their_log() {
    const GAMES: u64 = 200;
    let mut wins = 0;
    for seed in 0..GAMES {
        let mut rng = SmallRng::seed_from_u64(seed);
        let (width, height) = (rng.random_range(5..10), rng.random_range(5..8));
        let most = if seed % 8 == 0 { width * height - 9 } else { 8 };
        let layout = Layout::random(level(width, height, rng.random_range(1..=most)), Point::new(2, 2), &mut rng);
        let (tiles, mines, opens_flags) = (layout.size().points().collect(), layout.mines().collect(), seed % 3 == 0);
        let mut model = Model { tiles, mines, opens_flags, ..Model::default() };
        let spread = if opens_flags { Spread::OpensFlags } else { Spread::SkipsFlags };
        let mut game = Game::replay(&Recording { mines: Mines::Laid(layout), spread, moves: Vec::new() });

        let mut clicks = 0;
        while !game.status().is_over() {
            let action =
                if clicks < 4 { Move::Mark(model.pick(&mut rng).point(), Mark::Flag) } else { model.pick(&mut rng) };
            check_move(&mut game, &mut model, action, clicks as u32);
            clicks += 1;
        }
        assert_eq!(Measures::of(&game), model.measures(clicks), "seed {seed}");
        let stored = postcard::to_allocvec(game.recording()).unwrap();
        assert_eq!(Game::replay(&postcard::from_bytes(&stored).unwrap()), game);
        wins += u64::from(game.status() == Status::Won);
    }
    assert!((GAMES / 10..GAMES * 9 / 10).contains(&wins), "both results should be common, but {wins} games were won");
}
