play-now = Jetzt spielen
go-to-data = Zur Seite „Daten“

no-session-title = Diese Sitzung ist nicht hier
no-session = Vielleicht wurde sie gelöscht, an einem anderen Gerät gespielt oder vor dem Neuladen der Seite aus einer Datei geöffnet.
elsewhere-title = Diese Partie ist in einem anderen Tab geöffnet
elsewhere = Eine Partie läuft immer nur in einem Tab, damit kein Zug verloren geht. Wenn der andere Tab geschlossen ist oder Sie lieber hier spielen, machen Sie beim letzten Zug weiter.
damaged = Die Partie lässt sich nicht fortsetzen und wurde unverändert belassen. Auf der Seite „Daten“ können Sie herunterladen, was erhalten ist.
new-game = Neue Partie starten

invite-a-friend = Jemanden einladen
pass-to = Geben Sie das Gerät an { $name }
look-away = Die andere Person sollte jetzt wegschauen.
i-am = Ich bin { $name }
you-are = Sie sind { $name }.
hand-over = Weitergeben
hand-over-later = Machen Sie Ihre Züge, und geben Sie das Gerät dann an { $name }.
hand-over-now = Geben Sie das Gerät jetzt zum Antworten an { $name }.
shown-for = „Sie“ steht hier für { $name }.
show-for = Für { $name } zeigen

title-game = { $game } · Partie { $number }
title-game-of = { $game } · Partie { $number } von { $count }
title-tutorial = { $game } · Tutorial

next-game = Nächste Partie
play-again = Noch einmal
series-so-far =
    Nach { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }: { $yours } für Sie, { $theirs }.
series-over =
    Endstand nach { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }: { $yours } für Sie, { $theirs }.
total-to-them = { $points } für die Gegenseite
total-to = { $points } für { $name }
copy-link = Link zur Partie kopieren
link-copied = Link kopiert

daily-number = Deal des Tages · Nr. { $number }

another-try = Dies ist ein neuer Versuch. Er beginnt kurz vor Ihrem teuersten Zug.
