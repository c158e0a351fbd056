//! The dailies' streaks, and a result to share.

use crate::{Calendar, CardResult, Daily, Date, Ending, Entry, Origin, Play, Solo};

/// See [`Calendar::streak`].
pub fn daily_streak(entries: &[Entry], today: Date) -> u32 {
    Calendar::of(Daily::Minesweeper(today), entries).streak(today)
}

/// The same for the card game.
pub fn card_streak(entries: &[Entry], today: Date) -> u32 {
    Calendar::of(Daily::Cards(today), entries).streak(today)
}

/// A daily's result as one line that reads the same in any language and tells
/// nothing of the board: `Flip & Flag 2026-12-25 ✅ 1:23.45 🔥3`.
pub fn daily_line(entry: &Entry, entries: &[Entry]) -> Option<String> {
    let result = entry.mine_result()?;
    let date = result.daily?;
    let ending = if result.ending == Ending::Won { "✅" } else { "💥" };
    let mut line = format!("Flip & Flag {date} {ending} {}", stopwatch(result.ms));
    if result.aided {
        line += " 💡";
    }
    // What is stored knows of tries in other tabs.
    let stored = entries.iter().find(|stored| stored.id == entry.id).and_then(Entry::mine_result);
    if stored.unwrap_or(result).origin != Origin::Daily {
        line += " 🔁";
    }
    if entry.solved_on_its_day().is_some()
        && let streak @ 1.. = daily_streak(entries, date)
    {
        line += &format!(" 🔥{streak}");
    }
    Some(line)
}

/// The same for a daily deal, with its stars, turns and par: `Flip & Flag 🃏 2026-12-25 ⭐⭐⭐ 21 ⛳19 🔥3`.
pub fn deal_line(entry: &Entry, entries: &[Entry]) -> Option<String> {
    let Play::Cards(CardResult::Solo(Solo { turns, par: Some(par), daily: Some(deal), .. })) = entry.play else {
        return None;
    };
    let stars = "⭐".repeat(cards::stars(turns, par).into());
    let mut line = format!("Flip & Flag 🃏 {} {stars} {turns} ⛳{par}", deal.date);
    if deal.begun == deal.date {
        line += &format!(" 🔥{}", card_streak(entries, deal.date));
    }
    Some(line)
}

/// Minutes and seconds to the hundredth, rounded down as a stopwatch does: `1:23.45`.
fn stopwatch(ms: u32) -> String {
    format!("{}:{:02}.{:02}", ms / 60_000, ms / 1000 % 60, ms / 10 % 100)
}
