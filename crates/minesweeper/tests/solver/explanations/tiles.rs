use crate::oracle::{Known, follows, proved};
use crate::*;
use minesweeper::solver::{MineTotal, Pattern, explain_tile};

#[test]
fn every_certain_tile_is_explained_and_no_other() {
    let (mut rng, mut seen) = (rng(3), [[0; 4]; 2]);
    for _ in 0..200 {
        let level = level(5, 5, rng.random_range(4..=10));
        let (layout, share) = (Layout::random(level, at(0, 0), &mut rng), rng.random_range(0.3..0.9));
        let position = showing(&layout, |point| layout.mines_around(point) > 0 && rng.random_bool(share));
        let numbers: Vec<_> = position.size().points().filter(|&point| position.number(point).is_some()).collect();
        for tile in closed(&position) {
            let is_mine = layout.is_mine(tile);
            let is_certain = |total| follows(&position, &Known::new(), &numbers, total, (tile, is_mine));
            let explain = |total| explain_tile(&position, total, tile).unwrap();
            assert_eq!(explain(MineTotal::Unknown).is_some(), is_certain(false));
            let explanation = explain(MineTotal::Known);
            assert_eq!(explanation.is_some(), is_certain(true), "{position:?} {tile:?}");
            let Some(explanation) = explanation else { continue };
            assert_eq!(proved(&position, &explanation).get(&tile), Some(&is_mine));
            assert_eq!(explanation.pattern == Pattern::Counting, !is_certain(false));
            seen[usize::from(is_mine)][usize::from(explanation.grade().number()) - 1] += 1;
        }
    }
    assert!(seen.as_flattened().iter().all(|&count| count >= 5), "safe tiles and mines, by grade: {seen:?}");
}
