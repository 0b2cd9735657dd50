contract-rules-issues = 每个议题都必须谈妥。你的得分是各项谈定内容对你的分值之和。对方另有一套分值，双方互相看不到。
contract-rules-turns = 轮到你时，可以提出完整的报价、接受对方最近的报价，或放弃谈判。接受后不能反悔。
contract-rules-rounds = 每方可以报价 { $count } 次。全场最后一次报价仍然可以接受。
contract-rules-no-deal = 不成交时，你得 { $points } 分。只要不超时，慢慢想也不扣分。
contract-rules-talk = 交谈不影响得分，也不必是真话。
your-role-is = 你的角色：{ $role }
only-for-you = 仅你可见
read-the-brief = 阅读全文
both-roles = 你的角色：{ $yours }。{ $name }的角色：{ $theirs }。
no-brief = 每个选项下方是它对你的分值。对方另有一套分值，你看不到。
prepare = 准备
prepare-invitation = 报价之前，先定个目标。
your-preparation = 你的准备
prepare-in-prices = 每栏填一个价格，也可以留空。
prepare-in-points = 请填分数，也可以留空。成交可得 { $least } 至 { $most } 分，不成交得 { $points } 分。
prepare-is-private = { $name }看不到这些，它们也不影响得分。
prepare-target = 你的目标：希望得到的结果
prepare-limit = 你的底线：能接受的最差结果
prepare-guess = { $name }最看重什么？
prepare-no-guess = 不猜
save-preparation = 保存
your-target-is = 你的目标：{ $value }
your-limit-is = 你的底线：{ $value }
your-guess-is = 你的猜测：{ $issue }
type-a-value = 请输入 { $first } 至 { $last } 之间的数，每档相差 { $step }。
type-points =
    { $decimals ->
        [0] 请输入分值，须为整数。
       *[other] 请输入分值，最多 { $decimals } 位小数。
    }
issues = 议题
contract-round = 第 { $number }/{ $count } 轮
contract-when = 第 { $number } 轮
your-last-offer = 轮到你：最后一次报价
accept-or-walk = 轮到你：接受或放弃谈判
marks-explained = 实心：你的。虚线：{ $name }的。
shading-explained = 蓝色：不差于不成交
copy-their-offer = 照搬报价
so-many-points = { $points } 分
value-with-points = { $value }，{ $points } 分
option-offered = { $option }，{ $name }的报价
issue-with-value = { $issue }：{ $value }
offer-of-terms = { $terms }（我得 { $points } 分）
offer-whole = 我的报价是
offer-changed = 其他不变，只改
offer-stands = 我的报价不变。
path-of-offers = 历次报价：越高对你越有利
offers-described = 你的报价：{ $yours }。{ $name }的报价：{ $theirs }。
no-deal-price = { $value }：与不成交持平
no-offers-yet = 暂无
history-empty-sheet = 你看不到一个方案对{ $name }值多少。
ask-menu = 询问…
tell-menu = 告知…
answer-menu = 回答…
reply = 回复
remark-menu = 发言…
ask-title = 询问{ $name }
tell-title = 告知{ $name }
ask-most-important = 你最看重什么？
ask-least-important = 你最不看重什么？
ask-best-value = { $issue }：怎样对你最好？
ask-price-limit = 你的底线是多少？
tell-most-important = 我最看重的是{ $issue }。
tell-least-important = 我最不看重的是{ $issue }。
tell-best-value = { $issue }：对我最好的是“{ $value }”。
tell-price-limit = 我的底线是 { $value }。
topic-most-important = 你最看重什么
topic-least-important = 你最不看重什么
topic-best-value = { $issue }：怎样对你最好
topic-price-limit = 你的底线
topic-points-limit = 你不成交时的得分
what-you-claim = 你的说法（真假不限）
lesson-move-the-price = 每个选项都标着你的分值。现在是对你最有利的方案，{ $name }不会接受。把演出费往下调一点。
lesson-ask-what-matters = { $name }另有一套分值，你看不到。点“询问…”，问问对方最看重什么。
lesson-await-answer = { $name }正在考虑你的问题……
lesson-give-way = { $name }最看重{ $issue }，而这对你并不重要。在这一项上让步，守住你看重的。
lesson-weigh-their-offer = 虚线标出的是{ $name }的报价。如果比不成交好得够多，就点“接受”。也可以修改草案，再发出去。

