after-offer = 第 { $number } 次报价后

trade-you = 给出 { $give }，得到 { $get }
flag-your-goal = 你的终点
flag-they-say = { $name }声称
flag-you-say = 你声称
flag-what-if = 假如？

rules-goal = 双方都从正中出发，各有一个秘密终点，就在某个带圈的格子上。
rules-walk = 每走上一格，要花一枚同色的筹码。谈判结束后，会自动替你走最佳路线。
rules-score = 每靠近终点一步得 { $step } 分，到达终点得 { $goal } 分，每剩一枚筹码得 { $chip } 分。
rules-turns = 轮到你时，可以报价，提出全部八枚筹码的分法；可以接受对方的报价；也可以放弃谈判，保留自己的筹码。
rules-cost = 每次报价，双方各扣 { $cost } 分。到第 { $limit } 次报价时，本局以不成交结束。
rules-claims = 报价时可以说出你的终点，真假不限。对方也可以。其他发言和表情不影响得分。
target = 要去的终点
toward = 前往 { $square }
best-path = 最佳路线：{ $squares }
steps-nearer = 靠近 { $count } 步
goal-reached = 到达 { $square }
goal-missing = 到不了 { $square }：缺 { $chips }
goal-not-worth-it = 能到 { $square }，但留着筹码更值
chips-left = 剩 { $count } 枚筹码
total-you-if = 假如终点是 { $square }，你的得分
total-them-if =
    假如{ $kind ->
        [person] 对方
       *[agent] 它
    }的终点是 { $square }，{ $name }的得分
offer-price = 每次报价，双方各扣 { $cost } 分
offers-so-far = 已报价 { $count } 次：双方各 { $cost } 分
offers-left =
    { $count ->
        [0] 不能再报价了
       *[other] 只能再报价 { $count } 次
    }
their-offer-with-claim = { $name }的报价，并称“我的终点是 { $square }”
message-prompt = 告诉{ $name }你的终点是…
message-hint = 任选一个带圈的格子，真假不限。
message-picking = 请在棋盘上选一个带圈的格子。
message-true = 这是真话。
message-false = 这是谎言：你的终点是 { $square }。
say-nothing = 不说
true-goal-entry = { $square }（真）
pick-on-board = 在棋盘上选

history-empty = 你能看到{ $name }的筹码，但双方都看不到对方的终点。
claim = 我的终点是 { $square }。
test-claim = 检验说法
offers-ran-out = 报价次数已用完

lesson-take = 你的终点是 { $square }。每走一步，要花一枚与那一格同色的筹码，而你还缺 { $chips }。想要哪枚，就在{ $name }的托盘里点它。
lesson-give = 现在你的路线能到 { $square } 了，得分也大涨。{ $name }会想要点回报。你用不上 { $chips }，移一枚过去吧。
lesson-claim = { $name }看不到你的终点。你可以照实说，也可以拿别的格子唬人。从列表里选一个。
lesson-wait = { $name }正在琢磨你要去哪里……
lesson-test = { $name }想换个方案，还说自己的终点是 { $square }。真的吗？点聊天里的“检验说法”。
lesson-answer-tested = 棋盘显示的是：假如这个说法属实，这个报价能给{ $name }带来什么。说得通吗？现在请接受、发送新报价，或放弃谈判。
lesson-answer = 把{ $name }的报价和不成交比一比，然后接受、发送新报价，或放弃谈判。

did-call-out = 我质疑，你在说谎。

rules-message-cost = 每说一次终点，说的一方扣 { $cost } 分。
rules-call-out = 每局有一次机会，可以在轮到你时质疑对方最近的说法。结束时，如果那确是谎言，你得 { $reward } 分，否则扣 { $penalty } 分。
message-prompt-at-a-cost = 花 { $cost } 分告诉{ $name }你的终点是…
rules-caught = 说谎并被质疑的玩家扣 { $penalty } 分。
call-out = 质疑 { $square }：+{ $reward } 或 −{ $penalty }
