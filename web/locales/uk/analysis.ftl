analysis-title = Дошка для аналізу
analysis-setting-up = Готуємо дошку…
analysis-cannot-open = Не вдається відкрити дошку
analysis-waiting-title = Чекаємо на сервер
analysis-waiting = Чекаємо на сервер…
analysis-fresh-board = Нова дошка
analysis-begin = Щоб почати, зроби хід або відкрий, встав чи перетягни сюди PGN або FEN.
analysis-start = Початок
analysis-pane-moves = Ходи
analysis-pane-notes = Текст
analysis-pane-lines = Лінії
analysis-pane-review = Розбір
analysis-open = Відкрити
analysis-export = Експорт
analysis-to-move =
    { $color ->
        [w] Хід білих
       *[b] Хід чорних
    }
analysis-ended =
    { $winner ->
        [w] { $reason }: перемога білих
        [b] { $reason }: перемога чорних
       *[none] { $reason }: нічия
    }
analysis-checks-needed =
    { $color ->
        [w]
            { $count ->
                [one] Білим треба ще { $count } шах
                [few] Білим треба ще { $count } шахи
                [many] Білим треба ще { $count } шахів
               *[other] Білим треба ще { $count } шахів
            }
       *[b]
            { $count ->
                [one] Чорним треба ще { $count } шах
                [few] Чорним треба ще { $count } шахи
                [many] Чорним треба ще { $count } шахів
               *[other] Чорним треба ще { $count } шахів
            }
    }
analysis-versus = { $white } — { $black }
analysis-unnamed-game = Партія без назви
analysis-game-choice = Партія в цьому файлі
analysis-game-faulty = { $name } (з помилкою)
analysis-game-edited = { $name } (змінено)
analysis-promote = Підняти цей варіант
analysis-prune = Видалити з цього ходу
analysis-undo = Відмінити
analysis-comment = Коментар
analysis-comment-on = Коментар до { $move }
analysis-comment-on-game = Коментар до партії
analysis-intro = Коментар перед ходом
analysis-intro-to = Коментар перед { $move }
analysis-intro-to-game = Коментар перед партією
analysis-remove-glyph = Прибрати: { $meaning }
analysis-signed-out = Вхід не виконано, тому ці нотатки зникнуть, коли закриєш вкладку.
analysis-full-tab = Сховище заповнене. Останні нотатки зникнуть, коли закриєш вкладку: експортуй їх.
analysis-full-memory = Сховище заповнене. Останні нотатки не збережено: експортуй їх.
analysis-off-tournament = Комп’ютер вимкнено, доки триває ця турнірна партія.
analysis-off-own-game = Комп’ютер вимкнено, доки триває { $game }.
analysis-your-game = твоя партія
analysis-pgn-or-fen = PGN або FEN
analysis-leave-empty = Залиш порожнім, щоб почати з нової дошки
analysis-choose-file = Вибрати файл
analysis-not-pgn = Це не PGN і не FEN.
analysis-too-long = Перша партія задовга, щоб відкрити її тут.
analysis-only-chess = Аналізувати можна лише шахові партії.
analysis-long-file =
    { $count ->
        [one] Файл довгий: можна відкрити лише { $count } партію з його початку.
        [few] Файл довгий: можна відкрити лише { $count } партії з його початку.
        [many] Файл довгий: можна відкрити лише { $count } партій з його початку.
       *[other] Файл довгий: можна відкрити лише { $count } партій з його початку.
    }
analysis-notes-kept = Твої нотатки знайдеш за кнопкою «Відкрити».
analysis-notes-deleted = Ці нотатки видалено.
analysis-notes-device = Твої нотатки на цьому пристрої
analysis-notes-tab = Нотатки цієї вкладки
analysis-notes-games =
    { $count ->
        [one] { $count } партія: { $first }
        [few] { $count } партії: { $first }
        [many] { $count } партій: { $first }
       *[other] { $count } партій: { $first }
    }
analysis-notes-position = Позиція
analysis-delete-notes = Видалити ці нотатки?
analysis-delete-named = Видалити: { $name }
analysis-delete-warning = { $name }. Цього не можна буде відмінити.
analysis-games = Партії
analysis-all-games =
    { $count ->
        [one] { $count } партія
        [few] Усі { $count } партії
        [many] Усі { $count } партій
       *[other] Усі { $count } партій
    }
analysis-this-game = Ця партія
analysis-this-position = Ця позиція
analysis-omits-faulty =
    { $count ->
        [one] Буде пропущено { $count } партію з помилками.
        [few] Буде пропущено { $count } партії з помилками.
        [many] Буде пропущено { $count } партій з помилками.
       *[other] Буде пропущено { $count } партій з помилками.
    }
analysis-omits-rest =
    { $count ->
        [one] Увійде лише початок файлу: { $count } партія.
        [few] Увійде лише початок файлу: { $count } партії.
        [many] Увійде лише початок файлу: { $count } партій.
       *[other] Увійде лише початок файлу: { $count } партій.
    }
