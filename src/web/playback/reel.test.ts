import { expect, test } from 'vitest';
import { campaign, resolved, unit } from '../../campaign/report/testing/round.ts';
import { openGame } from '../../formats/game-file.ts';
import { REFEREE, Stream } from '../../kernel/index.ts';
import { readGameFile } from '../../platform/load.ts';
import { metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import { roundReel } from '../history/round-reel.ts';
import { frameAt } from './frame.ts';
import { reelOf } from './reel.ts';

const UNITS = [
  unit('ALPHA armco infantry B2'),
  unit('TUSK armco main-battle-tank B8'),
  unit('R1 raiders infantry E2'),
  unit('LURKER raiders infantry L12'),
];
const ORDERS = 'ALPHA advance to C2\nTUSK advance to C8 then C9\nR1 advance to D2\nLURKER advance to K12';
const play = (gm = {}) => resolved(campaign(UNITS), ORDERS, gm);
const placeOf = (scene, id) => scene.tokens.find((token) => token.id === id)?.at;
const shots = ({ marks }) => marks.filter(({ style }) => style === 'hit');

test('a round plays in its phases', () => {
  const { beats } = roundReel(play().replay());
  expect(beats.map(({ title }) => title)).toEqual(['Orders', 'Movement', 'Combat', 'Losses', 'Result']);
  expect(beats[3].marks).toContainEqual({ kind: 'spot', style: 'damage', unit: 'R1', at: [42, 18], label: '−4' });
});

test('units glide together, each along its own path', () => {
  const reel = roundReel(play().replay());
  const places = (time) => ['ALPHA', 'TUSK', 'R1'].map((id) => placeOf(frameAt(reel, time), id).join());
  expect(places(1)).toEqual(['18,18', '18,90', '54,18']);
  expect(places(1.375)).toEqual(['24,18', '30,90', '48,18']);
  expect(places(2)).toEqual(['30,18', '30,102', '42,18']);
});

test('shots fly one after another', () => {
  const reel = roundReel(play().replay());
  expect([2, 2.1, 3].map((time) => shots(frameAt(reel, time)).length)).toEqual([0, 1, 2]);
});

test('a side watches the enemy that it can see, and no other', () => {
  const reel = roundReel(play().replay('armco'));
  expect(placeOf(frameAt(reel, 1.375), 'R1')).toEqual([48, 18]);
  for (let time = 0; time <= reel.beats.length; time += 0.25) {
    expect(JSON.stringify(frameAt(reel, time))).not.toContain('LURKER');
  }
});

test("an enemy's overruled attack is marked for the side that suffered it", () => {
  const reel = roundReel(play({ overrules: { R1: { damage: 1, against: 'ALPHA' } } }).replay('armco'));
  const marked = reel.beats.flatMap(({ lines }) => lines).filter(({ overruled }) => overruled);
  expect(marked.map(({ text }) => text)).toEqual(['R1 fires on ALPHA: 1 FS.']);
});

test('with no director, each move or attack is a beat of its own', () => {
  const { beats } = reelOf(metaCampaign, play().replay());
  expect(beats.slice(1).map(({ lines }) => lines[0].text)).toEqual([
    'ALPHA moves to C2.',
    'LURKER moves to K12.',
    'R1 moves to D2.',
    'TUSK moves to C9.',
    'ALPHA fires on R1: 4 FS.',
    'R1 fires on ALPHA: 4 FS.',
  ]);
});

test.each(['dust-quick-battle', 'arc-first-contact', 'halo-beacon-valley'])(
  '%s plays back with every token on a real spot, and ends on the position',
  async (name) => {
    const game = openGame((await readGameFile(name)).data, { seed: name, pictures: {} });
    const { ruleset } = game;
    const random = new Stream(name);
    for (let turn = 0; turn < 40 && !game.state.result; turn++) {
      const side = ruleset.toAct(game.state);
      game.play(side, random.pick(ruleset.candidates(game.view(side), side, random)));
    }
    const reel = reelOf(ruleset, game.replay(REFEREE));
    expect(reel.beats.some(({ routes }) => routes.size > 0)).toBe(true);
    const places = reel.beats.flatMap((_, index) => frameAt(reel, index + 0.4).tokens.flatMap(({ at }) => at));
    expect(places.every(Number.isFinite)).toBe(true);
    expect(frameAt(reel, reel.beats.length).tokens).toEqual(ruleset.scene(game.view()).tokens);
  },
);
