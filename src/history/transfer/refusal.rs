//! Why a file wasn't imported, in the player's language.

use crate::ui::Message;
use crate::ui::messages::history as say;
use import_worker::{MAX_FILES, MAX_TOTAL_BYTES, Refusal};
use minesweeper::Size;
use records::backup::{self, BackupError};
use replays::{Feature, ImportError};

pub fn of_file(refusal: Refusal) -> Message {
    match refusal {
        Refusal::Content(error) => of_content(error),
        Refusal::Unreadable => say::UNREADABLE_FILE.into(),
        Refusal::TooManyFiles => say::too_many_files(MAX_FILES),
        Refusal::TooManyBytes => say::too_many_bytes((MAX_TOTAL_BYTES >> 30) as u32),
        Refusal::ZipDamaged => say::ZIP_DAMAGED.into(),
        Refusal::ZipEncrypted => say::ZIP_ENCRYPTED.into(),
        Refusal::ZipUnsupported => say::ZIP_UNSUPPORTED.into(),
        Refusal::Nested => say::NESTED.into(),
    }
}

fn of_content(error: ImportError) -> Message {
    match error {
        ImportError::Empty => say::EMPTY.into(),
        ImportError::TooLarge => say::too_large(backup::MAX_BYTES >> 30, replays::MAX_BYTES >> 20),
        ImportError::Foreign => say::FOREIGN.into(),
        ImportError::Cut(format) => say::cut(format.name()),
        ImportError::Damaged(format) => say::damaged(format.name()),
        ImportError::Version(format) => say::version(format.name()),
        ImportError::BoardSize { width, height } => {
            say::board_size(height, *Size::SIDES.start(), *Size::SIDES.end(), width)
        }
        ImportError::MineCount => say::MINE_COUNT.into(),
        ImportError::RaggedRow { line } => say::ragged_row(line),
        ImportError::BadLine { line } => say::bad_line(line),
        ImportError::BadLink => say::BAD_LINK.into(),
        ImportError::BadGameId => say::BAD_GAME_ID.into(),
        ImportError::NoPlay => say::NO_PLAY.into(),
        ImportError::Crashed => say::CRASHED.into(),
        ImportError::WrongNumber { line } => say::wrong_number(line),
        ImportError::WrongSize { line } => say::wrong_size(line),
        ImportError::Unsupported(Feature::AutoFlags) => say::NO_AUTO_FLAGS.into(),
        ImportError::Unsupported(Feature::OpenOnPress) => say::NO_OPEN_ON_PRESS.into(),
        ImportError::Unsupported(Feature::Cheats) => say::NO_CHEATS.into(),
        ImportError::Unsupported(Feature::BoardChange) => say::NO_BOARD_CHANGE.into(),
        ImportError::Unsupported(Feature::Recursion) => say::NO_RECURSION.into(),
        ImportError::Unsupported(Feature::ExtraEvents) => say::NO_EXTRA_EVENTS.into(),
    }
}

pub fn of_backup(error: BackupError) -> Message {
    match error {
        BackupError::Foreign => of_content(ImportError::Foreign),
        BackupError::TooLarge => of_content(ImportError::TooLarge),
        BackupError::Newer => say::BACKUP_NEWER.into(),
        BackupError::Cut => say::BACKUP_CUT.into(),
        BackupError::Damaged { line } => say::backup_damaged(line),
    }
}
