// COMO JOGAR.

/** @import { GameHelp } from '../../bindings' */
/** @import { HelpSection } from '../types' */
import { plates } from '../plates.js';
import common from './common.js';

const { points } = common;
const { number } = common.format;

export default {
  chapters: 'Capítulos',
  generalTitle: 'Nos dois jogos',
  /** @param {string} moves @param {number} perStar @param {number} seconds */
  phaseFacts: (moves, perStar, seconds) => [
    moves,
    `${number(perStar)} por estrela`,
    `bônus até ${number(seconds)} s`,
  ],

  /** @type {Record<string, (figures: GameHelp) => HelpSection[]>} */
  games: {
    hanoi: ({ phases, maxPoints }) => [
      {
        title: 'O desafio',
        paragraphs: [
          'A torre nasce no primeiro pino e precisa chegar inteira ao último. Parar no do meio não conta.',
        ],
        pictures: [
          { board: plates.towerStart, caption: 'Começa assim' },
          { board: plates.towerEnd, caption: 'Termina assim' },
        ],
      },
      {
        title: 'As regras',
        list: [
          'Você carrega um disco de cada vez, sempre o do alto da pilha.',
          'Ele pousa num pino livre ou sobre um disco mais largo.',
          'Escolheu um pino proibido? O disco segue na sua mão. Mudou de ideia? Devolva-o, e a jogada não conta.',
        ],
        pictures: [{ board: plates.towerRings, caption: 'O anel verde marca onde o disco pode pousar' }],
      },
      {
        title: 'Fases e estrelas',
        list: [
          '3 estrelas para quem não gasta nenhuma jogada além do mínimo.',
          `2 estrelas para quem passa do mínimo em até a metade dele, arredondada para cima.`,
          '1 estrela para quem chega lá, leve o quanto levar.',
        ],
        paragraphs: [
          `São ${phases.length} torres, que juntas valem até ${points(maxPoints)}. A última é igual à do brinquedo lançado em 1883.`,
        ],
        phases: true,
      },
      {
        title: 'Truques para começar',
        list: [
          'Conte os discos. Se der ímpar, abra levando o menor ao último pino; se der par, ao do meio.',
          'Mexa o menor a cada duas jogadas, dando a volta nos pinos sempre no mesmo sentido.',
          'Entre uma e outra, sobra um único movimento permitido sem ele. Faça esse.',
          'Uma torre grande é só um disco com uma torre menor em cima. Resolva a menor primeiro.',
        ],
      },
      {
        title: 'Por que o mínimo é 2ⁿ − 1',
        paragraphs: [
          'O disco maior só atravessa quando todos os outros estão juntos no pino do meio. Então você muda a torre menor, passa o maior e muda a torre menor outra vez.',
          'Um disco a mais custa o dobro, mais um: 1, 3, 7, 15, 31… Cada número fica a um passo de 2, 4, 8, 16, 32. Com n discos, são 2ⁿ − 1 jogadas.',
        ],
        pictures: [
          { board: plates.smallerAside, caption: '7 jogadas' },
          { board: plates.largestAcross, caption: '+ 1 jogada' },
          { board: plates.smallerBack, caption: '+ 7 jogadas = 15' },
        ],
      },
      {
        title: 'A lenda dos 64 discos',
        paragraphs: [
          'Conta-se que os monges de um templo trabalham numa torre de 64 discos de ouro, e que o último movimento será o fim do mundo.',
          'Pode dormir em paz: são 18.446.744.073.709.551.615 jogadas. Fazendo uma por segundo, sem errar, eles levam cerca de 585 bilhões de anos.',
        ],
      },
      {
        title: 'Variações',
        paragraphs: [
          'No Jogo livre, a torre tem de 3 a 10 discos e de 3 a 5 pinos, e pode terminar em qualquer pino que não seja o primeiro. Com mais pinos, o caminho encurta muito.',
        ],
        pictures: [{ board: plates.fivePegs, caption: 'Cinco pinos dão mais espaço' }],
      },
      {
        title: 'No teclado',
        keys: [
          [['←', '→', 'A', 'D'], 'escolhem o pino'],
          [['Enter', 'Espaço'], 'pegam e soltam o disco'],
          [['1', '2', '3', '4', '5'], 'pegam e soltam direto naquele pino'],
        ],
      },
    ],

    resta1: ({ phases, maxPoints }) => [
      {
        title: 'O desafio',
        paragraphs: [
          'Cada pulo tira uma bolinha da cruz de 33 buracos. Você vence quando resta uma, e vence bonito quando ela fica no meio. As cores não mudam nada.',
        ],
        pictures: [
          { board: plates.beforeJump, caption: 'Passe por cima da vizinha…' },
          { board: plates.afterJump, caption: '…e a vizinha sai' },
        ],
      },
      {
        title: 'As regras',
        list: [
          'Um pulo passa sobre uma única bolinha, colada na sua, e acaba no buraco vazio logo atrás dela.',
          'Vale na horizontal e na vertical; na diagonal, não.',
          'Ao pegar uma bolinha, anéis verdes mostram aonde ela chega. A que não tem pulo fica no lugar.',
          'Travou com duas ou mais? O jogo diz NÃO TEM MAIS PULO, e você escolhe entre DESFAZER e RECOMEÇAR.',
        ],
      },
      {
        title: 'Fases e estrelas',
        list: [
          '3 estrelas se a última bolinha parar no meio.',
          '2 estrelas se ela parar em qualquer outro buraco.',
        ],
        paragraphs: [
          `São ${phases.length} figuras, que juntas valem até ${points(maxPoints)}. Em todas dá para terminar no meio.`,
        ],
        phases: true,
      },
      {
        title: 'Truques para começar',
        list: [
          'Esvazie primeiro os braços da cruz, trazendo o jogo para o centro.',
          'Mantenha a turma unida: uma bolinha isolada não pula nem é pulada.',
          'Antes de pular, veja que buracos vão abrir e qual vai fechar.',
          'No tabuleiro inteiro não há como errar a saída: todo primeiro pulo cai no meio.',
        ],
      },
      {
        title: 'Variações',
        paragraphs: [
          'Em mais de três séculos, o jogo ganhou muitas caras. No Jogo livre você escolhe o buraco vazio, libera a diagonal, desenha as suas figuras e experimenta o tabuleiro francês.',
          'O francês guarda uma surpresa: com o meio vazio e só pulos retos, ele não tem solução. Comece por c1, d2 ou d3. A letra é a coluna, a partir da esquerda, e o número é a linha, a partir do alto.',
        ],
        pictures: [
          { board: plates.english, caption: 'Inglês, 33 buracos' },
          { board: plates.french, caption: 'Francês, 37 buracos' },
        ],
      },
      {
        title: 'No teclado',
        keys: [
          [['←', '↑', '↓', '→'], 'andam pelos buracos'],
          [['W', 'A', 'S', 'D'], 'também'],
          [['Enter', 'Espaço'], 'pegam a bolinha e pulam'],
        ],
      },
    ],
  },

  /** @type {HelpSection[]} */
  general: [
    {
      title: 'Pontos',
      list: [
        'Uma estrela rende 100 pontos na fase 1, 200 na fase 2, e assim vai.',
        'A rapidez rende até 100 por fase. A barra esvazia com o relógio, que para na pausa.',
        'No fim da última fase, o total concorre ao TOP 5. Sem internet, ele espera e é enviado depois.',
      ],
    },
    {
      title: 'Uma ajudinha',
      list: [
        'DESFAZER é de graça, quantas vezes você quiser. Só o tempo não volta.',
        'DICA acende uma boa jogada e explica por quê, ou diz quanto é preciso desfazer. Em troca, a fase vale no máximo 2 estrelas.',
        'REVER, depois da fase, mostra onde você errou e deixa tentar de novo dali.',
        'No Jogo livre, Mostrar resolve o desafio na sua frente.',
      ],
    },
    {
      title: 'Pare quando quiser',
      paragraphs: [
        'Ninguém perde fase nem vida. O aparelho guarda cada jogo, e da fase 2 em diante você volta com CONTINUAR ou parte para outra com COMEÇAR DO ZERO. Na pausa, RECOMEÇAR A FASE arruma o tabuleiro de novo.',
        'E todo dia há um desafio novo de cada jogo, igual para todo mundo: leve na segunda, puxado no domingo.',
      ],
    },
    {
      title: 'No teclado',
      keys: [
        [['Z', 'Ctrl+Z'], 'desfazem'],
        [['H'], 'pede uma dica'],
        [['Esc', 'P'], 'pausam e voltam'],
        [['Tab'], 'passa pelos botões'],
      ],
    },
  ],
};
