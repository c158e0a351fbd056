use crate::encode::{EARLY_MVF, ENCODERS, Script};
use crate::scripts;
use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};
use replays::Imported;

#[test]
fn a_name_may_be_in_utf_8_or_in_the_encoding_of_the_players_language() {
    let names = [
        ("ru", UTF_8, "Zoë 지뢰"),
        ("zh-CN", GBK, "扫雷,李娜,刘洋,黄明,王鑫,匿,Wang 王,双击设置姓名"),
        ("ko_KR.UTF-8", EUC_KR, "김민수,이영희,지뢰왕"),
        ("zh-Hant-TW", BIG5, "陳大文"),
        ("ja", SHIFT_JIS, "山田太郎"),
        ("pl", WINDOWS_1250, "Paweł,Łukasz,Kamiński"),
        ("ru", WINDOWS_1251, "Дмитрий,Олег,Иван Петров"),
        ("en-US", WINDOWS_1252, "André,Hélène,Jürgen Müller,Loïc,Conceição"),
        ("el", WINDOWS_1253, "Γιώργος"),
        ("", UTF_8, "Zoë"),
    ];
    let game = scripts::beginner(0);
    for encode in ENCODERS.map(|(_, encode)| encode).into_iter().chain([EARLY_MVF[0]]) {
        let read_back = |player: &[u8], language| match replays::read(
            &encode(&Script { player: player.into(), ..game.clone() }),
            language,
        )
        .unwrap()
        .content
        {
            Imported::Replay { player, .. } => player,
            Imported::Board(_) => panic!("not a replay"),
        };
        for (language, encoding, names) in names {
            for name in names.split(',') {
                assert_eq!(read_back(&encoding.encode(name).0, language), name);
            }
        }
        assert_eq!(read_back(b"A\x01B", "en"), "AB");
    }
}
