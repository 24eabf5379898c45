beginners-heading = Ігри для початківців
variant-title-pawnRace = Перегони пішаків
variant-rules-pawnRace = Доведи пішака до протилежного краю раніше за суперника. Ти також виграєш, якщо в суперника не лишиться пішаків або ходів.
variant-title-queenAgainstPawns = Ферзь проти пішаків
variant-rules-queenAgainstPawns = Ферзь виграє, якщо зупинить усіх пішаків. Пішаки виграють, якщо один із них дійде до краю або поб’є ферзя.
beginners-rook-title = Король і тура проти короля
beginners-rook-aim = Король і тура мають поставити мат за 50 ходів. Якщо самотній король протримається, буде нічия.
beginners-side-first = Перший хід
beginners-side-second = Другий хід
beginners-side-pawns = Пішаки
beginners-side-queen = Ферзь
beginners-side-rook = Король і тура
beginners-side-king = Лише король
beginners-end-arrived = Пішак дійшов до краю дошки
beginners-end-pawns-taken = Усіх пішаків побито
beginners-end-queen-taken = Ферзя побито
beginners-end-blocked = В іншої сторони немає ходів
beginners-end-rook-taken = Туру побито
beginners-end-stalemate = Пат: король не має ходів, але шаху немає
snakes-counting = Рахувати клітинки самостійно
snakes-count-from =
    { $square ->
        [0] { $name } викидає { $roll }. Рахуй від старту й торкнися тієї клітинки, де зупинишся.
       *[other] { $name } викидає { $roll }. Рахуй від клітинки { $square } й торкнися тієї клітинки, де зупинишся.
    }
snakes-count-again = Не { $square }. Відрахуй { $roll } ще раз.
snakes-count-back = На останній клітинці розвернися й рахуй назад.
snakes-count-show = Покажи мені
snakes-count-keys = Дошка. Перейди до клітинки стрілками й натисни Enter.
snakes-past-rolls = Минулі кидки
snakes-print = Надрукувати дошку
snakes-print-rules = Кинь кубик і пройди стільки клітинок, скільки випало. Драбинами піднімайся, а зміями спускайся.
snakes-key-again = Кинь ще раз
snakes-key-miss = Пропусти хід
snakes-key-move = Пройди стільки клітинок уперед або назад
