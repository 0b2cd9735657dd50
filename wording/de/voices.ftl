says-again = Noch einmal: { $line }
says-hello =
    { $who ->
        [tom2-lying] Na, Sie? Wir werden uns bestimmt gut verstehen.
        [tom2-honest] Guten Tag. Ich werde darüber nachdenken, was Sie denken.
        [tom1-misleading] Hallöchen! Fragen Sie, was Sie wollen. Vielleicht antworte ich sogar.
        [tom1-honest] Hallo! Zeigen Sie mir ein Angebot, und ich versuche zu erkennen, was Sie brauchen.
        [tom0] Hi! Ich probiere einfach herum und schaue, was klappt.
        [skeptic] Guten Tag. Ich prüfe, was man mir sagt.
        [suspect] Sehen Sie mir in die Augen. Können diese Augen lügen?
        [erratic] Oh! Haben wir schon angefangen?
        [diplomat] Willkommen. Finden wir heraus, was wem von uns wichtig ist.
        [adaptive] Hallo. Ich lerne beim Spielen dazu.
        [tom2-silent] Meine Angebote werden für mich sprechen.
        [tom1-silent] Ich beobachte lieber.
        [tom0-silent] Mal sehen, was passiert!
        [draft] Guten Tag. Ich habe dafür eine Methode.
        [builder] Hi! Bauen wir diesen Deal gemeinsam.
        [competitor] Ich bin hier, um zu gewinnen.
        [bluffer] Herzchen! Mir ist heute so großzügig zumute.
        [favor-trader] Hallo. Ich führe genau Buch.
        [boulware] Ich hoffe, Sie haben Geduld mitgebracht.
        [linear] Guten Tag. Ich bewege mich in gleichmäßigen Schritten.
        [conceder] Hallo! Ich hoffe sehr, dass wir uns einigen.
        [tit-for-tat] Bewegen Sie sich, bewege ich mich.
        [micro] Kleine Schritte, bitte.
        [social] Hi! Ich habe schon viele Angebote gesehen.
        [nash-equilibrium] Ich habe alles durchgerechnet.
        [nash-bargaining] Hallo! Vielleicht ist hier für uns beide etwas drin.
        [rational] Mehr ist besser als weniger. Das ist meine ganze Theorie.
        [purb] Hallo! Behandeln Sie mich gut, dann kommen wir miteinander aus.
        [multi-personality] Mal sehen, was für ein Typ Sie sind.
        [personality-hh] Hallo, schön, Sie zu sehen! Was brauchen Sie?
        [personality-hm] Brauchen Sie etwas? Ich sage so gern Ja.
        [personality-mh] Hallo. Ich verspreche mit Bedacht.
        [personality-mm] Hi! Mal sehen, wie es läuft.
        [personality-lh] Ich gebe nicht viel. Was ich verspreche, sende ich.
        [personality-lm] Erwarten Sie keine Gefallen.
        [personality-ll] Eine neue Freundschaft! Wie nützlich.
        [peer-a] Legen Sie mich einmal herein, und es ist aus.
        [peer-b] Hallo! Ich könnte etwas Hilfe gebrauchen.
        [peer-c] Hi! Ich schaue, was ich entbehren kann.
        [peer-d] Hallo. Ich wäge die Chancen ab.
        [peer-e] Zahlen Sie Ihre Schulden, dann können wir reden.
        [peer-f] Na, stecken Sie fest? Erzählen Sie doch.
        [peer-g] Was Sie auch wünschen, ich bin ganz Ohr.
        [peer-h] Beweisen Sie sich erst einmal.
        [peer-i] Wie Sie mir, so ich Ihnen.
        [peer-j] Hallo! Versprochen ist versprochen.
        [trickster] Wollen Sie einen Trick sehen?
        [random] Huiii! Alles ist möglich.
       *[other] Sie kennen mich noch nicht.
    }
says-never-telling =
    Ich nenne mein Ziel nie.
    Von mir erfahren Sie es nicht.
    Das können Ihnen nur meine Angebote verraten.
