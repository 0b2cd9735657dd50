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
credit = Hidden Goals follows Sverre Brok, “The influence of lying in a negotiation setting: Colored Trails” (2023), and de Weerd, Verbrugge and Verheij (2017). ToM stands for theory of mind. Multi-Issue follows Xu, Hale, Pritchard and Sen (2020), and Mell and Gratch’s IAGO. One Shot and Promises follow Gal, Grosz, Kraus, Pfeffer and Shieber (2010), and Promises also Talman, Gal, Hadad and Kraus (2005), by way of Talman’s undated thesis; its agents are reconstructions.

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

## Saved sessions and files

continue = Continue
damaged-header = Its first entry { $cause }.
damaged-game = Game { $number } is damaged: its entry { $cause }.
missing-game = Game { $number } is missing.
download-failed = The browser would not start the download. Nothing has been lost; please try again.
file-unreadable = cannot be read
