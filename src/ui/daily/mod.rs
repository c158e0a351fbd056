//! The dailies of both games: their result, week and calendar. Only for later parts.

mod calendar;
mod marks;
mod result;
mod results;

pub use calendar::{CALENDAR, CalendarDialog, MonthView};
pub use marks::{countdown, streak, week};
pub use result::DailyResult;
pub use results::{DailyResults, address, follow};