analysis-keep-original = Збережи початковий файл.
analysis-pgn = PGN із варіантами й коментарями
analysis-fen = FEN
analysis-copy-pgn = Копіювати PGN
analysis-download = Завантажити
analyst-evaluation = Оцінка
analyst-evaluate = Оцінювати позиції
analyst-best-lines = Найкращі лінії
analyst-no-line = Немає лінії
analyst-play = Зіграти { $move }
analyst-thinking = Думає…
analyst-off = Вимкнено
analyst-unknown = Ще невідомо
analyst-depth = { $engine } · глибина { $depth }
analyst-level = Позиція рівна
analyst-won =
    { $color ->
        [w] Білі виграли
       *[b] Чорні виграли
    }
analyst-wins-in =
    { $color ->
        [w]
            { $moves ->
                [one] Білі виграють за { $moves } хід
                [few] Білі виграють за { $moves } ходи
                [many] Білі виграють за { $moves } ходів
               *[other] Білі виграють за { $moves } ходів
            }
       *[b]
            { $moves ->
                [one] Чорні виграють за { $moves } хід
                [few] Чорні виграють за { $moves } ходи
                [many] Чорні виграють за { $moves } ходів
               *[other] Чорні виграють за { $moves } ходів
            }
    }
analyst-edge =
    { $color ->
        [w] У білих трохи краще
       *[b] У чорних трохи краще
    }
analyst-better =
    { $color ->
        [w] У білих перевага
       *[b] У чорних перевага
    }
analyst-winning =
    { $color ->
        [w] Білі виграють
       *[b] Чорні виграють
    }
review-start = Розібрати партію
review-again = Розібрати знову
review-no-moves = Для розбору ще немає ходів.
review-progress = Розібрано позицій
review-graph = Перебіг партії
review-accuracy = Точність
review-rest = Ходи після { $move } не розібрано.
review-cut-off = Розбір перервано.
review-too-long = Ця партія задовга для розбору.
review-done =
    { $count ->
        [one] Розбір завершено. Знайдено { $count } грубу помилку.
        [few] Розбір завершено. Знайдено { $count } грубі помилки.
        [many] Розбір завершено. Знайдено { $count } грубих помилок.
       *[other] Розбір завершено. Знайдено { $count } грубих помилок.
    }
review-finding =
    { $finding ->
        [inaccuracy] неточність
        [mistake] помилка
        [blunder] груба помилка
       *[missed-mate] пропущений мат в один хід
    }
review-findings =
    { $finding ->
        [inaccuracy] Неточності
        [mistake] Помилки
        [blunder] Грубі помилки
       *[missed-mate] Пропущені мати
    }
review-move-was = { $move } — { review-finding }.
review-count =
    { $color ->
        [w] { $findings } білих: { $count }. Показати далі
       *[b] { $findings } чорних: { $count }. Показати далі
    }
review-show-next = Показати далі
review-show = Показати { $move }
review-show-instead = Показати натомість { $move }
review-hint = Перейди до позначеного ходу, щоб побачити, як було краще.
glyph-1 = Добрий хід
glyph-2 = Помилка
glyph-3 = Блискучий хід
glyph-4 = Груба помилка
glyph-5 = Цікавий хід
glyph-6 = Сумнівний хід
glyph-7 = Вимушений хід
glyph-8 = Єдиний хід
glyph-9 = Найгірший хід
glyph-10 = Рівна позиція
glyph-11 = Рівні шанси, спокійна позиція
glyph-12 = Рівні шанси, гостра позиція
glyph-13 = Неясна позиція
glyph-14 = У білих трохи краще
glyph-15 = У чорних трохи краще
glyph-16 = У білих перевага
glyph-17 = У чорних перевага
glyph-18 = Білі виграють
glyph-19 = Чорні виграють
glyph-20 = У білих величезна перевага
glyph-21 = У чорних величезна перевага
glyph-140 = З ідеєю
glyph-141 = Спрямовано проти
glyph-142 = Краще
glyph-143 = Гірше
glyph-144 = Рівноцінно
glyph-145 = Примітка редактора
glyph-146 = Новинка
glyph-22 =
    { $color ->
        [w] Білі в цугцвангу
       *[b] Чорні в цугцвангу
    }
glyph-26 =
    { $color ->
        [w] У білих більше простору
       *[b] У чорних більше простору
    }
glyph-32 =
    { $color ->
        [w] У білих перевага в розвитку
       *[b] У чорних перевага в розвитку
    }
glyph-36 =
    { $color ->
        [w] У білих ініціатива
       *[b] У чорних ініціатива
    }
glyph-40 =
    { $color ->
        [w] У білих атака
       *[b] У чорних атака
    }
glyph-44 =
    { $color ->
        [w] У білих є компенсація
       *[b] У чорних є компенсація
    }
glyph-132 =
    { $color ->
        [w] У білих є контргра
       *[b] У чорних є контргра
    }
glyph-136 =
    { $color ->
        [w] У білих цейтнот
       *[b] У чорних цейтнот
    }
glyph-138 =
    { $color ->
        [w] У білих сильний цейтнот
       *[b] У чорних сильний цейтнот
    }
glyph-other = Позначка { $number }, що не має звичного знака
