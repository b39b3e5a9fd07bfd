### English. CAPITAL() gives its argument a capital first letter.
### The other languages follow this file, which also has the notes for translators.

## The page

title = Unjam: solve the sliding-car toy
app-name = Unjam
tagline = Stuck on a sliding toy? See the shortest way out.
home = Home
draw = Draw
half-drawn = Not solved yet
choose-toy = Which toy?
other-toys = Other toys
ways-in = Scan your toy, draw it, or play here
camera = Copy from a photo
close = Close
settings = Settings
puzzles = Puzzles
board = Board
more = More
turn = Turn the board
undo = Undo
clear = Clear
hint = Hint
solve = Solve
cancel = Cancel
edit = Edit
back = Back
next = Next
home-screen-add = Add to home screen
install-offer = On your home screen, Unjam opens like an app, with your puzzles.
safari-offer =
    Safari forgets puzzles after a week away. To keep them:
    1. Save a backup
    2. Tap Safari’s Share, then Add to Home Screen
    3. Open it there, and tap Restore
licences = Licences

## Parts of sentences

place = row { $row }, column { $column }
cell-alone = { $cell }
direction =
    { $direction ->
        [up] up
        [right] right
        [down] down
       *[left] left
    }
side =
    { $side ->
        [up] the top
        [right] the right side
        [down] the bottom
       *[left] the left side
    }
colour-name =
    { $colour ->
        [red] red
        [orange] orange
        [yellow] yellow
        [light-green] light green
        [green] green
        [olive] olive
        [teal] teal
        [sky-blue] sky blue
        [blue] blue
        [purple] purple
        [pink] pink
        [brown] brown
        [beige] beige
        [grey] grey
        [white] white
       *[black] black
    }
moves =
    { $amount ->
        [one] 1 move
       *[other] { $amount } moves
    }
cells =
    { $amount ->
        [one] 1 square
       *[other] { $amount } squares
    }
# A list is built from its first item and the rest.
list = { $first }, { $rest }
list-end = { $first } and { $last }
sentences = { $first } { $rest }
digit-groups = { $first },{ $rest }

## Names of pieces

# A name may have another form as a sentence's .object, or as the .mover of a step.
noun =
    { $kind ->
        [car] car
        [truck] truck
        [wall] wall
        [soldier] soldier
        [general] general
        [tile] tile
       *[piece] piece
    }
piece-coloured = { $colour } { $noun }
    .object = the { $colour } { $noun }
    .mover = the { $colour } { $noun }
piece-any = { $noun }
    .mover = the { $noun }
piece-one =
    { $colour ->
        [orange] an
        [olive] an
       *[other] a
    } { $noun }
piece-starred = the ★ { $noun }
this = this
piece-outlined = { $this } { $noun }
piece-outlined-coloured = { $this } { $colour } { $noun }
piece-numbered = the { $noun } marked { $number }
piece-at = the { $piece } at { $cell }
    .mover = the { $piece } at { $cell },
piece-lettered = { $noun } { $label }
piece-alone = { CAPITAL($piece) }
cell-taken = { CAPITAL($cell) }: { $piece }
cell-empty = { CAPITAL($cell) }: empty
cell-in-goal = { $content }, in the goal of { $piece }

## The editor

place-piece = Now tap the board where it goes
choose-target = Which car must get out? Tap it
place-walls = Now tap each square that has a wall
add-walls = Add walls
move-exit = Move the exit
place-exit = Now tap the rim where the exit is
place-parking = Now tap the dot where the spare square is
add-parking = Add a parking place beside a corner
remove-parking = Remove the parking place
drag-goal = Drag a piece to where it must end
place-goal = Now tap where it must end
adjust-goals = Drag the goal to move it, or another piece to add one
grow-piece = Tap a square beside it to make it larger
join-or-split-advice = Tap between two pieces to join them, or across one to split it
join-or-split = Join, split
set-goal = Set goal
drop-goal = No goal
walls = Walls
lanes = Straight pieces keep to their lanes
other-size-or-shape = Another size or shape: use Blocks
other-shape = Klotski has no piece of that shape.
use-blocks = Use Blocks
draw-as-blocks = Draw as Blocks
your-photo = Your photo
rotate = Turn piece
colour = Colour
make-target = Make target
delete = Delete
guess-again = Another guess
size = Size
rows = Rows
columns = Columns
gaps = Gaps
fewer-rows = Fewer rows
more-rows = Add a row
fewer-columns = Fewer columns
more-columns = Add a column
fewer-gaps = Fewer gaps
more-gaps = Add a gap
no-room = There is no room for that here.
lost-piece = Piece removed.
lost-cut-off =
    { $pieces ->
        [one] 1 piece
       *[other] { $pieces } pieces
    } didn’t fit any more.
