//! Installs what is missing, and leaves alone what is there.

use std::{env, fs, path::Path, thread, time::Duration};

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{self, Shell};

const TRUNK: &str = "0.21.14";
/// Debian 12 has 108, which lacks options that the build uses.
const LEAST_WASM_OPT: u32 = 116;
const ESBUILD: &str = "0.28";
const RUST: &str = "1.96.0";
const RUSTUP_LIMIT: Duration = Duration::from_secs(60);

/// The names that each program goes by, and the Debian packages that bring it.
const SYSTEM_PROGRAMS: [(&[&str], &str); 7] = [
    (&["chromium", "chromium-browser", "google-chrome"], "chromium fonts-noto-cjk"),
    (&["chromium-headless-shell", "chrome-headless-shell"], "chromium-headless-shell"),
    (&["chromedriver"], "chromium-driver"),
    (&["firefox-esr", "firefox"], "firefox-esr"),
    (&["WebKitWebDriver"], "webkit2gtk-driver gstreamer1.0-gl libgl1-mesa-dri"),
    (&["xvfb-run"], "xvfb xauth"),
    (&["nginx"], "nginx libnginx-mod-http-brotli-static"),
];

/// What it takes to build and serve the app.
pub fn build_tools(shell: &Shell) -> Result<()> {
    wasm_target(shell)?;
    if shell.find("trunk").is_none() {
        conda(shell, "trunk", &format!("trunk={TRUNK}"))
            .or_else(|_| cargo_install(shell, "trunk", &format!("trunk --locked --version {TRUNK}")))?;
    }
    if !shell.read("wasm-opt --version").is_some_and(|about| is_recent_wasm_opt(&about)) {
        conda(shell, "wasm-opt", "binaryen=121").or_else(|_| cargo_install(shell, "wasm-opt", "wasm-opt --locked"))?;
    }
    let version = &shell.bindgen_version;
    if shell.read("wasm-bindgen --version") != Some(format!("wasm-bindgen {version}")) {
        // Its one default feature is TLS, which is slow to build and of no use with a local browser.
        let cli = format!("wasm-bindgen-cli --debug --no-default-features --version {version}");
        cargo_install(shell, &shell.bindgen_folder, &cli)?;
    }
    Ok(())
}

/// From what `wasm-opt --version` prints.
fn is_recent_wasm_opt(about: &str) -> bool {
    about.split_whitespace().find_map(|word| word.parse::<u32>().ok()).is_some_and(|version| version >= LEAST_WASM_OPT)
}

/// What it takes to make the site for release.
pub fn dist_tools(shell: &Shell) -> Result<()> {
    build_tools(shell)?;
    if shell.find("esbuild").is_none() {
        let mut npm = shell.command(&format!("npm install --global --no-audit --no-fund esbuild@{ESBUILD} --prefix"));
        conda(shell, "esbuild", &format!("esbuild={ESBUILD}"))
            .or_else(|_| shell::run(npm.arg(shell.cache.join("esbuild"))))
            .context("esbuild is missing, and so are conda and npm, either of which could install it")?;
    }
    Ok(())
}

/// What it takes to run every check.
pub fn test_tools(shell: &Shell) -> Result<()> {
    thread::scope(|scope| {
        let packages = scope.spawn(|| system_programs(shell));
        dist_tools(shell).and(packages.join().expect("installing packages doesn't panic"))
    })?;
    if shell.find("actionlint").is_none() {
        conda(shell, "actionlint", "actionlint")
            .context("actionlint is missing: run `go install github.com/rhysd/actionlint/cmd/actionlint@latest`")?;
    }
    let node = shell.read("node --version").and_then(|version| version[1..].split('.').next()?.parse::<u32>().ok());
    if node.is_none_or(|major| major < 20) {
        conda(shell, "node", "nodejs=22").context("Node.js 20 or later is missing: install it from nodejs.org")?;
    }
    let changed = |file| fs::metadata(file).and_then(|about| about.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        shell.run("npm ci --no-audit --no-fund")?;
    }
    Ok(())
}

fn wasm_target(shell: &Shell) -> Result<()> {
    let installed = || {
        let folder = shell.read("rustc --print target-libdir --target wasm32-unknown-unknown");
        folder.is_some_and(|folder| Path::new(&folder).is_dir())
    };
    if installed() {
        return Ok(());
    }
    eprintln!("Rust's wasm target is missing, so installing it.");
    let add = "rustup target add wasm32-unknown-unknown";
    if let Err(error) = shell.run_within(add, RUSTUP_LIMIT) {
        eprintln!("{error}, so taking a toolchain from conda-forge.");
        let packages = format!("rust={RUST} rust-std-wasm32-unknown-unknown={RUST} trunk={TRUNK} binaryen=121");
        conda(shell, "conda", &packages).with_context(|| format!("the wasm target is missing: run `{add}`"))?;
    }
    ensure!(installed(), "the `rustc` on the PATH still has no wasm target: run `{add}`");
    Ok(())
}

fn system_programs(shell: &Shell) -> Result<()> {
    let missing = SYSTEM_PROGRAMS.iter().filter(|(names, _)| names.iter().all(|name| shell.find(name).is_none()));
    let packages = missing.map(|(_, packages)| *packages).collect::<Vec<_>>().join(" ");
    if packages.is_empty() {
        return Ok(());
    }
    let install = format!("apt-get install --yes --quiet --no-install-recommends {packages}");
    if shell.find("apt-get").is_none() || shell.read("id -u").as_deref() != Some("0") {
        bail!("the tests need programs that only root can install. On Debian, run `sudo {install}`");
    }
    shell.run("apt-get update --quiet")?;
    shell::run(shell.command(&install).env("DEBIAN_FRONTEND", "noninteractive"))
}

fn conda(shell: &Shell, folder: &str, packages: &str) -> Result<()> {
    let program = ["micromamba", "mamba", "conda"].into_iter().find(|program| shell.find(program).is_some());
    let program = program.context("there is no micromamba, mamba or conda to install it with")?;
    let create = format!("{program} create --yes --quiet --override-channels --channel conda-forge {packages}");
    shell::run(shell.command(&create).arg("--prefix").arg(shell.cache.join(folder)))
}

fn cargo_install(shell: &Shell, folder: &str, what: &str) -> Result<()> {
    eprintln!("Building a missing tool, which takes a few minutes, once.");
    let mut install = shell.command(&format!("cargo install {what}"));
    // Trunk locks a libdeflate whose AVX-512 code GCC 16 rejects. These leave that code out.
    let defines = ["AVX512VNNI", "VPCLMULQDQ"].map(|name| format!("-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_{name}"));
    install.env("CFLAGS", format!("{} {}", env::var("CFLAGS").unwrap_or_default(), defines.join(" ")));
    shell::run(install.env("CARGO_PROFILE_DEV_DEBUG", "false").arg("--root").arg(shell.cache.join(folder)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_wasm_opt_of_debian_12_is_too_old() {
        let versions = ["wasm-opt version 108", "wasm-opt version 116 (version_116)", "wasm-opt version 121", "?"];
        assert_eq!(versions.map(super::is_recent_wasm_opt), [false, true, true, false]);
    }
}
