//! The filter, the order and the chart, as the address gives them.

use crate::{Board, Chart, Filter, Flags, Order, Outcome, Sort, Who, all_rules, rules_name};
use std::collections::BTreeMap;

minesweeper::named_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub enum Parameter {
        Level = "level",
        Rules = "rules",
        Result = "result",
        Player = "player",
        Flags = "flags",
        From = "from",
        To = "to",
        Sort = "sort",
        Order = "order",
        Chart = "chart",
    }
}

/// The values in an address, as text. An empty value is no value.
///
/// ```
/// use history::{Parameter, Parameters};
///
/// let parameters = Parameters::read(|name| (name == "level").then(|| "hard".into()));
/// assert_eq!(parameters.with(Parameter::Player, "name:A&B").address(), "history/?level=hard&player=name%3AA%26B");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parameters(BTreeMap<Parameter, String>);

/// What the parameters mean.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub filter: Filter,
    pub sort: Sort,
    pub order: Order,
    pub chart: Chart,
    /// Each is ignored.
    pub bad: Vec<BadParameter>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadParameter {
    pub parameter: Parameter,
    pub value: String,
}

impl Parameters {
    pub fn read(value: impl Fn(&str) -> Option<String>) -> Self {
        let given = |parameter: Parameter| Some((parameter, value(parameter.name()).filter(|text| !text.is_empty())?));
        Self(Parameter::ALL.into_iter().filter_map(given).collect())
    }

    /// Another sort starts in its usual order.
    pub fn with(mut self, parameter: Parameter, value: &str) -> Self {
        self.0.insert(parameter, value.into());
        self.0.retain(|&kept, value| !value.is_empty() && (parameter, kept) != (Parameter::Sort, Parameter::Order));
        self
    }

    /// Without the filter and the order.
    pub fn cleared(mut self) -> Self {
        self.0.retain(|&parameter, _| parameter == Parameter::Chart);
        self
    }

    pub fn address(&self) -> String {
        let pairs = self.0.iter().map(|(parameter, value)| (parameter.name(), value));
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
        if query.is_empty() { "history/".into() } else { format!("history/?{query}") }
    }

    pub fn query(&self) -> Query {
        let mut reader = Reader { parameters: self, bad: Vec::new() };
        let filter = Filter {
            board: reader.parse(Parameter::Level, |text| Board::from_name(&text.to_lowercase())),
            rules: reader.choose(Parameter::Rules, all_rules(), rules_name),
            outcome: reader.choose(Parameter::Result, Outcome::ALL, Outcome::name).unwrap_or_default(),
            who: reader.parse(Parameter::Player, Who::from_name),
            flags: reader.choose(Parameter::Flags, Flags::ALL, Flags::name),
            from: reader.parse(Parameter::From, |text| text.parse().ok()),
            to: reader.parse(Parameter::To, |text| text.parse().ok()),
        };
        let sort = reader.choose(Parameter::Sort, Sort::all(), Sort::name).unwrap_or_default();
        let order = reader.choose(Parameter::Order, Order::ALL, Order::name).unwrap_or(sort.usual_order());
        let chart = reader.choose(Parameter::Chart, Chart::all(), Chart::name).unwrap_or_default();
        Query { filter, sort, order, chart, bad: reader.bad }
    }
}

struct Reader<'a> {
    parameters: &'a Parameters,
    bad: Vec<BadParameter>,
}

impl Reader<'_> {
    fn parse<T>(&mut self, parameter: Parameter, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = self.parameters.0.get(&parameter)?;
        let parsed = parse(value.trim());
        if parsed.is_none() {
            self.bad.push(BadParameter { parameter, value: value.clone() });
        }
        parsed
    }

    fn choose<T: Copy, Name: AsRef<str>>(
        &mut self,
        parameter: Parameter,
        choices: impl IntoIterator<Item = T>,
        name: fn(T) -> Name,
    ) -> Option<T> {
        self.parse(parameter, |text| {
            choices.into_iter().find(|&choice| name(choice).as_ref().eq_ignore_ascii_case(text))
        })
    }
}
