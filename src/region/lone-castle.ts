import type { Campaign } from '../campaign/model.ts';
import { oneOf, settle } from '../campaign/settings.ts';
import { CASTLE_TYPES, type CastleType, INHABITANTS, type Inhabitants } from '../campaign/vocabulary.ts';
import { foundCastle } from '../castle/castle.ts';
import { type CastleFacts, type Charter, rollCastleFacts } from '../castle/facts.ts';
import { buildInterior } from '../castle/interior.ts';
import { closePolitics, realmAbroad } from '../castle/politics.ts';
import { builtInTables } from '../content/built-in.ts';
import { Stream } from '../dice/stream.ts';
import { wordReader } from '../hex/read/meanings.ts';
import { type Terrain, TERRAINS } from '../hex/terrain.ts';
import { Roller } from '../tables/roller.ts';
import { themeNamed } from '../theme/theme.ts';
import { checkOrders } from './orders.ts';
import { type CommonOptions, startDraft } from './start.ts';

export interface CastleOptions extends CommonOptions {
  readonly name?: string | undefined;
  readonly type?: CastleType | undefined;
  readonly land?: Terrain | undefined;
  readonly coast?: boolean | undefined;
  readonly inhabitants?: Inhabitants | undefined;
  readonly noCities?: boolean | undefined;
}

function charterOf(options: CastleOptions): Charter {
  const { type, land = 'plains', coast = false, inhabitants, noCities } = options;
  const meant = wordReader()(land).ground?.terrain;
  return {
    setting: settle(options).setting,
    type: type === undefined ? undefined : oneOf('The type', type, CASTLE_TYPES),
    inhabitants: inhabitants === undefined ? undefined : oneOf('The inhabitants', inhabitants, INHABITANTS),
    land: oneOf(
      'The land',
      meant && meant !== 'water' ? meant : land,
      TERRAINS.filter((terrain) => terrain !== 'water'),
    ),
    coast,
    noCities,
  };
}

/** One castle with its plans and key. The castles that it is tied to are told of in brief. */
export function generateCastle(options: CastleOptions): Campaign {
  const charter = charterOf(options);
  const draft = startDraft(options);
  checkOrders(draft.tables);
  const theme = options.theme === undefined ? undefined : themeNamed(draft.tables, options.theme);
  const surroundings = new Set([charter.land, ...(charter.coast ? ['coast'] : [])]);
  const locale = { hex: null, terrain: charter.land, surroundings, level: draft.settings.level };
  const seat = foundCastle(draft.begin('castle', undefined, ''), { ...locale, name: options.name }, charter);
  closePolitics([seat], realmAbroad(charter));
  buildInterior(seat, theme);
  return draft.campaign;
}

/** The rolled facts of one castle after another, without names, plans or keys. The first is `generateCastle`'s. */
export function* castleFacts(options: CastleOptions): Generator<CastleFacts, never> {
  const charter = charterOf(options);
  const tables = builtInTables(options.tables);
  checkOrders(tables);
  yield rollCastleFacts(startDraft(options).begin('castle', undefined, ''), charter);
  const roller = new Roller(tables, new Stream(options.seed));
  for (;;) yield rollCastleFacts(roller, charter);
}
