import { renderSVG } from 'uqr';
import type { Finding, Hosting } from '../../server/api/index.ts';
import { Notice } from '../ui/notice.tsx';

/** What the server found at its own address. It cannot see a firewall from the inside, so a phone has the last word. */
export function FindingNotice({ finding: { outcome, message }, hosting }: { finding: Finding; hosting: Hosting }) {
  if (outcome !== 'reached') return <Notice tone={outcome === 'failed' ? 'bad' : 'warn'}>{message}</Notice>;
  const code = renderSVG(hosting.address ?? '', { border: 3 });
  return (
    <>
      <Notice tone="good">{message}</Notice>
      <div className="row wrap">
        <img
          width={132}
          height={132}
          alt="The address, as a QR code"
          src={`data:image/svg+xml,${encodeURIComponent(code)}`}
        />
        <p className="grow muted">
          A firewall may still keep others out. To be sure, scan this with a phone{' '}
          {hosting.reach === 'network' ? 'on the same Wi-Fi' : 'that has its Wi-Fi off'}. It should show Sandtable, and
          ask for a link.
        </p>
      </div>
    </>
  );
}
