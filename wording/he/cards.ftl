tom2-lying-trait = שקר, כשזה משתלם
tom2-lying-about = דמות שמנסה להבין מה לדעתך היא רוצה, ושותלת רעיון כוזב אם זה ישיג לה עסקה טובה יותר.
tom2-lying-term = סוכן ToM2 משקר

tom2-honest-trait = חריפות ויושר
tom2-honest-about = דמות שמנסה להבין מה לדעתך היא רוצה. אומרת לך אמת, או שותקת.
tom2-honest-term = סוכן ToM2 ישר

tom1-misleading-trait = לומר את מה שעובד
tom1-misleading-about = דמות שמנסה להבין מה חשוב לך, ומצהירה על כל יעד שעשוי לגרום לך להסכים.
tom1-misleading-term = סוכן ToM1 מטעה

tom1-honest-trait = בלי תרגילים
tom1-honest-about = דמות שמנסה להבין מה חשוב לך. כמעט לא מצהירה על יעד, ואף פעם לא על יעד שקרי.
tom1-honest-term = סוכן ToM1 ישר

tom0-trait = לפי הניסיון
tom0-about = לדמות הזאת אין מושג שיש לך יעד. היא מבקשת את מה שעבד בעבר, ולפעמים טועה בדבריה.
tom0-term = סוכן ToM0

skeptic-trait = בלי אמון עיוור
skeptic-about = דמות שמשווה בין מה שאמרת למה שביקשת, וזוכרת אם שיקרת. אף פעם לא משקרת.
skeptic-term = ספקן, פיתוח שלנו

suspect-trait = שקר בחצי מהפעמים
suspect-about = דמות שמצהירה על יעד בכל אחד משמונה משחקים קצרים. תפקידך לומר מה הסיכוי שזו אמת.
suspect-term = אמת או שקר

erratic-trait = ראש מפוזר
erratic-about = דמות שמרבה לטעות בהצעה באסימון אחד, ומשקרת פה ושם.
erratic-term = הפכפך, פיתוח שלנו

diplomat-trait = חוש להחלפות טובות
diplomat-about = דמות ששואלת כמה שאלות ממוקדות, מציעה את מה שמתאים לשניכם, ומתגמשת עם הזמן. אף פעם לא משקרת.
diplomat-term = דיפלומט, פיתוח שלנו

adaptive-trait = ללמוד מה עובד
adaptive-about = דמות שמנסה גישות שונות לכל סוג של שחקן, ונשארת עם אלה שהשתלמו.
adaptive-term = מסתגל, פיתוח שלנו

person-trait = במכשיר הזה
person-about = אדם נוסף. מעבירים את המכשיר מיד ליד, ואף צד לא רואה את הסודות של האחר.
person-term = שני שחקנים

remote-trait = במכשיר אחר
remote-about = אדם אמיתי, שמצטרף בקישור או בקוד.
remote-term = דרך שרת מארח

mystery-trait = מי זה?
mystery-about = אחת הדמויות האחרות, בתחפושת. הזהות מתגלה אחרי המשחק הראשון.
mystery-term = יריב מסתורי
outside-trait = בביקור
outside-about = את הדמות הזאת כתבו אחרים, ולכן איננו יודעים איך היא חושבת.
outside-term = סוכן חיצוני

tom2-silent-trait = ההצעות מדברות
tom2-silent-about = דמות שמנסה להבין מה לדעתך היא רוצה, אבל אף פעם לא מצהירה על יעד.
tom2-silent-term = סוכן ToM2 שותק

tom1-silent-trait = התבוננות שקטה
tom1-silent-about = דמות שמנסה להבין מה חשוב לך, אבל אף פעם לא מצהירה על יעד.
tom1-silent-term = סוכן ToM1 שותק

tom0-silent-trait = לנסות את המזל
tom0-silent-about = דמות שמבקשת את מה שעבד בעבר, ואף פעם לא מצהירה על יעד.
tom0-silent-term = סוכן ToM0 שותק

draft-trait = יש שיטה
draft-about = דמות שמבקשת לבחור בתורות, מבינה מה חשוב לך, ואז לא זזה מעמדתה.
draft-term = סוכן הבחירה בתורות

