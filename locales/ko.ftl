# Model-translated; no native speaker has checked it.
# A particle depends on the sound before it, so a variable is followed by 칸 or 개 and never by a particle.

## Shown before the app runs, or when it can't. These have no variables. boot-language is the language's own name.

boot-language = 한국어
boot-unsupported = Flip & Flag를 하려면 WebAssembly가 필요한데, 이 브라우저에서는 지원하지 않거나 꺼져 있어요.
boot-load = 게임을 불러오지 못했어요. 인터넷 연결을 확인하고 새로 고침해 주세요. 저장된 게임은 그대로 있어요.
boot-crash = 문제가 생겨 게임이 멈췄어요. 새로 고침하면 하던 곳부터 이어서 할 수 있어요.
boot-reload = 새로 고침
boot-no-script = Flip & Flag를 하려면 JavaScript와 WebAssembly가 필요해요. JavaScript를 켜고 새로 고침해 주세요.

## The name of each page.

page-site-title = Flip & Flag: 지뢰찾기와 카드 짝 맞추기
page-title = { $page } · Flip & Flag
page-minesweeper = 지뢰찾기
page-cards = 짝 맞추기
page-history = 기록
page-not-found = 페이지를 찾을 수 없어요

## What a link to each page says of it.

preview-hub = 지뢰찾기와 카드 짝 맞추기. 무료이고, 오프라인에서도 되고, 가입도 추적도 없어요.
preview-minesweeper = 최대 500 × 500 지뢰찾기. 찍지 않고 풀 수 있는 판과 이유를 알려 주는 힌트가 있어요.
preview-cards = 동물 열두 쌍을 맞추세요. 시간에 도전해도, 느긋하게 해도, 둘이서 해도 좋아요.
preview-history = 내 기기에만 남는 지뢰찾기 기록, 통계, 리플레이.
preview-not-found = 이 주소에는 페이지가 없어요.

## What several pages say.

common-pages = 페이지
common-not-found-why = 이 주소에는 아무것도 숨어 있지 않아요.
common-go-home = 처음으로
common-close = 닫기
common-cancel = 취소
common-dismiss = 알림 닫기
common-pause = 일시 정지
common-resume = 계속하기
common-paused = 일시 정지됨
common-time = 시간
common-share = 공유
common-review = 복기
common-easy = 초급
common-medium = 중급
common-hard = 고급
common-custom = 사용자 지정
common-daily = 오늘의 퍼즐
common-classic = 클래식
common-practice = 연습
common-bbbv = 3BV
common-bbbv-per-second = 3BV/s
common-clicks = 클릭
common-efficiency = 효율
common-openings = 오프닝
common-islands = 섬
common-shared = 공유했어요.
common-copied = 클립보드에 복사했어요.
common-no-clipboard = 브라우저가 복사를 허용하지 않았어요.
common-copy-this = 다음 내용을 복사해서 공유하세요: { $text }
common-link-saved = 링크가 너무 길어 텍스트 파일로 저장했어요. 기록 페이지의 ‘가져오기’로 열 수 있어요.
common-cannot-save = 브라우저 저장 공간이 가득 찼거나 차단되어 게임을 저장할 수 없어요. 게임은 계속할 수 있어요.
common-bad-setting = 저장된 ‘{ $setting }’ 설정을 읽을 수 없어 기본값을 사용해요.
common-new-release = 새 버전이 준비됐어요. 하던 게임은 그대로 남아요.
common-update = 업데이트
common-solver-failed = 풀이 도구를 불러오지 못했거나 도중에 멈춰서 지금은 힌트, 확률, 찍기 없는 판을 쓸 수 없어요. 클래식 게임은 계속할 수 있어요.
common-damaged-save = 저장된 게임 하나가 손상되어 따로 보관해 두었어요. 나머지는 그대로예요.
common-newer-save = 더 새로운 버전에서 저장한 게임이 있어 업데이트할 때까지 따로 보관해 두었어요.
common-best-stage = 최고 기록: 스테이지 { $stage }
common-best-all = 최고 기록: 12개 스테이지 모두 클리어
common-best-turns = 최고 기록: { $turns }번
common-part-of = { $part }/{ $whole }
common-sentences = { $first } { $second }
common-retry = 다시 시도
common-loading = 불러오는 중…
common-part-failed = 앱의 이 부분을 불러오지 못했어요. 인터넷 연결을 확인해 주세요. 게임은 그대로 있어요.
common-language-failed = 선택한 언어를 불러오지 못했어요. 인터넷 연결을 확인해 주세요.
common-cannot-read = 브라우저 저장 공간이 응답하지 않아 지금은 저장된 게임을 열거나 새로 저장할 수 없어요. 지워진 것은 없고, 게임은 계속할 수 있어요.

