use crate::frozen::entries;
use crate::games::{NOON, fresh, won};
use crate::version_3;
use records::{Attempt, Entry, Origin, to_csv};

const CLAIMED: u64 = 99;

/// One column, as a strict reader of CSV sees it.
fn column(entries: &[Entry], name: &str) -> Vec<String> {
    let text = to_csv(entries, |id| (id.0 == 3).then_some(version_3::MEASURES), |entry| entry.id.0 == CLAIMED);
    let mut reader = csv::Reader::from_reader(&text[..]);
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
fn the_added_columns_keep_their_places() {
    let added = ",pairs_2,estimated_seconds,left,right,chords,effective,ioe,correctness,throughput,rqp,stnb,zini,\
        human_zini,path,pluck,no_flags,grade,no_luck,first_open,spared,pairs,par,handicap_1,handicap_2,computer,\
        player_1,player_2";
    assert!(String::from_utf8(to_csv(&entries(), |_| None, |_| false)).unwrap().contains(added));
}

#[test]
fn the_added_columns_are_filled_where_they_apply() {
    let columns = [
        ("mode", "no-guess,classic,classic,relaxed,relaxed,two-players,computer"),
        ("practice", "no,no,yes,no,yes,no,no"),
        ("daily", ",,,,2026-12-25,,"),
        ("turns", ",,,11,25,,"),
        ("pairs_2", ",,,,,5,2"),
        ("rqp", "0.12,0.12,0.00,,,,"),
        ("left", "4,,,,,,"),
        ("pluck", "0.375,,,,,,"),
        ("no_flags", "no,,,,,,"),
        ("grade", "3,,,,,,"),
        ("no_luck", "yes,no,no,,,,"),
        ("first_open", "opening,safe,opening,,,,"),
        ("spared", "3,,,,,,"),
        ("pairs", ",,,6,12,8,3"),
        ("par", ",,,9,19,,"),
        ("handicap_1", ",,,,,3,0"),
        ("computer", ",,,,,,4"),
        ("player_1", ",,,,,'=Ana,'=Ana"),
        ("player_2", ",,,,,김민수,김민수"),
    ];
    for (name, cells) in columns {
        assert_eq!(column(&version_3::entries(), name).join(","), cells, "{name}");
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

#[test]
fn an_imported_game_counts_once_it_is_claimed_unless_it_was_practice() {
    let imported = |(id, aided)| {
        let attempt = Attempt { origin: Origin::Imported { player: "Ada".into() }, aided, ..fresh(id) };
        Entry::minesweeper(&attempt, &won(1), NOON)
    };
    assert_eq!(
        column(&[(1, false), (CLAIMED, false), (CLAIMED, true)].map(imported), "practice"),
        ["yes", "no", "yes"]
    );
}
