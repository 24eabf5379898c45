host-renew-all-title = Створити нові картки для всієї групи «{ $name }»?
host-renew-all-text = Усі старі картки перестануть діяти. Там, де вхід уже виконано, він збережеться. Якщо загубилася одна картка, натисни ім’я її власника.
host-renew-all-yes = Створити нові картки
host-add-players = Додати гравців
host-new-tournament = Новий турнір
host-new-cards = Нові картки
host-players = Гравці
host-role-organiser = Організатор
host-member-added = Гравця додано до групи.
host-add-existing = Додати того, хто вже тут грає
host-members-online =
    { $count ->
        [one] { $count } учасник, { $online } онлайн
        [few] { $count } учасники, { $online } онлайн
        [many] { $count } учасників, { $online } онлайн
       *[other] { $count } учасників, { $online } онлайн
    }
host-closed-group = Закрита група
host-sign-in-first = Спершу увійди
host-group-for-members = Група доступна лише її учасникам.
host-no-group = Такої групи немає
host-no-group-text = Її видалено, або тебе в ній немає.
host-this-group = Ця група
host-ladder = Рейтинг-лист
host-settings = Налаштування
host-on = Увімк.
host-off = Вимк.
host-groups = Групи
host-reports = Скарги
host-log = Журнал
host-server = Сервер
host-first-host = Сервер, що ще не має адміністратора, під час запуску виводить посилання. Хто його відкриє, той стане адміністратором.
host-can-make-organiser = Адміністратор може зробити тебе організатором.
host-reports-waiting = На тебе чекають скарги на повідомлення.
host-sign-in-to-organise = Увійди як організатор
host-for-organisers = Для організаторів
host-closed-means = Її учасники бачать лише одне одного та її організаторів і грають лише з ними.
host-new-group = Нова група
host-group-example = 4-Б клас
host-make-group = Створити групу
host-members =
    { $count ->
        [one] { $count } учасник
        [few] { $count } учасники
        [many] { $count } учасників
       *[other] { $count } учасників
    }
