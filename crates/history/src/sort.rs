//! The order of the list.

use crate::extras::value;
use crate::{Board, Extras, Flags, Outcome, all_rules};
use records::{Entry, Measure};
use std::cmp::Ordering;

const WORST_FIRST: [Outcome; 4] = [Outcome::Unfinished, Outcome::Lost, Outcome::Finished, Outcome::Won];

minesweeper::named_enum! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Order {
        #[default]
        Descending = "descending",
        Ascending = "ascending",
    }
}

impl Order {
    fn apply(self, ordering: Ordering) -> Ordering {
        if self == Self::Ascending { ordering } else { ordering.reverse() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sort {
    #[default]
    Date,
    Level,
    Rules,
    Result,
    Player,
    Flags,
    Measure(Measure),
}

impl Sort {
    pub fn all() -> impl Iterator<Item = Self> {
        let columns = [Self::Date, Self::Level, Self::Rules, Self::Result, Self::Player, Self::Flags];
        columns.into_iter().chain(Measure::ALL.map(Self::Measure))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Date => "",
            Self::Level => "level",
            Self::Rules => "rules",
            Self::Result => "result",
            Self::Player => "player",
            Self::Flags => "flags",
            Self::Measure(measure) => measure.name(),
        }
    }

    /// The order unless the address gives one: the latest, the best or the largest first, and names from A.
    pub fn usual_order(self) -> Order {
        match self {
            Self::Measure(Measure::Pluck) => Order::Descending,
            Self::Measure(measure) if measure.is_higher_better() == Some(false) => Order::Ascending,
            Self::Rules | Self::Player => Order::Ascending,
            _ => Order::Descending,
        }
    }

    /// `places` come in order of play. Equal games end with the latest first, and those without a value last.
    pub(crate) fn apply(self, order: Order, places: &mut [usize], entries: &[Entry], extras: &Extras) {
        if (self, order) != (Self::Date, Order::Ascending) {
            places.reverse();
        }
        let rules = all_rules();
        let name = |entry: &Entry| Some(entry.imported_player().unwrap_or_default().to_lowercase());
        let mut by = |key: &dyn Fn(&Entry) -> Option<f64>| sort_by(places, entries, order, key);
        match self {
            Self::Date => {}
            Self::Level => by(&|entry| Some(Board::of(entry).rank() as f64)),
            Self::Rules => by(&|entry| rank(&rules, entry.mine_result()?.mode)),
            Self::Result => by(&|entry| rank(&WORST_FIRST, Outcome::of(entry))),
            Self::Player => sort_by(places, entries, order, &name),
            Self::Flags => by(&|entry| Some(f64::from(Flags::of(entry, extras)? == Flags::With))),
            // Players see pluck as a chance, which falls as it rises.
            Self::Measure(Measure::Pluck) => by(&|entry| Some(-value(Measure::Pluck, entry, extras)?)),
            Self::Measure(measure) => {
                by(&|entry| value(measure, entry, extras));
                // A loss after half a second is no good time, nor are its three clicks few.
                if measure.is_higher_better().is_some() && measure != Measure::EstimatedTime {
                    places.sort_by_cached_key(|&place| !is_earned_win(&entries[place]));
                }
            }
        }
    }
}

fn rank<T: PartialEq>(order: &[T], value: T) -> Option<f64> {
    order.iter().position(|other| *other == value).map(|rank| rank as f64)
}

fn is_earned_win(entry: &Entry) -> bool {
    entry.is_won() && entry.mine_result().is_some_and(|result| !result.first_open_only)
}

fn sort_by<K: PartialOrd>(places: &mut [usize], entries: &[Entry], order: Order, key: &dyn Fn(&Entry) -> Option<K>) {
    let mut keyed: Vec<_> = places.iter().map(|&place| (key(&entries[place]), place)).collect();
    keyed.sort_by(|(first, _), (second, _)| match (first, second) {
        (Some(first), Some(second)) => order.apply(first.partial_cmp(second).unwrap_or(Ordering::Equal)),
        _ => first.is_none().cmp(&second.is_none()),
    });
    places.iter_mut().zip(keyed).for_each(|(place, (_, sorted))| *place = sorted);
}