## The first page.

hub-title = 어떤 게임을 할까요?
hub-promise = 가입도 광고도 없어요. 게임 기록은 내 기기에만 남아요.
hub-minesweeper = 숫자를 보고 지뢰를 찾아 깃발을 꽂으세요. 찍지 않고 풀 수 있는 판도 있어요.
hub-cards = 동물을 기억해 짝을 맞추세요. 시간에 도전해도, 느긋하게 해도, 둘이서 해도 좋아요.
hub-play = 하러 가기
hub-no-best = 아직 기록이 없어요
hub-best-time = 최고 기록: { $level } { $time }
hub-best-no-guess-time = 최고 기록: { $level } { $time } (찍기 없음)
hub-paw-print = 발자국

## The settings.

settings-settings = 설정
settings-general = 일반
settings-language = 언어 (Language)
settings-as-browser = 자동
settings-theme = 테마
settings-as-system = 시스템 설정
settings-light = 밝게
settings-dark = 어둡게
settings-high-contrast = 고대비
settings-classic-grey = 클래식 회색
settings-sound = 효과음
settings-tile-size = 칸 크기
settings-fit = 화면에 맞춤
settings-pixels = { $count }px
settings-long-press = 길게 누르는 시간
settings-milliseconds = { $count }ms
settings-question-marks = 물음표 사용
settings-left-chords = 숫자를 왼쪽 클릭하면 주변 열기
settings-act-on-release = 마우스 버튼을 뗄 때 열기
settings-dim-finished = 다 푼 숫자는 흐리게
settings-hide-clock = 끝날 때까지 시간 숨기기
settings-hide-mines = 졌을 때 터진 지뢰만 보여 주기
settings-no-guessing = 찍기 없음
settings-flag-mode = 깃발 모드

## The Minesweeper page.

