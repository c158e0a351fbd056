//! The slides of a 1-2-1 or a 1-2-2-1. The solver needs only one end of it, but a player learns it whole.

use super::reasoning::Reasoning;
use super::slide::{Lit, Slide, Style, chip};
use crate::ui::Message;
use crate::ui::messages::coach as say;
use minesweeper::Point;
use minesweeper::solver::{Explanation, Pattern, Position};

/// There are none for another pattern, or if the explanation goes on to tiles that the pattern doesn't decide.
pub fn slides(position: &Position, explanation: &Explanation) -> Option<Vec<Slide>> {
    let (Pattern::OneTwoOne | Pattern::OneTwoTwoOne, &[one, two, .., other_one]) =
        (explanation.pattern, &explanation.pattern_numbers[..])
    else {
        return None;
    };
    let closed = |number| position.size().neighbours(number).filter(|&tile| position.number(tile).is_none());
    // The first 2's three tiles, from the first 1's end.
    let mut wall: Vec<_> = closed(two).collect();
    wall.sort_by_key(|tile| tile.col.abs_diff(one.col) + tile.row.abs_diff(one.row));
    let [near, middle, far] = wall[..] else { return None };
    let mines = if explanation.pattern == Pattern::OneTwoOne { [near, far] } else { [middle, far] };
    let mut safe = Vec::new();
    for tile in wall.iter().copied().chain(closed(one)).chain(closed(other_one)) {
        if !mines.contains(&tile) && !safe.contains(&tile) {
            safe.push(tile);
        }
    }
    let last = explanation.last_step();
    if !last.mines.iter().chain(&last.safe).all(|tile| mines.contains(tile) || safe.contains(tile)) {
        return None;
    }

    let lit = |&number: &Point| {
        Lit::new(position, number, if [one, other_one].contains(&number) { Style::Second } else { Style::First })
    };
    let all: Vec<_> = explanation.pattern_numbers.iter().map(lit).collect();
    let (ones, mut reasoning) = ([one, other_one].each_ref().map(lit), Reasoning::default());
    reasoning.say(say::needs(2, chip(0)), &[lit(&two)], &wall);
    if explanation.pattern == Pattern::OneTwoOne {
        reasoning.say(say::NOT_SIDE_BY_SIDE, &ones, &wall);
        reasoning.decide(&mines, true);
        reasoning.say(say::AT_THE_ENDS, &ones, &mines);
        reasoning.decide(&safe, false);
        let words = Message::from(say::MIDDLE_SAFE);
        reasoning.say(if safe.len() > 1 { words.then(say::REST_SAFE) } else { words }, &all, &safe);
    } else {
        reasoning.say(say::allows(1, chip(0)), &[lit(&one)], &[near, middle]);
        reasoning.conclude(say::short(1, chip(0)), &[lit(&two)], &[far], true);
        reasoning.conclude(say::OTHER_SIDE, &all[2..], &[middle], true);
        reasoning.conclude(say::ONES_FULL, &all, &safe, false);
    }
    Some(reasoning.slides)
}
