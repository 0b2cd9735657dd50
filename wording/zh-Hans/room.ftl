share-this-device = 和朋友共用本设备玩
host-unreachable = 主机没有响应。请检查网络连接。
host-of-another-version = 本页面与主机的版本不同。请刷新页面。
not-opened-title = 无法开局
not-opened = 主机给出的原因如下。
no-answer-title = 主机尚未响应
no-answer = 本页面会继续尝试。请确认你和主机在同一个网络中。如果是在课堂上，老师可以给你别的参与方式。
reconnecting = 连接已断开，正在重试。你的座位仍然保留。
host-cannot-save = 主机暂时无法保存任何内容，所以所有对局都已暂停。你已看到的内容都没有丢失。请不要关闭本页面。

type-the-code = 请输入房间码，例如 K7PM-2Q。
code-mistyped = 房间码输错了，请逐字核对。
no-such-room = 此主机上没有这个房间码对应的房间。它可能已经关闭。
type-your-name = 请输入你的姓名或学号。老师以及和你对局的人都会看到。
name-taken-title = 这个名字已有人使用
name-in-use = 有人正在用“{ $name }”这个名字玩。如果那是你的另一台设备，请先关闭那边的页面，再重试。
name-was-used = 已经有人用“{ $name }”加入过。是你吗？
choose-another-name = 换个名字
room-elsewhere-title = 你已在别处继续
room-elsewhere = 你的座位已在另一个标签页或另一台设备上打开。你可以切换回这里。
room-full-title = 座位已满
room-full = 如果其中有你的座位，请用当初加入时的浏览器打开链接。
room-closed-title = 此房间已关闭
room-closed = 不再接受新玩家。
room-fault-title = 无法打开房间
room-fault = 请把下面的内容转告向你提供链接的人。
seat-unknown-title = 主机找不到你的座位
seat-unknown = 主机可能重新设置过。你可以作为新玩家加入。
join-again = 重新加入
removed-title = 你已被移出房间
removed = 你可以重新加入，从中断的地方继续。
banned = 你不能再加入此房间。
replaced-title = 智能体接替了你的座位
replaced = 你离开期间，其他人继续玩了下去。请找他们要一个新链接。
data-on-host = 你的数据将保存在 { $host }，即运行本研究的服务器上。
text-goes-to = 你在对局中输入的文字还可能被发送至 { $service }。

invitation-link = 邀请链接
invitation-as-qr = 邀请二维码
send-this-link =
    { $count ->
        [1] 把这个链接发给你的朋友。两人到齐后就开始。
       *[other] 把这个链接发给 { $count } 位朋友。所有人到齐后就开始。
    }
only-this-computer = 这个地址只能在这台电脑上使用。要让朋友用别的设备加入，请在启动主机时加上 --bind 0.0.0.0，再打开它显示的地址。
waiting-title = 等待中
waiting-for-partners = 还差 { $count } 位玩家
waiting-for-start = 正在等待{ $contact }宣布开始
keep-this-page-open = 请不要关闭本页面。游戏会自动开始。
then-an-agent = 如果 { $time } 内没有人来，你将不再等待，直接开始，由电脑智能体补位。
then-study-ends = 如果 { $time } 内没有人来，研究将结束，你会得到一个证明你等待过的代码。
waiting-for-the-others = 正在等待其他人。

the-others = 其他玩家
is-here = { $name }已到场
is-ready = { $name }已准备好
wants-a-rematch = { $name }想再来一局
is-offline = { $name }已离线
has-left = { $name }已离开
agent-has-seat-of = 智能体正在替{ $name }玩
seat-kept-for = 座位还会保留 { $time }
seat-an-agent = 智能体补位
typed-messages = 文字消息
type-a-message = 输入消息
send-message = 发送
all-messages = 消息
fewer-messages = 收起
rematch = 再来一局
paused-by = { $contact }暂停了游戏，计时已停止。
message-from = 来自{ $contact }：
move-was-stale = 局面已经变了，你的操作没有生效。请再看一下，重新选择。
move-was-refused = 主机没有接受这个操作。请重试，或刷新页面。
too-many-lines = 你已发送 { $count } 条文字消息，达到了每局的上限。
too-many-remarks = 你已发言 { $count } 次，达到了每局的上限。
typing-is-off = 文字消息已关闭。
others-are-waiting = 其他人正在等你。请在一分钟内继续，否则你将失去座位。

company-title = 和你对局的是谁
company-games =
    { $count ->
        [1] 第 { $first } 局：
       *[other] 第 { $first } 至 { $last } 局：
    }
