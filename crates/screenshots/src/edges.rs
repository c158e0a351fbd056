//! The four edges of a position.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Right,
    Bottom,
    Left,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    /// As in a link.
    pub fn name(self) -> &'static str {
        ["top", "right", "bottom", "left"][self as usize]
    }
}

/// A set of edges, in the order of [`Edge::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edges(pub [bool; 4]);

impl Edges {
    pub const NONE: Self = Self([false; 4]);
    pub const ALL: Self = Self([true; 4]);

    pub fn has(self, edge: Edge) -> bool {
        self.0[edge as usize]
    }

    pub fn with(mut self, edge: Edge, is_in: bool) -> Self {
        self.0[edge as usize] = is_in;
        self
    }

    pub fn iter(self) -> impl Iterator<Item = Edge> {
        Edge::ALL.into_iter().filter(move |&edge| self.has(edge))
    }
}
