homework-title = Tarefas
homework-all = Todas as tarefas
homework-new = Novos exercícios
homework-none = Ainda não há tarefas.
homework-practice = Treino
homework-due = Prazo: { DATETIME($date, weekday: "short", day: "numeric", month: "short") }
homework-progress = Feitos: { $done } de { $count }
homework-sign-in = Entre para ver as suas tarefas.
homework-missing = Essa tarefa não existe
homework-missing-advice = Ela foi apagada, ou você não está no grupo dela.
homework-exercises = Exercícios
homework-exercise = Exercício { $number }
homework-task-mate =
    { $side ->
        [white]
            { $count ->
                [0] As brancas dão mate em { $count } lances.
                [one] As brancas dão mate em { $count } lance.
                [many] As brancas dão mate em { $count } lances.
               *[other] As brancas dão mate em { $count } lances.
            }
       *[black]
            { $count ->
                [0] As pretas dão mate em { $count } lances.
                [one] As pretas dão mate em { $count } lance.
                [many] As pretas dão mate em { $count } lances.
               *[other] As pretas dão mate em { $count } lances.
            }
    }
homework-task-move =
    { $side ->
        [white] Encontre o melhor lance das brancas.
       *[black] Encontre o melhor lance das pretas.
    }
homework-verdict-right = Isso mesmo! Continue.
homework-verdict-wrong = Não é esse. Tente de novo.
homework-verdict-wrong-again = Você já tentou esse. Tente outro lance.
homework-verdict-solved = Resolvido. Muito bem!
homework-verdict-shown = Esta é a solução.
homework-hint = Dica
homework-hint-square = Mova a peça de { $square }.
homework-hint-drop = Tire isto da sua reserva: { $piece }
homework-show-solution = Ver a solução
homework-next = Próximo exercício
homework-all-done = Você terminou todos os exercícios!
homework-waiting = Esperando o servidor…
homework-result-solved = Resolvido de primeira
homework-result-retried = Resolvido após tentativas
homework-result-hinted = Resolvido com dica
homework-result-shown = Solução vista
homework-result-started = Começado
homework-result-new = Ainda não
homework-wrong-moves =
    { $count ->
        [0] { $result } ({ $count } lances errados)
        [one] { $result } ({ $count } lance errado)
        [many] { $result } ({ $count } lances errados)
       *[other] { $result } ({ $count } lances errados)
    }
homework-results = Resultados
homework-solved = Resolvidos
homework-solved-by = Resolvido por
homework-finishers = Terminaram: { $done } de { $count }
homework-no-members = Este grupo ainda não tem membros.
homework-left-out =
    { $count ->
        [0] Estes capítulos ficaram de fora, pois não têm nenhum lance para encontrar: { $names }.
        [one] Este capítulo ficou de fora, pois não tem nenhum lance para encontrar: { $names }.
        [many] Estes capítulos ficaram de fora, pois não têm nenhum lance para encontrar: { $names }.
       *[other] Estes capítulos ficaram de fora, pois não têm nenhum lance para encontrar: { $names }.
    }
homework-try = Experimentar
homework-csv = Resultados em CSV
homework-settings = Alterar ou apagar
homework-due-field = Data de entrega
homework-delete-question = Apagar { $name }?
homework-delete-warning = Os exercícios e todos os resultados são apagados para sempre. O estudo fica.
homework-print-worksheet = Folha de exercícios
homework-print-answers = Soluções
homework-print-sheets = Uma folha por criança
homework-with-diagrams = Incluir os exercícios não resolvidos
homework-solved-count = Exercícios resolvidos: { $done } de { $count }
homework-source = Origem dos exercícios
homework-source-study = Um estudo
homework-source-first-set = A série inicial
homework-source-file = Um arquivo de problemas
homework-first-set = Primeiros mates, garfos e cravadas
homework-first-set-about = Os mates, garfos e cravadas básicos, começando pelos fáceis. Eles passam a ser um estudo seu, de onde você depois escolhe.
homework-file-about = Escolha um arquivo CSV no formato da base de problemas do Lichess, ou essa base tal como foi baixada. Em um arquivo grande, a busca vê só os primeiros 2 MB.
homework-choose-file = Escolher um arquivo
homework-puzzles = Problemas
homework-how-many = Quantos
homework-offset = Saltar os primeiros
homework-lowest-rating = Rating mínimo
homework-highest-rating = Rating máximo
homework-make-study = Criar o estudo
homework-rows-skipped =
    { $count ->
        [0] Ficaram de fora { $count } problemas com falhas, o primeiro na linha { $line }.
        [one] Ficou de fora um problema com falhas, na linha { $line }.
        [many] Ficaram de fora { $count } problemas com falhas, o primeiro na linha { $line }.
       *[other] Ficaram de fora { $count } problemas com falhas, o primeiro na linha { $line }.
    }
homework-all-chapters = Todos os capítulos
homework-no-moves = { $chapter } não tem lances, por isso fica de fora.
homework-open-study = Abrir o estudo
homework-for = Para
homework-for-myself = Mim, como treino
homework-study-shared = Este estudo é compartilhado com o grupo, então os membros podem ler as soluções nele.
homework-give =
    { $count ->
        [0] Passar { $count } exercícios
        [one] Passar { $count } exercício
        [many] Passar { $count } exercícios
       *[other] Passar { $count } exercícios
    }
homework-practise = Treinar
error-no-exercises = Nenhum destes capítulos tem um lance para encontrar. Primeiro jogue a solução no tabuleiro de cada capítulo.
error-too-much-homework = Não há espaço para mais exercícios. Primeiro apague alguns antigos.
homework-theme = Tema
homework-any-theme = Qualquer tema
homework-theme-mate-in-one = Mate em um
homework-theme-mate-in-two = Mate em dois
homework-theme-fork = Garfo
homework-theme-pin = Cravada
homework-theme-skewer = Espeto
homework-theme-hanging-piece = Peça sem defesa
homework-theme-discovered-attack = Ataque descoberto
homework-theme-endgame = Final
