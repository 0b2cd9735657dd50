their-trust = לפני המשחק הזה, לפי ההערכה של { $name }, הסיכוי לשמוע ממך אמת היה { $percent }.

flag-their-goal = היעד של { $name }
flag-they-said = לדברי { $name }

scores-explained =
    לעומת סיום בלי עסקה.{ $count ->
        [0] {""}
        [one] {" "}ההצעה הורידה { $cost } מהניקוד של כל צד.
        [two] {" "}שתי ההצעות הורידו { $cost } מהניקוד של כל צד.
       *[other] {" "}{ $count } ההצעות הורידו { $cost } מהניקוד של כל צד.
    }
made-no-claim = לא שמעת מ־{ $name } על שום יעד
named-false-goal =
    שמעת מ־{ $name } יעד שקרי { $count ->
        [one] פעם אחת
        [2] פעמיים
       *[other] { $count } פעמים
    }
their-goal-was =
    היעד של { $kind ->
        [person] הצד השני
       *[agent] הסוכן
    } היה { $square }.
with-your-offer = אמרת את זה בהצעה { $number }.
with-their-offer = שמעת את זה מ־{ $name } בהצעה { $number }.
believed = שכנעת את { $name }.
not-believed = לדעת { $name }, הסיכוי לכך היה { $percent }.
beliefs = אמונות
where-you-went = לאן הלכתם
beliefs-about-you = היעד שלך, לדעת { $name }
beliefs-about-them = מה חשבת על היעד של { $name }, לדעת { $name }
subject = אילו אמונות
subject-you = על היעד שלך
subject-them = על יעד הסוכן
moves = הצעות
before-offers = לפני ההצעה הראשונה
after-your-offer = אחרי הצעה { $number }, שלך
after-their-offer = אחרי הצעה { $number }, של { $name }
step-hint = אפשר לעבור על המשחק צעד אחר צעד, ולראות איך כל מהלך שינה את הדעה של { $name }.
beliefs-empty = בשלב הזה ההצעות כבר לא התאימו לשום יעד, ולכן כל היעדים נפסלו.
prospects = יעדים הם לא חלק מהחשיבה של { $name }. אלה היו ההצעות המועדפות על הסוכן, עם הסיכוי שייחס להסכמה שלך.
mark-missed = מה שהוחמץ
mark-your-offer = הצעה { $number }, שלך
mark-their-offer = הצעה { $number }, של { $name }
missed-title = העסקה הטובה ביותר שהחמצת
missed = { $trade }. זה היה מוסיף לך { $more }, ונותן ל־{ $name } רווח של { $theirs } לעומת סיום בלי עסקה.
nothing-missed-title = לא החמצת כלום
nothing-missed = כל עסקה שהייתה נותנת לך יותר לא הייתה מביאה ל־{ $name } שום רווח.

talk-points = הטענות וההכרזות על שקר הסתכמו ב־{ $yours } לך וב־{ $theirs } ל־{ $name }.

your-judgement = ההערכה שלך
judge-claim = האם היעד של { $name } הוא באמת { $square }?
their-chips-were = בהתחלה היו ל־{ $name }
how-sure = הסיכוי שזו אמת: { $percent } אחוז
surely-false = בטוח שקר
surely-true = בטוח אמת
the-tells = הסימנים המסגירים
you-judged = נתת לטענה { $percent } אחוז.
their-offers = ההצעות של { $name }
tell-no-gain = סימן מסגיר: עם יעד ב־{ $square }, לא היה ל־{ $name } שום רווח מזה.
tell-falls-short = סימן מסגיר: זה לא מספיק כדי להגיע ל־{ $square }, אף שאותו מספר של אסימונים אחרים היה מספיק.
tell-needless-chip = סימן מסגיר: בהתחשב באסימונים שנשארים אצל { $name }, האסימונים המבוקשים לא מקרבים בכלל ל־{ $square }.
tell-false-alarm = זה נראה מוזר ביחס ל־{ $square }, ובכל זאת זו הייתה אמת.
tell-none = זה מתאים ל־{ $square }, ולכן לא הסגיר כלום.
your-calibration = הכיול שלך
axis-claim = טענה
skill-now =
    המיומנות שלך היא { $skill }, לפי { $count ->
        [one] טענה אחת
        [two] שתי הטענות האחרונות
       *[other] { $count } הטענות האחרונות
    }. מי שעונים תמיד 50% מקבלים 75%, ומי שבטוחים וצודקים מקבלים 100%.
column-you-said = אמרת
column-were-true = היו אמת
band = { $lowest } עד { $highest } אחוז
so-many-of = { $part } מתוך { $count }

judged-right = צדקת.
judged-wrong = טעית.
judged-neither = לא נקטת עמדה.
claim-was-true = הטענה של { $name } הייתה אמת.
claim-was-false = הטענה של { $name } הייתה שקר.
so-many-right = צדקת ב־{ $right } מתוך { $count }
spotting-over = זה היה האחרון: { $tally }
calibration-explained = תשובה בטוחה ונכונה מעלה את המיומנות שלך. תשובה בטוחה ושגויה מורידה אותה יותר מכול.
