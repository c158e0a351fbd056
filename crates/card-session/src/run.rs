//! The game on show, with everything that ends when another takes its place.

use crate::Target;
use cards::{Event, Game, LAST_STAGE, Outcome, Phase, Player, Strength};
use records::{CardResult, DailyDeal, Date, Id, Match, Name, SavedCards, Solo};

#[derive(Clone)]
pub struct Run {
    pub target: Target,
    pub game: Game,
    pub id: Id,
    /// The latest event other than a passing second.
    pub latest: Option<Event>,
    /// Another tab is carrying the game on, so this one must not store it.
    pub is_elsewhere: bool,
    pub(crate) daily: Option<DailyDeal>,
    /// The day on which it was put on show.
    pub(crate) shown_on: Date,
    /// The game as it was last stored, while it is under way.
    pub(crate) saved: Option<SavedCards>,
    /// The game that this one is to replace. Until the player turns a card, that one is stored and this one isn't.
    pub(crate) replaced: Option<SavedCards>,
}

impl Run {
    pub(crate) fn new(target: Target, game: Game, id: Id, shown_on: Date) -> Self {
        Self { target, game, id, latest: None, is_elsewhere: false, daily: None, shown_on, saved: None, replaced: None }
    }

    pub fn is_under_way(&self) -> bool {
        !matches!(self.game.phase(), Phase::Ready | Phase::Over)
    }

    /// Whether the game is waiting for Start or Resume.
    pub fn is_covered(&self) -> bool {
        self.game.is_paused() || !self.is_under_way()
    }

    pub fn can_bring_back(&self) -> bool {
        self.replaced.is_some()
    }

    /// Whoever opened the day's deal means the new day's, once midnight has passed.
    pub(crate) fn next_target(&self, today: Date) -> Target {
        if self.target == Target::Daily(self.shown_on) { Target::Daily(today) } else { self.target }
    }

    pub(crate) fn result(&self, outcome: Outcome, [first, second]: [Name; 2]) -> CardResult {
        let (game, setup) = (&self.game, self.game.setup());
        let pairs = setup.size.pairs() as u8;
        match outcome {
            Outcome::TimeUp { stage } => CardResult::Stages { stage, won: false },
            Outcome::AllStagesCleared => CardResult::Stages { stage: LAST_STAGE, won: true },
            Outcome::Cleared { turns } => match game.review() {
                Some(review) => CardResult::Solo(Solo { pairs, turns, par: Some(review.par), daily: self.daily }),
                None => CardResult::Solo(Solo::plain(turns)),
            },
            Outcome::Winner(_) | Outcome::Draw => CardResult::Match(Match {
                pairs,
                scores: [Player::One, Player::Two].map(|player| game.found(player)),
                handicap: setup.head_start,
                computer: setup.computer.map(Strength::number),
                names: [first, if setup.computer.is_some() { Name::default() } else { second }],
            }),
        }
    }
}
