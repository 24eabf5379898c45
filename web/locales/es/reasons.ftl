referee-other-piece =
    { $other_piece ->
        [pawn] peón
        [knight] caballo
        [bishop] alfil
        [rook] torre
        [queen] dama
        [king] rey
       *[other] pieza { $other_piece }
    }
referee-color =
    { $color ->
        [white] las blancas
       *[black] las negras
    }
referee-color-capital =
    { $color ->
        [white] Las blancas
       *[black] Las negras
    }
referee-the-piece =
    { $piece ->
        [pawn] el peón
        [knight] el caballo
        [bishop] el alfil
        [rook] la torre
        [queen] la dama
        [king] el rey
       *[other] la pieza { $piece }
    }
referee-the-piece-capital =
    { $piece ->
        [pawn] El peón
        [knight] El caballo
        [bishop] El alfil
        [rook] La torre
        [queen] La dama
        [king] El rey
       *[other] La pieza { $piece }
    }
referee-the-other =
    { $other_piece ->
        [pawn] el peón
        [knight] el caballo
        [bishop] el alfil
        [rook] la torre
        [queen] la dama
        [king] el rey
       *[other] la pieza { $other_piece }
    }
referee-no-piece =
    { $piece ->
        [pawn] ningún peón
        [knight] ningún caballo
        [bishop] ningún alfil
        [rook] ninguna torre
        [queen] ninguna dama
        [king] ningún rey
       *[other] ninguna pieza { $piece }
    }
