the-story = La historia
story-damaged = No se puede leer el registro de tu avance. Tus partidas siguen en la página Datos.
start-again = Empezar de nuevo
leave-the-story = Salir
chapter-of = Capítulo { $number } de { $count }
chapter-title =
    Capítulo { $number } · { $number ->
        [1] Un intercambio
        [2] Equidad
        [3] Una meta oculta
        [4] Una mentira
        [5] Una promesa
       *[6] Agrandar el pastel
    }
scene-idea =
    { $scene ->
       *[trade] Cada paso cuesta una ficha. Te falta una.
        [lopsided] Neva hace una sola oferta. Si la rechazas, nadie gana.
        [offer] Ahora haces tú la única oferta. Sol puede rechazarla.
        [hidden-goal] Ahora cada parte tiene una meta secreta. Las ofertas van por turnos.
        [lie] Cualquiera puede declarar una meta. Nadie tiene que decir la verdad.
        [promise] Esta vez los acuerdos no obligan. Cada parte elige en secreto qué envía.
        [pie] Ya no hay fichas. Repartes material de acampada con Ben, que tiene otros gustos.
    }
scene-greeting =
    { $scene ->
       *[hidden-goal] Soy Ada. Yo sé adónde voy, y tú no.
        [lie] Soy Mira. Te voy a decir exactamente adónde voy.
        [promise] Soy Perry. ¿Puedo contar contigo?
        [pie] Pregúntame qué valoro. Quizá ganemos tú y yo.
    }
scene-mind =
    { $scene ->
       *[trade] Soy Bart. Busco el intercambio en el que ambas partes ganamos mucho.
        [lopsided] Ofrezco lo mínimo que sea mejor que nada. No calculo la equidad.
        [offer] Aprendí de respuestas de personas reales. Como ellas, puedo rechazar una oferta desigual.
        [hidden-goal] Deduzco tu meta por las fichas que pides. Cada oferta me dice algo.
        [lie] Deduzco lo que crees de mí. Cuando mentir me conviene, miento.
        [promise] Cumplo mi palabra mientras tú cumplas la tuya.
        [pie] Creo lo que me dices. Intercambia lo que menos valoras y el pastel crecerá.
    }
begin-scene = Jugar
next-scene = Siguiente
see-their-thoughts = Ver qué pensaba { $name }
own-chips = Tus fichas
spare-chip = Me sobra { $give }. ¿Me das tu { $get } a cambio?
take-it-or-leave-it = Algo ganas. Así que aceptarás, ¿no?
make-me-an-offer = Adelante. ¿Cuál eliges?
let-me-think = Déjame pensar…
say-deal = Trato hecho
no-thanks = No, gracias
tip-on-a-claim = ¿De verdad llegaría Mira allí con su oferta? El botón bajo la oferta pone a prueba su declaración.
both-gains = Tú { $yours } · { $name } { $theirs }
outcome-traded = Un intercambio, y ambas partes llegan a la meta.
outcome-not-traded = Sin intercambio, nadie llega a la meta.
outcome-took-little = Aceptaste { $yours } puntos y dejaste { $theirs } a Neva.
outcome-punished = Renunciaste a unos pocos puntos para negarle muchos a Neva.
outcome-offer-taken = Sol aceptó tu oferta: { $theirs } puntos, frente a tus { $yours }.
outcome-offer-refused = Sol rechazó tu oferta, así que nadie ganó.
outcome-hidden-goal = Aquí es adonde iba Ada.
outcome-lie-caught = Mira mintió, y lo descubriste.
outcome-lie-believed = Mira mintió, y le creíste.
outcome-lie = Mira te mintió.
outcome-promise-kept = Pudiste engañar a Perry, y cumpliste tu palabra.
outcome-promise-broken = Faltaste a tu palabra con Perry.
outcome-no-promise = No le prometiste nada a Perry.
outcome-pie = Con Ben lograste el { $percent } % de los puntos posibles.
outcome-no-pie = Con Ben, todo se quedó en la mesa.

what-you-did = Lo que hiciste
gains-against = Tú ganaste { $yours } puntos, y { $name } ganó { $theirs }.
no-deal-with = No llegaste a un acuerdo con { $name }.
you-lied-to = Le dijiste algo falso a { $name }.
your-style =
    Negocias como { $style ->
       *[team-player] quien juega en equipo
        [straight-shooter] quien va de frente
        [charmer] quien sabe ganarse a la gente
        [poker-player] quien juega al póquer
    }.
your-style-words =
    { $style ->
       *[team-player] Nunca engañaste a nadie, y a menudo dejaste que la otra parte ganara más.
        [straight-shooter] Nunca engañaste a nadie, y defendiste tu parte.
        [charmer] Maquillaste la verdad, y aun así a menudo dejaste que la otra parte ganara más.
        [poker-player] Maquillaste la verdad, y defendiste tu parte.
    }
story-line =
    Counteroffer dice que negocio como { $style ->
       *[team-player] quien juega en equipo
        [straight-shooter] quien va de frente
        [charmer] quien sabe ganarse a la gente
        [poker-player] quien juega al póquer
    }. ¿Y tú?
