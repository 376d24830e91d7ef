## Tabs and their rules

tab-sudoku = Sudoku
tab-dominoes = Five Up
tab-triangles = Triangles
short-rule-sudoku = Each row, column and box may hold a { $written ->
        [digits] digit
        [numbers] number
       *[symbols] symbol
    } only once.
short-rule-dominoes = Each tile must match an open end.
short-rule-triangles = Two marks are aligned if one straight band holds both.
rule-sudoku = A board is valid when no { $written ->
        [digits] digit
        [numbers] number
       *[symbols] symbol
    } stands twice in a row, a column or a box. Only filled cells count, so a valid board may still have no solution. That is answered separately, below the verdict. r2c1 is row 2, column 1, and boxes are counted as you read.
rule-dominoes = Type the tiles in the order played, such as 6-6 6-5. Any tile may lead. Each later tile covers an open end that shows one of its numbers, and leaves its other number open. A double lies crosswise and has four ends. A set has each tile once. The game is legal if some way of laying the tiles works.
rule-triangles = Straight bands of triangles run three ways: horizontal, rising / and falling \. Two marks are aligned when one band holds both. With a single mark you see its three bands. The top left cell lies in band 1 of each direction, so the falling bands below it are 0, -1 and so on. r2c1 is row 2, column 1.
the-rule = Rule: { $rule }

## Verdicts

valid = ✓ Valid
invalid = ✗ Invalid
legal = ✓ Legal
illegal = ✗ Illegal
verdict-at = { $verdict } at tile { $position }
verdict-so-far = { $verdict } so far
aligned = ✓ Aligned
not-aligned = ✗ Not aligned
unfinished = Unfinished
ask-sudoku = Valid?
ask-dominoes = Legal?
ask-triangles = Aligned?
yes-or-no = Yes or no?
answer-yes = Yes
answer-no = No
ask-tile = Can { $tile } be laid?
answer-hidden = What do you think? PageDown reveals the answer.
cell = r{ $row }c{ $column }
list = { $first } and { $last }
more = { $count } more
either = { $first } or { $second }
question-sudoku = Is this board valid?
question-dominoes = Is this game legal?
question-triangles = Are the two marks aligned?

## Sudoku

no-conflict = No { $written ->
        [digits] digit
        [numbers] number
       *[symbols] symbol
    } stands twice in a row, a column or a box.
no-conflict-but = { $valid } + looks for a wrong entry.
unit-row = row { $index }
unit-column = column { $index }
unit-box = box { $index }
box-index = index { $index }
conflict = { $written ->
        [symbols] The symbol { $symbol } stands { $count ->
            [2] twice
           *[other] { $count } times
        }
       *[other] { $count ->
            [2] Two { $symbol }s
            [3] Three { $symbol }s
           *[other] The { $symbol } stands { $count } times
        }
    } in { $unit }
more-conflicts = There are { $count } more conflicts.
because-valid = no digit stands twice in a row, a column or a box.
because-conflict = { $symbol } stands { $count ->
        [2] twice
       *[other] { $count } times
    } in { $unit } ({ $cells }).
candidates = { $count ->
        [0] { $cell } can take nothing.
        [one] In { $cell }, only { $symbols } breaks no rule.
       *[other] In { $cell }, { $symbols } break no rule.
    }
prospects-possible = { $cell } can take { $symbols }.
prospects-decisive = { $count ->
        [one] { $symbols }
       *[other] Each of { $symbols }
    } leaves exactly one solution.
prospects-impossible = { $count ->
        [one] { $symbols } breaks no rule, but leaves
       *[other] { $symbols } break no rule, but leave
    } no solution.
prospects-undecided = Undecided for { $cell }: { $symbols }.
marks-in = Pencil marks in { $cell }: { $symbols }
solutions = Solutions:
solutions-none = none
solutions-one = exactly one
solutions-many = several
solutions-more-than = more than { $count }
solutions-undecided = undecided in the time allowed
solutions-working = working…
solutions-differ = marks where two of them differ.
level = { $level ->
        [easy] easy
        [medium] medium
        [hard] hard
       *[extreme] extreme
    }
level-is = Level:
level-with-chains = { $level }, { $count ->
        [one] 1 chain
       *[other] { $count } chains
    }
no-level = no level:
why-no-solution = no solution
why-solutions = { $count } solutions
made-new-sudoku = New puzzle: / pencil marks, + hint. Ctrl+Z undoes this.
new-takes-level = :new takes easy, medium or hard, symmetric, and chains such as 6-10.
wish-symmetric = symmetric
only-easy = A { $side }×{ $side } Sudoku can only be made easy. The other levels need at least { $least }×{ $least }.
chains-against-level = That level does not go with that number of chains: a hard puzzle needs at least one, and an easy or medium one needs none.
chains-not-found = No { $side }×{ $side } Sudoku with that many chains was found in { $seconds } seconds. Ask for fewer, or for a wider range.
solution-shown = A solution lies over the board, which has not changed.
culprits = These { $count } givens cannot all stay: { $cells }.
culprits-unproven = These { $count } givens cannot all stay, and perhaps fewer would do: { $cells }.
cursor-advances = The cursor now advances after each symbol.
cursor-stays = The cursor now stays after each symbol.
reveal-first = Reveal the answer first.
solved = Solved.
no-solution-yet = No solution has been found so far.
locked = { $count ->
        [one] One given is
       *[other] { $count } givens are
    } locked. What you type now is an entry.
unlocked = The givens are free again.
nothing-to-lock = The board is empty, so there is nothing to lock.
lock-first = There are no givens to go back to. :lock makes them.
is-given = { $cell } is a given. :lock frees the givens.
not-a-symbol = This board takes { $symbols }.
board-full = No cell is empty.
bad-side = A side can be 4, 6, 8, 9, 10, 12, 16 or any other number up to the limit of { $limit } that is not a prime.
same-size = The board has that size already.
prompt-board-size = The side of a new, empty board: 4, 6, 8, 9, 12, 16, 25…
pencil-is-on = Typing makes pencil marks.
marks-need-empty-cell = Pencil marks go in empty cells.
hint = Hint:
step-wrong = the entry in { $cell } is wrong.
step-struck = the right { $written ->
        [digits] digit
        [numbers] number
       *[symbols] symbol
    } has been struck from the marks in { $cell }.
step-naked = only { $symbol } can go in { $cell } (naked single).
step-hidden = the only place for { $symbol } in { $unit } is { $cell } (hidden single).
step-locked = all places for { $symbol } in { $unit } lie in { $other } (locked candidates).
step-naked-pair = only { $symbols } can go in { $cells } of { $unit } (naked pair).
step-hidden-pair = the only places for { $symbols } in { $unit } are { $cells } (hidden pair).
step-strike = { $reason } So strike { $symbols } from { $cells }.
step-chain = if { $cell } were { $symbol }, that would force { $links }, and { $end } (chain). So strike { $symbol } from { $cell }.
numbered-links = the numbered cells
link = With the cells before ({ $order }) filled in,
no-value = { $cell } could take nothing
no-place = { $unit } would have no place for { $symbol }
placed = { $symbol } in { $cell }
step-solution = no step has been found, so the solution gives away { $placed }.
steps-unfinished = The time allowed was too short for the remaining steps.
step-offer = no step has been found. The solution can give away { $cell }.
step-by-marks = This goes by the pencil marks that are left.
step-not-marked = Your marks there lack the { $symbol }.
again-erases = + again erases it. Esc closes the hint.
again-restores = + again brings back all candidates of that cell. Esc closes the hint.
again-fills = + again fills it in. Esc closes the hint.
again-fills-given = + again adds it to the givens. To solve the puzzle, lock it first: Ctrl+L.
again-completes = + again takes the step, and completes your marks in { $cells }.
again-strikes = + again strikes those marks. Esc closes the hint.
again-strikes-chain = + again strikes the mark. Move onto a numbered cell to see why it is forced.
marks-filled = All candidates are marked now. Ctrl+Z brings back the marks that you had.
hint-needs-one = No step follows, because this board has several solutions.
givens-unsolvable = The givens have no solution. Ctrl+L frees them, and shows why.
board-unsolvable = This board has no solution. ! goes to the cause.
clues = { $count ->
        [one] 1 clue:
       *[other] { $count } clues:
    }
redundant = { $count ->
        [0] none is redundant.
        [one] { $cells } (~) is redundant.
       *[other] { $count } are redundant (~), so that any one of them can go: { $cells }.
    }
redundant-pairs = { $count ->
        [0] no pair is redundant.
        [one] { $cells } (~) can go.
       *[other] any one of these { $count } pairs (~) can go: { $cells }.
    }
