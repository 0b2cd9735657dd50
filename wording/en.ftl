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
game-one-shot = One Shot
game-promises = Promises
game-multi-issue = Multi-Issue

## Home

headline = Can you out-bargain an agent that reads your mind?
pitch = Trade chips, tell the truth or don’t, then see what it was thinking. It all runs in this tab, and nothing leaves your device.
watch = Watch
lab = Lab
teach = Teach
build-a-study = Build a study
play-now = Play now
learn = Learn in two minutes
spot-the-liar = Spot the liar
continue-unfinished = Continue your unfinished game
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
about-hidden-goals = Take turns offering chips, to a partner who may lie about where it is going. It keeps learning from you for as long as you play on. Choose an opponent:
about-multi-issue = Divide several goods against the clock, with talk, moods and favors. Find out what the other side cares about, and you can both come out ahead. Choose an opponent:
about-one-shot = One offer, one answer, and nothing hidden. The quickest game: see it as a task, or as a bare table of points. Choose an opponent:
role = Your role
role-proposer = I offer
role-responder = I answer
role-alternate = Both in turn
presentation = How it is shown
presentation-task = Task
presentation-payoffs = Task with points
presentation-table = Table
about-promises = Trade chips round by round, where no deal binds anyone. Perry duels you with open hands. The others play with hidden hands, and strangers fill the table. Choose an opponent:
table-size = Size of the table
players = { $count } players
peers = Ten more, after agents that students designed
numbered = { $name } { $number }
learn-game = Learn { $game }
series = What to bargain over
series-league = Three games: the league series
series-iago = Three games: IAGO’s sample series
series-shuffled = Three games: values shuffled
series-random = Three games: random tables
series-job-offer = A story: the job offer
series-camping = A story: the camping trip
series-estate = A story: the estate
clock = Clock
clock-on = 7 minutes
clock-off = No clock
credit = Hidden Goals follows Sverre Brok, “The influence of lying in a negotiation setting: Colored Trails” (2023), and de Weerd, Verbrugge and Verheij (2017). ToM stands for theory of mind. Multi-Issue follows Xu, Hale, Pritchard and Sen (2020), and Mell and Gratch’s IAGO. One Shot and Promises follow Gal, Grosz, Kraus, Pfeffer and Shieber (2010), and Promises also Talman’s thesis; its agents are reconstructions.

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
skeptic-name = Sage
skeptic-trait = Takes nothing on trust
skeptic-about = Checks what you say against what you ask for, and remembers whether you lied. Never lies.
skeptic-term = Skeptic, our own
suspect-name = Sly
suspect-trait = Lying half the time
suspect-about = Names a goal in each of eight short games. You say how sure you are that it is true.
suspect-term = Spot the liar
erratic-name = Wick
erratic-trait = Careless
erratic-about = Often gets an offer wrong by a chip, and tells the odd lie.
erratic-term = Erratic, our own
diplomat-name = Dina
diplomat-trait = Finds the best trade
diplomat-about = Asks a few pointed questions, offers what suits you both, and gives ground as time runs. Never lies.
diplomat-term = Diplomat, our own
adaptive-name = Avery
adaptive-trait = Learns what works
adaptive-about = Tries out ways to treat each type of player, and keeps those that have paid.
adaptive-term = Adaptive, our own
person-name = A friend
person-trait = On this device
person-about = Another person. You pass the device back and forth, and neither sees the other’s secrets.
person-term = Two players
player-number = Player { $number }
pass-to = Pass the device to { $name }
look-away = The other player should look away now.
i-am = I am { $name }
you-are = You are { $name }.
hand-over = Hand over
shown-for = “You” is { $name } here.
show-for = Show it for { $name }
thoughts-of-a-person = Only { $name } knows what they were thinking. Ask!
mystery-name = Stranger
mystery-trait = Who is it?
mystery-about = One of the others in disguise. You find out which after the first game.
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
draft-name = Dara
draft-trait = Has a method
draft-about = Asks you to take turns picking, works out what you like, and then will not budge.
draft-term = Draft Agent
builder-name = Ben
builder-trait = Fair and open
builder-about = Believes what you say, tells you what it likes, and builds a deal bit by bit.
builder-term = After IAGO’s Pinocchio
competitor-name = Cass
competitor-trait = Bargains hard
competitor-about = Opens high, gives way slowly, and may exaggerate how well it does with no deal.
competitor-term = Competitor
bluffer-name = Lux
bluffer-trait = So generous
bluffer-about = Claims to want what you want, so that giving it up looks like a sacrifice.
bluffer-term = Fixed-pie liar
favor-trader-name = Fay
favor-trader-trait = Keeps a tally
favor-trader-about = Asks for a favor when a game matters to it, and remembers who owes whom.
favor-trader-term = Favor trader
social-name = Sol
social-trait = Knows what people take
social-about = Has learned which offers people accept, and may ask you a favor. Answers as a person might.
social-term = Social preferences
nash-equilibrium-name = Neva
nash-equilibrium-trait = Gives the least it can
nash-equilibrium-about = Offers you just enough to beat no deal, and takes anything that it gains by.
nash-equilibrium-term = Nash equilibrium
nash-bargaining-name = Bart
nash-bargaining-trait = Splits the gain
nash-bargaining-about = Offers a deal in which you both gain a lot, and takes anything that it gains by.
nash-bargaining-term = Nash bargaining
rational-name = Ray
rational-trait = Never spiteful
rational-about = Takes any offer that beats no deal, however lopsided, and expects you to do the same.
rational-term = Rational responder
purb-name = Perry
purb-trait = Pays you as you pay
purb-about = Looks for a deal that suits you both, and keeps its word for as long as you keep yours.
purb-term = PURB
multi-personality-name = Morgan
multi-personality-trait = Adapts to you
multi-personality-about = Works out how helpful and how honest you are, and picks a personality to match.
multi-personality-term = Multi-personality
personality-hh-name = Hana
personality-hh-trait = Generous and true
personality-hh-about = Takes any fair deal, and keeps every promise.
personality-hh-term = High cooperation, high reliability
personality-hm-name = Gus
personality-hm-trait = Generous but flaky
personality-hm-about = Takes any fair deal, and does not always pay.
personality-hm-term = High cooperation, medium reliability
personality-mh-name = Nora
personality-mh-trait = Careful and true
personality-mh-about = Deals with those who have earned its trust, and keeps every promise.
personality-mh-term = Medium cooperation, high reliability
personality-mm-name = Milo
personality-mm-trait = Careful but flaky
personality-mm-about = Deals with those who have earned its trust, and does not always pay.
personality-mm-term = Medium cooperation, medium reliability
personality-lh-name = Olga
personality-lh-trait = Hard but true
personality-lh-about = Wants more than it gives, and keeps every promise.
personality-lh-term = Low cooperation, high reliability
personality-lm-name = Tess
personality-lm-trait = Hard and flaky
personality-lm-about = Wants more than it gives, and does not always pay.
personality-lm-term = Low cooperation, medium reliability
personality-ll-name = Rex
personality-ll-trait = Never pays
personality-ll-about = Promises whatever it takes, and never sends a chip.
personality-ll-term = Low cooperation, low reliability
peer-a-name = Abe
peer-a-trait = Never forgives
peer-a-about = Trades evenly when in need, and stops paying you once you break a promise.
peer-a-term = Peer-designed agent A
peer-b-name = Bea
peer-b-trait = Pays while in need
peer-b-about = Offers more the longer it is stuck, and stops paying once it has what it needs.
peer-b-term = Peer-designed agent B
peer-c-name = Cal
peer-c-trait = Sends what it can
peer-c-about = Talks only when in need, and may promise chips that it lacks.
peer-c-term = Peer-designed agent C
peer-d-name = Dot
peer-d-trait = Weighs the odds
peer-d-about = Values each offer by how often you have kept your word.
peer-d-term = Peer-designed agent D
peer-e-name = Eli
peer-e-trait = Shuns debtors
peer-e-about = Never gives more than it gets, and will not deal while you owe it chips.
peer-e-term = Peer-designed agent E
peer-f-name = Flo
peer-f-trait = Preys on the stuck
peer-f-about = Demands three for one when you are stuck, and then seldom pays.
peer-f-term = Peer-designed agent F
peer-g-name = Gil
peer-g-trait = Says yes, pays little
peer-g-about = Pays only while in need, and only if it gets as much as it gives.
peer-g-term = Peer-designed agent G
peer-h-name = Hal
peer-h-trait = Wants proof first
peer-h-about = Drives a hard bargain, and pays only those with a good record.
peer-h-term = Peer-designed agent H
peer-i-name = Ivy
peer-i-trait = Tit for tat
peer-i-about = Pays any price for a chip that it needs, and answers a broken promise in kind.
peer-i-term = Peer-designed agent I
peer-j-name = Jo
peer-j-trait = Always pays
peer-j-about = Promises only what it can spare, and always sends it.
peer-j-term = Peer-designed agent J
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
their-goal-was = Its goal was { $square }.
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

