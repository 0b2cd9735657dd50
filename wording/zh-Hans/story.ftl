the-story = 故事模式
story-damaged = 无法读取你的故事进度。你的对局仍保存在数据页。
start-again = 重新开始
leave-the-story = 离开
chapter-of = 第 { $number } 章，共 { $count } 章
chapter-title =
    第 { $number } 章 · { $number ->
        [1] 交换
        [2] 公平
        [3] 秘密终点
        [4] 谎言
        [5] 承诺
       *[6] 把蛋糕做大
    }
scene-idea =
    { $scene ->
       *[trade] 每走一步要花一枚筹码。你还差一枚。
        [lopsided] 妮瓦只报一次价。你拒绝，就谁也没有收益。
        [offer] 这次由你报价，只有一次。索尔可能会拒绝。
        [hidden-goal] 现在你们各有一个秘密终点。轮流报价吧。
        [lie] 谁都可以说出终点，谁都不必说真话。
        [promise] 这一次，交易没有约束力。双方各自暗中决定交付什么。
        [pie] 不用筹码了。你和阿本要分露营装备，你们的喜好各不相同。
    }
scene-greeting =
    { $scene ->
       *[hidden-goal] 我是艾达。我知道自己要去哪里，你可不知道。
        [lie] 我是米拉。我要去哪里，这就明明白白告诉你。
        [promise] 我是佩里。我能信得过你吗？
        [pie] 问问我喜欢什么吧。说不定能双赢。
    }
scene-mind =
    { $scene ->
       *[trade] 我是巴特。我专找让双方收益都很高的交换。
        [lopsided] 我给你的，只比一无所得多一点点。我的算式里没有公平这一项。
        [offer] 我是从真人的回应中学来的。和他们一样，我也可能拒绝太不公平的报价。
        [hidden-goal] 我从你要的筹码推测你的终点。每次报价都会透露点什么。
        [lie] 我会琢磨你是怎么看我的。说谎划算，我就说。
        [promise] 只要你守信，我就守信。
        [pie] 你说什么我都信。把你最不喜欢的拿来交换，蛋糕就变大了。
    }
begin-scene = 开始
next-scene = 继续
see-their-thoughts = 看看{ $name }怎么想
own-chips = 你的筹码
spare-chip = 我多一枚 { $give }，换你的 { $get } 好吗？
take-it-or-leave-it = 你总归有收益。所以你会接受的，对吧？
make-me-an-offer = 来吧，你选哪个？
let-me-think = 让我想想……
say-deal = 成交
no-thanks = 不了，谢谢
tip-on-a-claim = 米拉的报价真能让米拉走到那里吗？用报价下方的按钮检验一下这个说法。
both-gains = 你 { $yours } · { $name } { $theirs }
outcome-traded = 交换一次，你们就都到了终点。
outcome-not-traded = 没有交换，你们都到不了终点。
outcome-took-little = 你拿了 { $yours } 分，让妮瓦拿走了 { $theirs } 分。
outcome-punished = 你舍弃了几分，让妮瓦丢了一大笔。
outcome-offer-taken = 索尔接受了你的报价：索尔得 { $theirs } 分，你得 { $yours } 分。
outcome-offer-refused = 索尔拒绝了你的报价，谁也没有收益。
outcome-hidden-goal = 艾达要去的是这里。
outcome-lie-caught = 米拉说了谎，被你识破了。
outcome-lie-believed = 米拉说了谎，而你信了。
outcome-lie = 米拉对你说了谎。
outcome-promise-kept = 你本可以骗佩里，却守住了承诺。
outcome-promise-broken = 你对佩里失信了。
outcome-no-promise = 你没有对佩里做任何承诺。
outcome-pie = 你和阿本拿到了最高总分的 { $percent }%。
outcome-no-pie = 你和阿本把机会全浪费了。

what-you-did = 你的经历
gains-against = 你的收益是 { $yours } 分，{ $name }是 { $theirs } 分。
no-deal-with = 你和{ $name }没有成交。
you-lied-to = 你对{ $name }说了假话。
your-style =
    谈判桌上，你是{ $style ->
       *[team-player] 好搭档
        [straight-shooter] 直性子
        [charmer] 交际高手
        [poker-player] 牌桌老手
    }。
your-style-words =
    { $style ->
       *[team-player] 你从没骗过人，还常常让对方多得一些。
        [straight-shooter] 你从没骗过人，该你的也据理力争。
        [charmer] 你没全说实话，却还是常常让对方多得一些。
        [poker-player] 你没全说实话，该你的也绝不放手。
    }
story-line =
    Counteroffer 说，我在谈判桌上是{ $style ->
       *[team-player] 好搭档
        [straight-shooter] 直性子
        [charmer] 交际高手
        [poker-player] 牌桌老手
    }。你呢？