minesweeper-level = 난이도
minesweeper-width = 가로
minesweeper-height = 세로
minesweeper-mines = 지뢰 수
minesweeper-density = 지뢰 밀도: { $share }
minesweeper-density-below = 지뢰 밀도: { $share } 미만
minesweeper-play = 시작
minesweeper-date = 날짜
minesweeper-day-before = 이전 날
minesweeper-day-after = 다음 날
minesweeper-streak = { $days }일 연속
minesweeper-solved-streak = 해결함 · { $days }일 연속
minesweeper-mines-left = 남은 지뢰
minesweeper-new-game = 새 게임
minesweeper-retry = 다시 도전
minesweeper-undo = 되돌리기
minesweeper-bring-back = 이전 게임 되살리기
minesweeper-press-to-resume = 여기를 누르면 이어서 해요
minesweeper-elsewhere = 이 게임은 다른 탭에서 열려 있어요.
minesweeper-play-here = 여기서 하기
minesweeper-opened = { $count }칸 열림
minesweeper-nothing-opened = 열린 칸 없음
minesweeper-marked = { $face }, { $mines }개 남음
minesweeper-resumed = 이어서 해요
minesweeper-undone = 되돌렸어요. 이제부터는 연습 게임이에요.
minesweeper-won-in = 이겼어요! 기록은 { $time }.
minesweeper-lost-after = { $time } 만에 졌어요.
minesweeper-you-won = 성공!
minesweeper-you-lost = 펑!
minesweeper-new-best = 최고 기록
minesweeper-show-mines = 지뢰 모두 보기
minesweeper-finding = 찍지 않아도 되는 판을 찾는 중…
minesweeper-no-board-yet = 지뢰가 많아서 찍지 않아도 되는 판을 아직 찾지 못했어요. 어떻게 할까요?
minesweeper-keep-trying = 계속 찾기
minesweeper-fewer-mines = 지뢰 줄이기 ({ $mines }개)
minesweeper-play-classic = 클래식으로 하기
minesweeper-bad-level = ‘{ $text }’ 난이도는 없어요. level에는 easy, medium, hard, custom을 쓸 수 있어요.
minesweeper-bad-mode = ‘{ $text }’ 모드는 없어요. mode에는 classic, no-guess를 쓸 수 있어요.
minesweeper-bad-custom = 만들 수 없는 사용자 지정 판이에요.
minesweeper-bad-date = ‘{ $text }’ 날짜를 읽을 수 없어요. { $today }처럼 실제 날짜를 써 주세요.
minesweeper-future-daily = { $date } 퍼즐은 그날이 되어야 할 수 있어요. 오늘 날짜는 { $today }.
minesweeper-unknown-link = ‘{ $text }’ 형식의 링크는 열 수 없어요. 손상되었거나 더 새로운 버전의 링크일 수 있어요.
minesweeper-link-shape = 이 판 링크를 열 수 없어요. ‘가로x세로.열.행.지뢰’ 형식이 아니에요.
minesweeper-link-side = 이 판 링크를 열 수 없어요. 가로와 세로는 각각 { $least }부터 { $most }까지여야 해요.
minesweeper-link-short = 이 판 링크를 열 수 없어요. 링크가 잘렸어요. 배치가 { $needed }자여야 하는데 { $found }자뿐이에요.
minesweeper-link-long = 이 판 링크를 열 수 없어요. 링크가 너무 길어요. 배치가 { $needed }자여야 하는데 { $found }자예요.
minesweeper-link-character = 이 판 링크를 열 수 없어요. 배치에 base64url이 아닌 문자가 있어요.
minesweeper-link-padding = 이 판 링크를 열 수 없어요. 마지막 칸 뒤에 0이 아닌 비트가 있어요.
minesweeper-link-no-mines = 이 판 링크를 열 수 없어요. 지뢰가 하나도 없어요.
minesweeper-link-first-outside = 이 판 링크를 열 수 없어요. 처음 여는 칸이 판 밖에 있어요.
minesweeper-link-first-is-mine = 이 판 링크를 열 수 없어요. 처음 여는 칸이 지뢰예요.
minesweeper-how-to-play = 게임 방법
minesweeper-tip-mouse = 지뢰가 없는 칸을 모두 여세요. 숫자는 주변 지뢰의 개수예요. 클릭하면 열리고, 오른쪽 클릭하면 깃발이 꽂혀요.
minesweeper-tip-touch = 숫자는 주변 지뢰의 개수예요. 탭하면 열리고, 길게 누르면 깃발이 꽂혀요.
minesweeper-bad-width = 가로에는 { $least }부터 { $most }까지의 정수를 넣어 주세요.
minesweeper-bad-height = 세로에는 { $least }부터 { $most }까지의 정수를 넣어 주세요.
minesweeper-bad-mines = 지뢰 수에는 1부터 { $most }까지의 정수를 넣어 주세요.
minesweeper-bad-game = ‘{ $text }’ 값은 게임 번호가 아니에요.
minesweeper-play-again = 한 판 더
minesweeper-game-waiting = 이 난이도에 하던 게임이 있어서 그 게임을 열었어요. ‘새 게임’을 누르면 새 판으로 바뀌어요.
minesweeper-tip-flag-mode = 깃발 모드예요. 탭하면 깃발이 꽂히고, 길게 누르면 열려요. 게임의 첫 탭은 항상 칸을 열어요.
minesweeper-tip-flag-mode-mouse = 깃발 모드라서 클릭하면 깃발이 꽂혀요. 칸을 열려면 깃발 모드를 끄세요. 게임의 첫 클릭은 항상 칸을 열어요.
minesweeper-will-be-practice = 힌트, 확률, 공유를 쓰면 연습 게임이 돼요.
minesweeper-will-end-streak = 연속 기록에는 첫 도전만 들어가서, 다시 도전하면 이날은 빠져요.
minesweeper-later-try = 연속 기록 제외
minesweeper-flawless-streak = 해결함 · { $days }일 연속 · 도움 없이
minesweeper-beaten-by = 이전 최고 기록보다 { $seconds }초 빨라요
minesweeper-best-so-far = 최고 기록은 { $time }

