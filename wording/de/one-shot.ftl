rules-one-goal = Sie wollen beide zum selben Ziel. Um ein Feld zu betreten, zahlen Sie einen Chip in dessen Farbe. Beide sehen alles.
rules-one-offer = Eine Seite darf ein einziges Angebot machen, die andere nimmt an oder lehnt ab. Ein angenommenes Angebot wird ausgeführt. Sonst gibt es keinen Deal.
rules-automatic = Dann geht jede Figur ihren besten Weg. Sie bekommen { $goal } im Ziel oder { $miss } außerhalb, dazu { $chip } für jeden übrigen Chip, abzüglich { $distance } für jeden fehlenden Schritt.
rules-table = Jede Zelle zeigt Punkte für Sie und für die Gegenseite. Eine Seite darf eine Zelle anbieten, die andere nimmt an oder lehnt ab. Ohne Deal gilt für beide die markierte Zelle.
rules-seconds =
    Jede Seite hat { $seconds ->
        [one] 1 Sekunde
       *[other] { $seconds } Sekunden
    }. Läuft die Zeit ab, gibt es keinen Deal.
make-your-offer = Machen Sie Ihr einziges Angebot
answer-the-offer = Annehmen oder ablehnen
paths = Wege
paths-of-you = Ihre Wege zum Ziel
paths-of-them = Wege von { $name } zum Ziel
path-steps =
    { $count ->
        [one] 1 Schritt
       *[other] { $count } Schritte
    }
column-needs = Nötig
column-lacks = Fehlt
path-described = Über { $squares }.
best-score-you = Ihre Punkte mit diesen Chips
best-score-them = Punkte für { $name } mit diesen Chips
no-deal-scores = Ohne Deal: { $yours } für Sie, { $theirs } für { $name }.
earlier-games = Frühere Angebote
game-number = Partie { $number }
made-no-offer = { $name } hat kein Angebot gemacht
you-rejected = Sie haben das Angebot von { $name } abgelehnt
payoff-table = Mögliche Ergebnisse
sort = Sortierung
sort-none = Unsortiert
sort-mine = Beste für mich
sort-theirs = Beste für { $name }
cell = Sie { $yours }, { $name } { $theirs }
cell-default = Kein Deal
cell-offered = Angeboten
pick-a-cell = Wählen Sie eine Zelle als Angebot.
cell-chosen = Sie bekämen { $yours }, { $name } bekäme { $theirs }.
lesson-one-take = Sie haben nur ein Angebot. Ihr bester Weg ist auf dem Brett eingezeichnet, doch dafür fehlt: { $chips }. Um den Chip zu verlangen, klicken Sie ihn in der Ablage von { $name } an.
lesson-one-look = Jetzt können Sie das Ziel erreichen. Aber warum sollte { $name } zustimmen? Wählen Sie im Wegfinder „{ $name }“, um zu sehen, was dort fehlt.
lesson-one-give = Für den besten Weg braucht { $name } noch { $chips }. Schieben Sie das aus Ihrer Ablage hinüber.
lesson-one-send = Jetzt erreichen Sie beide das Ziel. Sie könnten mehr verlangen, aber einen zweiten Versuch gibt es nicht. Drücken Sie „Angebot senden“.
