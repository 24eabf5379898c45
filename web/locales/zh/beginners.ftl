beginners-heading = 入门小游戏
variant-title-pawnRace = 小兵赛跑
variant-rules-pawnRace = 谁先把兵走到对面底线谁就赢。对方没有兵或无棋可走，你也赢。
variant-title-queenAgainstPawns = 单后对群兵
variant-rules-queenAgainstPawns = 后拦住所有的兵就赢。只要有一个兵走到对面底线或吃掉后，兵就赢。
beginners-rook-title = 单车杀王
beginners-rook-aim = 王和车要在 50 回合内将杀对方。单王坚持住就是和棋。
beginners-side-first = 先走
beginners-side-second = 后走
beginners-side-pawns = 兵
beginners-side-queen = 后
beginners-side-rook = 王和车
beginners-side-king = 单王
beginners-end-arrived = 兵走到了对面底线
beginners-end-pawns-taken = 兵全被吃掉了
beginners-end-queen-taken = 后被吃掉了
beginners-end-blocked = 对方无棋可走
beginners-end-rook-taken = 车被吃掉了
beginners-end-stalemate = 逼和：王无路可走，但没有被将军

snakes-counting = 我自己数格子
snakes-count-from =
    { $square ->
        [0] { $name } 掷出 { $roll } 点。从起点开始数，点一下你走到的格子。
       *[other] { $name } 掷出 { $roll } 点。从第 { $square } 格接着数，点一下你走到的格子。
    }
snakes-count-again = 不是第 { $square } 格。重新数 { $roll } 格吧。
snakes-count-back = 数到最后一格，就掉头往回数。
snakes-count-show = 走给我看
snakes-count-keys = 棋盘。用方向键选格子，再按回车键。
snakes-past-rolls = 掷骰记录
snakes-print = 打印棋盘
snakes-print-rules = 掷骰子，掷出几点就走几格。遇到梯子往上爬，遇到蛇往下滑。
snakes-key-again = 再掷一次
snakes-key-miss = 暂停一轮
snakes-key-move = 按数字前进或后退几格
