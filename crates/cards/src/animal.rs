//! The animals on the cards, and their names.

/// Keeps each animal on one line, so that the enum and its names can't fall out of step.
macro_rules! animals {
    ($($animal:ident $english:literal $korean:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Animal {
            $($animal,)*
        }

        impl Animal {
            pub const ALL: [Self; 27] = [$(Self::$animal,)*];

            /// In lower case. No name is the start of another.
            pub fn english(self) -> &'static str {
                [$($english,)*][self as usize]
            }

            pub fn korean(self) -> &'static str {
                [$($korean,)*][self as usize]
            }

            /// The picture is `animals/<file_stem>.svg`.
            pub fn file_stem(self) -> &'static str {
                self.english()
            }
        }
    };
}

animals! {
    Bee "bee" "꿀벌",
    Butterfly "butterfly" "나비",
    Cat "cat" "고양이",
    Chicken "chicken" "닭",
    Cow "cow" "젖소",
    Crab "crab" "게",
    Crocodile "crocodile" "악어",
    Dog "dog" "강아지",
    Duck "duck" "오리",
    Elephant "elephant" "코끼리",
    Fish "fish" "물고기",
    Frog "frog" "개구리",
    Giraffe "giraffe" "기린",
    Ladybird "ladybird" "무당벌레",
    Lion "lion" "사자",
    Monkey "monkey" "원숭이",
    Octopus "octopus" "문어",
    Owl "owl" "부엉이",
    Panda "panda" "판다",
    Penguin "penguin" "펭귄",
    Pig "pig" "돼지",
    Rabbit "rabbit" "토끼",
    Sheep "sheep" "양",
    Snail "snail" "달팽이",
    Snake "snake" "뱀",
    Turtle "turtle" "거북이",
    Whale "whale" "고래",
}
