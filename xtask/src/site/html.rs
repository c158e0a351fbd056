//! Edits to the page that Trunk wrote. Its minifier drops quotes and reorders attributes, so the patterns allow both.

use anyhow::{Context, Result};
use regex_lite::Regex;

pub struct Html(pub String);

impl Html {
    /// Replaces the first match of `pattern`, which must have one, and gives what stood there.
    pub fn replace(&mut self, pattern: &str, with: &str) -> Result<String> {
        let found = Regex::new(pattern)?.find(&self.0).with_context(|| format!("index.html has no {pattern}"))?;
        let (range, old) = (found.range(), found.as_str().to_owned());
        self.0.replace_range(range, with);
        Ok(old)
    }

    /// Removes every match of `pattern`, and gives them in order.
    pub fn take_all(&mut self, pattern: &str) -> Result<Vec<String>> {
        let pattern = Regex::new(pattern)?;
        let found = pattern.find_iter(&self.0).map(|found| found.as_str().to_owned()).collect();
        self.0 = pattern.replace_all(&self.0, "").into_owned();
        Ok(found)
    }
}

/// The pattern of an opening tag that has an attribute of this value.
pub fn tag(name: &str, attribute: &str, value: &str) -> String {
    format!(r#"<{name}\b[^>]*\b{attribute}="?(?:{value})(?:[" ][^>]*)?>"#)
}

/// Text, made fit for an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
