### These words may be on any page.

## Everywhere

window-title = { $page } · Counteroffer
site = Site
data = Data
play = Play
you = You
close = Close
# This stands between the things of a list.
list-mark = { ", " }
choose-language = Language
language-missing = This site does not have the language “{ $tag }”.
go-home = Go to the home page
game-hidden-goals = Hidden Goals
game-one-shot = One Shot
game-promises = Promises
game-multi-issue = Multi-Issue
game-contract = Contract
loading = Loading…
one-moment = One moment
copy = Copy
copied = Copied
too-long-for-qr = This is too long for a QR code. Copy it instead.

## Numbers

percent = { $number }%
# This stands between the whole part of a number and its fraction, as in 2.5.
decimal-mark = { "." }
# This groups the thousands, as in 9,500.
group-mark = { "," }
# The currency is a sign such as $ or €.
money = { $currency }{ $amount }

## When something goes wrong

bad-link-title = This link does not work
bad-link = It may have been mistyped or cut short. Your saved games are not affected.
continue-here = Continue here
damaged-title = This saved game is damaged
storage-nearly-full = This browser’s storage is nearly full. Download your sessions on the Data page, and delete the old ones.
storage-full = This browser’s storage is full. You can play on, but new moves last only while this tab is open. Download them, or delete old sessions on the Data page.
storage-blocked = This browser blocks storage. You can play, but your games last only while this tab is open. Download them before you leave.
download-now = Download now
worker-dead = The agent stopped responding. No move has been lost.
not-loaded-title = This page could not be loaded
not-loaded = Check your connection, and try again. No move or answer has been lost.
worker-refused = The game cannot go on: { $cause }
try-again = Try again

## Saved sessions and files

continue = Continue
damaged-header = Its first entry { $cause }.
damaged-game = Game { $number } is damaged: its entry { $cause }.
missing-game = Game { $number } is missing.
download-failed = The browser would not start the download. Nothing has been lost; please try again.
file-unreadable = cannot be read

## What needs a host

join = Join
join-with-a-code = Join with a code
needs-host-title = This needs a host
needs-host = People on different devices meet through a small program, and this site runs without one. You can start one on your own computer, with no settings. Run this command, and open the address that it prints.
needs-host-download = The program comes with each release of Counteroffer. From the source code, run cargo xtask host.

## These are the titles of two cases in Contract, and of the lessons on them.

text-the-used-car-0f2e8f = The used car
text-the-job-offer-341fec = The job offer
