### The Data page, replays, and the page for a payoff table of one’s own.

## Data

on-device = On this device
on-device-hint = Every move is saved in this browser as it happens. Only a study sends data anywhere, and clearing the browser’s data erases it.
download-to-keep = Download what you want to keep. Safari deletes a site’s data after seven days without a visit.
no-sessions = There are no sessions here yet.
play-a-game = Play a game
all-sessions = All sessions
session-count =
    { $count ->
        [one] 1 session
       *[other] All { $count } sessions
    }
session-against = { $game } against { $names }
session-in-story = The story: { $game } against { $names }
session-retry = { $game }: another try against { $names }
session-among = { $game } between { $names }
session-of-study = { $name }: { $participant }
simulated = Simulated
withdrawn-mark = Withdrawn
empty-session = A session with no games
unreadable-session = A damaged session
one-unfinished = unfinished
points-in-all = { $points } points
verified = replays as logged
does-not-replay = This does not replay as logged. { $cause }
replay = Replay
format-json = JSON
format-games = Games CSV
format-actions = Actions CSV
download-as = Download { $format }
download-all-as = Download all as { $format }
downloads-and-secrets = A game here still has secrets. The CSV leaves them out. The JSON is a whole backup, so do not read it yet.
download-raw = Download the raw entries
show-more = Show more
delete = Delete
delete-all = Delete all
delete-title = Delete from this device?
delete-question =
    { $count ->
        [one] This session
       *[other] These { $count } sessions
    } cannot be brought back, unless you have downloaded a copy.
keep = Keep
delete-for-good = Delete for good
from-files = From files
from-files-hint = Drop files, folders or ZIPs here to check, replay or analyze them. They stay in this tab.
open-file = Open a file
open-folder = Open a folder
close-files = Close the files
opened-count = { $count } sessions, counting every copy
more-faults = An export lists the other { $count }.
file-fault = { $file }: { $cause }

fitting = Learn from One Shot answers
fitting-hint = Fit a model of who accepts what to people’s answers in all the sessions above, and make it the next opponent.
answers-found =
    { $count ->
        [one] 1 answer
       *[other] { $count } answers
    } by people
answers-needed = A fit needs at least { $count }.
answers-altered =
    { $count ->
        [one] 1 game was left out because it does
       *[other] { $count } games were left out because they do
    } not replay as logged.
type-count = Types of responder
types =
    { $count ->
        [one] 1 type
       *[other] { $count } types
    }
fit = Fit
too-few-answers = { $count } answers are too few to trust this fit. Collect { $wanted } or more.
one-sided = All the answers are the same, so they cannot show what makes an offer acceptable.
fit-beaten = This fit is not the best of the three at predicting the held-out answers.
loss-caption = Log loss on { $count } held-out answers. Lower is better.
loss-fit = This fit
loss-baseline = No features: the rate of acceptance alone
loss-published = The published model
weights-caption = The weights, from the responder’s side
column-prior = Share
column-own-benefit = Own gain
column-joint-benefit = Joint gain
column-outcome-advantage = Lead in points
column-trade-advantage = Lead in gain
download-model = Download the model
open-model = Open a model
play-model = Play against this model

game-of = Game { $number } of { $count }
which-game = Game to replay
replay-steps = Replay
replay-start = The start
replay-step = Action { $number } of { $count }, at { $seconds } s
no-replay-title = This game cannot be replayed yet
no-replay-unfinished = It is not over, and a replay would show one player’s secrets to the other.
no-replay-unanswered = There is a question to answer before the reveal, and a replay would give the answer away.
no-replay-study = It is part of a study that has not ended.
seen-as = “You” are { $agent }.

## Your own table

opponent = Opponent
own-table-title = Your own payoff table
own-table-hint = Paste it from a spreadsheet, or open a workbook or a CSV file. It needs these headings, and 1 to 8 issues of up to 20 units. A row named BATNA gives the points for no deal, and a “round” column makes a series.
own-table-text = Payoff table
own-table-secret = The link to the game holds the table, with both sides’ values.
own-table-too-long = This table is too long for a link. Use fewer rounds or shorter names.
own-table-read =
    Read { $count ->
        [one] 1 game:
       *[other] { $count } games. The first:
    }
