//! Taking a position from pasted text or a file.

use crate::platform::files;
use crate::platform::scope::Tasks;
use crate::ui::messages::analyse as say;
use crate::ui::{Action, Button, Key, Message};
use analysis::{Answer, Diagram, Editor, MAX_BYTES, Meaning, Question, ReadError};
use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

#[component]
pub fn FromText(editor: RwSignal<Editor>, #[prop(into)] on_done: Action) -> impl IntoView {
    let (text, fault, tasks) = (RwSignal::new(String::new()), RwSignal::new(None), Tasks::default());
    let on_done = StoredValue::new_local(on_done);
    let (question, answers) = (RwSignal::new(None::<Question>), StoredValue::new(Vec::new()));
    let read = move || match Diagram::from_text(&text.read_untracked(), &answers.get_value()) {
        Ok(diagram) => {
            editor.maybe_update(|editor| editor.replace(diagram));
            on_done.get_value().run();
        }
        Err(error) => {
            question.set(if let ReadError::Unclear(question) = error { Some(question) } else { None });
            fault.set(Some(cause(error)));
        }
    };
    let set_text = move |new: String| {
        text.set(new);
        answers.set_value(Vec::new());
        question.set(None);
        fault.set(None);
    };
    let choice = move |answer: Answer| {
        let on_press = move || {
            answers.write_value().push(answer);
            read();
        };
        view! { <Button label=label_of(answer) on_press /> }
    };
    let open = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        input.set_value("");
        if file.size() > MAX_BYTES as f64 {
            return fault.set(Some(cause(ReadError::TooLong)));
        }
        tasks.spawn(async move {
            match files::text(&file).await {
                Some(text) if text.contains('\0') => fault.set(Some(cause(ReadError::NotText))),
                Some(text) => {
                    set_text(text);
                    read();
                }
                None => fault.set(Some(say::UNREADABLE.into())),
            }
        });
    };
    view! {
        <div class="from-text">
            <label for="rows">{say::ROWS}</label>
            <textarea id="rows" rows="8" spellcheck="false" autocapitalize="off" placeholder="5x3x2\nHHHHH\n11211\n00000" prop:value=text on:input=move |event| set_text(event_target_value(&event)) />
            {move || fault.get().map(|text| view! { <p role="alert">{text}</p> })}
            {move || question.get().map(|question| view! { <div class="buttons">{question.answers().into_iter().map(choice).collect_view()}</div> })}
            <div class="buttons">
                <Button label=say::USE_TEXT class="primary" on_press=read />
                <label class="button">{say::OPEN_FILE} <input type="file" class="visually-hidden" on:change=open /></label>
            </div>
        </div>
    }
}

fn label_of(answer: Answer) -> Key {
    match answer {
        Answer::Sign(_, Meaning::Empty) => say::IS_EMPTY,
        Answer::Sign(_, Meaning::Closed) => say::IS_CLOSED,
        Answer::Sign(_, Meaning::Nothing) => say::IS_NOTHING,
        Answer::IsSize(true) => say::IS_SIZE,
        Answer::IsSize(false) => say::IS_ROW,
    }
}

pub fn cause(error: ReadError) -> Message {
    match error {
        ReadError::Empty => say::BAD_EMPTY.into(),
        ReadError::TooLong => say::BAD_LENGTH.into(),
        ReadError::Link => say::BAD_FORM.into(),
        ReadError::Size => say::BAD_SIZE.into(),
        ReadError::Mines => say::BAD_MINES.into(),
        ReadError::NotText => say::BAD_BINARY.into(),
        ReadError::Cut => say::BAD_CUT.into(),
        // One that can't be seen is named by its code.
        ReadError::Letter(letter) if !letter.is_control() && !('\u{2000}'..='\u{206f}').contains(&letter) => {
            say::bad_letter(letter.to_string())
        }
        ReadError::Letter(letter) => say::bad_letter(format!("U+{:04X}", u32::from(letter))),
        ReadError::Words { line } => say::bad_words(line),
        ReadError::Unclear(Question::Sign(' ')) => say::ASK_BLANK.into(),
        ReadError::Unclear(Question::Sign(sign)) => say::ask_sign(sign.to_string()),
        ReadError::Unclear(Question::Heading { line }) => say::ask_heading(line),
        ReadError::Row { line, width } => say::bad_row(line, width),
        ReadError::Tiles { found, wanted } => say::bad_tiles(found, wanted),
    }
}
