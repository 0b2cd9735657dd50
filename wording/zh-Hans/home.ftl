own-table = 自定义分值表

about-contract = 谈价格、谈工作、谈租约。你会拿到一个角色和一张秘密计分表，双方轮流报价。
own-case = 自建案例
case = 案例
case-used-car = 二手车：只谈价格
case-job-offer = 录用条件：八个议题
case-lease = 租约：不只谈价格
case-no-zone = 钢琴：只谈价格
case-random = 随机供货合同
case-role =
    { $seat ->
        [0]
            { $case ->
                [job-offer] 求职者
                [lease] 租户
               *[other] 买方
            }
       *[1]
            { $case ->
                [job-offer] 招聘方
                [lease] 房东
                [random] 供应商
               *[other] 卖方
            }
    }

headline = 她能看透你。你能看透她吗？
pitch = 和会揣摩你、还可能说谎的智能体讨价还价，再看看它们当时在想什么。
watch = 观战
lab = 实验室
teach = 教学
build-a-study = 创建研究
learn = 两分钟上手
spot-the-liar = 识破谎言
continue-unfinished = 继续未完成的对局
play-against = 对阵{ $name }
seat = 谁先报价
seat-first = 我先
seat-second = 对方先
seat-alternate = 轮流
series-length = 玩几局
length-open = 不限局数
length = { $count } 局
about-hidden-goals = 轮流报价交换筹码，而对方可能谎报自己要去哪里。你玩多久，它就琢磨你多久。
about-multi-issue = 限时分配几种物品，可以交谈、发表情、讨人情。摸清对方看重什么，就能双赢。
about-one-shot = 一次报价，一次回应，没有秘密。这是最快的游戏：可以当作任务来玩，也可以只看一张分值表。
role = 你的角色
role-proposer = 我报价
role-responder = 我回应
role-alternate = 轮流
presentation = 呈现方式
presentation-task = 任务
presentation-payoffs = 任务加分值
presentation-table = 表格
about-promises = 一轮一轮交换筹码，任何交易都没有约束力。佩里和你一对一，筹码公开。其他对手的筹码不公开，空位由陌生人补上。
table-size = 本桌人数
duel-only = 与{ $name }对局时总是两人。
players = { $count } 人
peers = 另外十位，仿照学生设计的智能体
learn-game = 学玩“{ $game }”
series = 谈什么
series-league = 三局：联赛系列
series-iago = 三局：IAGO 示例系列
series-shuffled = 三局：分值打乱
series-random = 三局：随机分值表
series-job-offer = 故事：录用条件
series-camping = 故事：露营
series-estate = 故事：遗产
clock = 计时
clock-on = 7 分钟
clock-off = 不计时
credit = “秘密终点”依据 Sverre Brok 的“The influence of lying in a negotiation setting: Colored Trails”（2023）以及 de Weerd、Verbrugge 和 Verheij（2017）。ToM 指心智理论（theory of mind）。“多项议题”依据 Xu、Hale、Pritchard 和 Sen（2020）以及 Mell 和 Gratch 的 IAGO。“一锤定音”和“口头承诺”依据 Gal、Grosz、Kraus、Pfeffer 和 Shieber（2010）；“口头承诺”还依据 Talman、Gal、Hadad 和 Kraus（2005），转引自 Talman 未注明日期的学位论文，其中的智能体为重新构建的版本。
start-the-story = 开始故事
go-on-with-the-story = 继续故事
see-your-style = 谈判风格
sound = 声音
greeting = 我只要绿色那枚，真的。
my-games = 我的战绩
the-games = 全部游戏
in-short-hidden-goals = 交换筹码，小心对方谎报去向。
in-short-one-shot = 一次报价，一次回应。你会有多公平？
in-short-promises = 交易没有约束力。谁会守信？
in-short-multi-issue = 赶在时间用完之前分好物品。
in-short-contract = 为价格、工作或租约讨价还价。
for-a-class = 用于课堂
for-a-class-words = 学生扫码加入，成绩直接变成你的幻灯片。
for-a-study = 用于研究
for-a-study-words = 从模板到 Prolific 链接，不用写代码。
for-an-agent = 自己写智能体
for-an-agent-words = 用 Python 编写，找我们的智能体和真人来测试。
agent-is-a-program = 智能体可以是基于我们 Python 包的一个类，也可以是任何语言写的、能逐行读写 JSON 的程序。源代码里每个游戏都有一个简短的示例。下面的命令让它对阵米拉：
agent-meets-people = 下面的命令把它接入主机，供真人对阵：
manual = 手册（英文）
watch-our-agents = 看看我们的智能体怎么想
rerun-experiments = 重做论文中的实验
take-on = 挑战{ $name }
ladder = 按这个顺序挑战
more-opponents = 更多对手
spotting-words = 你要和斯莱玩 { $count } 个短局。斯莱每局都会说出一个终点，大约一半是假的。留意斯莱要哪些筹码，每局结束后判断那个终点是真是假。这里只看你的判断，不看得分。
start-spotting = 开始
not-now = 以后再说

