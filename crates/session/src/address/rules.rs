//! The parameters that name a set of rules.

use super::fault::Fault;
use minesweeper::solver::Grade;
use records::{Deal, FirstOpen, Rules};

/// None if the address names no rule. Otherwise the rules that it leaves out are the plain ones, so that an address
/// means the same to everyone.
pub fn read(value: &dyn Fn(&str) -> Option<String>, faults: &mut Vec<Fault>) -> Option<Rules> {
    let mut option = |name, options: &[&str], fault: fn(String) -> Fault| {
        let text = value(name)?;
        let index = options.iter().position(|&option| option == text);
        if index.is_none() {
            faults.push(fault(text));
        }
        index
    };
    let deals = [Rules::CLASSIC, Rules::NO_GUESS];
    let first_opens = FirstOpen::ALL;
    let deal = option("mode", &deals.map(Rules::mode_name), Fault::Mode).map(|index| deals[index].deal);
    let grade =
        option("grade", &["any", "1", "2", "3", "4"], Fault::Grade).map(|index| Grade::from_number(index as u8));
    let no_luck = option("luck", &["on", "off"], Fault::Luck).map(|index| index == 1);
    let first_open =
        option("first", &first_opens.map(FirstOpen::name), Fault::FirstOpen).map(|index| first_opens[index]);
    if (deal, grade, no_luck, first_open) == (None, None, None, None) {
        return None;
    }

    let grade = grade.flatten();
    let asked = Rules {
        deal: deal.unwrap_or(if grade.is_some() { Deal::NoGuess } else { Deal::Random }),
        grade,
        no_luck: no_luck.unwrap_or_default(),
        first_open: first_open.unwrap_or_default(),
    };
    if asked != asked.normalized() {
        faults.push(if asked.deal == Deal::Random { Fault::GradeOfClassic } else { Fault::SafeFirstOfNoGuess });
    }
    Some(asked.normalized())
}

/// Each with its `&`. The plain rules have none.
pub fn parameters(rules: Rules) -> String {
    let mut parameters = String::new();
    if rules.deal != Deal::Random {
        parameters += &format!("&mode={}", rules.mode_name());
    }
    if let Some(grade) = rules.grade {
        parameters += &format!("&grade={}", grade.number());
    }
    if rules.no_luck {
        parameters += "&luck=off";
    }
    if rules.first_open != FirstOpen::Opening {
        parameters += &format!("&first={}", rules.first_open.name());
    }
    parameters
}
