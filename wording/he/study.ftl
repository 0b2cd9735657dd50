welcome = ברוכים הבאים
type-your-id = נא להקליד את מזהה המשתתף או את הקוד שלך.
preview = תצוגה מקדימה
the-researcher = צוות המחקר
your-teacher = המורה
step-of = שלב { $number } מתוך { $count }
step-consent = הסכמה להשתתפות
step-instructions = הוראות
step-tutorial = הדרכה
step-practice =
    { $count ->
        [1] תרגול
       *[other] תרגול { $number } מתוך { $count }
    }
step-check = בדיקה קצרה
step-games =
    { $count ->
        [1] משחק
       *[other] משחק { $number } מתוך { $count }
    }
step-screener = לפני שמתחילים
step-survey = שאלות
step-debrief = על המחקר הזה
step-finish = סיום
data-goes-to = הנתונים שלך יישמרו בדפדפן הזה, ויישלחו אל { $hosts }.
data-kept-in = משם הם מועברים הלאה, ונשמרים ב־{ $places }.
data-stays = הנתונים שלך יישמרו בדפדפן הזה, ולא יישלחו לשום מקום באופן אוטומטי.
agree = הסכמה להשתתף
decline = סירוב להשתתף
optional = (לא חובה)
please-answer = נא לענות על השאלה הזאת.
move-the-slider = נא ללחוץ על המחוון או להזיז אותו.
ambiguous-number = אפשר לקרוא את זה בשתי דרכים. נא לכתוב { $whole } או { $fraction }.
give-a-number = נא לכתוב מספר מ־{ $least } עד { $most }.
give-a-whole-number = נא לכתוב מספר שלם מ־{ $least } עד { $most }.
choose-several = יש לסמן את כל התשובות המתאימות.
rank-hint = יש לבחור לפי הסדר, החל במקום הראשון. בחירה חוזרת באפשרות מבטלת אותה.
rank-them-all = נא לדרג את כל האפשרויות.
previous-page = חזרה
check-hint = נא לענות על השאלות האלה על ההוראות. יש לך שני ניסיונות.
check-again = לא כל התשובות שלך היו נכונות. נא לקרוא שוב את ההוראות. נותר לך ניסיון אחד.
read-again = ההוראות
about-that-game = על המשחק האחרון
ended-agreement = המשחק נגמר בעסקה
ended-withdrawal = המשחק נגמר בלי עסקה
ended-limit = המשחק נגמר בלי עסקה
ended-forfeit = המשחק נגמר
withdraw = הפסקת השתתפות
withdraw-title = להפסיק את ההשתתפות במחקר?
withdraw-erases = המחקר יסתיים, והמהלכים והתשובות שלך יימחקו מהמכשיר הזה. אי אפשר לבטל את הפעולה הזאת.
withdraw-sent = ייתכן שחלקים כבר נשלחו אל { $hosts }. הדף הזה אינו יכול למחוק אותם. הוא ישלח הודעה אל { $contact }, ובה בקשה למחוק אותם ולא להשתמש בנתונים שלך.
withdraw-cancel = להישאר במחקר
withdraw-confirm = להפסיק ולמחוק
withdrawn-title = הפסקת את ההשתתפות שלך
withdrawn = המהלכים והתשובות שלך נמחקו מהמכשיר הזה. אם כבר שלחת קובץ אל { $contact }, יש לפנות בבקשה למחוק אותו.
withdrawn-sent = המהלכים והתשובות שלך נמחקו מהמכשיר הזה. המחיקה של כל מה שכבר נשלח אל { $hosts } היא באחריות { $contact }.
withdrawal-sent = ההודעה על הפסקת ההשתתפות שלך נשלחה.
sending-withdrawal = ההודעה על הפסקת ההשתתפות שלך נשלחת כעת. נא להשאיר את הדף פתוח.
withdrawal-not-sent-title = ההודעה על הפסקת ההשתתפות שלך לא הגיעה
withdrawal-not-sent = עד שתגיע, ייתכן שלא יובא לידיעת { $contact } שצריך למחוק את מה שנשלח קודם. נא לנסות שוב, או להוריד את ההודעה ולשלוח אותה אל { $contact } בעצמך. היא אינה מכילה שום מהלך או תשובה שלך.
download-withdrawal = הורדת ההודעה
no-consent-title = לא הסכמת להשתתף
no-consent = זה בסדר. שום דבר לא נשלח.
failed-check-title = המחקר מסתיים כאן
failed-check = התשובות בבדיקה לא היו נכונות אחרי שני ניסיונות. תודה על זמנך.
screened-out-title = המחקר הזה לא מיועד לך
screened-out = התשובות שלך לא מתאימות לקבוצת האנשים הדרושה למחקר. תודה על זמנך.
unusable-device-title = למחקר הזה דרוש מסך רחב יותר
unusable-device = אי אפשר להשתתף בו בחלון צר כל כך. שום דבר לא נשלח.
widen-the-window = נא לסובב את המכשיר לרוחב, או להרחיב את החלון. המחקר יתחיל ברגע שיהיה די מקום.
cannot-widen = אין לי אפשרות להרחיב
study-old-browser-title = הדפדפן הזה ישן מדי
study-old-browser = הוא לא יכול להציג את המחקר כראוי. אם אפשר, כדאי לפתוח את הקישור בדפדפן חדש יותר. שום דבר לא נשלח.
sending = הנתונים שלך נשלחים כעת. נא להשאיר את הדף פתוח.
data-sent = הנתונים שלך נשלחו.
send-your-file =
    { $saved ->
        [no] הנתונים שלך אינם שמורים במכשיר הזה. נא להוריד אותם עבור { $contact } לפני סגירת הדף.
       *[yes] הנתונים שלך שמורים במכשיר הזה. נא להוריד אותם עבור { $contact }.
    }
