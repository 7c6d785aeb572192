import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sample } from '../../../test/support/sample.ts';
import { readOrders, readPosts, splitChannel } from './index.ts';
import { loadBatch } from './testing/batches.ts';
import { channel, FIELD, summary, template } from './testing/field.ts';

const BATCHES = ['first-form', 'first-plain'].map((name) => loadBatch(name));

/** Each post that is by itself one clean order, with the words that it was read as. */
const ORDERS = BATCHES.flatMap(({ campaign, cases }) =>
  cases.flatMap(({ text }) => {
    const posts = splitChannel(text);
    const { orders, problems, warnings, queries } = readOrders(campaign, posts);
    const clean = posts.length === 1 && orders.length === 1 && problems.length + warnings.length + queries.length === 0;
    return clean ? { campaign, post: posts[0], ...orders[0] } : [];
  }),
);

/** The places beside an order's words where a further word becomes part of a named aside. */
function joinsAside(above, below) {
  const inTracker = /tracker|movement\/action/i.test(above) && !/\n\W*(?:start|end)/i.test(above);
  const byCallsign =
    /call ?sign|^\W*(?:unit|name)\b/i.test(above.split('\n').at(-1)) ||
    (!above.includes(':') && /\n\W*(?:cool|equip|pos)/i.test(below));
  return inTracker || byCallsign || /\b(?:the|an?|and) ?$/i.test(above);
}

const marked = (text) => {
  const [{ words }] = readPosts(FIELD, channel(['ash', text]));
  return words.map(({ text: run, as }) => (as === 'order' ? `[${run}]` : as === 'unread' ? `{${run}}` : run)).join('');
};

