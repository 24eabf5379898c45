lesson-title = Lección
lesson-showing = Tu profe está mostrando un tablero.
lesson-look = Mirar
lesson-wait = Espera a tu profe.
lesson-leave = Salir de la lección
lesson-none = Ahora no hay lección
lesson-none-text = El tablero de tu profe se abrirá solo cuando empiece la próxima.
lesson-game-started = Empezó tu partida de la lección.
lesson-game-waits = Tienes una partida en la lección.
lesson-go-to-game = Ir a la partida
lesson-hint = Tu profe dice: { $text }
lesson-hint-drawn = Tu profe dibujó una pista en el tablero.
lesson-follow-me = Mostrar al grupo
lesson-who-follows = ¿Qué grupo verá tu tablero?
lesson-followed = { $name } ve tu tablero.
lesson-stop = Parar
lesson-board-unsent = El grupo aún no ha recibido esta posición. Reintentando…
error-presentation-over = El grupo ya no sigue este tablero.
lesson-everyone-play = Todos juegan esto
lesson-new-games = Nuevas partidas
lesson-group = Grupo
lesson-game = Juego
lesson-each-other = Entre sí
lesson-odd-one = Quien quede sin pareja juega con la máquina.
lesson-side = Su bando contra la máquina
lesson-clock = Reloj
lesson-present =
    { $count ->
        [one] Hay { $count } miembro en línea.
        [many] Hay { $count } miembros en línea.
       *[other] Hay { $count } miembros en línea.
    }
lesson-replaces-games = Las partidas de la lección que sigan en curso terminarán sin resultado.
lesson-start-games = Empezar las partidas
lesson-end-and-start = Terminarlas y empezar otras
error-nobody-present = Ningún miembro del grupo está en línea y libre para jugar.
error-round-over = Esas partidas ya terminaron.
lesson-not-yours = Esta pantalla es para los organizadores del grupo.
lesson-how = «Mostrar al grupo» pone tu tablero en la pantalla de cada miembro. «Nuevas partidas» da una partida a todos los que están en línea. También puedes hacer ambas cosas desde cualquier estudio.
lesson-playing = { $name } está jugando.
lesson-see-boards = Ver los tableros
lesson-boards = Tableros
lesson-tap-board = Toca un tablero para enviar una pista.
lesson-latecomers = Sin partida: { $names }
lesson-add-latecomers = Añadir a quienes faltan
lesson-call-back = Llamar a todos
lesson-call-back-question = ¿Llamar a todos de vuelta?
lesson-end = Terminar la lección
lesson-end-question = ¿Terminar la lección?
lesson-ending-text = Las partidas en curso terminan sin resultado.
lesson-end-games = Terminar las partidas
lesson-open-game = Abrir la partida
lesson-hint-for = Pista para
lesson-hint-words = Texto (opcional)
lesson-hint-send = Enviar la pista a { $name }
lesson-hint-sent = Solo { $name } ve la pista, hasta la próxima jugada.
lesson-hint-remove = Quitar la pista
error-no-lesson-game = Esa partida ya terminó.
