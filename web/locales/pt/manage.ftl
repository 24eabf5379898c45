manage-usual-name = Torneio, { $date }
manage-make = Criar o torneio
manage-only-organisers = Só um organizador pode criar um torneio.
manage-group = Grupo
manage-no-group = Nenhum
manage-system = Sistema
manage-about-swiss = Todos jogam todas as rodadas, contra alguém com pontos parecidos. Quem chega tarde pode entrar.
manage-about-round-robin = Todos jogam contra todos uma vez. É bom para até uns oito jogadores.
manage-about-double-round-robin = Todos jogam contra todos duas vezes, uma de cada lado.
manage-about-knockout = Quem perde sai, até restar só um.
manage-about-arena = Quem termina uma partida logo recebe outra, até o tempo acabar.
manage-scoring = { $win } por vitória, { $draw } por empate
manage-after-draw = Após um empate
manage-draw-replay = Jogam de novo
manage-draw-higher-seed = Passa o melhor cabeça de chave
manage-draw-black = Passam as pretas
manage-allow-takeback = É permitido desfazer lances
manage-allow-abort = É permitido anular uma partida
manage-allow-time = É permitido dar tempo ao adversário
manage-game = Jogo
manage-more-options = Mais opções
manage-tiebreaks = Desempates
manage-usual-tiebreaks = Os habituais
manage-no-tiebreaks = Nenhum
manage-rounds = Rodadas
manage-minutes = Duração em minutos
manage-played-on = As partidas são em
manage-screens = Telas
manage-real-boards = Tabuleiros reais
manage-real-boards-hint = Você anota os resultados. Mais ninguém precisa de aparelho.
manage-screens-hint = Você ainda pode passar qualquer partida para um tabuleiro real.
manage-no-show = Quem não faz o primeiro lance perde após
manage-no-limit = Sem limite
manage-open = É possível entrar por um link
manage-auto = Depois da primeira, as rodadas começam sozinhas
manage-pause = Pausa entre partidas
manage-no-pause = Nenhuma
manage-this-tournament = Este torneio
manage-change-settings = Mudar os ajustes
manage-take-back = Desfazer a rodada { $round }
manage-take-back-title = Desfazer a rodada { $round }?
manage-take-back-text = Os emparceiramentos são descartados. Depois você pode emparceirar de novo, por exemplo se alguém chegou tarde.
manage-take-back-yes = Desfazer
manage-end = Encerrar o torneio
manage-end-title = Encerrar { $name } agora?
manage-end-text = Não haverá mais rodadas. As partidas em andamento ainda contam.
manage-end-yes = Encerrar
manage-delete = Apagar o torneio
manage-delete-text = Os emparceiramentos e resultados se perdem para sempre.
manage-delete-rated-text = Os emparceiramentos e resultados se perdem para sempre e deixam de contar para o rating.
manage-import-file = Importar um arquivo TRF
manage-import-title = Importar um torneio
manage-import-text = O arquivo traz os jogadores e os resultados. Escolha como o torneio continua.
manage-import-rounds = Total de rodadas
manage-import-as-file = Como diz o arquivo
manage-import-real = Todas as partidas são em tabuleiros reais
manage-import-rated = As próximas rodadas valem rating
manage-import = Importar
manage-imported = Importado
manage-imported-rounds = Rodadas até agora: { $count }
manage-imported-matched = Jogadores com uma conta do mesmo nome: { $count }
manage-imported-unmatched = Jogadores sem conta, que jogam em tabuleiros reais: { $count }
manage-imported-open = Abrir o torneio
manage-withdrawn = Saiu
manage-bye-in-round = Folga na rodada { $round }
manage-withdraw-title = Retirar { $name }?
manage-withdraw-text = A pessoa mantém os pontos e a partida atual. Marque o nome de novo se ela voltar.
manage-withdraw-forfeit-text = A pessoa perde as próximas partidas por ausência.
manage-withdraw-yes = Retirar
manage-change-entrant = Editar { $name }
manage-tick-online = Marcar quem está online
manage-tick-shown = Marcar os visíveis
manage-tick-all = Marcar todos
manage-source = Marque os presentes de
manage-someone-else = Adicionar outra pessoa
manage-no-entries = Ninguém pode entrar em um todos contra todos ou em uma eliminatória que já começou.
manage-all-players = Todos os seus jogadores
manage-players-of = Jogadores de { $tournament }
manage-bare-names = Nomes sem conta, um por linha
manage-bare-names-hint = Jogam em tabuleiros reais e não precisam de aparelho.
manage-bare-names-unrated = As partidas deles não valem rating.
manage-add-names = Adicionar nomes
manage-names-twice = Já na lista: { $names }. Se for outra pessoa, acrescente uma inicial.
manage-names-added =
    { $count ->
        [0] { $count } nomes foram adicionados.
        [one] { $count } nome foi adicionado.
        [many] { $count } nomes foram adicionados.
       *[other] { $count } nomes foram adicionados.
    }
