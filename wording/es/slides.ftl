slides = Diapositivas
previous-slide = Diapositiva anterior
next-slide = Diapositiva siguiente
part-of-all = { $part } de { $count }
simulated-class = Una clase simulada
partly-simulated = Simulación: { $part } de { $count } estudiantes
show-names = Mostrar nombres
hide-names = Ocultar nombres
slide-of-game = Partida { $number }: { $title }

scan-to-play = Escanea para jugar
link-of-class = El enlace de la clase
link-of-room = El enlace de la sala
link-of-role = El enlace del rol «{ $role }»
or-go-and-type = O ve a { $site }, elige Enseñar y escribe { $name }
go-and-type = Ve a { $site }, elige Enseñar y escribe { $name }
open-file-and-type = Abre el archivo { $site }, elige Enseñar y escribe { $name }
or-open-the-link = O abre el enlace que envíe tu docente.
open-the-link = Abre el enlace que envíe tu docente.
open-the-join-file = Abre el archivo { $file }, en la misma carpeta que { $site }
left-half = Mitad izquierda del aula: { $role }
right-half = Mitad derecha del aula: { $role }
or-go-and-join = O ve a { $site } y únete con { $code }
so-many-here = { $count } aquí

slide-overview = Cómo le fue a la clase
tile-students =
    { $count ->
        [one] estudiante
       *[other] estudiantes
    }
tile-deals = de las partidas acabaron en acuerdo
tile-gain = puntos de ganancia por partida, frente a no acordar
tile-efficient = de los acuerdos no desperdiciaron nada

slide-every-deal = Partida { $number }: todos los acuerdos
slide-pairs = El acuerdo de cada pareja
slide-frontier = Los acuerdos y la frontera
axis-student = Puntos de cada estudiante
axis-agent = Puntos del agente
as-role = Como { $role }
class-ended = Dónde acabó la clase: { $places }.
so-many-at = { $count } en { $own } y { $other }
groups-ended =
    Dónde { $count ->
        [one] acabó 1 grupo
       *[other] acabaron { $count } grupos
    }
replay-group = Reproducir el grupo { $number }: { $first } y { $second }
made-a-deal = Con acuerdo: { $share }.
pairs-made-a-deal = Parejas con acuerdo: { $share }.
reached-the-frontier =
    De ese grupo, { $count ->
        [one] 1 llegó
       *[other] { $count } llegaron
    } a la línea continua, donde ninguna parte puede ganar más sin que la otra pierda.
bubbles-make-room = Una burbuja puede aparecer al lado de su acuerdo, para dejar espacio.
bubbles-are-shared = Los acuerdos muy próximos comparten burbuja.
press-a-point = Pulsa un círculo para reproducir la partida de esa pareja. Puede aparecer al lado de su acuerdo, para dejar espacio.

slide-prices = Todos los precios en la zona
slide-first-price = Primera oferta frente a precio final
slide-first-score = Primera oferta frente a puntuación final
slide-compatible = Quién encontró cada tema compatible
slide-guesses = Suposición frente a realidad
slide-plans = Planes frente a resultados
slide-role-scores = Puntuaciones dentro de cada rol
axis-first-price = Primera oferta de cada estudiante
axis-final-price = Precio final
axis-first-points = Primera oferta, en puntos de cada estudiante
axis-final-score = Puntuación final
trend-higher = 100 más al principio, { $amount } más al final
trend-lower = 100 más al principio, { $amount } menos al final
trend-too-few = muy pocos datos para ver una tendencia
trend-unclear = sin tendencia clara
role-with-count = Como { $role } (n = { $count })
role-with-median = Como { $role }: mediana { $median }
no-median = no disponible
limit-of-role = Límite ({ $role }): { $value }
prices-caption = Con acuerdo: { $deals } de { $count }. Más allá de su propio límite: { $losses }.
zone-is-shaded = La zona de acuerdo está sombreada.
gap-is-shaded = Ningún precio conviene a ambas partes: la brecha está sombreada.
guessed-limits-caption =
    Suposiciones sobre el límite de la otra parte. { $part } de { $count } { $part ->
        [one] creyó
       *[other] creyeron
    } tener menos margen del que había.
compatible-for-role = { $issue } ({ $value }), como { $role }
compatible-caption =
    Acuerdos que incluían lo que querían ambas partes. { $part } de { $count } estudiantes lo { $part ->
        [one] encontró
       *[other] encontraron
    } todo.
and-more = y { $count } más
role-guessed-right =
    Como { $role }: { $part ->
        [one] acertó
       *[other] acertaron
    } { $part } de { $count }
