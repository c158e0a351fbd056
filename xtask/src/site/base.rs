//! Where the site will live.

use std::str::FromStr;

use regex_lite::Regex;

#[derive(Debug, PartialEq)]
pub struct Base {
    /// Such as `https://example.org`, or empty if unknown. Only link previews need it.
    pub origin: String,
    /// Starts and ends with a slash.
    pub path: String,
}

impl Default for Base {
    fn default() -> Self {
        Self { origin: String::new(), path: "/".into() }
    }
}

impl FromStr for Base {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let form = Regex::new(r"^(https?://[\w.:-]+)?((?:/\.*[\w~%-][\w.~%-]*)*)/?$").expect("a valid pattern");
        let parts = form.captures(text).ok_or(
            "a base is a path such as /games/ff/ or an address such as https://example.org/games/ff/, \
             with spaces and other special characters percent-encoded",
        )?;
        let origin = parts.get(1).map_or("", |origin| origin.as_str()).to_owned();
        Ok(Self { origin, path: format!("{}/", &parts[2]) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_paths_and_addresses_with_or_without_the_last_slash() {
        for (text, origin, path) in [
            ("/", "", "/"),
            ("/games/ff", "", "/games/ff/"),
            ("/~me/v1.0/", "", "/~me/v1.0/"),
            ("https://example.org", "https://example.org", "/"),
            ("https://example.org/ff/", "https://example.org", "/ff/"),
        ] {
            assert_eq!(text.parse(), Ok(Base { origin: origin.into(), path: path.into() }));
        }
    }

    #[test]
    fn refuses_what_would_break_the_pages() {
        for text in ["games/", "./", "//example.org/", "/a/../b/", "/a b/", "/a\"/", "/a?b", "ftp://example.org/"] {
            assert!(text.parse::<Base>().is_err(), "{text}");
        }
    }
}
