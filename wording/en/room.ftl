## Reaching a host

share-this-device = Play a friend on this device
host-unreachable = The host does not answer. Check your connection.
host-of-another-version = This page and the host are of different versions. Reload the page.
not-opened-title = The game could not be opened
not-opened = The host gave this reason.
no-answer-title = The host does not answer yet
no-answer = This page keeps trying. Check that you are on the same network as the host. In a class, your teacher can give you another way to play.
reconnecting = The connection is lost, and this page is trying again. Your seat is kept.
host-cannot-save = The host cannot save anything just now, so all games stand still. Nothing that you have seen is lost. Please keep this page open.

## Joining

type-the-code = Type the code of the room, such as K7PM-2Q.
code-mistyped = That code is mistyped. Check it letter by letter.
no-such-room = This host has no room with that code. It may have been closed.
type-your-name = Type your name or student ID. Your teacher and your partners will see it.
name-taken-title = That name is taken
name-in-use = Someone is playing as { $name } right now. If that is you on another device, close the page there, and try again.
name-was-used = Someone has already joined as { $name }. Was that you?
choose-another-name = Choose another name
room-elsewhere-title = You have gone on elsewhere
room-elsewhere = Your seat is open in another tab or on another device. You can take it back here.
room-full-title = Every seat is taken
room-full = If one of them is yours, open the link in the browser that you joined with.
room-closed-title = This room is closed
room-closed = It takes no more people.
room-fault-title = The room cannot be opened
room-fault = Please tell whoever gave you the link what it says below.
seat-unknown-title = The host does not know your seat
seat-unknown = It may have been set up anew. You can join as a newcomer.
join-again = Join again
removed-title = You have been removed
removed = You can join again, and go on where you were.
banned = You cannot join this room again.
replaced-title = An agent has taken your seat
replaced = You were away, and the others have played on. Ask them for a new link.
data-on-host = Your data will be kept on { $host }, the server that runs this study.
text-goes-to = What you type during a game may also be sent to { $service }.

## Waiting

invitation-link = Invitation link
invitation-as-qr = The invitation, to scan
send-this-link =
    { $count ->
        [one] Send this link to your friend. The game begins when you are both here.
       *[other] Send this link to { $count } friends. The game begins when you are all here.
    }
only-this-computer = This address works only on this computer. For a friend on another device, start the host with --bind 0.0.0.0, and open the address that it prints.
waiting-title = Waiting
waiting-for-partners =
    { $count ->
        [one] Waiting for one more player
       *[other] Waiting for { $count } more players
    }
waiting-for-start = Waiting for { $contact } to start
keep-this-page-open = Please keep this page open. The game begins by itself.
then-an-agent = If nobody comes within { $time }, you will play without waiting any longer, and a computer agent will fill in.
then-study-ends = If nobody comes within { $time }, the study ends, and you get a code for having waited.
waiting-for-the-others = Waiting for the others.

## In a game

the-others = The other players
is-here = { $name } is here
is-ready = { $name } is ready
wants-a-rematch = { $name } wants a rematch
is-offline = { $name } is offline
has-left = { $name } has left
agent-has-seat-of = An agent plays for { $name }
seat-kept-for = Their seat is kept for { $time }
seat-an-agent = Seat an agent
typed-messages = Typed messages
type-a-message = Type a message
send-message = Send
all-messages = Messages
fewer-messages = Close
rematch = Rematch
paused-by = Paused by { $contact }. The clock stands still.
message-from = From { $contact }:
move-was-stale = Your move was not made, because the game had moved on. Look again, and choose anew.
move-was-refused = That was not taken, because { $cause }.
others-are-waiting = The others are waiting for you. Please go on within a minute, or you will lose your seat.

## At the end

company-title = Who you played with
company-games =
    { $count ->
        [one] Game { $first }:
       *[other] Games { $first } to { $last }:
    }
company-people =
    { $count ->
        [one] You played with a real person.
       *[other] You played with { $count } real people.
    }
company-agents =
    { $count ->
        [one] You played with a computer agent.
       *[other] You played with { $count } computer agents.
    }
company-replaced =
    { $count ->
        [one] A real person left during the game, and a computer agent played on for them.
       *[other] { $count } real people left during the game, and computer agents played on for them.
    }
result-is-in = Your result is saved for { $contact }.
nothing-kept = That is fine. The host keeps neither your ID nor any answer.
try-another-device = You can open the link again on another device. The host keeps neither your ID nor any answer.
withdraw-from-host = The study ends, and your answers, your typed messages and your ID are deleted from the host. Your partners keep the moves of the games that you shared, without your name. This cannot be undone.
withdrawn-from-host = Your answers, your typed messages and your ID have been deleted from the host.
no-partner-title = No partner came
no-partner = We are sorry, and it is not your fault. Thank you for waiting.
absent-title = The study has gone on without you
absent = You were away for too long, or were removed, and your seat was given up.
