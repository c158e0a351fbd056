//! Files and text on their way between the page and the player.

pub mod folders;
pub mod pasted;
pub mod received;

use gloo_timers::callback::Timeout;
use js_sys::{Array, Object, Promise, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, ClipboardItem, DomException, File, FilePropertyBag, HtmlAnchorElement, ShareData, Url,
};

/// A browser on iOS asks the player first, and only then reads a download's address.
const DOWNLOAD_MS: u32 = 60_000;

// Not every browser has these, and web-sys wouldn't catch that.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &ShareData) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = write)]
    fn write_items_to_clipboard(items: Vec<ClipboardItem>) -> Result<Promise, JsValue>;
}

/// A file that is put together piece by piece. The browser holds the pieces, outside the page's memory.
#[derive(Default)]
pub struct Download(Array);

impl Download {
    pub fn of(bytes: &[u8]) -> Self {
        Self(Array::of1(&Uint8Array::from(bytes)))
    }

    /// None if the browser has no room for it.
    pub fn push(&self, bytes: &[u8]) -> Option<()> {
        let piece = Blob::new_with_u8_array_sequence(&Self::of(bytes).0).ok()?;
        self.0.push(&piece);
        Some(())
    }

    pub fn file(&self, name: &str, media_type: &str) -> Result<File, JsValue> {
        let options = FilePropertyBag::new();
        options.set_type(media_type);
        File::new_with_u8_array_sequence_and_options(&self.0, name, &options)
    }
}

pub fn download(name: &str, media_type: &str, content: &Download) {
    let offer = || -> Result<(), JsValue> {
        let url = Url::create_object_url_with_blob(&content.file(name, media_type)?.into())?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        // A browser on iOS follows only a link that is in the page.
        document().body().ok_or(JsValue::NULL)?.append_child(&link)?;
        link.click();
        link.remove();
        Timeout::new(DOWNLOAD_MS, move || _ = Url::revoke_object_url(&url)).forget();
        Ok(())
    };
    _ = offer();
}

/// At most `length` bytes from `start` on. None if the browser can't read the file, as with a folder.
pub async fn read(file: &File, start: f64, length: usize) -> Option<Vec<u8>> {
    let piece = file.slice_with_f64_and_f64(start, start + length as f64).ok()?;
    Some(Uint8Array::new(&piece.array_buffer().await.ok()?).to_vec())
}

/// The whole file, as UTF-8 unless a byte-order mark says UTF-16. None if the browser can't read it.
pub async fn text(file: &File) -> Option<String> {
    let bytes = read(file, 0.0, file.size() as usize).await?;
    let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    Some(match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into(),
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    BySheet,
    Copied,
    /// The player closed the share sheet.
    Declined,
    /// There is no share sheet, and the clipboard is missing or refused.
    Failed,
}

/// Hands `text` to the system's share sheet, or else to the clipboard.
pub async fn share(text: &str) -> Shared {
    let data = ShareData::new();
    if text.starts_with("http") && !text.contains(' ') {
        data.set_url(text)
    } else {
        data.set_text(text)
    }
    match by_sheet(&data).await {
        Shared::Failed if async { write_to_clipboard(text)?.await }.await.is_ok() => Shared::Copied,
        shared => shared,
    }
}

/// Hands a file to the system's share sheet. That fails too if the press that asked for it is some seconds old.
pub async fn share_file(name: &str, media_type: &str, content: &Download) -> Shared {
    let Ok(file) = content.file(name, media_type) else { return Shared::Failed };
    let data = ShareData::new();
    data.set_files(&Array::of1(&file));
    by_sheet(&data).await
}

/// Hands a promised PNG and its link to the system's share sheet, or else to the clipboard.
pub async fn share_picture(name: &str, png: &Promise, link: &str) -> Shared {
    let Ok(picture) = png.clone().await else { return Shared::Failed };
    let Ok(file) = Download(Array::of1(&picture)).file(name, "image/png") else { return Shared::Failed };
    let data = ShareData::new();
    data.set_files(&Array::of1(&file));
    data.set_text(link);
    match by_sheet(&data).await {
        Shared::Failed if copy_picture(png, link).await => Shared::Copied,
        shared => shared,
    }
}

/// Whoever pastes gets the one of the two that they can take. It starts at once, since Safari needs a fresh press.
pub fn copy_picture(png: &Promise, link: &str) -> impl Future<Output = bool> + use<> {
    let write = || {
        let options = BlobPropertyBag::new();
        options.set_type("text/plain");
        let text = Blob::new_with_str_sequence_and_options(&Array::of1(&link.into()), &options)?;
        let entries = Array::of2(&Array::of2(&"image/png".into(), png), &Array::of2(&"text/plain".into(), &text));
        write_items_to_clipboard(vec![ClipboardItem::new_with_record_from_str_to_blob_promise(&Object::from_entries(
            &entries,
        )?)?])
    };
    let writing = write();
    async { async { writing?.await }.await.is_ok() }
}

async fn by_sheet(data: &ShareData) -> Shared {
    match async { open_share_sheet(data)?.await }.await {
        Ok(_) => Shared::BySheet,
        Err(error) if error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "AbortError") => {
            Shared::Declined
        }
        Err(_) => Shared::Failed,
    }
}
