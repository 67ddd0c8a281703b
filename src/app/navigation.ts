import { signal } from '@preact/signals';
import { type Address, addressOf, hrefOf } from './address.ts';

/** A new object at every move, even to the same place, so that the map and the key turn to it again. */
export const address = signal(addressOf(location.hash));

let shown = location.hash;

export function arrive(): void {
  shown = location.hash;
  address.value = addressOf(shown);
}

addEventListener('hashchange', () => location.hash !== shown && arrive());

export function go(page: Address['page'], ...parts: string[]): void {
  location.hash = hrefOf(page, ...parts);
  arrive();
}

/** For when the place that is left should not be come back to. */
export function goInstead(page: Address['page'], ...parts: string[]): void {
  history.replaceState(null, '', hrefOf(page, ...parts));
  arrive();
}
