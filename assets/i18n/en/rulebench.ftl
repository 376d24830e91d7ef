## Tabs and their rules

tab-sudoku = Sudoku
tab-dominoes = Five Up
tab-triangles = Triangles
short-rule-sudoku = No symbol twice in a row, a column or a box.
short-rule-dominoes = Each tile must match an open end.
short-rule-triangles = Two marks are aligned if one straight band holds both.
rule-sudoku = A board is valid when no symbol stands twice in a row, a column or a box. Only filled cells count, so a valid board may still have no solution. That is answered separately, below the verdict.
rule-dominoes = Type the tiles in the order played, such as 6-6 6-5. Any tile may lead. Each later tile covers an open end that shows one of its numbers, and leaves its other number open. A double lies crosswise and has four ends. A set has each tile once. The game is legal if some way of laying the tiles works.
rule-triangles = Straight bands of triangles run three ways: horizontal, rising / and falling \. Two marks are aligned when one band holds both. With a single mark you see its three bands.

## Verdicts

valid = ✓ Valid
invalid = ✗ Invalid
legal = ✓ Legal
illegal = ✗ Illegal
illegal-word = Illegal
aligned = ✓ Aligned
not-aligned = ✗ Not aligned
unfinished = Unfinished
ask-sudoku = Valid?
ask-dominoes = Legal?
ask-triangles = Aligned?
ask-tile = Can { $tile } be laid?
answer-hidden = What do you think? PageDown reveals the answer.
cell = r{ $row }c{ $column }
list = { $first } and { $last }
more = { $count } more
either = { $first } or { $second }

## Sudoku

no-conflict = No symbol stands twice.
unit-row = row { $index }
unit-column = column { $index }
unit-box = box { $index }
conflict = { $symbol } { $count ->
        [2] twice
        [3] three times
       *[other] { $count } times
    } in { $unit }: { $cells }
more-conflicts = … and { $count } more conflicts
candidates = { $count ->
        [0] { $cell } can take nothing
        [one] { $cell } can take only { $symbols }
       *[other] { $cell } can take { $symbols }
    }
solutions = Solutions:
solutions-none = none
solutions-one = exactly one
solutions-many = several
solutions-undecided = undecided in the time allowed
solutions-working = working…
solutions-conflict = none, because of the conflict
solutions-differ = marks where two of them differ.
solution-shown = A solution is shown over the board, which has not changed.
culprits = These { $count } givens cannot all stay: { $cells }.
culprits-unproven = These { $count } givens cannot all stay, and perhaps fewer would do: { $cells }.
cursor-advances = The cursor now advances after each symbol.
cursor-stays = The cursor now stays after each symbol.
no-solution-to-show = There is no solution to show.
reveal-first = Reveal the answer first.

## Five Up

first-tile = Type the first tile, such as 6-6.
all-laid = { $count ->
        [one] Any tile may lead.
        [2] Both tiles can be laid.
       *[other] All { $count } tiles can be laid.
    }
illegal-at = at tile { $position }: { $reason }
why-duplicate = { $tile } was already played as tile { $earlier }.
why-not-in-play = no { $numbers } is in play yet.
why-covered = every end with a { $numbers } is covered, by { $tiles }.
why-needed = no { $numbers } can be open. Tile { $holder } has to cover the { $number }, or tile { $stranded } would have had no place.
tiles-named = { $count ->
        [one] tile { $tiles }
       *[other] tiles { $tiles }
    }
can-open = The next tile can go on: { $numbers }.
replaying = After tile { $position } of { $count }.
tile-pending = Tile { $position } is half typed, so the verdict stops before it.
not-judged = The verdict stops here: { $cause }.
moved = To make room for { $tile }, { $tiles } { $count ->
        [one] has
       *[other] have
    } to turn round.
turnable = { $count ->
        [one] marks { $tiles }, which could lie the other way round.
       *[other] marks { $count } tiles that could lie the other way round.
    }
turned = Another placement: { $tile } the other way round{ $count ->
        [0] .
       *[other] , and with it { $others }.
    }
