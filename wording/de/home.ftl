own-table = Eigene Tabelle nutzen

about-contract = Verhandeln Sie über einen Preis, eine Stelle oder einen Mietvertrag. Sie bekommen eine Rolle und einen geheimen Punktebogen und machen abwechselnd Angebote.
own-case = Eigenen Fall erstellen
case = Fall
case-used-car = Der Gebrauchtwagen: ein Preis
case-job-offer = Das Stellenangebot: acht Themen
case-lease = Der Mietvertrag: Preis und mehr
case-no-zone = Das Klavier: ein Preis
case-random = Ein zufälliger Liefervertrag
case-role =
    { $seat ->
        [0]
            { $case ->
                [job-offer] Bewerber
                [lease] Mieter
               *[other] Käufer
            }
       *[1]
            { $case ->
                [job-offer] Recruiter
                [lease] Vermieter
                [random] Lieferant
               *[other] Verkäufer
            }
    }

headline = Sie liest Ihre Gedanken. Können Sie das auch?
pitch = Verhandeln Sie mit Agenten, die Sie einschätzen und vielleicht lügen. Sehen Sie danach, was in ihnen vorging.
watch = Zuschauen
lab = Labor
teach = Lehre
build-a-study = Studie erstellen
learn = In zwei Minuten lernen
spot-the-liar = Lügen erkennen
continue-unfinished = Offene Partie fortsetzen
play-against = Gegen { $name } spielen
seat = Wer das erste Angebot macht
seat-first = Ich
seat-second = Gegenseite
seat-alternate = Im Wechsel
series-length = Wie viele Partien
length-open = Bis ich aufhöre
length =
    { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }
about-hidden-goals = Bieten Sie einander abwechselnd Chips an. Ihr Gegenüber lügt vielleicht, was sein Ziel angeht, und lernt von Ihnen, solange Sie weiterspielen.
about-multi-issue = Teilen Sie unter Zeitdruck mehrere Güter auf, mit Gesprächen, Stimmungen und Gefallen. Finden Sie heraus, was der Gegenseite wichtig ist, dann können Sie beide gewinnen.
about-one-shot = Ein Angebot, eine Antwort, keine Geheimnisse. Das schnellste Spiel: als Aufgabe oder als nackte Punktetabelle.
role = Ihre Rolle
role-proposer = Ich biete
role-responder = Ich antworte
role-alternate = Im Wechsel
presentation = Darstellung
presentation-task = Aufgabe
presentation-payoffs = Mit Punkten
presentation-table = Tabelle
about-promises = Tauschen Sie Runde für Runde Chips, doch kein Deal ist bindend. Perry spielt das Duell mit offenen Chips. Die anderen spielen verdeckt, und Unbekannte füllen den Tisch auf.
table-size = Größe des Tisches
duel-only = Gegen { $name } spielen Sie immer zu zweit.
players = { $count } Spieler
peers = Zehn weitere, nach Entwürfen von Studierenden
learn-game = „{ $game }“ lernen
series = Worum verhandelt wird
series-league = Drei Partien: die Liga-Serie
series-iago = Drei Partien: Beispielserie aus IAGO
series-shuffled = Drei Partien: gemischte Werte
series-random = Drei Partien: Zufallstabellen
series-job-offer = Geschichte: das Stellenangebot
series-camping = Geschichte: der Campingausflug
series-estate = Geschichte: das Erbe
clock = Uhr
clock-on = 7 Minuten
clock-off = Ohne Uhr
credit = „Geheime Ziele“ folgt Sverre Brok, „The influence of lying in a negotiation setting: Colored Trails“ (2023), sowie de Weerd, Verbrugge und Verheij (2017). ToM steht für Theory of Mind. „Aufteilung“ folgt Xu, Hale, Pritchard und Sen (2020) sowie IAGO von Mell und Gratch. „Eine Chance“ und „Versprechen“ folgen Gal, Grosz, Kraus, Pfeffer und Shieber (2010), „Versprechen“ außerdem Talman, Gal, Hadad und Kraus (2005), vermittelt über Talmans undatierte Abschlussarbeit; die Agenten dieses Spiels sind Rekonstruktionen.
start-the-story = Geschichte starten
go-on-with-the-story = Geschichte fortsetzen
see-your-style = Wie Sie verhandeln
sound = Ton
greeting = Ich brauche nur den grünen. Ehrlich.
my-games = Meine Partien
the-games = Die Spiele
in-short-hidden-goals = Tauschen Sie Chips mit jemandem, der beim Ziel vielleicht lügt.
in-short-one-shot = Ein Angebot, eine Antwort. Wie fair sind Sie?
in-short-promises = Kein Deal ist bindend. Wer hält Wort?
in-short-multi-issue = Teilen Sie die Güter auf, bevor die Zeit abläuft.
in-short-contract = Feilschen Sie um einen Preis, eine Stelle oder einen Mietvertrag.
for-a-class = Für einen Kurs
for-a-class-words = Lernende treten per QR-Code bei. Aus den Ergebnissen werden Ihre Folien.
for-a-study = Für eine Studie
for-a-study-words = Von der Vorlage zum Prolific-Link, ohne zu programmieren.
for-an-agent = Für Ihren eigenen Agenten
for-an-agent-words = Schreiben Sie ihn in Python, und testen Sie ihn gegen unsere Agenten und gegen Menschen.
agent-is-a-program = Ein Agent ist eine Klasse in unserem Python-Paket oder ein Programm in beliebiger Sprache, das JSON-Zeilen liest und schreibt. Der Quellcode enthält für jedes Spiel einen kurzen. So spielt einer gegen Mira:
agent-meets-people = So stellen Sie ihn einem Host bereit, wo Menschen gegen ihn spielen können:
manual = Handbuch (Englisch)
watch-our-agents = Sehen, wie unsere Agenten denken
rerun-experiments = Veröffentlichte Experimente wiederholen
take-on = Gegen { $name } antreten
ladder = Am besten in dieser Reihenfolge
more-opponents = Weitere Gegner
spotting-words = Sie spielen { $count } kurze Partien gegen Sly. Sly nennt in jeder ein Ziel und lügt etwa in der Hälfte der Fälle. Achten Sie darauf, welche Chips Sly verlangt. Sagen Sie nach jeder Partie, ob das Ziel stimmte. Hier zählen nur Ihre Antworten.
start-spotting = Starten
not-now = Jetzt nicht

