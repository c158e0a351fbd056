//! Rounds and rivalries as the player sees them.

use crate::round::Round;
use crate::{Board, Challenges, Game, Player, Score, Setup};
use records::Id;
use std::cmp::{Ordering, Reverse};
use std::collections::BTreeSet;

/// One round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub id: Id,
    pub setup: Setup,
    pub own: Option<Score>,
    /// The player's games on the board, in order.
    pub games: Vec<Id>,
    /// Whoever sent it last, or whom it is to be sent back to.
    pub rival: Option<Rival>,
    /// Everyone's result, best first. The player's has no name.
    pub table: Vec<(Option<String>, Score)>,
    /// It was dealt here, to be sent back.
    pub is_reply: bool,
    /// How the round that it follows went.
    pub previous: Option<Duel>,
    /// The round that has been dealt to send back for it.
    pub reply: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub player: Player,
    /// The latest that they have given, which may be none.
    pub name: String,
    /// In this round.
    pub score: Option<Score>,
    /// The rounds of this game that the player has won, and that the rival has.
    pub wins: [u32; 2],
}

/// The player's result and a rival's, on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    pub board: Board,
    pub own: Score,
    pub rival: Score,
}

/// All the rounds of one game with one friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivalry {
    pub game: Game,
    pub rival: Rival,
    /// The latest.
    pub round: Id,
    pub is_own_turn: bool,
}

impl Duel {
    /// `Greater` if the player won.
    pub fn outcome(&self) -> Ordering {
        self.rival.rank(&self.board).cmp(&self.own.rank(&self.board))
    }

    /// The player's lead in progress at `steps` + 1 even moments, from the start until both have ended.
    pub fn leads(&self, steps: u32) -> Vec<i32> {
        let end = self.own.trace.end().0.max(self.rival.trace.end().0);
        let lead = |step| {
            let at = (u64::from(end) * u64::from(step) / u64::from(steps)) as u32;
            self.own.trace.progress_at(at) as i32 - self.rival.trace.progress_at(at) as i32
        };
        (0..=steps).map(lead).collect()
    }

    /// The places in `leads` at which one player took the lead from the other.
    pub fn lead_changes(leads: &[i32]) -> Vec<usize> {
        let mut leader = 0;
        let led = leads.iter().map(|lead| lead.signum()).enumerate().filter(|&(_, sign)| sign != 0);
        led.filter(|&(_, sign)| std::mem::replace(&mut leader, sign) == -sign).map(|(place, _)| place).collect()
    }
}

impl Race {
    /// None until both have a result.
    pub fn duel(&self) -> Option<Duel> {
        let (own, rival) = (self.own.clone()?, self.rival.as_ref()?.score.clone()?);
        Some(Duel { board: self.setup.board.clone(), own, rival })
    }
}

impl Challenges {
    /// The round that a game in progress or in the history was a try at.
    pub fn round_of(&self, game: Id) -> Option<Id> {
        self.0.iter().find(|(_, round)| round.tries.contains_key(&game)).map(|(&id, _)| id)
    }

    /// The race that a game was a try at.
    pub fn race_of(&self, game: Id) -> Option<Race> {
        self.race(self.round_of(game)?)
    }

    pub fn race(&self, id: Id) -> Option<Race> {
        let round = self.0.get(&id)?;
        let own = round.own.clone().map(|(_, score)| score);
        let mut games: Vec<_> = round.tries.keys().copied().collect();
        games.sort_by_key(|game| round.tries[game]);
        let others = round.others.iter().map(|(&player, other)| (Some(self.name_of(player)), other.score.clone()));
        let mut table: Vec<_> = others.chain(own.clone().map(|score| (None, score))).collect();
        table.sort_by_key(|(_, score)| score.rank(&round.setup.board));
        let is_reply_to_rival =
            |other: &Round| other.is_reply && other.follows == Some(id) && other.rival() == round.rival();
        Some(Race {
            id,
            setup: round.setup.clone(),
            own,
            games,
            rival: round.rival().map(|player| self.rival(round, player)),
            table,
            is_reply: round.is_reply,
            previous: round.follows.and_then(|id| duel(self.0.get(&id)?, round.rival()?)),
            reply: self.0.iter().find(|(_, other)| is_reply_to_rival(other)).map(|(&id, _)| id),
        })
    }

    /// Those in which it is the player's turn come first, and then the most recent.
    pub fn rivalries(&self) -> Vec<Rivalry> {
        let mut rounds: Vec<_> = self.0.iter().collect();
        rounds.sort_by_key(|(_, round)| Reverse(round.added_at));
        let (mut rivalries, mut seen) = (Vec::new(), BTreeSet::new());
        for (&id, round) in rounds {
            let game = round.setup.board.game();
            for (&player, &heard_at) in &round.rivals {
                if seen.insert((game, player)) && player != Player::REPLAY && !self.is_own(player) {
                    let is_own_turn = round.sent_at.is_none_or(|sent_at| sent_at <= heard_at);
                    rivalries.push(Rivalry { game, rival: self.rival(round, player), round: id, is_own_turn });
                }
            }
        }
        rivalries.sort_by_key(|rivalry| !rivalry.is_own_turn);
        rivalries
    }

    fn rival(&self, round: &Round, player: Player) -> Rival {
        let rounds = self.0.values().filter(|other| other.setup.board.game() == round.setup.board.game());
        let outcomes: Vec<_> = rounds.filter_map(|round| Some(duel(round, player)?.outcome())).collect();
        let count = |wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count() as u32;
        let score = round.others.get(&player).map(|entrant| entrant.score.clone());
        Rival { player, name: self.name_of(player), score, wins: [Ordering::Greater, Ordering::Less].map(count) }
    }

    fn name_of(&self, player: Player) -> String {
        let names = self.0.values().filter_map(|round| Some((round.added_at, &round.others.get(&player)?.name)));
        names.filter(|(_, name)| !name.is_empty()).max().map(|(_, name)| name.clone()).unwrap_or_default()
    }
}

fn duel(round: &Round, rival: Player) -> Option<Duel> {
    let (own, rival) = (round.own.clone()?.1, round.others.get(&rival)?.score.clone());
    Some(Duel { board: round.setup.board.clone(), own, rival })
}
