table-was-learned = Lo eligió según lo que le había dado cada personalidad hasta entonces.

guess-title = ¿Quiénes eran?
guess-hint = Cada rival tiene una personalidad: con qué facilidad acuerda y hasta qué punto cumple su palabra. Adivina, si quieres.
no-guess = No lo sé
type-hh = Da mucho, siempre paga (HH)
type-hm = Da mucho, a veces paga (HM)
type-mh = Prudente, siempre paga (MH)
type-mm = Prudente, a veces paga (MM)
type-lh = Exigente, siempre paga (LH)
type-lm = Exigente, a veces paga (LM)
type-ll = Nunca paga (LL)
type-multi = Se adapta a cada cual
type-other = Tiene sus propias reglas
guessed-right = Acertaste
guessed-wrong = Tu suposición: { $guess }
steps-short =
    { $count ->
        [0] Llegaste a la meta
        [one] Te quedaste a 1 paso de la meta
       *[other] Te quedaste a { $count } pasos de la meta
    }
against-going-alone = Comparado con no intercambiar nada.
from-others = Tu peón y tus fichas te dieron { $own }, y las puntuaciones de los demás, { $others }.
who-they-were = Quiénes eran
stranger-was = { $stranger } era { $name }
name-and-trait = { $name }: { $character }
all-hands = Las fichas de cada cual
column-player = Jugador
column-dealt = Iniciales
column-left = Sobrantes
trust = Confianza
whose-estimate = Estimación de quién
what-they-made-of-you = Lo que { $name } pensó de ti
cooperation = Tu cooperación
reliability = Tu fiabilidad
axis-round = Ronda
axis-end = Fin
row-your-type = Tu tipo
row-it-played = Jugó como
trend-described = { $title }, por ronda: { $shares }.
read-you-as = Al final, { $name } te veía como «{ $read }», y te respondió como «{ $shown }».
purb-measures = Para { $name }, la cooperación es la proporción de tus ofertas que daban más de lo que pedían, y la fiabilidad, la proporción de fichas prometidas que enviaste.
peer-measures = { $name } solo cuenta cuántas de tus promesas cumpliste.
broken-promises = Promesas rotas
broken-count =
    { $count ->
        [0] Nadie prometió nada
       *[other] Promesas rotas: { $broken } de { $count }
    }
round-to = Ronda { $round }, a { $name }
round-to-you = Ronda { $round }, a ti
