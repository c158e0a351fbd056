//! A game in play: the map, and what each move does to it.

use crate::spread::{self, Opened};
use crate::{BoardLink, Face, Layout, Level, Mark, Mines, Move, Point, Recording, Rect, Size, Spread, Tile, TimedMove};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ready,
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// What a move did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// How many safe tiles it opened.
    pub opened: u32,
    /// A rectangle around the tiles that it changed, if there are any.
    pub touched: Option<Rect>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    recording: Recording,
    map: Vec<Vec<Tile>>,
    status: Status,
    opened: u32,
    flags: u32,
    started: bool,
}

impl Game {
    /// A game whose mines aren't laid yet: see [`Game::lay`].
    pub fn new(level: Level) -> Self {
        Self::start(Mines::Unlaid(level), Spread::default())
    }

    /// A game on mines that are laid already, with nothing open.
    pub fn on(layout: Layout, spread: Spread) -> Self {
        Self::start(Mines::Laid(layout), spread)
    }

    /// A known board, with its first open made for the player.
    pub fn from_link(link: BoardLink) -> Self {
        let mut game = Self::on(link.layout, Spread::default());
        game.apply(Move::Given(link.first), 0);
        game
    }

    /// The game as it stood after the recording's last move.
    pub fn replay(recording: &Recording) -> Self {
        Self::replay_first(recording, recording.moves.len())
    }

    /// The game as it stood after the recording's first `moves` moves.
    pub fn replay_first(recording: &Recording, moves: usize) -> Self {
        let mut game = Self::start(recording.mines.clone(), recording.spread);
        for timed in recording.moves.iter().take(moves) {
            game.apply(timed.action, timed.ms);
        }
        game
    }

    fn start(mines: Mines, spread: Spread) -> Self {
        let recording = Recording { mines, spread, moves: Vec::new() };
        let size = recording.size();
        let map = vec![vec![Tile::default(); size.width().into()]; size.height().into()];
        let mut game = Self { recording, map, status: Status::Ready, opened: 0, flags: 0, started: false };
        game.count_mines();
        game
    }

    /// The level to lay mines for before `action` can be applied, if it is the first open.
    pub fn needs_mines_for(&self, action: Move) -> Option<Level> {
        match (&self.recording.mines, action) {
            (&Mines::Unlaid(level), Move::Open(point)) if self.tile(point).can_open() => Some(level),
            _ => None,
        }
    }

    /// Puts the mines under the tiles. Marks stay.
    ///
    /// # Panics
    /// If the mines are laid already, or `layout` isn't of this game's level.
    pub fn lay(&mut self, layout: Layout) {
        assert!(layout.level().is_some_and(|level| self.recording.mines == Mines::Unlaid(level)));
        self.recording.mines = Mines::Laid(layout);
        self.count_mines();
    }

    /// Moves the mines to `layout`, which then stands for the whole game, as No luck does. If it has another size or
    /// number of mines, or would change an opened tile, nothing happens and the answer is false.
    #[must_use]
    pub fn swap_layout(&mut self, layout: Layout) -> bool {
        let keeps = |point| {
            let tile = self.tile(point);
            !tile.is_opened() || tile.number() == (!layout.is_mine(point)).then(|| layout.mines_around(point))
        };
        let fits = (layout.size(), layout.mine_count()) == (self.size(), self.recording.mine_count())
            && self.size().points().all(keeps);
        if fits {
            self.recording.mines = Mines::Laid(layout);
            self.map.iter_mut().flatten().for_each(Tile::clear_content);
            self.count_mines();
        }
        fits
    }

    fn count_mines(&mut self) {
        let Some(layout) = self.recording.layout() else { return };
        for mine in layout.mines() {
            self.map[usize::from(mine.row)][usize::from(mine.col)].put_mine();
            let near = layout.size().around(mine);
            for line in &mut self.map[usize::from(near.top)..=usize::from(near.bottom)] {
                line[usize::from(near.left)..=usize::from(near.right)].iter_mut().for_each(Tile::count_mine);
            }
        }
    }

    /// Makes a move at `ms` on the game's clock, and logs it. A move off the
    /// board, after the end, or that needs mines first is ignored.
    pub fn apply(&mut self, action: Move, ms: u32) -> Outcome {
        let point = action.point();
        let unlaid = self.recording.layout().is_none();
        if self.status.is_over() || !self.size().contains(point) || (unlaid && !matches!(action, Move::Mark(..))) {
            return Outcome::default();
        }
        self.recording.moves.push(TimedMove { ms, action });
        if let Move::Mark(_, mark) = action {
            return self.mark(point, mark);
        }
        let outcome = self.open(&self.targets(action));
        self.started |= outcome.touched.is_some() && !matches!(action, Move::Given(_));
        outcome
    }

