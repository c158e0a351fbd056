//! Tells the service worker what its release is made of.

use anyhow::{Result, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Files;

/// Read by servers and by other sites, never by the app.
const NOT_KEPT: [&str; 4] = ["404.html", "_headers", "icons/preview.png", "sw.js"];
const BLANK: &str = r#"{ name: "", pages: [], files: {} }"#;

pub fn fill_in(files: &mut Files, release: &str) -> Result<()> {
    let (mut pages, mut kept) = (Vec::new(), json!({}));
    for (path, bytes) in files.iter().filter(|(path, _)| !NOT_KEPT.contains(path)) {
        let hash = Value::from(format!("sha256-{}", STANDARD.encode(Sha256::digest(bytes))));
        match path.strip_suffix("index.html") {
            Some(route) => pages.push(format!("./{route}")),
            None => kept[path] = hash,
        }
    }
    let worker = files.take_text("sw.js")?;
    ensure!(worker.contains(BLANK), "public/sw.js has no {BLANK} to fill in");
    let filled = json!({ "name": release, "pages": pages, "files": kept });
    files.insert("sw.js", worker.replace(BLANK, &filled.to_string()));
    Ok(())
}
