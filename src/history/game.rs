//! One game, from the history or from a link: its figures, its replay and what can be done with it.

use crate::coach::{self, Solver};
use crate::history::games::delete::{Deletion, Question};
use crate::history::games::describe;
use crate::history::known::{self, Kept};
use crate::history::replay::Replay;
use crate::history::review::Viewer;
use crate::history::selection::Source;
use crate::history::state::History;
use crate::history::transfer::data;
use crate::history::transfer::export;
use crate::history::transfer::import::ImportButton;
use crate::history::warning::Warning;
use crate::platform::files::Download;
use crate::platform::scope::Tasks;
use crate::platform::{address, time};
use crate::storage::{self, ReadError};
use crate::ui::measures::{self, MeasureName};
use crate::ui::messages::{challenge, common, history as say};
use crate::ui::{Button, Icon, Key, links, share};
use leptos::prelude::*;
use minesweeper::{Game, Recording};
use records::{Entry, Measure, Unreadable};

#[component]
pub fn GamePage(history: History, deletion: Deletion, source: Source) -> impl IntoView {
    let (found, is_stored) = (RwSignal::new(None), matches!(source, Source::Stored(_)));
    Tasks::default().spawn(async move {
        found.set(Some(match source {
            Source::Stored(key) => load(&key).await,
            Source::Link(text) => read_link(&text),
        }));
    });
    let summary = move || {
        let entry = found.read().as_ref()?.as_ref().ok()?.entry.clone();
        Some(if is_stored {
            describe::summary(&entry, entry.at.into(), None).into_any()
        } else {
            describe::summary_of_link(&entry).into_any()
        })
    };
    let content = move || {
        found.get().map(|found| match found {
            Ok(replay) => view! {
                {(!is_stored).then(|| race_offer(&replay.recording))}
                <Viewer entry=replay.entry.clone() recording=replay.recording.clone() path=replay.path.clone() />
                <div class="history-details surface">
                    <Measures replay=replay.clone() />
                    <Actions history deletion replay is_stored />
                </div>
            }
            .into_any(),
            Err(text) => view! { <Warning text /> <div class="buttons"><ImportButton history /></div> }.into_any(),
        })
    };
    view! {
        <div class="history-game row wrap">
            <a href=move || history.selection.parameters.read().address() class="button quiet icon-only">
                {Icon::BACK.view()} <span>{say::ALL_GAMES}</span>
            </a>
            <h1 node_ref=history.heading tabindex="-1">{common::REVIEW}</h1>
            {summary}
        </div>
        {content}
    }
}

/// Watching a replay gives its board away, so a link offers to race it first.
fn race_offer(recording: &Recording) -> impl IntoView + use<> {
    challenges::Link::of_replay(recording).map(|link| {
        view! {
            <div class="race-offer row wrap apart">
                <p>{challenge::RACE_OFFER}</p>
                <a class="button primary" href=link.address()>{challenge::RACE_IT}</a>
            </div>
        }
    })
}

async fn load(key: &str) -> Result<Replay, Key> {
    let why = |missing: Key| {
        move |error| match error {
            ReadError::Storage => say::NOT_READ,
            ReadError::Missing => missing,
            ReadError::Unreadable(Unreadable::Newer) => say::GAME_NEWER,
            ReadError::Unreadable(Unreadable::Damaged) => say::GAME_DAMAGED,
        }
    };
    let id = key.parse().or(Err(say::NO_SUCH_GAME))?;
    let entry = storage::load::<Entry>(id).await.map_err(why(say::NO_SUCH_GAME))?;
    entry.mine_result().ok_or(say::NO_SUCH_GAME)?;
    let replay = Replay::load(entry).await.map_err(why(say::GAME_DAMAGED))?;
    replay.recording.layout().ok_or(say::GAME_DAMAGED)?;
    Ok(Replay { extra: storage::load(id).await.ok(), ..replay })
}

