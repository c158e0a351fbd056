//! The Rust that names each message.

use crate::{catalogue::Part, language::Language, parse::variables};
use std::collections::BTreeMap;

/// A module for each section, with a `Key` for each plain message and a function for each that has variables.
pub fn keys(source: &Language) -> String {
    let mut sections = BTreeMap::<&str, String>::new();
    for part in Part::ALL {
        for (index, (id, pattern)) in source.messages_of(part).enumerate() {
            let (section, name) = id.split_once('-').unwrap_or_default();
            let (name, key) = (name.replace('-', "_"), format!("super::Key::new({}, {index})", part as u8));
            let arguments = variables(pattern).into_iter().map(|variable| variable.replace('-', "_"));
            let (parameters, values): (Vec<_>, Vec<_>) =
                arguments.map(|name| (format!("{name}: impl Into<super::Value>"), format!("{name}.into()"))).unzip();
            *sections.entry(section).or_default() += &if values.is_empty() {
                format!("pub const {}: super::Key = {key};\n", name.to_uppercase())
            } else {
                let (parameters, values) = (parameters.join(", "), values.join(", "));
                format!("pub fn {name}({parameters}) -> super::Message {{ {key}.with(vec![{values}]) }}\n")
            };
        }
    }
    // Not public, so that the compiler names any message that nothing uses.
    sections.into_iter().map(|(section, items)| format!("pub(crate) mod {section} {{\n{items}}}\n")).collect()
}