place-game = Partida { $game }: { $reason }
place-line = Línea { $line }: { $reason }
place-move = Jugada { $move_number }, { $move }: { $reason }
place-item = Número { $item } de la lista: { $reason }
reason-no-piece = No hay ninguna pieza en { $square }.
reason-opponents-piece = Esa pieza es de tu rival.
reason-wrong-side = { referee-the-piece-capital } de { $square } es del otro bando, y juegan { referee-color }.
reason-wrong-movement = { referee-the-piece-capital } de { $square } no se mueve así.
reason-does-not-capture = { referee-the-piece-capital } de { $square } no captura así.
reason-only-captures = { referee-the-piece-capital } de { $square } solo va así para capturar.
reason-none-can-reach = No puede llegar { referee-no-piece } a { $square }: no se mueve así.
reason-blocked-by-own = { referee-the-piece-capital } de { $square } no puede pasar: tu { referee-other-piece } está en { $other_square }.
reason-blocked-by-enemy = { referee-the-piece-capital } de { $square } no puede pasar: { referee-the-other } rival está en { $other_square }.
reason-target-is-own = { referee-the-piece-capital } de { $square } no puede ir a { $other_square }: ahí hay una pieza tuya.
reason-blocked-on-way = { referee-the-piece-capital } de { $square } tiene cerrado el camino a { $other_square }.
reason-pinned = { referee-the-piece-capital } de { $square } protege a su rey: hay una clavada por { referee-the-other } de { $other_square }.
reason-stays-in-check = El rey sigue en jaque por { referee-the-other } de { $other_square }.
reason-into-check = En { $square }, el rey quedaría en jaque por { referee-the-other } de { $other_square }.
reason-cannot-pass = Un bando en jaque no puede pasar el turno.
reason-nothing-to-capture = El peón no se mueve así: no hay nada que capturar en { $square }.
reason-en-passant-lapsed = Ya no se puede capturar al paso: el peón de { $square } no avanzó dos casillas en la última jugada.
reason-no-double-step = En esta variante el peón no avanza dos casillas.
reason-cannot-promote = Solo corona un peón que llega a la última fila.
reason-choose-promotion = Elige en qué pieza se convierte el peón.
reason-no-promotion = En esta variante el peón no tiene en qué convertirse.
reason-against-rules = Estas reglas no permiten esa jugada.
reason-not-legal = Esa jugada no es legal en esta posición.
reason-castling-king-moved = No se puede enrocar: el rey ya se movió.
reason-castling-rook-moved = No se puede enrocar: esa torre ya se movió.
reason-castling-rook-gone = No se puede enrocar: esa torre ya se movió o fue capturada.
reason-castling-right-lost = No se puede enrocar: ya se movió el rey o esa torre.
reason-castling-blocked = Una pieza en { $square } impide el enroque.
reason-castling-out-of-check = No se puede enrocar estando en jaque.
reason-castling-through-check = No se puede enrocar: el rey pasaría por un jaque en { $square }.
reason-castling-into-check = No se puede enrocar: el rey quedaría en jaque en { $square }.
reason-no-castling = En esta variante no hay enroque.
reason-no-pockets = Con estas reglas no hay reserva de la que sacar piezas.
reason-not-in-pocket = { referee-color-capital } no tienen { referee-no-piece } en la reserva.
reason-drop-occupied = Hace falta una casilla vacía, y en { $square } está { referee-the-piece }.
reason-drop-pawn-rank = No se puede colocar un peón en la primera ni en la última fila.
reason-must-capture = Debes capturar: { referee-the-piece } de { $square } puede hacerlo en { $other_square }.
reason-king-would-explode = El rey no puede capturar: explotaría.
reason-explosion-hits-king = La explosión en { $square } destruiría a tu propio rey.
reason-explosion-check = La explosión dejaría al rey en jaque por { referee-the-other } de { $other_square }.
reason-check-forbidden = En Carrera de reyes no se puede dar jaque.
reason-no-king = { referee-color-capital } no tienen rey.
reason-extra-king = { referee-color-capital } tienen más de un rey.
reason-pawn-on-back-rank = No puede haber un peón en { $square }.
reason-opposite-check = { referee-color-capital } están en jaque, pero le toca al otro bando.
reason-empty-board = El tablero está vacío.
reason-too-many-pieces = Hay demasiadas piezas entre el tablero y las reservas. El máximo es { $most }.
reason-horde-king = En Horda las blancas no pueden tener rey.
reason-racing-pawns = En Carrera de reyes no hay peones.
reason-racing-check = { referee-color-capital } están en jaque, y eso no se permite en Carrera de reyes.
reason-starts-over = En esa posición la partida ya terminó.
reason-not-a-move = «{ $text }» no es una jugada; escribe una como e4, Nf3, O-O o g1f3.
reason-ambiguous = No queda claro: tanto { referee-the-piece } de { $square } como la pieza de { $other_square } pueden ir a { $to_square }.
reason-no-such-piece = { referee-color-capital } no tienen { referee-no-piece }.
reason-none-on-square = { referee-color-capital } no tienen { referee-no-piece } en { $square }.
reason-none-on-rank = { referee-color-capital } no tienen { referee-no-piece } en la fila { $rank }.
reason-none-on-file = { referee-color-capital } no tienen { referee-no-piece } en la columna { $file }.
reason-fen-empty = El FEN está vacío.
reason-fen-too-long = El FEN es demasiado largo.
reason-fen-ranks = El FEN debe tener 8 filas, y tiene { $count }.
reason-fen-letter = En el FEN, «{ $text }» en la fila { $rank } no es una pieza ni un número de casillas vacías.
reason-fen-long-rank = En el FEN, la fila { $rank } tiene más de 8 casillas.
reason-fen-short-rank = En el FEN, la fila { $rank } debe tener 8 casillas, y tiene { $count }.
reason-fen-turn = En el FEN, el bando que juega debe ser w o b, no «{ $text }».
reason-fen-castling = En el FEN, «{ $text }» no es un derecho de enroque.
reason-fen-en-passant = En el FEN, «{ $text }» no es una casilla de captura al paso.
reason-fen-counter = En el FEN, «{ $text }» debe ser un número de 0 a { $most }.
reason-fen-trailing = En el FEN, sobra «{ $text }» tras el número de jugada.
reason-fen-no-pockets = El FEN tiene reservas. ¿Es Crazyhouse?
reason-fen-open-pockets = En el FEN, las reservas deben terminar con «]».
reason-fen-pocket-letter = En el FEN, «{ $text }» no puede estar en una reserva.
reason-fen-full-pockets = En el FEN, las reservas tienen demasiadas piezas.
reason-fen-no-checks = El FEN cuenta jaques. ¿Es Tres jaques?
reason-fen-checks = En el FEN, «{ $text }» no es una cuenta de jaques.
reason-pgn-not-a-move = «{ $text }» no es una jugada.
reason-pgn-stray-variation = Una variante debe ir después de la jugada que sustituye.
reason-pgn-unopened-variation = Este paréntesis no cierra ninguna variante.
reason-pgn-unclosed-variation = A esta variante le falta el paréntesis de cierre.
reason-pgn-deep-variations = Hay demasiadas variantes unas dentro de otras.
reason-pgn-unclosed-comment = A este comentario le falta la llave de cierre.
reason-pgn-bad-tag = Esta etiqueta no tiene la forma [Nombre "valor"].
reason-pgn-cut-in-tag = El texto termina dentro de esta etiqueta.
reason-pgn-cut-at-number = El texto termina tras este número de jugada.
reason-pgn-stray-moves = Estas jugadas no son de ninguna partida: no tienen etiquetas ni empiezan en 1.
reason-pgn-repeated-tag = La partida tiene dos etiquetas { $tag } distintas.
reason-pgn-needs-fen = La variante «{ $variant }» necesita una etiqueta FEN, porque su posición inicial cambia.
reason-unknown-variant = Variante desconocida: «{ $variant }».
reason-pgn-cannot-win = El resultado es { $result }, pero { referee-color } ya no pueden ganar.
reason-pgn-other-winner = El resultado es { $result }, pero { referee-color } ganaron en el tablero.
reason-pgn-stalemate = El resultado es { $result }, pero el rey está ahogado.
reason-not-started = La partida no ha empezado.
reason-already-started = La partida ya empezó.
reason-game-over = La partida terminó.
reason-game-drawn = La partida terminó en tablas.
reason-checkmated = La partida terminó: { referee-color } recibieron jaque mate.
reason-stalemated = La partida terminó: { referee-color } están ahogadas.
reason-game-won = La partida terminó: ganaron { referee-color }.
reason-variant-won = La partida terminó: ganaron { referee-color } por las reglas de esta variante.
reason-variant-drawn = La partida terminó en tablas por las reglas de esta variante.
reason-not-your-turn = No es tu turno.
reason-other-to-move = No es tu turno: juegan { referee-color }.
reason-time-is-up = Se acabó el tiempo.
reason-clock-paused = El reloj está en pausa.
reason-no-clocks = Esta partida no tiene relojes.
reason-no-time-limit = Esta partida no tiene límite de tiempo.
reason-cannot-add-time = En esta partida no se puede añadir tiempo.
reason-too-late-to-abort = Ya es tarde para anular; puedes rendirte.
reason-no-draw-offer = Tu rival no ha ofrecido tablas.
reason-side-has-not-offered = { referee-color-capital } no han ofrecido tablas.
reason-draw-offered = Ya ofreciste tablas.
reason-side-has-offered = { referee-color-capital } ya ofrecieron tablas.
reason-draw-too-early = No se pueden acordar tablas antes de que jueguen los dos bandos.
reason-claim-on-turn = Solo puedes reclamar tablas en tu turno.
reason-no-draw-to-claim = No se pueden reclamar tablas: hace falta la misma posición tres veces, o cincuenta jugadas sin capturar ni mover un peón.
reason-claim-fails = No se pueden reclamar tablas.
reason-no-takeback-offer = Tu rival no ha pedido deshacer una jugada.
reason-takeback-offered = Ya pediste deshacer tu jugada.
reason-no-own-move = No tienes ninguna jugada que deshacer.
reason-nothing-to-undo = No hay ninguna jugada que deshacer.
reason-nothing-to-redo = No hay ninguna jugada que rehacer.
reason-player-is-out = Ese jugador está fuera de la partida.
reason-already-resigned = Ese jugador ya se rindió.
reason-impossible-roll = Con estos dados no puede salir { $roll }.
reason-snakes-players = El número de jugadores debe estar entre { $least } y { $most }.
reason-dice-unreadable = «{ $text }» no indica unos dados. Escríbelos como d6 o 2d6.
reason-dice-never-again = Con estos dados nunca sale el { $roll } que permite tirar otra vez.
reason-dice-never-enter = Con estos dados nunca sale el { $roll } necesario para empezar.
reason-board-size = El número de casillas debe estar entre { $least } y { $most }.
reason-off-board = La casilla { $square } queda fuera del tablero, que va de 1 a { $most }.
reason-square-taken = La casilla { $square } tiene dos cosas.
reason-on-last-square = Nada puede empezar en la última casilla, donde se gana la partida.
reason-leads-to-itself = La casilla { $square } lleva a sí misma.
reason-ladder-goes-down = La escalera de la casilla { $square } baja, pero las escaleras deben subir.
reason-snake-goes-up = La serpiente de la casilla { $square } sube, pero las serpientes deben bajar.
reason-too-many-misses = La casilla { $square } debe costar de 1 a 10 turnos.
reason-board-loop = Estas casillas forman un bucle: { $squares }.
reason-no-way-to-finish = No hay forma de terminar: ninguna ficha pasa de la casilla { $square }.
reason-stranded = Una ficha puede quedar atrapada, sin forma de terminar, en estas casillas: { $squares }. Cambia el tablero, los dados o la regla para terminar.
reason-board-stray-word = Aquí no se entiende «{ $text }». Una línea tiene números enteros y una de estas palabras en inglés: ladder, snake, move, miss, again o size.
reason-not-a-board = Esto no es un archivo de tablero: ninguna línea indica un tamaño, una serpiente o una escalera.
reason-odds-too-long = Las partidas en este tablero son demasiado largas para analizarlas.
reason-odds-too-large = El tablero y los dados son demasiado grandes para analizarlos.
reason-all-had-byes = No se puede emparejar la ronda { $round }: el número de jugadores es impar y todos ya tuvieron un descanso o una victoria sin jugar.
reason-no-opponent = No se puede emparejar la ronda { $round }: con cada posible rival, el jugador { $player } ya jugó, necesita el mismo color o tiene prohibido enfrentarse.
reason-scarce-opponents = { reason-few-opponents }
reason-few-opponents = No se puede emparejar la ronda { $round }: las reglas dejan muy pocos rivales para estos jugadores: { $players }.
reason-nobody-to-pair = No hay nadie a quien emparejar en la ronda { $round }.
reason-too-few-players = Un torneo necesita al menos dos jugadores.
reason-unknown-tiebreak = «{ $text }» no es un desempate.
reason-empty-name = El nombre no puede estar vacío.
reason-reserved-name = El nombre «{ $name }» está reservado.
reason-text-too-long = Es demasiado largo. El máximo de caracteres es { $most }.
reason-control-characters = Ese texto no puede tener caracteres de control.
reason-no-such-player = Ese jugador no existe.
reason-no-player-called = No hay nadie con el nombre «{ $name }».
reason-own-name-taken = Ese nombre ya está en uso; si es el tuyo, entra con tu código.
reason-join-code-needed = Este servidor necesita un código de invitación; pídelo a su administrador.
reason-too-many-tokens = Tienes la sesión abierta en demasiados dispositivos. Primero cierra una.
reason-player-gone = Ese jugador ya no puede jugar aquí.
reason-no-such-group = Ese grupo no existe.
reason-empty-group-name = { reason-empty-name }
reason-too-many-groups = El servidor ya tiene el máximo de grupos ({ $most }). Primero borra uno.
reason-group-full = El grupo ya tiene el máximo de miembros ({ $most }).
reason-in-too-many-groups = { $name } ya está en el máximo de grupos ({ $most }).
reason-not-yet-organiser = Primero da a { $name } el rol de organizador.
reason-kept-apart = Los miembros de un grupo cerrado solo juegan entre sí y con sus organizadores.
reason-list-is-document = Esto es un libro de cálculo o un documento: guárdalo como CSV o texto simple.
reason-list-not-text = Esto no es texto: guárdalo como CSV o texto simple.
reason-list-empty = La lista no tiene nombres.
reason-list-too-long = La lista tiene demasiados nombres. El máximo es { $most }.
reason-list-open-quote = Hay unas comillas sin cerrar.
reason-list-lost-letter = Se perdió una letra al guardar el archivo: «{ $name }».
reason-list-wrong-encoding = El archivo no tiene esa codificación.
reason-list-guessed-encoding = El archivo no es UTF-8, así que se leyó como Windows-1252. Si las letras se ven mal, elige otra codificación.
reason-list-rival-columns = { reason-list-no-columns }
reason-list-no-columns = ¿Qué columnas tienen los nombres? Elige las columnas que hay que unir.
reason-list-left-totals = Quedó fuera una fila de totales o algo parecido: «{ $text }».
reason-list-left-nameless = Quedó fuera una fila sin nombre.
reason-list-left-title = Quedó fuera «{ $text }», que está sobre los encabezados.
reason-no-such-game = Esa partida no existe.
reason-private-game = Esa partida es privada.
reason-game-started = { reason-already-started }
reason-seats-taken = Todos los asientos están ocupados.
reason-both-seats-rated = No puedes ocupar los dos asientos en una partida puntuable.
reason-too-many-games = Tienes demasiadas partidas sin terminar; primero termina o cancela una.
reason-same-seek = Ya ofreciste una partida igual.
reason-rated-needs-people = Una partida puntuable es entre dos jugadores, sin la máquina.
reason-rated-from-position = Una partida desde una posición que tú eliges no puede ser puntuable.
reason-engine-lacks-variant = { $name } no juega esa variante.
reason-no-aborts = Esta partida no se puede anular; puedes rendirte.
reason-no-takebacks = En esta partida no se pueden deshacer jugadas.
reason-no-time-gifts = { reason-cannot-add-time }
reason-no-rematch = Las partidas de torneo no tienen revancha.
reason-game-too-long = Esta partida es demasiado larga para seguir; ríndete.
reason-own-line = Ese mensaje es tuyo.
reason-no-such-line = Ese mensaje no existe.
reason-too-many-reports = Tienes 50 denuncias pendientes; pide a un organizador que las lea.
reason-too-many-mutes = Has silenciado a 200 jugadores; primero deja de silenciar a uno.
reason-position-in-play = Esta posición está en el tablero de una partida de torneo; prueba más tarde.
reason-review-too-early = Una partida se revisa cuando termina.
reason-pgn-no-game = El PGN no tiene ninguna partida.
reason-no-such-tournament = Ese torneo no existe.
reason-entry-by-organiser = Pide al organizador que te inscriba.
reason-entry-for-members = Solo los miembros de su grupo pueden unirse a este torneo.
reason-entry-closed-group = Estás en un grupo cerrado, así que pide al organizador que te inscriba.
reason-entry-too-late = Nadie puede unirse a una liga o una eliminatoria ya empezada.
reason-tournament-over = El torneo terminó.
reason-entrant-name-taken = Otro participante tiene ese nombre.
reason-entrant-paired = Ese participante tiene rival en la ronda { $round }.
reason-only-withdraw = Un participante ya emparejado o importado solo puede retirarse.
reason-rated-takebacks = Un torneo puntuable no puede permitir deshacer jugadas.
reason-setting-fixed = Ese ajuste no se puede cambiar una vez empezada la ronda 1.
reason-rounds-started = El número de rondas no puede ser menor que el de las ya empezadas ({ $count }).
reason-too-few-entrants = Una ronda necesita al menos dos participantes.
reason-nobody-free = No hay dos jugadores libres que puedan enfrentarse.
reason-no-more-rounds = El torneo no tiene más rondas.
reason-round-started = La ronda { $round } ya empezó.
reason-round-not-started = La ronda { $round } no ha empezado.
reason-round-not-paired = La ronda { $round } no está emparejada, o se descartó su borrador.
reason-result-missing = El tablero { $board } de la ronda { $round } aún no tiene resultado.
reason-result-changed = El resultado de ese tablero ahora es { $result }.
reason-cannot-discard = Solo se puede descartar un borrador, o la última ronda si no tiene partidas ni resultados.
reason-file-without-players = El archivo no tiene jugadores.
reason-file-without-rounds = El archivo no dice cuántas rondas hay, así que indica ese número.
reason-puzzle-columns = El archivo necesita las columnas FEN y Moves, como el archivo de problemas de Lichess.
reason-puzzle-no-column = El archivo no tiene una columna { $name } por la que elegir.
reason-puzzle-bad-rating = El rating «{ $text }» no es un número.
reason-puzzle-odd-moves = Las jugadas deben empezar con la del rival y terminar con la de quien resuelve.
