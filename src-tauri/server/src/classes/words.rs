//! The words of the teacher's pages, in Brazilian Portuguese and in English.

use pino_engine::levels::Topic;

use super::columns::{Column, Group};
use super::task::{Assignment, Headway};
use crate::site::{Texts, phrases};

phrases!(Words {
    for_teachers: "Para professores", "For teachers";
    tagline: "Uma aula com a Torre de Hanói ou o Resta 1, e quem chegou até onde numa página só.",
        "A lesson on the Tower of Hanoi or Peg Solitaire, and who got how far on one page.";
    make_title: "Crie a sua turma", "Make your class";
    class_name: "Nome da turma", "Name of the class";
    class_name_example: "6º ano B", "Year 6 B";
    make: "Criar turma", "Make the class";
    step_one: "Dê um nome à turma. Não precisa de conta nem de e-mail.", "Name the class. There is no account and no e-mail.";
    step_two: "Os alunos abrem o link ou digitam o código, e dizem o primeiro nome.",
        "Pupils open the link or type the code, and give their first name.";
    step_three: "O quadro se preenche enquanto eles jogam.", "The grid fills in as they play.";
    kept: "Ficam guardados só os nomes e os resultados, até você apagar ou a turma passar um ano sem uso.",
        "Only names and results are kept, until you delete them or the class goes a year unused.";
    have_class: "Já tem uma turma? Abra o link secreto que você guardou.", "Already have a class? Open the secret link that you kept.";
    needs_script: "Esta página precisa de JavaScript.", "This page needs JavaScript.";

    grid: "Quadro", "Grid";
    projector: "Projetor", "Projector";
    keys: "Chaves", "Keys";
    my_classes: "Minhas turmas", "My classes";
    remember: "Lembrar esta turma neste navegador (só se o computador for seu)", "Remember this class in this browser (only if the computer is yours)";
    forget: "Esquecer", "Forget";
    worksheet: "Folha do aluno", "Worksheet";
    plan: "Plano de aula", "Lesson plan";
    export: "Baixar planilha", "Download CSV";
    print: "Imprimir", "Print";
    views: "Páginas da turma", "Pages of the class";

    invite: "Convite e link secreto", "Invitation and secret link";
    closed: "fechada", "closed";
    for_pupils: "Para os alunos", "For the pupils";
    class_code: "Código da turma", "Class code";
    qr_label: "QR code do link dos alunos", "QR code of the pupils' link";
    how_to_join: "Abram o link, ou digitem o código em Ajustes › Turma, no jogo.", "Open the link, or type the code under Settings › Class in the game.";
    how_to_join_app: "No jogo, abram Ajustes › Turma e digitem o código e o endereço.", "In the game, open Settings › Class and type the code and the address.";
    copy_link: "Copiar link", "Copy link";
    copied: "Link copiado.", "Link copied.";
    closed_note: "A turma está fechada: quem já entrou continua, e ninguém mais entra.", "The class is closed: those who joined go on, and nobody else can join.";
    only_this_machine: "Este endereço só abre neste computador. Peça a quem cuida do servidor para abri-lo à rede da escola.",
        "This address opens on this computer alone. Ask whoever runs the server to open it to the school's network.";

    secret_title: "O seu link secreto", "Your secret link";
    secret_note: "Só ele abre esta turma. Guarde agora e não mostre aos alunos.",
        "It alone opens this class. Keep it now, and do not show it to pupils.";
    save_secret: "Guardar em arquivo", "Save to a file";

    task: "Tarefa", "Task";
    set_task: "Passar tarefa", "Set a task";
    change_task: "Mudar tarefa", "Change the task";
    end_task: "Encerrar a tarefa", "End the task";
    ready_lesson: "Aula pronta", "Ready lesson";
    one_task: "Esta tarefa substitui a anterior, se houver. Os resultados ficam.", "This task replaces any earlier one. The results stay.";
    due_field: "Até quando (se quiser)", "Due (if you like)";
    empty_task: "Escolha uma aula pronta, ou marque um assunto ou uma fase.", "Pick a ready lesson, or tick a topic or a level.";
    until: "até", "due";
    task_done: "feita", "done";
    task_begun: "fez {done} de {all}", "did {done} of {all}";
    task_not_begun: "não começou", "not begun";
    late: "atrasada", "late";
    is_of_task: "É da tarefa", "Part of the task";

    not_begun: "Ainda não começaram", "Not begun";
    stuck: "Podem precisar de ajuda", "May need help";
    hurdle: "Onde mais alunos param", "Where most pupils stop";
    pupil: "Aluno", "Pupil";
    one_pupil: "aluno", "pupil";
    pupils: "alunos", "pupils";
    nobody_yet: "Ninguém entrou ainda. Os alunos aparecem aqui sozinhos, assim que entram.", "Nobody has joined yet. Pupils appear here by themselves as they join.";
    finished_by: "Quantos fizeram", "How many did it";
    not_yet: "ainda não fez", "not done yet";
    moves: "jogadas", "moves";
    minimum: "mínimo", "minimum";
    hint: "dica", "hint";
    tries: "tentativas", "tries";
    solved: "resolvidos", "solved";
    right: "certo", "right";
    answer: "a resposta é", "the answer is";
    legend_perfect: "3 estrelas", "3 stars";
    legend_done: "melhor resultado / mínimo", "best result / minimum";
    legend_when: "Resta 1: tempo, ou quando terminou", "Peg Solitaire: time, or when finished";
    day: "%d/%m", "%d %b";
    legend_gap: "parou aqui", "stopped here";
    legend_hint: "pediu dica em alguma das vezes", "took a hint in some try";
    legend_tries: "vezes que terminou", "times finished";
    legend_names: "Toque num nome para renomear, juntar ou remover.", "Tap a name to rename, join or remove.";

    manage: "Cuidar da turma", "Manage the class";
    rename_class: "Renomear a turma", "Rename the class";
    close: "Fechar para novos alunos", "Close to newcomers";
    reopen: "Abrir para novos alunos", "Open to newcomers";
    new_code: "Trocar o código dos alunos", "Replace the pupils' code";
    new_code_note: "O código, o link e o QR code de agora deixam de valer. Quem já entrou continua na turma. Imprima de novo os cartões das chaves, que trazem o código.",
        "The present code, link and QR code stop working. Those who have joined stay in the class. Print the key cards again, as they carry the code.";
    new_secret: "Trocar o link secreto", "Replace the secret link";
    new_secret_note: "O link secreto de agora deixa de valer, nos seus favoritos também. Guarde o novo em seguida.",
        "The present secret link stops working, in your bookmarks too. Keep the new one straight away.";
    new_secret_done: "O link secreto foi trocado. Guarde o novo.", "The secret link was replaced. Keep the new one.";
    replace: "Trocar", "Replace";
    delete: "Apagar tudo", "Delete everything";
    delete_note: "A turma, os nomes e todos os resultados somem deste servidor. Não dá para desfazer.",
        "The class, the names and every result go from this server. It cannot be undone.";
    delete_check: "Sim, quero apagar esta turma", "Yes, I want to delete this class";
    deleted: "A turma foi apagada, com todos os nomes e resultados.", "The class was deleted, with every name and result.";
    pupil_name: "Nome do aluno", "Pupil's name";
    rename_note: "Para voltar com a chave, o aluno digita o nome novo. Imprima de novo o cartão.", "To come back with the key, the pupil types the new name. Print the card again.";
    save: "Salvar", "Save";
    cancel: "Cancelar", "Cancel";
    remove: "Remover da turma", "Remove from the class";
    results_lost: "Resultados que somem:", "Results that go:";
    remove_note: "O nome e os resultados são apagados. Para que não volte, feche a turma ou troque o código.",
        "The name and the results are deleted. To keep the pupil out, close the class or replace the code.";
    join_rows: "Juntar com outra linha", "Join with another row";
    join_note: "Para quem entrou duas vezes. Os resultados se somam, e ficam o nome e a chave da outra linha. Não dá para desfazer.",
        "For a pupil who joined twice. The results add up, and the other row's name and key stay. It cannot be undone.";
    join_into: "É a mesma pessoa que", "Is the same person as";
    join: "Juntar", "Join";

    keys_note: "Recorte e dê a cada aluno o seu cartão. Com o código, o nome e as três figuras, ele volta à sua linha em qualquer aparelho.",
        "Cut out and give each pupil their card. With the code, the name and the three pictures they get their row back on any device.";
    new_key: "Trocar a chave", "Replace the key";
    new_key_note: "As figuras de agora deixam de valer, e quem errou demais pode tentar de novo. Os aparelhos que já entraram continuam jogando, mas não veem a chave nova: imprima o cartão.",
        "The present pictures stop working, and whoever got them wrong too often can try again. Devices that have joined go on playing, but do not see the new key: print the card.";

    stopped: "Esta tela fez uma pausa. Para continuar, abra-a de novo a partir do Quadro.", "This screen has paused. To go on, open it again from the Grid.";
    too_many_reports: "Juntas, as duas linhas teriam resultados demais.", "Together the two rows would have too many results.";
    wrong_key: "Este link não abre nenhuma turma. Ele pode estar incompleto ou ter sido trocado, ou a turma foi apagada.",
        "This link opens no class. It may be incomplete or have been replaced, or the class was deleted.";
    no_key: "Abra primeiro o link secreto da turma, e venha por ele.", "Open the class's secret link first, and come from there.";
    offline: "Sem resposta do servidor. A página volta a se atualizar sozinha.", "No answer from the server. The page will catch up by itself.";
    failed: "O servidor não respondeu. Tente de novo.", "The server did not answer. Try again.";
    rate_limited: "Vieram pedidos demais desta rede. Espere dois minutos e tente de novo.", "Too many requests came from this network. Wait two minutes and try again.";
    bad_name: "O nome precisa ter de 1 a {} letras, sem caracteres invisíveis.", "The name needs 1 to {} letters, and no invisible characters.";
    no_such_pupil: "Este aluno não está mais na turma.", "This pupil is no longer in the class.";

    table_title: "A tabela da turma", "The class's table";
    discs_heading: "Discos", "Discs";
    best_heading: "Menos jogadas", "Fewest moves";
    results_heading: "O que a turma fez", "What the class did";
    guesses_heading: "Palpites", "Predictions";
    others: "outros", "others";
    reveal: "Mostrar a regra", "Show the rule";
    conceal: "Esconder a regra", "Hide the rule";
    rule: "Um disco a mais: o dobro, mais 1.", "One more disc: double, plus 1.";
    rule_general: "Com n discos:", "With n discs:";
    join_us: "Entre na turma", "Join the class";

    no_game_title: "Entre na turma pelo jogo", "Join the class in the game";
    no_game_note: "Este servidor não tem a versão para navegador, então é preciso o Pino a Pino instalado.",
        "This server has no browser version, so you need Pino a Pino installed.";
    no_game_open: "No Pino a Pino, abra Ajustes › Turma.", "In Pino a Pino, open Settings › Class.";
    no_game_paste: "Cole este link, ou digite o código e o endereço.", "Paste this link, or type the code and the address.";
    no_game_name: "Escreva o seu primeiro nome.", "Write your first name.";
    address: "Endereço", "Address";

    csv_headings: "Nome;Jogo;Atividade;Jogadas;Mínimo;Estrelas;Dica;Tempo (s);Palpite;Resposta certa;Recebido em",
        "Name;Game;Activity;Moves;Minimum;Stars;Hint;Time (s);Prediction;Right answer;Received";

    disc: "disco", "disc";
    discs: "discos", "discs";
});

