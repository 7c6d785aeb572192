// Writes a JSON Schema for each ruleset's scenario files, and one for any of them, for editors to complete and check with.
import { mkdirSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { rulesets } from '../dist/rulesets/index.js';

function write(name, title, schema) {
  const json = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  writeFileSync(`dist/schemas/${name}.json`, `${JSON.stringify({ title, ...json }, null, 2)}\n`);
}

mkdirSync('dist/schemas', { recursive: true });
for (const { id, title, fileSchema } of rulesets) write(id, `A Sandtable scenario for ${title}`, fileSchema);
write('scenario', 'A Sandtable scenario', z.union(rulesets.map(({ fileSchema }) => fileSchema)));
