text-aim-9abce9 = Lernziel
text-students-learn-that-talk-07e56c = Die Lernenden erfahren, dass Worte nichts kosten und dass die Forderungen des Gegenübers mehr verraten als seine Aussagen.
text-what-happens-030c05 = Ablauf
text-each-student-plays-three-936dc4 = Alle spielen drei Partien „Geheime Ziele“ gegen Alex, auf denselben Brettern. Alex zieht zuerst. Der Gruppe *lügt* nennt Alex ein falsches Ziel, in der Gruppe *ehrlich* ist jedes genannte Ziel wahr. Nach jeder Partie geben die Lernenden an, ob sie es geglaubt haben. Verraten Sie ihnen nichts von den Gruppen.
text-timing-0e34d7 = Zeitplan
text-5-minutes-show-one-37be80 =
    - **5 Minuten:** Zeigen Sie eine Partie auf der Seite „Zuschauen“ und dann den QR-Code.
    - **15 Minuten:** Der Kurs spielt.
    - **5 Minuten:** Sammeln Sie die Codes ein.
    - **25 Minuten:** Folien und Diskussion.
    - **10 Minuten:** „Find me a lie“ auf der Seite „Zuschauen“ zeigt, warum Alex gelogen hat.
text-questions-to-discuss-681665 = Fragen zur Diskussion
text-1-what-made-you-d40d28 =
    1. Warum haben Sie Ihrem Gegenüber geglaubt oder misstraut?
    2. Passten die Chips, die Ihr Gegenüber verlangte, zum genannten Ziel?
    3. Falls Sie gelogen haben: Wozu wollten Sie Ihr Gegenüber bewegen?
    4. Würde sich Lügen noch lohnen, wenn Sie jede Woche dasselbe Gegenüber träfen?
text-what-the-research-found-8fbcf9 = Was die Forschung zeigt
text-brok-2023-let-such-efde64 =
    Brok (2023) ließ solche Agenten 25.000 Partien spielen. Über die Gedanken des Gegenübers nachzudenken lohnte sich, lügen zu können dagegen nicht: Der größte Teil des Gewinns kommt vom Erreichen des Ziels, und das gelingt auch mit einem ehrlichen Deal.

    Menschen erkennen Lügen schlecht. In 206 Studien durchschauten sie 47 % der Lügen und glaubten 61 % der wahren Aussagen, lagen also in 54 % der Fälle richtig (Bond und DePaulo 2006).

text-students-see-that-how-402b4c = Die Lernenden sehen, dass die Darstellung einer Entscheidung beeinflusst, was Menschen anbieten, selbst wenn alle Punkte gleich sind.
text-each-student-makes-one-ab7db7 = Alle machen in vier Partien „Eine Chance“ je ein Angebot. Die Gruppe *Aufgabe* sieht ein Brett, Chips und ein Ziel. Die Gruppe *Tabelle* sieht nur die Punktepaare, die der jeweilige Tausch ergäbe. Alex antwortet nach einem Modell menschlicher Antworten. Verraten Sie nichts von den Gruppen.
text-5-minutes-show-the-d82e97 =
    - **5 Minuten:** Zeigen Sie den QR-Code. Bitten Sie darum, nicht auf fremde Bildschirme zu schauen.
    - **10 Minuten:** Der Kurs spielt.
    - **5 Minuten:** Sammeln Sie die Codes ein, und lassen Sie alle jemanden suchen, dessen Bildschirm anders aussah.
    - **30 Minuten:** Folien und Diskussion.
    - **10 Minuten:** Zeigen Sie auf der Seite „Zuschauen“, was die Spieltheorie angeboten hätte.
text-1-how-did-you-f53675 =
    1. Wie haben Sie entschieden, wie viel Sie Ihrem Gegenüber überlassen?
    2. Fühlte es sich an, als würden Sie jemandem helfen oder eine Summe aufteilen?
    3. Warum sollte jemand ein Angebot ablehnen, das Gewinn bringt?
    4. Wo in Ihrem Leben begegnet Ihnen ein Mensch als Zeile in einer Tabelle?
text-gal-et-al-2010-13c90b =
    Gal et al. (2010) teilten 32 Personen in zwei Gruppen zu je 16. Die eine spielte die Partien als Aufgabe, die andere dieselben Partien als Tabelle. Bei der Aufgabe boten die Anbieter dem Empfänger einen Gewinn von 48 Punkten und behielten 82. Bei der Tabelle boten sie 36, behielten 98 und machten das eigennützige Angebot der Spieltheorie mehr als viermal so oft.

    Ein Agent, der das menschliche Fairnessempfinden modellierte, erzielte anschließend mehr Punkte als die spieltheoretischen Agenten und die menschlichen Anbieter.