manage-account = Outro jogador ou um bot, pelo nome
manage-enter = Inscrever
manage-entered = A inscrição de { $name } foi feita.
manage-joining = Inscrição por link
manage-joining-hint = Os jogadores se inscrevem sozinhos, por um link ou pela tela inicial.
manage-link = Link deste torneio
manage-byes = Folgas
manage-byes-text = Uma folga é para uma rodada a que a pessoa vai faltar ou já faltou.
manage-bye-given = Rodada { $round }: { $bye }
manage-bye-take-back = Cancelar a folga da rodada { $round }
manage-bye-in = Folga na
manage-bye-worth = Vale
manage-bye-half = Meio ponto
manage-bye-zero = Zero pontos
manage-bye-full = Um ponto
manage-bye-give = Dar a folga
manage-rating = Rating, para a ordem inicial
manage-real-board-hint = A partir da próxima rodada, joga em um tabuleiro real.
manage-remove = Remover do torneio
manage-remove-title = Remover { $name }?
manage-remove-text = Só é possível remover quem nunca entrou em um emparceiramento.
manage-next-step = Próximo passo
manage-paired = A rodada { $round } está emparceirada. Confira os tabuleiros e comece.
manage-too-few = Inscreva pelo menos dois jogadores.
manage-here = Há { $count } jogadores presentes.
manage-stalled = A próxima rodada não consegue começar sozinha. Tente emparceirá-la para ver por quê.
manage-round-done = A rodada { $round } tem todos os resultados.
manage-replays = Quem empatou joga de novo.
manage-unfinished =
    { $count ->
        [0] { $count } tabuleiros estão sem resultado.
        [one] { $count } tabuleiro está sem resultado.
        [many] { $count } tabuleiros estão sem resultado.
       *[other] { $count } tabuleiros estão sem resultado.
    }
manage-look-earlier = Veja também as rodadas anteriores.
manage-playing =
    { $count ->
        [0] { $count } partidas estão em andamento.
        [one] { $count } partida está em andamento.
        [many] { $count } partidas estão em andamento.
       *[other] { $count } partidas estão em andamento.
    }
manage-tap-real-winner = Em um tabuleiro real, toque no nome de quem venceu.
manage-tap-winner = Toque no nome de quem venceu.
manage-discard = Descartar
manage-discard-title = Descartar os emparceiramentos da rodada { $round }?
manage-discard-text = As trocas se perdem. Depois você pode emparceirar a rodada de novo.
manage-print-standings = Imprimir a classificação
manage-start-arena = Começar a arena
manage-start-round = Começar a rodada { $round }
manage-pair = Emparceirar a rodada
manage-draft-lost = Os emparceiramentos foram descartados após uma mudança. Emparceire a rodada de novo.
manage-pair-anyway = Emparceirar mesmo repetindo adversários
manage-real-for-board = Tabuleiro real para o tabuleiro { $board }
manage-screen-for-board = Tela para o tabuleiro { $board }
manage-swap-sides = Toque nos dois nomes de um tabuleiro para trocar os lados.
manage-swap = Toque em dois nomes para trocá-los.
manage-make-real = Toque em Tela para passar a um tabuleiro real.
manage-some-offline = Alguns jogadores estão offline e não vão ver as suas partidas. Peça que entrem, dê-lhes um tabuleiro real ou desmarque-os em Jogadores.
manage-won = { $name } venceu
manage-absent = { $name } não veio
manage-both-absent = Ninguém veio
manage-result-entered = { $result }. Para corrigir, veja a rodada { $round }.
manage-draw-on-board = Empate no tabuleiro { $board }
manage-change-board = Alterar o tabuleiro { $board }
manage-dismiss = Ocultar
manage-still-playing = Ainda estão jogando. Qualquer escolha aqui interrompe a partida.
manage-standings-change = A classificação vai mudar. As rodadas seguintes ficam como foram emparceiradas.
manage-move-to-real = Passar a um tabuleiro real
manage-clear-result = Apagar o resultado
manage-result-stale = Este tabuleiro recebeu outro resultado nesse meio-tempo, então o seu não foi salvo.
manage-result-not-saved = O resultado do tabuleiro { $board } da rodada { $round } não foi salvo.
