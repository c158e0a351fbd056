//! Our readers and our encoders could share a mistake, so ms_toollib reads the same files.

use crate::encode::Script;
use crate::scripts;
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, BaseVideo, Event, EvfVideo, MvfVideo, RmvVideo};

fn assert_same(video: BaseVideo<Vec<Vec<i32>>>, script: &Script) {
    let mines: Vec<_> = script.layout.size().points().map(|point| script.layout.is_mine(point)).collect();
    assert_eq!(video.board.concat().iter().map(|&tile| tile == -1).collect::<Vec<_>>(), mines);
    assert_eq!(video.player_identifier.as_bytes(), script.player);

    let theirs = video.video_action_state_recorder.iter().filter_map(|record| match &record.event {
        Some(Event::Mouse(event)) => {
            Some(((record.time * 1000.0).round() as u32, event.mouse.as_str(), event.x / 16, event.y / 16))
        }
        _ => None,
    });
    let ours = script.events.iter().map(|event| (event.ms, event.name, event.tile.col, event.tile.row));
    assert!(theirs.filter(|event| event.1 != "mv").eq(ours.filter(|event| event.1 != "mv")));
}

#[test]
fn ms_toollib_finds_the_same_game_in_the_versions_that_it_reads() {
    // Its four readers share no trait.
    macro_rules! parse {
        ($reader:ty, $bytes:expr) => {{
            let mut reader = <$reader>::new($bytes, "");
            reader.parse().unwrap();
            reader.data
        }};
    }
    for script in (0..30).map(|seed| scripts::random(seed).0) {
        assert_same(parse!(AvfVideo, script.avf()), &script);
        assert_same(parse!(MvfVideo, script.mvf()), &script);
        for bytes in [script.evf(1), script.evf(2), script.evf(3), script.evf4()] {
            assert_same(parse!(EvfVideo, bytes), &script);
        }
        for version in [1, 2] {
            assert_same(parse!(RmvVideo, script.rmv(version)), &script);
        }
    }
}