redundant-needs-one = only a puzzle with exactly one solution can have redundant ones.
redundant-undecided = the time allowed was too short to find the redundant ones.
symmetry = Symmetry:
unpaired = { $count ->
        [0] complete
        [one] one given (°) lacks its partner
       *[other] { $count } givens (°) lack their partners
    }
symmetry-on = Symmetry is on. ( ) is the cursor's partner, and % goes there.
symmetry-on-locked = Symmetry is on. It shows once Ctrl+L has freed the givens.
symmetry-off = Symmetry is off.

## Five Up

first-tile = Type the first tile, such as 6-6.
all-laid = { $count ->
        [one] Any tile may lead.
        [2] Both tiles can be laid.
       *[other] All { $count } tiles can be laid.
    }
illegal-at = Illegal at tile { $position }: { $reason }
why-duplicate = { $tile } was already played as tile { $earlier }.
why-not-in-play = no { $numbers } is in play yet.
why-covered = every end with a { $numbers } is covered, by { $tiles }.
why-needed = no { $numbers } can be open. Tile { $holder } has to cover the { $number }, or tile { $stranded } would have had no place.
tiles-named = { $count ->
        [one] tile { $tiles }
       *[other] tiles { $tiles }
    }
can-open = The next tile can go on: { $numbers }.
replaying = The table shows the game after tile { $position } of { $count }.
ends-legend = Numbers beside a tile are open ends.
tile-pending = Tile { $position } is half typed.
tile-needs-dash = Tile { $position } has no dash yet. A tile looks like 6-5.
moved = To make room for { $tile }, { $tiles } { $count ->
        [one] has
       *[other] have
    } to turn round.
turned = Another placement: { $tile } the other way round{ $count ->
        [0] .
       *[other] , and with it { $others }.
    }
nothing-to-turn = No tile on the table could lie the other way round.
outline = Too large for a table, so shown as an outline: each arm is indented.
no-tiles-yet = No tile has been played.
tile-lies = { $tile } on the { $number } of { $on }
tile-lies-on-any = { $tile } on an open { $number }
placement = One way: { $places }
because-lead = any tile may lead.
because-laid = every tile can be laid: { $places }
because-as-laid = every tile can be laid. Turned like this, each has its first number on an open end: { $tiles }
because-illegal = tile { $position } cannot be laid: { $reason }
tiles-pasted = Pasted { $count ->
        [one] one tile.
       *[other] { $count } tiles.
    }
no-illegal-tile = No tile is illegal.
tile-at-end = The tile cannot move any further.
game-too-long = That would pass the limit of { $tiles } tiles or { $mebibytes } MiB.
can-open-by-turning = With a tile turned round, also on: { $numbers }.
turning-opens = { $count ->
        [one] marks a tile that could lie the other way round, and leave a { $numbers } open.
       *[other] marks tiles that could lie the other way round, and leave { $numbers } open.
    }
gist-duplicate = { $tile } is played twice.
gist-no-open-end = No { $numbers } is open.
gist-needed = No { $numbers } can be open: { $holder } has to cover the { $number }, or { $stranded } has no place.
gist-turned = { $tiles } can also lie the other way round.
repair-retype = tile { $position }: { $new } in place of { $old }
repair-drop = tile { $position }: take out { $tile }
repair-earlier = tile { $position }: move { $tile } before tile { $other }
repair-later = tile { $position }: move { $tile } after tile { $other }
repair-insert = before tile { $position }: add { $tile }
repairs = { $count ->
        [one] One change makes { $game } legal
       *[other] Each of these { $count } changes makes { $game } legal
    }
repairs-none = No single change makes { $game } legal. { $count ->
        [one] This gets
       *[other] These get
    } furthest
repairs-none-found = Too long to try every change. Of those tried, { $count ->
        [one] this gets
       *[other] these get
    } furthest
whole-game = the whole game
first-tiles = tiles 1 to { $count }
then-illegal = then stops at tile { $position }
seeking-repairs = Looking for repairs… Esc cancels.
repaired = { $change }. Ctrl+Z undoes that.
repair-too-late = The game has changed meanwhile. Ctrl+K looks again.
tray = Double-{ $highest } set, { $count } left
tray-legend = can be played now
tray-no-set = The tray holds sets up to double-{ $highest }, and this game has larger numbers.
tray-empty = Every tile of the set is in the game.
tray-no-other = The tray has no other tile.
tray-no-other-playable = No other tile can be played now.
table-in-sight = Everything is in sight, so there is nothing to pan.
table-goes-on = There is more to see: Ctrl+D, then the arrows.
do-tray = Show or hide the unplayed tiles
do-tray-left = Previous tile in the tray
do-tray-right = Next tile in the tray
do-tray-up = Previous tile that can be played
do-tray-down = Next tile that can be played
do-tray-play = Play the tile from the tray
do-repair = Choose a change that makes the game legal…
do-pan = Pan with the arrows, on or off
do-pan-left = Pan left
do-pan-right = Pan right
do-pan-up = Pan up
do-pan-down = Pan down
hint-tray = tray
hint-tray-choose = choose
hint-tray-playable = playable
hint-tray-play = play
hint-repair = repair
hint-pan = pan
hint-pan-end = stop panning

## Triangles

why-not-aligned = No band holds both { $first } and { $second }. Their { $axis ->
        [horizontal] horizontal
        [rising] rising
       *[falling] falling
    } bands come closest, and lie { $gap ->
        [one] side by side.
       *[other] { $gap } apart.
    }
axis = { $axis ->
        [horizontal] horizontal
        [rising] rising
       *[falling] falling
    }
marks-missing = { $count ->
        [one] One more mark is needed, and Space sets it. It is aligned anywhere on these three bands.
       *[other] Two marks are needed. Space sets one.
    }
marks-surplus = Exactly two marks are needed. Remove { $count ->
        [one] one
       *[other] { $count }
    } with Space.
band = Band
band-table-key = b shows these in the grid.
in-two-bands = in two bands
cursor = cursor
gist-aligned = { $axis ->
        [horizontal] One horizontal band holds both marks.
        [rising] One rising band holds both marks.
        [falling] One falling band holds both marks.
       *[several] The marks share two bands.
    }
gist-not-aligned = No band holds both marks.
why-aligned = { $marks } { $axis ->
        [horizontal] lie in one horizontal band.
        [rising] lie in one rising band.
        [falling] lie in one falling band.
       *[several] share an edge, and so two bands.
    }
because-not-aligned = no band holds both { $marks }.
bands-numbered = The { $axis ->
        [horizontal] horizontal
        [rising] rising
       *[falling] falling
    } bands are numbered.
bands-keys = b changes direction, Esc ends.
bad-direction = The directions are horizontal, rising and falling, as in :bands rising.
no-mark-here = There is no mark under the cursor. Space sets one.
no-other-mark = There is no other mark.
mark-at-edge = The mark is at the edge of the grid.
mark-in-the-way = Another mark is in the way.
marks-lost = { $count ->
        [one] The mark on { $cells } is gone. Ctrl+Z brings it back.
       *[other] The marks on { $cells } are gone. Ctrl+Z brings them back.
    }
bad-grid-size = A grid has from 1×1 cells up to the limit of { $limit }×{ $limit }, such as 5x11.
prompt-grid-size = Rows and columns, such as 5x11

## Around the puzzle

too-small = Needs { $width }×{ $height }. Please enlarge the window.
place = { $number } of { $count }
unsaved = unsaved
no-autosave = (no autosave)
menu = Commands
shelf = Bring back
shelf-empty = Nothing has been cleared or replaced here yet.
old-version = old version
old-version-of-file = { $file } ({ $size }), in { $folder }
old-version-before = { $file } before { $change }
unfinished-text = unfinished text
typed-for-changed-step = The step that you typed this for has changed or is gone. Is this the right step?
prompt-restore = Bring the old version back under this name
restored = { $file } now holds the old version.
age-now = just now
age-minutes = { $count } min ago
age-hours = { $count } h ago
age-days = { $count } days ago
step-of = { $lesson }, step { $step }
shelf-full = The list behind :bring-back is past its limit of { $count } entries or { $mebibytes } MiB. This entry is in no file, and would be lost for good:
forget = Forget old work?
forget-keys = y forget · n keep
summary-board = { $side }×{ $side }, { $count } filled
summary-game = { $count ->
        [one] one tile
       *[other] { $count } tiles
    }
