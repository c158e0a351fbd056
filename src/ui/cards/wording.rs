//! Saved and finished card games in words. Only later parts may use these.

use crate::ui::messages::{cards as say, common, decks};
use crate::ui::{Key, Message, Value};
use card_session::Target;
use cards::{DeckId, Player, Strength};
use records::{CardResult, Match, Name, SavedCards, Solo};

pub fn mode(target: Target) -> Key {
    match target {
        Target::Stages => say::STAGES,
        Target::Relaxed(..) => say::RELAXED,
        Target::TwoPlayers(..) => say::TWO_PLAYERS,
        Target::Computer(..) => say::COMPUTER,
        Target::Daily(_) => common::DAILY,
    }
}

pub fn deck(deck: DeckId) -> Key {
    match deck {
        DeckId::Animals => decks::ANIMALS,
        DeckId::Letters => decks::LETTERS,
        DeckId::Numbers => decks::NUMBERS,
        DeckId::Sums => decks::SUMS,
        DeckId::Names => decks::NAMES,
        DeckId::Own(_) => decks::OWN,
    }
}

pub fn strength(strength: Strength) -> Key {
    match strength {
        Strength::Forgetful => say::FORGETFUL,
        Strength::Fair => say::FAIR,
        Strength::Sharp => say::SHARP_MEMORY,
        Strength::Perfect => say::PERFECT,
    }
}

/// "Computer (Sharp)", from the strength's number.
pub fn computer(number: u8) -> Message {
    Strength::of_number(number).map_or(say::COMPUTER.into(), |known| say::computer_strength(strength(known)))
}

/// The typed name, or "Player 1" for want of one.
pub fn player(player: Player, name: Name) -> Value {
    if name.as_str().is_empty() { say::player(player as u8 + 1).into() } else { name.as_str().into() }
}

/// "Cards: Relaxed, 6 pairs".
pub fn title_of_save(save: &SavedCards) -> Message {
    match Target::of_save(save) {
        Target::Stages => say::game(say::STAGES),
        Target::Daily(date) => say::game_with(date, common::DAILY),
        target => {
            let title = say::game_with(say::size(save.progress.setup().size.pairs()), mode(target));
            if target.deck() == DeckId::Animals { title } else { decks::game(deck(target.deck()), title) }
        }
    }
}

/// "Stage 3", or "2 of 6 pairs".
pub fn progress(SavedCards { progress, .. }: &SavedCards) -> Message {
    progress.stage().map_or_else(|| say::found(progress.pairs(), progress.setup().size.pairs()), say::stage)
}

/// "Cards: Computer (Sharp), 6 pairs".
pub fn title(result: CardResult) -> Message {
    let size = say::size(result.pairs());
    match result {
        CardResult::Stages { .. } => say::game(say::STAGES),
        CardResult::Solo(Solo { daily: Some(daily), .. }) => say::game_with(daily.date, common::DAILY),
        CardResult::Solo(_) => say::game_with(size, say::RELAXED),
        CardResult::Match(Match { computer: Some(number), .. }) => say::game_with(size, computer(number)),
        CardResult::Match(_) => say::game_with(size, say::TWO_PLAYERS),
    }
}

/// "Stage 3", "21 turns, par 19", or "Mina 7 : 5 Player 2".
pub fn score(result: CardResult) -> Message {
    match result {
        CardResult::Stages { won: true, .. } => say::EVERY_STAGE.into(),
        CardResult::Stages { stage, .. } => say::stage(stage),
        CardResult::Solo(Solo { turns, par: None, .. }) => say::turns(turns),
        CardResult::Solo(Solo { turns, par: Some(par), .. }) => say::turns_and_par(par, turns),
        CardResult::Match(game) => {
            let first = player(Player::One, game.names[0]);
            let second =
                if game.computer.is_some() { say::COMPUTER.into() } else { player(Player::Two, game.names[1]) };
            let [ours, theirs] = game.totals();
            let line = if game.handicap == [0; 2] { say::scores } else { say::scores_with_head_start };
            line(first, ours, second, theirs)
        }
    }
}
