homework-title = Tareas
homework-all = Todas las tareas
homework-new = Nuevos ejercicios
homework-none = Aún no hay tareas.
homework-practice = Práctica
homework-due = Para el { DATETIME($date, weekday: "short", day: "numeric", month: "short") }
homework-progress = Hechos: { $done } de { $count }
homework-sign-in = Entra para ver tus tareas.
homework-missing = Esa tarea no existe
homework-missing-advice = Se borró, o no estás en su grupo.
homework-exercises = Ejercicios
homework-exercise = Ejercicio { $number }
homework-task-mate =
    { $side ->
        [white]
            { $count ->
                [one] Las blancas dan mate en { $count } jugada.
                [many] Las blancas dan mate en { $count } jugadas.
               *[other] Las blancas dan mate en { $count } jugadas.
            }
       *[black]
            { $count ->
                [one] Las negras dan mate en { $count } jugada.
                [many] Las negras dan mate en { $count } jugadas.
               *[other] Las negras dan mate en { $count } jugadas.
            }
    }
homework-task-move =
    { $side ->
        [white] Encuentra la mejor jugada de las blancas.
       *[black] Encuentra la mejor jugada de las negras.
    }
homework-verdict-right = ¡Correcto! Sigue así.
homework-verdict-wrong = No es esa. Prueba otra vez.
homework-verdict-wrong-again = Esa ya la probaste. Busca otra jugada.
homework-verdict-solved = Resuelto. ¡Muy bien!
homework-verdict-shown = Esta es la solución.
homework-hint = Pista
homework-hint-square = Mueve la pieza de { $square }.
homework-hint-drop = Saca esto de tu reserva: { $piece }
homework-show-solution = Ver la solución
homework-next = Siguiente ejercicio
homework-all-done = ¡Terminaste todos los ejercicios!
homework-waiting = Esperando al servidor…
homework-result-solved = Resuelto a la primera
homework-result-retried = Resuelto tras varios intentos
homework-result-hinted = Resuelto con pista
homework-result-shown = Solución vista
homework-result-started = Empezado
homework-result-new = Aún no
homework-wrong-moves =
    { $count ->
        [one] { $result } ({ $count } jugada incorrecta)
        [many] { $result } ({ $count } jugadas incorrectas)
       *[other] { $result } ({ $count } jugadas incorrectas)
    }
homework-results = Resultados
homework-solved = Resueltos
homework-solved-by = Resuelto por
homework-finishers = Terminaron: { $done } de { $count }
homework-no-members = Este grupo aún no tiene miembros.
homework-left-out =
    { $count ->
        [one] Este capítulo quedó fuera porque no tiene ninguna jugada que encontrar: { $names }.
        [many] Estos capítulos quedaron fuera porque no tienen ninguna jugada que encontrar: { $names }.
       *[other] Estos capítulos quedaron fuera porque no tienen ninguna jugada que encontrar: { $names }.
    }
homework-try = Pruébalo tú
homework-csv = Resultados en CSV
homework-settings = Cambiar o borrar
homework-due-field = Fecha de entrega
homework-delete-question = ¿Borrar { $name }?
homework-delete-warning = Sus ejercicios y todos sus resultados se borran para siempre. El estudio se conserva.
homework-print-worksheet = Hoja de ejercicios
homework-print-answers = Soluciones
homework-print-sheets = Una hoja por estudiante
homework-with-diagrams = Añadir los ejercicios sin resolver
homework-solved-count = Ejercicios resueltos: { $done } de { $count }
homework-source = Sacar los ejercicios de
homework-source-study = Un estudio
homework-source-first-set = La serie inicial
homework-source-file = Un archivo de problemas
homework-first-set = Primeros mates, ataques dobles y clavadas
homework-first-set-about = Los mates, ataques dobles y clavadas básicos, empezando por los fáciles. Pasan a ser un estudio tuyo, del que luego eliges.
homework-file-about = Elige un archivo CSV con el formato de la base de problemas de Lichess, o esa base tal como se descargó. Si el archivo es grande, se busca en los primeros 2 MB.
homework-choose-file = Elegir un archivo
homework-puzzles = Problemas
homework-how-many = Cuántos
homework-offset = Saltar los primeros
homework-lowest-rating = Rating mínimo
homework-highest-rating = Rating máximo
homework-make-study = Crear el estudio
homework-rows-skipped =
    { $count ->
        [one] Quedó fuera un problema con fallos, en la línea { $line }.
        [many] Quedaron fuera { $count } problemas con fallos, el primero en la línea { $line }.
       *[other] Quedaron fuera { $count } problemas con fallos, el primero en la línea { $line }.
    }
homework-all-chapters = Todos los capítulos
homework-no-moves = { $chapter } no tiene jugadas, así que queda fuera.
homework-open-study = Abrir el estudio
homework-for = Para
homework-for-myself = Mí, como práctica
homework-study-shared = Este estudio se comparte con el grupo, así que sus miembros pueden leer allí las soluciones.
homework-give =
    { $count ->
        [one] Asignar { $count } ejercicio
        [many] Asignar { $count } ejercicios
       *[other] Asignar { $count } ejercicios
    }
homework-practise = Practicar
error-no-exercises = Ninguno de estos capítulos tiene una jugada que encontrar. Primero juega la solución en el tablero de cada capítulo.
error-too-much-homework = No hay espacio para más ejercicios. Primero borra algunos antiguos.
homework-theme = Tema
homework-any-theme = Cualquier tema
homework-theme-mate-in-one = Mate en una
homework-theme-mate-in-two = Mate en dos
homework-theme-fork = Ataque doble
homework-theme-pin = Clavada
homework-theme-skewer = Enfilada
homework-theme-hanging-piece = Pieza colgada
homework-theme-discovered-attack = Ataque a la descubierta
homework-theme-endgame = Final
