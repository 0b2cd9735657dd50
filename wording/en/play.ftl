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
you-give-and-get = You give { $give } and get { $get }
trade-nothing = No chips change hands
flag-your-goal = Your goal
flag-their-goal = { $name }’s goal
flag-they-say = { $name } says
flag-they-said = { $name } said
flag-spoken-claim = { $flag } this is the goal
ringed = ringed
flag-you-say = You say
flag-what-if = What if?
step-back = Step back
step-forward = Step forward

## The game screen

title-game = { $game } · game { $number }
title-game-of = { $game } · game { $number } of { $count }
title-tutorial = { $game } · tutorial
dealing = Dealing…
saved = Saved on this device
not-saved = Not saved
rules = Rules
brief = Brief
your-brief = Your brief
brief-no-deal = With no deal you get { $points } points.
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
total-them-if =
    { $name }’s score, if { $kind ->
        [person] their
       *[agent] its
    } goal is { $square }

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
planned-path = Path to the goal: { $squares }
draft-worth-if-paid = If both pay, this deal is worth { $points } points to you.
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
walk-title = Walk away?
walk-warning = The game ends, and you get { $points } points.
walk-confirm = End with no deal
stay = Stay
reset = Reset
send-offer = Send offer

## The chat strip

chat = Chat
history = History
history-empty = You can see { $name }’s chips, but neither of you can see the other’s goal.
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
their-goal-was =
    { $kind ->
        [person] Their
       *[agent] Its
    } goal was { $square }.
mystery-was = The stranger was { $name }.
about-agent = { $term }: { $about }
claims = Claims
claim-true = True
claim-false = False
with-your-offer = You said so with offer { $number }.
with-their-offer = { $name } said so with offer { $number }.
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
plot-described = A plot of all { $count } possible deals.
mark-described = { $label }: { $yours } for you and { $theirs } for { $name }.
frontier-explained = On the solid line, neither of you can gain unless the other loses (the Pareto frontier).
missed-title = The best deal you missed
missed = { $trade }. You would have had { $more } more, and { $name } would have been { $theirs } ahead of no deal.
nothing-missed-title = You missed nothing
nothing-missed = Any deal that paid you more would have gained { $name } nothing.

next-game = Next game
play-again = Play again
series-so-far = After { $count } games: { $yours } to you, { $theirs }.
series-over = Final score over { $count } games: { $yours } to you, { $theirs }.
total-to-them = { $points } to them
total-to = { $points } to { $name }
copy-link = Copy a link to this game
link-copied = Link copied
copy-by-hand = Copy this link:

## Moves in words

did-call-out = I say that your claim is a lie.
i-get-you-get = I get { $mine }, you get { $yours }
i-ignore = (No answer.)
i-am-done = I make no offer.
i-send-nothing = I send nothing.
i-send = I send { $chips } to { $name }.
i-step = I step to { $square }.
i-pass = I pass.
addressed-to = To { $name }:

## Costly messages, and calling out

rules-message-cost = Naming a goal costs the sender { $cost }, each time.
rules-call-out = Once in a game, on your turn, you may call the other side’s latest claim a lie. At the end you win { $reward } if it was one, and lose { $penalty } if not.
message-prompt-at-a-cost = Pay { $cost } to tell { $name } your goal is…
rules-caught = A player whose false claim is called a lie loses { $penalty }.
call-out = Call { $square } a lie: +{ $reward } or −{ $penalty }
talk-points = Claims and call-outs came to { $yours } for you and { $theirs } for { $name }.

## Spot the liar

your-judgement = Your judgement
judge-claim = Is { $name }’s goal really { $square }?
their-chips-were = { $name } began with
how-sure = Chance that it is true: { $percent }%
surely-false = Surely a lie
surely-true = Surely true
the-tells = The tells
you-judged = You gave the claim { $percent }%.
their-offers = { $name }’s offers
tell-no-gain = A tell: with a goal at { $square }, { $name } would have gained nothing by this.
tell-falls-short = A tell: this would not reach { $square }, though as many other chips would.
tell-needless-chip = A tell: with the chips that { $name } would keep, those that it asks for take it no nearer to { $square }.
tell-false-alarm = This looked odd for { $square }, yet it was honest.
tell-none = This fits { $square }, so it gave nothing away.
your-calibration = Your calibration
axis-claim = Claim
skill-now =
    Your skill is { $skill } over { $count ->
        [one] one claim
       *[other] the last { $count } claims
    }. Always saying 50% scores 75%, and being sure and right 100%.
column-you-said = You said
column-were-true = Were true
band = { $lowest } to { $highest }%
so-many-of = { $part } of { $count }
