rules-one-goal = שניכם בדרך לאותו יעד. כדי לצעוד למשבצת משלמים אסימון אחד בצבע שלה. שניכם רואים הכול.
rules-one-offer = צד אחד רשאי להציע הצעה אחת, והצד השני מסכים לה או דוחה אותה. הצעה שהתקבלה מתבצעת. אחרת אין עסקה.
rules-automatic = אחר כך כל כלי הולך במסלול המיטבי שלו. מקבלים { $goal } ביעד או { $miss } מחוצה לו, ועוד { $chip } על כל אסימון שנשאר, פחות { $distance } על כל צעד שנותר.
rules-table = בכל תא מופיעות הנקודות שלך ושל הצד השני. צד אחד רשאי לבחור תא אחד ולהציע אותו, והצד השני מסכים או דוחה. בלי עסקה, שניכם מקבלים את התא המסומן.
rules-seconds = לכל צד יש { $seconds } שניות. אם הזמן נגמר, אין עסקה.
make-your-offer = זמן להצעה היחידה שלך
answer-the-offer = להסכים או לדחות
paths = מסלולים
paths-of-you = המסלולים שלך ליעד
paths-of-them = המסלולים של { $name } ליעד
path-steps =
    { $count ->
        [one] צעד אחד
       *[other] { $count } צעדים
    }
column-needs = דרוש
column-lacks = חסר
path-described = דרך { $squares }.
best-score-you = הניקוד שלך עם האסימונים האלה
best-score-them = הניקוד של { $name } עם האסימונים האלה
no-deal-scores = בלי עסקה: { $yours } לך, { $theirs } ל־{ $name }.
earlier-games = הצעות קודמות
game-number = משחק { $number }
made-no-offer = לא הגיעה הצעה מ־{ $name }
you-rejected = דחית את ההצעה של { $name }
payoff-table = תוצאות אפשריות
sort = מיון
sort-none = בלי מיון
sort-mine = הכי טוב לי
sort-theirs = הכי טוב ל־{ $name }
cell = לך { $yours }, ל־{ $name } { $theirs }
cell-default = בלי עסקה
cell-offered = הוצע
pick-a-cell = יש לבחור תא להצעה.
cell-chosen = לך יהיו { $yours }, ול־{ $name } יהיו { $theirs }.
lesson-one-take = יש לך הצעה אחת. למסלול המיטבי שלך, שמצויר על הלוח, חסר { $chips }. כדי לבקש אותו, לוחצים עליו במגש של { $name }.
lesson-one-look = עכשיו באפשרותך להגיע ליעד. אבל למה ל־{ $name } כדאי להסכים? יש לבחור ״{ $name }״ במאתר המסלולים, ולראות מה חסר לצד השני.
lesson-one-give = למסלול המיטבי של { $name } חסר { $chips }. יש להעביר אותו מהמגש שלך.
lesson-one-send = עכשיו שניכם מגיעים ליעד. אפשר לבקש יותר, אבל אין ניסיון שני. יש ללחוץ על ״שליחת הצעה״.
