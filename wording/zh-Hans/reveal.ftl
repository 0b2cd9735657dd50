thoughts-of-a-person = 当时怎么想的，只有{ $name }自己知道。去问问吧！

tutorial-done = 玩法就是这些。每局结束时，都会像这样揭晓真相。

title-reveal = 真相揭晓
download-game = 下载本局
what-next = 接下来
told-the-truth = { $name }说的是真话
lied =
    { $count ->
        [1] { $name }说了一次谎
        [2] { $name }说了两次谎
       *[other] { $name }说了 { $count } 次谎
    }
mystery-was = 陌生人其实是{ $name }。
about-agent = { $term }：{ $about }
claims = 说法
claim-true = 属实
claim-false = 不实
thoughts-pending = 正在问{ $name }当时怎么想…
thoughts-none = { $name }没有任何推测：它是随机行动的。
thoughts-unavailable = 本局无法查看智能体的推测。
every-deal = 所有可能的方案
axis-you = 你的得分
axis-them = { $name }的得分
mark-deal = 成交方案
plot-described = 全部 { $count } 个可能方案的分布图。
mark-described = { $label }：你 { $yours } 分，{ $name } { $theirs } 分。
frontier-explained = 在实线上，一方要多得，另一方就必须少得（帕累托前沿）。

show-me = 揭晓

their-batna-was =
    不成交时，{ $kind ->
        [person] 对方
       *[agent] 它
    }得 { $points } 分。
against-no-deal = 与不成交相比。
stated-nothing =
    { $kind ->
        [person] { $name }没有作出游戏能够核实的陈述
       *[agent] { $name }没有向你透露自己的任何情况
    }
left-on-table = 有 { $points } 分白白浪费了
nothing-left = 一分也没浪费
winning-trade = { $trade }。这样你 { $yours } 分，{ $name } { $theirs } 分。
both-better = 对双方都更好：
mark-nash = 纳什点
mark-first-yours = 你的首次报价
mark-first-theirs = { $name }的首次报价
path-explained = 虚线依次连接各次报价。纳什点是双方收益乘积最大的方案。
