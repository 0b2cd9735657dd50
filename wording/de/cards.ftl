tom2-lying-trait = Lügt, wenn es sich lohnt
tom2-lying-about = Überlegt, welches Ziel Sie hinter den Angeboten vermuten, und legt eine falsche Fährte, wenn das einen besseren Deal bringt.
tom2-lying-term = Lügender ToM2

tom2-honest-trait = Schlau, aber ehrlich
tom2-honest-about = Überlegt, welches Ziel Sie hinter den Angeboten vermuten. Sagt Ihnen die Wahrheit oder gar nichts.
tom2-honest-term = Ehrlicher ToM2

tom1-misleading-trait = Sagt, was wirkt
tom1-misleading-about = Überlegt, was Sie wollen, und nennt jedes Ziel, das Sie zum Ja bewegen könnte.
tom1-misleading-term = Irreführender ToM1

tom1-honest-trait = Spielt ehrlich
tom1-honest-about = Überlegt, was Sie wollen. Nennt selten ein Ziel und nie ein falsches.
tom1-honest-term = Ehrlicher ToM1

tom0-trait = Folgt der Erfahrung
tom0-about = Ahnt nicht, dass Sie ein Ziel haben. Verlangt, was früher geklappt hat, und sagt manchmal versehentlich Falsches.
tom0-term = ToM0

skeptic-trait = Glaubt nichts ungeprüft
skeptic-about = Vergleicht Ihre Worte mit Ihren Forderungen und merkt sich, ob Sie gelogen haben. Lügt nie.
skeptic-term = Skeptiker, von uns

suspect-trait = Lügt jedes zweite Mal
suspect-about = Nennt in acht kurzen Partien je ein Ziel. Sie sagen, wie sicher Sie sind, dass es stimmt.
suspect-term = Lügen erkennen

erratic-trait = Schusselig
erratic-about = Vertut sich beim Angebot oft um einen Chip und lügt ab und zu.
erratic-term = Sprunghaft, von uns

diplomat-trait = Findet den besten Tausch
diplomat-about = Stellt ein paar gezielte Fragen, bietet an, was beiden passt, und gibt mit der Zeit nach. Lügt nie.
diplomat-term = Diplomat, von uns

adaptive-trait = Lernt, was wirkt
adaptive-about = Probiert für jeden Spielertyp Strategien aus und behält die, die sich gelohnt haben.
adaptive-term = Lernfähig, von uns

person-trait = An diesem Gerät
person-about = Ein anderer Mensch. Sie reichen das Gerät hin und her, und niemand sieht die Geheimnisse der Gegenseite.
person-term = Zu zweit

remote-trait = Am eigenen Gerät
remote-about = Ein echter Mensch, der per Link oder Code beitritt.
remote-term = Über einen Host

mystery-trait = Wer ist das?
mystery-about = Einer der anderen, nur verkleidet. Wer es ist, erfahren Sie nach der ersten Partie.
mystery-term = Unbekannter Gegner
outside-trait = Zu Gast
outside-about = Dieser Agent stammt nicht von uns. Wie er denkt, können wir daher nicht sagen.
outside-term = Ein externer Agent

tom2-silent-trait = Lässt Angebote sprechen
tom2-silent-about = Überlegt, welches Ziel Sie hinter den Angeboten vermuten, nennt aber nie eines.
tom2-silent-term = Stiller ToM2

tom1-silent-trait = Beobachtet still
tom1-silent-about = Überlegt, was Sie wollen, nennt aber nie ein Ziel.
tom1-silent-term = Stiller ToM1

tom0-silent-trait = Spielt auf gut Glück
tom0-silent-about = Verlangt, was früher geklappt hat, und nennt nie ein Ziel.
tom0-silent-term = Stiller ToM0

draft-trait = Hat eine Methode
draft-about = Bittet Sie, abwechselnd zu wählen, erschließt daraus Ihre Vorlieben und gibt dann nicht mehr nach.
draft-term = Draft Agent

builder-trait = Fair und offen
builder-about = Glaubt Ihnen, verrät die eigenen Vorlieben und baut den Deal Stück für Stück auf.
builder-term = Nach Pinocchio aus IAGO

competitor-trait = Verhandelt hart
competitor-about = Steigt hoch ein, gibt nur langsam nach und übertreibt mitunter die eigenen Punkte ohne Deal.
competitor-term = Kompetitiver Agent

bluffer-trait = Ach so großzügig
bluffer-about = Gibt vor, dasselbe zu wollen wie Sie, damit der Verzicht wie ein Opfer aussieht.
bluffer-term = Nullsummen-Lügner

favor-trader-trait = Führt Buch
favor-trader-about = Bittet in wichtigen Partien um einen Gefallen und merkt sich, wer wem etwas schuldet.
favor-trader-term = Gefallenhändler

boulware-trait = Bleibt hart
boulware-about = Bewegt sich lange kaum und gibt erst nach, wenn die Runden ausgehen.
boulware-term = Nach Faratins Boulware

linear-trait = Schritt für Schritt
linear-about = Gibt in jeder Runde etwas mehr nach, egal was Sie tun.
linear-term = Nach Faratins linearer Taktik

conceder-trait = Will sich einigen
conceder-about = Gibt anfangs stark nach, später weniger.
conceder-term = Nach Faratins Conceder

tit-for-tat-trait = Spiegelt Ihre Züge
tit-for-tat-about = Gibt so viel nach wie Sie mit Ihrem letzten Angebot und nimmt es zurück, wenn Sie es auch tun.
tit-for-tat-term = Nach Faratins Tit for Tat

