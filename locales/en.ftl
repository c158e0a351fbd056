# Numbers, percentages and dates arrive formatted for the language. docs/languages.md says how to add one.

## Shown before the app runs, or when it can't. These have no variables. boot-language is the language's own name.

boot-language = English
boot-unsupported = Flip & Flag needs WebAssembly, which this browser lacks or has turned off.
boot-load = The game failed to load. Check your connection, then reload. Your saved games are safe.
boot-crash = Something went wrong and the game stopped. Reload to pick up where you left off.
boot-reload = Reload
boot-no-script = Flip & Flag needs JavaScript and WebAssembly. Turn on JavaScript, then reload.

## The name of each page.

page-site-title = Flip & Flag: Minesweeper and card matching
page-title = { $page } · Flip & Flag
page-minesweeper = Minesweeper
page-cards = Cards
page-history = History
page-not-found = Page not found

## What a link to each page says of it.

preview-hub = Minesweeper and a card-matching game. Free, offline, and with no account or tracking.
preview-minesweeper = Minesweeper up to 500 × 500, with boards that need no guessing and hints that explain.
preview-cards = Match twelve pairs of animals against the clock, at your own pace, or with a friend.
preview-history = Your Minesweeper games, statistics and replays, kept on your own device.
preview-not-found = There is no page at this address.

## What several pages say.

common-pages = Pages
common-not-found-why = Nothing is hidden under this address.
common-go-home = Home
common-close = Close
common-cancel = Cancel
common-dismiss = Dismiss
common-pause = Pause
common-resume = Resume
common-paused = Paused
common-time = Time
common-share = Share
common-probabilities = Probabilities
common-review = Review
common-easy = Easy
common-medium = Medium
common-hard = Hard
common-custom = Custom
common-daily = Daily
common-classic = Classic
common-practice = Practice
common-bbbv = 3BV
common-bbbv-per-second = 3BV/s
common-clicks = Clicks
common-efficiency = Efficiency
common-openings = Openings
common-islands = Islands
common-shared = Shared.
common-copied = Copied to the clipboard.
common-no-clipboard = The browser didn't allow copying.
common-copy-this = Copy this to share it: { $text }
common-link-saved = The link is too long to send, so it was saved as a text file. Import, on the History page, opens it.
common-cannot-save = This browser's storage is full or blocked, so games can't be saved. You can play on.
common-bad-setting = The stored setting “{ $setting }” can't be read, so its default is in use.
common-new-release = A new version is ready. Your game will be kept.
common-update = Update
common-solver-failed = The solver failed to load or stopped, so hints, probabilities and no-guess boards are out of reach for now. Classic play goes on.
common-damaged-save = A saved game is damaged, so it has been set aside. The others are fine.
common-newer-save = A saved game is from a newer version, so it has been set aside until you update.
common-best-stage = Best: stage { $stage }
common-best-all = Best: all 12 stages
common-best-turns = Best: { $turns } turns
common-part-of = { $part }/{ $whole }
common-sentences = { $first } { $second }
common-retry = Retry
common-loading = Loading…
common-part-failed = This part of the app didn't load. Check your connection. Your games are safe.
common-language-failed = Your language didn't load. Check your connection.
common-cannot-read = This browser's storage isn't answering, so saved games are out of reach and new ones can't be saved for now. Nothing was deleted, and you can play on.

## The first page.

hub-title = What shall we play?
hub-promise = No account and no adverts. Your games stay on your device.
hub-minesweeper = Read the numbers, flag the mines and clear the field, with no guessing if you like.
hub-cards = Remember the animals and match the pairs: against the clock, at your ease or with a friend.
hub-play = Play
hub-no-best = No best yet
hub-best-time = Best: { $time } on { $level }
hub-best-no-guess-time = Best: { $time } on { $level }, no guessing
hub-paw-print = A paw print

## The settings.

settings-settings = Settings
settings-general = General
settings-language = Language
settings-as-browser = Automatic
settings-theme = Theme
settings-as-system = System
settings-light = Light
settings-dark = Dark
settings-high-contrast = High contrast
settings-classic-grey = Classic grey
settings-sound = Sounds
settings-tile-size = Tile size
settings-fit = Fit the screen
settings-pixels = { $count } px
settings-long-press = Long press
settings-milliseconds = { $count } ms
settings-question-marks = Question marks
settings-left-chords = Left click on a number chords
settings-act-on-release = Act on release of the mouse button
settings-dim-finished = Dim finished numbers
settings-hide-clock = Hide the clock until the end
settings-hide-mines = After a loss, show only the mine that went off
settings-no-guessing = No guessing
settings-flag-mode = Flag mode

