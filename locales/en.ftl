# Numbers, percentages and dates arrive formatted for the language. docs/languages.md says how to add one.

## Shown before the app runs, or when it can't. These have no variables. boot-language is the language's own name.

boot-language = English
boot-unsupported = Flip & Flag needs WebAssembly, which this browser lacks or has turned off.
boot-load = The game failed to load. Check your connection, then reload. Your saved games are safe.
boot-crash = Something went wrong and the game stopped. Reload to pick up where you left off.
boot-reload = Reload
boot-no-script = Flip & Flag needs JavaScript and WebAssembly. Turn on JavaScript, then reload.
boot-too-old = This browser is too old for Flip & Flag. Update it, or try another.

## The name of each page.

page-site-title = Flip & Flag: Minesweeper and card matching
page-title = { $page } · Flip & Flag
page-minesweeper = Minesweeper
page-cards = Cards
page-learn = Learn
page-analyse = Analyse
page-history = History
page-not-found = Page not found

## What a link to each page says of it.

preview-hub = Minesweeper and a card-matching game. Free, offline, and with no account or tracking.
preview-minesweeper = Minesweeper up to 500 × 500, with boards that need no guessing and hints that explain.
preview-cards = Match twelve pairs of animals against the clock, at your own pace, or with a friend.
preview-learn = Minesweeper lessons and endless puzzles, some made from your own mistakes.
preview-analyse = Stuck in any Minesweeper? Paste a screenshot to see the safe tiles, the chances and why.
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
common-cannot-save = This browser's storage is full or blocked, so games can't be saved. You can play on.
common-new-release = A new version is ready. Your game will be kept.
common-update = Update
common-solver-failed = The solver failed to load or stopped, so hints, probabilities, no-guess boards and No luck are out of reach for now. Classic play goes on.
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

## The settings that are on a page.

settings-settings = Settings
settings-no-guessing = No guessing
settings-flag-mode = Flag mode

## The Minesweeper page.

minesweeper-level = Level
minesweeper-eight-by-eight = 8×8
minesweeper-rules = Rules
minesweeper-mines-left = Mines left
minesweeper-new-game = New game
minesweeper-retry = Retry
minesweeper-hint = Hint
minesweeper-estimates = This position is too large to count exactly, so the chances between 0% and 100% are estimates.
minesweeper-first-is-safe = Open any tile: the first is always safe.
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
minesweeper-no-board-yet = No board without guesses has been found for so many mines. What next?
minesweeper-no-graded-board = No board that needs this logic was found for this size and number of mines. What next?
minesweeper-any-logic = Any logic
minesweeper-ordinary-board = Ordinary board
minesweeper-referee-failed = The solver failed, so that move wasn't played. Your game is kept: try the move again.
minesweeper-how-to-play = How to play
minesweeper-tip-mouse = Open every tile that hides no mine. A number counts the mines around it. Click to open, right-click to flag.
minesweeper-tip-touch = A number counts the mines around it. Tap to open, hold to flag.
minesweeper-game-waiting = You had a game in progress at this level, so here it is. New game replaces it.
minesweeper-tip-flag-mode = Flag mode is on: tap to flag, hold to open. A game's first tap always opens.
minesweeper-tip-flag-mode-mouse = Flag mode is on, so a click flags. Turn it off to open tiles. A game's first click always opens.
minesweeper-will-be-practice = Help or sharing makes this game practice.
minesweeper-flawless-rule = A first try without help is flawless.
minesweeper-not-for-streak = Not for the streak
minesweeper-another-try = Another try
minesweeper-other-rules = Other rules
minesweeper-game-gone = That game is no longer on this device.
minesweeper-not-read = Your saved game couldn't be read, so it isn't shown. Nothing was deleted.
minesweeper-queue-dropped = The tiles that you pressed after it weren't opened either.
minesweeper-sounds = Sounds
minesweeper-menu = Menu
minesweeper-new-medium-game = New game: Medium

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

## What is wrong with an address or a custom level.

fault-bad-level = The level “{ $text }” is unknown: it can be easy, medium, hard or custom.
fault-bad-mode = The mode “{ $text }” is unknown: it can be classic or no-guess.
fault-bad-grade = The grade “{ $text }” is unknown: it can be 1, 2, 3 or 4.
fault-bad-luck = The value “{ $text }” of luck is unknown: it can be on, or off for No luck.
fault-bad-first = The first open “{ $text }” is unknown: it can be opening or safe.
fault-grade-of-classic = Only a no-guess board has a grade, so this classic one has none.
fault-safe-first-of-no-guess = Only a classic board can have a first open that is merely safe, so this no-guess one starts with an opening.
fault-bad-custom = That custom level is impossible.
fault-bad-width = Width must be a whole number from { $least } to { $most }.
fault-bad-height = Height must be a whole number from { $least } to { $most }.
fault-bad-mines = Mines must be a whole number from 1 to { $most }.
fault-bad-date = The daily puzzle needs a real date, written like { $today }, and “{ $text }” isn't one.
fault-future-daily = The daily puzzle for { $date } is in the future and can't be played yet. Today's date is { $today }.
fault-bad-game = “{ $text }” is not the id of a game.
fault-unknown-link = A link of the kind “{ $text }” is unknown. It may be damaged, or from a newer version.
fault-link-shape = This board link can't be opened: its form isn't WIDTHxHEIGHT.COLUMN.ROW.MINES.
fault-link-side = This board link can't be opened: its size is out of range, as width and height must each be { $least } to { $most }.
fault-link-short = This board link can't be opened: it is too short, with a layout of length { $found } where its size needs { $needed }.
fault-link-long = This board link can't be opened: it is too long, with a layout of length { $found } where its size needs { $needed }.
fault-link-character = This board link can't be opened: its layout has a character that isn't base64url.
fault-link-padding = This board link can't be opened: its layout has padding bits set after the last tile.
fault-link-no-mines = This board link can't be opened: it has no mines.
fault-link-first-outside = This board link can't be opened: its first open is outside the board.
fault-link-first-is-mine = This board link can't be opened: its first open is a mine.
fault-bad-mines-of-any-size = Mines must be a whole number from 1 to width × height − 9.

## The form for a custom level.

custom-width = Width
custom-height = Height
custom-mines = Mines
custom-density = Density: { $share }
custom-density-below = Density: under { $share }
custom-play = Play

## The bar above a daily puzzle.

daily-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
daily-show-result = Your result: { $time }
daily-calendar = Calendar
daily-month-before = Month before
daily-month-after = Month after
daily-day-solved = { $date }, solved
daily-day-flawless = { $date }, flawless
daily-no-streak = Start a streak
daily-flawless = Flawless
daily-made-up = Made up
daily-day-made-up = { $date }, made up
daily-day-tried = { $date }, not solved yet
daily-bronze = Bronze medal
daily-silver = Silver medal
daily-gold = Gold medal
daily-whole-month = Gold medal: every day solved!
daily-next-in = Next one in { $hours } h { $minutes } min
daily-next-in-minutes = Next one in { $minutes } min
daily-play-today = Today's is waiting
daily-still-counts = Solve it today, at any try, for the streak.
daily-make-up = Make up { $date }
daily-make-up-rule = A day that you make up counts for the medal, but not for the streak.
daily-to-bronze =
    { $count ->
        [one] { $count } more day for bronze
       *[other] { $count } more days for bronze
    }
daily-to-silver =
    { $count ->
        [one] { $count } more day for silver
       *[other] { $count } more days for silver
    }
daily-to-gold =
    { $count ->
        [one] { $count } more day for gold
       *[other] { $count } more days for gold
    }

## A move that waits for the solver.

wait-finding = Finding a board that needs no guess…
wait-keep-trying = Keep trying
wait-fewer-mines = Fewer mines ({ $mines })
wait-play-classic = Classic board

## The result of a game.

