host-renew-all-title = ¿Crear tarjetas nuevas para todo el grupo { $name }?
host-renew-all-text = Todas las tarjetas anteriores dejarán de funcionar. Las sesiones abiertas seguirán abiertas. Si solo se perdió una tarjeta, pulsa el nombre de ese jugador.
host-renew-all-yes = Crear tarjetas nuevas
host-add-players = Añadir jugadores
host-new-tournament = Nuevo torneo
host-new-cards = Tarjetas nuevas
host-players = Jugadores
host-role-organiser = Organizador
host-member-added = Ya está en el grupo.
host-add-existing = Añadir a alguien que ya juega aquí
host-members-online =
    { $count ->
        [one] { $count } miembro, { $online } en línea
        [many] { $count } miembros, { $online } en línea
       *[other] { $count } miembros, { $online } en línea
    }
host-closed-group = Grupo cerrado
host-sign-in-first = Primero tienes que entrar
host-group-for-members = Un grupo es para sus miembros.
host-no-group = Ese grupo no existe
host-no-group-text = Se borró, o no estás en él.
host-this-group = Este grupo
host-ladder = Ranking
host-settings = Ajustes
host-on = Sí
host-off = No
host-groups = Grupos
host-reports = Denuncias
host-log = Registro
host-server = Servidor
host-first-host = Un servidor que aún no tiene administrador muestra un enlace al arrancar. Quien abra ese enlace pasa a administrarlo.
host-can-make-organiser = Un administrador puede darte el rol de organizador.
host-reports-waiting = Tienes mensajes denunciados por revisar.
host-sign-in-to-organise = Entra para organizar
host-for-organisers = Para organizadores
host-closed-means = Sus miembros solo se ven y juegan entre sí y con sus organizadores.
host-new-group = Nuevo grupo
host-group-example = Clase 4.º B
host-make-group = Crear el grupo
host-members =
    { $count ->
        [one] { $count } miembro
        [many] { $count } miembros
       *[other] { $count } miembros
    }
