//! Line icons on a 24 × 24 grid.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const CLOCK: Self = Self("M12 5a8 8 0 1 0 .01 0M12 9v4l2.5 2M9.5 2h5");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const FACE: Self = Self("M12 2.5a9.5 9.5 0 1 0 .01 0M9 9v1.5M15 9v1.5M8 14.5q4 4 8 0");
    pub const FIT: Self = Self("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
    pub const FLAG: Self = Self("M7 21V3l12 5.5L7 14");
    pub const FORWARD: Self = Self("M9 5l7 7-7 7");
    pub const HELP: Self = Self("M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.6 2.2Q12 12.3 12 13.5M12 17v.01");
    pub const HINT: Self = Self("M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4");
    pub const MENU: Self = Self("M4 6h16M4 12h16M4 18h16");
    pub const MINUS: Self = Self("M5 12h14");
    pub const MORE: Self = Self("M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0");
    pub const PAUSE: Self = Self("M8.5 5v14M15.5 5v14");
    pub const PERCENT: Self = Self("M18 5L6 19M7 5a2 2 0 1 0 .01 0M17 15a2 2 0 1 0 .01 0");
    pub const PLAY: Self = Self("M8 5l11 7-11 7z");
    pub const PLUS: Self = Self("M5 12h14M12 5v14");
    pub const RETRY: Self = Self("M19.5 14a7.7 7.7 0 1 1-1.8-7.2L20 9M20 4v5h-5");
    pub const REVIEW: Self = Self("M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20");
    pub const RULES: Self = Self("M9 6h11M9 12h11M9 18h11M4 6v.01M4 12v.01M4 18v.01");
    pub const SETTINGS: Self =
        Self("M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 .01 0M8 14.5a2.5 2.5 0 1 0 .01 0");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M5 12v8h14v-8");
    pub const SPEAKER: Self = Self("M3 9.5v5h4l5 4.5V5L7 9.5zM15.5 9a4.2 4.2 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12");
    pub const TARGET: Self = Self("M12 6a6 6 0 1 0 .01 0M12 2v4M12 18v4M2 12h4M18 12h4M12 12v.01");
    pub const TICK: Self = Self("M5 13l5 5 9-12");
    pub const TROPHY: Self =
        Self("M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4.5 3.5 5M17 6h3c0 3-1 4.5-3.5 5M12 14v6M8 20h8");
    pub const UNDO: Self = Self("M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10");

    // One for each route, named as its title is.
    pub const ANALYSE: Self = Self("M8 3h8M10 3v6L4.5 19q-.5 2 1.5 2h12q2 0 1.5-2L14 9V3M7 15h10");
    pub const CARDS: Self = Self("M4 8h11v13H4zM9 8V3h11v13h-5");
    pub const HISTORY: Self = Self("M5 20v-6M12 20V4M19 20V10");
    pub const LEARN: Self = Self("M2 9l10-5 10 5-10 5zM6 11v6c4 3 8 3 12 0v-6");
    pub const MINESWEEPER: Self = Self::FLAG;

    pub fn view(self) -> AnyView {
        view! {
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d=self.0 />
            </svg>
        }
        .into_any()
    }
}
