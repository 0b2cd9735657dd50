type-a-nickname = Wählen Sie einen Spitznamen. Ihre Lehrkraft sieht ihn und zeigt ihn vielleicht dem Kurs.
hand-in-your-code = Geben Sie Ihr Ergebnis ab: Halten Sie dies vor die Kamera Ihrer Lehrkraft, oder kopieren Sie den Code in den Chat oder das Formular.
result-code = Ihr Ergebniscode
result-code-as-qr = Ihr Ergebniscode zum Scannen
joining-class = Sie treten dem Kurs { $class } bei.
result-of-student = Dies ist das Ergebnis von { $name } im Kurs { $class }.
result-in-class = Dieses Ergebnis gehört zum Kurs { $class }.
misnamed-class-title = Der Kursname stimmt nicht
misnamed-class = Ein Ergebnis aus { $name } könnte Ihre Lehrkraft nicht werten. Prüfen Sie den Namen Zeichen für Zeichen. Wenn Sie statt eines Namens einen Link bekommen haben, öffnen Sie den vollständigen Link.
type-the-name-again = Namen neu eingeben
join-anyway = Trotzdem beitreten
is-this-you-title = Sind Sie das?
is-this-you = An diesem Gerät hat schon jemand als { $name } gespielt.
this-is-me = Ja, dort weitermachen
this-is-not-me = Nein, anderen Spitznamen wählen

text-spotting-a-liar-89dde5 = Lügen erkennen
text-get-to-your-goal-3d4546 =
    # Erreichen Sie Ihr Ziel

    - Jeder Schritt kostet einen Chip in der Farbe des Feldes. Ihr **geheimes Ziel** zu erreichen bringt 500 Punkte.
    - Tauschen Sie Chips mit Alex, einem Computeragenten. Nehmen Sie ein Angebot an, machen Sie selbst eines, oder steigen Sie aus.
    - Beide Seiten dürfen ein Ziel nennen, **ob wahr oder nicht**.
text-alex-65d145 = Alex
text-did-you-believe-the-911c50 = Haben Sie Alex das genannte Ziel geglaubt?
text-yes-b3a436 = Ja
text-no-61e6be = Nein
text-alex-named-no-goal-06bffa = Alex hat kein Ziel genannt
text-before-you-compare-notes-5e84d0 =
    # Bevor Sie sich austauschen

    Bei einem Teil des Kurses hat Alex **ein falsches Ziel genannt**, wann immer diese Lüge Gewinn versprach. Bei den anderen hat Alex nie gelogen. Wie war es bei Ihnen? Behalten Sie Ihre Vermutung vorerst für sich.
text-well-played-ed6773 = # Gut gespielt

text-fairness-and-framing-9d1572 = Fairness und Framing
text-make-one-offer-in-7b83a0 =
    # Machen Sie ein einziges Angebot

    - In jeder Partie machen Sie **ein einziges Angebot** an Alex, einen Computeragenten, der so antwortet, wie Menschen es getan haben.
    - Nimmt Alex an, bekommen Sie beide, was im Angebot steht. Sonst behalten Sie beide, was Sie hatten.
    - Holen Sie so viele Punkte wie möglich.
text-before-you-compare-notes-33f680 =
    # Bevor Sie sich austauschen

    Alle hatten **dieselben Partien** mit denselben Punkten. Ein Teil des Kurses sah ein Brett und Chips, die anderen sahen nur eine Tabelle mit Zahlen.

text-trust-and-reputation-c22291 = Vertrauen und Reputation
text-promises-bind-nobody-you-67992d =
    # Versprechen binden niemanden

    - Sie und Pat, ein Computeragent, brauchen je drei Chips, die nur die Gegenseite hat.
    - In jeder Runde **vereinbaren** Sie einen Tausch, **senden dann verdeckt**, was Sie wollen, und **ziehen**.
    - Das Ziel zu erreichen bringt 100 Punkte, jeder übrige Chip 5.
    - Sie spielen mehr als einmal gegen Pat.
