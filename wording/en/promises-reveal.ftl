### The reveal of Promises.

table-was-learned = It chose that by what each personality had earned it so far.

guess-title = Who were they?
guess-hint = Each opponent has a personality: how readily it deals, and how well it keeps its word. Guess if you like.
no-guess = No guess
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