host-no-groups = Створи групу для свого класу чи клубу. Потім встав список імен і надрукуй кожному гравцеві картку для входу.
host-your-groups = Твої групи
host-become = Стати адміністратором
host-become-text = Адміністратор дбає про цей сервер: його групи, гравців, турніри й налаштування. Це посилання діє один раз.
host-will-be = Адміністратором стане { $name }. Щоб вибрати когось іншого, натисни ім’я вгорі.
host-not-now = Не зараз
host-chat-hint = Гравці можуть писати одне одному під час партій.
host-engine = Рушій для аналізу
host-engine-hint = Гравці можуть дізнаватися найкращі ходи й отримувати розбір своїх партій.
host-sign-ups = Реєстрація
host-sign-ups-hint = Новачки можуть реєструватися самі. Картки діють у будь-якому разі.
host-ratings = Видимі рейтинги
host-ratings-hint = Гравці бачать рейтинги й рейтинг-листи. Партії зараховуються в будь-якому разі.
host-backup-broke-off = Завантаження обірвалося. Спробуй ще раз.
host-backup-salvaged = Базу даних сервера пошкоджено. У цій копії є те, що вдалося врятувати.
host-backup = Резервна копія
host-backup-text = Один файл з усіма гравцями, партіями й турнірами. У ньому є імена й чат, тож тримай його подалі від сторонніх. Поки він створюється, можна грати.
host-backup-making = Створюємо копію…
host-backup-download = Завантажити копію
host-online = Онлайн
host-offline = Офлайн
host-role-host = Адміністратор
host-bot = Бот
host-muted = Без чату
host-blocked = Заблоковано
host-find-player = Знайти гравця
host-online-only = Лише онлайн
host-nobody-fits = Нікого не знайдено.
host-no-players = Гравців ще немає.
host-role = Роль
host-role-player = Гравець
host-role-player-means = Гравець ні за кого не відповідає.
host-role-organiser-means = Організатор створює групи й турніри та дбає про гравців своїх груп.
host-role-host-means = Адміністратор може на цьому сервері все, зокрема змінювати будь-чию роль.
host-role-title = Змінити роль гравця { $name }?
host-role-yes = Змінити роль
host-take-out-title = Вилучити гравця { $name } з групи «{ $group }»?
host-take-out-text = Партії й картка гравця збережуться.
host-take-out-last-text = Партії й картка гравця збережуться. Гравець без групи бачить усіх поза закритими групами й може з ними грати, а дбати про нього може лише адміністратор.
host-take-out-yes = Вилучити
host-block-title = Заблокувати гравця { $name }?
host-block-text = Гравець не зможе грати й входити, доки ти його не розблокуєш. Час у його партіях ітиме далі.
host-block-yes = Заблокувати
host-renew-title = Створити нову картку для гравця { $name }?
host-renew-text = Стара картка перестане діяти. Якщо нею скористався хтось інший, заверши також вхід на всіх пристроях.
host-renew-yes = Створити нову картку
host-renew-and-sign-out = Створити й вийти на всіх пристроях
host-erase-title = Стерти гравця { $name }?
host-erase-text = Ім’я, картка й повідомлення в чаті зникнуть назавжди. Партії залишаться, але без імені.
host-erase-yes = Стерти назавжди
host-erased = Гравця { $name } стерто.
host-their-games = Партії гравця
host-new-card = Нова картка
host-muted-hint = Не може писати в чат.
host-blocked-hint = Не може грати й входити.
host-erase = Стерти цього гравця
host-dismiss-text = Ця людина більше не буде організатором групи.
host-organisers = Організатори
host-take-out-named = Вилучити: { $name }
host-take-out = Вилучити
host-another-organiser = Ще один організатор
host-role-first = Спершу надай цій людині роль організатора на вкладці «Гравці».
host-adds-organisers = Інших організаторів може додати адміністратор.
host-open-title = Зробити групу «{ $name }» відкритою?
host-open-text = Інші на цьому сервері бачитимуть її учасників та їхні партії й зможуть із ними грати.
host-open-yes = Зробити відкритою
host-delete-title = Видалити «{ $name }»?
host-delete-text = Гравці залишаться зі своїми картками й партіями. Ті, хто не входить до іншої закритої групи, бачитимуть інших на цьому сервері й зможуть із ними грати. Щоб прибрати й гравців, спершу зітри їх.
host-delete-group = Видалити групу
host-list = Твій список
host-list-type = Введи по одному імені в рядку або встав із таблиці
host-list-choose-file = Вибери чи перетягни файл CSV
host-list-remove-file = Прибрати файл
host-list-encoding = Якщо літери спотворені, вибери кодування файлу
host-encoding-automatic = Автоматично
host-encoding-western = Західноєвропейське
host-encoding-mac = Західноєвропейське, з Mac
host-encoding-central = Центральноєвропейське
host-encoding-baltic = Балтійське
host-encoding-cyrillic = Кирилиця
host-encoding-greek = Грецьке
host-encoding-turkish = Турецьке
host-encoding-hebrew = Іврит
host-encoding-arabic = Арабське
host-encoding-simplified = Китайське, спрощене
host-encoding-traditional = Китайське, традиційне
host-encoding-japanese = Японське
host-encoding-korean = Корейське
host-list-columns = Познач по порядку стовпці, з яких складається ім’я
host-list-column = Стовпець { $number }
host-list-headings = У першому рядку — заголовки
host-list-new-players = Нові гравці
host-list-empty = Тут з’являться імена для перевірки.
host-list-too-large = Цей файл завеликий для списку класу.
host-list-reading = Читаємо список…
host-list-undecided = Познач стовпці з іменами.
host-list-taken-text = Зайняте ім’я буде пропущено. Якщо це інша людина з таким самим ім’ям, познач її, і до імені додасться номер.
host-list-partly = Можна додати ці імена зараз, а решту потім.
host-list-names = Імена
host-list-taken = Зайняте
host-list-add =
    { $count ->
        [one] Додати { $count } гравця
        [few] Додати { $count } гравців
        [many] Додати { $count } гравців
       *[other] Додати { $count } гравців
    }
host-cards-nobody = Немає для кого створювати картки.
host-cards-waiting = Картки для входу, що чекають на друк: { $count }
host-cards-none = Немає карток, що чекають на друк. Щоб створити нові, { $link }.
host-cards-none-link = відкрий групу
host-cards-done-title = Картки надруковано?
host-cards-done-text = Ці коди більше не можна буде показати. Замість загубленої картки можна створити нову.
host-cards-done-yes = Прибрати їх
host-cards-not-yet = Ще ні
host-cards-count =
    { $count ->
        [one] { $count } картка для входу
        [few] { $count } картки для входу
        [many] { $count } карток для входу
       *[other] { $count } карток для входу
    }
host-cards-help = Надрукуй, виріж і дай кожному гравцеві його картку.
host-cards = Картки для входу
host-cards-local = Сервер доступний лише з цього комп’ютера, тож на інших пристроях ці картки не діятимуть. Запусти сервер знову з { $option } і онови цю сторінку перед друком.
host-card-scan = Відскануй це або відкрий { $address } і введи:
host-card-keep = Нікому не показуй цю картку.
