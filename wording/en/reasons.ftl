### The Watch page says in these words why an agent moved as it did.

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
