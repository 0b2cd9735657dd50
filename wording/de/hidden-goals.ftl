after-offer = nach Angebot { $number }

trade-you = Sie geben { $give }, bekommen { $get }
flag-your-goal = Ihr Ziel
flag-they-say = { $name } sagt
flag-you-say = Sie sagen
flag-what-if = Und wenn?

rules-goal = Sie starten beide in der Mitte und haben je ein geheimes Ziel auf einem der Felder mit Ring.
rules-walk = Um ein Feld zu betreten, zahlen Sie einen Chip in dessen Farbe. Nach der Verhandlung geht Ihre Figur automatisch den besten Weg.
rules-score = Sie bekommen { $step } für jeden Schritt näher ans Ziel, { $goal } für das Erreichen und { $chip } für jeden übrigen Chip.
rules-turns = Wenn Sie am Zug sind, bieten Sie eine Aufteilung aller acht Chips an, nehmen das Angebot der Gegenseite an oder steigen aus und behalten Ihre Chips.
rules-cost =
    Jedes Angebot kostet Sie beide je { $cost ->
        [one] 1 Punkt
       *[other] { $cost } Punkte
    }. Angebot Nummer { $limit } würde die Partie ohne Deal beenden.
rules-claims = Bei einem Angebot dürfen Sie Ihr Ziel nennen, ob wahr oder nicht. Die Gegenseite darf das auch. Andere Bemerkungen und Emojis ändern keine Punktzahl.
target = Angesteuertes Ziel
toward = Nach { $square }
best-path = Bester Weg: { $squares }
steps-nearer =
    { $count ->
        [one] 1 Schritt näher
       *[other] { $count } Schritte näher
    }
goal-reached = { $square } erreicht
goal-missing = { $square } nicht erreicht. Es fehlt: { $chips }
goal-not-worth-it = { $square } ist erreichbar, aber die Chips sind mehr wert
chips-left =
    { $count ->
        [one] 1 Chip übrig
       *[other] { $count } Chips übrig
    }
total-you-if = Ihre Punkte, wenn Ihr Ziel { $square } wäre
total-them-if =
    Punkte für { $name }, wenn { $kind ->
        [person] das Ziel
       *[agent] das Ziel
    } { $square } ist
offer-price =
    Jedes Angebot kostet beide je { $cost ->
        [one] 1 Punkt
       *[other] { $cost } Punkte
    }
offers-so-far =
    Bisher { $count ->
        [one] 1 Angebot
       *[other] { $count } Angebote
    }: { $cost } pro Seite
offers-left =
    { $count ->
        [0] Kein Angebot mehr möglich
        [one] Nur noch 1 Angebot möglich
       *[other] Nur noch { $count } Angebote möglich
    }
their-offer-with-claim = Angebot von { $name }, dazu: „Mein Ziel ist { $square }“
message-prompt = { $name } sagen, Ihr Ziel sei…
message-hint = Jedes Feld mit Ring, ob wahr oder nicht.
message-picking = Wählen Sie nun auf dem Brett ein Feld mit Ring.
message-true = Das ist die Wahrheit.
message-false = Das ist gelogen: Ihr Ziel ist { $square }.
say-nothing = Nichts sagen
true-goal-entry = { $square } (wahr)
pick-on-board = Auf dem Brett wählen

history-empty = Sie sehen die Chips von { $name }, aber keine Seite sieht das Ziel der anderen.
claim = Mein Ziel ist { $square }.
test-claim = Behauptung prüfen
offers-ran-out = Die Angebote sind aufgebraucht

lesson-take = Ihr Ziel ist { $square }. Jeder Schritt kostet einen Chip in der Farbe des Feldes, und Ihnen fehlt noch: { $chips }. Um einen Chip zu verlangen, klicken Sie ihn in der Ablage von { $name } an.
lesson-give = Jetzt reicht Ihr Weg bis { $square }, und Ihre Punktzahl ist kräftig gestiegen. { $name } wird etwas dafür wollen. Sie haben { $chips } übrig: Schieben Sie einen Chip hinüber.
lesson-claim = { $name } sieht Ihr Ziel nicht. Sie können es nennen oder mit einem anderen Feld bluffen. Wählen Sie eines aus der Liste.
lesson-wait = { $name } überlegt, wohin Sie wollen…
lesson-test = { $name } will einen anderen Deal und nennt { $square } als Ziel. Ob das stimmt? Drücken Sie im Chat „Behauptung prüfen“.
lesson-answer-tested = Das Brett zeigt, was dieses Angebot { $name } brächte, wenn die Behauptung wahr wäre. Ergibt das Sinn? Nehmen Sie nun an, senden Sie ein neues Angebot, oder steigen Sie aus.
lesson-answer = Vergleichen Sie das Angebot von { $name } mit dem Ergebnis ohne Deal. Nehmen Sie dann an, senden Sie ein neues Angebot, oder steigen Sie aus.

did-call-out = Ich sage: Ihre Behauptung ist eine Lüge.

rules-message-cost = Wer ein Ziel nennt, zahlt dafür jedes Mal { $cost }.
rules-call-out = Einmal pro Partie dürfen Sie in Ihrem Zug die letzte Behauptung der Gegenseite als Lüge bezeichnen. War es eine, gewinnen Sie am Ende { $reward }, sonst verlieren Sie { $penalty }.
message-prompt-at-a-cost = { $cost } zahlen und { $name } sagen, Ihr Ziel sei…
rules-caught = Wer lügt und dabei einen Lügenvorwurf erhält, verliert { $penalty }.
call-out = { $square } ist gelogen: +{ $reward } oder −{ $penalty }
