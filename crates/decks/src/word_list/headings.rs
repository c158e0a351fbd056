//! What people write at the top of a column, in the game's languages.

const LABELS: &str = "\
    word|words|term|terms|definition|definitions|translation|meaning|front|back|question|answer|vocabulary|\
    source|target|side a|side b|side 1|side 2|column 1|column 2|column a|column b|column1|column2|word 1|word 2|\
    card 1|card 2|country|capital|singular|plural|\
    wort|wörter|begriff|übersetzung|bedeutung|vorderseite|rückseite|frage|antwort|vokabel|\
    palabra|término|definición|traducción|significado|anverso|reverso|pregunta|respuesta|\
    слово|термин|определение|перевод|значение|вопрос|ответ|\
    単語|用語|定義|意味|訳|質問|問題|答え|단어|용어|정의|뜻|의미|질문|정답|单词|词语|释义|意思|翻译|问题|答案";
const LANGUAGES: &str = "\
    english|german|spanish|french|italian|portuguese|dutch|latin|polish|turkish|arabic|russian|japanese|korean|chinese|\
    deutsch|englisch|spanisch|französisch|italienisch|latein|russisch|japanisch|koreanisch|chinesisch|\
    español|inglés|alemán|francés|italiano|ruso|japonés|coreano|chino|français|anglais|português|nederlands|\
    русский|английский|немецкий|испанский|французский|японский|корейский|китайский|\
    日本語|英語|中国語|韓国語|ドイツ語|フランス語|スペイン語|한국어|영어|일본어|중국어|中文|汉语|英语|英文|日语|韩语";

fn is_among(words: &str, cell: &str) -> bool {
    let cell = cell.trim_end_matches(':').to_lowercase();
    // As in "English word".
    let in_words = |part: &str| words.split('|').any(|word| word == part);
    in_words(&cell)
        || cell.split_once(' ').is_some_and(|(first, second)| is_among(LANGUAGES, first) && in_words(second))
}

/// Whether `row` names the columns. A list of languages starts with two languages too, so the next row must not.
pub fn is_heading(row: &[String; 2], next: Option<&[String; 2]>) -> bool {
    let are_languages = |row: &[String; 2]| row.iter().all(|cell| is_among(LANGUAGES, cell));
    row.iter().all(|cell| is_among(LABELS, cell) || is_among(LANGUAGES, cell))
        && !(are_languages(row) && next.is_some_and(are_languages))
}
