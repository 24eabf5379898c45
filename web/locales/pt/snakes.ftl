snakes-title = Cobras e escadas
snakes-blurb = De dois a quatro. Se você sabe tocar no dado, sabe jogar.
snakes-terms = { $players } jogadores em { $size } casas, com { $ladders } e { $snakes }.
snakes-count-ladders =
    { $count ->
        [0] { $count } escadas
        [one] { $count } escada
        [many] { $count } escadas
       *[other] { $count } escadas
    }
snakes-count-snakes =
    { $count ->
        [0] { $count } cobras
        [one] { $count } cobra
        [many] { $count } cobras
       *[other] { $count } cobras
    }
snakes-count-effects =
    { $count ->
        [0] { $count } casas especiais
        [one] { $count } casa especial
        [many] { $count } casas especiais
       *[other] { $count } casas especiais
    }
snakes-color-red = Vermelho
snakes-color-blue = Azul
snakes-color-yellow = Amarelo
snakes-color-green = Verde
snakes-token-red = círculo vermelho
snakes-token-blue = quadrado azul
snakes-token-yellow = estrela amarela
snakes-token-green = triângulo verde
snakes-misses =
    { $count ->
        [0] { $count } vezes sem jogar
        [one] { $count } vez sem jogar
        [many] { $count } vezes sem jogar
       *[other] { $count } vezes sem jogar
    }
snakes-out = fora
snakes-at-start = início
snakes-roll-for = Jogar o dado por { $name }
snakes-roll-named = { $name }, jogue o dado!
snakes-your-roll = Jogue o dado!
snakes-aim = Vence quem chegar primeiro à casa { $square }.
snakes-story = { $clauses }.
snakes-rolls = { $name } tira { $roll }
snakes-step-walk = vai para a casa { $square }
snakes-step-bounce =
    { $square ->
        [0] bate e volta ao início
       *[other] bate e volta à casa { $square }
    }
snakes-step-move =
    { $square ->
        [0] volta ao início
       *[other] salta para a casa { $square }
    }
snakes-step-ladder = sobe uma escada até a casa { $square }
snakes-step-snake = escorrega por uma cobra até a casa { $square }
snakes-step-stay = não pode andar
snakes-step-miss = perde a vez
snakes-step-again = joga de novo
snakes-step-stranded = já não pode terminar
snakes-board-of = Um tabuleiro de { $size } casas.
snakes-ladder = Escada de { $from } a { $to }.
snakes-snake = Cobra de { $from } a { $to }.
snakes-effect-forward = Na casa { $square }, avance { $count }.
snakes-effect-back = Na casa { $square }, volte { $count }.
snakes-effect-miss =
    { $count ->
        [0] Na casa { $square }, fique { $count } vezes sem jogar.
        [one] Na casa { $square }, fique { $count } vez sem jogar.
        [many] Na casa { $square }, fique { $count } vezes sem jogar.
       *[other] Na casa { $square }, fique { $count } vezes sem jogar.
    }
