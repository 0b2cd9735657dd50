you-gave-and-got = Diste { $give } y recibiste { $get }
what-happened = Lo que pasó
the-offers = Las ofertas
column-offer-by = Oferta de
column-chance = Prob.
no-offer-made = sin oferta
chances-explained = «Prob.» es la probabilidad de que una persona acepte, según el modelo social. Las filas de los agentes son lo que ofrecería aquí cada uno.
dots-explained = Cuanto más grande y oscuro es un círculo, más probable es que se acepte esa oferta.
social-offer = Social
equilibrium-offer = Equilibrio
bargaining-offer = Negociación
your-offer = Tu oferta
offer-was-likely = Probabilidad de un sí: { $percent }
there-was-no-offer = No hubo oferta
by-the-model = Eso dice el modelo social de las personas.
nothing-was-hidden = Cada parte se quedó con los puntos que tenía sin acuerdo.
your-share = La parte de la ganancia que ofreciste
share-yours =
    Tú, en { $count ->
        [one] 1 oferta
       *[other] { $count } ofertas
    }
share-task = Quienes vieron la tarea
share-table = Quienes vieron la tabla
share-undefined =
    Para calcular una parte, debe haber ganancia en ambos lados. Frente a no acordar, tu oferta daba { $mine } puntos para ti y { $theirs } para quien respondía.
share-source = Las cifras de otras personas son de Gal et al. (2010).
