window-title = { $page } · Counteroffer
site = Sitio
data = Datos
play = Jugar
you = Tú
close = Cerrar
list-mark = { ", " }
choose-language = Idioma
language-missing = Este sitio no tiene el idioma «{ $tag }».
go-home = Ir a la página de inicio
game-hidden-goals = Metas ocultas
game-one-shot = Oferta única
game-promises = Promesas
game-multi-issue = Reparto
game-contract = Contrato
loading = Cargando…
one-moment = Un momento
copy = Copiar
copied = Copiado
too-long-for-qr = Es demasiado largo para un código QR. Mejor cópialo.

percent = { $number } %
decimal-mark = { "," }
group-mark = { "." }
money = { $amount } { $currency }

bad-link-title = Este enlace no funciona
bad-link = Puede estar mal escrito o incompleto. Esto no afecta a tus partidas guardadas.
continue-here = Continuar aquí
damaged-title = Esta partida guardada está dañada
storage-nearly-full = El almacenamiento de este navegador está casi lleno. Descarga tus sesiones en la página Datos y elimina las antiguas.
storage-full = El almacenamiento de este navegador está lleno. Puedes seguir jugando, pero las jugadas nuevas solo duran mientras esta pestaña esté abierta. Descárgalas, o elimina sesiones antiguas en la página Datos.
storage-blocked = Este navegador bloquea el almacenamiento. Puedes jugar, pero tus partidas solo duran mientras esta pestaña esté abierta. Descárgalas antes de irte.
download-now = Descargar ahora
worker-dead = El agente dejó de responder. No se ha perdido ninguna jugada.
not-loaded-title = No se pudo cargar esta página
not-loaded = Comprueba tu conexión y vuelve a intentarlo. No se ha perdido ninguna jugada ni respuesta.
worker-refused = La partida no puede continuar: { $cause }
try-again = Reintentar

continue = Continuar
damaged-header = Hay un error en su primera entrada: { $cause }.
damaged-game = La partida { $number } está dañada. Hay un error en su entrada: { $cause }.
missing-game = Falta la partida { $number }.
download-failed = El navegador no inició la descarga. No se ha perdido nada; vuelve a intentarlo.
file-unreadable = no se puede leer

join = Unirse
join-with-a-code = Unirse con un código
needs-host-title = Esto necesita un servidor
needs-host = Las personas con dispositivos distintos se conectan a través de un pequeño programa, y este sitio funciona sin él. Puedes iniciar uno en tu propio equipo, sin configurar nada. Ejecuta este comando y abre la dirección que muestre.
needs-host-download = El programa viene con cada versión de Counteroffer. Desde el código fuente, ejecuta cargo xtask host.

text-the-used-car-0f2e8f = El coche usado
text-the-job-offer-341fec = La oferta de empleo
