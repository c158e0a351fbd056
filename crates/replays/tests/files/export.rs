use crate::boards::small_layout;
use crate::games::{path_through, random_game, sparse_layouts};
use minesweeper::solver::{self, Grade};
use minesweeper::{Game, Layout, Level, Mark, Measures, Move, Point, Recording, Size, Spread, Status};
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{BaseVideo, EvfVideo};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::{Attempt, Entry, FirstOpen, Id, Moment, Origin, Rules, Slot, fingerprint};
use replays::{Export, ExportError, ExportFormat, Imported, ImportedFile, Mode, Played};

const NOON: i64 = 1_798_200_000_000;

fn export(recording: &Recording) -> Export<'_> {
    Export { recording, path: None, player: "김 Ace", played: Some(NOON), mode: Mode::Standard }
}

fn read_back(game: &Game, format: ExportFormat) -> Game {
    match crate::read(&export(game.recording()).write(format).unwrap()) {
        Ok(Imported::Replay { recording, .. }) => Game::replay(&recording),
        other => panic!("{format:?}: {other:?}"),
    }
}

fn in_ms_toollib(export: Export) -> BaseVideo<Vec<Vec<i32>>> {
    let mut video = EvfVideo::new(export.write(ExportFormat::Evf).unwrap(), "");
    video.parse().unwrap();
    video.data.analyse();
    video.data
}

fn numbers(game: &Game) -> Vec<Option<u8>> {
    game.map().concat().into_iter().map(|tile| tile.number()).collect()
}

fn small(moves: &[Move]) -> Game {
    let mut game = Game::on(small_layout(), Spread::SkipsFlags);
    for &action in moves {
        game.apply(action, if game.is_started() { 500 } else { 0 });
    }
    game
}

#[test]
fn any_game_comes_back_with_its_path_player_and_date() {
    let cases = [(ExportFormat::Evf, false), (ExportFormat::Rawvf, false), (ExportFormat::Rawvf, true)];
    for (layout, (format, question_marks)) in sparse_layouts(240).zip(cases.into_iter().cycle()) {
        let game = random_game(layout, question_marks);
        let (recording, path) = (game.recording().clone(), path_through(&game));
        let bytes = Export { path: Some(&path), ..export(&recording) }.write(format).unwrap();
        let ms = recording.moves.last().unwrap().ms;
        let content = Imported::Replay { recording, player: "김 Ace".into(), ms };
        assert_eq!(
            crate::read_file(&bytes),
            Ok(ImportedFile { content, path, played: Some(Played::Utc(NOON)), mode: Mode::Standard })
        );
    }
}

#[test]
fn every_truncation_is_refused_or_has_the_whole_game() {
    let is_short = |game: &Game| (3..12).contains(&game.recording().moves.len());
    for game in sparse_layouts(60).map(|layout| random_game(layout, false)).filter(is_short) {
        for format in ExportFormat::ALL {
            let bytes = export(game.recording()).write(format).unwrap();
            // RAWVF's last line only repeats how the game ended.
            let last_line = bytes[..bytes.len() - 1].iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
            let needed = if format == ExportFormat::Rawvf { last_line } else { bytes.len() };
            assert!((0..needed).all(|length| crate::read(&bytes[..length]).is_err()), "{format:?}");
            assert!((needed..bytes.len()).all(|length| crate::read(&bytes[..length]) == crate::read(&bytes)));
        }
    }
}

#[test]
fn ms_toollib_plays_our_evf_as_the_same_game_with_or_without_question_marks() {
    let mut wins = 0;
    for (layout, question_marks) in sparse_layouts(200).zip([false, true].into_iter().cycle()) {
        let game = random_game(layout, question_marks);
        let video = in_ms_toollib(export(game.recording()));
        let last = video.video_action_state_recorder.last().unwrap();
        let theirs = last.next_game_board.as_ref().unwrap().borrow().game_board.concat();
        let theirs: Vec<_> = theirs.into_iter().map(|tile| (tile <= 8).then_some(tile as u8)).collect();
        assert_eq!((theirs, video.is_completed), (numbers(&game), game.status() == Status::Won));
        assert_eq!((last.time * 1000.0).round() as u32, game.recording().moves.last().unwrap().ms);
        assert_eq!(video.player_identifier, "김 Ace");
        assert_eq!(numbers(&read_back(&game, ExportFormat::Evf)), numbers(&game));
        wins += u32::from(video.is_completed);
    }
    assert!((25..150).contains(&wins), "both results should be common, but {wins} games were won");
}

