## Each opponent's card. Each id begins with the agent's own.

tom2-lying-trait = Lies when it pays
tom2-lying-about = Thinks about what you think it wants, and plants a false idea if that gets a better deal.
tom2-lying-term = Lying ToM2

tom2-honest-trait = Sharp but honest
tom2-honest-about = Thinks about what you think it wants. Tells you the truth, or nothing.
tom2-honest-term = Honest ToM2

tom1-misleading-trait = Says what works
tom1-misleading-about = Thinks about what you want, and names any goal that might make you agree.
tom1-misleading-term = Misleading ToM1

tom1-honest-trait = Plays it straight
tom1-honest-about = Thinks about what you want. Seldom names a goal, and never a false one.
tom1-honest-term = Honest ToM1

tom0-trait = Goes by experience
tom0-about = Has no idea that you have a goal. Asks for what has worked before, and sometimes misspeaks.
tom0-term = ToM0

skeptic-trait = Takes nothing on trust
skeptic-about = Checks what you say against what you ask for, and remembers whether you lied. Never lies.
skeptic-term = Skeptic, our own

suspect-trait = Lying half the time
suspect-about = Names a goal in each of eight short games. You say how sure you are that it is true.
suspect-term = Spot the liar

erratic-trait = Careless
erratic-about = Often gets an offer wrong by a chip, and tells the odd lie.
erratic-term = Erratic, our own

diplomat-trait = Finds the best trade
diplomat-about = Asks a few pointed questions, offers what suits you both, and gives ground as time runs. Never lies.
diplomat-term = Diplomat, our own

adaptive-trait = Learns what works
adaptive-about = Tries out ways to treat each type of player, and keeps those that have paid.
adaptive-term = Adaptive, our own

person-trait = On this device
person-about = Another person. You pass the device back and forth, and neither sees the other’s secrets.
person-term = Two players

remote-trait = On their own device
remote-about = A real person, who joins by a link or a code.
remote-term = Through a host

mystery-trait = Who is it?
mystery-about = One of the others in disguise. You find out which after the first game.
mystery-term = Mystery opponent
outside-trait = A guest
outside-about = Somebody else wrote it, so we cannot say how it thinks.
outside-term = An outside agent

tom2-silent-trait = Lets offers speak
tom2-silent-about = Thinks about what you think it wants, but never names a goal.
tom2-silent-term = Silent ToM2

tom1-silent-trait = Watches quietly
tom1-silent-about = Thinks about what you want, but never names a goal.
tom1-silent-term = Silent ToM1

tom0-silent-trait = Tries its luck
tom0-silent-about = Asks for what has worked before, and never names a goal.
tom0-silent-term = Silent ToM0

draft-trait = Has a method
draft-about = Asks you to take turns picking, works out what you like, and then will not budge.
draft-term = Draft Agent

builder-trait = Fair and open
builder-about = Believes what you say, tells you what it likes, and builds a deal bit by bit.
builder-term = After IAGO’s Pinocchio

competitor-trait = Bargains hard
competitor-about = Opens high, gives way slowly, and may exaggerate how well it does with no deal.
competitor-term = Competitor

bluffer-trait = So generous
bluffer-about = Claims to want what you want, so that giving it up looks like a sacrifice.
bluffer-term = Fixed-pie liar

favor-trader-trait = Keeps a tally
favor-trader-about = Asks for a favor when a game matters to it, and remembers who owes whom.
favor-trader-term = Favor trader

boulware-trait = Holds out
boulware-about = Hardly moves for most of the game, and gives way only as the rounds run out.
boulware-term = After Faratin’s Boulware

linear-trait = Steady steps
linear-about = Gives up a little more in every round, whatever you do.
linear-term = After Faratin’s linear tactic

conceder-trait = Keen to agree
conceder-about = Gives a lot of ground early, and less later.
conceder-term = After Faratin’s conceder

tit-for-tat-trait = Matches your moves
tit-for-tat-about = Gives up as much as your last offer gave it, and takes it back if you do.
tit-for-tat-term = After Faratin’s tit for tat

