join-a-class = Einem Kurs beitreten
class-name = Name oder Link des Kurses
class-name-not-understood = Das ist weder der Name noch der Link eines Kurses. Ein Name sieht so aus: liar-k3f9m2x7.

teach-headline = Eine Lektion in einer Stunde
teach-pitch = Die Lernenden scannen einen Code, spielen am Handy und geben einen kurzen Ergebniscode ab. Sie werten dann mit den Ergebnissen des Kurses aus. Es gibt kein Konto und keinen Server. Mit einem Host können die Lernenden in einem Live-Raum auch gegeneinander spielen.
lessons = Lektionen
rooms = Räume
choose-groups = Gruppen
groups-split = Geteilt: „{ $first }“ und „{ $second }“
groups-everyone = Alle: „{ $group }“
start-a-class = Kurs starten
open-a-live-room = Live-Raum öffnen
guide = Leitfaden
adapt = Anpassen
action-on-lesson = { $action }: { $title }
play-each-other = Lernende gegeneinander
play-the-agents = Lernende gegen Agenten
open-a-room = Raum öffnen
open-a-room-words = Man tritt per Code oder Link bei, und Sie sehen live zu.
only-the-organizer = Räume öffnet nur, wer den Host verwaltet. Öffnen Sie zuerst den Verwaltungslink, den der Host beim Start ausgegeben hat.
without-a-network = Ohne Netzwerk
without-a-network-words = Eine einzige Datei enthält ganz Counteroffer. Kopieren Sie sie per USB-Stick oder über einen gemeinsamen Ordner auf jeden Computer, und öffnen Sie sie dort. Die Lernenden treten dann mit dem Kursnamen bei.
download-file = { $file } herunterladen
your-classes = Ihre Kurse
your-classes-title = Ihre Kurse auf diesem Gerät
joined-by-its-link = Beitritt per Link
class-summary = { $name }, vom { $day }. Ergebnisse: { $count }
open-class = Öffnen
delete-class-title = Diesen Kurs löschen?
delete-class-words = Seine Ergebnisse lassen sich nicht wiederherstellen, es sei denn, Sie haben sie exportiert oder besitzen die Codes noch.
guide-title = Leitfaden zur Lektion
guide-in-pairs = Zu zweit spielen die Lernenden in einem Live-Raum gegeneinander statt gegen den Agenten. Zeigen Sie den einen QR-Code des Raums. Es gibt keine Codes einzusammeln, also bleiben diese Minuten zum Spielen.
print = Drucken

class-damaged-title = Dieser Kurs lässt sich nicht öffnen
class-damaged = Was dieser Browser davon gespeichert hat, ist beschädigt oder stammt aus einer neueren Version von Counteroffer. Der Download enthält die Codes, die Sie in einem anderen Browser auf dieser Seite einfügen können.
download-class = Herunterladen
students-join = 1. Lernende treten bei
show-on-projector = Am Beamer zeigen
class-address-mistyped = Die Adresse dieser Seite ist falsch eingegeben oder abgeschnitten, daher ist dies nicht der Kurs, den Sie gestartet haben. Öffnen Sie den Kurs über Ihre Kursliste oder seine vollständige Adresse.
site-address = Adresse der Website
site-address-fault = Die Adresse { $cause }.
bookmark-the-class = Setzen Sie ein Lesezeichen, um denselben Kurs an einem anderen Computer zu öffnen. Die Ergebnisse bleiben in dem Browser, der sie einsammelt.
join-file-title = Dem Kurs beitreten
phones-cannot-reach = Handys erreichen diese Adresse nicht. Geben Sie oben eine Adresse an, unter der Counteroffer online steht.
adapted-send-the-link = Ein angepasster Kurs hat keinen Namen zum Eingeben. Senden Sie daher allen, die nicht scannen können, den Link.
too-long-to-scan = Diese Lektion ist zu lang für einen QR-Code. Senden Sie den Lernenden den Link oder die Beitrittsdatei.
give-each-a-copy = Geben Sie allen Lernenden eine Kopie von { $site }, oder tragen Sie oben eine Adresse ein, unter der Counteroffer online steht.
adapted-give-both-files = Ein angepasster Kurs hat keinen Namen zum Eingeben. Geben Sie allen Lernenden { $site } und die Beitrittsdatei, beides in einem Ordner.
link-for-students = Link für Lernende
join-without-a-camera = Wer keine Kamera hat, wählt „Lehre“ und gibt { $name } ein.
join-in-the-file = Die Lernenden öffnen die Datei, wählen „Lehre“ und geben { $name } ein.
download-join-file = Beitrittsdatei herunterladen
roles-at-random = Auf diesen Wegen wird die Rolle ausgelost. Für gleich große Gruppen verwenden Sie die beiden Codes am Beamer oder diese Links.
link-for-role = Link für die Rolle { $role }