## The Minesweeper page.

minesweeper-level = Level
minesweeper-width = Width
minesweeper-height = Height
minesweeper-mines = Mines
minesweeper-density = Density: { $share }
minesweeper-density-below = Density: under { $share }
minesweeper-play = Play
minesweeper-date = Date
minesweeper-day-before = Day before
minesweeper-day-after = Day after
minesweeper-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
minesweeper-solved-streak =
    { $days ->
        [one] Solved · Streak: { $days } day
       *[other] Solved · Streak: { $days } days
    }
minesweeper-mines-left = Mines left
minesweeper-new-game = New game
minesweeper-retry = Retry
minesweeper-hint = Hint
minesweeper-estimates = This position is too large to count exactly, so the chances between 0% and 100% are estimates.
minesweeper-first-is-safe = Open any tile: the first is always safe.
minesweeper-undo = Undo
minesweeper-bring-back = Bring back the last game
minesweeper-press-to-resume = Press here to go on
minesweeper-elsewhere = This game is open in another tab.
minesweeper-play-here = Play here
minesweeper-opened =
    { $count ->
        [one] opened { $count } tile
       *[other] opened { $count } tiles
    }
minesweeper-nothing-opened = nothing opened
minesweeper-marked = { $face }, { $mines } left
minesweeper-resumed = Resumed
minesweeper-undone = Taken back. This game goes on as practice.
minesweeper-won-in = You won in { $time }.
minesweeper-lost-after = You lost after { $time }.
minesweeper-you-won = Cleared!
minesweeper-you-lost = Boom.
minesweeper-new-best = New best
minesweeper-show-mines = Show all mines
minesweeper-finding = Finding a board that needs no guess…
minesweeper-no-board-yet = No board without guesses has been found for so many mines. What next?
minesweeper-keep-trying = Keep trying
minesweeper-fewer-mines = Fewer mines ({ $mines })
minesweeper-play-classic = Classic board
minesweeper-bad-level = The level “{ $text }” is unknown: it can be easy, medium, hard or custom.
minesweeper-bad-mode = The mode “{ $text }” is unknown: it can be classic or no-guess.
minesweeper-bad-custom = That custom level is impossible.
minesweeper-bad-date = The daily puzzle needs a real date, written like { $today }, and “{ $text }” isn't one.
minesweeper-future-daily = The daily puzzle for { $date } is in the future and can't be played yet. Today's date is { $today }.
minesweeper-unknown-link = A link of the kind “{ $text }” is unknown. It may be damaged, or from a newer version.
minesweeper-link-shape = This board link can't be opened: its form isn't WIDTHxHEIGHT.COLUMN.ROW.MINES.
minesweeper-link-side = This board link can't be opened: its size is out of range, as width and height must each be { $least } to { $most }.
minesweeper-link-short = This board link can't be opened: it is too short, with a layout of length { $found } where its size needs { $needed }.
minesweeper-link-long = This board link can't be opened: it is too long, with a layout of length { $found } where its size needs { $needed }.
minesweeper-link-character = This board link can't be opened: its layout has a character that isn't base64url.
minesweeper-link-padding = This board link can't be opened: its layout has padding bits set after the last tile.
minesweeper-link-no-mines = This board link can't be opened: it has no mines.
minesweeper-link-first-outside = This board link can't be opened: its first open is outside the board.
minesweeper-link-first-is-mine = This board link can't be opened: its first open is a mine.
minesweeper-how-to-play = How to play
minesweeper-tip-mouse = Open every tile that hides no mine. A number counts the mines around it. Click to open, right-click to flag.
minesweeper-tip-touch = A number counts the mines around it. Tap to open, hold to flag.
minesweeper-bad-width = Width must be a whole number from { $least } to { $most }.
minesweeper-bad-height = Height must be a whole number from { $least } to { $most }.
minesweeper-bad-mines = Mines must be a whole number from 1 to { $most }.
minesweeper-bad-game = “{ $text }” is not the id of a game.
minesweeper-play-again = Play again
minesweeper-game-waiting = You had a game in progress at this level, so here it is. New game replaces it.
minesweeper-tip-flag-mode = Flag mode is on: tap to flag, hold to open. A game's first tap always opens.
minesweeper-tip-flag-mode-mouse = Flag mode is on, so a click flags. Turn it off to open tiles. A game's first click always opens.
minesweeper-will-be-practice = A hint, the probabilities or sharing makes this game practice.
minesweeper-will-end-streak = Only your first try counts for the streak, so Retry gives up this day.
minesweeper-later-try = Not for the streak
minesweeper-flawless-streak =
    { $days ->
        [one] Solved · Streak: { $days } day · Flawless
       *[other] Solved · Streak: { $days } days · Flawless
    }
