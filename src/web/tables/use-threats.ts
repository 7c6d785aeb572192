import { useMemo, useState } from 'react';
import { tileCount } from '../../geometry/index.ts';
import type { Mark } from '../../kernel/index.ts';
import { recall, remember } from '../ui/remembered.ts';
import { useTable } from './context.ts';
import { MOST_TILES } from './guides.ts';
import { unitOf } from './selection.ts';

/**
 * Where the known enemy can go and what it can hit. With one of the viewer's units in hand, only fire that could harm that unit
 * counts. With any other in hand, only that one is shown.
 */
export function useThreats(held: string | null) {
  const table = useTable();
  const { ruleset, view, units, scene, position } = table;
  const [wanted, setWanted] = useState(() => recall('threats') === 'on');
  const offered = ruleset.threat !== undefined && !view.result && tileCount(scene.board.grid) <= MOST_TILES;
  const inHand = units.find(({ id, health }) => held !== null && id === unitOf(table, held) && health > 0);
  // Someone who only watches is shown what the side to act is up against.
  const own = position.side ?? position.toAct;
  const [target, only] = inHand?.side === own ? [inHand.id, undefined] : [undefined, inHand?.id];

  const marks = useMemo((): Mark[] => {
    if (!wanted || !offered) return [];
    const enemies = units.filter(({ id, side }) => side !== own && (only ?? id) === id);
    const threats = enemies.flatMap(({ id }) => ruleset.threat?.(view, id, target) ?? []);
    return [
      { kind: 'tiles', style: 'enemy-fire', tiles: [...new Set(threats.flatMap(({ hits }) => hits))] },
      { kind: 'tiles', style: 'enemy-reach', tiles: [...new Set(threats.flatMap(({ reach }) => reach))] },
    ];
  }, [wanted, offered, ruleset, view, units, own, only, target]);

  return {
    offered,
    shown: wanted && offered,
    marks,
    caption: marks.some((mark) => mark.kind === 'tiles' && mark.tiles.length > 0)
      ? `Red stripes: where ${only ?? 'the enemy'} could hit${target === undefined ? '' : ` ${target}`}. Purple dots: where it can move.`
      : 'No enemy that you know of threatens anything.',
    toggle: () => {
      remember('threats', wanted ? 'off' : 'on');
      setWanted(!wanted);
    },
  };
}
