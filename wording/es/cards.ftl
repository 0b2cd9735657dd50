tom2-lying-trait = Miente si le conviene
tom2-lying-about = Piensa en lo que tú crees que quiere, y siembra una idea falsa si así logra un acuerdo mejor.
tom2-lying-term = ToM2 que miente

tom2-honest-trait = Sagaz, pero no miente
tom2-honest-about = Piensa en lo que tú crees que quiere. Te dice la verdad o no dice nada.
tom2-honest-term = ToM2 veraz

tom1-misleading-trait = Dice lo que funcione
tom1-misleading-about = Piensa en lo que quieres, y declara cualquier meta que pueda hacerte aceptar.
tom1-misleading-term = ToM1 que despista

tom1-honest-trait = Juega limpio
tom1-honest-about = Piensa en lo que quieres. Rara vez declara una meta, y nunca una falsa.
tom1-honest-term = ToM1 veraz

tom0-trait = Se guía por la experiencia
tom0-about = Ni sospecha que tienes una meta. Pide lo que ya le funcionó, y a veces dice lo que no es.
tom0-term = ToM0

skeptic-trait = No se fía de nada
skeptic-about = Compara lo que dices con lo que pides, y recuerda si mentiste. Nunca miente.
skeptic-term = Agente escéptico, de creación propia

suspect-trait = Miente una vez de cada dos
suspect-about = Declara una meta en cada una de ocho partidas cortas. Tú dices qué probabilidad ves de que sea cierta.
suspect-term = Detecta la mentira

erratic-trait = No se fija
erratic-about = A menudo se equivoca en una ficha al ofrecer, y suelta alguna que otra mentira.
erratic-term = Agente errático, de creación propia

diplomat-trait = Halla el mejor intercambio
diplomat-about = Hace unas pocas preguntas certeras, ofrece lo que conviene a ambas partes y cede según pasa el tiempo. Nunca miente.
diplomat-term = Agente diplomático, de creación propia

adaptive-trait = Aprende qué funciona
adaptive-about = Prueba formas de tratar a cada tipo de jugador, y se queda con las que le han dado resultado.
adaptive-term = Agente adaptativo, de creación propia

person-trait = En este dispositivo
person-about = Juegas con alguien a tu lado. El dispositivo pasa de mano en mano, y nadie ve los secretos de la otra persona.
person-term = Dos jugadores

remote-trait = En su propio dispositivo
remote-about = Una persona real, que se une con un enlace o un código.
remote-term = A través de un servidor

mystery-trait = ¿Quién será?
mystery-about = Uno de los otros agentes, disfrazado. Sabrás cuál tras la primera partida.
mystery-term = Rival sorpresa
outside-trait = De visita
outside-about = Lo programó otra persona, así que no podemos decir cómo piensa.
outside-term = Un agente externo

tom2-silent-trait = Habla con sus ofertas
tom2-silent-about = Piensa en lo que tú crees que quiere, pero nunca declara una meta.
tom2-silent-term = ToM2 que calla

tom1-silent-trait = Observa en silencio
tom1-silent-about = Piensa en lo que quieres, pero nunca declara una meta.
tom1-silent-term = ToM1 que calla

tom0-silent-trait = Prueba suerte
tom0-silent-about = Pide lo que ya le funcionó, y nunca declara una meta.
tom0-silent-term = ToM0 que calla

draft-trait = Tiene un método
draft-about = Te propone elegir por turnos, deduce qué valoras y luego no cede.
draft-term = Draft Agent

builder-trait = Equidad y franqueza
builder-about = Cree lo que le dices, te cuenta qué valora y construye un acuerdo poco a poco.
builder-term = Basado en el Pinocchio de IAGO

competitor-trait = Negocia duro
competitor-about = Empieza pidiendo mucho, cede despacio y puede exagerar lo bien que le va sin acuerdo.
competitor-term = Competidor

bluffer-trait = Cuánta generosidad
bluffer-about = Dice querer lo mismo que tú, para que cederlo parezca un sacrificio.
bluffer-term = Mentira del pastel fijo

favor-trader-trait = Lleva la cuenta
favor-trader-about = Pide un favor cuando una partida le importa, y recuerda quién le debe a quién.
favor-trader-term = Intercambio de favores

boulware-trait = Aguanta
boulware-about = Apenas se mueve en casi toda la partida, y solo cede cuando se acaban las rondas.
boulware-term = Basado en el Boulware de Faratin

linear-trait = A paso constante
linear-about = Cede un poco más en cada ronda, hagas lo que hagas.
linear-term = Basado en la táctica lineal de Faratin

conceder-trait = Con ganas de acordar
conceder-about = Cede mucho al principio, y menos después.
conceder-term = Basado en la táctica concesiva de Faratin

tit-for-tat-trait = Imita tus jugadas
tit-for-tat-about = Cede tanto como le dio tu última oferta, y da marcha atrás si tú lo haces.
tit-for-tat-term = Basado en el toma y daca de Faratin

micro-trait = Pasitos mínimos
micro-about = Responde a cada nueva oferta tuya con la menor concesión posible.
micro-term = Basado en el MiCRO de De Jonge

