import type { ComponentType } from 'preact';
const all = Object.assign(
  {},
  ...Object.values(
    import.meta.glob(
      ['../inspector/{inspector,map-tools}.tsx', '../workshop/{tables,theme,stocking}.tsx', '../brush/brush.tsx'],
      { eager: true },
    ),
  ),
);
const of = (name: string): ComponentType<Record<string, unknown>> => all[name] ?? (() => null);
export const [Inspector, MapTools, TableWorkshop, ThemeWorkshop, StockingCalculator, TerrainBrush] = [
  of('Inspector'),
  of('MapTools'),
  of('TableWorkshop'),
  of('ThemeWorkshop'),
  of('StockingCalculator'),
  of('TerrainBrush'),
];
