//! Prints the pairs in a list of words, as the game reads them: `cargo run -p decks --example words FILE`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let bytes = std::fs::read(std::env::args().nth(1).ok_or("Name a file.")?)?;
    let text = replays::as_text(&bytes, "en").ok_or("The file isn't text.")?;
    let list = decks::word_list::read(&text).map_err(|error| format!("{error:?}"))?;
    for [first, second] in list.pairs {
        println!("{first}\t{second}");
    }
    for (line, text) in list.left_out {
        eprintln!("Line {line} has no pair: {text}");
    }
    Ok(())
}
