import { effect, type Signal, signal } from '@preact/signals';
import type { Styles } from '../../export/pictures.ts';

/** A small setting that is known before the first paint. Where the browser refuses to store it, it lasts for the visit. */
function preference<T>(key: string, usual: T, storage = (): Storage => localStorage): Signal<T> {
  const [name, setting] = [`marchwarden ${key}`, signal(usual)];
  try {
    setting.value = (JSON.parse(storage().getItem(name) ?? 'null') as T | null) ?? usual;
  } catch {
    return setting;
  }
  effect(() => {
    const json = JSON.stringify(setting.value);
    try {
      storage().setItem(name, json);
    } catch {
      // The banner for the campaign that could not be saved says all that there is to say.
    }
  });
  return setting;
}

/** With no choice made, the system's is followed. */
export const chosenDark = preference<boolean | null>('dark', null);
export const styles = preference<Styles>('styles', {});

/** A reload keeps to its own tab's campaign, and a new tab takes the last that was opened in any. */
export const campaignOfTab = preference('campaign', '', () => sessionStorage);
export const lastCampaign = preference('campaign', '');

export const ownDice = preference('own dice', false);
