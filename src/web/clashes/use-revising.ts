import { useState } from 'react';
import type { Revisions } from '../../campaign/revisions.ts';
import type { Failure } from '../../server/api/index.ts';
import { ApiError } from '../api/client.ts';
import { queryClient, useAction, type ActionOptions } from '../api/queries.ts';
import { toast } from '../ui/toasts.tsx';

/** A change that was refused because someone else's came first. */
export interface Clash {
  message: string;
  changed: NonNullable<Failure['changed']>;
  /** The revisions to send in order to replace theirs. */
  theirs: Revisions;
  /** Sends the same change again, to replace theirs. */
  insist: () => void;
}

export interface Revising<Input> {
  mutate: (input: Input, theirs?: Revisions) => void;
  /** What is on its way to the server. */
  sending: Input | undefined;
  isPending: boolean;
  clash: Clash | null;
  /** Any other failure. */
  error: Error | null;
  reset: () => void;
}

interface RevisingOptions<Reply, Input> extends ActionOptions<Reply> {
  /** The revisions that the change was made from. */
  seen: (input: Input) => Revisions;
}

const changedIn = (error: unknown) => (error instanceof ApiError ? error.failure?.changed : undefined);

/** `useAction`, for something that another person may be editing too. Show its clash with a `ClashNotice`. */
export function useRevising<Reply, Input>(
  send: (input: Input, revisions: Revisions) => Promise<Reply>,
  { seen, quiet, ...options }: RevisingOptions<Reply, Input>,
): Revising<Input> {
  const { mutate, variables, isPending, error, reset } = useAction(
    async ({ input, theirs }: { input: Input; theirs?: Revisions }) => {
      try {
        return await send(input, { ...seen(input), ...theirs });
      } catch (failure) {
        if (changedIn(failure)) void queryClient.invalidateQueries();
        else if (!quiet && failure instanceof Error) toast(failure.message, 'bad');
        throw failure;
      }
    },
    { ...options, quiet: true },
  );
  const clashOf = (): Clash | null => {
    const changed = changedIn(error);
    if (!error || !changed) return null;
    const theirs = { ...variables.theirs, ...Object.fromEntries(changed.map(({ id, revision }) => [id, revision])) };
    return { message: error.message, changed, theirs, insist: () => mutate({ input: variables.input, theirs }) };
  };
  const clash = clashOf();
  return {
    mutate: (input, theirs) => mutate({ input, theirs }),
    sending: isPending ? variables.input : undefined,
    error: clash ? null : error,
    ...{ isPending, clash, reset },
  };
}

/** A value as it was when a form opened. Live updates must not pass for something that the form's author has seen. */
export function useAsOpened<Value>(value: Value, open = true): Value {
  const [held, hold] = useState(value);
  if (!open && held !== value) hold(value);
  return open ? held : value;
}
