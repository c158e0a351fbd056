//! Every kind of record that joins with another copy of itself. A new kind needs only a line here.

use crate::kind::Kind;

pub const KINDS: &[Kind] = &[
    // Claimed names, and the dailies' tries.
    Kind::progress::<records::ClaimedNames>(),
    Kind::progress::<records::Tries>(),
];
