contract-rules-issues = צריך להסכים על כל הסוגיות. הניקוד שלך הוא סכום הנקודות שלך על מה שהוסכם. לצד השני יש נקודות משלו, ואף צד לא רואה את הנקודות של האחר.
contract-rules-turns = בתורך אפשר להציע הצעה מלאה, להסכים להצעה האחרונה של הצד השני, או לפרוש. הסכמה היא סופית.
contract-rules-rounds =
    כל צד רשאי להציע { $count ->
        [one] הצעה אחת
        [two] שתי הצעות
       *[other] { $count } הצעות
    }. גם להצעה האחרונה במשחק עוד אפשר להסכים.
contract-rules-no-deal = בלי עסקה יהיו לך { $points } נקודות. לחשוב בנחת לא עולה כלום, אלא אם יש שעון והזמן נגמר.
contract-rules-talk = דיבורים לא משנים את הניקוד, ולא חייבים להיות אמת.
your-role-is = התפקיד שלך: { $role }
only-for-you = זה מוצג רק לך
read-the-brief = לתדריך המלא
both-roles = התפקיד שלך: { $yours }. התפקיד של { $name }: { $theirs }.
no-brief = מתחת לכל אפשרות מופיעות הנקודות שלך עליה. לצד השני יש נקודות משלו, והן מוסתרות ממך.
prepare = הכנה
prepare-invitation = כדאי לקבוע מטרה לפני שמציעים.
your-preparation = ההכנה שלך
prepare-in-prices = אפשר לכתוב מחיר בכל שדה, או להשאיר אותו ריק.
prepare-in-points = אפשר לכתוב נקודות, או להשאיר שדה ריק. עסקה יכולה לתת לך בין { $least } ל־{ $most }, ובלי עסקה יהיו לך { $points }.
prepare-is-private = זה לא יוצג ל־{ $name }, ולא ישנה את הניקוד.
prepare-target = המטרה שלך: מה היית רוצה להשיג
prepare-limit = הקו האדום שלך: הגרוע ביותר שעוד מקובל מבחינתך
prepare-guess = מה הכי חשוב ל־{ $name }?
prepare-no-guess = בלי ניחוש
save-preparation = שמירה
your-target-is = המטרה שלך: { $value }
your-limit-is = הקו האדום שלך: { $value }
your-guess-is = הניחוש שלך: { $issue }
type-a-value = יש להקליד מספר בין { $first } ל־{ $last }, בקפיצות של { $step }.
type-points =
    { $decimals ->
        [0] יש להקליד מספר שלם של נקודות.
        [one] יש להקליד מספר נקודות, עם ספרה עשרונית אחת לכל היותר.
       *[other] יש להקליד מספר נקודות, עם { $decimals } ספרות עשרוניות לכל היותר.
    }
issues = סוגיות
contract-round = סבב { $number } מתוך { $count }
contract-when = סבב { $number }
your-last-offer = תורך: ההצעה האחרונה שלך
accept-or-walk = תורך: להסכים או לפרוש
marks-explained = מלא: שלך. מקווקו: של { $name }.
shading-explained = כחול: לא פחות טוב מאשר בלי עסקה
copy-their-offer = העתקת ההצעה שקיבלת
so-many-points =
    { $points ->
        [one] { $points } נקודה
       *[other] { $points } נקודות
    }
value-with-points =
    { $points ->
        [one] { $value }, { $points } נקודה
       *[other] { $value }, { $points } נקודות
    }
option-offered = { $option }, בהצעה של { $name }
issue-with-value = { $issue }: { $value }
offer-of-terms =
    { $points ->
        [one] { $terms } ({ $points } נקודה לי)
       *[other] { $terms } ({ $points } נקודות לי)
    }
