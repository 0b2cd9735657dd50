### Several games share these words.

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
you-give-and-get = You give { $give } and get { $get }
trade-nothing = No chips change hands
flag-spoken-claim = { $flag } this is the goal
ringed = ringed
step-back = Step back
step-forward = Step forward

## The game screen

dealing = Dealing…
saved = Saved on this device
not-saved = Not saved
rules = Rules
brief = Brief
your-brief = Your brief
back-to-game = Back to the game
path-finder = Path finder
walker = Whose path
walker-you = Me
lens = Which chips
lens-no-deal = No deal
lens-draft = My draft
lens-any = Any chips
total-you = Your score
proposal = Proposal
decision = Scores and answers
your-turn = Your turn
their-turn = { $name }’s turn
game-over = Game over
on-the-table = On the table
their-offer = { $name }’s offer
you-open = You open. Move some chips, then send your offer.
awaiting-offer = Waiting for { $name }…
no-offer = No offer is on the table.
edit-offer = Edit
edit-offer-name = Edit this offer as my draft
accept = Accept
no-deal = No deal
your-draft = Your draft
planned-path = Path to the goal: { $squares }
draft-worth = Your draft is worth { $points } points to you.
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
speaker = { $name }:
looks = { $name } looks { $mood }
status-waiting = Waiting for you
status-thinking = Thinking…
worth-to-you = { $points } for you ({ $change })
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

## The tutorial

coach = Coach
lesson-number = { $number } of { $count }
lesson-send = That is a whole offer. Press “Send offer”.

## The reveal

result = Result
copy-by-hand = Copy this link:

## Moves in words

i-get-you-get = I get { $mine }, you get { $yours }

flag-goal = Goal
piece-on = { $name }: on { $square }
they-rejected = { $name } rejected your offer

time-left = Time left
reject = Reject
not-yet = Not yet
did-accept = I accept that.
did-reject = I reject that.
did-walk-away = I walk away.
have-a-deal = You have a deal
time-ran-out = Time ran out
lesson-offer-sent = { $name } is looking at your offer…
them = Them

your-role = Your role
