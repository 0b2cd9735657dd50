## Promises

rules-shared-goal = Everyone is heading for the same goal. To step onto a square, you pay one chip of its color. Each round has three phases.
rules-talk-duel = Talk. One of you may make an offer, and the other accepts or rejects it. You take turns, round by round. A deal binds nobody.
rules-talk-group = Talk. In your turn you may make one offer to each of the others, who can accept, reject, ignore or counter it. A deal binds nobody. Hands are hidden, and only the two of you hear what you say.
rules-re-offers = If your offer is turned down, you may try again, with up to { $count } offers to one player in your turn. Whoever ignores an offer hears no more from you in that turn.
rules-transfer = Transfer. Everyone secretly picks chips to send: what they promised, more, less or nothing. They all arrive at once.
rules-move-duel = Move. Take one step, or pass. The game ends when either of you reaches the goal or passes { $count } times in a row. Then both pieces take their best walk.
rules-move-group = Move. Take one step, or pass. If you pass { $count } times in a row you are frozen: you can still trade, but never move again. The game ends when everyone is at the goal or frozen.
rules-trail-score = You score { $goal } for reaching the goal and { $chip } for each chip left over, less { $distance } for each step that is left to the goal.
rules-move-cost = Each step that you take costs { $cost } more.
rules-social-weight = At the end, { $percent }% of the others’ average score is added to yours, and the same goes for them. The figures during the game leave that out.
rules-divided = All but the goal’s points are divided by the board’s rows plus its columns.

phase = Phase
round = Round { $number }
phase-talk = Talk
phase-transfer = Transfer
phase-move = Move
task-propose = Your turn: make an offer, or go on.
task-answer = { $name } has made you an offer. Answer it.
task-answer-counter = { $name } has made a counter-offer. Answer it.
task-send = Choose what you really send.
task-send-in-time = Press “Send” in time, or nothing is sent.
late-talk = Time ran out for talk
late-transfer = Time ran out, so you sent nothing
late-move = Time ran out, so you passed
task-send-freely = You have no deal. Send a gift, or go on.
task-move = Take a step, or pass.
task-wait = Waiting for the others…

flag-goal = Goal
piece-on = { $name }: on { $square }
step-on-board = Move your piece to { $square }
chips-of = { $name }: chips
path-lacks = Path lacks { $chips }
path-is-paid = The path lacks no chips
at-goal = At the goal
frozen = Frozen
passes = Passed { $count } of { $limit }

partners = Partners
unread = New message
you-would-get = You get
you-would-give = You give
what-i-lack = What I lack
what-they-lack = What { $name } lacks
you-do-not-have = You lack { $chips }, or have promised it already.
already-approached = You have talked with { $name } this round. Choose someone else, or go on.
other-deals-alone = Other deals kept
after-sending = After sending
if-both-pay = If both pay
if-they-pay = If they pay
if-only-you-pay = If only you pay
their-request = { $name }’s request
request-i = Please send me { $get }
your-offer-to = Your offer to { $name }: give { $give }, get { $get }
deal-with = Deal with { $name }: give { $give }, get { $get }
send-to = Send to { $name }
you-will-send = You will send { $name } { $chips }
breaks-promise = Breaks your promise
this-round = This round
nothing-this-round = No deals or chips for you this round.
they-rejected = { $name } rejected your offer
they-ignored = { $name } ignored your offer
they-accuse = { $name } says that { $liar } is a liar
did-ignore = { $name } ignored that.
accusation = { $liar } is a liar
conversation-empty = What you say here, only { $name } hears.

done-talking = Done talking
ignore = Ignore
counter = Counter
send-counter = Send counter-offer
back = Back
as-promised = As promised
keep-all = Keep them all
send-nothing = Send nothing
send-chips = Send chips
step-to = Step to { $square }
pass = Pass
pass-for-good = Pass for the last time
waiting = Waiting…
stop = Stop
shortcuts = Shortcuts
next-round = Next round
next-round-steps = step to { $square }
next-round-passes = pass
next-round-ends = ends the game
next-round-freezes = you freeze
walk-my-path = Walk my best path
finish-game = Finish the game
finish-title = Finish the game?
finish-warning = You will keep the promises that you have made this round, turn down every new offer, and walk to your best score.
finish-confirm = Finish

ledger = Ledger
game-and-round = Game { $game }, round { $round }
pledge = { $name } promised { $promised }, sent { $sent }
promise-kept = Kept
promise-broken = Broken
promises-kept =
    { $count ->
        [0] Untested
       *[other] Kept { $kept } of { $count }
    }

lesson-ask-for-need = A round has three phases. First, talk. Each step costs a chip of that square’s color, and your dotted path lacks some. Press “What I lack”.
lesson-offer-their-need = { $name } lacks chips too, and you have them to spare. Press “What { $name } lacks”, or use + and −.
lesson-transfer = A deal binds nobody: you each choose in secret what to send. It starts from your promise. Change it if you dare, then send.
lesson-secret = { $name } is choosing too…
lesson-move = Here is what was promised, against what came. The last phase is one step, or a pass. Passing too often ends the game.
lesson-walk = You have all the chips that you need, so there is nothing left to decide. Press “Walk my best path”.
lesson-answer-freely = This round { $name } makes the offer. Compare it with no deal, then accept or reject it.
lesson-no-deal = No deal this round. You take turns to make the offer, so press “Next round” and try again.

guess-title = Who were they?
guess-hint = Each opponent has a personality: how readily it deals, and how well it keeps its word. Guess if you like.
no-guess = No guess
show-me = Show me
type-hh = Generous, always pays (HH)
type-hm = Generous, sometimes pays (HM)
type-mh = Careful, always pays (MH)
type-mm = Careful, sometimes pays (MM)
type-lh = Hard, always pays (LH)
type-lm = Hard, sometimes pays (LM)
type-ll = Never pays (LL)
type-multi = Adapts to each of us
type-other = Has rules of its own
guessed-right = You guessed right
guessed-wrong = You guessed: { $guess }
steps-short =
    { $count ->
        [0] You reached the goal
        [one] You ended 1 step from the goal
       *[other] You ended { $count } steps from the goal
    }
against-going-alone = Compared with trading nothing.
from-others = Your own piece and chips gave you { $own }, and the others’ scores { $others }.
who-they-were = Who they were
stranger-was = { $stranger } was { $name }
name-and-trait = { $name }: { $character }
all-hands = Everyone’s chips
column-player = Player
column-dealt = Dealt
column-left = Left over
trust = Trust
whose-estimate = Whose estimate
what-they-made-of-you = What { $name } made of you
cooperation = Your cooperation
reliability = Your reliability
axis-round = Round
axis-end = End
row-your-type = Your type
row-it-played = It played
trend-described = { $title }, by round: { $shares }.
read-you-as = In the end { $name } read you as “{ $read }”, and met you with “{ $shown }”.
purb-measures = To { $name }, cooperation is the share of your offers that gave more than they asked, and reliability is the share of promised chips that you sent.
peer-measures = { $name } counts only how many of your promises you kept.
broken-promises = Broken promises
broken-count =
    { $count ->
        [0] Nobody promised anything
       *[other] Promises broken: { $broken } of { $count }
    }
round-to = Round { $round }, to { $name }
round-to-you = Round { $round }, to you