help-more = The menu (:) has more commands, each with a name that you can type.
help-keys = Esc close
more-below = ↓ more · { $keys }
picker-keys = type to search · Enter choose · Esc close
picker-nothing = Nothing matches.
prompt-path-keys = Tab complete · ↑↓ recent · Enter OK · Esc cancel
prompt-keys = Enter OK · Esc cancel
replace-file = Replace the file?
replace-file-keys = y replace · n keep
save-copy = Save a copy?
save-copy-keys = y save · n cancel
save-elsewhere = Save under another name?
save-changes = Save your changes?
save-changes-keys = y save · n discard · Esc go back
quit-unsaved = Quit and lose work?
quit-unsaved-keys = y quit · n stay
ask-quit-unsaved = Your work cannot be saved automatically: { $reason }. What you have not saved to a file would be lost. To keep it, stay, and press Ctrl+S on each tab that you have changed.
unsaved-text = What you have typed is not saved yet.
input-too-long = That would be longer than the limit of { $limit } characters, so nothing was added.
ask-replace = { $file } already exists.
ask-puzzle-alone = It would get only the puzzle on show, and not the lesson.
subject-file = The file now
subject-old-version = The old version
copy-is-kept = :bring-back will have a copy of that.
ask-no-backup = No copy can be kept of what is in { $file }: { $reason }. It would be lost for good.
holds-lesson = { $subject } holds the lesson “{ $title }”, with { $count ->
        [one] one step.
       *[other] { $count } steps.
    }
holds-puzzles = { $subject } holds { $count ->
        [one] one { $tab } puzzle
       *[other] { $count } { $tab } puzzles
    } in { $lines ->
        [one] one line
       *[other] { $lines } lines
    }
holds-text = { $subject } holds { $lines ->
        [one] one line
       *[other] { $lines } lines
    } of text, beginning with “{ $start }”.
holds-nothing = { $subject } holds nothing.
holds-bytes = { $subject } holds { $size } that Rulebench cannot read.
size-bytes = { $count ->
        [one] 1 byte
       *[other] { $count } bytes
    }
ask-changed = { $file } has changed on disk since it was opened or saved here.
ask-holds-more = { $file } holds more than the puzzles, or is laid out in a way that Rulebench does not write. That would be lost.
ask-no-room = The form of { $file } has no room for { $extras }.
ask-own-form = Rulebench would write its own form, which holds everything.
ask-text-file = Everything can be saved as { $other } instead. { $file } then stays as it is.
ask-copy = The file would be a copy without that, and this tab keeps everything.
extra-entries = your entries
extra-marks = your pencil marks
extra-lock = the lock on the givens
extra-boxes = the shape of the boxes
extra-unfinished = unfinished tiles
extra-titles = titles
extra-changes = these changes
wrong-ending = { $file } would not read back as these puzzles. Choose another ending, such as .txt
type-holds-one = { $file } can hold only one board, and these are { $count }. Use the ending .sdm for several.
type-convert = Rulebench cannot write { $file }. Make a picture that ends in .svg, with :w or rulebench draw. Slides take that, or convert it: rsvg-convert -f { $format } a.svg -o a.{ $format }
type-pdf = Rulebench cannot write { $file }. Make a handout that ends in .html, with :print or rulebench handout. Open that in a browser, and print it to a PDF.
type-document = Rulebench cannot write { $file }. Make a picture that ends in .svg, with :w or rulebench draw, and insert that into your document.
type-spreadsheet = Rulebench cannot write { $file }. Use the ending .csv, which every spreadsheet opens.
type-other = The ending of { $file } does not fit { $product }. Use .{ $ending } instead.
way-to-picture = :draw and rulebench draw make a picture.
way-to-handout = :print and rulebench handout make a page to print.
product-puzzles = { $tab } puzzles as text
product-lesson = a lesson
product-picture = a picture
product-handout = a handout
product-program = a { $language } program
saved = Saved { $file }
exporting = Preparing the file… Esc cancels.
drawn-with-answer = Saved the picture { $file } with its answer. Ctrl+E hides that, for a question.
drawn-as-question = Saved the picture { $file } as a question. Ctrl+E reveals the answer.
drawn-to-solve = Saved the picture { $file } as a question. After Ctrl+T it gets the solution.
printed = Saved the handout { $file }. Open it in a browser to print it.
printed-more = After its name, :print takes --answers for the key, and --per-page 7.
print-takes = :print takes the name of a file, and then --answers, or --per-page with a number from 1 to { $limit }.
copied = Sent to the clipboard, if this terminal allows that. tmux needs: set -g set-clipboard on
autosave-failed = Work cannot be saved automatically: { $reason }. Ctrl+S saves it to a file.
autosave-set-aside = The autosave of { $tab } could not be read. It is kept as { $file }
settings-set-aside = Your settings could not be read. They are kept as { $file }
left-unfinished = Last time, a text or a step's puzzle was not saved. :bring-back has it.
file-not-restored =
    { $reason }
    :bring-back on the { $tab } tab tries that file again.
help = Help
not-here = not here
does-not-apply = :{ $name } does not apply here.
cancelled = Cancelled.
making-new = Making a new puzzle… Esc cancels.
made-new = This is a new random puzzle. Ctrl+Z undoes that, and brings back the one before.
new-added = Added a new puzzle to this collection, as { $number } of { $count }. Ctrl+Z undoes that.
add-puzzle = Add the new puzzle?
add-puzzle-keys = y add · n start afresh · Esc cancel
ask-add-to-file = It can be added to { $file }, after this one. If you start afresh, that file is closed, and the new puzzle has none.
ask-add-after = It can follow “{ $title }” in a collection. If you start afresh, it takes the place of that puzzle.
new-takes-nothing = On this tab, nothing follows :new.
nothing-to-undo = There is nothing to undo. :bring-back may have older work.
nothing-to-redo = There is nothing to redo.
puzzle-count = { $count } puzzles
first-puzzle = { $count ->
        [one] There is only this one puzzle. :add makes it a collection.
       *[other] This is the first puzzle.
    }
last-puzzle = { $count ->
        [one] There is only this one puzzle. :add makes it a collection.
       *[other] This is the last puzzle.
    }
only-puzzle = This is the only puzzle. Ctrl+N clears it.
puzzle-deleted = Deleted puzzle { $number }. Ctrl+Z brings it back.
none-failing = No other puzzle fails.
seeking-failing = Looking for the next puzzle that fails… Esc cancels.
bad-number = Give a number from 1 to { $count }.
list-part = Puzzles { $first } to { $last } of { $count } (:go reaches the others)
prompt-go = Go to number
prompt-puzzle-title = The puzzle's title
prompt-lines-keys = Enter new line · Ctrl+S done · Esc cancel
recent-files = Recent files
ask-bad-bytes = { $file } has text that is not UTF-8, which cannot be written back. Only the puzzles would be kept.
opened = Read { $count ->
        [one] one puzzle
       *[other] { $count } puzzles
    } from { $file }
pasted = Read { $count ->
        [one] one puzzle
       *[other] { $count } puzzles
    } from the paste
pasted-into-collection = Added { $count ->
        [one] one puzzle
       *[other] { $count } puzzles
    } from the paste to this collection
nothing-to-save = Saved: { $file } already holds all of this.
changes-resumed = Going on with your unsaved changes to { $file }. :revert goes back to the file.
changes-kept = Your unsaved changes to { $file } are kept until you open it again.
changes-resumed-file-changed = Going on with your unsaved changes, although { $file } has changed on disk. :revert loads the file.
no-file = This puzzle comes from no file.
file-closed = Only this puzzle is left, and it belongs to no file. Ctrl+Z takes that back.
last-autosave-failed = The latest work could not be saved automatically: { $reason }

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
hint-reset = reset
hint-steps = steps
hint-page = page
hint-reveal = reveal
hint-mark = mark
hint-bands = bands
hint-tab = tabs
hint-turn = turn
hint-move = move
hint-fill = fill
hint-solution = solution
hint-type-tile = type a tile
hint-replay = replay
hint-carry = carry
hint-columns = columns
hint-rows = rows
hint-undo = undo
hint-redo = redo
hint-clear = clear
hint-open = open
hint-save = save
hint-help = help
hint-menu = menu
hint-quit = quit
hint-list = list
hint-new = new
hint-advance = advance
hint-notes = marks
hint-pencil = pencil
hint-hint = hint
hint-lock = lock
hint-partner = partner
hint-candidates = all marks
hint-box = by box
hint-yes = yes
hint-no = no
hint-again = another round
hint-rerun = run again
hint-resume = go on
hint-show-notes = notes
hint-what-if = what if?
hint-add = add
hint-delete = delete
hint-failing = next that fails

## Commands

