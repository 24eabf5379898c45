analysis-title = 分析棋盘
analysis-setting-up = 正在摆棋…
analysis-cannot-open = 无法打开棋盘
analysis-waiting-title = 等待服务器
analysis-waiting = 正在等待服务器…
analysis-fresh-board = 新棋盘
analysis-begin = 走一步棋就能开始，也可以打开、粘贴或拖入 PGN 或 FEN。
analysis-start = 起始局面
analysis-pane-moves = 着法
analysis-pane-notes = 笔记
analysis-pane-lines = 变化
analysis-pane-review = 复盘
analysis-open = 打开
analysis-export = 导出
analysis-to-move = { analysis-side }走棋
analysis-side =
    { $color ->
        [w] 白方
       *[b] 黑方
    }
analysis-ended =
    { $winner ->
        [w] { $reason }：白方胜
        [b] { $reason }：黑方胜
       *[none] { $reason }：和棋
    }
analysis-checks-needed = { analysis-side }还需将军 { $count } 次
analysis-versus = { $white } 对 { $black }
analysis-unnamed-game = 未命名对局
analysis-game-choice = 文件中的对局
analysis-game-faulty = { $name }（有错误）
analysis-game-edited = { $name }（已修改）
analysis-promote = 提升这个变着
analysis-prune = 删除这步及之后的着法
analysis-undo = 撤销
analysis-comment = 评注
analysis-comment-on = { $move } 的评注
analysis-comment-on-game = 对局评注
analysis-intro = 这步之前的评注
analysis-intro-to = { $move } 之前的评注
analysis-intro-to-game = 对局开始前的评注
analysis-remove-glyph = 去掉：{ $meaning }
analysis-signed-out = 你还没登录，关闭标签页后这些笔记就会消失。
analysis-full-tab = 存储空间已满。关闭标签页后最新的笔记就会消失，请先导出。
analysis-full-memory = 存储空间已满。最新的笔记没有保存，请先导出。
analysis-off-tournament = 这盘比赛对局结束前，不能使用电脑分析。
analysis-off-own-game = { $game }结束前，不能使用电脑分析。
analysis-your-game = 你的对局
analysis-pgn-or-fen = PGN 或 FEN
analysis-leave-empty = 留空则打开新棋盘
analysis-choose-file = 选择文件
analysis-not-pgn = 这不是 PGN 或 FEN。
analysis-too-long = 第一盘对局太长，无法在这里打开。
analysis-only-chess = 只能分析国际象棋的对局。
analysis-long-file = 文件太长，只能打开前 { $count } 盘对局。
analysis-notes-kept = 你的笔记保存在“打开”里。
analysis-notes-deleted = 这些笔记已被删除。
analysis-notes-device = 你在这台设备上的笔记
analysis-notes-tab = 这个标签页的笔记
analysis-notes-games = { $count } 盘对局：{ $first }
analysis-notes-position = 一个局面
analysis-delete-notes = 要删除这些笔记吗？
analysis-delete-named = 删除 { $name }
analysis-delete-warning = { $name }。删除后无法恢复。
analysis-games = 对局
analysis-all-games = 全部 { $count } 盘对局
analysis-this-game = 这盘对局
analysis-this-position = 这个局面
analysis-omits-faulty = 不包括 { $count } 盘有错误的对局。
analysis-omits-rest = 只包括前 { $count } 盘对局，后面的都不包括。
analysis-keep-original = 请保留原文件。
analysis-pgn = PGN，含变着和评注
analysis-fen = FEN
analysis-copy-pgn = 复制 PGN
analysis-download = 下载

analyst-evaluation = 局面评估
analyst-evaluate = 评估局面
analyst-best-lines = 最佳变化
analyst-no-line = 没有变化
analyst-play = 走 { $move }
analyst-thinking = 思考中…
analyst-off = 已关闭
analyst-unknown = 还不知道
analyst-depth = { $engine } · 深度 { $depth }
analyst-level = 双方均势
analyst-won = { analysis-side }已获胜
analyst-wins-in = { analysis-side } { $moves } 步内获胜
analyst-edge = { analysis-side }稍优
analyst-better = { analysis-side }占优
analyst-winning = { analysis-side }胜势

review-start = 复盘这盘棋
review-again = 重新复盘
review-no-moves = 还没有可以复盘的着法。
review-progress = 已复盘的局面
review-graph = 对局走势
review-accuracy = 准确率
review-rest = { $move } 之后的着法没有复盘。
review-cut-off = 复盘中断了。
review-too-long = 这盘棋太长，无法复盘。
review-done = 复盘完成，发现 { $count } 步败着。
review-finding =
    { $finding ->
        [inaccuracy] 缓着
        [mistake] 错着
        [blunder] 败着
       *[missed-mate] 错过一步杀
    }
review-findings =
    { $finding ->
        [inaccuracy] 缓着
        [mistake] 错着
        [blunder] 败着
       *[missed-mate] 错过的杀棋
    }
review-move-was =
    { $finding ->
        [inaccuracy] { $move } 是缓着。
        [mistake] { $move } 是错着。
        [blunder] { $move } 是败着。
       *[missed-mate] { $move } 错过了一步杀。
    }
review-count = { analysis-side }{ $findings }：{ $count }。看下一个
review-show-next = 看下一个
review-show = 看 { $move }
review-show-instead = 看看改走 { $move }
review-hint = 点有标记的着法，看看怎么走更好。

glyph-1 = 好棋
glyph-2 = 错着
glyph-3 = 妙着
glyph-4 = 败着
glyph-5 = 值得注意的着法
glyph-6 = 有疑问的着法
glyph-7 = 被迫的着法
glyph-8 = 唯一的着法
glyph-9 = 最差的着法
glyph-10 = 均势
glyph-11 = 机会均等，局面平稳
glyph-12 = 机会均等，局面活跃
glyph-13 = 形势不明
glyph-14 = 白方稍优
glyph-15 = 黑方稍优
glyph-16 = 白方占优
glyph-17 = 黑方占优
glyph-18 = 白方胜势
glyph-19 = 黑方胜势
glyph-20 = 白方有压倒性优势
glyph-21 = 黑方有压倒性优势
glyph-140 = 意图是
glyph-141 = 针对
glyph-142 = 更好的是
glyph-143 = 更差的是
glyph-144 = 同样可走
glyph-145 = 编者注
glyph-146 = 新着
glyph-22 = { analysis-side }陷入楚茨文克（迫移）
glyph-26 = { analysis-side }有空间优势
glyph-32 = { analysis-side }出子领先
glyph-36 = { analysis-side }掌握主动
glyph-40 = { analysis-side }有攻势
glyph-44 = { analysis-side }有补偿
glyph-132 = { analysis-side }有反击机会
glyph-136 = { analysis-side }时间紧张
glyph-138 = { analysis-side }时间非常紧张
glyph-other = 第 { $number } 号标注，没有通用符号
