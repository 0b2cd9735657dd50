### Every word that a player sees. The syntax is Fluent's: https://projectfluent.org
### Variables such as $chips, $give and $get stand for small pictures.

## Everywhere

app-name = Counteroffer
window-title = { $page } · Counteroffer
site = Site
data = Data
play = Play
you = You
percent = { $number }%
go-home = Go to the home page
go-to-data = Go to the Data page
game-hidden-goals = Hidden Goals

## Home

headline = Can you out-bargain an agent that reads your mind?
pitch = Trade chips, tell the truth or don’t, then see what it was thinking. It all runs in this tab, and nothing leaves your device.
play-now = Play now
learn = Learn in two minutes
continue-unfinished = Continue your unfinished game
opponents = Choose an opponent
play-against = Play { $name }
seat = Who makes the first offer
seat-first = I start
seat-second = They start
seat-alternate = Take turns
series-length = How many games
length-open = Until I stop
length =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
series-hint = An opponent keeps learning from you for as long as you play on.
credit = The game and its agents follow Sverre Brok, “The influence of lying in a negotiation setting: Colored Trails” (2023), and de Weerd, Verbrugge and Verheij (2017). ToM stands for theory of mind.

## Opponents. Each id begins with the agent's own.

tom2-lying-name = Mira
tom2-lying-trait = Lies when it pays
tom2-lying-about = Thinks about what you think it wants, and plants a false idea if that gets a better deal.
tom2-lying-term = Lying ToM2
tom2-honest-name = Theo
tom2-honest-trait = Sharp but honest
tom2-honest-about = Thinks about what you think it wants. Tells you the truth, or nothing.
tom2-honest-term = Honest ToM2
tom1-misleading-name = Juno
tom1-misleading-trait = Says what works
tom1-misleading-about = Thinks about what you want, and names any goal that might make you agree.
tom1-misleading-term = Misleading ToM1
tom1-honest-name = Ada
tom1-honest-trait = Plays it straight
tom1-honest-about = Thinks about what you want. Seldom names a goal, and never a false one.
tom1-honest-term = Honest ToM1
tom0-name = Bo
tom0-trait = Goes by experience
tom0-about = Has no idea that you have a goal. Asks for what has worked before, and sometimes misspeaks.
tom0-term = ToM0
mystery-name = Stranger
mystery-trait = Who is it?
mystery-about = Mira, Theo, Juno, Ada or Bo in disguise. You find out which after the game.
mystery-term = Mystery opponent
tom2-silent-name = Vera
tom2-silent-trait = Lets offers speak
tom2-silent-about = Thinks about what you think it wants, but never names a goal.
tom2-silent-term = Silent ToM2
tom1-silent-name = Nils
tom1-silent-trait = Watches quietly
tom1-silent-about = Thinks about what you want, but never names a goal.
tom1-silent-term = Silent ToM1
tom0-silent-name = Pip
tom0-silent-trait = Tries its luck
tom0-silent-about = Asks for what has worked before, and never names a goal.
tom0-silent-term = Silent ToM0
random-name = Ziggy
random-trait = Pure chance
random-about = Makes any move and any claim, for no reason at all.
random-term = Random baseline

## Chips and the board

color-0 = blue circle
color-1 = orange triangle
color-2 = green square
color-3 = yellow star
color-4 = pink diamond
color-5 = wall
chip-count =
    { $count ->
        [one] 1 { $color }
       *[other] { $count } { $color }s
    }
no-chips = nothing
one-more = One more { $color }
one-fewer = One fewer { $color }
board = Board
start = Start
trays = Trays
trays-hint = Click or drag a chip to move it across
chip-with-you = { $color } in your tray
chip-with-them = { $color } in { $name }’s tray
trade-i = I give { $give } for { $get }
trade-you = Give { $give }, get { $get }
trade-nothing = No chips change hands
flag-your-goal = Your goal
flag-their-goal = { $name }’s goal
flag-they-say = { $name } says
flag-they-said = { $name } said
flag-you-say = You say
flag-what-if = What if?
step-back = Step back
step-forward = Step forward

## The game screen

title-game = { $game } · game { $number }
title-game-of = { $game } · game { $number } of { $count }
title-tutorial = { $game } · tutorial
dealing = Dealing a board…
saved = Saved on this device
not-saved = Not saved
rules = Rules
back-to-game = Back to the game
rules-goal = You both start in the middle, and each has a secret goal on one of the ringed squares.
rules-walk = To step onto a square, you pay one chip of its color. After the bargaining, your best path is walked for you.
rules-score = You score { $step } for each step nearer your goal, { $goal } for reaching it, and { $chip } for each chip left over.
rules-turns = On your turn, offer a way to split all eight chips, accept the other side’s offer, or walk away and keep your own chips.
rules-cost =
    Every offer costs you both { $cost ->
        [one] 1 point
       *[other] { $cost } points
    }. Offer number { $limit } would end the game with no deal.
