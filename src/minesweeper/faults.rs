//! What is wrong with an address or a custom level, in words.

use super::controller::Controller;
use crate::platform::time;
use crate::ui::messages::fault as say;
use crate::ui::{Alert, Message};
use leptos::prelude::*;
use minesweeper::{LevelError, LinkError, Size};
use records::Date;
use session::address::Fault;

const SHORTEST: u32 = *Size::SIDES.start();
const LONGEST: u32 = *Size::SIDES.end();

#[component]
pub fn AddressAlert() -> impl IntoView {
    let controller: Controller = expect_context();
    move || {
        let on_dismiss = controller.view.then_focus(move || controller.faults.set(Vec::new()));
        of_address(controller.faults.get(), time::today()).map(|text| view! { <Alert text on_dismiss /> })
    }
}

fn of_address(faults: Vec<Fault>, today: Date) -> Option<Message> {
    let describe = |fault| match fault {
        Fault::Mode(text) => say::bad_mode(excerpt(&text)),
        Fault::Grade(text) => say::bad_grade(excerpt(&text)),
        Fault::Luck(text) => say::bad_luck(excerpt(&text)),
        Fault::FirstOpen(text) => say::bad_first(excerpt(&text)),
        Fault::GradeOfClassic => say::GRADE_OF_CLASSIC.into(),
        Fault::SafeFirstOfNoGuess => say::SAFE_FIRST_OF_NO_GUESS.into(),
        Fault::Level(text) => say::bad_level(excerpt(&text)),
        Fault::Custom(error) => of_level(error).into_iter().flatten().fold(say::BAD_CUSTOM.into(), Message::then),
        // The example is how an address writes a date.
        Fault::Date(text) => say::bad_date(excerpt(&text), today.to_string()),
        Fault::FutureDate(date) => say::future_daily(date, today),
        Fault::LinkKind(text) => say::unknown_link(excerpt(&text)),
        Fault::Link(error) => of_link(error),
        Fault::Game(text) => say::bad_game(excerpt(&text)),
    };
    faults.into_iter().map(describe).reduce(Message::then)
}

/// A message for each of width, height and mines that is wrong.
pub fn of_level(error: LevelError) -> [Option<Message>; 3] {
    [
        error.width.then(|| say::bad_width(SHORTEST, LONGEST)),
        error.height.then(|| say::bad_height(SHORTEST, LONGEST)),
        // Without a size there is no number to give.
        error.most_mines.map(|most| {
            if error.width || error.height { say::BAD_MINES_OF_ANY_SIZE.into() } else { say::bad_mines(most) }
        }),
    ]
}

fn of_link(error: LinkError) -> Message {
    match error {
        LinkError::Shape => say::LINK_SHAPE.into(),
        LinkError::Side => say::link_side(SHORTEST, LONGEST),
        LinkError::Length { expected, found } if found < expected => say::link_short(found, expected),
        LinkError::Length { expected, found } => say::link_long(found, expected),
        LinkError::Character => say::LINK_CHARACTER.into(),
        LinkError::Padding => say::LINK_PADDING.into(),
        LinkError::NoMines => say::LINK_NO_MINES.into(),
        LinkError::FirstOutside => say::LINK_FIRST_OUTSIDE.into(),
        LinkError::FirstIsMine => say::LINK_FIRST_IS_MINE.into(),
    }
}

/// Enough of a value to recognise it by.
fn excerpt(value: &str) -> String {
    value.char_indices().nth(30).map_or(value.to_owned(), |(end, _)| [&value[..end], "…"].concat())
}
