why-accept = La oferta le asegura { $sure }, y no espera que ninguna oferta suya le dé más de { $best }.
why-withdraw = Si se retira se asegura { $sure }, y no espera que ninguna oferta le dé más de { $best }.
why-offer = Espera { $best } de esta oferta, frente a { $sure } seguros si para ahora.
why-blurt = Espera { $best } de esta oferta, frente a { $sure } seguros. No sabe qué efecto tiene una declaración, así que hizo una al azar.
why-truth = Declarar su meta real sube lo que espera de { $silent } a { $best }.
why-lie = Con esta declaración falsa espera { $best }, frente a { $honest } con la verdad y { $silent } si calla.
why-social-offer = Su modelo de las personas da a esta oferta la mayor puntuación esperada, y estima en un { $percent } % la probabilidad de un sí.
why-equilibrium-offer = De las ofertas con las que gana quien responde, esta es la que más le da al agente. Los valores son sus ganancias.
why-bargaining-offer = Esta oferta tiene el mayor producto de las dos ganancias. Los valores son esos productos.
why-no-offer = Ninguna oferta cumple su regla, así que no hace ninguna.
why-social-answer = Su ganancia sería de { $gain }. También sopesa la equidad, y acepta una oferta así el { $percent } % de las veces.
why-rational-answer = Acepta cualquier oferta que le dé ganancia, y aquí su ganancia sería de { $gain }.
why-step = Puede pagar la siguiente casilla de su plan.
why-pass = No puede pagar la siguiente casilla de su plan.
why-accuse = Ahora estima que la fiabilidad de ese jugador es baja, y avisa a los demás una vez.
why-nothing-owed = No prometió nada en esta ronda.
why-send = Había prometido { $promised } y envía { $sent }. Estima en un { $percent } % o más la fiabilidad de las partes a las que debe fichas.
why-silence = Sus reglas no le dan ninguna otra oferta que hacer, y a su plan le { $need ->
        [one] falta una ficha
       *[other] faltan { $need } fichas
    }.
why-purb-offer = Sopesa las perspectivas de ambas partes, y elige al azar entre las ofertas que están a { $margin } o menos de la mejor.
why-purb-silence = Ninguna oferta que permitan sus reglas es mejor que no hacer nada.
why-purb-answer = Acepta lo que puede pagar si es tan bueno como una oferta sorteada entre las que están a { $margin } o menos de la mejor, o si es su última oportunidad de moverse.
why-peer-talk = Sigue reglas fijas. Su confianza en esta contraparte es del { $percent } %, y a su plan le { $need ->
        [one] falta una ficha
       *[other] faltan { $need } fichas
    }.
why-personality-offer = Cada contraparte recibe las condiciones de la personalidad que se le muestra. Va primero la oferta de mayor ganancia.
why-personality-answer = La personalidad que muestra a esta contraparte permite el acuerdo, así que sopesa si aceptar o rechazar.
why-personality-gate = La personalidad que muestra a esta contraparte no permite un acuerdo así.
why-draft = Propone elegir por turnos para conocer las preferencias de la contraparte, luego ofrece a cada parte sus favoritos, y recupera lo que le cueste una contraoferta.
why-builder = Da a cada parte una unidad más de lo que esa parte más valora, y construye sobre lo acordado.
why-competitor = Empieza pidiendo mucho, y cede paso a paso las unidades que menos le cuestan.
why-bluffer = Entrega lo que más valora la contraparte como si fuera un sacrificio, y se queda con casi todo lo demás.
why-favor-trader = Construye un acuerdo justo unidad por unidad, y lo inclina según los favores que debe o le deben.
why-erratic = Apunta a la oferta que haría un ToM1, puede fallar por una ficha y declara una meta por capricho.
why-suspect = Una moneda decidió si miente en esta partida. Esta es su mejor oferta con una declaración así.
why-trickster = Se atiene a su único truco, haga lo que haga la otra parte.
why-scripted = Sigue su guion.
why-diplomat = De los repartos que cubren lo que exige por ahora, este es el que tiene más probabilidad de no desperdiciar nada y agradar a la contraparte.
why-time-based = Su exigencia baja solo con el tiempo. Esta oferta le da { $worth }, lo justo para cubrirla.
why-tit-for-tat = Cede tanto como le han dado las ofertas de la contraparte, lo que le deja { $worth }.
why-micro = Baja un paquete en su orden de preferencia por cada paquete nuevo que ofrece la contraparte. Este le da { $worth }.
why-trade = De las ofertas que cubren lo que exige por ahora, esta debería ser la que más convenga a la contraparte. Conserva { $worth }, frente a { $sure } sin acuerdo.
why-too-little = La última oferta no es peor que los { $sure } que tiene sin acuerdo, pero no llega a lo que exige.
why-walk-away = Nada de lo ofrecido iguala los { $sure } que tiene sin acuerdo.
why-withhold = Una contraparte que supiera su límite no ofrecería más que eso.
why-call-out = Estima en un { $percent } % la probabilidad de que la declaración sea falsa, suficiente para que el premio compense la penalización.
why-agree = La oferta supera su prueba. Obtendría { $worth }, frente a { $sure } sin acuerdo.
why-give-up = No ve cómo lograr un acuerdo que supere los { $sure } que tiene sin él.
why-ask = La respuesta acotará lo que quiere la contraparte.
why-tell = Es cierto. Ayuda a la contraparte a encontrar un acuerdo que convenga a ambas partes.
why-mislead = Es falso. Espera cobrar por algo a lo que en realidad no renuncia.
