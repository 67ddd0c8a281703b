import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { BUDGETS, SETTINGS, STOCKING_METHODS, TOP_LEVEL } from '../../campaign/settings.ts';
import { CASTLE_TYPES, INHABITANTS } from '../../campaign/vocabulary.ts';
import { builtInTables } from '../../content/built-in.ts';
import { TERRAINS } from '../../hex/terrain.ts';
import { LIMITS } from '../../input/limits.ts';
import { LAYERS } from '../../region/land.ts';
import type { CastleOptions } from '../../region/lone-castle.ts';
import type { DungeonOptions } from '../../region/lone-dungeon.ts';
import type { RegionOptions } from '../../region/region.ts';
import { capitalised, counted } from '../../text/english.ts';
import { allThemes, DEFAULT_THEME } from '../../theme/theme.ts';
import { COUNTRIES } from '../../wilderness/terrain/countries.ts';
import { openFile, usualOptions } from '../files.ts';
import { create } from '../session.ts';
import { Choice, Dialog } from './dialog.tsx';

export const KINDS = ['region', 'dungeon', 'castle'] as const;
type Options = RegionOptions & DungeonOptions & CastleOptions;

const NUMBERS = new Set(['party', 'level', 'hexMiles', 'pathPercent', 'areas', 'levels']);
const FLAGS = new Set(['delve', 'coast', 'noCities']);
const USUAL_SIZE = { columns: 24, rows: 16 };

/** Most fields are named for their options. A blank one is left to the dice, and the library checks the rest. */
function optionsOf(form: FormData): Options {
  const filled = [...form].filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string' && entry[1].trim() !== '',
  );
  const { columns, rows, layers, tables, ...given } = Object.fromEntries(
    filled.map(([name, value]) => [name, NUMBERS.has(name) ? Number(value) : FLAGS.has(name) || value.trim()]),
  );
  const usual = usualOptions();
  const size = { columns: Number(columns ?? USUAL_SIZE.columns), rows: Number(rows ?? USUAL_SIZE.rows) };
  return {
    ...usual,
    ...given,
    tables: tables ? usual.tables : [],
    size: columns || rows ? size : undefined,
    layers: layers ? LAYERS.filter((layer) => form.getAll('layers').includes(layer)) : [],
  };
}

function Field({ label, ...input }: { label: string; name: string } & Record<string, unknown>): ComponentChildren {
  return (
    <label class="field">
      {label}
      <input autocomplete="off" {...input} />
    </label>
  );
}

function Tick({
  label,
  ...input
}: {
  label: string;
  name: string;
  value?: string;
  defaultChecked?: boolean;
}): ComponentChildren {
  return (
    <label class="tick">
      <input type="checkbox" {...input} /> {label}
    </label>
  );
}

const RegionFields = (): ComponentChildren => (
  <>
    <Field label="Columns" name="columns" type="number" min={1} placeholder={USUAL_SIZE.columns} />
    <Field label="Rows" name="rows" type="number" min={1} placeholder={USUAL_SIZE.rows} />
    <Choice label="Country" name="country" choices={COUNTRIES} usual="coast" />
    <Field label="Miles to a hex" name="hexMiles" type="number" min={0.01} max={1000} step="any" placeholder="6" />
    <Field label="Land with paths, %" name="pathPercent" type="number" min={0} max={100} placeholder="30" />
    <Field label="Starting hex" name="start" placeholder="chosen" />
    <div class="wide">
      {LAYERS.map((layer) => (
        <Tick label={capitalised(layer)} name="layers" value={layer} defaultChecked />
      ))}
      <Tick label="No cities by castles" name="noCities" />
    </div>
  </>
);

const DungeonFields = (): ComponentChildren => (
  <>
    <Field label="Areas" name="areas" type="number" min={1} max={LIMITS.areas.most} placeholder="rolled" />
    <Field label="Floors" name="levels" type="number" min={1} max={LIMITS.levels.most} placeholder="rolled" />
    <div class="wide">
      <Tick label="Delve: grow the map roll by roll" name="delve" />
    </div>
  </>
);

const CastleFields = (): ComponentChildren => (
  <>
    <Choice label="Type" name="type" choices={CASTLE_TYPES} blank="Rolled" />
    <Choice label="Inhabitants" name="inhabitants" choices={INHABITANTS} blank="Rolled" />
    <Choice label="Land" name="land" choices={TERRAINS.filter((terrain) => terrain !== 'water')} />
    <div class="wide">
      <Tick label="On the coast" name="coast" />
      <Tick label="No city beside it" name="noCities" />
    </div>
  </>
);

const FIELDS = { region: RegionFields, dungeon: DungeonFields, castle: CastleFields };
const OWN_MAPS = { region: 'Text Mapper, Worldographer, Azgaar or CSV', dungeon: 'Watabou or donjon' };

export function NewDialog({ onClose }: { onClose: () => void }): ComponentChildren {
  const [kind, setKind] = useState<(typeof KINDS)[number]>('region');
  const { party = 4, level = 1, setting, stocking, budget, tables = [] } = usualOptions();
  const themes = allThemes(builtInTables(tables))
    .map(({ name }) => name)
    .filter((name) => name !== DEFAULT_THEME);
  const Fields = FIELDS[kind];
  const roll = (form: FormData): Promise<boolean> | undefined => {
    const [map, options] = [form.get('map') as File | null, optionsOf(form)];
    return map?.name ? void openFile(map, options) : create({ kind, options });
  };
  return (
    <Dialog title="A new campaign" verb={`Roll the ${kind}`} onSubmit={roll} onClose={onClose}>
      <div class="kinds">
        {KINDS.map((each) => (
          <button type="button" aria-pressed={each === kind} onClick={() => setKind(each)}>
            {capitalised(each)}
          </button>
        ))}
      </div>
      <div class="fields">
        <Fields />
      </div>
      <div class="fields">
        <Field label="Name" name="name" placeholder="rolled" />
        <Field label="Seed" name="seed" placeholder="a new one" />
        <Choice label="Dungeon theme" name="theme" choices={themes} blank="One that suits" />
        <Field label="Characters" name="party" type="number" min={1} max={LIMITS.party.most} defaultValue={party} />
        <Field label="Level" name="level" type="number" min={1} max={TOP_LEVEL} defaultValue={level} />
        <Choice label="Setting" name="setting" choices={SETTINGS} usual={setting} />
        <Choice label="Stocking" name="stocking" choices={STOCKING_METHODS} usual={stocking} />
        <Choice label="Treasure budget" name="budget" choices={BUDGETS} usual={budget} />
        {tables.length > 0 && (
          <div class="wide">
            <Tick label={`Use this campaign’s ${counted(tables.length, 'table')}`} name="tables" defaultChecked />
          </div>
        )}
        {kind !== 'castle' && (
          <div class="wide" key={kind}>
            <Field label={`Your own map (${OWN_MAPS[kind]})`} name="map" type="file" />
          </div>
        )}
      </div>
    </Dialog>
  );
}
