snakes-title = Serpientes y escaleras
snakes-blurb = De dos a cuatro. Si sabes tocar un dado, sabes jugar.
snakes-terms = { $players } jugadores en { $size } casillas, con { $ladders } y { $snakes }.
snakes-count-ladders =
    { $count ->
        [one] { $count } escalera
        [many] { $count } escaleras
       *[other] { $count } escaleras
    }
snakes-count-snakes =
    { $count ->
        [one] { $count } serpiente
        [many] { $count } serpientes
       *[other] { $count } serpientes
    }
snakes-count-effects =
    { $count ->
        [one] { $count } casilla especial
        [many] { $count } casillas especiales
       *[other] { $count } casillas especiales
    }
snakes-color-red = Rojo
snakes-color-blue = Azul
snakes-color-yellow = Amarillo
snakes-color-green = Verde
snakes-token-red = círculo rojo
snakes-token-blue = cuadrado azul
snakes-token-yellow = estrella amarilla
snakes-token-green = triángulo verde
snakes-misses =
    { $count ->
        [one] pierde { $count } turno
        [many] pierde { $count } turnos
       *[other] pierde { $count } turnos
    }
snakes-out = fuera
snakes-at-start = salida
snakes-roll-for = Tirar el dado por { $name }
snakes-roll-named = ¡{ $name }, tira!
snakes-your-roll = ¡Te toca tirar!
snakes-aim = Gana quien llegue antes a la casilla { $square }.
snakes-story = { $clauses }.
snakes-rolls = { $name } saca { $roll }
snakes-step-walk = avanza a la { $square }
snakes-step-bounce =
    { $square ->
        [0] rebota hasta la salida
       *[other] rebota hasta la { $square }
    }
snakes-step-move =
    { $square ->
        [0] vuelve a la salida
       *[other] salta a la { $square }
    }
snakes-step-ladder = sube por una escalera a la { $square }
snakes-step-snake = baja por una serpiente a la { $square }
snakes-step-stay = no puede moverse
snakes-step-miss = pierde un turno
snakes-step-again = tira otra vez
snakes-step-stranded = ya no puede terminar
snakes-board-of = Un tablero de { $size } casillas.
snakes-ladder = Escalera de la { $from } a la { $to }.
snakes-snake = Serpiente de la { $from } a la { $to }.
snakes-effect-forward = En la { $square }, avanza { $count }.
snakes-effect-back = En la { $square }, retrocede { $count }.
snakes-effect-miss =
    { $count ->
        [one] En la { $square }, pierde { $count } turno.
        [many] En la { $square }, pierde { $count } turnos.
       *[other] En la { $square }, pierde { $count } turnos.
    }
