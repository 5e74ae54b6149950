// APRENDER: both courses, with every lesson open.

/** @import { ChapterView, CourseView, LearnView, LessonCard } from '../bindings' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { button, control } from '../widgets/buttons.js';
import { boardMarks } from '../widgets/lesson-marks.js';
import { menuPage } from '../widgets/page.js';
import { picture } from '../widgets/picture.js';
import { stars } from '../widgets/stars.js';

/** @param {LearnView} learn */
export function render({ courses }) {
  return menuPage(
    'learn',
    t.common.pages.learn,
    h('div.course-starts', null, courses.map(startButton)),
    h('div.columns', null, courses.map(course)),
  );
}

/** One press leads to a board, with no need to read the list. @param {CourseView} view */
function startButton({ game, done, next, chapters }) {
  const words = t.lessons;
  return control(
    'course-start.panel',
    { type: 'open-lesson', level: next },
    { 'data-action': 'continue-course', 'data-of': game },
    picture(chapters[chapters.length - 1].board),
    h('strong', null, t.games[game].name),
    ' ',
    h('span.button.green', null, h('span', null, done ? words.carryOn : words.start)),
  );
}

/** @param {CourseView} view */
function course({ game, done, lessons, chapters }) {
  return h(
    'section.stack',
    null,
    h(
      'header.course-head',
      null,
      h('h2', null, t.games[game].name),
      h('p.soft.small', null, t.lessons.done(done, lessons)),
    ),
    chapters.map(chapter),
  );
}

/** @param {ChapterView} view */
function chapter({ topic, board, marks, lessons }) {
  const words = t.lessons.topics[topic];
  return h(
    'section.course-chapter.panel',
    null,
    picture(board, { marks: boardMarks(marks, board) }),
    h('header', null, h('h3', null, words.title), h('p.soft.small', null, words.about)),
    h(
      'div.lesson-buttons',
      null,
      lessons.map(lessonButton),
      topic === 'discovery' &&
        button({ type: 'open', page: 'discoveries' }, t.lessons.table.title, { look: 'blue' }),
    ),
  );
}

/** @param {LessonCard} card */
function lessonButton({ lesson, stars: won, begun, isNext }) {
  const words = t.lessons;
  const solved = lesson.serial === null ? null : lesson.serial - 1;
  const state = solved === null ? won > 0 && t.common.stars(won) : words.solved(solved);
  const name = `${words.topics[lesson.topic].title}: ${words.topics[lesson.topic].lesson(lesson.number)}`;
  const label = [name, state, begun && words.begun].filter(Boolean).join(', ');
  return control(
    `button.lesson-button${isNext ? '.yellow' : won > 0 || solved ? '.green' : ''}`,
    { type: 'open-lesson', level: lesson.id },
    { 'data-level': lesson.id, 'data-stars': won, 'aria-label': label, title: name },
    h('span', null, String(lesson.number)),
    solved === null ? stars(won) : h('small', null, `✓ ${t.common.format.number(solved)}`),
  );
}