lost-everything = Board cleared.
lost-arrangement = The cards were dealt again.
new-target = The ★ is on another car now.
exit-moved = The exit has moved.
goal-moved = A goal had to move.
goal-dropped = A goal had no room, and is gone.
empty-board = The board is empty. Copy your toy’s pieces onto it first.
doubtful = Each ? was hard to see. Correct it, or tap it to say that it is right.
dismiss = OK

## What is wrong with a board

fault-size = The board has { $rows } rows and { $columns } columns, but { $rule }.
fault-shape = { $label } at { $cell } covers { $height } by { $width } cells, but { $rule }.
fault-off-board = The piece at { $cell } runs off the board.
fault-overlap = { $later } and { $earlier } overlap at { $cell }.
fault-no-target = There is no target car: no X and no A.
fault-target-out-of-lane = The target { $label } at { $cell } is not in line with the exit.
fault-no-big-piece = There is no 2 by 2 piece to bring out.
fault-second-big-piece = There is a second 2 by 2 piece at { $cell }.
fault-missing-card = No card is marked { $card }.
fault-card-twice = Two cards are marked { $card }: at { $first } and at { $second }.
fault-no-gap = There is no gap, so no card can move; mark a gap with a dot.
fault-in-parts = { $label } is in two parts that do not touch: at { $first } and at { $second }. For tiles of repeated colours, add “singles: yes” to the text.
fault-too-many-pieces = The board has { $pieces } pieces, but the limit is { $most }.
fault-no-goal = There is no goal; add "goal:" and the board’s rows with only the pieces that matter.
fault-number-twice = { $number } is there twice, at { $first } and at { $second }.
fault-number-twice-and-missing = { $number } is there twice, at { $first } and at { $second }, and { $missing } is missing.
fault-stray-number = { $label } at { $cell } is not one of the numbers 1 to { $highest }.
fault-missing-number = The number { $number } is missing.
# These say how to mend a fault on the board, where those above suit a text.
mend-no-target = Which car must get out? Tap it, then Make target.
mend-target-out-of-lane = The ★ car is not in line with the exit. Tap the rim where it must get out, or tap another car, then Make target.
mend-no-big-piece = Cao Cao is missing. Swipe diagonally across four empty squares to add him.
mend-no-gap = There is no gap. Add one under More.
mend-no-goal = Which piece must get where? The board needs a goal.
mend-number = { $fault } Tap the wrong tile to mend it.

## Searching

searching = Searching… { $grouped } positions tried
limit = This puzzle is too large for the search to finish here. It may still have a solution.
unprovable = A proof needs more memory than the page has. This is the shortest way found.
stranded = No solution: the marked piece can’t reach its goal, even on an empty board. Check the goal, the walls and the lanes.
stranded-on-goal = No solution: the marked piece can never get off the goal. Check it, the goal and the walls.
unsolvable = No solution. That usually means a piece is miscopied; compare each one with the toy.
guess-redraw = No solution. Is { $piece } really like this, as the dashes show?
guess-remove = No solution. Was { $piece } drawn by mistake?
guess-exit = No solution. Is the exit really at the dashed arrow?
guess-target = No solution. Must { $piece } get out instead, at the dashed arrow?
repair-redraw = Redraw it
repair-remove = Remove it
repair-exit = Move the exit
repair-target = Give it the ★

## The player

play = Play
auto = Auto
pause = Pause
slower = Slower
faster = Faster
hints = Hints
all-steps = Steps
help = How much to show
steps = All the steps
hidden-step = Your move
read-aloud = Read aloud
count = Shortest by
count-moves = Fewest moves
count-cells = Fewest squares
way = How to solve it
shortest = Shortest
row-by-row = Row by row
not-proven = Not proven shortest
prove = Find the shortest
pace = { $seconds } s a step
moves-left = { $amount } left
cells-left =
    { $amount ->
        [one] 1 square
       *[other] { $amount } squares
    } left
step-number = Step { $number }
game-stop = { $game }, move { $moves }
leg =
    { $direction } { $cells ->
        [one] 1 square
       *[other] { $cells } squares
    }
