says-again = Te lo repito: { $line }
says-hello =
    { $who ->
        [tom2-lying] Hola, tú. Seguro que nos llevaremos bien.
        [tom2-honest] Buen día. Estaré pensando en lo que piensas.
        [tom1-misleading] ¡Hola, hola! Pregúntame lo que quieras. Quizá hasta responda.
        [tom1-honest] ¡Hola! Muéstrame una oferta e intentaré ver qué necesitas.
        [tom0] ¡Hola! Yo voy probando cosas, a ver cuál funciona.
        [skeptic] Buen día. Compruebo lo que me dicen.
        [suspect] Mírame a los ojos. ¿Mentiría esta cara?
        [erratic] ¡Oh! ¿Ya empezamos?
        [diplomat] Adelante. Veamos qué te importa a ti y qué me importa a mí.
        [adaptive] Hola. Aprendo sobre la marcha.
        [tom2-silent] Mis ofertas hablarán por mí.
        [tom1-silent] Prefiero observar.
        [tom0-silent] ¡A ver qué pasa!
        [draft] Buen día. Tengo un método para esto.
        [builder] ¡Hola! Construyamos esto en equipo.
        [competitor] Vengo a ganar.
        [bluffer] ¡Cariño! Hoy me siento con ganas de regalar.
        [favor-trader] Hola. Llevo bien las cuentas.
        [boulware] Espero que hayas traído paciencia.
        [linear] Buen día. Avanzo a pasos iguales.
        [conceder] ¡Hola! Ojalá nos pongamos de acuerdo.
        [tit-for-tat] Si tú te mueves, yo me muevo.
        [micro] Pasitos cortos, por favor.
        [social] ¡Hola! He visto muchas ofertas en mi vida.
        [nash-equilibrium] Ya hice los cálculos.
        [nash-bargaining] ¡Hola! Aquí puede haber algo para ti y para mí.
        [rational] Más es mejor que menos. Esa es toda mi teoría.
        [purb] ¡Hola! Trátame bien y nos entenderemos.
        [multi-personality] Veamos cómo juegas.
        [personality-hh] ¡Hola, colega! ¿Qué necesitas?
        [personality-hm] ¿Necesitas algo? Me encanta decir que sí.
        [personality-mh] Hola. Prometo con cuidado.
        [personality-mm] ¡Hola! A ver cómo va.
        [personality-lh] No doy mucho. Lo que prometo, lo envío.
        [personality-lm] No esperes favores.
        [personality-ll] ¡Una nueva amistad! Qué útil.
        [peer-a] Fállame una vez y se acabó.
        [peer-b] ¡Hola! Me vendría bien algo de ayuda.
        [peer-c] ¡Hola! Veré qué me sobra.
        [peer-d] Hola. Estoy sopesando las probabilidades.
        [peer-e] Paga tus deudas y hablamos.
        [peer-f] ¿Conque en apuros? Cuenta, cuenta.
        [peer-g] Pidas lo que pidas, te escucho.
        [peer-h] Primero demuestra lo que vales.
        [peer-i] Recibes lo que das.
        [peer-j] ¡Hola! Lo prometido es deuda.
        [trickster] ¿Quieres ver un truco?
        [random] ¡Yuju! Puede pasar cualquier cosa.
       *[other] Aún no me conoces.
    }
says-never-telling =
    Nunca declaro mi meta.
    De mi boca no saldrá.
    Solo mis ofertas pueden decírtelo.
says-after-deal =
    { $manner ->
       *[warm]
            Qué bueno verte de nuevo. La última vez sí hubo acuerdo.
            ¿Vamos por otro acuerdo?
            La última vez nos entendimos, así que tengo esperanzas.
        [sly]
            ¿Vienes por más? La última vez nos dimos la mano.
            Un acuerdo conmigo, y aquí estás otra vez.
            Recuerdo cómo cerraste el último.
        [blunt]
            La última vez hubo acuerdo. Esta es otra partida.
            La última vez acordamos. No cuentes con ello.
            El último acuerdo ya pasó. Siguiente.
        [dry]
            Nuestra última partida acabó en acuerdo. Tomé notas.
            Ese acuerdo consta en acta. Intentemos otro.
            La última vez acordamos, lo cual es un comienzo.
    }
