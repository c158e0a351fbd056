//! The measures that take a replay to work out.

use minesweeper::ExtraMeasures;
use records::{Entry, Id, Measure};
use std::collections::BTreeMap;

/// Those that have been worked out so far.
pub type Extras = BTreeMap<Id, ExtraMeasures>;

/// Most measures need no extras, and looking those up is the slow part.
pub(crate) fn value(measure: Measure, entry: &Entry, extras: &Extras) -> Option<f64> {
    let result = entry.mine_result()?;
    measure.value(result, None).or_else(|| measure.value(result, extras.get(&entry.id)))
}
