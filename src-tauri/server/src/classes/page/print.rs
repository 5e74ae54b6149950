//! The two sheets of a ready lesson: the pupil's worksheet and the teacher's plan.

use maud::{Markup, html};

use super::classroom::Classroom;
use super::parts::tabs;
use super::sheets::Sheets;
use super::task::ids;
use super::view::View;
use super::{hanoi_lesson, resta1_lesson};
use crate::classes::task::ReadyLesson;
use crate::site::phrases;

phrases!(Paper {
    name: "Nome", "Name";
    date: "Data", "Date";
    lessons: "Aulas prontas", "Ready lessons";
    set_this: "Passar esta aula como tarefa", "Set this lesson as the task";
    is_set: "Esta aula é a tarefa da turma.", "This lesson is the class's task.";
    aim: "Objetivo", "Aim";
    needs_heading: "Antes da aula", "Before the lesson";
    needs: "Clique em “Passar esta aula como tarefa”, e teste o link num aparelho da escola. É preciso um aparelho por aluno ou dupla, uma folha para cada um e, se houver, um projetor.",
        "Press “Set this lesson as the task”, and try the link on one of the school's devices. You need a device for each pupil or pair, a worksheet for each and, if there is one, a projector.";
    minutes: "Minutos", "Minutes";
    step: "O que acontece", "What happens";
    join_title: "Entrar", "Join";
    join: "Os alunos abrem o link, dizem o primeiro nome e veem a tarefa. Confira no Quadro se todos chegaram, e feche a turma.",
        "Pupils open the link, give their first name and see the task. Check on the Grid that all have arrived, and close the class.";
    extra: "Para quem termina antes", "For those who finish early";
    answers: "Respostas", "Answers";
});

const JOINING_MINUTES: u32 = 5;

fn sheet(room: &Classroom, view: View, contents: impl FnOnce(&Paper, &Sheets) -> Markup) -> Markup {
    let Classroom { texts, class, ready, .. } = *room;
    let (paper, levels) = (texts.pick(Paper::ALL), ready.levels());
    let sheets = match ready {
        ReadyLesson::Hanoi => hanoi_lesson::sheets(room),
        ReadyLesson::Resta1 => resta1_lesson::sheets(texts),
    };
    html! {
        #title { (tabs(room, view)) }
        nav #lessons .tabs.on-screen aria-label=(paper.lessons) {
            @for other in ReadyLesson::ALL {
                a.button.plain id={ "lesson-" (other.name()) } aria-current=[(other == ready).then_some("page")]
                    href={ "?view=" (view.name()) "&lang=" (texts.tag) "&lesson=" (other.name()) } { (texts.title(other.name())) }
            }
            @if class.task.as_ref().is_some_and(|task| task.levels == levels) { p #is-set .soft { (paper.is_set) } } @else {
                button.button.primary #set-lesson data-do=[class.task.is_none().then_some("set-lesson")]
                    data-ask=[class.task.is_some().then_some("task")] data-levels=(ids(&levels)) { (paper.set_this) }
            }
        }
        article #paper .paper {
            header {
                div {
                    p.soft { "Pino a Pino · " bdi { (class.name) } @if view == View::Plan { " · " (room.words.plan) } }
                    h1 { (sheets.title) }
                    p { (room.typed_address()) " · " (room.words.class_code) " " b translate="no" { (class.code) } }
                    p.soft { (room.where_to_type()) }
                }
                (room.qr_code())
            }
            (contents(paper, &sheets))
        }
    }
}

pub fn worksheet(room: &Classroom) -> Markup {
    sheet(room, View::Worksheet, |paper, sheets| {
        html! {
            p.blanks { span { (paper.name) } span { (paper.date) } }
            p { (sheets.rules) }
            ol { @for (question, lines) in &sheets.questions { li { (question) @for _ in 0..*lines { .line {} } } } }
        }
    })
}

pub fn plan(room: &Classroom) -> Markup {
    sheet(room, View::Plan, |paper, sheets| {
        let steps = [(JOINING_MINUTES, paper.join_title, paper.join)].into_iter().chain(sheets.steps.clone());
        let steps = steps.scan(0, |clock, (minutes, title, text)| {
            *clock += minutes;
            Some((*clock - minutes, *clock, title, text))
        });
        let paragraph = |title: &str, text: &str| html! { p { b { (title) ". " } (text) } };
        html! {
            (paragraph(paper.aim, sheets.aim))
            (paragraph(paper.needs_heading, paper.needs))
            table.steps {
                tr { th scope="col" { (paper.minutes) } th scope="col" { (paper.step) } }
                @for (from, to, title, text) in steps { tr { th scope="row" { (from) "–" (to) } td { (paragraph(title, text)) } } }
            }
            (paragraph(paper.extra, sheets.extra))
            #answers { (paragraph(paper.answers, sheets.answers)) }
            (sheets.table_of_answers)
        }
    })
}
