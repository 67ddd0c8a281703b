import type { ComponentChildren } from 'preact';
import { nameOf } from '../../book/voice.ts';
import type { Lookup } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/model.ts';
import { builtInTables } from '../../content/built-in.ts';
import { LIMITS } from '../../input/limits.ts';
import type { HexcrawlOptions } from '../../play/start.ts';
import { allThemes, DEFAULT_THEME } from '../../theme/theme.ts';
import { COUNTRIES } from '../../wilderness/terrain/countries.ts';
import { hrefOf } from '../address.ts';
import { landOf } from '../brush/terrain-map.ts';
import { usualOptions } from '../files.ts';
import { Choice } from '../frame/dialog.tsx';
import { goInstead } from '../navigation.ts';
import { createGame } from '../session.ts';
import { play } from './moving.ts';

const OWN_TERRAIN = 'this region’s';

/** The open region's land, as if nobody had been there. */
function terrainOf(lookup: Lookup): Partial<HexcrawlOptions> {
  const land = landOf(lookup);
  const hexes = Object.entries(land.hexes).map(([number, { seen: _seen, ...hex }]) => [number, hex] as const);
  const { hexMiles } = lookup.get(lookup.campaign.root, 'region');
  return { terrain: { ...land, hexes: Object.fromEntries(hexes), sites: [] }, hexMiles };
}

function Offer({
  title,
  verb,
  onStart,
  children,
}: {
  title: string;
  verb: string;
  onStart: (given: Record<string, string>) => unknown;
  children: ComponentChildren;
}): ComponentChildren {
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const fields = [...new FormData(event.currentTarget)].map(([name, value]) => [name, (value as string).trim()]);
    onStart(Object.fromEntries(fields.filter(([, value]) => value !== '')));
  };
  return (
    <form aria-label={title} onSubmit={submit}>
      <h2>{title}</h2>
      {children}
      <button class="primary">{verb}</button>
    </form>
  );
}

const SeedField = (): ComponentChildren => (
  <label class="field">
    Seed
    <input name="seed" placeholder="a new one" autocomplete="off" />
  </label>
);

/** The ways to start a game. */
export function Lobby({ lookup }: { lookup: Lookup<Campaign> }): ComponentChildren {
  const inRegion = lookup.root.kind === 'region';
  const themes = allThemes(builtInTables(lookup.campaign.tables))
    .map(({ name }) => name)
    .filter((name) => name !== DEFAULT_THEME);
  const hexcrawl = ({ land, ...given }: Record<string, string>): unknown => {
    const ground = land === OWN_TERRAIN ? terrainOf(lookup) : { country: COUNTRIES.find((each) => each === land) };
    return createGame({ kind: 'hexcrawl', options: { ...usualOptions(), ...given, ...ground } });
  };
  const delve = ({ areas, ...given }: Record<string, string>): unknown =>
    createGame({ kind: 'delve', options: { ...usualOptions(), ...given, areas: areas ? Number(areas) : undefined } });
  const begin = async (): Promise<unknown> => (await play({ do: 'begin' })) && goInstead('play');
  return (
    <div class="page">
      <div class="lobby">
        <h1>Play</h1>
        <p>Explore one move at a time, alone or at the table. Every move is saved, and can be undone.</p>
        {lookup.all('game').length > 0 ? (
          <p>
            A new game is a new campaign. <a href={hrefOf('play')}>Your game in {nameOf(lookup.root)}</a> stays under
            Campaigns.
          </p>
        ) : (
          <Offer title={nameOf(lookup.root)} verb="Play this campaign" onStart={begin}>
            <p>The party starts {inRegion ? 'at the base' : 'at the way in'}, and finds what is already rolled.</p>
          </Offer>
        )}
        <Offer title="A new hexcrawl" verb="Start the hexcrawl" onStart={hexcrawl}>
          <p>There is only the land and a base. Each hex is rolled as the party enters it.</p>
          <Choice
            label="Terrain"
            name="land"
            choices={[...COUNTRIES, ...(inRegion ? [OWN_TERRAIN] : [])]}
            usual="coast"
          />
          <SeedField />
        </Offer>
        <Offer title="A new delve" verb="Start the delve" onStart={delve}>
          <p>There is only the first chamber. The rest is rolled door by door, down to the boss.</p>
          <Choice label="Theme" name="theme" choices={themes} blank="Rolled" />
          <label class="field">
            Areas
            <input name="areas" type="number" min={1} max={LIMITS.areas.most} placeholder="rolled" />
          </label>
          <SeedField />
        </Offer>
      </div>
    </div>
  );
}
