//! The card game. The animals' names are in the `cards` crate.

words! {
    TITLE = "Card matching", "카드 짝 맞추기";
    BOARD = "Cards", "카드";
    MODE = "Mode", "모드";
    STAGES = "Stages", "스테이지";
    RELAXED = "Relaxed", "느긋하게";
    TWO_PLAYERS = "Two players", "둘이서";
    BAD_MODE = "There is no mode “{0}”, so this is Stages. The others are “relaxed” and “two-players”.",
        "‘{0}’ 모드는 없어서 스테이지 모드를 열었어요. 다른 모드는 ‘relaxed’와 ‘two-players’예요.";

    INVITATION = "Find the 12 pairs", "12쌍을 모두 찾아보세요";
    STAGES_RULES = "You see every card for two seconds, then race the clock. For no time limit, choose Relaxed.",
        "카드를 2초 동안 보여 드려요. 시간 안에 짝을 맞추세요. 시간 제한 없이 하려면 ‘느긋하게’를 고르세요.";
    RELAXED_RULES = "Turn two cards at a time. There is no time limit: see how few turns you need.",
        "카드를 두 장씩 뒤집으세요. 시간 제한은 없어요. 몇 번 만에 끝낼 수 있을까요?";
    TWO_PLAYERS_RULES = "Take turns on this device, with no time limit. A pair earns another turn, and the most pairs wins.",
        "한 기기로 시간 제한 없이 번갈아 해요. 짝을 맞추면 한 번 더! 더 많이 맞춘 사람이 이겨요.";
    START = "Start", "시작";
    NEW_GAME = "New game", "새 게임";
    LOADING = "Fetching the animals…", "동물들을 불러오고 있어요…";
    NO_PICTURES = "The animals' pictures didn't load. Check your connection, then press Start again.",
        "동물 그림을 불러오지 못했어요. 인터넷 연결을 확인하고 ‘시작’을 다시 눌러 주세요.";

    STAGE = "Stage {0}", "스테이지 {0}";
    PAIRS = "{0} of 12 pairs", "12쌍 중 {0}쌍";
    TURNS = "{0} {0|turn|turns}", "{0}번 시도";
    PLAYER = "Player {0}", "플레이어 {0}";
    SECONDS_LEFT = "Seconds left", "남은 시간(초)";
    TEN_SECONDS = "10 seconds left", "10초 남았어요";

    FACE_DOWN = "face down", "뒷면";
    CARD = "{0}, row {1}, column {2}", "{0}, {1}행 {2}열";
    MATCHED = "{0}, matched", "{0}, 맞춤";

    REMEMBER = "Remember the cards!", "카드를 잘 기억하세요!";
    TURN_TWO = "Turn two cards that match.", "같은 카드 두 장을 뒤집으세요.";
    PAIR = "{0}: a pair! {1} of 12.", "{0}, 짝을 찾았어요! 12쌍 중 {1}쌍.";
    MISMATCH = "{0}: no match.", "{0}, 짝이 아니에요.";
    TO_PLAY = "{0} Player {1}'s turn.", "{0} 플레이어 {1} 차례예요.";
    STAGE_CLEARED = "Stage {0} cleared!", "스테이지 {0} 클리어!";

    TIME_UP = "Time's up.\nYou reached stage {0}.", "시간 종료!\n스테이지 {0}까지 왔어요.";
    ALL_CLEARED = "You won!\nStage 12 cleared.", "우승!\n스테이지 12까지 모두 깼어요.";
    CLEARED = "All pairs found in {0} turns.", "{0}번 만에 모두 찾았어요.";
    WINNER = "Player {0} wins, {1} to {2}.", "플레이어 {0} 승리! {1} 대 {2}.";
    DRAW = "A draw: six pairs each.", "6 대 6, 비겼어요.";
    WARMING_UP = "Just warming up. Try remembering two or three pairs from the preview.",
        "이제 몸이 풀렸죠? 처음에 두세 쌍만 기억해 보세요.";
    GOOD_START = "A good start. The animals are getting to know you.", "출발이 좋아요. 동물들과 점점 친해지고 있어요.";
    SHARP = "Sharp eyes and quick fingers!", "눈도 손도 정말 빠르네요!";
    ELEPHANT = "An elephant would envy that memory.", "코끼리도 부러워할 기억력이에요.";
    WELL_PLAYED = "Well played. Another round?", "잘했어요. 한 판 더 할까요?";

    BEST_STAGE = "Best: stage {0}", "최고 기록: 스테이지\u{a0}{0}";
    BEST_ALL = "Best: all 12 stages", "최고 기록: 12개 스테이지 모두 클리어";
    BEST_TURNS = "Best: {0} turns", "최고 기록: {0}번";
    NEW_BEST = "{0}, a new record!", "{0}, 신기록이에요!";
}
