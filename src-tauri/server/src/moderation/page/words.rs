//! The words of the operator's page.

use crate::site::phrases;

phrases!(Words {
    title: "Moderação", "Moderation";
    key: "Chave", "Key";
    enter: "ENTRAR", "ENTER";
    wrong_key: "Essa não é a chave deste site.", "That is not this site's key.";
    where_the_key_is: "Perdeu a chave? Crie outra no servidor, com",
        "Lost the key? Make another on the server, with";
    turned_off: "Esta página foi desligada. Para ligá-la de novo, use no servidor:",
        "This page is off. To turn it on again, run this on the server:";
    database_away: "O banco de dados falhou, e a causa está no registro do servidor. Tente de novo e confira o resultado.",
        "The database failed, and the server's log has the cause. Try again, and check the result.";
    the_nickname: "o apelido", "the nickname";
    the_player: "o jogador", "the player";
    of_the_player: "do jogador", "of the player";
    the_device: "o aparelho", "the device";
    on_the_device: "no aparelho", "on the device";
    ask_remove: "Remover esta partida?", "Remove this run?";
    ask_erase: "Apagar todas as partidas?", "Erase all the runs?";
    ask_new_key: "Trocar a chave? A de agora deixa de valer.",
        "Replace the key? The present one will stop working.";
    ask_turn_off: "Desligar esta página? Ela só volta pela linha de comando.",
        "Turn this page off? Only the command line can bring it back.";
    it_is_about: "Isto vale para", "This is about";
    no_way_back: "Não dá para desfazer.", "It cannot be undone.";
    cancel: "CANCELAR", "CANCEL";
    confirm: "SIM", "YES";
    removed: "Partida removida.", "The run was removed.";
    no_such_run: "Essa partida não está mais aqui.", "That run is no longer here.";
    no_run_with: "Nenhuma partida tem", "No run has";
    blocked_all_the_same: "Nada saiu do TOP 5, mas o bloqueio vale para as próximas.",
        "Nothing left the TOP 5, but the block holds for later runs.";
    near_matches: "Apelidos parecidos:", "Near matches:";
    blocked: "Você bloqueou", "You blocked";
    runs_hidden: "Partidas escondidas:", "Runs hidden:";
    runs_erased: "Partidas apagadas:", "Runs erased:";
    unblocked: "Bloqueio desfeito.", "The block was lifted.";
    now_shown: "Agora o apelido aparece no TOP 5.", "The TOP 5 now shows the nickname.";
    no_longer_allowed: "O apelido não está mais liberado.", "The nickname is no longer allowed.";
    nothing_to_undo: "Isso já tinha sido desfeito.", "That had been undone already.";
    new_key_is: "Esta é a nova chave. Guarde-a agora: o site não a mostra de novo.",
        "This is the new key. Keep it now: the site will not show it again.";
    use_pg_dump: "A cópia de um banco PostgreSQL é feita com o pg_dump.",
        "A PostgreSQL database is backed up with pg_dump.";
    not_a_nickname: "Isso não é um apelido: está vazio, é longo demais ou tem um caractere de controle.",
        "That is not a nickname: it is empty, too long or holds a control character.";
    not_an_id: "Isso não é um id de jogador, de aparelho ou de partida. Copie-o de uma das partidas da lista.",
        "That is not the id of a player, a device or a run. Copy it from one of the runs in the list.";
    name_someone: "Escreva um apelido, um jogador ou um aparelho.", "Type a nickname, a player or a device.";
    withheld_names: "Apelidos ocultos", "Withheld nicknames";
    none_withheld: "Nenhum apelido do TOP 5 está oculto.", "No nickname of the TOP 5 is withheld.";
    about_withheld: "O TOP 5 mostra um nome neutro no lugar destes, até você liberar.",
        "The TOP 5 shows a neutral name for these, until you allow them.";
    rude: "palavrão", "rude";
    phone: "telefone", "phone number";
    link: "link", "link";
    blank: "em branco", "blank";
    allowed: "liberado", "allowed";
    allow: "LIBERAR O APELIDO", "ALLOW THE NICKNAME";
    disallow: "OCULTAR DE NOVO", "WITHHOLD AGAIN";
    runs: "Partidas", "Runs";
    no_runs: "Nenhuma partida encontrada.", "No runs found.";
    run: "Partida", "Run";
    nickname: "Apelido", "Nickname";
    player: "Id do jogador", "Player's id";
    device: "Id do aparelho", "Device's id";
    game: "Jogo", "Game";
    any_game: "Todos", "All";
    limit: "Quantas", "How many";
    only_best: "Só a melhor de cada jogador", "Only each player's best";
    only_too_fast: "Só as rápidas demais", "Only those too fast";
    search: "BUSCAR", "SEARCH";
    too_fast: "rápida demais", "too fast";
    is_blocked: "bloqueada", "blocked";
    is_best: "melhor do jogador", "player's best";
    remove: "REMOVER ESTA PARTIDA", "REMOVE THIS RUN";
    scope: "Todas as partidas", "All the runs";
    block: "BLOQUEAR", "BLOCK";
    erase: "APAGAR", "ERASE";
    unblock: "DESBLOQUEAR", "UNBLOCK";
    blocks: "Bloquear ou apagar", "Block or erase";
    about_blocks: "Bloquear esconde as partidas e recusa as próximas, e dá para desfazer. Apagar é para sempre. Escreva um apelido, um jogador ou um aparelho.",
        "A block hides the runs and refuses later ones, and can be undone. Erasing is for good. Type a nickname, a player or a device.";
    classes: "Turmas", "Classes";
    code_or_name: "Código ou nome da turma", "A class's code or name";
    no_classes: "Nenhuma turma encontrada.", "No classes found.";
    pupils: "Alunos", "Pupils";
    results: "Resultados", "Results";
    new_link: "NOVO LINK", "NEW LINK";
    ask_new_link: "Criar um novo link de professor? O de agora deixa de valer.",
        "Make a new teacher's link? The present one will stop working.";
    new_link_is: "Este link abre a turma, com os nomes dos alunos. Entregue-o só a quem dá as aulas.",
        "This link opens the class, with its pupils' names. Give it only to its teacher.";
    ask_delete_class: "Apagar a turma, com os alunos e os resultados?", "Erase the class, with its pupils and their results?";
    class_deleted: "Turma apagada.", "The class was erased.";
    no_such_class: "Essa turma não está mais aqui.", "That class is no longer here.";
    server: "Servidor", "Server";
    about_backups: "Restaurar uma cópia traz de volta tudo o que foi apagado depois dela.",
        "Restoring a backup brings back all that was erased after it was made.";
    backup: "BAIXAR UMA CÓPIA", "DOWNLOAD A BACKUP";
    new_key: "TROCAR A CHAVE", "REPLACE THE KEY";
    turn_off: "DESLIGAR ESTA PÁGINA", "TURN THIS PAGE OFF";
    moves: "Jogadas", "Moves";
    time: "Tempo", "Time";
    hint: "Dica", "Hint";
    stars: "Estrelas", "Stars";
    of_player_and_nickname: "deste jogador com este apelido", "of this player with this nickname";
    of_player: "deste jogador", "of this player";
    of_nickname: "deste apelido", "of this nickname";
    of_device: "deste aparelho", "of this device";
    not_withheld: "Esse apelido não está oculto.", "That nickname is not withheld.";
});