says-after-you-left =
    { $manner ->
       *[warm]
            La última vez te retiraste. ¿Probamos de nuevo?
            Te fuiste, pero sin rencores.
            La última vez dijiste que no. Quizá esta te convenza.
        [sly]
            ¿Te vas otra vez, o ahora te quedas?
            Me diste la espalda. Me acuerdo, sí.
            Así que al final volviste.
        [blunt]
            La última vez te fuiste. No desperdicies esta.
            Dijiste que no. Y ahora vuelves.
            ¿Te vas a ir otra vez?
        [dry]
            Pusiste fin a la última partida. Anotado.
            La última vez elegiste no acordar.
            Te fuiste y, sin embargo, aquí estás.
    }
says-after-no-deal =
    { $manner ->
       *[warm]
            La última vez no encontramos nada. Empecemos de cero.
            La última vez no hubo acuerdo. Probemos de nuevo.
            Ojalá esta vaya mejor.
        [sly]
            De la última no salió nada. Una lástima.
            Nos fuimos tal como vinimos. ¿Otra?
            ¿Y si esta vez intercambiamos de verdad?
        [blunt]
            La última fue tiempo perdido. Hazlo mejor.
            La última vez, sin acuerdo. Esfuérzate más.
            Antes no llegamos a nada.
        [dry]
            La última partida no produjo acuerdo.
            Empezamos de nuevo, sin acuerdo previo.
            Una nueva partida puede dar un nuevo resultado.
    }
says-after-you-kept =
    { $manner ->
       *[warm]
            La última vez cumpliste tu palabra. Gracias.
            Recuerdo que me pagaste.
            Da gusto ver a alguien que cumple.
        [sly]
            Ah, la persona que sí paga.
            Cumpliste cada promesa. Qué ternura.
            Recuerdo lo fiable que fuiste.
        [blunt]
            La última vez pagaste. Sigue así.
            Cumpliste. Bien.
            Cumpliste tu palabra. Me fijé.
        [dry]
            Cumpliste tus promesas en la última partida.
            Tu historial conmigo en la última partida está limpio.
            La última vez llegó todo lo que prometiste.
    }
says-after-you-broke =
    { $manner ->
       *[warm]
            La última vez me fallaste. No lo he olvidado.
            Recuerdo una promesa que no cumpliste.
            Lo de la última vez dolió. ¿Será distinto ahora?
        [sly]
            Vaya, vaya: quien rompe sus promesas.
            ¿Me traes más promesas?
            Recuerdo tu truquito.
        [blunt]
            La última vez me engañaste.
            Me debes lo de la última partida.
            Ya sé lo que valía tu palabra.
        [dry]
            Rompiste una promesa en la última partida.
            Tu historial conmigo tiene una mancha.
            La última vez no llegó todo lo que prometiste.
    }
says-no =
    { $manner ->
       *[warm]
            Me temo que no del todo. ¿Qué tal esto?
            Me gustaría probar otra cosa.
            Déjame sugerir otra forma.
        [sly]
            Buen intento. Me toca.
            Mmm, no. Mejor mira esto.
            Tengo una idea mejor. Mejor para mí, al menos.
        [blunt]
            No. Aquí va la mía.
            Eso no. Esto.
            Paso. Mira esto.
        [dry]
            La declino, y propongo esto.
            Preferiría probar lo siguiente.
            Considera esto en su lugar.
    }
says-lowball =
    { $manner ->
       *[warm]
            Ay. Eso es pedirme mucho.
            Vaya. Eso es ceder muchísimo.
            Esperaba algo más amable.
        [sly]
            ¿No quieres también mi abrigo?
            Qué descaro. Casi lo admiro.
            ¿Y lo dices sin reírte?
        [blunt]
            Será una broma.
            Ni hablar.
            Tu oferta es un insulto.
        [dry]
            Tu oferta es más bien desigual.
            Observo quién cede más en tu oferta.
            Es ambicioso de tu parte.
    }
says-moving =
    { $manner ->
       *[warm]
            Me he movido un poco. ¿Y tú?
            Mira, he probado algo nuevo.
            ¿Se acerca más a lo que buscas?
        [sly]
            Me he movido. No te acostumbres.
            Una oferta nueva, solo para ti.
            Te toca ser razonable.
        [blunt]
            Esa es mi nueva oferta.
            Yo ya me moví. Ahora tú.
            Tómala mientras dure.
        [dry]
            He revisado mi oferta.
            Esa es mi postura actual.
            Ten a bien sopesar el cambio.
    }
