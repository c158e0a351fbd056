//! Edits the names of a wasm file's imports and exports, and nothing else of it.

use anyhow::Result;
use wasm_encoder::{
    ExportSection, ImportSection, Module, RawSection,
    reencode::{Reencode, RoundtripReencoder},
};
use wasmparser::{Parser, Payload};

/// An export for which `new_name` gives None is removed. An import then keeps its name.
pub fn rename(wasm: &[u8], new_name: impl Fn(&str) -> Option<String>) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(old) => {
                let mut imports = ImportSection::new();
                for import in old.into_imports() {
                    let import = import?;
                    let name = new_name(import.name).unwrap_or(import.name.into());
                    imports.import(import.module, &name, RoundtripReencoder.entity_type(import.ty)?);
                }
                module.section(&imports);
            }
            Payload::ExportSection(old) => {
                let mut exports = ExportSection::new();
                for export in old {
                    let export = export?;
                    if let Some(name) = new_name(export.name) {
                        exports.export(&name, RoundtripReencoder.export_kind(export.kind)?, export.index);
                    }
                }
                module.section(&exports);
            }
            other => {
                if let Some((id, range)) = other.as_section() {
                    module.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
                }
            }
        }
    }
    Ok(module.finish())
}
