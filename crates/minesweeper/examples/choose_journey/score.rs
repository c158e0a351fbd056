//! How far a board is from its plan.

use crate::plan::Plan;
use minesweeper::journey::{Idea, Stall, Stalls};
use minesweeper::solver::{self, Advice, Explanation, Frame, Grade, Pattern, Position};
use minesweeper::{BoardLink, Point, Status};

/// What each unmet wish costs. A board that can't be cleared costs up to two.
const WISH: usize = 50;
/// Nobody follows a step with more frames than this.
const MOST_FRAMES: usize = 7;
/// A guess that the journey recommends is at most this risky, in thousandths, unless it is a coin toss.
const MOST_RISK: u16 = 250;

/// The offsets from the tile that a step opens to its numbers.
type Shape = Vec<(i32, i32)>;

/// Zero for a board that will do.
pub fn shortfall(plan: &Plan, link: &BoardLink) -> usize {
    let mut stalls = Stalls::of(link.clone());
    let start = Position::of(&stalls.game);
    let is_wide_open = stalls.game.cleared_percent() > 65;
    let (mut uses, mut safe_before, mut cleared) = (Vec::<(Idea, Shape)>::new(), Vec::new(), None);
    let mut starts_well = !starts_with_lesson(plan) || plan.asks.is_empty() && suits_a_beginner(plan, &start);
    for stall in stalls.by_ref() {
        if !is_fair(plan, &stall) {
            cleared = Some(cleared_percent(&stall.position));
            break;
        }
        let (tile, numbers) = match &stall.advice {
            Advice::Safe(found) | Advice::WrongFlag(_, found) => {
                (found.last_step().safe[0], &found.pattern_numbers[..])
            }
            // Guesses have no shape, so each counts as new.
            Advice::Guess { tile, .. } => (*tile, &[Point::default()][..]),
        };
        // No opening leaves a hole or a triangle.
        let may_wait = matches!(stall.idea, Idea::Pattern(Pattern::Hole | Pattern::Triangle))
            && uses.iter().all(|(idea, _)| *idea != stall.idea);
        starts_well |=
            (may_wait || stall.position == start) && plan.board.lesson() == Some(stall.idea) && is_plain(&stall);
        // A tile that was safe at the last stall is no new thought, and nor is "no mines are left".
        if !safe_before.contains(&tile) && !numbers.is_empty() {
            let offset =
                |at: &Point| (i32::from(at.col) - i32::from(tile.col), i32::from(at.row) - i32::from(tile.row));
            let used = (stall.idea, numbers.iter().map(offset).collect());
            if !uses.contains(&used) {
                uses.push(used);
            }
        }
        safe_before = solver::safe_tiles(&stall.position).expect("it is from a game").tiles;
    }
    let uncleared = match (cleared, stalls.game.status()) {
        (None, Status::Won) => 0,
        _ => WISH + WISH * (100 - cleared.unwrap_or(stalls.game.cleared_percent() as usize)) / 100,
    };
    let times = |ideas: &[Idea]| uses.iter().filter(|(idea, _)| ideas.contains(idea)).count();
    let missing: usize = plan.asks.iter().map(|ask| ask.times.saturating_sub(times(&ask.ideas))).sum();
    let faults = missing + 2 * usize::from(!starts_well) + usize::from(is_wide_open);
    uncleared + WISH * faults + plan.easy_rounds.saturating_sub(stalls.easy_rounds)
}

/// Counts and guesses come when they come. Any other idea is first needed in its plainest form, and if it can be at once, so that its lesson can't be missed.
fn starts_with_lesson(plan: &Plan) -> bool {
    !plan.board.needs_guesses() && plan.board.lesson().is_some_and(|idea| idea != Idea::Pattern(Pattern::Counting))
}

fn cleared_percent(position: &Position) -> usize {
    let size = position.size();
    size.points().filter_map(|point| position.number(point)).count() * 100 / (size.area() - position.mines() as usize)
}

/// Whether a player who has learnt what the journey has taught can go on.
fn is_fair(plan: &Plan, stall: &Stall) -> bool {
    let is_taught = |pattern| plan.board.has_taught(Idea::Pattern(pattern));
    plan.board.has_taught(stall.idea)
        && match &stall.advice {
            Advice::Safe(found) | Advice::WrongFlag(_, found) => found.steps.iter().all(|step| {
                let is_short = step.frames.len() <= MOST_FRAMES && !matches!(step.frames[0], Frame::Summary { .. });
                is_short
                    && is_taught(step.pattern)
                    && (plan.board.lesson().is_none() || !step.total || is_direct(found))
            }),
            &Advice::Guess { tile, chance, .. } => match stall.idea {
                Idea::CoinToss => true,
                Idea::Corner => chance.permille <= MOST_RISK,
                _ => {
                    let mut around = stall.position.size().neighbours(tile);
                    chance.permille <= MOST_RISK && around.any(|other| stall.position.number(other).is_some())
                }
            },
        }
}

/// A count that supposes nothing, and has something to count.
fn is_direct(count: &Explanation) -> bool {
    !count.pattern_numbers.is_empty() && matches!(count.last_step().frames.last(), Some(Frame::NoneLeft { .. }))
}

/// Whether it is the textbook case of its pattern, which the lesson's words describe.
fn is_plain(stall: &Stall) -> bool {
    let Advice::Safe(found) = &stall.advice else { return false };
    let (digits, step) = (digits(&stall.position, &found.pattern_numbers), found.last_step());
    let is_adjacent =
        |numbers: &[Point]| numbers[0].col.abs_diff(numbers[1].col) + numbers[0].row.abs_diff(numbers[1].row) == 1;
    match found.pattern {
        Pattern::Reduction => {
            found.steps.len() == 2 && found.steps[0].pattern == Pattern::Tight && is_adjacent(&step.numbers)
        }
        _ if found.steps.len() > 1 => false,
        Pattern::OneOne | Pattern::Hole => digits == [1, 1] && is_adjacent(&step.numbers),
        Pattern::OneTwo => digits == [2, 1] && is_adjacent(&step.numbers),
        Pattern::Triangle => step.mines.is_empty(),
        Pattern::Chain => digits.len() == 3,
        _ => true,
    }
}

/// Whether it starts with one number that shows its mines, and another that those fill.
fn suits_a_beginner(plan: &Plan, start: &Position) -> bool {
    let Ok(Some(found)) = solver::explain(start) else { return false };
    let [tight, full] = &found.steps[..] else { return false };
    let digits = digits(start, &[tight.numbers[0], full.numbers[0]]);
    found.grade() == Grade::OneNumber
        && match plan.board.lesson() {
            Some(Idea::Numbers) => digits == [1, 1] && start.size().neighbours(tight.numbers[0]).count() == 8,
            Some(Idea::Pattern(Pattern::Tight)) => digits == [2, 2],
            _ => digits == [1, 1] && full.safe.len() >= 2,
        }
}

fn digits(position: &Position, numbers: &[Point]) -> Vec<u8> {
    numbers.iter().filter_map(|&number| position.number(number)).collect()
}