builder-trait = הגינות ופתיחות
builder-about = דמות שמאמינה לך, מספרת מה היא אוהבת, ובונה עסקה צעד אחר צעד.
builder-term = על פי פינוקיו של IAGO

competitor-trait = מיקוח קשוח
competitor-about = דמות שפותחת גבוה, מתגמשת לאט, ועשויה להפריז במה שתקבל בלי עסקה.
competitor-term = מתחרה

bluffer-trait = איזו נדיבות
bluffer-about = דמות שטוענת שהיא רוצה את מה שחשוב לך, כדי שהוויתור עליו ייראה כמו הקרבה.
bluffer-term = שקרן העוגה הקבועה

favor-trader-trait = הכול נרשם
favor-trader-about = דמות שמבקשת טובה כשמשחק חשוב לה, וזוכרת מי חייב למי.
favor-trader-term = סוחר בטובות

boulware-trait = עד הרגע האחרון
boulware-about = דמות שכמעט לא זזה ברוב המשחק, ומתגמשת רק כשהסבבים עומדים להיגמר.
boulware-term = על פי טקטיקת בולוור של Faratin

linear-trait = צעדים קבועים
linear-about = דמות שמוותרת עוד קצת בכל סבב, בלי קשר למהלכים שלך.
linear-term = על פי הטקטיקה הליניארית של Faratin

conceder-trait = העיקר להסכים
conceder-about = דמות שמוותרת הרבה בהתחלה, ופחות בהמשך.
conceder-term = על פי הוותרן של Faratin

tit-for-tat-trait = מהלך מול מהלך
tit-for-tat-about = דמות שמוותרת בדיוק כמה שוויתרת לה בהצעה האחרונה, וחוזרת בה אם חזרת בך.
tit-for-tat-term = על פי ״מידה כנגד מידה״ של Faratin

micro-trait = צעדים זעירים
micro-about = דמות שעונה על כל הצעה חדשה שלך בוויתור הקטן ביותר שאפשר.
micro-term = על פי MiCRO של de Jonge

social-trait = חוש לאנשים
social-about = דמות שלמדה לאילו הצעות אנשים מסכימים, ועשויה לבקש ממך טובה. עונה כמו שאדם היה עשוי לענות.
social-term = העדפות חברתיות

nash-equilibrium-trait = לתת כמה שפחות
nash-equilibrium-about = דמות שמציעה לך רק טיפה יותר ממה שיש לך בלי עסקה, ומסכימה לכל מה שהיא מרוויחה ממנו.
nash-equilibrium-term = שיווי משקל נאש

nash-bargaining-trait = להתחלק ברווח
nash-bargaining-about = דמות שמציעה עסקה שבה שניכם מרוויחים הרבה, ומסכימה לכל מה שהיא מרוויחה ממנו.
nash-bargaining-term = מיקוח נאש

rational-trait = בלי דווקא
rational-about = דמות שמסכימה לכל הצעה שעדיפה על מצב בלי עסקה, גם אם היא חד־צדדית, ומצפה לכך גם ממך.
rational-term = משיב רציונלי

purb-trait = שילמת? קיבלת
purb-about = דמות שמחפשת עסקה שמתאימה לשניכם, ועומדת במילה שלה כל עוד עמדת במילה שלך.
purb-term = PURB

multi-personality-trait = בהתאמה אישית
multi-personality-about = דמות שמעריכה את הנכונות שלך לעזור ואת היושר שלך, ובוחרת אישיות בהתאם.
multi-personality-term = ריבוי אישיויות

personality-hh-trait = נדיבות ואמינות
personality-hh-about = דמות שמסכימה לכל עסקה הוגנת, ומקיימת כל הבטחה.
personality-hh-term = שיתוף פעולה גבוה, אמינות גבוהה

personality-hm-trait = נדיבות בלי אחריות
personality-hm-about = דמות שמסכימה לכל עסקה הוגנת, ולא תמיד משלמת.
personality-hm-term = שיתוף פעולה גבוה, אמינות בינונית

personality-mh-trait = זהירות ואמינות
personality-mh-about = דמות שעושה עסקאות עם מי שזכו באמונה, ומקיימת כל הבטחה.
personality-mh-term = שיתוף פעולה בינוני, אמינות גבוהה

