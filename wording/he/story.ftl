the-story = הסיפור
story-damaged = אי אפשר לקרוא את רישום ההתקדמות שלך. המשחקים שלך עדיין בדף הנתונים.
start-again = להתחיל מחדש
leave-the-story = יציאה
chapter-of = פרק { $number } מתוך { $count }
chapter-title =
    פרק { $number } · { $number ->
        [1] החלפה
        [2] הוגנות
        [3] יעד נסתר
        [4] שקר
        [5] הבטחה
       *[6] הגדלת העוגה
    }
scene-idea =
    { $scene ->
       *[trade] כל צעד עולה אסימון. חסר לך אחד.
        [lopsided] לניבה יש הצעה אחת. אם היא נדחית, איש לא מרוויח.
        [offer] עכשיו ההצעה היחידה היא שלך. ייתכן סירוב מצד סול.
        [hidden-goal] עכשיו לכל צד יש יעד סודי. מציעים הצעות לפי התור.
        [lie] מותר לכולם להצהיר על יעד. איש לא חייב לומר אמת.
        [promise] הפעם עסקה לא מחייבת איש. כל צד בוחר בסתר מה לשלוח.
        [pie] הפעם בלי אסימונים. מתחלקים עם בן בציוד קמפינג, ולכל צד העדפות אחרות.
    }
scene-greeting =
    { $scene ->
       *[hidden-goal] אני איידה. היעד שלי ידוע לי, ולך לא.
        [lie] אני מירה. אספר לך בדיוק מה היעד שלי.
        [promise] אני פרי. אפשר לבנות על המילה שלך?
        [pie] כדאי לשאול אותי מה חשוב לי. אולי שנינו נרוויח.
    }
scene-mind =
    { $scene ->
       *[trade] אני בארט. תמיד אחפש את ההחלפה שבה שנינו מרוויחים הרבה.
        [lopsided] תמיד אציע את המינימום שעדיף על כלום. הוגנות לא נכנסת לחישוב שלי.
        [offer] למדתי מתשובות של אנשים אמיתיים. כמוהם, אולי אסרב להצעה חד־צדדית.
        [hidden-goal] אני מזהה את היעד שלך לפי האסימונים שביקשת. כל הצעה מגלה לי משהו.
        [lie] אני מפענחת מה דעתך עליי. כששקר משתלם, אני משקרת.
        [promise] כל עוד המילה שלך היא מילה, גם שלי.
        [pie] אאמין לכל מה שאשמע ממך. כשמחליפים את מה שהכי פחות רוצים, העוגה גדלה.
    }
begin-scene = לשחק
next-scene = הלאה
see-their-thoughts = הצצה לראש של { $name }
own-chips = האסימונים שלך
spare-chip = יש לי { $give } מיותר. אפשר לקבל ממך { $get } בתמורה?
take-it-or-leave-it = יוצא לך מזה משהו. אז סגרנו, נכון?
make-me-an-offer = קדימה. מה בחרת?
let-me-think = רגע, אחשוב…
say-deal = סגרנו
no-thanks = לא, תודה
tip-on-a-claim = האם ההצעה של מירה באמת תביא אותה לשם? הכפתור שמתחת להצעה בודק את הטענה.
both-gains = לך { $yours } · ל־{ $name } { $theirs }
outcome-traded = החלפה אחת, ושניכם מגיעים ליעד.
outcome-not-traded = אין החלפה, ולכן שניכם לא מגיעים ליעד.
outcome-took-little = לקחת { $yours } נקודות, והשארת לניבה { $theirs }.
outcome-punished = ויתרת על מעט נקודות כדי למנוע מניבה הרבה.
outcome-offer-taken = ההצעה שלך התקבלה: { $theirs } נקודות לסול, ו־{ $yours } לך.
outcome-offer-refused = ההצעה שלך לסול נדחתה, ולכן איש לא הרוויח.
outcome-hidden-goal = זה היה היעד של איידה.
outcome-lie-caught = מירה שיקרה, ועלית על זה.
outcome-lie-believed = מירה שיקרה, והאמנת לה.
outcome-lie = מירה שיקרה לך.
outcome-promise-kept = יכולת לרמות את פרי, ועמדת במילה שלך.
outcome-promise-broken = הפרת את ההבטחה שלך לפרי.
outcome-no-promise = לא הבטחת לפרי כלום.
outcome-pie = יחד עם בן מצאת { $percent } אחוז מהנקודות האפשריות.
outcome-no-pie = יחד עם בן השארת הכול על השולחן.

what-you-did = מה עשית
gains-against = הרווחת { $yours } נקודות, והרווח של { $name } היה { $theirs }.
no-deal-with = לא הגעת לעסקה עם { $name }.
you-lied-to = אמרת ל־{ $name } משהו לא נכון.
your-style =
    סגנון המיקוח שלך: { $style ->
       *[team-player] רוח צוות
        [straight-shooter] דוגרי
        [charmer] קסם אישי
        [poker-player] פני פוקר
    }.
your-style-words =
    { $style ->
       *[team-player] לא רימית אף פעם, ולעיתים קרובות נתת לצד השני להרוויח יותר.
        [straight-shooter] לא רימית אף פעם, ועמדת על החלק שלך.
        [charmer] כופפת את האמת, ובכל זאת לעיתים קרובות נתת לצד השני להרוויח יותר.
        [poker-player] כופפת את האמת, ועמדת על החלק שלך.
    }
story-line =
    לפי Counteroffer, סגנון המיקוח שלי הוא { $style ->
       *[team-player] רוח צוות
        [straight-shooter] דוגרי
        [charmer] קסם אישי
        [poker-player] פני פוקר
    }. ושלך?
