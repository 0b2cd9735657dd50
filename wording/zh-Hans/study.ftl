welcome = 欢迎
type-your-id = 请输入你的参与者 ID 或代码。
preview = 预览
the-researcher = 研究者
your-teacher = 你的老师
step-of = 第 { $number } 步，共 { $count } 步
step-consent = 知情同意
step-instructions = 说明
step-tutorial = 教程
step-practice =
    { $count ->
        [1] 练习
       *[other] 练习 { $number }/{ $count }
    }
step-check = 小测验
step-games =
    { $count ->
        [1] 对局
       *[other] 第 { $number }/{ $count } 局
    }
step-screener = 开始之前
step-survey = 问卷
step-debrief = 关于本研究
step-finish = 结束
data-goes-to = 你的数据将保存在此浏览器中，并发送至 { $hosts }。
data-kept-in = 数据会再从那里转出，保存在 { $places }。
data-stays = 你的数据将保存在此浏览器中，不会自动发送到任何地方。
agree = 我同意
decline = 我不同意
optional = （选填）
please-answer = 请回答此题。
move-the-slider = 请点击或拖动滑块。
ambiguous-number = 这个数有两种理解。请写成 { $whole } 或 { $fraction }。
give-a-number = 请填写 { $least } 至 { $most } 之间的数。
give-a-whole-number = 请填写 { $least } 至 { $most } 之间的整数。
choose-several = 请选择所有符合的选项。
rank-hint = 请从排第一的开始，依次点选。再点一次可以撤回。
rank-them-all = 请给每个选项都排好名次。
previous-page = 上一页
check-hint = 请回答以下关于说明的问题。你有两次机会。
check-again = 你的回答没有全对。请再读一遍说明。你还有一次机会。
read-again = 查看说明
about-that-game = 关于刚才那局
ended-agreement = 本局结束，已成交
ended-withdrawal = 本局结束，未成交
ended-limit = 本局结束，未成交
ended-forfeit = 本局结束
withdraw = 退出研究
withdraw-title = 要退出本研究吗？
withdraw-erases = 研究将结束，你的操作记录和回答将从本设备上删除。此操作无法撤销。
withdraw-sent = 部分数据可能已经发送至 { $hosts }。本页面无法删除那些数据，但会发送一份通知，请{ $contact }将其删除，并且不要使用你的数据。
withdraw-cancel = 继续参加
withdraw-confirm = 退出并删除
withdrawn-title = 你已退出
withdrawn = 你的操作记录和回答已从本设备上删除。如果你已经把文件发给了{ $contact }，请要求对方删除。
withdrawn-sent = 你的操作记录和回答已从本设备上删除。已经发送至 { $hosts } 的内容须由{ $contact }删除。
withdrawal-sent = 你的退出通知已发送。
sending-withdrawal = 正在发送你的退出通知。请不要关闭本页面。
withdrawal-not-sent-title = 你的退出通知尚未送达
withdrawal-not-sent = 在通知送达之前，{ $contact }可能不知道需要删除先前发送的数据。请重试，或下载通知并发给对方。通知中不含你的任何操作记录或回答。
download-withdrawal = 下载通知
no-consent-title = 你未同意参加
no-consent = 没关系。没有发送任何数据。
failed-check-title = 研究到此结束
failed-check = 小测验两次都没有全部答对。感谢你抽出时间。
screened-out-title = 本研究不适合你参加
screened-out = 根据你的回答，你不属于本研究所需的人群。感谢你抽出时间。
unusable-device-title = 本研究需要更宽的屏幕
unusable-device = 窗口太窄，无法进行本研究。没有发送任何数据。
widen-the-window = 请把设备横过来，或把窗口调宽。宽度足够后，研究会立即开始。
cannot-widen = 我无法调宽
study-old-browser-title = 此浏览器版本过旧
study-old-browser = 它无法正常显示本研究。如果可以，请用较新的浏览器打开链接。没有发送任何数据。
sending = 正在发送你的数据。请不要关闭本页面。
data-sent = 你的数据已发送。
send-your-file =
    { $saved ->
        [no] 你的数据没有保存在本设备上。请在关闭本页面之前下载，以便交给{ $contact }。
       *[yes] 你的数据已保存在本设备上。请下载，以便交给{ $contact }。
    }
download-my-data = 下载我的数据
not-sent-title = 你的数据未能发送
not-sent =
    { $saved ->
        [no] 这不是你的错。数据没有保存在本设备上，所以请不要关闭本页面。请重试，或下载文件并发给{ $contact }。
       *[yes] 数据已妥善保存在本设备上，这不是你的错。请重试，或下载文件并发给{ $contact }。
    }
ending-not-loaded = 本页面的其余部分未能加载。请检查网络连接后重试。
ending-not-loaded-file = 如果仍然不行，请下载文件并发给{ $contact }。
sink-silent = 没有响应
not-in-jatos = 本页面未在 JATOS 中运行
not-in-survey = 本页面未嵌入问卷中
your-bonus = 你的奖金是 { $currency }{ $amount }。
paid-game = 抽中第 { $number } 局来计算你的奖金。
your-code = 你的完成码
code-shown-once = 请现在就保存好完成码，本页面可能无法再次打开。
returning = 即将为你跳转回去。
go-on-in-the-survey = 请点击此框下方问卷自带的按钮继续，以完成研究。
return = 返回并完成
next-participant = 为下一位参与者重新开始
bad-study-title = 此研究链接无效
bad-study = 链接可能不完整。请重新打开完整的链接，或把下面的内容转告向你提供链接的人。
study-elsewhere-title = 本研究已在另一个标签页中打开
study-elsewhere = 为了不丢失任何内容，研究一次只能在一个标签页中进行。如果那个标签页已关闭，可以在这里从中断的地方继续。
study-damaged = 研究无法继续。请把下面的内容转告向你提供链接的人。

text-strongly-disagree-f5af66 = 非常不同意
text-strongly-agree-46e689 = 非常同意
