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
move-was-refused = The host did not take that. Please try again, or reload the page.
too-many-lines = You have typed { $count } messages, which is the most for one game.
too-many-remarks = You have made { $count } remarks, which is the most for one game.
typing-is-off = Typed messages are switched off.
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

## The lessons in pairs. The longer texts are Markdown.

text-get-to-your-goal-e03f13 =
    # Get to your goal

    - Each step costs a chip of that square’s color. Reaching your **secret goal** is worth 500 points.
    - Trade chips with **a classmate**. Accept an offer, make your own, or walk away.
    - Either of you may name a goal, **truly or not**. Keep your screen to yourself.
text-did-you-believe-the-893a04 = Did you believe the goal that your partner named?
text-they-named-no-goal-d59510 = They named no goal
text-before-you-compare-notes-cbc2f6 =
    # Before you compare notes

    Did your partner lie about their goal? Did you? Keep your answers to yourself until the class has seen the results.
text-one-offer-and-one-df66d5 =
    # One offer, and one answer

    - You play four games with **a classmate**. One of you makes **one offer** in each, and the other answers it.
    - If the offer is accepted, you both get what it says. If not, you both keep what you had.
    - Try to score as much as you can.
text-before-you-compare-notes-a94ad6 =
    # Before you compare notes

    Every pair had the **same games**, with the same points. Some pairs saw a board and chips, and the others saw only a table of numbers.
text-promises-bind-nobody-you-5da680 =
    # Promises bind nobody

    - You and **a classmate** each need three chips that only the other has.
    - Each round you **agree** a trade, then **secretly send** whatever you like, then **move**.
    - Reaching the goal is worth 100 points, and each chip left over 5.
    - You will play the same classmate twice.
text-did-you-trust-your-5eb9bd = Did you trust your partner to send what they promised?
text-before-you-compare-notes-1de03b =
    # Before you compare notes

    Nothing made either of you send what you had promised. Think about whether the first game changed what you did in the second. An agent that filled in for a classmate **may have broken a promise** too.
text-split-the-goods-you-58b6c5 =
    # Split the goods

    - You and **a classmate** divide several goods. You see what each is worth **to you**, but not to them.
    - Ask, tell and make offers. Nothing that is said need be true.
    - A deal needs every unit shared out, and **both signatures**, within five minutes.
    - There are two cases, and your partner may change between them.
text-did-you-believe-all-cfc14f = Did you believe all that your partner told you?
text-before-you-compare-notes-d28ddd =
    # Before you compare notes

    You and your partner valued the goods differently, so some deals were better for **both** of you than an even split. Did you find one?
text-agree-on-a-price-9c68fc =
    # Agree on a price

    - You buy or sell a car, and **a classmate** has the other role. **Each of you has a secret limit**, so keep your screen to yourself.
    - Read your brief, and **prepare before your first offer**: set a target and a limit.
    - You take turns, for up to eight rounds, and can type to each other. Accepting an offer is final, and you may walk away.
text-what-do-you-think-8d9c6a = What do you think was your partner’s limit, the price beyond which they would rather have had no deal? Answer in dollars.
text-before-you-compare-notes-3dba0a =
    # Before you compare notes

    Half of the class bought the car, and half sold it. Your score is compared only with those who had **your role**. Please keep the two limits to yourself until everyone has finished.
text-agree-on-a-job-99cdf2 =
    # Agree on a job

    - You and **a classmate** settle eight terms of a job. You see what each option is worth **to you**, but not to them, so keep your screen to yourself.
    - Read your brief, and **prepare before your first offer**: set a target and a limit, and guess what matters most to the other side.
    - You take turns to make offers, for up to ten rounds, and can type to each other. Accepting an offer is final, and you may walk away.
text-before-you-compare-notes-f1ff48 =
    # Before you compare notes

    Half of the class were candidates, and half were recruiters. Your score is compared only with those who had **your role**. Please keep both sheets to yourself until everyone has finished.
