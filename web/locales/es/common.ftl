### Model-translated from web/locales/en. No native speaker has reviewed it.
###
### Neutral Spanish, for Spain and Latin America. The reader is "tú".
### host: administrador; organiser: organizador; group: grupo; lesson: lección; homework: tarea;
### exercise: ejercicio; puzzle: problema; study: estudio; chapter: capítulo; card: tarjeta;
### sign-in code: código de acceso; join code: código de invitación; seat: asiento; lobby: sala;
### game: partida; move: jugada; board: tablero; round: ronda; computer: máquina; engine: motor;
### rating: rating; rated: puntuable; ladder of players: ranking; standings: clasificación;
### bye: descanso; pairings: emparejamientos; tie-break: desempate; Swiss: suizo; round robin: liga;
### knockout: eliminatoria; draw: tablas (empate where the game may not be chess); abort: anular;
### resign: rendirse; take back: deshacer; pin: clavada; fork: ataque doble; skewer: enfilada;
### blunder: error grave; pocket: reserva; mute: silenciar; report: denunciar.

text-direction = ltr
cancel = Cancelar
close = Cerrar
save = Guardar
delete = Borrar
rename = Renombrar
copy = Copiar
print = Imprimir
back = Volver
done = Listo
name = Nombre
person-name = Nombre
try-again = Reintentar
back-to-start = Volver al inicio
loading = Cargando…
white = Blancas
black = Negras
ago-now = ahora mismo
ago-minutes = hace { $count } min
ago-hours =
    { $count ->
        [one] hace { $count } hora
        [many] hace { $count } horas
       *[other] hace { $count } horas
    }
ago-days =
    { $count ->
        [one] hace { $count } día
        [many] hace { $count } días
       *[other] hace { $count } días
    }
accept = Aceptar
decline = Rechazar
add = Añadir
show-more = Ver más
looking = Buscando…
former-player = Un antiguo jugador
someone = Alguien
