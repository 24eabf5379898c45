analysis-title = Tablero de análisis
analysis-setting-up = Preparando el tablero…
analysis-cannot-open = No se puede abrir el tablero
analysis-waiting-title = Esperando al servidor
analysis-waiting = Esperando al servidor…
analysis-fresh-board = Tablero nuevo
analysis-begin = Mueve una pieza para empezar, o abre, pega o arrastra un PGN o un FEN.
analysis-start = El inicio
analysis-pane-moves = Jugadas
analysis-pane-notes = Notas
analysis-pane-lines = Líneas
analysis-pane-review = Revisión
analysis-open = Abrir
analysis-export = Exportar
analysis-to-move =
    { $color ->
        [w] Juegan las blancas
       *[b] Juegan las negras
    }
analysis-ended =
    { $winner ->
        [w] { $reason }: ganan las blancas
        [b] { $reason }: ganan las negras
       *[none] { $reason }: tablas
    }
analysis-checks-needed =
    { $color ->
        [w]
            { $count ->
                [one] A las blancas les falta { $count } jaque
                [many] A las blancas les faltan { $count } jaques
               *[other] A las blancas les faltan { $count } jaques
            }
       *[b]
            { $count ->
                [one] A las negras les falta { $count } jaque
                [many] A las negras les faltan { $count } jaques
               *[other] A las negras les faltan { $count } jaques
            }
    }
analysis-versus = { $white } contra { $black }
analysis-unnamed-game = Partida sin nombre
analysis-game-choice = Partida de este archivo
analysis-game-faulty = { $name } (con fallos)
analysis-game-edited = { $name } (editada)
analysis-promote = Subir esta variante
analysis-prune = Borrar desde esta jugada
analysis-undo = Deshacer
analysis-comment = Comentario
analysis-comment-on = Comentario de { $move }
analysis-comment-on-game = Comentario de la partida
analysis-intro = Comentario antes de la jugada
analysis-intro-to = Comentario antes de { $move }
analysis-intro-to-game = Comentario antes de la partida
analysis-remove-glyph = Quitar: { $meaning }
analysis-signed-out = No has entrado, así que estas notas durarán hasta que cierres la pestaña.
analysis-full-tab = No queda espacio. Tus últimas notas durarán hasta que cierres la pestaña: expórtalas.
analysis-full-memory = No queda espacio. Tus últimas notas no están guardadas: expórtalas.
analysis-off-tournament = La máquina está apagada hasta que termine esta partida de torneo.
analysis-off-own-game = La máquina está apagada hasta que termine { $game }.
analysis-your-game = tu partida
analysis-pgn-or-fen = PGN o FEN
analysis-leave-empty = Déjalo vacío para abrir un tablero nuevo
analysis-choose-file = Elegir un archivo
analysis-not-pgn = Esto no es PGN ni FEN.
analysis-too-long = La primera partida es demasiado larga para abrirla aquí.
analysis-only-chess = Solo se pueden analizar partidas de ajedrez.
analysis-long-file =
    { $count ->
        [one] El archivo es largo: solo se puede abrir { $count } partida, la primera.
        [many] El archivo es largo: solo se pueden abrir las primeras { $count } partidas.
       *[other] El archivo es largo: solo se pueden abrir las primeras { $count } partidas.
    }
analysis-notes-kept = Tus notas se guardan en Abrir.
analysis-notes-deleted = Estas notas se borraron.
analysis-notes-device = Tus notas en este dispositivo
analysis-notes-tab = Notas de esta pestaña
analysis-notes-games =
    { $count ->
        [one] { $count } partida: { $first }
        [many] { $count } partidas: { $first }
       *[other] { $count } partidas: { $first }
    }
analysis-notes-position = Una posición
analysis-delete-notes = ¿Borrar estas notas?
analysis-delete-named = Borrar { $name }
analysis-delete-warning = { $name }. No se puede deshacer.
analysis-games = Partidas
analysis-all-games =
    { $count ->
        [one] { $count } partida
        [many] Las { $count } partidas
       *[other] Las { $count } partidas
    }
analysis-this-game = Esta partida
analysis-this-position = Esta posición
analysis-omits-faulty =
    { $count ->
        [one] Queda fuera { $count } partida con fallos.
        [many] Quedan fuera { $count } partidas con fallos.
       *[other] Quedan fuera { $count } partidas con fallos.
    }
analysis-omits-rest =
    { $count ->
        [one] Queda fuera todo lo que sigue a la partida { $count }.
        [many] Queda fuera todo lo que sigue a las primeras { $count } partidas.
       *[other] Queda fuera todo lo que sigue a las primeras { $count } partidas.
    }
