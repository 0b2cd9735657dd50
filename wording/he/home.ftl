own-table = טבלה משלך

about-contract = מתמקחים על מחיר, על משרה או על שכירות. מקבלים תפקיד ודף ניקוד סודי, ומציעים הצעות לפי התור.
own-case = יצירת מקרה משלך
case = מקרה
case-used-car = המכונית המשומשת: מחיר אחד
case-job-offer = הצעת העבודה: שמונה סוגיות
case-lease = השכירות: מחיר ועוד
case-no-zone = הפסנתר: מחיר אחד
case-random = חוזה אספקה אקראי
case-role =
    { $seat ->
        [0]
            { $case ->
                [job-offer] מועמד
                [lease] שוכר
               *[other] קונה
            }
       *[1]
            { $case ->
                [job-offer] מגייס
                [lease] משכיר
                [random] ספק
               *[other] מוכר
            }
    }

headline = היא קוראת את המחשבות שלך. יש לך סיכוי לקרוא את שלה?
pitch = מתמקחים עם סוכנים שלומדים אותך ועלולים לשקר. אחר כך רואים מה הם חשבו.
watch = צפייה
lab = מעבדה
teach = הוראה
build-a-study = בניית מחקר
learn = ללמוד בשתי דקות
spot-the-liar = אמת או שקר
continue-unfinished = המשך המשחק שלא סיימת
play-against = לשחק מול { $name }
seat = של מי ההצעה הראשונה
seat-first = שלי
seat-second = של הצד השני
seat-alternate = לסירוגין
series-length = כמה משחקים
length-open = עד שאפסיק
length =
    { $count ->
        [one] משחק אחד
       *[other] { $count } משחקים
    }
about-hidden-goals = מציעים אסימונים לפי התור, מול צד שעלול לשקר לגבי היעד שלו. כל עוד המשחקים נמשכים, הוא ממשיך ללמוד אותך.
about-multi-issue = מחלקים כמה פריטים נגד השעון, עם דיבורים, מצבי רוח וטובות. אם מגלים מה חשוב לצד השני, שני הצדדים יכולים להרוויח.
about-one-shot = הצעה אחת, תשובה אחת, והכול גלוי. המשחק המהיר ביותר: אפשר לראות אותו כמשימה, או רק כטבלת נקודות.
role = התפקיד שלך
role-proposer = להציע
role-responder = להשיב
role-alternate = לסירוגין
presentation = אופן ההצגה
presentation-task = משימה
presentation-payoffs = משימה עם נקודות
presentation-table = טבלה
about-promises = מחליפים אסימונים סבב אחר סבב, ושום עסקה לא מחייבת. מול פרי משחקים אחד על אחד, באסימונים גלויים. מול האחרים האסימונים מוסתרים, ואלמונים משלימים את השולחן.
table-size = גודל השולחן
duel-only = משחק מול { $name } הוא תמיד לשניים.
players = { $count } שחקנים
peers = עוד עשרה, על פי סוכנים שתכננו תלמידים
learn-game = הדרכה: { $game }
series = על מה מתמקחים
series-league = שלושה משחקים: סדרת הליגה
series-iago = שלושה משחקים: הסדרה לדוגמה של IAGO
series-shuffled = שלושה משחקים: ערכים מעורבבים
series-random = שלושה משחקים: טבלאות אקראיות
series-job-offer = סיפור: הצעת העבודה
series-camping = סיפור: טיול הקמפינג
series-estate = סיפור: הירושה
clock = שעון
clock-on = 7 דקות
clock-off = בלי שעון
credit = המשחק ״יעדים נסתרים״ מבוסס על Sverre Brok, “The influence of lying in a negotiation setting: Colored Trails” (2023), ועל de Weerd, Verbrugge and Verheij (2017). הקיצור ToM מציין תאוריה של תודעה. ״ריבוי סוגיות״ מבוסס על Xu, Hale, Pritchard and Sen (2020), ועל IAGO של Mell and Gratch. ״הזדמנות אחת״ ו״הבטחות״ מבוססים על Gal, Grosz, Kraus, Pfeffer and Shieber (2010), ו״הבטחות״ גם על Talman, Gal, Hadad and Kraus (2005), דרך התזה של Talman, שאינה מתוארכת; הסוכנים שבו נבנו מחדש לפי התיאור.
start-the-story = להתחיל את הסיפור
go-on-with-the-story = להמשיך בסיפור
see-your-style = סגנון המיקוח שלך
sound = צלילים
greeting = אני רוצה רק את הירוק. באמת.
my-games = המשחקים שלי
the-games = המשחקים
in-short-hidden-goals = מחליפים אסימונים עם מי שאולי משקר לגבי היעד שלו.
in-short-one-shot = הצעה אחת ותשובה אחת. כמה הוגנת תהיה ההצעה שלך?
in-short-promises = שום עסקה לא מחייבת. מי יעמוד במילה?
in-short-multi-issue = מחלקים את הפריטים לפני שהזמן נגמר.
in-short-contract = מתמקחים על מחיר, על משרה או על שכירות.
for-a-class = לכיתה
for-a-class-words = התלמידים מצטרפים בקוד QR. התוצאות שלהם הופכות לשקפים שלך.
for-a-study = למחקר
for-a-study-words = מתבנית ועד קישור ל־Prolific, בלי לכתוב קוד.
for-an-agent = לסוכן משלך
for-an-agent-words = כותבים אותו ב־Python, ובודקים אותו מול הסוכנים שלנו ומול אנשים.
agent-is-a-program = סוכן הוא מחלקה בחבילת ה־Python שלנו, או תוכנית בכל שפה שקוראת וכותבת שורות JSON. בקוד המקור יש סוכן קצר לכל משחק. כך מריצים אחד מהם מול מירה:
agent-meets-people = כך מחברים אותו לשרת מארח, שבו אנשים יכולים לשחק מולו:
manual = תיעוד (באנגלית)
watch-our-agents = לראות איך הסוכנים שלנו חושבים
rerun-experiments = להריץ שוב את הניסויים מהמאמרים
take-on = להתמודד מול { $name }
ladder = כדאי לפגוש אותם בסדר הזה
more-opponents = עוד יריבים
spotting-words = משחקים { $count } משחקים קצרים מול סליי. בכל משחק שומעים מסליי הצהרה על יעד, ובערך בחצי מהפעמים היא שקר. כדאי לשים לב אילו אסימונים סליי רוצה. אחרי כל משחק אומרים אם היעד היה אמיתי. כאן רק התשובות שלך נחשבות.
start-spotting = להתחיל
not-now = לא עכשיו

