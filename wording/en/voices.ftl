## What agents say when they have a voice. Each line of a message is one way to say it, and they are used in turn.
## $manner is warm, sly, blunt or dry. Honest agents use these lines too, so none may state a falsehood.

says-again = Once more: { $line }
says-hello =
    { $who ->
        [tom2-lying] Hello, you. I’m sure that we’ll get along.
        [tom2-honest] Good day. I will be thinking about what you think.
        [tom1-misleading] Hi there! Ask me anything. I may even answer.
        [tom1-honest] Hello! Show me an offer, and I’ll try to see what you need.
        [tom0] Hi! I just try things and see what sticks.
        [skeptic] Good day. I check what I am told.
        [suspect] Look into my eyes. Would this face lie?
        [erratic] Oh! Have we started?
        [diplomat] Welcome. Let’s find what matters to each of us.
        [adaptive] Hello. I learn as we go.
        [tom2-silent] My offers will do the talking.
        [tom1-silent] I prefer to watch.
        [tom0-silent] Let’s see what happens!
        [draft] Good day. I have a method for this.
        [builder] Hi! Let’s build this one together.
        [competitor] I’m here to win.
        [bluffer] Darling! I’m feeling generous today.
        [favor-trader] Hello. I keep a careful tally.
        [boulware] I hope that you brought patience.
        [linear] Good day. I move in even steps.
        [conceder] Hello! I do hope that we can agree.
        [tit-for-tat] You move, I move.
        [micro] Small steps, please.
        [social] Hi! I’ve seen a lot of offers in my time.
        [nash-equilibrium] I have done the sums.
        [nash-bargaining] Hello! There may be something here for both of us.
        [rational] More is better than less. That is all my theory.
        [purb] Hello! Treat me well, and we’ll get on.
        [multi-personality] Let’s see what sort of player you are.
        [personality-hh] Hello, friend! What do you need?
        [personality-hm] Need something? I love saying yes.
        [personality-mh] Hello. I promise carefully.
        [personality-mm] Hi! Let’s see how it goes.
        [personality-lh] I don’t give much. What I promise, I send.
        [personality-lm] Don’t expect favors.
        [personality-ll] A new friend! How useful.
        [peer-a] Cross me once, and we’re done.
        [peer-b] Hello! I could use some help.
        [peer-c] Hi! I’ll see what I can spare.
        [peer-d] Hello. I am weighing the odds.
        [peer-e] Pay your debts, and we can talk.
        [peer-f] Stuck, are you? Do tell.
        [peer-g] Whatever you ask, I’m all ears.
        [peer-h] Prove yourself first.
        [peer-i] You get what you give.
        [peer-j] Hello! A promise is a promise.
        [trickster] Want to see a trick?
        [random] Wheee! Anything could happen.
       *[other] You don’t know me yet.
    }
says-never-telling =
    I never name my goal.
    You won’t hear it from me.
    Only my offers can tell you that.
says-after-deal =
    { $manner ->
       *[warm]
            Good to see you again. We did find a deal last time.
            Shall we follow one deal with another?
            We agreed last time, so I have hopes.
        [sly]
            Back for more? We shook hands last time.
            A deal with me, and here you are again.
            I remember how you closed the last one.
        [blunt]
            We had a deal last time. This is a new game.
            Last time we agreed. Don’t count on it.
            The last deal is done. Next.
        [dry]
            Our last game ended in a deal. I took notes.
            That deal is on record. Let us try for another.
            We agreed last time, which is a start.
    }
says-after-you-left =
    { $manner ->
       *[warm]
            You walked away last time. Shall we try again?
            No hard feelings about your leaving.
            You said no last time. Perhaps this one suits you.
        [sly]
            Leaving again, or staying this time?
            You walked out on me. I do remember.
            So you came back after all.
        [blunt]
            You walked last time. Don’t waste this one.
            You said no. Now you’re back.
            Are you going to leave again?
        [dry]
            You ended the last game. Noted.
            Last time you chose no deal.
            You left, and yet here you are.
    }
