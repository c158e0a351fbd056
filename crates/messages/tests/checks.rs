use messages::{Language, Part};

const ENGLISH: &str = "hub-title = Play\nhub-found = { $who } found { $count ->\n [one] a pair\n *[other] { $count } pairs\n}.\n\
    cards-start = Start\nboot-reload = Reload\n";

fn fault(text: &str) -> String {
    let source = Language::parse("en", ENGLISH).unwrap();
    format!("{:#}", Language::parse("xx", text).and_then(|other| other.check_against(&source)).unwrap_err())
}

#[test]
fn a_catalogue_numbers_its_arguments_in_alphabetical_order() {
    for text in [ENGLISH.to_owned(), format!("\u{feff}\n{}", ENGLISH.replace('\n', "\r\n"))] {
        let english = Language::parse("en", &text).unwrap();
        let first = r#"[[1," found ",[0,{"one":["a pair"],"other":[0," pairs"]}],"."],["Play"]]"#;
        assert_eq!(Part::ALL.map(|part| english.catalogue(part)), [first, r#"[["Start"]]"#]);
        assert!(messages::keys(&english).contains("fn found(count: impl Into<super::Value>, who: "));
    }
}

#[test]
fn each_fault_of_a_translation_is_named() {
    for (from, to, cause) in [
        ("hub-title = Play\n", "", "lacks `hub-title`"),
        ("hub-title = Play", "hub-title = Play\nhub-extra = More", "has `hub-extra`"),
        ("hub-title = Play", "hub-title = Play\nhub-title = Again", "twice"),
        ("$who", "$name", "`hub-found` has the variables"),
        ("[one]", "[single]", "no plural category"),
        ("*[other]", "*[many]", "must be `other`"),
        ("= Start", "= { Start", "line 7"),
        ("= Start", "= { hub-title }", "only variables"),
    ] {
        let fault = fault(&ENGLISH.replace(from, to));
        assert!(fault.contains(cause) && fault.contains("xx.ftl"), "{fault}");
    }
}

#[test]
fn every_truncation_is_refused() {
    for length in 0..ENGLISH.find("Reload").unwrap() {
        assert!(fault(&ENGLISH[..length]).contains("xx.ftl"));
    }
}
