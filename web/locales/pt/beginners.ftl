beginners-heading = Jogos para iniciantes
variant-title-pawnRace = Corrida de peões
variant-rules-pawnRace = Leve um peão ao outro lado antes do adversário. Você também vence se ele ficar sem peões ou sem lances.
variant-title-queenAgainstPawns = Dama contra peões
variant-rules-queenAgainstPawns = A dama vence se parar todos os peões. Os peões vencem se um chegar ao outro lado ou capturar a dama.
beginners-rook-title = Rei e torre contra rei
beginners-rook-aim = O rei e a torre precisam dar xeque-mate em até 50 lances. O rei sozinho empata se resistir.
beginners-side-first = Eu começo
beginners-side-second = Eu jogo depois
beginners-side-pawns = Peões
beginners-side-queen = Dama
beginners-side-rook = Rei e torre
beginners-side-king = Rei sozinho
beginners-end-arrived = Um peão chegou ao outro lado
beginners-end-pawns-taken = Todos os peões foram capturados
beginners-end-queen-taken = A dama foi capturada
beginners-end-blocked = O outro lado ficou sem lances
beginners-end-rook-taken = A torre foi capturada
beginners-end-stalemate = Afogamento: o rei não tem lances, mas não está em xeque
snakes-counting = Eu conto as casas
snakes-count-from =
    { $square ->
        [0] { $name } tira { $roll }. Conte desde o início e toque na casa aonde você chega.
       *[other] { $name } tira { $roll }. Conte a partir da casa { $square } e toque na casa aonde você chega.
    }
snakes-count-again = Não é a { $square }. Conte { $roll } de novo.
snakes-count-back = Na última casa, dê meia-volta e conte para trás.
snakes-count-show = Mostre-me
snakes-count-keys = O tabuleiro. Vá a uma casa com as setas e pressione Enter.
snakes-past-rolls = Jogadas anteriores
snakes-print = Imprimir o tabuleiro
snakes-print-rules = Jogue o dado e ande esse número de casas. Suba pelas escadas e escorregue pelas cobras.
snakes-key-again = Jogue de novo
snakes-key-miss = Perca a vez
snakes-key-move = Avance ou volte esse número de casas
