### The slides that a teacher shows.

slides = Slides
previous-slide = Previous slide
next-slide = Next slide
part-of-all = { $part } of { $count }
simulated-class = A simulated class
partly-simulated = Simulated: { $part } of these { $count } students
show-names = Show the names
hide-names = Hide the names
# The title is that of another slide.
slide-of-game = Game { $number }: { $title }

## Joining

scan-to-play = Scan to play
link-of-class = The class’s link
link-of-room = The room’s link
link-of-role = The link for each { $role }
or-go-and-type = Or go to { $site }, choose Teach, and type { $name }
go-and-type = Go to { $site }, choose Teach, and type { $name }
open-file-and-type = Open the file { $site }, choose Teach, and type { $name }
or-open-the-link = Or open the link that your teacher sends.
open-the-link = Open the link that your teacher sends.
open-the-join-file = Open the file { $file }, in the same folder as { $site }
left-half = Left half of the room: { $role }
right-half = Right half of the room: { $role }
or-go-and-join = Or go to { $site } and join with { $code }
so-many-here = { $count } here

## How the class did. Each id that begins with tile- follows a large figure, and completes a sentence with it.

slide-overview = How the class did
tile-students =
    { $count ->
        [one] student
       *[other] students
    }
tile-deals = of games had a deal
tile-gain = points gained in a game, over no deal
tile-efficient = of deals wasted nothing

## The deals

slide-every-deal = Game { $number }: every deal
slide-pairs = Every pair’s deal
slide-frontier = Deals against the frontier
axis-student = The student’s points
axis-agent = The agent’s points
as-role = As { $role }
class-ended = Where the class ended: { $places }.
so-many-at = { $count } at { $own } and { $other }
groups-ended = Where { $count } groups ended
replay-group = Replay group { $number }: { $first } and { $second }
# The share is a part-of-all.
made-a-deal = { $share } made a deal.
pairs-made-a-deal = { $share } pairs made a deal.
reached-the-frontier = { $count } of those reached the solid line, where neither side can gain unless the other loses.
bubbles-make-room = A bubble may stand beside its deal, to make room.
bubbles-are-shared = Deals that lie close together share one.
press-a-point = Press a point to replay that pair’s game. It may stand beside its deal, to make room.

## A case

slide-prices = Every price on the zone
slide-first-price = First offer against final price
slide-first-score = First offer against final score
slide-compatible = Who found each compatible issue
slide-guesses = Guess against truth
slide-plans = Plans against results
slide-role-scores = Scores within each role
axis-first-price = The student’s first offer
axis-final-price = Final price
axis-first-points = First offer, in the student’s points
axis-final-score = Final score
trend-higher = 100 higher at first, { $amount } higher in the end
trend-lower = 100 higher at first, { $amount } lower in the end
trend-too-few = too few to show a trend
trend-unclear = no clear trend
role-with-count = As { $role } (n = { $count })
role-with-median = As { $role }: median { $median }
no-median = none
limit-of-role = { $role }’s limit: { $value }
prices-caption = { $deals } of { $count } made a deal, and { $losses } went past their own limit.
zone-is-shaded = The zone of agreement is shaded.
gap-is-shaded = No price suits both: the gap is shaded.
guessed-limits-caption = Guesses of the other side’s limit. { $part } of { $count } thought that they had less room than they did.
compatible-for-role = { $issue } ({ $value }), as { $role }
compatible-caption = Deals that had what both sides wanted. { $part } of { $count } students found it all.
and-more = and { $count } more
role-guessed-right = As { $role }: { $part } of { $count } were right
guessed-issues-caption = What students guessed would matter most to the other side. The truth is ticked.
tile-prepared = set a target or a limit
tile-opened-low = opened with less than their target
tile-reached-target = reached their target
tile-broke-limit = agreed to less than their limit
compare-within-a-role = The roles have different sheets, so compare within a role.

## Scores and groups

slide-spread = The spread of scores
students-by-score = Students by total score
scores-ran = Total scores ran from { $worst } to { $best }. The middle was { $median }.
slide-groups = Group against group
slide-groups-of-role = As { $role }: group against group
by-group = { $measure }, by group
mean-of-group = { $mean } for { $group } (n = { $count })
in-every-condition = Each student is counted in every condition.
too-few-results = There are too few results to say more.
# The test is like p = .03.
gap-is-unlikely = Chance alone would seldom give such a gap ({ $test }).
gap-may-be-chance = Chance alone could give such a gap ({ $test }).
slide-leaderboard = Leaderboard
slide-leaderboard-of-role = Leaderboard: { $role }
best-scores = The best scores
so-many-students = { $count } students
so-many-in-group = { $count } { $group }
compare-within-a-group = The groups did not face the same task, so compare within a group.

## Lies and broken promises

slide-lies = Who lied, and who noticed
tile-lied = lied
tile-were-lied-to = were lied to
tile-noticed = of those noticed
tile-doubted = truthful games were doubted
slide-promises = Who broke a promise, and who saw it coming
tile-broke-a-promise = broke a promise
tile-were-not-paid = were not paid as promised
tile-distrusted = of those had not trusted their partner
tile-kept-but-distrusted = games in which a promise was kept were met with distrust

## Comparisons

slide-agents = The class beside the agents
this-class = This class
agent-with-term = { $name }: { $term }
agents-caption = Points gained in a game. Each agent took the students’ seat, on the same scenarios and against the same opponents.
slide-published = The class beside published figures
figure-of-class = { $figure }: this class
published = published
slide-discussion = To discuss

## These name the lessons’ groups. In “trust” the agent remembers or forgets, and in “pie” it is a builder or a competitor.

text-liar-fed8b0 = liar
text-honest-de9a27 = honest
text-task-f44888 = task
text-table-4a9c9b = table
text-remembers-e002bf = remembers
text-forgets-5c9153 = forgets
text-builder-e43505 = builder
text-competitor-11fb04 = competitor
text-buyer-ef672d = buyer
text-seller-ff69f7 = seller
text-candidate-7812e2 = candidate
text-recruiter-19b5cb = recruiter

## These are what groups are compared on, and the published figures with their sources.

text-gain-offered-to-the-791184 = Gain offered to the responder
text-gain-in-a-game-83f8c2 = Gain in a game
text-lies-caught-e42e2d = Lies caught
text-truths-believed-a7dd29 = Truths believed
text-nobody-has-published-human-ccb9af = Nobody has published human figures for this game. These are from 206 studies of people judging other people (Bond and DePaulo 2006).
text-share-offered-seen-as-8f1eae = Share offered, seen as a task
text-share-offered-seen-as-e343bc = Share offered, seen as a table
text-the-responder-s-share-b678eb = The responder's share of the offered gain, with 16 people in each form, on other boards (Gal et al. 2010, Table 1).
text-mean-score-in-a-dfc911 = Mean score in a game
text-people-on-a-board-d59118 = People on a board where each needed the other, in 50 games. PURB scored 163 there (Gal et al. 2010, Table 6). Our board is a reconstruction.
text-games-with-a-deal-392f77 = Games with a deal
text-deals-that-waste-nothing-40e563 = Deals that waste nothing
text-people-dividing-three-goods-5d7be7 = People dividing three goods by chat, on smaller tables than these (worked out from the data of Lewis et al. 2017).

## These are the seats of a pair, in a game without roles of its own.

text-proposer-a28337 = Proposer
text-responder-4a20c2 = Responder
text-seat-1-6d1e12 = Seat 1
text-seat-2-6e1e14 = Seat 2