impl Words {
    pub fn standing(&self, task: &Assignment, progress: &Headway) -> String {
        match progress.done {
            0 => self.task_not_begun.to_owned(),
            _ if progress.is_complete => self.task_done.to_owned(),
            done => self
                .task_begun
                .replace("{done}", &done.to_string())
                .replace("{all}", &task.levels.len().to_string()),
        }
    }

    pub fn disc_word(&self, discs: usize) -> &'static str {
        if discs == 1 { self.disc } else { self.discs }
    }

    pub fn pupil_word(&self, pupils: usize) -> &'static str {
        if pupils == 1 { self.one_pupil } else { self.pupils }
    }
}

impl Group {
    pub fn name(self, texts: &Texts) -> &'static str {
        texts.pick(match self {
            Self::Phases => ["Fases", "Levels"],
            Self::Predictions => ["Palpites", "Predictions"],
            Self::Lessons(Topic::FirstDiscs) => ["Primeiros passos", "First steps"],
            Self::Lessons(Topic::Discovery) => ["Descubra a regra", "Discover the rule"],
            Self::Lessons(Topic::Block) => ["A torre como um bloco", "The tower as a block"],
            Self::Lessons(Topic::OddAndEven) => ["Par ou ímpar", "Odd or even"],
            Self::Lessons(Topic::SmallestDisc) => ["A volta do menor", "The smallest disc goes round"],
            Self::Lessons(Topic::Mending) => ["Consertar a torre", "Mend the tower"],
            Self::Lessons(Topic::FirstJumps) => ["Primeiros pulos", "First jumps"],
            Self::Lessons(Topic::LoneMarble) => ["A bolinha sozinha", "The lone marble"],
            Self::Lessons(Topic::PackageOfThree) => ["Pacote de três", "Package of three"],
            Self::Lessons(Topic::PackageOfSix) => ["Pacote de seis", "Package of six"],
            Self::Lessons(Topic::PackageL) => ["Pacote em L", "The L package"],
            Self::Lessons(Topic::ChainOfPackages) => ["O tabuleiro inteiro", "The full board"],
            Self::Lessons(Topic::Endgames) => ["Finais sem fim", "Endless endgames"],
            Self::Lessons(Topic::FewestSweeps) => ["Menos lances", "Fewest moves"],
            Self::Lessons(Topic::Classics) => ["Os clássicos", "The classics"],
        })
    }
}

impl Column {
    /// Such as "3 discos".
    pub fn short_name(&self, texts: &Texts) -> String {
        let words = texts.pick(Words::ALL);
        self.discs.map_or_else(|| self.name(texts), |discs| format!("{discs} {}", words.disc_word(discs)))
    }

    /// Such as "Descubra a regra: 3 discos".
    pub fn name(&self, texts: &Texts) -> String {
        let group = self.group.name(texts);
        match (self.discs, self.number()) {
            (Some(_), _) => format!("{group}: {}", self.short_name(texts)),
            (None, Some(number)) => format!("{group}: {number}"),
            (None, None) => group.to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classes::columns::COLUMNS;

    #[test]
    fn every_column_has_a_name_of_its_own() {
        for texts in Texts::ALL {
            let names: std::collections::HashSet<_> =
                COLUMNS.iter().map(|column| (column.game, column.name(texts))).collect();
            assert_eq!(names.len(), COLUMNS.len());
        }
    }
}
