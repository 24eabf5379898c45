chess-piece =
    { $piece ->
        [pawn] пішак
        [knight] кінь
        [bishop] слон
        [rook] тура
        [queen] ферзь
        [king] король
       *[other] { $piece }
    }
chess-piece-label =
    { $piece ->
        [pawn] Пішак
        [knight] Кінь
        [bishop] Слон
        [rook] Тура
        [queen] Ферзь
        [king] Король
       *[other] { $piece }
    }
chess-white-piece =
    { $piece ->
        [pawn] білий пішак
        [knight] білий кінь
        [bishop] білий слон
        [rook] біла тура
        [queen] білий ферзь
        [king] білий король
       *[other] { $piece } білих
    }
chess-black-piece =
    { $piece ->
        [pawn] чорний пішак
        [knight] чорний кінь
        [bishop] чорний слон
        [rook] чорна тура
        [queen] чорний ферзь
        [king] чорний король
       *[other] { $piece } чорних
    }
chess-colored-piece =
    { $color ->
        [white] { chess-white-piece }
       *[black] { chess-black-piece }
    }
chess-unnamed-piece = фігура { $letter }
chess-piece-count = { chess-piece }: { $count }
chess-pocket =
    { $color ->
        [white] Резерв білих
       *[black] Резерв чорних
    }
chess-has-taken = Побито: { $pieces }
chess-checks-to-win =
    { $count ->
        [one] { $count } шах до перемоги
        [few] { $count } шахи до перемоги
        [many] { $count } шахів до перемоги
       *[other] { $count } шахів до перемоги
    }
chess-say-takes = б’є
chess-say-drop = ставиться на
chess-say-promotes = перетворюється на фігуру
chess-say-short-castling = коротка рокіровка
chess-say-long-castling = довга рокіровка
chess-say-check = { $move }, шах
chess-say-checkmate = { $move }, мат
chess-say-move =
    { $color ->
        [white] Білі: { $move }.
       *[black] Чорні: { $move }.
    }
chess-say-start = Початок
chess-board = Шахова дошка
chess-in-check = під шахом
chess-legal-move = можливий хід
chess-promote-to = Вибери нову фігуру
chess-flip = Перевернути дошку
chess-first-position = Перша позиція
chess-previous-move = Попередній хід
chess-next-move = Наступний хід
chess-last-position = Остання позиція
chess-moves = Ходи
chess-no-moves = Ходів ще немає
chess-type-move = Введи хід
chess-type-move-example = Введи хід, як-от Nf3
chess-draw-shapes = Малювати стрілки й кола
chess-draw-hint = Потягни — буде стрілка. Торкнись — коло.
chess-clear-shapes = Стерти стрілки й кола
chess-pen-green = Зелений
chess-pen-red = Червоний
chess-pen-blue = Синій
chess-pen-yellow = Жовтий
chess-arrow =
    { $color ->
        [red] Червона стрілка з { $from } на { $to }
        [blue] Синя стрілка з { $from } на { $to }
        [yellow] Жовта стрілка з { $from } на { $to }
       *[green] Зелена стрілка з { $from } на { $to }
    }
chess-circle =
    { $color ->
        [red] Червоне коло на { $square }
        [blue] Синє коло на { $square }
        [yellow] Жовте коло на { $square }
       *[green] Зелене коло на { $square }
    }
chess-shape-begun = Вибери, де закінчиться стрілка, або знову { $square }, щоб вийшло коло.
chess-shape-removed = Стерто
chess-title = Шахи
chess-blurb = З годинником чи без, звичайні та їхні різновиди.
chess-your-turn = Твій хід
chess-your-turn-in-check = Шах! Твій хід
chess-to-move = Ходить { $name }
chess-to-move-in-check = Шах! Ходить { $name }
chess-premove = Хід наперед: { $move }
chess-cancel-premove = Скасувати хід наперед
chess-analyse = Аналіз
chess-this-game = Ця партія
chess-pgn = PGN
chess-watchers =
    { $count ->
        [one] { $count } глядач
        [few] { $count } глядачі
        [many] { $count } глядачів
       *[other] { $count } глядачів
    }
