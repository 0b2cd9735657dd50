## Contract

game-contract = Contract
about-contract = Bargain over a price, a job or a lease. You get a role and a secret sheet of points, and take turns to make offers.
own-case = Make your own case
case = Case
case-used-car = The used car: one price
case-job-offer = The job offer: eight issues
case-lease = The lease: a price and more
case-no-zone = The piano: one price
case-random = A random supply contract
case-role =
    { $seat ->
        [0]
            { $case ->
                [job-offer] Candidate
                [lease] Tenant
               *[other] Buyer
            }
       *[1]
            { $case ->
                [job-offer] Recruiter
                [lease] Landlord
                [random] Supplier
               *[other] Seller
            }
    }

contract-rules-issues = You must agree on every issue. Your score is the sum of your points for what is agreed. The other side has its own points, and neither of you can see the other’s.
contract-rules-turns = On your turn, make a complete offer, accept the other side’s last offer, or walk away. Accepting is final.
contract-rules-rounds =
    Each side may make { $count ->
        [one] 1 offer
       *[other] { $count } offers
    }. The last one of all can still be accepted.
contract-rules-no-deal = With no deal you get { $points } points. Taking your time costs nothing, unless a clock runs out.
contract-rules-talk = Talk changes no score, and need not be true.

your-role = Your role
your-role-is = Your role: { $role }
only-for-you = Only you can see this
read-the-brief = Read the whole brief
both-roles = Your role: { $yours }. { $name }’s role: { $theirs }.
no-brief = Under each choice are your points for it. The other side has points of its own, which you cannot see.

prepare = Prepare
prepare-invitation = Set a target before you make an offer.
your-preparation = Your preparation
prepare-in-prices = Give a price for each, or leave it blank.
prepare-in-points = Give points, or leave a field blank. A deal can bring you from { $least } to { $most }, and no deal brings { $points }.
prepare-is-private = { $name } will not see this, and it changes no score.
prepare-target = Your target: what you hope to get
prepare-limit = Your limit: the worst that you would accept
prepare-guess = What matters most to { $name }?
prepare-no-guess = No guess
save-preparation = Save
your-target-is = Your target: { $value }
your-limit-is = Your limit: { $value }
your-guess-is = Your guess: { $issue }
type-a-value = Type a number from { $first } to { $last }, in steps of { $step }.
type-points =
    { $decimals ->
        [0] Type a whole number of points.
        [one] Type a number of points, with 1 decimal at most.
       *[other] Type a number of points, with { $decimals } decimals at most.
    }

issues = Issues
contract-round = Round { $number } of { $count }
contract-when = round { $number }
your-last-offer = Your turn: your last offer
accept-or-walk = Your turn: accept or walk away
marks-explained = Filled: yours. Dashed: { $name }’s.
shading-explained = Blue: no worse than no deal
copy-their-offer = Copy their offer
so-many-points = { $points } points
value-with-points = { $value }, { $points } points
option-offered = { $option }, offered by { $name }
issue-with-value = { $issue }: { $value }
offer-of-terms = { $terms } ({ $points } points for me)
offer-whole = I offer
offer-changed = As before, but with
offer-stands = My offer stands.
path-of-offers = The offers: higher is better for you
offers-described = Your offers: { $yours }. { $name }’s offers: { $theirs }.
no-deal-price = { $value }: the same as no deal
no-offers-yet = none yet
history-empty-sheet = You cannot see what a deal is worth to { $name }.

ask-menu = Ask…
tell-menu = Tell…
answer-menu = Answer…
reply = Reply
remark-menu = Remark…
ask-title = Ask { $name }
tell-title = Tell { $name }
ask-most-important = What matters most to you?
ask-least-important = What matters least to you?
ask-best-value = { $issue }: what is best for you?
ask-price-limit = What is your limit?
tell-most-important = What matters most to me: { $issue }.
tell-least-important = What matters least to me: { $issue }.
tell-best-value = { $issue }: the best for me is { $value }.
tell-price-limit = My limit is { $value }.
topic-most-important = What matters most to you
topic-least-important = What matters least to you
topic-best-value = { $issue }: what is best for you
topic-price-limit = Your limit
topic-points-limit = Your points with no deal
what-you-claim = What you say, true or not

lesson-move-the-price = Each choice shows your points. You start at your best, which { $name } will not take. Slide the fee down a little.
lesson-ask-what-matters = { $name } has other points, which you cannot see. Press “Ask…”, and ask what matters most.
lesson-await-answer = { $name } is thinking about your question…
lesson-give-way = { $issue } matters most to { $name }, and little to you. Give way on it, and keep what counts for you.
lesson-weigh-their-offer = The dashed marks show { $name }’s offer. If it is far enough above no deal, press “Accept”. Or change your draft, and send that.

both-sheets = Both sheets
deal-is-outlined = Your deal is outlined.
their-brief = What { $name } was told, as { $role }
their-limit-was = { $name }’s limit was { $value }.
how-they-read-you = What { $name } made of you
column-importance = How much it matters
column-limit = Limit
column-its-guess = Its guess
column-the-truth = Truth
its-trust = It put the chance that it was told the truth at { $percent }.
its-demand = Its latest demand was { $points } points.
zone-runs = Zone of agreement: { $first } to { $last }
no-zone-of-agreement = No zone of agreement
zone-given-deal = for { $issue }, with the other issues as you agreed them
zone-given-best = for { $issue }, with the other issues at their best for the two together
takes-up-to = { $name }: up to { $value }
takes-at-least = { $name }: { $value } or more
takes-any-price = { $name }: any of these
takes-no-price = { $name }: none of these
deal-at = The deal: { $value }
deals-described = A plot of the possible deals. Across: { $across }. Up: { $up }.
mark-at = { $label }: { $across } across and { $up } up.
dots-are-a-sample = The dots are a sample of { $count } deals.
frontier-is-rough = With so many deals, the line is approximate.
what-was-missed = What was found and missed
a-deal-was-there = There was a deal to be had
no-deal-was-right = No deal was the right result
no-deal-helped-both = Nothing that you could agree on beat no deal for you both.
worse-than-no-deal = You would have done better to walk away
your-share-of-zone = You got { $percent } of the zone of agreement
zone-is-divided = Any price in the zone suited you both. The nearer it was to their limit, the more of the gain was yours.
no-other-deal-gives-more = No other deal gives the two of you more points in all.
more-would-cost-one = Winning more in all would not have helped you both.
trade-for-both = A trade would have helped you both. Give way to “{ $give }”, and get “{ $get }”
you-both-wanted = You both wanted “{ $term }”.
missing-it-cost = That cost you { $yours }, and { $name } { $theirs }.
issue-found = Found
issue-missed = Missed
target-reached = Reached
target-missed = Not reached
limit-kept = Kept
limit-broken = Broken
guess-right = Right
guess-wrong = Wrong
guess-against-truth = You guessed { $guess }. What mattered most to { $name } was { $truth }.
