color-0 = blauer Kreis
color-1 = oranges Dreieck
color-2 = grünes Quadrat
color-3 = gelber Stern
color-4 = rosa Raute
color-5 = Mauer
chip-count = { $count } × { $color }
no-chips = nichts
one-more = { $color }: ein Chip mehr
one-fewer = { $color }: ein Chip weniger
board = Brett
start = Start
trays = Ablagen
trays-hint = Chip anklicken oder hinüberziehen
chip-with-you = { $color } in Ihrer Ablage
chip-with-them = { $color } in der Ablage von { $name }
trade-i = Ich gebe { $give } für { $get }
you-give-and-get = Sie geben { $give } und bekommen { $get }
trade-nothing = Kein Chip wechselt die Seite
flag-spoken-claim = { $flag }, dies sei das Ziel
ringed = mit Ring
step-back = Schritt zurück
step-forward = Schritt vor

dealing = Wird ausgeteilt…
saved = Auf diesem Gerät gespeichert
not-saved = Nicht gespeichert
rules = Regeln
brief = Briefing
your-brief = Ihr Briefing
back-to-game = Zurück zur Partie
path-finder = Wegfinder
walker = Wessen Weg
walker-you = Ich
lens = Welche Chips
lens-no-deal = Kein Deal
lens-draft = Entwurf
lens-any = Beliebige
total-you = Ihre Punkte
proposal = Vorschlag
decision = Punkte und Antworten
your-turn = Sie sind dran
their-turn = { $name } ist dran
game-over = Partie beendet
on-the-table = Auf dem Tisch
their-offer = Angebot von { $name }
you-open = Sie beginnen. Verschieben Sie Chips, und senden Sie Ihr Angebot.
awaiting-offer = Warten auf { $name }…
no-offer = Es liegt kein Angebot vor.
edit-offer = Ändern
edit-offer-name = Dieses Angebot als meinen Entwurf ändern
accept = Annehmen
no-deal = Kein Deal
your-draft = Ihr Entwurf
planned-path = Weg zum Ziel: { $squares }
draft-worth =
    Ihr Entwurf bringt Ihnen { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }.
walk-away = Aussteigen
walk-title = Aussteigen?
walk-warning =
    Die Partie endet, und Sie bekommen { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }.
walk-confirm = Ohne Deal beenden
stay = Bleiben
reset = Reset
send-offer = Angebot senden

chat = Chat
history = Verlauf
speaker = { $name }:
looks = { $name } wirkt { $mood }
status-waiting = Wartet auf Sie
status-thinking = Denkt nach…
worth-to-you = { $points } für Sie ({ $change })
phrases = Sätze
more-phrases = Mehr…
fewer-phrases = Weniger
emoticons = Emojis
phrase-both-win = Gewinnen wir beide!
phrase-unfair = Das ist unfair
phrase-doubt = Das bezweifle ich
phrase-trust-me = Vertrauen Sie mir
phrase-ask-goal = Wohin wollen Sie?
phrase-no-good = Das passt mir nicht
phrase-last-offer = Mein letztes Angebot
phrase-thanks = Danke
mood-happy = fröhlich
mood-neutral = neutral
mood-surprised = überrascht
mood-sad = traurig
mood-angry = wütend
you-accepted = Sie haben das Angebot von { $name } angenommen
they-accepted = { $name } hat Ihr Angebot angenommen
you-walked-away = Sie sind ausgestiegen
they-walked-away = { $name } ist ausgestiegen

coach = Coach
lesson-number = { $number } von { $count }
lesson-send = Das Angebot ist vollständig. Drücken Sie „Angebot senden“.

result = Ergebnis
copy-by-hand = Kopieren Sie diesen Link:

i-get-you-get = Ich bekomme { $mine }, Sie bekommen { $yours }

flag-goal = Ziel
piece-on = { $name }: auf { $square }
they-rejected = { $name } hat Ihr Angebot abgelehnt

time-left = Restzeit
reject = Ablehnen
not-yet = Noch nicht
did-accept = Das nehme ich an.
did-reject = Das lehne ich ab.
did-walk-away = Ich steige aus.
have-a-deal = Der Deal steht
time-ran-out = Die Zeit ist abgelaufen
lesson-offer-sent = { $name } sieht sich Ihr Angebot an…
them = Gegenseite

your-role = Ihre Rolle
