//! Splits the app's wasm into the first download and the parts that are fetched later, and makes each small. Trunk
//! can't do this, so its output for the app is replaced.

use std::{env, fs, path::Path};

use anyhow::{Result, anyhow};
use messages::Part;

use crate::{
    shell::{self, Shell},
    site::APP,
};

const WORK: &str = "target/split";
const LOADER: &str = "loader.js";
const WASM_OPT: &str = "wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int --enable-reference-types \
                        --enable-multivalue";
/// Functions that are alike compress best when they stay apart and lie side by side.
const OPTIMISE: &str = "--low-memory-unused --one-caller-inline-max-function-size 30 --skip-pass=merge-similar-functions \
                        -Oz --flatten --rereloop -Oz -Oz --reorder-functions-by-name";

/// Writes the app's script, its wasm files and its languages to `out`.
pub fn app(shell: &Shell, debug: bool, out: &Path) -> Result<()> {
    let work = Path::new(WORK);
    if work.exists() {
        fs::remove_dir_all(work)?;
    }
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    let profile = if debug { "debug" } else { "release" };
    let whole = fs::read(Path::new(&target).join(format!("wasm32-unknown-unknown/{profile}/{APP}.wasm")))?;

    let (main, script, loader) = (work.join(format!("{APP}.wasm")), format!("./{APP}.js"), format!("./{LOADER}"));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path, options.main_module, options.link_name) =
        (work, &main, &script, &loader);
    let parts = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("splitting failed: {error:#}"))?;
    shell.run(&format!(
        "wasm-bindgen --target web --keep-lld-exports --no-demangle --no-typescript --out-dir {WORK} {WORK}/{APP}.wasm"
    ))?;

    for wasm in parts.split_modules.iter().chain([&work.join(format!("{APP}_bg.wasm"))]) {
        let passes = if debug { "" } else { OPTIMISE };
        let file = out.join(wasm.file_name().unwrap_or_default());
        shell::run(shell.command(&format!("{WASM_OPT} {passes}")).arg(wasm).arg("--output").arg(file))?;
    }
    bundle_scripts(shell, out)?;
    write_languages(out)
}

fn bundle_scripts(shell: &Shell, out: &Path) -> Result<()> {
    // The loader logs a failed fetch as an error, but one made ahead of need, as the page closes, is none.
    shell.run(&format!(
        "esbuild {WORK}/{LOADER} --drop:console --allow-overwrite --outfile={WORK}/{LOADER} --log-level=warning"
    ))?;
    let mut bundle =
        shell.command(&format!("esbuild {WORK}/{APP}.js --bundle --format=esm --minify --log-level=warning"));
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
