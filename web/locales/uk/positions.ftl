position-editor = Редактор позиції
position-set-up = Розставити позицію
position-edit = Змінити позицію
position-use = Взяти цю позицію
position-usual = Звичайна позиція
position-to-move =
    { $color ->
        [white] Хід білих
       *[black] Хід чорних
    }
position-palette = Фігури, які можна поставити на дошку
position-move-tool = Пересувати фігури
position-eraser = Гумка
position-hint = Перетягни фігуру на дошку чи з неї або торкнися фігури, а потім поля.
position-clear = Стерти
position-start = Початок
position-undo = Назад
position-flip = Оберт
position-arrows = Стрілки
position-turn = Чий хід
position-details = Рокіровка, взяття на проході та FEN
position-castling = Рокіровка
position-castle-kingside =
    { $color ->
        [white] Білі, коротка
       *[black] Чорні, коротка
    }
position-castle-queenside =
    { $color ->
        [white] Білі, довга
       *[black] Чорні, довга
    }
position-en-passant = Поле взяття на проході
position-no-square = Немає
position-no-en-passant = Жоден пішак не може там побити.
position-fen = FEN
position-over = У цій позиції партію вже закінчено: { $reason }.
position-unchecked = Сервер ще не перевірив цю позицію.
position-no-variant = На цьому сервері немає різновиду «{ $variant }».
position-play-computer = Грати з комп’ютером
position-play-friend = Грати з другом
position-link = Посилання на цю позицію