says-holding =
    { $manner ->
       *[warm]
            Lo siento, me quedo donde estaba.
            Esa sigue siendo mi oferta.
            Esta vez no me he movido.
        [sly]
            ¿Creías que iba a pestañear?
            Ya me gustó la primera vez.
            Lo mismo otra vez. Te acabará gustando.
        [blunt]
            Igual que antes.
            Esta ronda no me muevo.
            Ya me oíste.
        [dry]
            Mi oferta sigue en pie.
            No he hecho ningún cambio.
            Me remito a mi última oferta.
    }
says-to-a-request =
    { $manner ->
       *[warm]
            A ver qué puedo hacer.
            Déjame pensarlo.
            Lo pensaré, te lo prometo.
        [sly]
            Todo a su tiempo.
            Eso te gustaría, ¿verdad?
            Cuánta curiosidad, ¿no?
        [blunt]
            Cuando yo quiera.
            Ya te oí.
            Ya veremos.
        [dry]
            Tomo nota de la petición.
            Lo consideraré.
            A su debido tiempo.
    }
says-take-turns =
    Elijamos por turnos. Escoge un bien y tómalo entero. Luego elijo yo, y así hasta que no quede nada.
    Elegimos por turnos, y empiezas tú. Escoge el bien que quieras entero.
    Tú escoges un bien y lo tomas entero, y luego yo. ¿Cuál es el primero?
says-generous =
    { $manner ->
       *[warm]
            Qué amable. ¿Puedo probar aun así con una mía?
            ¡Me das fichas! Déjame probar una idea más.
            Qué generosidad. Aun así, quisiera sugerir esto.
        [sly]
            ¿Regalos? Ahora me pregunto qué más me darás.
            ¿Tantas fichas, y todas para mí? Voy a probar suerte.
            Me malcrías. Y sin embargo…
        [blunt]
            Más fichas. Aun así quiero probar la mía.
            Generosa oferta. Aun así, aquí va la mía.
            Veo las fichas de más. Mira esto.
        [dry]
            Son más fichas de las que tenía. Aun así, haré una contraoferta.
            Tomo nota de la generosidad, y propongo esto.
            Ofreces cantidad. Yo tengo otra idea.
    }
says-good-offer =
    { $manner ->
       *[warm]
            ¡Esa oferta sí la puedo aceptar!
            Estupendo. Me sirve.
            Sí, hagámoslo.
        [sly]
            Ah, esa sí me gusta.
            Me convenciste.
            ¿Cómo negarme?
        [blunt]
            Con eso basta.
            Bien. La tomo.
            Bien. Más así.
        [dry]
            Es aceptable.
            Una oferta sensata.
            No tengo objeciones.
    }
says-same-offer =
    { $manner ->
       *[warm]
            Creo que esa ya la había visto.
            ¿La misma otra vez? Vas en serio.
            Veo que te mantienes firme.
        [sly]
            ¿Decirlo dos veces? Qué convincente.
            Eso me suena muchísimo.
            ¿Hay eco aquí?
        [blunt]
            Eso ya lo dijiste.
            La misma oferta. Ya te oí.
            No te has movido.
        [dry]
            Es idéntica a tu última oferta.
            Sin cambios, por lo que veo.
            Te repites.
    }
says-changed-story =
    { $manner ->
       *[warm]
            Espera, eso no es lo que me dijiste antes.
            Oh. Hace un momento dijiste otra cosa.
            ¿Cuál de las dos debo creer?
        [sly]
            ¡Otra versión! ¿Cuál es la mentira?
            Ay, ay. Quien sabe mentir no cambia de versión.
            Eso no es lo que dijiste antes, ¿verdad?
        [blunt]
            Acabas de cambiar de versión.
            Ya van dos versiones.
            Decídete.
        [dry]
            Eso difiere de lo que dijiste antes.
            Ahora tengo dos versiones tuyas.
            Tus declaraciones no concuerdan.
    }
says-noted =
    { $manner ->
       *[warm]
            Gracias por decírmelo.
            Te escucho.
            Eso me dices. Gracias.
        [sly]
            ¿Ah, sí?
            Qué interesante.
            No me digas.
        [blunt]
            Si tú lo dices.
            Ya te oí.
            Eso dices tú.
        [dry]
            Anotado.
            Tengo tu declaración.
            Consta en acta.
    }
says-you-kept =
    { $manner ->
       *[warm]
            Cumpliste tu palabra. ¡Gracias!
            Llegó todo, tal como dijiste.
            Una promesa cumplida. Da gusto verlo.
        [sly]
            ¡Y las enviaste de verdad!
            Vaya, vaya. Así que cumples.
            Está todo. Sí, lo conté.
        [blunt]
            Pagaste. Bien.
            Está todo.
            Es lo que debías.
        [dry]
            Recibido en su totalidad.
            Coincide con tu promesa.
            Promesa cumplida. Anotado.
    }
