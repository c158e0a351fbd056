//! Asking the coach about the move on show.

use super::playback::Playback;
use crate::coach::{Coach, Reply};
use leptos::prelude::*;
use minesweeper::solver::Position;

/// Shows why the move's tile was safe or a mine. If that wasn't certain, it shows what there was to play instead.
pub fn explain(playback: Playback, coach: Coach) {
    let Some(action) = playback.next_move() else { return };
    playback.pause();
    let game = playback.game.read();
    let (position, targets) = (Position::of(&game), game.targets(action));
    let mine = targets.iter().find(|&&tile| game.recording().layout().is_some_and(|layout| layout.is_mine(tile)));
    let tile = mine.or(targets.first()).copied().unwrap_or(action.point());
    coach.ask_why(position.clone(), tile, move |reply| {
        if reply == Reply::Failed {
            coach.ask_hint(position.clone(), Vec::new(), Some(tile), |_| ());
        }
    });
}
