//! Every check, the quickest first.

use std::{env, ffi::OsString, fs, path::Path, process, thread, time::Instant};

use anyhow::{Result, bail, ensure};

use crate::{
    dist, released, setup,
    shell::{self, Shell},
};

type Check = fn(&Shell) -> Result<()>;

const CHECKS: [(&str, Check); 11] = [
    ("format", |shell| shell.run("cargo fmt --all --check")),
    ("scripts", scripts),
    ("workflows", |shell| shell.run("actionlint")),
    ("clippy", clippy),
    ("doc", doc),
    ("native", native),
    ("engine", engine),
    ("components", components),
    ("dist", |shell| dist::write(shell, &dist::Options::default())),
    ("webkit", webkit),
    ("journeys", |shell| released::build(shell).and_then(|()| shell.run("npx playwright test"))),
];

/// Runs the checks named, or all. One that fails doesn't stop the rest, so a run shows everything that is wrong.
pub fn run(shell: &Shell, names: &[OsString]) -> Result<()> {
    let known = CHECKS.map(|(name, _)| name);
    if let Some(unknown) = names.iter().find(|name| !known.iter().any(|known| name == known)) {
        bail!("there is no check `{}`; choose from {}", unknown.display(), known.join(", "));
    }
    setup::test_tools(shell)?;

    let is_wanted = |name: &str| names.is_empty() || names.contains(&name.into());
    let mut summary = String::new();
    let mut passed = true;
    thread::scope(|scope| {
        // The other builds leave a core idle for minutes. If this fails, the journeys try again and say why.
        if is_wanted("journeys") {
            scope.spawn(|| released::build(shell));
        }
        for (name, check) in CHECKS.into_iter().filter(|(name, _)| is_wanted(name)) {
            eprintln!("\n== {name}");
            let start = Instant::now();
            let result = check(shell);
            passed &= result.is_ok();
            let verdict = result.map_or_else(|error| format!("FAILED: {error:#}"), |()| "passed".into());
            summary += &format!("{name:<12}{:>5} s  {verdict}\n", start.elapsed().as_secs());
        }
    });
    eprintln!("\n{summary}");
    ensure!(passed, "not every check passed");
    Ok(())
}

fn scripts(shell: &Shell) -> Result<()> {
    shell.run("npx eslint --max-warnings 0")?;
    shell.run("npx tsc --project tsconfig.json")?;
    shell.run("npx tsc --project tsconfig.sw.json")
}

fn clippy(shell: &Shell) -> Result<()> {
    shell.run("cargo clippy --locked --workspace --all-targets -- --deny warnings")?;
    // The host's pass has seen the code that isn't split.
    shell.run(
        "cargo clippy --locked --workspace --exclude xtask --tests --lib --bins --test components \
         --features flip-and-flag/split --target wasm32-unknown-unknown -- --deny warnings",
    )
}

fn doc(shell: &Shell) -> Result<()> {
    let mut doc = shell.command("cargo doc --locked --workspace --no-deps");
    shell::run(doc.env("RUSTDOCFLAGS", "--deny warnings"))
}

fn native(shell: &Shell) -> Result<()> {
    let crates = shell.run("cargo test --locked --workspace --exclude xtask --no-fail-fast");
    // By itself, it needs no more than what was built to run it.
    crates.and(shell.run("cargo test --locked --package xtask"))
}

fn components(shell: &Shell) -> Result<()> {
    let mut test = shell.command("cargo test --locked --target wasm32-unknown-unknown --test components");
    // Chromium won't start as root with its sandbox on; everyone else keeps it.
    if shell.read("id -u").as_deref() == Some("0") {
        let settings = fs::read_to_string("webdriver.json")?.replace("\"args\": [", "\"args\": [\"--no-sandbox\",");
        let file = env::current_dir()?.join("target/webdriver.json");
        fs::write(&file, settings)?;
        test.env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", file);
    }
    // Named, or the runner would prefer any geckodriver it finds.
    test.envs(shell.find("chromedriver").map(|driver| ("CHROMEDRIVER", driver)));
    shell::run(test.env("WASM_BINDGEN_TEST_TIMEOUT", "180"))
}

/// WebKitGTK has no headless mode, so it gets a display of its own.
fn webkit(shell: &Shell) -> Result<()> {
    let mut xvfb = shell.command("xvfb-run --auto-servernum");
    let journeys = ["npx", "playwright", "test", "--config", "tests/webkit"];
    shell::run(xvfb.args(["--server-args", "-screen 0 1440x900x24"]).args(journeys))
}

/// The engine can be published, and a project elsewhere can depend on it through git.
fn engine(shell: &Shell) -> Result<()> {
    shell.run("cargo package --locked --allow-dirty --package minesweeper")?;
    let project = env::temp_dir().join(format!("flip-and-flag-engine-user-{}", process::id()));
    let result = use_engine_from(shell, &project);
    fs::remove_dir_all(project)?;
    result
}

fn use_engine_from(shell: &Shell, project: &Path) -> Result<()> {
    let checkout = env::current_dir()?;
    let manifest = format!(
        "[package]\nname = 'engine-user'\nedition = '2024'\n\n[dependencies]\nminesweeper.git = 'file://{}'\n",
        checkout.display()
    );
    fs::create_dir_all(project.join("src"))?;
    fs::write(project.join("Cargo.toml"), manifest)?;
    fs::copy("tests/support/engine_user.rs", project.join("src/main.rs"))?;
    let mut run = shell.command("cargo run");
    shell::run(run.current_dir(project).env("CARGO_TARGET_DIR", checkout.join("target/engine-user")))
}