## One Shot

rules-one-goal = You are both heading for the same goal. To step onto a square, you pay one chip of its color. You both see everything.
rules-one-offer = One of you may make one offer, and the other accepts or rejects it. An accepted offer is carried out. Otherwise there is no deal.
rules-automatic = Then each piece takes its best walk. You score { $goal } on the goal or { $miss } off it, and { $chip } for each chip left over, less { $distance } for each step that is left.
rules-table = Each cell shows points for you and for the other side. One of you may pick one cell to offer, and the other accepts or rejects it. Without a deal, you both get the marked cell.
rules-seconds = Each of you has { $seconds } seconds. If time runs out, there is no deal.

make-your-offer = Make your one offer
answer-the-offer = Accept or reject
paths = Paths
paths-of-you = Your paths to the goal
paths-of-them = { $name }’s paths to the goal
path-steps =
    { $count ->
        [one] 1 step
       *[other] { $count } steps
    }
column-needs = Needs
column-lacks = Lacks
path-described = By { $squares }.
best-score-you = Your score with these chips
best-score-them = { $name }’s score with these chips
no-deal-scores = With no deal: { $yours } for you, { $theirs } for { $name }.
earlier-games = Earlier offers
game-number = Game { $number }
made-no-offer = { $name } made no offer
you-rejected = You rejected { $name }’s offer
payoff-table = Possible outcomes
sort = Order
sort-none = Unsorted
sort-mine = Best for me
sort-theirs = Best for { $name }
cell = You { $yours }, { $name } { $theirs }
cell-default = No deal
cell-offered = Offered
pick-a-cell = Pick a cell to offer.
cell-chosen = You would get { $yours }, and { $name } { $theirs }.