says-after-no-deal =
    { $manner ->
       *[warm]
            We found nothing last time. Here’s a fresh start.
            No deal last time. Let’s try again.
            Let’s hope that this one goes better.
        [sly]
            Nothing came of the last one. A pity.
            We both went home as we came. Again?
            Shall we actually trade this time?
        [blunt]
            Last time was a waste. Do better.
            No deal last time. Try harder.
            We got nowhere before.
        [dry]
            The last game produced no deal.
            We start again, from no deal.
            A new game may give a new result.
    }
says-after-you-kept =
    { $manner ->
       *[warm]
            You kept your word last time. Thank you.
            I remember that you paid me.
            It’s good to see someone who delivers.
        [sly]
            Ah, the one who pays up.
            You kept every promise. How sweet.
            I remember how reliable you were.
        [blunt]
            You paid last time. Keep it up.
            You delivered. Good.
            You kept your word. I noticed.
        [dry]
            You kept your promises in the last game.
            Your last game’s record with me is clean.
            Last time, all that you promised arrived.
    }
says-after-you-broke =
    { $manner ->
       *[warm]
            You let me down last time. I haven’t forgotten.
            I remember a promise that you didn’t keep.
            Last time hurt. Will this be different?
        [sly]
            Well, if it isn’t the promise breaker.
            Got any more promises for me?
            I remember your little trick.
        [blunt]
            You cheated me last time.
            You owe me from last game.
            I know what your word was worth.
        [dry]
            You broke a promise in the last game.
            Your record with me has a mark on it.
            Last time, not all that you promised arrived.
    }
says-no =
    { $manner ->
       *[warm]
            Not quite, I’m afraid. How about this?
            I’d like to try something else.
            Let me suggest another way.
        [sly]
            Nice try. My turn.
            Hmm, no. Look at this instead.
            I have a better idea. Better for me, at least.
        [blunt]
            No. Here’s mine.
            Not that. This.
            I’ll pass. Look here.
        [dry]
            I decline, and propose this.
            I would rather try the following.
            Consider this instead.
    }
says-lowball =
    { $manner ->
       *[warm]
            Ouch. That asks a lot of me.
            Oh dear. That’s a great deal to give up.
            I was hoping for something kinder.
        [sly]
            Would you like my coat as well?
            Bold. I almost admire it.
            Did you say that with a straight face?
        [blunt]
            You must be joking.
            Not a chance.
            Your offer is an insult.
        [dry]
            Your offer is rather lopsided.
            I notice who gives up more in your offer.
            That is ambitious of you.
    }
says-moving =
    { $manner ->
       *[warm]
            I’ve moved a little. Will you?
            There, I’ve tried something new.
            Is that any closer for you?
        [sly]
            I moved. Don’t get used to it.
            A new offer, just for you.
            Your turn to be reasonable.
        [blunt]
            That’s my new offer.
            I moved. Now you.
            Take it while it’s there.
        [dry]
            I have revised my offer.
            That is my present position.
            Kindly weigh the change.
    }
says-holding =
    { $manner ->
       *[warm]
            I’m sorry, I’m staying where I was.
            That’s still my offer.
            I haven’t moved this time.
        [sly]
            Did you think I’d blink?
            I liked it the first time.
            Same again. It grows on you.
        [blunt]
            Same as before.
            Not moving this round.
            You heard me.
        [dry]
            My offer stands.
            I have made no change.
            I refer you to my last offer.
    }
says-to-a-request =
    { $manner ->
       *[warm]
            Let me see what I can do.
            Let me have a think.
            I’ll consider it, I promise.
        [sly]
            All in good time.
            You’d like that, wouldn’t you?
            Curious, are we?
        [blunt]
            When I’m ready.
            I heard you.
            We’ll see.
        [dry]
            I note the request.
            I shall consider it.
            In due course.
    }
says-take-turns =
    Let us take turns choosing. Pick one good and take all of it. Then I choose, until nothing is left.
    We choose in turns, and you begin. Pick the good that you want all of.
    You pick a good and take all of it, and then I do. Which is your first?
says-generous =
    { $manner ->
       *[warm]
            That’s kind of you. May I still try one of my own?
            You’re giving me chips! Let me try one more idea.
            How generous. I’d still like to suggest this.
        [sly]
            Gifts? Now I’m curious what else you’ll give.
            So many chips, all for me? Let me try my luck.
            You spoil me. And yet…
        [blunt]
            More chips. I still want to try mine.
            Generous. Here’s mine anyway.
            I see the extra chips. Look at this.
        [dry]
            That is more chips than I had. I will still counter.
            I note the generosity, and propose this.
            You offer quantity. I have another idea.
    }
