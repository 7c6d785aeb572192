import { describe, expect, test } from 'vitest';
import { openGame } from '../../formats/game-file.ts';
import { CAMPAIGN } from '../../formats/testing/files.ts';
import { readOrders, reviewStatements, writeOrder } from '../reader/index.ts';
import { postsInFiles, readChannelFile, roundPosts, roundStatements } from './index.ts';
import { EXPORTS, FORMS, formsOf } from './testing/forms.ts';

const { state } = openGame(CAMPAIGN, { seed: 's' });
const say = (day, by, text, more = {}) => ({ day, by, text, ...more });
const OPEN = say(1, 'gm', 'Round 6 is open.');

function read(...texts) {
  const round = postsInFiles(
    state,
    texts.map((text, index) => readChannelFile(text, `file ${index + 1}`)),
  );
  const { orders, queries } = reviewStatements(state, roundStatements(state, round));
  return {
    posts: round.posts,
    orders: orders.map(({ plan }) => `${plan.unit} ${plan.tile}`),
    queries: queries.map(({ post, readings }) => [post.author, ...readings.map((order) => writeOrder(state, order))]),
    summary: round.selections.map(({ summary }) => summary).join('\n'),
  };
}

describe.each(FORMS)('as %s', (form) => {
  const heard = (...conversation) => read(formsOf(conversation)[form]);
  const [first, last] = [say(2, 'pell', 'ALPHA advance B3'), say(9, 'wick', 'TAXI advance D2')];
  const BOTH = ['ALPHA B3', 'TAXI D2'];

  test.each([
    ['gm', '@everyone Round 6 is open until Friday!'],
    ['gm', 'Round 6 is open.'],
    ['gm', 'Round 6 orders due tomorrow'],
    ['deputy', '@here Round 6 is open!'],
    ['lurker', "Turn 7 begins. I can't wait"],
    ['lurker', 'Round 7 is open'],
    ['lurker', 'Round 7'],
    ['pell', 'Round 6 has begun!'],
  ])('%s saying "%s" moves no bounds', (by, text) =>
    expect(heard(OPEN, first, say(3, by, text), last).orders).toEqual(BOTH),
  );

  test.each([
    ['gm', '@everyone Round 6 is open until Friday!'],
    ['gm', 'Reminder!\nRound 6 is open'],
    ['gm', 'Round 6 orders due tomorrow'],
    ['pell', 'Round 6 is open!'],
    ['taccom', 'Round 6: everyone push east'],
    ['lurker', "Turn 7 begins. I can't wait"],
  ])('nor does %s saying "%s" where the opening is out of sight', (by, text) =>
    expect(heard(first, say(3, by, text), last).orders).toEqual(BOTH),
  );

  test('posts above the announcement and below the next are left out, and counted', () => {
    const { orders, summary } = heard(
      say(1, 'pell', 'ALPHA advance B3'),
      say(2, 'gm', 'Round 6 is open'),
      say(3, 'wick', 'TAXI advance D2'),
      say(4, 'gm', 'Round 7 is open until Friday'),
      say(5, 'wick', 'TAXI advance C3'),
    );
    expect(orders).toEqual(['TAXI D2']);
    expect(summary).toMatch(
      /^Read 1 of 5 messages, leaving out 2 from before round 6 .* and 2 from after a later round/,
    );
  });

  test('a second GM may open the round, and an opening that was not heeded is said', () => {
    const { orders, summary } = heard(
      say(1, 'gm', 'Round 5 is open'),
      first,
      say(3, 'deputy', 'Round 6 is open until Friday'),
      say(4, 'lurker', 'Round 7 is open'),
      last,
    );
    expect(orders).toEqual(['TAXI D2']);
    expect(summary).toMatch(/moved no bounds.*\(line \d+, lurker\)/);
  });

  test("a round that the bot rolls back keeps its orders, and not the next round's", () => {
    const bot = (day, text) => say(day, 'Referee', text, { bot: true });
    const { orders } = heard(
      bot(1, '**Round 6 is open.**'),
      first,
      bot(3, '**Round 7 is open.**'),
      say(4, 'pell', 'ALPHA advance A2'),
      bot(5, '**The GM has rolled back round 6.** Its report no longer stands. The round is open again.'),
      last,
    );
    expect(orders).toEqual(BOTH);
  });

  test('an order in the announcement is a query, unless it is called an example', () => {
    expect(heard(say(1, 'gm', 'Round 6 is open\nALPHA advance B3'), last).queries).toEqual([
      ['gm', 'ALPHA advance B3'],
    ]);
    expect(heard(say(1, 'gm', 'Round 6 is open. Like this:\nALPHA advance B3'), last)).toMatchObject({
      orders: ['TAXI D2'],
      queries: [],
    });
  });

  test('only pictures are pictures, and other files are named', () => {
    const [post] = heard(OPEN, say(2, 'pell', '', { files: ['route.png', 'message.txt', 'plan.pdf'] })).posts;
    expect(post).toMatchObject({
      text: '',
      pictures: [expect.stringMatching(/^(route.png|Image)$/)],
      files: ['message.txt', 'plan.pdf'],
    });
  });

  test("our own answers are passed over, and a player's tick is not", () => {
    const bot = (day, text) => say(day, 'Referee', text, { bot: true });
    const { posts, orders, queries, summary } = heard(
      OPEN,
      first,
      bot(3, '✅ **ALPHA**: Advance to B3'),
      say(4, 'pell', 'ALPHA advance A2'),
      bot(
        5,
        '❌ **TAXI**: Two tiles are named. (MC-49)\nDid you mean one of these?\n- `TAXI advance C3`\n- `TAXI advance C1`\n-# TAXI holds unless you edit your post or post again.',
      ),
      say(6, 'wick', '✅ TAXI: advance D2'),
    );
    expect(posts.map(({ author }) => author)).toEqual(['pell', 'pell', 'wick']);
    expect(orders).toContain('ALPHA A2');
    expect(queries).toEqual([]);
    expect(summary).toContain("2 of Sandtable's own");
  });

  test("an order below a copy of the bot's words is its author's", () => {
    const text = 'Did you mean this?\n- `ALPHA advance A2`\nALPHA advance B3';
    expect(heard(OPEN, say(2, 'pell', text)).orders).toEqual(['ALPHA B3']);
  });

  test.each([
    "[12/03/2552 06:40] Tank commander's log",
    '[3/2/2026 06:40] Log',
    '[3/2/2026 6:40 AM] Log',
    '[06:40] Log:',
    "Commander's log — 12/03/2552 06:40",
    'Log — 06:40',
  ])('the stamp "%s" in role-play starts no message', (stamp) => {
    const text = `Unit Callsign: ALPHA\nMovement: B3\nAction: Advance\nRP:\n${stamp}\nTAXI moves to D2 behind us.`;
    const { posts, orders } = heard(OPEN, say(2, 'pell', text), say(3, 'wick', 'hello'));
    expect(posts.map((post) => post.text)).toEqual([text, 'hello']);
    expect(orders).toEqual(['ALPHA B3']);
  });

  test('parts are read by time, with one set of bounds, and what they share is read once', () => {
    const week = [
      say(1, 'wick', 'TAXI advance C3'),
      say(2, 'gm', 'Round 6 is open'),
      say(3, 'pell', 'ALPHA advance B3'),
      say(4, 'pell', 'ALPHA advance A2'),
    ];
    const [early, middle, late] = [week.slice(0, 1), week.slice(1, 3), week.slice(2)].map(
      (part) => formsOf(part)[form],
    );
    const { posts, orders, summary } = read(late, early, middle);
    expect(posts.map(({ text }) => text)).toEqual(['ALPHA advance B3', 'ALPHA advance A2']);
    expect(orders).toEqual(['ALPHA A2']);
    expect(summary).toMatch(/^Read 2 of 4 messages[^\n]*\(file 3, line \d+\)\.$/);
    expect(read(late, 'ALPHA advance A1', middle).orders).toEqual(['ALPHA A1']);
    expect(read(middle, 'ALPHA advance A1', late).orders).toEqual(['ALPHA A2']);
    expect(read(late, formsOf(week.slice(0, 3)).json).posts).toHaveLength(2);
  });
});

