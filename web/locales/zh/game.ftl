game-declined-title = 挑战被拒绝
game-declined = { $name } 拒绝了。
game-declined-later = 请稍后再挑战。
game-declined-tooFast = 试试更长的用时。
game-declined-tooSlow = 试试更短的用时。
game-declined-timeControl = 试试别的用时。
game-declined-rated = 它只下计等级分的对局。
game-declined-casual = 它只下不计等级分的对局。
game-declined-standard = 试试标准国际象棋。
game-declined-variant = 试试别的变体。
game-declined-noBot = 它不和机器人下。
game-declined-onlyBot = 它只和机器人下。
game-cause-expired = 没有人及时应战。
game-cause-maker_gone = 发起的玩家已经离开。
game-cause-group_closed = 这些玩家已不在同一个小组。
game-cause-referee = 组织者结束了对局。
game-called-off = 对局已取消
game-cancelled = 对局在开始前就取消了。

chat-sign-in = 登录后可以聊天
chat-silenced = 你被组织者禁言了
chat = 聊天
chat-watchers = 观众聊天
chat-show-muted = 已屏蔽的玩家
chat-messages = 聊天记录
chat-watching = （观战）
chat-message = 消息
chat-placeholder = 说句友善的话吧
chat-send = 发送
chat-overheard = 组织者能看到被举报的消息和自己小组的聊天。

game-clock-days = { $days }天{ $hours }时
game-hurry = 只剩不到十秒了。
game-waiting = 等待玩家加入
game-started = 对局开始了。
game-unknown = 未知的游戏
game-unknown-text = 这个页面无法显示 { $game }。
game-missing = 找不到这盘对局
game-missing-advice = 请检查链接，或请对方再发一次。
game-unopened = 无法打开对局
game-opening = 正在打开对局…
game-away-tag = 离开
game-unsaved = 还没保存，正在重试…
game-unanswered = 还没有回应，正在重试…
game-unsent = 还没发出，重新连上后会自动发送。
game-away = { $name } 离开了。
game-aside = 这盘对局留着以后下，谁也没输。再走一步就能继续。
game-rated = 计等级分
game-seats = 座位
game-invited = （已邀请）
game-add-here = 在这台设备上添加玩家
game-their-name = 玩家的名字
game-rematch-offered = 已邀请再来一局
game-wants-to-play = { $name } 想下一盘
game-starts-on-accept = 对方接受后，对局就开始。
game-share = 把链接发给对方，或让对方扫码。
game-share-lobby = 对局已放到大厅。你也可以发链接，或让对方扫码。
game-link = 对局链接
game-join = 加入对局
game-seats-kept = 座位是留给别人的。你可以在这里观战。
game-substitute = 让电脑替 { $name } 下
game-cancel = 取消对局
game-leave = 离开
game-offers-rematch = { $name } 想再来一局
game-challenges-you = { $name } 向你发起挑战
game-news-tournament = 你的比赛对局开始了：{ $players }
game-news-started = 你的对局开始了：{ $players }
game-news-turn = 轮到你了：{ $players }
game-news-challenge = 挑战
game-news-yours = 你的对局
game-news-later = 稍后
game-go = 进入对局

referee-add-time = 加时
referee-for-whom = 给谁加
referee-everyone = 所有人
referee-minutes = 分钟
referee-add-time-yes = 确定加时
referee-adjudicate-title = 要裁定结果吗？
referee-adjudicate-text = 对局将立即按你选的结果结束，成绩照常计算。
game-drawn = 和棋
referee-end-text = 对局将立即停止，不计结果，也不能再继续。
referee-end-title = 要结束这盘对局吗？
referee-end-yes = 结束对局
referee = 裁判
referee-adjudicate = 裁定
referee-end = 结束对局
referee-gave-everyone = 组织者给每个人加了 { $time }。
referee-gave = 组织者给 { $name } 加了 { $time }。

rematch-gone =
    { $count ->
        [1] { $names } 离开了
       *[other] { $names } 都离开了
    }
rematch-nobody = 没有人能再来一局：{ rematch-gone }。
rematch-can-wait = 邀请可以一直等到对方回来。
rematch-anyway = 仍然邀请
rematch-announced = 有人邀请你再来一局。
rematch-go = 进入新的一局
rematch = 再来一局

game-first-move-yours = 请在 { $time } 内走出第一步，否则判负。
game-first-move = { $name } 须在 { $time } 内走出第一步。
game-round-board = 第 { $round } 轮，第 { $board } 台
game-stay-label = 留在这里
game-stay = 留下（{ $seconds }）
game-to-standings = 返回排名
game-open-seat = 空位
game-computer-level = 电脑（难度 { $level }）
game-computer-number = 电脑 { $number }
game-versus = { $first } 对 { $second }
game-comma = 、
game-open = 等人加入的对局
game-end-checkmate = 将杀
game-end-stalemate = 逼和
game-end-insufficient_material = 子力不足，无法将杀
game-end-dead_position = 双方都不可能将杀
game-end-fivefold_repetition = 同一局面出现五次
game-end-seventy_five_moves = 75 回合没有吃子或动兵
game-end-repetition = 同一局面出现三次
game-end-fifty_moves = 50 回合没有吃子或动兵
game-end-variant_end = 按变体的特殊规则结束
game-end-agreement = 双方同意
game-end-resignation = 认输
game-end-timeout = 超时
game-end-finished = 最先到达终点
game-end-stranded = 谁也到不了终点
game-end-adjudication = 由组织者裁定
game-end-aborted = 还没开始就结束了
game-wins = { $name } 获胜
game-ended-by-organiser = 组织者结束了对局
game-see-standings = 成绩以排名表为准
game-left =
    { $how ->
        [timeout] { $name } 超时了
        [absent] { $name } 离开太久了
        [no_show] { $name } 没有按时走出第一步
       *[resigned] { $name } 认输了
    }
game-left-drawn = { game-left }，但对方无法将杀
