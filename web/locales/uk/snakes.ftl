snakes-title = Змії та драбини
snakes-blurb = Від двох до чотирьох гравців. Просто торкайся кубика.
snakes-terms = Гравців: { $players }, клітинок: { $size }. На дошці { $ladders } і { $snakes }.
snakes-count-ladders =
    { $count ->
        [one] { $count } драбина
        [few] { $count } драбини
        [many] { $count } драбин
       *[other] { $count } драбин
    }
snakes-count-snakes =
    { $count ->
        [one] { $count } змія
        [few] { $count } змії
        [many] { $count } змій
       *[other] { $count } змій
    }
snakes-count-effects =
    { $count ->
        [one] { $count } особлива клітинка
        [few] { $count } особливі клітинки
        [many] { $count } особливих клітинок
       *[other] { $count } особливих клітинок
    }
snakes-color-red = Червоний
snakes-color-blue = Синій
snakes-color-yellow = Жовтий
snakes-color-green = Зелений
snakes-token-red = червоне коло
snakes-token-blue = синій квадрат
snakes-token-yellow = жовта зірка
snakes-token-green = зелений трикутник
snakes-misses =
    { $count ->
        [one] пропускає { $count } хід
        [few] пропускає { $count } ходи
        [many] пропускає { $count } ходів
       *[other] пропускає { $count } ходів
    }
snakes-out = поза грою
snakes-at-start = старт
snakes-roll-for = Кинути кубик за гравця { $name }
snakes-roll-named = { $name }, кидай!
snakes-your-roll = Твій кидок!
snakes-aim = Хто перший дійде до { $square }, той виграє.
snakes-story = { $clauses }.
snakes-rolls = { $name } викидає { $roll }
snakes-step-walk = іде на { $square }
snakes-step-bounce =
    { $square ->
        [0] відскакує на старт
       *[other] відскакує на { $square }
    }
snakes-step-move =
    { $square ->
        [0] переноситься на старт
       *[other] переноситься на { $square }
    }
snakes-step-ladder = піднімається драбиною на { $square }
snakes-step-snake = спускається змією на { $square }
snakes-step-stay = не може походити
snakes-step-miss = пропускає хід
snakes-step-again = кидає ще раз
snakes-step-stranded = вже не може дійти до фінішу
snakes-board-of =
    { $size ->
        [one] Дошка на { $size } клітинку.
        [few] Дошка на { $size } клітинки.
        [many] Дошка на { $size } клітинок.
       *[other] Дошка на { $size } клітинок.
    }
snakes-ladder = Драбина з { $from } на { $to }.
snakes-snake = Змія з { $from } на { $to }.
snakes-effect-forward = На клітинці { $square } — уперед на { $count }.
snakes-effect-back = На клітинці { $square } — назад на { $count }.
snakes-effect-miss =
    { $count ->
        [one] На клітинці { $square } пропусти { $count } хід.
        [few] На клітинці { $square } пропусти { $count } ходи.
        [many] На клітинці { $square } пропусти { $count } ходів.
       *[other] На клітинці { $square } пропусти { $count } ходів.
    }