result-new-best = New best
result-beaten-by = { $seconds } s faster than your last best
result-behind = Your best is { $time } · No. { $place } of { $games }
result-place = No. { $place } of { $games } among your wins by these rules
result-short-place = #{ $place }
result-pick = Choose the measures
result-play-again = Play again
result-undo = Undo
result-show-mines = Show all mines
result-won = You won!
result-cleared = You cleared { $share }
result-try-again = Try again
result-play-medium = Play Medium
result-play-hard = Play Hard
result-play-daily = Play the daily
result-estimate = At this pace: { $time }

## Sharing.

share-shared = Shared.
share-copied = Copied to the clipboard.
share-no-clipboard = The browser didn't allow copying.
share-copy-this = Copy this to share it: { $text }
share-link-saved = The link is too long to send, so it was saved as a text file. Import, on the History page, opens it.

## What the settings dialog holds.

options-general = General
options-language = Language
options-as-browser = Automatic
options-theme = Theme
options-as-system = System
options-light = Light
options-dark = Dark
options-high-contrast = High contrast
options-classic-grey = Classic grey
options-sound = Sounds
options-tile-size = Tile size
options-fit = Fit the screen
options-pixels = { $count } px
options-long-press = Long press
options-milliseconds = { $count } ms
options-question-marks = Question marks
options-left-chords = Left click on a number chords
options-act-on-release = Act on release of the mouse button
options-dim-finished = Dim finished numbers
options-hide-clock = Hide the clock until the end
options-hide-mines = After a loss, show only the mine that went off
options-flag-neighbours = A chord flags a number's neighbours when all must be mines
options-eight-by-eight = Offer 8 × 8 among the levels
options-plain-seconds = Show times in plain seconds
options-tournament = Tournament
options-tournament-about = Competition rules and controls, with 8 × 8, plain seconds and no effects.
options-keys-follow-pointer = Keys act on the tile under the pointer
options-change-keys = Change keys
options-change-keys-about = Type a key, or clear the field for none. The arrows, Enter, Space and F2 always work too.
options-left = Move left
options-up = Move up
options-right = Move right
options-down = Move down
options-reset-keys = Reset keys
options-bad-key = That key can't be used. Choose A to Z, 1 to 9 or a sign other than + − = ?
options-key-taken = This key was for “{ $command }”, which now has none.
options-unreadable = The stored setting “{ $setting }” can't be read, so its default is in use.
options-effects = Effects and vibration

## The Rules dialog.

rules-kept-apart = Each set of rules has its own records and its own game in progress.
rules-not-for-this-board = These apply to the levels. A daily puzzle or a shared board keeps its own rules.
rules-no-luck = No luck
rules-no-luck-about = When you have to guess, the tile is always safe. When you needn't, a guess always loses.
rules-logic = Logic
rules-logic-about = The hardest step that a no-guess board asks of you. Choosing one turns No guessing on.
rules-any-grade = Any
rules-one-number = 1: One number
rules-two-numbers = 2: Two numbers
rules-several-numbers = 3: Three or more numbers
rules-mine-total = 4: Counting the mines
rules-first-open = First open
rules-first-open-about = An opening clears an area. Merely safe may show just a number, as in competitions, and turns No guessing off.
rules-opening = Opening
rules-safe = Merely safe
rules-ways = Ways to play
rules-details = Details
rules-classic-about = Mines lie at random, so now and then you have to guess.
rules-no-guessing-about = Every board can be cleared by thinking alone.
rules-pure-skill = Pure skill
rules-pure-skill-about = You never have to guess, and any guess loses.

## A game under No luck.

luck-tip = No luck: guess only when nothing is certain.
luck-ask = Is any tile safe?
luck-some-safe = Yes, some tile is provably safe. Look for it before you guess.
luck-none-safe = No tile is provably safe. Any tile that isn't a certain mine will be spared.
luck-none-found = This position is too large to count exactly, and no safe tile was found.
luck-judging = Judging your move…
luck-too-large = That position was too large to judge, so the move was spared if any layout allowed it.
luck-spared =
    { $count ->
        [one] { $count } forced guess was spared.
       *[other] { $count } forced guesses were spared.
    }
luck-none-spared = No guess had to be spared.
luck-not-played = That move wasn't played: the position is too large to judge, and no layout was found that spares it.

## A game's measures, and what each means.

measure-time = Time
measure-time-about = From the first open to the last move.
measure-estimated-time = Estimated time
measure-estimated-time-about = How long a game that wasn't won would have taken at its pace: the time × 3BV ÷ the 3BV solved.
measure-bbbv = 3BV
measure-bbbv-about = How much work the board is: the fewest clicks that clear it without flags. One for each opening, and one for each number that touches none.
measure-bbbv-solved = 3BV solved
measure-bbbv-solved-about = How much of the board's 3BV was cleared. A win clears all of it.
measure-bbbv-per-second = 3BV/s
measure-bbbv-per-second-about = Speed: the 3BV solved in each second. It compares easy boards with laborious ones.
measure-openings = Openings
measure-openings-about = The areas of empty tiles, each of which one click opens.
measure-islands = Islands
measure-islands-about = The groups of numbers that touch no opening.
measure-clicks = Clicks
measure-clicks-about = All opens, marks and chords, whether or not they changed anything.
measure-left = Left clicks
measure-left-about = Tries to open a tile, whether or not they changed anything.
measure-right = Right clicks
measure-right-about = Flags and question marks set or cleared.
measure-chords = Chords
measure-chords-about = Tries to open a number's neighbours, whether or not they changed anything.
measure-effective = Effective clicks
measure-effective-about = Opens of a safe tile, first flags on a real mine, and chords that opened something.
measure-efficiency = Efficiency
measure-efficiency-about = Also called IOE: the 3BV solved ÷ the clicks. Good chords can take it over 100%.
measure-correctness = Correctness
measure-correctness-about = The share of the clicks that were effective.
measure-throughput = Throughput
measure-throughput-about = The 3BV solved ÷ the effective clicks: efficiency with the wasted clicks left out.
measure-rqp = RQP
measure-rqp-about = The time squared ÷ the 3BV solved. It rewards a short time and speed together, and lower is better.
measure-stnb = STNB
measure-stnb-about = A score from time and 3BV that puts 8 × 8, Medium and Hard on one scale, by the formula of ms_toollib. Higher is better, and other boards have none.
measure-zini = ZiNi
measure-zini-about = An estimate of the fewest clicks that clear the board with flags and chords, for someone who knows where the mines are.
measure-human-zini = Human ZiNi
measure-human-zini-about = Like ZiNi, but it starts from the openings and works only from tiles that are open, as a person does.
measure-path = Path
measure-path-about = How far the mouse travelled over the board, in pixels at 16 to a tile.
measure-pluck = Odds survived
measure-pluck-about = The share of players who would survive the same guesses. At 100% no risk was taken. Other programs give this as pluck, its negative logarithm.
measure-under = under { $value }

## The first page.

hub-title = What shall we play?
hub-promise = No account and no adverts. Your games stay on your device.
hub-minesweeper = Read the numbers, flag the mines and clear the field, with no guessing if you like.
hub-cards = Remember the animals and match the pairs: against the clock, at your ease or with a friend.
hub-play = Play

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
board-unsure = { $tile }, unsure

## The names of the grades and patterns.

## Hints and verdicts. Each stands under a picture on a phone, so keep it short.

## The steps of an explanation. $number, $first and $second are each a digit in a coloured outline, as on the board.

## What a screen reader hears in place of the picture. $place is a board-place.

coach-pattern-full = Full number
coach-pattern-tight = Tight number
coach-pattern-one-one = 1-1
coach-pattern-one-two = 1-2
coach-pattern-one-two-one = 1-2-1
coach-pattern-one-two-two-one = 1-2-2-1
coach-pattern-reduction = Reduction
coach-pattern-hole = Hole
coach-pattern-triangle = Triangle
coach-pattern-one-three-one-corner = 1-3-1 corner
coach-pattern-two-two-two-corner = 2-2-2 corner
coach-pattern-chain = Chain
coach-pattern-counting = Counting

