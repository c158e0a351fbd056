//! What other pages show of the card game.

pub mod wording;

use super::messages::{Key, Message, animal, common};
use cards::Animal;
use records::CardResult;

pub fn name_of(animal: Animal) -> Key {
    match animal {
        Animal::Bee => animal::BEE,
        Animal::Butterfly => animal::BUTTERFLY,
        Animal::Cat => animal::CAT,
        Animal::Chicken => animal::CHICKEN,
        Animal::Cow => animal::COW,
        Animal::Crab => animal::CRAB,
        Animal::Crocodile => animal::CROCODILE,
        Animal::Dog => animal::DOG,
        Animal::Duck => animal::DUCK,
        Animal::Elephant => animal::ELEPHANT,
        Animal::Fish => animal::FISH,
        Animal::Frog => animal::FROG,
        Animal::Giraffe => animal::GIRAFFE,
        Animal::Ladybird => animal::LADYBIRD,
        Animal::Lion => animal::LION,
        Animal::Monkey => animal::MONKEY,
        Animal::Octopus => animal::OCTOPUS,
        Animal::Owl => animal::OWL,
        Animal::Panda => animal::PANDA,
        Animal::Penguin => animal::PENGUIN,
        Animal::Pig => animal::PIG,
        Animal::Rabbit => animal::RABBIT,
        Animal::Sheep => animal::SHEEP,
        Animal::Snail => animal::SNAIL,
        Animal::Snake => animal::SNAKE,
        Animal::Turtle => animal::TURTLE,
        Animal::Whale => animal::WHALE,
    }
}

pub fn picture_of(animal: Animal) -> String {
    format!("animals/{}.svg", animal.file_stem())
}

/// None for two players, who have no best.
pub fn best_line(result: CardResult) -> Option<Message> {
    match result {
        CardResult::Stages { won: true, .. } => Some(common::BEST_ALL.into()),
        CardResult::Stages { stage, .. } => Some(common::best_stage(stage)),
        _ => result.turns().map(common::best_turns),
    }
}
