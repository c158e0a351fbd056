//! A text as numbered lines.

/// A line that isn't blank, without the spaces around it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
}
