//! The analysis board: set up any position, and see all that can be known of it.

mod address;
mod fields;
mod findings;
mod offers;
mod painting;
mod palette;
mod screenshot;
mod sharing;
mod text;
mod ways_in;

use crate::board::{Board, Navigator, Tiles};
use crate::coach::{self, Coach, Panel, Solver};
use crate::platform::address::Address;
use crate::platform::random;
use crate::platform::scope::Tasks;
use crate::storage;
use crate::ui::messages::{analyse as say, common, page};
use crate::ui::{Alert, Button, Dialog, Icon, Message};
use analysis::{Diagram, Edge, Editor, Piece};
use fields::{CutEdges, Fields, Presets};
use findings::Findings;
use leptos::prelude::*;
use minesweeper::{Face, Point, Size};
use offers::Offers;
use painting::{Brush, Painter};
use palette::Palette;
use records::Rules;
use screenshot::{Backdrop, Framing, Reader};
use sharing::Sharing;
use solver_worker::Fit;
use ways_in::WaysIn;

const REDO: Icon = Icon("M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H14");

impl Tiles for Editor {
    fn size(&self) -> Size {
        self.diagram().size()
    }

    fn face(&self, point: Point) -> Face {
        painting::face(self.diagram().cell(point))
    }

    fn is_unsure(&self, point: Point) -> bool {
        self.diagram().is_unsure(point)
    }

    /// It is copied from another game, tile by tile.
    fn may_transpose(&self) -> bool {
        false
    }
}

#[component]
pub fn Page() -> impl IntoView {
    let (address, coach, tasks) = (Address::of_page(), Coach::default(), Tasks::default());
    let Coach { solver, view, .. } = coach;
    let fault = RwSignal::new(None);
    let editor = address::follow(address, fault);
    let findings = Findings::follow(editor, coach);
    let painter = Painter::new(editor, findings);
    let reader = Reader::new(editor, fault);
    // Over a picture a press asks why, since painting would spoil what was just read.
    let has_picture = Memo::new(move |_| reader.has_picture());
    Effect::new(move || {
        if has_picture.get() {
            painter.brush.set(Brush::Explain);
        }
    });
    let sharing = Sharing { editor, findings, reader, tasks };
    let overlay = Signal::derive(move || findings.overlay());
    let diagram = move || editor.read_untracked().diagram().clone();
    let status = move || match reader.is_busy.get() {
        true => Some(say::READING.into()),
        false => painter.read_out.get().or_else(|| findings.spoken()),
    };
    let play = move || tasks.spawn(async move { fault.set(play_from(diagram(), solver, address).await.err()) });
    let cut = move || editor.read().diagram().cut().iter().map(Edge::name).collect::<Vec<_>>().join(" ");
    view! {
        <h1 class="visually-hidden">{page::ANALYSE}</h1>
        {move || fault.get().map(|text| view! { <Alert text on_dismiss=move || fault.set(None) /> })}
        <div class="analyse board-page" class:narrow=move || editor.read().size().width() <= 16>
            <div class="analyse-ways wrap">
                <WaysIn editor reader />
                <Button label=common::SHARE icon=Icon::SHARE class="icon-only" on_press=move || sharing.share() />
            </div>
            <div
                class="analyse-board board-area"
                data-cut=cut
                on:keydown:capture=move |event| painter.type_tile(&event)
                on:pointerdown:capture=move |event| painter.begin_stroke(&event)
            >
                <Board tiles=editor overlay view on_input=move |input| painter.on_input(input) />
                <Backdrop reader editor view overlay />
            </div>
            <Navigator view tiles=editor />
            <Conclusions findings reader />
            <Offers sharing painter />
            <Palette chosen=painter.brush />
            <div class="analyse-edits wrap">
                <CutEdges editor />
                <Button label=say::UNDO icon=Icon::UNDO class="icon-only" disabled=move || !editor.read().can_undo() on_press=move || editor.maybe_update(Editor::undo) />
                <Button label=say::REDO icon=REDO class="icon-only repeats" disabled=move || !editor.read().can_redo() on_press=move || editor.maybe_update(Editor::redo) />
            </div>
            <Fields editor />
            <div class="analyse-buttons wrap">
                <Presets editor />
                <Button label=say::PLAY disabled=move || findings.is_impossible() on_press=play />
            </div>
            <p role="status" class="visually-hidden">{move || status().map(|line| line.to_string())}</p>
            <Dialog open=reader.is_framing title=say::FRAME_BOARD><Framing reader /></Dialog>
        </div>
    }
}

#[component]
fn Conclusions(findings: Findings, reader: Reader) -> impl IntoView {
    let summary = move || match reader.is_busy.get() {
        true => Some(say::READING.into()),
        false => findings.summary().or_else(|| findings.is_ready().then(|| say::INVITATION.into())),
    };
    let how = move || if reader.has_picture() { say::HOW_TO_MEND } else { say::HOW };
    let is_out_of_view = Memo::new(move |_| findings.is_out_of_view());
    view! {
        <div class="analyse-summary row" class:impossible=move || findings.is_impossible()>
            <p>{move || summary().map(|line| line.to_string())}</p>
            <Show when=move || is_out_of_view.get()>
                <Button label=say::SHOW icon=Icon::TARGET on_press=move || findings.reveal() />
            </Show>
        </div>
        <div class="analyse-coach row">
            <Panel coach=findings.coach />
            <p class:soft=move || findings.remark().is_none() hidden=move || findings.coach.story().is_some()>
                {move || findings.remark().unwrap_or_else(|| how().into()).to_string()}
            </p>
        </div>
    }
}

/// Lays mines that fit, and opens that game as practice.
async fn play_from(diagram: Diagram, solver: Solver, address: Address) -> Result<(), Message> {
    let piece = Piece::of(&diagram);
    let job = Fit { position: piece.position.clone(), total: piece.total, seed: random::seed() };
    let layout = coach::answer(solver, job).await.and_then(|layout| layout.ok()?).ok_or(say::NO_LAYOUT)?;
    let game = piece.game_on(layout).ok_or(say::NO_GAME)?;
    address.go(&session::address::of_game(storage::saves::practise(game.recording().clone(), Rules::CLASSIC)));
    Ok(())
}
