//! The site of an earlier release, for the journeys that update from it.

use std::{env, fs, path::Path};

use anyhow::{Context, Result};

use crate::{
    shell::{self, Shell},
    site::Files,
};

const COMMIT: &str = "0d59d6c";
const SITE: &str = "target/released";

/// Builds it from the git history by its own xtask, once, and keeps it with the tools.
pub fn build(shell: &Shell) -> Result<()> {
    let kept = shell.cache.join(format!("site-{COMMIT}"));
    if !kept.exists() {
        // Outside the checkout, or Cargo would read both trees' settings.
        let source = shell.cache.join(format!("source-{COMMIT}"));
        let archive = shell.command(&format!("git archive {COMMIT}")).output()?;
        archive
            .status
            .success()
            .then_some(())
            .with_context(|| format!("{COMMIT} is missing: run `git fetch --unshallow`"))?;
        tar::Archive::new(&archive.stdout[..]).unpack(&source)?;
        // Its own folder, so that nothing of today's build is overwritten.
        let target = env::current_dir()?.join("target/released-build");
        shell::run(shell.command("cargo xtask dist").current_dir(&source).env("CARGO_TARGET_DIR", &target))?;
        fs::rename(source.join("dist"), &kept)?;
        fs::remove_dir_all(source)?;
        fs::remove_dir_all(target)?;
    }
    Files::read(&kept)?.write(Path::new(SITE))
}
