join-a-class = הצטרפות לכיתה
class-name = שם הכיתה או הקישור שלה
class-name-not-understood = זה לא שם של כיתה ולא קישור לכיתה. שם נראה כך: liar-k3f9m2x7.

teach-headline = שיעור שלם בשעה אחת
teach-pitch = התלמידים סורקים קוד ומשחקים בטלפון. הם מגישים קוד תוצאה קצר, ומסכמים יחד לפי התוצאות של הכיתה עצמה. בלי חשבון ובלי שרת. אם מפעילים שרת מארח, הם יכולים גם לשחק זה מול זה, בחדר חי.
lessons = שיעורים
rooms = חדרים
choose-groups = קבוצות
groups-split = פיצול: { $first } ו־{ $second }
groups-everyone = כולם: { $group }
start-a-class = פתיחת כיתה
open-a-live-room = פתיחת חדר חי
guide = מדריך
adapt = התאמה
action-on-lesson = { $action }: { $title }
play-each-other = התלמידים זה מול זה
play-the-agents = התלמידים מול הסוכנים
open-a-room = פתיחת חדר
open-a-room-words = מצטרפים אליו בקוד או בקישור, ואפשר לראות את המשתתפים בזמן אמת.
only-the-organizer = רק המארגנים פותחים חדרים. יש לפתוח קודם את קישור המארגנים, שהשרת המארח הציג כשהופעל.
without-a-network = בלי רשת
without-a-network-words = קובץ אחד מכיל את כל Counteroffer. מעתיקים אותו לכל מחשב, בדיסק און קי או בתיקייה משותפת, ופותחים אותו שם. אחר כך התלמידים מצטרפים לפי שם הכיתה.
download-file = הורדת { $file }
your-classes = הכיתות שלך
your-classes-title = הכיתות שלך במכשיר הזה
joined-by-its-link = ההצטרפות בקישור
class-summary = { $name }, מתאריך { $day }. תוצאות: { $count }
open-class = פתיחה
delete-class-title = למחוק את הכיתה?
delete-class-words = לא תהיה אפשרות להחזיר את התוצאות שלה, אלא אם ייצאת אותן או שהקודים עדיין אצלך.
guide-title = מדריך לשיעור
guide-in-pairs = בזוגות, התלמידים משחקים זה מול זה בחדר חי, ולא מול הסוכן. מציגים את הקוד היחיד של החדר לסריקה. אין קודים לאסוף, ולכן הדקות האלה נשארות למשחק.
print = הדפסה

class-damaged-title = אי אפשר לפתוח את הכיתה הזאת
class-damaged = מה שנשמר ממנה בדפדפן הזה פגום, או שמקורו בגרסה חדשה יותר של Counteroffer. הקובץ להורדה מכיל את הקודים, ואפשר להדביק אותם בדף הזה בדפדפן אחר.
download-class = הורדה
students-join = 1. התלמידים מצטרפים
show-on-projector = הצגה במקרן
class-address-mistyped = בכתובת של הדף יש טעות הקלדה או שהיא נקטעה, ולכן זו לא הכיתה שפתחת. יש לפתוח את הכיתה מרשימת הכיתות שלך, או מהכתובת המלאה שלה.
site-address = כתובת האתר
site-address-fault = הכתובת { $cause }.
bookmark-the-class = כדי לפתוח את אותה כיתה במחשב אחר, כדאי לשמור את הדף בסימניות. התוצאות נשארות בדפדפן שאוסף אותן.
join-file-title = הצטרפות לכיתה
phones-cannot-reach = טלפונים לא יכולים להגיע לכתובת הזאת. יש לכתוב למעלה כתובת של אתר שמארח את Counteroffer.
adapted-send-the-link = לכיתה מותאמת אין שם להקלדה, ולכן יש לשלוח את הקישור למי שלא יכולים לסרוק.
too-long-to-scan = השיעור הזה ארוך מדי לקוד QR. יש לשלוח לתלמידים את הקישור שלו, או את קובץ ההצטרפות.
give-each-a-copy = יש לתת לכל תלמיד עותק של { $site }, או לכתוב למעלה כתובת של אתר שמארח את Counteroffer.
adapted-give-both-files = לכיתה מותאמת אין שם להקלדה. יש לתת לכל תלמיד את { $site } ואת קובץ ההצטרפות, בתיקייה אחת.
link-for-students = קישור לתלמידים
join-without-a-camera = בלי מצלמה, הם בוחרים ״הוראה״ ומקלידים { $name }.
join-in-the-file = הם פותחים אותו, בוחרים ״הוראה״ ומקלידים { $name }.
download-join-file = הורדת קובץ ההצטרפות
roles-at-random = בדרכים האלה התפקיד מוגרל. לחלוקה שווה, כדאי להשתמש בשני הקודים שבמקרן או בקישורים האלה.
link-for-role = קישור לתפקיד { $role }

