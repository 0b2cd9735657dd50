contract-rules-issues = Sie müssen sich bei jedem Thema einigen. Ihre Punktzahl ist die Summe Ihrer Punkte für das Vereinbarte. Die Gegenseite hat eigene Punkte, und keine Seite sieht die der anderen.
contract-rules-turns = Wenn Sie am Zug sind, machen Sie ein vollständiges Angebot, nehmen das letzte Angebot der Gegenseite an oder steigen aus. Eine Annahme ist endgültig.
contract-rules-rounds =
    Jede Seite darf { $count ->
        [one] 1 Angebot
       *[other] { $count } Angebote
    } machen. Auch das allerletzte kann noch angenommen werden.
contract-rules-no-deal = Ohne Deal bekommen Sie { $points } Punkte. Sich Zeit zu lassen kostet nichts, solange keine Uhr abläuft.
contract-rules-talk = Was gesagt wird, ändert keine Punktzahl und muss nicht stimmen.
your-role-is = Ihre Rolle: { $role }
only-for-you = Das sehen nur Sie
read-the-brief = Ganzes Briefing lesen
both-roles = Ihre Rolle: { $yours }. Rolle von { $name }: { $theirs }.
no-brief = Unter jeder Option stehen Ihre Punkte dafür. Die Gegenseite hat eigene Punkte, die Sie nicht sehen.
prepare = Vorbereiten
prepare-invitation = Legen Sie vor dem Angebot einen Zielwert fest.
your-preparation = Ihre Vorbereitung
prepare-in-prices = Geben Sie jeweils einen Preis an, oder lassen Sie das Feld leer.
prepare-in-points = Geben Sie Punkte an, oder lassen Sie ein Feld leer. Ein Deal kann Ihnen { $least } bis { $most } bringen, ohne Deal bekommen Sie { $points }.
prepare-is-private = { $name } sieht das nicht, und es ändert keine Punktzahl.
prepare-target = Ihr Zielwert: was Sie sich erhoffen
prepare-limit = Ihr Limit: was Sie gerade noch annehmen würden
prepare-guess = Was ist für { $name } am wichtigsten?
prepare-no-guess = Keine Vermutung
save-preparation = Speichern
your-target-is = Ihr Zielwert: { $value }
your-limit-is = Ihr Limit: { $value }
your-guess-is = Ihre Vermutung: { $issue }
type-a-value = Geben Sie eine Zahl von { $first } bis { $last } ein, in Schritten von { $step }.
type-points =
    { $decimals ->
        [0] Geben Sie die Punkte als ganze Zahl ein.
        [one] Geben Sie die Punkte mit höchstens 1 Nachkommastelle ein.
       *[other] Geben Sie die Punkte mit höchstens { $decimals } Nachkommastellen ein.
    }
issues = Themen
contract-round = Runde { $number } von { $count }
contract-when = Runde { $number }
your-last-offer = Ihr Zug: Ihr letztes Angebot
accept-or-walk = Ihr Zug: annehmen oder aussteigen
marks-explained = Gefüllt: Sie. Gestrichelt: { $name }.
shading-explained = Blau: nicht schlechter als ohne Deal
copy-their-offer = Angebot kopieren
so-many-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
value-with-points =
    { $points ->
        [one] { $value }, { $points } Punkt
       *[other] { $value }, { $points } Punkte
    }
option-offered = { $option }, angeboten von { $name }
issue-with-value = { $issue }: { $value }
offer-of-terms =
    { $points ->
        [one] { $terms } ({ $points } Punkt für mich)
       *[other] { $terms } ({ $points } Punkte für mich)
    }