nothing-to-turn = No tile on the table could lie the other way round.
outline = Too large for a table, so shown as an outline: each arm is indented.
no-tiles-yet = No tile has been played.
tile-lies = { $tile } on the { $number } of { $on }
placement = One way: { $places }

## Triangles

axis-horizontal = horizontal
axis-rising = rising /
axis-falling = falling \
along-horizontal = the horizontal axis
along-rising = the rising axis /
along-falling = the falling axis \
why-aligned = { $first } and { $second } share { $count ->
        [one] a band
       *[other] bands
    } along { $axes }
why-not-aligned = No band holds both { $first } and { $second }. Closest are their bands along { $axis }, { $gap ->
        [one] which lie side by side.
       *[other] which lie { $gap } apart.
    }
marks-missing = { $count ->
        [one] One more mark is needed. It is aligned anywhere on these three bands.
       *[other] Two marks are needed. Space sets one.
    }
marks-surplus = Exactly two marks are needed. Remove { $count ->
        [one] one.
       *[other] { $count }.
    }
band = Band
cursor = cursor

## Around the puzzle

too-small = Needs { $width }×{ $height }. Please enlarge the window.
place = { $number } of { $count }
unsaved = unsaved
no-autosave = (no autosave)
menu = Commands
steps = Steps
shelf = Cleared or replaced puzzles
shelf-empty = This tab has not cleared or replaced any puzzle yet.
summary-board = { $side }×{ $side }, { $count } filled
summary-game = { $count ->
        [one] one tile
       *[other] { $count } tiles
    }
help-more = The menu has more commands, such as sizes, themes and the workshop.
help-keys = Esc close
help-keys-more = ↓ more · Esc close
picker-keys = type to search · Enter choose · Esc close
picker-nothing = Nothing matches.
prompt-open = Open
prompt-save = Save as
prompt-save-page = Save only this puzzle as
prompt-open-lesson = Present the lesson file
prompt-extend-lesson = Add a step to the lesson file (new or existing)
prompt-caption = The step's caption
prompt-path-keys = Tab complete · Enter OK · Esc cancel
prompt-keys = Enter OK · Esc cancel
confirm = Replace the file?
confirm-keys = y replace · n keep
ask-replace = { $file } already exists.
ask-changed = { $file } has changed on disk since it was opened or saved here.
ask-holds-more = { $file } holds more than would be written back, such as titles, notes or another program's format. Only the puzzles would be kept, as plain text.
saved = Saved { $file }
copied = Sent to the clipboard, if this terminal allows that.
refused = Not done: { $cause }.
autosave-failed = Work cannot be saved automatically: { $reason }. Ctrl+S saves it to a file.
autosave-set-aside = The autosave of { $tab } could not be read. It is kept as { $file }
lesson-end = That was the last step. The menu (:) leaves the lesson.
lesson-loaded = Loaded { $file }: { $count ->
        [one] one step
       *[other] { $count } steps
    }
workshop-has-no-file = This lesson has no file to reload.
step-added = Added a step to { $file }

## Keys

key-ctrl = Ctrl
key-shift = Shift
key-page-down = PgDn
key-page-up = PgUp
key-home = Home
key-end = End
key-delete = Del
key-backspace = Backspace
key-space = Space
key-yes = y

## Hints

hint-next = next
hint-back = back
hint-reset = reset
hint-steps = steps
hint-page = next, previous
hint-reveal = reveal
hint-mark = mark
hint-tab = next tab
hint-turn = turn
hint-move = move
hint-fill = fill
hint-erase = erase
hint-solution = solution
hint-type-tile = type a tile
hint-replay = replay
hint-reorder = reorder
hint-carry = carry a mark
hint-size = resize
hint-undo = undo
hint-redo = redo
hint-clear = clear
hint-open = open
hint-save = save
hint-help = help
hint-menu = menu
hint-quit = quit

## Commands