short-leg = { $direction }
legs = { $first }, then { $rest }
step = Slide { $piece } { $way }
numbered-step = { $number }. { $step } (from { $cell })
numbered-step-labelled = { $number }. { $step } ({ $label }, from { $cell })
makes-room = That makes room for { $piece }
makes-room-later = That will make room for { $piece } later
wait = Working out the next step…
detour = That was a different move. { $left } to go.
solved-in = Solved in { $length }
solved-unproven = { $length }. There may be a shorter way
fewest-possible = { $length }, the fewest possible
not-fewest = { $length }. It can be done in { $best }
scan-another = Scan another
draw-another = Draw another
chart-title = Why { $length } is the fewest
chart-most = { $most } positions
chart-start = Start
chart-explanation = Each bar counts the positions that are one step further from the start. None of the { $nearer } before the last bar is solved, so there is no shorter way. The line is the way that was found.
resumable = You stopped midway: { $counter }.
resume = Continue
go-to = Other try: { $counter }
other-stops = Other places
which-stop = Where do you want to go on?
chapter-side = Get { $piece } to { $side }
chapter-past = Let { $piece } past { $target }
chapter-home = Bring { $pieces } home
chapter-several-home = Bring { $amount } pieces home
chapter-line = { $line }: put it in order
chapter-left = Part { $number } of { $chapters }, with { $left } to go:

## Hints

to-go = { $left } to go
slide-or-hint = Slide a piece here, or tap Hint below
ask = What is in { $piece }’s way?
ask-by-place = What is in the way of { $piece }?
ask-again = What is in its way?
first-get = The first aim: get { $piece } to the dot
first-get-straight = The first aim: get { $piece } { $direction } to the dot
blocks = It is blocking { $piece }
can-be-solved = It can be solved in { $left }
takes-row-by-row = Row by row, it takes { $left }
move-piece = Move { $piece }
hint-again = Tap Hint again to see where

## New puzzles

new-puzzle = New puzzle
path = Path
puzzle-number = Puzzle { $number }
card = Card
next-puzzle = Next puzzle
again = Again
restart = Restart
mute = Mute
on-my-toy = My toy
for-parents = For parents
show-solution = Show the whole solution
back-to-game = Back to the game
garage = Garage
prize =
    { $prize ->
        [taxi] Taxi
        [police-car] Police car
        [tractor] Tractor
        [ice-cream-van] Ice-cream van
        [fire-engine] Fire engine
        [speedboat] Speedboat
        [jeep] Jeep
        [ladybird] Ladybird
        [ambulance] Ambulance
        [snowplough] Snowplough
        [racing-car] Racing car
       *[rocket] Rocket
    }
own-car = My toy’s car
drive-it = Drive it
new-vehicle = For your garage!
puzzles-to-prize =
    { $puzzles ->
        [one] 1 more puzzle
       *[other] { $puzzles } more puzzles
    }
next-scenery = Next stop: { $scenery }
scenery =
    { $scenery ->
        [farm] The farm
        [harbour] The harbour
        [desert] The desert
        [snow] The snow
        [moon] The moon
        [red-cliffs] Red Cliffs
        [wulin] Wulin forest
        [gourd-valley] Gourd Valley
        [marsh] The marsh
        [huarong] Huarong Pass
        [jiangling] Jiangling
       *[street] Our street
    }
players = Players
who-plays = Who is playing?
players-advice = Tap a picture for each child. One who is taken off keeps their stars.
child =
    { $child ->
        [panda] Panda
        [rabbit] Rabbit
        [frog] Frog
        [cat] Cat
        [bear] Bear
       *[fox] Fox
    }
needs-more = On your toy this needs { $pieces }
more-vehicles =
    { $count } more { $kind }{ $count ->
        [one] { "" }
       *[other] s
    }
card-box = Card box
card-number = Card { $number }
add-to-card-box = Number this card
number = Number
which-card = Which card is this?
no-number = No number
mark-not-done = Not yet done
mark-shown = Was shown
mark-with-hints = With hints
mark-alone = Done alone
mended = Mended. The miscopy has left Mine.
stars =
    { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }
