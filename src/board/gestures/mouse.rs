//! The mouse: single clicks, and the three ways to chord.

use super::Gesture;
use minesweeper::Point;

/// A left and a right press on one number this close together are one chord.
const PAIR_MS: f64 = 150.0;

/// The buttons that are down, as in `MouseEvent.buttons`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(pub u16);

const LEFT: u16 = 1;
const RIGHT: u16 = 2;
const MIDDLE: u16 = 4;

impl Buttons {
    /// For Ctrl+click on a Mac.
    pub fn left_as_right(self) -> Self {
        Self(self.0 & !LEFT | if self.0 & LEFT == 0 { 0 } else { RIGHT })
    }
}

#[derive(Clone, Copy)]
pub struct MouseRules {
    pub on_release: bool,
    pub left_chords: bool,
}

/// Where the pointer is, and when.
#[derive(Clone, Copy)]
pub struct Pointer {
    /// None off the board.
    pub at: Option<Point>,
    pub on_number: bool,
    pub ms: f64,
}

/// A press on a number, which one of the other button may yet join.
#[derive(Clone, Copy)]
struct Half {
    button: u16,
    at: Point,
    ms: f64,
    chorded: bool,
}

#[derive(Default)]
pub struct Mouse {
    held: u16,
    /// The left button is down since it opened a tile, so it is no part of a chord.
    left_opened: bool,
    half: Option<Half>,
    /// What is held down: done already, or waiting for the release if the rules say so.
    holding: Option<(Gesture, Option<Point>)>,
}

impl Mouse {
    /// Takes any pointer event, since a second button comes as a mere move.
    pub fn update(&mut self, buttons: Buttons, pointer: Pointer, rules: MouseRules) -> Option<(Gesture, Point)> {
        let mut gesture = None;
        for button in [LEFT, RIGHT, MIDDLE] {
            if (buttons.0 ^ self.held) & button != 0 {
                self.held ^= button;
                let is_down = self.held & button != 0;
                gesture = gesture.or(if is_down {
                    self.press(button, pointer, rules)
                } else {
                    self.release(button, pointer, rules)
                });
            }
        }
        if let (true, Some((_, at))) = (rules.on_release, &mut self.holding) {
            *at = pointer.at;
        }
        gesture.zip(pointer.at)
    }

    fn press(&mut self, button: u16, pointer: Pointer, rules: MouseRules) -> Option<Gesture> {
        let at = pointer.at?;
        let other = (LEFT | RIGHT) & !button;
        let other_is_held = self.held & other != 0 && !(other == LEFT && self.left_opened);
        let joins =
            |half: &Half| half.button == other && half.at == at && (other_is_held || pointer.ms - half.ms <= PAIR_MS);
        let half = self.half.take().filter(joins);
        let is_chord = button == MIDDLE || half.is_some() || (other_is_held && (pointer.on_number || rules.on_release));

        let gesture = if is_chord {
            self.holding = Some((Gesture::Chord, Some(at)));
            if half.is_some_and(|half| half.chorded) {
                self.holding.take_if(|_| rules.on_release);
                return None;
            }
            Gesture::Chord
        } else {
            let chorded = button == LEFT && rules.left_chords && !rules.on_release;
            self.half = pointer.on_number.then_some(Half { button, at, ms: pointer.ms, chorded });
            if button == RIGHT {
                return (!pointer.on_number).then_some(Gesture::Mark);
            }
            self.left_opened = !pointer.on_number && !rules.on_release;
            self.holding = (!self.left_opened).then_some((Gesture::Tap, Some(at)));
            Gesture::Tap
        };
        if rules.on_release { None } else { allowed(gesture, pointer, rules) }
    }

    fn release(&mut self, button: u16, pointer: Pointer, rules: MouseRules) -> Option<Gesture> {
        self.left_opened &= button != LEFT;
        let (gesture, _) = self.holding.take().filter(|_| rules.on_release)?;
        let gesture = allowed(gesture, pointer, rules)?;
        if let Some(half) = &mut self.half {
            half.chorded = true;
        }
        Some(gesture)
    }

    /// The tile that looks pressed, and whether its neighbours do too.
    pub fn pressed(&self, is_number: impl Fn(Point) -> bool, rules: MouseRules) -> Option<(Point, bool)> {
        let (gesture, at) = self.holding?;
        let at = at?;
        Some((at, is_number(at) && (gesture == Gesture::Chord || rules.left_chords)))
    }
}

