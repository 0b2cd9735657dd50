window-title = { $page } · Counteroffer
site = Website
data = Daten
play = Spielen
you = Sie
close = Schließen
list-mark = { ", " }
choose-language = Sprache
language-missing = Diese Website gibt es nicht in der Sprache „{ $tag }“.
go-home = Zur Startseite
game-hidden-goals = Geheime Ziele
game-one-shot = Eine Chance
game-promises = Versprechen
game-multi-issue = Aufteilung
game-contract = Vertrag
loading = Wird geladen…
one-moment = Einen Moment
copy = Kopieren
copied = Kopiert
too-long-for-qr = Das ist zu lang für einen QR-Code. Kopieren Sie es stattdessen.

percent = { $number } %
decimal-mark = { "," }
group-mark = { "." }
money = { $amount } { $currency }

bad-link-title = Dieser Link funktioniert nicht
bad-link = Vielleicht ist er falsch eingegeben oder abgeschnitten. Ihre gespeicherten Partien sind nicht betroffen.
continue-here = Hier weitermachen
damaged-title = Diese gespeicherte Partie ist beschädigt
storage-nearly-full = Der Speicher dieses Browsers ist fast voll. Laden Sie Ihre Sitzungen auf der Seite „Daten“ herunter, und löschen Sie die alten.
storage-full = Der Speicher dieses Browsers ist voll. Sie können weiterspielen, aber neue Züge bleiben nur erhalten, solange dieser Tab geöffnet ist. Laden Sie sie herunter, oder löschen Sie alte Sitzungen auf der Seite „Daten“.
storage-blocked = Dieser Browser blockiert das Speichern. Sie können spielen, aber Ihre Partien bleiben nur erhalten, solange dieser Tab geöffnet ist. Laden Sie sie herunter, bevor Sie gehen.
download-now = Jetzt herunterladen
worker-dead = Der Agent antwortet nicht mehr. Kein Zug ist verloren gegangen.
not-loaded-title = Diese Seite konnte nicht geladen werden
not-loaded = Prüfen Sie Ihre Verbindung, und versuchen Sie es erneut. Kein Zug und keine Antwort ist verloren gegangen.
worker-refused = Die Partie kann nicht weitergehen: { $cause }
try-again = Erneut versuchen

continue = Weiter
damaged-header = Der erste Eintrag ist fehlerhaft: { $cause }.
damaged-game = Der Eintrag von Partie { $number } ist beschädigt: { $cause }.
missing-game = Partie { $number } fehlt.
download-failed = Der Browser hat den Download nicht gestartet. Nichts ist verloren gegangen; bitte versuchen Sie es erneut.
file-unreadable = ist nicht lesbar

join = Beitreten
join-with-a-code = Mit Code beitreten
needs-host-title = Dafür ist ein Host nötig
needs-host = Menschen an verschiedenen Geräten treffen sich über ein kleines Programm, und diese Website läuft ohne eines. Sie können es auf Ihrem eigenen Computer starten, ganz ohne Einstellungen. Führen Sie diesen Befehl aus, und öffnen Sie die Adresse, die er ausgibt.
needs-host-download = Das Programm liegt jeder Version von Counteroffer bei. Aus dem Quellcode starten Sie es mit cargo xtask host.

text-the-used-car-0f2e8f = Der Gebrauchtwagen
text-the-job-offer-341fec = Das Stellenangebot
