chess-piece =
    { $piece ->
        [pawn] peão
        [knight] cavalo
        [bishop] bispo
        [rook] torre
        [queen] dama
        [king] rei
       *[other] { $piece }
    }
chess-piece-label =
    { $piece ->
        [pawn] Peão
        [knight] Cavalo
        [bishop] Bispo
        [rook] Torre
        [queen] Dama
        [king] Rei
       *[other] { $piece }
    }
chess-colored-piece =
    { $color ->
        [white]
            { $piece ->
                [pawn] peão branco
                [knight] cavalo branco
                [bishop] bispo branco
                [rook] torre branca
                [queen] dama branca
                [king] rei branco
               *[other] { $piece } das brancas
            }
       *[black]
            { $piece ->
                [pawn] peão preto
                [knight] cavalo preto
                [bishop] bispo preto
                [rook] torre preta
                [queen] dama preta
                [king] rei preto
               *[other] { $piece } das pretas
            }
    }
chess-unnamed-piece = peça { $letter }
chess-pieces =
    { $piece ->
        [pawn] peões
        [knight] cavalos
        [bishop] bispos
        [rook] torres
        [queen] damas
        [king] reis
       *[other] × { $piece }
    }
chess-piece-count =
    { $count ->
        [0] { $count } { chess-pieces }
        [one] { $count } { chess-piece }
        [many] { $count } { chess-pieces }
       *[other] { $count } { chess-pieces }
    }
chess-pocket =
    { $color ->
        [white] Reserva das brancas
       *[black] Reserva das pretas
    }
chess-has-taken = Capturou { $pieces }
chess-checks-to-win =
    { $count ->
        [0] { $count } xeques para vencer
        [one] { $count } xeque para vencer
        [many] { $count } xeques para vencer
       *[other] { $count } xeques para vencer
    }
chess-say-takes = captura em
chess-say-drop = entra em
chess-say-promotes = promove a
chess-say-short-castling = roque pequeno
chess-say-long-castling = roque grande
chess-say-check = { $move }, xeque
chess-say-checkmate = { $move }, xeque-mate
chess-say-move =
    { $color ->
        [white] Brancas: { $move }.
       *[black] Pretas: { $move }.
    }
chess-say-start = O início
chess-board = Tabuleiro de xadrez
chess-in-check = em xeque
chess-legal-move = lance legal
chess-promote-to = Promover a
chess-flip = Girar o tabuleiro
chess-first-position = Primeira posição
chess-previous-move = Lance anterior
chess-next-move = Próximo lance
chess-last-position = Última posição
chess-moves = Lances
chess-no-moves = Ainda não há lances
chess-type-move = Digite um lance
chess-type-move-example = Digite um lance, como Nf3
chess-draw-shapes = Desenhar setas e círculos
chess-draw-hint = Arraste para fazer uma seta. Toque para um círculo.
chess-clear-shapes = Apagar as setas e os círculos
chess-pen-green = Verde
chess-pen-red = Vermelho
chess-pen-blue = Azul
chess-pen-yellow = Amarelo
chess-arrow =
    { $color ->
        [red] Seta vermelha de { $from } a { $to }
        [blue] Seta azul de { $from } a { $to }
        [yellow] Seta amarela de { $from } a { $to }
       *[green] Seta verde de { $from } a { $to }
    }
chess-circle =
    { $color ->
        [red] Círculo vermelho em { $square }
        [blue] Círculo azul em { $square }
        [yellow] Círculo amarelo em { $square }
       *[green] Círculo verde em { $square }
    }
