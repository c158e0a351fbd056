//! AVF, EVF, RMV and MVF: ms_toollib decodes the board and the mouse events, and our rules play them.

use crate::patch::{Patched, patch};
use minesweeper::Status;
use minesweeper::formats::{Format, ImportError, Imported, Playback, Program, checked_layout};
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, BaseVideo, ErrReadVideoReason, Event, EvfVideo, MvfVideo, RmvVideo};

/// Its board holds each tile's number, or [`MINE`].
type Video = BaseVideo<Vec<Vec<i32>>>;
const MINE: i32 = -1;

pub fn read(format: Format, bytes: &[u8]) -> Result<Imported, ImportError> {
    let Patched { bytes, player, question_marks } = patch(format, bytes)?;
    let video = decode(format, bytes)?;
    let layout = checked_layout(video.width, video.height, |col, row| video.board[row][col] == MINE)?;
    if layout.mine_count() as usize != video.mine_num {
        return Err(ImportError::Damaged(format));
    }
    let question_marks = question_marks || video.use_question;
    let program = Program { question_marks, tile_pixels: video.cell_pixel_size.into() };
    let playback = Playback::run(&layout, program, |playback| {
        for record in &video.video_action_state_recorder {
            if let Some(Event::Mouse(event)) = &record.event {
                playback.event((record.time * 1000.0).round() as i64, &event.mouse, event.x.into(), event.y.into());
            }
        }
        // Better no replay than one that differs from the game that was played.
        let as_claimed = !video.is_completed || playback.status() == Status::Won;
        as_claimed.then_some(()).ok_or(ImportError::Damaged(format))
    })?;
    playback.finish(&player.unwrap_or(video.player_identifier))
}

fn decode(format: Format, bytes: Vec<u8>) -> Result<Video, ImportError> {
    // The four readers share no trait.
    macro_rules! parse {
        ($reader:ty) => {{
            let mut reader = <$reader>::new(bytes, "");
            reader.parse().map(|()| reader.data)
        }};
    }
    let video = match format {
        Format::Avf => parse!(AvfVideo),
        Format::Evf => parse!(EvfVideo),
        Format::Rmv => parse!(RmvVideo),
        Format::Mvf => parse!(MvfVideo),
        Format::Rawvf | Format::Mbf => return Err(ImportError::Foreign),
    };
    video.map_err(|reason| match reason {
        ErrReadVideoReason::FileIsTooShort => ImportError::Cut(format),
        _ => ImportError::Damaged(format),
    })
}