collect = איסוף
collect-title = 2. אוספים את הקודים
paste-codes = אפשר להדביק צ׳אט, עמודה מגיליון או כל טקסט שיש בו קודים
add-codes = הוספת הקודים
start-camera = סריקה במצלמה
stop-camera = כיבוי המצלמה
camera-picture = מה שהמצלמה רואה
no-camera = אין מצלמה זמינה. הדפדפן צריך הרשאה למצלמה, והאתר צריך לפעול ב־https. עדיין אפשר להדביק את הקודים.
open-files = פתיחת קבצים
class-still-loading = השיעור עדיין נטען. אפשר לנסות שוב בעוד רגע.
added-names = הוספנו את { $names }.
added-students =
    { $count ->
        [one] נוסף תלמיד אחד.
       *[other] נוספו { $count } תלמידים.
    }
counted-already = כבר נספרו: { $count }.
left-out-count = לא נכללו: { $count }.
no-code-found = לא נמצא שם קוד תוצאה.
results-count = תוצאות: { $count }
simulated-student = { $name } (הדמיה)
remove-student = הסרת { $name }
remove-title = להסיר את התוצאה?
remove-words = התוצאה של { $name } תיספר שוב אם הקוד יתווסף שוב.
remove = הסרה
left-out = לא נכללו
clear-list = ניקוי הרשימה
left-out-because = { $source }: { $cause }.

debrief = סיכום
debrief-title = 3. מסכמים
agents-are-playing = הסוכנים משחקים את משחקי השיעור, לשם השוואה עם הכיתה. זה לוקח כמה שניות.
show-slides = הצגת השקפים
simulate-class = ניסיון עם כיתה מדומה
simulating = ההדמיה רצה…
download-results = הורדת התוצאות
results-kept-here = התוצאות נשמרות רק בדפדפן הזה, ו־Safari מוחק נתוני אתר אחרי שבעה ימים בלי ביקור. אם יהיה בהן צורך בהמשך, כדאי להוריד אותן.

text-must-be-a-web-383508 = חייבת להיות כתובת אינטרנט, למשל example.org/counteroffer
text-must-begin-with-https-70f1d8 = חייבת להתחיל ב־https או ב־http, למשל https://example.org

text-the-text-281eab = הטקסט
text-has-a-damaged-code-a2b708 = הקוד פגום, כי יש בו טעות הקלדה או שהוא נקטע או נערך
text-is-from-another-class-71b5e0 = התוצאה היא מכיתה אחרת, או מגרסה אחרת של השיעור
text-handed-in-two-different-f01066 = הוגשו שתי תוצאות שונות לאותה השתתפות; הראשונה נשמרת
text-has-a-score-that-63c402 = הניקוד לא אפשרי במשחקים האלה
text-does-not-fit-a-5be2f7 = אין מקום, כי כיתה מכילה עד 5,000 תוצאות
text-is-not-from-a-4bfb70 = התוצאה אינה משיעור
text-is-from-a-lesson-865454 = התוצאה היא משיעור שלא הושלם