company-people = 和你对局的有 { $count } 位真人。
company-agents = 和你对局的有 { $count } 个电脑智能体。
company-replaced = 有 { $count } 位真人中途离开，由电脑智能体接替继续。
result-is-in = 你的成绩已保存，供{ $contact }查看。
nothing-kept = 没关系。主机不会保存你的 ID，也不会保存你的任何回答。
try-another-device = 你可以在另一台设备上重新打开链接。主机不会保存你的 ID，也不会保存你的任何回答。
withdraw-from-host = 研究将结束，你的回答、你输入的文字消息和你的 ID 将从主机上删除。与你对局的人会保留你们共同对局中的操作记录，但其中不含你的名字。此操作无法撤销。
withdrawn-from-host = 你的回答、你输入的文字消息和你的 ID 已从主机上删除。
no-partner-title = 没有等到其他玩家
no-partner = 很抱歉，这不是你的错。感谢你的等待。
absent-title = 研究已在你缺席的情况下继续
absent = 你离开太久或已被移出，座位不再为你保留。

text-get-to-your-goal-e03f13 =
    # 走到你的终点

    - 每走一步，要花一枚与那一格同色的筹码。到达你的**秘密终点**可得 500 分。
    - 和**一位同学**交换筹码。你可以接受报价、自己报价，或放弃谈判。
    - 双方都可以说出一个终点，**真假不限**。别让人看到你的屏幕。
text-did-you-believe-the-893a04 = 你相信对方说的终点吗？
text-they-named-no-goal-d59510 = 对方没说终点
text-before-you-compare-notes-cbc2f6 =
    # 和同学交流之前

    对方谎报终点了吗？你呢？在全班看到结果之前，先别说出你的答案。
text-one-offer-and-one-df66d5 =
    # 一次报价，一次回应

    - 你和**一位同学**玩四局。每局由一人**报价一次**，另一人回应。
    - 如果报价被接受，双方就按报价分配；否则双方保持原样。
    - 尽量多得分。
text-before-you-compare-notes-a94ad6 =
    # 和同学交流之前

    每个小组玩的都是**同样的几局**，分值也一样。一些小组看到的是棋盘和筹码，其他小组只看到一张数字表格。
text-promises-bind-nobody-you-5da680 =
    # 承诺没有约束力

    - 你和**一位同学**各缺三枚筹码，而且只有对方才有。
    - 每轮先**谈妥**交换，再**暗中交付**筹码（给什么随你），然后**移动**。
    - 到达终点得 100 分，每剩一枚筹码得 5 分。
    - 你会和同一位同学玩两局。
text-did-you-trust-your-5eb9bd = 你当时相信对方会按承诺交付吗？
text-before-you-compare-notes-1de03b =
    # 和同学交流之前

    没有什么能强迫你们按承诺交付。想一想，第一局有没有改变你在第二局的做法。替同学补位的智能体也**可能失信过**。
text-split-the-goods-you-58b6c5 =
    # 分配物品

    - 你和**一位同学**分几种物品。你能看到每种物品**对你**值多少，但看不到对那位同学值多少。
    - 你可以询问、告知和报价。说的话都不必是真的。
    - 要成交，须在五分钟内分完每一份物品，并由**双方签字**。
    - 共有两个案例，第二个案例可能会换对手。
text-did-you-believe-all-cfc14f = 对方告诉你的，你全都相信吗？
text-before-you-compare-notes-d28ddd =
    # 和同学交流之前

    各种物品对你们的价值不同，所以有些方案对**双方**都比平分更好。你们找到了吗？
text-agree-on-a-price-9c68fc =
    # 谈定价格

    - 你要买或卖一辆车，**一位同学**是另一方。**双方各有一条秘密底线**，所以别让人看到你的屏幕。
    - 阅读背景说明，**在首次报价前做好准备**：定下目标和底线。
    - 双方轮流报价，最多八轮，还可以打字交流。接受报价后不能反悔；你也可以放弃谈判。
text-what-do-you-think-8d9c6a = 你认为对方的底线是多少？也就是说，越过哪个价格，对方就宁可不成交？请以美元作答。
text-before-you-compare-notes-3dba0a =
    # 和同学交流之前

    一半同学买车，一半同学卖车。你的得分只和**角色相同**的同学比较。在所有人完成之前，请不要透露双方的底线。
text-agree-on-a-job-99cdf2 =
    # 谈定一份工作

    - 你和**一位同学**商定一份工作的八项条件。你能看到每个选项**对你**值多少，但看不到对那位同学值多少，所以也别让人看到你的屏幕。
    - 阅读背景说明，**在首次报价前做好准备**：定下目标和底线，再猜猜对方最看重什么。
    - 双方轮流报价，最多十轮，还可以打字交流。接受报价后不能反悔；你也可以放弃谈判。
text-before-you-compare-notes-f1ff48 =
    # 和同学交流之前

    一半同学是求职者，一半同学是招聘方。你的得分只和**角色相同**的同学比较。在所有人完成之前，请不要透露双方的计分表。
