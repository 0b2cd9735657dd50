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
lesson-accept-and-sign = This offer leaves nothing undecided. If it suits you, press “Accept”, and then “Sign the deal” to make it final.
lesson-sign = Accepting binds nobody. If this deal suits you, press “Sign” to make it final.

true-values = What things were really worth
column-good = Good
column-units = Units
column-each = Your points for one
column-deal = You got
their-batna-was =
    With no deal { $kind ->
        [person] they
       *[agent] it
    } would get { $points }.
against-no-deal = Compared with no deal.
stated-nothing =
    { $name } told you nothing about { $kind ->
        [person] themselves
       *[agent] itself
    }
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
opponent = Opponent
them = Them