minesweeper-beaten-by = { $seconds } s faster than your last best
minesweeper-best-so-far = Your best is { $time }

## A board and its tiles, mostly for screen readers. $tile is what a tile shows.

board-minefield = Minefield
board-closed = closed
board-flag = flag
board-question-mark = question mark
board-empty = empty
board-mine = mine
board-exploded = exploded mine
board-wrong-flag = wrong flag
board-not-reached = { $tile }, not reached
board-with-chance = { $tile }, { $chance } mine
board-while-paused = { $tile }, paused
board-highlighted = { $tile }, highlighted
board-proved-safe = { $tile }, proved safe
board-proved-mine = { $tile }, proved a mine
board-overview = Overview map
board-zoom-in = Zoom in
board-zoom-out = Zoom out
board-whole-board = Whole board
board-next-unfinished = Next unfinished number
board-place = row { $row }, column { $column }
board-above = Above { $tile }.
board-above-right = Above right { $tile }.
board-right = Right { $tile }.
board-below-right = Below right { $tile }.
board-below = Below { $tile }.
board-below-left = Below left { $tile }.
board-left = Left { $tile }.
board-above-left = Above left { $tile }.
board-here = { $place }: { $tile }.

## Hints, probabilities and verdicts. $place, $tile and the like are each a board-place.

coach-look = Look around { $place }. Ask again for the reason.
coach-look-at-total = Look at how many mines there are in all. Ask again for the reason.
coach-wrong-flag = The flag at { $place } is wrong. Ask again for the reason.
coach-open-it = Open { $place }: it is safe. Ask again to have it done.
coach-flag-it = Flag { $place }: it is a mine. Ask again to have it done.
coach-remove-flag = Remove the flag at { $place }: it is safe. Ask again to have it done.
coach-guess = Nothing is certain. The best guess is { $place }, with a { $chance } chance of a mine.
coach-rough-guess = Nothing certain was found, but this position is too large to be sure. The best guess is { $place }, with roughly a { $chance } chance of a mine.
coach-beside-empty = The empty tile at { $place } has no mine beside it, so { $tile } is safe.
coach-has-its-mines =
    { $number ->
        [one] The { $number } at { $place } already touches { $number } proven mine, so { $tile } is safe.
       *[other] The { $number } at { $place } already touches { $number } proven mines, so { $tile } is safe.
    }
coach-needs-all =
    { $number ->
        [one] The { $number } at { $place } has only { $number } neighbour that can hold a mine, so { $tile } is a mine.
       *[other] The { $number } at { $place } has only { $number } neighbours that can hold a mine, so { $tile } is a mine.
    }
coach-shares-all = The { $second } at { $second-place } forces every mine that the { $first } at { $first-place } still needs onto the tiles they share, so { $tile } is safe.
coach-shares-too-few = The { $second } at { $second-place } allows so few mines on the tiles it shares with the { $first } at { $first-place } that the { $first } needs all its other tiles, so { $tile } is a mine.
coach-provable-mine = That was a provable mine.
coach-needless-guess = That was a needless guess, with a { $chance } chance of a mine: { $place } was certainly safe.
coach-forced-guess = That was a forced guess: no tile was certainly safe, and yours had a { $chance } chance of a mine.
coach-rough-forced-guess = That was probably a forced guess: no safe tile was found, and yours had roughly a { $chance } chance of a mine.
coach-several-safe = With a mine there, the { $count } highlighted numbers couldn't all be met, so { $tile } is safe.
coach-several-mine = With no mine there, the { $count } highlighted numbers couldn't all be met, so { $tile } is a mine.
coach-total-safe =
    { $mines ->
        [one] With a mine there, the numbers couldn't be met by exactly { $mines } mine in all, so { $tile } is safe.
       *[other] With a mine there, the numbers couldn't be met by exactly { $mines } mines in all, so { $tile } is safe.
    }