lesson-one-take = You get one offer. Your best path, drawn on the board, lacks { $chips }. To ask for it, click it in { $name }’s tray.
lesson-one-look = Now you can reach the goal. But why would { $name } agree? Choose “{ $name }” in the path finder to see what it needs.
lesson-one-give = { $name }’s best path lacks { $chips }. Move that across from your tray.
lesson-one-send = You both reach the goal now. You could ask for more, but there is no second try. Press “Send offer”.

you-gave-and-got = You gave { $give } and got { $get }
what-happened = What happened
the-offers = The offers
column-offer-by = Offer by
column-chance = Chance
no-offer-made = no offer
chances-explained = Chance is how likely the social model thinks a person is to accept. The agents’ rows are what each would offer here.
dots-explained = The larger and darker a dot, the more likely that offer is to be accepted.
social-offer = Social
equilibrium-offer = Equilibrium
bargaining-offer = Bargaining
your-offer = Your offer
offer-was-likely = Chance of a yes: { $percent }
there-was-no-offer = There was no offer
by-the-model = So says the social model of people.
nothing-was-hidden = You each kept your points for no deal.
your-share = The share of the gain that you offered
share-yours =
    You, in { $count ->
        [one] 1 offer
       *[other] { $count } offers
    }
share-task = People who saw the task
share-table = People who saw the table
share-undefined =
    A share needs a gain for both. Against no deal, you offered yourself { $mine } points and the responder { $theirs }.
share-source = People’s shares are from Gal et al. (2010).

## Promises

