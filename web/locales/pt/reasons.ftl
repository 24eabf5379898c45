referee-color =
    { $color ->
        [white] as brancas
       *[black] as pretas
    }
referee-color-capital =
    { $color ->
        [white] As brancas
       *[black] As pretas
    }
referee-the-piece =
    { $piece ->
        [pawn] o peão
        [knight] o cavalo
        [bishop] o bispo
        [rook] a torre
        [queen] a dama
        [king] o rei
       *[other] a peça { $piece }
    }
referee-the-piece-capital =
    { $piece ->
        [pawn] O peão
        [knight] O cavalo
        [bishop] O bispo
        [rook] A torre
        [queen] A dama
        [king] O rei
       *[other] A peça { $piece }
    }
referee-your-other =
    { $other_piece ->
        [pawn] o seu peão
        [knight] o seu cavalo
        [bishop] o seu bispo
        [rook] a sua torre
        [queen] a sua dama
        [king] o seu rei
       *[other] a sua peça { $other_piece }
    }
referee-the-other =
    { $other_piece ->
        [pawn] o peão
        [knight] o cavalo
        [bishop] o bispo
        [rook] a torre
        [queen] a dama
        [king] o rei
       *[other] a peça { $other_piece }
    }
referee-by-other =
    { $other_piece ->
        [pawn] pelo peão
        [knight] pelo cavalo
        [bishop] pelo bispo
        [rook] pela torre
        [queen] pela dama
        [king] pelo rei
       *[other] pela peça { $other_piece }
    }
referee-no-piece =
    { $piece ->
        [pawn] nenhum peão
        [knight] nenhum cavalo
        [bishop] nenhum bispo
        [rook] nenhuma torre
        [queen] nenhuma dama
        [king] nenhum rei
       *[other] nenhuma peça { $piece }
    }
referee-pinned =
    { $piece ->
        [pawn] cravado
        [knight] cravado
        [bishop] cravado
        [rook] cravada
        [queen] cravada
        [king] cravado
       *[other] cravada
    }
