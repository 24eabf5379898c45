### Model-translated from web/locales/en. No native speaker has reviewed it.
###
### Brazilian usage, preferring words that Portugal understands too. The reader is "você".
### host: administrador; organiser: organizador; group: grupo; lesson: aula; homework: tarefa;
### exercise: exercício; puzzle: problema; study: estudo; chapter: capítulo; card: cartão;
### sign-in code: código de acesso; join code: código de convite; seat: lugar; lobby: sala;
### game: partida; move: lance; board: tabuleiro; round: rodada; computer: computador; engine: motor;
### rating: rating; rated: vale rating; ladder of players: ranking; standings: classificação;
### bye: folga; pairings: emparceiramentos; tie-break: desempate; Swiss: suíço;
### round robin: todos contra todos; knockout: eliminatória; draw: empate; abort: anular;
### resign: desistir; take back: desfazer; pin: cravada; fork: garfo; skewer: espeto;
### blunder: erro grave; pocket: reserva; mute: silenciar; report: denunciar.

text-direction = ltr
cancel = Cancelar
close = Fechar
save = Salvar
delete = Apagar
rename = Renomear
copy = Copiar
print = Imprimir
back = Voltar
done = Pronto
name = Nome
person-name = Nome
try-again = Tentar de novo
back-to-start = Voltar ao início
loading = Carregando…
white = Brancas
black = Pretas
ago-now = agora mesmo
ago-minutes = há { $count } min
ago-hours =
    { $count ->
        [0] há { $count } horas
        [one] há { $count } hora
        [many] há { $count } horas
       *[other] há { $count } horas
    }
ago-days =
    { $count ->
        [0] há { $count } dias
        [one] há { $count } dia
        [many] há { $count } dias
       *[other] há { $count } dias
    }
accept = Aceitar
decline = Recusar
add = Adicionar
show-more = Ver mais
looking = Procurando…
former-player = Um antigo jogador
someone = Alguém