snakes-effect-again = На клітинці { $square } кинь ще раз.
snakes-effect-other = На клітинці { $square } — { $name }.
snakes-leave = Вийти
snakes-leaves = Виходить { $name }
snakes-computer-for-me = Хай за мене грає комп’ютер
snakes-call-off = Скасувати гру
snakes-put-aside = Відкласти гру
snakes-leave-title = Вийти з гри?
snakes-who-leaves = Хто виходить?
snakes-leaver-loses = Хто вийде, той програє цю гру.
snakes-leaver-out = Хто вийде, той вибуває, а інші грають далі.
snakes-keep-playing = Грати далі
snakes-away = { $name } не на зв’язку. Продовжити без цього гравця можна через { $seconds } с.
snakes-keep-waiting = Чекати далі
snakes-drop-title = Вилучити гравця { $name }?
snakes-drop-text = { $name } остаточно вибуває з цієї гри.
snakes-drop-yes = Вилучити
snakes-replace-title = Замінити гравця { $name }?
snakes-replace-text = Комп’ютер дограє цю гру за гравця { $name }.
snakes-replace-yes = Замінити
snakes-has-not-rolled = { $name } не кидає кубик
snakes-computer-plays = Хай грає комп’ютер
snakes-drop-them = Вилучити
snakes-house-rules = Свої правила
snakes-house-rules-changed = Свої правила: { $rules }
snakes-finish = Якщо випало більше, ніж треба до фінішу
snakes-finish-exact = Стояти
snakes-finish-bounce = Відскочити
snakes-finish-overshoot = Виграти
snakes-dice = Кубики
snakes-one-die = Один кубик
snakes-two-dice = Два кубики
snakes-six-again = Шістка дає ще один кидок
snakes-six-starts = Для старту потрібна шістка
snakes-rule-two-dice = Два кубики.
snakes-rule-special-dice = Особливі кубики.
snakes-rule-exact = Для фінішу потрібне точне число.
snakes-rule-bounce = Якщо випало забагато, фішка відскакує.
snakes-rule-overshoot = Для фінішу точне число не потрібне.
snakes-rule-again = Викинь { $roll }, щоб ходити ще раз.
snakes-rule-enter = Викинь { $roll }, щоб стартувати.
snakes-rule-absence = Якщо довго не кидатимеш ({ $duration }), інші зможуть грати без тебе.
snakes-player-name = Ім’я гравця { $number }
snakes-joins-by-link = За посиланням
snakes-computer = Комп’ютер
snakes-player-place = Де гравець { $number }
snakes-here = Тут
snakes-far-away = Далеко
snakes-remove-player = Прибрати гравця { $number }
snakes-add-player = Додати гравця
snakes-lobby = Будь-хто може приєднатися із зали
snakes-board = Дошка
snakes-draw-own = Або намалюй власну в { $link }.
snakes-draw-own-link = редакторі дошки
snakes-trap =
    { $count ->
        [1] За цими правилами можна назавжди застрягти на клітинці { $squares }.
       *[other] За цими правилами можна назавжди застрягти на клітинках { $squares }.
    }
snakes-trap-advice = Щоб цього уникнути, відкрий «Свої правила» й вибери «Відскочити» або «Виграти».
snakes-create = Створити гру
snakes-start = Почати гру
snakes-board-classic = Класична, 100
snakes-board-small = Коротка, 30
snakes-board-own = Твоя, { $size }
snakes-editor = Редактор дошки
snakes-editor-help = Потягни вгору — буде драбина, униз — змія.
snakes-tool = Інструмент
snakes-tool-jump = Змія чи драбина
snakes-tool-erase = Гумка
snakes-tool-again = Ще кидок
snakes-tool-miss = Пропуск ходу
snakes-play-on-board = Грати на цій дошці
snakes-continue = Продовжити
snakes-file-too-long = Цей файл задовгий для дошки.
snakes-shrink-title =
    { $size ->
        [one] Зменшити дошку до { $size } клітинки?
        [few] Зменшити дошку до { $size } клітинок?
        [many] Зменшити дошку до { $size } клітинок?
       *[other] Зменшити дошку до { $size } клітинок?
    }
snakes-shrink-text = Зникне те, що вже не вміщається: { $lost }.
snakes-shrink-yes = Зменшити
snakes-squares = Клітинки
snakes-not-saved = Дошку не збережено. { $reason }
snakes-storage-full = Сховище заповнене. Натисни «Зберегти», щоб не втратити цю дошку.
snakes-waiting = Чекаємо на сервер…
snakes-undo = Назад
snakes-redo = Знову
snakes-random = Навмання
snakes-clear = Стерти
snakes-open = Файл
snakes-editor-failed = Не вдається відкрити редактор
snakes-setting-up = Готуємо дошку…
snakes-odds = Шанси
snakes-canvas = Дошка. Стрілки вибирають клітинку, а Enter застосовує до неї інструмент
snakes-jump-from = З клітинки { $square }. Вибери, куди вона веде.
snakes-ladder-added = Драбина з { $from } на { $to }.
snakes-snake-added = Змія з { $from } на { $to }.
snakes-square = Клітинка { $square }
snakes-odds-half =
    { $turns ->
        [one] Половина гравців фінішує щонайбільше за { $turns } хід
        [few] Половина гравців фінішує щонайбільше за { $turns } ходи
        [many] Половина гравців фінішує щонайбільше за { $turns } ходів
       *[other] Половина гравців фінішує щонайбільше за { $turns } ходів
    }
snakes-odds-mean = середнє
snakes-odds-chart = Імовірність, що один гравець фінішує на кожному з ходів
snakes-odds-average = ходів у середньому
snakes-odds-median = медіана
snakes-odds-fewest = щонайменше
snakes-odds-seats = Шанс на перемогу для кожного місця