text-buyer-c3dc19 = 买方
text-seller-2c30bc = 卖方
text-price-dd3ec7 = 价格
text-you-need-a-car-487d9b =
    你周一之前得有辆车。车行有一辆同样好的，卖 10,400 美元，所以别出更高的价。每省一美元得一分。

    你的新单位离最近的公交站有四十分钟路程。这辆两厢车车龄七年，是一手车，你信得过的修车师傅检查后没发现问题。广告上没写价格。

    同类车的成交价从 7,000 美元到 12,000 美元不等。你不知道车主为什么要卖，也不知道别人出了什么价。
text-you-are-selling-your-d7f8d7 =
    你要在移居国外前把车卖掉。车行愿出 8,300 美元，所以别接受更低的价。每多卖一美元得一分。

    这辆两厢车车龄七年，从新车起就由你用心保养。你下周就要飞走，而看了广告来联系的只有这一位买家。广告上没写价格。

    同类车的成交价从 7,000 美元到 12,000 美元不等。你不知道买家有多需要这辆车，也不知道对方还看过什么车。

text-the-piano-4c859f = 钢琴
text-you-want-a-piano-e06c62 =
    你想给自己的音乐学校买一架钢琴。琴行有一架同样好的，3,100 美元送货上门。比这每省一美元得一分，每多花一美元扣一分。

    你开了两小时车来看这架立式钢琴，琴和琴主都很合你的意。要是能把事情定下来再回家，那就太好了。

    学校资金紧张，琴行的报价到月底都有效。
text-you-are-selling-the-2991b3 =
    你要卖掉姑妈留给你的钢琴。一位修琴师愿出 3,600 美元上门收购。比这每多卖一美元得一分，每少卖一美元扣一分。

    这位买家办了一所音乐学校，大老远赶来看这架立式钢琴。要是知道它还有人弹，你会很欣慰。

    你需要这笔钱换新屋顶，修琴师的报价到月底都有效。

text-the-bakery-s-lease-ebd4c9 = 面包店的租约
text-tenant-426f68 = 租户
text-landlord-f64e9f = 房东
text-rent-6d2c72 = 租金
text-length-cc5e19 = 租期
text-1-year-4d0a98 = 1 年
text-3-years-7e8a70 = 3 年
text-5-years-f26896 = 5 年
text-ovens-c2db92 = 烤炉
text-tenant-pays-93d663 = 租户承担
text-shared-eb0bbe = 双方分摊
text-landlord-pays-cb9e37 = 房东承担
text-courtyard-ed7848 = 院子
text-not-included-34c9f8 = 不包含
text-weekends-c2fc66 = 周末
text-every-day-9b1b90 = 每天
text-you-want-this-corner-aa319e =
    你想租下这间街角店面开面包店。按常规条件，它对你来说每月最多值 2,600 欧元。每月一欧元算一分。

    常规条件是：租期一年，烤炉自费，不能使用院子。只要你愿意，河对岸有间店面可以按这些条件租给你。

    你最愁的是现金，贷款买烤炉的利息很高。在院子里摆上桌子能招揽生意。租期长会让你受点束缚，但你本来就打算长做。
text-you-are-letting-a-930b4f =
    你要出租一间街角店面。按常规条件，一家手机店愿意每月付 2,900 欧元，所以面包店的条件不能比这差。每月一欧元算一分。

    常规条件是：租期一年，设备由租户自费，不能使用院子。

    你最愁的是店面空置，四年里已经换了三个租户。你能低息借款，而且烤炉以后会留在店里。院子里除了垃圾桶，几乎什么也没有。
text-a-month-bb1797 = €/月

