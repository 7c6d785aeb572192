import { Fragment, type ReactNode } from 'react';
import { labelAt } from '../../geometry/index.ts';
import { listWords, lookUp, REFEREE } from '../../kernel/index.ts';
import {
  AWAY_WORDS,
  areFriends,
  conditionOf,
  hasSteps,
  manifests,
  mechanismsOf,
  setsUp,
  writeDice,
  profileOf,
  type Campaign,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';
import { Badge } from '../ui/badge.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Figures, Meter } from '../ui/figures.tsx';
import { useCampaign } from './context.ts';
import { Counter } from './counter.tsx';
import { Equipment, Weapons } from './unit-kit.tsx';

export function placeName(view: Campaign, unit: Unit): string {
  if (unit.aboard) return `aboard ${unit.aboard}`;
  if (unit.away) return AWAY_WORDS[unit.away];
  return unit.at ? labelAt(view.board.grid, unit.at) : unit.layer === 'orbit' ? 'in orbit' : 'off the map';
}

/** A unit on one line: its symbol, its callsign and type, a line of detail, and its health. */
export function UnitLine({ unit, size, children }: { unit: Unit; size?: number; children?: ReactNode }) {
  const { view, dress } = useCampaign();
  const { name, full, health } = profileOf(view, unit);
  return (
    <>
      <Counter {...dress(unit)} size={size} />
      <span className="unit-line-text">
        <span className="clip">
          <span className="callsign">{unit.id}</span>{' '}
          <span className="small muted">
            {name} · {placeName(view, unit)}
          </span>
        </span>
        {children && <span className="small">{children}</span>}
      </span>
      {unit.health > 0 ? <Meter now={unit.health} full={full} label={health} /> : <Badge tone="bad">Destroyed</Badge>}
    </>
  );
}

export function UnitHeading({ unit, children }: { unit: Unit; children?: ReactNode }) {
  const { view, dress } = useCampaign();
  const { name, full, health } = profileOf(view, unit);
  return (
    <div className="row">
      <Counter {...dress(unit)} size={46} />
      <div className="grow">
        <h2 className="callsign">{unit.id}</h2>
        <p className="small muted">{[name, placeName(view, unit), unit.battlegroup].filter(Boolean).join(' · ')}</p>
      </div>
      <div className="unit-health" aria-hidden>
        <span className="eyebrow">
          {unit.health}/{full} {health}
        </span>
        <Meter now={unit.health} full={full} label={health} />
      </div>
      <span className="unseen">
        {unit.health} of {full} {health}
      </span>
      {children}
    </div>
  );
}

const HEALTH = {
  FS: 'Force Strength. Damage wears it down, and the unit never rolls higher than what is left.',
  Hits: 'How often it can be hurt. Any attack that gets through costs one.',
};

/** A unit's numbers, with its upgrades, and its condition. */
export function UnitNumbers({ unit }: { unit: Unit }) {
  const { view } = useCampaign();
  const profile = profileOf(view, unit);
  const notes = [
    ...conditionOf({ ...unit, brawl: undefined }),
    ...(unit.brawl && unit.health > 0 ? [`in a brawl with ${listWords(unit.brawl)}`] : []),
    ...(setsUp(profile) && hasSteps(view) && !unit.deployed ? ['packed'] : []),
    ...(unit.facing && mechanismsOf(view).flankArc > 0 ? [`facing ${unit.facing}`] : []),
    ...profile.tags,
    ...unit.upgrades.map((upgrade) => lookUp(view.data.upgrades, upgrade)?.name ?? upgrade),
    ...(manifests(view).get(unit.id) ?? []).map(({ id }) => `carrying ${id}`),
  ];
  // Another side's Supply is not known.
  const ours = view.viewer === REFEREE || areFriends(view, view.viewer, unit.side);
  // Named weapons have a list of their own.
  const gun = profile.weapons.find(({ name }) => name === undefined);
  const armed = gun !== undefined;
  const figures = [
    {
      label: 'Speed',
      value: profile.speed,
      hint: `Each point moves it ${view.data.rules.inchesPerSpeed} inches in a round. A tile is ${view.board.grid.size} across.${hasSteps(view) ? ` A standard action takes ${mechanismsOf(view).actionCost}.` : ''}`,
    },
    { label: 'Armour', value: profile.armour, hint: 'Taken off the roll of each attack on it.' },
    { label: 'Sight', value: profile.sight, hint: 'How many tiles it sees.' },
    armed && { label: 'Range', value: profile.range, hint: 'How many tiles it fires.' },
    armed && {
      label: 'Damage',
      value: writeDice(gun.dice),
      hint: 'The dice that it rolls to attack.',
    },
    armed && { label: 'AP', value: profile.ap, hint: "Armour piercing: taken off its target's Armour." },
    profile.supportRange > 0 && {
      label: 'Support',
      value: profile.supportRange,
      hint: 'How many tiles its guns shell or cover.',
    },
    ours &&
      profile.supply > 0 && {
        label: 'Supply',
        value: `${unit.supply}/${profile.supply}`,
        hint: 'Spent to build, repair and rearm.',
      },
    profile.capacity > 0 && {
      label: 'Carries',
      value: profile.capacity,
      hint: profile.cargo
        ? `Cargo slots. Each holds ${profile.cargo.fs} FS${profile.cargo.supply ? ` or ${profile.cargo.supply} Supply` : ''}.`
        : 'How many infantry units it has room for.',
    },
    ours &&
      profile.fuel > 0 && {
        label: 'Fuel',
        value: `${Math.max(0, profile.fuel - (unit.burnt ?? 0))}/${profile.fuel}`,
        hint: 'Rounds that it can stay aloft over the map.',
      },
  ].filter((figure) => figure !== false);
  return (
    <>
      <Figures figures={figures} />
      <Disclosure className="small" summary={<span className="muted">What these mean</span>}>
        <dl className="glossary">
          {[{ label: profile.health, hint: HEALTH[profile.health] }, ...figures].map(({ label, hint }) => (
            <Fragment key={label}>
              <dt className="callsign">{label}</dt>
              <dd>{hint}</dd>
            </Fragment>
          ))}
        </dl>
      </Disclosure>
      {notes.length > 0 && (
        <div className="row wrap tight">
          {notes.map((note) => (
            <Badge key={note}>{note}</Badge>
          ))}
        </div>
      )}
      <Weapons view={view} unit={unit} ours={ours} />
      <Equipment view={view} unit={unit} />
    </>
  );
}
