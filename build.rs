//! Checks the message files, and writes their typed keys.

use messages::Part;
use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let (out, is_split) = (env::var("OUT_DIR")?, env::var_os("CARGO_FEATURE_SPLIT").is_some());
    if is_split && env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm" {
        // The splitter follows these to find which part uses what.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    let languages = messages::read_all(Path::new("locales"))?;
    fs::write(Path::new(&out).join("keys.rs"), messages::keys(&languages[0]))?;

    let mut list = String::new();
    for language in &languages {
        let parts = Part::ALL.map(|part| if is_split { language.file_name(part) } else { language.catalogue(part) });
        list += &format!(
            "Language {{ tag: {:?}, name: {:?}, parts: {parts:?} }},",
            language.tag,
            language.text("boot-language")?
        );
    }
    Ok(fs::write(Path::new(&out).join("languages.rs"), format!("&[{list}]"))?)
}
