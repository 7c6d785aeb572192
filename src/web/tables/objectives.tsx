import { Flag } from 'lucide-react';
import { placeInWords } from '../../kernel/phrases.ts';
import { Badge } from '../ui/badge.tsx';
import { Section } from '../ui/shell.tsx';
import { sideName, useTable, type OpenTable } from './context.ts';

const objectivesOn = ({ scene }: OpenTable) => scene.fixtures.filter(({ look }) => look === 'objective');

/** Where each objective is and who holds it, which the map tells only by a flag's colour. */
export function Objectives() {
  const table = useTable();
  const { position, scene } = table;
  const objectives = objectivesOn(table);
  if (objectives.length === 0) return null;
  return (
    <Section title={position.secrets ? 'Objectives, as far as you know' : 'Objectives'}>
      <ul className="list objectives">
        {objectives.map(({ id, label = id, at, side }) => (
          <li key={id} className="row">
            <Flag />
            <span className="grow">
              <strong>{label}</strong> <span className="muted">{placeInWords(scene.board.grid, at)}</span>
            </span>
            <Badge tone={side === undefined ? 'plain' : 'info'}>
              {side === undefined ? 'Not held' : sideName(position, side)}
            </Badge>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** Who is ahead, once any objective is held. */
export function Score() {
  const table = useTable();
  const { sides, secrets } = table.position;
  const holders = objectivesOn(table).flatMap(({ side }) => side ?? []);
  if (holders.length === 0) return null;
  const counts = sides.map(({ id, name }) => `${name} ${holders.filter((side) => side === id).length}`);
  return (
    <p className="row tight small score">
      <Flag />
      <span>
        <span className="muted">{secrets ? 'Objectives seen to be held:' : 'Objectives held:'}</span>{' '}
        <strong>{counts.join(', ')}</strong>
      </span>
    </p>
  );
}