says-after-deal =
    { $manner ->
       *[warm]
            Schön, Sie wiederzusehen. Letztes Mal haben wir ja einen Deal gefunden.
            Lassen wir dem einen Deal einen weiteren folgen?
            Letztes Mal waren wir uns einig, das macht mir Hoffnung.
        [sly]
            Lust auf mehr? Letztes Mal haben wir uns die Hand gegeben.
            Ein Deal mit mir, und schon sind Sie wieder da.
            Ich weiß noch, wie Sie den letzten abgeschlossen haben.
        [blunt]
            Letztes Mal gab es einen Deal. Das hier ist eine neue Partie.
            Letztes Mal waren wir uns einig. Verlassen Sie sich nicht darauf.
            Der letzte Deal ist erledigt. Weiter.
        [dry]
            Unsere letzte Partie endete mit einem Deal. Ich habe mitgeschrieben.
            Der Deal ist aktenkundig. Versuchen wir einen weiteren.
            Letztes Mal waren wir uns einig. Das ist ein Anfang.
    }
says-after-you-left =
    { $manner ->
       *[warm]
            Letztes Mal sind Sie ausgestiegen. Versuchen wir es noch einmal?
            Ich nehme Ihnen den Ausstieg nicht übel.
            Letztes Mal haben Sie Nein gesagt. Vielleicht passt es diesmal.
        [sly]
            Gehen Sie wieder, oder bleiben Sie diesmal?
            Sie haben mich sitzen lassen. Das weiß ich noch.
            Sie sind also doch zurückgekommen.
        [blunt]
            Letztes Mal sind Sie ausgestiegen. Vertun Sie diese Partie nicht.
            Sie haben Nein gesagt. Jetzt sind Sie wieder da.
            Steigen Sie wieder aus?
        [dry]
            Sie haben die letzte Partie beendet. Vermerkt.
            Letztes Mal haben Sie sich gegen einen Deal entschieden.
            Sie sind gegangen, und doch sind Sie hier.
    }
says-after-no-deal =
    { $manner ->
       *[warm]
            Letztes Mal haben wir nichts gefunden. Auf ein Neues.
            Letztes Mal gab es keinen Deal. Versuchen wir es noch einmal.
            Hoffen wir, dass es diesmal besser läuft.
        [sly]
            Aus der letzten Partie wurde nichts. Ein Jammer.
            Wir gingen beide, wie wir gekommen waren. Noch einmal?
            Wollen wir diesmal tatsächlich tauschen?
        [blunt]
            Das letzte Mal war umsonst. Machen Sie es besser.
            Kein Deal letztes Mal. Strengen Sie sich an.
            Vorhin kamen wir keinen Schritt weiter.
        [dry]
            Die letzte Partie ergab keinen Deal.
            Wir beginnen erneut, ohne Deal.
            Eine neue Partie kann ein neues Ergebnis bringen.
    }
says-after-you-kept =
    { $manner ->
       *[warm]
            Sie haben letztes Mal Wort gehalten. Danke.
            Ich weiß noch, dass Sie mich bezahlt haben.
            Schön, jemanden zu sehen, der liefert.
        [sly]
            Ah, da kommt jemand, der zahlt.
            Sie haben jedes Versprechen gehalten. Wie rührend.
            Ich weiß noch, wie verlässlich Sie waren.
        [blunt]
            Letztes Mal haben Sie gezahlt. Weiter so.
            Sie haben geliefert. Gut.
            Sie haben Wort gehalten. Habe ich gemerkt.
        [dry]
            Sie haben in der letzten Partie Ihre Versprechen gehalten.
            Ihre Bilanz der letzten Partie ist bei mir makellos.
            Letztes Mal kam alles an, was Sie versprochen hatten.
    }
