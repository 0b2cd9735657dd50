### The reveal of One Shot.

you-gave-and-got = You gave { $give } and got { $get }
what-happened = What happened
the-offers = The offers
column-offer-by = Offer by
column-chance = Chance
no-offer-made = no offer
chances-explained = Chance is how likely the social model thinks a person is to accept. The agents’ rows are what each would offer here.
dots-explained = The larger and darker a dot, the more likely that offer is to be accepted.
social-offer = Social
equilibrium-offer = Equilibrium
bargaining-offer = Bargaining
your-offer = Your offer
offer-was-likely = Chance of a yes: { $percent }
there-was-no-offer = There was no offer
by-the-model = So says the social model of people.
nothing-was-hidden = You each kept your points for no deal.
your-share = The share of the gain that you offered
share-yours =
    You, in { $count ->
        [one] 1 offer
       *[other] { $count } offers
    }
share-task = People who saw the task
share-table = People who saw the table
share-undefined =
    A share needs a gain for both. Against no deal, you offered yourself { $mine } points and the responder { $theirs }.
share-source = People’s shares are from Gal et al. (2010).
