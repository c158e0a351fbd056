//! The animals on the cards.

macro_rules! animals {
    ($($animal:ident $stem:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Animal {
            $($animal,)*
        }

        impl Animal {
            /// Saves name an animal by its place here, so a new one goes at the end.
            pub const ALL: [Self; 27] = [$(Self::$animal,)*];

            /// The picture is `animals/<file_stem>.svg`.
            pub fn file_stem(self) -> &'static str {
                [$($stem,)*][self as usize]
            }
        }
    };
}

animals! {
    Bee "bee",
    Butterfly "butterfly",
    Cat "cat",
    Chicken "chicken",
    Cow "cow",
    Crab "crab",
    Crocodile "crocodile",
    Dog "dog",
    Duck "duck",
    Elephant "elephant",
    Fish "fish",
    Frog "frog",
    Giraffe "giraffe",
    Ladybird "ladybird",
    Lion "lion",
    Monkey "monkey",
    Octopus "octopus",
    Owl "owl",
    Panda "panda",
    Penguin "penguin",
    Pig "pig",
    Rabbit "rabbit",
    Sheep "sheep",
    Snail "snail",
    Snake "snake",
    Turtle "turtle",
    Whale "whale",
}