says-after-you-broke =
    { $manner ->
       *[warm]
            Sie haben mich letztes Mal enttäuscht. Das habe ich nicht vergessen.
            Ich erinnere mich an ein Versprechen, das Sie nicht gehalten haben.
            Das letzte Mal tat weh. Wird es diesmal anders?
        [sly]
            Sieh an, wer da sein Versprechen gebrochen hat.
            Haben Sie noch mehr Versprechen für mich?
            Ich erinnere mich an Ihren kleinen Trick.
        [blunt]
            Sie haben mich letztes Mal betrogen.
            Sie schulden mir noch etwas aus der letzten Partie.
            Ich weiß, was Ihr Wort wert war.
        [dry]
            Sie haben in der letzten Partie ein Versprechen gebrochen.
            Ihre Bilanz bei mir hat einen Makel.
            Letztes Mal kam nicht alles an, was Sie versprochen hatten.
    }
says-no =
    { $manner ->
       *[warm]
            Leider nicht ganz. Wie wäre es hiermit?
            Ich würde gern etwas anderes versuchen.
            Lassen Sie mich einen anderen Weg vorschlagen.
        [sly]
            Netter Versuch. Jetzt ich.
            Hm, nein. Sehen Sie sich lieber das an.
            Ich habe eine bessere Idee. Besser für mich jedenfalls.
        [blunt]
            Nein. Hier ist meins.
            Nicht das. Das hier.
            Ohne mich. Sehen Sie her.
        [dry]
            Ich lehne ab und schlage dies vor.
            Ich würde lieber Folgendes versuchen.
            Erwägen Sie stattdessen dies.
    }
says-lowball =
    { $manner ->
       *[warm]
            Autsch. Das ist viel verlangt.
            Oje. Da müsste ich auf eine Menge verzichten.
            Ich hatte auf etwas Freundlicheres gehofft.
        [sly]
            Möchten Sie auch noch mein letztes Hemd?
            Kühn. Ich bewundere es fast.
            Und dabei verziehen Sie keine Miene?
        [blunt]
            Das soll wohl ein Witz sein.
            Keine Chance.
            Ihr Angebot ist eine Beleidigung.
        [dry]
            Ihr Angebot ist recht einseitig.
            Mir fällt auf, wer in Ihrem Angebot mehr abgibt.
            Das ist ehrgeizig von Ihnen.
    }
says-moving =
    { $manner ->
       *[warm]
            Ich habe mich etwas bewegt. Und Sie?
            So, ich habe etwas Neues versucht.
            Kommt Ihnen das eher entgegen?
        [sly]
            Ich habe mich bewegt. Gewöhnen Sie sich nicht daran.
            Ein neues Angebot, nur für Sie.
            Jetzt dürfen Sie mal vernünftig sein.
        [blunt]
            Das ist mein neues Angebot.
            Ich habe mich bewegt. Jetzt Sie.
            Greifen Sie zu, solange es gilt.
        [dry]
            Ich habe mein Angebot überarbeitet.
            Das ist meine derzeitige Position.
            Wägen Sie bitte die Änderung ab.
    }
says-holding =
    { $manner ->
       *[warm]
            Tut mir leid, ich bleibe dabei.
            Das ist weiterhin mein Angebot.
            Diesmal habe ich mich nicht bewegt.
        [sly]
            Dachten Sie, ich knicke ein?
            Mir gefiel es schon beim ersten Mal.
            Noch einmal dasselbe. Man gewöhnt sich daran.
        [blunt]
            Wie gehabt.
            Diese Runde bewege ich mich nicht.
            Sie haben mich gehört.
        [dry]
            Mein Angebot steht.
            Ich habe nichts geändert.
            Ich verweise auf mein letztes Angebot.
    }
says-to-a-request =
    { $manner ->
       *[warm]
            Mal sehen, was sich machen lässt.
            Lassen Sie mich kurz überlegen.
            Ich denke darüber nach, versprochen.
        [sly]
            Alles zu seiner Zeit.
            Das hätten Sie wohl gern.
            Neugierig, was?
        [blunt]
            Wenn ich so weit bin.
            Schon gehört.
            Mal sehen.
        [dry]
            Ich nehme die Bitte zur Kenntnis.
            Ich werde es erwägen.
            Zu gegebener Zeit.
    }