do-next-step = Next step, or reveal the answer
do-previous-step = Previous step
do-reset-step = Reset this step's puzzle
do-steps = List the steps
do-next-puzzle = Next puzzle
do-previous-puzzle = Previous puzzle
do-hide-answer = Ask the room: hide or reveal the answer
do-toggle-mark = Set or remove a mark
do-bands = Number the bands of one direction; again for the next
do-next-tab = Next tab
do-previous-tab = Previous tab
do-turn-tile = Show a tile the other way round
do-left = Move left
do-down = Move down
do-up = Move up
do-right = Move right
do-erase-cell = Erase the cell (0 does too)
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
do-clear = Clear this puzzle
do-open = Open a file…
do-save = Save
do-save-as = Save as…
do-print = Export a handout or worksheet to print (HTML, for PDF)…
do-draw = Export this puzzle as a picture (SVG image, for PNG)…
do-save-page = Save only this puzzle as…
do-copy = Copy the puzzle to the clipboard
do-close-file = Close the file, and keep only this puzzle
do-bring-back = Bring back a cleared or replaced puzzle, text or file…
do-advancing = Advance the cursor after typing: on or off
do-workshop = Present the workshop
do-open-lesson = Present a lesson file…
do-append-step = Add this puzzle to a lesson file as a step…
do-next-part = Next part of the lesson
do-first-step = First step
do-last-step = Last step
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
group-slides = Slides
group-edit = Editing
group-cursor = Cursor
group-files = Files
group-collection = Collection
group-teaching = Teaching
group-writing = Writing a lesson
group-view = View
group-program = Program
do-new = New puzzle (a Sudoku: new easy, medium, hard, symmetric)
do-fault = Go to the next fault, or the other mark
do-save-and-quit = Save and quit
do-revert = Revert to what the file holds
do-list = List the puzzles
do-go = Go to a puzzle by its number…
do-go-tile = Go to a tile by its number…
do-failing = Go to the next puzzle that fails
do-add-puzzle = Add an empty puzzle after this one
do-name-puzzle = Give this puzzle a title…
do-delete-puzzle = Delete this puzzle
do-puzzle-earlier = Move this puzzle up
do-puzzle-later = Move this puzzle down
do-lock = Lock what stands there as the givens, or free them
do-symmetric = Set with half-turn symmetry: on or off
do-partner = Go to the cell's partner, opposite the centre
do-restart = Restart from the givens
do-notes = Type pencil marks: on or off
do-hint = Hint: a wrong entry, or the next step
do-candidates = Fill the pencil marks with all candidates, or remove them
do-clues = Count the clues, and show the redundant ones
do-count-solutions = Show or hide how many solutions there are
do-adopt = Adopt the solution
do-board-size = Start an empty board of another size…
do-grid-size = Set the size of the grid…
do-box-left = One box left
do-box-down = One box down
do-box-up = One box up
do-box-right = One box right
do-next-empty = Go to the next empty cell
do-space = Erase the cell, or end a number
do-erase-last = Erase what was just typed
do-quiz = Take a quiz…
do-yes = Answer yes
do-no = Answer no
do-again = Start another round
do-rerun = Run the program again
do-resume = Go on where the lesson was left
do-blank = Blank the screen
do-show-notes = Show the presenter's notes
do-what-if = What if? Bring the cursor; Esc puts it away
do-go-step = Go to a step by its number…
do-caption = Edit the caption…
do-title = Edit the step's title…
do-edit-notes = Edit the presenter's notes…
do-minutes = Plan the minutes for this step…
do-countdown = Show the room the minutes that are left: on or off
do-question = Ask your own question, in place of the verdict…
do-correct = Set the right answer to your question: yes or no…
do-answer = Edit the answer…
do-recap = Edit the line in the recap…
do-text = Edit the text or code, alone or beside the puzzle…
do-ask = Ask a question before showing the answer: on or off
do-is-solution = A solution, which the worksheet leaves out: on or off
do-screen-only = For the screen only, not the worksheet: on or off
do-then = Choose what one more click shows…
do-from-zero = Number from 0, for code beside the puzzle: on or off
do-one-by-one = Lay the tiles one by one: on or off
do-keep = Save the changed puzzle into its step
do-add-step = Add a step after this one…
do-add-text = Add a step of text after this one…
do-delete-step = Delete this step
do-step-earlier = Move this step up
do-step-later = Move this step down
do-rename = Edit the lesson's title…
do-copy-lesson = Copy this lesson to a file, to edit it…
do-new-lesson = Start a lesson file with this puzzle…
do-copy-workshop = Copy the workshop to a file, to edit it…

## Lesson files

error-lesson-limit = the lesson has more keys, values and signs than the limit of { $limit }
error-toml = this is not TOML; look for a missing quote, = or bracket, or a key that stands twice
error-unknown-key = unknown key “{ $key }”; the keys here are { $known }
error-missing-key = the key “{ $key }” is missing
error-wrong-value = “{ $key }” takes { $wanted }
error-lesson-version = this lesson has format version { $found }, but this Rulebench reads versions 1 to { $known }
error-no-steps = the lesson has no [[step]]
error-empty-step = a step needs something to show, such as a title, a caption, a text or a puzzle
error-needs-key = “{ $key }” goes only in a step that has “{ $other }”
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
too-large-to-save = { $file } would be larger than the limit of { $limit } MiB, and could not be opened again. Nothing was changed.
could-not-reopen = { $file } could not be opened again: { $reason }. Nothing was changed.
io-not-found = no such file or folder
io-denied = permission denied
io-read-only = the disk is read-only
io-folder = it is a folder
io-not-a-file = it is not an ordinary file
io-full = the disk is full
io-too-large = it is too large
error-no-board = no board found in a form that Rulebench reads; write nine rows such as 53..7...., or all 81 cells on one line
error-no-tiles = no tiles found; a game looks like 6-6 6-5
error-no-grid = no grid found; a grid is rows of . and #
error-not-a-grid = “{ $text }” stands where the other records have a grid, but is none
error-no-grid-in-record = this field is empty, where the other records have a grid
error-unclosed = this bracket or comment is never closed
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
    } no board; a 9×9 board is 81 cells on one line, or nine rows such as 53..7....
error-unknown-form = this line is no board in a form that Rulebench reads; a 9×9 board is 81 cells on one line, or nine rows such as 53..7....
error-rows-left-over = the { $side } rows above make a board, but the lines from here on make none; remove them, or complete the next board
error-unclear-edge = empty rows or columns leave it unclear where this board begins; remove the extra ones, or write the blanks as 0
error-no-usual-box = a { $side }×{ $side } board has no usual box; if the size is right, give --box 1x{ $side }
error-box-mismatch = this board is { $side }×{ $side }, but the box given makes a board of { $boxed }×{ $boxed }
error-side-limit = the board is larger than the limit of { $limit }×{ $limit }
error-half-tile = “{ $text }” is only half a tile
error-no-dash = the dash is missing in “{ $text }”; a tile is two numbers, such as 6-5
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
error-part-grids = { $cause }; if these are several grids, put an empty line between them
error-grid-limit = the grid is larger than the limit of { $limit }×{ $limit }
error-puzzle-limit = there are more puzzles than the editor's limit of { $limit }
no-terminal = The editor needs a terminal. To judge a file without one, use: rulebench check sudoku|dominoes|triangles FILE
error-memory-limit = these puzzles would take more than { $limit } MiB, the editor's limit for a text of this size
error-long-line = this line is longer than the limit of { $limit } MiB
error-bad-bytes = the file is not UTF-8 here; save it as UTF-8
error-not-a-board = “{ $text }” stands where the other records have a board, but is none
error-no-board-in-record = this field is empty, where the other records have a board
error-exponent = “{ $text }” is a board that a spreadsheet has turned into a number; format the column as text and enter it again
error-misplaced-candidate = a line of 729 characters gives each cell nine places, for the candidates 1 to 9, and “{ $text }” is not in its place
error-not-a-move = “{ $text }” is no entry or pencil mark that fits the board above it
error-date = “{ $text }” is a date where a tile belongs; if a spreadsheet has changed the tile, format the column as text and enter it again
error-not-a-game = “{ $text }” stands in a list of games, but is none; a game looks like [[6, 6], [6, 5]]
error-no-tile-in-row = this row has no tile where the others have one
error-no-game-in-row = this row does not say which game it belongs to, but the others do
error-several-tiles-in-row = it is unclear in which order the tiles of this table were played; give each tile a row, or write each game on a line such as “Game 1: 6-6 6-5”
error-unclear-columns = it is unclear which columns hold the tile; keep one column with tiles such as 6-5, or two with numbers
error-unclear-rounds = it is unclear whether each round is a game of its own; if so, write “game” for “round”, and otherwise “turn”
error-spaces-for-cells = the rows are indented differently; write an unmarked triangle as . and not as a space
error-and-hint = { $cause }. { $hint }
looks-like = This looks like { $tab }, which opens with: rulebench { $name }
try-lines = That tile begins a line. If each line is a game of its own, add --lines.
lines-as-one-game = These { $count } lines of tiles count as one game. If each is a game of its own, begin each with a label such as “Game 1:”, or start Rulebench with --lines.

## Handouts

