text-aim-9abce9 = Propósito
text-students-learn-that-talk-07e56c = La clase aprende que hablar es gratis, y que lo que pide una contraparte es mejor prueba que lo que dice.
text-what-happens-030c05 = Desarrollo
text-each-student-plays-three-936dc4 = Cada estudiante juega tres partidas de Metas ocultas contra Alex, en los mismos tableros. Empieza Alex. Al grupo *mentiroso* le declara una meta falsa, y toda meta que declara al grupo *veraz* es cierta. Tras cada partida, dicen si le creyeron. No les hables de los grupos.
text-timing-0e34d7 = Tiempos
text-5-minutes-show-one-37be80 =
    - **5 minutos:** muestra una partida en la página Observar, y luego el código QR.
    - **15 minutos:** juegan.
    - **5 minutos:** recoge los códigos.
    - **25 minutos:** diapositivas y debate.
    - **10 minutos:** en la página Observar, «Find me a lie» (buscar una mentira) muestra por qué mintió Alex.
text-questions-to-discuss-681665 = Preguntas para debatir
text-1-what-made-you-d40d28 =
    1. ¿Qué te hizo creer a tu contraparte, o dudar?
    2. ¿Las fichas que pedía tu contraparte encajaban con la meta que declaró?
    3. Si mentiste, ¿qué querías que hiciera tu contraparte?
    4. ¿Seguiría valiendo la pena mentir si trataras con la misma contraparte cada semana?
text-what-the-research-found-8fbcf9 = Qué dice la investigación
text-brok-2023-let-such-efde64 =
    Brok (2023) hizo jugar 25.000 partidas a agentes como estos. Razonar sobre la mente de la contraparte resultó rentable, pero poder mentir no: la mayor parte de la ganancia viene de llegar a la meta, y eso también se logra con un acuerdo honesto.

    A las personas les cuesta detectar mentiras. En 206 estudios descubrieron el 47 % de las mentiras y creyeron el 61 % de las verdades, de modo que acertaron el 54 % de las veces (Bond y DePaulo 2006).

text-students-see-that-how-402b4c = La clase ve que la forma de presentar una decisión cambia lo que la gente ofrece, aunque todos los puntos sean los mismos.
text-each-student-makes-one-ab7db7 = Cada estudiante hace una oferta en cada una de cuatro partidas de Oferta única. El grupo *tarea* ve un tablero, fichas y una meta. El grupo *tabla* solo ve los pares de puntos que darían esos intercambios. Alex responde según un modelo de cómo respondieron otras personas. No les hables de los grupos.
text-5-minutes-show-the-d82e97 =
    - **5 minutos:** muestra el código QR. Pide que no miren las pantallas de al lado.
    - **10 minutos:** juegan.
    - **5 minutos:** recoge los códigos, y pide a cada estudiante que busque a alguien cuya pantalla fuera distinta.
    - **30 minutos:** diapositivas y debate.
    - **10 minutos:** en la página Observar, muestra qué habría ofrecido la teoría de juegos.
text-1-how-did-you-f53675 =
    1. ¿Cómo decidiste cuánto dejarle a tu contraparte?
    2. ¿Sentiste que ayudabas a alguien, o que repartías una suma?
    3. ¿Por qué rechazaría alguien una oferta con la que gana?
    4. ¿En qué momentos de tu vida te presentan a una persona como una fila de una tabla?
text-gal-et-al-2010-13c90b =
    Gal et al. (2010) dividieron a 32 personas en dos grupos de 16. Uno jugó las partidas como tarea, y el otro jugó las mismas como tabla. Con la tarea, quienes proponían ofrecieron a quien respondía una ganancia de 48 puntos y se quedaron con 82. Con la tabla ofrecieron 36 y se quedaron con 98, e hicieron la oferta egoísta de la teoría de juegos con una frecuencia más de cuatro veces mayor.

    Después, un agente que modelaba el sentido de la equidad de las personas logró más puntos que los agentes de la teoría de juegos y que las personas que proponían.