says-you-broke =
    { $manner ->
       *[warm]
            Oh. Me las habías prometido.
            Eso no es lo que acordamos. Duele.
            ¿Dónde están las fichas que prometiste?
        [sly]
            Conque así juegas.
            ¡Una promesa rota! No te creía capaz.
            Parece que tus fichas se perdieron por el camino.
        [blunt]
            Me engañaste.
            No pagaste.
            Poco vale tu palabra.
        [dry]
            Es menos de lo que prometiste.
            Promesa rota. Anotado.
            No me salen las cuentas.
    }
says-i-broke =
    { $manner ->
       *[warm]
            No envié todo lo que prometí.
            Lo sé. Es menos de lo que dije.
            Esta vez no estuve a la altura.
        [sly]
            Uy. ¿Tenía que enviar algo?
            ¿Dije que todas?
            Ningún acuerdo obliga, ¿recuerdas?
        [blunt]
            Me quedé con algo. Es lo que hay.
            No pagué todo.
            Sí, falta algo.
        [dry]
            Envié menos de lo que prometí.
            Mi entrega fue incompleta.
            No cumplí esa promesa.
    }
says-both-broke =
    { $manner ->
       *[warm]
            Ni tú ni yo cumplimos esta vez.
            Vaya. Fallamos tú y yo.
            Ese acuerdo no significó mucho ni para ti ni para mí.
        [sly]
            ¿Tú también? Somos tal para cual.
            Dos promesas vacías. Qué entrañable.
            Las grandes mentes piensan igual.
        [blunt]
            No pagaste. Yo tampoco.
            Tú y yo hicimos trampa.
            Nadie pagó todo.
        [dry]
            Se rompieron ambas promesas.
            Fuimos igual de poco fiables.
            Ninguna de las dos entregas fue completa.
    }
says-goal =
    { $manner ->
       *[warm]
            { $square }, como te conté.
            Dije { $square }.
            Mi respuesta sigue siendo { $square }.
        [sly]
            { $square }. ¿Te mentiría yo?
            Pues { $square }, claro.
            { $square }. ¿No te lo dije?
        [blunt]
            { $square }.
            Ya te lo dije. { $square }.
            Otra vez: { $square }.
        [dry]
            Declaré { $square }.
            Mi meta declarada es { $square }.
            { $square }, como antes.
    }
says-not-telling =
    { $manner ->
       *[warm]
            Prefiero no decirlo por ahora.
            Perdona, de momento me lo guardo.
            Primero intercambiemos ofertas.
        [sly]
            Te encantaría saberlo, ¿eh?
            Eso sería contar demasiado.
            Hazme una oferta, a ver qué se me escapa.
        [blunt]
            No te lo digo.
            Es asunto mío.
            Averígualo.
        [dry]
            Me abstengo de responder.
            Por ahora, mis ofertas son las únicas pruebas que tendrás.
            No es algo que vaya a declarar ahora.
    }
says-your-turn =
    { $manner ->
       *[warm]
            ¡Te toca!
            Tómate tu tiempo. Aquí estoy.
            ¿Qué te parece?
        [sly]
            Estoy esperando…
            ¿Te quedaste sin palabras?
            Tú mueves, colega.
        [blunt]
            Date prisa.
            ¿Y bien?
            No tengo todo el día.
        [dry]
            Es tu turno.
            Aguardo tu respuesta.
            El siguiente paso es tuyo.
    }
says-to-both-win =
    { $manner ->
       *[warm]
            A mí también me gustaría.
            Ese sería el mejor final.
            Busquemos la manera, tú y yo.
        [sly]
            Por supuesto. Pero yo primero.
            Eso dice todo el mundo.
            Qué idea tan bonita.
        [blunt]
            Pues haz una buena oferta.
            Demuéstralo.
            Hablar es gratis.
        [dry]
            A menudo es posible.
            Tus ofertas mostrarán si hablas en serio.
            Un propósito razonable.
    }
