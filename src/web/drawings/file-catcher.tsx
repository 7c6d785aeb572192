import { ImagePlus } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { PICTURE_TYPES } from '../api/upload.ts';
import { Button, type ButtonProps } from '../ui/button.tsx';
import { toast } from '../ui/toasts.tsx';
import './drawings.css';
import { chosenFiles, droppedFiles, type Dropped } from './dropped.ts';

const isField = (target: EventTarget | null, selector: string) => target instanceof Element && target.matches(selector);

/** Takes whatever files are pasted or dropped anywhere on the screen. `hint` says what a drop will do. */
export function FileCatcher({ hint, onFiles }: { hint: string; onFiles: (files: Dropped[]) => void }) {
  const [hovering, setHovering] = useState(false);
  const take = useEffectEvent(onFiles);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const paste = (event: ClipboardEvent) => {
      const data = event.clipboardData;
      // What is copied from a spreadsheet or a document comes with a picture of itself.
      const isWords = isField(event.target, 'input, textarea') && data?.types.includes('text/plain');
      if (!data || data.files.length === 0 || isWords) return;
      event.preventDefault();
      take(chosenFiles(data.files));
    };
    const drag = (event: DragEvent) => {
      const data = event.dataTransfer;
      const isOurs = !!data?.types.includes('Files') && !isField(event.target, 'input[type=file]');
      setHovering(isOurs && event.type === 'dragover');
      if (!data || !isOurs) return;
      event.preventDefault();
      if (event.type === 'drop')
        droppedFiles(data).then(take, () => toast('What was dropped could not be read.', 'bad'));
    };
    document.addEventListener('paste', paste, { signal });
    document.addEventListener('dragover', drag, { signal });
    document.addEventListener('drop', drag, { signal });
    document.addEventListener('dragleave', (event) => event.relatedTarget ?? setHovering(false), { signal });
    return () => listening.abort();
  }, []);
  return (
    hovering && (
      <div className="drop-veil" aria-hidden>
        <p className="night row">
          <ImagePlus /> {hint}
        </p>
      </div>
    )
  );
}

/** Opens a phone's gallery, or a computer's files. */
export function PictureButton({ onFiles, ...button }: ButtonProps & { onFiles: (files: Dropped[]) => void }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        icon={ImagePlus}
        title="Or paste or drop it anywhere here"
        onClick={() => input.current?.click()}
        {...button}
      />
      <input
        ref={input}
        hidden
        type="file"
        accept={PICTURE_TYPES}
        onChange={({ target }) => {
          if (target.files?.length) onFiles(chosenFiles(target.files));
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}