## A board and its tiles, mostly for screen readers. $tile is what a tile shows.

board-minefield = 지뢰밭
board-closed = 닫힘
board-flag = 깃발
board-question-mark = 물음표
board-empty = 빈칸
board-mine = 지뢰
board-exploded = 터진 지뢰
board-wrong-flag = 틀린 깃발
board-not-reached = { $tile }, 열지 못함
board-with-chance = { $tile }, 지뢰 확률 { $chance }
board-while-paused = { $tile }, 일시 정지 중
board-highlighted = { $tile }, 강조됨
board-proved-safe = { $tile }, 안전 확정
board-proved-mine = { $tile }, 지뢰 확정
board-overview = 전체 지도
board-zoom-in = 확대
board-zoom-out = 축소
board-whole-board = 판 전체 보기
board-next-unfinished = 아직 못 푼 다음 숫자
board-place = { $row }행 { $column }열
board-above = 위 { $tile }.
board-above-right = 오른쪽 위 { $tile }.
board-right = 오른쪽 { $tile }.
board-below-right = 오른쪽 아래 { $tile }.
board-below = 아래 { $tile }.
board-below-left = 왼쪽 아래 { $tile }.
board-left = 왼쪽 { $tile }.
board-above-left = 왼쪽 위 { $tile }.
board-here = { $place }: { $tile }.

## Hints, probabilities and verdicts. $place, $tile and the like are each a board-place.

coach-hint = 힌트
coach-probabilities = 확률
coach-estimates = 경우의 수가 너무 많아서 0%와 100% 사이의 확률은 추정값이에요.
coach-first-is-safe = 아무 칸이나 열어 보세요. 첫 칸은 항상 안전해요.
coach-look = { $place } 주변을 살펴보세요. 힌트를 한 번 더 누르면 이유를 알려 드려요.
coach-look-at-total = 전체 지뢰 수를 살펴보세요. 힌트를 한 번 더 누르면 이유를 알려 드려요.
coach-wrong-flag = { $place }의 깃발은 틀렸어요. 힌트를 한 번 더 누르면 이유를 알려 드려요.
coach-open-it = { $place } 칸은 안전하니 열어 보세요. 한 번 더 누르면 대신 열어 드려요.
coach-flag-it = { $place } 칸은 지뢰이니 깃발을 꽂으세요. 한 번 더 누르면 대신 꽂아 드려요.
coach-remove-flag = { $place } 칸은 안전하니 깃발을 빼세요. 한 번 더 누르면 대신 빼 드려요.
coach-guess = 확실한 칸이 없어요. 찍는다면 { $place } 칸이 가장 유리하고, 지뢰일 확률은 { $chance }예요.
coach-rough-guess = 경우의 수가 너무 많아 확실한 칸을 찾지 못했어요. 찍는다면 { $place } 칸이 유리하고, 지뢰일 확률은 약 { $chance }예요.
coach-beside-empty = { $place }의 빈칸 주변에는 지뢰가 없으니 { $tile } 칸은 안전해요.
coach-has-its-mines = { $place }의 숫자 { $number } 주변에는 확실한 지뢰가 이미 { $number }개 있으니 { $tile } 칸은 안전해요.
coach-needs-all = { $place }의 숫자 { $number } 주변에서 지뢰가 있을 수 있는 곳은 { $number }칸뿐이니 { $tile } 칸은 지뢰예요.
coach-shares-all = { $second-place }의 숫자 { $second } 때문에 { $first-place }의 숫자 { $first }에 남은 지뢰는 모두 두 숫자가 함께 닿은 칸에 있으니 { $tile } 칸은 안전해요.
coach-shares-too-few = { $second-place }의 숫자 { $second } 때문에 함께 닿은 칸만으로는 { $first-place }의 숫자 { $first }에 필요한 지뢰가 모자라서 나머지 칸이 모두 필요하니 { $tile } 칸은 지뢰예요.
coach-provable-mine = 논리로 알 수 있는 지뢰였어요.
coach-needless-guess = 찍지 않아도 됐어요. 그 칸은 지뢰일 확률이 { $chance }였고, { $place } 칸은 확실히 안전했어요.
coach-forced-guess = 찍을 수밖에 없었어요. 확실히 안전한 칸이 없었고, 그 칸은 지뢰일 확률이 { $chance }였어요.
coach-rough-forced-guess = 찍을 수밖에 없었던 것 같아요. 안전한 칸을 찾지 못했고, 그 칸은 지뢰일 확률이 약 { $chance }였어요.
coach-several-safe = 그 칸이 지뢰라면 강조된 숫자 { $count }개를 모두 맞출 수 없으니 { $tile } 칸은 안전해요.
coach-several-mine = 그 칸이 지뢰가 아니라면 강조된 숫자 { $count }개를 모두 맞출 수 없으니 { $tile } 칸은 지뢰예요.
coach-total-safe = 그 칸이 지뢰라면 전체 지뢰 { $mines }개로는 숫자를 맞출 수 없으니 { $tile } 칸은 안전해요.
coach-total-mine = 그 칸이 지뢰가 아니라면 전체 지뢰 { $mines }개로는 숫자를 맞출 수 없으니 { $tile } 칸은 지뢰예요.

