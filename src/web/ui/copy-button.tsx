import { Copy } from 'lucide-react';
import { useState } from 'react';
import { Button, type ButtonProps } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Field } from './fields.tsx';
import { topLayer } from './layer.ts';
import { toast } from './toasts.tsx';

/** A page served over plain HTTP, as on a LAN, has no clipboard API, and only this older way. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const box = Object.assign(document.createElement('textarea'), { value: text, readOnly: true, className: 'unseen' });
  topLayer().append(box);
  box.select();
  const legacy: { execCommand(command: string): boolean } = document;
  const copied = legacy.execCommand('copy');
  box.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

/** Copies text. If the browser will not, it shows the text to be copied by hand. */
export function CopyButton({
  text,
  onCopied,
  children = 'Copy',
  ...button
}: ButtonProps & { text: string; onCopied?: () => void }) {
  const [byHand, setByHand] = useState(false);
  const copy = async () => {
    if (await copyText(text)) {
      toast('Copied.');
      onCopied?.();
    } else setByHand(true);
  };
  return (
    <>
      <Button icon={Copy} {...button} onClick={() => void copy()}>
        {children}
      </Button>
      {byHand && (
        <Dialog title="Copy this" onClose={() => setByHand(false)}>
          <Field label="Text" hint="This browser does not let the page copy for you.">
            <textarea readOnly rows={6} value={text} onFocus={({ target }) => target.select()} />
          </Field>
        </Dialog>
      )}
    </>
  );
}
