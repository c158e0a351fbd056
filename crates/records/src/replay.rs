//! An ended game's mines and moves, as they are stored.

use crate::Id;
use minesweeper::{Recording, TimedMove};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Replay {
    Whole(Recording),
    /// A game played on after Undo, which doesn't store again what the lost game holds.
    Continuation(Base, Vec<TimedMove>),
}

/// The ended game that another starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Base {
    pub id: Id,
    /// How many of its moves the two share.
    pub moves: u32,
}

impl Replay {
    pub fn new(recording: &Recording, base: Option<Base>) -> Self {
        match base.and_then(|base| Some((base, recording.moves.get(base.moves as usize..)?))) {
            Some((base, own)) => Self::Continuation(base, own.to_vec()),
            None => Self::Whole(recording.clone()),
        }
    }

    /// A game's whole recording, through every game that it continues. None if they don't fit together.
    pub async fn whole<E>(id: Id, load: impl AsyncFn(Id) -> Result<Self, E>) -> Result<Option<Recording>, E> {
        let (mut next, mut continuations) = (id, Vec::<(Base, Vec<_>)>::new());
        loop {
            match load(next).await? {
                Self::Whole(whole) => {
                    return Ok(continuations
                        .iter()
                        .rev()
                        .try_fold(whole, |whole, (base, moves)| base.join(whole, moves)));
                }
                // Only damage can make a circle.
                Self::Continuation(base, _) if continuations.iter().any(|(seen, _)| seen.id == base.id) => {
                    return Ok(None);
                }
                Self::Continuation(base, moves) => {
                    next = base.id;
                    continuations.push((base, moves));
                }
            }
        }
    }
}

impl Base {
    /// The base's recording, played on with `moves`. None if they don't fit it.
    pub fn join(self, mut recording: Recording, moves: &[TimedMove]) -> Option<Recording> {
        let fits = self.moves as usize <= recording.moves.len()
            && moves.iter().all(|timed| recording.size().contains(timed.action.point()));
        recording.moves.truncate(self.moves as usize);
        recording.moves.extend(moves);
        fits.then_some(recording)
    }
}