cli-handout = Write a lesson, or a file of puzzles, as one HTML file to print
cli-handout-lesson = A lesson or a file of puzzles, or - for standard input; the built-in workshop if there is none. A line “# title: Monday” names the puzzle below it
cli-answers = Write the answer key instead of the worksheet
cli-notes = Write the presenter's script: the answer key with the notes
cli-only-steps = Only these steps of the lesson, such as 4-12 or 1,5-9
cli-per-page = Puzzles: so many to a page; unless given, up to six, as their size allows
cli-handout-kind = Puzzles: what the file holds, if that is not clear from it
cli-bad-steps = give numbers of steps, such as 4-12 or 1,5-9
handout-needs-lesson = --steps and --notes go only with a lesson, and { $source } is none.
handout-which-kind = { $source } can be read as { $kinds }. Say which it holds with --kind.
handout-other-kind = If the file holds another puzzle, say which with --kind.
handout-as-read = To print the file as it is read, add --kind { $kind }.
handout-needs-puzzles = --per-page goes only with a file of puzzles, and not with a lesson.
cli-output = Write to this file, or - for standard output
cli-force = Replace the file if it exists
cli-draw = Draw one puzzle as an SVG picture, for slides and documents
cli-draw-kind = The puzzle to draw
cli-draw-file = A file of puzzles; standard input if there is none, or for -
cli-draw-answers = Add the answer: the verdict and why, or the solution of a valid Sudoku
cli-draw-puzzle = Which puzzle of the file (default: 1)
draw-holds = { $source } holds { $count ->
        [one] one puzzle.
       *[other] { $count } puzzles.
    }
draw-took-first = This is the first, and --puzzle N draws another.
picture-title-too-long = The title is longer than the limit of { $limit } characters for a picture.
picture-needs-whole-game = Only a game of whole tiles can be drawn. { $reason }
picture-game-too-large = This game is too large to draw. The limit is { $tiles } tiles, with numbers up to { $number }.
output-exists = { $file } already exists. Add --force to replace it.
output-failed = Cannot write to standard output: { $reason }
handout-too-large = The handout for { $source } would be larger than the limit of { $limit } MiB. Split the lesson.
handout-too-many = These are { $count } puzzles, and a handout has a limit of { $limit }. Split the file.
booklet-too-large = The handout would be larger than the limit of { $limit } MiB. Split the file.
handout-unsound = Check puzzle { $number }. It is printed with “{ $rating }”.
handout-mixed = Check puzzle { $number }. It breaks the rule, so all puzzles are printed with the question “{ $question }”.
handout-more-unsound = { $count ->
        [one] One more needs
       *[other] { $count } more need
    } checking.
handout-worksheet = Worksheet
handout-key = Answer key
handout-script = Presenter's script
handout-name = Name
handout-why = Why?
handout-working = Room for your notes
handout-no-questions = This lesson has no questions.
handout-more-conflicts = … and { $count } more
handout-solutions = Solutions: { $count }
picture-one-of-many = Of { $count } solutions, one is in grey.
picture-only-solution = The solution is in grey.
handout-other-placement = The second table shows another way to lay them.
handout-not-two-marks = Only a grid with exactly two marks has a verdict.
printed-rule-sudoku = A board is valid if no symbol stands twice in a row, a column or a box. Only filled cells count.
printed-rule-dominoes = Tiles are played in the order given. Any tile may lead, and leaves both its numbers open. Each later tile covers an open end that shows one of its numbers, and leaves the other open. A double has four ends, counting the one that it is laid with. A set has each tile once. A game is legal if some way of laying its tiles works.
printed-rule-triangles = A band is a straight strip of triangles between two neighbouring grid lines: horizontal, rising / or falling \. The two marks are aligned if one band holds both.
legend-sudoku = Repeats are black, and their row, column or box is grey. r2c1 is row 2, column 1.
legend-dominoes = The first tile without a place is black, and the tiles that cause this are grey. The numbers around a table are its open ends.
legend-triangles = Grey shows the bands that the marks share, or else the two that come closest. r2c1 is row 2, column 1.

## check

reading-keyboard = Reading standard input. Type or paste a puzzle, then press Ctrl+D.
progress = Solving board { $board } ({ $seconds } s)
progress-new = Making puzzle { $number } of { $count } ({ $seconds } s)
lesson-checked = { $count ->
        [one] One step
       *[other] { $count } steps
    } checked.
step-problem = { $source }, line { $line }, step { $step }: { $problem }
wrong-verdict = the step expects “{ $expected }”, but the verdict is “{ $found }”
long-caption = a caption ({ $language }) takes { $lines } lines at 80×24, but only { $limit } fit
long-text = warning: the text ({ $language }) takes { $pages } pages at 80×24
long-notes = warning: the notes ({ $language }) take { $pages } pages at 80×24
missing-translation = warning: { $key }.{ $language } is missing or empty, but other texts have that language
missing-title-translation = warning: the lesson's own title.{ $language } is missing or empty, but other texts have that language
wrong-tab = this looks like { $tab }, which needs tab = "{ $name }"
no-verdict = the puzzle has no verdict (if that is meant, add unfinished = true): { $reason }
unknown-language = unknown language “{ $code }”; the languages are { $known }
unknown-command = then = "{ $name }" is no command of this step's puzzle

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
cli-step = Start at this step
cli-check = Judge puzzles or a lesson without a screen
cli-check-more = Prints true or false for each puzzle. Exits with 0 if all are true, 1 if any is false, and 2 for input that cannot be read.
cli-kind = What the files hold
cli-files = Files to judge; standard input if there is none, or for -
cli-explain = Give the reason in words after each verdict
cli-json = Print one JSON object a line
cli-box = Sudoku: the rows and columns of a box, such as 2x3
cli-bad-box = give rows and columns such as 2x3, with a product from 1 to the limit of { $limit }
cli-solutions = Sudoku: also say whether there are none, one or many solutions
cli-level = Sudoku: also say how hard it is: easy, medium, hard or extreme
cli-steps = Sudoku: also give the level, and the whole solution step by step
cli-lines = Dominoes: take each line as a game
cli-wrong-flag = { $flag } goes only with: { $command } { $kind }
cli-completions = Print a completion script for a shell
cli-man = Print the manual page, in roff
man-files = Files
man-state-folder = The tabs are saved as you go, in ~/.local/state/rulebench. That folder also holds old versions of your files, which :bring-back lists in the editor. Ctrl+S saves a puzzle to a file of your own.
man-environment = Environment
man-variables = XDG_STATE_HOME replaces ~/.local/state. NO_COLOR works like --theme mono. The locale chooses the language until you choose one yourself.
man-more = Help and examples
man-manual = In the editor, ? shows the keys and : lists every command. The whole manual begins with README.md, in the folder of the archive or of the source.
cli-shell = The shell
cli-lang = The language, instead of the locale's
cli-theme = The colours
cli-help = Print help
cli-version = Print the version
cli-examples =
    Examples:
      rulebench                          the three tabs, as last left
      rulebench lesson --theme light     teach all three rules with a clicker
      rulebench notes                    your notes, in a second terminal
      rulebench sudoku boards.txt        open a file of one or more boards
      rulebench quiz                     ask twelve fresh questions
      rulebench new sudoku --level easy --count 12 --output boards.txt
      rulebench draw sudoku boards.txt --output board.svg
      rulebench judge sudoku mine.py
      rulebench check sudoku --solutions boards.txt
      echo 6-6 6-5 3-0 | rulebench check dominoes --explain
cli-new = Make fresh puzzles; for Sudoku, one on each line
cli-new-kind = The puzzle to make
cli-new-count = The number of puzzles (default: 1)
cli-new-seed = The same number gives the same puzzles, on every machine
cli-new-level = Sudoku: how hard to make it; any level if there is none
cli-chains = Sudoku: only puzzles that need so many chains, such as 1-3. A chain is the step that makes a puzzle hard
cli-bad-chains = give a number or a range, such as 2 or 1-3
cli-symmetric = Sudoku: place the givens so that they look the same upside down
cli-quiz = Ask fresh questions, or write them as a lesson file
cli-quiz-kind = The puzzle to ask about; all of them if there is none
cli-seed = The same number gives the same quiz
cli-count = The number of questions (default: { $count })
cli-bad-count = give a number from 1 to the limit of { $limit }
cli-bad-seed = give a whole number from 0 to { $limit }

## Presenting and writing lessons

steps = Steps
text-step = Text
lesson-end = That was the last step. :leave leaves the lesson.
lesson-loaded = Loaded { $file }: { $count ->
        [one] one step
       *[other] { $count } steps
    }
