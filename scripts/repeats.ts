import { proseOf, repeatsIn } from './checks/prose.ts';
import { generateRegion } from '../src/region/region.ts';

// How often a default region says the same thing twice. Pass seeds, and -v to see the sentences.
const verbose = process.argv.includes('-v');
const seeds = process.argv.slice(2).filter((argument) => argument !== '-v');
for (const seed of seeds.length > 0 ? seeds : ['1', '2', '3', '4', '5', '6', '7', '8']) {
  const sentences = proseOf(generateRegion({ seed }));
  const { anywhere, withinSite } = repeatsIn(sentences);
  const share = ((anywhere.length * 100) / sentences.length).toFixed(1);
  console.log(
    `seed ${seed}: ${sentences.length} sentences, ${share}% said more than once, ${withinSite.length} twice in one site`,
  );
  if (!verbose) continue;
  for (const { field, words } of withinSite) console.log(`  in one site, ${field}: ${words}`);
  for (const [field, same] of Map.groupBy(anywhere, (sentence) => sentence.field))
    console.log(`  ${field}: ${same.length}, as in "${same[0]!.words}"`);
}
