## Contract

game-contract = Contract
about-contract = Bargain over a price, a job or a lease, with a role and a secret sheet of points. Choose an opponent:

