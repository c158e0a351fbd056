//! Views whose code is fetched when it is first shown, or earlier if the page is idle.

use super::Button;
use super::messages::{common as say, language};
use crate::platform::assets::LoadError;
use crate::platform::page;
use crate::platform::scope::{self, Tasks};
use leptos::prelude::*;
use std::pin::Pin;

pub type Component = fn() -> AnyView;
type Loading = Pin<Box<dyn Future<Output = Result<Component, LoadError>>>>;

/// Made by [`part`].
#[derive(Clone, Copy)]
pub struct Part(pub fn() -> Loading);

/// `part!(file, name, Component)` puts a component, and all that only it uses, into the wasm file `file`. It takes no
/// properties, and finds what it needs in the context. Only `cargo xtask dist` splits; other builds are one file.
macro_rules! part {
    ($file:ident, $name:ident, $component:path) => {{
        use leptos::prelude::IntoAny;
        use $crate::{platform::assets::LoadError, ui::lazy};

        #[cfg_attr(feature = "split", wasm_split_helpers::wasm_split($file, fallible))]
        fn $name() -> Result<lazy::Component, LoadError> {
            Ok(|| $component().into_any())
        }
        #[cfg(feature = "split")]
        let load = || Box::pin($name()) as _;
        #[cfg(not(feature = "split"))]
        let load = || Box::pin(std::future::ready($name())) as _;
        lazy::Part(load)
    }};
}
pub(crate) use part;

impl Part {
    async fn load(self) -> Result<Component, LoadError> {
        let (component, messages) = futures::future::join(self.0(), language::load_rest()).await;
        messages.and(component)
    }

    /// A failure is silent, since showing the part tries again.
    pub fn prefetch(self) {
        page::when_idle(move || scope::detach(async move { _ = self.load().await }));
    }
}

#[component]
pub fn Lazy(part: Part) -> impl IntoView {
    let (loaded, tasks) = (RwSignal::new(None), Tasks::default());
    let load = move || {
        loaded.set(None);
        tasks.spawn(async move { loaded.set(Some(part.load().await)) });
    };
    load();
    move || match loaded.get() {
        Some(Ok(component)) => untrack(component),
        None => view! { <p class="part-loading soft">{say::LOADING}</p> }.into_any(),
        Some(Err(LoadError)) => view! {
            <div class="part-failed">
                <p role="alert">{say::PART_FAILED}</p>
                <Button label=say::RETRY class="primary" on_press=load />
            </div>
        }
        .into_any(),
    }
}
