// The words of the ranking, the settings, free play, the editor and the daily puzzle.

/** @import { Failure, LastRunView, Verdict } from '../../bindings' */
import common from './common.js';

const { counter, list, moment } = common.format;

/** @type {Record<string, string | undefined>} */
const REFUSALS = {
  'bad-nickname': 'O site não aceitou esse apelido.',
  blocked: 'O site bloqueou esse apelido ou esse jogador.',
  conflict: 'O site já tem outra partida com a mesma identificação.',
  'illegal-move': 'O site achou uma jogada que não vale.',
  removed: 'O site tirou essa partida do ranking.',
  'too-large': 'A partida é longa demais para o site.',
  'unknown-game': 'O site não conhece esse jogo.',
};

export default {
  link: { idle: '', busy: 'Falando com o site…', online: 'Conectado ao site do ranking.' },
  /** @type {Record<Failure, string>} */
  failures: {
    unreachable:
      'Não deu para chegar ao site. Confira a internet e o endereço. Se ele é da escola, use a mesma rede Wi-Fi e, no iPhone, permita a Rede Local.',
    timeout: 'O site demorou demais para responder.',
    tls: 'A conexão segura falhou. Se o servidor não usa HTTPS, comece o endereço com http://.',
    redirect: 'O endereço mandou para outro lugar. A rede pode estar pedindo login.',
    'not-ranking':
      'Quem respondeu não é um ranking do Pino a Pino. Confira o endereço, ou se a rede pede login.',
    unavailable: 'O site está fora do ar por enquanto.',
    'rate-limited': 'O site está muito ocupado e pediu para esperar um pouco.',
  },
  /** @param {number} runs */
  waiting: (runs) =>
    runs
      ? `${counter('partida espera', 'partidas esperam')(runs)} para ir ao site.`
      : 'Nenhuma partida esperando.',
  ranking: {
    site: 'TOP 5 do site',
    device: 'TOP 5 deste aparelho',
    empty: 'Ninguém ainda. O primeiro lugar pode ser seu!',
    neverSeen: 'Aparece aqui assim que o site responder.',
    /** @param {string} instant */
    seenAt: (instant) => `Visto pela última vez em ${moment(instant)}`,
    pointsUnit: 'pontos',
    outbox: 'Envio ao site',
    noServer: 'Este é o ranking do aparelho. Para disputar com mais gente, informe um site nos Ajustes.',
    syncNow: 'TENTAR AGORA',
    /** @param {string} game @param {LastRunView} run */
    lastRun(game, { points, deviceRank, siteRank }) {
      const places = [
        siteRank && `${siteRank}º lugar no site`,
        deviceRank && `${deviceRank}º lugar neste aparelho`,
      ];
      const taken = list(places.filter((place) => typeof place === 'string'));
      return `${game}, ${common.points(points)}${taken ? `: ${taken}!` : '. Valeu a partida!'}`;
    },
    refused: 'Partidas que o site recusou',
    /** @param {string} error */
    refusal: (error) => REFUSALS[error] ?? 'O site não aceitou essa partida.',
    /** @param {string} name */
    forget: (name) => `Tirar da lista a partida de ${name}`,
  },
  settings: {
    language: 'Idioma',
    automatic: 'Do sistema',
    theme: 'Cores',
    themes: { system: 'Do sistema', light: 'Claras', dark: 'Escuras' },
    sound: 'Som',
    on: 'Ligado',
    off: 'Desligado',
    server: 'Site do ranking',
    address: 'Endereço',
    example: 'ranking.escola.example',
    test: 'Salvar e testar',
    /** @param {string} address */
    withDefault: (address) => `Em branco, vale ${address}.`,
    withoutDefault: 'Em branco, nada sai deste aparelho.',
    /** @param {string} version */
    version: (version) => `Pino a Pino, versão ${version}`,
  },
  free: {
    unranked: 'Aqui nada conta para o ranking, e as suas partidas ficam como estão.',
    /** @param {string} game */
    carryOn: (game) => `Continuar ${game}`,
    draw: 'Desenhar uma figura',
    review: 'REVER o último',
    code: 'Recebeu um código?',
    codeHelp: 'Cole a mensagem',
    open: 'Abrir',
    practise: 'Treine uma fase',
    variation: 'Monte uma variação',
    playVariation: 'Jogar a variação',
    /** @param {string[]} spots */
    instead: (spots) =>
      `Com esse buraco vazio, é impossível sobrar uma só. Com ${list(spots, 'disjunction')}, dá!`,
    figures: 'Suas figuras',
    /** @param {string} name */
    playFigure: (name) => `Jogar ${name}`,
    /** @param {string} name */
    editFigure: (name) => `Editar ${name}`,
    /** @param {string} name */
    deleteFigure: (name) => `Apagar ${name}`,
  },
  editor: {
    clear: 'Limpar',
    name: 'Nome da figura',
    keep: 'Guardar',
    /** @param {string} spot @param {boolean} filled */
    drawn: (spot, filled) => `Bolinha ${filled ? 'posta em' : 'tirada de'} ${spot}.`,
    /** @type {Record<Verdict, string>} */
    verdicts: {
      'too-small': 'Toque nos buracos para pôr e tirar bolinhas.',
      solvable: 'Tem solução, e dá para terminar no meio!',
      elsewhere: 'Tem solução, mas a última não fica no meio.',
      impossible: 'Não tem solução: sempre sobra mais de uma.',
      unknown: 'Não deu tempo de descobrir. Pode ter solução!',
    },
  },
  daily: {
    /** @param {number} level @param {number} levels */
    difficulty: (level, levels) => `Dificuldade ${level} de ${levels}`,
    /** @param {string} moves */
    par: (moves) => `Dá para resolver em ${moves}.`,
    again: 'Jogar de novo',
    streak: 'Dias seguidos',
    bestStreak: 'Recorde',
    previousMonth: 'Mês anterior',
    nextMonth: 'Próximo mês',
    /** @param {string[]} games */
    solved: (games) => `: você resolveu ${list(games)}`,
  },
};
