import { Download } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { BalanceNews } from '../../server/api/index.ts';
import { follow } from '../api/client.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Choices } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { formOf, type ScenarioFiles } from '../imports/scenario-files.ts';

const RUNS = [
  { value: '100', label: '100 games', detail: 'Within 10%' },
  { value: '400', label: '400 games', detail: 'Within 5%' },
  { value: '2500', label: '2,500 games', detail: 'Within 2%' },
];

/** Has bots play a scenario many times, and shows how fair it is. */
export function Balance({ files, onClose }: { files: ScenarioFiles; onClose: () => void }) {
  const [games, setGames] = useState('100');
  return (
    <Dialog wide title="Balance report" onClose={onClose}>
      <Choices label="Two greedy bots play" options={RUNS} value={games} onChange={setGames} />
      <Run key={games} files={files} games={games} />
    </Dialog>
  );
}

function Run({ files, games }: { files: ScenarioFiles; games: string }) {
  const [{ played, report }, setNews] = useState<BalanceNews>({ played: 0 });
  const [error, setError] = useState<Error | null>(null);
  useEffect(() => {
    const stop = new AbortController();
    follow<BalanceNews>(
      'POST /api/balance',
      { query: { games }, body: formOf(files) },
      { signal: stop.signal, tell: setNews, isLast: (news) => news.report !== undefined },
    ).catch(setError);
    return () => stop.abort();
  }, [files, games]);

  if (error) return <Notice tone="bad">{error.message}</Notice>;
  if (report === undefined) {
    return (
      <label className="stack tight">
        {played < Number(games) ? `${played} of ${games} games played` : 'Drawing the report…'}
        <progress className="balance-progress" max={games} value={played} />
      </label>
    );
  }
  return (
    <>
      <iframe className="balance-report" title="The report" sandbox="" srcDoc={report} />
      <div className="actions">
        <a
          className="button"
          download="balance.html"
          href={`data:text/html;charset=utf-8,${encodeURIComponent(report)}`}
        >
          <Download /> Download the report
        </a>
      </div>
    </>
  );
}