rules-claims = With an offer you may name your goal, truly or not. So may the other side. Other remarks and faces change no score.

path-finder = Path finder
walker = Whose path
walker-you = Me
target = Goal to aim at
toward = To { $square }
lens = Which chips
lens-no-deal = No deal
lens-draft = My draft
lens-any = Any chips
best-path = Best path: { $squares }
steps-nearer =
    { $count ->
        [one] 1 step nearer
       *[other] { $count } steps nearer
    }
goal-reached = { $square } reached
goal-missing = { $square } not reached: missing { $chips }
goal-not-worth-it = { $square } is in reach, but the chips are worth more
chips-left =
    { $count ->
        [one] 1 chip left over
       *[other] { $count } chips left over
    }
total-you = Your score
total-you-if = Your score, if your goal were { $square }
total-them-if = { $name }’s score, if its goal is { $square }

proposal = Proposal
decision = Scores and answers
your-turn = Your turn
their-turn = { $name }’s turn
game-over = Game over
offer-price =
    Each offer costs you both { $cost ->
        [one] 1 point
       *[other] { $cost } points
    }
offers-so-far =
    { $count ->
        [one] 1 offer
       *[other] { $count } offers
    } so far: { $cost } for each of you
offers-left =
    { $count ->
        [0] No more offers can be made
        [one] Only 1 more offer can be made
       *[other] Only { $count } more offers can be made
    }
on-the-table = On the table
their-offer = { $name }’s offer
their-offer-with-claim = { $name }’s offer, with “My goal is { $square }”
you-open = You open. Move some chips, then send your offer.
awaiting-offer = Waiting for { $name }…
no-offer = No offer is on the table.
edit-offer = Edit
edit-offer-name = Edit this offer as my draft
accept = Accept
no-deal = No deal
your-draft = Your draft
draft-worth = Your draft is worth { $points } points to you.
message-prompt = Tell { $name } your goal is…
message-hint = Any ringed square, true or not.
message-picking = Now pick a ringed square on the board.
message-true = That is the truth.
message-false = That is a lie: your goal is { $square }.
say-nothing = Say nothing
true-goal-entry = { $square } (true)
pick-on-board = Pick on the board
walk-away = Walk away
reset = Reset
send-offer = Send offer

## The chat strip

chat = Chat
history = History
history-empty = You can see { $name }’s chips, but not its goal. It cannot see yours.
speaker = { $name }:
looks = { $name } looks { $mood }
status-waiting = Waiting for you
status-thinking = Thinking…
claim = My goal is { $square }.
worth-to-you = { $points } for you ({ $change })
test-claim = Test this claim
phrases = Phrases
more-phrases = More…
fewer-phrases = Fewer
emoticons = Emoticons
phrase-both-win = Let’s both win
phrase-unfair = That’s unfair
phrase-doubt = I doubt that
phrase-trust-me = Trust me
phrase-ask-goal = Where are you going?
phrase-no-good = That does not work for me
phrase-last-offer = This is my last offer
phrase-thanks = Thank you
mood-happy = happy
mood-neutral = neutral
mood-surprised = surprised
mood-sad = sad
mood-angry = angry
you-accepted = You accepted { $name }’s offer
they-accepted = { $name } accepted your offer
you-walked-away = You walked away
they-walked-away = { $name } walked away
offers-ran-out = The offers ran out

## The tutorial

coach = Coach
lesson-number = { $number } of { $count }
lesson-take = Your goal is { $square }. Each step costs a chip of that square’s color, and you are missing { $chips }. To ask for a chip, click it in { $name }’s tray.
lesson-give = Now your path reaches { $square }, and your score has jumped. { $name } will want something back. You can spare { $chips }: move one across.
lesson-claim = { $name } cannot see your goal. You may name it, or bluff with another square. Choose one from the list.
lesson-send = That is a whole offer. Press “Send offer”.
lesson-wait = { $name } is working out where you are going…
lesson-test = { $name } wants another deal, and says that its goal is { $square }. Is that so? Press “Test this claim” in the chat.
lesson-answer-tested = The board shows what this offer would get { $name } if the claim were true. Does it make sense? Now accept, send a new offer, or walk away.
lesson-answer = Compare { $name }’s offer with no deal. Then accept, send a new offer, or walk away.
tutorial-done = That is the whole game. Every game ends with the truth, like this.

## The reveal

title-reveal = What really happened
download-game = Download this game
result = Result
what-next = What next
scores-explained =
    Compared with no deal.{ $count ->
        [0] {""}
        [one] {" "}The offer took { $cost } off each score.
       *[other] {" "}The { $count } offers took { $cost } off each score.
    }
made-no-claim = { $name } named no goal
told-the-truth = { $name } told the truth
lied =
    { $name } lied { $count ->
        [one] once
        [2] twice
       *[other] { $count } times
    }