#[test]
fn clicks_and_travel_are_counted_as_in_ms_toollib() {
    for layout in sparse_layouts(200) {
        let game = random_game(layout, false);
        // It forgets the clicks before the first open whenever no flag is left.
        let mut early = game.recording().moves.iter().take_while(|timed| !matches!(timed.action, Move::Open(_)));
        if early.any(|timed| matches!(timed.action, Move::Mark(_, Mark::None))) {
            continue;
        }
        let path = path_through(&game);
        let ours = solver::measure(game.recording(), Some(&path));
        let theirs = in_ms_toollib(Export { path: Some(&path), ..export(game.recording()) });
        let end = theirs.video_action_state_recorder.last().unwrap();
        let (clicks, counts) = (ours.clicks, &end.key_dynamic_params);
        assert_eq!(
            [clicks.left, clicks.right, clicks.chords, clicks.effective, clicks.flags].map(|count| count as usize),
            [counts.left, counts.right, counts.double, counts.lce + counts.rce + counts.dce, counts.rce]
        );
        assert_eq!(clicks.left + clicks.right + clicks.chords, Measures::of(&game).clicks);
        assert_eq!(ours.path, Some(end.path.round() as u32));
    }
}

#[test]
fn a_question_mark_stays_in_evf_unless_it_was_cleared() {
    let corner = Point::new(4, 4);
    let mut game =
        small(&[Move::Open(Point::new(0, 0)), Move::Mark(corner, Mark::Flag), Move::Mark(corner, Mark::Question)]);
    assert_eq!(read_back(&game, ExportFormat::Evf), game);
    game.apply(Move::Mark(corner, Mark::None), 600);
    let back = read_back(&game, ExportFormat::Evf);
    assert_eq!((back.map(), back.recording().moves.len()), (game.map(), 3));
}

#[test]
fn an_unfinished_game_from_a_link_gains_a_click_for_its_first_open() {
    let game = small(&[Move::Given(Point::new(0, 0)), Move::Open(Point::new(4, 2)), Move::Open(Point::new(0, 4))]);
    for format in ExportFormat::ALL {
        let back = read_back(&game, format);
        assert_eq!((back.map(), back.status(), Measures::of(&back).clicks), (game.map(), Status::Playing, 3));
    }
}

#[test]
fn a_chord_on_an_empty_tile_still_opens_nothing() {
    let (corner, beside) = (Point::new(0, 0), Point::new(1, 0));
    let game = small(&[
        Move::Mark(corner, Mark::Flag),
        Move::Open(beside),
        Move::Mark(corner, Mark::None),
        Move::Chord(beside),
    ]);
    assert!(ExportFormat::ALL.into_iter().all(|format| read_back(&game, format).map() == game.map()));
}

#[test]
fn a_flag_that_the_spread_opened_is_cleared_and_opened_by_hand() {
    for layout in sparse_layouts(100) {
        let moves = random_game(layout, false).recording().clone();
        let game = Game::replay(&Recording { spread: Spread::OpensFlags, ..moves });
        for format in ExportFormat::ALL {
            let back = read_back(&game, format);
            assert_eq!((back.status(), back.recording().spread), (game.status(), Spread::SkipsFlags));
            // No click can follow a losing chord, whose spread may have opened a flag too.
            let [back, game] = [back, game.clone()].map(|game| game.undone().unwrap_or(game));
            assert_eq!(back.map(), game.map());
        }
    }
}

#[test]
fn a_name_cannot_add_a_line_or_a_field() {
    let game = small(&[Move::Open(Point::new(0, 0))]);
    for format in ExportFormat::ALL {
        let bytes = Export { player: "a\0\nBoard:", ..export(game.recording()) }.write(format).unwrap();
        assert!(matches!(crate::read(&bytes), Ok(Imported::Replay { player, .. }) if player == "aBoard:"));
    }
}

#[test]
fn what_a_format_cannot_hold_is_an_error() {
    let errors = |game: &Game| ExportFormat::ALL.map(|format| export(game.recording()).write(format).err());
    assert_eq!(errors(&Game::new(Level::EASY)), [Some(ExportError::NoPlay); 2]);

    let wide = |width| {
        let layout = Layout::from_fn(Size::new(width, 5).unwrap(), |point| point.col == 2).unwrap();
        let mut game = Game::on(layout, Spread::SkipsFlags);
        game.apply(Move::Open(Point::new(width as u16 - 1, 4)), 0);
        game
    };
    assert_eq!(errors(&wide(256)), [Some(ExportError::BoardTooLarge), None]);
    assert_eq!(read_back(&wide(255), ExportFormat::Evf), wide(255));
    assert_eq!(read_back(&wide(500), ExportFormat::Rawvf), wide(500));

    let mut slow = wide(5);
    slow.apply(Move::Open(Point::new(0, 0)), 5 * 3_600_000);
    assert_eq!(errors(&slow), [Some(ExportError::GameTooLong), None]);
    assert_eq!(read_back(&slow, ExportFormat::Rawvf), slow);
}