left-at = You left this lesson at step { $step }. Press r to go on there.
what-if = What if? The puzzle has changed, so the step's own words no longer apply. Ctrl+R puts it back.
what-if-own = What if? The puzzle has changed, and is not saved. Ctrl+S saves it into this step, and Ctrl+R puts it back.
unsaved-puzzles = { $count ->
        [one] You have changed the puzzle of step { $steps }.
       *[other] You have changed the puzzles of steps { $steps }.
    }
step-unchanged = The step's puzzle has not been changed.
puzzle-shelved = A step whose puzzle you had changed is gone. :bring-back has the puzzle.
no-puzzle-here = This step has no puzzle.
needs-other-step = This needs a step with a { $tab } puzzle. Go to one, or to your tabs with :leave.
choose-one = A step holds one puzzle. Which one?
choose-one-of-first = A step holds one puzzle. Which of the first { $count }?
no-such-step = There is no step { $step }. The steps go from 1 to { $count }.
step-left-out = Step { $step } is not among those that --steps has chosen.
presenter-notes = Presenter's notes
minutes = { $count } min
minutes-left = { $count ->
        [0] Time is up
       *[other] { $count } min left
    }
page-of = Page { $number } of { $count }
no-notes = This step has no notes.
lesson-has-no-file = This lesson has no file to reload.
cannot-watch = Changes to { $file } cannot be followed.
no-state-folder = The folder in which Rulebench keeps its state cannot be made, so no lesson can be followed.
lesson-broken = { $reason }
    The last good version stays on show.
copy-first = This lesson has no file to write to. :copy-lesson FILE makes a copy of your own.
lesson-exists = { $file } already exists. Choose another name, or present it with :lesson.
lesson-created = Made { $file }. e edits the caption, g lists the steps, and the menu (:) has the rest.
lesson-saved-as = Saved the lesson as { $file }. Further changes go into that file.
puzzle-saved-alone = Saved only this puzzle as { $file }. A name that ends in .toml saves the lesson.
only-lesson-here = There is no puzzle here to save. A name that ends in .toml saves the lesson.
lesson-is-saved = This step is saved already.
recap-is-saved = The recap is made from the steps, and has nothing of its own to save.
lesson-changed = { $file } had changed on disk, and has been loaded again. Nothing was saved yet: please try once more.
not-saved-broken = Nothing was saved, because the file now has an error. { $reason }
step-changed = { $file } had changed on disk, and your step is different or gone. Nothing was saved. Trying again overwrites the step that is now on show.
puzzle-changed-too = This step's puzzle has changed on disk too. Ctrl+R shows that version, and Ctrl+S replaces it with yours.
saved-new-verdict = The verdict of step { $step } has changed to “{ $verdict }”. Do its words still fit?
unexpected-verdict = The puzzle of step { $step } does not have the verdict that its “expect” states. Do its words still fit?
lesson-edited = Changed { $file } by { $change }. Ctrl+Z undoes that.
lesson-edited-in-what-if = Changed { $file } by { $change }. Esc and then Ctrl+Z undoes that.
lesson-undone = Undone, in the file too: { $change }.
lesson-redone = Redone, in the file too: { $change }.
change-rename = renaming the lesson
change-undo = an undo
change-add = adding step { $step }
change-delete = deleting step { $step }
change-move = moving step { $step }
change-text = editing the { $field } of step { $step }
change-set = setting { $key } = { $value } in step { $step }
change-remove = removing “{ $key }” from step { $step }
change-puzzle = saving the puzzle of step { $step }
file-has-bad-bytes = { $file } has bytes that are not UTF-8, so it cannot be changed from here. Save it as UTF-8 first.
step-added = Added a step to { $file }
only-step = A lesson needs at least one step.
bad-minutes = Give the minutes as a whole number, such as 5.
prompt-countdown = The minutes to count down from
text-first = Counting from 0 is for code beside the puzzle. :text writes that.
question-is-open = The question is open. :correct gives it a yes or a no, and :answer says why.
question-first = This step has no question of your own yet. :question writes one.
choose-correct = The right answer
answer-open = Neither: the question is open, and is not scored
bad-correct = After :correct, give yes, no, or none for an open question.
choose-then = What one more click shows
then-nothing = Nothing: the click goes to the next step
bad-then = “{ $name }” is no command of this puzzle. :then alone lists them.
step-at-end = The step cannot move any further.
add-step = Add a step after this one
add-copy = A copy of the puzzle on show
add-copy-text = A copy of the text on show
add-from-tab = The puzzle of your { $tab } tab
add-text = Text alone
prompt-title = The step's title
prompt-caption = The step's caption
prompt-question = Your own question, in place of the puzzle's
prompt-answer = The caption once the answer shows
prompt-notes = Notes for the presenter
prompt-recap = The step's line in the recap
prompt-text = The step's text
prompt-rename = The lesson's title
prompt-in-language = { $title } (English; the German is kept)
caption-too-long = ! Too long: this takes { $lines } lines at 80×24, and only { $limit } fit.
finding-title = Your program
finding-passes = ✓ Passed
finding-fails = ✗ Program fails
running-again = Running the program again… Esc cancels.
ran-again = The program has run again.

## The presenter's own window

cli-notes-window = In a second terminal: show the notes of the lesson that is running
cli-notes-file = Follow only this lesson file
answer-to-come = The answer, still hidden{ $clicks ->
        [0] { "" }
        [one] { " " }until the next click
       *[other] { " " }for { $clicks } more clicks
    }
answer-on-show = The answer, now on show
next-step = Next: { $step }. { $title }
no-next-step = This is the last step.
notes-more = ▼ ↓ shows more
notes-only-follow = This window only follows. Switch to the lesson's window to go on.
time-spent = Time spent:
time-on-step = On this step:
minutes-of = { $spent } of { $planned } min
lesson-not-running = Waiting for the lesson to start in another window.

## Quizzes

quiz = A quiz about
all-puzzles = All puzzles
quiz-title = Quiz, seed { $seed }
quiz-retry-title = Quiz on your mistakes
guess-right = You are right.
guess-wrong = Not quite.
score = { $right } of { $count } right
recap = To remember
no-mistake = No question caught you out.
look-again = Step { $step }: { $title }
offer-round = Enter starts another round.
offer-round-on-these = Enter starts another round on what you got wrong.

## Pitfalls

pitfall-no-rows = as if it did not check the rows
pitfall-no-rows-why = A digit may not stand twice in the same row.
pitfall-no-columns = as if it did not check the columns
pitfall-no-columns-why = A digit may not stand twice in a column.
pitfall-no-boxes = as if it did not check the boxes
pitfall-no-boxes-why = A digit may not stand twice in a 3×3 box.
pitfall-stops-short = as if it left out the last row and column
pitfall-stops-short-why = It is easy to stop before the last row or column, but their digits count like all others.
pitfall-neighbours-only = as if it compared each digit only with the next
pitfall-neighbours-only-why = Two equal digits conflict even if others stand between them.
pitfall-blanks-count = as if it took blank cells for a fault
pitfall-blanks-count-why = Blank cells are no fault, however many there are. Only filled cells count.
pitfall-diagonals = as if it checked the diagonals too
pitfall-diagonals-why = Sudoku's diagonals do not count: only rows, columns and boxes do.
pitfall-loose-boxes = as if it took any 3×3 square for a box
pitfall-loose-boxes-why = Only the nine fixed boxes count, and no other 3×3 square.
pitfall-box-index = as if it gave different boxes the same number
pitfall-box-index-why = Boxes on a rising diagonal are separate. Numbering them row/3 + column/3 merges them; row/3 × 3 + column/3 does not.
pitfall-solvable = as if it wanted the board to be solvable
pitfall-solvable-why = A board that cannot be completed may still be valid.
pitfall-duplicates = as if it let a tile be played twice
pitfall-duplicates-why = A set has each tile only once, even if a second one would fit.
pitfall-turned-copy = as if it took a turned tile for another one
pitfall-turned-copy-why = Turning a tile round does not make it another one.
pitfall-ends-never-close = as if a covered end stayed open
pitfall-ends-never-close-why = Each tile covers an end, and that end is then gone.
pitfall-too-many-ends = as if it gave a double too many ends
pitfall-too-many-ends-why = A double has four ends. Unless it leads, it joins with one of them.
pitfall-both-ways = as if it laid one tile in two ways at once
pitfall-both-ways-why = A tile that fits two ends still lies on only one of them.
pitfall-last-tile-only = as if a tile had to match the one before it
pitfall-last-tile-only-why = A tile may go on any open end, not only on the tile before it.
pitfall-as-written = as if it never turned a tile round
pitfall-as-written-why = Either half of a tile may cover an end, also the one that is written second.
pitfall-only-first-double = as if only the first double branched
pitfall-only-first-double-why = Later doubles branch too: each leaves three open ends.
pitfall-too-few-ends = as if it gave a double too few ends
pitfall-too-few-ends-why = A double takes four tiles if it leads, and otherwise three more.
pitfall-first-fit = as if it tried only the first end that fits
pitfall-first-fit-why = If a tile fits two ends, try both. One way that works is enough.
pitfall-no-horizontal = as if it did not check the horizontal bands
pitfall-no-horizontal-why = Bands do not only slant. Each row of triangles is a band too.
pitfall-no-rising = as if it did not check the rising bands
pitfall-no-rising-why = Bands run three ways, and some rise to the right: /
pitfall-no-falling = as if it did not check the falling bands
pitfall-no-falling-why = Bands run three ways, and some fall to the right: \
pitfall-exact-diagonals = as if it knew only exact diagonals
pitfall-exact-diagonals-why = A slanting band holds two triangles in each row, one up and one down.
pitfall-vertical = as if there were vertical bands
pitfall-vertical-why = No band runs straight down. They are horizontal, rising or falling.
pitfall-corners = as if touching at a corner were enough
pitfall-corners-why = Touching at a corner is not enough: one band must hold both marks.
pitfall-wide-bands = as if the slanting bands were wider
pitfall-wide-bands-why = A slanting band is two triangles wide in each row, and not three.
pitfall-squares = as if the cells were squares
pitfall-squares-why = The columns and diagonals of a chessboard do not apply. Bands follow the edges of the triangles, two cells to a row.
pitfall-upside-down = as if the first triangle pointed down
pitfall-upside-down-why = The top left triangle points up. Starting with one that points down shifts every slanting band by a cell.
pitfall-rounding = as if it rounded towards zero, not down
pitfall-rounding-why = The formula for a falling band goes below zero, and must round down there too. Rounding towards zero shifts the bands on one side.

