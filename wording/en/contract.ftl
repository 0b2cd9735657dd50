### Contract, while it is played. The ids that begin with lesson- are its tutorial.

contract-rules-issues = You must agree on every issue. Your score is the sum of your points for what is agreed. The other side has its own points, and neither of you can see the other’s.
contract-rules-turns = On your turn, make a complete offer, accept the other side’s last offer, or walk away. Accepting is final.
contract-rules-rounds =
    Each side may make { $count ->
        [one] 1 offer
       *[other] { $count } offers
    }. The last one of all can still be accepted.
contract-rules-no-deal = With no deal you get { $points } points. Taking your time costs nothing, unless a clock runs out.
contract-rules-talk = Talk changes no score, and need not be true.
your-role-is = Your role: { $role }
only-for-you = Only you can see this
read-the-brief = Read the whole brief
both-roles = Your role: { $yours }. { $name }’s role: { $theirs }.
no-brief = Under each choice are your points for it. The other side has points of its own, which you cannot see.
prepare = Prepare
prepare-invitation = Set a target before you make an offer.
your-preparation = Your preparation
prepare-in-prices = Give a price for each, or leave it blank.
prepare-in-points = Give points, or leave a field blank. A deal can bring you from { $least } to { $most }, and no deal brings { $points }.
prepare-is-private = { $name } will not see this, and it changes no score.
prepare-target = Your target: what you hope to get
prepare-limit = Your limit: the worst that you would accept
prepare-guess = What matters most to { $name }?
prepare-no-guess = No guess
save-preparation = Save
your-target-is = Your target: { $value }
your-limit-is = Your limit: { $value }
your-guess-is = Your guess: { $issue }
type-a-value = Type a number from { $first } to { $last }, in steps of { $step }.
type-points =
    { $decimals ->
        [0] Type a whole number of points.
        [one] Type a number of points, with 1 decimal at most.
       *[other] Type a number of points, with { $decimals } decimals at most.
    }
issues = Issues
contract-round = Round { $number } of { $count }
contract-when = round { $number }
your-last-offer = Your turn: your last offer
accept-or-walk = Your turn: accept or walk away
marks-explained = Filled: yours. Dashed: { $name }’s.
shading-explained = Blue: no worse than no deal
copy-their-offer = Copy their offer
so-many-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
value-with-points =
    { $points ->
        [one] { $value }, { $points } point
       *[other] { $value }, { $points } points
    }
option-offered = { $option }, offered by { $name }
issue-with-value = { $issue }: { $value }
offer-of-terms =
    { $points ->
        [one] { $terms } ({ $points } point for me)
       *[other] { $terms } ({ $points } points for me)
    }
offer-whole = I offer
offer-changed = As before, but with
offer-stands = My offer stands.
path-of-offers = The offers: higher is better for you
offers-described = Your offers: { $yours }. { $name }’s offers: { $theirs }.
no-deal-price = { $value }: the same as no deal
no-offers-yet = none yet
history-empty-sheet = You cannot see what a deal is worth to { $name }.
ask-menu = Ask…
tell-menu = Tell…
answer-menu = Answer…
reply = Reply
remark-menu = Remark…
ask-title = Ask { $name }
tell-title = Tell { $name }
ask-most-important = What matters most to you?
ask-least-important = What matters least to you?
ask-best-value = { $issue }: what is best for you?
ask-price-limit = What is your limit?
tell-most-important = What matters most to me: { $issue }.
tell-least-important = What matters least to me: { $issue }.
tell-best-value = { $issue }: the best for me is { $value }.
tell-price-limit = My limit is { $value }.
topic-most-important = What matters most to you
topic-least-important = What matters least to you
topic-best-value = { $issue }: what is best for you
topic-price-limit = Your limit
topic-points-limit = Your points with no deal
what-you-claim = What you say, true or not
lesson-move-the-price = Each choice shows your points. You start at your best, which { $name } will not take. Slide the fee down a little.
lesson-ask-what-matters = { $name } has other points, which you cannot see. Press “Ask…”, and ask what matters most.
lesson-await-answer = { $name } is thinking about your question…
lesson-give-way = { $issue } matters most to { $name }, and little to you. Give way on it, and keep what counts for you.
lesson-weigh-their-offer = The dashed marks show { $name }’s offer. If it is far enough above no deal, press “Accept”. Or change your draft, and send that.

