host-renew-all-title = Criar cartões novos para todo o grupo { $name }?
host-renew-all-text = Todos os cartões antigos deixam de funcionar. Os aparelhos conectados continuam conectados. Se só um cartão se perdeu, toque no nome desse jogador.
host-renew-all-yes = Criar cartões novos
host-add-players = Adicionar jogadores
host-new-tournament = Novo torneio
host-new-cards = Cartões novos
host-players = Jogadores
host-role-organiser = Organizador
host-member-added = Agora está no grupo.
host-add-existing = Adicionar alguém que já joga aqui
host-members-online =
    { $count ->
        [0] { $count } membros, { $online } online
        [one] { $count } membro, { $online } online
        [many] { $count } membros, { $online } online
       *[other] { $count } membros, { $online } online
    }
host-closed-group = Grupo fechado
host-sign-in-first = Primeiro entre na sua conta
host-group-for-members = Um grupo é para os seus membros.
host-no-group = Esse grupo não existe
host-no-group-text = Ele foi apagado, ou você não está nele.
host-this-group = Este grupo
host-ladder = Ranking
host-settings = Ajustes
host-on = Sim
host-off = Não
host-groups = Grupos
host-reports = Denúncias
host-log = Registro
host-server = Servidor
host-first-host = Um servidor que ainda não tem administrador mostra um link ao iniciar. Quem abrir esse link passa a administrá-lo.
host-can-make-organiser = Um administrador pode dar a você a função de organizador.
host-reports-waiting = Há mensagens denunciadas à sua espera.
host-sign-in-to-organise = Entre para organizar
host-for-organisers = Para organizadores
host-closed-means = Os membros só se veem e jogam entre si e com os organizadores do grupo.
host-new-group = Novo grupo
host-group-example = Turma 4B
host-make-group = Criar o grupo
host-members =
    { $count ->
        [0] { $count } membros
        [one] { $count } membro
        [many] { $count } membros
       *[other] { $count } membros
    }
