## Everywhere

app-name = Counteroffer
window-title = { $page } · Counteroffer
site = Site
data = Data
play = Play
play-now = Play now
numbered = { $name } { $number }
you = You
percent = { $number }%
go-home = Go to the home page
go-to-data = Go to the Data page
game-hidden-goals = Hidden Goals
game-one-shot = One Shot
game-promises = Promises
game-multi-issue = Multi-Issue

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
