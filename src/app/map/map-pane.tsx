import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Lookup } from '../../campaign/lookup.ts';
import { MAP_STYLES, PLAN_STYLES, type Styles } from '../../export/pictures.ts';
import { capitalised } from '../../text/english.ts';
import { type Address, hrefOf } from '../address.ts';
import { host } from '../frame/hosting.ts';
import { MapTools } from '../inspector/map-tools.tsx';
import type { Spread } from '../key/spread.ts';
import { go } from '../navigation.ts';
import { styles } from '../store/preferences.ts';
import { Drawing } from './drawing.tsx';
import './map.css';
import { pick, picking, PickingBar } from './picking.tsx';
import { PlanMap } from './plan-map.tsx';
import { RegionMap } from './region-map.tsx';

interface Props {
  readonly lookup: Lookup;
  readonly address: Address;
  readonly spread: Spread;
}

function restyle(change: Styles): void {
  styles.value = { ...styles.value, ...change };
}

function StyleChoice({
  field,
  choices,
}: {
  field: 'mapStyle' | 'planStyle';
  choices: readonly string[];
}): ComponentChildren {
  return (
    <select
      aria-label={field === 'mapStyle' ? 'Map style' : 'Plan style'}
      value={styles.value[field] ?? choices[0]}
      onChange={(event) => restyle({ [field]: event.currentTarget.value })}
    >
      {choices.map((choice) => (
        <option value={choice}>{capitalised(choice)}</option>
      ))}
    </select>
  );
}

function RegionSide({
  lookup,
  address,
  spread: { hexes = [], way = [] },
  covered,
}: Props & { covered: boolean }): ComponentChildren {
  const now = picking.value;
  const { fealty = false } = styles.value;
  const choose = (hex: string): void => {
    const [from, to] = address.parts;
    if (now) pick(now, hex);
    else if (address.page !== 'route') go('at', hex);
    else go('route', ...(from && !to ? [from] : []), hex);
  };
  return (
    <div class={covered ? 'side covered' : 'side'}>
      <div class="map-bar">
        <MapTools host={host} />
        <button class="apart" aria-pressed={fealty} onClick={() => restyle({ fealty: !fealty })}>
          Fealty
        </button>
        <StyleChoice field="mapStyle" choices={MAP_STYLES} />
      </div>
      <div class="stage region">
        {now && <PickingBar lookup={lookup} now={now} />}
        <Drawing lookup={lookup} id={lookup.campaign.root}>
          {(picture) => (
            <RegionMap
              {...{ lookup, picture, address, onHex: choose }}
              hexes={now?.hexes ?? hexes}
              way={now ? [] : way}
            />
          )}
        </Drawing>
      </div>
    </div>
  );
}

/** The region stays beneath a plan, so that it is found as it was left and need not be drawn again. */
export function MapPane(props: Props): ComponentChildren {
  const { lookup, address, spread } = props;
  const inRegion = lookup.root.kind === 'region';
  // A site that stands alone keeps its plan up beside the chapters.
  const floors = spread.floors?.length ? spread.floors : inRegion ? [] : lookup.all('floor');
  const floor = picking.value && inRegion ? undefined : (spread.floor ?? floors[0]);
  const regionSeen = useRef(false);
  regionSeen.current ||= !floor;
  if (!inRegion && !floor) return null;
  return (
    <section class="map-pane" aria-label="Map">
      {inRegion && regionSeen.current && <RegionSide {...props} covered={floor !== undefined} />}
      {floor && (
        <div class="side">
          <div class="map-bar">
            {inRegion && (
              <a class="back" href={hrefOf('at', spread.hexes?.[0] ?? lookup.campaign.root)}>
                ‹ Region
              </a>
            )}
            <nav class="floors" aria-label="Floors">
              {floors.length > 1 &&
                floors.map(({ id, name }) => (
                  <a href={hrefOf('at', id)} aria-current={id === floor.id ? 'page' : undefined}>
                    {name}
                  </a>
                ))}
            </nav>
            <StyleChoice field="planStyle" choices={PLAN_STYLES} />
          </div>
          <div class="stage">
            <Drawing key={floor.id} lookup={lookup} id={floor.id}>
              {(picture) => <PlanMap picture={picture} name={floor.name} address={address} area={spread.entry} />}
            </Drawing>
          </div>
        </div>
      )}
    </section>
  );
}
