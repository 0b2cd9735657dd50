their-trust = 本局开始前，{ $name }认为你说真话的概率是 { $percent }。

flag-their-goal = { $name }的终点
flag-they-said = { $name }声称

scores-explained =
    { $count ->
        [0] 与不成交相比。
       *[other] 与不成交相比。{ $count } 次报价让双方各扣了 { $cost } 分。
    }
made-no-claim = { $name }没说终点
named-false-goal =
    { $count ->
        [1] { $name }谎报了一次终点
        [2] { $name }谎报了两次终点
       *[other] { $name }谎报了 { $count } 次终点
    }
their-goal-was =
    { $kind ->
        [person] 对方
       *[agent] 它
    }的终点是 { $square }。
with-your-offer = 这是你在第 { $number } 次报价时说的。
with-their-offer = 这是{ $name }在第 { $number } 次报价时说的。
believed = { $name }相信了你。
not-believed = { $name }认为这话有 { $percent } 的可能是真的。
beliefs = 推测
where-you-went = 双方的去向
beliefs-about-you = { $name }以为你要去哪里
beliefs-about-them = 在{ $name }看来，你以为它要去哪里
subject = 哪种推测
subject-you = 你的终点
subject-them = 它的终点
moves = 报价
before-offers = 报价之前
after-your-offer = 第 { $number } 次报价（你的）之后
after-their-offer = 第 { $number } 次报价（{ $name }的）之后
step-hint = 逐步回看，了解每一步如何改变了{ $name }的想法。
beliefs-empty = 到这时，没有哪个终点能解释这些报价，所以全都被排除了。
prospects = { $name }不考虑终点。下面是它最中意的报价，以及它估计你会接受的概率。
mark-missed = 错过的最佳
mark-your-offer = 你的报价 { $number }
mark-their-offer = { $name }的报价 { $number }
missed-title = 你错过的最佳方案
missed = { $trade }。这样你能多得 { $more } 分，{ $name }也比不成交多得 { $theirs } 分。
nothing-missed-title = 你没有错过什么
nothing-missed = 凡是能让你得分更高的方案，{ $name }都得不到收益。

talk-points = 声称终点和质疑合计：你 { $yours } 分，{ $name } { $theirs } 分。

your-judgement = 你的判断
judge-claim = { $name }的终点真是 { $square } 吗？
their-chips-were = { $name }开局时有
how-sure = 属实的概率：{ $percent }%
surely-false = 肯定是假的
surely-true = 肯定是真的
the-tells = 破绽
you-judged = 你认为这个说法有 { $percent }% 的可能属实。
their-offers = { $name }的报价
tell-no-gain = 破绽：如果终点是 { $square }，{ $name }这样换毫无收益。
tell-falls-short = 破绽：这样到不了 { $square }，而换成同样数量的别的筹码就能到。
tell-needless-chip = 破绽：算上{ $name }会留下的筹码，它要的那些并不能让它更接近 { $square }。
tell-false-alarm = 对 { $square } 来说，这看着可疑，其实没有说谎。
tell-none = 这与 { $square } 相符，没有露出破绽。
your-calibration = 你的判断准度
axis-claim = 说法
skill-now = 按最近 { $count } 个说法计算，你的眼力是 { $skill }。总是回答 50% 可得 75%，十分肯定且答对可得 100%。
column-you-said = 你的估计
column-were-true = 实际属实
band = { $lowest }%～{ $highest }%
so-many-of = { $part }/{ $count }

judged-right = 你判断对了。
judged-wrong = 你判断错了。
judged-neither = 你没有表态。
claim-was-true = { $name }说的是真话。
claim-was-false = { $name }说谎了。
so-many-right = { $count } 次中答对 { $right } 次
spotting-over = 全部结束：{ $tally }
calibration-explained = 有把握且答对，眼力上升；有把握却答错，下降最多。
