//! Why a file wasn't imported, in the player's language.

use crate::ui::Message;
use crate::ui::messages::history as say;
use minesweeper::Size;
use minesweeper::formats::{self, Format, ImportError};
use records::backup::{self, BackupError};

pub fn of_file(error: ImportError) -> Message {
    match error {
        ImportError::Empty => say::EMPTY.into(),
        ImportError::TooLarge => say::too_large(backup::MAX_BYTES >> 30, formats::MAX_BYTES >> 20),
        ImportError::Foreign => say::FOREIGN.into(),
        ImportError::Cut(format) => say::cut(format.name()),
        ImportError::Damaged(format) => say::damaged(format.name()),
        ImportError::Version(Format::Mvf) => say::MVF_VERSION.into(),
        ImportError::Version(format) => say::version(format.name()),
        ImportError::BoardSize { width, height } => {
            say::board_size(height, *Size::SIDES.start(), *Size::SIDES.end(), width)
        }
        ImportError::MineCount => say::MINE_COUNT.into(),
        ImportError::RaggedRow { line } => say::ragged_row(line),
        ImportError::BadLine { line } => say::bad_line(line),
        ImportError::BadLink => say::BAD_LINK.into(),
        ImportError::NoPlay => say::NO_PLAY.into(),
        ImportError::Crashed => say::CRASHED.into(),
    }
}

pub fn of_backup(error: BackupError) -> Message {
    match error {
        BackupError::Foreign => of_file(ImportError::Foreign),
        BackupError::TooLarge => of_file(ImportError::TooLarge),
        BackupError::Newer => say::BACKUP_NEWER.into(),
        BackupError::Cut => say::BACKUP_CUT.into(),
        BackupError::Damaged { line } => say::backup_damaged(line),
    }
}
