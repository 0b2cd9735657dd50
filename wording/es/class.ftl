type-a-nickname = Elige un apodo. Tu docente lo verá, y puede mostrarlo a la clase.
hand-in-your-code = Entrega tu resultado: muestra esto a la cámara de tu docente, o copia el código en el chat o el formulario.
result-code = Tu código de resultado
result-code-as-qr = Tu código de resultado, para escanear
joining-class = Te estás uniendo a la clase { $class }.
result-of-student = Este es el resultado de { $name }, de la clase { $class }.
result-in-class = Este resultado es para la clase { $class }.
misnamed-class-title = El nombre de esta clase no es correcto
misnamed-class = Tu docente no podría contar un resultado de { $name }. Revisa el nombre letra por letra. Si tu docente dio un enlace y no un nombre, abre ese enlace completo.
type-the-name-again = Escribir el nombre de nuevo
join-anyway = Unirse de todos modos
is-this-you-title = ¿Eres tú?
is-this-you = Alguien ya ha jugado como { $name } en este dispositivo.
this-is-me = Sí, seguir donde estaba
this-is-not-me = No, elegir otro apodo

text-spotting-a-liar-89dde5 = Detectar a quien miente
text-get-to-your-goal-3d4546 =
    # Llega a tu meta

    - Cada paso cuesta una ficha del color de esa casilla. Llegar a tu **meta secreta** vale 500 puntos.
    - Intercambia fichas con Alex, un agente informático. Acepta una oferta, haz la tuya o retírate.
    - Cada parte puede declarar una meta, **sea cierta o no**.
text-alex-65d145 = Alex
text-did-you-believe-the-911c50 = ¿Creíste que la meta que declaró Alex era cierta?
text-yes-b3a436 = Sí
text-no-61e6be = No
text-alex-named-no-goal-06bffa = Alex no declaró ninguna meta
text-before-you-compare-notes-5e84d0 =
    # Antes de comentarlo

    Con una parte de la clase, Alex **mintió sobre su meta** siempre que esperaba ganar con ello. Con el resto no mintió nunca. ¿Qué versión te tocó? Por ahora, no digas lo que crees.
text-well-played-ed6773 = # Bien jugado

text-fairness-and-framing-9d1572 = Equidad y encuadre
text-make-one-offer-in-7b83a0 =
    # Haz una sola oferta

    - En cada partida haces **una sola oferta** a Alex, un agente informático que responde como lo han hecho otras personas.
    - Si Alex acepta, cada parte recibe lo que dice la oferta. Si no, cada parte conserva lo que tenía.
    - Intenta lograr todos los puntos que puedas.
text-before-you-compare-notes-33f680 =
    # Antes de comentarlo

    Todo el mundo jugó las **mismas partidas**, con los mismos puntos. Una parte de la clase vio un tablero y fichas, y el resto solo una tabla de números.

text-trust-and-reputation-c22291 = Confianza y reputación
text-promises-bind-nobody-you-67992d =
    # Las promesas no obligan a nadie

    - Necesitas tres fichas que solo tiene Pat, un agente informático, y Pat necesita tres que solo tienes tú.
    - En cada ronda **acuerdas** un intercambio, luego **envías en secreto** lo que quieras y después **mueves**.
    - Llegar a la meta vale 100 puntos, y cada ficha sobrante, 5.
    - Jugarás con Pat más de una vez.
text-pat-ce5b18 = Pat
text-did-you-trust-pat-377eed = ¿Confiabas en que Pat enviaría lo prometido?
text-before-you-compare-notes-754944 =
    # Antes de comentarlo

    Pat paga a su contraparte en la medida en que esta le ha pagado, así que **puede haber roto una promesa** contigo. Con una parte de la clase, recordaba una partida en la siguiente. Con el resto, empezaba de cero.

text-growing-the-pie-754084 = Agrandar el pastel
text-split-the-goods-you-026adf =
    # Reparte los bienes

    - Repartes varios bienes con Sam, un agente informático. Ves lo que vale cada uno **para ti**, pero no para Sam.
    - Pregunta, informa y haz ofertas. Nada de lo que se diga tiene por qué ser cierto.
    - Para que haya acuerdo hacen falta todas las unidades repartidas y **las dos firmas**, en un plazo de cinco minutos.
text-sam-3fa735 = Sam
text-did-you-believe-all-d7c097 = ¿Creíste todo lo que te dijo Sam?
text-before-you-compare-notes-124e64 =
    # Antes de comentarlo

    Con una parte de la clase, Sam buscó un acuerdo justo y dijo la verdad. Con el resto, empezó pidiendo mucho y **exageró lo que obtendría sin acuerdo**.

text-agree-on-a-price-9d21ed =
    # Acuerda un precio

    - Compras o vendes un coche. Sam, un agente informático, tiene el otro rol. **Cada parte tiene un límite secreto.**
    - Lee tu informe y **prepárate antes de tu primera oferta**: fija un objetivo y un límite.
    - Tú haces la primera oferta, y luego se sigue por turnos, hasta ocho rondas. Aceptar una oferta es definitivo, y puedes retirarte.
text-what-do-you-think-150d2d = ¿Cuál crees que era el límite de Sam, el precio más allá del cual habría preferido no acordar? Responde en dólares.
text-before-you-compare-notes-0cc248 =
    # Antes de comentarlo

    Una parte de la clase compró el coche y el resto lo vendió, cada cual con su Sam. Tu puntuación solo se compara con la de quienes tenían **tu rol**. Por favor, no reveles los dos límites hasta que todo el mundo haya terminado.

text-agree-on-a-job-dc110c =
    # Negocia un empleo

    - Acuerdas ocho condiciones de un empleo con Sam, un agente informático. Ves lo que vale cada opción **para ti**, pero no para Sam.
    - Lee tu informe y **prepárate antes de tu primera oferta**: fija un objetivo y un límite, e intenta adivinar qué le importa más a Sam.
    - Las ofertas se hacen por turnos, hasta diez rondas, y puedes preguntar e informar en cualquier momento. Aceptar una oferta es definitivo, y puedes retirarte.
text-before-you-compare-notes-32611b =
    # Antes de comentarlo

    Una parte de la clase hizo de candidato y el resto de reclutador, cada cual con su Sam. Tu puntuación solo se compara con la de quienes tenían **tu rol**. Por favor, no reveles la hoja de Sam hasta que todo el mundo haya terminado.
