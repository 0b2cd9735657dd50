### These words are for games outside a study.

play-now = Play now
go-to-data = Go to the Data page

no-session-title = That session is not here
no-session = It may have been deleted, played on another device, or opened from a file before the page was reloaded.
elsewhere-title = This game is open in another tab
elsewhere = Only one tab plays a game at a time, so that no move is lost. If that tab is gone, or you would rather play here, continue from the last move.
damaged = It cannot be continued, and it has been left as it is. The Data page can download what remains.
new-game = Start a new game

invite-a-friend = Invite a friend
pass-to = Pass the device to { $name }
look-away = The other player should look away now.
i-am = I am { $name }
you-are = You are { $name }.
hand-over = Hand over
hand-over-later = Make your moves, then hand the device to { $name }.
hand-over-now = Now hand the device to { $name }, who can answer.
shown-for = “You” is { $name } here.
show-for = Show it for { $name }

title-game = { $game } · game { $number }
title-game-of = { $game } · game { $number } of { $count }
title-tutorial = { $game } · tutorial

next-game = Next game
play-again = Play again
series-so-far = After { $count } games: { $yours } to you, { $theirs }.
series-over = Final score over { $count } games: { $yours } to you, { $theirs }.
total-to-them = { $points } to them
total-to = { $points } to { $name }
copy-link = Copy a link to this game
link-copied = Link copied

daily-number = Today’s deal · No. { $number }

another-try = This is another try, from just before your costliest move.
