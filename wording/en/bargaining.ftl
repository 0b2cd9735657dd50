### Multi-Issue and Contract share these words.

hidden-floor = It would have signed nothing worth less than { $floor } to it.

brief-no-deal = With no deal you get { $points } points.

table-yours = Your offer
talk = Say something
talk-topic = Topic
tell = Tell
ask = Ask
tell-batna = With no deal I get { $points } points.
ask-batna = What do you get with no deal?
this-is-false = That is not true.
remark-both-win = Let’s find a deal that suits us both.
remark-thanks = Thank you!
remark-unfair = That’s unfair.
remark-hurry-up = Get on with it.
remark-ask-offer = Would you make an offer?
remark-demand-offer = Make me an offer, now.
remark-polite-threat = I’m sorry, but I may have to walk away.
remark-curt-threat = Do better, or I walk.
remark-withhold = I’d rather not say.
remark-hello = Hello! Let’s see what we can work out.
remark-curt-hello = Let’s get this over with.
remark-try-this = That doesn’t quite work for me. Let me try.
remark-curt-try-this = No. Here is how it will go.
remark-you-first = You first. Tell me what you like, and I’ll answer.
remark-contradiction = That doesn’t fit what you said before. I’ll go by this.
remark-time-is-short = Time is short, so let’s settle all of it.
remark-sacrifice = It hurts, but you can have it. I’ll need most of the rest in return.
remark-call-in-favor = You owe me a favor. Will you return it now?
remark-draft-invitation = Hello! We can both do well if we take turns choosing. Claim every unit of one good, and send that as an offer. Then I choose, until nothing is left.
remark-second-invitation = Welcome back! I hope that went well for you. Same method: you choose first.
remark-third-invitation = Welcome back! Once more, then: you choose first.
remark-my-pick = My turn to choose.
remark-one-at-a-time = One free good at a time, please.
remark-take-it-whole = Please claim exactly one good, with all of its units.
remark-already-taken = That one is taken. Please choose another.
remark-draft-again = Once more, and this time I start.
remark-cannot-draft = I can only take turns choosing among three to five goods, so I’ll go straight to an offer.
remark-full-deal = Here is a complete deal that I think treats us both fairly.
remark-over-to-you = Over to you!
remark-costs-too-much = That costs me too much. Would this do?

## These are goods in Multi-Issue, and issues in Contract.

text-days-off-da9245 = Days off
text-home-days-e532ef = Home days
