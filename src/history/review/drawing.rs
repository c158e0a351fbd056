//! What is drawn over the board: the heat map, the best guess and the pointer. The SVG's unit is the pointer's.

use super::analysis::Review;
use super::playback::Playback;
use crate::board::BoardView;
use crate::coach::Coach;
use leptos::portal::Portal;
use leptos::prelude::*;
use minesweeper::solver::TileTime;
use minesweeper::{PathPoint, Point, PointerPath};

const TILE: i32 = PathPoint::TILE as i32;
/// The quicker tiles of a long game wouldn't show anyway.
const MOST_HOT_TILES: usize = 400;
/// How much of the path follows the pointer while it plays.
const TRAIL_MS: u32 = 400;
const ARROW: &str = "v46l11-10l8 18l9-4l-8-17h15z";
const STAR: &str = "m0-25l7 16l17 2l-13 11l4 17l-15-9l-15 9l4-17l-13-11l17-2z";

#[component]
pub fn Drawing(
    playback: Playback,
    review: Review,
    view: BoardView,
    coach: Coach,
    path: PointerPath,
    shows_heat: RwSignal<bool>,
) -> impl IntoView {
    let (path, size) = (StoredValue::new(path), playback.seeker.read_value().end().size());
    let frame = move || {
        let corner = view.on_screen(Point::new(size.width(), size.height()));
        format!("0 0 {} {}", i32::from(corner.col) * TILE, i32::from(corner.row) * TILE)
    };
    let heat = move || shows_heat.get().then(|| review.found.get().map(|found| heat(&found.timing.by_tile(), view)));
    let star = move || {
        let [x, y] = middle(view.on_screen(review.better_guess(playback.at())?));
        Some(format!("M{x} {y}{STAR}"))
    };
    let place = move |point: PathPoint| {
        let is_transposed = view.on_screen(Point::new(1, 0)).col == 0;
        if is_transposed { format!("{} {}", point.y, point.x) } else { format!("{} {}", point.x, point.y) }
    };
    let trail = move || Some(trail(playback, &path.read_value())).filter(|trail| !trail.is_empty());
    let line = move || Some(format!("M{}", trail()?.into_iter().map(place).collect::<Vec<_>>().join("L")));
    let pointer = move || Some(format!("M{}{ARROW}", place(path.read_value().at(shown_ms(playback)?)?)));
    let drawing = move || {
        view! {
            <svg class="viewer-drawing" class:explaining=move || coach.story().is_some() viewBox=frame aria-hidden="true">
                <radialGradient id="viewer-heat"><stop offset=".25" /><stop offset="1" stop-opacity="0" /></radialGradient>
                {heat}
                <path class="trail" d=line />
                <path class="best-guess" d=star />
                <path class="pointer" d=pointer />
            </svg>
        }
    };
    move || {
        view.is_shown().then(|| view.sheet()).flatten().map(|sheet| view! { <Portal mount=sheet>{drawing}</Portal> })
    }
}

/// When the pointer is shown: now while it plays, and else as it makes the next move. At the end it isn't.
fn shown_ms(playback: Playback) -> Option<u32> {
    let next = playback.seeker.read_value().moves().get(playback.at())?.ms;
    Some(if playback.is_playing.get() { playback.ms.get() } else { next })
}

/// In a pause, it is the pointer's whole way from the last move to the next.
fn trail(playback: Playback, path: &PointerPath) -> Vec<PathPoint> {
    let Some(to) = shown_ms(playback) else { return Vec::new() };
    let from = match playback.is_playing.get() {
        true => to.saturating_sub(TRAIL_MS),
        false => playback.seeker.read_value().ms_after(playback.at()),
    };
    let later = &path.points[path.points.partition_point(|point| point.ms <= from)..];
    let between = later.iter().copied().take_while(|point| point.ms <= to);
    path.at(from).into_iter().chain(between).chain(path.at(to)).collect()
}

/// A glow on each tile, larger and stronger the longer it took.
fn heat(tiles: &[TileTime], view: BoardView) -> AnyView {
    let glow = |time: &TileTime| {
        let ([x, y], share) = (middle(view.on_screen(time.tile)), f64::from(time.ms) / f64::from(tiles[0].ms));
        let (radius, strength) = (TILE / 2 + (share.sqrt() * f64::from(TILE)) as i32, (15.0 + 85.0 * share) as u32);
        view! { <circle cx=x cy=y r=radius opacity=format!("{strength}%") /> }
    };
    view! { <g class="heat" fill="url(#viewer-heat)">{tiles.iter().take(MOST_HOT_TILES).map(glow).collect_view()}</g> }
        .into_any()
}

fn middle(spot: Point) -> [i32; 2] {
    [spot.col, spot.row].map(|tiles| i32::from(tiles) * TILE + TILE / 2)
}