text-students-find-out-why-6cefb5 = La clase descubre por qué alguien cumple una promesa que nada obliga a cumplir, y cuánto cuesta que te recuerden por romper una.
text-each-student-plays-two-72a2ff = Cada estudiante juega dos duelos de Promesas contra Pat. Cada parte necesita tres fichas de la otra, y un acuerdo no obliga a nadie. Pat paga a su contraparte en la medida en que esta le ha pagado. Con el grupo *recuerda*, lo tiene en cuenta en la segunda partida, y con el grupo *olvida*, empieza de cero.
text-5-minutes-explain-the-ab1545 =
    - **5 minutos:** explica las tres fases de una ronda, y muestra el código QR.
    - **20 minutos:** juegan.
    - **5 minutos:** recoge los códigos.
    - **30 minutos:** diapositivas y debate. Compara los gráficos de las dos partidas.
text-1-did-you-trade-ac461e =
    1. ¿Intercambiaste las tres fichas de una vez, o pusiste a prueba a tu contraparte con una?
    2. Si rompiste una promesa, ¿qué ganaste y qué pasó después?
    3. ¿Habrías jugado la primera partida de otra forma si hubiera sido la única?
    4. ¿De qué sirven las valoraciones y las referencias a quienes comercian sin conocerse?
text-in-gal-et-al-678420 =
    En Gal et al. (2010), las personas entregaron cerca de la mitad de lo que prometieron, y el agente PURB, unas cuatro quintas partes. Cuando cada parte necesitaba a la otra, PURB logró 163 puntos y las personas 131, y llegó a la meta en el 90 % de las partidas, frente al 67 % de ellas.

    La tesis de Talman halló que a los agentes exigentes y poco fiables les va bien en una sola partida, y que pierden esa ventaja a lo largo de una serie.

text-students-learn-that-two-bdbeb6 = La clase aprende que, si dos partes valoran las cosas de forma distinta, a ambas les puede ir mejor que repartiendo a medias, y que deben intercambiar información para descubrir cómo.
text-each-student-bargains-twice-1c2bb4 = Cada estudiante negocia dos veces en Reparto, cinco minutos cada vez: primero por material de acampada y luego por una oferta de empleo. Tras cada partida dicen si creyeron a Sam, y al final ven los valores reales de Sam en la oferta de empleo. Con el grupo *constructor*, Sam juega con equidad y dice la verdad. Con el grupo *competidor*, empieza pidiendo mucho y exagera lo que obtendría sin acuerdo. En ambos grupos Sam tiene un mínimo oculto, así que no se gana nada esperando a que se agote el reloj.
text-5-minutes-explain-that-9c1dbe =
    - **5 minutos:** explica que un acuerdo necesita las dos firmas, y muestra el código QR.
    - **15 minutos:** juegan.
    - **5 minutos:** recoge los códigos.
    - **35 minutos:** diapositivas y debate. En cada gráfico, pregunta quién está sobre la línea continua y cómo llegó ahí.
text-1-did-you-ask-866aa6 =
    1. ¿Le preguntaste a tu contraparte qué quería? ¿Dijiste qué querías tú?
    2. ¿Qué intercambio habría beneficiado a ambas partes?
    3. ¿Qué hiciste de otra forma en la segunda partida?
    4. Cuando la otra parte negocia duro, ¿cómo cambia lo que le quieres contar?
text-most-negotiators-begin-by-d367a9 =
    La mayoría de quienes negocian empieza suponiendo que los intereses de la otra parte son justo los opuestos a los suyos, y que por eso el pastel es fijo. Quienes descubren pronto que las prioridades de las dos partes difieren llegan a mejores acuerdos (Thompson y Hastie 1990).

    Las personas que repartieron tres bienes por chat llegaron a un acuerdo en el 81 % de las partidas, y el 77 % de sus acuerdos no desperdició nada (según los datos de Lewis et al. 2017). El Draft Agent de Xu et al. (2020) averigua las prioridades de su contraparte eligiendo por turnos, y sus partidas fueron las que más puntos conjuntos sumaron entre los seis agentes comparados.

