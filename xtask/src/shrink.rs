//! Makes the app's wasm and its script smaller than Trunk can, judged by their size in Brotli.

use std::{collections::HashMap, fs, path::Path};

use anyhow::{Result, ensure};
use regex_lite::{Captures, Regex};

use crate::{shell::Shell, site::APP};

const WASM_OPT: &str = "wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int --enable-reference-types \
                        --enable-multivalue";
/// Functions that are alike compress best when they stay apart and lie side by side.
const OPTIMISE: &str = "--low-memory-unused --one-caller-inline-max-function-size 30 --skip-pass=merge-similar-functions \
                        -Oz --flatten --rereloop -Oz -Oz --reorder-functions-by-name";

/// Rewrites the app's two files in `folder`.
pub fn app(shell: &Shell, folder: &Path) -> Result<()> {
    let (wasm, script) = (folder.join(format!("{APP}_bg.wasm")), folder.join(format!("{APP}.js")));
    let wasm_opt = |options: &str, input: &Path, output: &Path| {
        let mut command = shell.command(&format!("{WASM_OPT} {options}"));
        let result = command.arg(input).arg("--output").arg(output).output()?;
        ensure!(result.status.success(), "wasm-opt failed: {}", String::from_utf8_lossy(&result.stderr));
        Ok(String::from_utf8(result.stdout)?)
    };
    eprintln!("Shrinking {}", wasm.display());

    // Leptos links streams for server functions. Nothing here calls them, but their exports keep them in.
    let text = wasm.with_extension("wat");
    wasm_opt("--emit-text --debuginfo", &wasm, &text)?;
    let module = fs::read_to_string(&text)?;
    let is_stream = |line: &str| line.starts_with(" (export \"") && line.contains("intounderlying");
    fs::write(&text, module.lines().filter(|line| !is_stream(line)).collect::<Vec<_>>().join("\n"))?;

    let renamings = wasm_opt(&format!("{OPTIMISE} --minify-imports-and-exports-and-modules"), &text, &wasm)?;
    fs::remove_file(text)?;
    let short_names = renamings.lines().filter_map(|line| line.split_once(" => ")).collect();
    Ok(fs::write(&script, shorten(&fs::read_to_string(&script)?, &short_names)?)?)
}

/// The script with the wasm's new names, and without the streams, its comments and its indentation.
fn shorten(script: &str, short_names: &HashMap<&str, &str>) -> Result<String> {
    let script = Regex::new(r"(?s)export class IntoUnderlying.*?prototype\.free;")?.replace_all(script, "");
    // An export is read from `wasm`; an import is a key of an object.
    let script = Regex::new(r"\b(wasm\.)(\w+)|\b()(__wb\w+)")?.replace_all(&script, |found: &Captures| {
        let (_, [prefix, name]) = found.extract();
        [prefix, short_names.get(name).copied().unwrap_or(name)].concat()
    });
    let module = format!("\"./{APP}_bg.js\":");
    ensure!(script.contains(&module), "the app's script has no imports under {module}");
    let script = script.replace(&module, "a:");
    let is_code = |line: &&str| !line.is_empty() && ["//", "/*", "*"].iter().all(|start| !line.starts_with(start));
    Ok(script.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn imports_and_exports_are_renamed_and_nothing_else() {
        let script = "/** A note. */\n  __wbg_f_12: function(memory) {\n        wasm.memory;\n  },\n\n  \"./flip-and-flag_bg.js\": x";
        let short_names = [("__wbg_f_12", "b"), ("memory", "c")].into();
        assert_eq!(shorten(script, &short_names).unwrap(), "b: function(memory) {\nwasm.c;\n},\na: x");
    }
}
