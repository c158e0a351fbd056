//! The games that a filter leaves: as a list, and in groups that share statistics.

use crate::own::as_played_here;
use crate::sitting::{Sitting, sittings};
use crate::{Counted, Extras, Filter, Order, Outcome, OwnNames, Sort, Who};
use records::{Category, Entry};
use std::collections::HashSet;

#[derive(Clone, Copy)]
pub struct Games<'a> {
    /// In order of play.
    pub entries: &'a [Entry],
    pub extras: &'a Extras,
    pub own: &'a OwnNames,
    pub filter: &'a Filter,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// Places in the entries.
    pub shown: Vec<usize>,
    /// How many more would be shown if unfinished games were asked for.
    pub unfinished: usize,
    /// Empty unless the list is by date.
    pub sittings: Vec<Sitting>,
}

impl Listing {
    /// The sitting that starts at this row of the list.
    pub fn sitting_at(&self, row: usize) -> Option<Sitting> {
        self.sittings.binary_search_by_key(&row, |sitting| sitting.row).ok().map(|nth| self.sittings[nth])
    }
}

/// Games that share their statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    pub category: Category,
    /// They were played in another program, and are kept apart.
    pub is_imported: bool,
}

impl<'a> Games<'a> {
    pub fn list(&self, sort: Sort, order: Order) -> Listing {
        let mut listing = Listing::default();
        for (place, entry) in self.entries.iter().enumerate().filter(|(_, entry)| self.covers(entry)) {
            if self.filter.outcome.includes(entry) {
                listing.shown.push(place);
            } else if self.filter.outcome == Outcome::Finished {
                listing.unfinished += 1;
            }
        }
        sort.apply(order, &mut listing.shown, self.entries, self.extras);
        if sort == Sort::Date {
            listing.sittings = sittings(self.entries, &listing.shown);
        }
        listing
    }

    /// The most lately played first.
    pub fn groups(&self) -> Vec<Group> {
        let mut groups: Vec<_> = self.covered().rev().filter_map(|entry| self.group(entry)).collect();
        let mut seen = HashSet::new();
        groups.dedup();
        groups.retain(|&group| seen.insert(group));
        groups
    }

    pub fn counted(&self, group: Group) -> Counted {
        let members = self.covered().filter(|entry| self.group(entry) == Some(group));
        Counted::new(group.category, members.map(as_played_here).collect())
    }

    fn covers(&self, entry: &Entry) -> bool {
        self.filter.covers(entry, self.own, self.extras)
    }

    fn covered(&self) -> impl DoubleEndedIterator<Item = &'a Entry> {
        self.entries.iter().filter(|entry| self.covers(entry))
    }

    /// None for practice, and for another player's game unless the filter asks for that player.
    fn group(&self, entry: &Entry) -> Option<Group> {
        if entry.imported_player().is_none() {
            return Some(Group { category: entry.category()?, is_imported: false });
        }
        let (result, is_own) = (entry.mine_result()?, self.own.is_own(entry));
        let category = Category::Minesweeper(result.level()?, result.mode);
        let counts = is_own || matches!(self.filter.who, Some(Who::Named(_)));
        counts.then_some(Group { category, is_imported: !(is_own && self.own.merged) })
    }
}
