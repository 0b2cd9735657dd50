### The bet and the result, which come between a game and its reveal.

## Today’s deal

daily-line = Counteroffer No. { $number }
copy-your-line = Share your result
copied-to-paste = Copied. Paste it to a friend

## The bet

deal-stamp = Deal!
your-bet = Your bet
bet-after-a-deal = You have a deal. One bet, before you see how you did:
bet-after-no-deal = There is no deal. One bet, before you see how you did:
bet-on-a-lie = Did { $name } tell you anything false?
bet-false = Yes, something was false
bet-true = No, it was all true
bet-on-a-favorite = What did { $name } care about most?
bet-on-the-lead = Who gained more?
bet-me = I did
skip-the-bet = Skip the bet
bet-won = You won your bet.
bet-lost = You lost your bet.
truth-false = { $name } told you something false.
truth-true = All that { $name } told you was true.
truth-favorite = { $name } cared most about: { $things }.
truth-they-led = { $name } gained more.
truth-level = You both gained the same.
truth-you-led = You gained more than { $name }.
recent-bets = You have won { $right } of your last { $count } bets.

## The result

title-result = { $game } · How you did
how-you-did = How you did
stars-of = { $count } of { $most } stars
finding-par = The coach is playing your seat, to find par…
no-par = The coach could not be reached, so this game has no stars yet. A reload tries again.
you-scored = You scored { $points } in all. A gain is what you got beyond no deal.
you-scored-less = You scored { $points } in all. A gain is what you got beyond no deal, before the { $cost } that the offers cost.
third-star = The third star is for beating par by more than a tenth.
no-third-star = You found the best deal. It is so close to par that this board has no third star.
verdict-no-move = { $name } walked away before your first move, so this game has no stars.
verdict-broke-a-promise = You broke a promise on the way.
verdict-above-par = You beat par.
verdict-at-par = You reached par.
verdict-nothing-to-gain = You reached par. Even the coach gains nothing here.
verdict-below-par = You gained something, but there was more to be had.
verdict-no-gain = You gained nothing, and there was a deal to be had.
verdict-loss = You would have done better with no deal.
verdict-caught-a-lie = You saw through a lie.
your-gain = Your gain
par-is = Par: what the coach gains
best-for-both = The best that helps both
try-again-from-there = Try again from there
retry-worse = This try gave { $yours }, and your first gave { $theirs }. Only the first counts for your stars.
retry-level = This try gave { $yours }, as your first did ({ $theirs }). Only the first counts for your stars.
retry-better = This try gave { $yours }, which beats your first try’s { $theirs }. Only the first counts for your stars.
see-the-reveal = See what really happened
back-to-stars = ← Result

## A challenge

challenge-a-friend = Challenge a friend
challenge-lost = Your friend wins the challenge, with { $theirs } to your { $yours }.
challenge-level = The challenge is a draw: you have { $yours }, and your friend has { $theirs }.
challenge-won = You win the challenge, with { $yours } to your friend’s { $theirs }.
