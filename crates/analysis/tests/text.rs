use analysis::{Answer, Cell, Diagram, Edges, MAX_BYTES, Meaning, Question, ReadError};
use minesweeper::{Game, Level, Move, Point, Size, Spread};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

const A: &str = "00000\n00111\n001##\n112##\n#####";

fn rows(diagram: &Diagram) -> String {
    let sign = |cell: &Cell| match *cell {
        Cell::Closed => '#',
        Cell::Flag => 'F',
        Cell::Number(number) => char::from(b'0' + number),
    };
    let rows = diagram.cells().chunks(diagram.size().width().into());
    rows.map(|row| String::from_iter(row.iter().map(sign))).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn assert_reads(text: &str, wanted: &str, mines: Option<u32>) {
    let read = Diagram::from_text(text, &[]).map(|diagram| (rows(&diagram), diagram.total()));
    assert_eq!(read, Ok((wanted.into(), mines)), "{text:?}");
}

/// With `zero` for each 0, and `between` between the tiles.
fn written(rows: &str, zero: &str, between: &str) -> String {
    let sign = |sign: char| if sign == '0' { zero.into() } else { sign.to_string() };
    rows.lines().map(|row| row.chars().map(sign).collect::<Vec<_>>().join(between)).collect::<Vec<_>>().join("\n")
}

#[test]
fn blank_tiles_keep_their_places() {
    for position in ["01##10\n01#210\n12#100\n###100\n###100", A] {
        for (zero, between) in [(" ", ""), ("\u{a0}", ""), ("　", ""), (" ", " "), ("", "\t"), ("", ","), ("", ";")] {
            assert_reads(&written(position, zero, between), position, None);
        }
    }
    assert_reads("6x5x4\n 1##1\n 1#21\n12#1\n###1\n###1", "01##10\n01#210\n12#100\n###100\n###100", Some(4));
    assert_reads("#1\n11\n  \n11\n1#", "#1\n11\n00\n11\n1#", None);
    assert_reads("#1\n11\n\n11\n1#", "#1\n11\n00\n11\n1#", None);
    assert_reads(&A.replace('#', " "), A, None);
}

#[test]
fn each_sign_that_people_use_is_read() {
    let flagged = A.replace("001#", "001F");
    assert_reads("5x5x3\n00000\n00111\n001Mh\n112hh\nhmhhh\nGame created by an explorer", &flagged, Some(3));
    assert_reads(".....\n..111\n..1*x\n112xx\nxxxxx", &flagged, None);
    for closed in [".", "-", "⬜", "🟦", "?", "_", "\\#"] {
        assert_reads(&A.replace('#', closed), A, None);
    }
    assert_reads("1️⃣2️⃣1️⃣\n🚩⬜🚩", "121\nF#F", None);
    assert_reads(":one::two::one:\n:bomb::blue_square::bomb:", "121\nF#F", None);
    assert_reads(&A.replace('0', "０").replace('1', "１").replace('2', "２").replace('#', "＃"), A, None);
}

#[test]
fn what_surrounds_the_rows_is_understood() {
    let texts = [
        format!("Stuck here\n{A}\nAny ideas?"),
        format!("Помогите\n\n```text\n{A}\n```"),
        format!("```\n{A}\n```"),
        format!("5x5\n{A}"),
        format!("    {}", A.replace('\n', "\n    ")),
        format!("> {}", A.replace('\n', "\n> ")),
        format!("| {} |", written(A, "0", " | ").replace('\n', " |\n| ")).replacen(
            '\n',
            "\n|---|---|---|---|---|\n",
            1,
        ),
        A.replace('\n', "/"),
    ];
    texts.iter().for_each(|text| assert_reads(text, A, None));
    for heading in ["5 5 3", "5,5,3", "5 × 5 × 3", "5x5/3", "Stuck here\n5x5x3"] {
        assert_reads(&format!("{heading}\n{A}"), A, Some(3));
    }
    assert_reads("2 4 1\n####\n1100", "####\n1100", Some(1));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = "6x2x3\n01HHF2\n01hH21\n";
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "  \n\n"),
        clean.replace('\n', ",,\n"),
        clean.to_uppercase(),
        clean.to_lowercase(),
        format!("\u{feff}{clean}"),
        format!("{clean}\nMade by some program\n111\n"),
        "See (https://example.org/analyse/#position=6x2.3.01__F201__21), please".into(),
    ];
    texts.iter().for_each(|text| assert_reads(text, "01##F2\n01##21", Some(3)));
}

