welcome = Te damos la bienvenida
type-your-id = Escribe tu identificador o código de participante.
preview = Vista previa
the-researcher = la persona responsable del estudio
your-teacher = tu docente
step-of = Paso { $number } de { $count }
step-consent = Consentimiento
step-instructions = Instrucciones
step-tutorial = Tutorial
step-practice =
    { $count ->
        [1] Práctica
       *[other] Práctica { $number } de { $count }
    }
step-check = Breve comprobación
step-games =
    { $count ->
        [1] Una partida
       *[other] Partida { $number } de { $count }
    }
step-screener = Antes de empezar
step-survey = Preguntas
step-debrief = Sobre este estudio
step-finish = Fin
data-goes-to = Tus datos se guardarán en este navegador y se enviarán a { $hosts }.
data-kept-in = Desde allí se reenvían, y se conservan en { $places }.
data-stays = Tus datos se guardarán en este navegador y no se enviarán automáticamente a ningún sitio.
agree = Acepto
decline = No acepto
optional = (opcional)
please-answer = Por favor, responde a esta pregunta.
move-the-slider = Por favor, pulsa o mueve el control deslizante.
ambiguous-number = Eso se puede leer de dos formas. Por favor, escribe { $whole } o { $fraction }.
give-a-number = Por favor, indica un número de { $least } a { $most }.
give-a-whole-number = Por favor, indica un número entero de { $least } a { $most }.
choose-several = Elige todas las que correspondan.
rank-hint = Elígelas en orden, empezando por la que pondrías primero. Vuelve a pulsar una para quitarla.
rank-them-all = Por favor, asigna un lugar a cada opción.
previous-page = Atrás
check-hint = Por favor, responde a estas preguntas sobre las instrucciones. Tienes dos intentos.
check-again = No todas tus respuestas eran correctas. Por favor, vuelve a leer las instrucciones. Te queda un intento.
read-again = Las instrucciones
about-that-game = Sobre esa partida
ended-agreement = La partida terminó con acuerdo
ended-withdrawal = La partida terminó sin acuerdo
ended-limit = La partida terminó sin acuerdo
ended-forfeit = La partida terminó
withdraw = Dejar el estudio
withdraw-title = ¿Quieres dejar el estudio?
withdraw-erases = El estudio termina, y tus jugadas y respuestas se borran de este dispositivo. Esto no se puede deshacer.
withdraw-sent = Puede que ya se haya enviado una parte a { $hosts }. Esta página no puede eliminar lo enviado. Mandará un aviso que pide a { $contact } que lo elimine y que no use tus datos.
withdraw-cancel = Seguir en el estudio
withdraw-confirm = Dejarlo y borrar
withdrawn-title = Has dejado el estudio
withdrawn = Tus jugadas y respuestas se han borrado de este dispositivo. Si ya enviaste un archivo a { $contact }, pídele que lo elimine.
withdrawn-sent = Tus jugadas y respuestas se han borrado de este dispositivo. Eliminar lo que ya se haya enviado a { $hosts } corresponde a { $contact }.
withdrawal-sent = Se ha enviado el aviso de que dejas el estudio.
sending-withdrawal = Enviando el aviso de que dejas el estudio. Por favor, mantén abierta esta página.
withdrawal-not-sent-title = El aviso de que dejas el estudio no ha llegado
withdrawal-not-sent = Hasta que llegue, puede que { $contact } no sepa que debe eliminar lo enviado antes. Por favor, vuelve a intentarlo, o descarga el aviso y envíaselo. No contiene ninguna de tus jugadas ni respuestas.
download-withdrawal = Descargar el aviso
no-consent-title = No has aceptado participar
no-consent = No hay problema. No se ha enviado nada.
failed-check-title = El estudio termina aquí
failed-check = Las respuestas a la comprobación no fueron correctas tras dos intentos. Gracias por tu tiempo.
screened-out-title = Este estudio no es para ti
screened-out = Tus respuestas no corresponden al grupo de personas que necesita. Gracias por tu tiempo.
unusable-device-title = Este estudio necesita una pantalla más ancha
unusable-device = No se puede hacer en una ventana tan estrecha. No se ha enviado nada.
widen-the-window = Por favor, pon tu dispositivo en horizontal o ensancha la ventana. El estudio empieza en cuanto quepa.
cannot-widen = No puedo ensancharla
study-old-browser-title = Este navegador es demasiado antiguo
study-old-browser = No puede mostrar bien este estudio. Si puedes, abre el enlace en un navegador más reciente. No se ha enviado nada.
sending = Enviando tus datos. Por favor, mantén abierta esta página.
data-sent = Tus datos se han enviado.
send-your-file =
    { $saved ->
        [no] Tus datos no están guardados en este dispositivo. Por favor, descárgalos para { $contact } antes de cerrar esta página.
       *[yes] Tus datos están guardados en este dispositivo. Por favor, descárgalos para { $contact }.
    }
download-my-data = Descargar mis datos
not-sent-title = No se pudieron enviar tus datos
not-sent =
    { $saved ->
        [no] No es culpa tuya. No están guardados en este dispositivo, así que mantén abierta esta página. Por favor, vuelve a intentarlo, o descarga el archivo y envíalo a { $contact }.
       *[yes] Están a salvo en este dispositivo, y no es culpa tuya. Por favor, vuelve a intentarlo, o descarga el archivo y envíalo a { $contact }.
    }
ending-not-loaded = No se pudo cargar el resto de esta página. Por favor, comprueba tu conexión y vuelve a intentarlo.
ending-not-loaded-file = Si eso no funciona, descarga el archivo y envíalo a { $contact }.
sink-silent = sin respuesta
not-in-jatos = esta página no se está ejecutando en JATOS
not-in-survey = esta página no está dentro de la encuesta
your-bonus = Tu bonificación es de { $amount } { $currency }.
paid-game = Para tu bonificación salió sorteada la partida { $number }.
your-code = Tu código de finalización
code-shown-once = Por favor, guarda tu código ahora, porque puede que esta página no vuelva a abrirse.
returning = En un momento te llevaremos de vuelta.
go-on-in-the-survey = Para terminar, continúa con el botón de la propia encuesta, debajo de este recuadro.
return = Volver y terminar
next-participant = Empezar de cero para la siguiente persona
bad-study-title = El enlace de este estudio no funciona
bad-study = Puede que esté incompleto. Por favor, vuelve a abrir el enlace entero, o comunica lo que dice abajo a quien te lo dio.
study-elsewhere-title = Este estudio está abierto en otra pestaña
study-elsewhere = Solo funciona en una pestaña a la vez, para que no se pierda nada. Si esa pestaña ya no está, continúa aquí desde donde estabas.
study-damaged = No se puede continuar. Por favor, comunica lo que dice abajo a quien te dio el enlace.

text-strongly-disagree-f5af66 = Totalmente en desacuerdo
text-strongly-agree-46e689 = Totalmente de acuerdo