## How to play Minesweeper.

help-aim = 목표
help-aim-text = 지뢰가 없는 칸을 모두 열면 이겨요. 숫자는 주변 여덟 칸에 있는 지뢰의 개수예요. 첫 칸은 항상 안전하고, 깃발은 기억을 돕는 표시일 뿐이에요.
help-mouse = 마우스
help-mouse-text = 왼쪽 버튼으로 열고 오른쪽 버튼으로 깃발을 꽂아요. 숫자만큼 깃발을 꽂은 뒤 그 숫자를 왼쪽, 가운데 또는 양쪽 버튼으로 누르면 나머지 주변 칸이 한꺼번에 열려요. Ctrl을 누른 채 휠을 굴리면 확대·축소돼요.
help-touch = 터치
help-touch-text = 탭하면 열리고 길게 누르면 깃발이 꽂혀요. 깃발 모드에서는 반대예요. 숫자를 탭하면 주변 칸이 열려요. 끌어서 움직이고 두 손가락으로 확대·축소해요.
help-stuck = 막혔을 때
help-stuck-text = ‘찍기 없음’을 켜면 논리만으로 풀리는 판이 나와요. 힌트나 확률을 보면 연습 게임이 되어 기록에는 반영되지 않아요.
help-keyboard = 키보드
help-move = 이동
help-jump = 멀리 이동
help-open = 열기, 숫자 주변 열기
help-mark = 깃발, 물음표
help-read-around = 주변 칸 읽어 주기
help-zoom = 확대, 축소
help-this-list = 단축키 목록

## The card game.

cards-title = 카드 짝 맞추기
cards-board = 카드
cards-mode = 모드
cards-stages = 스테이지
cards-relaxed = 느긋하게
cards-two-players = 둘이서
cards-bad-mode = ‘{ $text }’ 모드는 없어서 스테이지 모드를 열었어요. 다른 모드는 ‘relaxed’와 ‘two-players’예요.
cards-invitation = 12쌍을 모두 찾아보세요
cards-stages-rules = 카드를 2초 동안 보여 드려요. 시간 안에 짝을 맞추세요. 시간 제한 없이 하려면 ‘느긋하게’를 고르세요.
cards-relaxed-rules = 카드를 두 장씩 뒤집으세요. 시간 제한은 없어요. 몇 번 만에 끝낼 수 있을까요?
cards-two-players-rules = 한 기기로 시간 제한 없이 번갈아 해요. 짝을 맞추면 한 번 더! 더 많이 맞춘 사람이 이겨요.
cards-start = 시작
cards-new-game = 새 게임
cards-loading = 동물들을 불러오고 있어요…
cards-no-pictures = 동물 그림을 불러오지 못했어요. 인터넷 연결을 확인하고 다시 시도해 주세요.
cards-stage = 스테이지 { $stage }
cards-pairs = 12쌍 중 { $pairs }쌍
cards-turns = { $turns }번 시도
cards-player = 플레이어 { $player }
cards-seconds-left = 남은 시간(초)
cards-ten-seconds = 10초 남았어요
cards-face-down = 뒷면
cards-card = { $face }, { $row }행 { $column }열
cards-matched = { $animal }, 맞춤
cards-remember = 카드를 잘 기억하세요!
cards-turn-two = 같은 카드 두 장을 뒤집으세요.
cards-pair = { $animal }, 짝을 찾았어요! 12쌍 중 { $pairs }쌍.
cards-mismatch = { $animal }, 짝이 아니에요.
cards-stage-cleared = 스테이지 { $stage } 클리어!
cards-time-up =
    시간 종료!
    스테이지 { $stage }까지 왔어요.
