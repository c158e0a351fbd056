//! The record that holds every round.

use super::v1;
use crate::round::Round;
use crate::{Challenges, Player};
use records::{Id, JoinBytes, Progress, Record, join_bytes, pack, unpack};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct V1 {
    setup: v1::Setup,
    added_at: i64,
    follows: Option<u64>,
    is_reply: bool,
    own: Option<(u32, v1::Score)>,
    others: Vec<v1::Entrant>,
    rivals: Vec<(u32, i64)>,
    tries: Vec<(u64, i64)>,
    sent_at: Option<i64>,
}

impl Progress for Challenges {}

impl Record for Challenges {
    const PREFIX: &str = "challenges/";
    const VERSION: u8 = 1;
    const JOIN: Option<JoinBytes> = Some(join_bytes::<Self>);

    fn write(&self) -> Vec<u8> {
        pack(1, &self.0.values().map(from_live).collect::<Vec<_>>())
    }

    fn read(_: u8, value: &[u8]) -> Option<Self> {
        let rounds = unpack::<Vec<V1>>(value)?.into_iter().map(into_live);
        rounds.map(|round| round.map(|round| (round.setup.id(), round))).collect::<Option<_>>().map(Self)
    }
}

fn from_live(round: &Round) -> V1 {
    V1 {
        setup: (&round.setup).into(),
        added_at: round.added_at,
        follows: round.follows.map(|id| id.0),
        is_reply: round.is_reply,
        own: round.own.as_ref().map(|(player, score)| (player.0, score.into())),
        others: round.others.iter().map(|(&player, entrant)| v1::Entrant::of(player, entrant)).collect(),
        rivals: round.rivals.iter().map(|(player, &at)| (player.0, at)).collect(),
        tries: round.tries.iter().map(|(game, &at)| (game.0, at)).collect(),
        sent_at: round.sent_at,
    }
}

fn into_live(stored: V1) -> Option<Round> {
    let setup = stored.setup.into_live()?;
    let own = match stored.own {
        Some((player, score)) => Some((Player(player), score.into_live().filter(|score| score.fits(&setup.board))?)),
        None => None,
    };
    Some(Round {
        added_at: stored.added_at,
        follows: stored.follows.map(Id),
        is_reply: stored.is_reply,
        own,
        others: stored.others.into_iter().map(|other| other.into_live(&setup.board)).collect::<Option<_>>()?,
        rivals: stored.rivals.into_iter().map(|(player, at)| (Player(player), at)).collect(),
        tries: stored.tries.into_iter().map(|(game, at)| (Id(game), at)).collect(),
        sent_at: stored.sent_at,
        setup,
    })
}