coach-explanation = Explanation
coach-step-back = Previous step
coach-step-on = Next step
coach-look = Look here. One tile nearby is safe: can you spot it?
coach-look-at-total = Look at how many mines are left. Can you spot a safe tile?
coach-wrong-flag = This flag is wrong: there's no mine under it. Can you see why?
coach-guess = Nothing is certain, so you'll have to guess. Try this tile: its risk is { $chance }.
coach-rough-guess = No safe tile turned up on this big board. Try this one: its risk is about { $chance }.
coach-needless-guess = You didn't need to guess: another tile was safe. The risk here was { $chance }.
coach-sealed-guess = Bad luck. You had to guess here sooner or later, and the risk was { $chance }.
coach-forced-guess = Bad luck. No tile was safe, so you had to guess, and the risk was { $chance }.
coach-rough-forced-guess = It looks as if you had to guess. The risk was about { $chance }.
coach-missed = The outlined tile was the one to open.
coach-find-safe-move = Find the safe move
coach-offer = New to Minesweeper?
coach-offer-take = Take a one-minute lesson
coach-offer-decline = No thanks

coach-beside-empty = An empty tile has no mines around it.
coach-full =
    { $count ->
        [one] This { $number } already touches its mine.
       *[other] This { $number } already touches its { $count } mines.
    }
coach-tight =
    { $count ->
        [one] This { $number } touches only one closed tile.
       *[other] This { $number } touches only { $count } closed tiles.
    }
coach-tight-more =
    { $count ->
        [one] This { $number } still needs one mine, and has only one tile left.
       *[other] This { $number } still needs { $count } mines, and has only { $count } tiles left.
    }
coach-suppose-mine = Let's try something. What if this tile were a mine?
coach-suppose-safe = Let's try something. What if this tile were safe?
coach-suppose-also = Let's go one step further. What if this tile were a mine?
coach-too-many = But now this { $number } touches too many mines. That can't be right!
coach-refuted-mine = A mine here just doesn't work.
coach-refuted-safe = It doesn't work without a mine here.
coach-summary-safe = This one takes too long to show. However you fit mines to these numbers, this tile is safe.
coach-summary-mine = This one takes too long to show. However you fit mines to these numbers, one lands here.
coach-known-mines =
    { $count ->
        [one] The numbers already give away this mine.
       *[other] The numbers already give away these { $count } mines.
    }
coach-mines-in-all =
    { $count ->
        [one] Let's count. The whole board has just one mine.
       *[other] Let's count. The whole board has { $count } mines.
    }
coach-group-exactly =
    { $count ->
        [one] These tiles must hold exactly one mine, or their numbers won't add up.
       *[other] These tiles must hold exactly { $count } mines, or their numbers won't add up.
    }
coach-group-at-least =
    { $count ->
        [one] These tiles must hold at least one mine, or their numbers won't add up.
       *[other] These tiles must hold at least { $count } mines, or their numbers won't add up.
    }
coach-group-at-most =
    { $count ->
        [one] These tiles can hold at most one mine, or their numbers won't add up.
       *[other] These tiles can hold at most { $count } mines, or their numbers won't add up.
    }
coach-none-left = No mine is left for anywhere else.
coach-all-taken =
    { $count ->
        [one] Together, these tiles use up the one mine that is left.
       *[other] Together, these tiles use up all { $count } mines that are left.
    }
coach-over-the-total = But that's more mines than the whole board has. That can't be right!
coach-too-few-left = But these tiles need at least { $taken }, and we have { $left } left. That can't be right!
coach-too-many-left = But we have { $left } to place, and room for only { $room }. That can't be right!

coach-number-at = { $number } at { $place }
coach-spoken-number = Number { $number } at { $place }.
coach-spoken-mine = A mine at { $place }.
coach-spoken-safe = Safe at { $place }.
coach-spoken-tile = Outlined at { $place }.
coach-beyond-edge = Some of them are past the cut edge.
coach-rough-missed = Another tile was safe. The risk here was about { $chance }.
coach-shown-mine = The numbers showed a mine here. Want to see how?
coach-flag-opened-mine = A flag was in the wrong place, so that number opened a mine.
coach-risky-guess = You had to guess, but your risk was { $chance }. On the outlined tile it was only { $safer }.
coach-so-safe-tile = So this tile is safe.
coach-so-safe-tiles = So these tiles are safe.
coach-so-mine = So this tile must be a mine.
coach-so-mines = So these tiles must be mines.
coach-then-safe-tile = Then this tile would be safe.
coach-then-safe-tiles = Then these tiles would be safe.
coach-then-mine = Then this tile would be a mine.
coach-then-mines = Then these tiles would be mines.
coach-needs =
    { $count ->
        [one] This { $number } needs one mine, and it must be in one of these tiles.
       *[other] This { $number } needs { $count } mines, and they must be among these tiles.
    }
coach-needs-more =
    { $count ->
        [one] This { $number } still needs one mine, and it must be in one of these tiles.
       *[other] This { $number } still needs { $count } mines, and they must be among these tiles.
    }
coach-allows =
    { $count ->
        [one] These tiles also touch this { $number }, so they can hold only one mine.
       *[other] These tiles also touch this { $number }, so they can hold only { $count } mines.
    }
coach-allows-more =
    { $count ->
        [one] This { $number } has room for just one more mine, so these tiles can hold only one.
       *[other] This { $number } has room for just { $count } more mines, so these tiles can hold only { $count }.
    }
coach-short =
    { $count ->
        [one] This { $number } has to find one more mine somewhere else.
       *[other] This { $number } has to find { $count } more mines somewhere else.
    }
coach-counts-too =
    { $count ->
        [one] This { $number } touches all of those tiles too, so that mine counts for it as well.
       *[other] This { $number } touches all of those tiles too, so those { $count } mines count for it as well.
    }
coach-rest-shared =
    { $count ->
        [one] The { $first } has its other mine in these tiles, which the { $second } touches too.
       *[other] The { $first } has its other { $count } mines in these tiles, which the { $second } touches too.
    }
coach-gives-all = The { $first } gives this { $second } all the mines it needs.
coach-not-side-by-side = They can't be side by side, or one of these 1s would touch both.
coach-at-the-ends = So the mines are at the two ends, one beside each 1.
coach-middle-safe = The 2 has both its mines, so the middle tile is safe.
coach-rest-safe = So is any other tile by the 1s.
coach-other-side = It's the same with this 2 and 1, from the other side.
coach-ones-full = Each 1 has its mine now.
coach-no-room = But now this { $number } has no room for all its mines. That can't be right!
coach-mines-to-find =
    { $count ->
        [one] Let's count. Of the board's { $total } mines, just one is still to find.
       *[other] Let's count. Of the board's { $total } mines, { $count } are still to find.
    }
coach-all-found = Let's count. These are all the mines that the board has.
coach-reduced =
    { $count ->
        [one] Take away the mines that this { $number } already touches, and it needs just one more.
       *[other] Take away the mines that this { $number } already touches, and it needs just { $count } more.
    }
coach-drawn-mines = Any mine drawn is a sure one.

## The Learn page.

## An exercise.

## The lessons. Each text is followed by a goal, and has about four lines on a phone.

