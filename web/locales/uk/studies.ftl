study-title = Студія
study-list = Студії
study-all = Усі студії
study-yours = Твої студії
study-of-groups = Студії твоїх груп
study-explained = У студії зберігаються партії й позиції з твоїми нотатками. Її можна відкрити на будь-якому пристрої та поділитися нею.
study-choose = Вибери студію
study-size =
    { $count ->
        [one] { $count } розділ
        [few] { $count } розділи
        [many] { $count } розділів
       *[other] { $count } розділів
    }
study-by = Автор студії: { $name }
study-not-found = Такої студії немає
study-not-found-why = Можливо, вона приватна або її видалено.
study-new = Нова студія
study-make = Створити студію
study-from-file = З файлу PGN
study-save-as = Зберегти як студію
study-sign-in = Увійди, щоб зберегти студію. Твої нотатки з дошки для аналізу залишаться за кнопкою «Відкрити».
study-skip-faulty = Пропустити партії з помилками
study-skipped =
    { $count ->
        [one] Пропущено { $count } партію з помилками.
        [few] Пропущено { $count } партії з помилками.
        [many] Пропущено { $count } партій з помилками.
       *[other] Пропущено { $count } партій з помилками.
    }
study-guessed-encoding = Файл був не в UTF-8. Якщо літери спотворені, збережи його в UTF-8 і додай знову.
study-blunders-own = Зробити вправи з моїх грубих помилок
study-blunders = Зробити вправи з грубих помилок
study-blunders-name = Грубі помилки
study-blunders-count =
    { $count ->
        [one] Вийде { $count } вправа.
        [few] Вийде { $count } вправи.
        [many] Вийде { $count } вправ.
       *[other] Вийде { $count } вправ.
    }
study-blunder-move = Хід { $number }
study-blunder-played = Так було зіграно в партії.
study-share = Хто її бачить
study-share-private = Лише ти
study-share-link = Усі, хто має посилання
study-share-group = Група «{ $name }»
study-sharing-private = Приватна
study-sharing-link = За посиланням
study-sharing-group = Для групи
study-withdraw = Зробити приватною
study-withdraw-warning = Студію «{ $name }» бачитиме лише власник, доки знову нею не поділиться.
study-link = Посилання на студію
study-homework = Задати додому
study-practise = Тренуватися
study-copy = Зберегти копію
study-copy-name = Копія: { $name }
study-copied = Це твоя копія.
study-delete = Видалити студію
study-delete-question = Видалити цю студію?
study-whole = Уся студія
study-this-chapter = Цей розділ
study-chapters = Розділи
study-chapter = Розділ
study-chapter-number = Розділ { $number }
study-no-chapters = У цій студії ще немає розділів.
study-add-chapter = Додати розділ
study-source = З чого почати
study-from-board = Взяти позицію з дошки
study-move-up = Вище
study-move-down = Нижче
study-previous = Попередній розділ
study-next = Наступний розділ
study-delete-chapter = Видалити розділ
study-delete-chapter-question = Видалити цей розділ?
study-saved = Збережено
study-saving = Зберігаємо…
study-unsaved = Не збережено
study-read-only = Перегляд
study-waiting = Сервер не відповідає. Твої зміни є на цьому пристрої, і їх буде збережено, щойно він відповість.
study-waiting-no-room = Сервер не відповідає, а сховище пристрою заповнене. Не закривай цю вкладку, доки зміни не збережуться.
study-refused = Не вдається зберегти розділ «{ $name }». { $reason } Відміни останню зміну або експортуй розділ.
study-has-drafts = У студії «{ $name }» на цьому пристрої є незбережені зміни. Відкрий її, щоб їх зберегти.
study-merged = Розділ «{ $name }» змінили також в іншому місці. Збережено і ті, й інші зміни.
study-rescued = Розділ видалили або замінили, перш ніж твої зміни збереглися. Твоя версія є на дошці для аналізу, за кнопкою «Відкрити».
study-exploring = У цій студії твої зміни не зберігаються. Натисни «Зберегти», щоб записати їх у власну.
