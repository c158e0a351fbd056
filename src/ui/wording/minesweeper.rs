//! The Minesweeper page and its board.

words! {
    LEVEL = "Level", "난이도";
    WIDTH = "Width", "가로";
    HEIGHT = "Height", "세로";
    MINES = "Mines", "지뢰 수";
    DENSITY = "Density: {0}", "지뢰 밀도: {0}";
    PLAY = "Play", "시작";
    OUT_OF_RANGE = "{0} must be a whole number from {1} to {2}.", "{0}에는 {1}부터 {2}까지의 정수를 넣어 주세요.";
    DATE = "Date", "날짜";
    DAY_BEFORE = "Day before", "이전 날";
    DAY_AFTER = "Day after", "다음 날";
    STREAK = "Streak: {0} {0|day|days}", "{0}일 연속";
    SOLVED_STREAK = "Solved · Streak: {0} {0|day|days}", "해결함 · {0}일 연속";

    MINES_LEFT = "Mines left", "남은 지뢰";
    NEW_GAME = "New game", "새 게임";
    RETRY = "Retry", "다시 도전";
    UNDO = "Undo", "되돌리기";
    BRING_BACK = "Bring back the last game", "이전 게임 되살리기";
    PRESS_TO_RESUME = "Press here to go on", "여기를 누르면 이어서 해요";
    ELSEWHERE = "This game is open in another tab.", "이 게임은 다른 탭에서 열려 있어요.";
    PLAY_HERE = "Play here", "여기서 하기";

    MINEFIELD = "Minefield", "지뢰밭";
    CLOSED = "closed", "닫힘";
    FLAG = "flag", "깃발";
    QUESTION_MARK = "question mark", "물음표";
    EMPTY = "empty", "빈칸";
    MINE = "mine", "지뢰";
    EXPLODED = "exploded mine", "터진 지뢰";
    WRONG_FLAG = "wrong flag", "틀린 깃발";
    NOT_REACHED = "{0}, not reached", "{0}, 열지 못함";
    WITH_CHANCE = "{0}, {1}% mine", "{0}, 지뢰 확률 {1}%";
    WHILE_PAUSED = "{0}, paused", "{0}, 일시 정지 중";
    HIGHLIGHTED = "{0}, highlighted", "{0}, 강조됨";
    PROVED_SAFE = "{0}, proved safe", "{0}, 안전 확정";
    PROVED_MINE = "{0}, proved a mine", "{0}, 지뢰 확정";
    OVERVIEW = "Overview map", "전체 지도";
    ZOOM_IN = "Zoom in", "확대";
    ZOOM_OUT = "Zoom out", "축소";
    WHOLE_BOARD = "Whole board", "판 전체 보기";
    NEXT_UNFINISHED = "Next unfinished number", "아직 못 푼 다음 숫자";

    OPENED = "opened {0} {0|tile|tiles}", "{0}칸 열림";
    NOTHING_OPENED = "nothing opened", "열린 칸 없음";
    MARKED = "{0}, {1} left", "{0}, {1}개 남음";
    RESUMED = "Resumed", "이어서 해요";
    UNDONE = "Taken back. This game goes on as practice.", "되돌렸어요. 이제부터는 연습 게임이에요.";
    WON_IN = "You won in {0}.", "이겼어요! 기록은 {0}.";
    LOST_AFTER = "You lost after {0}.", "{0} 만에 졌어요.";
    YOU_WON = "Cleared!", "성공!";
    YOU_LOST = "Boom.", "펑!";
    NEW_BEST = "New best", "최고 기록";
    SHOW_MINES = "Show all mines", "지뢰 모두 보기";

    FINDING = "Finding a board that needs no guess…", "찍지 않아도 되는 판을 찾는 중…";
    NO_BOARD_YET = "No board without guesses has been found for so many mines. What next?",
        "지뢰가 많아서 찍지 않아도 되는 판을 아직 찾지 못했어요. 어떻게 할까요?";
    KEEP_TRYING = "Keep trying", "계속 찾기";
    FEWER_MINES = "Fewer mines ({0})", "지뢰 줄이기 ({0}개)";
    PLAY_CLASSIC = "Classic board", "클래식으로 하기";

    BAD_LEVEL = "The level “{0}” is unknown: it can be easy, medium, hard or custom.",
        "‘{0}’ 난이도는 없어요. level에는 easy, medium, hard, custom을 쓸 수 있어요.";
    BAD_MODE = "The mode “{0}” is unknown: it can be classic or no-guess.",
        "‘{0}’ 모드는 없어요. mode에는 classic, no-guess를 쓸 수 있어요.";
    BAD_CUSTOM = "That custom level is impossible. {0}", "만들 수 없는 사용자 지정 판이에요. {0}";
    BAD_DATE = "The daily puzzle needs a real date, written like {1}, and “{0}” isn't one.",
        "‘{0}’ 날짜를 읽을 수 없어요. {1}처럼 실제 날짜를 써 주세요.";
    FUTURE_DAILY = "The daily puzzle for {0} is in the future and can't be played yet. Today's date is {1}.",
        "{0} 퍼즐은 그날이 되어야 할 수 있어요. 오늘 날짜는 {1}.";
    UNKNOWN_LINK = "A link of the kind “{0}” is unknown. It may be damaged, or from a newer version.",
        "‘{0}’ 형식의 링크는 열 수 없어요. 손상되었거나 더 새로운 버전의 링크일 수 있어요.";
    BAD_LINK = "This board link can't be opened: {0}.", "이 판 링크를 열 수 없어요. {0}.";
    LINK_SHAPE = "its form isn't WIDTHxHEIGHT.COLUMN.ROW.MINES", "‘가로x세로.열.행.지뢰’ 형식이 아니에요";
    LINK_SIDE = "its size is out of range, as width and height must each be {0} to {1}", "가로와 세로는 각각 {0}부터 {1}까지여야 해요";
    LINK_SHORT = "it is too short, with a layout of length {0} where its size needs {1}", "링크가 잘렸어요. 배치가 {1}자여야 하는데 {0}자뿐이에요";
    LINK_LONG = "it is too long, with a layout of length {0} where its size needs {1}", "링크가 너무 길어요. 배치가 {1}자여야 하는데 {0}자예요";
    LINK_CHARACTER = "its layout has a character that isn't base64url", "배치에 base64url이 아닌 문자가 있어요";
    LINK_PADDING = "its layout has padding bits set after the last tile", "마지막 칸 뒤에 0이 아닌 비트가 있어요";
    LINK_NO_MINES = "it has no mines", "지뢰가 하나도 없어요";
    LINK_FIRST_OUTSIDE = "its first open is outside the board", "처음 여는 칸이 판 밖에 있어요";
    LINK_FIRST_IS_MINE = "its first open is a mine", "처음 여는 칸이 지뢰예요";

    DAMAGED_SAVE = "A saved game is damaged, so it has been set aside. The others are fine.",
        "저장된 게임 하나가 손상되어 따로 보관해 두었어요. 나머지는 그대로예요.";
    NEWER_SAVE = "A saved game is from a newer version, so it has been set aside until you update.",
        "더 새로운 버전에서 저장한 게임이 있어 업데이트할 때까지 따로 보관해 두었어요.";
}