says-good-offer =
    { $manner ->
       *[warm]
            Now that’s an offer I can take!
            Lovely. That works for me.
            Yes, let’s do that.
        [sly]
            Oh, I do like that one.
            You talked me into it.
            How could I refuse?
        [blunt]
            That’ll do.
            Fine. Taken.
            Good. More like that.
        [dry]
            That is acceptable.
            A sensible offer.
            I have no objection to that.
    }
says-same-offer =
    { $manner ->
       *[warm]
            I think I’ve seen that one before.
            The same again? You do mean it.
            You’re holding firm, I see.
        [sly]
            Saying it twice? How persuasive.
            That looks awfully familiar.
            Is there an echo in here?
        [blunt]
            You said that already.
            Same offer. I heard you.
            You haven’t moved.
        [dry]
            That is identical to your last offer.
            No change, I see.
            You repeat yourself.
    }
says-changed-story =
    { $manner ->
       *[warm]
            Wait, that’s not what you told me before.
            Oh. You said something else a moment ago.
            Which of the two should I believe?
        [sly]
            A new story! Which one is the lie?
            Tut. A good liar sticks to one story.
            That’s not what you said before, is it?
        [blunt]
            You just changed your story.
            That’s two stories now.
            Make up your mind.
        [dry]
            That differs from what you said earlier.
            I now have two versions from you.
            Your statements do not agree.
    }
says-noted =
    { $manner ->
       *[warm]
            Thanks for telling me.
            I hear you.
            So you say. Thank you.
        [sly]
            Is that so?
            How interesting.
            You don’t say.
        [blunt]
            If you say so.
            Heard you.
            So you claim.
        [dry]
            Noted.
            I have your statement.
            That is on record.
    }
says-you-kept =
    { $manner ->
       *[warm]
            You kept your word. Thank you!
            It all arrived, just as you said.
            A promise kept. That’s good to see.
        [sly]
            You actually sent them!
            Well, well. You deliver.
            All there. I did count.
        [blunt]
            You paid. Good.
            All there.
            That’s what you owed.
        [dry]
            Received in full.
            That matches your promise.
            Promise kept. Recorded.
    }
says-you-broke =
    { $manner ->
       *[warm]
            Oh. You promised me those.
            That’s not what we agreed. It hurts.
            Where are the chips that you promised?
        [sly]
            So that’s how you play.
            A broken promise! I didn’t think you had it in you.
            Your chips seem to have got lost on the way.
        [blunt]
            You cheated me.
            You didn’t pay.
            So much for your word.
        [dry]
            That is less than you promised.
            Promise broken. Recorded.
            My count comes up short.
    }
says-i-broke =
    { $manner ->
       *[warm]
            I didn’t send all that I promised.
            I know. That’s less than I said.
            I fell short this time.
        [sly]
            Oops. Was I meant to send something?
            Did I say all of them?
            No deal is binding, remember?
        [blunt]
            I kept some. Live with it.
            I didn’t pay in full.
            Yes, it’s short.
        [dry]
            I sent less than I promised.
            My delivery was short.
            I did not keep that promise.
    }
says-both-broke =
    { $manner ->
       *[warm]
            Neither of us kept that one.
            Oh dear. We both fell short.
            That deal didn’t mean much to either of us.
        [sly]
            You too? We deserve each other.
            Two empty promises. How cozy.
            Great minds.
        [blunt]
            You didn’t pay. Nor did I.
            We both cheated.
            Nobody paid in full.
        [dry]
            Both promises were broken.
            We were equally unreliable.
            Neither delivery was complete.
    }
says-goal =
    { $manner ->
       *[warm]
            { $square }, as I told you.
            I said { $square }.
            My answer is still { $square }.
        [sly]
            { $square }. Would I lie to you?
            Why, { $square }, of course.
            { $square }. Didn’t I say?
        [blunt]
            { $square }.
            I told you. { $square }.
            Still { $square }.
        [dry]
            I named { $square }.
            My stated goal is { $square }.
            { $square }, as before.
    }