harder = Harder
level = Level
my-box = My box
not-yours = Not your pieces? Change them
print-cards = Print cards
how-many = How many cards
fewer-cards = Fewer cards
more-cards = Add a card
easiest-level = From level
hardest-level = Up to level
make-cards = Make the cards
scan-for-hints = Scan for hints
print = Print
other-cards = Other cards
solutions = Solutions
print-advice = Six cards to a page of A4 or Letter, easiest first. The solutions follow.
no-printer = This app can’t print. Tap ⋯ at the top, choose Open in Browser, and make the cards there.
done = Done
cars = Cars
trucks = Trucks
fewer-cars = Fewer cars
more-cars = Add a car
fewer-trucks = Fewer trucks
more-trucks = Add a truck
box-advice = Tap a piece to change its colour, or fill the box from:
box-changed = Your box has changed.
box-from-photo = A photo
box-from-board = This board
common-box = Usual set
photo-of-box = Put all your cars and trucks on the board first.
use-pieces = These are my pieces
level-number = Level { $level }
start-level = Start level { $level }
range = { $least } to { $most } moves
open-range = { $least } moves or more
box-too-small = Your box is too small for level { $wanted }. The hardest that it allows is level { $hardest }.
board-too-small = This size is too small for level { $wanted }. The hardest that it allows is level { $hardest }.
box-too-small-for-any = Your box is too small for any puzzle. Add a car or a truck.
set-up = Set up your toy like this

## Links, recent boards and storage

share = Share
share-link = Send a link
show-code = Show a QR code
code-title = Scan it with another phone
print-board = Print this board
shares-the-start = This sends the puzzle as it was at the start, without your moves.
link-has-no-faces = A link carries the puzzle alone. The pieces’ pictures stay on this device.
examples = Classics
recent = Mine
no-recent = The boards that you draw, scan or solve are kept here.
rename = Name
tap-to-name = Tap a board to name it.
name-title = Name this board
paste = Paste or open
copy-board = Copy the board as text
copy-steps = Copy the steps as text
language = Language
draw-own = Draw my own
older = Older boards
deleted = Deleted
tap-to-delete = Tap a board to delete it.
puzzle-text = Puzzle text
paste-here = Paste a board here, such as
    { "..B..." }
    AAB...
open-file = Open a file
file-unreadable = That file could not be opened.
file-empty = That file is empty.
file-not-text = That file is not text. For a picture, tap Scan.
use-layout = Use this layout
copy-by-hand = Press and hold to copy
copy = Copy
replaced = This board came from a link. Your own is kept in Puzzles.
put-away = Your last board is kept in Puzzles.
restore = Restore
other-looks = Your own colours and names are kept.
use-new-looks = Use the new ones
has-twin = You have this puzzle already.
has-named-twin = You have this already: { $name }
open-twin = Open it
deleted-elsewhere = That board was deleted in another tab.
damaged-link = This link is damaged or cut short. Ask for it to be sent again.
newer-link = This link needs a newer Unjam. Go online, close this page and open the link again.
short-link = This link seems to be cut short: its board has only { $rows } rows. Check it, or ask for it again.
unreadable-link = This link is damaged. { $cause }
link-copied = Link copied. Paste it into a message.
text-copied = Copied.
storage-damaged = Some saved data could not be read. A copy of it has been kept.
storage-newer = A newer Unjam saved your boards. They are untouched, and nothing is saved here.
storage-failed = This browser can’t save. The page’s address still holds your board.
storage-full = Storage is full, so nothing new is saved. Delete some boards in Puzzles, on the Home screen.
faces-not-saved = The pieces’ pictures can’t be stored here, and go when this page closes. A backup keeps them.
faces-missing = This board’s pictures can’t be found on this device. Restore a backup, or scan the toy again.
save-backup = Save a backup
restore-backup = Restore
backup-saved = Backup made. Keep the file, and open it with Restore in Settings.
backup-impossible = This app’s browser can’t save files. To keep a board, open it, tap Share and send yourself its link.
backup-restored = Restored. New boards in Puzzles: { $added }.
backup-partly-restored = Part of this backup is damaged. The rest is restored. New boards in Puzzles: { $added }.
backup-unsaved = The backup is open, but this browser has no room to keep it. Keep the file, and delete some boards in Puzzles.
backup-lacks-faces = Some pictures are damaged or can’t be stored, so keep the file. New boards in Puzzles: { $added }.
backup-has-deleted = Left out, since you deleted them here: { $boards }.
bring-back = Bring them back
not-a-backup = This file is damaged, or is not an Unjam backup. Nothing has changed.
newer-backup = A newer Unjam made this backup. Reload the page while online, and try again. Nothing has changed.
starts-empty = Have puzzles in Safari? Save a backup in Settings there, and restore it here.
may-sleep = If the screen goes dark, lengthen Auto-Lock in the phone’s Settings, under Display & Brightness.
no-text-reader = The text reader could not be loaded. Check the connection and try again.
no-worker = The solver could not be loaded. Check the connection and try again.
no-words = That language could not be loaded. Check the connection and try again.