fn allowed(gesture: Gesture, pointer: Pointer, rules: MouseRules) -> Option<Gesture> {
    let is_allowed =
        if gesture == Gesture::Chord { pointer.on_number } else { !pointer.on_number || rules.left_chords };
    is_allowed.then_some(gesture)
}

#[cfg(test)]
mod tests {
    use super::*;

    const NUMBER: Option<Point> = Some(Point::new(0, 0));
    const CLOSED: Option<Point> = Some(Point::new(1, 0));
    const BOTH: u16 = LEFT | RIGHT;
    const ON_PRESS: MouseRules = MouseRules { on_release: false, left_chords: false };
    const ON_RELEASE: MouseRules = MouseRules { on_release: true, left_chords: false };

    fn every_setting() -> impl Iterator<Item = MouseRules> {
        (0..4).map(|bits| MouseRules { on_release: bits & 1 != 0, left_chords: bits & 2 != 0 })
    }

    /// The gestures of steps that are `gap` ms apart, each with the index of its step.
    fn play(rules: MouseRules, gap: f64, steps: &[(u16, Option<Point>)]) -> Vec<(usize, Gesture)> {
        let mut mouse = Mouse::default();
        let gestures = steps.iter().enumerate().filter_map(|(step, &(buttons, at))| {
            let pointer = Pointer { at, on_number: at == NUMBER, ms: step as f64 * gap };
            mouse.update(Buttons(buttons), pointer, rules).map(|(gesture, _)| (step, gesture))
        });
        let gestures = gestures.collect();
        assert_eq!(mouse.pressed(|_| true, rules), None, "a tile is left looking pressed");
        gestures
    }

    #[test]
    fn a_click_acts_on_press_or_on_release() {
        let click = [(LEFT, CLOSED), (0, CLOSED)];
        assert_eq!(play(ON_PRESS, 1.0, &click), [(0, Gesture::Tap)]);
        assert_eq!(play(ON_RELEASE, 1.0, &click), [(1, Gesture::Tap)]);
        assert_eq!(play(ON_RELEASE, 1.0, &[(RIGHT, CLOSED), (0, CLOSED)]), [(0, Gesture::Mark)]);
    }

    #[test]
    fn releasing_outside_the_board_cancels() {
        assert_eq!(play(ON_RELEASE, 1.0, &[(LEFT, CLOSED), (LEFT, None), (0, None)]), []);
    }

    #[test]
    fn both_buttons_are_one_click_in_every_order_and_setting() {
        for rules in every_setting() {
            for (first, last) in [(LEFT, LEFT), (LEFT, RIGHT), (RIGHT, LEFT), (RIGHT, RIGHT)] {
                let steps = [(first, NUMBER), (BOTH, NUMBER), (last, NUMBER), (last, CLOSED), (0, CLOSED)];
                assert_eq!(play(rules, 500.0, &steps).len(), 1);
            }
        }
    }

    #[test]
    fn two_clicks_on_a_number_are_one_chord_only_within_150_ms() {
        for (first, second) in [(LEFT, RIGHT), (RIGHT, LEFT)] {
            let steps = [(first, NUMBER), (0, NUMBER), (second, NUMBER), (0, NUMBER)];
            for rules in every_setting() {
                assert_eq!(play(rules, 75.0, &steps).len(), 1);
            }
            assert_eq!(play(ON_PRESS, 75.5, &steps), []);
        }
    }

    #[test]
    fn a_press_that_flagged_joins_a_chord_and_one_that_opened_does_not() {
        let slide = |held| [(held, CLOSED), (held, NUMBER), (BOTH, NUMBER), (0, NUMBER)];
        assert_eq!(play(ON_PRESS, 1.0, &slide(RIGHT)), [(0, Gesture::Mark), (2, Gesture::Chord)]);
        assert_eq!(play(ON_PRESS, 1.0, &slide(LEFT)), [(0, Gesture::Tap)]);
    }

    #[test]
    fn the_middle_button_chords_only_on_a_number() {
        assert_eq!(play(ON_PRESS, 1.0, &[(MIDDLE, NUMBER), (0, NUMBER)]), [(0, Gesture::Chord)]);
        assert_eq!(play(ON_PRESS, 1.0, &[(MIDDLE, CLOSED), (0, CLOSED)]), []);
    }
}