## How a quiz's puzzle leads into its pitfall

trap-twins = The { $digit }s in { $first } and { $second }
trap-no-rows = { $twins } are in different columns and boxes, but they share a row.
trap-no-columns = { $twins } are in different rows and boxes, but they share a column.
trap-no-boxes = { $twins } are in different rows and columns, but they share a box.
trap-neighbours-only = { $twins } have other digits between them, but they conflict all the same.
trap-diagonals = { $twins } lie on one diagonal, but only rows, columns and boxes count.
trap-loose-boxes = { $twins } stand close together, but they are in different boxes.
trap-solvable = Only { $digit } is missing for { $gap }, and the { $digit } in { $given } is in the way. The board has no solution, but it breaks no rule.
trap-duplicates = { $tile } would fit an open end, but that tile is on the table already.
trap-turned-copy = { $tile } would fit, but it is { $earlier } turned round, and a set has each tile only once.
trap-ends-never-close = { $tile } would have fitted, but it comes too late: { $others } { $count ->
        [one] has
       *[other] have
    } covered where it would go.
trap-too-many-ends = { $tile } matches the double { $double }, but that joins with one of its four ends, and the other three are covered.
trap-both-ways = { $holder } fits two ends, but lies on only one. { $stranded } needs it one way round, and { $tile } the other.
trap-last-tile-only = { $tile } does not match the tile before it, and need not. It goes on { $on }.
trap-as-written = { $tile } joins with its second number, the { $number }. Either half of a tile will do.
trap-only-first-double = { $double } is not the first double, but it branches all the same, and takes { $arms }.
trap-too-few-ends = The double { $double } has four ends, so it has room for { $arms }.
trap-first-fit = { $holder } fits two ends, and only one of them leaves a place for { $tile }. One way that works is enough.
trap-no-horizontal = The two marks are in the same row, and a row is a band too.
trap-no-rising = The shaded band rises to the right, from one mark to the other.
trap-no-falling = The shaded band falls to the right, from one mark to the other.
trap-exact-diagonals = One mark points up and the other down, but the shaded band has triangles of both kinds.
trap-vertical = One mark stands straight above the other, but no band runs straight down.
trap-corners = The two marks touch at a corner, but each lies in a band of its own.
trap-wide-bands = The marks are nearly in line, but their two shaded bands only lie side by side.

## Terminals and mistakes in the arguments

dumb-terminal = This terminal (TERM=dumb) cannot show the editor. Start it in another, or judge a file with: rulebench check sudoku|dominoes|triangles FILE
usage-placeholder = { $name }
usage-values = [one of: { $values }]
usage-default = [default: { $value }]
usage-unknown-command = There is no command “{ $given }”.
usage-unknown-argument = “{ $given }” is not expected here.
usage-missing = This is missing: { $argument }
usage-missing-value = { $argument } needs a value.
usage-bad-value = “{ $given }” does not work for { $argument }.
usage-bad-value-because = “{ $given }” does not work for { $argument }: { $reason }.
usage-not-a-number = give a number
usage-no-value = { $argument } takes no value.
usage-twice = { $argument } can be given only once.
usage-conflict = { $argument } cannot be used together with { $other }.
usage-not-unicode = An argument is not valid Unicode.
usage-other = These arguments do not go together.
usage-choices = The choices are: { $values }
usage-similar = Did you mean { $similar }?
usage-more = Add --help to see more.

## The judge

cli-judge = Test your own validator or a whole class, and show the smallest puzzle that it gets wrong
cli-judge-more = The program reads one JSON puzzle a line until its input ends, and prints true or false for each; rulebench starter writes one. The exit status is 0 if it has passed, 1 if not, and 2 if there was nothing to run. The program runs with your rights: this is no sandbox.
cli-task = The puzzle that the program judges
cli-subject = The puzzle that the program judges, or a folder with the programs of a whole class
cli-programs = A .py, .js, .java, .c or .rs file, or a built program. Several give a table
cli-program = In place of files, any command with its arguments, such as: ruby mine.rb
cli-judge-json = Print the report as JSON, one object for each program
cli-judge-output = With a folder: also write an HTML file with a page to print for each person
cli-show = Open the puzzle in the editor, where one key runs the program again
cli-timeout = The seconds that one run of the program may take; 10 unless given
cli-bad-timeout = give a number of seconds above 0 and up to 86400
cli-starter = Write a program for judge, with the one function left to fill in
cli-starter-more =
    Example:
      rulebench starter sudoku python --output mine.py
      rulebench judge sudoku mine.py
cli-script = The programming language
cli-standalone = Python or JavaScript: a file with its own test puzzles, which runs without Rulebench
cli-solved = With a model solution, written as the workshop teaches it
starter-sudoku = A Sudoku is valid when no digit stands twice in a row, a column or a 3x3 box. Only filled cells count, so a valid board need not be solvable.
starter-sudoku-shape =
    Input: board, a list of 9 rows of 9 cells, such as [["5","3",".", ...], ...]. A cell is a character and not a number: "1" to "9", or "." for a blank.
    Output: return whether the board is valid, as a boolean.
starter-dominoes = Five Up: any tile may lead, and leaves its two numbers as open ends, or four ends if it is a double. Each later tile covers an open end that shows one of its numbers. It leaves its other number open, or three ends if it is a double. 1-6 and 6-1 are the same tile, and a set has each once. A game is legal if some way of laying its tiles works.
starter-dominoes-shape =
    Input: tiles, a list of one or more pairs in the order played, such as [[6,6],[6,5],[5,3]]. The numbers are whole, from 0 and below 2^31.
    Output: return whether the game is legal, as a boolean.
starter-triangles = Each character is a triangle. The top left one points up, and they alternate along rows and columns. Two triangles are aligned when one straight band holds both: horizontal, rising or falling.
starter-triangles-shape =
    Input: rows, a list of strings of equal length, all "." but for exactly two "#", such as ["....#",".#..."].
    Output: return whether the two marked triangles are aligned, as a boolean.
