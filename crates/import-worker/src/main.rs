//! A web worker that reads other programs' files, and writes zips of them.

mod blob;

use import_worker::{AddToZip, DecodeText, EndZip, ReadFile, Reader, Unzip, Writer};
use wasm_bindgen::JsCast;

fn main() {
    let (mut reader, mut writer) = (Reader::default(), Writer::default());
    jobs::serve(move |call| {
        let file = || blob::open(call.file().unchecked_into());
        call.answer(|ReadFile { language }| reader.read(file(), &language));
        call.answer(|Unzip { index, language }| reader.unzip(file(), index, &language));
        call.answer(|AddToZip(game)| writer.add(&game));
        call.answer(|_: EndZip| std::mem::take(&mut writer).finish());
        call.answer(|DecodeText { bytes, language }| replays::as_text(&bytes, &language).map(String::from));
    });
}
