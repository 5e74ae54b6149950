// The words of the ranking, the settings, free play, the editor and the daily puzzle.

import common from './common.js';

const { counter, list, moment } = common.format;
const PLACES = ['1st', '2nd', '3rd', '4th', '5th'];

/** @type {Record<string, string | undefined>} */
const REFUSALS = {
  'bad-nickname': 'The site did not accept that nickname.',
  blocked: 'The site has blocked that nickname or player.',
  conflict: 'The site already has another run with the same id.',
  'illegal-move': 'The site found a move that is not allowed.',
  removed: 'The site has removed this run.',
  'too-large': 'The run is too long for the site.',
  'unknown-game': 'The site does not know that game.',
};

/** @type {import('../index.js').Texts['menus']} */
export default {
  link: { idle: '', busy: 'Contacting the site…', online: 'Connected to the ranking site.' },
  failures: {
    unreachable:
      'The site could not be reached. Check your connection and the address. If it is your school’s, join the same Wi-Fi and, on an iPhone, allow Local Network.',
    timeout: 'The site took too long to answer.',
    tls: 'The secure connection failed. If the server has no HTTPS, start the address with http://.',
    redirect: 'The address led somewhere else. The network may want you to sign in.',
    'not-ranking':
      'What answered is not a Pino a Pino ranking. Check the address, or whether the network wants you to sign in.',
    unavailable: 'The site is down for now.',
    'rate-limited': 'The site is very busy and asked us to wait a little.',
  },
  waiting: (runs) =>
    runs ? `${counter('run is', 'runs are')(runs)} waiting to be sent.` : 'No runs are waiting.',
  ranking: {
    site: 'The site’s TOP 5',
    device: 'This device’s TOP 5',
    empty: 'Nobody yet. First place could be yours!',
    neverSeen: 'It will show here as soon as the site answers.',
    seenAt: (instant) => `Last seen on ${moment(instant)}`,
    pointsUnit: 'points',
    outbox: 'Sending to the site',
    noServer: 'This is the device’s own ranking. To compete with more people, enter a site in Settings.',
    syncNow: 'TRY NOW',
    lastRun(game, { points, deviceRank, siteRank }) {
      const places = [
        siteRank && `${PLACES[siteRank - 1]} on the site`,
        deviceRank && `${PLACES[deviceRank - 1]} on this device`,
      ];
      const taken = list(places.filter((place) => typeof place === 'string'));
      return `${game}, ${common.points(points)}${taken ? `: ${taken}!` : '. Good game!'}`;
    },
    refused: 'Runs that the site refused',
    refusal: (error) => REFUSALS[error] ?? 'The site did not accept this run.',
    forget: (name) => `Remove the run by ${name} from the list`,
  },
  settings: {
    language: 'Language',
    automatic: 'System',
    theme: 'Colors',
    themes: { system: 'System', light: 'Light', dark: 'Dark' },
    sound: 'Sound',
    on: 'On',
    off: 'Off',
    server: 'Ranking site',
    address: 'Address',
    example: 'ranking.school.example',
    test: 'Save and test',
    withDefault: (address) => `Left blank, it is ${address}.`,
    withoutDefault: 'Left blank, nothing leaves this device.',
    version: (version) => `Pino a Pino, version ${version}`,
  },
  free: {
    unranked: 'Nothing here counts for the ranking, and your runs stay as they are.',
    carryOn: (game) => `Continue ${game}`,
    draw: 'Draw a figure',
    review: 'REVIEW the last',
    code: 'Got a code?',
    codeHelp: 'Paste the message',
    open: 'Open',
    practise: 'Practice a level',
    variation: 'Build a variation',
    playVariation: 'Play the variation',
    instead: (spots) =>
      `With that hole empty, it is impossible to get down to one. With ${list(spots, 'disjunction')}, you can!`,
    figures: 'Your figures',
    playFigure: (name) => `Play ${name}`,
    editFigure: (name) => `Edit ${name}`,
    deleteFigure: (name) => `Delete ${name}`,
  },
  editor: {
    clear: 'Clear',
    name: 'Name of the figure',
    keep: 'Save',
    drawn: (spot, filled) => `Marble ${filled ? 'put on' : 'taken from'} ${spot}.`,
    verdicts: {
      'too-small': 'Tap the holes to add and remove marbles.',
      solvable: 'It can be solved, right in the center!',
      elsewhere: 'It can be solved, but not in the center.',
      impossible: 'It cannot be solved: more than one is always left.',
      unknown: 'There was no time to find out. It may have a solution!',
    },
  },
  daily: {
    difficulty: (level, levels) => `Difficulty ${level} of ${levels}`,
    par: (moves) => `It can be solved in ${moves}.`,
    again: 'Play again',
    streak: 'Days in a row',
    bestStreak: 'Best',
    previousMonth: 'Previous month',
    nextMonth: 'Next month',
    solved: (games) => `: you solved ${list(games)}`,
  },
};
