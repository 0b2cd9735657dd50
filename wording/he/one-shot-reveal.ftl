you-gave-and-got = נתת { $give } וקיבלת { $get }
what-happened = מה קרה
the-offers = ההצעות
column-offer-by = מאת
column-chance = סיכוי
no-offer-made = אין הצעה
chances-explained = הסיכוי הוא ההסתברות שאדם יסכים, לפי המודל החברתי. בשורות של הסוכנים מופיע מה שכל אחד מהם היה מציע כאן.
dots-explained = ככל שעיגול גדול וכהה יותר, כך גדל הסיכוי שההצעה תתקבל.
social-offer = חברתי
equilibrium-offer = שיווי משקל
bargaining-offer = מיקוח
your-offer = ההצעה שלך
offer-was-likely = הסיכוי להסכמה: { $percent }
there-was-no-offer = לא הייתה הצעה
by-the-model = כך לפי המודל החברתי של בני אדם.
nothing-was-hidden = כל צד נשאר עם הנקודות שיש לו בלי עסקה.
your-share = החלק מהרווח שהצעת
share-yours =
    אני, { $count ->
        [one] בהצעה אחת
       *[other] ב־{ $count } הצעות
    }
share-task = מי שראו את המשימה
share-table = מי שראו את הטבלה
share-undefined =
    כדי לחשב חלק צריך רווח לשני הצדדים. לעומת סיום בלי עסקה, הצעת לעצמך { $mine } נקודות ולמשיב { $theirs }.
share-source = הנתונים על אנשים לקוחים מ־Gal et al. (2010).
