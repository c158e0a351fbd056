//! A whole board in play, on which a move that would lose is taken back.

use minesweeper::{BoardLink, Game, Layout, Mark, Move, Outcome, Point, Spread, Status};
use std::fmt;

pub const MOST_STARS: u8 = 3;
/// The text of a hard board has under 600 bytes.
const LONGEST_TEXT: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    game: Game,
    first: Point,
    mistakes: u8,
    pub is_hinted: bool,
    last_mistake: Option<Move>,
}

/// A move that wasn't made, since it would have lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MineHit {
    pub action: Move,
    pub mines: Vec<Point>,
    /// Those that a chord relied on.
    pub wrong_flags: Vec<Point>,
}

impl Attempt {
    pub fn new(link: BoardLink) -> Self {
        Self { first: link.first, game: Game::from_link(link), mistakes: 0, is_hinted: false, last_mistake: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn link(&self) -> BoardLink {
        BoardLink { layout: self.layout().clone(), first: self.first }
    }

    pub fn layout(&self) -> &Layout {
        self.game.recording().layout().expect("it was made from a layout")
    }

    /// Whether more is open than the board began with.
    pub fn is_past_start(&self) -> bool {
        let start = Game::from_link(self.link());
        start.size().points().any(|tile| self.game.tile(tile).is_opened() && !start.tile(tile).is_opened())
    }

    pub fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }

    /// Each mistake costs one, but a win always gives one.
    pub fn stars(&self) -> u8 {
        MOST_STARS.saturating_sub(self.mistakes).max(1)
    }

    pub fn is_flawless(&self) -> bool {
        self.mistakes == 0 && !self.is_hinted
    }

    pub fn play(&mut self, action: Move) -> Result<Outcome, MineHit> {
        let (game, layout) = (&self.game, self.layout());
        let mines: Vec<_> = game.targets(action).into_iter().filter(|&tile| layout.is_mine(tile)).collect();
        if mines.is_empty() || self.is_won() {
            return Ok(self.game.apply(action, 0));
        }
        let relied_on = game.size().neighbours(action.point()).filter(|_| matches!(action, Move::Chord(_)));
        let wrong_flags = relied_on.filter(|&tile| game.tile(tile).is_flagged() && !layout.is_mine(tile)).collect();
        Err(MineHit { action, mines, wrong_flags })
    }

    /// Counts `hit` as a mistake, unless it repeats the last one, as a double press does.
    pub fn count_mistake(&mut self, hit: &MineHit) {
        if self.last_mistake.replace(hit.action) != Some(hit.action) {
            self.mistakes = self.mistakes.saturating_add(1);
        }
    }

    /// See [`Game::swap_layout`].
    #[must_use]
    pub fn swap_layout(&mut self, layout: Layout) -> bool {
        self.game.swap_layout(layout)
    }

    /// The inverse of `to_string`, for a board that is still in play.
    pub fn parse(text: &str) -> Option<Self> {
        let parts: Vec<_> = Some(text).filter(|text| text.len() <= LONGEST_TEXT)?.split(' ').collect();
        let [link, tiles, mistakes, is_hinted] = parts[..] else { return None };
        let BoardLink { layout, first } = link.parse().ok()?;
        let size = Some(layout.size()).filter(|size| size.area() == tiles.len())?;
        let mark = |(tile, letter)| match letter {
            b'o' => Some((tile, None)),
            b'F' => Some((tile, Some(Mark::Flag))),
            b'?' => Some((tile, Some(Mark::Question))),
            b'#' => Some((tile, Some(Mark::None))),
            _ => None,
        };
        let tiles: Vec<_> = size.points().zip(tiles.bytes()).map(mark).collect::<Option<_>>()?;
        let closed = || tiles.iter().filter_map(|&(tile, mark)| Some((tile, mark?)));
        // A flag that has since gone may have held back the spread, so every closed tile holds it back.
        let walls = closed().map(|(tile, _)| Move::Mark(tile, Mark::Flag));
        let opens = tiles.iter().filter(|(_, mark)| mark.is_none()).map(|&(tile, _)| Move::Given(tile));
        let mut game = Game::on(layout, Spread::default());
        for action in walls.chain(opens).chain(closed().map(|(tile, mark)| Move::Mark(tile, mark))) {
            game.apply(action, 0);
        }
        let (mistakes, is_hinted) = (mistakes.parse().ok()?, is_hinted.parse().ok()?);
        (game.status() == Status::Playing).then_some(Self { game, first, mistakes, is_hinted, last_mistake: None })
    }
}

/// As it is stored. `docs/learning-reference.md` defines the form, which is frozen.
impl fmt::Display for Attempt {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |point| match self.game.tile(point) {
            tile if tile.is_opened() => 'o',
            tile if tile.is_flagged() => 'F',
            tile if tile.is_questioned() => '?',
            _ => '#',
        };
        let tiles: String = self.game.size().points().map(letter).collect();
        write!(out, "{} {tiles} {} {}", self.link(), self.mistakes, self.is_hinted)
    }
}
