use decks::word_list::{self, ListError, read};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

fn pairs(text: &str) -> String {
    read(text).unwrap().pairs.iter().map(|pair| pair.join("/")).collect::<Vec<_>>().join(" & ")
}

#[test]
fn a_list_reads_the_same_however_it_was_typed_or_saved() {
    for text in [
        "dog\tHund\nice cream\tEis\nT-shirt\tHemd",
        "\u{feff}dog,Hund\r\nice cream,Eis\r\nT-shirt,Hemd\r\n\u{1a}",
        "dog;Hund\rice\u{a0}cream;Eis\rT-shirt;Hemd",
        "dog - Hund\n\n ice  cream – Eis \n\nT-shirt—Hemd",
        "dog -> Hund\nice cream -- Eis\nT-shirt = Hemd",
        "dog - Hund\nice cream, Eis\nT-shirt\tHemd",
        "dog，Hund\nice cream，Eis\nT-shirt：Hemd",
        "sep=;\n\"dog\";\"Hund\"\n\"ice\ncream\";\"Eis\"\n\"T-shirt\";\"Hemd\"",
        "“dog”, “Hund”\n'ice cream', „Eis“\n«T-shirt», Hemd",
        "Week 3\n\"\",\"\"\ndog,Hund\nice cream,Eis\nT-shirt,Hemd",
        "Week 3 - Things,,\n,,\nEnglish,German,\ndog,Hund,\nice cream,Eis,\nT-shirt,Hemd,\n,,",
        "Week 3, Monday\ndog\tHund\nice cream\tEis\nT-shirt\tHemd",
        "#separator:tab\n#html:false\ndog\tHund\tnoun\nice cream\tEis\nT-shirt\tHemd\tnoun",
        "No.;Term;Definition\n1;dog;Hund\n2;ice cream;Eis\n3;T-shirt;Hemd",
        "\tdog\t\t\tHund\n\tice cream\tEis\n\tT-shirt\t\tHemd",
        "| Mine | Yours |\n|---|---|\n| dog | Hund |\n| ice cream | Eis |\n| T-shirt | Hemd |",
        "Words:\n1. dog - Hund\n2. ice cream - Eis\n3. T-shirt - Hemd",
        "- dog: Hund\n- ice cream: Eis\n- T-shirt: Hemd",
    ] {
        assert_eq!(pairs(text), "dog/Hund & ice cream/Eis & T-shirt/Hemd", "{text:?}");
    }
}

#[test]
fn a_separator_inside_a_card_stays() {
    for (text, expected) in [
        ("big, large - groß\nsmall - klein", "big, large/groß & small/klein"),
        ("\"Hello, you\",\"Say \"\"hi\"\"\"\nit's,c'est", "Hello, you/Say \"hi\" & it's/c'est"),
        ("dog,a pet, loyal\ncat,a pet", "dog/a pet, loyal & cat/a pet"),
        ("5 - 3,2\n9 - 1,8", "5 - 3/2 & 9 - 1/8"),
        ("5 - 3 = 2\n1 + 1 = 2", "5 - 3/2 & 1 + 1/2"),
        ("0,5;1/2\n0,25;1/4", "0,5/1/2 & 0,25/1/4"),
        ("5\",five inches\n6\",six inches", "5\"/five inches & 6\"/six inches"),
        ("dog-Hund\ncat-Katze", "dog/Hund & cat/Katze"),
        ("1 - one\n2 - two", "1/one & 2/two"),
        ("1. - first\n2. - second", "1./first & 2./second"),
        ("English,Englisch\nFrench,Französisch", "English/Englisch & French/Französisch"),
        ("“big, large” - groß\ndog, Hund\nowl, Eule", "big, large/groß & dog/Hund & owl/Eule"),
        ("the,,\nwas,,", "the/the & was/was"),
        ("English,German\n,Hund\n,Katze", ""),
        ("the\nT-shirt\nwas", "the/the & T-shirt/T-shirt & was/was"),
    ] {
        assert_eq!(pairs(text), expected);
    }
}

#[test]
fn whatever_is_not_a_card_is_named() {
    let list = read("# Pets\nEnglish,German,Note\ndog,Hund,m\n\nBirds,,\nowl,Eule,f\nhen,,f").unwrap();
    assert_eq!((list.title.as_deref(), list.heading.as_deref()), (Some("Pets"), Some("English, German, Note")));
    assert_eq!((list.pairs.len(), list.has_more_columns), (2, true));
    assert_eq!(list.left_out, [(5, "Birds".into()), (7, "hen, f".into())]);
}

#[test]
fn each_limit_is_kept_and_named() {
    assert_eq!(read(&"a,b\n".repeat(500)).map(|list| list.pairs.len()), Ok(500));
    assert_eq!(read(&"a,b\n".repeat(501)), Err(ListError::TooManyPairs(501)));
    assert_eq!(read(&format!("a,b\n\nc,{}", "é".repeat(201))), Err(ListError::TooLong { line: 3 }));
    assert_eq!(read(&"a".repeat(word_list::MOST_BYTES + 1)), Err(ListError::TooLarge));
}

const PIECES: [&str; 24] = [
    "a", "é", "犬", "1", "2.", " ", "-", " - ", "—", ",", ";", ":", "|", "\"", "'", "“", "”", "#", "=", "word",
    "English", "•", "\t", "\n",
];

#[test]
fn any_text_gives_whole_pairs_which_are_written_and_read_again_unchanged() {
    let (mut rng, mut found) = (SmallRng::seed_from_u64(1), 0);
    for _ in 0..5000 {
        let text: String = (0..rng.random_range(0..40)).map(|_| *PIECES.choose(&mut rng).unwrap()).collect();
        let pairs = read(&text).unwrap().pairs;
        assert!(pairs.iter().flatten().all(|card| !card.is_empty() && card.trim() == card), "{text:?}");
        let written = word_list::write(&pairs);
        assert_eq!(read(&written).unwrap().pairs, pairs, "{text:?} {written:?}");
        found += pairs.len();
    }
    assert!(found > 3000, "{found}");
}
