study-title = Estudo
study-list = Estudos
study-all = Todos os estudos
study-yours = Seus estudos
study-of-groups = Compartilhados com os seus grupos
study-explained = Um estudo guarda partidas e posições com as suas notas. Você pode abri-lo em qualquer aparelho e compartilhá-lo.
study-choose = Escolha um estudo
study-size =
    { $count ->
        [0] { $count } capítulos
        [one] { $count } capítulo
        [many] { $count } capítulos
       *[other] { $count } capítulos
    }
study-by = Um estudo de { $name }
study-not-found = Esse estudo não existe
study-not-found-why = Talvez seja privado, ou tenha sido apagado.
study-new = Novo estudo
study-make = Criar o estudo
study-from-file = De um arquivo PGN
study-save-as = Salvar como estudo
study-sign-in = Entre para guardar um estudo. Suas notas do tabuleiro de análise ficam em Abrir.
study-skip-faulty = Deixar de fora as partidas com falhas
study-skipped =
    { $count ->
        [0] Ficaram de fora { $count } partidas com falhas.
        [one] Ficou de fora { $count } partida com falhas.
        [many] Ficaram de fora { $count } partidas com falhas.
       *[other] Ficaram de fora { $count } partidas com falhas.
    }
study-guessed-encoding = O arquivo não estava em UTF-8. Se as letras parecem erradas, salve-o como UTF-8 e adicione-o de novo.
study-blunders-own = Criar exercícios com meus erros graves
study-blunders = Criar exercícios com os erros graves
study-blunders-name = Erros graves
study-blunders-count =
    { $count ->
        [0] Isto cria { $count } exercícios.
        [one] Isto cria { $count } exercício.
        [many] Isto cria { $count } exercícios.
       *[other] Isto cria { $count } exercícios.
    }
study-blunder-move = Lance { $number }
study-blunder-played = Isto foi jogado na partida.
study-share = Quem pode ver
study-share-private = Só você
study-share-link = Quem tiver o link
study-share-group = O grupo { $name }
study-sharing-private = Privado
study-sharing-link = Compartilhado por link
study-sharing-group = Compartilhado com um grupo
study-withdraw = Tornar privado
study-withdraw-warning = Só quem o criou vai ver “{ $name }”, até compartilhá-lo de novo.
study-link = Link do estudo
study-homework = Passar como tarefa
study-practise = Treinar
study-copy = Salvar uma cópia
study-copy-name = Cópia de { $name }
study-copied = Esta é a sua cópia.
study-delete = Apagar o estudo
study-delete-question = Apagar este estudo?
study-whole = O estudo inteiro
study-this-chapter = Este capítulo
study-chapters = Capítulos
study-chapter = Capítulo
study-chapter-number = Capítulo { $number }
study-no-chapters = Este estudo ainda não tem capítulos.
study-add-chapter = Adicionar um capítulo
study-source = Começar de
study-from-board = Usar a posição do tabuleiro
study-move-up = Subir
study-move-down = Descer
study-previous = Capítulo anterior
study-next = Próximo capítulo
study-delete-chapter = Apagar o capítulo
study-delete-chapter-question = Apagar este capítulo?
study-saved = Salvo
study-saving = Salvando…
study-unsaved = Não salvo
study-read-only = Só leitura
study-waiting = O servidor não responde. Suas alterações ficam neste aparelho e serão salvas quando ele responder.
study-waiting-no-room = O servidor não responde, e este aparelho não tem mais espaço. Deixe esta aba aberta até as suas alterações serem salvas.
study-refused = Não é possível salvar o capítulo “{ $name }”. { $reason } Desfaça a última alteração ou exporte o capítulo.
study-has-drafts = { $name } tem alterações não salvas neste aparelho. Abra-o para salvá-las.
study-merged = O capítulo “{ $name }” também foi alterado em outro lugar. As alterações dos dois lados foram mantidas.
study-rescued = Um capítulo foi apagado ou substituído antes de as suas alterações serem salvas. A sua versão está no tabuleiro de análise, em Abrir.
study-exploring = Suas alterações não ficam neste estudo. Toque em Salvar para guardá-las em um estudo seu.
