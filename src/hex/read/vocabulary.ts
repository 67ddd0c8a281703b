import type { MapLine, MapSite } from '../model.ts';
import type { Cover, Terrain } from '../terrain.ts';

/** What a word says about its hex. A word that is known and says nothing has an empty meaning. */
export interface Meaning {
  readonly terrain?: Terrain;
  readonly cover?: Cover;
  /** A colour or a hint, which decides the terrain only when no other word does. */
  readonly faint?: true;
  /** The hex is land, even on a background of water. */
  readonly ashore?: true;
  readonly site?: MapSite['kind'];
  readonly line?: MapLine['kind'];
  /** The hex is outside the region. */
  readonly blank?: true;
}

const land = (terrain: Terrain, cover?: Cover): Meaning => (cover ? { terrain, cover } : { terrain });
const hint = (terrain: Terrain, cover?: Cover): Meaning => ({ ...land(terrain, cover), faint: true });

/** Singular words only: plurals and compounds are taken apart in `meanings.ts`. */
const GROUPS: readonly (readonly [Meaning, string])[] = [
  [land('plains'), 'plain grass grassland grassy meadow prairie steppe savanna savannah veldt pampas pasture lea'],
  [land('plains'), 'lowland flatland downland grazing floodplain'],
  [land('plains', 'fields'), 'field farm farmland cultivated cropland crop orchard vineyard arable paddy'],
  [land('plains', 'scrub'), 'bush brush brushland scrub scrubland shrub shrubland heath heathland moor moorland'],
  [land('plains', 'scrub'), 'thicket chaparral bushland moss'],
  [land('forest'), 'forest forested wood wooded woodland tree grove copse weald timberland wildwood deadwood'],
  [land('forest', 'broadleaf'), 'broadleaf deciduous oak beech birch'],
  [land('forest', 'conifer'), 'conifer coniferous fir pine pinewood spruce evergreen taiga boreal'],
  [land('jungle'), 'jungle rainforest rain-forest tropical-forest palm bamboo'],
  [land('hills'), 'hill hilly foothill highland upland downs ridge knoll plateau mesa fell tor'],
  [land('hills', 'rock'), 'badland broken broken-land rough crag fin karst'],
  [land('mountains'), 'mountain mountainous mount mtn mt peak alp alpine summit massif'],
  [land('mountains', 'volcano'), 'volcano volcanic caldera'],
  [land('swamp'), 'swamp swampy swampland marsh marshy marshland bog fen fenland mire morass quagmire wetland'],
  [land('swamp'), 'bayou mangrove slough muskeg saltmarsh mudflat'],
  [land('desert'), 'desert dune erg cactus oasis salt-flat waste wasteland barren'],
  [land('tundra'), 'tundra permafrost arctic polar'],
  [land('tundra', 'snow'), 'snow snowfield snow-field ice icefield ice-field icecap glacier'],
  [land('water'), 'water sea ocean bay gulf strait sound fjord inlet estuary'],
  [land('water', 'lake'), 'lake loch mere tarn pond'],
  [land('water', 'shallows'), 'shallows shoal reef lagoon coral kelp'],

  [hint('plains'), 'light-green light-soil soil dark-soil clear open flat valley vale dale clearing land'],
  [hint('plains'), 'beach coast coastal shore seashore coastline'],
  [hint('forest'), 'green dark-green'],
  [hint('hills'), 'light-grey light-gray'],
  [hint('hills', 'rock'), 'rock rocky stony'],
  [hint('mountains'), 'grey gray pass'],
  [hint('mountains', 'snow'), 'white'],
  [hint('tundra', 'snow'), 'snowy snowcapped icy frozen'],
  [hint('swamp'), 'dark-grey dark-gray blue-green poisoned'],
  [hint('desert'), 'dust sand sandy arid'],
  [hint('desert', 'rock'), 'lava'],
  [hint('water'), 'blue light-blue dark-blue deep shallow'],
  [{ ashore: true }, 'island isle islet'],

  [{ site: 'dwelling' }, 'dwelling house hut cottage cabin inn tavern homestead farmstead lodge mill manor'],
  [{ site: 'thorp' }, 'thorp thorpe'],
  [{ site: 'hamlet' }, 'hamlet'],
  [{ site: 'village' }, 'village settlement'],
  [{ site: 'town' }, 'town large-town'],
  [{ site: 'city' }, 'city capital metropolis'],
  [{ site: 'tower' }, 'tower watchtower lighthouse outpost'],
  [{ site: 'castle' }, 'castle keep fort fortress stronghold citadel palace'],
  [{ site: 'ruin' }, 'ruin ruined'],
  [{ site: 'ruined castle' }, 'ruined-castle'],
  [{ site: 'shrine' }, 'shrine temple monastery abbey church chapel cathedral stone standing-stone monolith law chaos'],
  [{ site: 'cave' }, 'cave cavern grotto mine'],
  [{ site: 'pyramid' }, 'pyramid ziggurat'],
  [{ site: 'dungeon' }, 'dungeon tomb crypt barrow'],

  [{ line: 'river' }, 'river stream creek brook canal'],
  [{ line: 'canyon' }, 'canyon gorge ravine chasm'],
  [{ line: 'highway' }, 'highway'],
  [{ line: 'road' }, 'road'],
  [{ line: 'trail' }, 'trail path track footpath'],

  [{ blank: true }, 'blank empty none void outside border-only'],
  [{}, 'ignore cliff zone port dry red shadow arrow height border bridge ford'],
  [{}, 'light dark heavy dense thick sparse mixed dead old high low large small big great rolling hot cold wet'],
  [{}, 'temperate tropical seasonal dormant active extinct range capped other hard clay and with of the'],
];

export const VOCABULARY: ReadonlyMap<string, Meaning> = new Map(
  GROUPS.flatMap(([meaning, words]) => words.split(' ').map((word) => [word, meaning] as const)),
);
