//! Files that the system hands to the installed app: opened with it, or shared to it.

use crate::platform::scope::Tasks;
use js_sys::{Array, Promise};
use leptos::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{File, FileSystemFileHandle, Response};

// Only some browsers have a launch queue, and a page on plain HTTP has no caches.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = launchQueue, js_name = setConsumer)]
    fn set_consumer(consumer: &JsValue) -> Result<(), JsValue>;

    type LaunchParams;
    #[wasm_bindgen(method, getter)]
    fn files(this: &LaunchParams) -> Array;

    #[wasm_bindgen(catch, js_namespace = caches, js_name = match)]
    fn find_cached(address: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(js_namespace = caches, js_name = delete)]
    fn delete_cache(name: &str) -> Promise;

    type FormData;
    #[wasm_bindgen(method, js_name = getAll)]
    fn get_all(this: &FormData, name: &str) -> Array;
}

type Receiver = Rc<dyn Fn(Array)>;

thread_local! {
    /// The launch queue keeps its consumer for good, so that is made once, and this says whom it serves.
    static RECEIVER: RefCell<Option<Receiver>> = const { RefCell::new(None) };
    static CONSUMER: JsValue = Closure::<dyn Fn(LaunchParams)>::new(|launch: LaunchParams| {
        RECEIVER.with_borrow(Clone::clone).into_iter().for_each(|receive| receive(launch.files()));
    })
    .into_js_value();
}

/// Gives `take` the files that came for `route`, for as long as the current component lives.
pub fn receive(route: &'static str, take: impl Fn(Vec<File>) + Copy + 'static) {
    let tasks = Tasks::default();
    let take_any = move |files: Vec<File>| {
        if !files.is_empty() {
            take(files);
        }
    };
    tasks.spawn(async move { take_any(shared(route).await.unwrap_or_default()) });
    RECEIVER.set(Some(Rc::new(move |handles| tasks.spawn(async move { take_any(opened(handles).await) }))));
    _ = CONSUMER.with(set_consumer);
}

async fn opened(handles: Array) -> Vec<File> {
    let mut files = Vec::new();
    for handle in handles {
        files.extend(handle.unchecked_ref::<FileSystemFileHandle>().get_file().await.map(File::from));
    }
    files
}

/// What `public/sw.js` has put aside, in a cache that is named by its one entry's address.
async fn shared(route: &str) -> Option<Vec<File>> {
    let address = format!("{}shared/{route}", document().base_uri().ok()??);
    let response = find_cached(&address).ok()?.await.ok().filter(JsValue::is_object)?;
    let form = response.unchecked_ref::<Response>().form_data().ok()?.await;
    _ = delete_cache(&address).await;
    let files = form.ok()?.unchecked_ref::<FormData>().get_all("files");
    Some(files.into_iter().filter_map(|file| file.dyn_into().ok()).collect())
}