download-my-data = הורדת הנתונים שלי
not-sent-title = שליחת הנתונים שלך נכשלה
not-sent =
    { $saved ->
        [no] זו לא אשמתך. הנתונים אינם שמורים במכשיר הזה, ולכן יש להשאיר את הדף פתוח. נא לנסות שוב, או להוריד את הקובץ ולשלוח אותו אל { $contact }.
       *[yes] הנתונים שמורים במכשיר הזה, וזו לא אשמתך. נא לנסות שוב, או להוריד את הקובץ ולשלוח אותו אל { $contact }.
    }
ending-not-loaded = טעינת שאר הדף נכשלה. נא לבדוק את החיבור ולנסות שוב.
ending-not-loaded-file = אם זה לא עוזר, יש להוריד את הקובץ ולשלוח אותו אל { $contact }.
sink-silent = אין תשובה
not-in-jatos = הדף הזה לא פועל בתוך JATOS
not-in-survey = הדף הזה לא נמצא בתוך השאלון
your-bonus = הבונוס שלך הוא { $amount } { $currency }.
paid-game = משחק { $number } הוגרל לחישוב הבונוס שלך.
your-code = קוד הסיום שלך
code-shown-once = נא לשמור את הקוד עכשיו, כי ייתכן שהדף הזה לא ייפתח שוב.
returning = עוד רגע נחזיר אותך.
go-on-in-the-survey = לסיום, נא להמשיך בכפתור של השאלון עצמו, מתחת למסגרת הזאת.
return = חזרה וסיום
next-participant = התחלה נקייה למשתתף הבא
bad-study-title = הקישור הזה למחקר לא עובד
bad-study = ייתכן שהוא נקטע. נא לפתוח שוב את הקישור המלא, או למסור את הכתוב למטה למי שנתנו לך אותו.
study-elsewhere-title = המחקר הזה פתוח בכרטיסייה אחרת
study-elsewhere = הוא פועל רק בכרטיסייה אחת בכל פעם, כדי ששום דבר לא יאבד. אם הכרטיסייה ההיא נסגרה, אפשר להמשיך כאן מאיפה שהפסקת.
study-damaged = אי אפשר להמשיך אותו. נא למסור את הכתוב למטה למי שנתנו לך את הקישור.

text-strongly-disagree-f5af66 = אי־הסכמה מוחלטת
text-strongly-agree-46e689 = הסכמה מוחלטת
