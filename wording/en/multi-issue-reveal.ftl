### The reveal of Multi-Issue.

true-values = What things were really worth
column-deal = You got
their-guess = { $name }’s guess at your order
nothing-left-explained = No deal would have given the two of you more points in all.
give-goods = Give { $give }
get-goods = Get { $get }
trade-goods = Give { $give }, get { $get }
most-in-all = Here is how to win them.
plot-sampled = The dots are { $shown } of { $count } deals.