offer-whole = Ich biete
offer-changed = Wie zuvor, aber mit
offer-stands = Mein Angebot steht.
path-of-offers = Die Angebote: höher ist besser für Sie
offers-described = Ihre Angebote: { $yours }. Angebote von { $name }: { $theirs }.
no-deal-price = { $value }: so viel wie ohne Deal
no-offers-yet = noch keine
history-empty-sheet = Sie sehen nicht, was ein Deal für { $name } wert ist.
ask-menu = Fragen…
tell-menu = Sagen…
answer-menu = Antworten…
reply = Antworten
remark-menu = Anmerken…
ask-title = { $name } fragen
tell-title = { $name } etwas sagen
ask-most-important = Was ist Ihnen am wichtigsten?
ask-least-important = Was ist Ihnen am wenigsten wichtig?
ask-best-value = { $issue }: Was ist für Sie am besten?
ask-price-limit = Wo liegt Ihr Limit?
tell-most-important = Am wichtigsten ist mir: { $issue }.
tell-least-important = Am wenigsten wichtig ist mir: { $issue }.
tell-best-value = { $issue }: Am besten für mich ist „{ $value }“.
tell-price-limit = Mein Limit liegt bei { $value }.
topic-most-important = Was Ihnen am wichtigsten ist
topic-least-important = Was Ihnen am wenigsten wichtig ist
topic-best-value = { $issue }: was für Sie am besten ist
topic-price-limit = Ihr Limit
topic-points-limit = Ihre Punkte ohne Deal
what-you-claim = Was Sie sagen, ob wahr oder nicht
lesson-move-the-price = Jede Option zeigt Ihre Punkte. Eingestellt ist das Beste für Sie, doch das wird { $name } nicht annehmen. Schieben Sie die Gage etwas herunter.
lesson-ask-what-matters = { $name } hat andere Punkte, die Sie nicht sehen. Drücken Sie „Fragen…“, und fragen Sie, was am wichtigsten ist.
lesson-await-answer = { $name } denkt über Ihre Frage nach…
lesson-give-way = Das Thema { $issue } zählt für { $name } am meisten und für Sie wenig. Geben Sie dort nach, und behalten Sie, was Ihnen wichtig ist.
lesson-weigh-their-offer = Gestrichelt sehen Sie das Angebot von { $name }. Liegt es weit genug über dem Ergebnis ohne Deal, drücken Sie „Annehmen“. Oder ändern Sie Ihren Entwurf, und senden Sie ihn.

text-buyer-c3dc19 = Käufer
text-seller-2c30bc = Verkäufer
text-price-dd3ec7 = Preis
text-you-need-a-car-487d9b =
    Sie brauchen bis Montag ein Auto. Ein Händler hat ein ebenso gutes für 10.400 $, zahlen Sie also nicht mehr. Jeder gesparte Dollar ist ein Punkt.

    Ihre neue Arbeitsstelle liegt vierzig Minuten von der nächsten Bushaltestelle entfernt. Dieser sieben Jahre alte Kompaktwagen ist aus erster Hand, und die Werkstatt Ihres Vertrauens hat keine Mängel gefunden. In der Anzeige stand kein Preis.

    Vergleichbare Autos wurden für 7.000 $ bis 12.000 $ verkauft. Sie wissen nicht, warum die Gegenseite verkauft oder welche anderen Angebote sie hat.
text-you-are-selling-your-d7f8d7 =
    Sie verkaufen Ihr Auto, bevor Sie ins Ausland ziehen. Ein Händler zahlt 8.300 $, nehmen Sie also nicht weniger. Jeder Dollar darüber ist ein Punkt.

    Der Kompaktwagen ist sieben Jahre alt, und Sie haben ihn vom ersten Tag an gepflegt. Ihr Flug geht nächste Woche, und auf Ihre Anzeige hat sich nur diese eine Person gemeldet. Ein Preis stand nicht darin.

    Vergleichbare Autos wurden für 7.000 $ bis 12.000 $ verkauft. Sie wissen nicht, wie dringend die Gegenseite das Auto braucht oder was sie sich sonst angesehen hat.

text-the-piano-4c859f = Das Klavier
text-you-want-a-piano-e06c62 =
    Sie suchen ein Klavier für Ihre Musikschule. Ein Geschäft liefert ein ebenso gutes für 3.100 $. Jeder Dollar weniger bringt einen Punkt, jeder Dollar mehr kostet einen.

    Sie sind zwei Stunden gefahren, um dieses Klavier zu sehen. Es gefällt Ihnen, und Ihr Gegenüber ist Ihnen sympathisch. Es wäre schön, die Sache vor der Heimfahrt erledigt zu haben.

    Das Geld der Schule ist knapp, und das Angebot des Geschäfts gilt bis Monatsende.