rules-shared-goal = Everyone is heading for the same goal. To step onto a square, you pay one chip of its color. Each round has three phases.
rules-talk-duel = Talk. One of you may make an offer, and the other accepts or rejects it. You take turns, round by round. A deal binds nobody.
rules-talk-group = Talk. In your turn you may make one offer to each of the others, who can accept, reject, ignore or counter it. A deal binds nobody. Hands are hidden, and only the two of you hear what you say.
rules-transfer = Transfer. Everyone secretly picks chips to send: what they promised, more, less or nothing. They all arrive at once.
rules-move-duel = Move. Take one step, or pass. The game ends when either of you reaches the goal or passes { $count } times in a row. Then both pieces take their best walk.
rules-move-group = Move. Take one step, or pass. If you pass { $count } times in a row you are frozen: you can still trade, but never move again. The game ends when everyone is at the goal or frozen.
rules-trail-score = You score { $goal } for reaching the goal and { $chip } for each chip left over, less { $distance } for each step that is left to the goal.
rules-move-cost = Each step that you take costs { $cost } more.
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

## Multi-Issue

rules-divide = You and the other side divide some goods. Each of you has your own points for one unit of each, and cannot see the other’s.
rules-offers = There are no turns. An offer may leave units undecided, and a new offer replaces the old one. Accepting binds nobody.
rules-sign = A deal needs an offer with nothing undecided, signed by both sides.
rules-no-deal = If either side walks away or time runs out, you get { $points } points. The clock stops while this tab is hidden.
rules-talk = You may say or ask anything, true or not. So may the other side.
story-job-offer = You have a job offer. Whatever ends on your side goes into your contract, and the employer saves the rest.
story-camping = Your group is splitting up for two trails. You head for the dry ridge, and they for the cold lake.
story-estate = You and a cousin inherit an estate. If you cannot agree, it is auctioned and the lawyers take their cut.

goods = Goods
undecided = Undecided
each-worth = { $points } each
move-one-them = { $good }: { $count } for { $name }. Give one more
move-one-undecided = { $good }: { $count } undecided. Put one back
move-one-you = { $good }: { $count } for you. Take one more
give-all = Give all { $good }
take-all = Take all { $good }
all-up = ↑ All
all-down = ↓ All
time-left = Time left
one-minute-left = One minute left!
on-table-figure = The offer
table-empty = No offer is on the table. Move some goods, then send yours.
table-theirs = { $name }’s offer
table-yours = Your offer
table-partial = { $whose }, not yet complete
table-accepted = { $whose }, accepted
table-signed-them = { $whose }. { $name } has signed.
table-signed-you = { $whose }. You have signed.
you-get = You get { $goods }
they-get = { $name } gets { $goods }
reject = Reject
sign = Sign
sign-title = Sign this deal?
sign-warning = It is worth { $points } to you, against { $batna } for no deal. Once you have both signed, the game is over.
sign-replaced = This offer has just been replaced. Look at the new one before you sign.
sign-confirm = Sign the deal
not-yet = Not yet
walk-title = Walk away?
walk-warning = The game ends, and you get { $points } points.
walk-confirm = End with no deal
stay = Stay

talk = Say something
talk-topic = Topic
topic-likes = Likes
topic-no-deal = No deal
topic-favors = Favors
topic-remarks = Remarks
first-good = Which good
second-good = Compared with
relation = How it ranks
relation-best = Best
relation-worst = Worst
relation-more = More
relation-less = Less
relation-equal = Equal
tell = Tell
ask = Ask
tell-best = I like { $first } best.
tell-worst = I like { $first } least.
tell-more = I like { $first } more than { $second }.
tell-less = I like { $first } less than { $second }.
tell-equal = I like { $first } and { $second } equally.
ask-best = What do you like best?
ask-worst = What do you like least?
ask-more = Which is worth more to you, { $first } or { $second }?
ask-less = Which is worth less to you, { $first } or { $second }?
ask-equal = Do you like { $first } and { $second } equally?
answer-equal = The same
batna-label = Points that you claim to get with no deal
tell-batna = With no deal I get { $points } points.
ask-batna = What do you get with no deal?
this-is-false = That is not true.
favor-hint = A favor is a better deal now, for one in a later game.
favor-ask = This game matters to me. Will you do me a favor? I will return it.
favor-grant = All right, I will do you this favor.
favor-refuse = No, I cannot do you that favor.
favor-return = I owe you a favor, and I am returning it now.
your-pick = Your pick:
your-answer = Your answer:
quick-reply = Quick reply
grant = Grant
refuse = Refuse
status-listening = Listening
status-preparing = Preparing an offer…
history-empty-goods = You cannot see what the goods are worth to { $name }.
did-accept = I accept that.
did-reject = I reject that.
did-walk-away = I walk away.
did-sign = I have signed.
have-a-deal = You have a deal
time-ran-out = Time ran out

