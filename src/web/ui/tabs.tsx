import { Content, List, Root, Trigger } from '@radix-ui/react-tabs';
import type { ReactNode } from 'react';

interface TabsProps<Value> {
  label: string;
  tabs: readonly { value: Value; label: ReactNode }[];
  value: Value;
  onChange: (value: Value) => void;
  /** What the chosen tab shows. */
  children: ReactNode;
}

export function Tabs<Value extends string>({ label, tabs, value, onChange, children }: TabsProps<Value>) {
  return (
    <Root className="stack grow" value={value} onValueChange={(chosen) => onChange(chosen as Value)}>
      <List className="tab-list" aria-label={label}>
        {tabs.map((tab) => (
          <Trigger key={tab.value} className="tab" value={tab.value}>
            {tab.label}
          </Trigger>
        ))}
      </List>
      <Content className="stack grow" value={value}>
        {children}
      </Content>
    </Root>
  );
}