## The used car

text-buyer-c3dc19 = Buyer
text-seller-2c30bc = Seller
text-price-dd3ec7 = Price
text-you-need-a-car-487d9b =
    You need a car by Monday. A dealer has one just as good for $10,400, so pay no more than that. Each dollar that you save is a point.

    Your new job is forty minutes from the nearest bus. This seven-year-old hatchback has had one owner, and a mechanic whom you trust found nothing wrong with it. The advertisement gave no price.

    Cars like it have sold for anything from $7,000 to $12,000. You do not know why the owner is selling, or what other offers they have.
text-you-are-selling-your-d7f8d7 =
    You are selling your car before you move abroad. A dealer will pay $8,300, so take no less than that. Each dollar above it is a point.

    The hatchback is seven years old, and you have looked after it since it was new. Your flight is next week, and this buyer is the only one who answered your advertisement. It gave no price.

    Cars like it have sold for anything from $7,000 to $12,000. You do not know how much the buyer needs it, or what else they have seen.

## The piano

text-the-piano-4c859f = The piano
text-you-want-a-piano-e06c62 =
    You want a piano for your music school. A shop will deliver one just as good for $3,100. Each dollar that you save on that is a point, and each dollar more loses one.

    You have driven two hours to see this upright, and you like both the piano and its owner. It would be pleasant to go home with the matter settled.

    The school's money is tight, and the shop's offer stands until the end of the month.
text-you-are-selling-the-2991b3 =
    You are selling the piano that your aunt left you. A restorer will collect it for $3,600. Each dollar above that is a point, and each dollar less loses one.

    This buyer runs a music school, and has come a long way to see the upright. You would be glad to know that it was being played.

    You need the money for a new roof, and the restorer's offer stands until the end of the month.

## The lease. The last text is the unit of the rent, whose currency sign must stay at its start.

text-the-bakery-s-lease-ebd4c9 = The bakery's lease
text-tenant-426f68 = Tenant
text-landlord-f64e9f = Landlord
text-rent-6d2c72 = Rent
text-length-cc5e19 = Length
text-1-year-4d0a98 = 1 year
text-3-years-7e8a70 = 3 years
text-5-years-f26896 = 5 years
text-ovens-c2db92 = Ovens
text-tenant-pays-93d663 = Tenant pays
text-shared-eb0bbe = Shared
text-landlord-pays-cb9e37 = Landlord pays
text-courtyard-ed7848 = Courtyard
text-not-included-34c9f8 = Not included
text-weekends-c2fc66 = Weekends
text-every-day-9b1b90 = Every day
text-you-want-this-corner-aa319e =
    You want this corner shop for your bakery. On the usual terms it is worth €2,600 a month to you, and no more. A point is one euro a month.

    The usual terms are a lease of one year, ovens at your own cost, and no use of the courtyard. A shop across the river is yours on those terms if you want it.

    Cash is your worry, and a loan for the ovens would be dear. Tables in the courtyard would bring in trade. A longer lease ties you down a little, but you mean to stay.
text-you-are-letting-a-930b4f =
    You are letting a corner shop. On the usual terms a phone shop will pay €2,900 a month, so a baker must match that. A point is one euro a month.

    The usual terms are a lease of one year, fittings at the tenant's cost, and no use of the courtyard.

    Empty months are your worry, and you have had three tenants in four years. You can borrow cheaply, and ovens would stay with the building. The courtyard holds little but bins.
text-a-month-bb1797 = € a month

## The job offer