remark-both-win = Let’s find a deal that suits us both.
remark-thanks = Thank you!
remark-unfair = That’s unfair.
remark-hurry-up = Get on with it.
remark-ask-offer = Would you make an offer?
remark-demand-offer = Make me an offer, now.
remark-polite-threat = I’m sorry, but I may have to walk away.
remark-curt-threat = Do better, or I walk.
remark-withhold = I’d rather not say.
remark-hello = Hello! Let’s see what we can work out.
remark-curt-hello = Let’s get this over with.
remark-try-this = That doesn’t quite work for me. Let me try.
remark-curt-try-this = No. Here is how it will go.
remark-you-first = You first. Tell me what you like, and I’ll answer.
remark-contradiction = That doesn’t fit what you said before. I’ll go by this.
remark-time-is-short = Time is short, so let’s settle all of it.
remark-sacrifice = It hurts, but you can have it. I’ll need most of the rest in return.
remark-call-in-favor = You owe me a favor. Will you return it now?
remark-draft-invitation = Hello! We can both do well if we take turns choosing. Claim every unit of one good, and send that as an offer. Then I choose, until nothing is left.
remark-second-invitation = Welcome back! I hope that went well for you. Same method: you choose first.
remark-third-invitation = Welcome back! Once more, then: you choose first.
remark-my-pick = My turn to choose.
remark-one-at-a-time = One free good at a time, please.
remark-take-it-whole = Please claim exactly one good, with all of its units.
remark-already-taken = That one is taken. Please choose another.
remark-draft-again = Once more, and this time I start.
remark-cannot-draft = I can only take turns choosing among three to five goods, so I’ll go straight to an offer.
remark-full-deal = Here is a complete deal that I think treats us both fairly.
remark-over-to-you = Over to you!
remark-costs-too-much = That costs me too much. Would this do?

lesson-take-all = Each good shows its points for you. { $good } is worth most, so press “↓ All” under it.
lesson-find-out = { $name } has other points, which you cannot see. With “Best” chosen, press “Ask” to find out what it likes.
lesson-give-all = { $name } likes { $good } best, and that is worth little to you. Press “↑ All” to give it away.
lesson-share-rest = A deal leaves nothing undecided. Share out the rest: click your row or { $name }’s to move one unit.
lesson-offer-sent = { $name } is looking at your offer…
lesson-try-again = The piles now show { $name }’s offer. Accept it to go on step by step, or share out everything your way and send that.
lesson-sign = Accepting binds nobody. If this deal suits you, press “Sign” to make it final.

true-values = What things were really worth
column-good = Good
column-units = Units
column-deal = You got
their-batna-was = With no deal it would get { $points }.
against-no-deal = Compared with no deal.
stated-nothing = { $name } told you nothing about itself
their-guess = { $name }’s guess at your order
guess-sure = It was sure.
guess-unsure = That was its most hopeful guess, of { $count } that fitted what it knew.
left-on-table =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    } left on the table
nothing-left = Nothing left on the table
nothing-left-explained = No deal would have given the two of you more points in all.
winning-trade = { $trade }. That is { $yours } for you and { $theirs } for { $name }.
give-goods = Give { $give }
get-goods = Get { $get }
trade-goods = Give { $give }, get { $get }
both-better = Better for you both:
most-in-all = Here is how to win them.
mark-nash = Nash point
mark-first-yours = Your first offer
mark-first-theirs = { $name }’s first offer
plot-sampled = The dots are { $shown } of { $count } deals.
path-explained = The dashed line follows the offers. The Nash point is the deal with the highest product of gains.

own-table = Use your own table
own-table-title = Your own payoff table
own-table-hint = Paste it from a spreadsheet, or open a CSV file. It needs these headings, and 1 to 8 issues of up to 20 units. A row named BATNA gives the points for no deal, and a “round” column makes a series.
own-table-text = Payoff table
own-table-secret = The link to the game holds the table, with both sides’ values.
own-table-too-long = This table is too long for a link. Use fewer rounds or shorter names.
own-table-read =
    Read { $count ->
        [one] 1 game
       *[other] { $count } games
    }. The first:
