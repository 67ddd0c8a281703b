export const EXAMPLE_TABLES = `## At the Ford

| 2d6  | What the party finds                 |
| ---- | ------------------------------------ |
| 2-3  | Water too high for {d3} day(s)       |
| 4-5  | A cart stuck fast: Roll on "Loads"   |
| 6-8  | An easy crossing                     |
| 9-11 | A {ferryman|hermit} who wants a coin |
| 12   | A knight who lets nobody by          |

## Loads

- geese, getting loose
- a church bell
- salt, and the river is rising
`;

export const EXAMPLE_THEME = `# The Salt Cellars

## About

- Summary: A smugglers' brine works, where nothing rots
- Levels: 1-3

## Names

- {{place}} Brine Works
- {{person}}'s Salt Cellars

## Atmosphere

- Salt furs every wall and crunches underfoot. Wounds sting, and water runs out twice as fast.

## Encounters

| Creature | Doing | Wants | Sign |
|---|---|---|---|
| giant rat | licking a wall | fresh water | tiny white footprints |
| bandit | weighing sacks, with a thumb on the scale | the exciseman found | a muttered count |
| zombie | raking an empty pan | the shift to end | slow scraping |
| pickled exciseman (AC 6, HD 3, measuring rod 1d8, MV 60', ML 12) | sealing barrels | nine years' duty, paid in full | a reek of vinegar |

## Rooms

| Room | Size | Look | Props | Hiding place |
|---|---|---|---|---|
| Boiling house | large | {d4+1} iron pans stand over cold fires, each with a lid of white crust. | 2 cauldron, hearth | Under the thickest crust |
| Brine well | | A chain of leather buckets runs down into water so salt that iron almost floats. | well | In the lowest bucket |
| Tally room | small | Two sets of books lie open on one desk, and agree on nothing. | desk, shelf | Behind the honest ledger |
`;