## Pictures

photo = Check the photo
take-photo = Take a photo
choose-photo = Choose a picture
other-photo = Another photo
other-picture = Another picture
photo-aim = From straight above
photo-what = Get the whole board in. It reads cars on 6 by 6, Klotski, wooden blocks, and number or picture tiles.
photo-loading = Fetching the picture reader…
photo-reading = Reading the photo…
photo-correct-target = Wrong ★ or exit? Tap the correct car, or the rim.
photo-correct-exit = Wrong exit? Tap the rim where it is.
photo-correct-gap = Wrong gap? Tap it. Wrong size? Tap below.
photo-which-gap = Which square is the gap? Tap it.
photo-correct-blocks = Wrong size? Tap below. You can join and split pieces next.
read-as-picture = It’s a picture puzzle
picture-rows = { $amount } rows
picture-columns = { $amount } columns
photo-correct-later = Check the numbers. You can exchange any two next.
photo-compare = Check that this is how your toy looks now.
photo-doubtful = Check each “?”, and tap it if it is right.
photo-steep = Pieces may be hidden: a photo from straight above is safer.
photo-no-board = No board found in that picture.
photo-no-pieces = That board seems to have no pieces on it.
photo-other-toy = That seems to be another size or toy. Cars can be read only on 6 by 6.
photo-place-handles = Drag the four dots to the corners of the grid, or draw it by hand.
photo-kept = The earlier picture is kept.
photo-too-large = That picture is too large: the limit is 40 MB and 120 megapixels.
photo-not-an-image = That file is not a picture that this browser can open, or it is damaged.
photo-heic = This browser can’t open HEIC pictures. Take a screenshot of it and choose that, or take a new photo from here.
photo-no-reader = The picture reader could not be loaded. Check the connection and try again.
draw-by-hand = Draw by hand
photo-layout = The layout as read
top-left-corner = Top left corner
top-right-corner = Top right corner
bottom-right-corner = Bottom right corner
bottom-left-corner = Bottom left corner

## The live camera

scan = Scan
follow = Follow
follow-my-toy = Follow my toy
leave-camera = Turn the camera off
camera-off = Off
torch = Light
switch-lens = Another lens
camera-aim = Point the camera at the toy
camera-next-card = That one is solved. Set up the next card
camera-awaiting-card = Ready for the next card
camera-piece-missing = A piece is missing. Put it back
camera-which-target = Tap the car that must get out
camera-check-doubts = Is the small board right at each ?
camera-doubts-advice = Or look from above, and the camera will check.
camera-opening = Opening the camera…
camera-loading = Getting ready… { $percent }%
camera-more-light = More light, please
camera-whole-board = Get the whole board in
camera-closer = A little closer
camera-flatter = Flatter: look from above
camera-hold-still = Hold still a moment
camera-looking = Looking for the toy…
save-film = Save the last 30 s
camera-mark-corners = Drag the dots to the grid’s corners
camera-corners-marked = Dots on all four corners? Toy just like the board?
camera-move-hand = Lift your hand a moment
camera-watching = Watching. Just move the pieces
camera-corrected = Your toy looks different, so the steps go on from there.
camera-absent = This device has no camera that the page can use.
camera-no-https = The live camera works only at an https address.
camera-denied = The live camera isn’t allowed. Try again, or allow it in the browser’s settings for this site.
camera-stopped = The camera gave no picture. Another app may be using it.
camera-idle = The camera saw no toy for a minute, so it is off.
camera-interrupted = The phone closed this page while its camera was open. Take the photo with the camera app, then choose it here.
looks-different = My toy looks different
photo-of-toy-now = Photograph the toy as it is now, and the steps go on from there.
match-by-hand = Match it on the screen
match-the-toy = Match your toy, then tap Solve.
which-way-up = Which one is your toy?
which-way-up-advice = The pieces fit either way up. Look at where the way out or the goal is, and tap that board.
this-one = This one
other-puzzle = This differs from the puzzle that you were solving. Check the pieces and the goal, then tap Solve.

## Why a text cannot be read

