### The home page, and the pages around free play.

own-table = Use your own table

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

## Home

headline = She reads your mind. Can you read hers?
pitch = Bargain with agents that model you and may lie. Then see what they were thinking.
watch = Watch
lab = Lab
teach = Teach
build-a-study = Build a study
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
about-hidden-goals = Take turns offering chips, to a partner who may lie about where it is going. It keeps learning from you for as long as you play on.
about-multi-issue = Divide several goods against the clock, with talk, moods and favors. Find out what the other side cares about, and you can both come out ahead.
about-one-shot = One offer, one answer, and nothing hidden. The quickest game: see it as a task, or as a bare table of points.
role = Your role
role-proposer = I offer
role-responder = I answer
role-alternate = Both in turn
presentation = How it is shown
presentation-task = Task
presentation-payoffs = Task with points
presentation-table = Table
about-promises = Trade chips round by round, where no deal binds anyone. Perry duels you with open hands. The others play with hidden hands, and strangers fill the table.
table-size = Size of the table
duel-only = A game against { $name } is always for two.
players = { $count } players
peers = Ten more, after agents that students designed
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
credit = Hidden Goals follows Sverre Brok, “The influence of lying in a negotiation setting: Colored Trails” (2023), and de Weerd, Verbrugge and Verheij (2017). ToM stands for theory of mind. Multi-Issue follows Xu, Hale, Pritchard and Sen (2020), and Mell and Gratch’s IAGO. One Shot and Promises follow Gal, Grosz, Kraus, Pfeffer and Shieber (2010), and Promises also Talman, Gal, Hadad and Kraus (2005), by way of Talman’s undated thesis; its agents are reconstructions.
start-the-story = Start the story
go-on-with-the-story = Go on with the story
see-your-style = How you negotiate
sound = Sound
greeting = I only need the green one. Honest.
my-games = My games
the-games = The games
in-short-hidden-goals = Trade chips with someone who may lie about where they are going.
in-short-one-shot = One offer and one answer. How fair will you be?
in-short-promises = No deal is binding. Who keeps their word?
in-short-multi-issue = Split the goods before the clock runs out.
in-short-contract = Haggle over a price, a job or a lease.
for-a-class = For a class
for-a-class-words = Students join by QR code. Their results become your slides.
for-a-study = For a study
for-a-study-words = Go from a template to a Prolific link, with no code.
for-an-agent = For your own agent
for-an-agent-words = Write it in Python, and test it on our agents and on people.
agent-is-a-program = An agent is a class in our Python package, or a program in any language that reads and writes lines of JSON. The source code has a short one for each game. This plays one against Mira:
agent-meets-people = This lends it to a host, where people can play it:
manual = Manual
watch-our-agents = See how our agents think
rerun-experiments = Rerun the papers’ experiments
take-on = Take on { $name }
ladder = Meet them in this order
more-opponents = More opponents
spotting-words = You play { $count } short games against Sly, who names a goal in each and lies about half the time. Watch which chips Sly asks for. After each game, say whether the goal was true. Only your answers count here.
start-spotting = Start
not-now = Not now

## A first game

show-everything = Show all controls
first-move =
    { $game ->
       *[hidden-goals] Each step to your goal costs a chip of that square’s color. Press chips to swap them, then send your offer.
        [one-shot] Each step to the goal costs a chip of that square’s color. Press chips to swap them. You get one offer.
        [promises] Each step to the goal costs a chip of that square’s color. Ask for what you lack. No deal is binding.
        [multi-issue] Each good shows what it is worth to you. Share them out, and send an offer. Your partner has other tastes.
        [contract] Choose terms, and send them as an offer. Your partner cannot see your points, and you cannot see theirs.
    }
second-move = Accept their offer, or answer with your own. You can now name a goal too, true or not, and talk.
third-move = The path finder now shows where any chips would take either of you.

## Today’s deal

todays-deal = Today’s deal
daily-against = Against { $name }
daily-pitch = Three minutes, on the same board for everyone.
daily-done = A new one comes at midnight.
daily-rules = It is one game of Hidden Goals, with six offers each at most. Only your first try counts. The line that you share has your stars and a mark for each offer, and gives nothing away.
play-todays = Play today’s
go-on-with-todays = Go on with today’s
see-todays-result = See your result again
this-week = This week
day-played = , played
weekday-letter =
    { $day ->
        [0] M
        [1] T
        [2] W
        [3] T
        [4] F
       *[other] S
    }
weekday =
    { $day ->
        [0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
       *[other] Sunday
    }
streak =
    { $count ->
        [0] Start a streak
        [one] 1 day so far
       *[other] { $count } days in a row
    }

## A challenge

challenged = A friend has challenged you
challenged-words = You get the same game against { $name } that they had. Afterwards you see who gained more.
take-the-challenge = Take the challenge
back-to-challenge = Back to your game
learn-first = Learn the game first

## My games

no-games-yet = Finish a game, and your stars appear here. They stay on this device.
your-stars = Your stars
stars-in-games =
    { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    } in { $count ->
        [one] 1 game
       *[other] { $count } games
    }
lies-none = You have not yet bet on whether an opponent lied.
lies-so-far = Your bets on a lie were right in { $right } of { $count }.
lies-then-and-now = Your bets on a lie were right in { $first } of your first { $count }, and in { $latest } of your latest { $count }.
record-opponent = Opponent
record-games = Games
record-deals = Deals
record-at-par = At par
record-best = Best
damaged-results =
    { $count ->
        [one] One stored result is damaged, and is not counted.
       *[other] { $count } stored results are damaged, and are not counted.
    }
forget-record = Forget my record
forget-record-words = Your stars, bets and streak are erased from this device. The games themselves stay on the Data page.
keep-record = Keep it
forget-for-good = Forget it
