//! Records where the mouse goes while the clock runs. It has a listener of its own, which no press goes through.

use super::controller::Controller;
use crate::platform::events::listen;
use crate::platform::scope::Tasks;
use crate::platform::{page, time};
use crate::storage::{self, Change, ReadError};
use leptos::prelude::*;
use minesweeper::{PathPoint, PointerPath};
use records::Id;
use session::PlayState;
use web_sys::PointerEvent;

/// The path from one start of the clock to its next stop.
struct Stretch {
    id: Id,
    /// What the game's earlier stretches stored. None while that is being read, and if it can't be.
    earlier: Option<PointerPath>,
    points: Vec<PathPoint>,
}

impl Stretch {
    fn store(self) {
        if let Some(mut path) = self.earlier.filter(|_| !self.points.is_empty()) {
            self.points.into_iter().for_each(|point| path.push(point));
            storage::save(vec![Change::put(self.id, &path)]);
        }
    }
}

#[component]
pub fn PathRecorder() -> impl IntoView {
    let controller: Controller = expect_context();
    let (stretch, tasks) = (StoredValue::new(None::<Stretch>), Tasks::default());
    // In tiles, since measuring the board as a game starts would lay the page out twice.
    let mouse = StoredValue::new(None::<[f64; 2]>);
    let add_point = move || {
        let mut stretch = stretch.write_value();
        if let (Some(stretch), Some([col, row])) = (stretch.as_mut(), mouse.get_value()) {
            let ms = controller.session.read_untracked().clock_at(time::now());
            stretch.points.push(PathPoint::from_tiles(ms, col, row));
        }
    };
    listen(&window(), "pointermove", move |event: PointerEvent| {
        let place = (event.pointer_type() == "mouse").then(|| page::pointer_place(&event));
        mouse.set_value(place.and_then(|place| controller.view.place_under(place)));
        add_point();
    });

    let end = move || stretch.write_value().take().into_iter().for_each(Stretch::store);
    let start = move |id| {
        let is_first = controller.session.read_untracked().elapsed_ms() == 0;
        stretch.set_value(Some(Stretch { id, earlier: is_first.then(PointerPath::default), points: Vec::new() }));
        add_point();
        if !is_first {
            tasks.spawn(async move {
                let earlier = earlier_path(id).await;
                if let Some(stretch) = stretch.write_value().as_mut().filter(|stretch| stretch.id == id) {
                    stretch.earlier = earlier;
                }
            });
        }
    };
    let running =
        Memo::new(move |_| (controller.state.get() == PlayState::Playing).then(|| controller.attempt.get().id));
    Effect::new(move || {
        end();
        running.get().into_iter().for_each(start);
    });
    on_cleanup(end);
}

async fn earlier_path(id: Id) -> Option<PointerPath> {
    match storage::load(id).await {
        Err(ReadError::Missing) => Some(PointerPath::default()),
        read => read.ok(),
    }
}
