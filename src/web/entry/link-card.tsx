import { useState, type ReactNode } from 'react';
import { QrCode } from 'lucide-react';
import { renderSVG } from 'uqr';
import { Button } from '../ui/button.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';

const LOOPBACK = /^https?:\/\/(localhost|127\.|\[::1\])/;

/** A new link, to copy or to scan with a phone. */
export function LinkCard({ url, label, children }: { url: string; label: string; children: ReactNode }) {
  const [scanning, setScanning] = useState(false);
  return (
    <>
      <Field label={label} hint={children}>
        <input readOnly value={url} onFocus={({ target }) => target.select()} />
      </Field>
      <div className="row wrap">
        <CopyButton text={url}>Copy the link</CopyButton>
        <Button icon={QrCode} aria-pressed={scanning} onClick={() => setScanning(!scanning)}>
          QR code
        </Button>
      </div>
      {scanning && (
        <img
          width={220}
          height={220}
          alt="The link, as a QR code"
          src={`data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 3 }))}`}
        />
      )}
      {LOOPBACK.test(url) && (
        <Notice tone="plain">
          This address works only on the computer that runs Sandtable. For other devices, the host gives an address
          under <b>Hosting</b>, on the home page.
        </Notice>
      )}
    </>
  );
}