describe.each(EXPORTS)('an export as %s', (form) => {
  test('is read oldest first when it was made in reverse, even within one minute', () => {
    const week = [
      OPEN,
      say(2, 'pell', 'ALPHA advance B3'),
      say(3, 'pell', 'ALPHA advance A1', { hour: 11 }),
      say(3, 'pell', 'ALPHA advance B1'),
      say(3, 'pell', 'ALPHA advance A2'),
    ];
    expect(read(formsOf(week, { reverse: true })[form]).posts.map(({ text }) => text)).toEqual(
      week.slice(1).map(({ text }) => text),
    );
  });

  test('says that every message is blank, and why', () => {
    const { summary } = read(formsOf([say(1, 'gm'), say(2, 'pell'), say(3, 'wick')])[form]);
    expect(summary).toMatch(/Every message is blank\..*Message Content intent/);
    expect(read(formsOf([OPEN, say(2, 'pell')])[form]).summary).toMatch(
      /1 message has nothing to read.*\(line \d+, pell\)/,
    );
  });
});

describe.each(['json', 'api', 'text', 'paste'])('%s shows forwards', (form) =>
  test("and one is its sender's order", () => {
    const forward = 'Unit Callsign: ALPHA\nMovement: A2\nAction: Advance';
    const { posts, orders } = read(
      formsOf([OPEN, say(2, 'pell', 'ALPHA advance B3'), say(3, 'pell', '', { forward }), say(4, 'wick', 'hi')])[form],
    );
    expect(orders).toEqual(['ALPHA A2']);
    expect(posts.map(({ author, text, replyTo }) => [author, text.trim(), replyTo]).slice(1)).toEqual([
      ['pell', forward, undefined],
      ['wick', 'hi', undefined],
    ]);
  }),
);

