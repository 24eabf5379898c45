piece-genitive =
    { $piece ->
        [pawn] пішака
        [knight] коня
        [bishop] слона
        [rook] тури
        [queen] ферзя
        [king] короля
       *[other] фігури «{ $piece }»
    }
piece-dative =
    { $piece ->
        [pawn] Пішакові
        [knight] Коневі
        [bishop] Слонові
        [rook] Турі
        [queen] Ферзеві
        [king] Королю
       *[other] Фігурі «{ $piece }»
    }
referee-other-piece =
    { $other_piece ->
        [pawn] пішак
        [knight] кінь
        [bishop] слон
        [rook] тура
        [queen] ферзь
        [king] король
       *[other] фігура «{ $other_piece }»
    }
referee-own-other-piece =
    { $other_piece ->
        [pawn] твій пішак
        [knight] твій кінь
        [bishop] твій слон
        [rook] твоя тура
        [queen] твій ферзь
        [king] твій король
       *[other] твоя фігура «{ $other_piece }»
    }
referee-other-piece-genitive =
    { $other_piece ->
        [pawn] пішака
        [knight] коня
        [bishop] слона
        [rook] тури
        [queen] ферзя
        [king] короля
       *[other] фігури «{ $other_piece }»
    }
referee-color =
    { $color ->
        [white] білі
       *[black] чорні
    }
referee-color-capital =
    { $color ->
        [white] Білі
       *[black] Чорні
    }
referee-color-genitive =
    { $color ->
        [white] білих
       *[black] чорних
    }
referee-color-dative =
    { $color ->
        [white] білим
       *[black] чорним
    }
