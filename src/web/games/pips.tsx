/** A count of counters, some of them spent. */
export function Pips({ label, left, of }: { label: string; left: number; of: number }) {
  return (
    <span className="pips" role="img" aria-label={`${label}: ${left} of ${of}`}>
      <span className="row tight">
        {Array.from({ length: of }, (_, pip) => (
          <span key={pip} className={pip < left ? 'pip filled' : 'pip'} />
        ))}
      </span>
      <span className="eyebrow">{label}</span>
    </span>
  );
}