says-to-unfair =
    { $manner ->
       *[warm]
            Siento que lo veas así.
            Entonces muéstrame qué te parece justo.
            Oh. No me gusta oír eso.
        [sly]
            ¿Injusticias? ¿Yo?
            «Justo» es una palabra tan flexible…
            Y, sin embargo, sigues aquí.
        [blunt]
            Mala suerte.
            Pues haz una contraoferta.
            Nadie te obliga a aceptar.
        [dry]
            Eres libre de proponer otra.
            Quizá definamos «justo» de forma distinta.
            Tomo nota de tu objeción.
    }
says-to-doubt =
    { $manner ->
       *[warm]
            Tienes derecho a dudar.
            No puedo demostrar nada hasta el final.
            Fíjate en si mis ofertas encajan.
        [sly]
            ¡Cuánta desconfianza!
            Duda, duda. Te queda bien.
            Lo sabrás al final.
        [blunt]
            Cree lo que quieras.
            Allá tú.
            Pues compruébalo.
        [dry]
            Aquí es sensato dudar.
            Compara mis palabras con mis ofertas.
            El final de la partida lo aclarará.
    }
says-to-trust-me =
    { $manner ->
       *[warm]
            Me gustaría.
            Es bonito oírlo.
            Al final lo sabremos, ¿no?
        [sly]
            La gente que dice eso me preocupa.
            Qué curioso, esa frase es mía.
            Oh, desde luego. Probablemente.
        [blunt]
            ¿Por qué debería?
            Gánatelo.
            Palabras.
        [dry]
            Decirlo no es una prueba.
            Lo dirías en cualquier caso.
            He oído la petición.
    }
says-to-no =
    { $manner ->
       *[warm]
            ¿Qué te serviría?
            Entonces muéstrame una que sí.
            Está bien. Sigamos buscando.
        [sly]
            ¿No? Qué lástima.
            Eres difícil de complacer.
            Pues tiéntame con una tuya.
        [blunt]
            Pues haz una tú.
            Problema tuyo.
            Pues propón otra.
        [dry]
            En tal caso, propón una alternativa.
            Entendido.
            Una oferta me diría más.
    }
says-to-a-threat =
    { $manner ->
       *[warm]
            Espero que no lleguemos a eso.
            Irse sería una pena.
            Te entiendo. Veamos.
        [sly]
            Qué dramatismo.
            Uy, una amenaza.
            Eso ya lo he oído antes.
        [blunt]
            Pues vete.
            Las amenazas no me afectan.
            Ya veremos.
        [dry]
            Estás en tu derecho.
            Sopeso ofertas, no advertencias.
            Tú también te quedarías sin acuerdo.
    }
says-to-thanks =
    { $manner ->
       *[warm]
            ¡De nada!
            Es un placer.
            Qué amable de tu parte.
        [sly]
            No me des las gracias todavía.
            ¡Qué buenos modales!
            Cuando quieras.
        [blunt]
            Ahórratelo.
            Ya.
            De nada.
        [dry]
            No hay de qué.
            No es necesario agradecer.
            Recibido.
    }
says-to-hurry =
    { $manner ->
       *[warm]
            Lo sé, quieres avanzar.
            Te entiendo.
            Ten un poco de paciencia conmigo.
        [sly]
            Qué impaciente.
            Lo bueno se hace esperar.
            ¿Por qué tanta prisa?
        [blunt]
            No me presiones.
            Cuando yo quiera.
            Tú también puedes hacer una.
        [dry]
            Voy a mi propio ritmo.
            Tomo nota de tu petición.
            También puedes hacer tú una oferta.
    }
says-to-a-smile =
    { $manner ->
       *[warm]
            Qué bonita sonrisa.
            Me alegra que lo estés disfrutando.
            ¡Otra para ti!
        [sly]
            ¿Y esa sonrisa?
            Esa sonrisa me preocupa.
            Qué encanto.
        [blunt]
            Las sonrisas no dan puntos.
            ¿Qué tiene tanta gracia?
            Mmm.
        [dry]
            Pareces conforme.
            Veo una sonrisa.
            Buen ánimo, por lo que veo.
    }
says-to-a-frown =
    { $manner ->
       *[warm]
            Oh, no te pongas así.
            ¿Tan malo es?
            Lamento ver esa cara.
        [sly]
            ¿Te suele funcionar esa cara?
            Ya, ya, no es para tanto.
            Cuánto drama.
        [blunt]
            Poner mala cara no ayuda.
            No me mires así.
            Supéralo.
        [dry]
            Pareces disconforme.
            Una cara no es una oferta.
            Veo un ceño fruncido.
    }
