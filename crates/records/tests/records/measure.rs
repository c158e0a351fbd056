use crate::games::{NOON, fresh, history, lost, started, won};
use crate::version_3::MEASURES;
use minesweeper::{ExtraMeasures, Measures, Size};
use records::{Attempt, Entry, Measure, MineResult, Rules, Standing};

/// A lost hard game: 60 of its 120 3BV in 40 s, with 80 clicks.
fn result() -> MineResult {
    let entry = Entry::minesweeper(&fresh(1), &lost(40_000), NOON);
    let measures = Measures { bbbv: 120, bbbv_solved: 60, openings: 9, islands: 20, clicks: 80 };
    MineResult { size: Size::new(30, 16).unwrap(), mines: 99, measures, ..entry.mine_result().unwrap().clone() }
}

#[test]
fn each_measure_has_its_worked_value_under_its_name() {
    let values = "seconds=40 estimated_seconds=80 3bv=120 3bv_solved=60 3bv_per_second=1.5 openings=9 islands=20 \
        clicks=80 left=4 right=2 chords=1 effective=5 ioe=0.75 correctness=0.0625 throughput=12 rqp=26.667 \
        stnb=34.884 zini=6 human_zini=7 path=300 pluck=0.375";
    let values: Vec<_> = values.split(' ').map(|pair| pair.split_once('=').unwrap()).collect();
    assert_eq!(values.len(), Measure::ALL.len());
    for (name, expected) in values {
        let value = Measure::from_name(name).unwrap().value(&result(), Some(&MEASURES)).unwrap();
        assert!((value - expected.parse::<f64>().unwrap()).abs() < 0.001, "{name}: {value}");
    }
}

#[test]
fn a_measure_that_does_not_apply_has_no_value() {
    let win = Entry::minesweeper(&fresh(1), &won(0), NOON);
    for measure in [Measure::EstimatedTime, Measure::BbbvPerSecond, Measure::Stnb, Measure::Path, Measure::Pluck] {
        assert_eq!(measure.value(win.mine_result().unwrap(), Some(&ExtraMeasures::default())), None, "{measure:?}");
    }
    assert_eq!(Measure::Zini.value(&result(), None), None);
}

#[test]
fn a_win_is_ranked_among_the_wins_of_its_rules() {
    let mut entries = history([won(5000), won(3000), lost(100), won(4000), won(4000), started()]);
    let no_luck = Attempt { mode: Rules { no_luck: true, ..Rules::CLASSIC }, ..fresh(8) };
    entries.push(Entry::minesweeper(&no_luck, &won(1000), NOON));
    entries.push(Entry::minesweeper(&Attempt { aided: true, ..fresh(9) }, &won(1000), NOON));

    let place = |place, games| Some(Standing { place, games });
    for measure in [Measure::Time, Measure::BbbvPerSecond] {
        let standings: Vec<_> = entries.iter().map(|entry| measure.standing(entry, &entries)).collect();
        assert_eq!(standings, [place(4, 4), place(1, 4), None, place(2, 4), place(2, 4), None, place(1, 1), None]);
    }
    assert_eq!(Measure::Bbbv.standing(&entries[0], &entries), None);
}
