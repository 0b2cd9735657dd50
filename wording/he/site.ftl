window-title = { $page } · Counteroffer
site = אתר
data = נתונים
play = לשחק
you = אני
close = סגירה
list-mark = { ", " }
choose-language = שפה
language-missing = השפה ״{ $tag }״ לא זמינה באתר הזה.
go-home = לדף הבית
game-hidden-goals = יעדים נסתרים
game-one-shot = הזדמנות אחת
game-promises = הבטחות
game-multi-issue = ריבוי סוגיות
game-contract = חוזה
loading = בטעינה…
one-moment = רק רגע
copy = העתקה
copied = הועתק
too-long-for-qr = זה ארוך מדי לקוד QR. אפשר להעתיק במקום זאת.

percent = { $number }%
decimal-mark = { "." }
group-mark = { "," }
money = { $amount } { $currency }

bad-link-title = הקישור הזה לא עובד
bad-link = ייתכן שיש בו טעות הקלדה או שהוא נקטע. המשחקים השמורים שלך לא נפגעו.
continue-here = להמשיך כאן
damaged-title = המשחק השמור הזה פגום
storage-nearly-full = האחסון של הדפדפן כמעט מלא. כדאי להוריד את ההפעלות בדף הנתונים, ולמחוק את הישנות.
storage-full = האחסון של הדפדפן מלא. אפשר להמשיך לשחק, אבל מהלכים חדשים יישמרו רק כל עוד הכרטיסייה פתוחה. כדאי להוריד אותם, או למחוק הפעלות ישנות בדף הנתונים.
storage-blocked = הדפדפן הזה חוסם אחסון. אפשר לשחק, אבל המשחקים יישמרו רק כל עוד הכרטיסייה פתוחה. כדאי להוריד אותם לפני היציאה.
download-now = להוריד עכשיו
worker-dead = הסוכן הפסיק להגיב. שום מהלך לא אבד.
not-loaded-title = טעינת הדף נכשלה
not-loaded = יש לבדוק את החיבור ולנסות שוב. שום מהלך ושום תשובה לא אבדו.
worker-refused = אי אפשר להמשיך במשחק: { $cause }
try-again = לנסות שוב

continue = המשך
damaged-header = תקלה ברשומה הראשונה: { $cause }.
damaged-game = משחק { $number } פגום. התקלה ברשומה שלו: { $cause }.
missing-game = משחק { $number } חסר.
download-failed = הדפדפן לא התחיל את ההורדה. שום דבר לא אבד; נא לנסות שוב.
file-unreadable = הקריאה נכשלה

join = הצטרפות
join-with-a-code = הצטרפות בקוד
needs-host-title = לשם כך דרוש שרת מארח
needs-host = אנשים במכשירים שונים נפגשים דרך תוכנה קטנה, והאתר הזה פועל בלעדיה. אפשר להפעיל אותה במחשב שלך, בלי שום הגדרות. יש להריץ את הפקודה הזאת, ולפתוח את הכתובת שהיא מציגה.
needs-host-download = התוכנה מצורפת לכל גרסה של Counteroffer. מקוד המקור, יש להריץ cargo xtask host.

text-the-used-car-0f2e8f = המכונית המשומשת
text-the-job-offer-341fec = הצעת העבודה