place-game = Partida { $game }: { $reason }
place-line = Linha { $line }: { $reason }
place-move = Lance { $move_number }, { $move }: { $reason }
place-item = Número { $item } da lista: { $reason }
reason-no-piece = Não há nenhuma peça em { $square }.
reason-opponents-piece = Essa peça é do seu adversário.
reason-wrong-side = { referee-the-piece-capital } de { $square } é do outro lado, e agora jogam { referee-color }.
reason-wrong-movement = { referee-the-piece-capital } de { $square } não se move assim.
reason-does-not-capture = { referee-the-piece-capital } de { $square } não captura assim.
reason-only-captures = { referee-the-piece-capital } de { $square } só anda assim para capturar.
reason-none-can-reach = Não há { referee-no-piece } que chegue a { $square }: essa peça não se move assim.
reason-blocked-by-own = { referee-the-piece-capital } de { $square } não pode passar: { referee-your-other } está em { $other_square }.
reason-blocked-by-enemy = { referee-the-piece-capital } de { $square } não pode passar: { referee-the-other } do adversário está em { $other_square }.
reason-target-is-own = { referee-the-piece-capital } de { $square } não pode ir a { $other_square }: há uma peça sua ali.
reason-blocked-on-way = { referee-the-piece-capital } de { $square } não tem caminho livre até { $other_square }.
reason-pinned = { referee-the-piece-capital } de { $square } protege o rei: está { referee-pinned } { referee-by-other } de { $other_square }.
reason-stays-in-check = O rei continua em xeque, atacado { referee-by-other } de { $other_square }.
reason-into-check = Em { $square }, o rei ficaria em xeque, atacado { referee-by-other } de { $other_square }.
reason-cannot-pass = Quem está em xeque não pode passar a vez.
reason-nothing-to-capture = O peão não se move assim: não há nada para capturar em { $square }.
reason-en-passant-lapsed = Já não é possível capturar en passant: o peão de { $square } não avançou duas casas no último lance.
reason-no-double-step = Nesta variante, o peão não avança duas casas.
reason-cannot-promote = Só é promovido o peão que chega à última fileira.
reason-choose-promotion = Escolha em que peça o peão se transforma.
reason-no-promotion = Nesta variante, o peão não tem em que se transformar.
reason-against-rules = Estas regras não permitem esse lance.
reason-not-legal = Esse lance não é legal nesta posição.
reason-castling-king-moved = Não pode fazer o roque: o rei já se moveu.
reason-castling-rook-moved = Não pode fazer o roque: essa torre já se moveu.
reason-castling-rook-gone = Não pode fazer o roque: essa torre já se moveu ou foi capturada.
reason-castling-right-lost = Não pode fazer o roque: o rei ou essa torre já se moveu.
reason-castling-blocked = Uma peça em { $square } impede o roque.
reason-castling-out-of-check = Não pode fazer o roque estando em xeque.
reason-castling-through-check = Não pode fazer o roque: o rei passaria por um xeque em { $square }.
reason-castling-into-check = Não pode fazer o roque: o rei ficaria em xeque em { $square }.
reason-no-castling = Nesta variante não há roque.
reason-no-pockets = Nestas regras não há reserva de onde tirar peças.
reason-not-in-pocket = { referee-color-capital } não têm { referee-no-piece } na reserva.
reason-drop-occupied = É preciso uma casa vazia, e em { $square } está { referee-the-piece }.
reason-drop-pawn-rank = Não se pode colocar um peão na primeira nem na última fileira.
reason-must-capture = Você tem de capturar: { referee-the-piece } de { $square } pode capturar em { $other_square }.
reason-king-would-explode = O rei não pode capturar: ele explodiria.
reason-explosion-hits-king = A explosão em { $square } destruiria o seu próprio rei.
reason-explosion-check = A explosão deixaria o rei em xeque, atacado { referee-by-other } de { $other_square }.
reason-check-forbidden = Na Corrida de reis não se pode dar xeque.
reason-no-king = { referee-color-capital } não têm rei.
reason-extra-king = { referee-color-capital } têm mais de um rei.
reason-pawn-on-back-rank = Um peão não pode ficar em { $square }.
reason-opposite-check = { referee-color-capital } estão em xeque, mas é a vez do outro lado.
reason-empty-board = O tabuleiro está vazio.
reason-too-many-pieces = Há peças demais no tabuleiro e nas reservas. O máximo é { $most }.
reason-horde-king = Na Horda, as brancas não podem ter rei.
reason-racing-pawns = Na Corrida de reis não há peões.
reason-racing-check = { referee-color-capital } estão em xeque, o que a Corrida de reis nunca permite.
reason-starts-over = Nessa posição a partida já terminou.
reason-not-a-move = “{ $text }” não é um lance; escreva um como e4, Nf3, O-O ou g1f3.
reason-ambiguous = Não ficou claro: tanto { referee-the-piece } de { $square } como a peça de { $other_square } podem ir a { $to_square }.
reason-no-such-piece = { referee-color-capital } não têm { referee-no-piece }.
reason-none-on-square = { referee-color-capital } não têm { referee-no-piece } em { $square }.
reason-none-on-rank = { referee-color-capital } não têm { referee-no-piece } na fileira { $rank }.
reason-none-on-file = { referee-color-capital } não têm { referee-no-piece } na coluna { $file }.
reason-fen-empty = O FEN está vazio.
reason-fen-too-long = O FEN é longo demais.
reason-fen-ranks = O FEN deve ter 8 fileiras, e tem { $count }.
reason-fen-letter = No FEN, “{ $text }” na fileira { $rank } não é uma peça nem um número de casas vazias.
reason-fen-long-rank = No FEN, a fileira { $rank } tem mais de 8 casas.
reason-fen-short-rank = No FEN, a fileira { $rank } deve ter 8 casas, e tem { $count }.
reason-fen-turn = No FEN, o lado que joga deve ser w ou b, e não “{ $text }”.
reason-fen-castling = No FEN, “{ $text }” não é um direito de roque.
reason-fen-en-passant = No FEN, “{ $text }” não é uma casa de en passant.
reason-fen-counter = No FEN, “{ $text }” deve ser um número de 0 a { $most }.
reason-fen-trailing = No FEN, sobra “{ $text }” depois do número do lance.
reason-fen-no-pockets = O FEN tem reservas. É Crazyhouse?
reason-fen-open-pockets = No FEN, as reservas devem terminar com “]”.
reason-fen-pocket-letter = No FEN, “{ $text }” não pode estar em uma reserva.
reason-fen-full-pockets = No FEN, as reservas têm peças demais.
reason-fen-no-checks = O FEN conta xeques. É Três xeques?
reason-fen-checks = No FEN, “{ $text }” não é uma contagem de xeques.
reason-pgn-not-a-move = “{ $text }” não é um lance.
reason-pgn-stray-variation = Uma variante deve vir depois do lance que substitui.
reason-pgn-unopened-variation = Este parêntese não fecha nenhuma variante.
reason-pgn-unclosed-variation = Falta fechar o parêntese desta variante.
reason-pgn-deep-variations = Há variantes demais umas dentro das outras.
reason-pgn-unclosed-comment = Falta fechar a chave deste comentário.
reason-pgn-bad-tag = Esta etiqueta não tem a forma [Nome "valor"].
reason-pgn-cut-in-tag = O texto termina dentro desta etiqueta.
reason-pgn-cut-at-number = O texto termina depois deste número de lance.
reason-pgn-stray-moves = Estes lances não são de nenhuma partida: não têm etiquetas nem começam em 1.
reason-pgn-repeated-tag = A partida tem duas etiquetas { $tag } diferentes.
reason-pgn-needs-fen = A variante “{ $variant }” precisa de uma etiqueta FEN, pois a posição inicial varia.
reason-unknown-variant = Variante desconhecida: “{ $variant }”.
reason-pgn-cannot-win = O resultado é { $result }, mas { referee-color } já não podem vencer.
reason-pgn-other-winner = O resultado é { $result }, mas { referee-color } venceram no tabuleiro.
reason-pgn-stalemate = O resultado é { $result }, mas o rei está afogado.
reason-not-started = A partida não começou.
reason-already-started = A partida já começou.
reason-game-over = A partida terminou.
reason-game-drawn = A partida terminou empatada.
reason-checkmated = A partida terminou: { referee-color } levaram xeque-mate.
reason-stalemated = A partida terminou: { referee-color } estão afogadas.
reason-game-won = A partida terminou: { referee-color } venceram.
reason-variant-won = A partida terminou: { referee-color } venceram pelas regras desta variante.
reason-variant-drawn = A partida terminou empatada pelas regras desta variante.
reason-not-your-turn = Não é a sua vez.
reason-other-to-move = Não é a sua vez: jogam { referee-color }.
reason-time-is-up = O tempo acabou.
reason-clock-paused = O relógio está em pausa.
reason-no-clocks = Esta partida não tem relógios.
reason-no-time-limit = Esta partida não tem limite de tempo.
reason-cannot-add-time = Não é possível dar mais tempo nesta partida.
reason-too-late-to-abort = É tarde para anular; você pode desistir.
reason-no-draw-offer = Seu adversário não propôs empate.
reason-side-has-not-offered = { referee-color-capital } não propuseram empate.
reason-draw-offered = Você já propôs empate.
reason-side-has-offered = { referee-color-capital } já propuseram empate.
reason-draw-too-early = Não se pode combinar um empate antes de os dois lados jogarem.
reason-claim-on-turn = Você só pode reivindicar empate na sua vez.
reason-no-draw-to-claim = Não há empate a reivindicar: é preciso a mesma posição três vezes, ou cinquenta lances sem captura nem lance de peão.
reason-claim-fails = Não há empate a reivindicar.
reason-no-takeback-offer = Seu adversário não pediu para desfazer um lance.
reason-takeback-offered = Você já pediu para desfazer o seu lance.
reason-no-own-move = Você não tem nenhum lance para desfazer.
reason-nothing-to-undo = Não há nenhum lance para desfazer.
reason-nothing-to-redo = Não há nenhum lance para refazer.
reason-player-is-out = Esse jogador está fora da partida.
reason-already-resigned = Esse jogador já desistiu.
reason-impossible-roll = Os dados não podem dar { $roll }.
reason-snakes-players = O número de jogadores deve ser de { $least } a { $most }.
reason-dice-unreadable = “{ $text }” não indica dados. Escreva-os como d6 ou 2d6.
reason-dice-never-again = Os dados nunca dão o { $roll } que permite jogar de novo.
reason-dice-never-enter = Os dados nunca dão o { $roll } necessário para começar.
reason-board-size = O número de casas deve ser de { $least } a { $most }.
reason-off-board = A casa { $square } fica fora do tabuleiro, que vai de 1 a { $most }.
reason-square-taken = A casa { $square } tem duas coisas.
reason-on-last-square = Nada pode começar na última casa, onde se vence a partida.
reason-leads-to-itself = A casa { $square } leva a si mesma.
reason-ladder-goes-down = A escada da casa { $square } desce, mas uma escada deve subir.
reason-snake-goes-up = A cobra da casa { $square } sobe, mas uma cobra deve descer.
reason-too-many-misses = A casa { $square } deve fazer perder a vez de 1 a 10 vezes.
reason-board-loop = Estas casas formam um ciclo: { $squares }.
reason-no-way-to-finish = Não há como terminar: nenhuma peça passa da casa { $square }.
reason-stranded = Uma peça pode ficar presa, sem ter como terminar, nestas casas: { $squares }. Mude o tabuleiro, os dados ou a regra de chegada.
reason-board-stray-word = Não é possível ler “{ $text }” aqui. Uma linha tem números inteiros e uma destas palavras em inglês: ladder, snake, move, miss, again ou size.
reason-not-a-board = Isto não é um arquivo de tabuleiro: nenhuma linha indica um tamanho, uma cobra ou uma escada.
reason-odds-too-long = As partidas neste tabuleiro são longas demais para analisar.
reason-odds-too-large = O tabuleiro e os dados são grandes demais para analisar.
reason-all-had-byes = Não é possível emparceirar a rodada { $round }: o número de jogadores é ímpar, e todos já tiveram uma folga ou uma vitória sem jogar.
reason-no-opponent = Não é possível emparceirar a rodada { $round }: com cada adversário possível, o jogador { $player } já jogou, precisa da mesma cor ou está impedido de jogar.
reason-scarce-opponents = { reason-few-opponents }
reason-few-opponents = Não é possível emparceirar a rodada { $round }: as regras deixam poucos adversários para estes jogadores: { $players }.
reason-nobody-to-pair = Não há ninguém para emparceirar na rodada { $round }.
reason-too-few-players = Um torneio precisa de pelo menos dois jogadores.
reason-unknown-tiebreak = “{ $text }” não é um desempate.
reason-empty-name = O nome não pode ficar vazio.
reason-reserved-name = O nome “{ $name }” está reservado.
reason-text-too-long = É longo demais. O máximo de caracteres é { $most }.
reason-control-characters = Esse texto não pode ter caracteres de controle.
reason-no-such-player = Esse jogador não existe.
reason-no-player-called = Não há ninguém com o nome “{ $name }”.
reason-own-name-taken = Esse nome já está em uso; se for o seu, entre com o seu código.
reason-join-code-needed = Este servidor precisa de um código de convite; peça-o ao administrador.
reason-too-many-tokens = Você entrou em aparelhos demais. Primeiro saia de um deles.
reason-player-gone = Esse jogador já não pode jogar aqui.
reason-no-such-group = Esse grupo não existe.
reason-empty-group-name = { reason-empty-name }
reason-too-many-groups = O servidor já tem o máximo de grupos ({ $most }). Primeiro apague um.
reason-group-full = O grupo já tem o máximo de membros ({ $most }).
reason-in-too-many-groups = { $name } já está no máximo de grupos ({ $most }).
reason-not-yet-organiser = Primeiro dê a { $name } a função de organizador.
reason-kept-apart = Os membros de um grupo fechado só jogam entre si e com os organizadores do grupo.
reason-list-is-document = Isto é uma planilha ou um documento: salve como CSV ou texto simples.
reason-list-not-text = Isto não é texto: salve como CSV ou texto simples.
reason-list-empty = A lista não tem nomes.
reason-list-too-long = A lista tem nomes demais. O máximo é { $most }.
reason-list-open-quote = Falta fechar umas aspas.
reason-list-lost-letter = Uma letra se perdeu quando o arquivo foi salvo: “{ $name }”.
reason-list-wrong-encoding = O arquivo não está nessa codificação.
reason-list-guessed-encoding = O arquivo não é UTF-8, por isso foi lido como Windows-1252. Se as letras saírem erradas, escolha outra codificação.
reason-list-rival-columns = { reason-list-no-columns }
reason-list-no-columns = Que colunas têm os nomes? Escolha as colunas a juntar.
reason-list-left-totals = Ficou de fora uma linha de totais ou algo parecido: “{ $text }”.
reason-list-left-nameless = Ficou de fora uma linha sem nome.
reason-list-left-title = “{ $text }”, acima dos cabeçalhos, ficou de fora.
reason-no-such-game = Essa partida não existe.
reason-private-game = Essa partida é privada.
reason-game-started = { reason-already-started }
reason-seats-taken = Todos os lugares estão ocupados.
reason-both-seats-rated = Você não pode ocupar os dois lugares em uma partida que vale rating.
reason-too-many-games = Você tem partidas demais por terminar; primeiro termine ou cancele uma.
reason-same-seek = Você já propôs uma partida igual.
reason-rated-needs-people = Uma partida que vale rating é entre dois jogadores, sem o computador.
reason-rated-from-position = Uma partida a partir de uma posição que você escolhe não pode valer rating.
reason-engine-lacks-variant = { $name } não joga essa variante.
reason-no-aborts = Esta partida não pode ser anulada; você pode desistir.
reason-no-takebacks = Não é possível desfazer lances nesta partida.
reason-no-time-gifts = { reason-cannot-add-time }
reason-no-rematch = Uma partida de torneio não tem revanche.
reason-game-too-long = Esta partida está longa demais para continuar; desista dela.
reason-own-line = Essa mensagem é sua.
reason-no-such-line = Essa mensagem não existe.
reason-too-many-reports = Há 50 denúncias suas à espera; peça a um organizador que as leia.
reason-too-many-mutes = Você silenciou 200 jogadores; primeiro deixe de silenciar um.
reason-position-in-play = Esta posição está no tabuleiro de uma partida de torneio; tente mais tarde.
reason-review-too-early = Uma partida só é revisada depois de terminar.
reason-pgn-no-game = O PGN não tem nenhuma partida.
reason-no-such-tournament = Esse torneio não existe.
reason-entry-by-organiser = Peça ao organizador que inscreva você.
reason-entry-for-members = Só os membros do grupo podem entrar neste torneio.
reason-entry-closed-group = Você está em um grupo fechado, então peça ao organizador que inscreva você.
reason-entry-too-late = Ninguém pode entrar em um todos contra todos ou em uma eliminatória que já começou.
reason-tournament-over = O torneio terminou.
reason-entrant-name-taken = Outro participante tem esse nome.
reason-entrant-paired = Esse participante está emparceirado na rodada { $round }.
reason-only-withdraw = Um participante já emparceirado ou importado só pode se retirar.
reason-rated-takebacks = Um torneio que vale rating não pode permitir desfazer lances.
reason-setting-fixed = Esse ajuste não pode mudar depois de a rodada 1 começar.
reason-rounds-started = O número de rodadas não pode ser menor que o das já começadas ({ $count }).
reason-too-few-entrants = Uma rodada precisa de pelo menos dois participantes.
reason-nobody-free = Não há dois jogadores livres que possam se enfrentar.
reason-no-more-rounds = O torneio não tem mais rodadas.
reason-round-started = A rodada { $round } já começou.
reason-round-not-started = A rodada { $round } não começou.
reason-round-not-paired = A rodada { $round } não está emparceirada, ou o rascunho foi descartado.
reason-result-missing = O tabuleiro { $board } da rodada { $round } ainda não tem resultado.
reason-result-changed = O resultado desse tabuleiro agora é { $result }.
reason-cannot-discard = Só é possível descartar um rascunho, ou a última rodada enquanto não tiver partidas nem resultados.
reason-file-without-players = O arquivo não tem jogadores.
reason-file-without-rounds = O arquivo não diz quantas rodadas há, então indique esse número.
reason-puzzle-columns = O arquivo precisa das colunas FEN e Moves, como no arquivo de problemas do Lichess.
reason-puzzle-no-column = O arquivo não tem uma coluna { $name } pela qual escolher.
reason-puzzle-bad-rating = O rating “{ $text }” não é um número.
reason-puzzle-odd-moves = Os lances devem começar com o do adversário e terminar com o de quem resolve.
