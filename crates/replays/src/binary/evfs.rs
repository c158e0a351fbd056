//! EVFS, Metasweeper's set of all the games of a sitting: a version and the length of a checksum, then each game's
//! file name, length, EVF file and checksum. A set may be larger than any one file, so it is read a game at a time.

use super::evf;
use super::reader::{Reader, Result};
use crate::error::{Format, ImportError, MAX_BYTES};
use std::io::{Read, Seek, SeekFrom};

const CUT: ImportError = ImportError::Cut(Format::Evfs);
const DAMAGED: ImportError = ImportError::Damaged(Format::Evfs);
const HEADER_BYTES: u64 = 3;
/// Enough for a file name of 255 characters and a length.
const LABEL_BYTES: usize = 1100;

/// Where the games of a set are.
pub struct Set(Vec<Game>);

struct Game {
    name: String,
    /// Its start and length.
    place: Result<(u64, usize)>,
}

impl Set {
    /// There is no signature, only a first game that makes sense.
    pub fn recognises(start: &[u8]) -> bool {
        let [0, _, _, rest @ ..] = start else { return false };
        let mut file = Reader::new(Format::Evfs, rest);
        label(&mut file).is_ok() && evf::recognises(file.rest)
    }

    /// Lists at most `most` games. Where the set is cut or damaged, the list ends with a game that can't be read.
    pub fn open(file: &mut (impl Read + Seek), most: usize) -> Result<Self> {
        let header = bytes_at(file, 0, HEADER_BYTES as usize)?;
        let [_, high, low] = Reader::new(Format::Evfs, &header).array()?;
        let (mut games, mut at) = (Vec::new(), HEADER_BYTES);
        while games.len() < most {
            let bytes = bytes_at(file, at, LABEL_BYTES)?;
            if bytes.is_empty() {
                break;
            }
            let mut rest = Reader::new(Format::Evfs, &bytes);
            let Ok((name, length)) = label(&mut rest) else {
                let why = if bytes.len() < LABEL_BYTES { CUT } else { DAMAGED };
                games.push(Game { name: (games.len() + 1).to_string(), place: Err(why) });
                break;
            };
            let start = at + (bytes.len() - rest.rest.len()) as u64;
            games.push(Game { name: name.into(), place: Ok((start, length)) });
            at = start + length as u64 + u64::from(u16::from_be_bytes([high, low]));
        }
        Ok(Self(games))
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.iter().map(|game| game.name.as_str())
    }

    /// One game's EVF file.
    pub fn game(&self, file: &mut (impl Read + Seek), index: usize) -> Result<Vec<u8>> {
        let (start, length) = self.0.get(index).ok_or(CUT)?.place?;
        Some(bytes_at(file, start, length)?).filter(|bytes| bytes.len() == length).ok_or(CUT)
    }
}

/// A game's file name and length.
fn label<'a>(file: &mut Reader<'a>) -> Result<(&'a str, usize)> {
    let (name, length) = (str::from_utf8(file.until(0)?).or(Err(DAMAGED))?, file.u32()? as usize);
    let is_sound = (1..=MAX_BYTES).contains(&length) && !name.contains(char::is_control);
    is_sound.then_some((name, length)).ok_or(DAMAGED)
}

fn bytes_at(file: &mut (impl Read + Seek), start: u64, most: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start)).and_then(|_| file.take(most as u64).read_to_end(&mut bytes)).or(Err(CUT))?;
    Ok(bytes)
}