describe.each(['json', 'api', 'paste'])('%s shows replies and bots', (form) => {
  const heard = (...conversation) => read(formsOf([OPEN, ...conversation])[form]);
  const orders = [say(2, 'Pell Mell', 'ALPHA advance B3'), say(3, 'Pell Mell', 'TAXI advance D2')];
  const PARENT = { author: 'Pell Mell', text: 'ALPHA advance B3' };

  test('a reply knows its parent, and its preview is no order', () => {
    const { posts, orders: given } = heard(...orders, say(4, 'Pell Mell', 'no wait, A2', { replyTo: 1 }));
    expect(posts.map(({ text }) => text)).toEqual(['ALPHA advance B3', 'TAXI advance D2', 'no wait, A2']);
    expect(posts[2].replyTo).toEqual({ ...PARENT, id: posts[0].id });
    expect(given).toEqual(['ALPHA A2', 'TAXI D2']);
  });

  test('a reply to our answer is about the post that was answered', () => {
    const answer = say(4, 'Referee', '✅ **ALPHA**: Advance to B3', { bot: true, replyTo: 1 });
    expect(heard(...orders, answer, say(5, 'Pell Mell', 'no wait, A2', { replyTo: 3 })).posts[2].replyTo).toMatchObject(
      PARENT,
    );
  });

  test("a proxy's order is a query, and a bot's echo or chatter is not", () => {
    const bot = (day, by, text) => say(day, by, text, { bot: true });
    const reading = heard(
      orders[0],
      bot(3, 'Echo', 'ALPHA advance B3'),
      bot(4, 'Captain Vale', 'TAXI advance D2'),
      bot(5, 'Levels', 'GG, you reached level 5!'),
    );
    expect(reading).toMatchObject({ orders: ['ALPHA B3'], queries: [['Captain Vale', 'TAXI advance D2']] });
    expect(reading.summary).toContain('3 from bots');
  });
});

