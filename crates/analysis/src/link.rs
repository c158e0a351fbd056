//! A diagram's link.

use crate::diagram::Diagram;
use crate::error::ReadError;
use minesweeper::parse_whole_number;
use screenshots::{Cell, Edge, Edges};

/// What the fragment of a position's address starts with.
pub const LINK_NAME: &str = "position=";
const UNSURE: &str = "&unsure=";

impl Diagram {
    /// What follows [`LINK_NAME`].
    pub fn link(&self) -> String {
        let letter = |cell: &Cell| match *cell {
            Cell::Closed => '_',
            Cell::Flag => 'F',
            Cell::Number(number) => char::from(b'0' + number),
        };
        let (size, tiles) = (self.size(), String::from_iter(self.cells().iter().map(letter)));
        let mines = self.total().map_or("_".into(), |mines| mines.to_string());
        let mut link = format!("{}x{}.{mines}.{tiles}", size.width(), size.height());
        for (nth, edge) in self.cut().iter().enumerate() {
            link.extend([if nth == 0 { "&cut=" } else { "," }, edge.name()]);
        }
        link
    }

    /// The same, and then the tiles that may have been misread.
    pub fn link_with_doubts(&self) -> String {
        let mut link = self.link();
        for (nth, index) in self.unsure.iter().enumerate() {
            link.extend([if nth == 0 { UNSURE } else { "," }, &index.to_string()]);
        }
        link
    }

    /// From what follows [`LINK_NAME`].
    pub fn from_link(link: &str) -> Result<Self, ReadError> {
        // Mail and chat programs escape these.
        let link = link.to_ascii_lowercase().replace("%2c", ",").replace("&amp;", "&");
        let (link, unsure) = link.split_once(UNSURE).map_or((&*link, None), |(link, unsure)| (link, Some(unsure)));
        let (position, cut) = link.split_once('&').map_or((link, None), |(position, cut)| (position, Some(cut)));
        let [size, mines, tiles] = position.splitn(3, '.').collect::<Vec<_>>()[..] else { return Err(ReadError::Link) };
        let (width, height) = size.split_once('x').ok_or(ReadError::Link)?;
        let number = |text| parse_whole_number(text).ok_or(ReadError::Link);
        let mines = if mines == "_" { None } else { Some(number(mines)?) };
        let cell = |letter| match letter {
            '0'..='8' => Ok(Cell::Number(letter as u8 - b'0')),
            '_' => Ok(Cell::Closed),
            'f' => Ok(Cell::Flag),
            _ => Err(ReadError::Letter(letter)),
        };
        let cells = tiles.chars().map(cell).collect::<Result<_, _>>()?;
        let mut diagram = Self::checked(number(width)?, number(height)?, mines, cells)?;
        diagram.stated_cut = match cut {
            Some(cut) => Some(edges(cut).ok_or(ReadError::Cut)?),
            None => mines.is_none().then_some(Edges::NONE),
        };
        for index in unsure.into_iter().flat_map(|unsure| unsure.split(',')) {
            let index = parse_whole_number(index).map(|index| index as usize);
            diagram.unsure.insert(index.filter(|&index| index < diagram.size().area()).ok_or(ReadError::Cut)?);
        }
        Ok(diagram)
    }
}

/// Those of `cut=top,left`.
fn edges(parameter: &str) -> Option<Edges> {
    let mut names = parameter.strip_prefix("cut=")?.split(',');
    names.try_fold(Edges::NONE, |edges, name| Some(edges.with(Edge::from_name(name)?, true)))
}
