type-a-nickname = 取个昵称吧。老师会看到它，也可能展示给全班。
hand-in-your-code = 提交成绩：把它对准老师的摄像头，或把成绩码复制到聊天或表单里。
result-code = 你的成绩码
result-code-as-qr = 你的成绩码，供扫描
joining-class = 你正在加入班级 { $class }。
result-of-student = 这是{ $name }在班级 { $class } 的成绩。
result-in-class = 这份成绩属于班级 { $class }。
misnamed-class-title = 班级名称不对
misnamed-class = 老师将无法统计来自“{ $name }”的成绩。请逐字核对名称。如果老师给的是链接而不是名称，请打开完整的链接。
type-the-name-again = 重新输入名称
join-anyway = 仍要加入
is-this-you-title = 是你吗？
is-this-you = 已经有人在这台设备上用“{ $name }”玩过了。
this-is-me = 是我，接着玩
this-is-not-me = 不是，换个昵称

text-spotting-a-liar-89dde5 = 识破谎言
text-get-to-your-goal-3d4546 =
    # 走到你的终点

    - 每走一步，要花一枚与那一格同色的筹码。到达你的**秘密终点**可得 500 分。
    - 和电脑智能体亚历克斯交换筹码。你可以接受报价、自己报价，或放弃谈判。
    - 双方都可以说出一个终点，**真假不限**。
text-alex-65d145 = 亚历克斯
text-did-you-believe-the-911c50 = 你相信亚历克斯说的终点吗？
text-yes-b3a436 = 是
text-no-61e6be = 否
text-alex-named-no-goal-06bffa = 亚历克斯没说终点
text-before-you-compare-notes-5e84d0 =
    # 和同学交流之前

    对班里一部分同学，亚历克斯只要觉得有利可图，就会**谎报终点**；对其他同学，它从不说谎。你遇到的是哪一种？先别把你的猜测说出来。
text-well-played-ed6773 = # 玩得不错

text-fairness-and-framing-9d1572 = 公平与框架效应
text-make-one-offer-in-7b83a0 =
    # 只报一次价

    - 每局你向亚历克斯**报价一次**。它是电脑智能体，会仿照真人的做法回应。
    - 如果亚历克斯接受，双方就按报价分配；否则双方保持原样。
    - 尽量多得分。
text-before-you-compare-notes-33f680 =
    # 和同学交流之前

    所有人玩的都是**同样的几局**，分值也一样。一部分同学看到的是棋盘和筹码，其他同学只看到一张数字表格。

text-trust-and-reputation-c22291 = 信任与声誉
text-promises-bind-nobody-you-67992d =
    # 承诺没有约束力

    - 你和电脑智能体帕特各缺三枚筹码，而且只有对方才有。
    - 每轮先**谈妥**交换，再**暗中交付**筹码（给什么随你），然后**移动**。
    - 到达终点得 100 分，每剩一枚筹码得 5 分。
    - 你和帕特不止玩一局。
text-pat-ce5b18 = 帕特
text-did-you-trust-pat-377eed = 你当时相信帕特会按承诺交付吗？
text-before-you-compare-notes-754944 =
    # 和同学交流之前

    对方兑现多少，帕特就兑现多少，所以它**可能对你失信过**。对一部分同学，它会把上一局的事记到下一局；对其他同学，它每局都从头开始。

text-growing-the-pie-754084 = 把蛋糕做大
text-split-the-goods-you-026adf =
    # 分配物品

    - 你和电脑智能体山姆分几种物品。你能看到每种物品**对你**值多少，但看不到对山姆值多少。
    - 你可以询问、告知和报价。说的话都不必是真的。
    - 要成交，须在五分钟内分完每一份物品，并由**双方签字**。
text-sam-3fa735 = 山姆
text-did-you-believe-all-d7c097 = 山姆告诉你的，你全都相信吗？
text-before-you-compare-notes-124e64 =
    # 和同学交流之前

    对一部分同学，山姆力求公平，而且说真话。对其他同学，它开价很高，还**夸大了自己不成交时的得分**。

text-agree-on-a-price-9d21ed =
    # 谈定价格

    - 你要买或卖一辆车，电脑智能体山姆是另一方。**双方各有一条秘密底线**。
    - 阅读背景说明，**在首次报价前做好准备**：定下目标和底线。
    - 你先报价，之后双方轮流，最多八轮。接受报价后不能反悔；你也可以放弃谈判。
text-what-do-you-think-150d2d = 你认为山姆的底线是多少？也就是说，越过哪个价格，山姆就宁可不成交？请以美元作答。
text-before-you-compare-notes-0cc248 =
    # 和同学交流之前

    一部分同学买车，其他同学卖车，每人面对各自的山姆。你的得分只和**角色相同**的同学比较。在所有人完成之前，请不要透露双方的底线。

text-agree-on-a-job-dc110c =
    # 谈定一份工作

    - 你和电脑智能体山姆商定一份工作的八项条件。你能看到每个选项**对你**值多少，但看不到对山姆值多少。
    - 阅读背景说明，**在首次报价前做好准备**：定下目标和底线，再猜猜山姆最看重什么。
    - 双方轮流报价，最多十轮，随时可以询问和告知。接受报价后不能反悔；你也可以放弃谈判。
text-before-you-compare-notes-32611b =
    # 和同学交流之前

    一部分同学是求职者，其他同学是招聘方，每人面对各自的山姆。你的得分只和**角色相同**的同学比较。在所有人完成之前，请不要透露山姆的计分表。
