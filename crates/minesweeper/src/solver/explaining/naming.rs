//! Recognising the named patterns.

use super::explanation::{Clue, Explanation, Step};
use crate::Point;
use crate::solver::counting::grid::distance;
use crate::solver::pattern::{Grade, Pattern};
use crate::solver::position::Position;

/// Names a run of steps after the last of its hardest ones.
pub fn explanation(position: &Position, steps: Vec<Step>) -> Explanation {
    let mut key = steps.iter().max_by_key(|step| step.pattern.grade()).expect("a run has a step");
    // Every run of single numbers ends in a full one, so it is named for its mines once they are most of the work.
    if key.pattern.grade() == Grade::OneNumber && steps.iter().map(|step| step.mines.len()).sum::<usize>() > 1 {
        key = &steps[0];
    }
    let (pattern, pattern_numbers) = match (key.pattern, &key.numbers[..]) {
        (Pattern::OneTwo, &[more, less]) => along_wall(position, less, more),
        _ => None,
    }
    .unwrap_or_else(|| (key.pattern, key.numbers.clone()));
    Explanation { pattern, pattern_numbers, steps }
}

/// The pattern of a step in which one number or two decide something.
pub fn of_few(position: &Position, clues: &[Clue], proves_mines: bool) -> Pattern {
    let [first, second] = clues else { return if proves_mines { Pattern::Tight } else { Pattern::Full } };
    let shared: Vec<_> = first.tiles.iter().filter(|tile| second.tiles.contains(tile)).collect();
    let is_between = |clue: &Clue, one: &Point, other: &Point| {
        let middle = (one.col + other.col, one.row + other.row) == (2 * clue.number.col, 2 * clue.number.row);
        middle && distance(*one, *other) == 4
    };
    match shared[..] {
        _ if clues.iter().any(|clue| position.number(clue.number) != Some(clue.needs as u8)) => Pattern::Reduction,
        [_, _, _] => Pattern::Triangle,
        _ if proves_mines => Pattern::OneTwo,
        [one, other] if clues.iter().any(|clue| is_between(clue, one, other)) => Pattern::Hole,
        _ => Pattern::OneOne,
    }
}

/// The 1-2-1 or 1-2-2-1 that starts with these two numbers, and all its numbers.
fn along_wall(position: &Position, one: Point, two: Point) -> Option<(Pattern, Vec<Point>)> {
    let (across, down) = offset(one, two);
    let nth =
        |nth: i16| Some(Point::new(one.col.checked_add_signed(across * nth)?, one.row.checked_add_signed(down * nth)?));
    // The side of `number` on which it has three closed tiles, if it has no others.
    let wall = |number: Point| {
        let sides = closed_around(position, number).map(|(right, below)| right * down + below * across);
        let sides: Vec<_> = sides.collect();
        [1, -1].into_iter().find(|&side| sides == [side; 3])
    };
    let side = wall(two).filter(|_| distance(one, two) == 1)?;
    let shapes: [(Pattern, &[u8]); 2] = [(Pattern::OneTwoOne, &[1, 2, 1]), (Pattern::OneTwoTwoOne, &[1, 2, 2, 1])];
    shapes.into_iter().find_map(|(pattern, digits)| {
        let fits = |(index, &digit): (i16, &u8)| {
            nth(index).filter(|&at| position.number(at) == Some(digit) && (digit == 1 || wall(at) == Some(side)))
        };
        Some((pattern, (0..).zip(digits).map(fits).collect::<Option<_>>()?))
    })
}

/// The pattern of a step with three or more numbers, which touch no known mine.
pub fn of_several(position: &Position, numbers: &[Point]) -> Pattern {
    let [a, b, c] = *numbers else { return Pattern::Chain };
    let corner = |[first, middle, last]: [Point; 3]| {
        let (one, other) = (offset(middle, first), offset(middle, last));
        let is_bent = distance(middle, first) == 1 && distance(middle, last) == 1 && distance(first, last) == 2;
        // The closed tiles wrap around the outside of the bend.
        let outside = |&(right, below): &(i16, i16)| right * (one.0 + other.0) + below * (one.1 + other.1) <= 0;
        let wraps = closed_around(position, middle).filter(outside).count() == 5;
        match [first, middle, last].map(|number| position.number(number).filter(|_| is_bent && wraps)) {
            [Some(1), Some(3), Some(1)] => Some(Pattern::OneThreeOneCorner),
            [Some(2), Some(2), Some(2)] => Some(Pattern::TwoTwoTwoCorner),
            _ => None,
        }
    };
    [[a, b, c], [b, c, a], [c, a, b]].into_iter().find_map(corner).unwrap_or(Pattern::Chain)
}

/// The closed neighbours of `number`, as offsets from it.
fn closed_around(position: &Position, number: Point) -> impl Iterator<Item = (i16, i16)> {
    let closed = position.size().neighbours(number).filter(|&tile| position.number(tile).is_none());
    closed.map(move |tile| offset(number, tile))
}

fn offset(from: Point, to: Point) -> (i16, i16) {
    (to.col as i16 - from.col as i16, to.row as i16 - from.row as i16)
}
