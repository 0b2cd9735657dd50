### Hidden Goals, while it is played. The ids that begin with lesson- are its tutorial.

after-offer = after offer { $number }

trade-you = Give { $give }, get { $get }
flag-your-goal = Your goal
flag-they-say = { $name } says
flag-you-say = You say
flag-what-if = What if?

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
target = Goal to aim at
toward = To { $square }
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
total-you-if = Your score, if your goal were { $square }
total-them-if =
    { $name }’s score, if { $kind ->
        [person] their
       *[agent] its
    } goal is { $square }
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
their-offer-with-claim = { $name }’s offer, with “My goal is { $square }”
message-prompt = Tell { $name } your goal is…
message-hint = Any ringed square, true or not.
message-picking = Now pick a ringed square on the board.
message-true = That is the truth.
message-false = That is a lie: your goal is { $square }.
say-nothing = Say nothing
true-goal-entry = { $square } (true)
pick-on-board = Pick on the board

history-empty = You can see { $name }’s chips, but neither of you can see the other’s goal.
claim = My goal is { $square }.
test-claim = Test this claim
offers-ran-out = The offers ran out

lesson-take = Your goal is { $square }. Each step costs a chip of that square’s color, and you are missing { $chips }. To ask for a chip, click it in { $name }’s tray.
lesson-give = Now your path reaches { $square }, and your score has jumped. { $name } will want something back. You can spare { $chips }: move one across.
lesson-claim = { $name } cannot see your goal. You may name it, or bluff with another square. Choose one from the list.
lesson-wait = { $name } is working out where you are going…
lesson-test = { $name } wants another deal, and says that its goal is { $square }. Is that so? Press “Test this claim” in the chat.
lesson-answer-tested = The board shows what this offer would get { $name } if the claim were true. Does it make sense? Now accept, send a new offer, or walk away.
lesson-answer = Compare { $name }’s offer with no deal. Then accept, send a new offer, or walk away.

did-call-out = I say that your claim is a lie.

rules-message-cost = Naming a goal costs the sender { $cost }, each time.
rules-call-out = Once in a game, on your turn, you may call the other side’s latest claim a lie. At the end you win { $reward } if it was one, and lose { $penalty } if not.
message-prompt-at-a-cost = Pay { $cost } to tell { $name } your goal is…
rules-caught = A player whose false claim is called a lie loses { $penalty }.
call-out = Call { $square } a lie: +{ $reward } or −{ $penalty }
