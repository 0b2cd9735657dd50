you-gave-and-got = Sie gaben { $give } und bekamen { $get }
what-happened = Was geschah
the-offers = Die Angebote
column-offer-by = Angebot von
column-chance = Chance
no-offer-made = kein Angebot
chances-explained = „Chance“ gibt an, wie wahrscheinlich ein Mensch laut dem sozialen Modell annimmt. Die Zeilen der Agenten zeigen, was jeder hier anbieten würde.
dots-explained = Je größer und dunkler ein Kreis, desto eher wird das Angebot angenommen.
social-offer = Sozial
equilibrium-offer = Gleichgewicht
bargaining-offer = Nash-Lösung
your-offer = Ihr Angebot
offer-was-likely = Chance auf ein Ja: { $percent }
there-was-no-offer = Es gab kein Angebot
by-the-model = Das sagt das soziale Modell menschlicher Antworten.
nothing-was-hidden = Sie haben beide Ihre Punkte ohne Deal behalten.
your-share = Der Anteil am Gewinn, den Sie angeboten haben
share-yours =
    Sie, in { $count ->
        [one] 1 Angebot
       *[other] { $count } Angeboten
    }
share-task = Menschen, die die Aufgabe sahen
share-table = Menschen, die die Tabelle sahen
share-undefined = Einen Anteil gibt es nur, wenn beide gewinnen. Verglichen mit dem Ergebnis ohne Deal boten Sie sich selbst { $mine } Punkte und dem Empfänger { $theirs }.
share-source = Die Anteile der Menschen stammen aus Gal et al. (2010).
