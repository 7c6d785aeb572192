import type { ReactNode } from 'react';

/** A strip of labelled numbers. */
export function Figures({ figures }: { figures: readonly { label: string; value: ReactNode; hint?: string }[] }) {
  return (
    <dl className="figures">
      {figures.map(({ label, value, hint }) => (
        <div key={label} title={hint}>
          <dt className="eyebrow">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

const MOST_PIPS = 10;

/** What is left of something, as pips. */
export function Meter({ now, full, label }: { now: number; full: number; label: string }) {
  const pips = Math.min(full, MOST_PIPS);
  const share = now / full;
  const tone = share > 2 / 3 ? 'good' : share > 1 / 3 ? 'warn' : 'bad';
  return (
    <span className={`meter ${tone}`} role="img" aria-label={`${now} of ${full} ${label}`}>
      {Array.from({ length: pips }, (_, pip) => (
        <span key={pip} className={pip / pips < share ? 'filled' : undefined} />
      ))}
    </span>
  );
}
