//! Making and importing a backup, in the player's words.

use crate::coach::progress;
use crate::history::job::Job;
use crate::history::transfer::refusal;
use crate::platform::files::Download;
use crate::storage::backup::{self, Stop};
use crate::ui::Message;
use crate::ui::messages::history as say;
use merging::Report;
use records::backup::BackupError;
use web_sys::File;

pub const MEDIA_TYPE: &str = "text/plain";

pub async fn backup(job: &Job) -> Result<Download, Message> {
    backup::export(&|share| job.report(share).or(Err(Stop::Cancelled))).await.map_err(|stop| match stop {
        Stop::Refused(BackupError::TooLarge) => say::TOO_MUCH.into(),
        Stop::CannotRead => say::NOT_EXPORTED.into(),
        stop => why(stop),
    })
}

/// Joins a backup with what is here, and says what that did. It is an error only if nothing was changed.
pub async fn merge(file: &File, job: &Job) -> Result<Message, Message> {
    let on_progress = |share| {
        job.report(share).or(Err(Stop::Cancelled))?;
        if share >= 1.0 {
            job.forbid_cancelling();
        }
        Ok(())
    };
    let before = rating().await;
    match backup::import(file, &on_progress).await {
        (report, Ok(())) => Ok(news(report, before.zip(rating().await))),
        (Report { has_changed: false, .. }, Err(stop)) => Err(why(stop)),
        (report, Err(Stop::Cancelled)) => Ok(say::added(report.ended).then(say::CANCELLED_MIDWAY)),
        (report, Err(stop)) => Ok(say::added(report.ended).then(say::STOPPED_MIDWAY).then(why(stop))),
    }
}

async fn rating() -> Option<i32> {
    Some(progress::load().await.ok()?.rating()?.points())
}

/// `ratings` are the puzzle rating before and after.
fn news(report: Report, ratings: Option<(i32, i32)>) -> Message {
    let first = match report {
        Report { has_changed: false, .. } => say::NOTHING_NEW.into(),
        Report { ended: 0, in_progress: 0, .. } => say::BACKUP_IMPORTED.into(),
        Report { ended, in_progress, .. } => say::merged(ended, in_progress),
    };
    let more = [
        (report.updated > 0).then(|| say::moved_on(report.updated)),
        (report.branches > 0).then(|| say::parted_ways(report.branches)),
        report.progress.then(|| say::PROGRESS_MOVED_ON.into()),
        ratings.filter(|(from, to)| from != to).map(|(from, to)| say::rating_moved(from, to)),
    ];
    more.into_iter().flatten().fold(first, Message::then)
}

fn why(stop: Stop) -> Message {
    match stop {
        Stop::Cancelled => say::CANCELLED.into(),
        Stop::CannotRead => say::NOT_READ.into(),
        Stop::CannotWrite => say::NO_ROOM.into(),
        Stop::UnreadableFile => say::UNREADABLE_FILE.into(),
        Stop::Refused(error) => refusal::of_backup(error),
    }
}
