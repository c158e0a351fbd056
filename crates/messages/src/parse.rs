//! The part of Fluent that the app uses: text, variables, and selection by a number.

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::{parser, unicode};
use std::collections::{BTreeMap, BTreeSet};

const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub type Pattern = Vec<Piece>;

pub enum Piece {
    Text(String),
    Variable(String),
    /// A pattern for each plural category of a variable.
    Plural(String, BTreeMap<String, Pattern>),
}

/// In alphabetical order, which is also that of a key's arguments: rewording a message can't change it.
pub fn variables(pattern: &Pattern) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for piece in pattern {
        match piece {
            Piece::Text(_) => {}
            Piece::Variable(name) => _ = names.insert(name.as_str()),
            Piece::Plural(name, forms) => names.extend(forms.values().flat_map(variables).chain([name.as_str()])),
        }
    }
    names
}

pub fn messages(text: &str) -> Result<BTreeMap<String, Pattern>> {
    let text = text.trim_start_matches('\u{feff}');
    let resource = parser::parse(text).map_err(|(_, errors)| {
        let line = text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
        anyhow!("line {line}: {}", errors[0])
    })?;
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        match entry {
            Entry::Message(ast::Message { id, value: Some(value), attributes, .. }) if attributes.is_empty() => {
                let id = id.name;
                let pattern = pattern(value).with_context(|| format!("in `{id}`"))?;
                ensure!(id.contains('-'), "`{id}` has no section");
                ensure!(messages.insert(id.to_owned(), pattern).is_none(), "`{id}` is there twice");
            }
            Entry::Message(ast::Message { id, .. }) | Entry::Term(ast::Term { id, .. }) => {
                bail!("`{}`: terms and attributes aren't supported", id.name);
            }
            _ => {}
        }
    }
    Ok(messages)
}

fn pattern(source: ast::Pattern<&str>) -> Result<Pattern> {
    let mut pieces = Vec::new();
    for element in source.elements {
        let piece = match element {
            PatternElement::TextElement { value } => Piece::Text(value.to_owned()),
            PatternElement::Placeable { expression } => placeable(expression)?,
        };
        match (pieces.last_mut(), piece) {
            (Some(Piece::Text(text)), Piece::Text(more)) => *text += &more,
            (_, piece) => pieces.push(piece),
        }
    }
    Ok(pieces)
}

fn placeable(expression: Expression<&str>) -> Result<Piece> {
    Ok(match expression {
        Expression::Inline(InlineExpression::VariableReference { id }) => Piece::Variable(id.name.to_owned()),
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Piece::Text(unicode::unescape_unicode_to_string(value).into_owned())
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let mut forms = BTreeMap::new();
            for variant in variants {
                let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                ensure!(CATEGORIES.contains(&key), "`{key}` is no plural category");
                ensure!(variant.default == (key == "other"), "the default form must be `other`");
                forms.insert(key.to_owned(), pattern(variant.value)?);
            }
            Piece::Plural(id.name.to_owned(), forms)
        }
        _ => bail!("only variables, string literals and selection by a variable are supported"),
    })
}
