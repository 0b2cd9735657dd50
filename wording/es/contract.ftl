contract-rules-issues = Hay que acordar todos los temas. Tu puntuación es la suma de tus puntos por lo acordado. La otra parte tiene sus propios puntos, y nadie ve los ajenos.
contract-rules-turns = En tu turno, haz una oferta completa, acepta la última oferta de la otra parte o retírate. Aceptar es definitivo.
contract-rules-rounds =
    Cada parte puede hacer { $count ->
        [one] 1 oferta
       *[other] { $count } ofertas
    }. La última de todas aún se puede aceptar.
contract-rules-no-deal = Sin acuerdo obtienes { $points } puntos. Tomarte tu tiempo no cuesta nada, salvo que haya reloj y se agote.
contract-rules-talk = Lo que se diga no cambia la puntuación, y no tiene por qué ser cierto.
your-role-is = Tu rol: { $role }
only-for-you = Solo tú puedes ver esto
read-the-brief = Leer todo el informe
both-roles = Tu rol: { $yours }. Rol de { $name }: { $theirs }.
no-brief = Bajo cada opción están los puntos que te da. La otra parte tiene sus propios puntos, que no puedes ver.
prepare = Prepararse
prepare-invitation = Fija un objetivo antes de hacer una oferta.
your-preparation = Tu preparación
prepare-in-prices = Indica un precio en cada campo, o déjalo en blanco.
prepare-in-points = Indica puntos, o deja el campo en blanco. Un acuerdo puede darte de { $least } a { $most }, y sin acuerdo obtienes { $points }.
prepare-is-private = { $name } no verá esto, y no cambia la puntuación.
prepare-target = Tu objetivo: lo que esperas lograr
prepare-limit = Tu límite: lo peor que aceptarías
prepare-guess = ¿Qué le importa más a { $name }?
prepare-no-guess = No lo sé
save-preparation = Guardar
your-target-is = Tu objetivo: { $value }
your-limit-is = Tu límite: { $value }
your-guess-is = Tu suposición: { $issue }
type-a-value = Escribe un número de { $first } a { $last }, en incrementos de { $step }.
type-points =
    { $decimals ->
        [0] Escribe un número entero de puntos.
        [one] Escribe un número de puntos, con 1 decimal como máximo.
       *[other] Escribe un número de puntos, con { $decimals } decimales como máximo.
    }
