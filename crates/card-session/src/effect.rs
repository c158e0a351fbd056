//! What a session asks of the page.

use cards::{DeckId, Setup, Size};
use records::{Date, Entry, Id, SavedCards};
use session::{Claim, Ticket};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// List the saves.
    Find(Ticket),
    /// Claim a game's lock, and only then read it, since another tab may play on until the lock comes.
    Load(Ticket, Id, Claim),
    /// Deal from a deck other than the animals, and load its photos.
    Deal(Ticket, DeckId, Size),
    /// Another game is on show. The page keeps its lock, and no other.
    Shown(Id),
    /// A new game is about to be saved: claim its lock, and let the other player start the next.
    Began(Id, Setup),
    /// The first card of a try at this date's deal has been turned.
    BeginDaily(Date, Id),
    Save(SavedCards),
    /// Move a game to the history.
    Record(Entry),
    /// End this replaced game, unless another tab has it or has played on.
    GiveUp(SavedCards),

    LoadPictures,
    /// Send [`Wake`](crate::Event::Wake) in so many milliseconds, or not at all, in place of any earlier timer.
    SetTimer(Option<u32>),
    /// Write the address of the game on show.
    WriteAddress,
    Sound(Vec<cards::Event>),
    /// Say that the game which the player asked for has ended in another tab.
    EndedElsewhere,
}