says-take-turns =
    Wählen wir abwechselnd. Suchen Sie sich ein Gut aus, und nehmen Sie alles davon. Dann wähle ich, und so weiter, bis nichts mehr übrig ist.
    Wir wählen abwechselnd, und Sie beginnen. Wählen Sie das Gut, von dem Sie alles wollen.
    Sie wählen ein Gut und nehmen alles davon, dann ich. Womit fangen Sie an?
says-generous =
    { $manner ->
       *[warm]
            Das ist nett von Ihnen. Darf ich trotzdem selbst etwas vorschlagen?
            Sie schenken mir Chips! Eine Idee möchte ich noch probieren.
            Wie großzügig. Ich würde dennoch gern dies vorschlagen.
        [sly]
            Geschenke? Jetzt bin ich neugierig, was Sie noch hergeben.
            So viele Chips, alle für mich? Ich versuche mal mein Glück.
            Sie verwöhnen mich. Und doch…
        [blunt]
            Mehr Chips. Ich will trotzdem meins probieren.
            Großzügig. Hier ist trotzdem meins.
            Ich sehe die Extra-Chips. Schauen Sie hier.
        [dry]
            Das sind mehr Chips, als ich hatte. Ich mache dennoch ein Gegenangebot.
            Ich vermerke die Großzügigkeit und schlage dies vor.
            Sie bieten Menge. Ich habe eine andere Idee.
    }
says-good-offer =
    { $manner ->
       *[warm]
            Das ist mal ein Angebot, das ich annehmen kann!
            Wunderbar. Das passt mir.
            Ja, so machen wir es.
        [sly]
            Oh, das gefällt mir.
            Sie haben mich überredet.
            Wie könnte ich da Nein sagen?
        [blunt]
            Das reicht.
            Gut. Genommen.
            Gut. Mehr davon.
        [dry]
            Das ist annehmbar.
            Ein vernünftiges Angebot.
            Dagegen habe ich keine Einwände.
    }
says-same-offer =
    { $manner ->
       *[warm]
            Ich glaube, das habe ich schon einmal gesehen.
            Noch einmal dasselbe? Sie meinen es wirklich ernst.
            Sie bleiben standhaft, wie ich sehe.
        [sly]
            Zweimal dasselbe? Wie überzeugend.
            Das kommt mir furchtbar bekannt vor.
            Gibt es hier ein Echo?
        [blunt]
            Das sagten Sie schon.
            Dasselbe Angebot. Ich habe es gehört.
            Sie haben sich nicht bewegt.
        [dry]
            Das ist mit Ihrem letzten Angebot identisch.
            Keine Änderung, wie ich sehe.
            Sie wiederholen sich.
    }
says-changed-story =
    { $manner ->
       *[warm]
            Moment, vorhin haben Sie mir etwas anderes erzählt.
            Oh. Eben klang das noch anders.
            Was von beidem soll ich glauben?
        [sly]
            Eine neue Geschichte! Welche ist gelogen?
            Na, na. Wer gut lügt, bleibt bei einer Geschichte.
            Das haben Sie vorhin aber anders gesagt, oder?
        [blunt]
            Sie haben gerade Ihre Geschichte geändert.
            Das sind jetzt zwei Geschichten.
            Entscheiden Sie sich.
        [dry]
            Das weicht von Ihrer früheren Aussage ab.
            Mir liegen nun zwei Versionen von Ihnen vor.
            Ihre Aussagen stimmen nicht überein.
    }
says-noted =
    { $manner ->
       *[warm]
            Danke, dass Sie mir das sagen.
            Ich habe Sie verstanden.
            Das sagen Sie also. Danke.
        [sly]
            Ach, wirklich?
            Wie interessant.
            Was Sie nicht sagen.
        [blunt]
            Wenn Sie meinen.
            Schon gehört.
            Behaupten Sie.
        [dry]
            Vermerkt.
            Ihre Aussage liegt mir vor.
            Das ist zu Protokoll genommen.
    }
