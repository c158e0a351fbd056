//! Builds the site, writes it to a folder and weighs it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};

use crate::{
    assets, setup,
    shell::Shell,
    site::{Base, Files, Site},
    split, weigh,
};

/// Where Trunk writes, as `Trunk.toml` has it.
const BUILT: &str = "target/trunk";

#[derive(Default)]
pub struct Options {
    pub base: Base,
    pub debug: bool,
    pub from: Option<PathBuf>,
    pub out: Option<PathBuf>,
}

pub fn build(shell: &Shell, options: &Options) -> Result<Site> {
    if options.from.is_none() {
        setup::dist_tools(shell)?;
        let profile = if options.debug { "" } else { "--release" };
        shell.run(&format!("trunk build --filehash false --no-sri true --features split {profile}"))?;
        split::app(shell, options.debug, Path::new(BUILT))?;
        assets::write(shell, Path::new(BUILT))?;
    }
    let built = Files::read(options.from.as_deref().unwrap_or(Path::new(BUILT)))?;
    Site::assemble(built, &options.base)
}

pub fn write(shell: &Shell, options: &Options) -> Result<()> {
    let out = options.out.as_deref().unwrap_or(Path::new("dist"));
    // Removed first, so that a failed build can't leave an older site to be tested or deployed.
    if options.out.is_none() && out.exists() {
        fs::remove_dir_all(out)?;
    }
    let is_empty = fs::read_dir(out).map_or(true, |mut entries| entries.next().is_none());
    ensure!(is_empty, "{} is not empty", out.display());

    let site = build(shell, options)?;
    site.files.write(out)?;
    println!("Wrote release {} to {}, for {}", site.release, out.display(), options.base.path);
    if options.debug || options.from.is_some() { Ok(()) } else { weigh::check(&site) }
}