starter-usage = Write the function, save the file, and have it judged:
starter-building = The judge builds it for you. To build it yourself:
starter-redirection = Print whatever you like. This sends it to standard error, away from the answers.
starter-silence = Printing is slow, so it ends early. You still see the prints for a puzzle that fails.
starter-your-code = Your code goes here.
starter-plumbing = Leave the rest as it is. It reads one JSON puzzle a line and prints an answer for each.
starter-not-judged = To try your function on puzzles, type the command at the top of this file.
solved-usage = This is a model solution. To have it judged:
solved-standalone-usage = This is a model solution. To have it test itself, use your editor's Run button, or:
solved-sudoku-seen = What we have met so far, such as a 5 in row 0.
solved-sudoku-box = Nine boxes need nine numbers, so each row of boxes counts for three.
solved-dominoes-lead = The first tile leaves its two numbers open, or four ends if it is a double.
solved-dominoes-repeat = Does a tile come twice, either way round?
solved-dominoes-index = Where is this number among the ends? -1 if it is not there.
solved-dominoes-fits = Can the remaining tiles be laid on these ends? It lays one, and calls itself for the rest.
solved-dominoes-ways = Either number of the tile may join. A double has only one way.
solved-dominoes-cover = In a copy of the ends: one is covered, and the other number opens, three times for a double.
solved-dominoes-back = If the rest does not fit, go back and try the other way.
solved-triangles-agree = One shared band is enough.
solved-triangles-bands = The numbers of the three bands that run through row r, column c.
solved-triangles-halve = A slanting band holds two triangles of each row, so we halve.
solved-triangles-down = This can be below zero, and has to be rounded down there too: -0.5 gives -1, not 0.
standalone-usage = Write the function, and run this file. It shows the smallest puzzle that you get wrong. Use your editor's Run button, or:
standalone-judge = With Rulebench, there are more puzzles and more hints:
standalone-test = This tries the function on each puzzle, the smallest first, until it finds a fault.
standalone-prints = Print whatever you like, but ask for no input.
standalone-no-input = Do not use input(). Your function is handed the puzzle.
standalone-thread = A loop can catch any interruption, so the function runs in a thread that is not waited for.
standalone-last-resort = One huge calculation, such as 9**9**9, holds up all threads. This ends it, and shows its line.
standalone-muting = It goes on, but is no longer heard.
standalone-putting-back = A notebook goes on after this file.
standalone-packing = The test puzzles with their answers and reasons: plain text, packed with zlib and base64.
standalone-crash = On this puzzle your function ended with an error.
standalone-state = Your function keeps something from one puzzle to the next, such as a global variable: it now fails on a puzzle that it got right before.
standalone-languages = --standalone goes only with python or javascript
judge-trying = Trying puzzles: { $done } of { $total }
judge-programs-done = Judging programs: { $done } of { $total } ({ $seconds } s)
judge-preparing = Getting the program ready
judge-tracing = Looking for the puzzle that is to blame
judge-shrinking = Making the puzzle smaller
judge-verdict = Your program { $outcome }.
outcome-passed = passed all { $count } puzzles
outcome-passed-but-bonus = passed { $count } puzzles, all but the bonus
outcome-too-slow = is too slow
outcome-wrong = gave a wrong answer
outcome-no-start = did not start
outcome-crash = crashed
outcome-timeout = is stuck, or far too slow
outcome-never-ends = does not end with its input
outcome-flood = prints without end
outcome-debug-print = prints more than its answers
outcome-no-answer = answered neither true nor false
outcome-no-return = returned nothing
outcome-miscount = did not give one answer for each puzzle
judge-bonus = A bonus is left: { $skipped } puzzles with so many choices that it takes too long to try them all. Can you find a quicker method?
judge-slow = It was right on the { $count } puzzles that it finished, but had no time for the other { $skipped }. Make it quicker, or give it more time with --timeout.
judge-wrong = Your program said { $said }; the right answer is { $right }, because { $reason }
judge-status = exit status { $status }
judge-signal = signal { $signal }{ $signal ->
        [11] {" "}(a segmentation fault, as when an index is out of range)
       *[other] {""}
    }
judge-no-start = Before it looks at any puzzle, it stops with { $exit }.
judge-crash = On this puzzle it ended with { $exit }, and gave no answer.
judge-timeout = It gave no answer to this puzzle within { $seconds } s. Is there a loop that never ends?
judge-right-so-far = Its answers so far were right, but the program is not yet known to be right.
judge-never-ends = It answered, but was still running after { $seconds } s. It has to end when its input ends.
judge-flood = It printed more than { $mebibytes } MiB for this puzzle, and was ended.
judge-debug-print = Besides its answers, it printed “{ $line }”. Standard output is for the answers alone.
judge-no-answer = For this puzzle it gave “{ $line }”. An answer is true, false, 1 or 0, and nothing else.
judge-no-return = For this puzzle your function returned nothing ({ $line }). Every way through it has to end in a return with { $line ->
        [None] True or False
       *[other] true or false
    }. Printing the answer is not enough.
judge-silent = It printed no answer. A program has to read a puzzle from each line, and print true or false for it. A function alone is not enough: put it into the file that rulebench starter writes, and read no input there yourself.
judge-too-few = It gave too few answers: { $given } instead of { $asked }. It has to print one line for each puzzle, until its input ends.
judge-too-many = It gave too many answers: { $given } instead of { $asked }. Every line with true, false, 1 or 0 counts, also one from a test of your own.
judge-long-line = Does it read long lines whole? This one has { $length } characters, and others have up to { $kilobytes } KB.
judge-print-aside = Send your own prints to standard error, like this:
judge-carries-state = That happens only after { $count ->
        [one] the puzzle below
       *[other] the { $count } puzzles below
    }: it keeps something from one puzzle to the next, such as a global variable.
judge-only-in-company = That happens only after { $count ->
        [one] another puzzle
       *[other] { $count } other puzzles
    } in the same run: it keeps something from one puzzle to the next, or does not read them line by line.
judge-erratic = That did not happen again with the same input: the program behaves differently from run to run.
judge-pitfall = It behaves { $as_if }.
judge-always-true = It said true to every puzzle. Is the function written, and the file saved?
judge-disputed = The published task lists this game as legal, but no way of laying it works. Rulebench follows the rules.
judge-errors = It printed:
judge-the-puzzle = The puzzle:
judge-last-errors = The end of what it printed (a taller window or --json shows more):
judge-too-large = The puzzle ({ $size }) is too large for this window; --json prints it.
judge-stopped = The run was stopped.
judge-cannot-start = “{ $program }” did not start: { $reason }
judge-no-command = { $reason }. Name the program after --, with each argument as a word of its own, such as: -- ruby mine.rb
judge-no-program = it is no program, and does not end in .py, .js, .java, .c or .rs ({ $reason }). For another language, give a command: -- ruby mine.rb
judge-install = { $language } is missing, incomplete or too old. Install { $package }, then open a new terminal.
judge-no-main = No class in this file has a method main.
judge-impostor = Python takes { $file } in place of its own module { $module }. Rename that file.
judge-no-temporary-folder = there is no temporary folder to build it in ({ $reason })
judge-build-too-long = building it took more than { $seconds } s
judge-not-rebuilt = { $source } has changed since it was built. Build it again.
judge-other-puzzle = Its comment names another puzzle: rulebench judge { $kind }
judge-other-name = Its name speaks of another puzzle: rulebench judge { $kind }
judge-meant = name either files, or a command after --. You may mean:
judge-no-file = name the program to judge:
judge-one-folder = name only one folder, and nothing after it
judge-no-subject = “{ $given }” is no folder, and no puzzle ({ $kinds }). For one program, name its puzzle first:
judge-folder-alone = a folder is judged for all puzzles at once:
judge-too-many-files = { $count } programs are more than the limit of { $limit }
judge-show-one = --show takes one program, such as: rulebench judge sudoku Anna/sudoku.py --show
judge-output-file = the pages need a file, such as --output class.html, because standard output has the table
judge-output-folder = --output goes with a folder: rulebench judge FOLDER --output class.html
table-pitfall = behaves { $as_if }
table-always-true = says true to every puzzle
table-wrong = said { $said }, but { $reason }
table-erratic = gives different answers from run to run
table-carries-state = keeps something from one puzzle to the next
table-total = { $failures ->
        [0] { $count ->
            [one] The one program passed.
           *[other] All { $count } programs passed.
        }
       *[other] { $failures } of { $count } programs did not pass.
    }
table-advice = Judge one alone to see its report.
cell-passed = passed
cell-files = { $count } files:
cell-no-bonus = passed, no bonus
cell-not-run = not run
cell-wrong = wrong
cell-always-true = always true
cell-no-start = no start
cell-crash = crashed
cell-stuck = stuck
cell-too-slow = too slow
cell-no-return = no return
cell-unreadable = bad output
class-mistakes = The mistakes, and how many people made each:
class-also-right = { $count } with a right version too
class-some-mistakes = The { $listed } commonest of { $count } mistakes, and how many people made each:
class-advice = For their reports, add --output class.html
class-not-judged = Not judged: { $files } ({ $reason })
class-no-program = the name does not end in .py, .js, .java, .c or .rs
class-second-ending = take the last ending off the name
class-archive = unpack this first
class-no-puzzle = its function and its name tell no puzzle
class-several-puzzles = it fits several puzzles; put one into its name
class-companion = another file has the function for that puzzle
class-empty = “{ $folder }” holds no program to judge
class-too-many-files = “{ $folder }” holds more than the limit of { $limit } files
feedback-overview = Overview
feedback-missing = No program was found for { $tab }.
feedback-right-answer = The right answer is { $right }, because { $reason }
feedback-too-large = The puzzle ({ $size }) is too large to draw; rulebench judge --json prints it.
judge-no-terminal = --show needs a terminal