says-you-kept =
    { $manner ->
       *[warm]
            Sie haben Wort gehalten. Danke!
            Alles ist angekommen, genau wie Sie sagten.
            Ein gehaltenes Versprechen. Das sieht man gern.
        [sly]
            Sie haben sie tatsächlich gesendet!
            Sieh an, sieh an. Sie liefern.
            Alles da. Ich habe nachgezählt.
        [blunt]
            Sie haben gezahlt. Gut.
            Alles da.
            Das waren Sie mir schuldig.
        [dry]
            Vollständig erhalten.
            Das entspricht Ihrem Versprechen.
            Versprechen gehalten. Vermerkt.
    }
says-you-broke =
    { $manner ->
       *[warm]
            Oh. Die hatten Sie mir versprochen.
            So war das nicht vereinbart. Das tut weh.
            Wo sind die Chips, die Sie versprochen haben?
        [sly]
            So spielen Sie also.
            Ein gebrochenes Versprechen! Das hätte ich Ihnen gar nicht zugetraut.
            Ihre Chips sind wohl unterwegs verloren gegangen.
        [blunt]
            Sie haben mich betrogen.
            Sie haben nicht gezahlt.
            So viel zu Ihrem Wort.
        [dry]
            Das ist weniger, als Sie versprochen haben.
            Versprechen gebrochen. Vermerkt.
            Nach meiner Zählung fehlt etwas.
    }
says-i-broke =
    { $manner ->
       *[warm]
            Ich habe nicht alles gesendet, was ich versprochen hatte.
            Ich weiß. Das ist weniger, als ich gesagt habe.
            Diesmal bin ich etwas schuldig geblieben.
        [sly]
            Hoppla. Sollte ich etwas senden?
            Sagte ich etwa alle?
            Kein Deal ist bindend, schon vergessen?
        [blunt]
            Ich habe etwas behalten. Leben Sie damit.
            Ich habe nicht voll gezahlt.
            Ja, es fehlt etwas.
        [dry]
            Ich habe weniger gesendet als versprochen.
            Meine Lieferung war unvollständig.
            Dieses Versprechen habe ich nicht gehalten.
    }
says-both-broke =
    { $manner ->
       *[warm]
            Daran haben wir uns beide nicht gehalten.
            Oje. Wir sind beide etwas schuldig geblieben.
            Dieser Deal hat uns beiden nicht viel bedeutet.
        [sly]
            Sie auch? Wir haben einander verdient.
            Zwei leere Versprechen. Wie gemütlich.
            Zwei Seelen, ein Gedanke.
        [blunt]
            Sie haben nicht gezahlt. Ich auch nicht.
            Wir haben beide betrogen.
            Niemand hat voll gezahlt.
        [dry]
            Beide Versprechen wurden gebrochen.
            Wir waren gleichermaßen unzuverlässig.
            Keine der beiden Lieferungen war vollständig.
    }
says-goal =
    { $manner ->
       *[warm]
            { $square }, wie ich Ihnen sagte.
            Ich sagte { $square }.
            Meine Antwort ist weiterhin { $square }.
        [sly]
            { $square }. Würde ich Sie anlügen?
            Na, { $square } natürlich.
            { $square }. Sagte ich das nicht?
        [blunt]
            { $square }.
            Sagte ich doch. { $square }.
            Immer noch { $square }.
        [dry]
            Ich habe { $square } genannt.
            Mein erklärtes Ziel ist { $square }.
            { $square }, wie zuvor.
    }
says-not-telling =
    { $manner ->
       *[warm]
            Das möchte ich gerade lieber nicht sagen.
            Tut mir leid, das behalte ich vorerst für mich.
            Tauschen wir erst einmal Angebote aus.
        [sly]
            Das wüssten Sie wohl gern.
            Das wird nicht verraten.
            Machen Sie mir ein Angebot, vielleicht rutscht mir etwas heraus.
        [blunt]
            Sage ich nicht.
            Das ist meine Sache.
            Finden Sie es heraus.
        [dry]
            Dazu äußere ich mich nicht.
            Mehr Hinweise als meine Angebote erhalten Sie vorerst nicht.
            Das werde ich jetzt nicht mitteilen.
    }