show-everything = Alle Funktionen zeigen
first-move =
    { $game ->
       *[hidden-goals] Jeder Schritt zu Ihrem Ziel kostet einen Chip in der Feldfarbe. Drücken Sie zum Tauschen auf Chips, und senden Sie Ihr Angebot.
        [one-shot] Jeder Schritt zum Ziel kostet einen Chip in der Feldfarbe. Drücken Sie zum Tauschen auf Chips. Sie haben nur ein Angebot.
        [promises] Jeder Schritt zum Ziel kostet einen Chip in der Feldfarbe. Verlangen Sie, was Ihnen fehlt. Kein Deal ist bindend.
        [multi-issue] Jedes Gut zeigt, was es Ihnen wert ist. Teilen Sie auf, und senden Sie ein Angebot. Ihr Gegenüber hat andere Vorlieben.
        [contract] Wählen Sie Bedingungen, und senden Sie sie als Angebot. Keine Seite sieht die Punkte der anderen.
    }
second-move = Nehmen Sie das Angebot an, oder machen Sie ein eigenes. Jetzt können Sie auch reden und ein Ziel nennen, ob wahr oder nicht.
third-move = Der Wegfinder zeigt jetzt, wie weit Sie oder Ihr Gegenüber mit beliebigen Chips kämen.

todays-deal = Deal des Tages
daily-against = Gegen { $name }
daily-pitch = Drei Minuten, für alle auf demselben Brett.
daily-done = Um Mitternacht kommt ein neuer.
daily-rules = Es ist eine Partie „Geheime Ziele“ mit höchstens sechs Angeboten pro Seite. Nur Ihr erster Versuch zählt. Die Zeile zum Teilen zeigt Ihre Sterne und ein Zeichen pro Angebot, verrät aber nichts.
play-todays = Heute spielen
go-on-with-todays = Weiterspielen
see-todays-result = Ergebnis ansehen
this-week = Diese Woche
day-played = , gespielt
weekday-letter =
    { $day ->
        [0] M
        [1] D
        [2] M
        [3] D
        [4] F
       *[other] S
    }
weekday =
    { $day ->
        [0] Montag
        [1] Dienstag
        [2] Mittwoch
        [3] Donnerstag
        [4] Freitag
        [5] Samstag
       *[other] Sonntag
    }
streak =
    { $count ->
        [0] Starten Sie eine Serie
        [one] Bisher 1 Tag
       *[other] { $count } Tage in Folge
    }

challenged = Jemand fordert Sie heraus
challenged-words = Sie spielen dieselbe Partie gegen { $name } wie diese Person. Danach sehen Sie, wer mehr Gewinn gemacht hat.
take-the-challenge = Herausforderung annehmen
back-to-challenge = Zurück zur Partie
learn-first = Erst das Spiel lernen

no-games-yet = Beenden Sie eine Partie, dann erscheinen hier Ihre Sterne. Gespeichert werden sie nur auf diesem Gerät.
your-stars = Ihre Sterne
stars-in-games =
    { $stars ->
        [one] 1 Stern
       *[other] { $stars } Sterne
    } in { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }
lies-none = Sie haben noch nie gewettet, ob ein Gegner gelogen hat.
lies-so-far = Ihre Lügenwetten: { $right } von { $count } richtig.
lies-then-and-now = Ihre Lügenwetten: { $first } der ersten { $count } richtig, { $latest } der letzten { $count }.
record-opponent = Gegner
record-games = Partien
record-deals = Deals
record-at-par = Auf Par
record-best = Rekord
damaged-results =
    { $count ->
        [one] Ein gespeichertes Ergebnis ist beschädigt und zählt nicht mit.
       *[other] { $count } gespeicherte Ergebnisse sind beschädigt und zählen nicht mit.
    }
forget-record = Meine Statistik löschen
forget-record-words = Ihre Sterne, Ihre Wetten und Ihre Serie werden von diesem Gerät gelöscht. Die Partien selbst bleiben auf der Seite „Daten“.
keep-record = Behalten
forget-for-good = Löschen
