chess-piece =
    { $piece ->
        [pawn] 兵
        [knight] 马
        [bishop] 象
        [rook] 车
        [queen] 后
        [king] 王
       *[other] { $piece }
    }
chess-piece-label = { chess-piece }
chess-colored-piece =
    { $color ->
        [white] 白{ chess-piece }
       *[black] 黑{ chess-piece }
    }
chess-unnamed-piece = 棋子 { $letter }
chess-piece-count = { $count } 个{ chess-piece }
chess-pocket = { referee-color }的口袋
chess-has-taken = 已吃掉 { $pieces }
chess-checks-to-win = 再将军 { $count } 次获胜
chess-say-takes = 吃
chess-say-drop = 放在
chess-say-promotes = 升变为
chess-say-short-castling = 短易位
chess-say-long-castling = 长易位
chess-say-check = { $move }，将军
chess-say-checkmate = { $move }，将杀
chess-say-move = { referee-color }：{ $move }。
chess-say-start = 起始局面
chess-board = 棋盘
chess-in-check = 被将军
chess-legal-move = 可以走到这里
chess-promote-to = 升变为
chess-flip = 翻转棋盘
chess-first-position = 回到开头
chess-previous-move = 上一步
chess-next-move = 下一步
chess-last-position = 跳到最后
chess-moves = 着法
chess-no-moves = 还没有走棋
chess-type-move = 输入着法
chess-type-move-example = 输入着法，如 Nf3
chess-draw-shapes = 画箭头和圆圈
chess-draw-hint = 拖动画箭头，点一下画圆圈。
chess-clear-shapes = 清除箭头和圆圈
chess-pen-green = 绿色
chess-pen-red = 红色
chess-pen-blue = 蓝色
chess-pen-yellow = 黄色
chess-shape-color =
    { $color ->
        [red] 红色
        [blue] 蓝色
        [yellow] 黄色
       *[green] 绿色
    }
chess-arrow = 从 { $from } 到 { $to } 的{ chess-shape-color }箭头
chess-circle = { $square } 上的{ chess-shape-color }圆圈
chess-shape-begun = 请选择箭头的终点，或再选一次 { $square } 画圆圈。
chess-shape-removed = 已擦掉
chess-title = 国际象棋
chess-blurb = 可以计时，也可以不计时，还有各种变体。
chess-your-turn = 轮到你了
chess-your-turn-in-check = 将军！轮到你了
chess-to-move = 轮到 { $name }
chess-to-move-in-check = 将军！轮到 { $name }
chess-premove = 预走：{ $move }
chess-cancel-premove = 取消预走
chess-analyse = 分析
chess-this-game = 这盘对局
chess-pgn = PGN
chess-watchers = { $count } 人观战
chess-put-aside = 留着以后下
chess-engine-silent = { $name } 没有回应，Plyboard 自带的引擎替它走了一步。
chess-taken-back = 已悔棋。
chess-clocks-started = 开始计时了。
chess-take-back = 悔棋
chess-takeback-asked = { $name } 请求悔棋
chess-takeback-brief = 同意悔棋？
chess-takeback-sent = 已请求悔棋
chess-takeback-declined = { $name } 不同意悔棋。
chess-offer-draw = 提和
chess-draw-asked = { $name } 提议和棋
chess-draw-brief = 同意和棋？
chess-draw-sent = 已提和
chess-draw-declined = { $name } 不同意和棋。
chess-claim-draw = 要求判和
chess-away = { $name } 离开了
chess-away-brief = 对手离开了
chess-claim-game = 要求判胜
chess-claim-game-soon = { $name } 离开了。{ $seconds } 秒后你可以要求判胜。
chess-call-off = 取消对局
chess-call-off-soon = { $name } 离开了。{ $seconds } 秒后你可以取消对局。
chess-abort = 中止
chess-abort-question = 要中止吗？
chess-abort-effect = 对局结束，不计结果。
chess-resign = 认输
chess-resign-question = 要认输吗？
chess-resign-effect = 认输就是放弃这盘棋。
chess-who-resigns = 谁认输？
chess-resigns = { $name } 认输
chess-keep-playing = 继续下
chess-provisional = 这个等级分还不稳定
chess-provisional-note = 问号表示等级分还不稳定。
chess-you-play-color =
    { $color ->
        [white] 你执白棋。
       *[black] 你执黑棋。
    }
chess-random-colors = 随机决定黑白。
chess-own-start = 从摆好的局面开始。
chess-rated-terms = 计等级分，不能悔棋。
chess-absence-terms = 一方离开 { $duration }后，另一方可以要求判胜。
chess-no-clock = 不计时
chess-timed = 计时
chess-days-a-move = 每步 { $count } 天
chess-clock-seconds = { $seconds } 秒 + { $increment } 秒
chess-clock-delay = { $minutes } 分钟，延时 { $seconds } 秒
chess-opponent = 对手
chess-opponent-friend = 朋友
chess-opponent-device = 同一设备
chess-opponent-lobby = 任何人
chess-opponent-computer = 电脑
chess-other-name = 对方的名字（可不填）
chess-friend-name = 朋友的名字，不填则用链接邀请
chess-own-name = 这是你自己的名字。请输入朋友的名字，或者不填。
chess-you-play = 你选哪一方
chess-random = 随机
chess-rated = 计等级分
chess-start-game = 开始对局
chess-send-challenge = 发出挑战
chess-create-game = 创建对局
chess-bots-own-variant = 机器人不会下本服务器自定义的变体。
chess-bots-own-start = 机器人只能从常规起始局面下这种变体。
chess-clock = 用时：分钟 + 每步加秒
chess-clock-none = 不限
chess-clock-days = 按天
chess-clock-other = 其他
chess-days-each-move = 每步天数
chess-minutes = 分钟
chess-increment = 每步加秒
chess-engine = 引擎
chess-level = 难度
chess-level-1 = 适合第一次下棋。它常常送子。
chess-level-2 = 初学者。简单的威胁也会漏看。
chess-level-3 = 休闲棋手。容易中战术。
chess-level-4 = 你送的子它都会吃，但动动脑筋就能赢它。
chess-level-5 = 稳健的棋手，很少出败着。
chess-level-6 = 高手，会抓住你的失误。
chess-level-7 = 非常厉害，只有小小的疏忽。
chess-level-8 = 全力以赴，绝不手软。
chess-variant = 变体