text-empty = Nothing to read: the text holds no board.
text-too-long = The text is longer than the limit of 64 kB.
text-too-much = The text has more than { $rows } rows or { $characters } characters besides its comments; give one board at a time.
text-too-many-settings = The text has more than { $most } settings.
text-bad-json = Line { $line }: this is not valid JSON.
text-disagreement = Line { $line }: this setting disagrees with the one on line { $earlier }.
text-unused-setting = Line { $line }: the setting "{ $setting }" does not apply to this board.
text-not-text = This is a picture or some other file, not a text.
text-unknown-form = This is not a known form; give a grid of letters or numbers with one mark a cell, or a list with the columns car, orientation, col, row, length.
text-long-label = Line { $line }: "{ $label }" is not a cell; labels are one character each.
text-not-understood = Line { $line }: { $text } is not understood.
text-second-board = Line { $line }: a second board starts here; give one board at a time.
text-uneven-row = Row { $row } has { $cells } cells, the others { $expected }.
text-uneven-row-on-line = Row { $row } has { $cells } cells, the others { $expected } (line { $line }).
text-cell-count = Line { $line }: the board has { $cells } cells; { $expected } expected.
text-not-square = Line { $line }: { $cells } cells make no square; join the rows with /, or give the size.
text-not-stated-size = The board has { $rows } rows and { $columns } columns, not the stated { $stated_rows } and { $stated_columns }.
text-unclear-edges = Line { $line }: blank cells hide where the board ends; mark empty cells with a dot.
text-unclear-exit = Line { $line } speaks of another exit; state it on a line such as "exit: left".
text-bad-exit = Line { $line }: the exit is "{ $value }", but must be top, right, bottom or left.
text-no-such-target = The target is to be { $label }, but no piece has that label.
text-no-such-lane = The exit cannot be in lane { $lane } of this board.
text-unknown-mark = "{ $mark }" at { $cell } is not understood.
text-bent = { $label } is not straight: it bends at { $cell }. For any shapes, start with "toy: blocks".
text-two-places = { $label } is in two places: at { $first } and at { $second }.
text-stray-filler = The 1 at { $cell } belongs to no car.
text-missing-filler = The piece that starts at { $start } needs a 1 at { $cell }.
text-empty-row = There is no target car: no horizontal piece in row { $lane } leads to the exit.
text-empty-column = There is no target car: no vertical piece in column { $lane } leads to the exit.
text-missing-column = Line { $line }: the list has no "{ $column }" column.
text-bad-label = Line { $line }: { $column } is "{ $value }", but must be a label.
text-bad-orientation = Line { $line }: { $column } is "{ $value }", but must be H or V.
text-bad-number = Line { $line }: { $column } is "{ $value }", but must be a whole number, counting from 1.
text-bad-goal = Line { $line }: the goal must be gap last, gap first, spiral, or the board's own numbers in another order.
text-goal-size = The goal has { $goal_rows } rows and { $goal_columns } columns, but the board has { $rows } and { $columns }.
text-goal-shape = { $label } at { $cell } has another shape in the goal. If each cell is a tile of its own, add “singles: yes”.
text-door = The dash at { $cell } may be a door, but blocks have no doors. Write a dot if any piece may go there.
text-not-yes-or-no = Line { $line }: { $name } must be yes or no.
text-parking-off-corner = Line { $line }: the parking place is not at a corner. For such a board, write “toy: blocks” and a goal.
text-counts-from-zero = Line { $line }: the tiles count from 0. Number them from 1, since 0 is the gap.
text-no-such-piece = The goal or a setting names { $label }, but no piece has that label.
text-not-alike = { $first } and { $second } cannot be alike, since their shapes differ.
text-too-many-in-goal = The goal has more of { $label } than the board has.

## What was assumed in reading a text

assumed-other-target = Check the ★: the target may be { $other } instead. Tap it, then Make target.
assumed-target = There is no X and no A, so the target was taken to be { $label }.
assumed-exit = The exit’s place is a guess. Drag it if it is wrong.
assumed-piece = "{ $mark }" was read as a piece, and only "{ $gap }" as empty.
assumed-empty = The board has no empty cell of a usual kind, so "{ $mark }" was read as empty.
assumed-both-empty = Both "{ $first }" and "{ $second }" were read as empty.
assumed-soldiers = Each "{ $mark }" was read as a soldier of its own.
assumed-skipped = Line { $line }: "{ $text }" was skipped; a target or a goal needs a line of its own, such as "target: C" or "goal: spiral".
assumed-named-target = Line { $line }: "{ $text }" was taken to make { $label } the target.
assumed-goal = Line { $line }: the second board was taken for the goal of the first; if it is a puzzle too, give one at a time.
assumed-unused-option = The option "{ $setting }" does not apply to this board.
assumed-gap = A row is one short, and the gap was taken to be at { $cell }; mark it with 0.
assumed-lanes = The pieces were taken for cars, which keep to their lanes.
assumed-no-empty-cell = The board has no empty cell; mark each with a dot.
assumed-already-solved = The target is at the exit already, so the target or the exit may be another.
assumed-one-of-two = The text can be read as two different puzzles; check the one chosen, of { $rows } rows and { $columns } columns.