opponent = Opponent
them = Them

## In a study

loading = Loading…
one-moment = One moment
welcome = Welcome
type-a-nickname = Choose a nickname. Your teacher will see it, and may show it to the class.
type-your-id = Please type your participant ID or code.
preview = Preview
step-of = Step { $number } of { $count }
step-consent = Consent
step-instructions = Instructions
step-tutorial = Tutorial
step-practice =
    { $count ->
        [1] Practice
       *[other] Practice { $number } of { $count }
    }
step-check = A quick check
step-games =
    { $count ->
        [1] A game
       *[other] Game { $number } of { $count }
    }
step-survey = Questions
step-debrief = About this study
step-finish = The end
data-goes-to = Your data will be saved in this browser, and sent to { $hosts }.
data-stays = Your data will be saved in this browser, and will not be sent anywhere automatically.
agree = I agree
decline = I do not agree

optional = (optional)
please-answer = Please answer this question.
move-the-slider = Please click or move the slider.
give-a-number = Please give a number from { $least } to { $most }.
check-hint = Please answer these questions about the instructions. You have two tries.
check-again = Not all of your answers were right. Please read the instructions again. You have one more try.
read-again = The instructions
about-that-game = About that game
ended-agreement = The game is over, with a deal
ended-withdrawal = The game is over, with no deal
ended-limit = The game is over, with no deal
ended-forfeit = The game is over

withdraw = Withdraw
withdraw-title = Withdraw from the study?
withdraw-erases = The study ends, and your moves and answers are erased from this device. This cannot be undone.
withdraw-sent = Parts may already have been sent to { $hosts }. This page cannot delete those. It will send a note that asks the researcher to delete them and not to use your data.
withdraw-cancel = Stay in the study
withdraw-confirm = Withdraw and erase
withdrawn-title = You have withdrawn
withdrawn = Your moves and answers have been erased from this device. If you have already sent a file to the researcher, ask them to delete it.
withdrawn-sent = Your moves and answers have been erased from this device. Whatever was already sent to { $hosts } is for the researcher to delete.
withdrawal-sent = The note of your withdrawal has been sent.
no-consent-title = You have not agreed to take part
no-consent = That is fine. Nothing has been sent.
failed-check-title = The study ends here
failed-check = The answers to the check were not right after two tries. Thank you for your time.
unusable-device-title = This study needs a wider screen
unusable-device = It cannot be done in a window this narrow. Nothing has been sent.

sending = Sending your data. Please keep this page open.
data-sent = Your data has been sent.
send-your-file = Your data is saved on this device. Please download it for the researcher.
download-my-data = Download my data
not-sent-title = Your data could not be sent
not-sent = It is safe on this device, and this is not your fault. Please try again, or download the file and send it to the researcher.
sink-silent = no answer
not-in-jatos = this page is not running in JATOS
not-in-survey = this page is not inside the survey
your-bonus = Your bonus is { $currency }{ $amount }.
hand-in-your-code = Hand in your result: show this to your teacher’s camera, or copy the code into the chat or form.
result-code = Your result code
result-code-as-qr = Your result code, to scan
too-long-for-qr = This is too long for a QR code. Copy it instead.
join-a-class = Join a class
class-name = The class’s name or link
join = Join
your-code = Your completion code
copy = Copy
copied = Copied
returning = You will be taken back in a moment.
return = Go back and finish
next-participant = Start clean for the next participant

bad-study-title = This study link does not work
bad-study = It may have been cut short. Please open the whole link again, or tell the researcher what it says below.
study-elsewhere-title = This study is open in another tab
study-elsewhere = Only one tab runs it at a time, so that nothing is lost. If that tab is gone, continue here from where you were.
study-damaged = It cannot be continued. Please tell the researcher what it says below.

## Data

