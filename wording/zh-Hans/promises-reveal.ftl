table-was-learned = 它是根据每种性格至今带来的收益做出这个选择的。

guess-title = 对手都是什么性格？
guess-hint = 每个对手都有一种性格：有多愿意交易，又有多守信。想猜就猜猜看。
no-guess = 不猜
type-hh = 大方，总是兑现（HH）
type-hm = 大方，有时兑现（HM）
type-mh = 谨慎，总是兑现（MH）
type-mm = 谨慎，有时兑现（MM）
type-lh = 强硬，总是兑现（LH）
type-lm = 强硬，有时兑现（LM）
type-ll = 从不兑现（LL）
type-multi = 因人而变
type-other = 自有一套规则
guessed-right = 你猜对了
guessed-wrong = 你猜的是：{ $guess }
steps-short =
    { $count ->
        [0] 你到达了终点
       *[other] 你离终点还差 { $count } 步
    }
against-going-alone = 与完全不交换相比。
from-others = 你自己的棋子和筹码带来 { $own } 分，其他人的得分带来 { $others } 分。
who-they-were = 对手的身份
stranger-was = { $stranger }其实是{ $name }
name-and-trait = { $name }：{ $character }
all-hands = 各人的筹码
column-player = 玩家
column-dealt = 初始
column-left = 剩余
trust = 信任
whose-estimate = 谁的估计
what-they-made-of-you = { $name }对你的判断
cooperation = 你的合作度
reliability = 你的可靠度
axis-round = 轮次
axis-end = 结束
row-your-type = 你的类型
row-it-played = 它的应对
trend-described = { $title }，各轮依次为：{ $shares }。
read-you-as = 最后，{ $name }认为你是“{ $read }”型，并以“{ $shown }”型来应对。
purb-measures = 在{ $name }看来，合作度是你的报价中给得多、要得少的比例，可靠度是你承诺的筹码中实际交付的比例。
peer-measures = { $name }只看你兑现了多少次承诺。
broken-promises = 失信情况
broken-count =
    { $count ->
        [0] 没有人做过承诺
       *[other] { $count } 次承诺中有 { $broken } 次失信
    }
round-to = 第 { $round } 轮，对{ $name }
round-to-you = 第 { $round } 轮，对你