analysis-keep-original = Conserva el archivo original.
analysis-pgn = PGN, con variantes y comentarios
analysis-fen = FEN
analysis-copy-pgn = Copiar PGN
analysis-download = Descargar
analyst-evaluation = Evaluación
analyst-evaluate = Evaluar posiciones
analyst-best-lines = Mejores líneas
analyst-no-line = Sin línea
analyst-play = Jugar { $move }
analyst-thinking = Pensando…
analyst-off = Apagada
analyst-unknown = Aún no se sabe
analyst-depth = { $engine } · profundidad { $depth }
analyst-level = La partida está igualada
analyst-won =
    { $color ->
        [w] Ganaron las blancas
       *[b] Ganaron las negras
    }
analyst-wins-in =
    { $color ->
        [w] Las blancas ganan en { $moves }
       *[b] Las negras ganan en { $moves }
    }
analyst-edge =
    { $color ->
        [w] Las blancas tienen ligera ventaja
       *[b] Las negras tienen ligera ventaja
    }
analyst-better =
    { $color ->
        [w] Las blancas están mejor
       *[b] Las negras están mejor
    }
analyst-winning =
    { $color ->
        [w] Las blancas van ganando
       *[b] Las negras van ganando
    }
review-start = Revisar la partida
review-again = Revisar otra vez
review-no-moves = Aún no hay jugadas que revisar.
review-progress = Posiciones revisadas
review-graph = Cómo fue la partida
review-accuracy = Precisión
review-rest = Las jugadas después de { $move } no están revisadas.
review-cut-off = La revisión se interrumpió.
review-too-long = Esta partida es demasiado larga para revisarla.
review-done =
    { $count ->
        [one] La revisión terminó. Encontró { $count } error grave.
        [many] La revisión terminó. Encontró { $count } errores graves.
       *[other] La revisión terminó. Encontró { $count } errores graves.
    }
review-finding =
    { $finding ->
        [inaccuracy] una imprecisión
        [mistake] un error
        [blunder] un error grave
       *[missed-mate] un mate en una no visto
    }
review-findings =
    { $finding ->
        [inaccuracy] Imprecisiones
        [mistake] Errores
        [blunder] Errores graves
       *[missed-mate] Mates no vistos
    }
review-move-was =
    { $finding ->
        [inaccuracy] { $move } fue una imprecisión.
        [mistake] { $move } fue un error.
        [blunder] { $move } fue un error grave.
       *[missed-mate] { $move } dejó pasar un mate en una.
    }
review-count =
    { $color ->
        [w] { $findings } de las blancas: { $count }. Ver siguiente
       *[b] { $findings } de las negras: { $count }. Ver siguiente
    }
review-show-next = Ver siguiente
review-show = Ver { $move }
review-show-instead = Ver { $move } en su lugar
review-hint = Ve a una jugada marcada para ver qué era mejor.
glyph-1 = Buena jugada
glyph-2 = Error
glyph-3 = Jugada brillante
glyph-4 = Error grave
glyph-5 = Jugada interesante
glyph-6 = Jugada dudosa
glyph-7 = Jugada forzada
glyph-8 = Jugada única
glyph-9 = La peor jugada
glyph-10 = Posición igualada
glyph-11 = Igualdad, posición tranquila
glyph-12 = Igualdad, posición activa
glyph-13 = Posición poco clara
glyph-14 = Las blancas están algo mejor
glyph-15 = Las negras están algo mejor
glyph-16 = Las blancas están mejor
glyph-17 = Las negras están mejor
glyph-18 = Las blancas van ganando
glyph-19 = Las negras van ganando
glyph-20 = Las blancas tienen una ventaja aplastante
glyph-21 = Las negras tienen una ventaja aplastante
glyph-140 = Con la idea de
glyph-141 = Dirigida contra
glyph-142 = Es mejor
glyph-143 = Es peor
glyph-144 = Es equivalente
glyph-145 = Comentario del editor
glyph-146 = Novedad
glyph-22 =
    { $color ->
        [w] Las blancas están en zugzwang
       *[b] Las negras están en zugzwang
    }
glyph-26 =
    { $color ->
        [w] Las blancas tienen más espacio
       *[b] Las negras tienen más espacio
    }
glyph-32 =
    { $color ->
        [w] Las blancas tienen mejor desarrollo
       *[b] Las negras tienen mejor desarrollo
    }
glyph-36 =
    { $color ->
        [w] Las blancas tienen la iniciativa
       *[b] Las negras tienen la iniciativa
    }
glyph-40 =
    { $color ->
        [w] Las blancas tienen ataque
       *[b] Las negras tienen ataque
    }
glyph-44 =
    { $color ->
        [w] Las blancas tienen compensación
       *[b] Las negras tienen compensación
    }
glyph-132 =
    { $color ->
        [w] Las blancas tienen contrajuego
       *[b] Las negras tienen contrajuego
    }
glyph-136 =
    { $color ->
        [w] Las blancas tienen poco tiempo
       *[b] Las negras tienen poco tiempo
    }
glyph-138 =
    { $color ->
        [w] Las blancas tienen muy poco tiempo
       *[b] Las negras tienen muy poco tiempo
    }
glyph-other = Anotación { $number }, que no tiene un signo habitual