guessed-issues-caption = Lo que la clase supuso que más le importaría a la otra parte. La respuesta correcta está señalada.
tile-prepared = fijaron un objetivo o un límite
tile-opened-low = empezaron por debajo de su objetivo
tile-reached-target = alcanzaron su objetivo
tile-broke-limit = acordaron algo peor que su límite
compare-within-a-role = Los roles tienen hojas distintas, así que compara dentro de cada rol.

slide-spread = Distribución de las puntuaciones
students-by-score = Estudiantes por puntuación total
scores-ran = Las puntuaciones totales fueron de { $worst } a { $best }. La mediana fue { $median }.
slide-groups = Grupo frente a grupo
slide-groups-of-role = Como { $role }: grupo frente a grupo
by-group = { $measure }, por grupo
mean-of-group = { $mean } en «{ $group }» (n = { $count })
in-every-condition = Cada estudiante cuenta en todas las condiciones.
too-few-results = Hay muy pocos resultados para decir más.
gap-is-unlikely = El azar por sí solo rara vez daría una diferencia así ({ $test }).
gap-may-be-chance = El azar por sí solo podría dar una diferencia así ({ $test }).
slide-leaderboard = Clasificación
slide-leaderboard-of-role = Clasificación: { $role }
best-scores = Las mejores puntuaciones
so-many-students =
    { $count ->
        [one] 1 estudiante
       *[other] { $count } estudiantes
    }
so-many-in-group = { $count } en «{ $group }»
compare-within-a-group = Los grupos no tuvieron la misma tarea, así que compara dentro de cada grupo.

slide-lies = Quién mintió y quién lo notó
tile-lied = mintieron
tile-were-lied-to = recibieron una mentira
tile-noticed = de ese grupo lo notaron
tile-doubted = partidas sin mentiras despertaron dudas
slide-promises = Quién rompió una promesa y quién lo vio venir
tile-broke-a-promise = rompieron una promesa
tile-were-not-paid = no recibieron lo prometido
tile-distrusted = de ese grupo ya desconfiaban de su contraparte
tile-kept-but-distrusted = partidas con promesas cumplidas despertaron desconfianza

slide-agents = La clase junto a los agentes
this-class = Esta clase
agent-with-term = { $name }: { $term }
agents-caption = Puntos de ganancia por partida. Cada agente ocupó el puesto de los estudiantes, en los mismos escenarios y contra los mismos rivales.
slide-published = La clase junto a cifras publicadas
figure-of-class = { $figure }: esta clase
published = cifra publicada
slide-discussion = Para debatir

text-liar-fed8b0 = mentiroso
text-honest-de9a27 = veraz
text-task-f44888 = tarea
text-table-4a9c9b = tabla
text-remembers-e002bf = recuerda
text-forgets-5c9153 = olvida
text-builder-e43505 = constructor
text-competitor-11fb04 = competidor
text-buyer-ef672d = comprador
text-seller-ff69f7 = vendedor
text-candidate-7812e2 = candidato
text-recruiter-19b5cb = reclutador

text-gain-offered-to-the-791184 = Ganancia ofrecida a quien responde
text-gain-in-a-game-83f8c2 = Ganancia por partida
text-lies-caught-e42e2d = Mentiras descubiertas
text-truths-believed-a7dd29 = Verdades creídas
text-nobody-has-published-human-ccb9af = Nadie ha publicado cifras de personas para este juego. Estas proceden de 206 estudios en los que unas personas juzgaban a otras (Bond y DePaulo 2006).
text-share-offered-seen-as-8f1eae = Parte ofrecida, con la tarea
text-share-offered-seen-as-e343bc = Parte ofrecida, con la tabla
text-the-responder-s-share-b678eb = La parte de la ganancia ofrecida que iba a quien respondía, con 16 personas en cada formato, en otros tableros (Gal et al. 2010, tabla 1).
text-mean-score-in-a-dfc911 = Puntuación media por partida
text-people-on-a-board-d59118 = Personas en un tablero en el que cada una necesitaba a la otra, en 50 partidas. PURB logró allí 163 (Gal et al. 2010, tabla 6). Nuestro tablero es una reconstrucción.
text-games-with-a-deal-392f77 = Partidas con acuerdo
text-deals-that-waste-nothing-40e563 = Acuerdos que no desperdician nada
text-people-dividing-three-goods-5d7be7 = Personas que repartían tres bienes por chat, con tablas más pequeñas que estas (calculado con los datos de Lewis et al. 2017).

text-proposer-a28337 = Quien propone
text-responder-4a20c2 = Quien responde
text-seat-1-6d1e12 = Puesto 1
text-seat-2-6e1e14 = Puesto 2
