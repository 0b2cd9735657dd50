thoughts-of-a-person = Nur { $name } kennt die eigenen Gedanken. Fragen Sie nach!

tutorial-done = Das ist schon das ganze Spiel. Jede Partie endet so wie diese: mit der Wahrheit.

title-reveal = Was wirklich geschah
download-game = Partie herunterladen
what-next = Wie weiter
told-the-truth = { $name } hat die Wahrheit gesagt
lied =
    { $name } hat { $count ->
        [one] einmal
        [2] zweimal
       *[other] { $count }-mal
    } gelogen
mystery-was = Hinter der Maske steckte { $name }.
about-agent = { $term }: { $about }
claims = Behauptungen
claim-true = Wahr
claim-false = Falsch
thoughts-pending = Die Gedanken von { $name } werden abgefragt…
thoughts-none = { $name } hatte keine Vermutungen und zieht zufällig.
thoughts-unavailable = Die Vermutungen des Agenten sind für diese Partie nicht verfügbar.
every-deal = Alle möglichen Deals
axis-you = Ihre Punkte
axis-them = Punkte von { $name }
mark-deal = Der Deal
plot-described = Ein Diagramm aller { $count } möglichen Deals.
mark-described = { $label }: { $yours } für Sie und { $theirs } für { $name }.
frontier-explained = Auf der durchgezogenen Linie kann keine Seite gewinnen, ohne dass die andere verliert (Pareto-Grenze).

show-me = Zeigen

their-batna-was =
    Ohne Deal bekäme { $kind ->
        [person] Ihr Gegenüber
       *[agent] der Agent
    } { $points }.
against-no-deal = Im Vergleich zum Ergebnis ohne Deal.
stated-nothing =
    { $kind ->
        [person] { $name } hat nichts behauptet, was das Spiel prüfen könnte
       *[agent] { $name } hat Ihnen nichts über sich gesagt
    }
left-on-table =
    { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    } verschenkt
nothing-left = Nichts verschenkt
winning-trade = { $trade }. Das ergibt { $yours } für Sie und { $theirs } für { $name }.
both-better = Besser für Sie beide:
mark-nash = Nash-Punkt
mark-first-yours = Ihr erstes Angebot
mark-first-theirs = Erstes Angebot von { $name }
path-explained = Die gestrichelte Linie folgt den Angeboten. Der Nash-Punkt ist der Deal mit dem höchsten Produkt der Gewinne.