issues = Temas
contract-round = Ronda { $number } de { $count }
contract-when = ronda { $number }
your-last-offer = Tu turno: última oferta
accept-or-walk = Tu turno: acepta o retírate
marks-explained = Relleno: tú. A trazos: { $name }.
shading-explained = Azul: no es peor que sin acuerdo
copy-their-offer = Copiar su oferta
so-many-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
value-with-points =
    { $value }, { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
option-offered = { $option }, oferta de { $name }
issue-with-value = { $issue }: { $value }
offer-of-terms =
    { $points ->
        [one] { $terms } ({ $points } punto para mí)
       *[other] { $terms } ({ $points } puntos para mí)
    }
offer-whole = Ofrezco
offer-changed = Como antes, pero con
offer-stands = Mantengo mi oferta.
path-of-offers = Las ofertas: más arriba, mejor para ti
offers-described = Tus ofertas: { $yours }. Ofertas de { $name }: { $theirs }.
no-deal-price = { $value }: igual que sin acuerdo
no-offers-yet = aún ninguna
history-empty-sheet = No puedes ver lo que vale un acuerdo para { $name }.
ask-menu = Preguntar…
tell-menu = Decir…
answer-menu = Responder…
reply = Responder
remark-menu = Comentar…
ask-title = Preguntar a { $name }
tell-title = Decir a { $name }
ask-most-important = ¿Qué te importa más?
ask-least-important = ¿Qué te importa menos?
ask-best-value = { $issue }: ¿qué es lo mejor para ti?
ask-price-limit = ¿Cuál es tu límite?
tell-most-important = Lo que más me importa: { $issue }.
tell-least-important = Lo que menos me importa: { $issue }.
tell-best-value = { $issue }: lo mejor para mí es «{ $value }».
tell-price-limit = Mi límite es { $value }.
topic-most-important = Lo que más te importa
topic-least-important = Lo que menos te importa
topic-best-value = { $issue }: lo mejor para ti
topic-price-limit = Tu límite
topic-points-limit = Tus puntos sin acuerdo
what-you-claim = Lo que dices, sea cierto o no
lesson-move-the-price = Cada opción muestra tus puntos. Empiezas con lo mejor para ti, que { $name } no aceptará. Desliza la tarifa para bajarla un poco.
lesson-ask-what-matters = { $name } tiene otros puntos, que no puedes ver. Pulsa «Preguntar…» y pregunta qué le importa más.
lesson-await-answer = { $name } está pensando en tu pregunta…
lesson-give-way = «{ $issue }» es lo que más le importa a { $name }, y a ti te importa poco. Cede en eso y conserva lo que cuenta para ti.
lesson-weigh-their-offer = Las líneas a trazos señalan la oferta de { $name }. Si supera con margen lo que obtienes sin acuerdo, pulsa «Aceptar». O cambia tu borrador y envíalo.

text-buyer-c3dc19 = Comprador
text-seller-2c30bc = Vendedor
text-price-dd3ec7 = Precio
text-you-need-a-car-487d9b =
    Necesitas un coche para el lunes. Un concesionario tiene uno igual de bueno por 10.400 $, así que no pagues más que eso. Cada dólar que ahorres es un punto.

    Tu nuevo trabajo queda a cuarenta minutos del autobús más cercano. Este compacto de siete años ha tenido un solo dueño, y un mecánico de tu confianza no le encontró ningún problema. El anuncio no indicaba precio.

    Coches como este se han vendido a precios de entre 7.000 $ y 12.000 $. No sabes por qué lo venden ni qué otras ofertas tienen.
text-you-are-selling-your-d7f8d7 =
    Vendes tu coche antes de mudarte al extranjero. Un concesionario te paga 8.300 $, así que no aceptes menos que eso. Cada dólar por encima es un punto.

    Es un compacto de siete años, y lo has cuidado desde que era nuevo. Tu vuelo sale la próxima semana, y esta persona es la única que respondió a tu anuncio, que no indicaba precio.

    Coches como este se han vendido a precios de entre 7.000 $ y 12.000 $. No sabes cuánto lo necesita ni qué otros ha visto.

text-the-piano-4c859f = El piano
text-you-want-a-piano-e06c62 =
    Quieres un piano para tu escuela de música. Una tienda te lleva uno igual de bueno por 3.100 $. Cada dólar que ahorres sobre ese precio es un punto, y cada dólar de más te resta uno.

    Has viajado dos horas para ver este piano vertical. Te gusta el piano y te cae bien quien lo vende. Sería agradable volver a casa con el asunto resuelto.

    La escuela tiene poco dinero, y la oferta de la tienda sigue en pie hasta fin de mes.
text-you-are-selling-the-2991b3 =
    Vendes el piano que te dejó tu tía. Un taller de restauración se lo lleva por 3.600 $. Cada dólar por encima es un punto, y cada dólar de menos te resta uno.

    Quien quiere comprarlo dirige una escuela de música, y ha venido de lejos para ver este piano vertical. Te alegraría saber que alguien lo toca.

    Necesitas el dinero para un tejado nuevo, y la oferta del taller sigue en pie hasta fin de mes.

text-the-bakery-s-lease-ebd4c9 = El alquiler de la panadería
text-tenant-426f68 = Inquilino
text-landlord-f64e9f = Propietario
text-rent-6d2c72 = Alquiler
text-length-cc5e19 = Duración
text-1-year-4d0a98 = 1 año
text-3-years-7e8a70 = 3 años
text-5-years-f26896 = 5 años
text-ovens-c2db92 = Hornos
text-tenant-pays-93d663 = Paga el inquilino
text-shared-eb0bbe = A medias
text-landlord-pays-cb9e37 = Paga el propietario
text-courtyard-ed7848 = Patio
text-not-included-34c9f8 = No incluido
text-weekends-c2fc66 = Fines de semana
text-every-day-9b1b90 = Todos los días
text-you-want-this-corner-aa319e =
    Quieres este local en esquina para tu panadería. Con las condiciones habituales, para ti vale 2.600 € al mes, y no más. Un punto es un euro al mes.

    Las condiciones habituales son: contrato de un año, hornos por tu cuenta y sin uso del patio. Si lo quieres, tienes un local al otro lado del río con esas condiciones.

    Lo que te preocupa es el dinero disponible, y un préstamo para los hornos saldría caro. Unas mesas en el patio atraerían clientela. Un contrato más largo te ata un poco, pero piensas quedarte.
text-you-are-letting-a-930b4f =
    Pones en alquiler un local en esquina. Con las condiciones habituales, una tienda de teléfonos te paga 2.900 € al mes, así que una panadería tiene que igualarlo. Un punto es un euro al mes.

    Las condiciones habituales son: contrato de un año, equipamiento por cuenta del inquilino y sin uso del patio.

    Lo que te preocupa son los meses con el local vacío, y has tenido tres inquilinos en cuatro años. Puedes conseguir un préstamo barato, y los hornos se quedarían en el edificio. En el patio hay poco más que contenedores de basura.
text-a-month-bb1797 = € al mes

text-candidate-f29830 = Candidato
text-recruiter-11c9f4 = Reclutador
text-salary-8b05cb = Salario
text-50-000-6ca955 = 50.000 €
text-53-000-c3eb22 = 53.000 €
text-56-000-5c1d09 = 56.000 €
text-59-000-dbff0f = 59.000 €
text-62-000-434c73 = 62.000 €
text-office-1ce145 = Oficina
text-berlin-17bb20 = Berlín
text-lyon-635133 = Lyon
text-madrid-aa12ba = Madrid
text-porto-a57e7e = Oporto
text-vienna-712dc8 = Viena
text-none-304ff7 = Ninguno
text-1-a-week-6569c2 = 1 por semana
text-2-a-week-d84d60 = 2 por semana
text-3-a-week-beda1e = 3 por semana
text-4-a-week-1645da = 4 por semana
text-travel-2c74f1 = Viajes
text-2-days-5c3e62 = 2 días
text-4-days-de9cad = 4 días
text-6-days-9daa71 = 6 días
text-8-days-b78631 = 8 días
text-notice-0ab330 = Preaviso
text-1-month-36a537 = 1 mes
text-2-months-004f38 = 2 meses
text-3-months-46362a = 3 meses
text-4-months-2df408 = 4 meses
text-5-months-18fd6c = 5 meses
text-team-2329c9 = Equipo
text-billing-6f5898 = Cobros
text-maps-365f05 = Mapas
text-mobile-3e0ba7 = Apps
text-search-c646a2 = Búsqueda
text-support-6be6f4 = Soporte
text-start-0ae809 = Inicio
text-march-c08463 = Marzo
text-april-98dbac = Abril
text-may-3ba7e2 = Mayo
text-june-e920f7 = Junio
text-july-011ca0 = Julio
text-a-firm-that-plans-2ff1f9 =
    Una empresa que planifica rutas de carga quiere contratarte. La oferta de otra empresa vale 3.900 puntos para ti, así que no aceptes menos.

    Cuidas de tu padre, así que los días de trabajo en casa cuentan aún más que el salario, y los días libres cuentan mucho. Te encantaría estar cerca de él, en Oporto, y trabajar en mapas. Te gustaría descansar antes de empezar.

    No te molestan mucho los días de viaje al mes ni un preaviso largo. Tu hoja traduce todo esto a puntos. El reclutador tiene una hoja distinta, que no puedes ver.
text-you-are-hiring-an-dd34ab =
    Vas a cubrir un puesto de ingeniería en una empresa que planifica rutas de carga. Tu segunda opción vale 3.700 puntos para ti, así que no aceptes menos.

    Los clientes no dejan de pedir visitas, así que los días de viaje al mes cuentan aún más que el salario. Quien ocupaba el puesto se fue casi sin preaviso, y eso no debe repetirse. Al equipo de mapas le falta gente, y en Oporto hay escritorios libres. Vendría bien que empezara pronto.

    Los días de trabajo en casa y los días libres te cuestan poco. Tu hoja traduce todo esto a puntos. El candidato tiene una hoja distinta, que no puedes ver.

text-the-wedding-band-9b0c21 = La banda de la boda
text-band-9774b4 = Banda
text-host-302af1 = Anfitrión
text-fee-228d43 = Tarifa
text-playing-time-a692d8 = Tiempo de actuación
text-2-hours-dbed26 = 2 horas
text-3-hours-961b8d = 3 horas
text-4-hours-687c02 = 4 horas
text-band-pays-e2dd28 = Paga la banda
text-host-pays-9bae44 = Paga el anfitrión
text-your-band-is-asked-dcd803 = Le piden a tu banda que toque en una boda, muy lejos. Tocar esa noche en un club de tu ciudad valdría 600 puntos para ti.
text-you-want-a-band-d54a1b = Quieres una banda que tenga bailando a los invitados de tu boda. Un DJ valdría 600 puntos para ti.

text-the-supply-contract-9ff2ed = El contrato de suministro
text-supplier-b167f2 = Proveedor
text-delivery-48f38d = Entrega
text-warranty-9f906b = Garantía
text-payment-20f641 = Pago
text-training-885f28 = Formación
text-packaging-1cf67e = Embalaje
text-insurance-1ed7e9 = Seguro
text-returns-d2aab1 = Devoluciones
text-storage-34eddf = Almacenaje
text-branding-27390c = Imagen de marca
text-upgrades-43437e = Mejoras
text-renewal-b3dfe7 = Renovación
plan-number = Plan { $number }
text-you-are-settling-the-bfa40d = Estás negociando las condiciones de un contrato de suministro. Cada tema tiene varios planes, y tu hoja dice lo que vale cada uno para ti. La otra parte tiene su propia hoja, que no puedes ver.
