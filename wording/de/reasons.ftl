why-accept = Das Angebot bringt sicher { $sure }, und von keinem eigenen Angebot erwartet der Agent mehr als { $best }.
why-withdraw = Aussteigen bringt dem Agenten sicher { $sure }, und von keinem Angebot erwartet er mehr als { $best }.
why-offer = Der Agent erwartet von diesem Angebot { $best }, gegenüber sicheren { $sure }, wenn er jetzt aufhört.
why-blurt = Der Agent erwartet von diesem Angebot { $best }, gegenüber sicheren { $sure }. Was eine Behauptung bewirkt, weiß er nicht, also hat er eine zufällig gewählt.
why-truth = Das wahre Ziel zu nennen hebt die Erwartung des Agenten von { $silent } auf { $best }.
why-lie = Mit dieser falschen Behauptung erwartet der Agent { $best }, gegenüber { $honest } mit der Wahrheit und { $silent } mit Schweigen.
why-social-offer = Das Menschenmodell des Agenten gibt diesem Angebot die höchste erwartete Punktzahl und schätzt die Chance auf ein Ja auf { $percent } %.
why-equilibrium-offer = Von den Angeboten, bei denen der Empfänger gewinnt, bringt dieses dem Agenten am meisten. Die Werte sind seine Gewinne.
why-bargaining-offer = Bei diesem Angebot ist das Produkt der beiden Gewinne am höchsten. Die Werte sind diese Produkte.
why-no-offer = Kein Angebot erfüllt die Regel des Agenten, also macht er keines.
why-social-answer = Der Gewinn des Agenten wäre { $gain }. Er achtet auch auf Fairness und nimmt ein solches Angebot in { $percent } % der Fälle an.
why-rational-answer = Der Agent nimmt jedes Angebot an, das ihm Gewinn bringt, und sein Gewinn wäre hier { $gain }.
why-step = Der Agent kann das nächste Feld seines Plans bezahlen.
why-pass = Der Agent kann das nächste Feld seines Plans nicht bezahlen.
why-accuse = Der Agent schätzt die Verlässlichkeit dieses Spielers inzwischen als gering ein und warnt die anderen einmal.
why-nothing-owed = Der Agent hat in dieser Runde nichts versprochen.
why-send = Der Agent sendet { $sent } von { $promised } versprochenen. Die Verlässlichkeit derer, denen er etwas schuldet, schätzt er auf mindestens { $percent } %.
why-silence =
    Nach seinen Regeln hat der Agent kein weiteres Angebot zu machen. Seinem Plan { $need ->
        [one] fehlt ein Chip
       *[other] fehlen { $need } Chips
    }.
why-purb-offer = Der Agent wägt die Aussichten beider Seiten ab und wählt zufällig unter den Angeboten, die höchstens { $margin } unter seinem besten liegen.
why-purb-silence = Kein Angebot, das die Regeln des Agenten erlauben, ist besser, als nichts zu tun.
why-purb-answer = Der Agent nimmt an, was er bezahlen kann, wenn es seine letzte Chance zum Ziehen ist oder so gut wie ein Angebot, das er unter denen auslost, die höchstens { $margin } unter seinem besten liegen.
why-peer-talk =
    Der Agent folgt festen Regeln. Sein Vertrauen in dieses Gegenüber liegt bei { $percent } %, und seinem Plan { $need ->
        [one] fehlt ein Chip
       *[other] fehlen { $need } Chips
    }.
why-personality-offer = Jedes Gegenüber bekommt die Bedingungen der Persönlichkeit, die ihm gezeigt wird. Das Angebot mit dem höchsten Gewinn kommt zuerst.
why-personality-answer = Die Persönlichkeit, die der Agent diesem Gegenüber zeigt, erlaubt den Deal. Also wägt er Annehmen gegen Ablehnen ab.
why-personality-gate = Die Persönlichkeit, die der Agent diesem Gegenüber zeigt, erlaubt einen solchen Deal nicht.
why-draft = Der Agent lässt abwechselnd wählen, um die Rangfolge des Gegenübers zu erfahren, bietet dann jeder Seite ihre Favoriten an und holt sich zurück, was ihn ein Gegenangebot kostet.
why-builder = Der Agent gibt jeder Seite ein weiteres Stück von dem, was sie am liebsten mag, und baut auf dem Vereinbarten auf.
why-competitor = Der Agent steigt hoch ein und gibt Schritt für Schritt die Stücke ab, die ihm am wenigsten wert sind.
why-bluffer = Der Agent überlässt dem Gegenüber dessen Favoriten, als wäre das ein Opfer, und behält vom Rest das meiste.
why-favor-trader = Der Agent baut Stück für Stück einen fairen Deal auf, verschoben um Gefallen, die er schuldet oder guthat.
why-erratic = Der Agent zielt auf das Angebot, das ein ToM1 machen würde, vertut sich mitunter um einen Chip und nennt ein Ziel nach Laune.
why-suspect = Ein Münzwurf hat entschieden, ob der Agent in dieser Partie lügt. Dies ist sein bestes Angebot mit einer solchen Behauptung.
why-trickster = Der Agent bleibt bei seinem einen Trick, egal was die Gegenseite tut.
why-scripted = Der Agent folgt seinem Skript.
why-diplomat = Von den Aufteilungen, die die derzeitige Forderung des Agenten erfüllen, verschenkt diese am ehesten nichts und gefällt am ehesten dem Gegenüber.
why-time-based = Die Forderung des Agenten sinkt allein mit der Zeit. Dieses Angebot ist ihm { $worth } wert und erfüllt sie gerade noch.
why-tit-for-tat = Der Agent gibt so viel nach, wie ihm die Angebote des Gegenübers gebracht haben. Ihm bleiben { $worth }.
why-micro = Für jedes neue Paket des Gegenübers geht der Agent in seiner Rangfolge ein Paket nach unten. Dieses ist ihm { $worth } wert.
why-trade = Von den Angeboten, die die derzeitige Forderung des Agenten erfüllen, dürfte dieses dem Gegenüber am besten passen. Dem Agenten bleiben { $worth }, gegenüber { $sure } ohne Deal.
why-too-little = Das letzte Angebot ist nicht schlechter als die { $sure }, die der Agent ohne Deal hat, liegt aber unter seiner Forderung.
why-walk-away = Nichts, was angeboten wird, ist so gut wie die { $sure }, die der Agent ohne Deal hat.
why-withhold = Wer das Limit des Agenten wüsste, würde nicht mehr als das bieten.
why-call-out = Der Agent hält die Behauptung mit { $percent } % Wahrscheinlichkeit für falsch. Das genügt, damit die Belohnung die Strafe überwiegt.
why-agree = Das Angebot besteht die Prüfung des Agenten. Er bekäme { $worth }, gegenüber { $sure } ohne Deal.
why-give-up = Der Agent sieht keinen Weg zu einem Deal, der die { $sure } übertrifft, die er auch ohne hat.
why-ask = Die Antwort grenzt ein, was das Gegenüber will.
why-tell = Das ist wahr. Es hilft dem Gegenüber, einen Deal zu finden, der beiden passt.
why-mislead = Das ist falsch. Der Agent hofft auf eine Gegenleistung für etwas, das für ihn gar kein Verzicht ist.