text-you-are-selling-the-2991b3 =
    Sie verkaufen das Klavier, das Ihre Tante Ihnen vererbt hat. Ein Restaurator holt es für 3.600 $ ab. Jeder Dollar mehr bringt einen Punkt, jeder Dollar weniger kostet einen.

    Ihr Gegenüber leitet eine Musikschule und ist weit gereist, um das Klavier zu sehen. Es würde Sie freuen, wenn darauf gespielt würde.

    Sie brauchen das Geld für ein neues Dach, und das Angebot des Restaurators gilt bis Monatsende.

text-the-bakery-s-lease-ebd4c9 = Der Mietvertrag der Bäckerei
text-tenant-426f68 = Mieter
text-landlord-f64e9f = Vermieter
text-rent-6d2c72 = Miete
text-length-cc5e19 = Laufzeit
text-1-year-4d0a98 = 1 Jahr
text-3-years-7e8a70 = 3 Jahre
text-5-years-f26896 = 5 Jahre
text-ovens-c2db92 = Öfen
text-tenant-pays-93d663 = Mieter zahlt
text-shared-eb0bbe = Geteilt
text-landlord-pays-cb9e37 = Vermieter zahlt
text-courtyard-ed7848 = Innenhof
text-not-included-34c9f8 = Nicht dabei
text-weekends-c2fc66 = Wochenende
text-every-day-9b1b90 = Täglich
text-you-want-this-corner-aa319e =
    Sie möchten diesen Eckladen für Ihre Bäckerei. Zu den üblichen Bedingungen ist er Ihnen 2.600 € im Monat wert, mehr nicht. Ein Punkt ist ein Euro im Monat.

    Die üblichen Bedingungen sind ein Jahr Laufzeit, Öfen auf eigene Kosten und keine Nutzung des Innenhofs. Einen Laden auf der anderen Flussseite können Sie zu diesen Bedingungen haben, wenn Sie wollen.

    Ihre Sorge ist das Geld, und ein Kredit für die Öfen wäre teuer. Tische im Innenhof brächten Kundschaft. Eine längere Laufzeit bindet Sie ein wenig, aber Sie wollen ohnehin bleiben.
text-you-are-letting-a-930b4f =
    Sie vermieten einen Eckladen. Zu den üblichen Bedingungen zahlt ein Handyladen 2.900 € im Monat, da muss eine Bäckerei mithalten. Ein Punkt ist ein Euro im Monat.

    Die üblichen Bedingungen sind ein Jahr Laufzeit, Einbauten auf Kosten des Mieters und keine Nutzung des Innenhofs.

    Ihre Sorge ist der Leerstand, und Sie hatten drei Mieter in vier Jahren. Sie bekommen günstig Kredit, und die Öfen blieben im Haus. Im Innenhof steht kaum mehr als die Mülltonnen.
text-a-month-bb1797 = € im Monat

