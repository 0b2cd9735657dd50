tom2-lying-trait = 有利就说谎
tom2-lying-about = 会琢磨你以为它想要什么；只要能谈得更划算，就故意误导你。
tom2-lying-term = 说谎型 ToM2

tom2-honest-trait = 精明但诚实
tom2-honest-about = 会琢磨你以为它想要什么。要么说真话，要么不说。
tom2-honest-term = 诚实型 ToM2

tom1-misleading-trait = 什么管用说什么
tom1-misleading-about = 会琢磨你想要什么；哪个终点可能让你答应，就说哪个。
tom1-misleading-term = 误导型 ToM1

tom1-honest-trait = 实实在在
tom1-honest-about = 会琢磨你想要什么。很少说出终点，说了就不会有假。
tom1-honest-term = 诚实型 ToM1

tom0-trait = 全凭经验
tom0-about = 根本不知道你有终点。以前怎么要管用，就还怎么要，偶尔会说错话。
tom0-term = ToM0

skeptic-trait = 从不轻信
skeptic-about = 会拿你说的话对照你要的东西，还记得你有没有说过谎。自己从不说谎。
skeptic-term = 怀疑者（原创）

suspect-trait = 一半时候在说谎
suspect-about = 八个短局，每局说出一个终点。你来判断它有多大可能是真的。
suspect-term = 识破谎言

erratic-trait = 粗心大意
erratic-about = 报价时常常弄错一枚筹码，偶尔还说个谎。
erratic-term = 冒失鬼（原创）

diplomat-trait = 善找最佳交换
diplomat-about = 先问几个关键问题，再提出对双方都合适的报价，并随时间推移让步。从不说谎。
diplomat-term = 外交家（原创）

adaptive-trait = 边试边学
adaptive-about = 对每类玩家尝试不同的打法，留下有效的那些。
adaptive-term = 自适应（原创）

person-trait = 共用这台设备
person-about = 另一位真人。你们轮流使用这台设备，谁也看不到对方的秘密。
person-term = 双人对局

remote-trait = 各用各的设备
remote-about = 一位真人，通过链接或房间码加入。
remote-term = 通过主机联机

mystery-trait = 会是谁呢？
mystery-about = 由其他某位对手乔装而成。第一局结束后揭晓身份。
mystery-term = 神秘对手
outside-trait = 外来客
outside-about = 它是别人编写的，我们说不清它怎么思考。
outside-term = 外部智能体

tom2-silent-trait = 用报价说话
tom2-silent-about = 会琢磨你以为它想要什么，但从不说出终点。
tom2-silent-term = 沉默型 ToM2

tom1-silent-trait = 静静观察
tom1-silent-about = 会琢磨你想要什么，但从不说出终点。
tom1-silent-term = 沉默型 ToM1

tom0-silent-trait = 碰碰运气
tom0-silent-about = 以前怎么要管用，就还怎么要，从不说出终点。
tom0-silent-term = 沉默型 ToM0

draft-trait = 自有一套
draft-about = 请你和它轮流挑选，摸清你的喜好，然后寸步不让。
draft-term = 轮流挑选智能体

builder-trait = 公平坦诚
builder-about = 相信你的话，也告诉你它喜欢什么，一点一点谈成交易。
builder-term = 仿 IAGO 的 Pinocchio

competitor-trait = 谈判强硬
competitor-about = 开价高，让步慢，还可能夸大自己不成交时的得分。
competitor-term = 竞争者

bluffer-trait = 好生大方
bluffer-about = 声称想要你想要的东西，好让放手显得像是忍痛割爱。
bluffer-term = “固定蛋糕”说谎者

favor-trader-trait = 心里有本账
favor-trader-about = 遇到对它重要的一局就向你讨人情，谁欠谁都记得。
favor-trader-term = 人情交易者

boulware-trait = 硬撑到底
boulware-about = 大半局几乎不动，只在轮数快用完时才让步。
boulware-term = 仿 Faratin 的 Boulware 策略

linear-trait = 稳步退让
linear-about = 不管你怎么做，每轮都多让一点。
linear-term = 仿 Faratin 的线性策略

conceder-trait = 急于成交
conceder-about = 一开始大幅让步，之后越让越少。
conceder-term = 仿 Faratin 的让步策略

tit-for-tat-trait = 你让我也让
tit-for-tat-about = 你上次报价让了多少，它就让多少；你收回，它也收回。
tit-for-tat-term = 仿 Faratin 的一报还一报策略

