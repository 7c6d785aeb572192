import { TokenIcon } from '../../map/token-icon.tsx';
import { textOf } from '../model/data.ts';
import { spell } from '../model/spelling.ts';
import { symbolOf, typeOf } from '../model/tables.ts';
import { nameOfThing, thingAt, type ThingPath } from '../model/things.ts';
import { useEditor } from '../use-editor.ts';

export function ThingSummary({ path }: { path: ThingPath }) {
  const { file, grid, scene, surroundings } = useEditor();
  const thing = thingAt(file, path);
  const { side, name, by, at, aboard, joins, enters, battlegroup, player } = thing;
  const type = typeOf(surroundings.tables, thing);
  const host = aboard ?? joins;
  const own = enters === undefined ? spell(at, { kind: 'place' }, grid) : 'enters later';
  const place = host === undefined ? own : `${aboard === undefined ? 'with' : 'aboard'} ${textOf(host)}`;
  const details = [type.name ?? thing.type ?? name ?? by, place, battlegroup, player];
  return (
    <>
      {path[0] === 'units' && <TokenIcon sides={scene.sides} side={textOf(side)} symbol={symbolOf(type)} />}
      <span className="callsign clip">{nameOfThing(thing)}</span>
      <span className="small muted clip grow">{details.map(textOf).filter(Boolean).join(' · ')}</span>
    </>
  );
}