learn-bad-address = The address has a “{ $name }” that doesn't exist.
learn-puzzles = Puzzles
learn-puzzles-of = Puzzles: { $pattern }
learn-rated = At your level
learn-about-rated = Find a safe tile. The puzzles follow your rating.
learn-rating = Rating { $points }
learn-run = Streak run
learn-about-run = Each puzzle is harder than the last, until you miss one.
learn-best-run = Best { $solved }
learn-solved = Solved: { $solved }
learn-run-over = Run over: { $solved } (best { $best })
learn-new-run = New run
learn-mistakes = Your mistakes
learn-about-mistakes = Slips from your own games come back until you have them.
learn-due = Due: { $count }
learn-none-due = Nothing is due. When you slip in a game, that moment comes back here as a puzzle.
learn-no-storage = Your games can't be read just now, because the browser's storage isn't answering.
learn-missed-patterns = Patterns that you miss
learn-your-losses = Your losses
learn-too-few-games = After 20 finished games, this shows whether you lose less than before.
learn-losing-less = You lose less than before.
learn-losing-as-much = You lose as often as before.
learn-losing-more = You lose more than before.
learn-losses-latest = Of your last { $games } games you lost { $lost }, and { $avoidable } of those had a safe move.
learn-losses-earlier = Of the { $games } before that you lost { $lost }, and { $avoidable } of those had a safe move.
learn-how-rated = How is a puzzle's difficulty set?
learn-how-rated-text = It is an estimate, and wasn't measured on people. Each pattern has a base, from 500 for a full number to 1,700 for a chain. A longer explanation adds to it, and more safe tiles take from it. Your rating is a Glicko-2 rating against those estimates, and stays on this device.

learn-back = Journey and puzzles
learn-show-me = Show me
learn-next = Next
learn-next-puzzle = Next puzzle
learn-back-to-play = Back to the game
learn-goal-safe-tile = Open a safe tile.
learn-goal-puzzle = Open a tile that is certainly safe. A lucky guess doesn't count.
learn-goal-retry = This is the moment before your loss. Open a tile that is certainly safe.
learn-slip-mistake = In one of your games you made a mistake here. The board is turned or mirrored.
learn-slip-guess = In one of your games you guessed here, and had no need to. The board is turned or mirrored.
learn-slip-hesitation = In one of your games you thought for a long time here. The board is turned or mirrored.
learn-right-safe = Right! That tile is certainly safe.
learn-wrong-mine = Not that one: it is certainly a mine.
learn-wrong-risky = That would be a guess: its chance of a mine is { $chance }. Another tile is certainly safe.
learn-no-replay = That game's moves aren't stored on this device.
learn-not-lost = That game wasn't lost.
learn-was-forced = There was no safe move: that loss was bad luck.
learn-no-solver = The solver is out of reach, so this position can't be judged.

learn-progress-unread = Your journey and rating can't be read just now, because the browser's storage isn't answering.
learn-progress-damaged = The record of your journey and rating is damaged, so they start afresh. Importing a backup brings them back.
learn-progress-newer = Your journey and rating were saved by a newer version. Update to see them.
learn-rating-up = Rating { $points } (+{ $change })
learn-rating-down = Rating { $points } (−{ $change })

## What the first page knows of the player.

today-no-best = No best yet
today-best-time = Best: { $time } on { $level }
today-paw-print = A paw print
today-continue = Continue
today-due =
    { $count ->
        [one] { $count } puzzle is due
       *[other] { $count } puzzles are due
    }
today-from-your-games = From your own games
today-puzzles = Puzzles at your level
today-rating = Rating { $points }
today-daily = Today
today-daily-board = Daily board
today-daily-deal = Daily deal
today-solved = Solved
today-to-play = Start
today-screenshot = Read a screenshot
today-screenshot-detail = Stuck in any Minesweeper? See the safe tile, and why.
today-try-again = Try again
today-mistakes = Learn from your mistakes

## The analysis board.

analyse-width = Width
analyse-height = Height
analyse-mines = Mines
analyse-unknown = unknown
analyse-how = Pick a tile from the palette and press the board, or type digits on it. Each closed tile shows its chance of a mine, in per cent.
analyse-brush = Paint with
analyse-explain = Explain a tile
analyse-undo = Undo
analyse-redo = Redo
analyse-paste-or-open = Paste or open a position
analyse-play = Play from here
analyse-certain = Safe tiles: { $safe }. Certain mines: { $mines }.
analyse-guess = No tile is safe. The framed one is the best guess: its chance of a mine is { $chance }.
analyse-estimates = This position is too large to count exactly, so some chances are estimates.
analyse-numbers-clash = Impossible: no mines can meet all the framed numbers.
analyse-total-clashes = Impossible with a mine total of { $mines }: these numbers allow from { $fewest } to { $most }.
analyse-no-layout = No mines could be laid for this position. It needs a mine and a safe tile.
analyse-no-game = A game needs a board of at least 5 × 5, an opened tile, and a safe tile still to open.
analyse-rows = Type or paste a row on each line: 0 to 8 for an opened tile, H or # for a closed one, and F for a flag. A first line such as 5x3x2 gives the width, the height and the mines.
analyse-use-text = Use this text
analyse-open-file = Open a .mine file
analyse-unreadable = The browser couldn't read that file.
analyse-bad-link = The position in this link can't be read.
analyse-bad-empty = It has no row of tiles, such as 12#F.
analyse-bad-length = It is longer than 1 MB, which no position is.
analyse-bad-form = It should give a size, a mine total and the tiles, with dots between them.
analyse-bad-size = A side is a whole number from 1 to 500.
analyse-bad-mines = It has more mines than tiles.
analyse-bad-total = From 0 to { $most }, or empty if unknown.
analyse-bad-letter = “{ $letter }” is no tile. Use 0 to 8, H or #, and F.
analyse-bad-row = Line { $line } has the wrong length, as the board's width is { $width }.
analyse-bad-tiles = The number of tiles is { $found }, and its size needs { $wanted }.
analyse-mines-left = Mines left
analyse-bad-left = From { $fewest } to { $most }, or empty if unknown.
analyse-levels = Start from an empty board
analyse-cut-edges = Cut edges
analyse-cut-top = Top edge is cut
analyse-cut-right = Right edge is cut
analyse-cut-bottom = Bottom edge is cut
analyse-cut-left = Left edge is cut
analyse-piece = The board goes on beyond a dashed edge, so the mine total is not used.
analyse-whole = It's the whole board
analyse-show = Show me
analyse-uncertain = Nothing proves this tile either way: its chance of a mine is { $chance }.
analyse-already-open = This tile is open already. Press a closed one.
analyse-last-position = Your last position
analyse-bad-binary = That file is not text.
analyse-bad-cut = After the tiles it may only name cut edges, as in &cut=top,left.
analyse-bad-words = Line { $line } has words between two rows. Paste one board at a time.
analyse-ask-sign = What does “{ $sign }” stand for here?
analyse-ask-blank = What do the blanks stand for here?
analyse-ask-heading = Is line { $line } the board's size, or its first row?
analyse-is-empty = Empty tiles
analyse-is-closed = Closed tiles
analyse-is-nothing = Only spacing
analyse-is-size = Its size
analyse-is-row = A row
analyse-screenshot = Screenshot
analyse-invitation = Stuck? Paste or drop a screenshot of any Minesweeper. It never leaves this device.
analyse-reading = Reading the picture…
analyse-not-a-picture = That file isn't a picture. Use PNG, JPEG, WebP or GIF.
analyse-picture-too-large = That picture has more than 50 megapixels. Crop it to the board.
analyse-picture-damaged = The browser couldn't open that picture. It may be damaged.
analyse-reader-not-loaded = The picture reader didn't load. Check the connection, and try again.
analyse-reader-failed = The reader failed on that picture.
analyse-no-board = No board was found in this picture.
analyse-no-board-in-frame = No board was found in that frame.
analyse-frame-board = Frame the board
analyse-frame-how = Drag from one corner of the tiles to the opposite one.
analyse-frame-left = Left
analyse-frame-top = Top
analyse-frame-right = Right
analyse-frame-bottom = Bottom
analyse-read-frame = Read this frame
analyse-check = Check the tiles marked “?” ({ $count }): if one is misread, this may be wrong.
analyse-check-picture = Check the reading against the picture.
analyse-how-to-mend = Press a tile to see why. To mend one, pick the right tile from the palette first. Its look-alikes change with it.
analyse-all-right = They're right
analyse-only-this = Only this tile
analyse-use-total =
    { $mines ->
        [one] Whole board, { $mines } mine
       *[other] Whole board, { $mines } mines
    }
