import { MutationCache, QueryClient, useMutation, useQuery } from '@tanstack/react-query';
import { toast } from '../ui/toasts.tsx';
import { call, isPassing } from './client.ts';

export const retryIfPassing = (failures: number, error: unknown): boolean => failures < 2 && isPassing(error);

export const queryClient = new QueryClient({
  mutationCache: new MutationCache({
    onError: (error, _input, _result, { meta }) => {
      if (!meta?.quiet) toast(error.message, 'bad');
    },
  }),
  // A browser that calls itself offline can still reach a server on the same machine or LAN.
  defaultOptions: { queries: { retry: retryIfPassing, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});

/** The games and seats that this browser holds. */
export function useSession() {
  return useQuery({ queryKey: ['session'], queryFn: () => call('GET /api/session') });
}

export interface ActionOptions<Reply> {
  /** The toast that says it is done. */
  done?: string;
  /** The caller shows `error` itself, so no toast does. */
  quiet?: boolean;
  onDone?: (reply: Reply) => unknown;
}

/** A change on the server, after which what is on screen is fetched again. */
export function useAction<Reply, Input = void>(
  act: (input: Input) => Promise<Reply>,
  options: ActionOptions<Reply> = {},
) {
  return useMutation({
    mutationFn: act,
    meta: { quiet: options.quiet },
    onSuccess: async (reply) => {
      await queryClient.invalidateQueries();
      if (options.done) toast(options.done);
      await options.onDone?.(reply);
    },
  });
}
