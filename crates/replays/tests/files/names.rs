use crate::encode::{EARLY_MVF, ENCODERS, Script};
use crate::{replay, scripts};
use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

#[test]
fn a_name_may_be_in_any_encoding() {
    let names = [
        (UTF_8, "Zoë 지뢰"),
        (GBK, "扫雷,李娜,刘洋,黄明,王鑫,匿,Wang 王,双击设置姓名"),
        (EUC_KR, "김민수,이영희,홍길동"),
        (BIG5, "陳大文"),
        (SHIFT_JIS, "山田太郎"),
        (WINDOWS_1250, "Paweł,Łukasz,Jiří Dvořák"),
        (WINDOWS_1251, "Дмитрий,Олег,Иван Петров"),
        (WINDOWS_1252, "André,Hélène,Jürgen Müller,Loïc,Conceição"),
        (WINDOWS_1253, "Γιώργος"),
    ];
    let game = scripts::beginner(0);
    for encode in ENCODERS.map(|(_, encode)| encode).into_iter().chain([EARLY_MVF[0]]) {
        let read_back = |player: &[u8]| replay(&encode(&Script { player: player.into(), ..game.clone() })).1;
        for (encoding, names) in names {
            for name in names.split(',') {
                assert_eq!(read_back(&encoding.encode(name).0), name);
            }
        }
        assert_eq!(read_back(b"A\x01B"), "AB");
    }
}

#[test]
fn short_chinese_names_stay_chinese() {
    for surname in "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗".chars() {
        for given in ["伟", "芳", "娜", "磊", "涛", "宇", "飞", "秀英", "俊杰", "婷婷", "浩然"] {
            let name = format!("{surname}{given}");
            assert_eq!(replay(&Script { player: GBK.encode(&name).0.into(), ..scripts::win() }.avf()).1, name);
        }
    }
}