analyse-picture = Picture
analyse-copy-picture = Copy picture
analyse-picture-copied = The picture and its link were copied.
analyse-total-may-help = With the mine total, a safe tile may turn up.

## The card game.

cards-title = Card matching
cards-board = Cards
cards-mode = Mode
cards-stages = Stages
cards-relaxed = Relaxed
cards-two-players = Two players
cards-bad-mode = There is no mode “{ $text }”, so this is Stages. The others are “relaxed”, “two-players”, “computer”, “daily” and “little”.
cards-invitation =
    { $pairs ->
        [one] Find the { $pairs } pair
       *[other] Find the { $pairs } pairs
    }
cards-stages-rules = You see every card for two seconds, then race the clock.
cards-relaxed-rules = Turn two cards at a time. There is no time limit: can you match par, the turns that a perfect memory would take?
cards-two-players-rules = Take turns on this device, with no time limit. A pair earns another turn, and the most pairs wins.
cards-start = Start
cards-new-game = New game
cards-loading = Fetching the animals…
cards-no-pictures = The animals' pictures didn't load. Check your connection, then try again.
cards-stage = Stage { $stage }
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
cards-pair = { $animal }: a pair! { $found } of { $pairs }.
cards-mismatch = { $animal }: no match.
cards-stage-cleared = Stage { $stage } cleared!
cards-time-up =
    Time's up.
    You reached stage { $stage }.
cards-all-cleared =
    You won!
    Stage 12 cleared.
cards-cleared =
    { $turns ->
        [one] All pairs found in { $turns } turn.
       *[other] All pairs found in { $turns } turns.
    }
cards-winner = { $player } wins, { $won } to { $lost }.
cards-draw =
    { $pairs ->
        [one] A draw: { $pairs } pair each.
       *[other] A draw: { $pairs } pairs each.
    }
cards-warming-up = Just warming up. Try remembering two or three pairs from the preview.
cards-good-start = A good start. The animals are getting to know you.
cards-sharp = Sharp eyes and quick fingers!
cards-elephant = An elephant would envy that memory.
cards-well-played = Well played. Another round?
cards-to-play = { $player }'s turn.
cards-new-best-all = Best: all 12 stages, a new record!
cards-new-best-stage = Best: stage { $stage }, a new record!
cards-new-best-turns =
    { $turns ->
        [one] Best: { $turns } turn, a new record!
       *[other] Best: { $turns } turns, a new record!
    }
cards-computer = Computer
cards-forgetful = Forgetful
cards-fair = Fair
cards-sharp-memory = Sharp
cards-perfect = Perfect
cards-size =
    { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }
cards-found =
    { $pairs ->
        [one] { $found } of { $pairs } pair
       *[other] { $found } of { $pairs } pairs
    }
cards-game = Cards: { $mode }
cards-game-with = Cards: { $mode }, { $detail }
cards-computer-strength = Computer ({ $strength })
cards-turns-and-par =
    { $turns ->
        [one] { $turns } turn, par { $par }
       *[other] { $turns } turns, par { $par }
    }
cards-every-stage = All 12 stages
cards-scores = { $first } ({ $ours }) – { $second } ({ $theirs })
cards-scores-with-head-start = { $first } ({ $ours }) – { $second } ({ $theirs }), with a head start
cards-bad-size = A board can't have “{ $text }” pairs, so this one has 12. The sizes are 3, 6, 8, 12, 18 and 24.
cards-fixed-size = Stages and the daily deal always have 12 pairs.
cards-bad-date = The daily deal needs a real date, written like { $today }, and “{ $text }” isn't one. This is today's.
cards-future-daily = The deal for { $date } is in the future and can't be played yet. This is today's.
cards-computer-rules = The computer knows only the cards it has seen. A pair earns another turn.
cards-daily-rules = Everyone gets the same 12 pairs, with no time limit. Play each day to build a streak.
cards-daily-invitation = The deal for { $date }
cards-small-game = Little game
cards-sizes = Size
cards-change-size = Change size
cards-strength = Opponent's memory
cards-elsewhere = This game is open in another tab. Resume brings it here.
cards-ended-elsewhere = That card game has ended in another tab.
cards-speech = Say the names
# The tag of this file's language. It picks the voice that says the animals' names.
cards-voice-language = en
cards-matched-by = { $animal }, matched by { $player }
cards-not-found = { $animal }, not found
cards-computer-turns = The computer turns row { $row }, column { $column }.
cards-seat = Player: { $player }. Score: { $score }. Head start: { $head }. Rounds won: { $won }.
cards-players = Players
cards-name = Name
cards-colour = Colour
cards-animal = Animal
cards-red = Red
cards-orange = Orange
cards-green = Green
cards-blue = Blue
cards-purple = Purple
cards-pink = Pink
cards-head-start = Head start
cards-fewer-pairs = One pair fewer
cards-more-pairs = One pair more
cards-from-next-round = A new head start or opponent applies from the next round.
cards-done = Done
cards-tally = Rounds won: { $first } to { $second }.
cards-reset-tally = Reset
cards-even-up = Even it up
cards-next-head-start =
    { $pairs ->
        [one] { $name } will start with { $pairs } pair.
       *[other] { $name } will start with { $pairs } pairs.
    }
cards-stars =
    { $stars ->
        [one] { $stars } star of 3
       *[other] { $stars } stars of 3
    }
cards-par = Par is { $par }.
cards-no-slips = You forgot nothing!
cards-look-back = Look back
cards-slip = Turn { $turn }: you had already seen the other { $animal }.
cards-slip-place = It was in row { $row }, column { $column }.
cards-slip-number = { $number } of { $total }
cards-earlier = Earlier turn
cards-later = Later turn
cards-first-try = First try: { $score }.
cards-undo-reset = Undo
cards-tally-unread = The rounds won couldn't be read.
cards-daily-found = { $date } · { $found }
cards-several = { $count } × { $animal }
cards-slip-partner = Turn { $turn }: you had already seen the partner of “{ $face }”.
cards-second-back = face down, second half
cards-turned = { $face }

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
history-no-games-why = Every game you finish is kept here, with its replay. You can also drop replays from other programs on this page, even a whole folder or a zip.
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
history-no-guess = No guessing
history-board =
    { $mines ->
        [one] { $width } × { $height }, { $mines } mine
       *[other] { $width } × { $height }, { $mines } mines
    }
history-imported = Imported
history-all-games = All games
history-too-wide-for-mbf = This board doesn't fit MBF, whose sides are at most 255 tiles. Share board saves it whole.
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
history-drop-here = Drop replays, a folder, a zip, a board or a backup
history-importing = Importing…
history-merged =
    { $games ->
        [one] Backup imported: { $games } game added to the history, { $saves } in progress.
       *[other] Backup imported: { $games } games added to the history, { $saves } in progress.
    }
history-nothing-new = Everything in this backup is already here.
history-not-imported = Nothing was imported.
history-one-at-a-time = Wait for the work in progress to end, or cancel it.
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
history-daily = Daily { $date }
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
history-add-folder = Add a folder of replays
history-your-files = Your files
history-added =
    { $count ->
        [one] { $count } game added.
       *[other] { $count } games added.
    }
history-known =
    { $count ->
        [one] { $count } game was already here.
       *[other] { $count } games were already here.
    }
history-refused =
    { $count ->
        [one] { $count } file was refused.
       *[other] { $count } files were refused.
    }
history-cancelled-midway = The rest was cancelled. Import the same files again to add it.
history-no-files = There are no files in it.
history-play-board = Play this board
history-too-many-files =
    { $most ->
        [one] There are too many files: the limit is { $most } file at once.
       *[other] There are too many files: the limit is { $most } files at once.
    }
