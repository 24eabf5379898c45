manage-usual-name = Турнір, { $date }
manage-make = Створити турнір
manage-only-organisers = Створити турнір може лише організатор.
manage-group = Група
manage-no-group = Немає
manage-system = Система
manage-about-swiss = Усі грають кожен тур із суперником, що має приблизно стільки ж очок. Можна приєднатися пізніше.
manage-about-round-robin = Кожен грає з кожним один раз. Підходить, якщо гравців приблизно до восьми.
manage-about-double-round-robin = Кожен грає з кожним двічі, по разу за кожну сторону.
manage-about-knockout = Хто програє, той вибуває, доки не лишиться один.
manage-about-arena = Хто закінчив партію, невдовзі отримує наступну, доки не скінчиться час.
manage-scoring = { $win } за перемогу, { $draw } за нічию
manage-after-draw = Після нічиєї
manage-draw-replay = Грають ще раз
manage-draw-higher-seed = Проходить вищий за посівом
manage-draw-black = Проходять чорні
manage-allow-takeback = Гравці можуть повертати ходи
manage-allow-abort = Гравці можуть переривати партію
manage-allow-time = Гравці можуть додавати одне одному час
manage-game = Гра
manage-more-options = Інші налаштування
manage-tiebreaks = Додаткові показники
manage-usual-tiebreaks = Звичайні
manage-no-tiebreaks = Немає
manage-rounds = Тури
manage-minutes = Тривалість у хвилинах
manage-played-on = Де грають партії
manage-screens = На екранах
manage-real-boards = На дошках
manage-real-boards-hint = Результати вносиш ти. Іншим пристрої не потрібні.
manage-screens-hint = Будь-яку дошку все одно можна зробити справжньою.
manage-no-show = Хто не робить першого ходу, програє через
manage-no-limit = Без обмеження
manage-open = Гравці можуть приєднуватися за посиланням
manage-auto = Тури після першого починаються самі
manage-pause = Перерва між партіями
manage-no-pause = Немає
manage-this-tournament = Цей турнір
manage-change-settings = Змінити налаштування
manage-take-back = Відкликати тур { $round }
manage-take-back-title = Відкликати тур { $round }?
manage-take-back-text = Його пари буде скасовано. Потім їх можна скласти знову, наприклад, якщо хтось спізнився.
manage-take-back-yes = Відкликати
manage-end = Завершити турнір
manage-end-title = Завершити «{ $name }» зараз?
manage-end-text = Нових турів не буде. Партії, що тривають, буде зараховано.
manage-end-yes = Завершити
manage-delete = Видалити турнір
manage-delete-text = Його пари й результати зникнуть назавжди.
manage-delete-rated-text = Його пари й результати зникнуть назавжди та більше не впливатимуть на рейтинги.
manage-import-file = Імпортувати файл TRF
manage-import-title = Імпорт турніру
manage-import-text = Гравців і результати буде взято з файлу. Вибери, як грати далі.
manage-import-rounds = Усього турів
manage-import-as-file = Як у файлі
manage-import-real = Усі партії на справжніх дошках
manage-import-rated = Наступні тури рейтингові
manage-import = Імпортувати
manage-imported = Імпортовано
manage-imported-rounds = Турів на цей час: { $count }
manage-imported-matched = Гравців з обліковим записом на те саме ім’я: { $count }
manage-imported-unmatched = Гравців без нього, які грають на справжніх дошках: { $count }
manage-imported-open = Відкрити турнір
manage-withdrawn = Знято
manage-bye-in-round = Пропуск туру { $round }
manage-withdraw-title = Зняти гравця { $name } з турніру?
manage-withdraw-text = Очки й поточна партія збережуться. Якщо гравець повернеться, познач його знову.
manage-withdraw-forfeit-text = У наступних партіях гравець отримає технічні поразки.
manage-withdraw-yes = Зняти
manage-change-entrant = Змінити: { $name }
manage-tick-online = Позначити всіх онлайн
manage-tick-shown = Позначити показаних
manage-tick-all = Позначити всіх
manage-source = Познач присутніх зі списку
manage-someone-else = Додати ще когось
manage-no-entries = До колового турніру чи турніру на вибування не можна приєднатися після початку.
manage-all-players = Усі твої гравці
manage-players-of = Гравці турніру «{ $tournament }»
manage-bare-names = Імена без облікового запису, по одному в рядку
manage-bare-names-hint = Вони грають на справжніх дошках, пристрої їм не потрібні.
manage-bare-names-unrated = Їхні партії нерейтингові.
manage-add-names = Додати імена
manage-names-twice = Уже в списку: { $names }. Якщо це інша людина, додай ініціал.
manage-names-added =
    { $count ->
        [one] Додано { $count } ім’я.
        [few] Додано { $count } імені.
        [many] Додано { $count } імен.
       *[other] Додано { $count } імен.
    }
