import type { Placement } from '../../campaign/pictures/index.ts';
import { cornersOf, tileAt, type Point } from '../../geometry/index.ts';
import type { Campaign } from '../../rulesets/meta-campaign/index.ts';
import { whereIs } from '../orders/unsent.ts';
import { classes } from '../ui/classes.ts';
import { endOf } from './entries.ts';
import type { Traced } from './use-tracing.ts';

/** A picture where it lies on the map, for `MapView`'s overlay. */
export function LaidPicture({ src, placement: { width, height, toMap } }: { src: string; placement: Placement }) {
  const [a, b, c, d, e, f, g, h, i] = toMap;
  const transform = `matrix3d(${[a, d, 0, g, b, e, 0, h, 0, 0, 1, 0, c, f, 0, i].join()})`;
  return <img className="laid-picture" src={src} alt="" style={{ width, height, transform }} />;
}

/** The line that an entry stands for: the route that the rules give it, or else what was ordered or drawn. */
export function lineOf(view: Campaign, { entry, order, plan }: Pick<Traced, 'entry' | 'order' | 'plan'>): Point[] {
  const given = plan?.order ?? order;
  if (!given) return entry.marks[0]?.points ?? [];
  const home = whereIs(view, given.unit);
  const way = plan ? [...plan.route, ...plan.beyond] : (given.path ?? []);
  return [...(home ? [home] : []), ...way, ...(given.at ? [given.at] : [])];
}

/** Our reading, in a colour that the key does not use, so that it is never taken for what was drawn. */
export function ReadingLines({ view, traced }: { view: Campaign; traced: readonly Traced[] }) {
  const { grid } = view.board;
  return (
    <svg className="reading-lines">
      {traced.map((one, index) => {
        const line = lineOf(view, one);
        const [start, last] = [line[0], line.at(-1)];
        const end = endOf(one.entry, one);
        if (!start || !last || one.entry.isLeftOut || one.isForeign) return null;
        return (
          <g key={index} className={classes(!one.plan && 'unsettled')}>
            <polygon points={cornersOf(grid, tileAt(grid, end ?? last)).join(' ')} />
            <polyline className="casing" points={line.join(' ')} />
            <polyline points={line.join(' ')} />
            <circle cx={start[0]} cy={start[1]} />
            {end && <circle className="handle" cx={end[0]} cy={end[1]} />}
          </g>
        );
      })}
    </svg>
  );
}