micro-trait = 小步挪动
micro-about = 你每提一个新报价，它就做出最小的一点让步。
micro-term = 仿 de Jonge 的 MiCRO

social-trait = 深谙人心
social-about = 学过人们会接受哪些报价，也可能向你讨人情。回应起来像真人。
social-term = 社会偏好

nash-equilibrium-trait = 能少给就少给
nash-equilibrium-about = 给你的只比不成交好一点点；自己只要有收益就接受。
nash-equilibrium-term = 纳什均衡

nash-bargaining-trait = 分享收益
nash-bargaining-about = 提出让双方收益都很高的方案；自己只要有收益就接受。
nash-bargaining-term = 纳什议价

rational-trait = 从不赌气
rational-about = 只要比不成交好，再不公平的报价也接受，并认为你也会这样。
rational-term = 理性回应方

purb-trait = 你守信，我守信
purb-about = 寻找对双方都合适的交易；只要你守信，它就守信。
purb-term = PURB

multi-personality-trait = 因人而变
multi-personality-about = 判断你有多肯帮忙、有多诚实，再选一种相应的性格。
multi-personality-term = 多重性格

personality-hh-trait = 大方又守信
personality-hh-about = 公平的交易都接受，每个承诺都兑现。
personality-hh-term = 高合作度，高可靠度

personality-hm-trait = 大方但不靠谱
personality-hm-about = 公平的交易都接受，但不一定兑现。
personality-hm-term = 高合作度，中可靠度

personality-mh-trait = 谨慎又守信
personality-mh-about = 跟赢得它信任的人交易，每个承诺都兑现。
personality-mh-term = 中合作度，高可靠度

personality-mm-trait = 谨慎但不靠谱
personality-mm-about = 跟赢得它信任的人交易，但不一定兑现。
personality-mm-term = 中合作度，中可靠度

personality-lh-trait = 强硬但守信
personality-lh-about = 要得多，给得少，每个承诺都兑现。
personality-lh-term = 低合作度，高可靠度

personality-lm-trait = 强硬又不靠谱
personality-lm-about = 要得多，给得少，还不一定兑现。
personality-lm-term = 低合作度，中可靠度

personality-ll-trait = 从不兑现
personality-ll-about = 什么都敢承诺，却一枚筹码也不给。
personality-ll-term = 低合作度，低可靠度

peer-a-trait = 绝不原谅
peer-a-about = 缺筹码时等量交换；你一旦失信，它就不再兑现。
peer-a-term = 学生设计的智能体 A

peer-b-trait = 有求于人才兑现
peer-b-about = 卡得越久，报价越大方；一旦凑齐所需，就不再兑现。
peer-b-term = 学生设计的智能体 B

peer-c-trait = 能给多少给多少
peer-c-about = 缺筹码时才开口，还可能承诺自己没有的筹码。
peer-c-term = 学生设计的智能体 C

peer-d-trait = 精打细算
peer-d-about = 按你以往守信的比例来掂量每个报价。
peer-d-term = 学生设计的智能体 D

peer-e-trait = 欠账免谈
peer-e-about = 给出的绝不多于得到的；你还欠它筹码时，它不跟你交易。
peer-e-term = 学生设计的智能体 E

peer-f-trait = 趁火打劫
peer-f-about = 趁你卡住时要求以一换三，事后还很少兑现。
peer-f-term = 学生设计的智能体 F

peer-g-trait = 答应多，兑现少
peer-g-about = 只在缺筹码、且得到的不少于给出的时候才兑现。
peer-g-term = 学生设计的智能体 G

peer-h-trait = 不见兔子不撒鹰
peer-h-about = 要价很狠，而且只对信誉好的人兑现。
peer-h-term = 学生设计的智能体 H

peer-i-trait = 一报还一报
peer-i-about = 为了所需的筹码不惜代价；你失信，它也失信。
peer-i-term = 学生设计的智能体 I

peer-j-trait = 说到做到
peer-j-about = 只承诺自己富余的筹码，而且一定交付。
peer-j-term = 学生设计的智能体 J

trickster-trait = 只会一招
trickster-about = 或拖延，或死磕，或说谎，或赖账，用来试探别的智能体能被逼到哪一步。
trickster-term = 捣蛋鬼（原创）

scripted-trait = 照本宣科
scripted-about = 不管你怎么做，都按事先写好的脚本报价。
scripted-term = 脚本对手

random-trait = 全凭运气
random-about = 随便行动，随便声称，毫无理由。
random-term = 随机基线
