//! The site of an earlier release, for the journeys that update from it.

use std::{
    env, fs,
    path::Path,
    sync::{Mutex, PoisonError},
};

use anyhow::{Result, ensure};

use crate::{shell::Shell, site::Files};

const COMMIT: &str = "d6f0a6b";
const SITE: &str = "target/released";

static BUILDING: Mutex<()> = Mutex::new(());

/// Builds it from the git history by its own xtask, once, and keeps it with the tools. It prints nothing and yields
/// the CPU, so that it can run beside a check.
pub fn build(shell: &Shell) -> Result<()> {
    let _turn = BUILDING.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = shell.cache.join(format!("site-{COMMIT}"));
    if !kept.exists() {
        // Outside the checkout, or Cargo would read both trees' settings.
        let source = shell.cache.join(format!("source-{COMMIT}"));
        let archive = shell.command(&format!("git archive {COMMIT}")).output()?;
        ensure!(archive.status.success(), "{COMMIT} is missing: run `git fetch --unshallow`");
        tar::Archive::new(&archive.stdout[..]).unpack(&source)?;
        // Its own folder, so that nothing of today's build is overwritten.
        let target = env::current_dir()?.join("target/released-build");
        let mut dist = shell.command("nice -n 19 cargo xtask dist --debug");
        let built = dist.current_dir(&source).env("CARGO_TARGET_DIR", &target).output()?;
        ensure!(built.status.success(), "{COMMIT} didn't build:\n{}", String::from_utf8_lossy(&built.stderr));
        fs::rename(source.join("dist"), &kept)?;
        fs::remove_dir_all(source)?;
        fs::remove_dir_all(target)?;
    }
    Files::read(&kept)?.write(Path::new(SITE))
}
