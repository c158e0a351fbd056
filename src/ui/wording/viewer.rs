//! The replay viewer and its review.

words! {
    PLAY = "Play", "재생";
    TO_START = "Go to the start", "처음으로 가기";
    PREVIOUS = "Previous move", "이전 수";
    NEXT = "Next move", "다음 수";
    TO_END = "Go to the end", "끝으로 가기";
    SPEED = "{0}× speed", "{0}배속";
    TIMELINE = "Timeline", "타임라인";
    SECONDS = "{0}\u{a0}s", "{0}초";

    MOVE_OF = "Move {0} of {1}", "{1}수 중 {0}번째";
    WON = "Won", "승리";
    LOST = "Lost", "패배";
    UNFINISHED = "Left unfinished", "도중에 그만둠";
    STEP_BACK = "Play the game back, or step through it to see what was safe before each move.",
        "게임을 재생하거나 한 수씩 넘기며 그때 어느 칸이 안전했는지 살펴보세요.";
    MOVE = "{0} row {2}, column {1}, after {3}.", "{3} 뒤에 {2}행 {1}열{0}.";
    OPENS = "Opens", "을 열어요";
    GIVEN = "The first open is made at", "이 첫 칸으로 열려요";
    CHORDS = "Chords on", "의 주변을 열어요";
    FLAGS = "Flags", "에 깃발을 꽂아요";
    QUESTIONS = "Puts a question mark on", "에 물음표를 놓아요";
    CLEARS = "Unmarks", "의 표시를 지워요";

    SOME_SAFE = "{0} {0|tile was|tiles were} certainly safe.", "확실히 안전한 칸이 {0}개 있었어요.";
    NONE_SAFE = "No tile was certainly safe.", "확실히 안전한 칸이 없었어요.";
    NONE_FOUND = "The solver found no safe tile, but may have missed one.", "안전한 칸을 찾지 못했지만, 놓쳤을 수도 있어요.";
    RISK = "{0} The riskiest tile opened had a {1}% chance of a mine.", "{0} 연 칸의 지뢰 확률은 최대 {1}%였어요.";
    ROUGH_RISK = "{0} The riskiest tile opened had about a {1}% chance of a mine.", "{0} 연 칸의 지뢰 확률은 최대 약 {1}%였어요.";

    PROVEN = "Proven", "확실한 수";
    FORCED_GUESS = "Forced guess", "불가피한 찍기";
    NEEDLESS_GUESS = "Needless guess", "불필요한 찍기";
    MISTAKE = "Mistake", "실수";
    LONGEST_WAIT = "Longest wait", "가장 긴 고민";
    MOVES = "{0} {0|move|moves}", "{0}수";
    REVIEWING = "Reviewing the moves… {0}%", "수를 살펴보는 중… {0}%";
    NO_REVIEW = "The solver failed to load or stopped, so there is no review. Playback still works.",
        "풀이 도구를 불러오지 못했거나 도중에 멈춰서 복기할 수 없어요. 재생은 계속할 수 있어요.";

    TAKE_OVER = "Take over", "직접 이어 하기";
}
