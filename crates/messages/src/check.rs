//! What a translation must share with the English, and the plural forms that its language needs.

use crate::language::{Language, SOURCE};
use crate::parse::{Pattern, Piece, variables};
use anyhow::{Context, Result, ensure};
use intl_pluralrules::{PluralRuleType, PluralRules};
use std::collections::{BTreeMap, BTreeSet};
use unic_langid::LanguageIdentifier;

impl Language {
    /// Fails with a line for each message that is missing, extra, or wrong in its variables or plural forms.
    pub fn check_against(&self, source: &Self) -> Result<()> {
        let tag = &self.tag;
        let forms = plural_forms(tag).with_context(|| format!("{tag}.ftl isn't named for a known language"))?;
        let extra = self.messages.keys().filter(|id| !source.messages.contains_key(*id));
        let mut faults = Vec::from_iter(extra.map(|id| format!("{tag}.ftl has `{id}`, which {SOURCE}.ftl hasn't")));
        for (id, english) in &source.messages {
            match self.messages.get(id).map(|own| check_message(own, english, &forms)) {
                None => faults.push(format!("{tag}.ftl lacks `{id}`")),
                Some(Err(fault)) => faults.push(format!("in {tag}.ftl, `{id}` {fault}")),
                Some(Ok(())) => {}
            }
        }
        ensure!(faults.is_empty(), faults.join("\n"));
        Ok(())
    }
}

fn check_message(own: &Pattern, english: &Pattern, forms: &BTreeSet<String>) -> Result<()> {
    let (found, wanted) = (variables(own), variables(english));
    ensure!(found == wanted, "has the variables {found:?} and needs {wanted:?}");
    let own = selectors(own);
    for (variable, variants) in &own {
        for form in forms {
            ensure!(variants.contains_key(form), "lacks the form [{form}] for ${variable}");
        }
    }
    for (variable, _) in selectors(english) {
        let selects = own.iter().any(|&(other, _)| other == variable);
        ensure!(selects || forms.len() == 1, "must select a plural form by ${variable}");
    }
    Ok(())
}

/// The categories that whole numbers take. Some languages have another for exact millions, where `other` will do.
fn plural_forms(tag: &str) -> Option<BTreeSet<String>> {
    let language = tag.split('-').next()?.parse::<LanguageIdentifier>().ok()?;
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
    (0..=1000).map(|count| Some(format!("{:?}", rules.select(count).ok()?).to_lowercase())).collect()
}

/// Each variable that selects a plural form, with the forms. Those within others too.
fn selectors(pattern: &Pattern) -> Vec<(&str, &BTreeMap<String, Pattern>)> {
    let mut found = Vec::new();
    for piece in pattern {
        if let Piece::Plural(variable, variants) = piece {
            found.push((variable.as_str(), variants));
            found.extend(variants.values().flat_map(selectors));
        }
    }
    found
}
