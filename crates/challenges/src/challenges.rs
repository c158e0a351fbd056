//! Every round that a player knows of, and what changes them. A change that is made twice adds nothing.

use crate::link::MOST_OTHERS;
use crate::round::Round;
use crate::{Entrant, Link, Player, Score, Setup, clean_name};
use records::{Id, Join};
use std::collections::BTreeMap;

/// Each `now` is in milliseconds since 1970.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Challenges(pub(crate) BTreeMap<Id, Round>);

impl Challenges {
    /// Adds a round that nobody has played yet.
    pub fn add(&mut self, setup: Setup, now: i64) {
        self.entry(setup, now);
    }

    /// Adds the round that is to be sent back for round `to`.
    pub fn add_reply(&mut self, to: Id, setup: Setup, now: i64) {
        let (rival, at) = (self.0.get(&to).and_then(Round::rival), self.after_all(now));
        let round = self.entry(setup, now);
        (round.follows, round.is_reply) = (Some(to), true);
        if let Some(rival) = rival {
            round.rivals.entry(rival).or_insert(at);
        }
    }

    /// Takes in a link. What it says of the player's own results is left out.
    pub fn receive(&mut self, link: Link, now: i64) {
        let Link { setup, sender: (sender, entrant), mut others, answer } = link;
        let (at, is_own) = (self.after_all(now), self.is_own(sender));
        others.retain(|&(player, _)| !self.is_own(player));
        // Others in a group get the link too, and may not know the round that it answers.
        let follows = answer.filter(|(id, _)| !is_own && *id != setup.id()).and_then(|(id, score)| {
            let round = self.0.get_mut(&id).filter(|round| score.fits(&round.setup.board))?;
            hear(round, sender, Entrant { name: entrant.name.clone(), score }, at);
            Some(id)
        });
        let round = self.entry(setup, now);
        round.follows = round.follows.or(follows);
        round.others.join(others.into_iter().collect());
        if !is_own {
            hear(round, sender, entrant, at);
        }
    }

    /// Notes a game on the round's board, once the player has done something in it.
    pub fn note_try(&mut self, round: Id, game: Id, now: i64) {
        let at = self.after_all(now);
        if let Some(round) = self.0.get_mut(&round) {
            round.tries.entry(game).or_insert(at);
        }
    }

    /// The first game to end is the player's result. `seed` is for a player who has had none before.
    pub fn finish(&mut self, id: Id, game: Id, mut score: Score, seed: u64, now: i64) {
        self.note_try(id, game, now);
        let Some(round) = self.0.get(&id).filter(|round| round.own.is_none()) else { return };
        let is_earlier = |at: &i64| *at < round.tries[&game];
        score.is_retry |= self.0.iter().any(|(&other_id, other)| {
            (other_id == id || other.setup.board.spoils(&round.setup.board)) && other.tries.values().any(is_earlier)
        });
        // After a merge the player may be known as two, and a rival knows the one in the last round.
        let last = round.follows.and_then(|id| self.0.get(&id)).filter(|round| round.own.is_some());
        let first = self.0.values().filter(|round| round.own.is_some()).min_by_key(|round| round.added_at);
        let player = last.or(first).and_then(|round| round.own.as_ref()).map_or(Player::of_seed(seed), |own| own.0);
        self.0.entry(id).and_modify(|round| round.own = Some((player, score)));
    }

    /// Notes that the round's link has been shown, which passes the turn to the rivals.
    pub fn note_sent(&mut self, round: Id, now: i64) {
        let at = self.after_all(now);
        if let Some(round) = self.0.get_mut(&round)
            && round.sent_at.is_none_or(|sent| round.rivals.values().any(|&heard| heard >= sent))
        {
            round.sent_at = Some(at);
        }
    }

    /// None until the player has a result in the round.
    pub fn link(&self, round: Id, name: &str) -> Option<Link> {
        let round = self.0.get(&round)?;
        let (player, score) = round.own.clone()?;
        let without_ghost = |(&player, Entrant { name, score }): (&Player, &Entrant)| {
            (player, Entrant { name: name.clone(), score: Score { trace: score.trace.only_end(), ..score.clone() } })
        };
        let mut others: Vec<_> = round.others.iter().map(without_ghost).collect();
        others.retain(|&(other, _)| other != Player::REPLAY && other != player);
        others.sort_by_key(|(_, entrant)| entrant.score.rank(&round.setup.board));
        others.truncate(MOST_OTHERS);
        let answered = round.follows.filter(|_| round.is_reply);
        let answer = answered.and_then(|id| Some((id, self.0.get(&id)?.own.clone()?.1)));
        let sender = (player, Entrant { name: clean_name(name), score });
        Some(Link { setup: round.setup.clone(), sender, others, answer })
    }

    pub(crate) fn is_own(&self, player: Player) -> bool {
        self.0.values().any(|round| round.own.as_ref().is_some_and(|own| own.0 == player))
    }

    fn entry(&mut self, setup: Setup, now: i64) -> &mut Round {
        let at = self.after_all(now);
        self.0.entry(setup.id()).or_insert_with(|| Round::new(setup, at))
    }

    /// A time after every event, even if the clock has been put back.
    fn after_all(&self, now: i64) -> i64 {
        self.0.values().map(|round| round.last_event().saturating_add(1)).fold(now, i64::max)
    }
}

/// Takes in the result of a link's sender. It is the player's turn if that is news.
fn hear(round: &mut Round, sender: Player, entrant: Entrant, at: i64) {
    if !round.others.contains_key(&sender) || !round.rivals.contains_key(&sender) {
        round.rivals.insert(sender, at);
    }
    round.others.join([(sender, entrant)].into());
}

impl Join for Challenges {
    fn join(&mut self, other: Self) {
        self.0.join(other.0);
    }
}
