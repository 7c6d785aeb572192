import { useMemo } from 'react';
import { isInPlay, unitsOf, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { useGameQuery } from '../api/game.ts';
import { isUnder, type BoardScope } from '../campaign/command.ts';
import { useCampaign } from '../campaign/context.ts';

/** A command's units that are owed an order, each with the player who has claimed it in place of the one on the roster. */
export function useCommandUnits(command: BoardScope): Unit[] {
  const { view } = useCampaign();
  const callsigns = useGameQuery('GET /api/campaigns/:game/callsigns').data;
  return useMemo(() => {
    // A seat that was given no name goes by its callsign.
    const named = (callsigns ?? []).filter(({ unit, player }) => player !== unit);
    const players = new Map(named.map(({ unit, player }) => [unit, player]));
    return unitsOf(view)
      .filter((unit) => isInPlay(view, unit) && isUnder(command, unit))
      .map((unit) => ({ ...unit, player: players.get(unit.id) ?? unit.player }));
  }, [view, command, callsigns]);
}
