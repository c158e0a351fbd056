use crate::frozen::entries;
use crate::games::{NOON, fresh, won};
use records::{Attempt, Entry, Origin, to_csv};

/// One column, as a strict reader of CSV sees it.
fn column(entries: &[Entry], name: &str) -> Vec<String> {
    let text = to_csv(entries);
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let at = reader.headers().unwrap().iter().position(|header| header == name).unwrap();
    reader.records().map(|row| row.unwrap()[at].to_owned()).collect()
}

#[test]
fn figures_are_under_their_headings() {
    let entry = [Entry::minesweeper(&fresh(1), &won(3_050), NOON)];
    let cells = [("date", "2026-12-25"), ("time", "12:00:00"), ("result", "won"), ("seconds", "3.050"), ("3bv", "7")];
    for (name, value) in cells.into_iter().chain([("3bv_per_second", "2.30"), ("islands", "2"), ("origin", "fresh")]) {
        assert_eq!(column(&entry, name), [value]);
    }
    for (name, value) in [("stage", "4"), ("turns", "21"), ("pairs_1", "7"), ("pairs_2", "5")] {
        assert_eq!(column(&entries(), name).concat(), value);
    }
}

#[test]
fn a_players_name_stays_text() {
    let names = [
        ("Kim, \"Ace\"", "Kim, \"Ace\""),
        ("김민수", "김민수"),
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("＝1", "'＝1"),
        ("\t=1", "' =1"),
        ("007", "'007"),
        ("a\r\n=1", "a  =1"),
        ("a;=1", "a;'=1"),
    ];
    for (name, cell) in names {
        let attempt = Attempt { origin: Origin::Imported { player: name.into() }, ..fresh(1) };
        assert_eq!(column(&[Entry::minesweeper(&attempt, &won(1), NOON)], "player"), [cell]);
    }
}
