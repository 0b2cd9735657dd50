## The story. A screen has at most 25 words besides its buttons and scores, which a test counts.

the-story = The story
story-damaged = The record of how far you had come cannot be read. Your games are still on the Data page.
start-again = Start again
leave-the-story = Leave
chapter-of = Chapter { $number } of { $count }
chapter-title =
    Chapter { $number } · { $number ->
        [1] A trade
        [2] Fairness
        [3] A hidden goal
        [4] A lie
        [5] A promise
       *[6] Growing the pie
    }
scene-idea =
    { $scene ->
       *[trade] Each step costs a chip. You are one short.
        [lopsided] Neva makes one offer. Refuse it, and nobody gains.
        [offer] Now you make the one offer. Sol may refuse.
        [hidden-goal] Now each of you has a secret goal. Take turns making offers.
        [lie] Anyone may name a goal. Nobody has to tell the truth.
        [promise] This time a deal binds nobody. You each choose in secret what to send.
        [pie] No more chips. You and Ben are dividing camping gear, and like different things.
    }
scene-greeting =
    { $scene ->
       *[hidden-goal] I’m Ada. I know where I’m going, and you don’t.
        [lie] I’m Mira. Let me tell you exactly where I’m going.
        [promise] I’m Perry. Can I count on you?
        [pie] Ask me what I like. We might both win.
    }
scene-mind =
    { $scene ->
       *[trade] I’m Bart. I look for the trade in which we both gain a lot.
        [lopsided] I offer the least that beats nothing. Fairness isn’t in my sums.
        [offer] I learned from real people’s answers. Like them, I may refuse a lopsided offer.
        [hidden-goal] I read your goal from the chips that you ask for. Every offer tells me something.
        [lie] I work out what you believe about me. When a lie pays, I tell it.
        [promise] I keep my word for as long as you keep yours.
        [pie] I believe what you tell me. Trade what you like least, and the pie grows.
    }
begin-scene = Play
next-scene = Next
see-their-thoughts = See inside { $name }’s head
own-chips = Your chips
spare-chip = I have a spare { $give }. Give me your { $get } for it?
take-it-or-leave-it = You gain something. So you’ll take it, won’t you?
make-me-an-offer = Go on. Which will it be?
let-me-think = Let me think…
say-deal = Deal
no-thanks = No thanks
tip-on-a-claim = Would Mira’s offer really take Mira there? The button under the offer tests the claim.
both-gains = You { $yours } · { $name } { $theirs }
outcome-traded = One swap, and you both reach the goal.
outcome-not-traded = No swap, so you both stay short of the goal.
outcome-took-little = You took { $yours } points, and let Neva have { $theirs }.
outcome-punished = You gave up a few points to deny Neva many.
outcome-offer-taken = Sol took your offer: { $theirs } points, to your { $yours }.
outcome-offer-refused = Sol refused your offer, so nobody gained.
outcome-hidden-goal = This is where Ada was going.
outcome-lie-caught = Mira lied, and you saw through it.
outcome-lie-believed = Mira lied, and you believed it.
outcome-lie = Mira lied to you.
outcome-promise-kept = You could have cheated Perry, and you kept your word.
outcome-promise-broken = You broke your word to Perry.
outcome-no-promise = You promised Perry nothing.
outcome-pie = You and Ben found { $percent }% of the possible points.
outcome-no-pie = You and Ben left it all on the table.

## The ending

what-you-did = What you did
gains-against = You gained { $yours } points, and { $name } gained { $theirs }.
no-deal-with = You and { $name } made no deal.
you-lied-to = You told { $name } something false.
your-style =
    You negotiate like { $style ->
       *[team-player] a team player
        [straight-shooter] a straight shooter
        [charmer] a charmer
        [poker-player] a poker player
    }.
your-style-words =
    { $style ->
       *[team-player] You never deceived anyone, and you often let the other side come out ahead.
        [straight-shooter] You never deceived anyone, and you stood up for your share.
        [charmer] You bent the truth, and you still often let the other side come out ahead.
        [poker-player] You bent the truth, and you stood up for your share.
    }
story-line =
    Counteroffer says that I negotiate like { $style ->
       *[team-player] a team player
        [straight-shooter] a straight shooter
        [charmer] a charmer
        [poker-player] a poker player
    }. And you?
