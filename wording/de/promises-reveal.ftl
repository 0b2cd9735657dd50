table-was-learned = Der Agent wählte danach, was ihm jede Persönlichkeit bisher eingebracht hatte.

guess-title = Wer war wer?
guess-hint = Jeder Gegner hat eine Persönlichkeit: wie bereitwillig er handelt und wie gut er Wort hält. Raten Sie, wenn Sie mögen.
no-guess = Keine Vermutung
type-hh = Großzügig, zahlt immer (HH)
type-hm = Großzügig, zahlt manchmal (HM)
type-mh = Vorsichtig, zahlt immer (MH)
type-mm = Vorsichtig, zahlt manchmal (MM)
type-lh = Hart, zahlt immer (LH)
type-lm = Hart, zahlt manchmal (LM)
type-ll = Zahlt nie (LL)
type-multi = Passt sich allen an
type-other = Hat eigene Regeln
guessed-right = Richtig vermutet
guessed-wrong = Ihre Vermutung: { $guess }
steps-short =
    { $count ->
        [0] Sie haben das Ziel erreicht
        [one] Ihnen fehlte 1 Schritt zum Ziel
       *[other] Ihnen fehlten { $count } Schritte zum Ziel
    }
against-going-alone = Im Vergleich zum Ergebnis ohne jeden Tausch.
from-others = Ihre eigene Figur und Ihre Chips brachten Ihnen { $own }, die Punktzahlen der anderen { $others }.
who-they-were = Das waren Ihre Gegner
stranger-was = { $stranger } war { $name }
name-and-trait = { $name }: { $character }
all-hands = Die Chips aller Spieler
column-player = Spieler
column-dealt = Zu Beginn
column-left = Übrig
trust = Vertrauen
whose-estimate = Wessen Einschätzung
what-they-made-of-you = Wie { $name } Sie eingeschätzt hat
cooperation = Ihre Kooperation
reliability = Ihre Verlässlichkeit
axis-round = Runde
axis-end = Ende
row-your-type = Ihr Typ
row-it-played = Spielte als
trend-described = { $title }, nach Runden: { $shares }.
read-you-as = Am Ende stufte { $name } Sie als „{ $read }“ ein und begegnete Ihnen mit „{ $shown }“.
purb-measures = Für { $name } ist Kooperation der Anteil Ihrer Angebote, die mehr gaben als verlangten, und Verlässlichkeit der Anteil der versprochenen Chips, die Sie gesendet haben.
peer-measures = { $name } zählt nur, wie viele Ihrer Versprechen Sie gehalten haben.
broken-promises = Gebrochene Versprechen
broken-count =
    { $count ->
        [0] Niemand hat etwas versprochen
       *[other] Gebrochene Versprechen: { $broken } von { $count }
    }
round-to = Runde { $round }, an { $name }
round-to-you = Runde { $round }, an Sie
