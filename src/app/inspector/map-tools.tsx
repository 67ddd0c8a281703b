import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { PATH_CLASSES } from '../../campaign/vocabulary.ts';
import { ADDABLE, type Edit } from '../../edit/edits.ts';
import { TERRAINS } from '../../hex/terrain.ts';
import { capitalised, withArticle } from '../../text/english.ts';
import type { Host } from '../host.ts';
import { IconButton, type IconName } from './icons.tsx';
import './map-tools.css';

interface MenuProps<T extends string> {
  readonly icon: IconName;
  readonly title: string;
  readonly choices: readonly T[];
  readonly onChoose: (choice: T) => unknown;
}

function Menu<T extends string>({ icon, title, choices, onChoose }: MenuProps<T>): VNode {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const choose = (choice: T): void => {
    menu.current!.hidePopover();
    void onChoose(choice);
  };
  return (
    <>
      <IconButton icon={icon} label={title} popoverTarget={id} />
      <div id={id} ref={menu} popover="auto" role="group" aria-label={title}>
        <b>{title}</b>
        {choices.map((choice) => (
          <button key={choice} type="button" class="quiet" onClick={() => choose(choice)}>
            {capitalised(choice)}
          </button>
        ))}
      </div>
    </>
  );
}

/** Edits that are made by pointing at the region's map. */
export function MapTools({ host }: { readonly host: Host }): VNode {
  const pickAndEdit = async (prompt: string, several: boolean, editOf: (hexes: string[]) => Edit): Promise<void> => {
    const hexes = await host.pickHexes(prompt, several);
    const outcome = hexes.length > 0 ? await host.edit(editOf(hexes)) : undefined;
    if (outcome?.added && !several) host.show(outcome.added);
  };
  return (
    <div class="map-tools" role="group" aria-label="Change the map">
      <Menu
        icon="site"
        title="Add a site"
        choices={ADDABLE}
        onChoose={(kind) =>
          pickAndEdit(`Choose a hex for ${withArticle(kind)}.`, false, ([hex]) => ({
            do: 'add',
            kind,
            hex: hex!,
          }))
        }
      />
      <Menu
        icon="path"
        title="Draw a path"
        choices={PATH_CLASSES}
        onChoose={(kind) =>
          pickAndEdit(`Choose the two ends of the ${kind}, and any hexes on its way, in order.`, true, (hexes) => ({
            do: 'draw',
            hexes,
            class: kind,
          }))
        }
      />
      <IconButton
        icon="rub"
        label="Erase paths"
        onClick={() =>
          pickAndEdit(
            'Choose hexes along a path to erase it, or one hex to erase every path in it.',
            true,
            (hexes) => ({ do: 'erase', hexes }),
          )
        }
      />
      <Menu
        icon="paint"
        title="Paint terrain"
        choices={TERRAINS}
        onChoose={(terrain) =>
          pickAndEdit(`Choose the hexes that are to be ${terrain}.`, true, (hexes) => ({
            do: 'paint',
            hexes,
            terrain,
          }))
        }
      />
    </div>
  );
}
