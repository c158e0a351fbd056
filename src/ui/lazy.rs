//! Views and functions whose code is fetched when it is first needed, or else shortly after the start.

use super::messages::common as say;
use super::{Button, Key, language};
use crate::platform::assets::{self, LoadError};
use crate::platform::page;
use crate::platform::scope::{self, Tasks};
use futures::future::{LocalBoxFuture, join4};
use leptos::prelude::*;

pub type Component = fn() -> AnyView;
pub type Loading<T> = LocalBoxFuture<'static, Result<T, LoadError>>;

/// Something that can be used once its code, its style and its messages are loaded. Made by `part!`.
#[derive(Clone, Copy)]
pub struct Part<T = Component> {
    pub file: &'static str,
    pub code: fn() -> Loading<T>,
}

/// `part!(file, name, Component)` puts a component, and all that only it uses, into the wasm file `file`, which comes
/// with `style/<file>.css`. It takes no properties, and finds what it needs in the context.
/// `part!(file, name: Type = value)` does that for any value that holds functions. Only `cargo xtask dist` splits;
/// other builds are one file.
macro_rules! part {
    ($file:ident, $name:ident, $component:path) => {
        $crate::ui::lazy::part!($file, $name: $crate::ui::lazy::Component = || leptos::prelude::IntoAny::into_any($component()))
    };
    ($file:ident, $name:ident: $type:ty = $value:expr) => {{
        #[cfg_attr(feature = "split", wasm_split_helpers::wasm_split($file, fallible))]
        fn $name() -> Result<$type, $crate::platform::assets::LoadError> {
            Ok($value)
        }
        #[cfg(feature = "split")]
        let code = || Box::pin($name()) as _;
        #[cfg(not(feature = "split"))]
        let code = || Box::pin(std::future::ready($name())) as _;
        $crate::ui::lazy::Part { file: stringify!($file), code }
    }};
}
pub(crate) use part;

impl<T: 'static> Part<T> {
    pub async fn load(self) -> Result<T, LoadError> {
        let (code, style, shared_style, messages) =
            join4((self.code)(), assets::style(self.file), assets::style("shared"), language::load_rest()).await;
        style.and(shared_style).and(messages).and(code)
    }

    /// A failure is silent, since showing the part tries again.
    pub fn prefetch(self) {
        page::after_delay(move || scope::detach(async move { _ = self.load().await }));
    }
}

#[component]
pub fn Lazy(
    part: Part,
    /// For a whole page, which needs one even if it fails.
    #[prop(optional)]
    heading: Option<Key>,
) -> impl IntoView {
    when_loaded(Box::new(move || Box::pin(part.load())), heading)
}

/// Shows the component that `start` loads or, if that fails, a message with Retry.
pub fn when_loaded(start: Box<dyn Fn() -> Loading<Component>>, heading: Option<Key>) -> impl IntoView {
    let (start, loaded, tasks) = (StoredValue::new_local(start), RwSignal::new(None), Tasks::default());
    let load = move || {
        loaded.set(None);
        let loading = start.with_value(|start| start());
        tasks.spawn(async move { loaded.set(Some(loading.await)) });
    };
    load();
    move || match loaded.get() {
        Some(Ok(component)) => untrack(component),
        None => view! { <p class="part-loading soft">{say::LOADING}</p> }.into_any(),
        Some(Err(LoadError)) => view! {
            <div class="part-failed">
                {heading.map(|heading| view! { <h1>{heading}</h1> })}
                <p role="alert">{say::PART_FAILED}</p>
                <Button label=say::RETRY class="primary" on_press=load />
            </div>
        }
        .into_any(),
    }
}

/// For a component that nobody waits for. It is fetched shortly after the start, and a failure is silent.
pub fn delayed(loading: Loading<Component>) -> impl IntoView {
    let (loaded, tasks) = (RwSignal::new(None), Tasks::default());
    page::after_delay(move || tasks.spawn(async move { loaded.set(Some(loading.await)) }));
    move || loaded.get().and_then(Result::ok).map(untrack)
}
