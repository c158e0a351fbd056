use cards::Animal;

#[test]
#[expect(deprecated)]
fn no_name_is_the_start_of_another() {
    for one in Animal::ALL {
        for other in Animal::ALL.into_iter().filter(|&other| other != one) {
            assert!(!one.english().starts_with(other.english()), "{one:?} and {other:?}");
            assert!(!one.korean().starts_with(other.korean()), "{one:?} and {other:?}");
        }
    }
}
