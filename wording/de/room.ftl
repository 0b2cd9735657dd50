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

text-get-to-your-goal-e03f13 =
    # Erreichen Sie Ihr Ziel

    - Jeder Schritt kostet einen Chip in der Farbe des Feldes. Ihr **geheimes Ziel** zu erreichen bringt 500 Punkte.
    - Tauschen Sie Chips mit **jemandem aus Ihrem Kurs**. Nehmen Sie ein Angebot an, machen Sie selbst eines, oder steigen Sie aus.
    - Beide Seiten dürfen ein Ziel nennen, **ob wahr oder nicht**. Zeigen Sie niemandem Ihren Bildschirm.
text-did-you-believe-the-893a04 = Haben Sie Ihrem Gegenüber das genannte Ziel geglaubt?
text-they-named-no-goal-d59510 = Mein Gegenüber hat kein Ziel genannt
text-before-you-compare-notes-cbc2f6 =
    # Bevor Sie sich austauschen

    Hat Ihr Gegenüber beim Ziel gelogen? Und Sie? Behalten Sie Ihre Antworten für sich, bis der Kurs die Ergebnisse gesehen hat.
text-one-offer-and-one-df66d5 =
    # Ein Angebot, eine Antwort

    - Sie spielen vier Partien mit **jemandem aus Ihrem Kurs**. In jeder macht eine Seite **ein einziges Angebot**, und die andere antwortet.
    - Wird das Angebot angenommen, bekommen Sie beide, was darin steht. Sonst behalten Sie beide, was Sie hatten.
    - Holen Sie so viele Punkte wie möglich.
text-before-you-compare-notes-a94ad6 =
    # Bevor Sie sich austauschen

    Alle Paare hatten **dieselben Partien** mit denselben Punkten. Einige Paare sahen ein Brett und Chips, die anderen nur eine Tabelle mit Zahlen.
text-promises-bind-nobody-you-5da680 =
    # Versprechen binden niemanden

    - Sie und **jemand aus Ihrem Kurs** brauchen je drei Chips, die nur die Gegenseite hat.
    - In jeder Runde **vereinbaren** Sie einen Tausch, **senden dann verdeckt**, was Sie wollen, und **ziehen**.
    - Das Ziel zu erreichen bringt 100 Punkte, jeder übrige Chip 5.
    - Sie spielen zweimal gegen dieselbe Person.
text-did-you-trust-your-5eb9bd = Haben Sie darauf vertraut, dass Ihr Gegenüber das Versprochene sendet?
text-before-you-compare-notes-1de03b =
    # Bevor Sie sich austauschen

    Nichts zwang Sie beide, das Versprochene zu senden. Überlegen Sie, ob die erste Partie Ihr Verhalten in der zweiten verändert hat. Auch ein Agent, der für jemanden aus dem Kurs eingesprungen ist, **hat vielleicht ein Versprechen gebrochen**.
text-split-the-goods-you-58b6c5 =
    # Teilen Sie die Güter auf

    - Sie und **jemand aus Ihrem Kurs** teilen mehrere Güter auf. Sie sehen, was jedes **für Sie** wert ist, aber nicht für Ihr Gegenüber.
    - Fragen Sie, geben Sie Auskunft, und machen Sie Angebote. Nichts, was gesagt wird, muss stimmen.
    - Für einen Deal muss binnen fünf Minuten jedes Stück verteilt sein, und **beide müssen unterschreiben**.
    - Es gibt zwei Fälle, und Ihr Gegenüber kann dazwischen wechseln.
text-did-you-believe-all-cfc14f = Haben Sie alles geglaubt, was Ihr Gegenüber Ihnen gesagt hat?
text-before-you-compare-notes-d28ddd =
    # Bevor Sie sich austauschen

    Die Güter waren Ihnen und Ihrem Gegenüber unterschiedlich viel wert. Manche Deals waren daher für **beide** besser als halbe-halbe. Haben Sie einen gefunden?
text-agree-on-a-price-9c68fc =
    # Einigen Sie sich auf einen Preis

    - Sie kaufen oder verkaufen ein Auto, und **jemand aus Ihrem Kurs** hat die andere Rolle. **Beide Seiten haben ein geheimes Limit**, zeigen Sie also niemandem Ihren Bildschirm.
    - Lesen Sie Ihr Briefing, und **bereiten Sie sich vor dem ersten Angebot vor**: Legen Sie Zielwert und Limit fest.
    - Sie sind abwechselnd am Zug, höchstens acht Runden lang, und können einander schreiben. Eine Annahme ist endgültig, und Sie dürfen aussteigen.
text-what-do-you-think-8d9c6a = Was schätzen Sie: Wo lag das Limit Ihres Gegenübers, also der Preis, jenseits dessen Ihr Gegenüber lieber auf einen Deal verzichtet hätte? Antworten Sie in Dollar.
text-before-you-compare-notes-3dba0a =
    # Bevor Sie sich austauschen

    Die eine Hälfte des Kurses hat das Auto gekauft, die andere hat es verkauft. Ihre Punktzahl wird nur innerhalb **Ihrer Rolle** verglichen. Bitte behalten Sie die beiden Limits für sich, bis alle fertig sind.
text-agree-on-a-job-99cdf2 =
    # Einigen Sie sich auf einen Arbeitsvertrag

    - Sie und **jemand aus Ihrem Kurs** verhandeln acht Themen eines Arbeitsvertrags. Sie sehen, was jede Option **für Sie** wert ist, aber nicht für Ihr Gegenüber. Zeigen Sie also niemandem Ihren Bildschirm.
    - Lesen Sie Ihr Briefing, und **bereiten Sie sich vor dem ersten Angebot vor**: Legen Sie Zielwert und Limit fest, und geben Sie an, was der Gegenseite vermutlich am wichtigsten ist.
    - Sie machen abwechselnd Angebote, höchstens zehn Runden lang, und können einander schreiben. Eine Annahme ist endgültig, und Sie dürfen aussteigen.
text-before-you-compare-notes-f1ff48 =
    # Bevor Sie sich austauschen

    Die eine Hälfte des Kurses hatte die Rolle Bewerber, die andere die Rolle Recruiter. Ihre Punktzahl wird nur innerhalb **Ihrer Rolle** verglichen. Bitte behalten Sie beide Punktebögen für sich, bis alle fertig sind.
