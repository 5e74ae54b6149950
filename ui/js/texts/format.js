// Numbers, plurals, lists and dates as a language writes them.

/**
 * Intl's formatters are slow to make, so each is made when first used.
 * @template T
 * @param {() => T} make
 */
function lazily(make) {
  /** @type {T | undefined} */
  let made;
  return () => (made ??= make());
}

/**
 * @param {string} locale
 * @param {string} [firstDay] How a month's first day is written beside the month's name.
 */
export function formatFor(locale, firstDay = '1') {
  const numbers = lazily(() => new Intl.NumberFormat(locale, { maximumFractionDigits: 1 }));
  const plurals = lazily(() => new Intl.PluralRules(locale));
  const lists = {
    conjunction: lazily(() => new Intl.ListFormat(locale, { type: 'conjunction' })),
    disjunction: lazily(() => new Intl.ListFormat(locale, { type: 'disjunction' })),
  };
  /** @type {Record<string, Intl.DateTimeFormat>} */
  const days = {};

  /** Small whole numbers read the same everywhere, and a move counter must be cheap. @param {number} n */
  const number = (n) => (Number.isInteger(n) && n < 1000 ? String(n) : numbers().format(n));

  /**
   * Brazilians say "0 pontos", though CLDR puts their zero with the singular.
   * @param {number} n
   * @param {string} one
   * @param {string} other
   */
  const plural = (n, one, other) => (n >= 1 && n < 2 && plurals().select(n) === 'one' ? one : other);

  /**
   * A calendar day (`2025-12-31`), which no time zone may shift.
   * @param {string} date
   * @param {Intl.DateTimeFormatOptions} options
   */
  function day(date, options) {
    const format = (days[JSON.stringify(options)] ??= new Intl.DateTimeFormat(locale, {
      ...options,
      timeZone: 'UTC',
    }));
    const parts = format.formatToParts(new Date(date));
    const isNamed = options.month === 'long' || options.month === 'short';
    return parts
      .map(({ type, value }) => (isNamed && type === 'day' && value === '1' ? firstDay : value))
      .join('');
  }

  return {
    locale,
    number,
    plural,
    day,
    /** @param {string} one @param {string} other */
    counter: (one, other) => (/** @type {number} */ n) => `${number(n)} ${plural(n, one, other)}`,
    /** @param {string[]} items @param {'conjunction' | 'disjunction'} [type] */
    list: (items, type = 'conjunction') => lists[type]().format(items),
    /** @param {string} instant In RFC 3339. */
    moment: (instant) => new Date(instant).toLocaleString(locale, { dateStyle: 'short', timeStyle: 'short' }),
    /** A duration as `4:07` or `1:04:07`. @param {number} ms */
    clock(ms) {
      const seconds = Math.floor(ms / 1000);
      const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
      const padded = (/** @type {number} */ n) => String(n).padStart(2, '0');
      return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
    },
  };
}

/** Whether goal holes are called the centre. @param {string[]} spots */
export const isCentre = (spots) => spots.join() === 'd4';
