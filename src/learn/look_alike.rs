//! An idea beside a look-alike on which it fails.

use super::teaching;
use crate::board::face_name;
use crate::coach::pattern_name;
use crate::ui::messages::{board, journey as say};
use crate::ui::{Button, Dialog, Icon, Message, Value};
use learning::{Diagram, look_alike};
use leptos::prelude::*;
use minesweeper::Face;
use minesweeper::journey::Idea;
use minesweeper::solver::Pattern;

const MINE: Icon = Icon("M12 7a5 5 0 1 0 .01 0M12 3v18M3 12h18M6 6l12 12M18 6L6 18");

#[component]
pub fn LookAlike(idea: Idea, open: RwSignal<bool>) -> impl IntoView {
    let name = match idea {
        // The first lessons give their ideas no name.
        Idea::Pattern(pattern) if !matches!(pattern, Pattern::Full | Pattern::Tight) => pattern_name(pattern),
        _ => say::WORKS,
    };
    look_alike(idea).map(|[works, fails]| {
        view! {
            <Dialog open title=say::LOOK_ALIKE>
                <div class="look-alike wrap">
                    {figure(works, Icon::TICK, name.into())} {figure(fails, Icon::CLOSE, say::FAILS.into())}
                </div>
                <p class="look-alike-why">{teaching::why_not(idea)}</p>
                <Button label=say::GOT_IT class="primary" on_press=move || open.set(false) />
            </Dialog>
        }
    })
}

fn figure(Diagram { rows, mines_left }: Diagram, icon: Icon, caption: Message) -> AnyView {
    let row = |row: &str| view! { <tr>{row.bytes().map(tile).collect_view()}</tr> }.into_any();
    view! {
        <figure>
            <figcaption class="row">{icon.view()} <span>{caption}</span></figcaption>
            <table><tbody>{rows.split(' ').map(row).collect_view()}</tbody></table>
            {mines_left.map(|left| view! { <p>{say::mines_left(left)}</p> })}
        </figure>
    }
    .into_any()
}

fn tile(letter: u8) -> AnyView {
    let closed = face_name(Face::Closed);
    let (class, name, shows): (_, Value, _) = match letter {
        b'#' => ("closed", closed, None),
        b'F' => ("closed flag", face_name(Face::Flag), Some(Icon::FLAG.view())),
        b'*' => ("mine", board::proved_mine(closed).into(), Some(MINE.view())),
        b's' => ("safe", board::proved_safe(closed).into(), Some(Icon::TICK.view())),
        b'?' => ("closed", say::EITHER.into(), Some("?".into_any())),
        b'.' => ("", face_name(Face::Open(0)), None),
        digit => ("", (digit - b'0').into(), Some(char::from(digit).to_string().into_any())),
    };
    let colour = letter.is_ascii_digit().then(|| format!("var(--number-{})", char::from(letter)));
    view! { <td class=class style:color=colour><span aria-hidden="true">{shows}</span> <span class="visually-hidden">{name}</span></td> }
        .into_any()
}
