slides = שקפים
previous-slide = השקף הקודם
next-slide = השקף הבא
part-of-all = { $part } מתוך { $count }
simulated-class = כיתה מדומה
partly-simulated = בהדמיה: { $part } מתוך { $count } התלמידים האלה
show-names = הצגת השמות
hide-names = הסתרת השמות
slide-of-game = משחק { $number }: { $title }

scan-to-play = סורקים ומשחקים
link-of-class = הקישור של הכיתה
link-of-room = הקישור של החדר
link-of-role = הקישור לתפקיד { $role }
or-go-and-type = או נכנסים ל־{ $site }, בוחרים ״הוראה״ ומקלידים { $name }
go-and-type = נכנסים ל־{ $site }, בוחרים ״הוראה״ ומקלידים { $name }
open-file-and-type = פותחים את הקובץ { $site }, בוחרים ״הוראה״ ומקלידים { $name }
or-open-the-link = או פותחים את הקישור שמקבלים מהמורה.
open-the-link = פותחים את הקישור שמקבלים מהמורה.
open-the-join-file = פותחים את הקובץ { $file }, שבאותה תיקייה עם { $site }
left-half = החצי השמאלי של החדר: { $role }
right-half = החצי הימני של החדר: { $role }
or-go-and-join = או נכנסים ל־{ $site } ומצטרפים בקוד { $code }
so-many-here = { $count } כאן

slide-overview = איך הלך לכיתה
tile-students =
    { $count ->
        [one] תלמיד
       *[other] תלמידים
    }
tile-deals = מהמשחקים נגמרו בעסקה
tile-gain = נקודות רווח למשחק, לעומת סיום בלי עסקה
tile-efficient = מהעסקאות לא בזבזו כלום

slide-every-deal = משחק { $number }: כל העסקאות
slide-pairs = העסקה של כל זוג
slide-frontier = העסקאות מול חזית פארטו
axis-student = נקודות התלמיד
axis-agent = נקודות הסוכן
as-role = בתפקיד { $role }
class-ended = איפה הכיתה סיימה: { $places }.
so-many-at = { $count } עם { $own } מול { $other }
groups-ended =
    { $count ->
        [one] איפה סיימה קבוצה אחת
       *[other] איפה סיימו { $count } קבוצות
    }
replay-group = שחזור קבוצה { $number }: { $first } ו־{ $second }
made-a-deal = { $share } הגיעו לעסקה.
pairs-made-a-deal = { $share } זוגות הגיעו לעסקה.
reached-the-frontier = { $count } מהם הגיעו לקו הרציף, שבו אף צד לא יכול להרוויח בלי שהאחר יפסיד.
bubbles-make-room = בועה עשויה להופיע ליד העסקה שלה, כדי לפנות מקום.
bubbles-are-shared = לעסקאות קרובות יש בועה משותפת.
press-a-point = לחיצה על עיגול משחזרת את המשחק של אותו זוג. העיגול עשוי להופיע ליד העסקה שלו, כדי לפנות מקום.

slide-prices = כל המחירים על המתחם
slide-first-price = ההצעה הראשונה מול המחיר הסופי
slide-first-score = ההצעה הראשונה מול הניקוד הסופי
slide-compatible = מי מצאו כל סוגיה שבה האינטרסים תואמים
slide-guesses = הניחוש מול האמת
slide-plans = התוכניות מול התוצאות
slide-role-scores = הניקוד בכל תפקיד
axis-first-price = ההצעה הראשונה של התלמיד
axis-final-price = המחיר הסופי
axis-first-points = ההצעה הראשונה, בנקודות של התלמיד
axis-final-score = הניקוד הסופי
trend-higher = 100 יותר בהתחלה, { $amount } יותר בסוף
trend-lower = 100 יותר בהתחלה, { $amount } פחות בסוף
trend-too-few = מעט מכדי להראות מגמה
trend-unclear = אין מגמה ברורה
role-with-count = בתפקיד { $role } (גודל המדגם: { $count })
role-with-median = בתפקיד { $role }: חציון { $median }
no-median = אין
limit-of-role = הקו האדום בתפקיד { $role }: { $value }
prices-caption = { $deals } מתוך { $count } הגיעו לעסקה, ו־{ $losses } חצו את הקו האדום של עצמם.
zone-is-shaded = מתחם ההסכמה צבוע.
gap-is-shaded = אין מחיר שמתאים לשני הצדדים: הפער צבוע.
guessed-limits-caption = ניחושים של הקו האדום של הצד השני. { $part } מתוך { $count } חשבו שמרחב התמרון שלהם קטן מכפי שהיה.
compatible-for-role = { $issue } ({ $value }), בתפקיד { $role }
compatible-caption = עסקאות שכללו את מה ששני הצדדים רצו. { $part } מתוך { $count } תלמידים מצאו הכול.
and-more = ועוד { $count }
role-guessed-right = בתפקיד { $role }: { $part } מתוך { $count } צדקו
guessed-issues-caption = מה שהתלמידים ניחשו שיהיה הכי חשוב לצד השני. התשובה הנכונה מסומנת.
tile-prepared = קבעו מטרה או קו אדום
tile-opened-low = פתחו בפחות מהמטרה שלהם
tile-reached-target = השיגו את המטרה שלהם
tile-broke-limit = הסכימו לפחות מהקו האדום שלהם
compare-within-a-role = לכל תפקיד דף ניקוד אחר, ולכן יש להשוות בתוך התפקיד.

