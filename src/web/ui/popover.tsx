import { Content, Portal, Root, Trigger } from '@radix-ui/react-popover';
import { useState, type ReactElement, type ReactNode } from 'react';
import { topLayer } from './layer.ts';

/** A note that opens from a button. */
export function Popover({ trigger, label, children }: { trigger: ReactElement; label: string; children: ReactNode }) {
  const [layer, setLayer] = useState<HTMLElement>();
  return (
    <Root onOpenChange={() => setLayer(topLayer())}>
      <Trigger asChild>{trigger}</Trigger>
      <Portal container={layer}>
        <Content className="floating popover stack tight" aria-label={label} sideOffset={6} collisionPadding={8}>
          {children}
        </Content>
      </Portal>
    </Root>
  );
}
