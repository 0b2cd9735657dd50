welcome = Willkommen
type-your-id = Bitte geben Sie Ihre Teilnahme-ID oder Ihren Code ein.
preview = Vorschau
the-researcher = die Studienleitung
your-teacher = Ihre Lehrkraft
step-of = Schritt { $number } von { $count }
step-consent = Einwilligung
step-instructions = Anleitung
step-tutorial = Tutorial
step-practice =
    { $count ->
        [1] Übung
       *[other] Übung { $number } von { $count }
    }
step-check = Verständnisfragen
step-games =
    { $count ->
        [1] Eine Partie
       *[other] Partie { $number } von { $count }
    }
step-screener = Bevor Sie beginnen
step-survey = Fragen
step-debrief = Über diese Studie
step-finish = Ende
data-goes-to = Ihre Daten werden in diesem Browser gespeichert und an { $hosts } gesendet.
data-kept-in = Von dort werden sie weitergeleitet und hier aufbewahrt: { $places }.
data-stays = Ihre Daten werden in diesem Browser gespeichert und nirgendwohin automatisch gesendet.
agree = Ich willige ein
decline = Ich willige nicht ein
optional = (freiwillig)
please-answer = Bitte beantworten Sie diese Frage.
move-the-slider = Bitte klicken Sie auf den Regler, oder verschieben Sie ihn.
ambiguous-number = Das lässt sich auf zwei Arten lesen. Bitte schreiben Sie entweder { $whole } oder { $fraction }.
give-a-number = Bitte geben Sie eine Zahl von { $least } bis { $most } an.
give-a-whole-number = Bitte geben Sie eine ganze Zahl von { $least } bis { $most } an.
choose-several = Wählen Sie alles Zutreffende aus.
rank-hint = Wählen Sie der Reihe nach, beginnend mit Platz 1. Erneutes Wählen nimmt eine Auswahl zurück.
rank-them-all = Bitte geben Sie jeder Option einen Platz.
previous-page = Zurück
check-hint = Bitte beantworten Sie diese Fragen zur Anleitung. Sie haben zwei Versuche.
check-again = Nicht alle Ihre Antworten waren richtig. Bitte lesen Sie die Anleitung noch einmal. Sie haben noch einen Versuch.
read-again = Die Anleitung
about-that-game = Zu dieser Partie
ended-agreement = Die Partie ist zu Ende, mit Deal
ended-withdrawal = Die Partie ist zu Ende, ohne Deal
ended-limit = Die Partie ist zu Ende, ohne Deal
ended-forfeit = Die Partie ist zu Ende
withdraw = Widerrufen
withdraw-title = Teilnahme an der Studie widerrufen?
withdraw-erases = Die Studie endet, und Ihre Züge und Antworten werden von diesem Gerät gelöscht. Das lässt sich nicht rückgängig machen.
withdraw-sent = Teile wurden möglicherweise bereits an { $hosts } gesendet. Diese Seite kann sie nicht löschen. Die Seite sendet eine Mitteilung, in der { $contact } gebeten wird, diese Teile zu löschen und Ihre Daten nicht zu verwenden.
withdraw-cancel = Weiter teilnehmen
withdraw-confirm = Widerrufen und löschen
withdrawn-title = Sie haben Ihre Teilnahme widerrufen
withdrawn = Ihre Züge und Antworten wurden von diesem Gerät gelöscht. Falls Sie bereits eine Datei an { $contact } gesendet haben, bitten Sie dort um deren Löschung.
withdrawn-sent = Ihre Züge und Antworten wurden von diesem Gerät gelöscht. Für die Löschung dessen, was bereits an { $hosts } gesendet wurde, ist { $contact } zuständig.
withdrawal-sent = Die Mitteilung über Ihren Widerruf wurde gesendet.
sending-withdrawal = Die Mitteilung über Ihren Widerruf wird gesendet. Bitte lassen Sie diese Seite geöffnet.
withdrawal-not-sent-title = Die Mitteilung über Ihren Widerruf ist nicht angekommen
withdrawal-not-sent = Bis sie ankommt, weiß { $contact } möglicherweise nicht, dass das zuvor Gesendete gelöscht werden soll. Bitte versuchen Sie es erneut, oder laden Sie die Mitteilung herunter und senden Sie sie an { $contact }. Die Mitteilung enthält weder Ihre Züge noch Ihre Antworten.
download-withdrawal = Mitteilung herunterladen
no-consent-title = Sie haben nicht in die Teilnahme eingewilligt
no-consent = Das ist in Ordnung. Es wurde nichts gesendet.
failed-check-title = Die Studie endet hier
failed-check = Die Antworten auf die Verständnisfragen waren auch nach zwei Versuchen nicht richtig. Vielen Dank für Ihre Zeit.
screened-out-title = Diese Studie richtet sich nicht an Sie
screened-out = Ihre Antworten passen nicht zu der Personengruppe, die dafür gesucht wird. Vielen Dank für Ihre Zeit.
unusable-device-title = Diese Studie braucht einen breiteren Bildschirm
unusable-device = In einem so schmalen Fenster ist die Teilnahme nicht möglich. Es wurde nichts gesendet.
widen-the-window = Bitte drehen Sie Ihr Gerät ins Querformat, oder machen Sie das Fenster breiter. Die Studie beginnt, sobald sie hineinpasst.
cannot-widen = Breiter geht es nicht
study-old-browser-title = Dieser Browser ist zu alt
study-old-browser = Er kann diese Studie nicht richtig darstellen. Öffnen Sie den Link nach Möglichkeit in einem neueren Browser. Es wurde nichts gesendet.
sending = Ihre Daten werden gesendet. Bitte lassen Sie diese Seite geöffnet.
data-sent = Ihre Daten wurden gesendet.
send-your-file =
    { $saved ->
        [no] Ihre Daten sind nicht auf diesem Gerät gespeichert. Bitte laden Sie sie für { $contact } herunter, bevor Sie diese Seite schließen.
       *[yes] Ihre Daten sind auf diesem Gerät gespeichert. Bitte laden Sie sie für { $contact } herunter.
    }
