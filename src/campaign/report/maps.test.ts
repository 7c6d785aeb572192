import { expect, test } from 'vitest';
import { reviewOrders } from '../../rulesets/meta-campaign/index.ts';
import { intentionsScene, orderedScene, resultScene } from './index.ts';
import { campaign, resolved, unit } from './testing/round.ts';

const stylesOf = ({ marks }, id) =>
  marks.filter((mark) => mark.unit === id).map(({ kind, style }) => `${style} ${kind}`);

test.each([
  ['infantry', 'advance C2', ['advance path']],
  ['infantry', 'advance F2', ['advance path', 'beyond path']],
  ['infantry', 'assault C2', ['assault path']],
  ['infantry', 'maneuver D2', ['maneuver path']],
  ['infantry', 'hold', ['hold spot']],
  ['infantry', 'dig in', ['dig-in spot']],
  ['infantry', 'bombard C2', ['problem spot']],
  ['artillery', 'bombard E2', ['bombarded tiles', 'bombard path']],
  ['engineer', 'construct trench B2', ['construct spot']],
  ['fighter', 'land E5', ['advance path', 'land spot']],
  ['fighter', 'orbit', ['take-off spot']],
])('MC-50: %s on "%s" is drawn as %j', (type, order, styles) => {
  const game = campaign([unit(`ALPHA armco ${type} B2`)], { structures: [{ kind: 'airfield', at: 'E5' }] });
  expect(stylesOf(orderedScene(resolved(game, `ALPHA ${order}`).replay()), 'ALPHA')).toEqual(styles);
});

test('MC-50: an Advance shows its final facing, from where the unit stood', () => {
  const view = campaign([unit('ALPHA armco infantry B2')]).view('armco');
  const { plans, problems } = reviewOrders(view, [{ unit: 'ALPHA', type: 'advance', path: [[30, 18]], facing: 'N' }]);
  // prettier-ignore
  expect(intentionsScene(view, plans, problems).marks).toEqual([
    { kind: 'path', style: 'advance', unit: 'ALPHA', facing: 'N', points: [[18, 18], [30, 18]] },
  ]);
});

test('a unit that sent nothing has no mark', () => {
  expect(orderedScene(resolved(campaign([unit('ALPHA armco infantry B2')]), '').replay()).marks).toEqual([]);
});

test("a side's map draws no enemy order or problem, even if it is handed them", () => {
  const game = campaign([
    unit('ALPHA armco infantry B2'),
    unit('FANG raiders infantry D2'),
    unit('CLAW raiders infantry D3'),
  ]);
  const { plans, problems } = reviewOrders(game.state, [
    { unit: 'FANG', type: 'advance', path: [[54, 18]] },
    { unit: 'CLAW', type: 'orbit' },
  ]);
  expect(intentionsScene(game.state, plans, problems).marks).toHaveLength(2);
  expect(intentionsScene(game.view('armco'), plans, problems).marks).toEqual([]);
});

test('the result has trails, fire, pushes and losses', () => {
  const game = campaign([unit('TITAN armco main-battle-tank B2'), unit('FANG raiders infantry D2')]);
  const scene = resultScene(resolved(game, 'TITAN assault C2', { rolls: { FANG: [1] } }).replay());
  expect(stylesOf(scene, 'TITAN')).toEqual(['trail path', 'hit path']);
  expect(stylesOf(scene, 'FANG').sort()).toEqual(['damage spot', 'miss path', 'push path']);
  expect(scene.marks.find(({ style }) => style === 'damage').label).toBe('−2');
  expect(scene.tokens.find(({ id }) => id === 'FANG').badges).toEqual(['pushed']);
});
