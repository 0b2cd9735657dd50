the-story = Die Geschichte
story-damaged = Ihr gespeicherter Fortschritt ist nicht lesbar. Ihre Partien finden Sie weiterhin auf der Seite „Daten“.
start-again = Neu beginnen
leave-the-story = Verlassen
chapter-of = Kapitel { $number } von { $count }
chapter-title =
    Kapitel { $number } · { $number ->
        [1] Ein Tausch
        [2] Fairness
        [3] Ein geheimes Ziel
        [4] Eine Lüge
        [5] Ein Versprechen
       *[6] Den Kuchen vergrößern
    }
scene-idea =
    { $scene ->
       *[trade] Jeder Schritt kostet einen Chip. Ihnen fehlt einer.
        [lopsided] Neva macht ein einziges Angebot. Lehnen Sie ab, gewinnt niemand.
        [offer] Jetzt machen Sie das einzige Angebot. Sol darf ablehnen.
        [hidden-goal] Jetzt haben beide ein geheimes Ziel. Machen Sie abwechselnd Angebote.
        [lie] Beide dürfen ein Ziel nennen. Niemand muss die Wahrheit sagen.
        [promise] Diesmal bindet ein Deal niemanden. Beide wählen verdeckt, was sie senden.
        [pie] Schluss mit Chips. Sie und Ben teilen Campingsachen auf und haben verschiedene Vorlieben.
    }
scene-greeting =
    { $scene ->
       *[hidden-goal] Ich bin Ada. Ich weiß, wohin ich will. Sie nicht.
        [lie] Ich bin Mira. Ich sage Ihnen ganz genau, wohin ich will.
        [promise] Ich bin Perry. Kann ich auf Sie zählen?
        [pie] Fragen Sie, was ich mag. Vielleicht gewinnen wir beide.
    }
scene-mind =
    { $scene ->
       *[trade] Ich bin Bart. Ich suche den Tausch, bei dem wir beide viel gewinnen.
        [lopsided] Ich biete gerade mehr als nichts. Fairness kommt in meiner Rechnung nicht vor.
        [offer] Ich habe aus Antworten echter Menschen gelernt. Wie sie lehne ich Einseitiges manchmal ab.
        [hidden-goal] Ich lese Ihr Ziel an den Chips ab, die Sie verlangen. Jedes Angebot verrät mir etwas.
        [lie] Ich ermittle, was Sie über mich glauben. Lohnt sich eine Lüge, dann lüge ich.
        [promise] Ich halte mein Wort, solange Sie Ihres halten.
        [pie] Ich glaube Ihnen. Tauschen Sie, was Sie am wenigsten mögen, und der Kuchen wächst.
    }
begin-scene = Spielen
next-scene = Weiter
see-their-thoughts = { $name } in den Kopf schauen
own-chips = Ihre Chips
spare-chip = Ich habe { $give } übrig. Geben Sie mir dafür { $get }?
take-it-or-leave-it = Sie gewinnen etwas. Also nehmen Sie an, oder?
make-me-an-offer = Nur zu. Welches soll es sein?
let-me-think = Mal überlegen…
say-deal = Deal
no-thanks = Nein, danke
tip-on-a-claim = Käme Mira mit diesem Angebot wirklich dorthin? Die Schaltfläche unter dem Angebot prüft die Behauptung.
both-gains = Sie { $yours } · { $name } { $theirs }
outcome-traded = Ein Tausch, und Sie erreichen beide das Ziel.
outcome-not-traded = Kein Tausch, also kommen Sie beide nicht ans Ziel.
outcome-took-little = Sie nahmen { $yours } Punkte und überließen Neva { $theirs }.
outcome-punished = Sie opferten wenige Punkte, um Neva viele zu verwehren.
outcome-offer-taken = Sol nahm an: { $theirs } Punkte für Sol, { $yours } für Sie.
outcome-offer-refused = Sol lehnte Ihr Angebot ab, also gewann niemand.
outcome-hidden-goal = Hierhin wollte Ada.
outcome-lie-caught = Mira hat gelogen, und Sie haben es durchschaut.
outcome-lie-believed = Mira hat gelogen, und Sie haben es geglaubt.
outcome-lie = Mira hat Sie belogen.
outcome-promise-kept = Sie hätten Perry betrügen können und haben Wort gehalten.
outcome-promise-broken = Sie haben Perry gegenüber Ihr Wort gebrochen.
outcome-no-promise = Sie haben Perry nichts versprochen.
outcome-pie = Sie und Ben holten { $percent } % der möglichen Punkte.
outcome-no-pie = Sie und Ben haben alles verschenkt.

what-you-did = Was Sie getan haben
gains-against =
    Ihr Gewinn: { $yours ->
        [one] { $yours } Punkt
       *[other] { $yours } Punkte
    }. Gewinn von { $name }: { $theirs }.
no-deal-with = Sie und { $name } haben keinen Deal geschlossen.
you-lied-to = Sie haben { $name } etwas Falsches gesagt.
your-style =
    Sie verhandeln wie { $style ->
       *[team-player] ein Teamplayer
        [straight-shooter] eine ehrliche Haut
        [charmer] ein Charmeur
        [poker-player] ein Pokerprofi
    }.
your-style-words =
    { $style ->
       *[team-player] Sie haben nie getäuscht und der Gegenseite oft den größeren Teil gelassen.
        [straight-shooter] Sie haben nie getäuscht und auf Ihrem Anteil bestanden.
        [charmer] Sie haben geflunkert und der Gegenseite trotzdem oft den größeren Teil gelassen.
        [poker-player] Sie haben geflunkert und auf Ihrem Anteil bestanden.
    }
story-line =
    Laut Counteroffer verhandle ich wie { $style ->
       *[team-player] ein Teamplayer
        [straight-shooter] eine ehrliche Haut
        [charmer] ein Charmeur
        [poker-player] ein Pokerprofi
    }. Und Sie?
