lesson-title = Урок
lesson-showing = Учитель показує дошку.
lesson-look = Дивитися
lesson-wait = Зачекай на вчителя.
lesson-leave = Вийти з уроку
lesson-none = Зараз уроку немає
lesson-none-text = Дошка вчителя відкриється сама, коли почнеться наступний.
lesson-game-started = Твоя партія на уроці почалася.
lesson-game-waits = На уроці на тебе чекає партія.
lesson-go-to-game = До партії
lesson-hint = Учитель каже: { $text }
lesson-hint-drawn = На дошці є підказка від учителя.
lesson-follow-me = Стежте за мною
lesson-who-follows = Яка група стежить за тобою?
lesson-followed = Група «{ $name }» бачить твою дошку.
lesson-stop = Зупинити
lesson-board-unsent = Група ще не отримала цю позицію. Пробуємо далі…
error-presentation-over = Група більше не стежить за цією дошкою.
lesson-everyone-play = Усі грають звідси
lesson-new-games = Нові партії
lesson-group = Група
lesson-game = Гра
lesson-each-other = Між собою
lesson-odd-one = Хто лишиться без пари, зіграє з комп’ютером.
lesson-side = Їхня сторона проти комп’ютера
lesson-clock = Годинник
lesson-present =
    { $count ->
        [one] Онлайн { $count } учасник.
        [few] Онлайн { $count } учасники.
        [many] Онлайн { $count } учасників.
       *[other] Онлайн { $count } учасників.
    }
lesson-replaces-games = Партії уроку, що ще тривають, закінчаться без результату.
lesson-start-games = Почати партії
lesson-end-and-start = Завершити їх і почати нові
error-nobody-present = У групі немає вільних для гри учасників онлайн.
error-round-over = Ці партії вже завершено.
lesson-not-yours = Цей екран для організаторів групи.
lesson-how = «Стежте за мною» показує твою дошку на екрані кожного учасника. «Нові партії» дає партію всім, хто онлайн. І те, й інше можна зробити також із будь-якої студії.
lesson-playing = Група «{ $name }» грає.
lesson-see-boards = Переглянути дошки
lesson-boards = Дошки
lesson-tap-board = Торкнися дошки, щоб надіслати підказку.
lesson-latecomers = Без партії: { $names }
lesson-add-latecomers = Додати тих, хто спізнився
lesson-call-back = Покликати всіх назад
lesson-call-back-question = Покликати всіх назад?
lesson-end = Завершити урок
lesson-end-question = Завершити урок?
lesson-ending-text = Партії, що ще тривають, закінчаться без результату.
lesson-end-games = Завершити партії
lesson-open-game = Відкрити партію
lesson-hint-for = Кому підказка
lesson-hint-words = Текст (необов’язково)
lesson-hint-send = Надіслати підказку: { $name }
lesson-hint-sent = Підказку бачить лише { $name }, до наступного ходу.
lesson-hint-remove = Прибрати підказку
error-no-lesson-game = Ця партія вже закінчилася.
