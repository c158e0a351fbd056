//! The fields that filter and sort the games. Each shows a parameter of the address, and changes it.

use crate::history::games::describe;
use crate::history::state::History;
use crate::ui::messages::{self, history as say};
use crate::ui::{Button, Key, Value, levels, measures};
use history::{Board, Flags, Order, Outcome, Parameter, Query, Sort, Who};
use leptos::prelude::*;
use records::Date;

/// One option of a field.
#[derive(Clone, PartialEq)]
pub struct Choice {
    /// As in the address.
    pub name: String,
    pub label: Value,
}

impl Choice {
    pub fn new(name: impl Into<String>, label: impl Into<Value>) -> Self {
        Self { name: name.into(), label: label.into() }
    }
}

#[component]
pub fn FilterPanel(history: History) -> impl IntoView {
    let played_rules = Memo::new(move |_| {
        let entries = history.entries.read();
        let is_played =
            |rules: &_| entries.iter().any(|entry| entry.mine_result().is_some_and(|game| game.mode == *rules));
        history::all_rules().into_iter().filter(is_played).collect::<Vec<_>>()
    });
    let played_boards = Memo::new(move |_| history::boards(&history.entries.read()));
    let levels = move |query: &Query| Field::optional(played_boards.get(), query.filter.board, of_board);
    let rules = move |query: &Query| {
        let choice = |rules| Choice::new(history::rules_name(rules), levels::rules(rules));
        Field::optional(played_rules.get(), query.filter.rules, choice)
    };
    let players = move |query: &Query| {
        let names = history.players.get().into_iter().map(|player| Who::Named(player.name));
        Field::optional([Who::Me, Who::Here].into_iter().chain(names), query.filter.who.clone(), of_player)
    };
    let results = |query: &Query| Field::new(Outcome::ALL, query.filter.outcome, of_outcome);
    let flags = |query: &Query| {
        Field::optional(Flags::ALL, query.filter.flags, |flags| Choice::new(flags.name(), describe::flags(flags)))
    };
    let sorts = |query: &Query| Field::new(Sort::all(), query.sort, of_sort);
    let orders = |query: &Query| Field::new(Order::ALL, query.order, of_order);
    let is_clear = Signal::derive(move || !history.selection.is_filtered());
    view! {
        <section class="history-filter surface" aria-label=say::FILTER>
            {select(history, Parameter::Level, say::LEVEL, Box::new(levels))}
            {select(history, Parameter::Rules, say::RULES, Box::new(rules))}
            {select(history, Parameter::Result, say::RESULT, Box::new(results))}
            {select(history, Parameter::Player, say::PLAYER, Box::new(players))}
            {select(history, Parameter::Flags, say::FLAGS, Box::new(flags))}
            {date(history, Parameter::From, say::FROM, |query| query.filter.from)}
            {date(history, Parameter::To, say::TO, |query| query.filter.to)}
            {select(history, Parameter::Sort, say::SORT_BY, Box::new(sorts))}
            {select(history, Parameter::Order, say::ORDER, Box::new(orders))}
            <Button label=say::CLEAR_FILTER disabled=is_clear on_press=move || history.selection.clear_filter() />
        </section>
    }
}

#[derive(Clone, PartialEq)]
pub struct Field {
    choices: Vec<Choice>,
    chosen: Choice,
}

impl Field {
    /// What the address asks for is always among the choices, even if it has no games.
    pub fn new<T>(all: impl IntoIterator<Item = T>, chosen: T, choice: impl Fn(T) -> Choice) -> Self {
        let (mut choices, chosen): (Vec<_>, _) = (all.into_iter().map(&choice).collect(), choice(chosen));
        if !choices.contains(&chosen) {
            choices.push(chosen.clone());
        }
        Self { choices, chosen }
    }

    fn optional<T>(all: impl IntoIterator<Item = T>, chosen: Option<T>, choice: impl Fn(T) -> Choice) -> Self {
        let all = [None].into_iter().chain(all.into_iter().map(Some));
        Self::new(all, chosen, |value| value.map_or(Choice::new("", say::ALL), &choice))
    }
}

pub fn select(
    history: History,
    parameter: Parameter,
    label: Key,
    field: Box<dyn Fn(&Query) -> Field + Send + Sync>,
) -> impl IntoView {
    let (id, field) =
        (["history-", parameter.name()].concat(), Memo::new(move |_| field(&history.selection.query.read())));
    let option = move |Choice { name, label }| {
        let value = name.clone();
        view! { <option value=value prop:selected=move || field.read().chosen.name == name>{label}</option> }
    };
    view! {
        <div class="history-field stack">
            <label for=id.clone()>{label}</label>
            <select id=id on:change=move |change| history.selection.set_parameter(parameter, &event_target_value(&change))>
                <For each=move || field.get().choices key=|choice| choice.name.clone() children=option />
            </select>
        </div>
    }
}

fn date(history: History, parameter: Parameter, label: Key, chosen: fn(&Query) -> Option<Date>) -> impl IntoView {
    let input = NodeRef::<leptos::html::Input>::new();
    // Writing the value that the field already has would cut short the typing of a year.
    Effect::new(move || {
        let value = chosen(&history.selection.query.read()).map(|date| date.to_string()).unwrap_or_default();
        if let Some(input) = input.get().filter(|input| input.value() != value) {
            input.set_value(&value);
        }
    });
    let choose = move |change| history.selection.set_parameter(parameter, &event_target_value(&change));
    view! {
        <label class="history-field stack">
            <span>{label}</span>
            <input node_ref=input type="date" max="9999-12-31" on:change=choose />
        </label>
    }
}

fn of_board(board: Board) -> Choice {
    match board {
        Board::Mines { size, mines } => Choice::new(board.name(), levels::level(size, mines)),
        Board::Cards => Choice::new(board.name(), messages::page::CARDS),
    }
}

fn of_player(who: Who) -> Choice {
    match &who {
        Who::Me => Choice::new(who.name(), say::ME),
        Who::Here => Choice::new(who.name(), say::PLAYED_HERE),
        Who::Named(name) => Choice::new(who.name(), describe::player(name)),
    }
}

fn of_outcome(outcome: Outcome) -> Choice {
    let label = match outcome {
        Outcome::Finished => say::ONLY_FINISHED,
        Outcome::Won => say::ONLY_WON,
        Outcome::Lost => say::ONLY_LOST,
        Outcome::Unfinished => say::ONLY_UNFINISHED,
        Outcome::Any => say::ALL,
    };
    Choice::new(outcome.name(), label)
}

fn of_sort(sort: Sort) -> Choice {
    let label = match sort {
        Sort::Date => say::DATE,
        Sort::Level => say::LEVEL,
        Sort::Rules => say::RULES,
        Sort::Result => say::RESULT,
        Sort::Player => say::PLAYER,
        Sort::Flags => say::FLAGS,
        Sort::Measure(measure) => measures::wording(measure).name,
    };
    Choice::new(sort.name(), label)
}

fn of_order(order: Order) -> Choice {
    Choice::new(order.name(), if order == Order::Ascending { say::ASCENDING } else { say::DESCENDING })
}