offer-whole = ההצעה שלי:
offer-changed = כמו קודם, אבל עם
offer-stands = ההצעה שלי בעינה.
path-of-offers = ההצעות: כמה שיותר גבוה, יותר טוב לך
offers-described = ההצעות שלך: { $yours }. ההצעות של { $name }: { $theirs }.
no-deal-price = { $value }: כמו בלי עסקה
no-offers-yet = אין עדיין
history-empty-sheet = אין לך דרך לראות כמה עסקה שווה ל־{ $name }.
ask-menu = שאלה…
tell-menu = הצהרה…
answer-menu = תשובה…
reply = תגובה
remark-menu = הערה…
ask-title = שאלה ל־{ $name }
tell-title = הצהרה ל־{ $name }
ask-most-important = מה הכי חשוב לך?
ask-least-important = מה הכי פחות חשוב לך?
ask-best-value = { $issue }: מה הכי טוב לך?
ask-price-limit = מה הקו האדום שלך?
tell-most-important = הכי חשוב לי: { $issue }.
tell-least-important = הכי פחות חשוב לי: { $issue }.
tell-best-value = { $issue }: הכי טוב לי ״{ $value }״.
tell-price-limit = הקו האדום שלי הוא { $value }.
topic-most-important = מה הכי חשוב לך
topic-least-important = מה הכי פחות חשוב לך
topic-best-value = { $issue }: מה הכי טוב לך
topic-price-limit = הקו האדום שלך
topic-points-limit = הנקודות שלך בלי עסקה
what-you-claim = ההצהרה שלך, אמת או לא
lesson-move-the-price = ליד כל אפשרות מופיעות הנקודות שלך. מתחילים ממה שהכי טוב לך, וזה לא יתאים ל־{ $name }. כדאי להוריד קצת את שכר ההופעה במחוון.
lesson-ask-what-matters = ל־{ $name } יש נקודות אחרות, והן מוסתרות ממך. יש ללחוץ על ״שאלה…״ ולשאול מה הכי חשוב.
lesson-await-answer = מחכים לתשובה של { $name }…
lesson-give-way = הסוגיה ״{ $issue }״ הכי חשובה ל־{ $name }, ולך היא משנה מעט. כדאי לוותר בה, ולשמור על מה שחשוב לך.
lesson-weigh-their-offer = הסימונים המקווקווים הם ההצעה של { $name }. אם היא גבוהה מספיק ממה שיש לך בלי עסקה, אפשר ללחוץ על ״הסכמה״. אפשר גם לשנות את הטיוטה ולשלוח אותה.

text-buyer-c3dc19 = קונה
text-seller-2c30bc = מוכר
text-price-dd3ec7 = מחיר
text-you-need-a-car-487d9b =
    דרושה לך מכונית עד יום שני. במגרש יש מכונית טובה באותה מידה ב־10,400 דולר, ולכן אין לשלם יותר מזה. כל דולר שנחסך הוא נקודה.

    מקום העבודה החדש שלך נמצא ארבעים דקות מהאוטובוס הקרוב. זו מכונית האצ׳בק בת שבע, יד ראשונה, ומוסכניק שיש לך אמון בו לא מצא בה שום פגם. במודעה לא צוין מחיר.

    מכוניות דומות נמכרו במחירים שבין 7,000 ל־12,000 דולר. לא ידוע לך למה המכונית נמכרת, או אילו הצעות אחרות יש לצד השני.
text-you-are-selling-your-d7f8d7 =
    החלטת למכור את המכונית שלך לפני המעבר לחו״ל. במגרש ישלמו לך 8,300 דולר, ולכן אין להסכים לפחות מזה. כל דולר מעל הסכום הזה הוא נקודה.

    זו מכונית האצ׳בק בת שבע, וטיפלת בה מאז שהייתה חדשה. הטיסה שלך בשבוע הבא, וזו הפנייה היחידה שקיבלת בעקבות המודעה. לא צוין בה מחיר.

    מכוניות דומות נמכרו במחירים שבין 7,000 ל־12,000 דולר. לא ידוע לך עד כמה הצד השני זקוק לה, או מה עוד הוא ראה.

text-the-piano-4c859f = הפסנתר
text-you-want-a-piano-e06c62 =
    דרוש לך פסנתר לבית הספר שלך למוזיקה. חנות תספק לך פסנתר טוב באותה מידה ב־3,100 דולר. כל דולר שנחסך מהסכום הזה הוא נקודה, וכל דולר מעליו מוריד נקודה.

    נסעת שעתיים כדי לראות את הפסנתר הזה, והתרשמת לטובה גם ממנו וגם מבעליו. יהיה נעים לחזור הביתה כשהעניין סגור.

    התקציב של בית הספר דחוק, וההצעה של החנות בתוקף עד סוף החודש.