text-students-find-out-why-6cefb5 = Die Lernenden finden heraus, warum man ein Versprechen hält, das niemand durchsetzt, und was es kostet, wenn ein Wortbruch in Erinnerung bleibt.
text-each-student-plays-two-72a2ff = Alle spielen zwei Duelle „Versprechen“ gegen Pat. Jede Seite braucht drei Chips der anderen, und ein Deal bindet niemanden. Pat zahlt in dem Maß, in dem die Gegenseite gezahlt hat. In der Gruppe *erinnert sich* nimmt Pat diese Erfahrung in die zweite Partie mit, in der Gruppe *vergisst* fängt Pat von vorn an.
text-5-minutes-explain-the-ab1545 =
    - **5 Minuten:** Erklären Sie die drei Phasen einer Runde, und zeigen Sie den QR-Code.
    - **20 Minuten:** Der Kurs spielt.
    - **5 Minuten:** Sammeln Sie die Codes ein.
    - **30 Minuten:** Folien und Diskussion. Vergleichen Sie die Diagramme der beiden Partien.
text-1-did-you-trade-ac461e =
    1. Haben Sie alle drei Chips auf einmal getauscht oder Ihr Gegenüber erst mit einem auf die Probe gestellt?
    2. Falls Sie ein Versprechen gebrochen haben: Was hat es Ihnen gebracht, und was geschah danach?
    3. Hätten Sie die erste Partie anders gespielt, wenn sie die einzige gewesen wäre?
    4. Was leisten Bewertungssysteme und Referenzen, wenn Fremde miteinander handeln?
text-in-gal-et-al-678420 =
    Bei Gal et al. (2010) lieferten Menschen etwa die Hälfte des Versprochenen, der Agent PURB etwa vier Fünftel. Wo beide Seiten aufeinander angewiesen waren, erzielte PURB 163 Punkte und die Menschen 131. PURB erreichte das Ziel in 90 % der Partien, die Menschen in 67 %.

    Talmans Abschlussarbeit zeigte, dass harte und unzuverlässige Agenten in einer einzelnen Partie gut abschneiden und diesen Vorteil über eine Serie verlieren.

text-students-learn-that-two-bdbeb6 = Die Lernenden erfahren, dass zwei Seiten mit unterschiedlichen Vorlieben beide mehr erreichen können als halbe-halbe und dass sie Informationen austauschen müssen, um herauszufinden, wie.
text-each-student-bargains-twice-1c2bb4 = Alle verhandeln zweimal je fünf Minuten in „Aufteilung“: erst über Campingvorräte, dann über ein Stellenangebot. Nach jeder Partie geben sie an, ob sie Sam geglaubt haben, und am Ende sehen sie die wahren Werte von Sam für das Stellenangebot. In der Gruppe *kooperativ* ist Sam fair und ehrlich. In der Gruppe *kompetitiv* steigt Sam hoch ein und übertreibt die eigenen Punkte ohne Deal. In beiden Gruppen hat Sam eine verborgene Untergrenze, auf Zeit zu spielen bringt also nichts.
text-5-minutes-explain-that-9c1dbe =
    - **5 Minuten:** Erklären Sie, dass ein Deal beide Unterschriften braucht, und zeigen Sie den QR-Code.
    - **15 Minuten:** Der Kurs spielt.
    - **5 Minuten:** Sammeln Sie die Codes ein.
    - **35 Minuten:** Folien und Diskussion. Fragen Sie bei jedem Diagramm, wer auf der durchgezogenen Linie liegt und wie das gelungen ist.
text-1-did-you-ask-866aa6 =
    1. Haben Sie gefragt, was Ihr Gegenüber will? Haben Sie gesagt, was Sie wollen?
    2. Welcher Tausch hätte Sie beide bessergestellt?
    3. Was haben Sie in der zweiten Partie anders gemacht?
    4. Wie verändert ein hartes Gegenüber, was Sie preiszugeben bereit sind?
text-most-negotiators-begin-by-d367a9 =
    Die meisten Verhandelnden nehmen anfangs an, die Interessen der Gegenseite seien den eigenen genau entgegengesetzt, der Kuchen habe also eine feste Größe. Wer früh erkennt, dass beide Seiten verschiedene Prioritäten haben, erreicht bessere Deals (Thompson und Hastie 1990).

    Menschen, die per Chat drei Güter aufteilten, einigten sich in 81 % der Partien, und 77 % ihrer Deals verschenkten nichts (nach den Daten von Lewis et al. 2017). Der Draft Agent von Xu et al. (2020) lernt die Prioritäten seines Gegenübers durch abwechselndes Wählen, und unter den sechs verglichenen Agenten hatten seine Partien die meisten gemeinsamen Punkte.

