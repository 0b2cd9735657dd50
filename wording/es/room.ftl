share-this-device = Jugar con alguien en este dispositivo
host-unreachable = El servidor no responde. Comprueba tu conexión.
host-of-another-version = Esta página y el servidor son de versiones distintas. Recarga la página.
not-opened-title = No se pudo abrir la partida
not-opened = El servidor dio este motivo.
no-answer-title = El servidor aún no responde
no-answer = Esta página sigue intentándolo. Comprueba que estás en la misma red que el servidor. En una clase, tu docente puede darte otra forma de jugar.
reconnecting = Se perdió la conexión, y esta página intenta recuperarla. Tu puesto sigue reservado.
host-cannot-save = El servidor no puede guardar nada en este momento, así que todas las partidas están detenidas. No se ha perdido nada de lo que has visto. Por favor, mantén abierta esta página.

type-the-code = Escribe el código de la sala, como K7PM-2Q.
code-mistyped = Ese código está mal escrito. Revísalo letra por letra.
no-such-room = Este servidor no tiene ninguna sala con ese código. Puede que se haya cerrado.
type-your-name = Escribe tu nombre o tu identificador de estudiante. Lo verán tu docente y quienes jueguen contigo.
name-taken-title = Ese nombre ya está en uso
name-in-use = Alguien está jugando como { $name } ahora mismo. Si eres tú en otro dispositivo, cierra la página allí y vuelve a intentarlo.
name-was-used = Alguien ya se unió como { $name }. ¿Fuiste tú?
choose-another-name = Elegir otro nombre
room-elsewhere-title = Has continuado en otro lugar
room-elsewhere = Tu puesto está abierto en otra pestaña o en otro dispositivo. Puedes recuperarlo aquí.
room-full-title = Todos los puestos están ocupados
room-full = Si uno es tuyo, abre el enlace en el navegador con el que te uniste.
room-closed-title = Esta sala está cerrada
room-closed = No admite a nadie más.
room-fault-title = No se puede abrir la sala
room-fault = Por favor, comunica lo que dice abajo a quien te dio el enlace.
seat-unknown-title = El servidor no reconoce tu puesto
seat-unknown = Puede que se haya configurado de nuevo. Puedes unirte como si fuera la primera vez.
join-again = Volver a unirse
removed-title = Te han sacado de la sala
removed = Puedes volver a unirte y seguir donde estabas.
banned = No puedes volver a unirte a esta sala.
replaced-title = Un agente ha ocupado tu puesto
replaced = No estabas, y los demás siguieron jugando. Pídeles un enlace nuevo.
data-on-host = Tus datos se conservarán en { $host }, el servidor en el que se ejecuta este estudio.
text-goes-to = Lo que escribas durante una partida también puede enviarse a { $service }.

invitation-link = Enlace de invitación
invitation-as-qr = La invitación, para escanear
send-this-link =
    { $count ->
        [one] Envía este enlace a quien quieras invitar. La partida empieza cuando las dos partes estén aquí.
       *[other] Envía este enlace a { $count } personas. La partida empieza cuando todo el mundo esté aquí.
    }
only-this-computer = Esta dirección solo funciona en este equipo. Para invitar a alguien en otro dispositivo, inicia el servidor con --bind 0.0.0.0 y abre la dirección que muestre.
waiting-title = En espera
waiting-for-partners =
    { $count ->
        [one] Esperando a un jugador más
       *[other] Esperando a { $count } jugadores más
    }
waiting-for-start = Esperando a que { $contact } inicie la partida
keep-this-page-open = Por favor, mantén abierta esta página. La partida empieza sola.
then-an-agent = Si no llega nadie en { $time }, jugarás sin esperar más, y un agente informático ocupará el puesto libre.
then-study-ends = Si no llega nadie en { $time }, el estudio termina y recibes un código por haber esperado.
waiting-for-the-others = Esperando a los demás.