snakes-effect-again = Na casa { $square }, jogue de novo.
snakes-effect-other = Na casa { $square }, { $name }.
snakes-leave = Sair
snakes-leaves = { $name } sai
snakes-computer-for-me = Deixar o computador jogar por mim
snakes-call-off = Cancelar a partida
snakes-put-aside = Deixar para depois
snakes-leave-title = Sair da partida?
snakes-who-leaves = Quem sai?
snakes-leaver-loses = Quem sai perde esta partida.
snakes-leaver-out = Quem sai fica de fora, e os outros continuam.
snakes-keep-playing = Continuar jogando
snakes-away = { $name } está ausente. Você pode continuar sem essa pessoa em { $seconds } s.
snakes-keep-waiting = Continuar esperando
snakes-drop-title = Tirar { $name }?
snakes-drop-text = { $name } sai desta partida e não pode voltar.
snakes-drop-yes = Tirar
snakes-replace-title = Substituir { $name }?
snakes-replace-text = O computador joga o resto desta partida por { $name }.
snakes-replace-yes = Substituir
snakes-has-not-rolled = { $name } não jogou o dado
snakes-computer-plays = O computador joga
snakes-drop-them = Tirar do jogo
snakes-house-rules = Regras da casa
snakes-house-rules-changed = Regras da casa: { $rules }
snakes-finish = Se passar da última casa
snakes-finish-exact = Fica no lugar
snakes-finish-bounce = Bate e volta
snakes-finish-overshoot = Vence assim mesmo
snakes-dice = Dados
snakes-one-die = Um dado
snakes-two-dice = Dois dados
snakes-six-again = Com um seis, joga de novo
snakes-six-starts = É preciso um seis para começar
snakes-rule-two-dice = Dois dados.
snakes-rule-special-dice = Dados especiais.
snakes-rule-exact = Só termina com o número exato.
snakes-rule-bounce = Se passar do fim, bate e volta.
snakes-rule-overshoot = Não é preciso o número exato.
snakes-rule-again = Tire { $roll } para jogar de novo.
snakes-rule-enter = Tire { $roll } para começar.
snakes-rule-absence = Após { $duration } sem jogar o dado, os outros podem continuar sem você.
snakes-player-name = Nome do jogador { $number }
snakes-joins-by-link = Entra por link
snakes-computer = Computador
snakes-player-place = Onde está o jogador { $number }
snakes-here = Aqui
snakes-far-away = Longe
snakes-remove-player = Remover o jogador { $number }
snakes-add-player = Adicionar um jogador
snakes-lobby = Qualquer um pode entrar pela sala
snakes-board = Tabuleiro
snakes-draw-own = Ou desenhe o seu no { $link }.
snakes-draw-own-link = editor de tabuleiros
snakes-trap =
    { $count ->
        [0] Com estas regras, uma peça pode ficar presa para sempre nas casas { $squares }.
        [one] Com estas regras, uma peça pode ficar presa para sempre na casa { $squares }.
        [many] Com estas regras, uma peça pode ficar presa para sempre nas casas { $squares }.
       *[other] Com estas regras, uma peça pode ficar presa para sempre nas casas { $squares }.
    }
snakes-trap-advice = Para evitar isso, escolha “Bate e volta” ou “Vence assim mesmo” em Regras da casa.
snakes-create = Criar a partida
snakes-start = Começar a partida
snakes-board-classic = Clássico, 100
snakes-board-small = Curto, 30
snakes-board-own = O seu, { $size }
snakes-editor = Editor de tabuleiros
snakes-editor-help = Arraste para cima para fazer uma escada, e para baixo para uma cobra.
snakes-tool = Ferramenta
snakes-tool-jump = Cobra ou escada
snakes-tool-erase = Apagar
snakes-tool-again = Jogue de novo
snakes-tool-miss = Perca a vez
snakes-play-on-board = Jogar neste tabuleiro
snakes-continue = Continuar
snakes-file-too-long = O arquivo é longo demais para um tabuleiro.
snakes-shrink-title = Reduzir o tabuleiro para { $size } casas?
snakes-shrink-text = Isto remove o que já não cabe: { $lost }.
snakes-shrink-yes = Reduzir
snakes-squares = Casas
snakes-not-saved = O tabuleiro não foi salvo. { $reason }
snakes-storage-full = Não há mais espaço. Toque em Salvar para guardar este tabuleiro.
snakes-waiting = Esperando o servidor…
snakes-undo = Desfazer
snakes-redo = Refazer
snakes-random = Sortear
snakes-clear = Limpar
snakes-open = Abrir
snakes-editor-failed = Não foi possível abrir o editor
snakes-setting-up = Preparando o tabuleiro…
snakes-odds = Chances
snakes-canvas = O tabuleiro. As setas escolhem uma casa, e Enter usa a ferramenta nela
snakes-jump-from = Da casa { $square }. Escolha aonde leva.
snakes-ladder-added = Escada de { $from } a { $to }.
snakes-snake-added = Cobra de { $from } a { $to }.
snakes-square = Casa { $square }
snakes-odds-half = Metade dos jogadores termina em até { $turns } jogadas
snakes-odds-mean = média
snakes-odds-chart = A chance de um jogador terminar em cada jogada
snakes-odds-average = jogadas em média
snakes-odds-median = mediana
snakes-odds-fewest = no mínimo
snakes-odds-seats = Chance de vitória de cada lugar
