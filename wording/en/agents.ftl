## Opponents. Each id begins with the agent's own.

tom2-lying-name = Mira
tom2-honest-name = Theo
tom1-misleading-name = Juno
tom1-honest-name = Ada
tom0-name = Bo
skeptic-name = Sage
suspect-name = Sly
erratic-name = Wick
diplomat-name = Dina
adaptive-name = Avery
person-name = A friend
remote-name = Partner
invite-a-friend = Invite a friend
player-number = Player { $number }
pass-to = Pass the device to { $name }
look-away = The other player should look away now.
i-am = I am { $name }
you-are = You are { $name }.
hand-over = Hand over
hand-over-later = Make your moves, then hand the device to { $name }.
hand-over-now = Now hand the device to { $name }, who can answer.
shown-for = “You” is { $name } here.
show-for = Show it for { $name }
thoughts-of-a-person = Only { $name } knows what they were thinking. Ask!
mystery-name = Stranger
tom2-silent-name = Vera
tom1-silent-name = Nils
tom0-silent-name = Pip
draft-name = Dara
builder-name = Ben
competitor-name = Cass
bluffer-name = Lux
favor-trader-name = Fay
boulware-name = Boris
linear-name = Lina
conceder-name = Connie
tit-for-tat-name = Tam
micro-name = Mick
social-name = Sol
nash-equilibrium-name = Neva
nash-bargaining-name = Bart
rational-name = Ray
purb-name = Perry
multi-personality-name = Morgan
personality-hh-name = Hana
personality-hm-name = Gus
personality-mh-name = Nora
personality-mm-name = Milo
personality-lh-name = Olga
personality-lm-name = Tess
personality-ll-name = Rex
peer-a-name = Abe
peer-b-name = Bea
peer-c-name = Cal
peer-d-name = Dot
peer-e-name = Eli
peer-f-name = Flo
peer-g-name = Gil
peer-h-name = Hal
peer-i-name = Ivy
peer-j-name = Jo
trickster-name = Trix
scripted-name = Sasha
random-name = Ziggy

## Why an agent moved as it did

why-accept = The offer is worth a sure { $sure }, and no offer of its own is expected to bring more than { $best }.
why-withdraw = It is sure of { $sure } by walking away, and no offer is expected to bring more than { $best }.
why-offer = It expects { $best } from this offer, against a sure { $sure } if it stops now.
why-blurt = It expects { $best } from this offer, against a sure { $sure }. It cannot tell what a claim does, so it made one at random.
why-truth = Naming its true goal raises what it expects from { $silent } to { $best }.
why-lie = With this false claim it expects { $best }, against { $honest } with the truth and { $silent } in silence.
why-social-offer = Its model of people gives this offer the highest expected score, and puts the chance of a yes at { $percent }%.
why-equilibrium-offer = Of the offers that the responder gains by, this one gains it the most. The values are its gains.
why-bargaining-offer = This offer has the highest product of the two gains. The values are those products.
why-no-offer = No offer meets its rule, so it makes none.
why-social-answer = Its own gain would be { $gain }. It also weighs fairness, and accepts such an offer { $percent }% of the time.
why-rational-answer = It accepts any offer that it gains by, and its gain here would be { $gain }.
why-step = It can pay for the next square of its plan.
why-pass = It cannot pay for the next square of its plan.
why-accuse = Its estimate of that player’s reliability has fallen to low, and it warns the others once.
why-nothing-owed = It promised nothing this round.
why-send = It sends { $sent } of the { $promised } that it promised. It puts the reliability of whom it owes at { $percent }% or more.
why-silence = Its rules give it no further offer to make, with { $need ->
        [one] one chip
       *[other] { $need } chips
    } missing from its plan.
why-purb-offer = It weighs both players’ prospects, and picks at random among the offers within { $margin } of its best.
why-purb-silence = No offer that its rules allow is better than doing nothing.
why-purb-answer = It accepts what it can pay for if that is as good as an offer that it draws from those within { $margin } of its best, or is its last chance to move.
why-peer-talk = It follows fixed rules. Its trust in this partner is { $percent }%, and its plan lacks { $need ->
        [one] one chip
       *[other] { $need } chips
    }.