says-your-turn =
    { $manner ->
       *[warm]
            Sie sind dran!
            Lassen Sie sich Zeit. Ich bin da.
            Was meinen Sie?
        [sly]
            Ich warte…
            Sprachlos?
            Ihr Zug, wenn ich bitten darf.
        [blunt]
            Nun machen Sie schon.
            Und?
            Ich habe nicht den ganzen Tag Zeit.
        [dry]
            Sie sind am Zug.
            Ich erwarte Ihre Antwort.
            Der nächste Schritt liegt bei Ihnen.
    }
says-to-both-win =
    { $manner ->
       *[warm]
            Das fände ich auch schön.
            Das wäre das beste Ende.
            Suchen wir gemeinsam danach.
        [sly]
            Natürlich. Aber ich zuerst.
            Das sagen sie alle.
            Ein reizender Gedanke.
        [blunt]
            Dann machen Sie ein gutes Angebot.
            Beweisen Sie es.
            Reden kann jeder.
        [dry]
            Das ist oft möglich.
            Ihre Angebote werden zeigen, ob Sie es ernst meinen.
            Ein vernünftiges Anliegen.
    }
says-to-unfair =
    { $manner ->
       *[warm]
            Tut mir leid, dass es so wirkt.
            Dann zeigen Sie mir, was Sie fair finden.
            Oh. Das höre ich nicht gern.
        [sly]
            Unfair? Ich?
            Fair ist so ein dehnbares Wort.
            Und doch sind Sie noch hier.
        [blunt]
            Pech.
            Dann kontern Sie.
            Niemand zwingt Sie, es anzunehmen.
        [dry]
            Es steht Ihnen frei, etwas anderes vorzuschlagen.
            Möglicherweise definieren wir fair verschieden.
            Ihr Einwand ist vermerkt.
    }
says-to-doubt =
    { $manner ->
       *[warm]
            Zweifeln ist erlaubt.
            Vor dem Ende kann ich nichts beweisen.
            Schauen Sie, ob meine Angebote dazu passen.
        [sly]
            So misstrauisch!
            Zweifeln Sie nur. Es steht Ihnen.
            Am Ende werden Sie es erfahren.
        [blunt]
            Glauben Sie, was Sie wollen.
            Wie Sie meinen.
            Dann prüfen Sie es.
        [dry]
            Zweifel sind hier vernünftig.
            Vergleichen Sie meine Worte mit meinen Angeboten.
            Das Ende der Partie wird es klären.
    }
says-to-trust-me =
    { $manner ->
       *[warm]
            Das würde ich gern.
            Das hört man gern.
            Am Ende wissen wir es, nicht wahr?
        [sly]
            Wer das sagt, macht mir Sorgen.
            Komisch, das ist mein Text.
            Oh, unbedingt. Wahrscheinlich.
        [blunt]
            Warum sollte ich?
            Verdienen Sie es sich.
            Nur Worte.
        [dry]
            Es zu sagen ist kein Beleg.
            Das würden Sie so oder so sagen.
            Ich habe die Bitte vernommen.
    }
says-to-no =
    { $manner ->
       *[warm]
            Was würde Ihnen denn passen?
            Dann zeigen Sie mir eines, das passt.
            In Ordnung. Suchen wir weiter.
        [sly]
            Nein? Wie schade.
            Ihnen kann man es schwer recht machen.
            Dann locken Sie mich mit Ihrem eigenen.
        [blunt]
            Dann machen Sie selbst eins.
            Ihr Problem.
            Dann kontern Sie eben.
        [dry]
            Dann schlagen Sie eine Alternative vor.
            Verstanden.
            Ein Angebot würde mir mehr sagen.
    }
