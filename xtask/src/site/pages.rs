//! A page for each route, so that a plain file server can open any of them.

use anyhow::Result;

use super::{Base, html::Html};

pub struct Page {
    pub file: &'static str,
    title: &'static str,
    description: &'static str,
}

pub const PAGES: [Page; 5] = [
    Page {
        file: "index.html",
        title: "Flip &amp; Flag",
        description: "Minesweeper and a card-matching game. Free, offline, and with no account or tracking.",
    },
    Page {
        file: "minesweeper/index.html",
        title: "Minesweeper · Flip &amp; Flag",
        description: "Minesweeper up to 500 × 500, with boards that need no guessing and hints that explain.",
    },
    Page {
        file: "cards/index.html",
        title: "Cards · Flip &amp; Flag",
        description: "Match twelve pairs of animals against the clock, at your own pace, or with a friend.",
    },
    Page {
        file: "history/index.html",
        title: "History · Flip &amp; Flag",
        description: "Your Minesweeper games, statistics and replays, kept on your own device.",
    },
    Page { file: "404.html", title: "Not found · Flip &amp; Flag", description: "There is no page at this address." },
];

impl Page {
    /// The shell with this page's title and link preview.
    pub fn render(&self, shell: &Html, base: &Base) -> Result<String> {
        let Self { title, description, .. } = self;
        let Base { origin, path } = base;
        let head = format!(
            "<title>{title}</title>\
             <meta name=\"description\" content=\"{description}\">\
             <meta property=\"og:type\" content=\"website\">\
             <meta property=\"og:title\" content=\"{title}\">\
             <meta property=\"og:description\" content=\"{description}\">\
             <meta property=\"og:image\" content=\"{origin}{path}icons/preview.png\">\
             <meta name=\"twitter:card\" content=\"summary_large_image\">"
        );
        let mut page = Html(shell.0.clone());
        page.replace("<title>[^<]*</title>", &head)?;
        Ok(page.0)
    }
}
