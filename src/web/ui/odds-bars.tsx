import type { Odds } from '../../kernel/index.ts';

/** A chance as a whole percentage, which never rounds to certain or impossible. */
export function percent(p: number): string {
  if (p > 1e-9 && p < 0.005) return '<1%';
  return p < 1 - 1e-9 && p >= 0.995 ? '>99%' : `${Math.round(p * 100)}%`;
}

/** Some games write their notes as sentences, whose full stops would run into the dots that part them on a line. */
export const withoutStops = (notes: readonly string[]): string[] => notes.map((note) => note.replace(/\.$/, ''));

/** Each outcome of an attack with its chance, and what the chances assume. */
export function OddsBars({ odds: { outcomes, notes } }: { odds: Odds }) {
  return (
    <div className="working stack tight small">
      <ul className="odds">
        {outcomes.map((outcome) => {
          const name =
            'result' in outcome ? outcome.result : outcome.damage === 0 ? 'No damage' : `${outcome.damage} damage`;
          return (
            <li key={name}>
              <span>{name}</span>
              <span className="odds-bar" style={{ width: `${outcome.p * 100}%` }} />
              <span>{percent(outcome.p)}</span>
            </li>
          );
        })}
      </ul>
      <p className="muted">{withoutStops(notes).join(' · ')}</p>
    </div>
  );
}