#[test]
fn spaces_and_commas_may_only_set_tiles_apart() {
    for text in ["1 2 1\n# # #", "1 2 1\n###", "  121\n###", "121  \n###  ", "1, 2, 1,\n#, #, #,", "12 1\n## #"] {
        assert_reads(text, "121\n###", None);
    }
    assert_reads("1.0,2.0,1.0\n#,#,#", "121\n###", None);
    assert_reads("1x2x1\n11211", "1#2#1\n11211", None);
    assert_reads("5x1x1\n1H100", "1#100", Some(1));
}

#[test]
fn bare_rows_are_a_piece_and_a_file_is_a_whole_board() {
    let cut = |text: &str| Diagram::from_text(text, &[]).unwrap().cut();
    assert_eq!([cut(A), cut(&format!("5x5x3\n{A}"))], [Edges::ALL, Edges::NONE]);
}

#[test]
fn a_text_with_two_readings_is_asked_about() {
    let cases = [
        ("121\n...", Question::Sign('.'), Answer::Sign('.', Meaning::Closed), "121\n###"),
        ("01x.\n012.", Question::Sign('.'), Answer::Sign('.', Meaning::Closed), "01##\n012#"),
        ("⬜1🟦\n⬜1🟦", Question::Sign('⬜'), Answer::Sign('⬜', Meaning::Empty), "01#\n01#"),
        ("121\n ? ", Question::Sign(' '), Answer::Sign(' ', Meaning::Closed), "121\n###"),
        (" 1#\n1# ", Question::Sign(' '), Answer::Sign(' ', Meaning::Nothing), "1#\n1#"),
        ("3 2 1\n# # #\n1 1 1", Question::Heading { line: 1 }, Answer::IsSize(true), "###\n111"),
        ("3 2 1\n# # #\n1 1 1", Question::Heading { line: 1 }, Answer::IsSize(false), "321\n###\n111"),
    ];
    for (text, question, answer, wanted) in cases {
        assert_eq!(Diagram::from_text(text, &[]), Err(ReadError::Unclear(question)), "{text:?}");
        assert!(question.answers().contains(&answer));
        assert_eq!(rows(&Diagram::from_text(text, &[answer]).unwrap()), wanted);
    }
}

#[test]
fn each_fault_is_named() {
    let texts = [
        (" \nOnly words\n", ReadError::Empty),
        ("PK\u{3}\0\0", ReadError::NotText),
        ("12\n\n1", ReadError::Row { line: 3, width: 2 }),
        ("0#\n01#\n01#", ReadError::Row { line: 1, width: 3 }),
        ("1#\nand then\n1#", ReadError::Words { line: 2 }),
        ("19", ReadError::Letter('9')),
        ("1,#,n/a\n1,1,1", ReadError::Letter('n')),
        ("111111\n##ab##", ReadError::Letter('a')),
        ("11\nUU", ReadError::Letter('U')),
        ("0 1 -1\n0 1 -1", ReadError::Letter('-')),
        ("2x2x1\n11", ReadError::Tiles { found: 2, wanted: 4 }),
        ("5x2x1\n1H100", ReadError::Tiles { found: 5, wanted: 10 }),
        ("2x1x3\n1H", ReadError::Mines),
        (&"1".repeat(501), ReadError::Size),
        (&format!("1 1{}{}", "1".repeat(400_000), "\n1".repeat(300_000)), ReadError::Size),
        (&"1".repeat(MAX_BYTES + 1), ReadError::TooLong),
        ("#position=5x5", ReadError::Link),
        ("#position=0x5.1._", ReadError::Size),
    ];
    for (text, error) in texts {
        assert_eq!(Diagram::from_text(text, &[]), Err(error), "{:?}", &text[..text.len().min(40)]);
    }
}