history-too-many-bytes = The files are too large together: the limit is { $gib } GiB, unpacked.
history-zip-damaged = The zip is damaged or cut short.
history-zip-encrypted = The file needs a password. Unpack the zip first.
history-zip-unsupported = The zip is packed in a way that isn't supported. Unpack it first.
history-nested = A zip, a set of replays or a backup can't be read inside a zip. Unpack it first.
history-which-names = Which names are yours?
history-names-why = Games under your names get statistics of their own, and puzzles from their mistakes.
history-merge = Count them together with the games played here
history-no-name = No name
history-game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
history-both = { $first } · { $second }
history-classic = Classic
history-grade = Logic { $grade }
history-safe-first = Merely safe first open
history-named = { $name } { $value }
history-filter = Filter
history-clear-filter = Clear filter
history-level = Level
history-rules = Rules
history-result = Result
history-player = Player
history-flags = Flags
history-from = From
history-to = To
history-sort-by = Sort by
history-order = Order
history-date = Date
history-all = All
history-me = Me
history-played-here = Played here
history-only-finished = Finished
history-only-won = Won
history-only-lost = Lost
history-only-unfinished = Unfinished
history-ascending = Ascending
history-descending = Descending
history-with-flags = With flags
history-no-flags = No flags
history-no-match = No games to show
history-bad-parameter = The address has a value that can't be understood, which is ignored: { $name }=“{ $value }”.
history-none-counts = None of the games that this filter leaves counts for statistics.
history-more-bests = Bests with and without flags
history-time-against-bbbv = Time against 3BV
history-bbbv-tick = 3BV { $value }
history-scatter = Times from { $least-time } to { $most-time }, on boards with a 3BV from { $least-bbbv } to { $most-bbbv }
history-scatter-why = Lower dots are quicker games, and those further right had more to open.
history-chart-of-wins = Each dot is a win.
history-chart-of-losses = Each dot is a loss.
history-chart-of-unfinished = Each dot is an unfinished game.
history-too-few-to-chart = A chart appears once two games have this figure.
history-export-as = Export { $format }
history-export-zip = Export as a zip
history-preparing-zip = Preparing the zip…
history-preparing-csv = Preparing the CSV…
history-csv-incomplete = Some measures are still being worked out, so their cells are empty. Export again when that is done.
history-no-writer = The zip writer failed to load or stopped.
history-too-wide-for-evf = This board doesn't fit EVF, whose sides are at most 255 tiles. RAWVF holds it.
history-too-long-to-export = This game is too long for that format.
history-too-long-for-link = This game is too large for a link. Export it as a file instead.
history-share-replay = Share replay
history-share-board = Share board
history-add-to-history = Add to my history
history-from-link = From a link
history-link-newer = A newer version of Flip & Flag made this replay link. Update to open it.
history-link-damaged = This replay link is cut short or damaged.
history-card-streak =
    { $days ->
        [one] Card streak: { $days } day
       *[other] Card streak: { $days } days
    }
history-rolling-mean =
    { $count ->
        [one] The line is the mean of the last { $count } game.
       *[other] The line is the mean of the last { $count } games.
    }
history-sampled =
    { $total ->
        [one] The dots show { $shown } of { $total } game.
       *[other] The dots show { $shown } of the { $total } games.
    }
history-show-unfinished =
    { $count ->
        [one] Show { $count } unfinished game
       *[other] Show { $count } unfinished games
    }
history-measuring =
    { $count ->
        [one] Working out the measures of { $count } more game…
       *[other] Working out the measures of { $count } more games…
    }
history-zip-why =
    { $count ->
        [one] The zip holds the { $count } Minesweeper game in this list, as a replay that other programs can watch.
       *[other] The zip holds the { $count } Minesweeper games in this list, as replays that other programs can watch.
    }
history-left-out =
    { $count ->
        [one] { $count } game was left out, since it is damaged or too large for that format.
       *[other] { $count } games were left out, since they are damaged or too large for that format.
    }
history-too-many-for-zip =
    { $most ->
        [one] A zip holds at most { $most } game. Narrow the list with the filter.
       *[other] A zip holds at most { $most } games. Narrow the list with the filter.
    }
history-explain = What they mean:
history-game-tick = Game { $number }
history-bad-game-id = The game ID is cut short or damaged, or was copied before the first tile was opened.
history-corrected = Corrected from the files (mode or date): { $count }.
history-csv-unmeasured = Games whose measures couldn't be worked out: { $count }. Some of their cells are empty.
history-backup-imported = Backup imported.
history-moved-on =
    { $count ->
        [one] { $count } game was brought up to date.
       *[other] { $count } games were brought up to date.
    }
history-parted-ways =
    { $count ->
        [one] { $count } game was played on differently in two places. Both are kept, and the later is practice.
       *[other] { $count } games were played on differently in two places. Both are kept, and the later is practice.
    }
history-progress-moved-on = Your progress was brought up to date.
history-stopped-midway = The import stopped partway.
history-send = Send to another device
history-saved-to-send = Saved as { $file }. Import it on the other device.
history-sent = Shared. Import the file on the other device.
history-backup-due = Your recent games are only in this browser, which may clear them.
history-make-backup = Make a backup
history-today = Today
history-yesterday = Yesterday
history-from-to = { $from }–{ $to }
history-skip-list = Skip the list
history-rating-moved = Your puzzle rating went from { $from } to { $to }, since the puzzles in the backup count too.
history-win-count =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }

## The replay viewer.

viewer-play = Play
viewer-to-start = Go to the start
viewer-previous = Previous move
viewer-next = Next move
viewer-to-end = Go to the end
viewer-speed = Speed
viewer-times = { $speed }×
viewer-timeline = Timeline
viewer-seconds = { $seconds } s
viewer-move-of = Move { $number } of { $total }
viewer-won = Won
viewer-lost = Lost
viewer-unfinished = Left unfinished
viewer-step-back = Play the game back, or step through it to see what was safe before each move.
viewer-opens = Opens the ringed tile after { $wait }.
viewer-given = The first open is made for the player.
viewer-chords = Chords on the ringed tile after { $wait }.
viewer-flags = Flags the ringed tile after { $wait }.
viewer-questions = Puts a question mark on the ringed tile after { $wait }.
viewer-clears = Unmarks the ringed tile after { $wait }.
viewer-place = Row { $row }, column { $column }.
viewer-some-safe =
    { $count ->
        [one] { $count } tile was certainly safe.
       *[other] { $count } tiles were certainly safe.
    }
viewer-none-safe = No tile was certainly safe.
viewer-sealed = Nothing elsewhere could help here.
viewer-none-found = The solver found no safe tile, but may have missed one.
viewer-risk = The chance of a mine was { $chance }.
viewer-rough-risk = On the riskiest tile opened, the chance of a mine was about { $chance }.
viewer-proven = Proven
viewer-forced-guess = Forced guess
viewer-needless-guess = Needless guess
viewer-mistake = Mistake
viewer-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
viewer-reviewing = Reviewing the moves… { $share }
viewer-no-review = The solver failed to load or stopped, so there is no review. Playback still works.
viewer-take-over = Take over
viewer-explain = Explain
viewer-hide-explanation = Close
viewer-to-first-error = First error
viewer-heat-map = Heat map
viewer-heat-map-about = The larger the glow on a tile, the longer the moves there took.
viewer-move-number = move { $number }
viewer-show-more = Show more
viewer-luck = Luck and skill
viewer-guesses =
    { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }
viewer-no-guesses = No guess was found in this game.
viewer-survived = Luck: you survived guesses that { $chance } would.
viewer-lost-to-guess = The losing guess had a risk of { $chance }.
viewer-lost-by-rule = Under No luck, a needless guess always loses.
viewer-accuracy = Accuracy: on average, your guesses kept { $share } of the best move’s chance.
viewer-spared-guesses =
    { $count ->
        [one] No luck made { $count } forced guess safe, so it risked nothing.
       *[other] No luck made { $count } forced guesses safe, so they risked nothing.
    }