manage-account = Інший гравець чи бот, за ім’ям
manage-enter = Записати
manage-entered = Гравця { $name } записано.
manage-joining = Запис за посиланням
manage-joining-hint = Гравці записуються самі, за посиланням або з головної сторінки.
manage-link = Посилання на цей турнір
manage-byes = Пропуски турів
manage-byes-text = Пропуск надають на тур, у якому гравець не гратиме або не грав.
manage-bye-given = Тур { $round }: { $bye }
manage-bye-take-back = Скасувати пропуск туру { $round }
manage-bye-in = Пропустити
manage-bye-worth = Зарахувати
manage-bye-half = Пів очка
manage-bye-zero = Нуль очок
manage-bye-full = Ціле очко
manage-bye-give = Надати пропуск
manage-rating = Рейтинг для посіву
manage-real-board-hint = З наступного туру цей гравець гратиме на справжній дошці.
manage-remove = Вилучити з турніру
manage-remove-title = Вилучити гравця { $name }?
manage-remove-text = Вилучити можна лише того, хто ще не був у жодній парі.
manage-next-step = Наступний крок
manage-paired = Пари туру { $round } складено. Перевір дошки й почни тур.
manage-too-few = Запиши щонайменше двох гравців.
manage-here =
    { $count ->
        [one] Тут { $count } гравець.
        [few] Тут { $count } гравці.
        [many] Тут { $count } гравців.
       *[other] Тут { $count } гравців.
    }
manage-stalled = Наступний тур не може початися сам. Спробуй скласти пари, щоб дізнатися чому.
manage-round-done = Усі результати туру { $round } внесено.
manage-replays = Хто зіграв унічию, грає ще раз.
manage-unfinished =
    { $count ->
        [one] { $count } дошка без результату.
        [few] { $count } дошки без результату.
        [many] { $count } дощок без результату.
       *[other] { $count } дощок без результату.
    }
manage-look-earlier = Перевір також попередні тури.
manage-playing =
    { $count ->
        [one] Триває { $count } партія.
        [few] Тривають { $count } партії.
        [many] Триває { $count } партій.
       *[other] Триває { $count } партій.
    }
manage-tap-real-winner = Для справжньої дошки торкнися імені переможця.
manage-tap-winner = Торкнися імені переможця.
manage-discard = Скасувати пари
manage-discard-title = Скасувати пари туру { $round }?
manage-discard-text = Усі перестановки буде втрачено. Потім пари можна скласти знову.
manage-print-standings = Надрукувати таблицю
manage-start-arena = Почати арену
manage-start-round = Почати тур { $round }
manage-pair = Жеребкувати тур
manage-draft-lost = Після зміни пари скасовано. Жеребкуй тур знову.
manage-pair-anyway = Жеребкувати, навіть якщо пари повторяться
manage-real-for-board = Дошка { $board }: зробити справжньою
manage-screen-for-board = Дошка { $board }: грати на екрані
manage-swap-sides = Торкнися обох імен на одній дошці, щоб поміняти сторони.
manage-swap = Торкнися двох імен, щоб поміняти їх місцями.
manage-make-real = Натисни «Екран», щоб зробити дошку справжньою.
manage-some-offline = Деякі гравці офлайн і не побачать своїх партій. Хай вони увійдуть, або дай їм справжню дошку, або зніми позначки на вкладці «Гравці».
manage-won = Перемагає { $name }
manage-absent = Неявка: { $name }
manage-both-absent = Неявка обох
manage-result-entered = { $result }. Щоб виправити, відкрий тур { $round }.
manage-draw-on-board = Нічия на дошці { $board }
manage-change-board = Змінити дошку { $board }
manage-dismiss = Сховати
manage-still-playing = Вони ще грають. Будь-який вибір тут зупинить їхню партію.
manage-standings-change = Таблиця зміниться. Пари наступних турів залишаться як є.
manage-move-to-real = Перенести на справжню дошку
manage-clear-result = Стерти результат
manage-result-stale = Тим часом на цій дошці з’явився інший результат, тому твій не збережено.
manage-result-not-saved = Результат на дошці { $board } у турі { $round } не збережено.
