//! Fingers: a tap, a long press, a drag or a pinch, and never two of them.

/// Moving this far, in CSS pixels, makes a drag.
const DRAG_PX: f64 = 10.0;
/// A finger that has rested this long throws nothing when it lifts.
const REST_MS: f64 = 80.0;

/// Across and down, in CSS pixels.
pub type Xy = [f64; 2];

/// How the fingers moved the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub from: Xy,
    pub to: Xy,
    pub scale: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    Spent,
    Pressing,
    /// It stopped a scroll, so it may drag but not tap.
    Braking,
    Dragging,
}

#[derive(Default)]
pub struct Touch {
    state: State,
    /// Until a drag begins, a finger's place is where it landed.
    fingers: Vec<(i32, Xy)>,
    moved_at: f64,
    /// In pixels a millisecond.
    speed: Xy,
}

impl Touch {
    pub fn down(&mut self, id: i32, at: Xy, stops_scroll: bool) {
        self.fingers.retain(|finger| finger.0 != id);
        self.fingers.push((id, at));
        self.speed = [0.0; 2];
        self.state = match self.fingers.len() {
            1 if stops_scroll => State::Braking,
            1 => State::Pressing,
            _ => State::Dragging,
        };
    }

    pub fn moved(&mut self, id: i32, at: Xy, ms: f64) -> Option<Motion> {
        let finger = self.fingers.iter().position(|finger| finger.0 == id)?;
        let is_still = distance(self.fingers[finger].1, at) < DRAG_PX;
        if self.state == State::Spent || (self.state != State::Dragging && is_still) {
            return None;
        }
        self.state = State::Dragging;
        let (from, old_span) = self.centre_and_span();
        self.fingers[finger].1 = at;
        let (to, span) = self.centre_and_span();
        if self.fingers.len() == 1 {
            let lapse = (ms - self.moved_at).max(4.0);
            self.speed = [0, 1].map(|axis| (self.speed[axis] + (to[axis] - from[axis]) / lapse) / 2.0);
            self.moved_at = ms;
        }
        Some(Motion { from, to, scale: span / old_span })
    }

    /// Where a tap landed, if this lift ends one.
    pub fn up(&mut self, id: i32, at: Xy) -> Option<Xy> {
        let (_, landed) = self.fingers.remove(self.fingers.iter().position(|finger| finger.0 == id)?);
        let is_tap = self.state == State::Pressing && distance(landed, at) < DRAG_PX;
        is_tap.then_some(landed)
    }

    pub fn cancel(&mut self) {
        *self = Self::default();
    }

    /// Where one finger rests that may yet be a tap or a long press.
    pub fn pressing(&self) -> Option<Xy> {
        self.fingers.first().filter(|_| self.state == State::Pressing).map(|finger| finger.1)
    }

    /// Call it when the long press's time is up. The finger then does nothing more.
    pub fn long_press(&mut self) -> Option<Xy> {
        self.pressing().inspect(|_| self.state = State::Spent)
    }

    /// The speed that the board keeps after the last finger has lifted.
    pub fn throw(&self, ms: f64) -> Option<Xy> {
        let is_thrown = self.state == State::Dragging && self.fingers.is_empty() && ms - self.moved_at < REST_MS;
        is_thrown.then_some(self.speed)
    }

    fn centre_and_span(&self) -> (Xy, f64) {
        let (first, last) = (self.fingers[0].1, self.fingers[self.fingers.len() - 1].1);
        ([0, 1].map(|axis| (first[axis] + last[axis]) / 2.0), distance(first, last).max(1.0))
    }
}

fn distance(from: Xy, to: Xy) -> f64 {
    let (across, down) = (to[0] - from[0], to[1] - from[1]);
    (across * across + down * down).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn landed(stops_scroll: bool) -> Touch {
        let mut touch = Touch::default();
        touch.down(1, [0.0, 0.0], stops_scroll);
        touch
    }

    #[test]
    fn a_tap_acts_where_it_landed_although_the_finger_wobbles() {
        let mut touch = landed(false);
        assert_eq!(touch.moved(1, [9.9, 0.0], 0.0), None);
        assert_eq!(touch.up(1, [9.9, 0.0]), Some([0.0, 0.0]));
    }

    #[test]
    fn a_drag_is_no_tap_even_if_it_comes_back() {
        let mut touch = landed(false);
        assert_eq!(touch.moved(1, [6.0, 8.0], 0.0), Some(Motion { from: [0.0, 0.0], to: [6.0, 8.0], scale: 1.0 }));
        touch.moved(1, [0.0, 0.0], 10.0);
        assert_eq!((touch.long_press(), touch.up(1, [0.0, 0.0])), (None, None));
        assert!(touch.throw(20.0).is_some() && touch.throw(200.0).is_none());
    }

    #[test]
    fn a_long_press_acts_once() {
        let mut touch = landed(false);
        assert_eq!([touch.long_press(), touch.long_press(), touch.up(1, [0.0, 0.0])], [Some([0.0, 0.0]), None, None]);
    }

    #[test]
    fn a_tap_that_stops_a_scroll_does_nothing() {
        let mut touch = landed(true);
        assert_eq!((touch.long_press(), touch.up(1, [0.0, 0.0])), (None, None));
    }

    #[test]
    fn a_pinch_scales_about_its_centre_and_never_taps() {
        let mut touch = landed(false);
        touch.down(2, [100.0, 0.0], false);
        assert_eq!(touch.moved(2, [200.0, 0.0], 0.0), Some(Motion { from: [50.0, 0.0], to: [100.0, 0.0], scale: 2.0 }));
        assert_eq!([touch.up(2, [200.0, 0.0]), touch.up(1, [0.0, 0.0])], [None, None]);
    }
}
