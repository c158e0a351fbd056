//! The screenshot reader as a web worker.

use screenshot_worker::ReadPicture;
use screenshots::Picture;
use wasm_bindgen::JsCast;
use web_sys::ImageData;

fn main() {
    jobs::serve(|call| {
        call.answer(|ReadPicture { frame }| {
            let image: ImageData = call.file().unchecked_into();
            screenshots::read(&Picture { width: image.width(), height: image.height(), rgba: image.data().0 }, frame)
        });
    });
}