says-to-a-threat =
    { $manner ->
       *[warm]
            Ich hoffe, so weit kommt es nicht.
            Aussteigen wäre schade.
            Ich habe Sie verstanden. Mal sehen.
        [sly]
            Wie dramatisch.
            Uh, eine Drohung.
            Das habe ich schon mal gehört.
        [blunt]
            Dann gehen Sie doch.
            Drohungen ziehen bei mir nicht.
            Mal sehen.
        [dry]
            Das ist Ihr gutes Recht.
            Ich wäge Angebote ab, keine Warnungen.
            Auch Sie stünden dann ohne Deal da.
    }
says-to-thanks =
    { $manner ->
       *[warm]
            Gern geschehen!
            Mit Vergnügen.
            Das ist nett von Ihnen.
        [sly]
            Danken Sie mir nicht zu früh.
            Welch gute Manieren!
            Jederzeit.
        [blunt]
            Sparen Sie sich das.
            Klar.
            Schon gut.
        [dry]
            Bitte sehr.
            Dank ist nicht erforderlich.
            Zur Kenntnis genommen.
    }
says-to-hurry =
    { $manner ->
       *[warm]
            Ich weiß, Sie möchten vorankommen.
            Ich habe Sie verstanden.
            Haben Sie etwas Geduld mit mir.
        [sly]
            So ungeduldig.
            Gut Ding will Weile haben.
            Wozu die Eile?
        [blunt]
            Drängen Sie mich nicht.
            Wenn ich so weit bin.
            Sie können auch selbst eins machen.
        [dry]
            Ich bleibe bei meinem Tempo.
            Ihre Bitte ist vermerkt.
            Sie können auch selbst ein Angebot machen.
    }
says-to-a-smile =
    { $manner ->
       *[warm]
            Was für ein nettes Lächeln.
            Schön, dass es Ihnen Spaß macht.
            Da lächle ich gern zurück!
        [sly]
            Was gibt es da zu lächeln?
            Dieses Lächeln macht mir Sorgen.
            Charmant.
        [blunt]
            Lächeln bringt keine Punkte.
            Was ist so lustig?
            Hm.
        [dry]
            Sie wirken zufrieden.
            Ich sehe ein Lächeln.
            Gute Laune, wie ich sehe.
    }
says-to-a-frown =
    { $manner ->
       *[warm]
            Ach, nehmen Sie es nicht so schwer.
            Ist es so schlimm?
            Es tut mir leid, Sie so zu sehen.
        [sly]
            Zieht dieses Gesicht sonst immer?
            Na, na, wird schon wieder.
            Welch ein Drama.
        [blunt]
            Schmollen hilft nicht.
            Schauen Sie mich nicht so an.
            Finden Sie sich damit ab.
        [dry]
            Sie wirken unzufrieden.
            Ein Gesicht ist kein Angebot.
            Ich sehe eine finstere Miene.
    }
says-to-a-look =
    { $manner ->
       *[warm]
            Was geht Ihnen durch den Kopf?
            Ich werde nicht ganz schlau aus Ihnen.
            Na gut.
        [sly]
            Was für ein Pokerface.
            Sie lassen mich also raten?
            Wie geheimnisvoll.
        [blunt]
            Was?
            Sagen Sie etwas Brauchbares.
            Schön.
        [dry]
            Das sagt mir wenig.
            Ich ziehe daraus keinen Schluss.
            Verstehe.
    }
says-caught =
    { $manner ->
       *[warm]
            Oh. Sie haben mich ertappt.
            Sie haben zu Recht gezweifelt.
            Ja, das war nicht wahr.
        [sly]
            Na schön. Erwischt.
            Was hat mich verraten?
            Ich lasse wohl nach.
        [blunt]
            Dann habe ich eben gelogen. Na und?
            Erwischt.
            Ja, es war nicht wahr.
        [dry]
            Ihr Verdacht war zutreffend.
            Diese Aussage war falsch.
            Sie haben die Indizien gut gedeutet.
    }
