their-trust = Antes de esta partida, { $name } estimaba en un { $percent } la probabilidad de que dijeras la verdad.

flag-their-goal = Meta de { $name }
flag-they-said = { $name } dijo

scores-explained =
    Comparado con no acordar.{ $count ->
        [0] {""}
        [one] {" "}La oferta restó { $cost } a cada puntuación.
       *[other] {" "}Las { $count } ofertas restaron { $cost } a cada puntuación.
    }
made-no-claim = { $name } no declaró ninguna meta
named-false-goal =
    { $name } declaró una meta falsa { $count ->
        [one] una vez
        [2] dos veces
       *[other] { $count } veces
    }
their-goal-was =
    { $kind ->
        [person] Su
       *[agent] Su
    } meta era { $square }.
with-your-offer = Lo dijiste con la oferta { $number }.
with-their-offer = { $name } lo dijo con la oferta { $number }.
believed = { $name } te creyó.
not-believed = { $name } le dio una probabilidad del { $percent }.
beliefs = Creencias
where-you-went = Adónde llegó cada parte
beliefs-about-you = Adónde creía { $name } que ibas
beliefs-about-them = Adónde creía { $name } que tú creías que iba
subject = Qué creencias
subject-you = Sobre tu meta
subject-them = Sobre su meta
moves = Ofertas
before-offers = Antes de las ofertas
after-your-offer = Tras la oferta { $number }, tuya
after-their-offer = Tras la oferta { $number }, de { $name }
step-hint = Recorre la partida para ver cómo cambió cada jugada lo que pensaba { $name }.
beliefs-empty = A estas alturas, las ofertas no tenían sentido para ninguna meta, así que todas quedaron descartadas.
prospects = { $name } no piensa en metas. Estas eran sus ofertas favoritas, con la probabilidad que veía de que aceptaras.
mark-missed = El que se escapó
mark-your-offer = Tu oferta { $number }
mark-their-offer = Oferta { $number } de { $name }
missed-title = El mejor acuerdo que se te escapó
missed = { $trade }. Habrías tenido { $more } más, y { $name }, { $theirs } más que sin acuerdo.
nothing-missed-title = No se te escapó nada
nothing-missed = Con cualquier acuerdo que te diera más, { $name } no habría ganado nada.

talk-points = Las declaraciones y denuncias sumaron { $yours } para ti y { $theirs } para { $name }.

your-judgement = Tu veredicto
judge-claim = ¿De verdad es { $square } la meta de { $name }?
their-chips-were = { $name } empezó con
how-sure = Probabilidad de que sea cierto: { $percent } %
surely-false = Seguro que miente
surely-true = Seguro que es cierto
the-tells = Los indicios
you-judged = Le diste a la declaración un { $percent } %.
their-offers = Ofertas de { $name }
tell-no-gain = Un indicio: con la meta en { $square }, { $name } no habría ganado nada con esto.
tell-falls-short = Un indicio: con esto no llegaría a { $square }, y con el mismo número de otras fichas, sí.
tell-needless-chip = Un indicio: con las fichas que conservaría { $name }, las que pide no le sirven para acercarse a { $square }.
tell-false-alarm = Esto parecía raro para { $square }, pero no había engaño.
tell-none = Esto encaja con { $square }, así que no delataba nada.
your-calibration = Tu calibración
axis-claim = Declaración
skill-now =
    Tu habilidad es del { $skill } en { $count ->
        [one] una declaración
       *[other] las últimas { $count } declaraciones
    }. Decir siempre 50 % da un 75 %, y acertar con total certeza, un 100 %.
column-you-said = Dijiste
column-were-true = Eran ciertas
band = { $lowest } a { $highest } %
so-many-of = { $part } de { $count }

judged-right = Acertaste.
judged-wrong = Te equivocaste.
judged-neither = No tomaste partido.
claim-was-true = { $name } dijo la verdad.
claim-was-false = { $name } mintió.
so-many-right = Aciertos: { $right } de { $count }
spotting-over = Esa fue la última. { $tally }
calibration-explained = Acertar con certeza sube tu habilidad. Equivocarte con certeza es lo que más la baja.
