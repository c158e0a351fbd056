//! Why a link or a text wasn't read, and what the player may be asked about it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    Empty,
    TooLong,
    NotText,
    /// It isn't `<width>x<height>.<mines>.<tiles>`.
    Link,
    /// What follows the tiles isn't a list of cut edges, or of tiles in doubt.
    Cut,
    /// A side isn't from 1 to 500.
    Size,
    /// The total is more than the board has tiles.
    Mines,
    Letter(char),
    /// This line, counted from 1, has another number of tiles than the board is wide.
    Row {
        line: usize,
        width: usize,
    },
    /// This line has words, and there are rows both above and below it.
    Words {
        line: usize,
    },
    /// There are `found` tiles, and the size needs `wanted`.
    Tiles {
        found: usize,
        wanted: usize,
    },
    /// It can be read in more than one way. Read it again with the player's answer.
    Unclear(Question),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// What does this sign stand for? A space is also a blank cell of a table.
    Sign(char),
    /// Is this line the board's size, or its first row?
    Heading { line: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Empty,
    Closed,
    /// It only sets the tiles apart.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Sign(char, Meaning),
    IsSize(bool),
}

impl Question {
    pub fn answers(self) -> Vec<Answer> {
        match self {
            Self::Sign(' ') => {
                [Meaning::Empty, Meaning::Closed, Meaning::Nothing].map(|is| Answer::Sign(' ', is)).into()
            }
            Self::Sign(sign) => [Meaning::Empty, Meaning::Closed].map(|is| Answer::Sign(sign, is)).into(),
            Self::Heading { .. } => vec![Answer::IsSize(true), Answer::IsSize(false)],
        }
    }
}
