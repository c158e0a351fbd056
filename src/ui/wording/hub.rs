//! The hub.

words! {
    TITLE = "What shall we play?", "어떤 게임을 할까요?";
    PROMISE = "No account and no adverts. Your games stay on your device.",
        "가입도 광고도 없어요. 게임 기록은 내 기기에만 남아요.";
    MINESWEEPER = "Read the numbers, flag the mines and clear the field, with no guessing if you like.",
        "숫자를 보고 지뢰를 찾아 깃발을 꽂으세요. 찍지 않고 풀 수 있는 판도 있어요.";
    CARDS = "Remember the animals and match the pairs: against the clock, at your ease or with a friend.",
        "동물을 기억해 짝을 맞추세요. 시간에 도전해도, 느긋하게 해도, 둘이서 해도 좋아요.";
    PLAY = "Play", "하러 가기";
    NO_BEST = "No best yet", "아직 기록이 없어요";
    BEST_TIME = "Best: {0} on {1}", "최고 기록: {1} {0}";
    BEST_NO_GUESS_TIME = "Best: {0} on {1}, no guessing", "최고 기록: {1} {0} (찍기 없음)";
    PAW_PRINT = "A paw print", "발자국";
}
