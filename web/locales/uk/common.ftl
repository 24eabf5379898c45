### Model-translated from web/locales/en. No native speaker has reviewed it.
###
### The reader is «ти». Nothing takes the reader's or a player's gender: sentences use the present
### tense or the impersonal -но/-то, and a name stays in the nominative, after a noun or a colon.
###
### host: адміністратор; organiser: організатор; group: група; member: учасник; lesson: урок;
### homework: домашнє завдання; exercise: вправа; puzzle: задача; study: студія; chapter: розділ;
### sign-in code: код входу; join code: код запрошення; card: картка; seat: місце; lobby: зала;
### board: дошка; square: поле in chess, клітинка in snakes and ladders; token: фішка;
### a game that is played: партія (гра in snakes and ladders); round: тур; bye: пропуск туру;
### pairings: пари; to pair: жеребкувати; standings: таблиця; tie-break: додатковий показник;
### Swiss: швейцарська; round robin: колова; knockout: на вибування; rating: рейтинг;
### ladder of ratings: рейтинг-лист; engine: рушій; review: розбір; blunder: груба помилка;
### variation: варіант; variant: різновид; pocket: резерв; pin: зв’язка; fork: вилка;
### to mute: вимкнути чат (an organiser), приховати (a player); to erase a player: стерти.

text-direction = ltr
cancel = Скасувати
close = Закрити
save = Зберегти
delete = Видалити
rename = Перейменувати
copy = Копіювати
print = Друк
back = Назад
done = Готово
name = Назва
person-name = Ім’я
try-again = Спробувати ще
back-to-start = На головну
loading = Завантаження…
white = Білі
black = Чорні
ago-now = щойно
ago-minutes = { $count } хв тому
ago-hours =
    { $count ->
        [one] { $count } годину тому
        [few] { $count } години тому
        [many] { $count } годин тому
       *[other] { $count } годин тому
    }
ago-days =
    { $count ->
        [one] { $count } день тому
        [few] { $count } дні тому
        [many] { $count } днів тому
       *[other] { $count } днів тому
    }
accept = Прийняти
decline = Відхилити
add = Додати
show-more = Показати ще
looking = Шукаємо…
former-player = Колишній гравець
someone = Хтось
