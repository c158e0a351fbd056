//! Writes what the app fetches beside its wasm: the page's own scripts, the style sheets and the languages.

use std::{fs, path::Path};

use anyhow::Result;
use messages::Part;

use crate::shell::{self, Shell};

/// As in `docs/deploying.md`. `boot.js` turns older ones away.
const OLDEST_BROWSERS: &str = "chrome111,firefox121,safari16.2";

pub fn write(shell: &Shell, out: &Path) -> Result<()> {
    for script in ["boot.js", "history-limit.js", "offline.js", "warm-up.js"] {
        shell::run(
            shell
                // So that a browser which is too old for the app can still say so.
                .command(&format!("esbuild public/{script} --minify --target=es2017 --log-level=warning"))
                .arg(format!("--outdir={}", out.display())),
        )?;
    }
    bundle_styles(shell, out)?;
    write_languages(out)
}

/// Makes one file of each part's sheets, with the prefixes that the oldest browsers need.
fn bundle_styles(shell: &Shell, out: &Path) -> Result<()> {
    fs::remove_dir_all(out.join("style"))?;
    let mut bundle = shell.command(&format!(
        "esbuild style/*.css --bundle --minify --external:*.svg --target={OLDEST_BROWSERS} --log-level=warning"
    ));
    shell::run(bundle.arg(format!("--outdir={}", out.display())))
}

fn write_languages(out: &Path) -> Result<()> {
    fs::create_dir_all(out.join("locales"))?;
    for language in messages::read_all(Path::new("locales"))? {
        for part in Part::ALL {
            fs::write(out.join(language.file_name(part)), language.catalogue(part))?;
        }
    }
    Ok(())
}
