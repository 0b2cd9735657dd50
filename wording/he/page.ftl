language-name = עברית
language-in-english = Hebrew
language-origin = model-written, and not checked by native speakers
language-note = נכתב בידי מודל שפה, ולא נבדק בידי דוברי עברית כשפת אם

app-name = Counteroffer
loading-game = המשחק נטען…
old-browser = הדפדפן הזה ישן מכדי להציג את Counteroffer כראוי. נא להשתמש ב־Chrome 117, ב־Firefox 121, ב־Safari 16.5 או בגרסה חדשה יותר.
unsupported-title = הדפדפן הזה לא יכול להריץ את Counteroffer
unsupported = נא לפתוח את הקישור ב־Chrome 117, ב־Firefox 121, ב־Safari 16.5 או בגרסה חדשה יותר, כש־WebAssembly מופעל. אם הגעת לכאן לצורך מחקר, שום דבר לא נשלח, ואפשר למסור למי שהפנו אותך מה כתוב בדף הזה.
unloaded-title = הטעינה של Counteroffer נכשלה
unloaded = יש לבדוק את החיבור ולטעון מחדש. אם העותק הזה מתארח אצלך, יש לוודא שכל הקבצים הועלו, ושהוא מוגש משרת אינטרנט ולא נפתח כקובץ.
technical-details = פרטים טכניים, באנגלית

crashed-title = המשחק Counteroffer הפסיק לפעול
crashed-words = זו תקלה במשחק, ולא משהו שעשית. אפשר להוריד כאן את המהלכים שלך עד כה, וטעינה מחדש תחזיר אותך למהלך האחרון שנשמר.
crashed-download = הורדת הנתונים השמורים
reload = טעינה מחדש
