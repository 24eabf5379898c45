study-title = Estudio
study-list = Estudios
study-all = Todos los estudios
study-yours = Tus estudios
study-of-groups = Compartidos con tus grupos
study-explained = Un estudio guarda partidas y posiciones con tus notas. Puedes abrirlo en cualquier dispositivo y compartirlo.
study-choose = Elige un estudio
study-size =
    { $count ->
        [one] { $count } capítulo
        [many] { $count } capítulos
       *[other] { $count } capítulos
    }
study-by = Un estudio de { $name }
study-not-found = Ese estudio no existe
study-not-found-why = Puede que sea privado o que lo hayan borrado.
study-new = Nuevo estudio
study-make = Crear el estudio
study-from-file = Desde un archivo PGN
study-save-as = Guardar como estudio
study-sign-in = Entra para guardar un estudio. Tus notas del tablero de análisis siguen en Abrir.
study-skip-faulty = Dejar fuera las partidas con fallos
study-skipped =
    { $count ->
        [one] Quedó fuera { $count } partida con fallos.
        [many] Quedaron fuera { $count } partidas con fallos.
       *[other] Quedaron fuera { $count } partidas con fallos.
    }
study-guessed-encoding = El archivo no estaba en UTF-8. Si las letras se ven mal, guárdalo como UTF-8 y añádelo otra vez.
study-blunders-own = Crear ejercicios con mis errores graves
study-blunders = Crear ejercicios con los errores graves
study-blunders-name = Errores graves
study-blunders-count =
    { $count ->
        [one] Se creará { $count } ejercicio.
        [many] Se crearán { $count } ejercicios.
       *[other] Se crearán { $count } ejercicios.
    }
study-blunder-move = Jugada { $number }
study-blunder-played = Esto se jugó en la partida.
study-share = Quién puede verlo
study-share-private = Solo tú
study-share-link = Cualquiera con el enlace
study-share-group = El grupo { $name }
study-sharing-private = Privado
study-sharing-link = Compartido por enlace
study-sharing-group = Compartido con un grupo
study-withdraw = Hacerlo privado
study-withdraw-warning = Solo quien lo creó verá «{ $name }», hasta que lo comparta otra vez.
study-link = Enlace al estudio
study-homework = Asignar como tarea
study-practise = Practicar
study-copy = Guardar una copia
study-copy-name = Copia de { $name }
study-copied = Esta es tu copia.
study-delete = Borrar el estudio
study-delete-question = ¿Borrar este estudio?
study-whole = Todo el estudio
study-this-chapter = Este capítulo
study-chapters = Capítulos
study-chapter = Capítulo
study-chapter-number = Capítulo { $number }
study-no-chapters = Este estudio aún no tiene capítulos.
study-add-chapter = Añadir un capítulo
study-source = Empezar desde
study-from-board = Usar la posición del tablero
study-move-up = Subir
study-move-down = Bajar
study-previous = Capítulo anterior
study-next = Capítulo siguiente
study-delete-chapter = Borrar el capítulo
study-delete-chapter-question = ¿Borrar este capítulo?
study-saved = Guardado
study-saving = Guardando…
study-unsaved = Sin guardar
study-read-only = Solo lectura
study-waiting = El servidor no responde. Tus cambios siguen en este dispositivo y se guardarán cuando responda.
study-waiting-no-room = El servidor no responde y a este dispositivo no le queda espacio. Deja esta pestaña abierta hasta que se guarden tus cambios.
study-refused = No se puede guardar el capítulo «{ $name }». { $reason } Deshaz tu último cambio o exporta el capítulo.
study-has-drafts = { $name } tiene cambios sin guardar en este dispositivo. Ábrelo para guardarlos.
study-merged = El capítulo «{ $name }» también se cambió en otro lugar. Se conservan los cambios de ambos.
study-rescued = Un capítulo se borró o se sustituyó antes de guardar tus cambios. Tu versión está en el tablero de análisis, en Abrir.
study-exploring = Tus cambios no se guardan en este estudio. Pulsa Guardar para conservarlos en uno tuyo.
