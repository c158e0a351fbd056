use crate::friends::{Friend, animals, mines, score};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use cards::{Animal, Dealt, DeckId, Face};
use challenges::{Board, Challenges, Entrant, Link, MAX_LINK, Player, Request, Setup, clean_name};
use minesweeper::{Game, Level, Move, Point, Size};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::{Id, Rules, Unreadable};

const LONGEST_NAME: &str = "🦉🦉🦉🦉🦉🦉🦉🦉🦉🦉🦉🦉🦉🦉🦉🦉";

fn entrant(player: u32, name: &str, at: u32, progress: u32) -> (Player, Entrant) {
    (Player(player), Entrant { name: name.into(), score: score(at, progress) })
}

/// Each two faces are a pair.
fn deal(faces: Vec<Face>) -> Board {
    let card = |(face, nth): (Face, u8)| Dealt { rank: nth / 2, face, has_second_back: nth % 2 == 1 };
    Board::Deal(DeckId::Own(0xabc), faces.into_iter().zip(0..).map(card).collect())
}

fn samples() -> [Link; 4] {
    let (owl, hund) = (Animal::Owl, Face::Text { text: "Hund".into(), language: "de".into() });
    let faces =
        vec![Face::Animal(owl), Face::Name(owl), Face::Several(3, owl), Face::text("3"), hund, Face::text("dog")];
    let rules = Rules { no_luck: true, ..Rules::NO_GUESS };
    let link = |board, daily, progress| Link {
        setup: Setup { board, daily, nonce: 7 },
        sender: entrant(11, "Ада", 4_120, progress),
        others: vec![entrant(12, "Bo", 900, 1)],
        answer: Some((Id(99), score(3, 3))),
    };
    [
        link(Board::Mines("5x5.0.0.AAQEgA".parse().unwrap(), rules), "2026-12-25".parse().ok(), 4),
        link(animals(&[0, 26, 5, 5, 0, 26]), None, 3),
        link(Board::Stages, None, 2),
        link(deal(faces), None, 3),
    ]
}

fn read(text: &str) -> Result<Link, Unreadable> {
    Request::read(text).map(|request| if let Request::Link(link) = request { *link } else { panic!("{text} is an id") })
}

#[test]
fn version_1_links_and_records_still_open() {
    let mut lines = include_str!("../samples/version-1.txt").lines();
    let mut friend = Friend::new("", 0);
    for (link, text) in samples().into_iter().zip(&mut lines) {
        assert_eq!(read(text), Ok(link));
        friend.open(text);
    }
    let round = samples()[1].setup.id();
    friend.all.finish(round, Id(5), score(4, 3), 13, 1_000);
    friend.all.add_reply(round, Setup { board: Board::Stages, daily: None, nonce: 8 }, 2_000);
    friend.all.note_sent(round, 3_000);
    let record = URL_SAFE_NO_PAD.decode(lines.next().unwrap()).unwrap();
    assert_eq!(records::decode(&record), Ok(friend.all));
    assert_eq!(Some(round.to_string().as_str()), lines.next());
}

#[test]
fn a_hard_link_is_short_whatever_it_holds_and_the_largest_board_fits() {
    let largest = Level::new(Size::new(90, 90).unwrap(), 1_600).unwrap();
    let words = |length| deal(vec![Face::text("a".repeat(length)); 6]);
    for (board, longest) in
        [(mines(Level::HARD, 1).board, 430), (mines(largest, 1).board, MAX_LINK), (words(162), MAX_LINK)]
    {
        let link = Link {
            sender: entrant(u32::MAX, LONGEST_NAME, 300_000, board.goal()),
            setup: Setup { board, daily: None, nonce: u32::MAX },
            others: (1..8).map(|player| entrant(player, LONGEST_NAME, 300_000, 1)).collect(),
            answer: Some((Id(u64::MAX), score(300_000, 100))),
        };
        assert!(link.text().len() <= longest, "{}", link.text().len());
        let back = read(&link.text()).unwrap();
        assert_eq!((back.setup, back.sender, back.answer), (link.setup, link.sender, link.answer));
    }
    assert!(!mines(Level::new(Size::new(91, 90).unwrap(), 10).unwrap(), 1).board.is_possible());
    assert!(!words(163).is_possible() && !deal(vec![Face::Photo { id: 1, name: "Gran".into() }; 6]).is_possible());
}

