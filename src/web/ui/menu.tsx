import { Content, Item, Label, Portal, RadioGroup, RadioItem, Root, Trigger } from '@radix-ui/react-dropdown-menu';
import { Check, type LucideIcon } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { topLayer } from './layer.ts';

export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }) {
  const [layer, setLayer] = useState<HTMLElement>();
  return (
    <Root modal={false} onOpenChange={() => setLayer(topLayer())}>
      <Trigger asChild>{trigger}</Trigger>
      <Portal container={layer}>
        <Content className="floating menu" align="end" sideOffset={4} collisionPadding={8}>
          {children}
        </Content>
      </Portal>
    </Root>
  );
}

interface MenuItemProps {
  icon?: LucideIcon;
  disabled?: boolean;
  onSelect: () => void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, children, ...item }: MenuItemProps) {
  return (
    <Item className="menu-item" {...item}>
      {Icon && <Icon />}
      {children}
    </Item>
  );
}

interface MenuChoicesProps<Value> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string; icon?: LucideIcon }[];
  onChange: (value: Value) => void;
}

/** A part of a menu in which one item is ticked. */
export function MenuChoices<Value extends string>({ label, value, options, onChange }: MenuChoicesProps<Value>) {
  return (
    <RadioGroup value={value} aria-label={label}>
      <Label className="eyebrow">{label}</Label>
      {options.map(({ icon: Icon, ...option }) => (
        <RadioItem
          key={option.value}
          className="menu-item"
          value={option.value}
          onSelect={() => onChange(option.value)}
        >
          {Icon && <Icon />}
          <span className="grow">{option.label}</span>
          {option.value === value && <Check />}
        </RadioItem>
      ))}
    </RadioGroup>
  );
}