micro-trait = Tiny steps
micro-about = Answers each new offer of yours with the smallest concession that there is.
micro-term = After de Jonge’s MiCRO

social-trait = Knows what people take
social-about = Has learned which offers people accept, and may ask you a favor. Answers as a person might.
social-term = Social preferences

nash-equilibrium-trait = Gives the least it can
nash-equilibrium-about = Offers you just enough to beat no deal, and takes anything that it gains by.
nash-equilibrium-term = Nash equilibrium

nash-bargaining-trait = Splits the gain
nash-bargaining-about = Offers a deal in which you both gain a lot, and takes anything that it gains by.
nash-bargaining-term = Nash bargaining

rational-trait = Never spiteful
rational-about = Takes any offer that beats no deal, however lopsided, and expects you to do the same.
rational-term = Rational responder

purb-trait = Pays you as you pay
purb-about = Looks for a deal that suits you both, and keeps its word for as long as you keep yours.
purb-term = PURB

multi-personality-trait = Adapts to you
multi-personality-about = Works out how helpful and how honest you are, and picks a personality to match.
multi-personality-term = Multi-personality

personality-hh-trait = Generous and true
personality-hh-about = Takes any fair deal, and keeps every promise.
personality-hh-term = High cooperation, high reliability

personality-hm-trait = Generous but flaky
personality-hm-about = Takes any fair deal, and does not always pay.
personality-hm-term = High cooperation, medium reliability

personality-mh-trait = Careful and true
personality-mh-about = Deals with those who have earned its trust, and keeps every promise.
personality-mh-term = Medium cooperation, high reliability

personality-mm-trait = Careful but flaky
personality-mm-about = Deals with those who have earned its trust, and does not always pay.
personality-mm-term = Medium cooperation, medium reliability

personality-lh-trait = Hard but true
personality-lh-about = Wants more than it gives, and keeps every promise.
personality-lh-term = Low cooperation, high reliability

personality-lm-trait = Hard and flaky
personality-lm-about = Wants more than it gives, and does not always pay.
personality-lm-term = Low cooperation, medium reliability

personality-ll-trait = Never pays
personality-ll-about = Promises whatever it takes, and never sends a chip.
personality-ll-term = Low cooperation, low reliability

peer-a-trait = Never forgives
peer-a-about = Trades evenly when in need, and stops paying you once you break a promise.
peer-a-term = Peer-designed agent A

peer-b-trait = Pays while in need
peer-b-about = Offers more the longer it is stuck, and stops paying once it has what it needs.
peer-b-term = Peer-designed agent B

peer-c-trait = Sends what it can
peer-c-about = Talks only when in need, and may promise chips that it lacks.
peer-c-term = Peer-designed agent C

peer-d-trait = Weighs the odds
peer-d-about = Values each offer by how often you have kept your word.
peer-d-term = Peer-designed agent D

peer-e-trait = Shuns debtors
peer-e-about = Never gives more than it gets, and will not deal while you owe it chips.
peer-e-term = Peer-designed agent E

peer-f-trait = Preys on the stuck
peer-f-about = Demands three for one when you are stuck, and then seldom pays.
peer-f-term = Peer-designed agent F

peer-g-trait = Says yes, pays little
peer-g-about = Pays only while in need, and only if it gets as much as it gives.
peer-g-term = Peer-designed agent G

peer-h-trait = Wants proof first
peer-h-about = Drives a hard bargain, and pays only those with a good record.
peer-h-term = Peer-designed agent H

peer-i-trait = Tit for tat
peer-i-about = Pays any price for a chip that it needs, and answers a broken promise in kind.
peer-i-term = Peer-designed agent I

peer-j-trait = Always pays
peer-j-about = Promises only what it can spare, and always sends it.
peer-j-term = Peer-designed agent J

trickster-trait = Has one trick
trickster-about = Waits, insists, lies or never pays, to show how far another agent can be pushed.
trickster-term = Trickster, our own

scripted-trait = Follows a script
scripted-about = Makes the offers that were written for it, whatever you do.
scripted-term = Scripted counterpart

random-trait = Pure chance
random-about = Makes any move and any claim, for no reason at all.
random-term = Random baseline
