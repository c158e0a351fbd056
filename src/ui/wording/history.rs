//! The history page.

words! {
    LOADING = "Loading…", "불러오는 중…";
    NO_GAMES = "No games yet", "아직 기록이 없어요";
    NO_GAMES_WHY = "Every game you finish is kept here, with its replay. You can also drop a replay, a board or a backup on this page.",
        "끝낸 게임은 리플레이와 함께 여기에 남아요. 리플레이, 판, 백업 파일을 이 페이지에 끌어다 놓아도 돼요.";
    PLAY = "Play Minesweeper", "지뢰찾기 하기";

    STATISTICS = "Statistics", "통계";
    CATEGORY = "Level and mode", "난이도와 모드";
    ONLY_PRACTICE = "Practice games don't count. Finish a fresh board without help to start your statistics.",
        "연습 게임은 통계에 들어가지 않아요. 새 판을 도움 없이 끝내면 통계가 시작돼요.";
    GAMES = "Games", "게임";
    WINS = "Wins", "승리";
    WIN_RATE = "Win rate", "승률";
    STREAK = "Streak", "현재 연승";
    LONGEST_STREAK = "Best streak", "최다 연승";
    BEST = "Best", "최고 기록";
    BEST_GAMES = "Best games", "최고 기록 순위";
    PROGRESS = "Progress", "기록 변화";
    CHART = "From {0} on {1} to {2} on {3}", "{1}의 {0}에서 {3}의 {2}까지";
    DAILY_STREAK = "Daily streak: {0} {0|day|days}", "오늘의 퍼즐 {0}일 연속 성공";

    NO_GUESS = "No guessing", "찍기 없음";
    BOARD = "{0} × {1}, {2} {2|mine|mines}", "{0} × {1}, 지뢰 {2}개";
    WON = "Won", "승리";
    LOST = "Lost", "패배";
    DROPPED = "Unfinished", "중단";
    IMPORTED = "Imported", "가져온 게임";

    RANGE = "{0}–{1} of {2}", "{2}개 중 {0}–{1}";
    NEWER = "Newer", "최근 기록";
    OLDER = "Older", "이전 기록";
    GO_TO_DATE = "Go to date", "날짜로 이동";

    ALL_GAMES = "All games", "전체 기록";
    EXPORT_MBF = "Export MBF", "MBF 내보내기";
    TOO_WIDE_FOR_MBF = "This board doesn't fit MBF, whose sides are at most 255 tiles. Share saves it whole.",
        "MBF는 한 변이 255칸까지라 이 판은 담을 수 없어요. ‘공유’로는 그대로 저장할 수 있어요.";
    NO_SUCH_GAME = "This game isn't in this browser's history.", "이 브라우저의 기록에 없는 게임이에요.";
    GAME_DAMAGED = "This game's record is damaged. It has been set aside, not deleted.",
        "이 게임의 기록이 손상되었어요. 지우지 않고 따로 보관했어요.";
    GAME_NEWER = "A newer version of Flip & Flag saved this game. Update to open it.",
        "더 새로운 버전의 Flip & Flag가 저장한 게임이에요. 업데이트하면 열 수 있어요.";
    SOME_DAMAGED = "{0} damaged {0|record is|records are} set aside. Nothing was deleted, and backups include {0|it|them}.",
        "손상된 기록 {0}개를 따로 보관했어요. 지우지 않았고 백업에도 들어가요.";
    SOME_NEWER = "{0} {0|record|records} from a newer version {0|is|are} set aside until you update.",
        "더 새로운 버전의 기록 {0}개는 업데이트할 때까지 따로 보관해요.";

    DELETE = "Delete", "삭제";
    DELETE_ALL = "Delete all", "모두 삭제";
    DELETE_ONE_TITLE = "Delete this game?", "이 게임을 삭제할까요?";
    DELETE_ALL_TITLE = "Delete the whole history?", "기록을 모두 삭제할까요?";
    DELETE_WHY = "This takes {0} {0|game|games} out of your history and statistics, and can't be undone. Games in progress and settings stay.",
        "게임 {0}개가 기록과 통계에서 사라지고, 되돌릴 수 없어요. 진행 중인 게임과 설정은 그대로 남아요.";
    DELETING = "Deleting…", "삭제하는 중…";
    DELETED = "Deleted {0} {0|game|games}.", "게임 {0}개를 삭제했어요.";
    NOT_DELETED = "The browser's storage is blocked, so nothing was deleted.", "브라우저 저장 공간이 차단되어 삭제하지 못했어요.";

    YOUR_DATA = "Your data", "내 데이터";
    DATA_WHY = "Everything stays in this browser. A backup carries your history, games in progress and settings to another.",
        "모든 데이터는 이 브라우저에만 있어요. 백업으로 기록, 진행 중인 게임, 설정을 다른 브라우저로 옮길 수 있어요.";
    EXPORT_BACKUP = "Export backup", "백업 내보내기";
    EXPORT_CSV = "Export CSV", "CSV 내보내기";
    EXPORTING = "Preparing the backup…", "백업을 만드는 중…";
    EXPORTED = "Saved as {0}.", "{0} 파일로 저장했어요.";
    TOO_MUCH = "The backup would be over the limit of 1 GiB. Delete some very large games first.",
        "백업이 최대 크기인 1 GiB를 넘어요. 아주 큰 게임을 먼저 삭제해 주세요.";
    NOT_EXPORTED = "The browser couldn't read all of its storage, so no backup was made.",
        "브라우저가 저장 공간을 다 읽지 못해서 백업을 만들지 못했어요.";
    MAY_BE_CLEARED = "The browser may clear this data when it is short of space.", "저장 공간이 부족하면 브라우저가 데이터를 지울 수 있어요.";
    KEEP = "Ask the browser to keep it", "브라우저에 보관 요청하기";
    KEPT = "The browser has agreed to keep this data.", "브라우저가 이 데이터를 계속 보관해요.";
    NOT_KEPT = "The browser declined. Installing the app may change its mind; a backup is the sure way.",
        "브라우저가 요청을 거절했어요. 앱을 설치하면 허용될 수도 있지만, 백업이 가장 확실해요.";

    IMPORT = "Import", "가져오기";
    DROP_HERE = "Drop a replay, a board or a backup", "리플레이, 판, 백업 파일을 여기에 놓으세요";
    IMPORTING = "Importing…", "가져오는 중…";
    MERGED = "Backup imported: {0} {0|game|games} added to the history, {1} in progress.",
        "백업을 가져왔어요. 기록 {0}개와 진행 중인 게임 {1}개를 추가했어요.";
    NOTHING_NEW = "Everything in this backup is already here.", "이 백업의 내용은 이미 모두 있어요.";
    NOT_IMPORTED = "Nothing was imported. {0}", "가져오지 못했어요. {0}";
    ONE_AT_A_TIME = "Import one file at a time.", "파일은 한 번에 하나씩 가져올 수 있어요.";
    UNREADABLE_FILE = "The browser couldn't read the file.", "브라우저가 파일을 읽지 못했어요.";
    NO_ROOM = "This browser's storage is full or blocked.", "브라우저 저장 공간이 가득 찼거나 차단되어 있어요.";
    NO_READER = "The file reader failed to load or stopped.", "파일을 읽는 도구를 불러오지 못했거나 도중에 멈췄어요.";
    BACKUP = "backup", "백업";
    BACKUP_NEWER = "The backup is from a newer version of Flip & Flag. Update first.",
        "더 새로운 버전의 Flip & Flag에서 만든 백업이에요. 먼저 업데이트해 주세요.";
    BACKUP_DAMAGED = "The backup is damaged, as line {0} shows.", "백업이 손상되었어요({0}번째 줄).";
    EMPTY = "The file is empty.", "빈 파일이에요.";
    TOO_LARGE = "The file is too large: the limit is {0} MiB for a replay or board, and {1} GiB for a backup.",
        "파일이 너무 커요. 리플레이와 판은 {0} MiB, 백업은 {1} GiB까지 가져올 수 있어요.";
    FOREIGN = "The file is not a backup, a replay (AVF, EVF, RMV, MVF, RAWVF) or a board (MBF, rows of text, a link).",
        "백업, 리플레이(AVF, EVF, RMV, MVF, RAWVF), 판(MBF, 텍스트, 링크) 중 어느 것도 아닌 파일이에요.";
    CUT = "The {0} file is cut short.", "{0} 파일이 중간에 잘렸어요.";
    DAMAGED = "The {0} file is damaged.", "{0} 파일이 손상되었어요.";
    VERSION = "This version of {0} is not supported.", "지원하지 않는 {0} 버전이에요.";
    MVF_VERSION = "This version of MVF is not supported: only that of Minesweeper Clone 0.97 is.",
        "지원하지 않는 MVF 버전이에요. Minesweeper Clone 0.97의 파일만 읽을 수 있어요.";
    BOARD_SIZE = "The board is {0} × {1}, but each side must be {2} to {3}.", "판이 {0} × {1}인데, 각 변은 {2}~{3}칸이어야 해요.";
    MINE_COUNT = "The board needs at least one mine and one safe tile.", "판에는 지뢰와 안전한 칸이 하나 이상씩 있어야 해요.";
    RAGGED_ROW = "The row on line {0} is not as long as the others.", "{0}번째 줄의 길이가 다른 줄과 달라요.";
    BAD_LINE = "Line {0} can't be understood.", "{0}번째 줄을 해석할 수 없어요.";
    BAD_LINK = "The board link is cut short or damaged.", "판 링크가 잘렸거나 손상되었어요.";
    NO_PLAY = "The replay opens no tile.", "칸을 하나도 열지 않은 리플레이예요.";
    CRASHED = "The file is damaged in a way that stopped the reader.", "파일이 손상되어 읽는 도중에 멈췄어요.";
}