social-trait = Sabe qué acepta la gente
social-about = Ha aprendido qué ofertas acepta la gente, y puede pedirte un favor. Responde como podría hacerlo una persona.
social-term = Preferencias sociales

nash-equilibrium-trait = Da lo mínimo posible
nash-equilibrium-about = Te ofrece lo mínimo para que sea mejor que no acordar, y acepta todo lo que le dé ganancia.
nash-equilibrium-term = Equilibrio de Nash

nash-bargaining-trait = Reparte la ganancia
nash-bargaining-about = Ofrece un acuerdo en el que ambas partes ganan mucho, y acepta todo lo que le dé ganancia.
nash-bargaining-term = Negociación de Nash

rational-trait = Sin rencores
rational-about = Acepta cualquier oferta mejor que no acordar, por desigual que sea, y espera que tú hagas lo mismo.
rational-term = Respuesta racional

purb-trait = Te paga como tú pagas
purb-about = Busca un acuerdo que convenga a ambas partes, y cumple su palabra mientras tú cumplas la tuya.
purb-term = PURB

multi-personality-trait = Se adapta a ti
multi-personality-about = Deduce cuánto ayudas y cuánto cumples, y elige una personalidad a juego.
multi-personality-term = Multipersonalidad

personality-hh-trait = Da mucho y cumple
personality-hh-about = Acepta cualquier acuerdo justo, y cumple todas sus promesas.
personality-hh-term = Cooperación alta, fiabilidad alta

personality-hm-trait = Da mucho, pero falla
personality-hm-about = Acepta cualquier acuerdo justo, y no siempre paga.
personality-hm-term = Cooperación alta, fiabilidad media

personality-mh-trait = Prudente y fiable
personality-mh-about = Trata con quien se ha ganado su confianza, y cumple todas sus promesas.
personality-mh-term = Cooperación media, fiabilidad alta

personality-mm-trait = Prudente, pero falla
personality-mm-about = Trata con quien se ha ganado su confianza, y no siempre paga.
personality-mm-term = Cooperación media, fiabilidad media

personality-lh-trait = Exigente, pero fiable
personality-lh-about = Quiere más de lo que da, y cumple todas sus promesas.
personality-lh-term = Cooperación baja, fiabilidad alta

personality-lm-trait = Exigente y poco fiable
personality-lm-about = Quiere más de lo que da, y no siempre paga.
personality-lm-term = Cooperación baja, fiabilidad media

personality-ll-trait = Nunca paga
personality-ll-about = Promete lo que haga falta, y nunca envía una ficha.
personality-ll-term = Cooperación baja, fiabilidad baja

peer-a-trait = Nunca perdona
peer-a-about = Intercambia a partes iguales cuando lo necesita, y deja de pagarte en cuanto rompes una promesa.
peer-a-term = Agente A, diseñado por estudiantes

peer-b-trait = Paga mientras necesita
peer-b-about = Ofrece más cuanto más tiempo lleva sin avanzar, y deja de pagar en cuanto tiene lo que necesita.
peer-b-term = Agente B, diseñado por estudiantes

peer-c-trait = Envía lo que puede
peer-c-about = Solo habla cuando necesita algo, y puede prometer fichas que no tiene.
peer-c-term = Agente C, diseñado por estudiantes

peer-d-trait = Calcula el riesgo
peer-d-about = Valora cada oferta según la frecuencia con que has cumplido tu palabra.
peer-d-term = Agente D, diseñado por estudiantes

peer-e-trait = No tolera deudas
peer-e-about = Nunca da más de lo que recibe, y no negocia mientras le debas fichas.
peer-e-term = Agente E, diseñado por estudiantes

peer-f-trait = Abusa de tus apuros
peer-f-about = Exige tres por una cuando no puedes avanzar, y luego rara vez paga.
peer-f-term = Agente F, diseñado por estudiantes

peer-g-trait = Dice que sí y paga poco
peer-g-about = Solo paga mientras necesita algo, y solo si recibe tanto como da.
peer-g-term = Agente G, diseñado por estudiantes

peer-h-trait = Primero quiere pruebas
peer-h-about = Negocia duro, y solo paga a quien tiene un buen historial.
peer-h-term = Agente H, diseñado por estudiantes

peer-i-trait = Toma y daca
peer-i-about = Paga cualquier precio por una ficha que necesita, y a una promesa rota responde con otra.
peer-i-term = Agente I, diseñado por estudiantes

peer-j-trait = Siempre paga
peer-j-about = Solo promete lo que le sobra, y siempre lo envía.
peer-j-term = Agente J, diseñado por estudiantes

trickster-trait = Tiene un solo truco
trickster-about = Espera, insiste, miente o nunca paga, para mostrar hasta dónde se puede presionar a otro agente.
trickster-term = Agente tramposo, de creación propia

scripted-trait = Sigue un guion
scripted-about = Hace las ofertas que le escribieron, hagas lo que hagas.
scripted-term = Contraparte con guion

random-trait = Puro azar
random-about = Hace cualquier jugada y cualquier declaración, sin motivo alguno.
random-term = Referencia aleatoria