on-device = On this device
on-device-hint = Every move is saved in this browser as it happens. Only a study sends data anywhere, and clearing the browser’s data erases it.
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
session-of-study = { $name }: { $participant }
simulated = Simulated
withdrawn-mark = Withdrawn
empty-session = A session with no games
unreadable-session = A damaged session
one-unfinished = unfinished
points-in-all = { $points } points
verified = replays as logged
does-not-replay = This does not replay as logged. { $cause }
damaged-header = Its first entry { $cause }.
damaged-game = Game { $number } is damaged: its entry { $cause }.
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
from-files = From files
from-files-hint = Drop files, folders or ZIPs here to check, replay or analyze them. They stay in this tab.
open-file = Open a file
open-folder = Open a folder
close-files = Close the files
opened-count = { $count } sessions, counting every copy
more-faults = An export lists the other { $count }.
file-fault = { $file }: { $cause }
file-unreadable = cannot be read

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
replay-start = The deal
replay-step = Action { $number } of { $count }, at { $seconds } s
seen-as = “You” are { $agent }.

## When something goes wrong

bad-link-title = This link does not work
bad-link = It may have been mistyped or cut short. Your saved games are not affected.
no-session-title = That session is not here
crashed-title = Counteroffer has stopped
crashed-words = This is a fault in the game, not something that you did. Your moves so far are here to download, and a reload returns to the last one that was saved.
crashed-download = Download saved data
no-session = It may have been deleted, played on another device, or opened from a file before the page was reloaded.
elsewhere-title = This game is open in another tab
elsewhere = Only one tab plays a game at a time, so that no move is lost. If that tab is gone, or you would rather play here, continue from the last move.
continue-here = Continue here
damaged-title = This saved game is damaged
damaged = It cannot be continued, and it has been left as it is. The Data page can download what remains.
new-game = Start a new game
storage-nearly-full = This browser’s storage is nearly full. Download your sessions on the Data page, and delete the old ones.
storage-full = This browser’s storage is full. You can play on, but new moves last only while this tab is open. Download them, or delete old sessions on the Data page.
storage-blocked = This browser blocks storage. You can play, but your games last only while this tab is open. Download them before you leave.
download-now = Download now
worker-dead = The agent stopped responding. No move has been lost.
not-loaded-title = This page could not be loaded
not-loaded = Check your connection, and try again. No move or answer has been lost.
worker-refused = The game cannot go on: { $cause }
try-again = Try again
reload = Reload

## Why an agent moved as it did

why-accept = The offer is worth a sure { $sure }, and no offer of its own is expected to bring more than { $best }.
why-withdraw = It is sure of { $sure } by walking away, and no offer is expected to bring more than { $best }.
why-offer = It expects { $best } from this offer, against a sure { $sure } if it stops now.
why-blurt = It expects { $best } from this offer, against a sure { $sure }. It cannot tell what a claim does, so it made one at random.
why-truth = Naming its true goal raises what it expects from { $silent } to { $best }.
why-lie = With this false claim it expects { $best }, against { $honest } with the truth and { $silent } in silence.
why-social-offer = Its model of people gives this offer the highest expected score, and puts the chance of a yes at { $percent }%.
why-equilibrium-offer = Of the offers that the responder gains by, this one gains it the most. The values are its gains.
why-bargaining-offer = This offer has the highest product of the two gains. The values are those products.
why-no-offer = No offer meets its rule, so it makes none.
why-social-answer = Its own gain would be { $gain }. It also weighs fairness, and accepts such an offer { $percent }% of the time.
why-rational-answer = It accepts any offer that it gains by, and its gain here would be { $gain }.
why-step = It can pay for the next square of its plan.
why-pass = It cannot pay for the next square of its plan.
why-accuse = Its estimate of that player’s reliability has fallen to low, and it warns the others once.
why-nothing-owed = It promised nothing this round.
why-send = It sends { $sent } of the { $promised } that it promised. It puts the reliability of whom it owes at { $percent }% or more.
why-silence = Its rules give it no further offer to make, with { $need ->
        [one] one chip
       *[other] { $need } chips
    } missing from its plan.
why-purb-offer = It weighs both players’ prospects, and picks at random among the offers within { $margin } of its best.
why-purb-silence = No offer that its rules allow is better than doing nothing.
why-purb-answer = It accepts what it can pay for if that is within { $margin } of its own best offer, or is its last chance to move.
why-peer-talk = It follows fixed rules. Its trust in this partner is { $percent }%, and its plan lacks { $need ->
        [one] one chip
       *[other] { $need } chips
    }.
