beginners-heading = Juegos para principiantes
variant-title-pawnRace = Carrera de peones
variant-rules-pawnRace = Lleva un peón al otro lado antes que tu rival. También ganas si se queda sin peones o sin jugadas.
variant-title-queenAgainstPawns = Dama contra peones
variant-rules-queenAgainstPawns = La dama gana si detiene todos los peones. Los peones ganan si uno llega al otro lado o captura la dama.
beginners-rook-title = Rey y torre contra rey
beginners-rook-aim = El rey y la torre deben dar jaque mate en 50 jugadas o menos. El rey solo hace tablas si resiste.
beginners-side-first = Empiezo yo
beginners-side-second = Empieza mi rival
beginners-side-pawns = Peones
beginners-side-queen = Dama
beginners-side-rook = Rey y torre
beginners-side-king = Rey solo
beginners-end-arrived = Un peón llegó al otro lado
beginners-end-pawns-taken = Todos los peones fueron capturados
beginners-end-queen-taken = La dama fue capturada
beginners-end-blocked = El otro bando se quedó sin jugadas
beginners-end-rook-taken = La torre fue capturada
beginners-end-stalemate = Ahogado: el rey no puede moverse, pero no está en jaque
snakes-counting = Yo cuento las casillas
snakes-count-from =
    { $square ->
        [0] { $name } saca { $roll }. Cuenta desde la salida y toca la casilla a la que llegas.
       *[other] { $name } saca { $roll }. Cuenta desde la { $square } y toca la casilla a la que llegas.
    }
snakes-count-again = No es la { $square }. Cuenta { $roll } otra vez.
snakes-count-back = En la última casilla, da la vuelta y cuenta hacia atrás.
snakes-count-show = Muéstramela
snakes-count-keys = El tablero. Ve a una casilla con las flechas y pulsa Enter.
snakes-past-rolls = Tiradas anteriores
snakes-print = Imprimir el tablero
snakes-print-rules = Tira el dado y avanza esas casillas. Sube por las escaleras y baja por las serpientes.
snakes-key-again = Tira otra vez
snakes-key-miss = Pierde un turno
snakes-key-move = Avanza o retrocede esas casillas