text-students-learn-to-find-1605a4 = Die Lernenden üben, den Einigungsbereich zwischen zwei geheimen Limits zu finden, und sehen, wie ihr erstes Angebot und ihre Schätzung des Limits der Gegenseite mit dem Preis zusammenhängen.
text-each-student-buys-or-30e11f = Alle kaufen oder verkaufen in „Vertrag“ ein Auto, gegen Sam und in höchstens acht Runden. Der Verkäufer kann anderswo 8.300 $ bekommen, der Käufer ein anderes Auto für 10.400 $. Die Lernenden bereiten sich vor, machen das erste Angebot und schätzen das Limit von Sam, bevor sie es sehen. Sam lügt nie und hat eine verborgene Untergrenze. Punktzahlen werden innerhalb einer Rolle verglichen.
text-5-minutes-explain-a-9d6eb0 =
    - **5 Minuten:** Erklären Sie Zielwert und Limit. Zeigen Sie die beiden QR-Codes, und weisen Sie jedem eine Hälfte des Raums zu.
    - **10 Minuten:** Der Kurs spielt.
    - **5 Minuten:** Sammeln Sie die Codes ein.
    - **40 Minuten:** Folien und Diskussion. Fragen Sie vor der Folie mit den Preisen, wer glaubt, mehr als die Hälfte des Einigungsbereichs bekommen zu haben.
text-1-how-did-you-b2dda5 =
    1. Wie haben Sie Ihr erstes Angebot gewählt? Würden Sie es wieder so machen?
    2. Was haben Ihnen die Zugeständnisse über das Limit Ihres Gegenübers verraten?
    3. Haben Sie Ihr wahres Limit genannt oder ein falsches? Mit welchen Folgen?
    4. Hat sich jemand über einen Deal gefreut, der schlechter war als kein Deal?
text-a-first-offer-acts-bce6e7 =
    Ein erstes Angebot wirkt als Anker, an dem sich die Gegenseite orientiert (Galinsky und Mussweiler 2001). Das Ankern hat aber auch seinen Preis: In einem Marktexperiment führte es zu mehr gescheiterten Verhandlungen und geringeren Gesamtgewinnen (Maaravi, Pazy und Ganzach 2014). Sam ist ein Programm und reagiert auf Anker nicht wie ein Mensch. Eine Steigung auf Ihrer Folie zeigt daher vielleicht nur, dass Lernende, die mehr fordern, auch länger durchhalten.

    Verhandelnde unterschätzen die Größe des Einigungsbereichs und überschätzen deshalb ihren Anteil daran. Eine zu kühne Schätzung wird durch die Absagen der Gegenseite korrigiert, eine zu bescheidene nicht (Larrick und Wu 2007).

text-students-learn-that-the-58e98a = Die Lernenden erfahren, dass es in einem Deal drei Arten von Themen gibt: Bei manchen sind die Interessen gegensätzlich, bei manchen lohnt sich ein Tausch, und bei manchen wollen beide Seiten dasselbe.
text-each-student-is-the-c6210d = Alle spielen in „Vertrag“ als Bewerber oder Recruiter gegen Sam, höchstens zehn Runden lang. Bei Gehalt und Beginn sind die Interessen gegensätzlich. Beide Seiten wollen Porto und das Team Karten. Homeoffice und Urlaubstage sind dem Bewerber wichtiger, Reisen und Kündigungsfrist dem Recruiter, hier lässt sich also tauschen. Die Lernenden geben zuerst an, was Sam vermutlich am wichtigsten ist. Sam lügt nie. Punktzahlen werden innerhalb einer Rolle verglichen.
text-5-minutes-ask-everyone-d8246b =
    - **5 Minuten:** Bitten Sie alle, sich vor dem ersten Angebot vorzubereiten. Zeigen Sie die beiden QR-Codes, und weisen Sie jedem eine Hälfte des Raums zu.
    - **15 Minuten:** Der Kurs spielt.
    - **5 Minuten:** Sammeln Sie die Codes ein.
    - **35 Minuten:** Folien und Diskussion. Fragen Sie jemanden auf der durchgezogenen Linie, wie das gelungen ist. Sam fordert, was den eigenen Wünschen entspricht, daher enthalten viele Deals Porto und Karten nur durch Glück: Fragen Sie, wem es aufgefallen war.
text-1-what-did-you-96dce4 =
    1. Was war Ihrem Gegenüber Ihrer Meinung nach am wichtigsten, und warum?
    2. Wann haben Sie bemerkt, dass Sie beide dasselbe wollten? Haben Sie es gesagt?
    3. Worauf konnten Sie leicht verzichten, und was haben Sie dafür bekommen?
    4. Ist es fair, einen Preis für etwas zu verlangen, das Sie selbst auch wollen?
text-most-negotiators-begin-by-1676f2 =
    Die meisten Verhandelnden erwarten anfangs, dass die Interessen der Gegenseite den eigenen entgegengesetzt sind. Wer früh im Gespräch eines Besseren belehrt wird, erzielt mehr, und viele bemerken nie, dass bei einem Thema beide dasselbe wollen (Thompson und Hastie 1990).

    Eine Übersicht über 32 Experimente ergab, dass solche Lose-lose-Einigungen weit verbreitet sind: Beide Seiten begnügen sich mit weniger, als ein anderer Deal jeder von ihnen gebracht hätte, manchmal sogar dann, wenn sie wissen, dass ihre Interessen übereinstimmen (Thompson und Hrebec 1996).