const AT: Moment = Moment { ms: NOON, offset_minutes: 0 };

/// The entry of a game played here, and its entry and recording after an export and an import.
fn round_trip(attempt: &Attempt, game: &Game, format: ExportFormat) -> (Entry, Entry, Recording) {
    let entry = Entry::minesweeper(attempt, game, AT);
    let bytes = Export { mode: Mode::of(entry.mine_result().unwrap()), ..export(game.recording()) }.write(format);
    let file = crate::read_file(&bytes.unwrap()).unwrap();
    let back = file.entry(AT).unwrap();
    let Imported::Replay { recording, .. } = file.content else { panic!("not a replay") };
    (entry, back, recording)
}

/// Any moves at all, perhaps after a given first open, and perhaps not to the end.
fn untidy_game(layout: Layout, rng: &mut SmallRng) -> Game {
    let (size, mut ms) = (layout.size(), 0);
    let first = size.points().find(|&point| !layout.is_mine(point)).unwrap();
    let mut game = Game::on(layout, Spread::SkipsFlags);
    game.apply(if rng.random() { Move::Given(first) } else { Move::Open(first) }, 0);
    for _ in 0..rng.random_range(1..40) {
        let point = size.point(rng.random_range(0..size.area()));
        let marks = [Mark::None, Mark::Flag, Mark::Question].map(|mark| Move::Mark(point, mark));
        ms += if game.is_started() { rng.random_range(0..3) * 150 } else { 0 };
        game.apply([&marks[..], &[Move::Open(point), Move::Chord(point)]].concat()[rng.random_range(0..5)], ms);
    }
    game
}

#[test]
fn a_game_played_here_comes_back_as_the_same_game_and_as_no_other() {
    let attempt = Attempt { elapsed_ms: 99_000, ..Attempt::new(Id(1), Slot::Link, Origin::Link, NOON) };
    let mut rng = SmallRng::seed_from_u64(1);
    for layout in sparse_layouts(300) {
        let game = untidy_game(layout, &mut rng);
        for format in ExportFormat::ALL {
            let (entry, back, recording) = round_trip(&attempt, &game, format);
            assert_eq!(fingerprint(&recording), fingerprint(game.recording()), "{format:?}: {:?}", game.recording());
            assert_eq!(back.mine_result().unwrap().outline(), entry.mine_result().unwrap().outline());
        }
        let mut later = game.recording().clone();
        later.moves.iter_mut().for_each(|timed| timed.ms += 1);
        assert_ne!(fingerprint(&later), fingerprint(game.recording()));
    }
    let after_first = |action| fingerprint(small(&[Move::Open(Point::new(0, 0)), action]).recording());
    let (left, right) = (Point::new(0, 4), Point::new(4, 2));
    let others = [Move::Open(right), Move::Mark(left, Mark::Flag), Move::Chord(left)].map(after_first);
    assert!(!others.contains(&after_first(Move::Open(left))));
}

#[test]
fn a_game_keeps_its_rules_and_whether_it_was_practice() {
    let all_rules = [
        Rules::CLASSIC,
        Rules::NO_GUESS,
        Rules { first_open: FirstOpen::Safe, ..Rules::CLASSIC },
        Rules { no_luck: true, ..Rules::CLASSIC },
        Rules { no_luck: true, grade: Grade::from_number(3), ..Rules::NO_GUESS },
    ];
    let games: Vec<_> = sparse_layouts(12).map(|layout| random_game(layout, false)).collect();
    for (rules, format) in all_rules.into_iter().flat_map(|rules| ExportFormat::ALL.map(|format| (rules, format))) {
        let fresh = Attempt::new(Id(1), Slot::Custom(rules), Origin::Fresh, NOON);
        let practice = [
            Attempt { aided: true, ..fresh.clone() },
            Attempt { shared: true, ..fresh.clone() },
            Attempt { origin: Origin::Retry, ..fresh.clone() },
        ];
        for (attempt, game) in practice.iter().chain([&fresh]).flat_map(|one| games.iter().map(move |game| (one, game)))
        {
            let (entry, back, _) = round_trip(attempt, game, format);
            let back = back.mine_result().unwrap();
            assert_eq!((back.mode, back.aided), (rules, !entry.counts()), "{format:?}");
        }
    }
}

#[test]
fn rawvf_ends_a_win_with_the_word_alone() {
    let won = sparse_layouts(50).map(|layout| random_game(layout, false)).find(|game| game.status() == Status::Won);
    assert!(export(won.unwrap().recording()).write(ExportFormat::Rawvf).unwrap().ends_with(b")\nwon\n"));
}
