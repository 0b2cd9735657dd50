### The lessons’ guides for teachers, in Markdown. Two sections are shown elsewhere too: the aim, and the questions.

## The lesson “liar”

text-aim-9abce9 = Aim
text-students-learn-that-talk-07e56c = Students learn that talk is cheap, and that what a partner asks for is better evidence than what it says.
text-what-happens-030c05 = What happens
text-each-student-plays-three-936dc4 = Each student plays three games of Hidden Goals against Alex, on the same boards. Alex moves first. To the group *liar* it names a false goal, and any goal that it names to the group *honest* is true. After each game they say whether they believed it. Do not tell them about the groups.
text-timing-0e34d7 = Timing
text-5-minutes-show-one-37be80 =
    - **5 minutes:** show one game on the Watch page, and then the QR code.
    - **15 minutes:** they play.
    - **5 minutes:** collect the codes.
    - **25 minutes:** slides and discussion.
    - **10 minutes:** "Find me a lie" on the Watch page shows why Alex lied.
text-questions-to-discuss-681665 = Questions to discuss
text-1-what-made-you-d40d28 =
    1. What made you believe your partner, or doubt them?
    2. Did the chips that your partner asked for fit the goal that they named?
    3. If you lied, what did you want your partner to do?
    4. Would lying still pay if you met the same partner every week?
text-what-the-research-found-8fbcf9 = What the research found
text-brok-2023-let-such-efde64 =
    Brok (2023) let such agents play 25,000 games. Reasoning about the partner's mind paid, but being able to lie did not: most of a gain comes from reaching the goal, and an honest deal earns that too.

    People are poor at spotting lies. Across 206 studies they caught 47% of lies and believed 61% of truths, so they were right 54% of the time (Bond and DePaulo 2006).

## The lesson “fairness”

text-students-see-that-how-402b4c = Students see that how a choice is shown changes what people offer, even when every point is the same.
text-each-student-makes-one-ab7db7 = Each student makes one offer in each of four games of One Shot. The group *task* sees a board, chips and a goal. The group *table* sees only the pairs of points that those trades would give. Alex answers by a model of how people answered. Do not tell them about the groups.
text-5-minutes-show-the-d82e97 =
    - **5 minutes:** show the QR code. Ask them not to look at their neighbors' screens.
    - **10 minutes:** they play.
    - **5 minutes:** collect the codes, and have each student find someone whose screen was different.
    - **30 minutes:** slides and discussion.
    - **10 minutes:** on the Watch page, see what game theory would have offered.
text-1-how-did-you-f53675 =
    1. How did you decide how much to leave for your partner?
    2. Did it feel like helping someone, or like splitting a sum?
    3. Why would anyone refuse an offer that they gain by?
    4. Where in your own life is a person shown to you as a row in a table?
text-gal-et-al-2010-13c90b =
    Gal et al. (2010) split 32 people into two groups of 16. One played the games as a task, and the other played the same games as a table. With the task, proposers offered the responder a gain of 48 points and kept 82. With the table they offered 36 and kept 98, and made the self-interested offer of game theory more than four times as often.

    An agent that modeled people's sense of fairness then outscored both the game-theoretic agents and the human proposers.

## The lesson “trust”

text-students-find-out-why-6cefb5 = Students find out why anyone keeps a promise that nothing enforces, and what it costs to be remembered for breaking one.
text-each-student-plays-two-72a2ff = Each student plays two duels of Promises against Pat. Each side needs three chips from the other, and a deal binds nobody. Pat pays a partner as far as it has been paid. For the group *remembers* it carries that into the second game, and for the group *forgets* it starts afresh.
text-5-minutes-explain-the-ab1545 =
    - **5 minutes:** explain the three phases of a round, and show the QR code.
    - **20 minutes:** they play.
    - **5 minutes:** collect the codes.
    - **30 minutes:** slides and discussion. Compare the plots of the two games.
text-1-did-you-trade-ac461e =
    1. Did you trade all three chips at once, or test your partner with one?
    2. If you broke a promise, what did you gain, and what happened next?
    3. Would you have played the first game differently if it had been the only one?
    4. What do rating systems and references do for strangers who trade?
text-in-gal-et-al-678420 =
    In Gal et al. (2010), people delivered about half of what they promised, and the agent PURB about four fifths. Where each side needed the other, PURB scored 163 and people 131, and it reached the goal in 90% of games against their 67%.

    Talman's thesis found that hard and unreliable agents do well in a single game, and lose that edge over a series.

## The lesson “pie”

