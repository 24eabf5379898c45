homework-title = 作业
homework-all = 全部作业
homework-new = 新建练习
homework-none = 还没有作业。
homework-practice = 自主练习
homework-due = { DATETIME($date, weekday: "short", day: "numeric", month: "short") }截止
homework-progress = 已完成 { $done }/{ $count } 题
homework-sign-in = 登录后就能看到你的作业。
homework-missing = 找不到这份作业
homework-missing-advice = 它已被删除，或者你不在这个小组。
homework-exercises = 练习题
homework-exercise = 第 { $number } 题
homework-task-mate =
    { $side ->
        [white] 白方先走，{ $count } 步杀。
       *[black] 黑方先走，{ $count } 步杀。
    }
homework-task-move =
    { $side ->
        [white] 找出白方最好的一步棋。
       *[black] 找出黑方最好的一步棋。
    }
homework-verdict-right = 走对了！继续吧。
homework-verdict-wrong = 不是这步，再试试。
homework-verdict-wrong-again = 这步你试过了，换一步吧。
homework-verdict-solved = 做对了，真棒！
homework-verdict-shown = 这就是答案。
homework-hint = 提示
homework-hint-square = 走 { $square } 上的棋子。
homework-hint-drop = 从口袋里拿出这个棋子：{ $piece }
homework-show-solution = 看答案
homework-next = 下一题
homework-all-done = 所有的题你都做完啦！
homework-waiting = 正在等待服务器…
homework-result-solved = 一次做对
homework-result-retried = 重试后做对
homework-result-hinted = 看提示后做对
homework-result-shown = 看了答案
homework-result-started = 已开始
homework-result-new = 还没做
homework-wrong-moves = { $result }（走错 { $count } 次）
homework-results = 成绩
homework-solved = 做对题数
homework-solved-by = 做对人数
homework-finishers = 已完成：{ $done }/{ $count } 人
homework-no-members = 这个小组还没有成员。
homework-left-out = 以下 { $count } 个章节没有可以让人找的着法，已跳过：{ $names }。
homework-try = 自己试做
homework-csv = 导出成绩（CSV）
homework-settings = 修改或删除
homework-due-field = 截止日期
homework-delete-question = 要删除“{ $name }”吗？
homework-delete-warning = 其中的练习题和全部成绩将永久删除。研习会保留。
homework-print-worksheet = 练习卷
homework-print-answers = 答案
homework-print-sheets = 每人一张成绩单
homework-with-diagrams = 附上没做对的题
homework-solved-count = 做对题数：{ $done }/{ $count }
homework-source = 题目来源
homework-source-study = 研习
homework-source-first-set = 入门题集
homework-source-file = 战术题文件
homework-first-set = 杀王、捉双和牵制入门
homework-first-set-about = 基本的杀王、捉双和牵制，由易到难。它们会存为你的一个研习，再由你从中选题。
homework-file-about = 请选择 Lichess 战术题库格式的 CSV 文件，或直接选下载下来的题库。文件较大时，只搜索前 2 MB。
homework-choose-file = 选择文件
homework-puzzles = 战术题
homework-how-many = 题数
homework-offset = 跳过前几题
homework-lowest-rating = 最低等级分
homework-highest-rating = 最高等级分
homework-make-study = 创建研习
homework-rows-skipped =
    { $count ->
        [1] 第 { $line } 行的题有错误，已跳过。
       *[other] 跳过了 { $count } 道有错误的题，第一道在第 { $line } 行。
    }
homework-all-chapters = 全部章节
homework-no-moves = “{ $chapter }”没有着法，已跳过。
homework-open-study = 打开研习
homework-for = 布置给
homework-for-myself = 我自己（自主练习）
homework-study-shared = 这个研习已分享给小组，成员能在里面看到答案。
homework-give = 布置 { $count } 道题
homework-practise = 开始练习
error-no-exercises = 这些章节都没有可以让人找的着法。请先在每个章节的棋盘上走出答案。
error-too-much-homework = 练习题已经满了，请先删除一些旧的。
homework-theme = 主题
homework-any-theme = 不限主题
homework-theme-mate-in-one = 一步杀
homework-theme-mate-in-two = 两步杀
homework-theme-fork = 捉双
homework-theme-pin = 牵制
homework-theme-skewer = 串击
homework-theme-hanging-piece = 无保护的棋子
homework-theme-discovered-attack = 闪击
homework-theme-endgame = 残局
