position-editor = Editor de posiciones
position-set-up = Preparar una posición
position-edit = Editar la posición
position-use = Usar esta posición
position-usual = Usar la posición inicial
position-to-move =
    { $color ->
        [white] Juegan las blancas
       *[black] Juegan las negras
    }
position-palette = Piezas para poner en el tablero
position-move-tool = Mover piezas
position-eraser = Borrador
position-hint = Arrastra una pieza al tablero o fuera de él, o tócala y luego toca una casilla.
position-clear = Vaciar
position-start = Inicio
position-undo = Deshacer
position-flip = Girar
position-arrows = Flechas
position-turn = Bando que juega
position-details = Enroque, captura al paso y FEN
position-castling = Enroque
position-castle-kingside =
    { $color ->
        [white] Blancas, corto
       *[black] Negras, corto
    }
position-castle-queenside =
    { $color ->
        [white] Blancas, largo
       *[black] Negras, largo
    }
position-en-passant = Casilla de captura al paso
position-no-square = Ninguna
position-no-en-passant = Ningún peón puede capturar ahí.
position-fen = FEN
position-over = Aquí la partida ya terminó: { $reason }.
position-unchecked = El servidor aún no ha comprobado esta posición.
position-no-variant = Este servidor no ofrece la variante «{ $variant }».
position-play-computer = Jugar con la máquina
position-play-friend = Jugar con amigos
position-link = Enlace a esta posición