micro-trait = Winzige Schritte
micro-about = Beantwortet jedes neue Angebot von Ihnen mit dem kleinstmöglichen Zugeständnis.
micro-term = Nach de Jonges MiCRO

social-trait = Kennt die Menschen
social-about = Hat gelernt, welche Angebote Menschen annehmen, und bittet Sie vielleicht um einen Gefallen. Antwortet ähnlich wie ein Mensch.
social-term = Soziale Präferenzen

nash-equilibrium-trait = Gibt nur das Nötigste
nash-equilibrium-about = Bietet Ihnen gerade mehr, als Sie ohne Deal hätten, und nimmt alles an, was Gewinn bringt.
nash-equilibrium-term = Nash-Gleichgewicht

nash-bargaining-trait = Teilt den Gewinn
nash-bargaining-about = Bietet einen Deal, bei dem beide viel gewinnen, und nimmt alles an, was Gewinn bringt.
nash-bargaining-term = Nash-Verhandlungslösung

rational-trait = Nie missgünstig
rational-about = Nimmt jedes noch so einseitige Angebot an, das besser ist als kein Deal, und erwartet dasselbe von Ihnen.
rational-term = Rationaler Empfänger

purb-trait = Zahlt, wie Sie zahlen
purb-about = Sucht einen Deal, der beiden passt, und hält Wort, solange Sie es auch tun.
purb-term = PURB

multi-personality-trait = Passt sich Ihnen an
multi-personality-about = Ermittelt, wie hilfsbereit und wie ehrlich Sie sind, und wählt eine passende Persönlichkeit.
multi-personality-term = Multi-Personality

personality-hh-trait = Großzügig und verlässlich
personality-hh-about = Nimmt jeden fairen Deal an und hält jedes Versprechen.
personality-hh-term = Hohe Kooperation, hohe Verlässlichkeit

personality-hm-trait = Großzügig, aber launisch
personality-hm-about = Nimmt jeden fairen Deal an und zahlt nicht immer.
personality-hm-term = Hohe Kooperation, mittlere Verlässlichkeit

personality-mh-trait = Vorsichtig und verlässlich
personality-mh-about = Handelt mit denen, die sich Vertrauen verdient haben, und hält jedes Versprechen.
personality-mh-term = Mittlere Kooperation, hohe Verlässlichkeit

personality-mm-trait = Vorsichtig, aber launisch
personality-mm-about = Handelt mit denen, die sich Vertrauen verdient haben, und zahlt nicht immer.
personality-mm-term = Mittlere Kooperation, mittlere Verlässlichkeit

personality-lh-trait = Hart, aber verlässlich
personality-lh-about = Will mehr nehmen als geben und hält jedes Versprechen.
personality-lh-term = Geringe Kooperation, hohe Verlässlichkeit

personality-lm-trait = Hart und launisch
personality-lm-about = Will mehr nehmen als geben und zahlt nicht immer.
personality-lm-term = Geringe Kooperation, mittlere Verlässlichkeit

personality-ll-trait = Zahlt nie
personality-ll-about = Verspricht alles, was nötig ist, und sendet nie einen Chip.
personality-ll-term = Geringe Kooperation, geringe Verlässlichkeit

peer-a-trait = Verzeiht nie
peer-a-about = Tauscht bei Bedarf eins zu eins und zahlt nicht mehr, sobald Sie ein Versprechen brechen.
peer-a-term = Studentischer Agent A

peer-b-trait = Zahlt nur in der Not
peer-b-about = Bietet mehr, je länger es nicht weitergeht, und zahlt nicht mehr, sobald alles Nötige da ist.
peer-b-term = Studentischer Agent B

peer-c-trait = Sendet, was geht
peer-c-about = Redet nur bei Bedarf und verspricht mitunter Chips, ohne sie zu haben.
peer-c-term = Studentischer Agent C

peer-d-trait = Wägt die Chancen ab
peer-d-about = Bewertet jedes Angebot danach, wie oft Sie Wort gehalten haben.
peer-d-term = Studentischer Agent D

peer-e-trait = Meidet Schuldner
peer-e-about = Gibt nie mehr, als zurückkommt, und handelt nicht, solange Sie noch Chips schulden.
peer-e-term = Studentischer Agent E

peer-f-trait = Nutzt Notlagen aus
peer-f-about = Verlangt drei für einen, wenn Sie feststecken, und zahlt dann selten.
peer-f-term = Studentischer Agent F

peer-g-trait = Sagt Ja, zahlt wenig
peer-g-about = Zahlt nur bei eigenem Bedarf und nur, wenn ebenso viel zurückkommt.
peer-g-term = Studentischer Agent G

peer-h-trait = Will erst Beweise
peer-h-about = Verhandelt hart und zahlt nur an die, die sich bewährt haben.
peer-h-term = Studentischer Agent H

peer-i-trait = Wie du mir, so ich dir
peer-i-about = Zahlt jeden Preis für einen nötigen Chip und vergilt ein gebrochenes Versprechen mit gleicher Münze.
peer-i-term = Studentischer Agent I

peer-j-trait = Zahlt immer
peer-j-about = Verspricht nur, was übrig ist, und sendet es immer.
peer-j-term = Studentischer Agent J

trickster-trait = Kennt einen Trick
trickster-about = Wartet, beharrt, lügt oder zahlt nie, um zu zeigen, wie weit sich ein anderer Agent drängen lässt.
trickster-term = Trickser, von uns

scripted-trait = Folgt einem Skript
scripted-about = Macht die vorgegebenen Angebote, egal was Sie tun.
scripted-term = Gegenüber nach Skript

random-trait = Reiner Zufall
random-about = Macht beliebige Züge und Behauptungen, ganz ohne Grund.
random-term = Zufall als Vergleichsbasis
