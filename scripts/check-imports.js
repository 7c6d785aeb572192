// Holds the rules in .dependency-cruiser.js, and one that they cannot state: no cycle of imports between the folders of any folder.
import { cruise, format } from 'dependency-cruiser';
import configuration from '../.dependency-cruiser.js';
import { folderCycles } from './folder-cycles.js';

const { forbidden, options } = configuration;
const { output: found } = await cruise(['src'], { ...options, validate: true, ruleSet: { forbidden, options } });
const { output: report, exitCode } = await format(found, { outputType: 'err' });
console.log(report);

const imports = found.modules.flatMap(({ source, dependencies }) =>
  dependencies.map(({ resolved }) => [source, resolved]),
);
const cycles = folderCycles(imports);
for (const { parent, steps } of cycles) {
  console.log(`Folders of ${parent} import each other. Move a file, so that the imports point one way:`);
  for (const [from, to] of steps) console.log(`  ${from} → ${to}`);
}
process.exitCode = exitCode || cycles.length > 0 ? 1 : 0;