collect = Einsammeln
collect-title = 2. Codes einsammeln
paste-codes = Fügen Sie einen Chatverlauf, eine Tabellenspalte oder beliebigen Text mit Codes ein
add-codes = Codes hinzufügen
start-camera = Mit Kamera scannen
stop-camera = Kamera stoppen
camera-picture = Was die Kamera sieht
no-camera = Es ist keine Kamera verfügbar. Der Browser braucht die Erlaubnis dafür, und die Website muss über https laufen. Sie können die Codes trotzdem einfügen.
open-files = Dateien öffnen
class-still-loading = Die Lektion wird noch geladen. Versuchen Sie es gleich noch einmal.
added-names = Hinzugefügt: { $names }.
added-students =
    { $count ->
        [one] 1 Person
       *[other] { $count } Lernende
    } hinzugefügt.
counted-already = Schon gezählt: { $count }.
left-out-count = Ausgelassen: { $count }.
no-code-found = Darin steht kein Ergebniscode.
results-count = Ergebnisse: { $count }
simulated-student = { $name } (simuliert)
remove-student = { $name } entfernen
remove-title = Dieses Ergebnis entfernen?
remove-words = { $name } zählt wieder mit, wenn Sie den Code erneut hinzufügen.
remove = Entfernen
left-out = Ausgelassen
clear-list = Liste leeren
left-out-because = { $source } { $cause }.

debrief = Auswertung
debrief-title = 3. Auswertung
agents-are-playing = Die Agenten spielen die Lektion, als Vergleich für den Kurs. Das dauert ein paar Sekunden.
show-slides = Folien zeigen
simulate-class = Mit simuliertem Kurs testen
simulating = Wird simuliert…
download-results = Ergebnisse herunterladen
results-kept-here = Die Ergebnisse liegen nur in diesem Browser, und Safari löscht die Daten einer Website nach sieben Tagen ohne Besuch. Laden Sie sie herunter, wenn Sie sie später noch brauchen.

text-must-be-a-web-383508 = muss eine Webadresse sein, etwa example.org/counteroffer
text-must-begin-with-https-70f1d8 = muss mit https:// oder http:// beginnen

text-the-text-281eab = Der Text
text-has-a-damaged-code-a2b708 = hat einen beschädigten Code: Er ist falsch eingegeben, abgeschnitten oder verändert
text-is-from-another-class-71b5e0 = stammt aus einem anderen Kurs oder einer anderen Version der Lektion
text-handed-in-two-different-f01066 = hat für einen Durchgang zwei verschiedene Ergebnisse abgegeben; das erste bleibt
text-has-a-score-that-63c402 = hat eine Punktzahl, die in diesen Partien nicht möglich ist
text-does-not-fit-a-5be2f7 = passt nicht mehr hinein: Ein Kurs fasst 5.000 Ergebnisse
text-is-not-from-a-4bfb70 = stammt nicht aus einer Lektion
text-is-from-a-lesson-865454 = stammt aus einer Lektion, die nicht beendet wurde
