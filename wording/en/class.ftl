### These words are for students.

type-a-nickname = Choose a nickname. Your teacher will see it, and may show it to the class.
hand-in-your-code = Hand in your result: show this to your teacher’s camera, or copy the code into the chat or form.
result-code = Your result code
result-code-as-qr = Your result code, to scan
joining-class = You are joining the class { $class }.
result-of-student = This is the result of { $name }, in the class { $class }.
result-in-class = This result is for the class { $class }.
misnamed-class-title = This class’s name is not right
misnamed-class = Your teacher could not count a result from { $name }. Check the name letter by letter. If your teacher gave out a link and no name, open that whole link.
type-the-name-again = Type the name again
join-anyway = Join anyway
is-this-you-title = Is this you?
is-this-you = Someone has already played as { $name } on this device.
this-is-me = Yes, go on where I was
this-is-not-me = No, choose another nickname

## The lesson “liar”. The longer texts are Markdown.

text-spotting-a-liar-89dde5 = Spotting a liar
text-get-to-your-goal-3d4546 =
    # Get to your goal

    - Each step costs a chip of that square’s color. Reaching your **secret goal** is worth 500 points.
    - Trade chips with Alex, a computer agent. Accept an offer, make your own, or walk away.
    - Either of you may name a goal, **truly or not**.
text-alex-65d145 = Alex
text-did-you-believe-the-911c50 = Did you believe the goal that Alex named?
text-yes-b3a436 = Yes
text-no-61e6be = No
text-alex-named-no-goal-06bffa = Alex named no goal
text-before-you-compare-notes-5e84d0 =
    # Before you compare notes

    For some of the class, Alex **lied about its goal** whenever it expected to gain by that. For the others it never lied. Which one did you meet? Keep your guess to yourself for now.
text-well-played-ed6773 = # Well played

## The lesson “fairness”. The longer texts are Markdown.

text-fairness-and-framing-9d1572 = Fairness and framing
text-make-one-offer-in-7b83a0 =
    # Make one offer

    - In each game you make **one offer** to Alex, a computer agent that answers as people have.
    - If Alex accepts, you both get what the offer says. If not, you both keep what you had.
    - Try to score as much as you can.
text-before-you-compare-notes-33f680 =
    # Before you compare notes

    Everyone had the **same games**, with the same points. Some of the class saw a board and chips, and the others saw only a table of numbers.

## The lesson “trust”. The longer texts are Markdown.

text-trust-and-reputation-c22291 = Trust and reputation
text-promises-bind-nobody-you-67992d =
    # Promises bind nobody

    - You and Pat, a computer agent, each need three chips that only the other has.
    - Each round you **agree** a trade, then **secretly send** whatever you like, then **move**.
    - Reaching the goal is worth 100 points, and each chip left over 5.
    - You will play Pat more than once.
text-pat-ce5b18 = Pat
text-did-you-trust-pat-377eed = Did you trust Pat to send what it promised?
text-before-you-compare-notes-754944 =
    # Before you compare notes

    Pat pays a partner as far as it has been paid, so it **may have broken a promise** to you. For some of the class it remembered one game in the next. For the others it started afresh.

## The lesson “pie”. The longer texts are Markdown.

text-growing-the-pie-754084 = Growing the pie
text-split-the-goods-you-026adf =
    # Split the goods

    - You and Sam, a computer agent, divide several goods. You see what each is worth **to you**, but not to Sam.
    - Ask, tell and make offers. Nothing that is said need be true.
    - A deal needs every unit shared out, and **both signatures**, within five minutes.
text-sam-3fa735 = Sam
text-did-you-believe-all-d7c097 = Did you believe all that Sam told you?
text-before-you-compare-notes-124e64 =
    # Before you compare notes

    For some of the class, Sam looked for a fair deal and told the truth. For the others it opened high, and **overstated what it would get without a deal**.

## The lesson “car”. The longer texts are Markdown.

text-agree-on-a-price-9d21ed =
    # Agree on a price

    - You buy or sell a car. Sam, a computer agent, has the other role. **Each of you has a secret limit.**
    - Read your brief, and **prepare before your first offer**: set a target and a limit.
    - You make the first offer, and then you take turns, for up to eight rounds. Accepting an offer is final, and you may walk away.
text-what-do-you-think-150d2d = What do you think was Sam’s limit, the price beyond which Sam would rather have had no deal? Answer in dollars.
text-before-you-compare-notes-0cc248 =
    # Before you compare notes

    Some of the class bought the car and the others sold it, each against their own Sam. Your score is compared only with those who had **your role**. Please keep the two limits to yourself until everyone has finished.

## The lesson “job”. The longer texts are Markdown.

text-agree-on-a-job-dc110c =
    # Agree on a job

    - You and Sam, a computer agent, settle eight terms of a job. You see what each option is worth **to you**, but not to Sam.
    - Read your brief, and **prepare before your first offer**: set a target and a limit, and guess what matters most to Sam.
    - You take turns to make offers, for up to ten rounds, and can ask and tell at any time. Accepting an offer is final, and you may walk away.
text-before-you-compare-notes-32611b =
    # Before you compare notes

    Some of the class were the candidate and the others the recruiter, each against their own Sam. Your score is compared only with those who had **your role**. Please keep Sam’s sheet to yourself until everyone has finished.