do-next-step = Next step, or reveal the answer
do-previous-step = Previous step
do-reset-step = Reset this step's puzzle
do-steps = List the steps
do-next-puzzle = Next puzzle
do-previous-puzzle = Previous puzzle
do-hide-answer = Ask the room: hide or reveal the answer
do-toggle-mark = Set or remove a mark
do-next-tab = Next tab
do-previous-tab = Previous tab
do-turn-tile = Show a tile the other way round
do-left = Move left
do-down = Move down
do-up = Move up
do-right = Move right
do-erase-cell = Erase the cell
do-show-solution = Show or hide a solution
do-previous-tile = Previous tile
do-next-tile = Next tile
do-tile-earlier = Play this tile earlier
do-tile-later = Play this tile later
do-end-tile = Type a space
do-erase-back = Erase before the cursor
do-erase-here = Erase at the cursor
do-carry-left = Carry the mark left
do-carry-down = Carry the mark down
do-carry-up = Carry the mark up
do-carry-right = Carry the mark right
do-remove-column = Remove the last column
do-add-row = Add a row
do-remove-row = Remove the last row
do-add-column = Add a column
do-erase-mark = Erase the mark
do-start = Go to the start of the line
do-end = Go to the end of the line
do-undo = Undo
do-redo = Redo
do-clear = Clear this tab
do-open = Open a file…
do-save = Save
do-save-as = Save as…
do-save-page = Save only this puzzle as…
do-copy = Copy the puzzle to the clipboard
do-bring-back = Bring back a cleared or replaced puzzle…
do-advancing = Advance the cursor after typing: on or off
do-side = Board size { $side }×{ $side }
do-workshop = Start the workshop lesson
do-open-lesson = Present a lesson file…
do-append-step = Add this puzzle to a lesson file as a step…
do-next-part = Next part of the lesson
do-previous-part = Previous part of the lesson
do-reload-lesson = Reload the lesson file
do-leave-lesson = Leave the lesson
do-larger = Larger picture
do-smaller = Smaller picture
do-fit-window = Fit the picture to the window
do-theme-default = Theme: the terminal's own colours (default)
do-theme-light = Theme: light, for projectors
do-theme-dark = Theme: dark, high contrast
do-theme-mono = Theme: monochrome
do-english = Language: English
do-german = Language: Deutsch (German)
do-close = Close what is open
do-help = Help: the rule and the keys
do-menu = Menu of all commands
do-quit = Quit (the work is kept)

## Lesson files

error-lesson-limit = the lesson has more keys, values and signs than the limit of { $limit }
error-toml = this is not TOML; look for a missing quote, = or bracket, or a key that stands twice
error-unknown-key = unknown key “{ $key }”; the keys here are { $known }
error-missing-key = the key “{ $key }” is missing
error-wrong-value = “{ $key }” takes { $wanted }
error-lesson-version = this lesson has format version { $found }, but this Rulebench reads versions 1 to { $known }
error-no-steps = the lesson has no [[step]]
error-text-beside-puzzle = a step has either “text”, or “tab” and “puzzle”
error-many-puzzles = a step has one puzzle, but this text holds { $count }
error-one-by-one = one_by_one is not for a step with { $tab }
value-number = a whole number
value-switch = true or false, without quotes
value-string = a text in quotes
value-text = a text in quotes, or one for each language
value-steps = a list of steps, each headed [[step]]
value-one-of = one of { $values }

## Errors

source-paste = The paste
source-standard-input = standard input
error-at = { $source }, line { $line }, column { $column }: { $cause }
error-too-large = { $source } is larger than the limit of { $limit } MiB
cannot-read = Cannot read { $source }: { $reason }
cannot-write = Cannot write { $file }: { $reason }. Nothing was changed.
io-not-found = no such file or folder
io-denied = permission denied
io-read-only = the disk is read-only
io-folder = it is a folder
io-not-a-file = it is not an ordinary file
io-full = the disk is full
error-no-board = no Sudoku board found
error-no-tiles = no tiles found; a game looks like 6-6 6-5
error-no-grid = no grid found; a grid is rows of . and #
error-unclosed = this bracket is never closed
error-too-deep = brackets are nested deeper than the limit of { $limit }
error-row-length = this row has { $found ->
        [one] one cell
       *[other] { $found } cells
    }, but the one next to it has { $expected }