text-students-learn-that-two-bdbeb6 = Students learn that two sides who value things differently can both do better than an even split, and that they must exchange information to find out how.
text-each-student-bargains-twice-1c2bb4 = Each student bargains twice in Multi-Issue, for five minutes each: over camping supplies, and then over a job offer. After each they say whether they believed Sam, and at the end they see Sam's true values for the job offer. For the group *builder* Sam is fair and truthful. For the group *competitor* it opens high, and overstates what it would get without a deal. In both groups Sam has a hidden floor, so waiting for the clock wins nothing.
text-5-minutes-explain-that-9c1dbe =
    - **5 minutes:** explain that a deal needs both signatures, and show the QR code.
    - **15 minutes:** they play.
    - **5 minutes:** collect the codes.
    - **35 minutes:** slides and discussion. On each plot, ask who is on the solid line, and how they got there.
text-1-did-you-ask-866aa6 =
    1. Did you ask your partner what they wanted? Did you say what you wanted?
    2. Which trade would have made both of you better off?
    3. What did you do differently in the second game?
    4. How does a hard bargainer change what you are willing to tell?
text-most-negotiators-begin-by-d367a9 =
    Most negotiators begin by assuming that the other side's interests are directly opposed to their own, so that the pie is fixed. Those who learn early that the two sides' priorities differ reach better deals (Thompson and Hastie 1990).

    People who divided three goods by chat agreed in 81% of games, and 77% of their deals wasted nothing (from the data of Lewis et al. 2017). The Draft Agent of Xu et al. (2020) learns its partner's priorities by taking turns to pick, and its games had the most joint points of the six agents compared.

## The lesson “car”

text-students-learn-to-find-1605a4 = Students learn to find the zone of agreement between two secret limits, and see how their first offer and their guess of the other side's limit bear on the price.
text-each-student-buys-or-30e11f = Each student buys or sells one car in Contract, against Sam, for up to eight rounds. The seller can get $8,300 elsewhere, and the buyer can have another car for $10,400. Students prepare, make the first offer, and guess Sam's limit before they see it. Sam never lies, and has a hidden floor. Scores are compared within a role.
text-5-minutes-explain-a-9d6eb0 =
    - **5 minutes:** explain a target and a limit. Show the two QR codes, and give half of the room to each.
    - **10 minutes:** they play.
    - **5 minutes:** collect the codes.
    - **40 minutes:** slides and discussion. Before the slide of prices, ask who thinks that they got more than half of the zone.
text-1-how-did-you-b2dda5 =
    1. How did you choose your first offer? Would you choose it again?
    2. What did your partner's concessions tell you about their limit?
    3. Did you tell them your own limit, or a false one? What followed?
    4. Was anyone glad of a deal that was worse than no deal?
text-a-first-offer-acts-bce6e7 =
    A first offer acts as an anchor, from which the other side adjusts (Galinsky and Mussweiler 2001). Anchoring has a price too: in one market experiment it led to more impasses and lower total profits (Maaravi, Pazy and Ganzach 2014). Sam is a program and is not anchored as a person is, so a slope on your slide may only show that students who ask for more also hold out longer.

    Negotiators underestimate the size of the zone, and so overestimate their share of it. A guess that is too bold gets corrected by the other side's refusals, and one that is too modest does not (Larrick and Wu 2007).

## The lesson “job”

text-students-learn-that-the-58e98a = Students learn that the issues of one deal are of three kinds: some are opposed, some are worth trading, and on some both sides want the same thing.
text-each-student-is-the-c6210d = Each student is the candidate or the recruiter in Contract, against Sam, for up to ten rounds. Salary and the start are opposed. Both sides want Porto and the maps team. Home days and days off matter more to the candidate, and travel and notice to the recruiter, so they can be traded. Students first guess what matters most to Sam, who never lies. Scores are compared within a role.
text-5-minutes-ask-everyone-d8246b =
    - **5 minutes:** ask everyone to prepare before their first offer. Show the two QR codes, and give half of the room to each.
    - **15 minutes:** they play.
    - **5 minutes:** collect the codes.
    - **35 minutes:** slides and discussion. Ask someone on the solid line how they got there. Sam asks for what it wants, so many deals have Porto and maps by luck: ask who had noticed.
text-1-what-did-you-96dce4 =
    1. What did you think mattered most to your partner, and why?
    2. When did you notice that you both wanted the same thing? Did you say so?
    3. What did you give up cheaply, and what did you get for it?
    4. Is it fair to ask a price for something that you want too?
text-most-negotiators-begin-by-1676f2 =
    Most negotiators begin by expecting the other side's interests to be the opposite of their own. Those who learn otherwise early in the talks earn more, and many never notice an issue on which both want the same (Thompson and Hastie 1990).

    A review of 32 experiments found that such lose-lose agreements are widespread: both sides settle for less than another deal would have given each, sometimes even when they know that their interests agree (Thompson and Hrebec 1996).