viewer-spared = No luck made it safe.
viewer-risk-of = { $chance } risk
viewer-was-best = It was the best guess.
viewer-best-guess = The best guess, starred, had a risk of { $chance }.
viewer-given-up = The chance of winning fell from { $best } to { $played }.
viewer-time-spent = Where the time went
viewer-thinking = Thinking
viewer-travel = Travel
viewer-waste = Waste
viewer-thinking-by-pattern = Thinking, by pattern
viewer-unproved = Not proven
viewer-other-moves = Other moves
viewer-time-method = This is an estimate. Travel is the time to reach and click each tile, at the pace of the game’s quicker moves. Waste is that time for wasted clicks, and the rest is thinking.
viewer-drill = Practise: { $pattern }
viewer-slowest = Slowest moments
viewer-slowest-about = Thinking that was broken by wasted clicks counts for the move that followed them.
viewer-up-to = up to { $time }
viewer-wasted-clicks = Wasted clicks
viewer-wasted-click = Wasted click
viewer-clicks =
    { $count ->
        [one] { $count } click
       *[other] { $count } clicks
    }
viewer-wasted-about = A click is wasted unless it opens something or is the first flag on a mine.
viewer-wasted-open = Open
viewer-wasted-chord = Chord
viewer-wasted-flag = Flag
viewer-wasted-mark = Change of mark
viewer-habits = What slows you down
viewer-pattern-cost = { $pattern } patterns cost you { $cost } a game.
viewer-waste-cost = Wasted clicks cost you { $cost } a game.
viewer-watch = Watch { $time }
viewer-no-habits = No pattern costs you noticeable time, and nor do wasted clicks.
viewer-timing-games = Timing your latest games… { $done } of { $total }
viewer-habits-failed = Your games couldn’t be read or timed. Reload the page to try again.
viewer-habits-method =
    { $count ->
        [one] Estimated from your latest { $count } game that got at least halfway. A pattern’s cost is how much longer you think before it than before a move that needs only one number.
       *[other] Estimated from your latest { $count } games that got at least halfway. A pattern’s cost is how much longer you think before it than before a move that needs only one number.
    }
viewer-after-last-move = After the last move

sitting-title = This sitting
sitting-games = Games
sitting-wins = Wins
sitting-fastest = Fastest
sitting-record = Your best
sitting-recent = Latest wins
sitting-ahead = { $seconds } s ahead of your best
sitting-behind = { $seconds } s behind your best
sitting-level = Level with your best

decks-alphabet = A:a B:b C:c D:d E:e F:f G:g H:h I:i J:j K:k L:l M:m N:n O:o P:p Q:q R:r S:s T:t U:u V:v W:w X:x Y:y Z:z
decks-fixed = Stages and the daily deal always use the animals.
decks-unknown = There is no deck “{ $text }”, so these are the animals. The others are “letters”, “numbers”, “sums” and “names”.
decks-missing = That deck isn't on this device, so these are the animals.
decks-too-small = The deck has too few pairs for that size.
decks-title = Decks
decks-animals = Animals
decks-letters = Letters
decks-numbers = Numbers
decks-sums = Sums
decks-names = Animal names
decks-own = My deck
decks-game = { $game } ({ $deck })
decks-new = New deck
decks-open-file = Open a file
decks-edit = Edit { $name }
decks-share = Share { $name }
decks-words = Words
decks-words-how = One pair to a line. You can paste from a spreadsheet.
decks-words-example = dog - perro
decks-heading = Heading: { $text }
decks-left-out = Line { $line } has no pair, and is left out: { $text }
decks-more-columns = Only the first two columns are used.
decks-photos = Photos
decks-photos-how = Each photo is a pair. They stay on this device.
decks-photo = Photo { $number }
decks-photo-name = Caption { $number }
decks-adding = Adding photo { $number } of { $total }…
decks-crop = Crop { $name }
decks-crop-how = Drag the photo, or use the arrow keys.
decks-zoom = Zoom
decks-remove = Remove { $name }
decks-with-names = Pair each photo with its caption
decks-two-backs = A different back for each half
decks-first-voice = Voice of the first half
decks-second-voice = Voice of the second half
decks-own-voice = Player's language
decks-save = Save
decks-back = Back
decks-delete-why = Delete this deck for good? Finished games stay, and a game in progress keeps its cards.
decks-too-few = A deck needs at least 3 pairs. Add words or photos.
decks-too-many = Too many pairs: { $count }. The limit is { $most }.
decks-too-long = A card on line { $line } is too long. The limit is 200 characters.
decks-list-too-large = The list is too large. The limit is 1 MB.
decks-of-file = { $file }: { $fault }
decks-not-a-picture = This browser can't open it as a picture. JPEG and PNG always work.
decks-picture-too-large = The picture is over the limit of 50 megapixels.
decks-no-room = The browser's storage is full or blocked, so these photos weren't saved: { $names }. The rest of the deck is kept.
decks-set-aside = A deck that is damaged, or from a newer version, is set aside. Nothing was deleted.
decks-bad-link = The deck's link is cut short or damaged. Ask for it again, or for its file.
decks-newer = The deck is from a newer version of Flip & Flag. Update first.
decks-bad-file = The deck's file is cut short or damaged.
decks-foreign-file = It holds no deck or list of words. From a spreadsheet, save as CSV or copy the cells.
decks-file-too-large = The file is over the limit of 100 MB.
decks-qr = QR code of the deck's link
decks-long-link = This deck's link is long, and some chats may cut it. The file always arrives whole.
decks-file-how = This deck travels as a file. To add it, press Decks and then Open a file.
decks-share-link = Share link
decks-share-file = Share file

little-leave = Hold to leave
little-again = Play again
little-album = Sticker album: { $count } of { $total }
little-won = You found them all!
little-fixed = The Little game always uses the animals, and begins with two pairs.

challenge-title = Challenge
challenge-tag = Challenge
challenge-send-back = Send back
challenge-you = You
challenge-friend = A friend
challenge-replay = Replay
challenge-from = { $name } challenges you
challenge-race-replay = Race this replay
challenge-played = You've played this round
challenge-daily = Daily of { $date }
challenge-to-beat = To beat: { $result }
challenge-own-result = Your result: { $result }
challenge-needs-guess = This board needs a guess.
challenge-needs-no-guess = Logic alone clears this board.
challenge-own-deals = You each get your own cards, against the same clock.
challenge-lost-at = Hit a mine at { $percent }
challenge-with-hints = with hints
challenge-second-try = second try
challenge-first-stands = Your first result stands.
challenge-you-win = You win this round
challenge-rival-wins = { $name } wins this round
challenge-draw = This round is a draw
challenge-tally = You { $own } : { $rival } { $name }
challenge-results = Results
challenge-last-round = Last round
challenge-no-lead-change = The lead never changed hands
challenge-lead-changes =
    { $count ->
        [one] The lead changed hands { $count } time
       *[other] The lead changed hands { $count } times
    }
challenge-ahead = Ahead
challenge-behind = Behind
challenge-level = Neck and neck
challenge-ahead-by = { $gap } ahead
challenge-behind-by = { $gap } behind
challenge-set-the-pace = Play this board, then send it back.
challenge-reply-about = Play a new board, and one link carries this round and the next.
challenge-play-new = Play a new board
challenge-next-round = Go to the next round
challenge-only-result = Send only the result
challenge-about = Whoever opens this link can race you, or see how you did if they have played.
challenge-name = Your name (optional)
challenge-share-link = Share link
challenge-link = Link
challenge-qr = QR code of the link
challenge-too-large = This board is too large for a challenge link. The most tiles that one holds is { $tiles }.
challenge-damaged = This challenge link was cut short or changed. Ask for it again.
challenge-newer = This challenge is from a newer version. Update the app, then open the link again.
challenge-unknown = This address is of a challenge that isn't stored here. Only the link that Challenge makes works on another device.
challenge-rivalries = Rivalries
challenge-not-read = Your challenges couldn't be read.
challenge-your-turn = Your turn
challenge-their-turn = Their turn
challenge-race-offer = Try this board before you watch.
challenge-race-it = Race it first
challenge-deal-too-large = These cards don't fit in a challenge link, which holds no photos and only short texts.

