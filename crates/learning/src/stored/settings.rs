//! The progress that release 1.1 kept among the settings.

use crate::Learner;
use crate::rating::OldRating;
use minesweeper::journey::Board;
use records::{Progress, Settings};

impl Progress for Learner {
    fn from_settings(settings: &Settings) -> Self {
        let lessons = Board::all().filter_map(Board::lesson).map(|idea| idea.name().to_owned());
        Self {
            lessons: lessons.filter(|name| settings.contains_key(&format!("lesson-{name}"))).collect(),
            old_rating: settings.get("puzzle-rating").and_then(|text| rating(text)),
            old_best_run: settings.get("puzzle-run").and_then(|text| text.parse().ok()).unwrap_or(0),
            ..Self::default()
        }
    }
}

fn rating(text: &str) -> Option<OldRating> {
    let numbers: Vec<_> = text.splitn(4, ' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    OldRating::new(numbers.try_into().ok()?)
}
