on-device = Auf diesem Gerät
on-device-hint = Jeder Zug wird sofort in diesem Browser gespeichert. Nur eine Studie sendet Daten irgendwohin. Wenn Sie die Browserdaten löschen, ist alles weg.
download-to-keep = Laden Sie herunter, was Sie behalten möchten. Safari löscht die Daten einer Website nach sieben Tagen ohne Besuch.
no-sessions = Hier gibt es noch keine Sitzungen.
play-a-game = Partie spielen
all-sessions = Alle Sitzungen
session-count =
    { $count ->
        [one] 1 Sitzung
       *[other] Alle { $count } Sitzungen
    }
session-against = { $game } gegen { $names }
session-in-story = Die Geschichte: { $game } gegen { $names }
session-retry = { $game }: neuer Versuch gegen { $names }
session-among = { $game } zwischen { $names }
session-of-study = { $name }: { $participant }
simulated = Simuliert
withdrawn-mark = Widerrufen
empty-session = Eine Sitzung ohne Partien
unreadable-session = Eine beschädigte Sitzung
one-unfinished = nicht beendet
points-in-all =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
verified = läuft ab wie protokolliert
does-not-replay = Die Wiedergabe weicht vom Protokoll ab. { $cause }
replay = Abspielen
format-json = JSON
format-games = Partien-CSV
format-actions = Aktionen-CSV
download-as = { $format } herunterladen
download-all-as = Alle als { $format } herunterladen
downloads-and-secrets = Eine Partie hier hat noch Geheimnisse. Die CSV-Datei lässt sie weg. Die JSON-Datei ist eine vollständige Sicherung, lesen Sie sie also noch nicht.
download-raw = Rohdaten herunterladen
show-more = Mehr zeigen
delete = Löschen
delete-all = Alle löschen
delete-title = Von diesem Gerät löschen?
delete-question =
    { $count ->
        [one] Diese Sitzung lässt
       *[other] Diese { $count } Sitzungen lassen
    } sich nicht wiederherstellen, es sei denn, Sie haben eine Kopie heruntergeladen.
keep = Behalten
delete-for-good = Endgültig löschen
from-files = Aus Dateien
from-files-hint = Ziehen Sie Dateien, Ordner oder ZIP-Archive hierher, um sie zu prüfen, abzuspielen oder auszuwerten. Alles bleibt in diesem Tab.
open-file = Datei öffnen
open-folder = Ordner öffnen
close-files = Dateien schließen
opened-count =
    { $count ->
        [one] 1 Sitzung
       *[other] { $count } Sitzungen
    }, alle Kopien mitgezählt
more-faults = Weitere: { $count }. Ein Export listet sie auf.
file-fault = { $file }: { $cause }

fitting = Aus Antworten in „Eine Chance“ lernen
fitting-hint = Schätzen Sie aus den menschlichen Antworten in allen Sitzungen oben ein Modell dafür, wer was annimmt, und machen Sie es zum nächsten Gegner.
answers-found =
    { $count ->
        [one] 1 Antwort
       *[other] { $count } Antworten
    } von Menschen
answers-needed = Eine Schätzung braucht mindestens { $count }.
answers-altered =
    { $count ->
        [one] 1 Partie wurde
       *[other] { $count } Partien wurden
    } ausgelassen, weil die Wiedergabe vom Protokoll abweicht.
type-count = Empfängertypen
types =
    { $count ->
        [one] 1 Typ
       *[other] { $count } Typen
    }
fit = Schätzen
too-few-answers = { $count } Antworten sind zu wenige für eine verlässliche Schätzung. Sammeln Sie mindestens { $wanted }.
one-sided = Alle Antworten sind gleich und können daher nicht zeigen, was ein Angebot annehmbar macht.
fit-beaten = Von den drei Modellen sagt diese Schätzung die zurückgehaltenen Antworten nicht am besten voraus.
loss-caption = Log-Loss bei { $count } zurückgehaltenen Antworten. Niedriger ist besser.
loss-fit = Diese Schätzung
loss-baseline = Ohne Merkmale: nur die Annahmequote
loss-published = Das veröffentlichte Modell
weights-caption = Die Gewichte, aus Sicht des Empfängers
column-prior = Anteil
column-own-benefit = Eigener Gewinn
column-joint-benefit = Gewinn beider
column-outcome-advantage = Vorsprung an Punkten
column-trade-advantage = Vorsprung an Gewinn
download-model = Modell herunterladen
open-model = Modell öffnen
play-model = Gegen dieses Modell spielen

game-of = Partie { $number } von { $count }
which-game = Partie zum Abspielen
replay-steps = Wiedergabe
replay-start = Der Anfang
replay-step = Aktion { $number } von { $count }, bei { $seconds } s
no-replay-title = Diese Partie lässt sich noch nicht abspielen
no-replay-unfinished = Die Partie ist nicht zu Ende, und die Wiedergabe würde einer Seite die Geheimnisse der anderen zeigen.
no-replay-unanswered = Vor der Auflösung ist noch eine Frage zu beantworten, und die Wiedergabe würde die Antwort verraten.
no-replay-study = Die Partie gehört zu einer Studie, die noch nicht beendet ist.
seen-as = „Sie“ steht für { $agent }.

opponent = Gegner
own-table-title = Ihre eigene Auszahlungstabelle
own-table-hint = Fügen Sie sie aus einer Tabellenkalkulation ein, oder öffnen Sie eine Arbeitsmappe oder CSV-Datei. Nötig sind diese Überschriften und 1 bis 8 Güter mit je bis zu 20 Stück. Eine Zeile namens BATNA gibt die Punkte ohne Deal an, und eine Spalte „round“ macht daraus eine Serie.
own-table-text = Auszahlungstabelle
own-table-secret = Der Link zum Spiel enthält die Tabelle mit den Werten beider Seiten.
own-table-too-long = Diese Tabelle ist zu lang für einen Link. Verwenden Sie weniger Runden oder kürzere Namen.
own-table-read =
    { $count ->
        [one] 1 Partie gelesen:
       *[other] { $count } Partien gelesen. Die erste:
    }
