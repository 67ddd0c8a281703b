import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';

interface Props {
  readonly title: string;
  readonly startsOpen?: boolean;
  readonly children: ComponentChildren;
}

/** What is folded away is not rendered, since it may be a list of thousands. */
export function Fold({ title, startsOpen = false, children }: Props): VNode {
  const open = useSignal(startsOpen);
  return (
    <details open={open.value} onToggle={({ currentTarget }) => (open.value = currentTarget.open)}>
      <summary>{title}</summary>
      {open.value && children}
    </details>
  );
}