text-you-are-selling-the-2991b3 =
    החלטת למכור את הפסנתר שירשת מדודתך. משפץ פסנתרים יבוא לקחת אותו תמורת 3,600 דולר. כל דולר מעל הסכום הזה הוא נקודה, וכל דולר פחות מוריד נקודה.

    הצד השני מנהל בית ספר למוזיקה, והגיע מרחוק כדי לראות את הפסנתר. ישמח אותך לדעת שמנגנים בו.

    הכסף דרוש לך לגג חדש, וההצעה של המשפץ בתוקף עד סוף החודש.

text-the-bakery-s-lease-ebd4c9 = השכירות של המאפייה
text-tenant-426f68 = שוכר
text-landlord-f64e9f = משכיר
text-rent-6d2c72 = דמי שכירות
text-length-cc5e19 = תקופה
text-1-year-4d0a98 = שנה
text-3-years-7e8a70 = 3 שנים
text-5-years-f26896 = 5 שנים
text-ovens-c2db92 = תנורים
text-tenant-pays-93d663 = על השוכר
text-shared-eb0bbe = במשותף
text-landlord-pays-cb9e37 = על המשכיר
text-courtyard-ed7848 = חצר
text-not-included-34c9f8 = לא כלולה
text-weekends-c2fc66 = בסופי שבוע
text-every-day-9b1b90 = כל יום
text-you-want-this-corner-aa319e =
    החנות הפינתית הזאת מתאימה למאפייה שלך. בתנאים הרגילים היא שווה לך 2,600 אירו לחודש, ולא יותר. נקודה היא אירו אחד לחודש.

    התנאים הרגילים הם שכירות לשנה, תנורים על חשבונך, ובלי שימוש בחצר. חנות מעבר לנהר מחכה לך בתנאים האלה, אם יתאים לך.

    מה שמדאיג אותך הוא המזומנים, והלוואה לתנורים תהיה יקרה. שולחנות בחצר יביאו לקוחות. שכירות ארוכה יותר קצת כובלת אותך, אבל בכוונתך להישאר.
text-you-are-letting-a-930b4f =
    יש לך חנות פינתית להשכרה. בתנאים הרגילים חנות טלפונים תשלם 2,900 אירו לחודש, ולכן מאפייה צריכה להשתוות לזה. נקודה היא אירו אחד לחודש.

    התנאים הרגילים הם שכירות לשנה, ציוד על חשבון השוכר, ובלי שימוש בחצר.

    מה שמדאיג אותך הוא חודשים שבהם החנות ריקה, וכבר היו לך שלושה שוכרים בארבע שנים. באפשרותך ללוות בזול, והתנורים יישארו בנכס. בחצר אין כמעט כלום מלבד פחים.
text-a-month-bb1797 = € לחודש

