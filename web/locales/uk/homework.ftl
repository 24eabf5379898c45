homework-title = Домашні завдання
homework-all = Усі завдання
homework-new = Нові вправи
homework-none = Домашніх завдань ще немає.
homework-practice = Тренування
homework-due = Термін: { DATETIME($date, weekday: "short", day: "numeric", month: "short") }
homework-progress = Виконано { $done } з { $count }
homework-sign-in = Увійди, щоб побачити свої домашні завдання.
homework-missing = Такого завдання немає
homework-missing-advice = Його видалено, або ти не в цій групі.
homework-exercises = Вправи
homework-exercise = Вправа { $number }
homework-task-mate =
    { $side ->
        [white]
            { $count ->
                [one] Білі ставлять мат за { $count } хід.
                [few] Білі ставлять мат за { $count } ходи.
                [many] Білі ставлять мат за { $count } ходів.
               *[other] Білі ставлять мат за { $count } ходів.
            }
       *[black]
            { $count ->
                [one] Чорні ставлять мат за { $count } хід.
                [few] Чорні ставлять мат за { $count } ходи.
                [many] Чорні ставлять мат за { $count } ходів.
               *[other] Чорні ставлять мат за { $count } ходів.
            }
    }
homework-task-move =
    { $side ->
        [white] Знайди найкращий хід за білих.
       *[black] Знайди найкращий хід за чорних.
    }
homework-verdict-right = Правильно! Продовжуй.
homework-verdict-wrong = Не так. Спробуй ще раз.
homework-verdict-wrong-again = Цей хід уже був. Спробуй інший.
homework-verdict-solved = Розв’язано. Молодець!
homework-verdict-shown = Ось розв’язок.
homework-hint = Підказка
homework-hint-square = Походи фігурою з поля { $square }.
homework-hint-drop = Візьми з резерву цю фігуру: { $piece }
homework-show-solution = Показати розв’язок
homework-next = Наступна вправа
homework-all-done = Усі вправи виконано!
homework-waiting = Чекаємо на сервер…
homework-result-solved = Розв’язано одразу
homework-result-retried = Розв’язано не одразу
homework-result-hinted = Розв’язано з підказкою
homework-result-shown = Розв’язок показано
homework-result-started = Розпочато
homework-result-new = Не розпочато
homework-wrong-moves =
    { $count ->
        [one] { $result } ({ $count } хибний хід)
        [few] { $result } ({ $count } хибні ходи)
        [many] { $result } ({ $count } хибних ходів)
       *[other] { $result } ({ $count } хибних ходів)
    }
homework-results = Результати
homework-solved = Розв’язано
homework-solved-by = Розв’язали
homework-finishers = Завершили: { $done } з { $count }
homework-no-members = У цій групі ще немає учасників.
homework-left-out =
    { $count ->
        [1] Цей розділ пропущено, бо в ньому немає ходу, який треба знайти: { $names }.
       *[other] Ці розділи пропущено, бо в них немає ходу, який треба знайти: { $names }.
    }
homework-try = Спробувати
homework-csv = Результати в CSV
homework-settings = Змінити чи видалити
homework-due-field = Термін
homework-delete-question = Видалити «{ $name }»?
homework-delete-warning = Вправи й усі їхні результати зникнуть назавжди. Студія залишиться.
homework-print-worksheet = Аркуш із вправами
homework-print-answers = Відповіді
homework-print-sheets = Аркуш для кожної дитини
homework-with-diagrams = Додати нерозв’язані вправи
homework-solved-count = Розв’язано вправ: { $done } з { $count }
homework-source = Звідки взяти вправи
homework-source-study = Студія
homework-source-first-set = Перший набір
homework-source-file = Файл задач
homework-first-set = Перші мати, вилки та зв’язки
homework-first-set-about = Основні мати, вилки та зв’язки, починаючи з найлегших. Вони стануть твоєю студією, з якої ти потім вибереш потрібні.
homework-file-about = Вибери файл CSV у форматі бази задач Lichess або саму цю базу, як її завантажено. У великому файлі пошук охоплює перші 2 МБ.
homework-choose-file = Вибрати файл
homework-puzzles = Задачі
homework-how-many = Скільки
homework-offset = Пропустити перші
homework-lowest-rating = Рейтинг від
homework-highest-rating = Рейтинг до
homework-make-study = Створити студію
homework-rows-skipped = Пропущено задач із помилками: { $count }. Перша — у рядку { $line }.
homework-all-chapters = Усі розділи
homework-no-moves = У розділі «{ $chapter }» немає ходів, тому його пропущено.
homework-open-study = Відкрити студію
homework-for = Для кого
homework-for-myself = Для мене, як тренування
homework-study-shared = Ця студія відкрита для групи, тож учасники можуть побачити там розв’язки.
homework-give =
    { $count ->
        [one] Задати { $count } вправу
        [few] Задати { $count } вправи
        [many] Задати { $count } вправ
       *[other] Задати { $count } вправ
    }
homework-practise = Тренуватися
error-no-exercises = У жодному з цих розділів немає ходу, який треба знайти. Спершу розіграй розв’язок на дошці кожного розділу.
error-too-much-homework = Для нових вправ немає місця. Спершу видали кілька старих.
homework-theme = Тема
homework-any-theme = Будь-яка тема
homework-theme-mate-in-one = Мат в один хід
homework-theme-mate-in-two = Мат у два ходи
homework-theme-fork = Вилка
homework-theme-pin = Зв’язка
homework-theme-skewer = Лінійний удар
homework-theme-hanging-piece = Незахищена фігура
homework-theme-discovered-attack = Відкритий напад
homework-theme-endgame = Ендшпіль
