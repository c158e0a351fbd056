//! Why a file wasn't imported, in the player's language.

use crate::ui::wording::history as say;
use minesweeper::Size;
use minesweeper::formats::{self, Format, ImportError};
use records::backup::{self, BackupError};

pub fn of_file(error: ImportError) -> String {
    match error {
        ImportError::Empty => say::EMPTY.into(),
        ImportError::TooLarge => say::TOO_LARGE.with(&[&(formats::MAX_BYTES >> 20), &(backup::MAX_BYTES >> 30)]),
        ImportError::Foreign => say::FOREIGN.into(),
        ImportError::Cut(format) => say::CUT.with(&[&format.name()]),
        ImportError::Damaged(format) => say::DAMAGED.with(&[&format.name()]),
        ImportError::Version(Format::Mvf) => say::MVF_VERSION.into(),
        ImportError::Version(format) => say::VERSION.with(&[&format.name()]),
        ImportError::BoardSize { width, height } => {
            say::BOARD_SIZE.with(&[&width, &height, Size::SIDES.start(), Size::SIDES.end()])
        }
        ImportError::MineCount => say::MINE_COUNT.into(),
        ImportError::RaggedRow { line } => say::RAGGED_ROW.with(&[&line]),
        ImportError::BadLine { line } => say::BAD_LINE.with(&[&line]),
        ImportError::BadLink => say::BAD_LINK.into(),
        ImportError::NoPlay => say::NO_PLAY.into(),
        ImportError::Crashed => say::CRASHED.into(),
    }
}

pub fn of_backup(error: BackupError) -> String {
    match error {
        BackupError::Foreign => of_file(ImportError::Foreign),
        BackupError::TooLarge => of_file(ImportError::TooLarge),
        BackupError::Newer => say::BACKUP_NEWER.into(),
        BackupError::Cut => say::CUT.with(&[&say::BACKUP]),
        BackupError::Damaged { line } => say::BACKUP_DAMAGED.with(&[&line]),
    }
}
