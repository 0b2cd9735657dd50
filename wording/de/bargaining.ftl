hidden-floor = Unter einem eigenen Wert von { $floor } hätte der Agent nichts unterschrieben.

brief-no-deal =
    Ohne Deal bekommen Sie { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }.

table-yours = Ihr Angebot
talk = Etwas sagen
talk-topic = Thema
tell = Sagen
ask = Fragen
tell-batna =
    Ohne Deal bekomme ich { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }.
ask-batna = Was bekommen Sie ohne Deal?
this-is-false = Das stimmt nicht.
remark-both-win = Suchen wir einen Deal, der uns beiden passt.
remark-thanks = Danke!
remark-unfair = Das ist unfair.
remark-hurry-up = Nun machen Sie schon.
remark-ask-offer = Würden Sie ein Angebot machen?
remark-demand-offer = Machen Sie mir ein Angebot, sofort.
remark-polite-threat = Es tut mir leid, aber vielleicht muss ich aussteigen.
remark-curt-threat = Bieten Sie mehr, oder ich steige aus.
remark-withhold = Das möchte ich lieber nicht sagen.
remark-hello = Hallo! Mal sehen, worauf wir uns einigen können.
remark-curt-hello = Bringen wir es hinter uns.
remark-try-this = Das passt mir noch nicht ganz. Lassen Sie mich etwas versuchen.
remark-curt-try-this = Nein. Wir machen es so.
remark-you-first = Sie zuerst. Sagen Sie mir, was Sie mögen, dann antworte ich.
remark-contradiction = Das passt nicht zu dem, was Sie vorhin sagten. Ich halte mich an die neue Aussage.
remark-time-is-short = Die Zeit wird knapp, regeln wir also gleich alles.
remark-sacrifice = Es tut weh, aber Sie können es haben. Dafür brauche ich vom Rest das meiste.
remark-call-in-favor = Sie schulden mir einen Gefallen. Erwidern Sie ihn jetzt?
remark-draft-invitation = Hallo! Wir können beide gut abschneiden, wenn wir abwechselnd wählen. Nehmen Sie von einem Gut alles, und senden Sie das als Angebot. Dann wähle ich, und so weiter, bis nichts mehr übrig ist.
remark-second-invitation = Willkommen zurück! Ich hoffe, es lief gut für Sie. Dieselbe Methode: Sie wählen zuerst.
remark-third-invitation = Willkommen zurück! Also noch einmal: Sie wählen zuerst.
remark-my-pick = Jetzt wähle ich.
remark-one-at-a-time = Bitte immer nur ein freies Gut.
remark-take-it-whole = Bitte nehmen Sie genau ein Gut, und zwar vollständig.
remark-already-taken = Das ist schon vergeben. Bitte wählen Sie ein anderes.
remark-draft-again = Noch einmal, und diesmal fange ich an.
remark-cannot-draft = Abwechselnd wählen kann ich nur bei drei bis fünf Gütern, also mache ich gleich ein Angebot.
remark-full-deal = Hier ist ein vollständiger Deal, den ich für uns beide fair finde.
remark-over-to-you = Sie sind dran!
remark-costs-too-much = Das kostet mich zu viel. Ginge es so?

text-days-off-da9245 = Urlaubstage
text-home-days-e532ef = Homeoffice
