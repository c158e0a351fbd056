//! Each idea as a tiny board, beside one that looks like it and isn't.

use minesweeper::journey::Idea;
use minesweeper::solver::Pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// With spaces between them. A digit is a number, `.` an opened tile that doesn't matter, `F` a known mine and `#`
    /// a closed tile. `*` is proved a mine, `s` is proved safe, and `?` may be either.
    pub rows: &'static str,
    /// Where the idea needs it.
    pub mines_left: Option<u8>,
}

/// Where the idea works, and where it fails.
pub fn look_alike(idea: Idea) -> Option<[Diagram; 2]> {
    let both = match idea {
        Idea::Numbers | Idea::Chords | Idea::Guessing | Idea::Corner => return None,
        Idea::CoinToss => ["??F 12. ...", "??s 11. ..."],
        Idea::Pattern(pattern) => match pattern {
            Pattern::Tight => ["..* .1. ...", ".?? .1. ..."],
            Pattern::Full => ["Fss .1. ...", "F?? .2. ..."],
            Pattern::OneOne => ["##s 11.", "###? .11."],
            Pattern::Hole => ["sss #1# .1. ...", "??? #1# .1. ..#"],
            Pattern::OneTwo => ["s##* .12. ....", "?##? .12# ...."],
            Pattern::OneTwoOne => ["s*s*s .121. .....", "#?### .121. .?..."],
            Pattern::OneTwoTwoOne => ["ss**ss .1221. ......", "##?### .1221. ..?..."],
            Pattern::Reduction => ["##s 12. ..F", "ss* 12. .F."],
            Pattern::Triangle => ["##s 22s #..", "##? 23? #.."],
            Pattern::OneThreeOneCorner => ["*##s #31. #1.. s...", "?##? #21. #1.. ?..."],
            Pattern::TwoTwoTwoCorner => ["s##* #22. #2.. *...", "?##? #32. #2.. ?..."],
            Pattern::Chain => ["s## #21 #1.", "?### #21. #1.."],
            Pattern::Counting => {
                return Some(
                    [("1#s .#s", 1), ("1#? .#?", 2)].map(|(rows, left)| Diagram { rows, mines_left: Some(left) }),
                );
            }
        },
    };
    Some(both.map(|rows| Diagram { rows, mines_left: None }))
}