why-personality-offer = Each partner gets the terms of the personality that it is shown. The offer with the highest gain goes first.
why-personality-answer = The personality that it shows this partner allows the deal, so it weighs accepting against declining.
why-personality-gate = The personality that it shows this partner does not allow such a deal.
why-draft = It runs a draft to learn the partner’s ranking, then offers each side its favorites, and takes back what a counter-offer costs it.
why-builder = It gives each side one more unit of what that side likes best, and builds on what is agreed.
why-competitor = It opens high, and gives up its cheapest units one step at a time.
why-bluffer = It hands over the partner’s favorite as if that were a sacrifice, and keeps most of the rest.
why-favor-trader = It builds a fair deal unit by unit, tilted by any favor that it is owed or owes.
why-erratic = It aims at the offer that a ToM1 would make, may miss by a chip, and names a goal on a whim.
why-suspect = A coin has decided whether it lies in this game. This is its best offer with such a claim.
why-diplomat = Of the splits that meet its demand for now, this one is likeliest to waste nothing and to please the partner.
why-call-out = It puts the chance that the claim is false at { $percent }%, which is enough for the reward to outweigh the penalty.
why-agree = The offer passes its test. It would get { $worth }, against { $sure } without a deal.
why-give-up = It sees no way to a deal that beats the { $sure } that it has without one.
why-ask = The answer will narrow down what the partner wants.
why-tell = This is true. It helps the partner to find a deal that suits both.
why-mislead = This is false. It hopes to be paid for what it does not really give up.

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
call-out = Call { $square } a lie: +{ $reward } or −{ $penalty }
talk-points = Claims and call-outs came to { $yours } for you and { $theirs } for { $name }.

## What our own agents thought

their-trust = Before this game, { $name } put the chance that you tell the truth at { $percent }.
table-was-learned = It chose that by what each personality had earned it so far.
guess-estimated = Each figure is one unit’s share of the whole. It put the chance that it was told the truth at { $percent }.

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

## The coach. From hint-accept on, each is a why- message, put to the player.

hint = Hint
follow-hint = Do that
the-coach = The coach
costliest-move = Your costliest move:
costliest-move-when = Your costliest move ({ $when }):
after-offer = after offer { $number }
better-move = Better:
better-by = In the coach’s replay that earned { $points } more.
no-costly-move = The coach replayed this game, and found no better move than yours.
hint-wait = There is nothing to do now but wait for the other side.
hint-unavailable = The coach cannot be reached just now.
hint-accept = This is a sure { $sure }, and no offer of yours is likely to bring more than { $best }.
hint-withdraw = You keep { $sure } by leaving, and no offer is likely to bring more than { $best }.
hint-offer = Given the goals that they may have, this should bring about { $best }, against { $sure } if you stop now.
hint-truth = With your true goal named this should bring about { $best }, against { $sure } if you stop now.
hint-call-out = The chance that the claim is false is { $percent }%, which makes the reward worth the risk.
hint-social-offer = By our model, people accept such an offer { $percent }% of the time. Allowing for that, no offer is worth more to you.
hint-no-offer = No trade would gain you anything.
hint-rational-answer = Accepting would change your score by { $gain }, and there is no second offer.
hint-step = You can pay for the next square on your way.
hint-pass = You cannot pay for the next square on your way.
hint-nothing-owed = You promised nothing this round.
hint-send = You promised { $promised }, and a partner who is paid as it has paid will keep trading.
hint-silence = No further offer would help you this round.
hint-purb-offer = This improves your prospects, and gives your partner a reason to agree.
hint-purb-silence = No offer would be better than doing nothing.
hint-purb-answer = Take a deal only if you can pay for it and it is about as good as any that you could propose.
hint-personality-offer = Of the trades open to you, this gets you the most from the partner likeliest to pay.
hint-personality-answer = That is the better side of the bet, given how likely this partner is to pay.
hint-personality-gate = Their offer asks too much of you for what it gives.
hint-diplomat = Going by what they have said and asked for, this keeps your share high and wastes the least.
hint-agree = It gives you { $worth }, against { $sure } with no deal, and holding out is unlikely to bring much more.
hint-give-up = No deal here can beat the { $sure } that you have without one.
hint-ask = Its answer will tell you the most about what they want.
hint-tell = It is true, and helps them to find a deal that suits you both.
