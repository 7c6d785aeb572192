import { Compass, KeyRound, TriangleAlert } from 'lucide-react';
import { Link, useRouteError } from 'react-router';
import { failedAs } from '../api/client.ts';
import { Button } from '../ui/button.tsx';
import { Shell } from '../ui/shell.tsx';
import { Empty, Failure } from '../ui/states.tsx';

const home = (
  <Link className="button" to="/">
    Go to the home page
  </Link>
);

export function NotFound() {
  return (
    <Shell>
      <title>Not found · Sandtable</title>
      <Empty icon={Compass} title="This is off the map" actions={home}>
        There is nothing at this address.
      </Empty>
    </Shell>
  );
}

/** A fault of the page's own, or code that could not be fetched, as after an upgrade. */
export function Crashed() {
  const error = useRouteError();
  const reload = <Button onClick={() => location.reload()}>Reload the page</Button>;
  return (
    <Empty icon={TriangleAlert} tone="bad" title="This screen could not be shown" actions={reload}>
      <title>Fault · Sandtable</title>
      Whatever you had already sent is safe. {error instanceof Error && <code>{error.message}</code>}
    </Empty>
  );
}

export const isShutOut = (error: unknown): boolean =>
  failedAs(error, 'signed-out', 'forbidden', 'not-found', 'invalid');

/** Why a game would not open. */
export function GameUnavailable({ error, onRetry }: { error: Error; onRetry: () => unknown }) {
  return (
    <Shell>
      <title>No entry · Sandtable</title>
      {isShutOut(error) ? (
        <Empty icon={KeyRound} tone="warn" title="You have no seat at this game" actions={home}>
          Open the link that you were given, in this browser. If it has been revoked, ask whoever sent it for a new one.
          The game may also have been deleted, or be newer than a backup that was restored.
        </Empty>
      ) : (
        <Failure error={error} onRetry={onRetry} />
      )}
    </Shell>
  );
}
