//! The analysis board: set up any position, and see all that can be known of it.

mod fields;
mod findings;
mod painting;
mod text;

use crate::board::{Board, BoardView, Navigator, Tiles};
use crate::coach::{self, Panel};
use crate::platform::address::{self, Address};
use crate::platform::random;
use crate::platform::scope::{Tasks, Timer};
use crate::platform::solver::Solver;
use crate::storage;
use crate::ui::messages::{analyse as say, common, page};
use crate::ui::{Alert, Button, Dialog, Icon, Message, links, notice, share};
use analysis::{Diagram, Editor};
use findings::Findings;
use leptos::prelude::*;
use minesweeper::solver::{Request, Response};
use minesweeper::{Face, Level, Point, Size};
use painting::{Painter, Palette};
use records::Rules;

/// A browser limits how often the address may change, and a long one is slow to write.
const ADDRESS_DELAY_MS: u32 = 250;
const REDO: Icon = Icon("M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H14");
const PASTE: Icon = Icon("M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h4");

impl Tiles for Editor {
    fn size(&self) -> Size {
        self.diagram().size()
    }

    fn face(&self, point: Point) -> Face {
        painting::face(self.diagram().cell(point))
    }
}

#[component]
pub fn Page() -> impl IntoView {
    let (address, view, solver, tasks) =
        (Address::of_page(), BoardView::default(), Solver::default(), Tasks::default());
    let (editor, fault) = follow_address(address);
    let findings = Findings::follow(editor, solver, view);
    let painter = Painter::new(editor, findings, view);
    let text_is_open = RwSignal::new(false);
    let link = move || links::analysis(editor.read_untracked().diagram());
    let share = move || {
        tasks.spawn(async move { share::text(&address::absolute(&link())).await.into_iter().for_each(notice::notify) })
    };
    let play = move || {
        tasks.spawn(async move {
            fault.set(play_from(editor.with_untracked(|editor| editor.diagram().clone()), solver, address).await.err())
        })
    };
    view! {
        <h1 class="visually-hidden">{page::ANALYSE}</h1>
        {move || fault.get().map(|text| view! { <Alert text on_dismiss=move || fault.set(None) /> })}
        <div class="analyse" class:narrow=move || editor.read().size().width() <= 16>
            <fields::Fields editor />
            <p class="analyse-summary" class:impossible=move || findings.is_impossible()>{move || findings.summary().map(|line| line.to_string())}</p>
            <div
                class="analyse-board"
                on:keydown:capture=move |event| painter.on_key(&event)
                on:pointermove=move |event| painter.on_drag(&event)
            >
                <Board tiles=editor overlay=move || findings.overlay() view on_input=move |input| painter.on_input(input) />
            </div>
            <Navigator view tiles=editor />
            <div class="analyse-coach">
                <Panel coach=findings.coach />
                <p class="soft" hidden=move || findings.coach.story().is_some()>{say::HOW}</p>
            </div>
            <Palette painter />
            <div class="analyse-buttons">
                <Button label=say::UNDO icon=Icon::UNDO class="icon-only" disabled=move || !editor.read().can_undo() on_press=move || editor.maybe_update(Editor::undo) />
                <Button label=say::REDO icon=REDO class="icon-only" disabled=move || !editor.read().can_redo() on_press=move || editor.maybe_update(Editor::redo) />
                <Button label=say::PASTE_OR_OPEN icon=PASTE class="icon-only" on_press=move || text_is_open.set(true) />
                <Button label=common::SHARE icon=Icon::SHARE class="icon-only" on_press=share />
                <Button label=say::PLAY class="primary" disabled=move || findings.is_impossible() on_press=play />
            </div>
            <p role="status" class="visually-hidden">{move || painter.read_out.get().or_else(|| findings.spoken()).map(|line| line.to_string())}</p>
            <Dialog open=text_is_open title=say::PASTE_OR_OPEN>
                <text::FromText editor on_done=move || text_is_open.set(false) />
            </Dialog>
        </div>
    }
}

/// The editor, kept in step with the address, and what is wrong with the address that was opened.
fn follow_address(address: Address) -> (RwSignal<Editor>, RwSignal<Option<Message>>) {
    let linked = move || address.fragment().strip_prefix(links::POSITION).map(Diagram::from_link);
    let empty = Diagram::closed(Level::EASY.size(), Some(Level::EASY.mines()));
    let editor = RwSignal::new(Editor::new(linked().and_then(Result::ok).unwrap_or(empty)));
    let (fault, delay, written) = (RwSignal::new(None), Timer::default(), StoredValue::new(String::new()));
    Effect::new(move || {
        address.track();
        // The page's own address may be an edit behind.
        let is_own = address.is(&written.read_value());
        written.write_value().clear();
        match linked().filter(|_| !is_own) {
            Some(Ok(diagram)) => editor.maybe_update(|editor| editor.replace(diagram)),
            Some(Err(error)) => fault.set(Some(Message::from(say::BAD_LINK).then(text::cause(error)))),
            None => {}
        }
    });
    Effect::new(move |earlier: Option<()>| {
        editor.track();
        if earlier.is_some() {
            fault.set(None);
            delay.set(ADDRESS_DELAY_MS, move || {
                written.set_value(links::analysis(editor.read_untracked().diagram()));
                address.replace(&written.get_value());
            });
        }
    });
    (editor, fault)
}

/// Lays mines that fit, and opens that game as practice.
async fn play_from(diagram: Diagram, solver: Solver, address: Address) -> Result<(), Message> {
    let request = Request::Fit { position: diagram.position(), total: diagram.total(), seed: random::seed() };
    let Some(Response::Layout(layout)) = coach::answer(solver, request).await else {
        return Err(say::NO_LAYOUT.into());
    };
    let game = diagram.game_on(layout).ok_or(say::NO_GAME)?;
    address.go(&session::address::of_game(storage::saves::practise(game.recording().clone(), Rules::CLASSIC)));
    Ok(())
}
