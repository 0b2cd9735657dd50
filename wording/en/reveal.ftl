### The reveals of several games share these words.

thoughts-of-a-person = Only { $name } knows what they were thinking. Ask!

tutorial-done = That is the whole game. Every game ends with the truth, like this.

title-reveal = What really happened
download-game = Download this game
what-next = What next
told-the-truth = { $name } told the truth
lied =
    { $name } lied { $count ->
        [one] once
        [2] twice
       *[other] { $count } times
    }
mystery-was = The stranger was { $name }.
about-agent = { $term }: { $about }
claims = Claims
claim-true = True
claim-false = False
thoughts-pending = Asking { $name } what it was thinking…
thoughts-none = { $name } had no beliefs: it moves at random.
thoughts-unavailable = The agent’s beliefs are not available for this game.
every-deal = Every possible deal
axis-you = Your points
axis-them = { $name }’s points
mark-deal = The deal
plot-described = A plot of all { $count } possible deals.
mark-described = { $label }: { $yours } for you and { $theirs } for { $name }.
frontier-explained = On the solid line, neither of you can gain unless the other loses (the Pareto frontier).

show-me = Show me

their-batna-was =
    With no deal { $kind ->
        [person] they
       *[agent] it
    } would get { $points }.
against-no-deal = Compared with no deal.
# A person may have typed anything, which the game cannot judge.
stated-nothing =
    { $kind ->
        [person] { $name } made no claim that the game could check
       *[agent] { $name } told you nothing about itself
    }
left-on-table =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    } left on the table
nothing-left = Nothing left on the table
winning-trade = { $trade }. That is { $yours } for you and { $theirs } for { $name }.
both-better = Better for you both:
mark-nash = Nash point
mark-first-yours = Your first offer
mark-first-theirs = { $name }’s first offer
path-explained = The dashed line follows the offers. The Nash point is the deal with the highest product of gains.
