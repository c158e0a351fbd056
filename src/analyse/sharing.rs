//! Sharing the position's link, with the answer on the player's own picture if it came from one.

use super::findings::Findings;
use super::screenshot::{Export, Reader};
use crate::platform::address;
use crate::platform::files::{self, Shared};
use crate::platform::scope::Tasks;
use crate::ui::messages::{analyse as say, share as share_say};
use crate::ui::{links, notice, share};
use analysis::Editor;
use js_sys::Promise;
use leptos::prelude::*;

const FILE_NAME: &str = "flip-and-flag-answer.png";

#[derive(Clone, Copy)]
pub struct Sharing {
    pub editor: RwSignal<Editor>,
    pub findings: Findings,
    pub reader: Reader,
    pub tasks: Tasks,
}

impl Sharing {
    pub fn share(self) {
        let (link, picture) = (self.link(), self.picture());
        self.tasks.spawn(async move {
            let shared = match picture {
                Some(png) => files::share_picture(FILE_NAME, &png, &link).await,
                None => Shared::Failed,
            };
            let news = match shared {
                Shared::BySheet => Some(share_say::SHARED),
                Shared::Copied => Some(say::PICTURE_COPIED),
                Shared::Declined => None,
                Shared::Failed => share::text(&link).await,
            };
            news.into_iter().for_each(notice::notify);
        });
    }

    pub fn copy_picture(self) {
        let Some(png) = self.picture() else { return };
        let copying = files::copy_picture(&png, &self.link());
        self.tasks.spawn(async move {
            notice::notify(if copying.await { say::PICTURE_COPIED } else { share_say::NO_CLIPBOARD })
        });
    }

    /// It names the tiles in doubt, so that nobody who opens it is told more than we know.
    fn link(self) -> String {
        address::absolute(&links::position(&self.editor.read_untracked().diagram().link_with_doubts()))
    }

    fn picture(self) -> Option<Promise> {
        let findings = self.findings;
        let words = [
            findings.coach.sentence(),
            findings.remark().map(|line| line.to_string()),
            findings.summary().map(|line| line.to_string()),
        ];
        let (diagram, words) = (self.editor.read_untracked().diagram().clone(), words.into_iter().flatten().collect());
        Export::of(self.reader, &diagram, &findings.overlay(), findings.coach.view, words).map(Export::png)
    }
}
