//! The frame, and what several pages say.

words! {
    SITE_TITLE = "Flip & Flag: Minesweeper and card matching", "Flip & Flag: 지뢰찾기와 카드 짝 맞추기";
    PAGE_TITLE = "{0} · Flip & Flag", "{0} · Flip & Flag";
    PAGES = "Pages", "페이지";
    MINESWEEPER = "Minesweeper", "지뢰찾기";
    CARDS = "Cards", "짝 맞추기";
    HISTORY = "History", "기록";
    NOT_FOUND = "Page not found", "페이지를 찾을 수 없어요";
    NOT_FOUND_WHY = "Nothing is hidden under this address.", "이 주소에는 아무것도 숨어 있지 않아요.";
    GO_HOME = "Home", "처음으로";

    CLOSE = "Close", "닫기";
    CANCEL = "Cancel", "취소";
    DISMISS = "Dismiss", "알림 닫기";
    PAUSE = "Pause", "일시 정지";
    RESUME = "Resume", "계속하기";
    PAUSED = "Paused", "일시 정지됨";
    TIME = "Time", "시간";
    SHARE = "Share", "공유";
    REVIEW = "Review", "복기";

    EASY = "Easy", "초급";
    MEDIUM = "Medium", "중급";
    HARD = "Hard", "고급";
    CUSTOM = "Custom", "사용자 지정";
    DAILY = "Daily", "오늘의 퍼즐";
    CLASSIC = "Classic", "클래식";
    PRACTICE = "Practice", "연습";
    BBBV = "3BV", "3BV";
    BBBV_PER_SECOND = "3BV/s", "3BV/s";
    CLICKS = "Clicks", "클릭";
    EFFICIENCY = "Efficiency", "효율";
    OPENINGS = "Openings", "오프닝";
    ISLANDS = "Islands", "섬";

    SHARED = "Shared.", "공유했어요.";
    COPIED = "Copied to the clipboard.", "클립보드에 복사했어요.";
    NO_CLIPBOARD = "The browser didn't allow copying.", "브라우저가 복사를 허용하지 않았어요.";
    COPY_THIS = "Copy this to share it: {0}", "다음 내용을 복사해서 공유하세요: {0}";
    LINK_SAVED = "The link is too long to send, so it was saved as a text file. Import, on the History page, opens it.",
        "링크가 너무 길어 텍스트 파일로 저장했어요. 기록 페이지의 ‘가져오기’로 열 수 있어요.";

    CANNOT_SAVE = "This browser's storage is full or blocked, so games can't be saved. You can play on.",
        "브라우저 저장 공간이 가득 찼거나 차단되어 게임을 저장할 수 없어요. 게임은 계속할 수 있어요.";
    BAD_SETTING = "The stored setting “{0}” can't be read, so its default is in use.",
        "저장된 ‘{0}’ 설정을 읽을 수 없어 기본값을 사용해요.";
    NEW_RELEASE = "A new version is ready. Your game will be kept.", "새 버전이 준비됐어요. 하던 게임은 그대로 남아요.";
    UPDATE = "Update", "업데이트";
    SOLVER_FAILED = "The solver failed to load or stopped, so hints, probabilities and no-guess boards are out of reach for now. Classic play goes on.",
        "풀이 도구를 불러오지 못했거나 도중에 멈춰서 지금은 힌트, 확률, 찍기 없는 판을 쓸 수 없어요. 클래식 게임은 계속할 수 있어요.";
}
