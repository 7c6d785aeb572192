import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';

export function scrollToTop(element: HTMLElement | null): void {
  element?.closest('.panel')?.scrollTo(0, 0);
}

/** Heads a panel that took another's place, which therefore opens at its top. */
export function BackButton({ onClick, children }: { onClick: () => void; children: ReactNode }) {
  return (
    <Button ref={scrollToTop} look="quiet" className="back" icon={ArrowLeft} onClick={onClick}>
      {children}
    </Button>
  );
}
