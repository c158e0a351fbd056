use crate::explanations::check_steps;
use crate::*;
use minesweeper::solver::{Pattern, explain};

/// For each pattern in turn: its name, a position and its mines.
const CASES: [(&str, &str, u32); 13] = [
    ("full", "00000 00111 001## 112## #####", 3),
    ("tight", "###### ###### ##3222 ##2000 ##1000", 8),
    ("1-1", "##### ##### 11111 00000 00000", 4),
    ("1-2", "###### ###### ###### ###421 ###100", 8),
    ("1-2-1", "##### ##### 11211 00000 00000", 3),
    ("1-2-2-1", "###### ###### 111221 000000 000000", 4),
    ("reduction", "###### ###### ###### 122221 001#10", 4),
    ("hole", "###### ###1## 121111 000000 000000", 3),
    ("triangle", "###### ###### ###### ####21 ####2#", 8),
    ("1-3-1-corner", "###### ####31 ####10 ####21 #####1", 9),
    ("2-2-2-corner", "####### ##5#### 123#### 01#22## 01112## 11002## #2112## #######", 16),
    ("chain", "###### ###### ###### ####21 ####10", 6),
    ("counting", "###### ###### ##4221 ##2000 ##1000", 5),
];

/// `position` turned or mirrored in the `way`-th of the eight ways.
fn turned(position: &Position, way: u8) -> Position {
    let (width, height) = (position.size().width(), position.size().height());
    let size = if way & 4 == 0 { position.size() } else { Size::new(height.into(), width.into()).unwrap() };
    Position::from_fn(size, position.mines(), |Point { col, row }| {
        let (col, row) = if way & 4 == 0 { (col, row) } else { (row, col) };
        position.number(at(
            if way & 1 == 0 { col } else { width - 1 - col },
            if way & 2 == 0 { row } else { height - 1 - row },
        ))
    })
}

#[test]
fn each_pattern_is_recognised_however_it_is_turned() {
    for (pattern, (name, rows, mines)) in Pattern::ALL.into_iter().zip(CASES) {
        assert_eq!(Pattern::from_name(name), Some(pattern));
        for way in 0..8 {
            let position = turned(&position(rows, mines), way);
            let explanation = explain(&position).unwrap().unwrap();
            assert_eq!(explanation.pattern, pattern, "{rows}, way {way}");
            check_steps(&position, &explanation);
        }
    }
}

#[test]
fn a_pattern_along_a_wall_names_all_its_numbers() {
    let (_, rows, mines) = CASES[5];
    let mut numbers = explain(&position(rows, mines)).unwrap().unwrap().pattern_numbers;
    numbers.sort_by_key(|number| number.col);
    assert_eq!(numbers, [at(2, 2), at(3, 2), at(4, 2), at(5, 2)]);
}
