import { LogOut, Pause, Shuffle } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import { boxAround, centreOf } from '../../geometry/index.ts';
import { counted, type Mark, type Scene } from '../../kernel/index.ts';
import { someOf } from '../../kernel/phrases.ts';
import { metaCampaign, zoneOf, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { useGameApi } from '../api/game.ts';
import { commandId, commandsOf, dimOthers, isUnder } from '../campaign/command.ts';
import { useCampaign } from '../campaign/context.ts';
import { SelectField, toggled } from '../campaign/fields.tsx';
import { UnitLine } from '../campaign/unit-card.tsx';
import { LongList, useUnitSearch } from '../campaign/unit-list.tsx';
import { MapScreen } from '../map/map-screen.tsx';
import { MapView, type MapHit } from '../map/map-view.tsx';
import { editText } from '../orders/edit-wording.ts';
import { PlaceInput } from '../orders/place-fields.tsx';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { RuleChip } from '../ui/rule-chip.tsx';
import { useParam } from '../ui/use-param.ts';
import './mission.css';
import { commandsUnit, useDeploying, type Deploying } from './use-deploying.ts';

/** Where a seat's own units come on to the map, wait in reserve, and leave it. */
export function DeploymentScreen() {
  const { view, status, seat, ordersOpen } = useCampaign();
  const { pictureUrl } = useGameApi();
  const [chosen, choose] = useParam('command');
  const commands = useMemo(() => commandsOf(view, seat), [view, seat]);
  const command = commands.find((each) => commandId(each) === chosen) ?? commands[0];
  const isOwn = useCallback(
    (unit: Unit) =>
      commandsUnit(status, unit) && (seat.role === 'player' || (command !== undefined && isUnder(command, unit))),
    [status, seat, command],
  );
  const deploying = useDeploying(isOwn);
  const { own, units, anywhere, pick, place, whyNot } = deploying;
  const drawn = useMemo(() => {
    const scene = metaCampaign.scene(view);
    return command ? dimOthers(scene, view, command) : scene;
  }, [view, command]);

  const placing = ordersOpen && units.length > 0 && !whyNot('deploy-units');
  const isPickable = (id: string) => own.length > 1 && own.some((unit) => unit.id === id);
  const tap = ({ token, point, adding }: MapHit) => {
    // In a crowded zone there is a unit under every tap, so one that is meant to place must not pick.
    const picks = token && isPickable(token.id) && (!placing || adding || units.includes(token.id));
    if (picks) pick(toggled(units, token.id, !units.includes(token.id)));
    else if (placing) place(point);
  };
  const tiles = [...new Set(own.map((unit) => zoneOf(view, unit)))].flatMap((zone) => zone?.tiles ?? []);
  const { grid } = view.board;
  const map = (
    <MapView
      scene={ringed(drawn, units)}
      pictureUrl={pictureUrl}
      focus={
        tiles.length > 0
          ? boxAround(
              tiles.map((tile) => centreOf(grid, tile)),
              2 * grid.size,
            )
          : null
      }
      hint={
        placing
          ? `Tap a place${anywhere ? '' : ' in the zone'} for ${someOf(units, 3)}`
          : ordersOpen && own.length > 1 && 'Tap units to pick them'
      }
      onTap={tap}
      onBox={(tokens) => pick(tokens.map(({ id }) => id).filter(isPickable))}
    />
  );
  return (
    <MapScreen wide title="Deployment" map={map}>
      <p className="muted">
        {anywhere
          ? 'You can place, hold back or withdraw any unit, in its zone or out of it.'
          : view.round === 1 && tiles.length > 0
            ? 'Place units anywhere in their zone until round 1 is resolved. Any that you leave stay where they were spread.'
            : 'A unit in reserve can be placed in its zone. One in its zone, or at the edge of the map, can withdraw alive.'}{' '}
        <RuleChip id={view.round === 1 ? 'MC-66' : 'MC-68'} />
      </p>
      {!ordersOpen && <Notice tone="warn">Orders are closed, and deployment with them.</Notice>}
      {seat.role !== 'player' && commands.length > 1 && (
        <SelectField
          label="Command"
          options={commands.map((each) => [commandId(each), each.battlegroup ?? `${each.name} (whole side)`])}
          value={command && commandId(command)}
          onChange={choose}
        />
      )}
      <Roll deploying={deploying} />
      {ordersOpen && <Orders deploying={deploying} />}
    </MapScreen>
  );
}

function ringed(scene: Scene, units: readonly string[]): Scene {
  const rings = scene.tokens
    .filter(({ id }) => units.includes(id))
    .map(({ id: unit, at }): Mark => ({ kind: 'spot', style: 'selected', unit, at }));
  return rings.length > 0 ? { ...scene, marks: [...scene.marks, ...rings] } : scene;
}

function Roll({ deploying: { own, units, pick } }: { deploying: Deploying }) {
  const [searchBox, fits] = useUnitSearch();
  const [only] = own;
  if (!only) return <p className="muted">There is no unit here to place. A passenger goes where its transport does.</p>;
  if (own.length === 1)
    return (
      <div className="row">
        <UnitLine unit={only} />
      </div>
    );
  const shown = own.filter(fits);
  return (
    <>
      {searchBox}
      <Checkbox
        checked={shown.length > 0 && shown.every(({ id }) => units.includes(id))}
        onChange={(on) => pick(on ? shown.map(({ id }) => id) : [])}
      >
        Pick all {shown.length}
      </Checkbox>
      <LongList items={shown}>
        {(unit) => (
          <li key={unit.id} className="deploy-line">
            <Checkbox checked={units.includes(unit.id)} onChange={(on) => pick(toggled(units, unit.id, on))}>
              <UnitLine unit={unit} />
            </Checkbox>
          </li>
        )}
      </LongList>
    </>
  );
}

/** A button is pressed even if the rules will refuse, so that they can say why. */
function Orders({ deploying }: { deploying: Deploying }) {
  const { view } = useCampaign();
  const { units, anywhere, busy, asked, ask, carryOut, give, place, whyNot } = deploying;
  const disabled = units.length === 0 || busy;
  const leaving = asked?.type === 'withdraw-units';
  return (
    <div className="actions deploy-actions">
      {units.length > 0 && <p className="small muted">Picked: {someOf(units, 5)}</p>}
      {units.length > 0 && !whyNot('deploy-units') && (
        <PlaceInput board={view.board} label="Tile to deploy in" action="Deploy" onPlaces={([at]) => at && place(at)} />
      )}
      <div className="row tight">
        <Button className="grow" icon={Shuffle} disabled={disabled} onClick={() => give('deploy-units')}>
          Spread
        </Button>
        {(anywhere ?? view.round === 1) && (
          <Button className="grow" icon={Pause} disabled={disabled} onClick={() => give('reserve-units')}>
            Reserve
          </Button>
        )}
        <Button className="grow" icon={LogOut} disabled={disabled} onClick={() => give('withdraw-units')}>
          Withdraw
        </Button>
      </div>
      {asked && (
        <Confirm
          title={`${leaving ? 'Withdraw' : anywhere ? 'Place' : 'Bring on'} ${counted(asked.units.length, 'unit')}?`}
          action={leaving ? 'Withdraw them' : anywhere ? 'Place them' : 'Bring them on'}
          danger={leaving}
          busy={busy}
          onConfirm={() => carryOut(asked)}
          onClose={() => ask(null)}
        >
          <p>
            {editText(view, asked)}.{' '}
            {leaving
              ? 'They leave the battle alive, with their passengers. Only the GM can bring them back.'
              : `They take orders from this round on${anywhere ? '' : ', and cannot be placed again'}.`}
          </p>
        </Confirm>
      )}
    </div>
  );
}
