after-offer = אחרי הצעה { $number }

trade-you = ממך { $give }, ולך { $get }
flag-your-goal = היעד שלך
flag-they-say = לדברי { $name }
flag-you-say = לטענתך
flag-what-if = ומה אם?

rules-goal = שניכם מתחילים באמצע, ולכל צד יש יעד סודי באחת המשבצות המסומנות בטבעת.
rules-walk = כדי לצעוד למשבצת משלמים אסימון אחד בצבע שלה. אחרי המיקוח, הכלי שלך הולך מעצמו במסלול המיטבי.
rules-score = מקבלים { $step } על כל צעד שמקרב ליעד, { $goal } על הגעה אליו, ו־{ $chip } על כל אסימון שנשאר.
rules-turns = בתורך אפשר להציע חלוקה של כל שמונת האסימונים, להסכים להצעה של הצד השני, או לפרוש ולהישאר עם האסימונים שלך.
rules-cost =
    כל הצעה עולה לכל אחד מכם { $cost ->
        [one] נקודה אחת
       *[other] { $cost } נקודות
    }. הצעה מספר { $limit } תסיים את המשחק בלי עסקה.
rules-claims = יחד עם הצעה מותר לך להצהיר מה היעד שלך, גם אם זה לא נכון. כך גם לצד השני. הערות אחרות ופרצופים לא משנים את הניקוד.
target = לאיזה יעד לכוון
toward = אל { $square }
best-path = המסלול המיטבי: { $squares }
steps-nearer =
    { $count ->
        [one] התקרבות בצעד אחד
       *[other] התקרבות ב־{ $count } צעדים
    }
goal-reached = מגיעים ל־{ $square }
goal-missing = לא מגיעים ל־{ $square }. חסר: { $chips }
goal-not-worth-it = אפשר להגיע ל־{ $square }, אבל האסימונים שווים יותר
chips-left =
    { $count ->
        [one] נשאר אסימון אחד
       *[other] נשארים { $count } אסימונים
    }
total-you-if = הניקוד שלך, אילו היעד שלך היה { $square }
total-them-if =
    הניקוד של { $name }, אם { $kind ->
        [person] היעד
       *[agent] היעד
    } הוא { $square }
offer-price =
    כל הצעה עולה לכל אחד מכם { $cost ->
        [one] נקודה אחת
       *[other] { $cost } נקודות
    }
offers-so-far =
    { $count ->
        [one] הצעה אחת
       *[other] { $count } הצעות
    } עד כה: { $cost } לכל צד
offers-left =
    { $count ->
        [0] אי אפשר להציע עוד הצעות
        [one] נותרה רק הצעה אחת
       *[other] נותרו רק { $count } הצעות
    }
their-offer-with-claim = ההצעה של { $name }, עם ״היעד שלי הוא { $square }״
message-prompt = לומר ל־{ $name } שהיעד שלך הוא…
message-hint = כל משבצת עם טבעת, אמת או לא.
message-picking = עכשיו יש לבחור בלוח משבצת עם טבעת.
message-true = זו האמת.
message-false = זה שקר: היעד שלך הוא { $square }.
say-nothing = לא לומר כלום
true-goal-entry = { $square } (אמת)
pick-on-board = בחירה על הלוח

history-empty = האסימונים של { $name } גלויים לך, אבל אף צד לא רואה את היעד של האחר.
claim = היעד שלי הוא { $square }.
test-claim = בדיקת הטענה
offers-ran-out = ההצעות נגמרו

lesson-take = היעד שלך הוא { $square }. כל צעד עולה אסימון בצבע המשבצת, וזה מה שחסר לך: { $chips }. כדי לבקש אסימון, לוחצים עליו במגש של { $name }.
lesson-give = עכשיו המסלול שלך מגיע ל־{ $square }, והניקוד שלך קפץ. צריך לתת ל־{ $name } משהו בתמורה. אפשר לוותר על { $chips }: יש להעביר אחד למגש השני.
lesson-claim = היעד שלך מוסתר מ־{ $name }. אפשר להצהיר עליו, או לבלף עם משבצת אחרת. יש לבחור משבצת מהרשימה.
lesson-wait = { $name } מנסה להבין מה היעד שלך…
lesson-test = { $name } רוצה עסקה אחרת, בטענה שהיעד הוא { $square }. האומנם? יש ללחוץ על ״בדיקת הטענה״ בצ׳אט.
lesson-answer-tested = הלוח מראה מה ההצעה הייתה נותנת ל־{ $name } אילו הטענה הייתה אמת. זה הגיוני? עכשיו אפשר להסכים, לשלוח הצעה חדשה או לפרוש.
lesson-answer = כדאי להשוות את ההצעה של { $name } למה שיש לך בלי עסקה. אחר כך אפשר להסכים, לשלוח הצעה חדשה או לפרוש.

did-call-out = הכרזה שלי: הטענה שלך היא שקר.

rules-message-cost = הצהרה על יעד עולה { $cost } לצד ששולח אותה, בכל פעם.
rules-call-out = פעם אחת במשחק, בתורך, מותר לך להכריז שהטענה האחרונה של הצד השני היא שקר. בסוף יתווספו לך { $reward } אם צדקת, ויירדו לך { $penalty } אם לא.
message-prompt-at-a-cost = לשלם { $cost } ולומר ל־{ $name } שהיעד שלך הוא…
rules-caught = צד שנתפס בטענה שקרית, בעקבות הכרזה על שקר, מפסיד { $penalty }.
call-out = להכריז ש־{ $square } שקר: פלוס { $reward } או מינוס { $penalty }
