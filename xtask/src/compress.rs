//! Compression at the highest settings, as it is done once and served many times.

use std::io::Write;

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

pub fn brotli(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = brotlic::CompressorWriter::new(Vec::new());
    encoder.write_all(bytes)?;
    Ok(encoder.into_inner()?)
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