text-candidate-f29830 = Bewerber
text-recruiter-11c9f4 = Recruiter
text-salary-8b05cb = Gehalt
text-50-000-6ca955 = 50.000 €
text-53-000-c3eb22 = 53.000 €
text-56-000-5c1d09 = 56.000 €
text-59-000-dbff0f = 59.000 €
text-62-000-434c73 = 62.000 €
text-office-1ce145 = Standort
text-berlin-17bb20 = Berlin
text-lyon-635133 = Lyon
text-madrid-aa12ba = Madrid
text-porto-a57e7e = Porto
text-vienna-712dc8 = Wien
text-none-304ff7 = Keine
text-1-a-week-6569c2 = 1 pro Woche
text-2-a-week-d84d60 = 2 pro Woche
text-3-a-week-beda1e = 3 pro Woche
text-4-a-week-1645da = 4 pro Woche
text-travel-2c74f1 = Reisen
text-2-days-5c3e62 = 2 Tage
text-4-days-de9cad = 4 Tage
text-6-days-9daa71 = 6 Tage
text-8-days-b78631 = 8 Tage
text-notice-0ab330 = Kündigungsfrist
text-1-month-36a537 = 1 Monat
text-2-months-004f38 = 2 Monate
text-3-months-46362a = 3 Monate
text-4-months-2df408 = 4 Monate
text-5-months-18fd6c = 5 Monate
text-team-2329c9 = Team
text-billing-6f5898 = Abrechnung
text-maps-365f05 = Karten
text-mobile-3e0ba7 = Apps
text-search-c646a2 = Suche
text-support-6be6f4 = Support
text-start-0ae809 = Beginn
text-march-c08463 = März
text-april-98dbac = April
text-may-3ba7e2 = Mai
text-june-e920f7 = Juni
text-july-011ca0 = Juli
text-a-firm-that-plans-2ff1f9 =
    Eine Firma, die Frachtrouten plant, möchte Sie einstellen. Das Angebot einer anderen Firma ist Ihnen 3.900 Punkte wert, nehmen Sie also nicht weniger.

    Sie kümmern sich um Ihren Vater, deshalb zählen Tage im Homeoffice noch mehr als das Gehalt, und auch Urlaubstage zählen viel. Sie wären sehr gern in seiner Nähe in Porto und würden sehr gern an Karten arbeiten. Vor dem Beginn hätten Sie gern eine Pause.

    Die monatlichen Reisetage oder eine lange Kündigungsfrist stören Sie kaum. Ihr Punktebogen drückt all das in Punkten aus. Die Gegenseite hat einen anderen, den Sie nicht sehen.
text-you-are-hiring-an-dd34ab =
    Sie besetzen eine Ingenieursstelle in einer Firma, die Frachtrouten plant. Ihre zweite Wahl ist Ihnen 3.700 Punkte wert, nehmen Sie also nicht weniger.

    Die Kundschaft bittet ständig um Besuche, deshalb zählen die monatlichen Reisetage noch mehr als das Gehalt. Zuletzt wurde die Stelle kurzfristig gekündigt, und das darf nicht wieder passieren. Dem Team Karten fehlen Leute, und in Porto sind Schreibtische frei. Ein früher Beginn würde helfen.

    Tage im Homeoffice und Urlaubstage kosten Sie wenig. Ihr Punktebogen drückt all das in Punkten aus. Die Gegenseite hat einen anderen, den Sie nicht sehen.

text-the-wedding-band-9b0c21 = Die Hochzeitsband
text-band-9774b4 = Band
text-host-302af1 = Gastgeber
text-fee-228d43 = Gage
text-playing-time-a692d8 = Spieldauer
text-2-hours-dbed26 = 2 Stunden
text-3-hours-961b8d = 3 Stunden
text-4-hours-687c02 = 4 Stunden
text-band-pays-e2dd28 = Band zahlt
text-host-pays-9bae44 = Gastgeber zahlt
text-your-band-is-asked-dcd803 = Ihre Band soll auf einer Hochzeit spielen, weit entfernt. Ein Auftritt im Club vor Ort wäre Ihnen an diesem Abend 600 Punkte wert.
text-you-want-a-band-d54a1b = Sie suchen eine Band, die Ihre Hochzeitsgäste auf der Tanzfläche hält. Ein DJ wäre Ihnen 600 Punkte wert.

text-the-supply-contract-9ff2ed = Der Liefervertrag
text-supplier-b167f2 = Lieferant
text-delivery-48f38d = Lieferung
text-warranty-9f906b = Garantie
text-payment-20f641 = Zahlung
text-training-885f28 = Schulung
text-packaging-1cf67e = Verpackung
text-insurance-1ed7e9 = Versicherung
text-returns-d2aab1 = Retouren
text-storage-34eddf = Lagerung
text-branding-27390c = Branding
text-upgrades-43437e = Upgrades
text-renewal-b3dfe7 = Verlängerung
plan-number = Plan { $number }
text-you-are-settling-the-bfa40d = Sie handeln einen Liefervertrag aus. Zu jedem Thema gibt es mehrere Pläne, und Ihr Punktebogen zeigt, was jeder für Sie wert ist. Die Gegenseite hat einen eigenen Punktebogen, den Sie nicht sehen.