show-everything = הצגת כל הכפתורים
first-move =
    { $game ->
       *[hidden-goals] כל צעד אל היעד שלך עולה אסימון בצבע המשבצת. לוחצים על אסימונים כדי להחליף אותם, ואז שולחים את ההצעה.
        [one-shot] כל צעד אל היעד עולה אסימון בצבע המשבצת. לוחצים על אסימונים כדי להחליף אותם. יש לך הצעה אחת.
        [promises] כל צעד אל היעד עולה אסימון בצבע המשבצת. כדאי לבקש את מה שחסר לך. שום עסקה לא מחייבת.
        [multi-issue] ליד כל פריט כתוב כמה הוא שווה לך. מחלקים את הפריטים ושולחים הצעה. לצד השני יש העדפות אחרות.
        [contract] בוחרים תנאים ושולחים אותם כהצעה. הנקודות שלך מוסתרות מהצד השני, והנקודות שלו מוסתרות ממך.
    }
second-move = אפשר להסכים להצעה שקיבלת, או לענות בהצעה משלך. מעכשיו אפשר גם להצהיר על יעד, אמיתי או לא, ולדבר.
third-move = מאתר המסלולים מראה עכשיו לאן כל צד יכול להגיע עם כל צירוף של אסימונים.

todays-deal = העסקה היומית
daily-against = מול { $name }
daily-pitch = שלוש דקות, ואותו לוח לכולם.
daily-done = עסקה חדשה מגיעה בחצות.
daily-rules = זה משחק אחד של ״יעדים נסתרים״, עם שש הצעות לכל צד לכל היותר. רק הניסיון הראשון נחשב. בשורה שמשתפים מופיעים הכוכבים שלך וסימן לכל הצעה, והיא לא מסגירה כלום.
play-todays = לעסקה של היום
go-on-with-todays = להמשיך בעסקה של היום
see-todays-result = לראות שוב את התוצאה
this-week = השבוע
day-played = , שיחקת
weekday-letter =
    { $day ->
        [0] ב
        [1] ג
        [2] ד
        [3] ה
        [4] ו
        [5] ש
       *[other] א
    }
weekday =
    { $day ->
        [0] יום שני
        [1] יום שלישי
        [2] יום רביעי
        [3] יום חמישי
        [4] יום שישי
        [5] שבת
       *[other] יום ראשון
    }
streak =
    { $count ->
        [0] זמן להתחיל רצף
        [one] יום אחד בינתיים
        [two] יומיים ברצף
       *[other] { $count } ימים ברצף
    }

challenged = קיבלת אתגר
challenged-words = מחכה לך אותו משחק מול { $name } שהיה למי שאתגר אותך. אחר כך רואים מי הרוויח יותר.
take-the-challenge = לקבל את האתגר
back-to-challenge = חזרה למשחק שלך
learn-first = קודם ללמוד את המשחק

no-games-yet = אחרי שמסיימים משחק, הכוכבים מופיעים כאן. הם נשארים במכשיר הזה.
your-stars = הכוכבים שלך
stars-in-games =
    { $stars ->
        [one] כוכב אחד
       *[other] { $stars } כוכבים
    } { $count ->
        [one] במשחק אחד
       *[other] ב־{ $count } משחקים
    }
lies-none = עוד לא הימרת אם יריב שיקר.
lies-so-far = בהימורים על שקר צדקת ב־{ $right } מתוך { $count }.
lies-then-and-now = בהימורים על שקר צדקת ב־{ $first } מתוך { $count } הראשונים, וב־{ $latest } מתוך { $count } האחרונים.
record-opponent = יריב
record-games = משחקים
record-deals = עסקאות
record-at-par = ברף
record-best = שיא
damaged-results =
    { $count ->
        [one] תוצאה שמורה אחת פגומה, ולא נספרת.
       *[other] { $count } תוצאות שמורות פגומות, ולא נספרות.
    }
forget-record = מחיקת ההישגים שלי
forget-record-words = הכוכבים, ההימורים והרצף שלך יימחקו מהמכשיר הזה. המשחקים עצמם יישארו בדף הנתונים.
keep-record = להשאיר
forget-for-good = למחוק