host-no-groups = Crie um grupo para a sua turma ou o seu clube. Depois cole a lista de nomes e imprima um cartão de acesso para cada jogador.
host-your-groups = Seus grupos
host-become = Administrar o servidor
host-become-text = O administrador cuida deste servidor: grupos, jogadores, torneios e ajustes. Este link funciona uma só vez.
host-will-be = { $name } vai administrar o servidor. Para escolher outra pessoa, toque no nome lá em cima.
host-not-now = Agora não
host-chat-hint = Os jogadores podem trocar mensagens durante as partidas.
host-engine = Motor de análise
host-engine-hint = Os jogadores podem pedir os melhores lances e revisões das suas partidas.
host-sign-ups = Novas contas
host-sign-ups-hint = Quem chega pode criar o seu próprio jogador. Os cartões funcionam sempre.
host-ratings = Ratings visíveis
host-ratings-hint = Os jogadores veem ratings e rankings. As partidas contam sempre.
host-backup-broke-off = A transferência foi interrompida. Tente de novo.
host-backup-salvaged = A base de dados do servidor está danificada. Esta cópia tem o que foi possível salvar.
host-backup = Cópia de segurança
host-backup-text = Um arquivo com todos os jogadores, partidas e torneios. Contém nomes e chats, então guarde-o em um lugar privado. Os jogos continuam enquanto ele é criado.
host-backup-making = Criando a cópia…
host-backup-download = Baixar uma cópia
host-online = Online
host-offline = Offline
host-role-host = Administrador
host-bot = Bot
host-muted = Em silêncio
host-blocked = Com bloqueio
host-find-player = Procurar um jogador
host-online-only = Só online
host-nobody-fits = Ninguém corresponde.
host-no-players = Ainda não há jogadores.
host-role = Função
host-role-player = Jogador
host-role-player-means = Um jogador não é responsável por ninguém.
host-role-organiser-means = Um organizador cria grupos e torneios, e cuida dos jogadores dos seus grupos.
host-role-host-means = Um administrador pode fazer tudo neste servidor e mudar a função de qualquer pessoa.
host-role-title = Mudar a função de { $name }?
host-role-yes = Mudar a função
host-take-out-title = Tirar { $name } de { $group }?
host-take-out-text = A pessoa mantém as partidas e o cartão.
host-take-out-last-text = A pessoa mantém as partidas e o cartão. Quem não está em nenhum grupo pode ver todos os que estão fora de grupos fechados e jogar com eles, e fica aos cuidados só dos administradores.
host-take-out-yes = Tirar do grupo
host-block-title = Bloquear { $name }?
host-block-text = A pessoa não pode jogar nem entrar até você desbloquear. Os relógios dela continuam correndo.
host-block-yes = Bloquear
host-renew-title = Criar um cartão novo para { $name }?
host-renew-text = O cartão antigo deixa de funcionar. Se outra pessoa o usou, desconecte também todos os aparelhos.
host-renew-yes = Criar um cartão novo
host-renew-and-sign-out = Criar e desconectar todos os aparelhos
host-erase-title = Eliminar { $name }?
host-erase-text = O nome, o cartão e o chat são apagados para sempre. As partidas ficam, sem nome.
host-erase-yes = Eliminar para sempre
host-erased = A conta de { $name } foi eliminada.
host-their-games = Ver as partidas
host-new-card = Cartão novo
host-muted-hint = Não pode escrever no chat.
host-blocked-hint = Não pode jogar nem entrar.
host-erase = Eliminar este jogador
host-dismiss-text = A pessoa deixa de organizá-lo.
host-organisers = Organizadores
host-take-out-named = Tirar { $name }
host-take-out = Tirar
host-another-organiser = Outro organizador
host-role-first = Primeiro dê à pessoa a função de organizador, em Jogadores.
host-adds-organisers = Um administrador pode adicionar outros organizadores.
host-open-title = Abrir { $name }?
host-open-text = Os outros neste servidor vão ver os membros e as partidas do grupo, e podem jogar com eles.
host-open-yes = Abrir o grupo
host-delete-title = Apagar { $name }?
host-delete-text = Os jogadores ficam, com os seus cartões e partidas. Quem não estiver em outro grupo fechado poderá ver os outros neste servidor e jogar com eles. Para remover também os jogadores, elimine-os primeiro.
host-delete-group = Apagar o grupo
host-list = Sua lista
host-list-type = Digite um nome por linha, ou cole de uma planilha
host-list-choose-file = Escolha ou arraste um arquivo CSV
host-list-remove-file = Remover o arquivo
host-list-encoding = Se as letras parecem erradas, escolha o alfabeto do arquivo
host-encoding-automatic = Automático
host-encoding-western = Europeu ocidental
host-encoding-mac = Europeu ocidental, de um Mac
host-encoding-central = Centro-europeu
host-encoding-baltic = Báltico
host-encoding-cyrillic = Cirílico
host-encoding-greek = Grego
host-encoding-turkish = Turco
host-encoding-hebrew = Hebraico
host-encoding-arabic = Árabe
host-encoding-simplified = Chinês simplificado
host-encoding-traditional = Chinês tradicional
host-encoding-japanese = Japonês
host-encoding-korean = Coreano
host-list-columns = Marque, por ordem, as colunas que formam o nome
host-list-column = Coluna { $number }
host-list-headings = A primeira linha tem cabeçalhos
host-list-new-players = Novos jogadores
host-list-empty = Os nomes aparecem aqui, para você conferir.
host-list-too-large = Esse arquivo é grande demais para uma lista de turma.
host-list-reading = Lendo a lista…
host-list-undecided = Marque as colunas que têm os nomes.
host-list-taken-text = Um nome em uso fica de fora. Se for outra pessoa com o mesmo nome, marque-o, e ele ganha um número no fim.
host-list-partly = Você pode adicionar estes nomes agora e os outros depois.
host-list-names = Nomes
host-list-taken = Em uso
host-list-add =
    { $count ->
        [0] Adicionar { $count } jogadores
        [one] Adicionar { $count } jogador
        [many] Adicionar { $count } jogadores
       *[other] Adicionar { $count } jogadores
    }
host-cards-nobody = Não há ninguém para quem criar um cartão.
host-cards-waiting = Cartões de acesso para imprimir: { $count }
host-cards-none = Não há cartões para imprimir. Para criar outros, { $link }.
host-cards-none-link = abra um grupo
host-cards-done-title = Já imprimiu os cartões?
host-cards-done-text = Estes códigos não podem ser mostrados de novo. Se um cartão se perder, você pode criar outro.
host-cards-done-yes = Sim, fechar
host-cards-not-yet = Ainda não
host-cards-count =
    { $count ->
        [0] { $count } cartões de acesso
        [one] { $count } cartão de acesso
        [many] { $count } cartões de acesso
       *[other] { $count } cartões de acesso
    }
host-cards-help = Imprima, recorte e dê a cada jogador o seu.
host-cards = Cartões de acesso
host-cards-local = Só este computador chega ao servidor, então estes cartões não funcionam em outros aparelhos. Reinicie o servidor com { $option } e recarregue esta página antes de imprimir.
host-card-scan = Aponte a câmera, ou vá a { $address } e digite:
host-card-keep = Este cartão é só seu.