cards-all-cleared =
    우승!
    스테이지 12까지 모두 깼어요.
cards-cleared = { $turns }번 만에 모두 찾았어요.
cards-winner = 플레이어 { $player } 승리! { $won } 대 { $lost }.
cards-draw = 6 대 6, 비겼어요.
cards-warming-up = 이제 몸이 풀렸죠? 처음에 두세 쌍만 기억해 보세요.
cards-good-start = 출발이 좋아요. 동물들과 점점 친해지고 있어요.
cards-sharp = 눈도 손도 정말 빠르네요!
cards-elephant = 코끼리도 부러워할 기억력이에요.
cards-well-played = 잘했어요. 한 판 더 할까요?
cards-to-play = 플레이어 { $player } 차례예요.
cards-new-best-all = 최고 기록: 12개 스테이지 모두 클리어, 신기록이에요!
cards-new-best-stage = 최고 기록: 스테이지 { $stage }, 신기록이에요!
cards-new-best-turns = 최고 기록: { $turns }번, 신기록이에요!

## The animals on the cards. No name may be the start of another.

animal-bee = 꿀벌
animal-butterfly = 나비
animal-cat = 고양이
animal-chicken = 닭
animal-cow = 젖소
animal-crab = 게
animal-crocodile = 악어
animal-dog = 강아지
animal-duck = 오리
animal-elephant = 코끼리
animal-fish = 물고기
animal-frog = 개구리
animal-giraffe = 기린
animal-ladybird = 무당벌레
animal-lion = 사자
animal-monkey = 원숭이
animal-octopus = 문어
animal-owl = 부엉이
animal-panda = 판다
animal-penguin = 펭귄
animal-pig = 돼지
animal-rabbit = 토끼
animal-sheep = 양
animal-snail = 달팽이
animal-snake = 뱀
animal-turtle = 거북이
animal-whale = 고래

## The history page.