coach-total-mine =
    { $mines ->
        [one] With no mine there, the numbers couldn't be met by exactly { $mines } mine in all, so { $tile } is a mine.
       *[other] With no mine there, the numbers couldn't be met by exactly { $mines } mines in all, so { $tile } is a mine.
    }

## How to play Minesweeper.

help-aim = The aim
help-aim-text = Open every tile that hides no mine. A number counts the mines on the eight tiles around it. Your first open is always safe, and flags are only there to help you remember.
help-mouse = Mouse
help-mouse-text = Left opens and right flags. Once a number has that many flags around it, chord it to open its other neighbours: click it with the left, the middle or both buttons. Ctrl and the wheel zoom.
help-touch = Touch
help-touch-text = Tap to open and hold to flag, or the other way round with Flag mode on. Tap a number to chord. Drag to scroll, and pinch to zoom.
help-stuck = Stuck?
help-stuck-text = With No guessing on, logic alone clears the board. Hint and Probabilities help, and make the game practice, which sets no record.
help-keyboard = Keyboard
help-move = Move
help-jump = Move far
help-open = Open, or chord a number
help-mark = Flag or question mark
help-read-around = Read out the neighbours
help-zoom = Zoom
help-this-list = This list of keys

## The card game.

cards-title = Card matching
cards-board = Cards
cards-mode = Mode
cards-stages = Stages
cards-relaxed = Relaxed
cards-two-players = Two players
cards-bad-mode = There is no mode “{ $text }”, so this is Stages. The others are “relaxed” and “two-players”.
cards-invitation = Find the 12 pairs
cards-stages-rules = You see every card for two seconds, then race the clock. For no time limit, choose Relaxed.
cards-relaxed-rules = Turn two cards at a time. There is no time limit: see how few turns you need.
cards-two-players-rules = Take turns on this device, with no time limit. A pair earns another turn, and the most pairs wins.
cards-start = Start
cards-new-game = New game
cards-loading = Fetching the animals…
cards-no-pictures = The animals' pictures didn't load. Check your connection, then try again.
cards-stage = Stage { $stage }
cards-pairs = { $pairs } of 12 pairs
cards-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
cards-player = Player { $player }
cards-seconds-left = Seconds left
cards-ten-seconds = 10 seconds left
cards-face-down = face down
cards-card = { $face }, row { $row }, column { $column }
cards-matched = { $animal }, matched
cards-remember = Remember the cards!
cards-turn-two = Turn two cards that match.
cards-pair = { $animal }: a pair! { $pairs } of 12.
cards-mismatch = { $animal }: no match.
cards-stage-cleared = Stage { $stage } cleared!
cards-time-up =
    Time's up.
    You reached stage { $stage }.
cards-all-cleared =
    You won!
    Stage 12 cleared.
cards-cleared = All pairs found in { $turns } turns.
cards-winner = Player { $player } wins, { $won } to { $lost }.
cards-draw = A draw: six pairs each.
cards-warming-up = Just warming up. Try remembering two or three pairs from the preview.
cards-good-start = A good start. The animals are getting to know you.
cards-sharp = Sharp eyes and quick fingers!
cards-elephant = An elephant would envy that memory.
cards-well-played = Well played. Another round?
cards-to-play = Player { $player }'s turn.
cards-new-best-all = Best: all 12 stages, a new record!
cards-new-best-stage = Best: stage { $stage }, a new record!
cards-new-best-turns = Best: { $turns } turns, a new record!

## The animals on the cards. No name may be the start of another.

