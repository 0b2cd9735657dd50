rules-one-goal = Ambas partes van a la misma meta. Para avanzar a una casilla, pagas una ficha de su color. Todo está a la vista.
rules-one-offer = Una parte puede hacer una sola oferta, y la otra la acepta o la rechaza. Si la acepta, se lleva a cabo. Si no, no hay acuerdo.
rules-automatic = Luego cada peón recorre su mejor ruta. Sumas { $goal } si acabas en la meta o { $miss } si no, y { $chip } por cada ficha sobrante, menos { $distance } por cada paso que falte.
rules-table = Cada celda muestra puntos para ti y para la otra parte. Una parte puede elegir una celda y ofrecerla, y la otra la acepta o la rechaza. Sin acuerdo, ambas reciben la celda marcada.
rules-seconds = Cada parte tiene { $seconds } segundos. Si se acaba el tiempo, no hay acuerdo.
make-your-offer = Haz tu única oferta
answer-the-offer = Acepta o rechaza
paths = Rutas
paths-of-you = Tus rutas a la meta
paths-of-them = Rutas de { $name } a la meta
path-steps =
    { $count ->
        [one] 1 paso
       *[other] { $count } pasos
    }
column-needs = Requiere
column-lacks = Faltan
path-described = Por { $squares }.
best-score-you = Tu puntuación con estas fichas
best-score-them = Puntuación de { $name } con estas fichas
no-deal-scores = Sin acuerdo: { $yours } para ti, { $theirs } para { $name }.
earlier-games = Ofertas anteriores
game-number = Partida { $number }
made-no-offer = { $name } no hizo ninguna oferta
you-rejected = Rechazaste la oferta de { $name }
payoff-table = Resultados posibles
sort = Orden
sort-none = Sin ordenar
sort-mine = Mejor para mí
sort-theirs = Mejor para { $name }
cell = Tú { $yours }, { $name } { $theirs }
cell-default = Sin acuerdo
cell-offered = Ofrecida
pick-a-cell = Elige una celda para ofrecerla.
cell-chosen = Tú recibirías { $yours }, y { $name }, { $theirs }.
lesson-one-take = Tienes una sola oferta. Para tu mejor ruta, dibujada en el tablero, necesitas { $chips }. Para pedir esa ficha, púlsala en la bandeja de { $name }.
lesson-one-look = Ya puedes llegar a la meta. Pero ¿por qué iba a aceptar { $name }? Elige «{ $name }» en el buscador de rutas para ver qué necesita.
lesson-one-give = Para su mejor ruta, { $name } necesita { $chips }. Pásale esa ficha desde tu bandeja.
lesson-one-send = Ahora ambas partes llegan a la meta. Podrías pedir más, pero no hay segundo intento. Pulsa «Enviar oferta».
