own-table = Usar tu propia tabla

about-contract = Negocia un precio, un empleo o un alquiler. Recibes un rol y una hoja secreta de puntos, y las ofertas se hacen por turnos.
own-case = Crear tu propio caso
case = Caso
case-used-car = El coche usado: un precio
case-job-offer = La oferta de empleo: ocho temas
case-lease = El alquiler: un precio y más
case-no-zone = El piano: un precio
case-random = Un contrato de suministro al azar
case-role =
    { $seat ->
        [0]
            { $case ->
                [job-offer] Candidato
                [lease] Inquilino
               *[other] Comprador
            }
       *[1]
            { $case ->
                [job-offer] Reclutador
                [lease] Propietario
                [random] Proveedor
               *[other] Vendedor
            }
    }

headline = Ella te lee la mente. ¿Y tú a ella?
pitch = Negocia con agentes que te analizan y pueden mentir. Luego descubre qué estaban pensando.
watch = Observar
lab = Laboratorio
teach = Enseñar
build-a-study = Crear un estudio
learn = Aprende en dos minutos
spot-the-liar = Detecta la mentira
continue-unfinished = Continuar tu partida pendiente
play-against = Jugar con { $name }
seat = Quién hace la primera oferta
seat-first = Yo
seat-second = Mi rival
seat-alternate = Por turnos
series-length = Cuántas partidas
length-open = Sin límite
length =
    { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
about-hidden-goals = Ofrece fichas, por turnos, a una contraparte que puede mentir sobre adónde va. Aprende de ti mientras sigas jugando.
about-multi-issue = Reparte varios bienes contra el reloj, con charla, emociones y favores. Averigua qué le importa a la otra parte, y ambas podrán salir ganando.
about-one-shot = Una oferta, una respuesta y nada oculto. El juego más rápido: míralo como una tarea o como una simple tabla de puntos.
role = Tu rol
role-proposer = Ofrezco
role-responder = Respondo
role-alternate = Por turnos
presentation = Cómo se muestra
presentation-task = Tarea
presentation-payoffs = Tarea con puntos
presentation-table = Tabla
about-promises = Intercambia fichas ronda a ronda, sin que ningún acuerdo obligue a nadie. Perry te reta a un duelo con las fichas a la vista. El resto juega con las fichas ocultas, y rivales de incógnito completan la mesa.
table-size = Tamaño de la mesa
duel-only = Contra { $name } la partida es siempre de dos.
players = { $count } jugadores
peers = Diez más, basados en agentes diseñados por estudiantes
learn-game = Aprende a jugar a { $game }
series = Qué se negocia
series-league = Tres partidas: la serie de la liga
series-iago = Tres partidas: el ejemplo de IAGO
series-shuffled = Tres partidas: valores mezclados
series-random = Tres partidas: tablas al azar
series-job-offer = Una historia: la oferta de empleo
series-camping = Una historia: la acampada
series-estate = Una historia: la herencia
clock = Reloj
clock-on = 7 minutos
clock-off = Sin reloj
credit = Metas ocultas se basa en Sverre Brok, «The influence of lying in a negotiation setting: Colored Trails» (2023), y en De Weerd, Verbrugge y Verheij (2017). ToM es la sigla en inglés de «teoría de la mente». Reparto se basa en Xu, Hale, Pritchard y Sen (2020), y en IAGO, de Mell y Gratch. Oferta única y Promesas se basan en Gal, Grosz, Kraus, Pfeffer y Shieber (2010), y Promesas también en Talman, Gal, Hadad y Kraus (2005), a través de la tesis sin fecha de Talman; sus agentes son reconstrucciones.
start-the-story = Empezar la historia
go-on-with-the-story = Seguir con la historia
see-your-style = Cómo negocias
sound = Sonido
greeting = Solo necesito la verde. De verdad.
my-games = Mis partidas
the-games = Los juegos
in-short-hidden-goals = Intercambia fichas con alguien que puede mentir sobre adónde va.
in-short-one-shot = Una oferta y una respuesta. ¿Ofrecerás algo justo?
in-short-promises = Ningún acuerdo obliga. ¿Quién cumple su palabra?
in-short-multi-issue = Reparte los bienes antes de que se acabe el tiempo.
in-short-contract = Regatea por un precio, un empleo o un alquiler.
for-a-class = Para una clase
for-a-class-words = Tus estudiantes se unen con un código QR. Sus resultados se convierten en tus diapositivas.
for-a-study = Para un estudio
for-a-study-words = De una plantilla a un enlace de Prolific, sin programar.
for-an-agent = Para tu propio agente
for-an-agent-words = Escríbelo en Python y pruébalo con nuestros agentes y con personas.
agent-is-a-program = Un agente es una clase de nuestro paquete de Python, o un programa en cualquier lenguaje que lea y escriba líneas de JSON. El código fuente trae uno corto para cada juego. Esto enfrenta a uno con Mira:
agent-meets-people = Esto lo presta a un servidor, donde la gente puede jugar contra él:
manual = Manual (en inglés)
watch-our-agents = Mira cómo piensan nuestros agentes
rerun-experiments = Repite los experimentos publicados
take-on = Desafía a { $name }
ladder = Conócelos en este orden
more-opponents = Más rivales
spotting-words = Juegas { $count } partidas cortas contra Sly, que declara una meta en cada una y miente más o menos la mitad de las veces. Fíjate en qué fichas pide. Tras cada partida, di si la meta era cierta. Aquí solo cuentan tus respuestas.
start-spotting = Empezar
not-now = Ahora no

show-everything = Ver todos los controles
first-move =
    { $game ->
       *[hidden-goals] Cada paso hacia tu meta cuesta una ficha del color de esa casilla. Pulsa fichas para intercambiarlas y envía tu oferta.
        [one-shot] Cada paso hacia la meta cuesta una ficha del color de esa casilla. Pulsa fichas para intercambiarlas. Tienes una sola oferta.
        [promises] Cada paso hacia la meta cuesta una ficha del color de esa casilla. Pide lo que te falta. Ningún acuerdo obliga.
        [multi-issue] Cada bien muestra lo que vale para ti. Repártelos y envía una oferta. Tu contraparte tiene otros gustos.
        [contract] Elige las condiciones y envíalas como oferta. Tu contraparte no ve tus puntos, ni tú los suyos.
    }
second-move = Acepta su oferta o responde con la tuya. Ahora también puedes hablar y declarar una meta, cierta o no.
third-move = El buscador de rutas ya muestra adónde llegaría cada parte con unas fichas u otras.

todays-deal = Partida del día
daily-against = Contra { $name }
daily-pitch = Tres minutos, con el mismo tablero para todo el mundo.
daily-done = A medianoche llega otra.
daily-rules = Es una partida de Metas ocultas, con un máximo de seis ofertas por parte. Solo cuenta tu primer intento. La línea que compartes lleva tus estrellas y un símbolo por cada oferta, y no revela nada.
play-todays = Jugar la de hoy
go-on-with-todays = Seguir con la de hoy
see-todays-result = Volver a ver tu resultado
this-week = Esta semana
day-played = , jugado
weekday-letter =
    { $day ->
        [0] L
        [1] M
        [2] M
        [3] J
        [4] V
        [5] S
       *[other] D
    }
weekday =
    { $day ->
        [0] lunes
        [1] martes
        [2] miércoles
        [3] jueves
        [4] viernes
        [5] sábado
       *[other] domingo
    }
streak =
    { $count ->
        [0] Empieza una racha
        [one] Llevas 1 día
       *[other] { $count } días seguidos
    }

challenged = Alguien te ha retado
challenged-words = Juegas contra { $name } la misma partida que jugó quien te reta. Después verás quién ganó más.
take-the-challenge = Aceptar el reto
back-to-challenge = Volver a tu partida
learn-first = Aprender a jugar primero

no-games-yet = Termina una partida y tus estrellas aparecerán aquí. Se quedan en este dispositivo.
your-stars = Tus estrellas
stars-in-games =
    { $stars ->
        [one] 1 estrella
       *[other] { $stars } estrellas
    } en { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
lies-none = Aún no has apostado sobre si tu rival mintió.
lies-so-far = En tus apuestas sobre mentiras, acertaste { $right } de { $count }.
lies-then-and-now = En tus apuestas sobre mentiras, acertaste { $first } de las primeras { $count }, y { $latest } de las últimas { $count }.
record-opponent = Rival
record-games = Partidas
record-deals = Acuerdos
record-at-par = En la marca
record-best = Mejor
damaged-results =
    { $count ->
        [one] Un resultado guardado está dañado y no se cuenta.
       *[other] { $count } resultados guardados están dañados y no se cuentan.
    }
forget-record = Borrar mi historial
forget-record-words = Tus estrellas, tus apuestas y tu racha se borran de este dispositivo. Las partidas siguen en la página Datos.
keep-record = Conservarlo
forget-for-good = Borrarlo
