//! The screenshot reader as a web worker.

use screenshot_worker::ReadPicture;
use screenshots::Picture;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type ImageData;

    #[wasm_bindgen(method, getter)]
    fn width(this: &ImageData) -> u32;

    #[wasm_bindgen(method, getter)]
    fn height(this: &ImageData) -> u32;

    #[wasm_bindgen(method, getter)]
    fn data(this: &ImageData) -> Vec<u8>;
}

fn main() {
    jobs::serve(|call| {
        call.answer(|ReadPicture { frame }| {
            let image: ImageData = call.file().unchecked_into();
            screenshots::read(&Picture { width: image.width(), height: image.height(), rgba: image.data() }, frame)
        });
    });
}
