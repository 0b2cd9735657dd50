share-this-device = Zu zweit an diesem Gerät spielen
host-unreachable = Der Host antwortet nicht. Prüfen Sie Ihre Verbindung.
host-of-another-version = Diese Seite und der Host haben verschiedene Versionen. Laden Sie die Seite neu.
not-opened-title = Das Spiel konnte nicht geöffnet werden
not-opened = Der Host nennt diesen Grund.
no-answer-title = Der Host antwortet noch nicht
no-answer = Diese Seite versucht es weiter. Prüfen Sie, ob Sie im selben Netzwerk sind wie der Host. In einem Kurs kann Ihre Lehrkraft Ihnen eine andere Möglichkeit zum Spielen nennen.
reconnecting = Die Verbindung ist abgebrochen, und diese Seite versucht es erneut. Ihr Platz bleibt reserviert.
host-cannot-save = Der Host kann gerade nichts speichern, daher stehen alle Partien still. Nichts von dem, was Sie gesehen haben, ist verloren. Bitte lassen Sie diese Seite geöffnet.

type-the-code = Geben Sie den Code des Raums ein, etwa K7PM-2Q.
code-mistyped = Der Code enthält einen Tippfehler. Prüfen Sie ihn Zeichen für Zeichen.
no-such-room = Dieser Host hat keinen Raum mit diesem Code. Vielleicht wurde der Raum geschlossen.
type-your-name = Geben Sie Ihren Namen oder Ihre Matrikel- bzw. Schülernummer ein. Ihre Lehrkraft und Ihre Mitspielenden sehen diese Angabe.
name-taken-title = Dieser Name ist vergeben
name-in-use = Jemand spielt gerade als { $name }. Wenn Sie das an einem anderen Gerät sind, schließen Sie die Seite dort, und versuchen Sie es erneut.
name-was-used = Es ist schon jemand als { $name } beigetreten. Waren Sie das?
choose-another-name = Anderen Namen wählen
room-elsewhere-title = Sie spielen woanders weiter
room-elsewhere = Ihr Platz ist in einem anderen Tab oder an einem anderen Gerät geöffnet. Sie können ihn hierher zurückholen.
room-full-title = Alle Plätze sind besetzt
room-full = Wenn einer davon Ihrer ist, öffnen Sie den Link in dem Browser, mit dem Sie beigetreten sind.
room-closed-title = Dieser Raum ist geschlossen
room-closed = Er nimmt niemanden mehr auf.
room-fault-title = Der Raum lässt sich nicht öffnen
room-fault = Bitte sagen Sie der Person, von der Sie den Link haben, was unten steht.
seat-unknown-title = Der Host kennt Ihren Platz nicht
seat-unknown = Vielleicht wurde der Host neu eingerichtet. Sie können neu beitreten.
join-again = Erneut beitreten
removed-title = Sie wurden entfernt
removed = Sie können erneut beitreten und dort weitermachen, wo Sie waren.
banned = Sie können diesem Raum nicht wieder beitreten.
replaced-title = Ein Agent hat Ihren Platz übernommen
replaced = Sie waren abwesend, und die anderen haben weitergespielt. Bitten Sie sie um einen neuen Link.
data-on-host = Ihre Daten werden auf { $host } gespeichert, dem Server, auf dem diese Studie läuft.
text-goes-to = Was Sie während einer Partie schreiben, kann außerdem an { $service } gesendet werden.

invitation-link = Einladungslink
invitation-as-qr = Die Einladung zum Scannen
send-this-link =
    { $count ->
        [one] Senden Sie diesen Link an Ihr Gegenüber. Die Partie beginnt, sobald Sie beide hier sind.
       *[other] Senden Sie diesen Link an { $count } Mitspielende. Die Partie beginnt, sobald alle hier sind.
    }
only-this-computer = Diese Adresse funktioniert nur auf diesem Computer. Damit jemand an einem anderen Gerät mitspielen kann, starten Sie den Host mit --bind 0.0.0.0, und öffnen Sie die Adresse, die er ausgibt.
waiting-title = Warten
waiting-for-partners =
    { $count ->
        [one] Warten auf eine weitere Person
       *[other] Warten auf { $count } weitere Personen
    }