## Cars

cars-name = Cars
cars-how-to-copy = Swipe across squares to draw a car
drag-cars = Drag your cars here, as they stand on the toy
drag-cars-advice = Start with the ★ one. The exit moves to match, and ↻ turns a car.
cars-size-rule = the car toy has 4 to 9 cells a side
cars-shape-rule = a car is 2 cells long and a truck 3, in a straight line
cars-already-solved = Already solved: the ★ car is at the exit. If yours isn’t, check the ★ and the exit.
cars-aim = Drive the ★ car out
cars-solved = It’s out!
cars-drives-out = Slide { $piece } { $direction } and out!
cars-leaves = Drive { $piece } out first
cars-slides-and-leaves = Slide { $piece } { $way } and out of the way
cars-fetch =
    Fetch { $cars ->
        [one] 1 car
       *[other] { $cars } cars
    }
cars-fetch-with-trucks =
    Fetch { $cars ->
        [one] 1 car
       *[other] { $cars } cars
    } and { $trucks ->
        [one] 1 truck
       *[other] { $trucks } trucks
    }
warm-up = Warm-up
side-streets = Side streets
gridlock = Gridlock
hardest-without-walls = Hardest with no wall
hardest-with-a-wall = Hardest with a wall

## The card swap

swap-name = Card swap
swap-how-to-copy = Drag a card onto another, or onto the gap, until the board matches yours. A and B must change places.
swap-size-rule = the card swap has 2 to 5 cells a side
swap-shape-rule = a card covers one cell
swap-already-solved = Already solved: A and B are where they must end.
swap-unsolvable = No solution: A and B have no room to pass each other. Add a row, a column or a gap under More.
swap-aim = Make A and B swap places
swap-solved = They’ve swapped!
swap-card = { $person } ({ $card })
swap-home = { $card } here
one-above-the-other = One above the other
across-the-gap = Across the gap

## Klotski

klotski-name = Klotski
klotski-how-to-copy = Tap for a soldier, swipe for a general, swipe diagonally for Cao Cao
klotski-size-rule = Klotski has 5 rows and 4 columns, or lies on its side
klotski-shape-rule = a Klotski piece is at most 2 by 2
klotski-already-solved = Already solved: Cao Cao is at the exit. Move him to where he starts.
klotski-aim = Get Cao Cao to the exit
klotski-solved = Cao Cao is free!
klotski-escapes = Slide { $piece } { $way } and out!
klotski-turns-and-escapes = Slide { $piece } { $way }, then { $direction } and out!
general-name =
    { $general ->
        [guan-yu] Guan Yu
        [zhang-fei] Zhang Fei
        [zhao-yun] Zhao Yun
        [ma-chao] Ma Chao
       *[huang-zhong] Huang Zhong
    }
# The toy's own pieces are engraved in Chinese, so ours match them. Where a name differs from its engraving, it is written underneath.
# A piece with no engraving gets a picture.
engraved-general =
    { $general ->
        [guan-yu] 关羽
        [zhang-fei] 张飞
        [zhao-yun] 赵云
        [ma-chao] 马超
        [huang-zhong] 黄忠
       *[unnamed] { "" }
    }
engraved-big = 曹操
engraved-soldier = { "" }
soldier = Soldier
general = General
big = Cao Cao
layouts = Layouts
general-across = General, across
general-upright = General, upright
sword-across-the-saddle = Sword Across the Saddle
a-great-retinue = A Great Retinue
wing-to-wing = Wing to Wing
the-swift-come-first = The Swift Come First
through-five-passes = Through Five Passes
at-caos-gates = At Cao's Gates
five-storm-the-palace = Five Storm the Palace
fair-wind = Fair Wind
four-hold-the-passes = Four Hold the Passes
the-road-is-choked = The Road Is Choked
blocked-front-and-back = Blocked Front and Back
pattering-rain = Pattering Rain
troops-left-and-right = Troops Left and Right
besieged-on-all-sides = Besieged on All Sides
marching-on = Marching On
advance-abreast = Advance Abreast
surrounded-but-spared = Surrounded but Spared
no-escape-on-wings = No Escape on Wings
calm-command = Calm Command
in-the-peach-garden = In the Peach Garden
camp-on-the-east-road = Camp on the East Road
generals-crowd-the-camp = Generals Crowd the Camp
three-columns = Three Columns
two-bar-the-road = Two Bar the Road
ambush-in-the-lane = Ambush in the Lane
four-armies = Four Armies
watertight = Watertight
sealed-bottle-one = Sealed Bottle I
horse-across-the-pass = Horse Across the Pass
blocked-at-every-turn = Blocked at Every Turn
no-door-in-the-earth = No Door in the Earth
ridge-upon-ridge = Ridge upon Ridge
so-near = So Near
sealed-bottle-two = Sealed Bottle II
line-upon-line-one = Line upon Line I
swallow-leaves-the-nest = Swallow Leaves the Nest
line-upon-line-two = Line upon Line II
the-winding-path = The Winding Path