history-no-games = 아직 기록이 없어요
history-no-games-why = 끝낸 게임은 리플레이와 함께 여기에 남아요. 리플레이, 판, 백업 파일을 이 페이지에 끌어다 놓아도 돼요.
history-play = 지뢰찾기 하기
history-statistics = 통계
history-category = 난이도와 모드
history-only-practice = 연습 게임은 통계에 들어가지 않아요. 새 판을 도움 없이 끝내면 통계가 시작돼요.
history-games = 게임
history-wins = 승리
history-win-rate = 승률
history-streak = 현재 연승
history-longest-streak = 최다 연승
history-best = 최고 기록
history-best-games = 최고 기록 순위
history-progress = 기록 변화
history-chart = { $first-date }의 { $first }에서 { $last-date }의 { $last }까지
history-daily-streak = 오늘의 퍼즐 { $days }일 연속 성공
history-no-guess = { $board } · 찍기 없음
history-board = { $width } × { $height }, 지뢰 { $mines }개
history-imported = 가져온 게임
history-range = { $total }개 중 { $first }–{ $last }
history-newer = 최근 기록
history-older = 이전 기록
history-go-to-date = 날짜로 이동
history-all-games = 전체 기록
history-export-mbf = MBF 내보내기
history-too-wide-for-mbf = MBF는 한 변이 255칸까지라 이 판은 담을 수 없어요. ‘공유’로는 그대로 저장할 수 있어요.
history-no-such-game = 이 브라우저의 기록에 없는 게임이에요.
history-game-damaged = 이 게임의 기록이 손상되었어요. 지우지 않고 따로 보관했어요.
history-game-newer = 더 새로운 버전의 Flip & Flag가 저장한 게임이에요. 업데이트하면 열 수 있어요.
history-some-damaged = 손상된 기록 { $count }개를 따로 보관했어요. 지우지 않았고 백업에도 들어가요.
history-some-newer = 더 새로운 버전의 기록 { $count }개는 업데이트할 때까지 따로 보관해요.
history-delete = 삭제
history-delete-all = 모두 삭제
history-delete-one-title = 이 게임을 삭제할까요?
history-delete-all-title = 기록을 모두 삭제할까요?
history-delete-why = 게임 { $count }개가 기록과 통계에서 사라지고, 되돌릴 수 없어요. 진행 중인 게임과 설정은 그대로 남아요.
history-deleting = 삭제하는 중…
history-deleted = 게임 { $count }개를 삭제했어요.
history-not-deleted = 브라우저 저장 공간이 차단되어 삭제하지 못했어요.
history-your-data = 내 데이터
history-data-why = 모든 데이터는 이 브라우저에만 있어요. 백업으로 기록, 진행 중인 게임, 설정을 다른 브라우저로 옮길 수 있어요.
history-export-backup = 백업 내보내기
history-export-csv = CSV 내보내기
history-exporting = 백업을 만드는 중…
history-exported = { $file } 파일로 저장했어요.
history-too-much = 백업이 최대 크기인 1 GiB를 넘어요. 아주 큰 게임을 먼저 삭제해 주세요.
history-not-exported = 브라우저가 저장 공간을 다 읽지 못해서 백업을 만들지 못했어요.
history-may-be-cleared = 저장 공간이 부족하면 브라우저가 데이터를 지울 수 있어요.
history-keep = 브라우저에 보관 요청하기
history-kept = 브라우저가 이 데이터를 계속 보관해요.
history-not-kept = 브라우저가 요청을 거절했어요. 백업이 가장 확실해요. 앱을 설치하기 전에도 백업해 두세요. iPhone과 iPad에서는 설치한 앱이 빈 상태로 시작해요.
history-import = 가져오기
history-drop-here = 리플레이, 판, 백업 파일을 여기에 놓으세요
history-importing = 가져오는 중…
history-merged = 백업을 가져왔어요. 기록 { $games }개와 진행 중인 게임 { $saves }개를 추가했어요.
history-nothing-new = 이 백업의 내용은 이미 모두 있어요.
history-not-imported = 가져오지 못했어요.
history-one-at-a-time = 파일은 한 번에 하나씩 가져올 수 있어요.
history-unreadable-file = 브라우저가 파일을 읽지 못했어요.
history-no-room = 브라우저 저장 공간이 가득 찼거나 차단되어 있어요.
history-no-reader = 파일을 읽는 도구를 불러오지 못했거나 도중에 멈췄어요.
history-backup-newer = 더 새로운 버전의 Flip & Flag에서 만든 백업이에요. 먼저 업데이트해 주세요.
history-backup-damaged = 백업이 손상되었어요({ $line }번째 줄).
history-empty = 빈 파일이에요.
history-too-large = 파일이 너무 커요. 리플레이와 판은 { $mib } MiB, 백업은 { $gib } GiB까지 가져올 수 있어요.
history-foreign = 백업, 리플레이(AVF, EVF, RMV, MVF, RAWVF), 판(MBF, 텍스트, 링크) 중 어느 것도 아닌 파일이에요.
history-cut = { $format } 파일이 중간에 잘렸어요.
history-damaged = { $format } 파일이 손상되었어요.
history-version = 지원하지 않는 { $format } 버전이에요.
history-mvf-version = 지원하지 않는 MVF 버전이에요. Minesweeper Clone 0.97의 파일만 읽을 수 있어요.
history-board-size = 판이 { $width } × { $height }인데, 각 변은 { $least }~{ $most }칸이어야 해요.
history-mine-count = 판에는 지뢰와 안전한 칸이 하나 이상씩 있어야 해요.
history-ragged-row = { $line }번째 줄의 길이가 다른 줄과 달라요.
history-bad-line = { $line }번째 줄을 해석할 수 없어요.
history-bad-link = 판 링크가 잘렸거나 손상되었어요.
history-no-play = 칸을 하나도 열지 않은 리플레이예요.
history-crashed = 파일이 손상되어 읽는 도중에 멈췄어요.
history-backup-cut = 백업 파일이 중간에 잘렸어요.
history-won = 승리 { $time }
history-lost = 패배 { $time }
history-dropped = 중단 { $time }
history-all-stages = 승리
history-daily = 오늘의 퍼즐 { $date }
history-card-game = 짝 맞추기 · { $mode }
history-score = { $first } : { $second }
history-brief = 3BV { $bbbv } · 3BV/s { $pace } · 효율 { $share }
history-in-progress = 진행 중인 게임
history-continue = 이어 하기
history-give-up = 그만두기
history-give-up-title = 이 게임을 그만둘까요?
history-give-up-why = 게임이 완전히 끝나요. 이미 시작한 게임은 이기지 못한 게임으로 기록돼요.
history-in-other-tab = 그 게임은 다른 탭에서 열려 있어요.
history-cleared-share = { $share } 열림 · { $time }
history-replaced = 교체됨
history-show-all = { $count }개 모두 보기
history-not-read = 지금은 브라우저 저장 공간을 읽을 수 없어요. 지워진 것은 없어요. 다른 탭이 새 버전이라면 이 탭을 새로 고침해 주세요.
history-cancelled = 취소했어요. 바뀐 것은 없어요.
history-empty-when-installed = 브라우저에서 한 게임은 설치한 앱으로 옮겨지지 않았을 수 있어요. 브라우저에서 백업을 내보낸 뒤 여기서 가져오세요.