describe('MC-49: every word is accounted for', () => {
  test.each([
    [
      'hi all, BISON advances to E3 because the road is open',
      'hi all, [BISON advances to E3] because the road is open',
    ],
    ['BISON advance E3, then flumph the wibble', '[BISON advance E3, then] {flumph} the wibble'],
    [
      '**Callsign:** BISON\nMovement: ~~D3~~ E3\nRP: Onward!',
      '**Callsign:** [BISON]\nMovement: ~~D3~~ [E3]\nRP: Onward!',
    ],
  ])('%j', (text, expected) => {
    expect(marked(text)).toBe(expected);
  });

  test("an unread word in the order's own clause is a problem that offers the rest", () => {
    const { orders, problems } = readOrders(FIELD, 'BISON assault flumphish E3');
    expect(orders).toEqual([]);
    expect(problems).toMatchObject([
      { reason: '"flumphish" was not understood.', readings: [{ type: 'assault', path: [[54, 30]] }] },
    ]);
  });

  test('one in a later clause is a warning that quotes it', () => {
    const { orders, warnings } = readOrders(FIELD, 'BISON assault E3. Flumph the wibble.');
    expect(orders).toHaveLength(1);
    expect(warnings).toMatchObject([
      { unit: 'BISON', reason: '"Flumph the wibble" was not understood, and is passed over.' },
    ]);
  });

  test('the claims on a post cover its text exactly once, however it is damaged', () => {
    const noise = fc.oneof(
      fc.constantFrom('~~', '*', '\n', '\r\n', '(', '"', ' or ', '@', '😀', '```', ':'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    const covered = fc.property(
      fc.constantFrom(...ORDERS),
      fc.array(fc.tuple(fc.nat(), noise), { maxLength: 4 }),
      ({ campaign, post }, cuts) => {
        const text = cuts.reduce(
          (rest, [at, put]) => rest.slice(0, at % rest.length) + put + rest.slice(at % rest.length),
          post.text,
        );
        for (const { words } of readPosts(campaign, [{ ...post, text }])) {
          expect(words.map((word) => word.text).join('')).toBe(text);
          expect(words.filter((word, index) => word.text === '' || word.as === words[index - 1]?.as)).toEqual([]);
        }
      },
    );
    fc.assert(covered, { seed: 49, numRuns: sample(400, 5000) });
  });

  test('in a file too long to be a message, each order has its own lines', () => {
    const lines = Array.from({ length: 400 }, (_, index) => (index % 2 ? 'BISON hold # for now' : 'FOX-1 dig in'));
    const statements = readPosts(FIELD, lines.join('\n'));
    expect(statements.map(({ words }) => words.map(({ text }) => text).join(''))).toEqual(lines);
  });

  test('a nonsense word put anywhere outside role-play and the named asides gives a note', () => {
    const nonsense = fc.constantFrom('zorblat', 'flumph', 'Quazzle', 'grelk', 'SNIRP');
    // Every gap within the order's own words, and at either end of a run of them.
    const gaps = ORDERS.flatMap(({ post, words }, index) => {
      let at = 0;
      return words.flatMap(({ text, as }) => {
        const start = at;
        at += text.length;
        const inner = [...text.matchAll(/ /g)].map((space) => start + space.index);
        const ends = [
          /\s/.test(post.text[start - 1] ?? ' ') ? [start] : [],
          /\s/.test(post.text[at] ?? ' ') ? [at] : [],
        ].flat();
        return as === 'order' ? [...inner, ...ends].map((gap) => ({ index, gap })) : [];
      });
    });
    const noted = fc.property(fc.constantFrom(...gaps), nonsense, ({ index, gap }, word) => {
      const { campaign, post } = ORDERS[index];
      const [above, below] = [post.text.slice(0, gap), post.text.slice(gap)];
      const { orders, problems, warnings, queries } = readOrders(campaign, [
        { ...post, text: `${above} ${word} ${below}` },
      ]);
      if (problems.length + warnings.length + queries.length > 0) return;
      const line = `${above.split('\n').at(-1)} ${word} ${below.split('\n')[0]}`;
      const [{ order, words }] = orders;
      // A special order takes every word to the GM.
      if (order.text?.includes(word)) return;
      expect(words.find(({ text }) => text.includes(word)).as, line).toBe('aside');
      expect(joinsAside(above, below), line).toBe(true);
    });
    fc.assert(noted, { seed: 49, numRuns: sample(1200, 20_000) });
  });
});

describe('MC-5: talk by another author never changes an order', () => {
  const TALK = [
    'U cannot reach T',
    "U can't reach T",
    '@ash U can´t reach T, so I gave you T',
    'U is going to T',
    'U should V T',
    'U will V T I bet',
    'is U going to V T?',
    'U, V T please',
    'nice one U',
    'U going to T is brave',
    'no wait, T',
    'actually make that T',
    'cancel that',
    '*T',
    'and face north',
    'I have U on T',
    'U holds the record',
    'U digs in every week lol',
    'U got wrecked at T',
    'Movement: T',
    'V T instead',
    'I think U Vs T',
    'sorry, U to T',
    'U: cancel my order',
    'if U Vs T I will follow',
    '> U V T\nthat was last week, right?',
    'U Vs T',
  ];

  test('whatever it says of the unit', () => {
    const remark = fc.tuple(
      fc.constantFrom(...TALK),
      fc.constantFrom('advance', 'assault', 'bombard', 'move', 'hold'),
      fc.nat(),
    );
    const stands = fc.property(
      fc.nat(ORDERS.length - 1),
      fc.array(remark, { minLength: 1, maxLength: 3 }),
      (which, remarks) => {
        const { campaign, post, order } = ORDERS[which];
        const talk = remarks.map(([words, verb, seed], index) => {
          const tile =
            campaign.board.grid.labels === 'numbers'
              ? `0${(seed % 9) + 1}.1${seed % 7}`
              : `${'CDEFG'[seed % 5]}${(seed % 9) + 1}`;
          const text = words.replace(/\b(?:U|T|V)(?=s?\b)/g, (slot) => ({ U: order.unit, T: tile, V: verb })[slot]);
          return { text, line: 50 + index, author: 'a bystander' };
        });
        const after = readOrders(campaign, [post, ...talk]).orders.find((read) => read.order.unit === order.unit);
        expect(after?.order).toEqual(order);
        expect(after?.post).toBe(post);
      },
    );
    fc.assert(stands, { seed: 5, numRuns: sample(500, 10_000) });
  });

  test("a Tac-Com's reply, and the player's thanks, say nothing of the unit", () => {
    const posts = channel(
      ['Bee', template('ORGAN', 'none', 'Bombard L10')],
      ['Tac', "@Bee ORGAN can't reach L10, so I gave you F6"],
      ['Bee', 'oops, thanks'],
    );
    expect(readPosts(FIELD, posts).map(({ unit, post }) => [unit, post.author])).toEqual([['ORGAN', 'Bee']]);
    expect(summary(posts)).toEqual({ ORGAN: '?' });
  });
});
