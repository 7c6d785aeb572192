import { Check, Copy, Image } from 'lucide-react';
import { useState } from 'react';
import type { DispatchPicture } from '../../campaign/dispatch/index.ts';
import { useGameApi } from '../api/game.ts';
import { Button } from '../ui/button.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { toast } from '../ui/toasts.tsx';

/** Whose dispatches, for which round. */
export interface DispatchScope {
  round: number;
  side: string;
}

export function usePictureUrl({ round, side }: DispatchScope): (picture: DispatchPicture) => string {
  const { url } = useGameApi();
  return ({ file, battlegroup }) =>
    url('GET /api/campaigns/:game/rounds/:round/dispatches/:picture', {
      params: { round, picture: file },
      query: { as: side, battlegroup: battlegroup ?? undefined },
    });
}

interface CopyProps {
  /** What is copied, such as "the headline". */
  what: string;
  children: string;
}

/** It keeps a tick afterwards, so that whoever is posting thirty of them keeps their place. */
export function CopyText({ text, what, children }: CopyProps & { text: string }) {
  const [copied, setCopied] = useState(false);
  const label = `Copy ${what}`;
  return (
    <CopyButton
      text={text}
      icon={copied ? Check : Copy}
      aria-label={label}
      title={label}
      onCopied={() => setCopied(true)}
    >
      {children}
    </CopyButton>
  );
}

async function fetchPicture(url: string): Promise<Blob> {
  const reply = await fetch(url);
  if (!reply.ok) throw new Error('The picture could not be drawn. Try again.');
  return reply.blob();
}

/** A page served over plain HTTP, as on a LAN, cannot copy a picture, and no browser copies a GIF or a JPEG. Those are saved. */
async function copyOrSave(url: string): Promise<string> {
  const picture = fetchPicture(url);
  try {
    // The clipboard is asked at once, while the press still counts, and waits for the drawing.
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
    return 'Copied.';
  } catch {
    await picture;
    Object.assign(document.createElement('a'), { href: url, download: '' }).click();
    return 'This picture cannot be copied here, so it was saved. Drag it into Discord.';
  }
}

export function CopyPicture({ url, what, children }: CopyProps & { url: string }) {
  const [stage, setStage] = useState<'ready' | 'drawing' | 'copied'>('ready');
  const copy = async () => {
    setStage('drawing');
    try {
      toast(await copyOrSave(url));
      setStage('copied');
    } catch (error) {
      toast((error as Error).message, 'bad');
      setStage('ready');
    }
  };
  const label = `Copy ${what}`;
  return (
    <Button
      icon={stage === 'copied' ? Check : Image}
      busy={stage === 'drawing'}
      aria-label={label}
      title={label}
      onClick={() => void copy()}
    >
      {children}
    </Button>
  );
}
