chess-piece =
    { $piece ->
        [pawn] peón
        [knight] caballo
        [bishop] alfil
        [rook] torre
        [queen] dama
        [king] rey
       *[other] { $piece }
    }
chess-piece-label =
    { $piece ->
        [pawn] Peón
        [knight] Caballo
        [bishop] Alfil
        [rook] Torre
        [queen] Dama
        [king] Rey
       *[other] { $piece }
    }
chess-colored-piece =
    { $color ->
        [white]
            { $piece ->
                [pawn] peón blanco
                [knight] caballo blanco
                [bishop] alfil blanco
                [rook] torre blanca
                [queen] dama blanca
                [king] rey blanco
               *[other] { $piece } de las blancas
            }
       *[black]
            { $piece ->
                [pawn] peón negro
                [knight] caballo negro
                [bishop] alfil negro
                [rook] torre negra
                [queen] dama negra
                [king] rey negro
               *[other] { $piece } de las negras
            }
    }
chess-unnamed-piece = pieza { $letter }
chess-pieces =
    { $piece ->
        [pawn] peones
        [knight] caballos
        [bishop] alfiles
        [rook] torres
        [queen] damas
        [king] reyes
       *[other] × { $piece }
    }
chess-piece-count =
    { $count ->
        [one] { $count } { chess-piece }
        [many] { $count } { chess-pieces }
       *[other] { $count } { chess-pieces }
    }
chess-pocket =
    { $color ->
        [white] Reserva de las blancas
       *[black] Reserva de las negras
    }
chess-has-taken = Ha capturado { $pieces }
chess-checks-to-win =
    { $count ->
        [one] { $count } jaque para ganar
        [many] { $count } jaques para ganar
       *[other] { $count } jaques para ganar
    }
chess-say-takes = captura en
chess-say-drop = se coloca en
chess-say-promotes = corona
chess-say-short-castling = enroque corto
chess-say-long-castling = enroque largo
chess-say-check = { $move }, jaque
chess-say-checkmate = { $move }, jaque mate
chess-say-move =
    { $color ->
        [white] Blancas: { $move }.
       *[black] Negras: { $move }.
    }
chess-say-start = El inicio
chess-board = Tablero de ajedrez
chess-in-check = en jaque
chess-legal-move = jugada legal
chess-promote-to = Coronar
chess-flip = Girar el tablero
chess-first-position = Primera posición
chess-previous-move = Jugada anterior
chess-next-move = Jugada siguiente
chess-last-position = Última posición
chess-moves = Jugadas
chess-no-moves = Aún no hay jugadas
chess-type-move = Escribe una jugada
chess-type-move-example = Escribe una jugada, como Nf3
chess-draw-shapes = Dibujar flechas y círculos
chess-draw-hint = Arrastra para una flecha. Toca para un círculo.
chess-clear-shapes = Borrar las flechas y los círculos
chess-pen-green = Verde
chess-pen-red = Rojo
chess-pen-blue = Azul
chess-pen-yellow = Amarillo
chess-arrow =
    { $color ->
        [red] Flecha roja de { $from } a { $to }
        [blue] Flecha azul de { $from } a { $to }
        [yellow] Flecha amarilla de { $from } a { $to }
       *[green] Flecha verde de { $from } a { $to }
    }
chess-circle =
    { $color ->
        [red] Círculo rojo en { $square }
        [blue] Círculo azul en { $square }
        [yellow] Círculo amarillo en { $square }
       *[green] Círculo verde en { $square }
    }
