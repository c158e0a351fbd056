//! A map of a large board: what is still closed, and which part is in view. A press on it goes there.

use super::{BoardView, TileSource, Tiles, dom};
use crate::platform::page;
use crate::platform::scope::Timer;
use crate::ui::appearance;
use crate::ui::messages::board as say;
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use minesweeper::{Face, Point, Rect};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, PointerEvent};

/// The map has at most this many dots a side. A dot shows if any of its tiles is closed, so a last one can be seen.
const DOTS: u16 = 100;
/// The map waits this long after a move, to stay off the way from input to paint.
const DELAY_MS: u32 = 250;

#[component]
pub fn Overview(
    view: BoardView,
    tiles: TileSource,
    changed_area: Option<StoredValue<Option<Rect>>>,
    paused: Option<Signal<bool>>,
) -> impl IntoView {
    let (canvas, frame) = (NodeRef::<Canvas>::new(), NodeRef::<Div>::new());
    let is_paused = Memo::new(move |_| paused.is_some_and(|paused| paused.get()));
    let shape = Memo::new(move |_| view.camera.with(|camera| (camera.size, camera.transposed)));
    let draw = move |area: Option<Rect>| {
        if let Some(canvas) = canvas.get_untracked() {
            untrack(|| tiles.with(|tiles| draw_map(&canvas, view, tiles, area, is_paused.get())));
        }
    };
    Effect::new(move || {
        // A memo that is only tracked, and never read, never runs.
        _ = (shape.get(), is_paused.get());
        canvas.track();
        appearance::track_colours();
        draw(None);
    });
    let delay = Timer::default();
    Effect::new(move || {
        tiles.track();
        if !delay.is_pending() {
            delay.set(DELAY_MS, move || draw(changed_area.and_then(|changed_area| changed_area.write_value().take())));
        }
    });
    Effect::new(move || {
        let (Some(frame), camera) = (frame.get(), view.camera.get()) else { return };
        let percent =
            |share| [0, 1].map(|axis| (camera.place_at(share)[axis] / camera.tiles()[axis]).clamp(0.0, 1.0) * 100.0);
        let ([left, top], [right, bottom]) = (percent(0.0), percent(1.0));
        dom::set_box(&frame, [left, top, right - left, bottom - top], "%");
    });
    let travel = move |event: PointerEvent| {
        let Some(canvas) = canvas.get_untracked().filter(|_| event.buttons() == 1) else { return };
        _ = canvas.set_pointer_capture(event.pointer_id());
        let (map, [x, y]) = (canvas.get_bounding_client_rect(), page::pointer_place(&event));
        let share = [(x - map.left()) / map.width(), (y - map.top()) / map.height()];
        view.with(|surface| surface.centre_on([0, 1].map(|axis| share[axis] * surface.camera.tiles()[axis])));
    };
    view! {
        <div class="overview" role="img" aria-label=say::OVERVIEW>
            <canvas node_ref=canvas on:pointerdown=travel on:pointermove=travel />
            <div node_ref=frame />
        </div>
    }
}

/// Redraws the dots over `area` of the tiles, or all of them.
fn draw_map(canvas: &HtmlCanvasElement, view: BoardView, tiles: &dyn Tiles, area: Option<Rect>, paused: bool) {
    let (size, camera) = (tiles.size(), view.camera.get_untracked());
    let step = size.width().max(size.height()).div_ceil(DOTS);
    let dot = |col: u16, row: u16| {
        camera.flip(Point::new(col.min(size.width() - 1) / step, row.min(size.height() - 1) / step))
    };
    let last = dot(u16::MAX, u16::MAX);
    let dots = [u32::from(last.col) + 1, u32::from(last.row) + 1];
    let mut area = area.unwrap_or(size.rect());
    if dots != [canvas.width(), canvas.height()] {
        canvas.set_width(dots[0]);
        canvas.set_height(dots[1]);
        dom::set_length(canvas.unchecked_ref(), "--aspect", f64::from(dots[0]) / f64::from(dots[1]), "");
        area = size.rect();
    }

    let (from, to) = (dot(area.left, area.top), dot(area.right, area.bottom));
    let is_closed = |dot: Point| {
        let (left, top) = (camera.flip(dot).col * step, camera.flip(dot).row * step);
        let block =
            Rect { left, top, right: (left + step).min(size.width()) - 1, bottom: (top + step).min(size.height()) - 1 };
        block.points().any(|point| matches!(tiles.unrevealed_face(point), Face::Closed | Face::Question))
    };
    let mut pixels = Vec::new();
    for dot in (Rect { left: from.col, top: from.row, right: to.col, bottom: to.row }).points() {
        pixels.extend_from_slice(&[0, 0, 0, if paused || is_closed(dot) { 255 } else { 0 }]);
    }
    let context = dom::context(canvas, false);
    dom::put_pixels(&context, &pixels, usize::from(to.col - from.col) + 1, [from.col.into(), from.row.into()]);
    // The dots are only a stencil until here, so the theme's colour needs no parsing.
    _ = context.set_global_composite_operation("source-in");
    context.set_fill_style_str(&page::token("tile-shade"));
    context.fill_rect(0.0, 0.0, dots[0].into(), dots[1].into());
}
