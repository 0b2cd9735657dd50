play-now = Jugar ahora
go-to-data = Ir a la página Datos

no-session-title = Esa sesión no está aquí
no-session = Puede que se haya eliminado, que se jugara en otro dispositivo o que se abriera desde un archivo antes de recargar la página.
elsewhere-title = Esta partida está abierta en otra pestaña
elsewhere = Cada partida se juega en una sola pestaña a la vez, para que no se pierda ninguna jugada. Si esa pestaña ya no está, o prefieres jugar aquí, continúa desde la última jugada.
damaged = No se puede continuar, y se ha dejado tal como está. En la página Datos puedes descargar lo que queda.
new-game = Nueva partida

invite-a-friend = Invitar a alguien
pass-to = Pasa el dispositivo a { $name }
look-away = Ahora la otra persona no debe mirar.
i-am = Soy { $name }
you-are = Eres { $name }.
hand-over = Entregar
hand-over-later = Haz tus jugadas y luego entrega el dispositivo a { $name }.
hand-over-now = Ahora entrega el dispositivo a { $name }, para que responda.
shown-for = Aquí, «Tú» es { $name }.
show-for = Mostrar para { $name }

title-game = { $game } · partida { $number }
title-game-of = { $game } · partida { $number } de { $count }
title-tutorial = { $game } · tutorial

next-game = Siguiente partida
play-again = Jugar otra vez
series-so-far = Tras { $count } partidas: { $yours } para ti, { $theirs }.
series-over = Puntuación final de { $count } partidas: { $yours } para ti, { $theirs }.
total-to-them = { $points } para la otra parte
total-to = { $points } para { $name }
copy-link = Copiar enlace a esta partida
link-copied = Enlace copiado

daily-number = Partida del día · n.º { $number }

another-try = Este es otro intento, desde justo antes de tu jugada más costosa.
