//! The files that the browser journeys import. `UPDATE_FIXTURES=1` writes them anew.

use crate::encode::Script;
use crate::scripts;
use replays::to_mbf;
use std::{env, fs, path::Path};

#[test]
fn the_committed_fixtures_are_what_the_encoders_write() {
    let win = scripts::win();
    let loss = scripts::small("lc00 lr00 lc42 lr42 lc32 lr32", false);
    let files = [
        ("won.avf", win.avf()),
        ("won.evf", win.evf4()),
        ("won.rmv", win.rmv(2)),
        ("won.mvf", win.mvf()),
        ("lost.rawvf", Script { player: b"=<b>Andr\xe9</b>".to_vec(), ..loss }.rawvf()),
        ("board.mbf", to_mbf(&win.layout).unwrap()),
    ];
    for (name, bytes) in files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/import").join(name);
        if env::var_os("UPDATE_FIXTURES").is_some() {
            fs::write(&path, &bytes).unwrap();
        }
        assert!(fs::read(path).unwrap() == bytes, "{name} differs");
    }
}
