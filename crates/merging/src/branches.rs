//! One game, carried on in two places. The longer copy is kept if it continues the other. If they part ways both are
//! kept, and only the one played first counts.

use crate::game::Game;
use crate::kinds::KINDS;
use crate::side::Version;
use records::Id;

/// What is kept of one way that the game went.
pub struct Branch {
    pub version: Version,
    /// The places, among the versions given, of those that it is or continues.
    pub covers: Vec<usize>,
}

/// `versions` are all the copies of the game `root` and of its branches, in any order.
pub fn settle(root: Id, versions: &[Version]) -> Vec<Branch> {
    let games: Vec<_> = versions.iter().map(|version| &version.game).collect();
    let moves: Vec<_> = games.iter().map(|game| game.moves()).collect();
    let is_cards_result = |nth: usize| matches!(games[nth], Game::EndedCards(_));
    let covers = |one: usize, other: usize| {
        games[one].is_end_of(games[other])
            || (is_cards_result(one) == is_cards_result(other) && moves[one].starts_with(&moves[other]))
    };
    let all = || 0..versions.len();
    // Of equal copies, the first to end or else the last to be played.
    let preference = |nth: usize| {
        let game = games[nth];
        (!game.has_ended(), if game.has_ended() { game.time() } else { -game.time() }, game.bytes(), nth)
    };
    let is_outdone = |nth: usize, by: usize| covers(by, nth) && (!covers(nth, by) || preference(by) < preference(nth));
    let mut ends: Vec<_> = all().filter(|&nth| !all().any(|by| is_outdone(nth, by))).collect();
    ends.sort_by_key(|&nth| (games[nth].time(), &moves[nth]));

    // A branch that was once found to be the later stays practice, however it goes on.
    let is_later = |end: usize| all().any(|nth| covers(end, nth) && games[nth].id() != root);
    let first = ends.iter().copied().find(|&end| !is_later(end));
    let id_of = |end: usize| {
        let equals = all().filter(|&nth| is_cards_result(end) && moves[nth] == moves[end]);
        let own_id = equals.map(|nth| games[nth].id()).filter(|&id| id != root).min();
        let shared =
            |other: usize| moves[end].iter().zip(&moves[other]).take_while(|(one, other)| one == other).count();
        let parting = ends.iter().filter(|&&other| other != end).map(|&other| shared(other) + 1).max().unwrap_or(0);
        let later_id = || own_id.unwrap_or_else(|| root.branch(&moves[end][..parting.min(moves[end].len())]));
        if first == Some(end) { root } else { later_id() }
    };
    let ids: Vec<_> = ends.iter().map(|&end| id_of(end)).collect();
    // A stale copy of a card branch that has since ended.
    let is_stale = |end: usize, id: Id| {
        !is_cards_result(end) && ends.iter().zip(&ids).any(|(&other, &taken)| taken == id && is_cards_result(other))
    };

    let branch = |(&end, &id): (&usize, &Id)| {
        let (mut version, covered) = (versions[end].clone(), all().filter(|&nth| covers(end, nth)).collect::<Vec<_>>());
        for &nth in &covered {
            let is_as_long = moves[nth] == moves[end];
            version.game.learn_from(games[nth], is_as_long);
            if is_as_long && games[nth].has_ended() == games[end].has_ended() {
                join_parts(&mut version, &versions[nth]);
            }
        }
        version.game.move_to(id);
        Branch { version, covers: covered }
    };
    ends.iter().zip(&ids).filter(|&(&end, &id)| !is_stale(end, id)).map(branch).collect()
}

fn join_parts(version: &mut Version, other: &Version) {
    for (&place, bytes) in &other.parts {
        let own = version.parts.entry(place).or_insert_with(|| bytes.clone());
        match KINDS.iter().find(|kind| (kind.store, kind.prefix) == place) {
            Some(kind) => *own = (kind.join)(own, bytes),
            None if (bytes.len(), bytes) > (own.len(), &*own) => own.clone_from(bytes),
            None => {}
        }
    }
}