says-to-a-look =
    { $manner ->
       *[warm]
            ¿En qué piensas?
            No logro descifrarte.
            Bueno, está bien.
        [sly]
            Qué cara de póquer.
            ¿Me dejas con la intriga?
            Cuánto misterio.
        [blunt]
            ¿Qué?
            Di algo útil.
            Bueno.
        [dry]
            Eso me dice poco.
            No saco ninguna conclusión.
            Ya veo.
    }
says-caught =
    { $manner ->
       *[warm]
            Oh. Me descubriste.
            Hacías bien en dudar.
            Sí, eso era falso.
        [sly]
            Está bien. Me descubriste.
            ¿Qué me delató?
            Debo de estar perdiendo facultades.
        [blunt]
            Mentí, ¿y qué?
            Me atrapaste.
            Sí, era falso.
        [dry]
            Tu sospecha era correcta.
            Esa declaración era falsa.
            Interpretaste bien las pruebas.
    }
says-believed =
    { $manner ->
       *[warm]
            Me creíste, y no debiste hacerlo.
            Lo siento. No todo era cierto.
            Confías mucho en la gente.
        [sly]
            ¿Me creíste? Qué amable.
            Sonaba a verdad, ¿no?
            Nunca te fíes de una cara amable.
        [blunt]
            Caíste.
            Demasiado fácil.
            La próxima vez, compruébalo.
        [dry]
            Confiaste en una declaración falsa.
            Las pruebas estaban ahí.
            No todo era cierto.
    }
says-betrayed =
    { $manner ->
       *[warm]
            Confié en ti.
            Me diste tu palabra.
            Espero que haya valido la pena.
        [sly]
            Recordaré cómo juegas.
            Conque eso vale tu palabra.
            Debí verlo venir.
        [blunt]
            Faltaste a tu palabra.
            Hiciste trampa.
            Esto no lo olvido.
        [dry]
            No enviaste lo que prometiste.
            He tomado nota de la promesa rota.
            Eso no fue lo que acordamos.
    }
says-no-deal =
    { $manner ->
       *[warm]
            Quizá la próxima vez.
            Siento que no hayamos encontrado nada.
            Sin acuerdo y sin rencores.
        [sly]
            Así que nos vamos tal como vinimos.
            Tú te lo pierdes. Yo también, quizá.
            Volveremos a vernos.
        [blunt]
            Qué pérdida de tiempo.
            Sin acuerdo, pues.
            Por mí, bien.
        [dry]
            No hay acuerdo, entonces.
            Terminamos donde empezamos.
            Con esto concluimos.
    }
says-outplayed =
    { $manner ->
       *[warm]
            ¡Vaya, qué bien juegas!
            ¡Lo hiciste mejor que el entrenador!
            Muy bien, de verdad.
        [sly]
            ¿Cómo me convenciste de eso?
            Quiero la revancha.
            ¿Quién te enseñó eso?
        [blunt]
            Suerte de principiante.
            No te acostumbres.
            Otra. Ya.
        [dry]
            Eso superó lo esperado.
            Estudiaré esa partida.
            Un resultado notable.
    }
says-well-played =
    { $manner ->
       *[warm]
            ¡Bien jugado!
            Fue una buena partida.
            Sabes lo que haces.
        [sly]
            Nada mal. Pero nada mal.
            Tú ya habías hecho esto antes.
            No te perderé de vista.
        [blunt]
            Decente.
            No está mal.
            Puede pasar.
        [dry]
            Una partida sólida.
            Igualaste al entrenador.
            Un trabajo competente.
    }
says-pleased =
    { $manner ->
       *[warm]
            Gracias por la partida. ¿Otra?
            Fue divertido. ¿Repetimos?
            ¡Gracias por jugar!
        [sly]
            Vuelve cuando quieras.
            Un placer hacer negocios.
            ¿Mañana a la misma hora?
        [blunt]
            Siguiente.
            Listo. ¿Otra?
            Puedes hacerlo mejor.
        [dry]
            La partida ha concluido.
            Se podía lograr más.
            Otra partida podría ser instructiva.
    }
says-deal =
    { $manner ->
       *[warm]
            ¡Tenemos acuerdo!
            Estupendo. Démonos la mano.
            Me alegra que nos hayamos entendido.
        [sly]
            Un placer.
            Ya no hay marcha atrás, ¿eh?
            ¡Adjudicado!
        [blunt]
            Hecho.
            Asunto cerrado.
            Trato hecho.
        [dry]
            Acordado.
            Las condiciones quedan fijadas.
            Estamos de acuerdo.
    }