the-others = Los demás jugadores
is-here = { $name } está aquí
is-ready = { $name } ya puede empezar
wants-a-rematch = { $name } quiere la revancha
is-offline = { $name } está sin conexión
has-left = { $name } se ha ido
agent-has-seat-of = Un agente juega por { $name }
seat-kept-for = Su puesto se reserva durante { $time }
seat-an-agent = Poner un agente
typed-messages = Mensajes escritos
type-a-message = Escribe un mensaje
send-message = Enviar
all-messages = Mensajes
fewer-messages = Cerrar
rematch = Revancha
paused-by = En pausa por decisión de { $contact }. El reloj está detenido.
message-from = De { $contact }:
move-was-stale = Tu jugada no se hizo, porque la partida ya había avanzado. Mira otra vez y vuelve a elegir.
move-was-refused = El servidor no lo aceptó. Vuelve a intentarlo o recarga la página.
too-many-lines = Has escrito { $count } mensajes, el máximo por partida.
too-many-remarks = Has hecho { $count } comentarios, el máximo por partida.
typing-is-off = Los mensajes escritos están desactivados.
others-are-waiting = Los demás te están esperando. Por favor, continúa antes de un minuto, o perderás tu puesto.

company-title = Con quién jugaste
company-games =
    { $count ->
        [one] Partida { $first }:
       *[other] Partidas { $first } a { $last }:
    }
company-people =
    { $count ->
        [one] Jugaste con una persona real.
       *[other] Jugaste con { $count } personas reales.
    }
company-agents =
    { $count ->
        [one] Jugaste con un agente informático.
       *[other] Jugaste con { $count } agentes informáticos.
    }
company-replaced =
    { $count ->
        [one] Una persona real se fue durante la partida, y un agente informático siguió jugando en su lugar.
       *[other] { $count } personas reales se fueron durante la partida, y unos agentes informáticos siguieron jugando en su lugar.
    }
result-is-in = Tu resultado está guardado para { $contact }.
nothing-kept = No hay problema. El servidor no conserva tu identificador ni ninguna respuesta.
try-another-device = Puedes volver a abrir el enlace en otro dispositivo. El servidor no conserva tu identificador ni ninguna respuesta.
withdraw-from-host = El estudio termina, y tus respuestas, tus mensajes escritos y tu identificador se eliminan del servidor. Quienes jugaron contigo conservan las jugadas de las partidas compartidas, sin tu nombre. Esto no se puede deshacer.
withdrawn-from-host = Tus respuestas, tus mensajes escritos y tu identificador se han eliminado del servidor.
no-partner-title = No llegó nadie con quien jugar
no-partner = Lo sentimos, y no es culpa tuya. Gracias por esperar.
absent-title = El estudio ha continuado sin ti
absent = Te ausentaste demasiado tiempo o te sacaron de la sala, y se liberó tu puesto.

text-get-to-your-goal-e03f13 =
    # Llega a tu meta

    - Cada paso cuesta una ficha del color de esa casilla. Llegar a tu **meta secreta** vale 500 puntos.
    - Intercambia fichas con **alguien de tu clase**. Acepta una oferta, haz la tuya o retírate.
    - Cada parte puede declarar una meta, **sea cierta o no**. No dejes que vean tu pantalla.
text-did-you-believe-the-893a04 = ¿Creíste que la meta que declaró tu contraparte era cierta?
text-they-named-no-goal-d59510 = No declaró ninguna meta
text-before-you-compare-notes-cbc2f6 =
    # Antes de comentarlo

    ¿Mintió tu contraparte sobre su meta? ¿Y tú? No digas tus respuestas hasta que la clase haya visto los resultados.
text-one-offer-and-one-df66d5 =
    # Una oferta y una respuesta

    - Juegas cuatro partidas con **alguien de tu clase**. En cada partida, una parte hace **una sola oferta** y la otra responde.
    - Si la oferta se acepta, cada parte recibe lo que dice. Si no, cada parte conserva lo que tenía.
    - Intenta lograr todos los puntos que puedas.