chess-shape-begun = Elige dónde termina la flecha, o { $square } otra vez para un círculo.
chess-shape-removed = Se borró
chess-title = Ajedrez
chess-blurb = Con reloj o sin él, y con sus variantes.
chess-your-turn = Te toca
chess-your-turn-in-check = ¡Jaque! Te toca
chess-to-move = Le toca a { $name }
chess-to-move-in-check = ¡Jaque! Le toca a { $name }
chess-premove = Jugada anticipada: { $move }
chess-cancel-premove = Cancelar la jugada anticipada
chess-analyse = Analizar
chess-this-game = Esta partida
chess-pgn = PGN
chess-watchers = { $count } mirando
chess-put-aside = Dejar para después
chess-engine-silent = { $name } no respondió, así que el motor de Plyboard jugó en su lugar.
chess-taken-back = Se deshizo la jugada.
chess-clocks-started = Los relojes están en marcha.
chess-take-back = Deshacer
chess-takeback-asked = { $name } pide deshacer una jugada
chess-takeback-brief = ¿Deshacer?
chess-takeback-sent = Pediste deshacer
chess-takeback-declined = { $name } no aceptó deshacer la jugada.
chess-offer-draw = Ofrecer tablas
chess-draw-asked = { $name } ofrece tablas
chess-draw-brief = ¿Tablas?
chess-draw-sent = Tablas ofrecidas
chess-draw-declined = { $name } rechazó las tablas.
chess-claim-draw = Reclamar tablas
chess-away = { $name } no está
chess-away-brief = No está
chess-claim-game = Reclamar la victoria
chess-claim-game-soon = { $name } no está. Podrás reclamar la victoria en { $seconds } s.
chess-call-off = Cancelar la partida
chess-call-off-soon = { $name } no está. Podrás cancelar la partida en { $seconds } s.
chess-abort = Anular
chess-abort-question = ¿Anular?
chess-abort-effect = La partida termina sin resultado.
chess-resign = Rendirse
chess-resign-question = ¿Te rindes?
chess-resign-effect = Quien se rinde pierde esta partida.
chess-who-resigns = ¿Quién se rinde?
chess-resigns = { $name } se rinde
chess-keep-playing = Seguir jugando
chess-provisional = Este rating aún es provisional
chess-provisional-note = El signo de interrogación indica que el rating aún es provisional.
chess-you-play-color =
    { $color ->
        [white] Juegas con blancas.
       *[black] Juegas con negras.
    }
chess-random-colors = Los colores se sortean.
chess-own-start = Empieza desde una posición preparada.
chess-rated-terms = Cuenta para el rating y no se pueden deshacer jugadas.
chess-absence-terms = Si alguien se ausenta durante { $duration }, su rival puede reclamar la victoria.
chess-no-clock = Sin reloj
chess-timed = Con reloj
chess-days-a-move =
    { $count ->
        [one] { $count } día por jugada
        [many] { $count } días por jugada
       *[other] { $count } días por jugada
    }
chess-clock-seconds = { $seconds } s + { $increment } s
chess-clock-delay = { $minutes } min, { $seconds } s de demora
chess-opponent = Rival
chess-opponent-friend = Amigos
chess-opponent-device = Aquí mismo
chess-opponent-lobby = Cualquiera
chess-opponent-computer = Máquina
chess-other-name = Nombre de tu rival (opcional)
chess-friend-name = Su nombre (o nada, para enviar un enlace)
chess-own-name = Ese es tu nombre. Escribe el de tu rival o déjalo vacío.
chess-you-play = Juegas con
chess-random = Al azar
chess-rated = Puntuable
chess-start-game = Empezar la partida
chess-send-challenge = Enviar el desafío
chess-create-game = Crear la partida
chess-bots-own-variant = Los bots no conocen las variantes propias de este servidor.
chess-bots-own-start = Los bots solo juegan esta variante desde su posición inicial.
chess-clock = Reloj: minutos + segundos por jugada
chess-clock-none = No
chess-clock-days = Días
chess-clock-other = Otro
chess-days-each-move = Días por jugada
chess-minutes = Minutos
chess-increment = Segundos por jugada
chess-engine = Motor
chess-level = Nivel
chess-level-1 = Para una primera partida. Deja piezas colgadas.
chess-level-2 = Principiante. No ve amenazas sencillas.
chess-level-3 = Juega por diversión. Cae en trampas tácticas.
chess-level-4 = Captura lo que descuidas, pero se le puede engañar.
chess-level-5 = Juega con firmeza y casi no comete errores graves.
chess-level-6 = Juega fuerte y castiga los errores.
chess-level-7 = Muy fuerte, solo tiene pequeños descuidos.
chess-level-8 = Toda su fuerza. No perdona.
chess-variant = Variante
