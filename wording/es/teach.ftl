join-a-class = Unirse a una clase
class-name = Nombre o enlace de la clase
class-name-not-understood = Eso no es el nombre ni el enlace de una clase. Un nombre es algo como liar-k3f9m2x7.

teach-headline = Da una clase en una hora
teach-pitch = Tus estudiantes escanean un código y juegan en sus teléfonos. Entregan un breve código de resultado, y tú diriges el debate con los resultados de la propia clase. No hacen falta cuentas ni servidor. Si usas uno, también pueden jugar entre sí, en una sala en vivo.
lessons = Lecciones
rooms = Salas
choose-groups = Grupos
groups-split = Dos grupos: { $first } y { $second }
groups-everyone = Toda la clase: { $group }
start-a-class = Iniciar una clase
open-a-live-room = Abrir sala en vivo
guide = Guía
adapt = Adaptar
action-on-lesson = { $action }: { $title }
play-each-other = Juegan entre sí
play-the-agents = Juegan con los agentes
open-a-room = Abrir una sala
open-a-room-words = La gente se une con un código o un enlace, y tú lo ves en vivo.
only-the-organizer = Solo quien organiza puede abrir salas. Abre primero el enlace de organización, que el servidor mostró al iniciarse.
without-a-network = Sin red
without-a-network-words = Un solo archivo contiene todo Counteroffer. Cópialo en cada equipo, con una memoria USB o una carpeta compartida, y ábrelo allí. Luego tus estudiantes se unen con el nombre de la clase.
download-file = Descargar { $file }
your-classes = Tus clases
your-classes-title = Tus clases en este dispositivo
joined-by-its-link = Acceso por su enlace
class-summary = { $name }, del { $day }. Resultados: { $count }
open-class = Abrir
delete-class-title = ¿Eliminar esta clase?
delete-class-words = Sus resultados no se podrán recuperar, salvo que los hayas exportado o aún tengas los códigos.
guide-title = Guía de la lección
guide-in-pairs = En parejas, tus estudiantes juegan entre sí en una sala en vivo, y no contra el agente. Muestra el único código QR de la sala. No hay códigos que recoger, así que dedica esos minutos al juego.
print = Imprimir

class-damaged-title = No se puede abrir esta clase
class-damaged = Lo que este navegador guardó de ella está dañado, o es de una versión más reciente de Counteroffer. Su descarga contiene los códigos, que puedes pegar en esta página en otro navegador.
download-class = Descargarla
students-join = 1. La clase se une
show-on-projector = Mostrar en el proyector
class-address-mistyped = La dirección de esta página está mal escrita o incompleta, así que no es la clase que iniciaste. Abre la clase desde tu lista de clases, o con su dirección completa.
site-address = Dirección del sitio
site-address-fault = La dirección { $cause }.
bookmark-the-class = Guarda esta página en marcadores para abrir la misma clase en otro equipo. Los resultados se quedan en el navegador que los recoge.
join-file-title = Unirse a la clase
phones-cannot-reach = Los teléfonos no pueden acceder a esta dirección. Indica arriba la dirección de un Counteroffer publicado en la web.
adapted-send-the-link = Una clase adaptada no tiene un nombre que escribir, así que envía el enlace a quien no pueda escanear.
too-long-to-scan = Esta lección es demasiado larga para un código QR. Envía a tus estudiantes su enlace, o el archivo de acceso.
give-each-a-copy = Da a cada estudiante una copia de { $site }, o indica arriba la dirección de un Counteroffer publicado en la web.
adapted-give-both-files = Una clase adaptada no tiene un nombre que escribir. Da a cada estudiante { $site } y el archivo de acceso, en una misma carpeta.
link-for-students = Enlace para estudiantes
join-without-a-camera = Si no tienen cámara, eligen Enseñar y escriben { $name }.
join-in-the-file = Lo abren, eligen Enseñar y escriben { $name }.
download-join-file = Descargar el archivo de acceso
roles-at-random = De esas formas, el rol se asigna al azar. Para que haya el mismo número en cada uno, usa los dos códigos del proyector o estos enlaces.
link-for-role = Enlace del rol «{ $role }»

collect = Recoger
collect-title = 2. Recoge sus códigos
paste-codes = Pega un chat, una columna de una hoja de cálculo o cualquier texto que contenga códigos
add-codes = Añadir los códigos
start-camera = Escanear con la cámara
stop-camera = Detener la cámara
camera-picture = Lo que ve la cámara
no-camera = No hay ninguna cámara disponible. El navegador necesita permiso para usarla, y el sitio debe estar en https. Aun así, puedes pegar los códigos.
open-files = Abrir archivos
class-still-loading = La lección aún se está cargando. Vuelve a intentarlo en un momento.
added-names = Se añadió a { $names }.
added-students =
    Se añadió a { $count ->
        [one] 1 estudiante
       *[other] { $count } estudiantes
    }.
counted-already = Ya contados: { $count }.
left-out-count = Omitidos: { $count }.
no-code-found = Ahí no hay ningún código de resultado.
results-count = Resultados: { $count }
simulated-student = { $name } (simulación)
remove-student = Quitar a { $name }
remove-title = ¿Quitar este resultado?
remove-words = { $name } volverá a contar si añades de nuevo el código.
remove = Quitar
left-out = Omitidos
clear-list = Vaciar esta lista
left-out-because = { $source } { $cause }.

debrief = Debate
debrief-title = 3. Dirige el debate
agents-are-playing = Los agentes están jugando la lección, para compararlos con la clase. Tarda unos segundos.
show-slides = Mostrar diapositivas
simulate-class = Probar con una clase simulada
simulating = Simulando…
download-results = Descargar resultados
results-kept-here = Los resultados solo se guardan en este navegador, y Safari elimina lo que ha guardado un sitio tras siete días sin visitarlo. Descárgalos si los vas a necesitar más adelante.

text-must-be-a-web-383508 = debe ser una dirección web, como example.org/counteroffer
text-must-begin-with-https-70f1d8 = debe empezar por https:// o http://

text-the-text-281eab = El texto
text-has-a-damaged-code-a2b708 = tiene un código dañado: está mal escrito, incompleto o modificado
text-is-from-another-class-71b5e0 = es de otra clase, o de otra versión de la lección
text-handed-in-two-different-f01066 = entregó dos resultados distintos de una misma sesión; se conserva el primero
text-has-a-score-that-63c402 = tiene una puntuación imposible en estas partidas
text-does-not-fit-a-5be2f7 = no cabe: una clase admite 5.000 resultados
text-is-not-from-a-4bfb70 = no es de una lección
text-is-from-a-lesson-865454 = es de una lección que no se terminó