says-not-telling =
    { $manner ->
       *[warm]
            I’d rather not say just now.
            Sorry, I’m keeping that to myself for now.
            Let’s trade offers first.
        [sly]
            Wouldn’t you like to know?
            That would be telling.
            Make me an offer, and see what I let slip.
        [blunt]
            Not telling.
            That’s my business.
            Work it out.
        [dry]
            I decline to say.
            My offers are all the evidence that you get for now.
            That is not something I will state now.
    }
says-your-turn =
    { $manner ->
       *[warm]
            Over to you!
            Take your time. I’m here.
            What do you think?
        [sly]
            I’m waiting…
            Lost for words?
            Your move, my friend.
        [blunt]
            Get on with it.
            Well?
            I haven’t got all day.
        [dry]
            It is your move.
            I await your answer.
            The next step is yours.
    }
says-to-both-win =
    { $manner ->
       *[warm]
            I’d like that too.
            That would be the best ending.
            Let’s look for it together.
        [sly]
            Of course. Me first, though.
            That’s what they all say.
            A lovely thought.
        [blunt]
            Then make a good offer.
            Show me.
            Talk is cheap.
        [dry]
            That is often possible.
            Your offers will show whether you mean it.
            A reasonable aim.
    }
says-to-unfair =
    { $manner ->
       *[warm]
            I’m sorry that it feels that way.
            Then show me what looks fair to you.
            Oh. I don’t like to hear that.
        [sly]
            Unfair? Me?
            Fair is such a flexible word.
            And yet you’re still here.
        [blunt]
            Tough.
            Then counter it.
            Nobody’s making you take it.
        [dry]
            You are free to propose another.
            We may define fair differently.
            Your objection is noted.
    }
says-to-doubt =
    { $manner ->
       *[warm]
            You’re allowed to wonder.
            I can’t prove anything until the end.
            See whether my offers fit.
        [sly]
            So suspicious!
            Doubt away. It suits you.
            You’ll find out at the end.
        [blunt]
            Believe what you like.
            Suit yourself.
            Then check it.
        [dry]
            Doubt is sensible here.
            Compare my words with my offers.
            The end of the game will settle it.
    }
says-to-trust-me =
    { $manner ->
       *[warm]
            I’d like to.
            That’s nice to hear.
            We’ll know at the end, won’t we?
        [sly]
            People who say that worry me.
            Funny, that’s my line.
            Oh, absolutely. Probably.
        [blunt]
            Why should I?
            Earn it.
            Words.
        [dry]
            Saying so is not evidence.
            You would say that either way.
            I have heard the request.
    }
says-to-no =
    { $manner ->
       *[warm]
            What would work for you?
            Then show me one that does.
            All right. Let’s keep looking.
        [sly]
            No? What a shame.
            You’re hard to please.
            Then tempt me with your own.
        [blunt]
            Then make one.
            Your problem.
            So counter.
        [dry]
            Then propose an alternative.
            Understood.
            An offer would tell me more.
    }
says-to-a-threat =
    { $manner ->
       *[warm]
            I hope that it doesn’t come to that.
            Leaving would be a shame.
            I hear you. Let’s see.
        [sly]
            How dramatic.
            Ooh, a threat.
            I’ve heard that one before.
        [blunt]
            Then walk.
            Threats don’t move me.
            We’ll see.
        [dry]
            That is your right.
            I weigh offers, not warnings.
            You would get no deal too.
    }
says-to-thanks =
    { $manner ->
       *[warm]
            You’re welcome!
            My pleasure.
            That’s kind of you.
        [sly]
            Don’t thank me yet.
            Such manners!
            Any time.
        [blunt]
            Save it.
            Sure.
            Don’t mention it.
        [dry]
            You are welcome.
            No thanks are needed.
            Acknowledged.
    }
says-to-hurry =
    { $manner ->
       *[warm]
            I know, you’d like to get on.
            I hear you.
            Bear with me.
        [sly]
            So impatient.
            Good things take time.
            What’s the rush?
        [blunt]
            Don’t push me.
            When I’m ready.
            You can make one too.
        [dry]
            I keep my own pace.
            Your request is noted.
            You may also make an offer yourself.
    }
