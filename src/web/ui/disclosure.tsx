import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes.ts';

/** A line that opens to show more. */
export function Disclosure({
  summary,
  className,
  children,
  ...rest
}: ComponentProps<'details'> & { summary: ReactNode }) {
  return (
    <details className={classes('disclosure', className)} {...rest}>
      <summary>
        {summary}
        <ChevronDown />
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
