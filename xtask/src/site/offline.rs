//! Tells the service worker what its release is made of.

use anyhow::{Result, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Files;

/// Read by servers and by other sites, never by the app.
const NOT_KEPT: [&str; 4] = ["404.html", "_headers", "icons/preview.png", "sw.js"];
const BLANK: &str = r#"{ name: "", pages: [], files: {}, languages: {} }"#;

pub fn fill_in(files: &mut Files, release: &str) -> Result<()> {
    let (mut pages, mut kept, mut languages) = (Vec::new(), json!({}), json!({}));
    for (path, bytes) in files.iter().filter(|(path, _)| !NOT_KEPT.contains(path)) {
        let hash = Value::from(format!("sha256-{}", STANDARD.encode(Sha256::digest(bytes))));
        let language = path.split_once("/locales/").and_then(|(_, file)| file.rsplit_once('-'));
        match (path.strip_suffix("index.html"), language) {
            (Some(route), _) => pages.push(format!("./{route}")),
            (_, Some((tag, _))) => languages[tag][path] = hash,
            _ => kept[path] = hash,
        }
    }
    let worker = files.take_text("sw.js")?;
    ensure!(worker.contains(BLANK), "public/sw.js has no {BLANK} to fill in");
    let filled = json!({ "name": release, "pages": pages, "files": kept, "languages": languages });
    files.insert("sw.js", worker.replace(BLANK, &filled.to_string()));
    Ok(())
}
