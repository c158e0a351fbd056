//! Taking a position from text.

use crate::ui::messages::analyse as say;
use crate::ui::{Button, Key, Message};
use analysis::{Answer, Diagram, Editor, Meaning, Question, ReadError};
use leptos::prelude::*;

/// The dialog's text. It opens on any text that can't be taken as it is.
#[derive(Clone, Copy)]
pub struct TextBox {
    pub is_open: RwSignal<bool>,
    editor: RwSignal<Editor>,
    text: RwSignal<String>,
    answers: StoredValue<Vec<Answer>>,
    question: RwSignal<Option<Question>>,
    fault: RwSignal<Option<Message>>,
}

impl TextBox {
    pub fn new(editor: RwSignal<Editor>) -> Self {
        let (is_open, text, answers, question, fault) = Default::default();
        Self { is_open, editor, text, answers, question, fault }
    }

    pub fn take(self, text: String) {
        self.set_text(text);
        self.read();
    }

    pub fn refuse(self, why: Message) {
        self.question.set(None);
        self.fault.set(Some(why));
        self.is_open.maybe_update(|is_open| !std::mem::replace(is_open, true));
    }

    fn set_text(self, text: String) {
        self.text.set(text);
        self.answers.set_value(Vec::new());
        self.question.set(None);
        self.fault.set(None);
    }

    fn read(self) {
        let read = Diagram::from_text(&self.text.read_untracked(), &self.answers.read_value());
        match read {
            Ok(diagram) => {
                self.editor.maybe_update(|editor| editor.replace(diagram));
                self.set_text(String::new());
                self.is_open.set(false);
            }
            Err(error) => {
                self.refuse(cause(error));
                if let ReadError::Unclear(question) = error {
                    self.question.set(Some(question));
                }
            }
        }
    }
}

/// `children` stand beside its button.
#[component]
pub fn FromText(text_box: TextBox, children: Children) -> impl IntoView {
    let choice = move |answer: Answer| {
        let on_press = move || {
            text_box.answers.write_value().push(answer);
            text_box.read();
        };
        view! { <Button label=label_of(answer) on_press /> }
    };
    let choices = move |question: Question| view! { <div class="buttons">{question.answers().into_iter().map(choice).collect_view()}</div> };
    view! {
        <div class="from-text stack">
            <label for="rows">{say::ROWS}</label>
            <textarea
                id="rows"
                rows="8"
                spellcheck="false"
                autocapitalize="off"
                placeholder="5x3x2\nHHHHH\n11211\n00000"
                prop:value=text_box.text
                on:input=move |event| text_box.set_text(event_target_value(&event))
            />
            {move || text_box.fault.get().map(|text| view! { <p role="alert">{text}</p> })}
            {move || text_box.question.get().map(choices)}
            <div class="buttons">
                <Button label=say::USE_TEXT class="primary" on_press=move || text_box.read() />
                {children()}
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