says-believed =
    { $manner ->
       *[warm]
            Sie haben mir geglaubt, und das hätten Sie nicht tun sollen.
            Tut mir leid. Es war nicht alles wahr.
            Sie sind sehr vertrauensvoll.
        [sly]
            Sie haben mir geglaubt? Wie lieb.
            Ich klang aber auch ehrlich, nicht wahr?
            Trauen Sie nie einem freundlichen Gesicht.
        [blunt]
            Reingefallen.
            Zu einfach.
            Nächstes Mal besser prüfen.
        [dry]
            Sie haben einer falschen Aussage vertraut.
            Die Indizien lagen vor.
            Nicht alles entsprach der Wahrheit.
    }
says-betrayed =
    { $manner ->
       *[warm]
            Ich habe Ihnen vertraut.
            Sie hatten mir Ihr Wort gegeben.
            Ich hoffe, das war es wert.
        [sly]
            Ich merke mir, wie Sie spielen.
            So viel ist Ihr Wort also wert.
            Das hätte ich kommen sehen müssen.
        [blunt]
            Sie haben Ihr Wort gebrochen.
            Betrug.
            Das vergesse ich nicht.
        [dry]
            Sie haben nicht gesendet, was Sie versprochen hatten.
            Ich habe das gebrochene Versprechen vermerkt.
            Das entsprach nicht unserer Vereinbarung.
    }
says-no-deal =
    { $manner ->
       *[warm]
            Vielleicht nächstes Mal.
            Schade, dass wir nichts gefunden haben.
            Kein Deal, und nichts für ungut.
        [sly]
            Dann gehen wir beide, wie wir gekommen sind.
            Ihr Pech. Meins vielleicht auch.
            Wir sehen uns wieder.
        [blunt]
            Das war Zeitverschwendung.
            Dann eben kein Deal.
            Mir auch recht.
        [dry]
            Also keine Einigung.
            Wir enden, wo wir begonnen haben.
            Damit ist die Sache abgeschlossen.
    }
says-outplayed =
    { $manner ->
       *[warm]
            Wow, Sie sind richtig gut!
            Sie waren besser als der Coach!
            Gut gemacht, wirklich.
        [sly]
            Wie haben Sie mich nur dazu überredet?
            Ich will eine Revanche.
            Wer hat Ihnen das beigebracht?
        [blunt]
            Anfängerglück.
            Gewöhnen Sie sich nicht daran.
            Noch mal. Sofort.
        [dry]
            Das lag über den Erwartungen.
            Ich werde diese Partie studieren.
            Ein beeindruckendes Ergebnis.
    }
says-well-played =
    { $manner ->
       *[warm]
            Gut gespielt!
            Das war eine gute Partie.
            Sie wissen, was Sie tun.
        [sly]
            Nicht schlecht. Gar nicht schlecht.
            Sie machen das nicht zum ersten Mal.
            Ich behalte Sie im Auge.
        [blunt]
            Ordentlich.
            Nicht übel.
            Brauchbar.
        [dry]
            Eine solide Partie.
            Sie haben mit dem Coach gleichgezogen.
            Kompetent gelöst.
    }
says-pleased =
    { $manner ->
       *[warm]
            Danke für die Partie. Noch eine?
            Das hat Spaß gemacht. Wollen wir noch einmal?
            Danke fürs Mitspielen!
        [sly]
            Beehren Sie mich bald wieder.
            Mit Ihnen macht man gern Geschäfte.
            Morgen zur selben Zeit?
        [blunt]
            Weiter.
            Fertig. Noch eine?
            Das können Sie besser.
        [dry]
            Die Partie ist abgeschlossen.
            Es wäre mehr möglich gewesen.
            Eine weitere Partie könnte lehrreich sein.
    }
says-deal =
    { $manner ->
       *[warm]
            Wir haben einen Deal!
            Wunderbar. Hand drauf.
            Ich freue mich, dass wir uns einig sind.
        [sly]
            Es war mir ein Vergnügen.
            Jetzt gibt es kein Zurück mehr.
            Verkauft!
        [blunt]
            Erledigt.
            Abgemacht.
            Deal.
        [dry]
            Einverstanden.
            Die Bedingungen stehen fest.
            Wir sind uns einig.
    }
