account-code = Твій код входу
account-new-code = З ним ти — { $name } на будь-якому пристрої. Запиши його й нікому не показуй.
account-new-code-shared = Цей пристрій спільний, тому більше не покаже код.
account-new-code-kept = Щоб побачити його знову, натисни кнопку зі своїм ім’ям.
account-new-code-noted = Код записано
account-sign-in-to-open = Якщо це посилання від твого класу чи групи, увійди, щоб його відкрити.
account-code-absent = На цьому пристрої немає твого коду.
account-code-checking = Перевіряємо твій код…
account-code-replaced = Код, що був на цьому пристрої, замінено, і він більше не діє.
account-renew-title = Створити новий код?
account-renew-text = Теперішній код гравця { $name } перестане діяти, навіть якщо його десь записано.
account-renew = Створити новий код
account-show-code = Показати мій код
account-code-warning = З цим кодом ти — { $name } на будь-якому пристрої, тож нікому його не показуй.
account-kept-title = Забути збережених гравців?
account-kept-text = Щоб знову тут грати, цим гравцям знадобиться код входу: { $names }.
account-kept-yes = Забути
account-kept = Пристрій досі пам’ятає цих гравців, тож будь-хто тут може грати за них: { $names }.
account-kept-forget = Забути збережених гравців
account-sign-out-unsent = Твій хід ще не надіслано, і його буде втрачено.
account-sign-out-title = { $name }, хочеш вийти?
account-sign-out-text = Щоб повернутися, знадобиться код входу. Якщо загубиш його, попроси новий в адміністратора сервера.
account-sign-out = Вийти
your-games = Твої партії
account-someone-else = Хтось інший
account-who = Хто грає?
account-still-blocked = Гравця { $name } тут досі заблоковано.
account-still-unknown = Сервер досі не впізнає гравця { $name }.
account-forget-title = Забути гравця { $name }?
account-forget-text = Цей пристрій більше не зберігатиме ні вхід, ні код гравця { $name }.
account-forget-yes = Забути
account-blocked = Адміністратор сервера заблокував гравця { $name }.
account-unknown = Сервер не впізнає гравця { $name }. Можливо, адміністратор завершив вхід на цьому пристрої або запустив сервер з іншою базою даних.
account-refused-shared = Попроси адміністратора допомогти.
account-refused-kept = Пристрій пам’ятає цей вхід і скористається ним, щойно він знову запрацює.
account-forget = Забути цього гравця
account-name-on-device = { $name } вже грає на цьому пристрої. Якщо це ти, натисни «Увійти» й вибери це ім’я. Якщо ні, придумай інше.
account-name-taken = Це ім’я зайняте. Вибери інше, а якщо воно твоє — увійди зі своїм кодом.
account-code-mistyped = Це схоже на код входу, але в ньому помилка. Перевір його.
account-code-needed = Введи код входу зі своєї картки або попроси його в організатора.
account-name-needed = Спершу введи своє ім’я.
account-name = Твоє ім’я
account-join-code = Код запрошення
account-shared = Це спільний пристрій
account-shared-hint = Він не зберігає код і забуде тебе, коли ти підеш.
account-new-name = Ім’я нового гравця
account-welcome = Вітаємо
account-gate-open = Цей сервер лише для своїх учасників. Введи код входу, а якщо ти тут уперше — попроси в адміністратора код запрошення.
account-gate-closed = Цей сервер лише для своїх учасників. Введи код входу зі своєї картки або попроси його в організатора.
account-card-bad = Ця картка не діє. Можливо, її замінили: попроси в організатора нову.
account-card = Твоя картка
account-card-waiting = Входимо…
account-card-question = Вхід виконано. Чи користується цим пристроєм хтось іще?
account-card-shared = Так, він спільний
account-card-own = Ні, тільки я
account-code-exposed = Це схоже на код входу. Тримай його в таємниці: тут його побачать інші.
account-sign-up-unanswered = Сервер не відповів. Спробуй ще раз із тим самим ім’ям: його не втрачено.
account-idle =
    { $minutes ->
        [one] Вхід гравця { $name } завершено після { $minutes } хвилини відсутності.
        [few] Вхід гравця { $name } завершено після { $minutes } хвилин відсутності.
        [many] Вхід гравця { $name } завершено після { $minutes } хвилин відсутності.
       *[other] Вхід гравця { $name } завершено після { $minutes } хвилин відсутності.
    }
language = Мова
language-of-browser = Як у браузері
