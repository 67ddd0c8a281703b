import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';

/** A component whose code is already in the page, but is not run until it is first shown, so that the app starts sooner. */
export function lazily<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  return (props) => {
    const Component = loaded.value;
    if (!Component) void load().then((component) => (loaded.value = component));
    return Component && <Component {...props} />;
  };
}
