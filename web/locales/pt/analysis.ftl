analysis-title = Tabuleiro de análise
analysis-setting-up = Preparando o tabuleiro…
analysis-cannot-open = Não foi possível abrir o tabuleiro
analysis-waiting-title = Esperando o servidor
analysis-waiting = Esperando o servidor…
analysis-fresh-board = Novo tabuleiro
analysis-begin = Mova uma peça para começar, ou abra, cole ou arraste um PGN ou FEN.
analysis-start = O início
analysis-pane-moves = Lances
analysis-pane-notes = Notas
analysis-pane-lines = Linhas
analysis-pane-review = Revisão
analysis-open = Abrir
analysis-export = Exportar
analysis-to-move =
    { $color ->
        [w] Vez das brancas
       *[b] Vez das pretas
    }
analysis-ended =
    { $winner ->
        [w] { $reason }: as brancas vencem
        [b] { $reason }: as pretas vencem
       *[none] { $reason }: empate
    }
analysis-checks-needed =
    { $color ->
        [w]
            { $count ->
                [0] As brancas precisam de { $count } xeques
                [one] As brancas precisam de { $count } xeque
                [many] As brancas precisam de { $count } xeques
               *[other] As brancas precisam de { $count } xeques
            }
       *[b]
            { $count ->
                [0] As pretas precisam de { $count } xeques
                [one] As pretas precisam de { $count } xeque
                [many] As pretas precisam de { $count } xeques
               *[other] As pretas precisam de { $count } xeques
            }
    }
analysis-versus = { $white } contra { $black }
analysis-unnamed-game = Partida sem nome
analysis-game-choice = Partida deste arquivo
analysis-game-faulty = { $name } (com falhas)
analysis-game-edited = { $name } (editada)
analysis-promote = Promover esta variante
analysis-prune = Apagar a partir deste lance
analysis-undo = Desfazer
analysis-comment = Comentário
analysis-comment-on = Comentário sobre { $move }
analysis-comment-on-game = Comentário sobre a partida
analysis-intro = Comentário antes do lance
analysis-intro-to = Comentário antes de { $move }
analysis-intro-to-game = Comentário antes da partida
analysis-remove-glyph = Remover: { $meaning }
analysis-signed-out = Você não entrou, então estas notas duram só até esta aba fechar.
analysis-full-tab = Não há mais espaço. Suas últimas notas duram só até esta aba fechar: exporte-as.
analysis-full-memory = Não há mais espaço. Suas últimas notas não foram salvas: exporte-as.
analysis-off-tournament = O computador fica desligado até esta partida de torneio terminar.
analysis-off-own-game = O computador fica desligado até { $game } terminar.
analysis-your-game = a sua partida
analysis-pgn-or-fen = PGN ou FEN
analysis-leave-empty = Deixe vazio para abrir um novo tabuleiro
analysis-choose-file = Escolher um arquivo
analysis-not-pgn = Isto não é PGN nem FEN.
analysis-too-long = A primeira partida é longa demais para abrir aqui.
analysis-only-chess = Só é possível analisar partidas de xadrez.
analysis-long-file =
    { $count ->
        [0] O arquivo é longo: só é possível abrir as primeiras { $count } partidas.
        [one] O arquivo é longo: só é possível abrir { $count } partida, a primeira.
        [many] O arquivo é longo: só é possível abrir as primeiras { $count } partidas.
       *[other] O arquivo é longo: só é possível abrir as primeiras { $count } partidas.
    }
analysis-notes-kept = Suas notas ficam guardadas em Abrir.
analysis-notes-deleted = Estas notas foram apagadas.
analysis-notes-device = Suas notas neste aparelho
analysis-notes-tab = Notas desta aba
analysis-notes-games =
    { $count ->
        [0] { $count } partidas: { $first }
        [one] { $count } partida: { $first }
        [many] { $count } partidas: { $first }
       *[other] { $count } partidas: { $first }
    }
analysis-notes-position = Uma posição
analysis-delete-notes = Apagar estas notas?
analysis-delete-named = Apagar { $name }
analysis-delete-warning = { $name }. Não é possível desfazer.
analysis-games = Partidas
analysis-all-games =
    { $count ->
        [0] As { $count } partidas
        [one] { $count } partida
        [many] As { $count } partidas
       *[other] As { $count } partidas
    }
analysis-this-game = Esta partida
analysis-this-position = Esta posição
analysis-omits-faulty =
    { $count ->
        [0] Ficam de fora { $count } partidas com falhas.
        [one] Fica de fora { $count } partida com falhas.
        [many] Ficam de fora { $count } partidas com falhas.
       *[other] Ficam de fora { $count } partidas com falhas.
    }
analysis-omits-rest =
    { $count ->
        [0] Fica de fora tudo o que vem depois das primeiras { $count } partidas.
        [one] Fica de fora tudo o que vem depois da partida { $count }.
        [many] Fica de fora tudo o que vem depois das primeiras { $count } partidas.
       *[other] Fica de fora tudo o que vem depois das primeiras { $count } partidas.
    }
