//! Own decks, their photos and the sticker album.

use crate::device::{Memory, exchange};
use cards::Animal;
use decks::{Deck, Pair, Photo, Stickers, StoredDeck};
use records::{Change, Id, Record};

const DECK: Id = Id(7);

#[test]
fn a_deck_that_grew_on_two_devices_has_both_photos() {
    let grown = |name: &str, animal: Animal| {
        let (device, photo) = (Memory::default(), Photo(name.into()));
        let deck = Deck { pairs: vec![Pair::Photo { id: photo.id(), name: name.into() }], ..Deck::default() };
        device.apply([Change::put(photo.id(), &photo), Change::join(DECK, &StoredDeck::default().edited(&deck, 1))]);
        device.update(|stickers: &mut Stickers| stickers.add(animal));
        device
    };
    let (joined, report) = exchange(&grown("Rex", Animal::Dog), &grown("Tom", Animal::Cat));
    let [stored] = &joined.all::<StoredDeck>()[..] else { panic!("there is one deck") };
    let is_here = |&id: &Id| joined.records.borrow().contains_key(&(Photo::STORE, Photo::key(id)));
    assert_eq!(stored.deck().photos().filter(is_here).count(), 2);
    assert!(
        report.progress && [Animal::Dog, Animal::Cat].iter().all(|&animal| joined.progress::<Stickers>().has(animal))
    );
}
