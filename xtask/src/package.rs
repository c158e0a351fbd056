//! The site as one archive, each text or wasm file beside its Brotli and gzip forms.

use std::{fs, path::Path, time::SystemTime};

use anyhow::Result;

use crate::{compress, dist, shell::Shell};

const NAME: &str = concat!("flip-and-flag-", env!("CARGO_PKG_VERSION"));
const COMPRESSIBLE: [&str; 7] = [".css", ".html", ".js", ".json", ".svg", ".wasm", ".webmanifest"];

pub fn write(shell: &Shell, options: &dist::Options) -> Result<()> {
    let site = dist::build(shell, options)?;
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
    let mut archive = tar::Builder::new(Vec::new());
    let mut add = |path: &str, bytes: &[u8]| {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        header.set_uid(0);
        header.set_gid(0);
        // Servers derive ETags from this time, so a fixed one would hide a new release from browsers.
        header.set_mtime(now);
        archive.append_data(&mut header, format!("{NAME}/{path}"), bytes)
    };
    for (path, bytes) in site.files.iter() {
        add(path, bytes)?;
        if COMPRESSIBLE.iter().any(|ending| path.ends_with(ending)) {
            add(&format!("{path}.br"), &compress::brotli(bytes)?)?;
            add(&format!("{path}.gz"), &compress::gzip(bytes)?)?;
        }
    }
    add("LICENSE", &fs::read("LICENSE")?)?;

    let folder = options.out.as_deref().unwrap_or(Path::new("target/package"));
    let file = folder.join(format!("{NAME}.tar.gz"));
    fs::create_dir_all(folder)?;
    fs::write(&file, compress::gzip(&archive.into_inner()?)?)?;
    println!("Wrote release {} to {}, for {}", site.release, file.display(), options.base.path);
    Ok(())
}
