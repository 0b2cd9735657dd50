play-now = 马上开玩
go-to-data = 前往数据页

no-session-title = 找不到这份记录
no-session = 它可能已被删除，可能是在别的设备上玩的，也可能是刷新页面之前从文件打开的。
elsewhere-title = 这一局已在另一个标签页中打开
elsewhere = 为了不丢失任何一步，同一局一次只能在一个标签页里玩。如果那个标签页已关闭，或者你想在这里玩，可以从最后一步继续。
damaged = 它无法继续，已按原样保留。可以在数据页下载剩余的内容。
new-game = 新开一局

invite-a-friend = 邀请朋友
pass-to = 把设备交给{ $name }
look-away = 请另一位玩家不要看屏幕。
i-am = 我是{ $name }
you-are = 你是{ $name }。
hand-over = 交给对方
hand-over-later = 操作完后，把设备交给{ $name }。
hand-over-now = 现在把设备交给{ $name }，让对方回应。
shown-for = 这里的“你”指{ $name }。
show-for = 切换到{ $name }

title-game = { $game } · 第 { $number } 局
title-game-of = { $game } · 第 { $number }/{ $count } 局
title-tutorial = { $game } · 教程

next-game = 下一局
play-again = 再玩一次
series-so-far = { $count } 局过后：你 { $yours } 分，{ $theirs }。
series-over = { $count } 局最终得分：你 { $yours } 分，{ $theirs }。
total-to-them = 对方 { $points } 分
total-to = { $name } { $points } 分
copy-link = 复制本局链接
link-copied = 链接已复制

daily-number = 今日一局 · 第 { $number } 期

another-try = 这是一次重试，从你损失最大的那一步之前开始。