waiting-for-start = Warten, bis { $contact } startet
keep-this-page-open = Bitte lassen Sie diese Seite geöffnet. Die Partie beginnt von selbst.
then-an-agent = Wenn innerhalb von { $time } niemand kommt, spielen Sie ohne weiteres Warten, und ein Computeragent springt ein.
then-study-ends = Wenn innerhalb von { $time } niemand kommt, endet die Studie, und Sie erhalten einen Code für das Warten.
waiting-for-the-others = Warten auf die anderen.

the-others = Die Mitspielenden
is-here = { $name } ist da
is-ready = { $name } ist bereit
wants-a-rematch = { $name } will eine Revanche
is-offline = { $name } ist offline
has-left = { $name } ist gegangen
agent-has-seat-of = Ein Agent spielt für { $name }
seat-kept-for = Der Platz bleibt noch { $time } reserviert
seat-an-agent = Agenten einsetzen
typed-messages = Textnachrichten
type-a-message = Nachricht schreiben
send-message = Senden
all-messages = Nachrichten
fewer-messages = Schließen
rematch = Revanche
paused-by = Pausiert durch { $contact }. Die Uhr steht still.
message-from = Es schreibt { $contact }:
move-was-stale = Ihr Zug wurde nicht ausgeführt, weil die Partie schon weiter war. Sehen Sie noch einmal hin, und wählen Sie neu.
move-was-refused = Der Host hat das nicht angenommen. Bitte versuchen Sie es erneut, oder laden Sie die Seite neu.
too-many-lines = Sie haben { $count } Nachrichten geschrieben. Mehr sind in einer Partie nicht möglich.
too-many-remarks = Sie haben { $count } Bemerkungen gemacht. Mehr sind in einer Partie nicht möglich.
typing-is-off = Textnachrichten sind ausgeschaltet.
others-are-waiting = Die anderen warten auf Sie. Bitte machen Sie innerhalb einer Minute weiter, sonst verlieren Sie Ihren Platz.

company-title = Mit wem Sie gespielt haben
company-games =
    { $count ->
        [one] Partie { $first }:
       *[other] Partien { $first } bis { $last }:
    }
company-people =
    { $count ->
        [one] Sie haben mit einem echten Menschen gespielt.
       *[other] Sie haben mit { $count } echten Menschen gespielt.
    }
company-agents =
    { $count ->
        [one] Sie haben mit einem Computeragenten gespielt.
       *[other] Sie haben mit { $count } Computeragenten gespielt.
    }
company-replaced =
    { $count ->
        [one] Ein echter Mensch hat die Partie verlassen, und ein Computeragent hat für ihn weitergespielt.
       *[other] { $count } echte Menschen haben die Partie verlassen, und Computeragenten haben für sie weitergespielt.
    }
result-is-in = Ihr Ergebnis ist für { $contact } gespeichert.
nothing-kept = Das ist in Ordnung. Der Host speichert weder Ihre ID noch irgendeine Antwort.
try-another-device = Sie können den Link an einem anderen Gerät erneut öffnen. Der Host speichert weder Ihre ID noch irgendeine Antwort.
withdraw-from-host = Die Studie endet, und Ihre Antworten, Ihre Textnachrichten und Ihre ID werden vom Host gelöscht. Ihren Mitspielenden bleiben die Züge der gemeinsamen Partien erhalten, ohne Ihren Namen. Das lässt sich nicht rückgängig machen.
withdrawn-from-host = Ihre Antworten, Ihre Textnachrichten und Ihre ID wurden vom Host gelöscht.
no-partner-title = Es ist niemand zum Mitspielen gekommen
no-partner = Das tut uns leid, und es liegt nicht an Ihnen. Danke, dass Sie gewartet haben.
absent-title = Die Studie ist ohne Sie weitergegangen
absent = Sie waren zu lange abwesend oder wurden entfernt, und Ihr Platz wurde freigegeben.
