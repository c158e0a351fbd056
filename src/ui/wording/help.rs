//! How to play Minesweeper.

words! {
    HOW_TO_PLAY = "How to play", "게임 방법";
    TIP_MOUSE = "Open every tile that hides no mine. A number counts the mines around it. Click to open, right-click to flag.",
        "지뢰가 없는 칸을 모두 여세요. 숫자는 주변 지뢰의 개수예요. 클릭하면 열리고, 오른쪽 클릭하면 깃발이 꽂혀요.";
    TIP_TOUCH = "A number counts the mines around it. Tap to open, hold to flag.",
        "숫자는 주변 지뢰의 개수예요. 탭하면 열리고, 길게 누르면 깃발이 꽂혀요.";

    AIM = "The aim", "목표";
    AIM_TEXT = "Open every tile that hides no mine. A number counts the mines on the eight tiles around it. Your first open is always safe, and flags are only there to help you remember.",
        "지뢰가 없는 칸을 모두 열면 이겨요. 숫자는 주변 여덟 칸에 있는 지뢰의 개수예요. 첫 칸은 항상 안전하고, 깃발은 기억을 돕는 표시일 뿐이에요.";
    MOUSE = "Mouse", "마우스";
    MOUSE_TEXT = "Left opens and right flags. Once a number has that many flags around it, chord it to open its other neighbours: click it with the left, the middle or both buttons. Ctrl and the wheel zoom.",
        "왼쪽 버튼으로 열고 오른쪽 버튼으로 깃발을 꽂아요. 숫자만큼 깃발을 꽂은 뒤 그 숫자를 왼쪽, 가운데 또는 양쪽 버튼으로 누르면 나머지 주변 칸이 한꺼번에 열려요. Ctrl을 누른 채 휠을 굴리면 확대·축소돼요.";
    TOUCH = "Touch", "터치";
    TOUCH_TEXT = "Tap to open and hold to flag, or the other way round with Flag mode on. Tap a number to chord. Drag to scroll, and pinch to zoom.",
        "탭하면 열리고 길게 누르면 깃발이 꽂혀요. 깃발 모드에서는 반대예요. 숫자를 탭하면 주변 칸이 열려요. 끌어서 움직이고 두 손가락으로 확대·축소해요.";
    STUCK = "Stuck?", "막혔을 때";
    STUCK_TEXT = "With No guessing on, logic alone clears the board. Hint and Probabilities help, and make the game practice, which sets no record.",
        "‘찍기 없음’을 켜면 논리만으로 풀리는 판이 나와요. 힌트나 확률을 보면 연습 게임이 되어 기록에는 반영되지 않아요.";

    KEYBOARD = "Keyboard", "키보드";
    MOVE = "Move", "이동";
    JUMP = "Move far", "멀리 이동";
    OPEN = "Open, or chord a number", "열기, 숫자 주변 열기";
    MARK = "Flag or question mark", "깃발, 물음표";
    READ_AROUND = "Read out the neighbours", "주변 칸 읽어 주기";
    ZOOM = "Zoom", "확대, 축소";
    THIS_LIST = "This list of keys", "단축키 목록";
}