fn read_link(text: &str) -> Result<Replay, Key> {
    let why = |why| if why == Unreadable::Newer { say::LINK_NEWER } else { say::LINK_DAMAGED };
    let recording = records::read_replay_link(text).map_err(why)?;
    let last = recording.moves.last().filter(|_| Game::replay(&recording).is_started()).ok_or(say::NO_PLAY)?;
    let entry = Entry::imported(&recording, String::new(), last.ms, time::moment());
    Ok(Replay { entry, recording, path: None, extra: None })
}

/// Those that apply to the game. Any that aren't stored join them once they are worked out.
#[component]
fn Measures(replay: Replay) -> impl IntoView {
    let (result, extra) = (replay.entry.mine_result().cloned(), RwSignal::new(replay.extra));
    if replay.extra.is_none() {
        let (solver, job) = (Solver::default(), solver_worker::Measure(replay.recording, replay.path));
        Tasks::default().spawn(async move { extra.set(coach::answer(solver, job).await) });
    }
    let figures = move || {
        let (result, extra) = (result.as_ref()?, extra.get());
        // The heading has the time, and 3BV says how much of it was solved.
        let is_shown = |measure: &Measure| {
            !matches!(measure, Measure::Time | Measure::BbbvSolved) && measure.value(result, extra.as_ref()).is_some()
        };
        let figure = |measure| {
            view! { <div><dt><MeasureName measure /></dt><dd>{measures::of_game(measure, result, extra.as_ref())}</dd></div> }
        };
        Some(Measure::ALL.into_iter().filter(is_shown).map(figure).collect_view())
    };
    view! { <dl class="history-figures">{figures}</dl> }
}

#[component]
fn Actions(history: History, deletion: Deletion, replay: Replay, is_stored: bool) -> impl IntoView {
    let (id, board) = (replay.entry.id, replay.recording.link());
    let replay = StoredValue::new(replay);
    let tell = move |news: Option<Key>| news.into_iter().for_each(|news| history.done(news));
    let share_replay = move || match records::replay_link(&replay.read_value().recording) {
        Some(text) => {
            history.tasks.spawn(async move { tell(share::text(&address::absolute(&Source::link(&text))).await) })
        }
        None => history.failed(say::TOO_LONG_FOR_LINK),
    };
    // A replay from elsewhere may start on a mine, or be too small to play, and then there is no board to share.
    let share_board = board.map(|board| {
        let board = StoredValue::new(board);
        let share = move || {
            let board = board.get_value();
            history.tasks.spawn(async move { tell(share::board(&board).await) });
        };
        view! { <Button label=say::SHARE_BOARD icon=Icon::SHARE on_press=share /> }
    });
    let export_board = move || match replay.read_value().recording.layout().and_then(replays::to_mbf) {
        Some(bytes) => data::offer(history, data::dated("board", "mbf"), export::BINARY, &Download::of(&bytes)),
        None => history.failed(say::TOO_WIDE_FOR_MBF),
    };
    let keep = move || {
        let replay = replay.get_value();
        history.tasks.spawn(async move {
            match known::keep(&replay).await {
                Ok(Kept { id, news, .. }) => {
                    history.address.replace(&links::review(id));
                    history.done(news);
                }
                Err(why) => history.failed(why),
            }
        });
    };
    let delete = move || deletion.ask(Question::DeleteOne(id));
    view! {
        <div class="buttons">
            {(!is_stored).then(|| view! { <Button label=say::ADD_TO_HISTORY icon=Icon::PLUS class="primary" on_press=keep /> })}
            <Button label=say::SHARE_REPLAY icon=Icon::SHARE on_press=share_replay />
            {share_board}
            {export::buttons(move |format| export::one(history, replay.get_value(), format))}
            <Button label=|| say::export_as("MBF") icon=data::DOWNLOAD on_press=export_board />
            <ImportButton history />
            {is_stored.then(|| view! { <Button label=say::DELETE class="quiet danger" on_press=delete /> })}
        </div>
    }
}
