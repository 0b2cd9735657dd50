window-title = { $page } · Counteroffer
site = 网站导航
data = 数据
play = 游戏
you = 你
close = 关闭
list-mark = { "、" }
choose-language = 语言
language-missing = 本站没有“{ $tag }”这种语言。
go-home = 前往首页
game-hidden-goals = 秘密终点
game-one-shot = 一锤定音
game-promises = 口头承诺
game-multi-issue = 多项议题
game-contract = 合同谈判
loading = 加载中…
one-moment = 请稍候
copy = 复制
copied = 已复制
too-long-for-qr = 内容太长，无法生成二维码。请改用复制。

percent = { $number }%
decimal-mark = { "." }
group-mark = { "," }
money = { $currency }{ $amount }

bad-link-title = 此链接无效
bad-link = 链接可能输错了或不完整。你保存的对局不受影响。
continue-here = 在这里继续
damaged-title = 这份存档已损坏
storage-nearly-full = 此浏览器的存储空间快满了。请在数据页下载你的游戏记录，并删除旧的。
storage-full = 此浏览器的存储空间已满。你可以继续玩，但新的操作在关闭此标签页后就会丢失。请下载下来，或在数据页删除旧记录。
storage-blocked = 此浏览器禁止存储数据。你可以玩，但对局在关闭此标签页后就会丢失。离开前请先下载。
download-now = 立即下载
worker-dead = 智能体没有响应了。你的操作都没有丢失。
not-loaded-title = 无法加载此页面
not-loaded = 请检查网络连接后重试。你的操作和回答都没有丢失。
worker-refused = 对局无法继续：{ $cause }
try-again = 重试

continue = 继续
damaged-header = 第一个条目有误：{ $cause }。
damaged-game = 第 { $number } 局已损坏，其条目有误：{ $cause }。
missing-game = 缺少第 { $number } 局。
download-failed = 浏览器未能开始下载。没有丢失任何内容，请重试。
file-unreadable = 无法读取

join = 加入
join-with-a-code = 用房间码加入
needs-host-title = 此功能需要主机
needs-host = 不同设备上的玩家要通过一个小型程序来联机，而本站没有运行它。你可以在自己的电脑上启动一个，无需任何设置。运行下面的命令，再打开它显示的地址。
needs-host-download = Counteroffer 的每个发行版都附带这个程序。如果使用源代码，请运行 cargo xtask host。

text-the-used-car-0f2e8f = 二手车
text-the-job-offer-341fec = 录用条件
