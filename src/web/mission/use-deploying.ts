import { useMemo, useState } from 'react';
import { roundPoint, type Point } from '../../geometry/index.ts';
import {
  planEdit,
  unitsOf,
  whyNotDeploy,
  type DeploymentCommand,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';
import type { CampaignStatus } from '../../server/api/index.ts';
import { newKey } from '../api/client.ts';
import { useGameApi } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { useCampaign } from '../campaign/context.ts';
import { toast } from '../ui/toasts.tsx';

export function commandsUnit({ seat, units = [] }: CampaignStatus, unit: Unit): boolean {
  if (seat.role === 'player') return units.includes(unit.id) && unit.side === seat.side;
  return seat.role === 'gm' || (unit.side === seat.side && [null, unit.battlegroup].includes(seat.battlegroup));
}

/** Some of a seat's units are picked, and then placed, held back or withdrawn together. */
export function useDeploying(isOwn: (unit: Unit) => boolean) {
  const { view, seat } = useCampaign();
  const anywhere = seat.role === 'gm' || undefined;
  const { call } = useGameApi();
  const own = useMemo(
    () => unitsOf(view).filter((unit) => unit.health > 0 && unit.aboard === undefined && isOwn(unit)),
    [view, isOwn],
  );
  const [ticked, pick] = useState<readonly string[]>([]);
  const [asked, ask] = useState<DeploymentCommand | null>(null);
  const picked = own.length === 1 ? own : own.filter(({ id }) => ticked.includes(id));
  const units = picked.map(({ id }) => id);
  const send = useAction(
    (command: DeploymentCommand) =>
      call('POST /api/campaigns/:game/deployment', { body: { round: view.round, key: newKey(), command } }),
    { onDone: () => ask(null) },
  );
  const carryOut = (command: DeploymentCommand) =>
    // Others may have been picked while it was on its way.
    send.mutate(command, { onSuccess: () => pick((now) => now.filter((id) => !command.units.includes(id))) });
  const refusalOf = (unit: Unit, type: DeploymentCommand['type']) => whyNotDeploy(view, unit, type, anywhere);
  const give = (order: DeploymentCommand) => {
    const command = { ...order, anywhere };
    const events = planEdit(view, command);
    // A unit that is refused must not go along, forgotten, with the next that is picked.
    pick(picked.filter((unit) => !refusalOf(unit, command.type)).map(({ id }) => id));
    if (!Array.isArray(events)) toast(events.reason, 'bad');
    // What cannot be taken back is asked about first.
    else if (command.type === 'withdraw-units' || (command.type === 'deploy-units' && view.round > 1)) ask(command);
    else carryOut(command);
  };
  return {
    ...{ own, units, anywhere, pick, asked, ask, carryOut },
    busy: send.isPending,
    /** Why not all of the picked units could be given a command. */
    whyNot: (type: DeploymentCommand['type']) => picked.map((unit) => refusalOf(unit, type)).find(Boolean),
    give: (type: DeploymentCommand['type']) => give({ type, units }),
    place: (at: Point) => give({ type: 'deploy-units', units, at: [...roundPoint(at)] }),
  };
}

export type Deploying = ReturnType<typeof useDeploying>;
