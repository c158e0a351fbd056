use minesweeper::solver::Grade;
use minesweeper::{Level, Size};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::{Date, FirstOpen, Rules, Slot};
use session::address::{self, Defaults, Fault};
use session::{Prefer, Request, Target};

fn read(address: &str) -> (Request, Vec<Fault>) {
    let (rest, fragment) = address.split_once('#').unwrap_or((address, ""));
    let query = rest.split_once('?').unwrap_or_default().1;
    let parameter =
        |name: &str| query.split('&').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()));
    let today = Date::new(2026, 12, 25).unwrap();
    address::read(
        &parameter,
        fragment,
        &Defaults { level: "hard".into(), custom: Level::EASY, rules: Rules::CLASSIC, today },
    )
}

fn targets() -> [Target; 6] {
    [
        Target::for_level(Level::MEDIUM, Rules::NO_GUESS),
        Target::for_level(Level::new(Size::new(12, 7).unwrap(), 21).unwrap(), Rules::CLASSIC),
        Target::for_level(Level::HARD, Rules { grade: Some(Grade::TwoNumbers), no_luck: true, ..Rules::NO_GUESS }),
        Target::for_level(Level::EASY, Rules { first_open: FirstOpen::Safe, ..Rules::CLASSIC }),
        Target::Daily(Date::new(2026, 1, 15).unwrap()),
        crate::page::small_board(),
    ]
}

#[test]
fn a_target_is_read_back_from_its_address() {
    for target in targets() {
        assert_eq!(read(&address::of(&target)), (Request::of(target), vec![]));
    }
}

#[test]
fn every_bad_part_is_named_and_the_rest_followed() {
    let (request, faults) = read("?mode=zen&daily=2026-12-26&game=1");
    assert_eq!(
        request,
        Request { target: Target::Level(Slot::Hard(Rules::CLASSIC), Level::HARD), prefer: Prefer::Latest }
    );
    let tomorrow = Date::new(2026, 12, 26).unwrap();
    assert_eq!(faults, [Fault::Mode("zen".into()), Fault::Game("1".into()), Fault::FutureDate(tomorrow)]);
}

#[test]
fn a_damaged_address_still_gives_a_target_with_an_address_of_its_own() {
    let mut rng = SmallRng::seed_from_u64(1);
    for target in targets().iter().cycle().take(2000) {
        let mut letters: Vec<char> = address::of(target).chars().collect();
        let at = rng.random_range(0..letters.len());
        letters[at] = ['0', '9', '&', '=', '#', 'é', ' '][rng.random_range(0..7)];
        let target = read(&String::from_iter(letters)).0.target;
        assert_eq!(read(&address::of(&target)), (Request::of(target), vec![]));
    }
}

#[test]
fn luck_off_is_no_luck_and_rules_that_do_not_go_together_are_named() {
    let rules = |address| {
        let (request, faults) = read(address);
        (request.target.slot().rules(), faults)
    };
    assert_eq!(rules("?luck=OFF"), (Rules { no_luck: true, ..Rules::CLASSIC }, vec![]));
    assert_eq!(rules("?level=easy&luck=on&first=opening&grade=any"), (Rules::CLASSIC, vec![]));
    assert_eq!(rules("?grade=4"), (Rules { grade: Some(Grade::MineTotal), ..Rules::NO_GUESS }, vec![]));
    assert_eq!(rules("?mode=classic&grade=2"), (Rules::CLASSIC, vec![Fault::GradeOfClassic]));
    assert_eq!(rules("?mode=no-guess&first=safe"), (Rules::NO_GUESS, vec![Fault::SafeFirstOfNoGuess]));
    let faults = vec![Fault::Grade("5".into()), Fault::Luck("".into()), Fault::FirstOpen("mine".into())];
    assert_eq!(rules("?mode=no-guess&grade=5&luck=&first=mine"), (Rules::NO_GUESS, faults));
}
