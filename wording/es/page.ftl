language-name = Español
language-in-english = Spanish
language-origin = model-written, and not checked by native speakers
language-note = Escrito por un modelo de IA, sin revisión de hablantes nativos

app-name = Counteroffer
loading-game = Cargando el juego…
old-browser = Este navegador es demasiado antiguo para mostrar bien Counteroffer. Usa Chrome 117, Firefox 121, Safari 16.5 o una versión posterior.
unsupported-title = Este navegador no puede ejecutar Counteroffer
unsupported = Abre este enlace en Chrome 117, Firefox 121, Safari 16.5 o una versión posterior, con WebAssembly activado. Si vienes por un estudio, no se ha enviado nada, y puedes contarle a quien te invitó lo que dice esta página.
unloaded-title = No se pudo cargar Counteroffer
unloaded = Comprueba tu conexión y recarga. Si alojas tú esta copia, comprueba que se subieron todos los archivos y que se sirve desde un servidor web, en vez de abrirse como archivo.
technical-details = Detalles técnicos, en inglés

crashed-title = Counteroffer se ha detenido
crashed-words = Es un error del juego, no algo que hayas hecho tú. Aquí puedes descargar tus jugadas hasta ahora, y al recargar volverás a la última que se guardó.
crashed-download = Descargar datos guardados
reload = Recargar