#[test]
fn what_a_chat_puts_after_a_link_is_ignored_and_a_cut_one_is_damaged() {
    for seed in 0..20 {
        let text = Friend::new("Ada", seed).challenge(mines(Level::HARD, seed), score(9_000 + seed as u32, 100));
        for tail in [".", ").", "!", "_", "%E3%80%82", "。", " see you", "&utm_source=chat"] {
            assert_eq!(read(&(text.clone() + tail)), Ok(read(&text).unwrap()), "{tail}");
        }
        for length in 0..text.len() {
            assert_eq!(Request::read(&text[..length]), Err(Unreadable::Damaged));
        }
    }
    assert_eq!(Request::read(&"z".repeat(5_000_000)), Err(Unreadable::Damaged));
    assert_eq!(Request::read("00000000000000ff"), Ok(Request::Stored(Id(255))));
}

fn sealed(bytes: Vec<u8>) -> String {
    URL_SAFE_NO_PAD.encode(records::seal(bytes)) + "z"
}

#[test]
fn a_later_version_is_told_from_damage() {
    assert_eq!(Request::read(&sealed(vec![2, 1, 2, 3])), Err(Unreadable::Newer));
}

#[test]
fn a_changed_link_with_a_right_checksum_is_refused_or_can_be_played_shown_and_stored() {
    let (mut rng, mut opened) = (SmallRng::seed_from_u64(2), 0);
    for link in samples().iter().cycle().take(6_000) {
        let text = link.text();
        let mut bytes = URL_SAFE_NO_PAD.decode(&text[..text.len() - 1]).unwrap();
        bytes.truncate(bytes.len() - 4);
        for _ in 0..rng.random_range(1..4) {
            let at = rng.random_range(1..bytes.len());
            bytes[at] = rng.random();
        }
        let Ok(link) = read(&sealed(bytes)) else { continue };
        opened += 1;
        assert!(link.setup.board.is_possible());
        let mut friend = Friend::new("Cy", 3);
        let round = friend.open(&link.text());
        friend.play(round, score(5, 2));
        assert_eq!(friend.all.race(round).unwrap().duel().unwrap().leads(60).len(), 61);
        assert_eq!(records::decode::<Challenges>(&records::encode(&friend.all)), Ok(friend.all));
    }
    assert!(opened > 300, "{opened}");
}

#[test]
fn a_name_is_one_short_line_of_text() {
    assert_eq!(clean_name(" <b>Ada</b>\n\u{202e} "), "<b>Ada</b>");
    assert_eq!(clean_name("a very long name indeed"), "a very long name");
    let link = Link { sender: entrant(1, "A\u{202e}d\0a", 5, 1), ..samples()[0].clone() };
    assert_eq!(read(&link.text()).unwrap().sender.1.name, "Ada");
}

#[test]
fn a_replay_can_be_raced_but_starts_no_rivalry() {
    let mut game = Game::from_link("5x5.0.0.AAQEgA".parse().unwrap());
    game.apply(Move::Open(Point::new(3, 2)), 2_000);
    let mut friend = Friend::new("Bo", 1);
    let round = friend.open(&Link::of_replay(game.recording()).unwrap().text());
    friend.play(round, score(900, 100));
    assert_eq!(friend.all.race(round).unwrap().duel().unwrap().rival.trace.end(), (200, 72));
    assert_eq!(friend.hub(), []);
    assert_eq!(read(&friend.send(round)).unwrap().others, []);
}
