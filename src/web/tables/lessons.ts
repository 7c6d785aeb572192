import { useQuery } from '@tanstack/react-query';
import type { ListedSkirmish } from '../../server/api/index.ts';
import { call } from '../api/client.ts';
import { useSession } from '../api/queries.ts';
import { useTable } from './context.ts';

interface Course {
  lesson: ListedSkirmish;
  /** The game's next lesson, or else its smallest battle. */
  next: ListedSkirmish;
}

/** Where a bundled lesson leads, for someone who may start a game. Null for any other table, and undefined until that is known. */
export function useCourse(): Course | null | undefined {
  const { ruleset, title } = useTable().position;
  const session = useSession();
  const { data = [], isLoading } = useQuery({
    queryKey: ['skirmishes'],
    queryFn: () => call('GET /api/skirmishes'),
    enabled: session.data?.host === true,
  });
  if (session.isLoading || isLoading) return undefined;
  const shelf = data.filter((skirmish) => skirmish.ruleset === ruleset && !skirmish.series);
  const index = shelf.findIndex((skirmish) => skirmish.teaching && skirmish.title === title);
  const [lesson, next] = [shelf[index], shelf[index + 1]];
  return lesson && next ? { lesson, next } : null;
}
