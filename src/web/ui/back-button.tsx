import { ArrowLeft } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from './button.tsx';

/** Heads a panel that took another's place. What had the focus has gone, so this takes it. */
export function BackButton({ onClick, children }: { onClick: () => void; children: ReactNode }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    button.current?.closest('.panel')?.scrollTo(0, 0);
    if (document.activeElement === document.body) button.current?.focus();
  }, []);
  const back = () => {
    button.current?.closest<HTMLElement>('.panel')?.focus();
    onClick();
  };
  return (
    <Button ref={button} look="quiet" className="back" icon={ArrowLeft} onClick={back}>
      {children}
    </Button>
  );
}
