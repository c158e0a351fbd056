//! Luck and skill: each guess against the best that there was, and all of them together.

use super::analysis::Review;
use super::playback::Playback;
use super::rows::{self, Line};
use crate::ui::messages::viewer as say;
use crate::ui::{Message, Value, figures};
use leptos::prelude::*;
use minesweeper::Status;
use minesweeper::solver::{self, Chance, Guess, Share};

pub fn section(playback: Playback, review: Review, guesses: &[Guess]) -> AnyView {
    // Opening a certain mine is a mistake, and no guess.
    let guesses: Vec<_> = guesses.iter().copied().filter(|guess| guess.safety.fraction() > 0.0).collect();
    let risked: Vec<_> = guesses.iter().copied().filter(|guess| !review.was_spared(guess)).collect();
    let is_lost = playback.seeker.read_value().end().status() == Status::Lost;
    let (survived, fatal) = match risked.split_last() {
        Some((last, earlier)) if is_lost && last.index as usize + 1 == playback.length() => (earlier, Some(last)),
        _ => (&risked[..], None),
    };
    let sentences = [
        guesses.is_empty().then(|| say::NO_GUESSES.into()),
        Some(guesses.len() - risked.len()).filter(|&spared| spared > 0).map(say::spared_guesses),
        (!survived.is_empty()).then(|| say::survived(chance(solver::survival(survived)))),
        fatal.map(|guess| match review.rules.no_luck {
            true => say::LOST_BY_RULE.into(),
            false => say::lost_to_guess(risk(guess.safety)),
        }),
        solver::accuracy(&risked).map(|accuracy| say::accuracy(chance(accuracy))),
    ];
    let sentences = sentences.into_iter().flatten().map(|sentence| view! { <p>{sentence}</p> }).collect_view();
    let count = guesses.len();
    let line = move |nth: usize| {
        let (guess, index) = (&guesses[nth], guesses[nth].index as usize);
        let what = if guess.forced { say::FORCED_GUESS } else { say::NEEDLESS_GUESS };
        Line {
            index,
            what: what.into(),
            figure: say::risk_of(risk(guess.safety)),
            note: untrack(|| comparison(review, guess)),
        }
    };
    rows::section(say::LUCK, say::guesses(count), (sentences, rows::list(playback, count, line)))
}

/// What there was to do instead of `guess`, and what it gave up.
pub fn comparison(review: Review, guess: &Guess) -> Option<Message> {
    if review.was_spared(guess) {
        return Some(say::SPARED.into());
    }
    let best = guess.forced.then(|| match review.better_guess(guess.index as usize) {
        Some(_) => say::best_guess(risk(guess.best_safety)),
        None => say::WAS_BEST.into(),
    });
    // Those chances are of a game with luck in it, and a certain mine needs no figure.
    let wins =
        guess.wins.filter(|wins| wins.played < wins.best && !review.rules.no_luck && guess.safety.fraction() > 0.0);
    let given_up = wins.map(|wins| say::given_up(chance(wins.best.fraction()), chance(wins.played.fraction())));
    best.into_iter().chain(given_up).reduce(Message::then)
}

/// The chance of a mine.
pub fn risk(safety: Share) -> Value {
    chance(1.0 - safety.fraction())
}

fn chance(fraction: f64) -> Value {
    figures::chance(Chance::of(fraction))
}
