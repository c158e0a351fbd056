//! The settings.

words! {
    SETTINGS = "Settings", "설정";
    GENERAL = "General", "일반";
    LANGUAGE = "Language", "언어 (Language)";
    AS_BROWSER = "Automatic", "자동";
    ENGLISH = "English", "English";
    KOREAN = "한국어", "한국어";
    THEME = "Theme", "테마";
    AS_SYSTEM = "System", "시스템 설정";
    LIGHT = "Light", "밝게";
    DARK = "Dark", "어둡게";
    HIGH_CONTRAST = "High contrast", "고대비";
    CLASSIC_GREY = "Classic grey", "클래식 회색";
    SOUND = "Sounds", "효과음";

    TILE_SIZE = "Tile size", "칸 크기";
    FIT = "Fit the screen", "화면에 맞춤";
    PIXELS = "{0} px", "{0}px";
    LONG_PRESS = "Long press", "길게 누르는 시간";
    MILLISECONDS = "{0} ms", "{0}ms";
    QUESTION_MARKS = "Question marks", "물음표 사용";
    LEFT_CHORDS = "Left click on a number chords", "숫자를 왼쪽 클릭하면 주변 열기";
    ACT_ON_RELEASE = "Act on release of the mouse button", "마우스 버튼을 뗄 때 열기";
    DIM_FINISHED = "Dim finished numbers", "다 푼 숫자는 흐리게";
    HIDE_CLOCK = "Hide the clock until the end", "끝날 때까지 시간 숨기기";
    HIDE_MINES = "After a loss, show only the mine that went off", "졌을 때 터진 지뢰만 보여 주기";
    NO_GUESSING = "No guessing", "찍기 없음";
    FLAG_MODE = "Flag mode", "깃발 모드";
}
