### One Shot, while it is played. The ids that begin with lesson- are its tutorial.

rules-one-goal = You are both heading for the same goal. To step onto a square, you pay one chip of its color. You both see everything.
rules-one-offer = One of you may make one offer, and the other accepts or rejects it. An accepted offer is carried out. Otherwise there is no deal.
rules-automatic = Then each piece takes its best walk. You score { $goal } on the goal or { $miss } off it, and { $chip } for each chip left over, less { $distance } for each step that is left.
rules-table = Each cell shows points for you and for the other side. One of you may pick one cell to offer, and the other accepts or rejects it. Without a deal, you both get the marked cell.
rules-seconds = Each of you has { $seconds } seconds. If time runs out, there is no deal.
make-your-offer = Make your one offer
answer-the-offer = Accept or reject
paths = Paths
paths-of-you = Your paths to the goal
paths-of-them = { $name }’s paths to the goal
path-steps =
    { $count ->
        [one] 1 step
       *[other] { $count } steps
    }
column-needs = Needs
column-lacks = Lacks
path-described = By { $squares }.
best-score-you = Your score with these chips
best-score-them = { $name }’s score with these chips
no-deal-scores = With no deal: { $yours } for you, { $theirs } for { $name }.
earlier-games = Earlier offers
game-number = Game { $number }
made-no-offer = { $name } made no offer
you-rejected = You rejected { $name }’s offer
payoff-table = Possible outcomes
sort = Order
sort-none = Unsorted
sort-mine = Best for me
sort-theirs = Best for { $name }
cell = You { $yours }, { $name } { $theirs }
cell-default = No deal
cell-offered = Offered
pick-a-cell = Pick a cell to offer.
cell-chosen = You would get { $yours }, and { $name } { $theirs }.
lesson-one-take = You get one offer. Your best path, drawn on the board, lacks { $chips }. To ask for it, click it in { $name }’s tray.
lesson-one-look = Now you can reach the goal. But why would { $name } agree? Choose “{ $name }” in the path finder to see what it needs.
lesson-one-give = { $name }’s best path lacks { $chips }. Move that across from your tray.
lesson-one-send = You both reach the goal now. You could ask for more, but there is no second try. Press “Send offer”.