error-not-a-cell = “{ $text }” is neither a symbol nor a blank
error-not-a-symbol = “{ $symbol }” is not a symbol of this { $side }×{ $side } board, which uses { $symbols }
error-row-count = the board that starts here has { $found } rows, but with { $side } cells in a row it needs { $side }
error-not-a-row = this line is no row, and the board above it has only { $found } of its { $side } rows
error-cell-count = { $count ->
        [one] one cell makes
       *[other] { $count } cells make
    } no board; a 9×9 board on one line has 81
error-unclear-edge = empty rows or columns leave it unclear where this board begins; remove the extra ones, or write the blanks as 0
error-no-usual-box = a { $side }×{ $side } board has no usual box; if the size is right, give --box 1x{ $side }
error-box-mismatch = this board is { $side }×{ $side }, but the box given makes a board of { $boxed }×{ $boxed }
error-side-limit = the board is larger than the limit of { $limit }×{ $limit }
error-half-tile = “{ $text }” is only half a tile
error-not-a-tile = “{ $text }” is not a tile; a tile is two whole numbers, such as 6-5
error-number-too-large = a number is larger than the limit of { $limit }
error-tile-limit = the game has more tiles than the limit of { $limit }
error-game-length = the game's text is longer than the limit of { $limit } MiB
error-not-a-triangle = “{ $text }” is neither . nor #
error-empty-field = a field is empty; write an unmarked triangle as .
error-split-row = this row is in pieces; put each row on a line of its own
error-mark-count = the grid that starts here has { $count ->
        [0] no mark
        [one] one mark
       *[other] { $count } marks
    }, but it needs exactly two
error-grid-limit = the grid is larger than the limit of { $limit }×{ $limit }
error-puzzle-limit = there are more puzzles than the editor's limit of { $limit }
no-terminal = The editor needs a terminal. To judge a file without one, use: rulebench check sudoku|dominoes|triangles FILE

## check

reading-keyboard = Reading standard input. Type or paste a puzzle, then press Ctrl+D.
progress = Solving board { $board } ({ $seconds } s)
lesson-checked = { $count ->
        [one] One step
       *[other] { $count } steps
    } checked.
step-problem = { $source }, line { $line }, step { $step }: { $problem }
wrong-verdict = the step expects “{ $expected }”, but the verdict is “{ $found }”
long-caption = a caption ({ $language }) takes { $lines } lines at 80×24, but only { $limit } fit
wrong-tab = this looks like { $tab }, which needs tab = "{ $name }"
no-verdict = the puzzle has no verdict (if that is meant, add unfinished = true): { $reason }
unknown-language = unknown language “{ $code }”; the languages are { $known }

## The command line

cli-about = Edit Sudoku, Five Up dominoes and triangle grids, and see why each is right or wrong.
cli-usage = Usage
cli-commands = Commands
cli-arguments = Arguments
cli-options = Options
cli-tab = Start on the { $tab } tab
cli-file = A file to open, or - for standard input
cli-lesson = Present the built-in workshop, or a lesson file
cli-lesson-file = A lesson file (TOML)
cli-check = Judge puzzles or a lesson without a screen
cli-check-more = Prints true or false for each puzzle. Exits with 0 if all are true, 1 if any is false, and 2 for input that cannot be read.
cli-kind = What the files hold
cli-files = Files to judge; standard input if there is none, or for -
cli-explain = Give the reason in words after each verdict
cli-json = Print one JSON object a line
cli-box = Sudoku: the rows and columns of a box, such as 2x3
cli-bad-box = give rows and columns such as 2x3, with a product from 1 to 100
cli-solutions = Sudoku: also say whether there are none, one or many solutions
cli-lines = Dominoes: take each line as a game
cli-wrong-flag = { $flag } goes only with: check { $kind }
cli-completions = Print a completion script for a shell
cli-shell = The shell
cli-lang = The language, instead of the locale's
cli-theme = The colours
cli-help = Print help
cli-version = Print the version
cli-examples =
    Examples:
      rulebench                          the three tabs, as last left
      rulebench lesson --theme light     teach all three rules with a clicker
      rulebench sudoku boards.txt        open a file of one or more boards
      rulebench check sudoku --solutions boards.txt
      echo 6-6 6-5 3-0 | rulebench check dominoes --explain
