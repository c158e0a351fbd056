//! Files that are chosen or dropped, with those inside folders.

use js_sys::futures::JsFuture;
use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{DataTransfer, File, FileList, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry};

#[wasm_bindgen]
extern "C" {
    type FileInFolder;

    #[wasm_bindgen(method, getter, js_name = webkitRelativePath)]
    fn path(this: &FileInFolder) -> Option<String>;
}

pub struct Chosen {
    /// Its name, after those of the folders that were chosen with it.
    pub path: String,
    /// None if the browser can't read it.
    pub file: Option<File>,
}

/// The first `most` files of a list.
pub fn listed(list: Option<FileList>, most: usize) -> Vec<Chosen> {
    let chosen = |file: File| {
        let path = file.unchecked_ref::<FileInFolder>().path().filter(|path| !path.is_empty());
        Chosen { path: path.unwrap_or_else(|| file.name()), file: Some(file) }
    };
    (0..most as u32).map_while(|nth| list.as_ref()?.get(nth)).map(chosen).collect()
}

/// The first `most` files of a drop. It must be called during the event, after which the browser empties `data`.
pub fn dropped(data: &DataTransfer, most: usize) -> impl Future<Output = Vec<Chosen>> + use<> {
    let items = data.items();
    let entries: Vec<_> = (0..items.length()).filter_map(|nth| items.get(nth)?.webkit_get_as_entry().ok()?).collect();
    let files = listed(data.files(), most);
    async move { if entries.iter().any(FileSystemEntry::is_directory) { walk(entries, most).await } else { files } }
}

async fn walk(mut entries: Vec<FileSystemEntry>, most: usize) -> Vec<Chosen> {
    // Every file is asked for before any is waited for.
    let mut asked = Vec::new();
    while let Some(entry) = entries.pop().filter(|_| asked.len() < most) {
        if !entry.is_directory() {
            let file = entry.unchecked_ref::<FileSystemFileEntry>();
            let answer = call_back(|done, failed| file.file_with_callback_and_callback(done, failed));
            asked.push((entry.full_path(), Some(answer)));
        } else if let Some(inside) = children(entry.unchecked_ref()).await {
            entries.extend(inside);
        } else {
            asked.push((entry.full_path(), None));
        }
    }
    let mut chosen = Vec::new();
    for (path, answer) in asked {
        let file = if let Some(answer) = answer { answer.await.ok().map(JsCast::unchecked_into) } else { None };
        chosen.push(Chosen { path: path.trim_start_matches('/').into(), file });
    }
    chosen
}

/// None if the folder can't be read.
async fn children(folder: &FileSystemDirectoryEntry) -> Option<Vec<FileSystemEntry>> {
    let (reader, mut children) = (folder.create_reader(), Vec::new());
    // A browser gives a hundred or so at a time, and then none.
    loop {
        let answer = call_back(|done, failed| {
            if reader.read_entries_with_callback_and_callback(done, failed).is_err() {
                _ = failed.call0(&JsValue::NULL);
            }
        });
        let some: Array = answer.await.ok()?.unchecked_into();
        if some.length() == 0 {
            return Some(children);
        }
        children.extend(some.iter().map(JsCast::unchecked_into::<FileSystemEntry>));
    }
}

/// For a method that takes one callback for its result and one for an error.
fn call_back(call: impl Fn(&Function, &Function)) -> JsFuture {
    JsFuture::from(Promise::new(&mut |resolve, reject| call(&resolve, &reject)))
}
