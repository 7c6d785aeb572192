import { Crosshair, Package, StickyNote, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted, listWords, lookUp } from '../../kernel/index.ts';
import { capitalised } from '../../kernel/phrases.ts';
import {
  describeItem,
  equipmentFaults,
  itemsCalled,
  profileOf,
  reqOf,
  usesLeft,
  writeDice,
  type Campaign,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';
import { Badge } from '../ui/badge.tsx';
import { Meter } from '../ui/figures.tsx';

interface KitProps {
  view: Campaign;
  unit: Unit;
}

/** A unit's named weapons. `ours` says whether what is left of their ammunition is known. */
export function Weapons({ view, unit, ours }: KitProps & { ours: boolean }) {
  const weapons = profileOf(view, unit).weapons.filter(({ name }) => name !== undefined);
  if (weapons.length === 0) return null;
  return (
    <Kit title="Weapons">
      {weapons.map(({ name = '', dice, range, ap, tags, ammo, when, targets }) => {
        const figures = [
          dice.fixed ? `${writeDice(dice)} damage` : writeDice(dice),
          range > 0 ? `range ${range}` : 'close combat',
          ap > 0 && `AP ${ap}`,
          ...tags.map((tag) => tag.replace('-', ' ')),
          targets && `${listWords(targets)} targets only`,
          when && `while ${when.replace('-', ' ')}`,
        ];
        const left = ammo && Math.max(0, ammo - (lookUp(unit.spent ?? {}, name) ?? 0));
        return (
          <Line key={name} icon={Crosshair} name={name} detail={figures.filter(Boolean).join(' · ')}>
            {ours && ammo && <Left now={left ?? 0} full={ammo} what="shots" />}
          </Line>
        );
      })}
    </Kit>
  );
}

/** A unit's items with what each does and what is left of it, and then those that are only notes. */
export function Equipment({ view, unit }: KitProps) {
  const { items, role } = profileOf(view, unit);
  const { equipment = [] } = unit;
  if (equipment.length === 0) return null;
  const notes = [...new Set(equipment.filter((name) => itemsCalled(view, name).length === 0))];
  const faults = equipmentFaults(view, { ...unit, equipment: equipment.filter((name) => !notes.includes(name)) }, role);
  const req = reqOf(view, unit);
  return (
    <>
      <Kit title={req > 0 ? `Equipment · ${req} Req` : 'Equipment'}>
        {items.map((carried) => {
          const { item, copies } = carried;
          const ready = lookUp(unit.ready ?? {}, item.name) ?? 0;
          const name = copies > 1 ? `${item.name} ×${copies}` : item.name;
          return (
            <Line key={item.name} icon={Package} name={name} detail={describeItem(view, item)}>
              {ready > view.round && <Badge tone="warn">Ready in {counted(ready - view.round, 'round')}</Badge>}
              {item.uses && !item.weapon && (
                <Left now={usesLeft(unit, carried)} full={item.uses * copies} what="uses" />
              )}
            </Line>
          );
        })}
        {notes.map((name) => (
          <Line key={name} icon={StickyNote} name={name} detail="A note. To use it, ask the GM with Special." />
        ))}
      </Kit>
      {faults.length > 0 && <p className="small muted">{faults.map(capitalised).join('. ')}.</p>}
    </>
  );
}

function Kit({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div>
      <h3 className="eyebrow">{title}</h3>
      <ul className="list kit">{children}</ul>
    </div>
  );
}

function Line(props: { icon: LucideIcon; name: string; detail: string; children?: ReactNode }) {
  const { icon: Icon, name, detail, children } = props;
  return (
    <li className="row">
      <Icon className="muted" />
      <span className="grow">
        <strong>{capitalised(name)}</strong> <span className="small muted">{detail}</span>
      </span>
      {children}
    </li>
  );
}

function Left({ now, full, what }: { now: number; full: number; what: string }) {
  return (
    <span className="unit-health">
      <span className="eyebrow" aria-hidden>
        {now}/{full} {what}
      </span>
      <Meter now={now} full={full} label={what} />
    </span>
  );
}
