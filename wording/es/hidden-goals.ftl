after-offer = tras la oferta { $number }

trade-you = Das { $give }, recibes { $get }
flag-your-goal = Tu meta
flag-they-say = { $name } dice
flag-you-say = Tú dices
flag-what-if = ¿Y si…?

rules-goal = Ambas partes empiezan en el centro, y cada una tiene una meta secreta en una de las casillas con aro.
rules-walk = Para avanzar a una casilla, pagas una ficha de su color. Tras la negociación, tu peón recorre automáticamente tu mejor ruta.
rules-score = Sumas { $step } por cada paso que te acerque a tu meta, { $goal } por llegar a ella y { $chip } por cada ficha sobrante.
rules-turns = En tu turno, ofrece una forma de repartir las ocho fichas, acepta la oferta de la otra parte o retírate y conserva tus fichas.
rules-cost =
    Cada oferta cuesta { $cost ->
        [one] 1 punto
       *[other] { $cost } puntos
    } a cada parte. La oferta número { $limit } terminaría la partida sin acuerdo.
rules-claims = Con cada oferta puedes declarar tu meta, sea cierta o no. La otra parte también. Los demás comentarios y las caras no cambian la puntuación.
target = Hacia qué meta
toward = A { $square }
best-path = Mejor ruta: { $squares }
steps-nearer =
    { $count ->
        [one] 1 paso más cerca
       *[other] { $count } pasos más cerca
    }
goal-reached = Llega a { $square }
goal-missing = No llega a { $square }: necesita { $chips }
goal-not-worth-it = { $square } está al alcance, pero las fichas valen más
chips-left =
    { $count ->
        [one] 1 ficha sobrante
       *[other] { $count } fichas sobrantes
    }
total-you-if = Tu puntuación, si tu meta fuera { $square }
total-them-if =
    Puntuación de { $name }, si { $kind ->
        [person] su
       *[agent] su
    } meta es { $square }
offer-price =
    Cada oferta cuesta { $cost ->
        [one] 1 punto
       *[other] { $cost } puntos
    } a cada parte
offers-so-far =
    { $count ->
        [one] 1 oferta
       *[other] { $count } ofertas
    } hasta ahora: { $cost } para cada parte
offers-left =
    { $count ->
        [0] No se pueden hacer más ofertas
        [one] Solo queda 1 oferta
       *[other] Solo quedan { $count } ofertas
    }
their-offer-with-claim = Oferta de { $name }, con «Mi meta es { $square }»
message-prompt = Dile a { $name } que tu meta es…
message-hint = Cualquier casilla con aro, sea cierto o no.
message-picking = Ahora elige en el tablero una casilla con aro.
message-true = Es la verdad.
message-false = Es mentira: tu meta es { $square }.
say-nothing = No decir nada
true-goal-entry = { $square } (la real)
pick-on-board = Elegir en el tablero

history-empty = Puedes ver las fichas de { $name }, pero nadie ve la meta de la otra parte.
claim = Mi meta es { $square }.
test-claim = Poner a prueba
offers-ran-out = Se acabaron las ofertas

lesson-take = Tu meta es { $square }. Cada paso cuesta una ficha del color de esa casilla, y necesitas { $chips }. Para pedir una ficha, púlsala en la bandeja de { $name }.
lesson-give = Ahora tu ruta llega a { $square }, y tu puntuación se ha disparado. { $name } querrá algo a cambio. Puedes prescindir de { $chips }: pásale una ficha.
lesson-claim = { $name } no ve tu meta. Puedes declararla, o engañar con otra casilla. Elige una de la lista.
lesson-wait = { $name } está deduciendo adónde vas…
lesson-test = { $name } quiere otro acuerdo, y dice que su meta es { $square }. ¿Será verdad? Pulsa «Poner a prueba» en el chat.
lesson-answer-tested = El tablero muestra lo que lograría { $name } con esta oferta si su declaración fuera cierta. ¿Tiene sentido? Ahora acepta, envía otra oferta o retírate.
lesson-answer = Compara la oferta de { $name } con no acordar. Luego acepta, envía otra oferta o retírate.

did-call-out = Digo que tu declaración es mentira.

rules-message-cost = Declarar una meta le cuesta { $cost } a quien lo hace, cada vez.
rules-call-out = Una vez por partida, en tu turno, puedes denunciar como mentira la última declaración de la otra parte. Al final ganas { $reward } si lo era, y pierdes { $penalty } si no.
message-prompt-at-a-cost = Paga { $cost } y dile a { $name } que tu meta es…
rules-caught = Quien hace una declaración falsa pierde { $penalty } si se la denuncian.
call-out = Denunciar { $square } como mentira: +{ $reward } o −{ $penalty }
