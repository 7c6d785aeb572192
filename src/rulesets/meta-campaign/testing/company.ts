import { pointNamed } from '../../../geometry/index.ts';
import { metaCampaign } from '../index.ts';
import { campaign } from './table.ts';

const TYPES = {
  /** Never fires back, and has FS to spare. */
  crowd: { class: 'infantry', fs: 50, speed: 1 },
  swarm: { class: 'infantry', fs: 20, speed: 1, tags: ['horde'] },
  hulk: { class: 'vehicle', hits: 9, armour: 3, speed: 2, tags: ['subsystems'] },
  ghost: {
    class: 'infantry',
    fs: 3,
    speed: 2,
    tags: ['stealth'],
    weapons: [{ name: 'rifles', damage: 'd6', range: 1 }],
  },
  shadow: {
    class: 'vehicle',
    hits: 2,
    speed: 2,
    tags: ['stealth'],
    weapons: [{ name: 'gun', damage: 'd6', range: 3 }],
  },
  twin: {
    class: 'vehicle',
    hits: 3,
    armour: 2,
    speed: 2,
    weapons: [
      { name: 'left', damage: 'd6', range: 2 },
      { name: 'right', damage: 'd6', range: 2, ap: 1 },
    ],
  },
  ship: {
    class: 'aircraft',
    hits: 9,
    speed: 4,
    fuel: 3,
    tags: ['orbital'],
    weapons: [{ name: 'lance', damage: 'd6', range: 1 }],
  },
};
export { TYPES as COMPANY_TYPES };

/** `campaign`, in the V5 edition and with a few plain types. An order's steps are made by `war.steps`. */
export function company(units, scenario = {}) {
  const { types = {}, ...rest } = scenario as Record<string, object>;
  const war = campaign(units, { edition: 'v5', types: { ...TYPES, ...types }, ...rest });
  const point = (place) => (typeof place === 'string' ? pointNamed(war.game.state.board.grid, place) : place);

  /** `'move C2'`, `'load ALPHA'`, `'bombard F5'` or `'set-up'`; or one of those with more details, in a list. */
  const step = (written) => {
    const [words, { at, ...more } = { at: undefined }] = [written].flat();
    const [action, object] = words.split(' ');
    const place = at ?? (/^[A-N]\d+$/.test(object ?? '') ? object : undefined);
    const target = place === object ? undefined : object;
    if (action === 'move') return { action, path: [point(place)] };
    return { action, ...(target && { target }), ...(place && { at: point(place) }), ...more };
  };

  return {
    ...war,
    /** An Advance, or with no move a Hold, made of some steps. */
    steps: (unit, ...written) => [unit, 'advance', { steps: written.map(step) }],
    step,
    odds: (attacker, target, more = {}) => metaCampaign.odds(war.game.state, { attacker, target, ...more }),
  };
}
