import { RotateCw, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import type { Tone } from './classes.ts';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  tone?: Tone;
  actions?: ReactNode;
  children?: ReactNode;
}

/** Says why there is nothing here, and what to do next. */
export function Empty({ icon: Icon, title, tone = 'plain', actions, children }: EmptyProps) {
  return (
    <div className={`state ${tone}`}>
      <span className="state-mark">
        <Icon />
      </span>
      <h2>{title}</h2>
      {children && <p className="muted">{children}</p>}
      {actions && <div className="row wrap">{actions}</div>}
    </div>
  );
}

export function Loading({ children = 'Loading…' }: { children?: ReactNode }) {
  return (
    <div className="state plain" role="status">
      <span className="state-mark sweep" />
      <p className="eyebrow">{children}</p>
    </div>
  );
}

export function Failure({ error, onRetry }: { error: Error; onRetry?: () => unknown }) {
  const retry = onRetry && (
    <Button icon={RotateCw} onClick={() => void onRetry()}>
      Try again
    </Button>
  );
  return (
    <Empty icon={TriangleAlert} tone="bad" title="That did not work" actions={retry}>
      <span role="alert">{error.message}</span>
    </Empty>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** A query's data once it has come, and until then its loading or error state. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} onRetry={query.refetch} /> : <Loading />;
}