snakes-effect-again = En la { $square }, tira otra vez.
snakes-effect-other = En la { $square }, { $name }.
snakes-leave = Salir
snakes-leaves = { $name } sale
snakes-computer-for-me = Que la máquina juegue por mí
snakes-call-off = Cancelar la partida
snakes-put-aside = Dejar para después
snakes-leave-title = ¿Salir de la partida?
snakes-who-leaves = ¿Quién sale?
snakes-leaver-loses = Quien sale pierde esta partida.
snakes-leaver-out = Quien sale queda fuera, y los demás siguen jugando.
snakes-keep-playing = Seguir jugando
snakes-away = { $name } no está. Podrás seguir sin esperar más en { $seconds } s.
snakes-keep-waiting = Seguir esperando
snakes-drop-title = ¿Sacar a { $name }?
snakes-drop-text = { $name } queda fuera de esta partida y no podrá volver.
snakes-drop-yes = Sacar
snakes-replace-title = ¿Sustituir a { $name }?
snakes-replace-text = La máquina juega el resto de esta partida por { $name }.
snakes-replace-yes = Sustituir
snakes-has-not-rolled = { $name } no ha tirado
snakes-computer-plays = Juega la máquina
snakes-drop-them = Sacar del juego
snakes-house-rules = Reglas de la casa
snakes-house-rules-changed = Reglas de la casa: { $rules }
snakes-finish = Si te pasas de la última casilla
snakes-finish-exact = No te mueves
snakes-finish-bounce = Rebotas
snakes-finish-overshoot = Ganas igual
snakes-dice = Dados
snakes-one-die = Un dado
snakes-two-dice = Dos dados
snakes-six-again = Con un seis tiras otra vez
snakes-six-starts = Necesitas un seis para empezar
snakes-rule-two-dice = Dos dados.
snakes-rule-special-dice = Dados especiales.
snakes-rule-exact = Se termina con el número exacto.
snakes-rule-bounce = Si te pasas, rebotas.
snakes-rule-overshoot = No hace falta el número exacto.
snakes-rule-again = Con un { $roll } tiras otra vez.
snakes-rule-enter = Saca { $roll } para empezar.
snakes-rule-absence = Tras { $duration } sin tirar, los demás pueden seguir sin ti.
snakes-player-name = Nombre del jugador { $number }
snakes-joins-by-link = Entra con un enlace
snakes-computer = Máquina
snakes-player-place = Dónde está el jugador { $number }
snakes-here = Aquí
snakes-far-away = Lejos
snakes-remove-player = Quitar al jugador { $number }
snakes-add-player = Añadir un jugador
snakes-lobby = Cualquiera puede unirse desde la sala
snakes-board = Tablero
snakes-draw-own = O dibuja el tuyo en el { $link }.
snakes-draw-own-link = editor de tableros
snakes-trap =
    { $count ->
        [one] Con estas reglas una ficha puede quedar atrapada para siempre en la casilla { $squares }.
        [many] Con estas reglas una ficha puede quedar atrapada para siempre en las casillas { $squares }.
       *[other] Con estas reglas una ficha puede quedar atrapada para siempre en las casillas { $squares }.
    }
snakes-trap-advice = Para evitarlo, elige «Rebotas» o «Ganas igual» en Reglas de la casa.
snakes-create = Crear la partida
snakes-start = Empezar la partida
snakes-board-classic = Clásico, 100
snakes-board-small = Corto, 30
snakes-board-own = El tuyo, { $size }
snakes-editor = Editor de tableros
snakes-editor-help = Arrastra hacia arriba para una escalera y hacia abajo para una serpiente.
snakes-tool = Herramienta
snakes-tool-jump = Serpiente o escalera
snakes-tool-erase = Borrar
snakes-tool-again = Tira otra vez
snakes-tool-miss = Pierde un turno
snakes-play-on-board = Jugar en este tablero
snakes-continue = Continuar
snakes-file-too-long = El archivo es demasiado largo para un tablero.
snakes-shrink-title = ¿Reducir el tablero a { $size } casillas?
snakes-shrink-text = Se quita lo que ya no cabe: { $lost }.
snakes-shrink-yes = Reducir
snakes-squares = Casillas
snakes-not-saved = El tablero no se guardó. { $reason }
snakes-storage-full = No queda espacio. Pulsa Guardar para conservar este tablero.
snakes-waiting = Esperando al servidor…
snakes-undo = Deshacer
snakes-redo = Rehacer
snakes-random = Al azar
snakes-clear = Vaciar
snakes-open = Abrir
snakes-editor-failed = No se puede abrir el editor
snakes-setting-up = Preparando el tablero…
snakes-odds = Probabilidades
snakes-canvas = El tablero. Las flechas eligen una casilla y Enter usa la herramienta en ella
snakes-jump-from = Desde la { $square }. Elige adónde lleva.
snakes-ladder-added = Escalera de la { $from } a la { $to }.
snakes-snake-added = Serpiente de la { $from } a la { $to }.
snakes-square = Casilla { $square }
snakes-odds-half = La mitad de los jugadores termina en { $turns } turnos o menos
snakes-odds-mean = media
snakes-odds-chart = La probabilidad de que un jugador termine en cada turno
snakes-odds-average = turnos de media
snakes-odds-median = mediana
snakes-odds-fewest = como mínimo
snakes-odds-seats = Probabilidad de ganar de cada asiento