place-game = Партія { $game }: { $reason }
place-line = Рядок { $line }: { $reason }
place-move = Хід { $move_number }, { $move }: { $reason }
place-item = Номер { $item } у списку: { $reason }
reason-no-piece = На полі { $square } немає фігури.
reason-opponents-piece = Це фігура суперника.
reason-wrong-side = { chess-piece-label } на { $square } належить іншій стороні, а зараз хід { referee-color-genitive }.
reason-wrong-movement = { chess-piece-label } на { $square } так не ходить.
reason-does-not-capture = { chess-piece-label } на { $square } так не б’є.
reason-only-captures = { chess-piece-label } на { $square } так лише б’є.
reason-none-can-reach = { chess-piece-label } не може потрапити на { $square }: ця фігура так не ходить.
reason-blocked-by-own = { piece-dative } на { $square } заважає { referee-own-other-piece } на { $other_square }.
reason-blocked-by-enemy = { piece-dative } на { $square } заважає { referee-other-piece } суперника на { $other_square }.
reason-target-is-own = { piece-dative } на { $square } заважає твоя ж фігура на { $other_square }.
reason-blocked-on-way = { piece-dative } на { $square } перекрито шлях до { $other_square }.
reason-pinned = { chess-piece-label } на { $square } під зв’язкою: прикриває короля від { referee-other-piece-genitive } на { $other_square }.
reason-stays-in-check = Король лишається під шахом від { referee-other-piece-genitive } на { $other_square }.
reason-into-check = На { $square } король буде під шахом від { referee-other-piece-genitive } на { $other_square }.
reason-cannot-pass = Під шахом не можна пропустити хід.
reason-nothing-to-capture = Пішак так не ходить: на { $square } нічого бити.
reason-en-passant-lapsed = Бити на проході вже не можна: пішак на { $square } не ходив на два поля останнім ходом.
reason-no-double-step = У цьому різновиді пішак не ходить на два поля.
reason-cannot-promote = Перетворюється лише пішак, що дійшов до останньої горизонталі.
reason-choose-promotion = Вибери фігуру, якою стане пішак.
reason-no-promotion = У цьому різновиді пішакові немає на що перетворитися.
reason-against-rules = Ці правила не дозволяють такого ходу.
reason-not-legal = У цій позиції такий хід неможливий.
reason-castling-king-moved = Рокіровка неможлива: король уже ходив.
reason-castling-rook-moved = Рокіровка неможлива: ця тура вже ходила.
reason-castling-rook-gone = Рокіровка неможлива: ця тура вже ходила або її побито.
reason-castling-right-lost = Рокіровка неможлива: король або ця тура вже ходили.
reason-castling-blocked = Рокіровці заважає фігура на { $square }.
reason-castling-out-of-check = Не можна рокіруватися під шахом.
reason-castling-through-check = Не можна рокіруватися через поле { $square }: воно під боєм.
reason-castling-into-check = Не можна рокіруватися під шах на { $square }.
reason-no-castling = У цьому різновиді немає рокіровки.
reason-no-pockets = За цими правилами немає резерву, з якого ставлять фігури.
reason-not-in-pocket = У резерві { referee-color-genitive } немає { piece-genitive }.
reason-drop-occupied = Ставити можна лише на вільне поле, а на { $square } стоїть { chess-piece }.
reason-drop-pawn-rank = Пішака не можна ставити на першу чи останню горизонталь.
reason-must-capture = Бити обов’язково: { chess-piece } на { $square } може побити на { $other_square }.
reason-king-would-explode = Король не може бити: він вибухне.
reason-explosion-hits-king = Вибух на { $square } знищить твого короля.
reason-explosion-check = Після вибуху король буде під шахом від { referee-other-piece-genitive } на { $other_square }.
reason-check-forbidden = У «Перегонах королів» шахувати не можна.
reason-no-king = У { referee-color-genitive } немає короля.
reason-extra-king = У { referee-color-genitive } більше ніж один король.
reason-pawn-on-back-rank = Пішак не може стояти на { $square }.
reason-opposite-check = { referee-color-capital } під шахом, але зараз хід іншої сторони.
reason-empty-board = Дошка порожня.
reason-too-many-pieces = На дошці й у резервах забагато фігур. Можна щонайбільше { $most }.
reason-horde-king = В «Орді» білі не можуть мати короля.
reason-racing-pawns = У «Перегонах королів» немає пішаків.
reason-racing-check = { referee-color-capital } під шахом, а в «Перегонах королів» такого не буває.
reason-starts-over = У цій позиції партію вже закінчено.
reason-not-a-move = «{ $text }» — це не хід. Пиши латинськими літерами: e4, Nf3, O-O чи g1f3.
reason-ambiguous = Хід неоднозначний: на { $to_square } може піти і { chess-piece } з { $square }, і така сама фігура з { $other_square }.
reason-no-such-piece = У { referee-color-genitive } немає { piece-genitive }.
reason-none-on-square = У { referee-color-genitive } немає { piece-genitive } на { $square }.
reason-none-on-rank = У { referee-color-genitive } немає { piece-genitive } на горизонталі { $rank }.
reason-none-on-file = У { referee-color-genitive } немає { piece-genitive } на вертикалі { $file }.
reason-fen-empty = FEN порожній.
reason-fen-too-long = FEN задовгий.
reason-fen-ranks = У FEN має бути 8 горизонталей, а є { $count }.
reason-fen-letter = У FEN «{ $text }» на горизонталі { $rank } — це не фігура й не кількість порожніх полів.
reason-fen-long-rank = У FEN горизонталь { $rank } має більше ніж 8 полів.
reason-fen-short-rank = У FEN на горизонталі { $rank } має бути 8 полів, а є { $count }.
reason-fen-turn = У FEN чергу ходу позначають w або b, а не «{ $text }».
reason-fen-castling = У FEN «{ $text }» не означає права на рокіровку.
reason-fen-en-passant = У FEN «{ $text }» — це не поле взяття на проході.
reason-fen-counter = У FEN замість «{ $text }» має бути число від 0 до { $most }.
reason-fen-trailing = У FEN після номера ходу є зайве: «{ $text }».
reason-fen-no-pockets = У FEN є резерви. Може, це крейзігаус?
reason-fen-open-pockets = У FEN резерви мають закінчуватися знаком «]».
reason-fen-pocket-letter = У FEN «{ $text }» не може бути в резерві.
reason-fen-full-pockets = У FEN у резервах забагато фігур.
reason-fen-no-checks = У FEN є лічильник шахів. Може, це «Три шахи»?
reason-fen-checks = У FEN «{ $text }» — це не кількість шахів.
reason-pgn-not-a-move = «{ $text }» — це не хід.
reason-pgn-stray-variation = Варіант має йти після ходу, який він замінює.
reason-pgn-unopened-variation = Ця дужка не закриває жодного варіанта.
reason-pgn-unclosed-variation = Цей варіант не закрито дужкою.
reason-pgn-deep-variations = Варіанти вкладено надто глибоко.
reason-pgn-unclosed-comment = Цей коментар не закрито фігурною дужкою.
reason-pgn-bad-tag = Цей тег не має вигляду [Name "value"].
reason-pgn-cut-in-tag = Текст обривається всередині цього тегу.
reason-pgn-cut-at-number = Текст обривається після цього номера ходу.
reason-pgn-stray-moves = Ці ходи не належать жодній партії: вони не мають тегів і починаються не з 1.
reason-pgn-repeated-tag = У партії два різні теги { $tag }.
reason-pgn-needs-fen = Для різновиду «{ $variant }» потрібен тег FEN, бо його початкова позиція буває різною.
reason-unknown-variant = Невідомий різновид «{ $variant }».
reason-pgn-cannot-win = Результат — { $result }, але { referee-color } вже не можуть виграти.
reason-pgn-other-winner = Результат — { $result }, але на дошці виграли { referee-color }.
reason-pgn-stalemate = Результат — { $result }, але на дошці пат.
reason-not-started = Партія ще не почалася.
reason-already-started = Партія вже почалася.
reason-game-over = Партію закінчено.
reason-game-drawn = Партію закінчено: нічия.
reason-checkmated = Партію закінчено: { referee-color-dative } мат.
reason-stalemated = Партію закінчено: { referee-color-dative } пат.
reason-game-won = Партію закінчено: виграли { referee-color }.
reason-variant-won = Партію закінчено: за правилами цього різновиду виграли { referee-color }.
reason-variant-drawn = Партію закінчено: за правилами цього різновиду це нічия.
reason-not-your-turn = Зараз не твій хід.
reason-other-to-move = Зараз не твій хід: ходять { referee-color }.
reason-time-is-up = Час вичерпано.
reason-clock-paused = Годинник зупинено.
reason-no-clocks = У цій партії немає годинника.
reason-no-time-limit = У цій партії час не обмежено.
reason-cannot-add-time = У цій партії не можна додавати час.
reason-too-late-to-abort = Переривати партію вже пізно, але можна здатися.
reason-no-draw-offer = Суперник не пропонував нічиєї.
reason-side-has-not-offered = { referee-color-capital } не пропонували нічиєї.
reason-draw-offered = Твою пропозицію нічиєї вже надіслано.
reason-side-has-offered = { referee-color-capital } вже запропонували нічию.
reason-draw-too-early = Погодитися на нічию можна, лише коли кожна сторона зробить хід.
reason-claim-on-turn = Вимагати нічию можна лише під час свого ходу.
reason-no-draw-to-claim = Вимагати нічию не можна: для цього позиція має повторитися тричі або має минути п’ятдесят ходів без взяття й ходу пішаком.
reason-claim-fails = Підстав вимагати нічию немає.
reason-no-takeback-offer = Суперник не просив повернути хід.
reason-takeback-offered = Твоє прохання повернути хід уже надіслано.
reason-no-own-move = У тебе немає ходу, який можна повернути.
reason-nothing-to-undo = Немає ходу, який можна повернути.
reason-nothing-to-redo = Немає ходу, який можна повторити.
reason-player-is-out = Цей гравець вибув із гри.
reason-already-resigned = Цей гравець уже здався.
reason-impossible-roll = На кубиках не може випасти { $roll }.
reason-snakes-players = Гравців має бути від { $least } до { $most }.
reason-dice-unreadable = «{ $text }» не позначає кубики. Пиши так: d6 або 2d6.
reason-dice-never-again = На кубиках ніколи не випаде число { $roll }, що дає ще один кидок.
reason-dice-never-enter = На кубиках ніколи не випаде число { $roll }, потрібне для старту.
reason-board-size = Клітинок має бути від { $least } до { $most }.
reason-off-board = Клітинки { $square } немає на дошці від 1 до { $most }.
reason-square-taken = На клітинці { $square } одразу дві речі.
reason-on-last-square = На останній клітинці нічого не може починатися: це фініш.
reason-leads-to-itself = Клітинка { $square } веде сама до себе.
reason-ladder-goes-down = Драбина з клітинки { $square } веде вниз, а має вести вгору.
reason-snake-goes-up = Змія з клітинки { $square } веде вгору, а має вести вниз.
reason-too-many-misses = На клітинці { $square } можна пропускати від 1 до 10 ходів.
reason-board-loop = Ці клітинки утворюють замкнене коло: { $squares }.
reason-no-way-to-finish = Дійти до фінішу неможливо: жодна фішка не пройде далі клітинки { $square }.
reason-stranded = На цих клітинках можна застрягти й ніколи не дійти до фінішу: { $squares }. Зміни дошку, кубики або правило фінішу.
reason-board-stray-word = Тут не вдається прочитати «{ $text }». У рядку мають бути цілі числа й одне з англійських слів: ladder, snake, move, miss, again або size.
reason-not-a-board = Це не файл дошки: у жодному рядку немає розміру, змії чи драбини.
reason-odds-too-long = Ігри на цій дошці задовгі для аналізу.
reason-odds-too-large = Дошка й кубики завеликі для аналізу.
reason-all-had-byes = Не вдається скласти пари туру { $round }: кількість гравців непарна, і кожен уже мав пропуск туру або перемогу без гри.
reason-no-opponent = Не вдається скласти пари туру { $round }: гравець { $player } з кожним іншим уже грав, потребує того самого кольору або не може з ним зустрічатися.
reason-scarce-opponents = { reason-few-opponents }
reason-few-opponents = Не вдається скласти пари туру { $round }: за правилами лишається замало суперників для цих гравців: { $players }.
reason-nobody-to-pair = У турі { $round } немає з кого складати пари.
reason-too-few-players = Для турніру потрібно щонайменше двоє гравців.
reason-unknown-tiebreak = «{ $text }» — це не додатковий показник.
reason-empty-name = Ім’я чи назву не можна лишати порожніми.
reason-reserved-name = Ім’я «{ $name }» зарезервовано.
reason-text-too-long = Задовгий текст. Найбільша кількість символів — { $most }.
reason-control-characters = У цьому тексті не може бути керівних символів.
reason-no-such-player = Такого гравця немає.
reason-no-player-called = Немає гравця на ім’я «{ $name }».
reason-own-name-taken = Це ім’я зайняте. Якщо воно твоє, увійди зі своїм кодом.
reason-join-code-needed = Для цього сервера потрібен код запрошення. Попроси його в адміністратора.
reason-too-many-tokens = Вхід виконано на надто багатьох пристроях. Спершу вийди на одному з них.
reason-player-gone = Цей гравець більше не може тут грати.
reason-no-such-group = Такої групи немає.
reason-empty-group-name = Назва не може бути порожньою.
reason-too-many-groups = На сервері вже найбільша можлива кількість груп ({ $most }). Спершу видали одну.
reason-group-full = У групі вже найбільша можлива кількість учасників ({ $most }).
reason-in-too-many-groups = { $name } вже має найбільшу можливу кількість груп ({ $most }).
reason-not-yet-organiser = Спершу надай гравцеві { $name } роль організатора.
reason-kept-apart = Учасники закритої групи грають лише між собою та з її організаторами.
reason-list-is-document = Це електронна таблиця або документ: збережи файл як CSV чи звичайний текст.
reason-list-not-text = Це не текст: збережи файл як CSV чи звичайний текст.
reason-list-empty = У списку немає імен.
reason-list-too-long = У списку забагато імен. Можна щонайбільше { $most }.
reason-list-open-quote = Лапки не закрито.
reason-list-lost-letter = Під час збереження файлу загубилася літера: «{ $name }».
reason-list-wrong-encoding = Файл має інше кодування.
reason-list-guessed-encoding = Файл не в UTF-8, тому його прочитано як Windows-1252. Якщо літери спотворені, вибери інше кодування.
reason-list-rival-columns = { reason-list-no-columns }
reason-list-no-columns = У яких стовпцях імена? Вибери стовпці, які треба об’єднати.
reason-list-left-totals = Пропущено рядок, схожий на підсумок: «{ $text }».
reason-list-left-nameless = Пропущено рядок без імені.
reason-list-left-title = Пропущено текст над заголовками: «{ $text }».
reason-no-such-game = Такої партії немає.
reason-private-game = Це приватна партія.
reason-game-started = { reason-already-started }
reason-seats-taken = Усі місця зайняті.
reason-both-seats-rated = У рейтинговій партії не можна зайняти обидва місця.
reason-too-many-games = У тебе забагато незакінчених партій. Спершу заверши або скасуй одну.
reason-same-seek = У тебе вже є пропозиція такої самої партії.
reason-rated-needs-people = Рейтингову партію грають двоє гравців, без комп’ютера.
reason-rated-from-position = Партія із заданої позиції не може бути рейтинговою.
reason-engine-lacks-variant = { $name } не грає в цей різновид.
reason-no-aborts = Цю партію не можна перервати, але можна здатися.
reason-no-takebacks = У цій партії не можна повертати ходи.
reason-no-time-gifts = { reason-cannot-add-time }
reason-no-rematch = У турнірній партії немає реваншу.
reason-game-too-long = Ця партія задовга, щоб її продовжувати. Здайся, щоб її закінчити.
reason-own-line = Це твоє власне повідомлення.
reason-no-such-line = Такого повідомлення в чаті немає.
reason-too-many-reports = Уже 50 твоїх скарг чекають на розгляд. Попроси організатора їх прочитати.
reason-too-many-mutes = У тебе вже 200 прихованих гравців. Спершу прибери когось зі списку.
reason-position-in-play = Ця позиція зараз на дошці в турнірній партії. Спробуй пізніше.
reason-review-too-early = Партію можна розібрати, коли вона закінчиться.
reason-pgn-no-game = У PGN немає партії.
reason-no-such-tournament = Такого турніру немає.
reason-entry-by-organiser = Попроси організатора тебе записати.
reason-entry-for-members = До цього турніру можуть приєднатися лише учасники його групи.
reason-entry-closed-group = Ти в закритій групі, тож попроси організатора тебе записати.
reason-entry-too-late = До колового турніру чи турніру на вибування не можна приєднатися після початку.
reason-tournament-over = Турнір закінчено.
reason-entrant-name-taken = Таке ім’я вже має інший учасник.
reason-entrant-paired = Цей учасник має пару в турі { $round }.
reason-only-withdraw = Учасника, який уже мав пару або якого імпортовано, можна лише зняти з турніру.
reason-rated-takebacks = У рейтинговому турнірі не можна дозволити повертати ходи.
reason-setting-fixed = Це налаштування не можна змінити після початку туру 1.
reason-rounds-started = Турів не може бути менше, ніж уже розпочато ({ $count }).
reason-too-few-entrants = Для туру потрібно щонайменше двоє учасників.
reason-nobody-free = Немає двох вільних гравців, які можуть зустрітися.
reason-no-more-rounds = У турнірі більше немає турів.
reason-round-started = Тур { $round } уже почався.
reason-round-not-started = Тур { $round } ще не почався.
reason-round-not-paired = Пари туру { $round } не складено, або їх скасовано.
reason-result-missing = На дошці { $board } у турі { $round } ще немає результату.
reason-result-changed = Тепер результат на цій дошці — { $result }.
reason-cannot-discard = Скасувати можна лише попередньо складені пари або останній тур, доки в ньому немає партій і результатів.
reason-file-without-players = У файлі немає гравців.
reason-file-without-rounds = У файлі не вказано кількість турів, тож введи її.
reason-puzzle-columns = У файлі мають бути стовпці FEN і Moves, як у файлі задач Lichess.
reason-puzzle-no-column = У файлі немає стовпця { $name }, за яким треба відбирати.
reason-puzzle-bad-rating = Рейтинг «{ $text }» не є числом.
reason-puzzle-odd-moves = Першим має бути хід суперника, а останнім — хід того, хто розв’язує.
