thoughts-of-a-person = Solo { $name } sabe qué estaba pensando. ¡Pregúntale!

tutorial-done = Ese es todo el juego. Cada partida termina así, con la verdad.

title-reveal = Lo que pasó en realidad
download-game = Descargar esta partida
what-next = Y ahora, qué
told-the-truth = { $name } dijo la verdad
lied =
    { $name } mintió { $count ->
        [one] una vez
        [2] dos veces
       *[other] { $count } veces
    }
mystery-was = Quien iba de incógnito era { $name }.
about-agent = { $term }: { $about }
claims = Declaraciones
claim-true = Cierto
claim-false = Falso
thoughts-pending = Preguntando a { $name } qué estaba pensando…
thoughts-none = { $name } no tenía creencias: juega al azar.
thoughts-unavailable = Las creencias del agente no están disponibles en esta partida.
every-deal = Todos los acuerdos posibles
axis-you = Tus puntos
axis-them = Puntos de { $name }
mark-deal = El acuerdo
plot-described = Gráfico de los { $count } acuerdos posibles.
mark-described = { $label }: { $yours } para ti y { $theirs } para { $name }.
frontier-explained = Sobre la línea continua, ninguna parte puede ganar más sin que la otra pierda (la frontera de Pareto).

show-me = Muéstramelo

their-batna-was =
    Sin acuerdo { $kind ->
        [person] obtendría
       *[agent] obtendría
    } { $points }.
against-no-deal = Comparado con no acordar.
stated-nothing =
    { $kind ->
        [person] { $name } no afirmó nada que el juego pudiera comprobar
       *[agent] { $name } no te dijo nada sobre sus intereses
    }
left-on-table =
    { $points ->
        [one] Quedó 1 punto
       *[other] Quedaron { $points } puntos
    } en la mesa
nothing-left = No quedó nada en la mesa
winning-trade = { $trade }. Eso da { $yours } para ti y { $theirs } para { $name }.
both-better = Mejor para ambas partes:
mark-nash = Punto de Nash
mark-first-yours = Tu primera oferta
mark-first-theirs = Primera oferta de { $name }
path-explained = La línea a trazos sigue las ofertas. El punto de Nash es el acuerdo con el mayor producto de ganancias.