test("a bot's embed is read for an order, and a person's is not", () => {
  const embeds = [
    {
      title: 'Orders',
      fields: [
        { name: 'Callsign', value: 'ALPHA' },
        { name: 'Movement', value: 'Advance to B3' },
      ],
    },
  ];
  const by = (author) => read(JSON.stringify([{ content: '', embeds, author }]));
  expect(by({ username: 'Forms', bot: true }).queries).toEqual([['Forms', 'ALPHA advance B3']]);
  expect(by({ username: 'pell' })).toMatchObject({ orders: [], queries: [] });
  const text = formsOf([OPEN, say(2, 'Forms', '\n{Embed}\nALPHA advance B3')]).text;
  expect(read(text).queries).toEqual([['Forms', 'ALPHA advance B3']]);
});

test('of two exports of one message, the later edit is read', () => {
  const version = (content, edited_timestamp) =>
    JSON.stringify([{ id: '1', timestamp: '2026-03-02T10:00:00Z', edited_timestamp, content }]);
  const { posts } = read(version('ALPHA advance A2', '2026-03-02T11:00:00Z'), version('ALPHA advance B3', null));
  expect(posts).toMatchObject([{ text: 'ALPHA advance A2', time: Date.parse('2026-03-02T10:00:00Z') }]);
});

test.each([
  ['28/02/2026 18:00', '01/03/2026 09:00'],
  ['2/28/2026 6:00 PM', '3/1/2026 9:00 AM'],
  ['3/12/2026 6:00 PM', '4/1/2026 9:00 AM'],
  ['12/03/2026 18:00', '01/04/2026 09:00'],
  ['01.03.2026 09:00', '01.03.2026 18:00'],
  ['2026. 3. 1. 오전 11:00', '2026. 3. 1. 오후 1:00'],
  ['01-Mar-26 11:00 AM', '01-Mar-26 01:00 PM'],
])('a text export stamped %s and %s is read in that order, whichever way it was made', (...stamps) => {
  const messages = stamps.map((stamp, index) => `[${stamp}] pell\nmessage ${index}\n\n`);
  for (const listed of [messages, messages.toReversed()]) {
    const text = ['='.repeat(62), 'Guild: Club', '='.repeat(62), '', ...listed].join('\n');
    expect(read(text).posts.map((post) => post.text)).toEqual(['message 0', 'message 1']);
  }
});

test('a text export keeps its order over the hour that the clocks go back', () => {
  const stamps = ['24.10.2026 12:00', '25.10.2026 02:50', '25.10.2026 02:10', '25.10.2026 09:00'];
  const text = `${'='.repeat(62)}\nGuild: Club\n\n${stamps.map((stamp) => `[${stamp}] pell\nhi\n\n`).join('\n')}`;
  expect(read(text).posts.map(({ sentAt }) => sentAt)).toEqual(stamps);
});

test('a paste that loses nothing gives no account, and a file with no headers is never cut', () => {
  expect(roundPosts(state, 'pell — Today at 1:00 PM\nALPHA advance B3').selection).toBeUndefined();
  expect(read('TAXI advance D2\nRound 6 is open\nALPHA advance B3').orders).toHaveLength(2);
});

test("a program that hands over a paste does not get the bot's offers as orders", () => {
  const answer =
    '❌ ALPHA: No. (MC-49)\nDid you mean this?\nALPHA advance B3\nALPHA holds unless you edit your post or post again.';
  expect(readOrders(state, `Referee\nAPP\n — Today at 1:00 PM\n${answer}`)).toMatchObject({ orders: [], problems: [] });
});