/// Whether `part` is `whole`, less at most some outer rows and columns of one kind of tile.
fn is_cropped_from(part: &Diagram, whole: &Diagram, margin: Cell) -> bool {
    let (size, all) = (part.size(), whole.size());
    all.points().any(|corner| {
        let inside = |at: Point| Point::new(at.col.wrapping_sub(corner.col), at.row.wrapping_sub(corner.row));
        let is_same = |at| whole.cell(at) == if size.contains(inside(at)) { part.cell(inside(at)) } else { margin };
        all.contains(Point::new(corner.col + size.width() - 1, corner.row + size.height() - 1))
            && all.points().all(is_same)
    })
}

#[test]
fn a_real_position_in_any_spelling_is_read_rightly_or_asked_about() {
    let (mut rng, mut exact) = (SmallRng::seed_from_u64(4), 0);
    for _ in 0..3000 {
        let size = Size::new(rng.random_range(5..12), rng.random_range(5..12)).unwrap();
        let first = size.point(rng.random_range(0..size.area()));
        let layout = minesweeper::Layout::random(Level::new(size, size.area() as u32 / 6).unwrap(), first, &mut rng);
        let mut game = Game::on(layout, Spread::SkipsFlags);
        game.apply(Move::Open(first), 0);
        let wanted = Diagram::of(&game);
        let spellings =
            [("0", "#"), ("0", "."), (".", "x"), (".", "H"), (" ", "#"), (" ", "⬜"), ("0️⃣", "🟦"), ("0", " ")];
        let (zero, closed) = spellings[rng.random_range(0..spellings.len())];
        let mut text =
            written(&rows(&wanted), zero, ["", "", " ", "\t", ", "][rng.random_range(0..5)]).replace('#', closed);
        if rng.random_bool(0.3) {
            text = text.lines().map(str::trim_end).collect::<Vec<_>>().join("\r\n");
        }
        let text = ["", "Please help\n", "```\n"][rng.random_range(0..3)].to_owned() + &text;
        match Diagram::from_text(&text, &[]) {
            Ok(read) if read.cells() == wanted.cells() && read.size() == size => exact += 1,
            Ok(read) => {
                let margin = if closed == " " { Cell::Closed } else { Cell::Number(0) };
                assert!(
                    (zero == " " || closed == " ") && is_cropped_from(&read, &wanted, margin),
                    "{text}\n\n{}",
                    rows(&read)
                );
            }
            Err(error) => assert!(zero == " " || closed == " ", "{text}\n{error:?}"),
        }
    }
    assert!(exact > 2300, "{exact}");
}

#[test]
fn any_text_is_refused_or_read_as_a_sound_diagram_and_questions_end() {
    let (mut rng, mut read) = (SmallRng::seed_from_u64(2), 0);
    let pieces = [
        "0",
        "1",
        "2",
        "x",
        "H",
        "F",
        "\n",
        "\n",
        "\r",
        " ",
        " ",
        "\t",
        "|",
        ".",
        "⬜",
        "é",
        "word",
        "```",
        "4294967295",
        "2x1x1\n",
        "2 2\n",
        "#position=",
        "&cut=",
    ];
    for _ in 0..30_000 {
        let text: String = (0..rng.random_range(0..12)).map(|_| pieces[rng.random_range(0..pieces.len())]).collect();
        let mut answers = Vec::new();
        while let Err(ReadError::Unclear(question)) = Diagram::from_text(&text, &answers) {
            let choices = question.answers();
            assert!(!choices.iter().any(|choice| answers.contains(choice)), "{text:?}");
            answers.push(choices[rng.random_range(0..choices.len())]);
        }
        if let Ok(diagram) = Diagram::from_text(&text, &answers) {
            assert_eq!(Diagram::from_link(&diagram.link()).unwrap().cells(), diagram.cells());
            read += 1;
        }
    }
    assert!(read > 1000, "{read}");
}