    /// The tiles that `action` would open by itself, before any spread.
    pub fn targets(&self, action: Move) -> Vec<Point> {
        let area = match action {
            Move::Open(point) | Move::Given(point) => Rect::of(point),
            Move::Chord(point) if self.can_chord(point) => self.size().around(point),
            Move::Chord(_) | Move::Mark(..) => return Vec::new(),
        };
        area.points().filter(|&point| self.tile(point).can_open()).collect()
    }

    fn can_chord(&self, point: Point) -> bool {
        let flags = self.size().neighbours(point).filter(|&other| self.tile(other).is_flagged()).count();
        flags > 0 && self.tile(point).number() == Some(flags as u8)
    }

    fn mark(&mut self, point: Point, mark: Mark) -> Outcome {
        let tile = &mut self.map[usize::from(point.row)][usize::from(point.col)];
        if tile.is_opened() {
            return Outcome::default();
        }
        self.flags -= u32::from(tile.is_flagged());
        tile.mark(mark);
        self.flags += u32::from(tile.is_flagged());
        Outcome { opened: 0, touched: Some(Rect::of(point)) }
    }

    fn open(&mut self, targets: &[Point]) -> Outcome {
        let size = self.size();
        let mut opened = Opened::default();
        for &point in targets {
            let tile = &mut self.map[usize::from(point.row)][usize::from(point.col)];
            if tile.is_mine() {
                tile.open();
                Rect::of(point).add_to(&mut opened.rect);
                self.status = Status::Lost;
            } else if !tile.is_opened() {
                spread::open(&mut self.map, size, self.recording.spread, point, &mut opened);
            }
        }
        self.opened += opened.tiles;
        self.flags -= opened.flags;
        if self.status != Status::Lost && opened.tiles > 0 {
            self.status = if self.safe_tiles_left() == 0 { Status::Won } else { Status::Playing };
        }
        Outcome { opened: opened.tiles, touched: opened.rect }
    }

    /// This game without its losing move, if it is lost.
    pub fn undone(&self) -> Option<Self> {
        (self.status == Status::Lost).then(|| Self::replay_first(&self.recording, self.recording.moves.len() - 1))
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn size(&self) -> Size {
        self.recording.size()
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the player has opened something themselves, which starts the clock.
    pub fn is_started(&self) -> bool {
        self.started
    }

    /// Mines minus flags; zero once the game is won.
    pub fn mines_left(&self) -> i32 {
        if self.status == Status::Won { 0 } else { self.recording.mine_count() as i32 - self.flags as i32 }
    }

    pub fn safe_tiles_left(&self) -> u32 {
        self.size().area() as u32 - self.recording.mine_count() - self.opened
    }

    /// How much of the safe ground is open, rounded down. Only a win is 100.
    ///
    /// ```
    /// let game = minesweeper::Game::from_link("5x5.0.0.AAQEgA".parse().unwrap());
    /// assert_eq!(game.cleared_percent(), 72); // 16 of 22 tiles
    /// ```
    pub fn cleared_percent(&self) -> u32 {
        let safe = self.opened + self.safe_tiles_left();
        if self.status == Status::Won { 100 } else { (self.opened * 100 / safe.max(1)).min(99) }
    }

    /// The tiles, row by row.
    pub fn map(&self) -> &[Vec<Tile>] {
        &self.map
    }

    /// # Panics
    /// If `point` is off the board.
    pub fn tile(&self, point: Point) -> Tile {
        self.map[usize::from(point.row)][usize::from(point.col)]
    }

    /// What the player is shown at `point`. The end of a game changes no tile,
    /// only its face, so revealing a board of any size costs nothing.
    pub fn face(&self, point: Point) -> Face {
        let tile = self.tile(point);
        match self.status {
            Status::Lost => tile.revealed_face(),
            Status::Won if !tile.is_opened() => Face::Flag,
            _ => tile.face(),
        }
    }

    /// Whether `point` is a number with an unflagged closed neighbour.
    pub fn is_unfinished(&self, point: Point) -> bool {
        self.tile(point).number().is_some_and(|number| number > 0)
            && self.size().neighbours(point).any(|other| self.tile(other).can_open())
    }

    /// The next unfinished number after `from` in reading order, wrapping round.
    /// With none left, the next closed tile, which flags may have walled in.
    pub fn next_unfinished(&self, from: Point) -> Option<Point> {
        let size = self.size();
        let onward = || (1..=size.area()).map(|step| size.point((size.index(from) + step) % size.area()));
        onward()
            .find(|&point| self.is_unfinished(point))
            .or_else(|| onward().find(|&point| self.tile(point).can_open()))
    }
}