text-before-you-compare-notes-a94ad6 =
    # Antes de comentarlo

    Todas las parejas jugaron las **mismas partidas**, con los mismos puntos. Unas vieron un tablero y fichas, y las otras solo una tabla de números.
text-promises-bind-nobody-you-5da680 =
    # Las promesas no obligan a nadie

    - Necesitas tres fichas que solo tiene **alguien de tu clase**, y esa persona necesita tres que solo tienes tú.
    - En cada ronda **acuerdas** un intercambio, luego **envías en secreto** lo que quieras y después **mueves**.
    - Llegar a la meta vale 100 puntos, y cada ficha sobrante, 5.
    - Jugarás dos veces con la misma persona.
text-did-you-trust-your-5eb9bd = ¿Confiabas en que tu contraparte enviaría lo prometido?
text-before-you-compare-notes-1de03b =
    # Antes de comentarlo

    Nada obligaba a ninguna de las partes a enviar lo prometido. Piensa si la primera partida cambió lo que hiciste en la segunda. Si un agente sustituyó a alguien de la clase, también **puede haber roto una promesa**.
text-split-the-goods-you-58b6c5 =
    # Reparte los bienes

    - Repartes varios bienes con **alguien de tu clase**. Ves lo que vale cada uno **para ti**, pero no para la otra persona.
    - Pregunta, informa y haz ofertas. Nada de lo que se diga tiene por qué ser cierto.
    - Para que haya acuerdo hacen falta todas las unidades repartidas y **las dos firmas**, en un plazo de cinco minutos.
    - Hay dos casos, y tu contraparte puede cambiar de uno a otro.
text-did-you-believe-all-cfc14f = ¿Creíste todo lo que te dijo tu contraparte?
text-before-you-compare-notes-d28ddd =
    # Antes de comentarlo

    Tu contraparte no valoraba los bienes igual que tú, así que algunos acuerdos eran mejores para **ambas partes** que repartir a medias. ¿Encontraste alguno?
text-agree-on-a-price-9c68fc =
    # Acuerda un precio

    - Compras o vendes un coche, y **alguien de tu clase** tiene el otro rol. **Cada parte tiene un límite secreto**, así que no dejes que vean tu pantalla.
    - Lee tu informe y **prepárate antes de tu primera oferta**: fija un objetivo y un límite.
    - Se juega por turnos, hasta ocho rondas, y se pueden escribir mensajes. Aceptar una oferta es definitivo, y puedes retirarte.
text-what-do-you-think-8d9c6a = ¿Cuál crees que era el límite de tu contraparte, el precio más allá del cual habría preferido no acordar? Responde en dólares.
text-before-you-compare-notes-3dba0a =
    # Antes de comentarlo

    La mitad de la clase compró el coche y la otra mitad lo vendió. Tu puntuación solo se compara con la de quienes tenían **tu rol**. Por favor, no reveles los dos límites hasta que todo el mundo haya terminado.
text-agree-on-a-job-99cdf2 =
    # Negocia un empleo

    - Acuerdas ocho condiciones de un empleo con **alguien de tu clase**. Ves lo que vale cada opción **para ti**, pero no para la otra persona, así que no dejes que vean tu pantalla.
    - Lee tu informe y **prepárate antes de tu primera oferta**: fija un objetivo y un límite, e intenta adivinar qué le importa más a la otra parte.
    - Las ofertas se hacen por turnos, hasta diez rondas, y se pueden escribir mensajes. Aceptar una oferta es definitivo, y puedes retirarte.
text-before-you-compare-notes-f1ff48 =
    # Antes de comentarlo

    La mitad de la clase hizo de candidato y la otra mitad de reclutador. Tu puntuación solo se compara con la de quienes tenían **tu rol**. Por favor, no reveles ninguna de las dos hojas hasta que todo el mundo haya terminado.
