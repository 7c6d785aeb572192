import type { OrderRow } from '../../server/api/index.ts';
import { localTime, timeFrom, useNow } from '../ui/time.ts';
import { MarkedPost } from './marked-post.tsx';
import { OrderPictures } from './pictures.tsx';

/** Where an order came from: the words and pictures that were posted, and who gave it when. */
export function Provenance({ row, onLayOver }: { row: OrderRow; onLayOver?: (hash: string) => void }) {
  const now = useNow();
  return (
    <>
      {row.text && <MarkedPost text={row.text} words={row.words} />}
      <OrderPictures unit={row.unit} hashes={row.pictures} onLayOver={onLayOver} />
      <p className="small muted">
        {row.source === 'post' ? 'Read from a post' : 'Given'} {row.by && `by ${row.by}`},{' '}
        <time dateTime={row.at} title={localTime(row.at)}>
          {timeFrom(Math.max(now, Date.parse(row.at)), row.at)}
        </time>
      </p>
    </>
  );
}
