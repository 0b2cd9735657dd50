on-device = במכשיר הזה
on-device-hint = כל מהלך נשמר מיד בדפדפן הזה. רק מחקר שולח נתונים החוצה, וניקוי נתוני הדפדפן מוחק אותם.
download-to-keep = כדאי להוריד את מה שחשוב לך לשמור. Safari מוחק נתוני אתר אחרי שבעה ימים בלי ביקור.
no-sessions = עדיין אין כאן הפעלות.
play-a-game = למשחק
all-sessions = כל ההפעלות
session-count =
    { $count ->
        [one] הפעלה אחת
        [two] שתי ההפעלות
       *[other] כל { $count } ההפעלות
    }
session-against = { $game } מול { $names }
session-in-story = הסיפור: { $game } מול { $names }
session-retry = { $game }: ניסיון נוסף מול { $names }
session-among = { $game } בהשתתפות { $names }
session-of-study = { $name }: { $participant }
simulated = הדמיה
withdrawn-mark = ההשתתפות הופסקה
empty-session = הפעלה בלי משחקים
unreadable-session = הפעלה פגומה
one-unfinished = לא הסתיימה
points-in-all =
    { $points ->
        [1] נקודה אחת
       *[other] { $points } נקודות
    }
verified = השחזור תואם לרישום
does-not-replay = השחזור לא תואם לרישום. { $cause }
replay = שחזור
format-json = JSON
format-games = משחקים (CSV)
format-actions = פעולות (CSV)
download-as = הורדת { $format }
download-all-as = הורדת הכול: { $format }
downloads-and-secrets = באחד המשחקים כאן עדיין יש סודות. קובץ ה־CSV לא כולל אותם. קובץ ה־JSON הוא גיבוי מלא, אז עדיין לא כדאי לקרוא אותו.
download-raw = הורדת הרשומות הגולמיות
show-more = להציג עוד
delete = מחיקה
delete-all = מחיקת הכול
delete-title = למחוק מהמכשיר הזה?
delete-question =
    לא תהיה אפשרות להחזיר את { $count ->
        [one] ההפעלה הזאת
        [two] שתי ההפעלות האלה
       *[other] { $count } ההפעלות האלה
    }, אלא אם הורדת עותק.
keep = להשאיר
delete-for-good = מחיקה לצמיתות
from-files = מקבצים
from-files-hint = אפשר לגרור לכאן קבצים, תיקיות או קובצי ZIP כדי לבדוק, לשחזר או לנתח אותם. הם נשארים בכרטיסייה הזאת.
open-file = פתיחת קובץ
open-folder = פתיחת תיקייה
close-files = סגירת הקבצים
opened-count =
    { $count ->
        [one] הפעלה אחת
       *[other] { $count } הפעלות
    }, כולל כל העותקים
more-faults = השאר ({ $count }) מפורטות בייצוא.
file-fault = { $file }: { $cause }

fitting = למידה מתשובות ב״הזדמנות אחת״
fitting-hint = אפשר להתאים מודל של מי מסכים למה לתשובות של אנשים בכל ההפעלות שלמעלה, ולהפוך אותו ליריב הבא.
answers-found =
    { $count ->
        [one] תשובה אחת
       *[other] { $count } תשובות
    } של אנשים
answers-needed = להתאמה דרושות לפחות { $count }.
answers-altered =
    { $count ->
        [one] משחק אחד לא נכלל, כי השחזור שלו
       *[other] { $count } משחקים לא נכללו, כי השחזור שלהם
    } לא תואם לרישום.
type-count = סוגי משיבים
types =
    { $count ->
        [one] סוג אחד
       *[other] { $count } סוגים
    }
fit = התאמה
too-few-answers = { $count } תשובות הן מעט מכדי לסמוך על ההתאמה הזאת. כדאי לאסוף { $wanted } או יותר.
one-sided = כל התשובות זהות, ולכן אי אפשר ללמוד מהן מה גורם להסכים להצעה.
fit-beaten = ההתאמה הזאת אינה הטובה מבין השלוש בחיזוי התשובות שנשמרו לבדיקה.
loss-caption = הפסד לוגריתמי על { $count } תשובות שנשמרו לבדיקה. נמוך יותר הוא טוב יותר.
loss-fit = ההתאמה הזאת
loss-baseline = בלי מאפיינים: שיעור ההסכמה בלבד
loss-published = המודל שפורסם
weights-caption = המשקלות, מנקודת המבט של המשיב
column-prior = שיעור
column-own-benefit = רווח עצמי
column-joint-benefit = רווח משותף
column-outcome-advantage = יתרון בנקודות
column-trade-advantage = יתרון ברווח
download-model = הורדת המודל
open-model = פתיחת מודל
play-model = משחק מול המודל הזה

game-of = משחק { $number } מתוך { $count }
which-game = משחק לשחזור
replay-steps = שחזור
replay-start = ההתחלה
replay-step = פעולה { $number } מתוך { $count }, אחרי { $seconds } שנ׳
no-replay-title = עדיין אי אפשר לשחזר את המשחק הזה
no-replay-unfinished = הוא לא הסתיים, ושחזור היה חושף את הסודות של צד אחד בפני האחר.
no-replay-unanswered = יש שאלה שצריך לענות עליה לפני החשיפה, ושחזור היה מסגיר את התשובה.
no-replay-study = הוא חלק ממחקר שלא הסתיים.
seen-as = ״אני״ ו״שלך״ מתייחסים כאן ל־{ $agent }.

opponent = יריב
own-table-title = טבלת ניקוד משלך
own-table-hint = אפשר להדביק מגיליון אלקטרוני, או לפתוח חוברת עבודה או קובץ CSV. דרושות הכותרות האלה, ו־1 עד 8 סוגיות של עד 20 יחידות. שורה בשם BATNA קובעת את הנקודות בלי עסקה, ועמודה בשם ״round״ יוצרת סדרה.
own-table-text = טבלת ניקוד
own-table-secret = הקישור למשחק מכיל את הטבלה, עם הערכים של שני הצדדים.
own-table-too-long = הטבלה ארוכה מדי לקישור. צריך פחות סבבים או שמות קצרים יותר.
own-table-read =
    { $count ->
        [one] נקרא משחק אחד:
       *[other] נקראו { $count } משחקים. הראשון:
    }
