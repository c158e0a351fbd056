//! Hints, probabilities and verdicts.
//!
//! Korean picks a particle by the sound before it, so a value is followed by "칸" or "개" and never by one.

words! {
    HINT = "Hint", "힌트";
    PROBABILITIES = "Probabilities", "확률";
    ESTIMATES = "This position is too large to count exactly, so the chances between 0% and 100% are estimates.",
        "경우의 수가 너무 많아서 0%와 100% 사이의 확률은 추정값이에요.";
    PLACE = "row {0}, column {1}", "{0}행 {1}열";

    FIRST_IS_SAFE = "Open any tile: the first is always safe.", "아무 칸이나 열어 보세요. 첫 칸은 항상 안전해요.";
    LOOK = "Look around {0}. Ask again for the reason.", "{0} 주변을 살펴보세요. 힌트를 한 번 더 누르면 이유를 알려 드려요.";
    LOOK_AT_TOTAL = "Look at how many mines there are in all. Ask again for the reason.",
        "전체 지뢰 수를 살펴보세요. 힌트를 한 번 더 누르면 이유를 알려 드려요.";
    WRONG_FLAG = "The flag at {0} is wrong. Ask again for the reason.", "{0}의 깃발은 틀렸어요. 힌트를 한 번 더 누르면 이유를 알려 드려요.";
    OPEN_IT = "Open {0}: it is safe. Ask again to have it done.", "{0} 칸은 안전하니 열어 보세요. 한 번 더 누르면 대신 열어 드려요.";
    FLAG_IT = "Flag {0}: it is a mine. Ask again to have it done.", "{0} 칸은 지뢰이니 깃발을 꽂으세요. 한 번 더 누르면 대신 꽂아 드려요.";
    REMOVE_FLAG = "Remove the flag at {0}: it is safe. Ask again to have it done.",
        "{0} 칸은 안전하니 깃발을 빼세요. 한 번 더 누르면 대신 빼 드려요.";
    GUESS = "Nothing is certain. The best guess is {0}, with a {1}% chance of a mine.",
        "확실한 칸이 없어요. 찍는다면 {0} 칸이 가장 유리하고, 지뢰일 확률은 {1}%예요.";
    ROUGH_GUESS = "Nothing certain was found, but this position is too large to be sure. The best guess is {0}, with roughly a {1}% chance of a mine.",
        "경우의 수가 너무 많아 확실한 칸을 찾지 못했어요. 찍는다면 {0} 칸이 유리하고, 지뢰일 확률은 약 {1}%예요.";

    IS_SAFE = "{0} is safe", "{0} 칸은 안전해요";
    IS_MINE = "{0} is a mine", "{0} 칸은 지뢰예요";
    A_MINE = "a mine", "지뢰라면";
    NO_MINE = "no mine", "지뢰가 아니라면";
    BESIDE_EMPTY = "The empty tile at {0} has no mine beside it, so {1}.", "{0}의 빈칸 주변에는 지뢰가 없으니 {1}.";
    HAS_ITS_MINES = "The {0} at {1} already touches {0} proven {0|mine|mines}, so {2}.",
        "{1}의 숫자 {0} 주변에는 확실한 지뢰가 이미 {0}개 있으니 {2}.";
    NEEDS_ALL = "The {0} at {1} has only {0} {0|neighbour|neighbours} that can hold a mine, so {2}.",
        "{1}의 숫자 {0} 주변에서 지뢰가 있을 수 있는 곳은 {0}칸뿐이니 {2}.";
    SHARES_ALL = "The {2} at {3} forces every mine that the {0} at {1} still needs onto the tiles they share, so {4}.",
        "{3}의 숫자 {2} 때문에 {1}의 숫자 {0}에 남은 지뢰는 모두 두 숫자가 함께 닿은 칸에 있으니 {4}.";
    SHARES_TOO_FEW = "The {2} at {3} allows so few mines on the tiles it shares with the {0} at {1} that the {0} needs all its other tiles, so {4}.",
        "{3}의 숫자 {2} 때문에 함께 닿은 칸만으로는 {1}의 숫자 {0}에 필요한 지뢰가 모자라서 나머지 칸이 모두 필요하니 {4}.";
    SEVERAL = "With {1} there, the {0} highlighted numbers couldn't all be met, so {2}.",
        "그 칸이 {1} 강조된 숫자 {0}개를 모두 맞출 수 없으니 {2}.";
    TOTAL = "With {1} there, the numbers couldn't be met by exactly {0} {0|mine|mines} in all, so {2}.",
        "그 칸이 {1} 전체 지뢰 {0}개로는 숫자를 맞출 수 없으니 {2}.";

    PROVABLE_MINE = "That was a provable mine. {0}", "논리로 알 수 있는 지뢰였어요. {0}";
    NEEDLESS_GUESS = "That was a needless guess, with a {0}% chance of a mine: {1} was certainly safe.",
        "찍지 않아도 됐어요. 그 칸은 지뢰일 확률이 {0}%였고, {1} 칸은 확실히 안전했어요.";
    FORCED_GUESS = "That was a forced guess: no tile was certainly safe, and yours had a {0}% chance of a mine.",
        "찍을 수밖에 없었어요. 확실히 안전한 칸이 없었고, 그 칸은 지뢰일 확률이 {0}%였어요.";
    ROUGH_FORCED_GUESS = "That was probably a forced guess: no safe tile was found, and yours had roughly a {0}% chance of a mine.",
        "찍을 수밖에 없었던 것 같아요. 안전한 칸을 찾지 못했고, 그 칸은 지뢰일 확률이 약 {0}%였어요.";

    ABOVE = "Above", "위";
    ABOVE_RIGHT = "Above right", "오른쪽 위";
    RIGHT = "Right", "오른쪽";
    BELOW_RIGHT = "Below right", "오른쪽 아래";
    BELOW = "Below", "아래";
    BELOW_LEFT = "Below left", "왼쪽 아래";
    LEFT = "Left", "왼쪽";
    ABOVE_LEFT = "Above left", "왼쪽 위";
}
