import { useQuery } from '@tanstack/react-query';
import { Unlink } from 'lucide-react';
import { Link, useLocation } from 'react-router';
import { call, isPassing } from '../api/client.ts';
import { queryClient } from '../api/queries.ts';
import { Shell } from '../ui/shell.tsx';
import { Redirect } from '../ui/redirect.tsx';
import { Empty, Failure, Loading } from '../ui/states.tsx';
import { gameAddress } from './addresses.ts';

/** A host who has given flags has answered the first-run page's question already. */
async function isFirstRun(): Promise<boolean> {
  const { reach, fixed } = await call('GET /api/host');
  return reach === null && fixed.host === null;
}

/** Where every link lands. Its token follows the #, so that it reaches no log, and leaves the address once it is used. */
export function Join() {
  // Chat programs often take the punctuation after a link to be part of it.
  const token = /[\w-]*/.exec(useLocation().hash.slice(1))?.[0] ?? '';
  const { data, error, refetch } = useQuery({
    queryKey: ['join', token],
    queryFn: async () => {
      const signedIn = await call('POST /api/session', { body: { token } });
      queryClient.removeQueries({ queryKey: ['session'] });
      if (signedIn.game) return gameAddress(signedIn.game, signedIn.seat);
      return signedIn.seat.role === 'host' && (await isFirstRun()) ? '/welcome' : '/';
    },
    gcTime: 0,
    staleTime: Infinity,
    refetchOnWindowFocus: false,
  });
  if (data) return <Redirect to={data} />;
  return (
    <Shell>
      <title>Signing in · Sandtable</title>
      {!error && <Loading>Signing you in…</Loading>}
      {error && isPassing(error) && <Failure error={error} onRetry={refetch} />}
      {error && !isPassing(error) && (
        <Empty
          icon={Unlink}
          tone="warn"
          title="This link does not work"
          actions={
            <Link className="button" to="/">
              Go to the home page
            </Link>
          }
        >
          {error.message} Check that you copied all of it, with the part after the #.
        </Empty>
      )}
    </Shell>
  );
}