show-everything = 显示全部功能
first-move =
    { $game ->
       *[hidden-goals] 朝你的终点每走一步，要花一枚与那一格同色的筹码。点筹码来交换，然后发送报价。
        [one-shot] 朝终点每走一步，要花一枚与那一格同色的筹码。点筹码来交换。你只能报价一次。
        [promises] 朝终点每走一步，要花一枚与那一格同色的筹码。缺什么就开口要。交易没有约束力。
        [multi-issue] 每种物品都标着对你的分值。分好后发送报价。对方的喜好和你不同。
        [contract] 选好条款，作为报价发出去。对方看不到你的分值，你也看不到对方的。
    }
second-move = 接受对方的报价，或者还价。现在你还可以说出终点（真假不限），也可以交谈。
third-move = 寻路器现在能显示：任意一组筹码能让你或对方走到哪里。

todays-deal = 今日一局
daily-against = 对阵{ $name }
daily-pitch = 只要三分钟，所有人同一张棋盘。
daily-done = 午夜更新下一局。
daily-rules = 玩一局“秘密终点”，每方最多报价六次。只有第一次尝试算数。分享的那行文字只有你的星星和每次报价的标记，不会剧透。
play-todays = 玩今日一局
go-on-with-todays = 继续今日一局
see-todays-result = 再看结果
this-week = 本周
day-played = ，已玩
weekday-letter =
    { $day ->
        [0] 一
        [1] 二
        [2] 三
        [3] 四
        [4] 五
        [5] 六
       *[other] 日
    }
weekday =
    { $day ->
        [0] 星期一
        [1] 星期二
        [2] 星期三
        [3] 星期四
        [4] 星期五
        [5] 星期六
       *[other] 星期日
    }
streak =
    { $count ->
        [0] 开始打卡
        [1] 已打卡 1 天
       *[other] 连续打卡 { $count } 天
    }

challenged = 朋友向你发起了挑战
challenged-words = 你将对阵{ $name }，玩的和朋友是同一局。结束后看看谁的收益更高。
take-the-challenge = 接受挑战
back-to-challenge = 返回对局
learn-first = 先学玩法

no-games-yet = 玩完一局，你的星星就会出现在这里。它们只保存在本设备上。
your-stars = 你的星星
stars-in-games = { $count } 局共获 { $stars } 颗星
lies-none = 你还没竞猜过对手是否说谎。
lies-so-far = 竞猜对手是否说谎，你 { $count } 次中猜对 { $right } 次。
lies-then-and-now = 竞猜对手是否说谎，你最初 { $count } 次中猜对 { $first } 次，最近 { $count } 次中猜对 { $latest } 次。
record-opponent = 对手
record-games = 局数
record-deals = 成交
record-at-par = 达到基准
record-best = 最佳
damaged-results = 有 { $count } 条已保存的结果损坏，未计入。
forget-record = 清除战绩
forget-record-words = 你的星星、竞猜和连续打卡天数将从本设备清除。对局本身仍保留在数据页。
keep-record = 保留
forget-for-good = 清除
