//! The journey's map: the chapters as cards, and the boards of one of them.

use super::chapters::theme;
use super::rewards;
use super::trail::trail;
use crate::coach::pattern_name;
use crate::ui::cards::name_of;
use crate::ui::messages::{common, journey as say, learn};
use crate::ui::{Icon, Message, Value, links};
use cards::Animal;
use learning::{Learner, MOST_STARS};
use leptos::prelude::*;
use minesweeper::journey::{Board, Chapter, Idea};

#[component]
pub fn Map(learner: Memo<Option<Learner>>) -> impl IntoView {
    let picked = RwSignal::new(None);
    let shown = Memo::new(move |_| {
        let next = learner.read().as_ref()?.next_board().or(Board::all().last());
        picked.get().or(next.map(Board::chapter))
    });
    view! {
        <div class="journey-next row wrap apart">{move || learner.read().as_ref().map(next_step)}</div>
        <div class="journey-world" role="group" aria-label=say::MAP>
            {move || learner.read().as_ref().map(|learner| chapters(learner, shown, picked))}
        </div>
        <div class="journey-chapter stack">{move || Some(boards(shown.get()?, learner.get()?))}</div>
    }
}

fn next_step(learner: &Learner) -> AnyView {
    let (done, stars) = (learner.boards_done(), Board::all().map(|board| u32::from(learner.stars(board))).sum::<u32>());
    let (words, label, address) = match learner.next_board() {
        Some(board) if done == 0 => (say::START_HERE.into(), say::START.into(), links::journey_board(board)),
        Some(board) => {
            (say::boards_done(done, Board::COUNT), say::play_board(board.number()), links::journey_board(board))
        }
        None => (say::END.into(), say::real_game(common::HARD), links::level("hard")),
    };
    let most = u32::from(Board::COUNT) * u32::from(MOST_STARS);
    view! {
        <h2>{say::TITLE}</h2>
        <span class="journey-total row" role="img" aria-label=say::stars(stars, most) hidden=stars == 0>
            {rewards::star(true)} {Value::from(stars)}
        </span>
        <p>{words}</p>
        <a href=address class="button">{Icon::PLAY.view()} <span>{label}</span></a>
    }
    .into_any()
}

/// Each card is face down until its chapter is complete.
fn chapters(learner: &Learner, shown: Memo<Option<Chapter>>, picked: RwSignal<Option<Chapter>>) -> AnyView {
    let current = learner.next_board().map(Board::chapter);
    let card = |chapter: Chapter| {
        let (theme, is_won) = (theme(chapter), learner.is_complete(chapter));
        let name = say::chapter_named(chapter.number(), theme.name);
        let label = if is_won { say::spoken(name).then(say::prize_won(name_of(theme.animal))) } else { name };
        let face = match is_won {
            true => rewards::portrait(theme.animal, "journey-card"),
            false => view! { <span class="journey-card down">{Value::from(chapter.number())}</span> }.into_any(),
        };
        view! {
            <button
                type="button"
                aria-label=label.clone()
                title=label
                aria-pressed=move || (shown.get() == Some(chapter)).to_string()
                aria-current=(current == Some(chapter)).then_some("step")
                on:click=move |_| picked.set(Some(chapter))
            >
                {face}
            </button>
        }
        .into_any()
    };
    let reached = current.or(Chapter::all().last()).map_or(0, |chapter| chapter.number() - 1);
    trail(Chapter::all().map(card).collect(), 5, reached.into())
}

fn boards(chapter: Chapter, learner: Learner) -> AnyView {
    let (theme, is_complete, next) = (theme(chapter), learner.is_complete(chapter), learner.next_board());
    let stop = |board: Board| {
        let (number, stars) = (Value::from(board.number()), learner.stars(board));
        let lesson = board.lesson().map(|_| view! { <span class="journey-new">{Icon::HINT.view()}</span> });
        if !learner.has_reached(board) {
            let label = say::locked(board.number());
            return view! { <span class="journey-stop" role="img" aria-label=label><b>{number}</b> {lesson}</span> }
                .into_any();
        }
        let is_next = next == Some(board);
        let label = say::spoken(say::board(board.number())).then(say::stars(stars, MOST_STARS));
        view! {
            <a href=links::journey_board(board) class="journey-stop" aria-label=label aria-current=is_next.then_some("step")>
                <b>{number}</b>
                {lesson.filter(|_| !is_next)}
                {(stars > 0).then(|| rewards::stars(stars))}
                {is_next.then(|| rewards::portrait(Animal::Owl, "journey-owl"))}
            </a>
        }
        .into_any()
    };
    let (class, label) = match is_complete {
        true => ("journey-card", say::prize_won(name_of(theme.animal))),
        false => ("journey-card shadow", say::PRIZE.into()),
    };
    let prize = view! { <span class="journey-prize" role="img" aria-label=label.clone() title=label>{rewards::portrait(theme.animal, class)}</span> };
    let stops = chapter.boards().map(stop).chain([prize.into_any()]).collect();
    let reached = chapter.boards().take_while(|&board| is_complete || learner.stars(board) > 0).count();

    let button =
        |address: String, label: Message| view! { <a href=address class="button"><span>{label}</span></a> }.into_any();
    let way_on = match chapter.number() {
        _ if !is_complete => button(links::journey_board(chapter.last_board()), say::TEST_OUT.into()),
        ..=4 => button(links::level("easy"), say::real_game(common::EASY)),
        5..=8 => button(links::level("medium"), say::real_game(common::MEDIUM)),
        _ => button(links::level("hard"), say::real_game(common::HARD)),
    };
    let puzzles = chapter.lessons().filter_map(|idea| match idea {
        Idea::Pattern(pattern) if learner.stars(Board::teaching(idea)) > 0 || is_complete => {
            Some(button(links::puzzles(pattern.name()), learn::puzzles_of(pattern_name(pattern))))
        }
        _ => None,
    });
    view! {
        <section class="journey-land column" style=("--hue", theme.hue.to_string())>
            <p>{say::chapter(chapter.number())}</p>
            <h2>{theme.name}</h2>
            {trail(stops, 4, reached)}
            <div class="buttons">{way_on} {puzzles.collect_view()}</div>
        </section>
    }
    .into_any()
}
