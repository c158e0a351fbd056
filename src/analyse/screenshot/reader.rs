//! From a file to a diagram, by way of the reader's worker.

use super::picture;
use crate::platform::picture::Picture;
use crate::platform::scope::{Tasks, Timer};
use crate::platform::worker::Worker;
use crate::ui::messages::analyse as say;
use crate::ui::{Key, Message};
use analysis::{Diagram, Editor};
use jobs::Failure;
use leptos::prelude::*;
use screenshot_worker::{ReadPicture, ScreenshotWorker};
use screenshots::Rect;
use std::rc::Rc;
use web_sys::File;

/// The reader is fetched once the page has been up for so long.
const WARM_UP_MS: u32 = 500;

/// A picture, and the number by which a diagram's source names it.
#[derive(Clone)]
pub(super) struct Numbered {
    pub number: u32,
    pub picture: Rc<Picture>,
}

#[derive(Clone, Copy)]
pub struct Reader {
    editor: RwSignal<Editor>,
    fault: RwSignal<Option<Message>>,
    worker: Worker<ScreenshotWorker>,
    tasks: Tasks,
    /// Counts the requests, so that only the last is answered.
    ticket: StoredValue<u32>,
    pub is_busy: RwSignal<bool>,
    /// Whether the player wants to see the picture, rather than our own tiles.
    pub shows_picture: RwSignal<bool>,
    /// The last picture in which a board was found.
    last_read: RwSignal<Option<Numbered>, LocalStorage>,
    /// The picture that is to be framed, and why, if the player didn't ask for that.
    pub(super) to_frame: RwSignal<Option<Numbered>, LocalStorage>,
    pub(super) framing_fault: RwSignal<Option<Key>>,
    pub is_framing: RwSignal<bool>,
}

impl Reader {
    pub fn new(editor: RwSignal<Editor>, fault: RwSignal<Option<Message>>) -> Self {
        let (worker, tasks, ticket, is_busy, framing_fault, is_framing) = Default::default();
        let (last_read, to_frame, shows_picture) =
            (RwSignal::new_local(None), RwSignal::new_local(None), RwSignal::new(true));
        let reader = Self {
            editor,
            fault,
            worker,
            tasks,
            ticket,
            is_busy,
            shows_picture,
            last_read,
            to_frame,
            framing_fault,
            is_framing,
        };
        Timer::default().set(WARM_UP_MS, move || reader.worker.warm_up());
        reader
    }

    pub fn open(self, file: File) {
        let ticket = self.begin();
        self.is_framing.set(false);
        self.tasks.spawn(async move {
            match picture::decode(&file).await {
                _ if self.ticket.get_value() != ticket => {}
                Ok(picture) => self.read(Numbered { number: ticket, picture: Rc::new(picture) }, None, ticket).await,
                Err(why) => self.fail(why),
            }
        });
    }

    /// Asks the player where the board is in the picture on show.
    pub fn ask_for_frame(self) {
        self.to_frame.set(self.last_read.get_untracked());
        self.framing_fault.set(None);
        self.is_framing.set(true);
    }

    pub(super) fn read_frame(self, frame: Rect) {
        let Some(numbered) = self.to_frame.get_untracked() else { return };
        let ticket = self.begin();
        self.tasks.spawn(self.read(numbered, Some(frame), ticket));
    }

    /// The picture that the diagram was read from, and where its tiles are. Reading it in an effect follows it.
    pub(super) fn source(self) -> Option<(Rc<Picture>, Rect)> {
        let (editor, Numbered { number, picture }) = (self.editor.read(), self.last_read.get()?);
        editor.diagram().source().filter(|source| source.picture == number).map(|source| (picture, source.area))
    }

    pub fn has_picture(self) -> bool {
        self.source().is_some()
    }

    fn begin(self) -> u32 {
        self.worker.cancel();
        self.worker.warm_up();
        self.fault.set(None);
        self.framing_fault.set(None);
        self.is_busy.set(true);
        *self.ticket.write_value() += 1;
        self.ticket.get_value()
    }

    async fn read(self, numbered: Numbered, frame: Option<Rect>, ticket: u32) {
        let Some(pixels) = picture::pixels(&numbered.picture) else { return self.fail(say::READER_FAILED) };
        let reading = match self.worker.ask_about(&ReadPicture { frame }, &pixels).await {
            _ if self.ticket.get_value() != ticket => return,
            Ok(reading) => reading,
            Err(Failure::NotLoaded) => return self.fail(say::READER_NOT_LOADED),
            Err(_) => return self.fail(say::READER_FAILED),
        };
        self.is_busy.set(false);
        if let Some(diagram) = reading.map(|reading| Diagram::of_reading(reading, numbered.number)) {
            self.editor.maybe_update(|editor| editor.replace(diagram));
            self.last_read.set(Some(numbered));
            self.shows_picture.set(true);
            self.is_framing.set(false);
        } else if frame.is_some() {
            self.framing_fault.set(Some(say::NO_BOARD_IN_FRAME));
        } else {
            self.to_frame.set(Some(numbered));
            self.framing_fault.set(Some(say::NO_BOARD));
            self.is_framing.set(true);
        }
    }

    fn fail(self, why: Key) {
        self.is_busy.set(false);
        if self.is_framing.get_untracked() {
            self.framing_fault.set(Some(why))
        } else {
            self.fault.set(Some(why.into()))
        }
    }
}