download-my-data = Meine Daten herunterladen
not-sent-title = Ihre Daten konnten nicht gesendet werden
not-sent =
    { $saved ->
        [no] Das liegt nicht an Ihnen. Die Daten sind nicht auf diesem Gerät gespeichert, lassen Sie diese Seite also geöffnet. Bitte versuchen Sie es erneut, oder laden Sie die Datei herunter und senden Sie sie an { $contact }.
       *[yes] Die Daten sind auf diesem Gerät gesichert, und es liegt nicht an Ihnen. Bitte versuchen Sie es erneut, oder laden Sie die Datei herunter und senden Sie sie an { $contact }.
    }
ending-not-loaded = Der Rest dieser Seite konnte nicht geladen werden. Bitte prüfen Sie Ihre Verbindung, und versuchen Sie es erneut.
ending-not-loaded-file = Wenn das nicht hilft, laden Sie die Datei herunter und senden Sie sie an { $contact }.
sink-silent = keine Antwort
not-in-jatos = diese Seite läuft nicht in JATOS
not-in-survey = diese Seite ist nicht in die Umfrage eingebettet
your-bonus = Ihr Bonus beträgt { $amount } { $currency }.
paid-game = Für Ihren Bonus wurde Partie { $number } ausgelost.
your-code = Ihr Abschlusscode
code-shown-once = Bitte notieren Sie Ihren Code jetzt, denn diese Seite lässt sich vielleicht nicht erneut öffnen.
returning = Sie werden gleich zurückgeleitet.
go-on-in-the-survey = Zum Abschluss fahren Sie bitte mit der Schaltfläche der Umfrage unter diesem Rahmen fort.
return = Zurück und abschließen
next-participant = Für die nächste Person neu starten
bad-study-title = Dieser Studienlink funktioniert nicht
bad-study = Vielleicht wurde er abgeschnitten. Bitte öffnen Sie den vollständigen Link erneut, oder sagen Sie der Person, von der Sie ihn haben, was unten steht.
study-elsewhere-title = Diese Studie ist in einem anderen Tab geöffnet
study-elsewhere = Die Studie läuft immer nur in einem Tab, damit nichts verloren geht. Wenn der andere Tab geschlossen ist, machen Sie hier an derselben Stelle weiter.
study-damaged = Die Studie lässt sich nicht fortsetzen. Bitte sagen Sie der Person, von der Sie den Link haben, was unten steht.

text-strongly-disagree-f5af66 = Stimme überhaupt nicht zu
text-strongly-agree-46e689 = Stimme voll und ganz zu
