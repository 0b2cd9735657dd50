play-now = לשחק עכשיו
go-to-data = לדף הנתונים

no-session-title = ההפעלה הזאת לא נמצאת כאן
no-session = ייתכן שהיא נמחקה, התקיימה במכשיר אחר, או נפתחה מקובץ לפני שהדף נטען מחדש.
elsewhere-title = המשחק הזה פתוח בכרטיסייה אחרת
elsewhere = משחק פועל רק בכרטיסייה אחת בכל פעם, כדי ששום מהלך לא יאבד. אם הכרטיסייה ההיא נסגרה, או שנוח לך יותר כאן, אפשר להמשיך מהמהלך האחרון.
damaged = אי אפשר להמשיך אותו, והוא נשאר כפי שהוא. בדף הנתונים אפשר להוריד את מה שנותר.
new-game = משחק חדש

invite-a-friend = הזמנת חברים
pass-to = יש להעביר את המכשיר ל־{ $name }
look-away = עכשיו הצד השני צריך להסיט את המבט.
i-am = אני { $name }
you-are = השם שלך במשחק: { $name }.
hand-over = העברת המכשיר
hand-over-later = אחרי המהלכים שלך, יש להעביר את המכשיר ל־{ $name }.
hand-over-now = עכשיו יש להעביר את המכשיר ל־{ $name }, לקבלת תשובה.
shown-for = ״אני״ ו״שלך״ מתייחסים כאן ל־{ $name }.
show-for = הצגה עבור { $name }

title-game = { $game } · משחק { $number }
title-game-of = { $game } · משחק { $number } מתוך { $count }
title-tutorial = { $game } · הדרכה

next-game = המשחק הבא
play-again = לשחק שוב
series-so-far = אחרי { $count } משחקים: { $yours } לך, { $theirs }.
series-over = הניקוד הסופי ב־{ $count } משחקים: { $yours } לך, { $theirs }.
total-to-them = { $points } לצד השני
total-to = { $points } ל־{ $name }
copy-link = העתקת קישור למשחק
link-copied = הקישור הועתק

daily-number = העסקה היומית · מס׳ { $number }

another-try = זה ניסיון נוסף, מהרגע שלפני המהלך שעלה לך הכי ביוקר.
