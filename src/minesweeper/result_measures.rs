//! The measures on the result card, and the dialog in which the player picks them.

use crate::platform::local;
use crate::ui::Dialog;
use crate::ui::measures::{self, MeasureName, Wording};
use crate::ui::messages::result as say;
use leptos::prelude::*;
use minesweeper::ExtraMeasures;
use records::{Measure, MineResult, Standing};

/// The setting: the measures' names, with spaces between.
const PICKED: &str = "result-measures";
const AT_FIRST: [Measure; 6] =
    [Measure::Bbbv, Measure::BbbvPerSecond, Measure::Clicks, Measure::Efficiency, Measure::Openings, Measure::Islands];

/// The player's own choice. Without one, only an expert is shown any. Reading it in an effect follows it.
pub fn picked(is_expert: Signal<bool>) -> Vec<Measure> {
    match local::get(PICKED) {
        Some(names) => names.split(' ').filter_map(Measure::from_name).collect(),
        None if is_expert.get() => AT_FIRST.into(),
        None => Vec::new(),
    }
}

fn set_picked(others: Vec<Measure>, measure: Measure, is_picked: bool) {
    let mut names: Vec<_> = others.into_iter().filter(|&other| other != measure).map(Measure::name).collect();
    names.extend(is_picked.then(|| measure.name()));
    local::set(PICKED, &names.join(" "));
}

#[component]
pub fn ResultMeasures(
    result: MineResult,
    /// None until the worker has found them.
    extra: RwSignal<Option<ExtraMeasures>>,
    /// For each measure by which the game can be ranked.
    standings: RwSignal<Vec<(Measure, Standing)>>,
    /// Whether the player uses Tournament or has imported games.
    #[prop(into)]
    is_expert: Signal<bool>,
    is_picking: RwSignal<bool>,
) -> impl IntoView {
    let figure = move |measure| {
        let result = result.clone();
        let value = move || measures::of_game(measure, &result, extra.read().as_ref()).to_string();
        let place = move || {
            let (_, Standing { place, games }) = standings.get().into_iter().find(|(ranked, _)| *ranked == measure)?;
            (games > 1).then(|| view! { <small title=say::place(games, place)>{say::short_place(place)}</small> })
        };
        view! {
            <div>
                <dt><MeasureName measure /></dt>
                <dd>{value} {place}</dd>
            </div>
        }
    };
    view! {
        <dl class="result-measures" hidden=move || picked(is_expert).is_empty()>
            {move || picked(is_expert).into_iter().map(&figure).collect_view()}
        </dl>
        <Dialog open=is_picking title=say::PICK>
            <div>{Measure::ALL.into_iter().filter(|&measure| measure != Measure::Time).map(|measure| row(measure, is_expert)).collect_view()}</div>
        </Dialog>
    }
}

fn row(measure: Measure, is_expert: Signal<bool>) -> impl IntoView {
    let (Wording { name, meaning }, id) = (measures::wording(measure), format!("pick-{}", measure.name()));
    view! {
        <div class="setting">
            <label for=id.clone()>{name}</label>
            <input
                id=id
                type="checkbox"
                class="switch"
                prop:checked=move || picked(is_expert).contains(&measure)
                on:change=move |change| set_picked(untrack(|| picked(is_expert)), measure, event_target_checked(&change))
            />
            <p class="about">{meaning}</p>
        </div>
    }
}