text-candidate-f29830 = מועמד
text-recruiter-11c9f4 = מגייס
text-salary-8b05cb = שכר
text-50-000-6ca955 = 50,000 €
text-53-000-c3eb22 = 53,000 €
text-56-000-5c1d09 = 56,000 €
text-59-000-dbff0f = 59,000 €
text-62-000-434c73 = 62,000 €
text-office-1ce145 = משרד
text-berlin-17bb20 = ברלין
text-lyon-635133 = ליון
text-madrid-aa12ba = מדריד
text-porto-a57e7e = פורטו
text-vienna-712dc8 = וינה
text-none-304ff7 = אין
text-1-a-week-6569c2 = 1 בשבוע
text-2-a-week-d84d60 = 2 בשבוע
text-3-a-week-beda1e = 3 בשבוע
text-4-a-week-1645da = 4 בשבוע
text-travel-2c74f1 = נסיעות
text-2-days-5c3e62 = יומיים
text-4-days-de9cad = 4 ימים
text-6-days-9daa71 = 6 ימים
text-8-days-b78631 = 8 ימים
text-notice-0ab330 = הודעה מוקדמת
text-1-month-36a537 = חודש
text-2-months-004f38 = חודשיים
text-3-months-46362a = 3 חודשים
text-4-months-2df408 = 4 חודשים
text-5-months-18fd6c = 5 חודשים
text-team-2329c9 = צוות
text-billing-6f5898 = חיובים
text-maps-365f05 = מפות
text-mobile-3e0ba7 = מובייל
text-search-c646a2 = חיפוש
text-support-6be6f4 = תמיכה
text-start-0ae809 = מועד התחלה
text-march-c08463 = מרץ
text-april-98dbac = אפריל
text-may-3ba7e2 = מאי
text-june-e920f7 = יוני
text-july-011ca0 = יולי
text-a-firm-that-plans-2ff1f9 =
    חברה שמתכננת מסלולי הובלה רוצה להעסיק אותך. הצעה של חברה אחרת שווה לך 3,900 נקודות, ולכן אין להסכים לפחות מזה.

    הטיפול באבא שלך הוא באחריותך, ולכן ימי עבודה מהבית חשובים לך אפילו יותר מהשכר, וגם ימי חופשה חשובים מאוד. היית רוצה מאוד להיות לידו בפורטו, ולעבוד על מפות. היית רוצה גם לנוח לפני תחילת העבודה.

    ימי הנסיעות בכל חודש לא מפריעים לך במיוחד, וגם לא תקופה ארוכה של הודעה מוקדמת. דף הניקוד שלך מתרגם את כל זה לנקודות. למגייס יש דף אחר, והוא מוסתר ממך.
text-you-are-hiring-an-dd34ab =
    תפקידך לגייס מהנדס או מהנדסת לחברה שמתכננת מסלולי הובלה. הבחירה השנייה שלך שווה לך 3,700 נקודות, ולכן אין להסכים לפחות מזה.

    הלקוחות מבקשים ביקורים שוב ושוב, ולכן ימי הנסיעות בכל חודש חשובים לך אפילו יותר מהשכר. המהנדס הקודם עזב בהתראה קצרה, ואסור שזה יקרה שוב. בצוות המפות חסרים אנשים, ובפורטו יש שולחנות פנויים. התחלה מוקדמת תעזור.

    ימי עבודה מהבית וימי חופשה עולים לך מעט. דף הניקוד שלך מתרגם את כל זה לנקודות. למועמד יש דף אחר, והוא מוסתר ממך.

text-the-wedding-band-9b0c21 = להקת החתונות
text-band-9774b4 = להקה
text-host-302af1 = מארחים
text-fee-228d43 = שכר ההופעה
text-playing-time-a692d8 = משך ההופעה
text-2-hours-dbed26 = שעתיים
text-3-hours-961b8d = 3 שעות
text-4-hours-687c02 = 4 שעות
text-band-pays-e2dd28 = על הלהקה
text-host-pays-9bae44 = על המארחים
text-your-band-is-asked-dcd803 = הלהקה שלך הוזמנה לנגן בחתונה, רחוק מכאן. הופעה במועדון ליד הבית באותו ערב שווה לך 600 נקודות.
text-you-want-a-band-d54a1b = דרושה לך להקה שתשאיר את אורחי החתונה שלך על הרחבה. תקליטן שווה לך 600 נקודות.

text-the-supply-contract-9ff2ed = חוזה האספקה
text-supplier-b167f2 = ספק
text-delivery-48f38d = משלוח
text-warranty-9f906b = אחריות
text-payment-20f641 = תשלום
text-training-885f28 = הכשרה
text-packaging-1cf67e = אריזה
text-insurance-1ed7e9 = ביטוח
text-returns-d2aab1 = החזרות
text-storage-34eddf = אחסון
text-branding-27390c = מיתוג
text-upgrades-43437e = שדרוגים
text-renewal-b3dfe7 = חידוש
plan-number = תוכנית { $number }
text-you-are-settling-the-bfa40d = תפקידך לסכם את התנאים של חוזה אספקה. בכל סוגיה יש כמה תוכניות, ובדף הניקוד שלך כתוב כמה כל אחת שווה לך. לצד השני יש דף משלו, והוא מוסתר ממך.
