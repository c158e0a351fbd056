//! Splits the app's wasm into the first download and the parts that are fetched later, and makes each small. Trunk
//! can't do this, so its output for the app is replaced.

use std::{collections::HashMap, env, fs, path::Path};

use anyhow::{Result, anyhow, ensure};
use regex_lite::Regex;

use crate::{
    shell::{self, Shell},
    site::APP,
    wasm_names, wasm_order,
};

const WORK: &str = "target/split";
const LOADER: &str = "loader.js";
const WASM_OPT: &str = "wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int --enable-reference-types \
                        --enable-multivalue";
/// The passes that are skipped make the file shorter, but leave it less repetition for Brotli to find.
const OPTIMISE: &str = "--low-memory-unused --one-caller-inline-max-function-size 30 --skip-pass=merge-similar-functions \
                        --skip-pass=local-cse --skip-pass=dae-optimizing --skip-pass=memory-packing \
                        -Oz --flatten --rereloop -Oz -Oz --reorder-functions-by-name --strip-producers \
                        --strip-target-features";
const REORDER: &str = "--optimize-level 2 --shrink-level 2 --reorder-functions-by-name";

/// Writes the app's script and its wasm files to `out`.
pub fn app(shell: &Shell, debug: bool, out: &Path) -> Result<()> {
    let work = Path::new(WORK);
    if work.exists() {
        fs::remove_dir_all(work)?;
    }
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    let profile = if debug { "debug" } else { "release" };
    let whole = fs::read(Path::new(&target).join(format!("wasm32-unknown-unknown/{profile}/{APP}.wasm")))?;
    // Leptos links streams for its server functions. Nothing here calls them, but their exports would keep them in.
    let whole = wasm_names::rename(&whole, |name| (!name.contains("intounderlying")).then(|| name.into()))?;

    let (main, script, loader) = (work.join(format!("{APP}.wasm")), format!("./{APP}.js"), format!("./{LOADER}"));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path, options.main_module, options.link_name) =
        (work, &main, &script, &loader);
    let parts = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("splitting failed: {error:#}"))?;
    shell.run(&format!(
        "wasm-bindgen --target web --keep-lld-exports --no-demangle --no-typescript --out-dir {WORK} {WORK}/{APP}.wasm"
    ))?;

    let main = work.join(format!("{APP}_bg.wasm"));
    let short_names = bundle_scripts(shell, out)?;
    let shorten = |name: &str| Some(short_names.get(name).cloned().unwrap_or(name.into()));
    fs::write(&main, wasm_names::rename(&fs::read(&main)?, shorten)?)?;
    for wasm in parts.split_modules.iter().chain([&main]) {
        let passes = if debug { "" } else { OPTIMISE };
        let file = out.join(wasm.file_name().unwrap_or_default());
        shell::run(shell.command(&format!("{WASM_OPT} {passes}")).arg(wasm).arg("--output").arg(&file))?;
        if !debug && *wasm == main {
            fs::write(&file, wasm_order::name_in_order(&fs::read(&file)?)?)?;
            shell::run(shell.command(&format!("{WASM_OPT} {REORDER}")).arg(&file).arg("--output").arg(&file))?;
        }
    }
    Ok(())
}

/// Gives the short name of each function that the script and the wasm share. The long ones are mostly hashes.
fn bundle_scripts(shell: &Shell, out: &Path) -> Result<HashMap<String, String>> {
    // Compiling a stream needs `application/wasm`, which not every host sends.
    let (file, streaming) = (Path::new(WORK).join(LOADER), "WebAssembly.instantiateStreaming(src,");
    let loader = fs::read_to_string(&file)?;
    ensure!(loader.contains(streaming), "the splitter's loader no longer has `{streaming}`");
    fs::write(file, loader.replace(streaming, "WebAssembly.instantiate(await (await src).arrayBuffer(),"))?;
    // The loader logs a failed fetch as an error, but one made ahead of need, as the page closes, is none.
    shell.run(&format!(
        "esbuild {WORK}/{LOADER} --drop:console --allow-overwrite --outfile={WORK}/{LOADER} --log-level=warning"
    ))?;
    // The classes of the streams, whose exports are gone.
    let (file, classes) = (
        format!("{WORK}/{APP}.js"),
        r"(?s)export class IntoUnderlying.*?\.prototype\.free;|const IntoUnderlying.*?\)\);",
    );
    fs::write(&file, Regex::new(classes)?.replace_all(&fs::read_to_string(&file)?, "").as_bytes())?;
    let names = format!("{WORK}/names.json");
    fs::write(&names, "{}")?;
    let mut bundle = shell.command(&format!(
        "esbuild {WORK}/{APP}.js --bundle --format=esm --minify --mangle-props=^(__wb|__externref|_ZN|_R) \
         --mangle-cache={names} --log-level=warning --log-override:duplicate-object-key=silent"
    ));
    // Chromium then compiles its functions while the wasm downloads, and not each at its first call.
    bundle.arg("--banner:js=//# allFunctionsCalledOnLoad");
    shell::run(bundle.arg(format!("--outdir={}", out.display())))?;
    Ok(serde_json::from_slice(&fs::read(names)?)?)
}