analysis-keep-original = Guarde o arquivo original.
analysis-pgn = PGN, com variantes e comentários
analysis-fen = FEN
analysis-copy-pgn = Copiar PGN
analysis-download = Baixar
analyst-evaluation = Avaliação
analyst-evaluate = Avaliar posições
analyst-best-lines = Melhores linhas
analyst-no-line = Sem linha
analyst-play = Jogar { $move }
analyst-thinking = Pensando…
analyst-off = Desligada
analyst-unknown = Ainda não se sabe
analyst-depth = { $engine } · profundidade { $depth }
analyst-level = A partida está equilibrada
analyst-won =
    { $color ->
        [w] As brancas venceram
       *[b] As pretas venceram
    }
analyst-wins-in =
    { $color ->
        [w] As brancas vencem em { $moves }
       *[b] As pretas vencem em { $moves }
    }
analyst-edge =
    { $color ->
        [w] As brancas têm leve vantagem
       *[b] As pretas têm leve vantagem
    }
analyst-better =
    { $color ->
        [w] As brancas estão melhor
       *[b] As pretas estão melhor
    }
analyst-winning =
    { $color ->
        [w] As brancas estão ganhando
       *[b] As pretas estão ganhando
    }
review-start = Revisar a partida
review-again = Revisar de novo
review-no-moves = Ainda não há lances para revisar.
review-progress = Posições revisadas
review-graph = Como foi a partida
review-accuracy = Precisão
review-rest = Os lances depois de { $move } não foram revisados.
review-cut-off = A revisão foi interrompida.
review-too-long = Esta partida é longa demais para revisar.
review-done =
    { $count ->
        [0] A revisão terminou e encontrou { $count } erros graves.
        [one] A revisão terminou e encontrou { $count } erro grave.
        [many] A revisão terminou e encontrou { $count } erros graves.
       *[other] A revisão terminou e encontrou { $count } erros graves.
    }
review-finding =
    { $finding ->
        [inaccuracy] uma imprecisão
        [mistake] um erro
        [blunder] um erro grave
       *[missed-mate] um mate em um perdido
    }
review-findings =
    { $finding ->
        [inaccuracy] Imprecisões
        [mistake] Erros
        [blunder] Erros graves
       *[missed-mate] Mates perdidos
    }
review-move-was =
    { $finding ->
        [inaccuracy] { $move } foi uma imprecisão.
        [mistake] { $move } foi um erro.
        [blunder] { $move } foi um erro grave.
       *[missed-mate] { $move } deixou passar um mate em um.
    }
review-count =
    { $color ->
        [w] { $findings } das brancas: { $count }. Ver a seguir
       *[b] { $findings } das pretas: { $count }. Ver a seguir
    }
review-show-next = Ver a seguir
review-show = Ver { $move }
review-show-instead = Ver a alternativa { $move }
review-hint = Vá a um lance marcado para ver o que era melhor.
glyph-1 = Bom lance
glyph-2 = Erro
glyph-3 = Lance brilhante
glyph-4 = Erro grave
glyph-5 = Lance interessante
glyph-6 = Lance duvidoso
glyph-7 = Lance forçado
glyph-8 = Lance único
glyph-9 = O pior lance
glyph-10 = Posição equilibrada
glyph-11 = Igualdade, posição tranquila
glyph-12 = Igualdade, posição ativa
glyph-13 = Posição incerta
glyph-14 = As brancas estão um pouco melhor
glyph-15 = As pretas estão um pouco melhor
glyph-16 = As brancas estão melhor
glyph-17 = As pretas estão melhor
glyph-18 = As brancas estão ganhando
glyph-19 = As pretas estão ganhando
glyph-20 = As brancas têm vantagem esmagadora
glyph-21 = As pretas têm vantagem esmagadora
glyph-140 = Com a ideia de
glyph-141 = Dirigido contra
glyph-142 = É melhor
glyph-143 = É pior
glyph-144 = É equivalente
glyph-145 = Comentário do editor
glyph-146 = Novidade
glyph-22 =
    { $color ->
        [w] As brancas estão em zugzwang
       *[b] As pretas estão em zugzwang
    }
glyph-26 =
    { $color ->
        [w] As brancas têm mais espaço
       *[b] As pretas têm mais espaço
    }
glyph-32 =
    { $color ->
        [w] As brancas estão mais desenvolvidas
       *[b] As pretas estão mais desenvolvidas
    }
glyph-36 =
    { $color ->
        [w] As brancas têm a iniciativa
       *[b] As pretas têm a iniciativa
    }
glyph-40 =
    { $color ->
        [w] As brancas têm ataque
       *[b] As pretas têm ataque
    }
glyph-44 =
    { $color ->
        [w] As brancas têm compensação
       *[b] As pretas têm compensação
    }
glyph-132 =
    { $color ->
        [w] As brancas têm contrajogo
       *[b] As pretas têm contrajogo
    }
glyph-136 =
    { $color ->
        [w] As brancas têm pouco tempo
       *[b] As pretas têm pouco tempo
    }
glyph-138 =
    { $color ->
        [w] As brancas têm muito pouco tempo
       *[b] As pretas têm muito pouco tempo
    }
glyph-other = Anotação { $number }, que não tem um sinal habitual