text-candidate-f29830 = 求职者
text-recruiter-11c9f4 = 招聘方
text-salary-8b05cb = 薪资
text-50-000-6ca955 = €50,000
text-53-000-c3eb22 = €53,000
text-56-000-5c1d09 = €56,000
text-59-000-dbff0f = €59,000
text-62-000-434c73 = €62,000
text-office-1ce145 = 工作地点
text-berlin-17bb20 = 柏林
text-lyon-635133 = 里昂
text-madrid-aa12ba = 马德里
text-porto-a57e7e = 波尔图
text-vienna-712dc8 = 维也纳
text-none-304ff7 = 无
text-1-a-week-6569c2 = 每周 1 天
text-2-a-week-d84d60 = 每周 2 天
text-3-a-week-beda1e = 每周 3 天
text-4-a-week-1645da = 每周 4 天
text-travel-2c74f1 = 差旅
text-2-days-5c3e62 = 2 天
text-4-days-de9cad = 4 天
text-6-days-9daa71 = 6 天
text-8-days-b78631 = 8 天
text-notice-0ab330 = 离职通知期
text-1-month-36a537 = 1 个月
text-2-months-004f38 = 2 个月
text-3-months-46362a = 3 个月
text-4-months-2df408 = 4 个月
text-5-months-18fd6c = 5 个月
text-team-2329c9 = 团队
text-billing-6f5898 = 计费
text-maps-365f05 = 地图
text-mobile-3e0ba7 = 移动端
text-search-c646a2 = 搜索
text-support-6be6f4 = 技术支持
text-start-0ae809 = 入职时间
text-march-c08463 = 三月
text-april-98dbac = 四月
text-may-3ba7e2 = 五月
text-june-e920f7 = 六月
text-july-011ca0 = 七月
text-a-firm-that-plans-2ff1f9 =
    一家做货运路线规划的公司想录用你。另一家公司开的条件对你值 3,900 分，所以别接受更低的。

    你要照顾父亲，所以居家办公的天数比薪资还重要，休假也很重要。你很想留在波尔图，离父亲近些，也很想做地图方面的工作。入职前你想先歇一阵。

    每月出差几天、离职通知期长不长，你都不太在意。你的计分表把这些都折成了分数。招聘方另有一张计分表，你看不到。
text-you-are-hiring-an-dd34ab =
    你在为一家做货运路线规划的公司招聘工程师。第二人选对你值 3,700 分，所以别接受更低的。

    客户总要求上门拜访，所以每月的出差天数比薪资还重要。上一位工程师说走就走，这种事绝不能再发生。地图团队缺人，波尔图也有空工位。能早点入职更好。

    居家办公和休假对你来说成本不高。你的计分表把这些都折成了分数。求职者另有一张计分表，你看不到。

text-the-wedding-band-9b0c21 = 婚礼乐队
text-band-9774b4 = 乐队
text-host-302af1 = 主办方
text-fee-228d43 = 演出费
text-playing-time-a692d8 = 演出时长
text-2-hours-dbed26 = 2 小时
text-3-hours-961b8d = 3 小时
text-4-hours-687c02 = 4 小时
text-band-pays-e2dd28 = 乐队承担
text-host-pays-9bae44 = 主办方承担
text-your-band-is-asked-dcd803 = 有人请你的乐队去很远的地方为婚礼演出。当晚如果留在本地的俱乐部演，对你值 600 分。
text-you-want-a-band-d54a1b = 你想请一支乐队，让婚礼上的宾客跳个尽兴。如果改请 DJ，对你值 600 分。

text-the-supply-contract-9ff2ed = 供货合同
text-supplier-b167f2 = 供应商
text-delivery-48f38d = 交货
text-warranty-9f906b = 保修
text-payment-20f641 = 付款
text-training-885f28 = 培训
text-packaging-1cf67e = 包装
text-insurance-1ed7e9 = 保险
text-returns-d2aab1 = 退货
text-storage-34eddf = 仓储
text-branding-27390c = 品牌标识
text-upgrades-43437e = 升级
text-renewal-b3dfe7 = 续约
plan-number = 选项 { $number }
text-you-are-settling-the-bfa40d = 你正在商定一份供货合同的条款。每个议题都有几个选项，你的计分表列出了各选项对你的分值。对方另有一张计分表，你看不到。