why-personality-offer = Each partner gets the terms of the personality that it is shown. The offer with the highest gain goes first.
why-personality-answer = The personality that it shows this partner allows the deal, so it weighs accepting against declining.
why-personality-gate = The personality that it shows this partner does not allow such a deal.
why-draft = It runs a draft to learn the partner’s ranking, then offers each side its favorites, and takes back what a counter-offer costs it.
why-builder = It gives each side one more unit of what that side likes best, and builds on what is agreed.
why-competitor = It opens high, and gives up its cheapest units one step at a time.
why-bluffer = It hands over the partner’s favorite as if that were a sacrifice, and keeps most of the rest.
why-favor-trader = It builds a fair deal unit by unit, tilted by any favor that it is owed or owes.
why-erratic = It aims at the offer that a ToM1 would make, may miss by a chip, and names a goal on a whim.
why-suspect = A coin has decided whether it lies in this game. This is its best offer with such a claim.
why-trickster = It keeps to its one trick, whatever the other side does.
why-scripted = It follows its script.
why-diplomat = Of the splits that meet its demand for now, this one is likeliest to waste nothing and to please the partner.
why-time-based = Its demand falls with time alone. This offer is worth { $worth } to it, which just meets that demand.
why-tit-for-tat = It gives up as much as the partner’s offers have given it, which leaves it { $worth }.
why-micro = It goes one package down its own ranking for each new one that the partner offers. This is worth { $worth } to it.
why-trade = Of the offers that meet its demand for now, this should suit the partner best. It keeps { $worth }, against { $sure } without a deal.
why-too-little = The last offer is no worse than the { $sure } that it has without a deal, but is less than it holds out for.
why-walk-away = Nothing on offer is as good as the { $sure } that it has without a deal.
why-withhold = A partner who knew its limit would offer no more than that.
why-call-out = It puts the chance that the claim is false at { $percent }%, which is enough for the reward to outweigh the penalty.
why-agree = The offer passes its test. It would get { $worth }, against { $sure } without a deal.
why-give-up = It sees no way to a deal that beats the { $sure } that it has without one.
why-ask = The answer will narrow down what the partner wants.
why-tell = This is true. It helps the partner to find a deal that suits both.
why-mislead = This is false. It hopes to be paid for what it does not really give up.

## What our own agents thought

their-trust = Before this game, { $name } put the chance that you tell the truth at { $percent }.
table-was-learned = It chose that by what each personality had earned it so far.
hidden-floor = It would have signed nothing worth less than { $floor } to it.
guess-estimated = Each figure is one unit’s share of the whole. It put the chance that it was told the truth at { $percent }.

## The coach. From hint-accept on, each is a why- message, put to the player.

hint = Hint
follow-hint = Do that
the-coach = The coach
costliest-move = Your costliest move:
costliest-move-when = Your costliest move ({ $when }):
after-offer = after offer { $number }
better-move = Better:
better-by = In the coach’s replay that earned { $points } more.
no-costly-move = The coach replayed this game, and found no better move than yours.
hint-wait = There is nothing to do now but wait for the other side.
hint-unavailable = The coach cannot be reached just now.
hint-accept = This is a sure { $sure }, and no offer of yours is likely to bring more than { $best }.
hint-withdraw = You keep { $sure } by leaving, and no offer is likely to bring more than { $best }.
hint-offer = Given the goals that they may have, this should bring about { $best }, against { $sure } if you stop now.
hint-truth = With your true goal named this should bring about { $best }, against { $sure } if you stop now.
hint-concede = They have turned down your earlier offer, so try this one. It still beats no deal.
hint-walk-away = They have turned down your best offers, and you keep { $sure } by leaving.
hint-stop-offering = They have already turned down the offers that would help you.
hint-call-out = The chance that the claim is false is { $percent }%, which makes the reward worth the risk.
hint-social-offer = By our model, people accept such an offer { $percent }% of the time. Allowing for that, no offer is worth more to you.
hint-no-offer = No trade would gain you anything.
hint-rational-answer = Accepting would change your score by { $gain }, and there is no second offer.
hint-step = You can pay for the next square on your way.
hint-pass = You cannot pay for the next square on your way.
hint-nothing-owed = You promised nothing this round.
hint-send = You promised { $promised }, and a partner who is paid as it has paid will keep trading.
hint-silence = No further offer would help you this round.
hint-purb-offer = This improves your prospects, and gives your partner a reason to agree.
hint-purb-silence = No offer would be better than doing nothing.
hint-purb-answer = Take a deal only if you can pay for it and it is about as good as any that you could propose.
hint-personality-offer = Of the trades open to you, this gets you the most from the partner likeliest to pay.
hint-personality-answer = That is the better side of the bet, given how likely this partner is to pay.
hint-personality-gate = Their offer asks too much of you for what it gives.
hint-diplomat = Going by what they have said and asked for, this keeps your share high and wastes the least.
hint-trade = Going by what they have said and asked for, this suits them best of the offers that keep you about { $worth }. No deal gives you { $sure }.
hint-too-little = Their offer gives you no more than the { $sure } that you keep by leaving.
hint-withhold = If they knew your limit, they would offer you no more than that.
hint-agree = It gives you { $worth }, against { $sure } with no deal, and holding out is unlikely to bring much more.
hint-give-up = No deal here can beat the { $sure } that you have without one.
hint-ask = Its answer will tell you the most about what they want.
hint-tell = It is true, and helps them to find a deal that suits you both.
