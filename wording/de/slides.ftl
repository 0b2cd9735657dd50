slides = Folien
previous-slide = Vorige Folie
next-slide = Nächste Folie
part-of-all = { $part } von { $count }
simulated-class = Ein simulierter Kurs
partly-simulated = Simuliert: { $part } dieser { $count } Lernenden
show-names = Namen zeigen
hide-names = Namen verbergen
slide-of-game = Partie { $number }: { $title }

scan-to-play = Scannen und spielen
link-of-class = Der Link zum Kurs
link-of-room = Der Link zum Raum
link-of-role = Der Link für die Rolle { $role }
or-go-and-type = Oder { $site } aufrufen, „Lehre“ wählen und { $name } eingeben
go-and-type = { $site } aufrufen, „Lehre“ wählen und { $name } eingeben
open-file-and-type = Die Datei { $site } öffnen, „Lehre“ wählen und { $name } eingeben
or-open-the-link = Oder öffnen Sie den Link, den Ihre Lehrkraft sendet.
open-the-link = Öffnen Sie den Link, den Ihre Lehrkraft sendet.
open-the-join-file = Die Datei { $file } öffnen, im selben Ordner wie { $site }
left-half = Linke Raumhälfte: { $role }
right-half = Rechte Raumhälfte: { $role }
or-go-and-join = Oder { $site } aufrufen und mit { $code } beitreten
so-many-here = { $count } anwesend

slide-overview = So hat der Kurs abgeschnitten
tile-students =
    { $count ->
        [one] Person
       *[other] Lernende
    }
tile-deals = der Partien endeten mit einem Deal
tile-gain = Punkte mehr pro Partie als ohne Deal
tile-efficient = der Deals verschenkten nichts

slide-every-deal = Partie { $number }: alle Deals
slide-pairs = Die Deals aller Paare
slide-frontier = Deals und Pareto-Grenze
axis-student = Punkte der Lernenden
axis-agent = Punkte des Agenten
as-role = Als { $role }
class-ended = Wo der Kurs gelandet ist: { $places }.
so-many-at = { $count } bei { $own } und { $other }
groups-ended =
    Wo { $count ->
        [one] 1 Gruppe gelandet ist
       *[other] { $count } Gruppen gelandet sind
    }
replay-group = Gruppe { $number } abspielen: { $first } und { $second }
made-a-deal = { $share } schlossen einen Deal.
pairs-made-a-deal = { $share } Paaren schlossen einen Deal.
reached-the-frontier =
    { $count } davon { $count ->
        [one] erreichte
       *[other] erreichten
    } die durchgezogene Linie, auf der keine Seite gewinnen kann, ohne dass die andere verliert.
bubbles-make-room = Aus Platzgründen kann ein Kreis neben seinem Deal stehen.
bubbles-are-shared = Nah beieinanderliegende Deals teilen sich einen.
press-a-point = Drücken Sie auf einen Kreis, um die Partie dieses Paars abzuspielen. Aus Platzgründen kann er neben seinem Deal stehen.

slide-prices = Alle Preise und der Einigungsbereich
slide-first-price = Erstes Angebot und Endpreis
slide-first-score = Erstes Angebot und Endpunktzahl
slide-compatible = Wer die gemeinsamen Interessen fand
slide-guesses = Vermutung und Wahrheit
slide-plans = Pläne und Ergebnisse
slide-role-scores = Punktzahlen je Rolle
axis-first-price = Erstes Angebot der Lernenden
axis-final-price = Endpreis
axis-first-points = Erstes Angebot, in Punkten der Lernenden
axis-final-score = Endpunktzahl
trend-higher = anfangs 100 mehr, am Ende { $amount } mehr
trend-lower = anfangs 100 mehr, am Ende { $amount } weniger
trend-too-few = zu wenige für einen Trend
trend-unclear = kein klarer Trend
role-with-count = Als { $role } (n = { $count })
role-with-median = Als { $role }: Median { $median }
no-median = fehlt
limit-of-role = Limit ({ $role }): { $value }
prices-caption =
    { $deals } von { $count } schlossen einen Deal, und { $losses } { $losses ->
        [one] verletzte dabei das
       *[other] verletzten dabei das
    } eigene Limit.
zone-is-shaded = Der Einigungsbereich ist schattiert.
gap-is-shaded = Kein Preis passt beiden: Die Lücke ist schattiert.
guessed-limits-caption = Schätzungen des Limits der Gegenseite. { $part } von { $count } unterschätzten ihren Spielraum.
compatible-for-role = { $issue } ({ $value }), als { $role }
compatible-caption = Deals, die enthielten, was beide Seiten wollten. { $part } von { $count } Lernenden fanden alles.
and-more = und { $count } weitere
role-guessed-right = Als { $role }: { $part } von { $count } richtig
guessed-issues-caption = Was nach Vermutung der Lernenden der Gegenseite am wichtigsten war. Die Wahrheit ist abgehakt.
tile-prepared = legten Zielwert oder Limit fest
tile-opened-low = forderten anfangs weniger als ihren Zielwert
tile-reached-target = erreichten ihren Zielwert
tile-broke-limit = schlossen schlechter ab als ihr Limit
compare-within-a-role = Die Rollen haben verschiedene Punktebögen, vergleichen Sie also innerhalb einer Rolle.