text-students-learn-to-find-1605a4 = La clase aprende a encontrar la zona de acuerdo entre dos límites secretos, y ve cómo influyen en el precio la primera oferta y lo que se supone del límite de la otra parte.
text-each-student-buys-or-30e11f = Cada estudiante compra o vende un coche en Contrato, contra Sam, en un máximo de ocho rondas. El vendedor puede obtener 8.300 $ en otro sitio, y el comprador puede conseguir otro coche por 10.400 $. Se preparan, hacen la primera oferta e intentan adivinar el límite de Sam antes de verlo. Sam nunca miente, y tiene un mínimo oculto. Las puntuaciones se comparan dentro de cada rol.
text-5-minutes-explain-a-9d6eb0 =
    - **5 minutos:** explica qué son un objetivo y un límite. Muestra los dos códigos QR, y asigna uno a cada mitad del aula.
    - **10 minutos:** juegan.
    - **5 minutos:** recoge los códigos.
    - **40 minutos:** diapositivas y debate. Antes de la diapositiva de precios, pregunta quién cree haberse llevado más de la mitad de la zona.
text-1-how-did-you-b2dda5 =
    1. ¿Cómo elegiste tu primera oferta? ¿Volverías a elegirla?
    2. ¿Qué te dijeron las concesiones de tu contraparte sobre su límite?
    3. ¿Le dijiste tu límite, o uno falso? ¿Qué pasó después?
    4. ¿Alguien se alegró de un acuerdo que era peor que no acordar?
text-a-first-offer-acts-bce6e7 =
    La primera oferta actúa como un ancla, a partir de la cual se ajusta la otra parte (Galinsky y Mussweiler 2001). El anclaje también tiene un precio: en un experimento de mercado provocó más bloqueos y menores beneficios totales (Maaravi, Pazy y Ganzach 2014). Sam es un programa y no se ancla como una persona, así que una pendiente en tu diapositiva quizá solo muestre que quienes piden más también aguantan más.

    Quienes negocian subestiman el tamaño de la zona, y por eso sobrestiman la parte que se llevan. Las negativas de la otra parte corrigen una suposición demasiado atrevida, pero no una demasiado modesta (Larrick y Wu 2007).

text-students-learn-that-the-58e98a = La clase aprende que los temas de un acuerdo son de tres tipos: en unos los intereses son opuestos, en otros conviene intercambiar, y en otros ambas partes quieren lo mismo.
text-each-student-is-the-c6210d = Cada estudiante hace de candidato o de reclutador en Contrato, contra Sam, en un máximo de diez rondas. En el salario y el inicio, los intereses son opuestos. Ambas partes quieren Oporto y el equipo de mapas. Los días en casa y los días libres importan más al candidato, y los viajes y el preaviso, al reclutador, así que se pueden intercambiar. Antes, intentan adivinar qué le importa más a Sam, que nunca miente. Las puntuaciones se comparan dentro de cada rol.
text-5-minutes-ask-everyone-d8246b =
    - **5 minutos:** pide que se preparen antes de su primera oferta. Muestra los dos códigos QR, y asigna uno a cada mitad del aula.
    - **15 minutos:** juegan.
    - **5 minutos:** recoge los códigos.
    - **35 minutos:** diapositivas y debate. Pregunta a alguien que esté sobre la línea continua cómo llegó ahí. Sam pide lo que quiere, así que muchos acuerdos incluyen Oporto y mapas por casualidad: pregunta quién se había dado cuenta.
text-1-what-did-you-96dce4 =
    1. ¿Qué creías que le importaba más a tu contraparte, y por qué?
    2. ¿Cuándo notaste que ambas partes querían lo mismo? ¿Lo dijiste?
    3. ¿Qué cediste que te costaba poco, y qué obtuviste a cambio?
    4. ¿Es justo pedir algo a cambio de lo que tú también quieres?
text-most-negotiators-begin-by-1676f2 =
    La mayoría de quienes negocian empieza esperando que los intereses de la otra parte sean los opuestos a los suyos. Quienes descubren pronto que no es así ganan más, y mucha gente nunca repara en un tema en el que ambas partes quieren lo mismo (Thompson y Hastie 1990).

    Una revisión de 32 experimentos halló que estos acuerdos en los que todos pierden son muy comunes: ambas partes se conforman con menos de lo que otro acuerdo habría dado a cada una, a veces incluso sabiendo que sus intereses coinciden (Thompson y Hrebec 1996).
