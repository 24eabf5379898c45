position-editor = Editor de posições
position-set-up = Montar uma posição
position-edit = Editar a posição
position-use = Usar esta posição
position-usual = Usar a posição inicial
position-to-move =
    { $color ->
        [white] Vez das brancas
       *[black] Vez das pretas
    }
position-palette = Peças para pôr no tabuleiro
position-move-tool = Mover peças
position-eraser = Borracha
position-hint = Arraste uma peça para dentro ou para fora do tabuleiro, ou toque nela e depois em uma casa.
position-clear = Limpar
position-start = Início
position-undo = Desfazer
position-flip = Girar
position-arrows = Setas
position-turn = Quem joga
position-details = Roque, en passant e FEN
position-castling = Roque
position-castle-kingside =
    { $color ->
        [white] Brancas, pequeno
       *[black] Pretas, pequeno
    }
position-castle-queenside =
    { $color ->
        [white] Brancas, grande
       *[black] Pretas, grande
    }
position-en-passant = Casa de en passant
position-no-square = Nenhuma
position-no-en-passant = Nenhum peão pode capturar ali.
position-fen = FEN
position-over = Aqui a partida já terminou: { $reason }.
position-unchecked = O servidor ainda não verificou esta posição.
position-no-variant = Este servidor não oferece a variante “{ $variant }”.
position-play-computer = Jogar com o computador
position-play-friend = Jogar com amigos
position-link = Link desta posição