## The replay viewer.

viewer-play = 재생
viewer-to-start = 처음으로 가기
viewer-previous = 이전 수
viewer-next = 다음 수
viewer-to-end = 끝으로 가기
viewer-speed = { $speed }배속
viewer-timeline = 타임라인
viewer-seconds = { $seconds }초
viewer-move-of = { $total }수 중 { $number }번째
viewer-won = 승리
viewer-lost = 패배
viewer-unfinished = 도중에 그만둠
viewer-step-back = 게임을 재생하거나 한 수씩 넘기며 그때 어느 칸이 안전했는지 살펴보세요.
viewer-opens = { $wait } 뒤에 { $row }행 { $column }열을 열어요.
viewer-given = { $wait } 뒤에 { $row }행 { $column }열이 첫 칸으로 열려요.
viewer-chords = { $wait } 뒤에 { $row }행 { $column }열의 주변을 열어요.
viewer-flags = { $wait } 뒤에 { $row }행 { $column }열에 깃발을 꽂아요.
viewer-questions = { $wait } 뒤에 { $row }행 { $column }열에 물음표를 놓아요.
viewer-clears = { $wait } 뒤에 { $row }행 { $column }열의 표시를 지워요.
viewer-some-safe = 확실히 안전한 칸이 { $count }개 있었어요.
viewer-none-safe = 확실히 안전한 칸이 없었어요.
viewer-none-found = 안전한 칸을 찾지 못했지만, 놓쳤을 수도 있어요.
viewer-risk = 연 칸의 지뢰 확률은 최대 { $chance }였어요.
viewer-rough-risk = 연 칸의 지뢰 확률은 최대 약 { $chance }였어요.
viewer-proven = 확실한 수
viewer-forced-guess = 불가피한 찍기
viewer-needless-guess = 불필요한 찍기
viewer-mistake = 실수
viewer-longest-wait = 가장 긴 고민
viewer-moves = { $count }수
viewer-reviewing = 수를 살펴보는 중… { $share }
viewer-no-review = 풀이 도구를 불러오지 못했거나 도중에 멈춰서 복기할 수 없어요. 재생은 계속할 수 있어요.
viewer-take-over = 직접 이어 하기
