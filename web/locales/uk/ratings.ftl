ratings-ladder-empty = Тут ще ніхто не грав рейтингових партій цього виду.
ratings-rating = Рейтинг
ratings-games = Партії
ratings-hidden = Адміністратор приховав рейтинги.
ratings-last-games =
    { $count ->
        [one] На графіку { $count } остання партія.
        [few] На графіку останні { $count } партії.
        [many] На графіку останні { $count } партій.
       *[other] На графіку останні { $count } партій.
    }
ratings-won = Перемоги
ratings-drawn = Нічиї
ratings-lost = Поразки
ratings-variant = Різновид
ratings-graph = Рейтинг змінився з { $start } до { $end }. Найнижчий — { $lowest }, найвищий — { $highest }.
