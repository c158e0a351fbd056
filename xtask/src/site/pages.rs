//! A page for each route, so that a plain file server can open any of them.

use anyhow::Result;
use messages::Language;

use super::{
    Base,
    html::{Html, escape},
};
use crate::routes::ROUTES;

pub struct Page {
    pub file: String,
    title: String,
    description: String,
}

pub fn all(english: &Language) -> Result<Vec<Page>> {
    let page = |file: String, name: &str| {
        let title =
            if name == "hub" { String::new() } else { format!("{} · ", english.text(&format!("page-{name}"))?) };
        Ok(Page {
            file,
            title: escape(&(title + "Flip & Flag")),
            description: escape(english.text(&format!("preview-{name}"))?),
        })
    };
    let routes = ROUTES.iter().map(|route| page(format!("{}/index.html", route.name), route.name));
    routes.chain([page("index.html".into(), "hub"), page("404.html".into(), "not-found")]).collect()
}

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