host-no-groups = Crea un grupo para tu clase o tu club. Luego pega su lista de nombres e imprime una tarjeta de acceso para cada jugador.
host-your-groups = Tus grupos
host-become = Administrar el servidor
host-become-text = El administrador se ocupa de este servidor: sus grupos, jugadores, torneos y ajustes. Este enlace funciona una sola vez.
host-will-be = { $name } administrará el servidor. Para elegir a otra persona, pulsa el nombre de arriba.
host-not-now = Ahora no
host-chat-hint = Los jugadores pueden escribirse durante las partidas.
host-engine = Motor de análisis
host-engine-hint = Los jugadores pueden pedir las mejores jugadas y revisiones de sus partidas.
host-sign-ups = Altas
host-sign-ups-hint = Quien llega puede crear su propio jugador. Las tarjetas funcionan siempre.
host-ratings = Ratings visibles
host-ratings-hint = Los jugadores ven ratings y rankings. Las partidas cuentan siempre.
host-backup-broke-off = La descarga se interrumpió. Prueba otra vez.
host-backup-salvaged = La base de datos del servidor está dañada. Esta copia tiene lo que se pudo salvar.
host-backup = Copia de seguridad
host-backup-text = Un archivo con todos los jugadores, partidas y torneos. Contiene nombres y chats, así que guárdalo en un lugar privado. Se puede seguir jugando mientras se crea.
host-backup-making = Creando la copia…
host-backup-download = Descargar una copia
host-online = En línea
host-offline = Sin conexión
host-role-host = Administrador
host-bot = Bot
host-muted = En silencio
host-blocked = Con bloqueo
host-find-player = Buscar un jugador
host-online-only = Solo en línea
host-nobody-fits = Nadie coincide.
host-no-players = Aún no hay jugadores.
host-role = Rol
host-role-player = Jugador
host-role-player-means = Un jugador no tiene a nadie a su cargo.
host-role-organiser-means = Un organizador crea grupos y torneos, y se ocupa de los jugadores de sus grupos.
host-role-host-means = Un administrador puede hacerlo todo en este servidor y cambiar el rol de cualquiera.
host-role-title = ¿Cambiar el rol de { $name }?
host-role-yes = Cambiar el rol
host-take-out-title = ¿Sacar a { $name } de { $group }?
host-take-out-text = Conserva sus partidas y su tarjeta.
host-take-out-last-text = Conserva sus partidas y su tarjeta. Quien no está en ningún grupo puede ver a todos los que no están en grupos cerrados y jugar con ellos, y queda a cargo solo de los administradores.
host-take-out-yes = Sacar del grupo
host-block-title = ¿Bloquear a { $name }?
host-block-text = No podrá jugar ni entrar hasta que quites el bloqueo. Sus relojes siguen corriendo.
host-block-yes = Bloquear
host-renew-title = ¿Crear una tarjeta nueva para { $name }?
host-renew-text = La tarjeta anterior dejará de funcionar. Si otra persona la usó, cierra también todas las sesiones.
host-renew-yes = Crear una tarjeta nueva
host-renew-and-sign-out = Crearla y cerrar todas las sesiones
host-erase-title = ¿Eliminar a { $name }?
host-erase-text = Su nombre, su tarjeta y su chat se borran para siempre. Sus partidas quedan, sin nombre.
host-erase-yes = Eliminar para siempre
host-erased = Se eliminó a { $name }.
host-their-games = Sus partidas
host-new-card = Tarjeta nueva
host-muted-hint = No puede escribir en el chat.
host-blocked-hint = No puede jugar ni entrar.
host-erase = Eliminar a este jugador
host-dismiss-text = Dejará de organizarlo.
host-organisers = Organizadores
host-take-out-named = Sacar a { $name }
host-take-out = Sacar
host-another-organiser = Otro organizador
host-role-first = Primero dale el rol de organizador, en Jugadores.
host-adds-organisers = Un administrador puede añadir otros organizadores.
host-open-title = ¿Abrir { $name }?
host-open-text = Los demás en este servidor verán a sus miembros y sus partidas, y podrán jugar con ellos.
host-open-yes = Abrir el grupo
host-delete-title = ¿Borrar { $name }?
host-delete-text = Sus jugadores se quedan, con sus tarjetas y partidas. Quienes no estén en otro grupo cerrado podrán ver a los demás en este servidor y jugar con ellos. Para quitar también a los jugadores, elimínalos primero.
host-delete-group = Borrar el grupo
host-list = Tu lista
host-list-type = Escribe un nombre por línea, o pega desde una hoja de cálculo
host-list-choose-file = Elige o arrastra un archivo CSV
host-list-remove-file = Quitar el archivo
host-list-encoding = Si las letras se ven mal, elige el alfabeto del archivo
host-encoding-automatic = Automático
host-encoding-western = Europeo occidental
host-encoding-mac = Europeo occidental, de un Mac
host-encoding-central = Centroeuropeo
host-encoding-baltic = Báltico
host-encoding-cyrillic = Cirílico
host-encoding-greek = Griego
host-encoding-turkish = Turco
host-encoding-hebrew = Hebreo
host-encoding-arabic = Árabe
host-encoding-simplified = Chino simplificado
host-encoding-traditional = Chino tradicional
host-encoding-japanese = Japonés
host-encoding-korean = Coreano
host-list-columns = Marca en orden las columnas que forman el nombre
host-list-column = Columna { $number }
host-list-headings = La primera fila tiene encabezados
host-list-new-players = Jugadores nuevos
host-list-empty = Los nombres aparecerán aquí para que los revises.
host-list-too-large = Ese archivo es demasiado grande para una lista de clase.
host-list-reading = Leyendo la lista…
host-list-undecided = Marca las columnas que tienen los nombres.
host-list-taken-text = Los nombres en uso quedan fuera. Si es otra persona con el mismo nombre, márcalo y se le añadirá un número.
host-list-partly = Puedes añadir estos nombres ahora y los demás después.
host-list-names = Nombres
host-list-taken = En uso
host-list-add =
    { $count ->
        [one] Añadir { $count } jugador
        [many] Añadir { $count } jugadores
       *[other] Añadir { $count } jugadores
    }
host-cards-nobody = No hay nadie para quien crear una tarjeta.
host-cards-waiting = Tarjetas de acceso por imprimir: { $count }
host-cards-none = No hay tarjetas por imprimir. Para crear otras, { $link }.
host-cards-none-link = abre un grupo
host-cards-done-title = ¿Ya imprimiste las tarjetas?
host-cards-done-text = Estos códigos no se podrán mostrar otra vez. Si se pierde una tarjeta, puedes crear una nueva.
host-cards-done-yes = Sí, quitarlas
host-cards-not-yet = Aún no
host-cards-count =
    { $count ->
        [one] { $count } tarjeta de acceso
        [many] { $count } tarjetas de acceso
       *[other] { $count } tarjetas de acceso
    }
host-cards-help = Imprímelas, recórtalas y da a cada jugador la suya.
host-cards = Tarjetas de acceso
host-cards-local = Solo este equipo puede conectarse al servidor, así que estas tarjetas no sirven en otros dispositivos. Reinicia el servidor con { $option } y recarga esta página antes de imprimir.
host-card-scan = Escanea esto, o ve a { $address } y escribe:
host-card-keep = Esta tarjeta es solo para ti.