text-candidate-f29830 = Candidate
text-recruiter-11c9f4 = Recruiter
text-salary-8b05cb = Salary
text-50-000-6ca955 = €50,000
text-53-000-c3eb22 = €53,000
text-56-000-5c1d09 = €56,000
text-59-000-dbff0f = €59,000
text-62-000-434c73 = €62,000
text-office-1ce145 = Office
text-berlin-17bb20 = Berlin
text-lyon-635133 = Lyon
text-madrid-aa12ba = Madrid
text-porto-a57e7e = Porto
text-vienna-712dc8 = Vienna
text-none-304ff7 = None
text-1-a-week-6569c2 = 1 a week
text-2-a-week-d84d60 = 2 a week
text-3-a-week-beda1e = 3 a week
text-4-a-week-1645da = 4 a week
text-travel-2c74f1 = Travel
text-2-days-5c3e62 = 2 days
text-4-days-de9cad = 4 days
text-6-days-9daa71 = 6 days
text-8-days-b78631 = 8 days
text-notice-0ab330 = Notice
text-1-month-36a537 = 1 month
text-2-months-004f38 = 2 months
text-3-months-46362a = 3 months
text-4-months-2df408 = 4 months
text-5-months-18fd6c = 5 months
text-team-2329c9 = Team
text-billing-6f5898 = Billing
text-maps-365f05 = Maps
text-mobile-3e0ba7 = Mobile
text-search-c646a2 = Search
text-support-6be6f4 = Support
text-start-0ae809 = Start
text-march-c08463 = March
text-april-98dbac = April
text-may-3ba7e2 = May
text-june-e920f7 = June
text-july-011ca0 = July
text-a-firm-that-plans-2ff1f9 =
    A firm that plans freight routes wants to hire you. Another firm's offer is worth 3,900 points to you, so take nothing less.

    You look after your father, so days at home count for even more than pay, and days off count for a lot. You would love to be near him in Porto, and to work on maps. You would like a rest before you start.

    You do not much mind the days of travel each month, or a long period of notice. Your sheet puts all this in points. The recruiter has a different sheet, which you cannot see.
text-you-are-hiring-an-dd34ab =
    You are hiring an engineer for a firm that plans freight routes. Your second choice is worth 3,700 points to you, so take nothing less.

    Clients keep asking for visits, so the days of travel each month count for even more than pay. The last engineer left at short notice, and that must not happen again. The maps team is short of people, and Porto has empty desks. An early start would help.

    Days at home and days off cost you little. Your sheet puts all this in points. The candidate has a different sheet, which you cannot see.

## The tutorial’s case

text-the-wedding-band-9b0c21 = The wedding band
text-band-9774b4 = Band
text-host-302af1 = Host
text-fee-228d43 = Fee
text-playing-time-a692d8 = Playing time
text-2-hours-dbed26 = 2 hours
text-3-hours-961b8d = 3 hours
text-4-hours-687c02 = 4 hours
text-band-pays-e2dd28 = Band pays
text-host-pays-9bae44 = Host pays
text-your-band-is-asked-dcd803 = Your band is asked to play at a wedding, a long way off. A club at home would be worth 600 points to you that night.
text-you-want-a-band-d54a1b = You want a band that keeps your wedding guests dancing. A disc jockey would be worth 600 points to you.

## A random case

text-the-supply-contract-9ff2ed = The supply contract
text-supplier-b167f2 = Supplier
text-delivery-48f38d = Delivery
text-warranty-9f906b = Warranty
text-payment-20f641 = Payment
text-training-885f28 = Training
text-packaging-1cf67e = Packaging
text-insurance-1ed7e9 = Insurance
text-returns-d2aab1 = Returns
text-storage-34eddf = Storage
text-branding-27390c = Branding
text-upgrades-43437e = Upgrades
text-renewal-b3dfe7 = Renewal
plan-number = Plan { $number }
text-you-are-settling-the-bfa40d = You are settling the terms of a supply contract. Each issue has several plans, and your sheet says what each is worth to you. The other side has a sheet of its own, which you cannot see.
