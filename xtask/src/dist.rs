//! Builds the site, writes it to a folder and weighs it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};

use crate::{
    compress, setup,
    shell::Shell,
    shrink,
    site::{Base, Files, Site},
};

/// The most that a player may have to download, in Brotli, before a Minesweeper board can be played.
const BUDGET: usize = 250_000;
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
        setup::build_tools(shell)?;
        let profile = if options.debug { "" } else { "--release" };
        shell.run(&format!("trunk build --filehash false --no-sri true {profile}"))?;
        if !options.debug {
            shrink::app(shell, Path::new(BUILT))?;
        }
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
    if options.debug || options.from.is_some() { Ok(()) } else { weigh(&site) }
}

fn weigh(site: &Site) -> Result<()> {
    let mut total = 0;
    println!("{:>9} {:>9}", "bytes", "Brotli");
    for path in &site.first_load {
        let bytes = site.files.get(path)?;
        let size = compress::brotli(bytes)?.len();
        println!("{:>9} {size:>9}  {path}", bytes.len());
        total += size;
    }
    println!("{total:>19}  up to a playable board, of at most {BUDGET}");
    ensure!(total <= BUDGET, "the site is {} bytes over its size budget", total - BUDGET);
    Ok(())
}
