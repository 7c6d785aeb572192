import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { profileOf, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { Button } from '../ui/button.tsx';
import { SearchField } from '../ui/fields.tsx';
import { Section } from '../ui/shell.tsx';
import { Empty } from '../ui/states.tsx';
import { useCampaign } from './context.ts';
import { placeName, UnitLine } from './unit-card.tsx';

interface LongListProps<Item> {
  items: readonly Item[];
  page?: number;
  children: (item: Item) => ReactNode;
}

/** A list that shows its first hundred, so that a thousand units open at once. */
export function LongList<Item>({ items, page = 100, children }: LongListProps<Item>) {
  const [shown, setShown] = useState(page);
  return (
    <>
      <ul className="list">{items.slice(0, shown).map(children)}</ul>
      {items.length > shown && (
        <Button onClick={() => setShown(shown + page)}>Show more ({items.length - shown} left)</Button>
      )}
    </>
  );
}

/** A search box, and the tests that it makes of a unit and of any text. */
export function useUnitSearch(): [box: ReactNode, fits: (unit: Unit) => boolean, has: (text: string) => boolean] {
  const { view } = useCampaign();
  const [search, setSearch] = useState('');
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const has = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  const fits = (unit: Unit) => {
    if (words.length === 0) return true;
    const text = [unit.id, profileOf(view, unit).name, placeName(view, unit), unit.battlegroup, unit.player].join(' ');
    return has(text);
  };
  const box = (
    <SearchField
      label="Find a unit"
      placeholder="Find a callsign, type, tile or player"
      value={search}
      onChange={setSearch}
    />
  );
  return [box, fits, has];
}

interface UnitListProps {
  units: readonly Unit[];
  detail?: (unit: Unit) => ReactNode;
  onPick: (unit: Unit) => void;
}

/** Units by side and battlegroup: the keyboard's way to everything that is on the map. */
export function UnitList({ units, detail, onPick }: UnitListProps) {
  const { view, seat } = useCampaign();
  const [searchBox, fits] = useUnitSearch();
  const groups = view.sides.flatMap((side) => {
    const own = units.filter((unit) => unit.side === side.id && fits(unit));
    const names = [...new Set(own.map(({ battlegroup }) => battlegroup))].sort();
    return names.map((name) => ({
      title: name ? `${side.name} · ${name}` : side.name,
      members: own.filter(({ battlegroup }) => battlegroup === name),
    }));
  });
  if (units.length === 0) {
    const outsider = seat.role === 'spectator' && seat.side === null;
    return (
      <Empty icon={SearchX} title="No unit is in sight">
        {outsider &&
          'This link shows only the units that the GM reveals. To follow the fighting, ask for a side’s watching link.'}
      </Empty>
    );
  }
  return (
    <>
      {searchBox}
      {groups.length === 0 && <Empty icon={SearchX} title="No unit fits that" />}
      {groups.map(({ title, members }) => (
        <Section key={title} title={title}>
          <LongList items={members}>
            {(unit) => (
              <li key={unit.id}>
                <button type="button" className="list-button" onClick={() => onPick(unit)}>
                  <UnitLine unit={unit}>{detail?.(unit)}</UnitLine>
                </button>
              </li>
            )}
          </LongList>
        </Section>
      ))}
    </>
  );
}