animal-bee = bee
animal-butterfly = butterfly
animal-cat = cat
animal-chicken = chicken
animal-cow = cow
animal-crab = crab
animal-crocodile = crocodile
animal-dog = dog
animal-duck = duck
animal-elephant = elephant
animal-fish = fish
animal-frog = frog
animal-giraffe = giraffe
animal-ladybird = ladybird
animal-lion = lion
animal-monkey = monkey
animal-octopus = octopus
animal-owl = owl
animal-panda = panda
animal-penguin = penguin
animal-pig = pig
animal-rabbit = rabbit
animal-sheep = sheep
animal-snail = snail
animal-snake = snake
animal-turtle = turtle
animal-whale = whale

## The history page.

history-no-games = No games yet
history-no-games-why = Every game you finish is kept here, with its replay. You can also drop a replay, a board or a backup on this page.
history-play = Play Minesweeper
history-statistics = Statistics
history-category = Level and mode
history-only-practice = Practice games don't count. Finish a fresh board without help to start your statistics.
history-games = Games
history-wins = Wins
history-win-rate = Win rate
history-streak = Streak
history-longest-streak = Best streak
history-best = Best
history-best-games = Best games
history-progress = Progress
history-chart = From { $first } on { $first-date } to { $last } on { $last-date }
history-daily-streak =
    { $days ->
        [one] Daily streak: { $days } day
       *[other] Daily streak: { $days } days
    }
history-no-guess = { $board } · No guessing
history-board =
    { $mines ->
        [one] { $width } × { $height }, { $mines } mine
       *[other] { $width } × { $height }, { $mines } mines
    }
history-imported = Imported
history-range = { $first }–{ $last } of { $total }
history-newer = Newer
history-older = Older
history-go-to-date = Go to date
history-all-games = All games
history-export-mbf = Export MBF
history-too-wide-for-mbf = This board doesn't fit MBF, whose sides are at most 255 tiles. Share saves it whole.
history-no-such-game = This game isn't in this browser's history.
history-game-damaged = This game's record is damaged. It has been set aside, not deleted.
history-game-newer = A newer version of Flip & Flag saved this game. Update to open it.
history-some-damaged =
    { $count ->
        [one] { $count } damaged record is set aside. Nothing was deleted, and backups include it.
       *[other] { $count } damaged records are set aside. Nothing was deleted, and backups include them.
    }
history-some-newer =
    { $count ->
        [one] { $count } record from a newer version is set aside until you update.
       *[other] { $count } records from a newer version are set aside until you update.
    }
history-delete = Delete
history-delete-all = Delete all
history-delete-one-title = Delete this game?
history-delete-all-title = Delete the whole history?
history-delete-why =
    { $count ->
        [one] This takes { $count } game out of your history and statistics, and can't be undone. Games in progress and settings stay.
       *[other] This takes { $count } games out of your history and statistics, and can't be undone. Games in progress and settings stay.
    }
history-deleting = Deleting…
history-deleted =
    { $count ->
        [one] Deleted { $count } game.
       *[other] Deleted { $count } games.
    }
history-not-deleted = The browser's storage is blocked, so nothing was deleted.
history-your-data = Your data
history-data-why = Everything stays in this browser. A backup carries your history, games in progress and settings to another.
history-export-backup = Export backup
history-export-csv = Export CSV
history-exporting = Preparing the backup…
history-exported = Saved as { $file }.
history-too-much = The backup would be over the limit of 1 GiB. Delete some very large games first.
history-not-exported = The browser couldn't read all of its storage, so no backup was made.
history-may-be-cleared = The browser may clear this data when it is short of space.
history-keep = Ask the browser to keep it
history-kept = The browser has agreed to keep this data.
history-not-kept = The browser declined, so a backup is the sure way. Make one before you install the app too: on an iPhone or iPad the installed app starts empty.
history-import = Import
history-drop-here = Drop a replay, a board or a backup
history-importing = Importing…
history-merged =
    { $games ->
        [one] Backup imported: { $games } game added to the history, { $saves } in progress.
       *[other] Backup imported: { $games } games added to the history, { $saves } in progress.
    }
