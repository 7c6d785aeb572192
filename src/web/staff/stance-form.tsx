import { Bug, Check, Flag, Repeat, Shield, Undo2, X } from 'lucide-react';
import { revisionsOf, thingsOf, type Revisions } from '../../campaign/revisions.ts';
import { STANCE_KINDS, stanceFault, STANCES, stanceSchema, type Stance } from '../../campaign/staff/index.ts';
import { labelAt } from '../../geometry/index.ts';
import { counted } from '../../kernel/index.ts';
import { useGameApi } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { UnitLine } from '../campaign/unit-card.tsx';
import { LongList, useUnitSearch } from '../campaign/unit-list.tsx';
import { ClashNotice } from '../clashes/clash-notice.tsx';
import { useAsOpened, useRevising } from '../clashes/use-revising.ts';
import { PlaceInput } from '../orders/place-fields.tsx';
import { BackButton } from '../ui/back-button.tsx';
import { Button } from '../ui/button.tsx';
import { Choices } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';
import { addPlaces, changesOf, toggleUnits, withPlaces, type Posting } from './posting.ts';
import type { Staff } from './use-staff.ts';

const LOOKS = {
  hold: { icon: Shield, says: 'They stay, dig in, and fire on what comes.' },
  patrol: { icon: Repeat, says: 'They go round two or more places, ready to fire.' },
  take: { icon: Flag, says: 'They close on the place, fight for it, and then hold it.' },
  'fall-back': { icon: Undo2, says: 'They make for the place at their best speed, and then hold it.' },
  swarm: { icon: Bug, says: 'They attack the nearest enemy, whatever the risk, and hunt if they see none.' },
};
const CHOICES = STANCES.map((value) => ({ value, label: STANCE_KINDS[value].name, icon: LOOKS[value].icon }));

interface StanceFormProps {
  staff: Staff;
  posting: Posting;
  /** Null closes the form. */
  onChange: (posting: Posting | null) => void;
}

export function StanceForm({ staff, posting, onChange }: StanceFormProps) {
  const { view, rows } = useCampaign();
  const { board } = view;
  const { call } = useGameApi();
  const { units, stance } = posting;
  const { type, places } = stance;
  const opened = useAsOpened(staff.stances);
  const save = useRevising(
    (stances: Record<string, Stance | null>, revisions) =>
      call('PATCH /api/campaigns/:game/stances', {
        body: { stances, replan: true, revisions },
      }),
    {
      seen: (stances) => revisionsOf(thingsOf('stance', opened), thingsOf('stance', stances).keys()),
      onDone: () => onChange(null),
    },
  );
  const changes = changesOf(posting, staff.units, opened);
  const changed = Object.keys(changes);
  const picked = staff.units.filter(({ id }) => units.includes(id));
  const dropped = changed.filter((id) => !units.includes(id)).length;
  const replaced = changed.filter((id) => rows.get(id)?.order).length;
  const give = (theirs?: Revisions) => (changed.length > 0 ? save.mutate(changes, theirs) : onChange(null));
  const unplaced = picked.length > 0 && !stanceSchema.safeParse(stance).success;
  const lack =
    picked.length + dropped === 0
      ? 'Pick some units.'
      : unplaced && (type === 'patrol' ? 'Pick two places or more.' : 'Pick a place.');
  const fault = stanceFault(view, picked, stance);
  const effects = [
    picked.length > 0 && `For ${counted(picked.length, 'unit')}.`,
    dropped > 0 && `${counted(dropped, 'unit leaves', 'units leave')} it, to hold.`,
    replaced > 0 && `This replaces ${counted(replaced, 'filed order')}.`,
  ];
  return (
    <>
      <BackButton onClick={() => onChange(null)}>The plan</BackButton>
      <Choices
        label="Stance"
        width="10rem"
        options={CHOICES}
        value={type}
        onChange={(to) => onChange(withPlaces(posting, to, places))}
      />
      <p className="small muted">{LOOKS[type].says}</p>
      {STANCE_KINDS[type].most > 0 && (
        <Section title={type === 'patrol' ? 'Places' : 'Place'}>
          <div className="row wrap tight">
            {places.map((place, index) => (
              <Button
                key={place.join()}
                aria-label={`Remove ${labelAt(board.grid, place)}`}
                onClick={() => onChange(withPlaces(posting, type, places.toSpliced(index, 1)))}
              >
                {labelAt(board.grid, place)} <X className="muted" />
              </Button>
            ))}
            <PlaceInput
              board={board}
              label="Tile or place"
              action="Add"
              onPlaces={(points) => onChange(addPlaces(posting, points))}
            />
          </div>
        </Section>
      )}
      {fault && <Notice tone="bad">{fault}</Notice>}
      <ClashNotice of={save} onInsist={!lack && !fault && give} />
      <UnitPicker staff={staff} posting={posting} onChange={onChange} />
      <div className="actions">
        <p className="small muted grow">{lack || effects.filter(Boolean).join(' ')}</p>
        <Button look="primary" icon={Check} disabled={!!lack || !!fault} busy={save.isPending} onClick={() => give()}>
          Give the stance
        </Button>
      </div>
    </>
  );
}

function UnitPicker({ staff, posting, onChange }: StanceFormProps) {
  const [searchBox, fits] = useUnitSearch();
  const picked = new Set(posting.units);
  const found = staff.units.filter(fits);
  const battlegroups = [...new Set(staff.units.flatMap(({ battlegroup }) => battlegroup ?? []))].sort();
  const sets = [
    { name: found.length < staff.units.length ? 'All found' : 'All', members: found },
    ...battlegroups.map((name) => ({ name, members: staff.units.filter(({ battlegroup }) => battlegroup === name) })),
  ];
  return (
    <Section title="Units">
      {searchBox}
      <div className="row wrap tight">
        {sets.map(({ name, members }, index) => (
          <Button
            key={index}
            aria-pressed={members.length > 0 && members.every(({ id }) => picked.has(id))}
            onClick={() =>
              onChange(
                toggleUnits(
                  posting,
                  members.map(({ id }) => id),
                ),
              )
            }
          >
            {name} ({members.length})
          </Button>
        ))}
      </div>
      <LongList items={found}>
        {(unit) => (
          <li key={unit.id}>
            <label className="list-button">
              <input
                type="checkbox"
                className="staff-pick"
                checked={picked.has(unit.id)}
                onChange={() => onChange(toggleUnits(posting, [unit.id]))}
              />
              <UnitLine unit={unit} />
            </label>
          </li>
        )}
      </LongList>
    </Section>
  );
}
