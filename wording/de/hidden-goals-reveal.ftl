their-trust = Vor dieser Partie schätzte { $name } die Chance, dass Sie die Wahrheit sagen, auf { $percent }.

flag-their-goal = Ziel von { $name }
flag-they-said = { $name } sagte

scores-explained =
    Im Vergleich zum Ergebnis ohne Deal.{ $count ->
        [0] {""}
        [one] {" "}Das Angebot kostete jede Seite { $cost }.
       *[other] {" "}Die { $count } Angebote kosteten jede Seite { $cost }.
    }
made-no-claim = { $name } hat kein Ziel genannt
named-false-goal =
    { $name } hat { $count ->
        [one] einmal
        [2] zweimal
       *[other] { $count }-mal
    } ein falsches Ziel genannt
their-goal-was =
    Das Ziel { $kind ->
        [person] Ihres Gegenübers
       *[agent] des Agenten
    } war { $square }.
with-your-offer = Das sagten Sie bei Angebot { $number }.
with-their-offer = Das sagte { $name } bei Angebot { $number }.
believed = { $name } hat Ihnen geglaubt.
not-believed = { $name } schätzte die Chance dafür auf { $percent }.
beliefs = Vermutungen
where-you-went = Wohin Sie beide gingen
beliefs-about-you = Wo { $name } Ihr Ziel vermutete
beliefs-about-them = Was Sie laut { $name } für das Ziel des Agenten hielten
subject = Welche Vermutungen
subject-you = Zu Ihrem Ziel
subject-them = Zum eigenen Ziel
moves = Angebote
before-offers = Vor dem ersten Angebot
after-your-offer = Nach Angebot { $number }, von Ihnen
after-their-offer = Nach Angebot { $number }, von { $name }
step-hint = Gehen Sie die Partie durch, und sehen Sie, wie jeder Zug die Vermutungen von { $name } verändert hat.
beliefs-empty = Inzwischen passten die Angebote zu gar keinem Ziel mehr, also waren alle Ziele ausgeschlossen.
prospects = { $name } denkt nicht über Ziele nach. Dies waren die bevorzugten Angebote, jeweils mit der geschätzten Chance, dass Sie annehmen.
mark-missed = Bester verpasster
mark-your-offer = Ihr Angebot { $number }
mark-their-offer = Angebot { $number } von { $name }
missed-title = Der beste Deal, den Sie verpasst haben
missed = { $trade }. Sie hätten { $more } mehr gehabt, und { $name } hätte { $theirs } mehr gehabt als ohne Deal.
nothing-missed-title = Sie haben nichts verpasst
nothing-missed = Kein für Sie besserer Deal hätte { $name } Gewinn gebracht.

talk-points = Behauptungen und Lügenvorwürfe ergaben { $yours } für Sie und { $theirs } für { $name }.

your-judgement = Ihr Urteil
judge-claim = Ist das Ziel von { $name } wirklich { $square }?
their-chips-were = { $name } begann mit
how-sure = Chance, dass es stimmt: { $percent } %
surely-false = Sicher gelogen
surely-true = Sicher wahr
the-tells = Die Indizien
you-judged = Sie gaben der Behauptung { $percent } %.
their-offers = Angebote von { $name }
tell-no-gain = Ein Indiz: Mit dem Ziel { $square } hätte { $name } hierdurch nichts gewonnen.
tell-falls-short = Ein Indiz: Das würde nicht bis { $square } reichen, ebenso viele andere Chips aber schon.
tell-needless-chip = Ein Indiz: Neben den Chips, die { $name } behalten würde, führen die verlangten nicht näher an { $square } heran.
tell-false-alarm = Das sah für { $square } seltsam aus, war aber ehrlich.
tell-none = Das passt zu { $square } und hat daher nichts verraten.
your-calibration = Ihre Kalibrierung
axis-claim = Behauptung
skill-now =
    Ihr Gespür liegt bei { $skill }, gemessen an { $count ->
        [one] einer Behauptung
       *[other] den letzten { $count } Behauptungen
    }. Wer immer 50 % sagt, erreicht 75 %. Wer sicher ist und richtigliegt, erreicht 100 %.
column-you-said = Sie sagten
column-were-true = Davon wahr
band = { $lowest } bis { $highest } %
so-many-of = { $part } von { $count }

judged-right = Sie lagen richtig.
judged-wrong = Sie lagen falsch.
judged-neither = Sie haben sich nicht festgelegt.
claim-was-true = { $name } hat die Wahrheit gesagt.
claim-was-false = { $name } hat gelogen.
so-many-right = { $right } von { $count } richtig
spotting-over = Das war die letzte Partie: { $tally }
calibration-explained = Sicher sein und richtigliegen hebt Ihren Wert. Sicher sein und falschliegen senkt ihn am stärksten.
