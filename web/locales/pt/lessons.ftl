lesson-title = Aula
lesson-showing = Há um tabuleiro sendo mostrado na aula.
lesson-look = Ver
lesson-wait = Espere a aula continuar.
lesson-leave = Sair da aula
lesson-none = Não há aula agora
lesson-none-text = O tabuleiro da aula abre sozinho quando a próxima começar.
lesson-game-started = Sua partida da aula começou.
lesson-game-waits = Você tem uma partida na aula.
lesson-go-to-game = Ir para a partida
lesson-hint = Dica da aula: { $text }
lesson-hint-drawn = Há uma dica para você desenhada no tabuleiro.
lesson-follow-me = Sigam-me
lesson-who-follows = Que grupo segue você?
lesson-followed = { $name } vê o seu tabuleiro.
lesson-stop = Parar
lesson-board-unsent = O grupo ainda não recebeu esta posição. Tentando de novo…
error-presentation-over = O grupo já não segue este tabuleiro.
lesson-everyone-play = Todos jogam isto
lesson-new-games = Novas partidas
lesson-group = Grupo
lesson-game = Jogo
lesson-each-other = Entre si
lesson-odd-one = Quem ficar sem par joga com o computador.
lesson-side = Lado deles contra o computador
lesson-clock = Relógio
lesson-present =
    { $count ->
        [0] { $count } membros estão online.
        [one] { $count } membro está online.
        [many] { $count } membros estão online.
       *[other] { $count } membros estão online.
    }
lesson-replaces-games = As partidas da aula ainda em andamento vão terminar sem resultado.
lesson-start-games = Começar as partidas
lesson-end-and-start = Encerrar e começar outras
error-nobody-present = Nenhum membro do grupo está online e livre para jogar.
error-round-over = Essas partidas foram encerradas.
lesson-not-yours = Esta tela é para os organizadores do grupo.
lesson-how = “Sigam-me” põe o seu tabuleiro na tela de cada membro. “Novas partidas” dá uma partida a todos os que estão online. Você também pode fazer as duas coisas em qualquer estudo.
lesson-playing = { $name } está jogando.
lesson-see-boards = Ver os tabuleiros
lesson-boards = Tabuleiros
lesson-tap-board = Toque em um tabuleiro para enviar uma dica.
lesson-latecomers = Sem partida: { $names }
lesson-add-latecomers = Incluir quem chegou depois
lesson-call-back = Chamar todos de volta
lesson-call-back-question = Chamar todos de volta?
lesson-end = Encerrar a aula
lesson-end-question = Encerrar a aula?
lesson-ending-text = As partidas em andamento terminam sem resultado.
lesson-end-games = Encerrar as partidas
lesson-open-game = Abrir a partida
lesson-hint-for = Dica para
lesson-hint-words = Texto (opcional)
lesson-hint-send = Enviar a dica a { $name }
lesson-hint-sent = Só { $name } vê a dica, até o próximo lance.
lesson-hint-remove = Retirar a dica
error-no-lesson-game = Essa partida já terminou.