history-nothing-new = Everything in this backup is already here.
history-not-imported = Nothing was imported.
history-one-at-a-time = Import one file at a time.
history-unreadable-file = The browser couldn't read the file.
history-no-room = This browser's storage is full or blocked.
history-no-reader = The file reader failed to load or stopped.
history-backup-newer = The backup is from a newer version of Flip & Flag. Update first.
history-backup-damaged = The backup is damaged, as line { $line } shows.
history-empty = The file is empty.
history-too-large = The file is too large: the limit is { $mib } MiB for a replay or board, and { $gib } GiB for a backup.
history-foreign = The file is not a backup, a replay (AVF, EVF, RMV, MVF, RAWVF) or a board (MBF, rows of text, a link).
history-cut = The { $format } file is cut short.
history-damaged = The { $format } file is damaged.
history-version = This version of { $format } is not supported.
history-wrong-number = A number on line { $line } doesn't fit the mines around it. This may be a position, not a board.
history-wrong-size = The rows don't match the size or mine count on line { $line }.
history-no-auto-flags = Replays with automatic flags are not supported.
history-no-open-on-press = Replays with tiles that open on press are not supported.
history-no-cheats = Replays with cheats or extra lives are not supported.
history-no-board-change = Replays with mines that move during the game are not supported.
history-no-recursion = Replays with recursive chords or flags are not supported.
history-no-extra-events = Replays with EVF's board or metric events are not supported.
history-board-size = The board is { $width } × { $height }, but each side must be { $least } to { $most }.
history-mine-count = The board needs at least one mine and one safe tile.
history-ragged-row = The row on line { $line } is not as long as the others.
history-bad-line = Line { $line } can't be understood.
history-bad-link = The board link is cut short or damaged.
history-no-play = The replay opens no tile.
history-crashed = The file is damaged in a way that stopped the reader.
history-backup-cut = The backup file is cut short.
history-won = Won { $time }
history-lost = Lost { $time }
history-dropped = Unfinished { $time }
history-all-stages = Won
history-daily = Daily { $date }
history-card-game = Cards · { $mode }
history-score = { $first } : { $second }
history-brief = 3BV { $bbbv } · 3BV/s { $pace } · Efficiency { $share }
history-in-progress = In progress
history-continue = Continue
history-give-up = Give up
history-give-up-title = Give up this game?
history-give-up-why = It ends for good. A game that was begun counts as played and not won.
history-in-other-tab = That game is open in another tab.
history-cleared-share = { $share } cleared · { $time }
history-replaced = Replaced
history-show-all = Show all { $count }
history-not-read = The browser's storage can't be read just now. Nothing was deleted. If another tab has a newer version, reload this one.
history-cancelled = Cancelled. Nothing was changed.
history-empty-when-installed = Games that you played in the browser may not have come along to the installed app. Export a backup there, and import it here.

## The replay viewer.

viewer-play = Play
viewer-to-start = Go to the start
viewer-previous = Previous move
viewer-next = Next move
viewer-to-end = Go to the end
viewer-speed = { $speed }× speed
viewer-timeline = Timeline
viewer-seconds = { $seconds } s
viewer-move-of = Move { $number } of { $total }
viewer-won = Won
viewer-lost = Lost
viewer-unfinished = Left unfinished
viewer-step-back = Play the game back, or step through it to see what was safe before each move.
viewer-opens = Opens row { $row }, column { $column }, after { $wait }.
viewer-given = The first open is made at row { $row }, column { $column }, after { $wait }.
viewer-chords = Chords on row { $row }, column { $column }, after { $wait }.
viewer-flags = Flags row { $row }, column { $column }, after { $wait }.
viewer-questions = Puts a question mark on row { $row }, column { $column }, after { $wait }.
viewer-clears = Unmarks row { $row }, column { $column }, after { $wait }.
viewer-some-safe =
    { $count ->
        [one] { $count } tile was certainly safe.
       *[other] { $count } tiles were certainly safe.
    }
viewer-none-safe = No tile was certainly safe.
viewer-none-found = The solver found no safe tile, but may have missed one.
viewer-risk = The riskiest tile opened had a { $chance } chance of a mine.
viewer-rough-risk = The riskiest tile opened had about a { $chance } chance of a mine.
viewer-proven = Proven
viewer-forced-guess = Forced guess
viewer-needless-guess = Needless guess
viewer-mistake = Mistake
viewer-longest-wait = Longest wait
viewer-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
viewer-reviewing = Reviewing the moves… { $share }
viewer-no-review = The solver failed to load or stopped, so there is no review. Playback still works.
viewer-take-over = Take over
