//! A card's accessible name starts with its animal, which must tell it from every other.

#[test]
fn no_animals_name_is_the_start_of_another() {
    for text in [include_str!("../../../locales/en.ftl"), include_str!("../../../locales/ko.ftl")] {
        let names: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("animal-")?.split_once(" = ")).collect();
        assert_eq!(names.len(), 27);
        for (id, name) in &names {
            assert_eq!(names.iter().filter(|(_, other)| other.starts_with(name)).count(), 1, "{id}");
        }
    }
}