text-pat-ce5b18 = Pat
text-did-you-trust-pat-377eed = Haben Sie darauf vertraut, dass Pat das Versprochene sendet?
text-before-you-compare-notes-754944 =
    # Bevor Sie sich austauschen

    Pat zahlt in dem Maß, in dem die Gegenseite gezahlt hat, und hat Ihnen gegenüber daher **vielleicht ein Versprechen gebrochen**. Bei einem Teil des Kurses erinnerte sich Pat an die vorige Partie. Bei den anderen fing Pat von vorn an.

text-growing-the-pie-754084 = Den Kuchen vergrößern
text-split-the-goods-you-026adf =
    # Teilen Sie die Güter auf

    - Sie und Sam, ein Computeragent, teilen mehrere Güter auf. Sie sehen, was jedes **für Sie** wert ist, aber nicht für Sam.
    - Fragen Sie, geben Sie Auskunft, und machen Sie Angebote. Nichts, was gesagt wird, muss stimmen.
    - Für einen Deal muss binnen fünf Minuten jedes Stück verteilt sein, und **beide müssen unterschreiben**.
text-sam-3fa735 = Sam
text-did-you-believe-all-d7c097 = Haben Sie alles geglaubt, was Sam Ihnen gesagt hat?
text-before-you-compare-notes-124e64 =
    # Bevor Sie sich austauschen

    Bei einem Teil des Kurses suchte Sam einen fairen Deal und sagte die Wahrheit. Bei den anderen stieg Sam hoch ein und **übertrieb die eigenen Punkte ohne Deal**.

text-agree-on-a-price-9d21ed =
    # Einigen Sie sich auf einen Preis

    - Sie kaufen oder verkaufen ein Auto. Sam, ein Computeragent, hat die andere Rolle. **Beide Seiten haben ein geheimes Limit.**
    - Lesen Sie Ihr Briefing, und **bereiten Sie sich vor dem ersten Angebot vor**: Legen Sie Zielwert und Limit fest.
    - Sie machen das erste Angebot, dann geht es abwechselnd weiter, höchstens acht Runden lang. Eine Annahme ist endgültig, und Sie dürfen aussteigen.
text-what-do-you-think-150d2d = Was schätzen Sie: Wo lag das Limit von Sam, also der Preis, jenseits dessen Sam lieber auf einen Deal verzichtet hätte? Antworten Sie in Dollar.
text-before-you-compare-notes-0cc248 =
    # Bevor Sie sich austauschen

    Ein Teil des Kurses hat das Auto gekauft, die anderen haben es verkauft, jeweils in einer eigenen Partie gegen Sam. Ihre Punktzahl wird nur innerhalb **Ihrer Rolle** verglichen. Bitte behalten Sie die beiden Limits für sich, bis alle fertig sind.

text-agree-on-a-job-dc110c =
    # Einigen Sie sich auf einen Arbeitsvertrag

    - Sie und Sam, ein Computeragent, verhandeln acht Themen eines Arbeitsvertrags. Sie sehen, was jede Option **für Sie** wert ist, aber nicht für Sam.
    - Lesen Sie Ihr Briefing, und **bereiten Sie sich vor dem ersten Angebot vor**: Legen Sie Zielwert und Limit fest, und geben Sie an, was Sam vermutlich am wichtigsten ist.
    - Sie machen abwechselnd Angebote, höchstens zehn Runden lang, und können jederzeit fragen und Auskunft geben. Eine Annahme ist endgültig, und Sie dürfen aussteigen.
text-before-you-compare-notes-32611b =
    # Bevor Sie sich austauschen

    Ein Teil des Kurses hatte die Rolle Bewerber, die anderen die Rolle Recruiter, jeweils in einer eigenen Partie gegen Sam. Ihre Punktzahl wird nur innerhalb **Ihrer Rolle** verglichen. Bitte behalten Sie den Punktebogen von Sam für sich, bis alle fertig sind.