chess-put-aside = Відкласти партію
chess-engine-silent = Рушій { $name } не відповів, тому за нього походив власний рушій Plyboard.
chess-taken-back = Хід повернуто.
chess-clocks-started = Годинник запущено.
chess-take-back = Повернути хід
chess-takeback-asked = { $name } просить повернути хід
chess-takeback-brief = Повернути хід?
chess-takeback-sent = Прохання надіслано
chess-takeback-declined = { $name } не погоджується повернути хід.
chess-offer-draw = Пропоную нічию
chess-draw-asked = { $name } пропонує нічию
chess-draw-brief = Нічия?
chess-draw-sent = Нічию запропоновано
chess-draw-declined = { $name } не погоджується на нічию.
chess-claim-draw = Вимагати нічию
chess-away = { $name } не на зв’язку
chess-away-brief = Не на зв’язку
chess-claim-game = Забрати перемогу
chess-claim-game-soon = { $name } не на зв’язку. Забрати перемогу можна через { $seconds } с.
chess-call-off = Скасувати партію
chess-call-off-soon = { $name } не на зв’язку. Скасувати партію можна через { $seconds } с.
chess-abort = Перервати
chess-abort-question = Перервати?
chess-abort-effect = Партія закінчиться без результату.
chess-resign = Здатися
chess-resign-question = Здатися?
chess-resign-effect = Хто здається, той програє цю партію.
chess-who-resigns = Хто здається?
chess-resigns = Здається { $name }
chess-keep-playing = Грати далі
chess-provisional = Цей рейтинг ще неточний
chess-provisional-note = Знак питання означає, що рейтинг ще неточний.
chess-you-play-color =
    { $color ->
        [white] Ти граєш білими.
       *[black] Ти граєш чорними.
    }
chess-random-colors = Кольори визначає жереб.
chess-own-start = Партія почнеться із заданої позиції.
chess-rated-terms = Партія рейтингова, повертати ходи не можна.
chess-absence-terms = Якщо гравця довго немає ({ $duration }), суперник може забрати перемогу.
chess-no-clock = Без годинника
chess-timed = З годинником
chess-days-a-move =
    { $count ->
        [one] { $count } день на хід
        [few] { $count } дні на хід
        [many] { $count } днів на хід
       *[other] { $count } днів на хід
    }
chess-clock-seconds = { $seconds } с + { $increment } с
chess-clock-delay = { $minutes } хв, затримка { $seconds } с
chess-opponent = Суперник
chess-opponent-friend = Друг
chess-opponent-device = Цей пристрій
chess-opponent-lobby = Будь-хто
chess-opponent-computer = Комп’ютер
chess-other-name = Ім’я іншого гравця (необов’язково)
chess-friend-name = Ім’я друга (без імені отримаєш посилання)
chess-own-name = Це твоє ім’я. Введи ім’я друга або залиш поле порожнім.
chess-you-play = Твоя сторона
chess-random = Жереб
chess-rated = Рейтингова
chess-start-game = Почати партію
chess-send-challenge = Надіслати виклик
chess-create-game = Створити партію
chess-bots-own-variant = Боти не знають власних різновидів цього сервера.
chess-bots-own-start = Боти грають у цей різновид лише зі звичайної початкової позиції.
chess-clock = Годинник: хвилини + секунди на хід
chess-clock-none = Немає
chess-clock-days = Дні
chess-clock-other = Інший
chess-days-each-move = Днів на кожен хід
chess-minutes = Хвилини
chess-increment = Секунд на хід
chess-engine = Рушій
chess-level = Рівень
chess-level-1 = Для першої партії. Лишає фігури під боєм.
chess-level-2 = Початківець. Не помічає простих загроз.
chess-level-3 = Любитель. Потрапляє в тактичні пастки.
chess-level-4 = Бере все, що підставиш, але його можна перехитрити.
chess-level-5 = Надійний гравець, що рідко грубо помиляється.
chess-level-6 = Сильний гравець, що карає за помилки.
chess-level-7 = Дуже сильний, хибить лише в дрібницях.
chess-level-8 = Повна сила. Пощади не буде.
chess-variant = Різновид