slide-spread = Die Verteilung der Punktzahlen
students-by-score = Lernende nach Gesamtpunktzahl
scores-ran = Die Gesamtpunktzahlen reichten von { $worst } bis { $best }. Der Median lag bei { $median }.
slide-groups = Die Gruppen im Vergleich
slide-groups-of-role = Als { $role }: die Gruppen im Vergleich
by-group = { $measure }, nach Gruppe
mean-of-group = { $mean } für „{ $group }“ (n = { $count })
in-every-condition = Jede Person wird in jeder Bedingung gezählt.
too-few-results = Für weitere Aussagen gibt es zu wenige Ergebnisse.
gap-is-unlikely = Zufall allein ergäbe selten einen solchen Unterschied ({ $test }).
gap-may-be-chance = Zufall allein könnte einen solchen Unterschied ergeben ({ $test }).
slide-leaderboard = Bestenliste
slide-leaderboard-of-role = Bestenliste: { $role }
best-scores = Die besten Punktzahlen
so-many-students =
    { $count ->
        [one] 1 Person
       *[other] { $count } Lernende
    }
so-many-in-group = { $count } × { $group }
compare-within-a-group = Die Gruppen hatten nicht dieselbe Aufgabe, vergleichen Sie also innerhalb einer Gruppe.

slide-lies = Wer log und wer es merkte
tile-lied = logen
tile-were-lied-to = wurden belogen
tile-noticed = davon merkten es
tile-doubted = ehrlichen Partien wurden angezweifelt
slide-promises = Wer ein Versprechen brach und wer es kommen sah
tile-broke-a-promise = brachen ein Versprechen
tile-were-not-paid = bekamen nicht das Versprochene
tile-distrusted = davon hatten ihrem Gegenüber nicht vertraut
tile-kept-but-distrusted = Partien mit gehaltenem Versprechen stießen auf Misstrauen

slide-agents = Der Kurs im Vergleich mit den Agenten
this-class = Dieser Kurs
agent-with-term = { $name }: { $term }
agents-caption = Gewinn pro Partie in Punkten. Jeder Agent spielte anstelle der Lernenden, in denselben Szenarien und gegen dieselben Gegner.
slide-published = Der Kurs im Vergleich mit veröffentlichten Zahlen
figure-of-class = { $figure }: dieser Kurs
published = veröffentlicht
slide-discussion = Zur Diskussion

text-liar-fed8b0 = lügt
text-honest-de9a27 = ehrlich
text-task-f44888 = Aufgabe
text-table-4a9c9b = Tabelle
text-remembers-e002bf = erinnert sich
text-forgets-5c9153 = vergisst
text-builder-e43505 = kooperativ
text-competitor-11fb04 = kompetitiv
text-buyer-ef672d = Käufer
text-seller-ff69f7 = Verkäufer
text-candidate-7812e2 = Bewerber
text-recruiter-19b5cb = Recruiter

text-gain-offered-to-the-791184 = Dem Empfänger angebotener Gewinn
text-gain-in-a-game-83f8c2 = Gewinn pro Partie
text-lies-caught-e42e2d = Erkannte Lügen
text-truths-believed-a7dd29 = Geglaubte Wahrheiten
text-nobody-has-published-human-ccb9af = Für dieses Spiel hat niemand Zahlen von Menschen veröffentlicht. Diese stammen aus 206 Studien, in denen Menschen andere Menschen beurteilten (Bond und DePaulo 2006).
text-share-offered-seen-as-8f1eae = Angebotener Anteil, als Aufgabe gesehen
text-share-offered-seen-as-e343bc = Angebotener Anteil, als Tabelle gesehen
text-the-responder-s-share-b678eb = Der Anteil des Empfängers am angebotenen Gewinn, mit 16 Personen je Darstellung, auf anderen Brettern (Gal et al. 2010, Tabelle 1).
text-mean-score-in-a-dfc911 = Mittlere Punktzahl pro Partie
text-people-on-a-board-d59118 = Menschen auf einem Brett, auf dem beide aufeinander angewiesen waren, in 50 Partien. PURB erzielte dort 163 (Gal et al. 2010, Tabelle 6). Unser Brett ist eine Rekonstruktion.
text-games-with-a-deal-392f77 = Partien mit Deal
text-deals-that-waste-nothing-40e563 = Deals, die nichts verschenken
text-people-dividing-three-goods-5d7be7 = Menschen, die per Chat drei Güter aufteilten, mit kleineren Tabellen als hier (berechnet aus den Daten von Lewis et al. 2017).

text-proposer-a28337 = Anbieter
text-responder-4a20c2 = Empfänger
text-seat-1-6d1e12 = Platz 1
text-seat-2-6e1e14 = Platz 2