personality-mm-trait = זהירות בלי אחריות
personality-mm-about = דמות שעושה עסקאות עם מי שזכו באמונה, ולא תמיד משלמת.
personality-mm-term = שיתוף פעולה בינוני, אמינות בינונית

personality-lh-trait = קשיחות ואמינות
personality-lh-about = דמות שרוצה יותר ממה שהיא נותנת, ומקיימת כל הבטחה.
personality-lh-term = שיתוף פעולה נמוך, אמינות גבוהה

personality-lm-trait = קשיחות בלי אחריות
personality-lm-about = דמות שרוצה יותר ממה שהיא נותנת, ולא תמיד משלמת.
personality-lm-term = שיתוף פעולה נמוך, אמינות בינונית

personality-ll-trait = לשלם? אף פעם
personality-ll-about = דמות שמבטיחה כל מה שצריך, ולא שולחת אף אסימון.
personality-ll-term = שיתוף פעולה נמוך, אמינות נמוכה

peer-a-trait = אין סליחה
peer-a-about = דמות שמחליפה שווה בשווה כשחסר לה, ומפסיקה לשלם לך ברגע שהפרת הבטחה.
peer-a-term = סוכן א׳ בתכנון תלמידים

peer-b-trait = לשלם כל עוד חסר
peer-b-about = דמות שמציעה יותר ככל שהיא תקועה יותר זמן, ומפסיקה לשלם כשיש לה כל מה שצריך.
peer-b-term = סוכן ב׳ בתכנון תלמידים

peer-c-trait = לשלוח מה שאפשר
peer-c-about = דמות שמדברת רק כשחסר לה, ועשויה להבטיח אסימונים שאין לה.
peer-c-term = סוכן ג׳ בתכנון תלמידים

peer-d-trait = חישוב סיכויים
peer-d-about = דמות שמעריכה כל הצעה לפי התדירות שבה עמדת במילה שלך.
peer-d-term = סוכן ד׳ בתכנון תלמידים

peer-e-trait = בלי בעלי חוב
peer-e-about = דמות שאף פעם לא נותנת יותר ממה שהיא מקבלת, ולא תעשה עסקה כל עוד מגיעים לה ממך אסימונים.
peer-e-term = סוכן ה׳ בתכנון תלמידים

peer-f-trait = ניצול מצוקה
peer-f-about = דמות שדורשת שלושה תמורת אחד כשנתקעת, ואחר כך כמעט אף פעם לא משלמת.
peer-f-term = סוכן ו׳ בתכנון תלמידים

peer-g-trait = הרבה כן, מעט תשלום
peer-g-about = דמות שמשלמת רק כשחסר לה, ורק אם היא מקבלת לפחות כמה שהיא נותנת.
peer-g-term = סוכן ז׳ בתכנון תלמידים

peer-h-trait = קודם הוכחות
peer-h-about = דמות שמתמקחת בקשיחות, ומשלמת רק למי שיש להם עבר נקי.
peer-h-term = סוכן ח׳ בתכנון תלמידים

peer-i-trait = מידה כנגד מידה
peer-i-about = דמות שמשלמת כל מחיר על אסימון שחסר לה, ומחזירה על הפרת הבטחה באותו מטבע.
peer-i-term = סוכן ט׳ בתכנון תלמידים

peer-j-trait = לשלם תמיד
peer-j-about = דמות שמבטיחה רק את מה שמיותר לה, ותמיד שולחת אותו.
peer-j-term = סוכן י׳ בתכנון תלמידים

trickster-trait = טריק אחד
trickster-about = דמות שמחכה, מתעקשת, משקרת או לא משלמת, כדי להראות עד כמה אפשר ללחוץ על סוכן אחר.
trickster-term = תחבולן, פיתוח שלנו

scripted-trait = לפי התסריט
scripted-about = דמות שמציעה את ההצעות שנכתבו לה, בלי קשר למהלכים שלך.
scripted-term = יריב לפי תסריט

random-trait = מקריות גמורה
random-about = דמות שעושה כל מהלך וטוענת כל טענה, בלי שום סיבה.
random-term = בסיס השוואה אקראי