slide-spread = פיזור הניקוד
students-by-score = התלמידים לפי הניקוד הכולל
scores-ran = הניקוד הכולל נע בין { $worst } ל־{ $best }. החציון היה { $median }.
slide-groups = קבוצה מול קבוצה
slide-groups-of-role = בתפקיד { $role }: קבוצה מול קבוצה
by-group = { $measure }, לפי קבוצה
mean-of-group = { $mean } בקבוצה ״{ $group }״ (גודל המדגם: { $count })
in-every-condition = כל תלמיד נספר בכל אחד מהתנאים.
too-few-results = יש מעט מדי תוצאות מכדי לומר יותר.
gap-is-unlikely = רק לעיתים רחוקות ייווצר פער כזה במקרה בלבד ({ $test }).
gap-may-be-chance = פער כזה יכול להיווצר במקרה בלבד ({ $test }).
slide-leaderboard = טבלת המובילים
slide-leaderboard-of-role = טבלת המובילים: { $role }
best-scores = התוצאות הגבוהות ביותר
so-many-students =
    { $count ->
        [one] תלמיד אחד
       *[other] { $count } תלמידים
    }
so-many-in-group = { $count } בקבוצה ״{ $group }״
compare-within-a-group = הקבוצות לא עמדו בפני אותה משימה, ולכן יש להשוות בתוך הקבוצה.

slide-lies = מי שיקרו, ומי שמו לב
tile-lied = שיקרו
tile-were-lied-to = שמעו שקר
tile-noticed = מהם שמו לב
tile-doubted = משחקים שנאמרה בהם אמת עוררו ספק
slide-promises = מי הפרו הבטחה, ומי צפו את זה מראש
tile-broke-a-promise = הפרו הבטחה
tile-were-not-paid = לא קיבלו את מה שהובטח להם
tile-distrusted = מהם לא סמכו על הצד השני
tile-kept-but-distrusted = משחקים שקוימה בהם הבטחה נתקלו בחוסר אמון

slide-agents = הכיתה לצד הסוכנים
this-class = הכיתה הזאת
agent-with-term = { $name }: { $term }
agents-caption = נקודות רווח למשחק. כל סוכן שיחק במקום התלמידים, באותם תרחישים ומול אותם יריבים.
slide-published = הכיתה לצד נתונים שפורסמו
figure-of-class = { $figure }: הכיתה הזאת
published = פורסם
slide-discussion = לדיון

text-liar-fed8b0 = שקרן
text-honest-de9a27 = ישר
text-task-f44888 = משימה
text-table-4a9c9b = טבלה
text-remembers-e002bf = זוכר
text-forgets-5c9153 = שוכח
text-builder-e43505 = בונה
text-competitor-11fb04 = מתחרה
text-buyer-ef672d = קונה
text-seller-ff69f7 = מוכר
text-candidate-7812e2 = מועמד
text-recruiter-19b5cb = מגייס

text-gain-offered-to-the-791184 = הרווח שהוצע למשיב
text-gain-in-a-game-83f8c2 = רווח למשחק
text-lies-caught-e42e2d = שקרים שזוהו
text-truths-believed-a7dd29 = דברי אמת שזכו לאמון
text-nobody-has-published-human-ccb9af = לא פורסמו נתונים על בני אדם במשחק הזה. הנתונים כאן לקוחים מ־206 מחקרים שבהם אנשים שפטו אנשים אחרים (Bond and DePaulo 2006).
text-share-offered-seen-as-8f1eae = החלק שהוצע, בהצגה כמשימה
text-share-offered-seen-as-e343bc = החלק שהוצע, בהצגה כטבלה
text-the-responder-s-share-b678eb = חלקו של המשיב ברווח שהוצע, עם 16 אנשים בכל צורת הצגה, על לוחות אחרים (Gal et al. 2010, טבלה 1).
text-mean-score-in-a-dfc911 = ניקוד ממוצע למשחק
text-people-on-a-board-d59118 = אנשים על לוח שבו כל צד היה זקוק לאחר, ב־50 משחקים. הסוכן PURB השיג שם 163 (Gal et al. 2010, טבלה 6). הלוח שלנו נבנה מחדש לפי התיאור.
text-games-with-a-deal-392f77 = משחקים שנגמרו בעסקה
text-deals-that-waste-nothing-40e563 = עסקאות בלי בזבוז
text-people-dividing-three-goods-5d7be7 = אנשים שחילקו שלושה פריטים בצ׳אט, בטבלאות קטנות מאלה (חושב לפי הנתונים של Lewis et al. 2017).

text-proposer-a28337 = מציע
text-responder-4a20c2 = משיב
text-seat-1-6d1e12 = מקום 1
text-seat-2-6e1e14 = מקום 2