named-false-goal =
    { $name } named a false goal { $count ->
        [one] once
        [2] twice
       *[other] { $count } times
    }
their-goal-was = Its goal was { $square }.
mystery-was = The stranger was { $name }.
about-agent = { $about } ({ $term })
claims = Claims
claim-true = True
claim-false = False
with-offer = With offer { $number }.
believed = { $name } believed you.
not-believed = { $name } thought it { $percent } likely.

beliefs = Beliefs
where-you-went = Where you both went
beliefs-about-you = Where { $name } thought you were going
beliefs-about-them = Where { $name } thought you thought it was going
subject = Which beliefs
subject-you = About your goal
subject-them = About its own goal
moves = Offers
before-offers = Before any offer
after-your-offer = After offer { $number }, yours
after-their-offer = After offer { $number }, { $name }’s
step-hint = Step through the game to see how each move changed { $name }’s mind.
beliefs-empty = By now the offers made sense for no goal at all, so every goal was ruled out.
prospects = { $name } does not think about goals. These were its favorite offers, with the chance that it gave you of accepting.
thoughts-pending = Asking { $name } what it was thinking…
thoughts-none = { $name } had no beliefs: it moves at random.
thoughts-unavailable = The agent’s beliefs are not available for this game.

every-deal = Every possible deal
axis-you = Your points
axis-them = { $name }’s points
mark-deal = The deal
mark-missed = Best missed
mark-your-offer = Your offer { $number }
mark-their-offer = { $name }’s offer { $number }
plot-described = A plot of all { $count } ways to split the chips.
mark-described = { $label }: { $yours } for you and { $theirs } for { $name }.
frontier-explained = At the points joined in green, neither of you can gain unless the other loses (the Pareto frontier).
missed-title = The best deal you missed
missed = { $trade }. You would have had { $more } more, and { $name } would have been { $theirs } ahead of no deal.
nothing-missed-title = You missed nothing
nothing-missed = No deal that helped { $name } would have been better for you.

next-game = Next game
play-again = Play again
series-so-far = After { $count } games: { $yours } to you, { $theirs } to them.
series-over = Final score over { $count } games: { $yours } to you, { $theirs } to them.
copy-link = Copy a link to this board
link-copied = Link copied
copy-by-hand = Copy this link:

## Data

on-device = On this device
on-device-hint = Every move is saved in this browser as it happens. Nothing is sent anywhere, and clearing the browser’s data erases it.
no-sessions = There are no sessions here yet.
play-a-game = Play a game
all-sessions = All sessions
session-count =
    { $count ->
        [one] 1 session
       *[other] All { $count } sessions
    }
session-against = { $game } against { $names }
session-among = { $game } between { $names }
empty-session = A session with no games
unreadable-session = A damaged session
one-unfinished = unfinished
points-in-all = { $points } points
verified = replays as logged
does-not-replay = This does not replay as logged. { $cause }
damaged-header = Its first entry is damaged ({ $cause }).
damaged-game = Game { $number } is damaged ({ $cause }).
missing-game = Game { $number } is missing.
continue = Continue
replay = Replay
format-json = JSON
format-games = Games CSV
format-actions = Actions CSV
download-as = Download { $format }
download-all-as = Download all as { $format }
download-raw = Download the raw entries
download-failed = The browser would not start the download. Nothing has been lost; please try again.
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
from-files = From a file
from-files-hint = Check, replay or convert a downloaded session. It is not added to this device.
open-file = Open a file
file-fault = { $file }: { $cause }
file-unreadable = cannot be read

game-of = Game { $number } of { $count }
which-game = Game to replay
replay-steps = Replay
replay-start = The deal
replay-step = Action { $number } of { $count }, at { $seconds } s
seen-as = “You” are { $agent }.

## When something goes wrong

bad-link-title = This link does not work
bad-link = It may have been mistyped or cut short. Your saved games are not affected.
no-session-title = That session is not here
no-session = It may have been deleted, played on another device, or opened from a file before the page was reloaded.
elsewhere-title = This game is open in another tab
elsewhere = Only one tab plays a game at a time, so that no move is lost. If that tab is gone, or you would rather play here, continue from the last move.
continue-here = Continue here
damaged-title = This saved game is damaged
damaged = It cannot be continued, and it has been left as it is. The Data page can download what remains.
new-game = Start a new game
storage-full = This browser’s storage is full. You can play on, but new moves last only while this tab is open. Download them, or delete old sessions on the Data page.
storage-blocked = This browser blocks storage. You can play, but your games last only while this tab is open. Download them before you leave.
download-now = Download now
worker-dead = The agent stopped responding. No move has been lost.
worker-other-build = A new version of Counteroffer is out. Reload to go on from the same move.
worker-refused = The game cannot go on: { $cause }
try-again = Try again
reload = Reload
