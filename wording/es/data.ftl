on-device = En este dispositivo
on-device-hint = Cada jugada se guarda al momento en este navegador. Solo los estudios envían datos a algún sitio, y si borras los datos del navegador, se pierde lo guardado.
download-to-keep = Descarga lo que quieras conservar. Safari elimina los datos de un sitio tras siete días sin visitarlo.
no-sessions = Aún no hay sesiones aquí.
play-a-game = Jugar una partida
all-sessions = Todas las sesiones
session-count =
    { $count ->
        [one] 1 sesión
       *[other] Las { $count } sesiones
    }
session-against = { $game } contra { $names }
session-in-story = La historia: { $game } contra { $names }
session-retry = { $game }: otro intento contra { $names }
session-among = { $game } entre { $names }
session-of-study = { $name }: { $participant }
simulated = Simulación
withdrawn-mark = Dejó el estudio
empty-session = Una sesión sin partidas
unreadable-session = Una sesión dañada
one-unfinished = sin terminar
points-in-all =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
verified = se reproduce como se registró
does-not-replay = No se reproduce como se registró. { $cause }
replay = Reproducir
format-json = JSON
format-games = CSV de partidas
format-actions = CSV de acciones
download-as = Descargar { $format }
download-all-as = Descargar todo como { $format }
downloads-and-secrets = Aquí hay una partida que aún tiene secretos. El CSV los omite. El JSON es una copia completa, así que no lo leas todavía.
download-raw = Descargar las entradas en bruto
show-more = Ver más
delete = Eliminar
delete-all = Eliminar todo
delete-title = ¿Eliminar de este dispositivo?
delete-question =
    { $count ->
        [one] Esta sesión no se podrá
       *[other] Estas { $count } sesiones no se podrán
    } recuperar, salvo que hayas descargado una copia.
keep = Conservar
delete-for-good = Eliminar para siempre
from-files = Desde archivos
from-files-hint = Suelta aquí archivos, carpetas o ZIP para comprobarlos, reproducirlos o analizarlos. No salen de esta pestaña.
open-file = Abrir archivo
open-folder = Abrir carpeta
close-files = Cerrar archivos
opened-count =
    { $count ->
        [one] 1 sesión
       *[other] { $count } sesiones
    }, contando todas las copias
more-faults = Al exportar verás el resto ({ $count }).
file-fault = { $file }: { $cause }

fitting = Aprender de las respuestas de Oferta única
fitting-hint = Ajusta un modelo de quién acepta qué a las respuestas de las personas en todas las sesiones de arriba, y conviértelo en tu próximo rival.
answers-found =
    { $count ->
        [one] 1 respuesta
       *[other] { $count } respuestas
    } de personas
answers-needed = Un ajuste necesita al menos { $count }.
answers-altered =
    { $count ->
        [one] Se omitió 1 partida porque no se reproduce como se registró.
       *[other] Se omitieron { $count } partidas porque no se reproducen como se registraron.
    }
type-count = Tipos de quien responde
types =
    { $count ->
        [one] 1 tipo
       *[other] { $count } tipos
    }
fit = Ajustar
too-few-answers = { $count } respuestas son muy pocas para confiar en este ajuste. Reúne { $wanted } o más.
one-sided = Todas las respuestas son iguales, así que no pueden mostrar qué hace aceptable una oferta.
fit-beaten = Este ajuste no es el mejor de los tres al predecir las respuestas reservadas.
loss-caption = Pérdida logarítmica en { $count } respuestas reservadas. Cuanto menor, mejor.
loss-fit = Este ajuste
loss-baseline = Sin variables: solo la tasa de aceptación
loss-published = El modelo publicado
weights-caption = Los pesos, desde el lado de quien responde
column-prior = Proporción
column-own-benefit = Ganancia propia
column-joint-benefit = Ganancia conjunta
column-outcome-advantage = Ventaja en puntos
column-trade-advantage = Ventaja en ganancia
download-model = Descargar el modelo
open-model = Abrir un modelo
play-model = Jugar contra este modelo

game-of = Partida { $number } de { $count }
which-game = Partida para reproducir
replay-steps = Reproducción
replay-start = El inicio
replay-step = Acción { $number } de { $count }, a los { $seconds } s
no-replay-title = Esta partida aún no se puede reproducir
no-replay-unfinished = No ha terminado, y reproducirla mostraría los secretos de una parte a la otra.
no-replay-unanswered = Hay una pregunta que responder antes de la revelación, y reproducir la partida delataría la respuesta.
no-replay-study = Forma parte de un estudio que no ha terminado.
seen-as = Aquí, «Tú» es { $agent }.

opponent = Rival
own-table-title = Tu propia tabla de puntos
own-table-hint = Pégala desde una hoja de cálculo, o abre un libro o un archivo CSV. Necesita estos encabezados, y de 1 a 8 bienes de hasta 20 unidades. Una fila llamada BATNA da los puntos sin acuerdo, y una columna «round» crea una serie.
own-table-text = Tabla de puntos
own-table-secret = El enlace a la partida contiene la tabla, con los valores de ambas partes.
own-table-too-long = Esta tabla es demasiado larga para un enlace. Usa menos rondas o nombres más cortos.
own-table-read =
    { $count ->
        [one] Se leyó 1 partida:
       *[other] Se leyeron { $count } partidas. La primera:
    }