## Number tiles

tiles-name = Number tiles
tiles-how-to-copy = To mend a slip, tap a tile, or drag it onto another
tiles-size-rule = number tiles have 2 to 6 cells a side
tiles-shape-rule = a tile covers one cell
tiles-empty-board = The board is empty. Type your toy’s numbers first.
tiles-already-solved = Already solved: every tile is in its place.
tiles-impossible = Impossible, like half of all shuffles. Check for a miscopy. If there is none, lift out { $first } and { $second } and exchange them.
tiles-impossible-or-goal = Impossible, like half of all shuffles. Check for a miscopy. If there is none, lift out { $first } and { $second } and exchange them, or change the goal.
tiles-exchange = Exchange them
tiles-stranded = No solution: the marked tile is the one that parks, so it must be in the parking place or beside it.
tiles-aim = Put the tiles in order
tiles-solved = All in order!
tiles-tile = { $number }
tiles-push = Push { $tiles } { $direction }
# A slide is one tile going one cell, so a push may be several.
tiles-slides =
    { $amount ->
        [one] 1 slide
       *[other] { $amount } slides
    }
tiles-range = { $least } to { $most } slides
tiles-open-range = { $least } slides or more
tiles-row = Row { $number }
tiles-column = Column { $number }
tiles-last-corner = Last corner
tiles-these = these { $amount } tiles
tiles-bring-one = { $line }: bring { $tiles } home
tiles-bring-two = { $line }: bring { $tiles } home together
tiles-corner = Last corner: turn { $tiles } into place
tiles-how-one = Keep bringing the gap round in front of it
tiles-how-two = Line them up by the corner, then turn them in
tiles-how-corner = They can only go round in a ring
hardest-of-eight = Hardest 3 by 3
gap-key = Gap
goal = Goal
gap-last = Gap last
gap-first = Gap first
spiral = Spiral
own-goal = Your own
picture-name = Picture tiles
assemble-advice = Drag the tiles until the picture is whole, then tap Solve
join-advice = Does an edge match? Tap its blue dot, and they move as one
split = Split
picture-start = The steps start from this layout
change-picture = Change the picture
picture-untouched = First put the picture together: drag each tile to where it belongs.
picture-impossible = No slides lead to this picture. Are two tiles in each other’s place?
check-picture = Check the picture
picture-is-right = It is right
picture-misassembled = Then the toy may have been put together wrongly. Lift out the two marked tiles and exchange them.
picture-twins = No slides lead to this picture. Do the two marked tiles look the same?
twins-alike = They are alike
twins-differ = They differ
picture-aim = Put the picture together
picture-push = Push { $tiles } { $direction }
picture-bring = { $line }: bring { $tiles } home
picture-solved = The picture is whole!
small-numbers = Small numbers on the tiles
own-picture = Picture
no-picture = Play without my picture

## Blocks

blocks-name = Blocks
blocks-how-to-copy = Trace each piece with a finger, then set the goal
blocks-size-rule = blocks have at most 10 cells a side
blocks-shape-rule = a block is all in one part
blocks-already-solved = Already solved. Tap Set goal, and drag the goal to where the piece must end.
blocks-unsolvable = No solution: the goal can’t be reached. Compare each piece, and the goal, with the toy.
blocks-aim = Make it match the small picture
blocks-solved = It’s home!
mas-puzzle = Ma’s Puzzle
    C. L. A. Diamond
moving-day = Moving Day
    Sam Loyd
pennant = Pennant
    L. W. Hardy
century = Century
    John Conway
super-century = Super-Century
    Gil Dogon
safari-board = Empty Safari board
colour-slider = Colour slider
race-board = Race board