says-to-a-smile =
    { $manner ->
       *[warm]
            That’s a nice smile.
            I’m glad that you’re enjoying this.
            Right back at you!
        [sly]
            What are you smiling about?
            That smile worries me.
            Charming.
        [blunt]
            Smiles don’t score.
            What’s so funny?
            Hm.
        [dry]
            You appear pleased.
            I see a smile.
            Good spirits, I see.
    }
says-to-a-frown =
    { $manner ->
       *[warm]
            Oh, don’t be upset.
            Is it that bad?
            I’m sorry to see that face.
        [sly]
            Does that face usually work?
            There, there.
            Such drama.
        [blunt]
            Sulking won’t help.
            Don’t give me that look.
            Get over it.
        [dry]
            You appear displeased.
            A face is not an offer.
            I see a frown.
    }
says-to-a-look =
    { $manner ->
       *[warm]
            What’s on your mind?
            I can’t quite read you.
            All right, then.
        [sly]
            What a poker face.
            Keeping me guessing?
            How mysterious.
        [blunt]
            What?
            Say something useful.
            Fine.
        [dry]
            That tells me little.
            I draw no conclusion.
            I see.
    }
says-caught =
    { $manner ->
       *[warm]
            Oh. You caught me.
            You were right to wonder.
            Yes, that was false.
        [sly]
            Fine. You caught me.
            What gave me away?
            I must be losing my touch.
        [blunt]
            So I lied. So what?
            You got me.
            Yes, it was false.
        [dry]
            Your suspicion was correct.
            That statement was false.
            You read the evidence well.
    }
says-believed =
    { $manner ->
       *[warm]
            You believed me, and you shouldn’t have.
            Sorry. It wasn’t all true.
            You’re very trusting.
        [sly]
            You believed me? How kind.
            I did sound honest, didn’t I?
            Never trust a friendly face.
        [blunt]
            You fell for it.
            Too easy.
            Check next time.
        [dry]
            You trusted a false statement.
            The evidence was there.
            Not all of it was true.
    }
says-betrayed =
    { $manner ->
       *[warm]
            I trusted you.
            You gave me your word.
            I hope that it was worth it.
        [sly]
            I’ll remember how you play.
            So that’s what your word is worth.
            I should have seen it coming.
        [blunt]
            You broke your word.
            Cheat.
            I won’t forget this.
        [dry]
            You did not send what you promised.
            I have noted the broken promise.
            That was not what we agreed.
    }
says-no-deal =
    { $manner ->
       *[warm]
            Maybe next time.
            I’m sorry that we found nothing.
            No deal, and no hard feelings.
        [sly]
            So we both go home as we came.
            Your loss. Mine too, perhaps.
            We’ll meet again.
        [blunt]
            That was a waste of time.
            No deal, then.
            Fine by me.
        [dry]
            No agreement, then.
            We end where we began.
            That concludes it.
    }
says-outplayed =
    { $manner ->
       *[warm]
            Wow, you’re good at this!
            You did better than the coach!
            Well done, really.
        [sly]
            How did you talk me into that?
            I want a rematch.
            Who taught you that?
        [blunt]
            Beginner’s luck.
            Don’t get used to it.
            Again. Now.
        [dry]
            That was above expectation.
            I will study that game.
            An impressive result.
    }
says-well-played =
    { $manner ->
       *[warm]
            Well played!
            That was a good game.
            You know what you’re doing.
        [sly]
            Not bad. Not bad at all.
            You’ve done this before.
            I’ll be watching you.
        [blunt]
            Decent.
            Not bad.
            You’ll do.
        [dry]
            A sound game.
            You matched the coach.
            Competently done.
    }
says-pleased =
    { $manner ->
       *[warm]
            Thanks for the game. Another?
            That was fun. Shall we go again?
            Thank you for playing!
        [sly]
            Do come again.
            A pleasure doing business.
            Same time tomorrow?
        [blunt]
            Next.
            Done. Another?
            You can do better.
        [dry]
            The game is concluded.
            There was more to be had.
            Another game might be instructive.
    }
says-deal =
    { $manner ->
       *[warm]
            We have a deal!
            Lovely. Let’s shake on it.
            I’m glad that we agreed.
        [sly]
            A pleasure.
            No taking it back, now.
            Sold!
        [blunt]
            Done.
            That’s settled.
            Deal.
        [dry]
            Agreed.
            The terms are settled.
            We are in agreement.
    }