journey-map = Chapters
journey-chapter = Chapter { $number }
journey-chapter-named = Chapter { $number }: { $title }
journey-board = Board { $number }
journey-locked = Board { $number }, not reached yet
journey-stars = Stars: { $stars } of { $whole }
journey-start-here = From your first tile to winning Hard.
journey-boards-done = Boards done: { $done } of { $whole }
journey-title = Your journey
journey-start = Start the journey
journey-play-board = Play board { $number }
journey-real-game = A real game: { $level }
journey-end = That is the end of the journey. You are ready for real games!
journey-weak = One pattern keeps costing you games: { $pattern }
journey-practise = Play its boards
journey-test-out = Know this already? Test out
journey-test = Win this board with no mistake and no hint, and the whole chapter is yours.
journey-test-missed = To finish the chapter, win its other boards, or this one with no mistake and no hint.
journey-prize = Finish the chapter to win this card
journey-prize-won = Your card: { $animal }.
journey-chapter-done = That finishes the chapter.
journey-won = You won!
journey-all-open = Every safe tile is open.
journey-next-board = Next board
journey-next-chapter = Next chapter
journey-start-again = Start again
journey-why = Why?
journey-got-it = Got it
journey-mistake = A mine! It costs a star, but the move is taken back.
journey-taken-back = A mine! The move is taken back.
journey-risky = You had to guess, but the ringed tile was a much safer place for it.
journey-spared = A good guess, but an unlucky one, so I moved the mine away. In a real game, even good guesses sometimes lose.
journey-flag-mode-on = Turn Flag mode off first.
journey-something-new = There is something new on this board. Play on, and I'll show you when you need it.
journey-spoken = { $tile }.
journey-dense = Dense boards
journey-about-dense = Small boards where nearly every move takes thought. None needs a guess.
journey-no-dense = No board could be dealt.
journey-name-steps = First steps
journey-name-chords = A shortcut
journey-name-sharing = Sharing a mine
journey-name-walls = Along the wall
journey-name-disguises = In disguise
journey-name-corners = Round the corner
journey-name-counting = Counting mines
journey-name-medium = Up to Medium
journey-name-hard = Up to Hard
journey-name-guessing = A good guess
journey-tip-steps = Flag the mines that you are sure of. Then open the other tiles around any number that has all its mines.
journey-tip-chords = When a number has all its flags, press the number to open the rest of its tiles at once.
journey-tip-sharing = When no single number helps, look for two that must share the same mine.
journey-tip-walls = Look along each wall of closed tiles for a 2 beside a 1.
journey-tip-disguises = Take the mines that you know off each number. What is left is often a pattern that you know.
journey-tip-corners = When two numbers aren't enough, bring in a third. Look where a wall turns a corner.
journey-tip-counting = Near the end, the count of mines left is one more clue. Flag every mine to keep it true.
journey-tip-medium = Bigger boards, the same ideas. Stuck in one place? Try another, and come back.
journey-tip-hard = Take your time: there is no clock here, and there is always a safe tile to find.
journey-tip-guessing = These boards need guesses, as real ones do. Open every tile that is certain first.
journey-goal = Mines hide under a few of the closed tiles. Open all the others, and you win. I've opened some to start you off.
journey-teach-numbers = Numbers tell you where the mines are. The ringed 1 says: exactly one of the eight tiles around me is a mine.
journey-first-mine = Only one tile around this 1 is still closed, so that one is the mine. I've marked it. Leave it closed!
journey-first-safe-tile = This other 1 touches the same mine. A 1 has only one, so its other tiles are safe.
journey-open-ticks = Press each tile with a tick to open it.
journey-your-turn = Your turn.
journey-pick-one = Open either of the ringed tiles.
journey-how-to-flag = Put a flag on each marked mine, to remember it: hold your finger on the tile, right-click it, or press F.
journey-flag-for-chord = Here comes a shortcut. First put a flag on the marked mine: hold your finger on it, right-click it, or press F.
journey-teach-chords = The ringed number now has all its flags. Press the number itself, and its other tiles open at once. That is called a chord.
journey-teach-tight = Count the closed tiles around the ringed number. There are just as many as it has mines, so each one is a mine.
journey-teach-full = The ringed number already touches all its mines, so its other tiles are safe.
journey-teach-one-one = One ringed 1 has only two tiles for its mine. The other 1 touches both, so that is its mine too, and the rest of its tiles are safe.
journey-teach-hole = The number behind the gap has its mine on one side of the gap. That fills the number in the gap too, so the tiles beyond are safe.
journey-teach-one-two = The 2 shares two tiles with the 1, and they can hold only one mine. So its far tile is a mine, and any other tile of the 1 is safe.
journey-teach-one-two-one = This is a 1-2 from each side, and each puts a mine at the far end. So there is a mine in front of each 1, and the rest are safe.
journey-teach-one-two-two-one = Here are two 1-2s, back to back. Each puts a mine in front of the other's 2. That fills all four numbers, so the rest are safe.
journey-teach-reduction = One number gives away the marked mines. Take them off each ringed number that they touch. What is left works like a 1-1 or a 1-2.
journey-teach-triangle = The ringed numbers share three tiles. One must have its mines there, and those fill the other too. So the other's own tiles are safe.
journey-teach-one-three-one-corner = The 3 can get only one mine beside each 1. Its third must be in the corner, and the other tiles of the 1s are safe.
journey-teach-two-two-two-corner = Each outer 2 must put a mine beside the middle 2. That makes two, so the tile in the corner is safe.
journey-teach-chain = No pattern fits, so try a “what if”. If the ticked tile were a mine, the ringed numbers couldn't all be right. So it is safe.
journey-teach-counting = Count the mines that are left, after the marked ones. The ringed numbers need them all, so there is none left for the ticked tiles.
journey-teach-guessing = Nothing is certain now, so it is time to guess. Choose a place where few mines hide among many tiles, like the ringed one.
journey-teach-corner = Nothing is certain, so try the ringed corner. With only three neighbours, a corner is the likeliest tile to open up new ground.
journey-teach-coin-toss = One of the ringed tiles is a mine, and no number can ever tell which. That is a coin toss. Waiting never helps, so take it as soon as you see it.
journey-look-alike = Watch out for a look-alike
journey-works = This is it
journey-fails = Not this one
journey-mines-left = Mines left: { $count }
journey-either = may be a mine
journey-alike-tight = The second 1 has two closed tiles. Either could be its mine, so you can't tell yet.
journey-alike-full = The 2 has only one of its mines so far. The other is still hiding, so neither tile is safe.
journey-alike-one-one = In the second picture, each 1 has a tile that the other doesn't touch. They may not share a mine, so nothing is certain.
journey-alike-extra-tile = In the second picture, one more tile is closed. A mine could be there instead, so the pattern no longer holds.
journey-alike-reduction = In the second picture, the flag touches both numbers. Take it off both, and the answer is quite different.
journey-alike-triangle = The 3 needs one more mine than the shared tiles hold. So one of its own tiles is a mine, and you can't tell which.
journey-alike-corner = With another number in the middle, the same shape proves nothing. Check all three numbers.
journey-alike-chain = A mine in the first corner would give the 2 three mines. In the second it breaks no number, and that proves nothing either way.
journey-alike-counting = With two mines left, the 1 takes only one of them. The other must be among the remaining tiles.
journey-alike-coin-toss = In the second picture, a safe tile touches just one of the two. Open it first: its number may settle the matter.
