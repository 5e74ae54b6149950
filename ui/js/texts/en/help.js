// HOW TO PLAY.

import { plates } from '../plates.js';
import common from './common.js';

const { points } = common;
const { number } = common.format;

/** @type {import('../index.js').Texts['help']} */
export default {
  chapters: 'Chapters',
  generalTitle: 'In both games',
  phaseFacts: (moves, perStar, seconds) => [
    moves,
    `${number(perStar)} a star`,
    `bonus for ${number(seconds)} s`,
  ],

  games: {
    hanoi: ({ phases, maxPoints }) => [
      {
        title: 'The challenge',
        paragraphs: [
          'The tower starts on the first peg and must arrive whole on the last. Stopping on the middle one does not count.',
        ],
        pictures: [
          { board: plates.towerStart, caption: 'It starts like this' },
          { board: plates.towerEnd, caption: 'It ends like this' },
        ],
      },
      {
        title: 'The rules',
        list: [
          'You carry one disc at a time, always from the top of a pile.',
          'It lands on a free peg or on a wider disc.',
          'Picked a forbidden peg? The disc stays in your hand. Changed your mind? Put it back, and no move is counted.',
        ],
        pictures: [{ board: plates.towerRings, caption: 'A green ring marks where the disc can land' }],
      },
      {
        title: 'Levels and stars',
        list: [
          '3 stars for not one move over the minimum.',
          '2 stars for going over the minimum by up to half of it, rounded up.',
          '1 star for getting there, however long it takes.',
        ],
        paragraphs: [
          `There are ${phases.length} towers, together worth up to ${points(maxPoints)}. The last matches the toy that came out in 1883.`,
        ],
        phases: true,
      },
      {
        title: 'Tricks to get started',
        list: [
          'Count the discs. If odd, open with the smallest to the last peg; if even, to the middle one.',
          'Move the smallest every other turn, always circling the pegs the same way.',
          'In between, only one move is allowed without it. Make that one.',
          'A big tower is just a disc with a smaller tower on top. Solve the smaller one first.',
        ],
      },
      {
        title: 'Why the minimum is 2ⁿ − 1',
        paragraphs: [
          'The biggest disc can cross only when all the others are together on the middle peg. So you move the smaller tower, carry the biggest across, and move the smaller tower again.',
          'One more disc costs double, plus one: 1, 3, 7, 15, 31… Each is one short of 2, 4, 8, 16, 32. With n discs, that makes 2ⁿ − 1 moves.',
        ],
        pictures: [
          { board: plates.smallerAside, caption: '7 moves' },
          { board: plates.largestAcross, caption: '+ 1 move' },
          { board: plates.smallerBack, caption: '+ 7 moves = 15' },
        ],
      },
      {
        title: 'The legend of the 64 discs',
        paragraphs: [
          'The story goes that the monks of a temple are at work on a tower of 64 golden discs, and that their last move will be the end of the world.',
          'Sleep well: it takes 18,446,744,073,709,551,615 moves. At one a second, with no mistakes, they need about 585 billion years.',
        ],
      },
      {
        title: 'Variations',
        paragraphs: [
          'In Free play, the tower has 3 to 10 discs and 3 to 5 pegs, and may end on any peg but the first. More pegs make the way much shorter.',
        ],
        pictures: [{ board: plates.fivePegs, caption: 'Five pegs give more room' }],
      },
      {
        title: 'On the keyboard',
        keys: [
          [['←', '→', 'A', 'D'], 'choose a peg'],
          [['Enter', 'Space'], 'pick up and drop the disc'],
          [['1', '2', '3', '4', '5'], 'pick up and drop right on that peg'],
        ],
      },
    ],

    resta1: ({ phases, maxPoints }) => [
      {
        title: 'The challenge',
        paragraphs: [
          'Every jump takes one marble off the cross of 33 holes. You win when one is left, and win in style when it is in the center. The colors change nothing.',
        ],
        pictures: [
          { board: plates.beforeJump, caption: 'Hop over a neighbor…' },
          { board: plates.afterJump, caption: '…and the neighbor leaves' },
        ],
      },
      {
        title: 'The rules',
        list: [
          'A jump goes over a single marble, right next to yours, and ends in the empty hole just behind it.',
          'Across and up or down are fine; diagonals are not.',
          'When you pick up a marble, green rings show where it can go. One with no jump stays put.',
          'Stuck with two or more? The game says NO JUMPS LEFT, and you choose between UNDO and RESTART.',
        ],
      },
      {
        title: 'Levels and stars',
        list: ['3 stars if the last marble stops in the center.', '2 stars if it stops in any other hole.'],
        paragraphs: [
          `There are ${phases.length} figures, together worth up to ${points(maxPoints)}. Every one can end in the center.`,
        ],
        phases: true,
      },
      {
        title: 'Tricks to get started',
        list: [
          'Empty the arms of the cross first, and bring the game to the middle.',
          'Keep the group together: a stray marble can neither jump nor be jumped.',
          'Before you jump, see which holes will open and which will close.',
          'On the full board you cannot start wrong: every first jump lands in the center.',
        ],
      },
      {
        title: 'Variations',
        paragraphs: [
          'Over more than three centuries, the game has taken many shapes. In Free play you choose the empty hole, allow diagonals, draw your own figures and try the French board.',
          'The French board hides a surprise: with the center empty and straight jumps only, it has no solution. Start from c1, d2 or d3. The letter is the column from the left, and the number is the row from the top.',
        ],
        pictures: [
          { board: plates.english, caption: 'English, 33 holes' },
          { board: plates.french, caption: 'French, 37 holes' },
        ],
      },
      {
        title: 'On the keyboard',
        keys: [
          [['←', '↑', '↓', '→'], 'move over the holes'],
          [['W', 'A', 'S', 'D'], 'do the same'],
          [['Enter', 'Space'], 'pick up the marble and jump'],
        ],
      },
    ],
  },

  general: [
    {
      title: 'Points',
      list: [
        'A star earns 100 points on level 1, 200 on level 2, and so on.',
        'Speed earns up to 100 a level. The bar drains with the clock, which stops in the pause.',
        'After the last level, your total competes for the TOP 5. With no internet, it waits and is sent later.',
      ],
    },
    {
      title: 'A little help',
      list: [
        'UNDO is free, as often as you like. Only the time does not come back.',
        'HINT lights a good move and says why, or tells you how far to undo. In return, the level is worth 2 stars at most.',
        'REVIEW, after a level, shows where you went wrong and lets you try again from there.',
        'In Free play, Show me solves the puzzle before your eyes.',
      ],
    },
    {
      title: 'Stop whenever you like',
      paragraphs: [
        'Nobody loses a level or a life. The device saves each game, and from level 2 on you come back with CONTINUE or begin anew with START OVER. In the pause, RESTART THE LEVEL sets the board up again.',
        'And every day brings a new puzzle of each game, the same for everyone: gentle on Monday, tough on Sunday.',
      ],
    },
    {
      title: 'On the keyboard',
      keys: [
        [['Z', 'Ctrl+Z'], 'undo'],
        [['H'], 'asks for a hint'],
        [['Esc', 'P'], 'pause and go back'],
        [['Tab'], 'goes through the buttons'],
      ],
    },
  ],
};
