thoughts-of-a-person = רק מ־{ $name } אפשר לשמוע מה עמד מאחורי המהלכים. כדאי לשאול!

tutorial-done = זה כל המשחק. כל משחק נגמר בגילוי האמת, כמו כאן.

title-reveal = מה קרה באמת
download-game = הורדת המשחק
what-next = מה הלאה
told-the-truth = שמעת מ־{ $name } רק אמת
lied =
    שמעת מ־{ $name } { $count ->
        [one] שקר אחד
        [2] שני שקרים
       *[other] { $count } שקרים
    }
mystery-was = זהות האלמוני: { $name }.
about-agent = { $term }: { $about }
claims = טענות
claim-true = אמת
claim-false = שקר
thoughts-pending = שואלים את { $name } על המחשבות מאחורי המהלכים…
thoughts-none = ל־{ $name } לא היו אמונות: המהלכים אקראיים.
thoughts-unavailable = האמונות של הסוכן אינן זמינות במשחק הזה.
every-deal = כל העסקאות האפשריות
axis-you = הנקודות שלך
axis-them = הנקודות של { $name }
mark-deal = העסקה
plot-described = תרשים של כל { $count } העסקאות האפשריות.
mark-described = { $label }: { $yours } לך ו־{ $theirs } ל־{ $name }.
frontier-explained = על הקו הרציף, אף צד לא יכול להרוויח בלי שהאחר יפסיד (חזית פארטו).

show-me = להראות לי

their-batna-was =
    בלי עסקה { $kind ->
        [person] הצד השני
       *[agent] הסוכן
    } היה מקבל { $points }.
against-no-deal = לעומת סיום בלי עסקה.
stated-nothing =
    { $kind ->
        [person] לא שמעת מ־{ $name } שום הצהרה שהמשחק יכול לבדוק
       *[agent] לא שמעת מ־{ $name } שום הצהרה
    }
left-on-table =
    { $points ->
        [one] נקודה אחת נשארה
       *[other] { $points } נקודות נשארו
    } על השולחן
nothing-left = לא נשאר כלום על השולחן
winning-trade = { $trade }. כלומר { $yours } לך ו־{ $theirs } ל־{ $name }.
both-better = עדיף לשניכם:
mark-nash = נקודת נאש
mark-first-yours = ההצעה הראשונה שלך
mark-first-theirs = ההצעה הראשונה של { $name }
path-explained = הקו המקווקו עוקב אחרי ההצעות. נקודת נאש היא העסקה שבה מכפלת הרווחים היא הגבוהה ביותר.
