table-was-learned = הסוכן בחר כך לפי מה שכל אישיות הרוויחה לו עד אז.

guess-title = מי הם היו?
guess-hint = לכל יריב יש אישיות: באיזו קלות הוא עושה עסקאות, ועד כמה הוא עומד במילה שלו. אפשר לנחש, אם מתחשק לך.
no-guess = בלי ניחוש
type-hh = נדיבות, תשלום תמיד (HH)
type-hm = נדיבות, תשלום לפעמים (HM)
type-mh = זהירות, תשלום תמיד (MH)
type-mm = זהירות, תשלום לפעמים (MM)
type-lh = קשיחות, תשלום תמיד (LH)
type-lm = קשיחות, תשלום לפעמים (LM)
type-ll = אף פעם אין תשלום (LL)
type-multi = התאמה לכל אחד מאיתנו
type-other = כללים אחרים
guessed-right = ניחשת נכון
guessed-wrong = הניחוש שלך: { $guess }
steps-short =
    { $count ->
        [0] הגעת ליעד
        [one] סיימת במרחק צעד אחד מהיעד
       *[other] סיימת במרחק { $count } צעדים מהיעד
    }
against-going-alone = לעומת משחק בלי שום החלפה.
from-others = הכלי והאסימונים שלך נתנו לך { $own }, והניקוד של האחרים נתן לך { $others }.
who-they-were = מי הם היו
stranger-was = הזהות של { $stranger }: { $name }
name-and-trait = { $name }: { $character }
all-hands = האסימונים של כולם
column-player = שחקן
column-dealt = בהתחלה
column-left = נשארו
trust = אמון
whose-estimate = של מי ההערכה
what-they-made-of-you = הרושם שעשית על { $name }
cooperation = שיתוף הפעולה שלך
reliability = האמינות שלך
axis-round = סבב
axis-end = סוף
row-your-type = הסוג שלך
row-it-played = הסוכן שיחק
trend-described = { $title }, לפי סבב: { $shares }.
read-you-as = בסוף, ההערכה של { $name } לגבי הסוג שלך הייתה ״{ $read }״, והתגובה הייתה ״{ $shown }״.
purb-measures = מבחינת { $name }, שיתוף פעולה הוא שיעור ההצעות שלך שנתנו יותר ממה שביקשו, ואמינות היא שיעור האסימונים ששלחת מתוך אלה שהבטחת.
peer-measures = מבחינת { $name }, חשוב רק כמה מההבטחות שלך קיימת.
broken-promises = הבטחות שהופרו
broken-count =
    { $count ->
        [0] איש לא הבטיח כלום
       *[other] הבטחות שהופרו: { $broken } מתוך { $count }
    }
round-to = סבב { $round }, ל־{ $name }
round-to-you = סבב { $round }, לך
