### The reveal of Hidden Goals.

their-trust = Before this game, { $name } put the chance that you tell the truth at { $percent }.

flag-their-goal = { $name }’s goal
flag-they-said = { $name } said

scores-explained =
    Compared with no deal.{ $count ->
        [0] {""}
        [one] {" "}The offer took { $cost } off each score.
       *[other] {" "}The { $count } offers took { $cost } off each score.
    }
made-no-claim = { $name } named no goal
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
mark-missed = Best missed
mark-your-offer = Your offer { $number }
mark-their-offer = { $name }’s offer { $number }
missed-title = The best deal you missed
missed = { $trade }. You would have had { $more } more, and { $name } would have been { $theirs } ahead of no deal.
nothing-missed-title = You missed nothing
nothing-missed = Any deal that paid you more would have gained { $name } nothing.

talk-points = Claims and call-outs came to { $yours } for you and { $theirs } for { $name }.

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

judged-right = You were right.
judged-wrong = You were wrong.
judged-neither = You did not take a side.
claim-was-true = { $name } told the truth.
claim-was-false = { $name } lied.
so-many-right = { $right } of { $count } right
spotting-over = That was the last: { $tally }
calibration-explained = Being sure and right raises your skill. Being sure and wrong lowers it most.