chess-shape-begun = Escolha onde a seta termina, ou { $square } de novo para um círculo.
chess-shape-removed = Desenho apagado
chess-title = Xadrez
chess-blurb = Com ou sem relógio, e nas suas variantes.
chess-your-turn = Sua vez
chess-your-turn-in-check = Xeque! Sua vez
chess-to-move = Vez de { $name }
chess-to-move-in-check = Xeque! Vez de { $name }
chess-premove = Pré-lance: { $move }
chess-cancel-premove = Cancelar o pré-lance
chess-analyse = Analisar
chess-this-game = Esta partida
chess-pgn = PGN
chess-watchers = { $count } assistindo
chess-put-aside = Deixar para depois
chess-engine-silent = { $name } não respondeu, então o motor do Plyboard jogou no seu lugar.
chess-taken-back = O lance foi desfeito.
chess-clocks-started = Os relógios começaram a contar.
chess-take-back = Desfazer
chess-takeback-asked = { $name } pede para desfazer um lance
chess-takeback-brief = Desfazer?
chess-takeback-sent = Pedido enviado
chess-takeback-declined = { $name } não aceitou desfazer o lance.
chess-offer-draw = Propor empate
chess-draw-asked = { $name } propõe empate
chess-draw-brief = Empate?
chess-draw-sent = Empate proposto
chess-draw-declined = { $name } recusou o empate.
chess-claim-draw = Reivindicar empate
chess-away = { $name } está ausente
chess-away-brief = Está ausente
chess-claim-game = Reivindicar a vitória
chess-claim-game-soon = { $name } está ausente. Você pode reivindicar a vitória em { $seconds } s.
chess-call-off = Cancelar a partida
chess-call-off-soon = { $name } está ausente. Você pode cancelar a partida em { $seconds } s.
chess-abort = Anular
chess-abort-question = Anular?
chess-abort-effect = A partida termina sem resultado.
chess-resign = Desistir
chess-resign-question = Desistir?
chess-resign-effect = Quem desiste perde esta partida.
chess-who-resigns = Quem desiste?
chess-resigns = { $name } desiste
chess-keep-playing = Continuar jogando
chess-provisional = Este rating ainda é provisório
chess-provisional-note = O ponto de interrogação indica que o rating ainda é provisório.
chess-you-play-color =
    { $color ->
        [white] Você joga de brancas.
       *[black] Você joga de pretas.
    }
chess-random-colors = As cores são sorteadas.
chess-own-start = Começa de uma posição montada.
chess-rated-terms = Vale rating, e não é possível desfazer lances.
chess-absence-terms = Se alguém se ausentar por { $duration }, o adversário pode reivindicar a vitória.
chess-no-clock = Sem relógio
chess-timed = Com relógio
chess-days-a-move =
    { $count ->
        [0] { $count } dias por lance
        [one] { $count } dia por lance
        [many] { $count } dias por lance
       *[other] { $count } dias por lance
    }
chess-clock-seconds = { $seconds } s + { $increment } s
chess-clock-delay = { $minutes } min, { $seconds } s de atraso
chess-opponent = Adversário
chess-opponent-friend = Amigos
chess-opponent-device = Aqui mesmo
chess-opponent-lobby = Qualquer um
chess-opponent-computer = Computador
chess-other-name = Nome de quem joga com você (opcional)
chess-friend-name = Nome (ou nada, para enviar um link)
chess-own-name = Esse é o seu nome. Digite o da outra pessoa ou deixe vazio.
chess-you-play = Seu lado
chess-random = Sorteio
chess-rated = Vale rating
chess-start-game = Começar a partida
chess-send-challenge = Enviar o desafio
chess-create-game = Criar a partida
chess-bots-own-variant = Os bots não conhecem as variantes próprias deste servidor.
chess-bots-own-start = Os bots só jogam esta variante a partir da posição inicial.
chess-clock = Relógio: minutos + segundos por lance
chess-clock-none = Sem
chess-clock-days = Dias
chess-clock-other = Outro
chess-days-each-move = Dias por lance
chess-minutes = Minutos
chess-increment = Segundos por lance
chess-engine = Motor
chess-level = Nível
chess-level-1 = Para uma primeira partida. Deixa peças sem defesa.
chess-level-2 = Iniciante. Não vê ameaças simples.
chess-level-3 = Joga por diversão. Cai em golpes táticos.
chess-level-4 = Captura o que você descuida, mas dá para enganá-lo.
chess-level-5 = Joga com firmeza e quase não comete erros graves.
chess-level-6 = Joga forte e castiga os erros.
chess-level-7 = Muito forte, só tem pequenos descuidos.
chess-level-8 = Força total. Não perdoa.
chess-variant = Variante
