import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PICTURE } from './server/support/index.ts';
import { workspace } from './support/cli.ts';

const MISSION = `
ruleset: meta-campaign
map: { columns: 20, rows: 14 }
sides: [{ id: armco }, { id: raiders }]
notes: The mayor is the queen.
deployment: { Ironside: [A1:C6] }
objectives: [{ id: bridge, name: Ashby Bridge, at: C7 }]
waves: [{ round: 2, side: raiders, type: infantry, count: 20, area: [T1:T14], stance: swarm }]
units:
  - { id: ALPHA, side: armco, type: infantry, battlegroup: Ironside }
`;
const GM = `
edits: [{ type: deploy-units, units: [ALPHA], at: C6 }]
interludes: [{ stage: end, text: Eggs., picture: eggs.png, battlegroups: [Ironside] }]
`;

test('a mission runs from the command line, and its wave needs no orders', () => {
  const { json, run, path } = workspace({ 'mission.yaml': MISSION, 'gm.yaml': GM, 'eggs.png': PICTURE });
  const first = json(
    ['resolve', 'mission.yaml', '-', '--gm', 'gm.yaml', '-o', '2.json', '--report', 'out'],
    'ALPHA advance C7',
  );
  expect(first.objectives).toMatchObject([{ id: 'bridge', holder: 'armco' }]);
  const report = (side) => readFileSync(path(`out/${side}/report.html`), 'utf8');
  expect(report('armco')).toContain(PICTURE.toString('base64'));
  expect(report('armco')).toContain('Held by armco. It was not held.');
  expect(report('raiders')).not.toMatch(/Eggs|Held by/);
  expect(json(['show', '2.json', '--seat', 'raiders']).objectives).toMatchObject([{ holder: null }]);

  const tilesOf = ({ units }) => units.filter(({ side }) => side === 'raiders').map(({ tile }) => tile[0]);
  expect(tilesOf(first)).toEqual(Array(20).fill('T'));
  expect(tilesOf(json(['resolve', '2.json', '-o', '3.json']))).not.toContain('T');
  expect(run(['verify', '3.json']).status).toBe(0);

  expect(run(['show', 'mission.yaml']).stdout).toMatch(/Ashby Bridge[^]*20 × Infantry[^]*mayor/);
  expect(run(['show', 'mission.yaml', '--seat', 'armco']).stdout).not.toMatch(/×|mayor/);
});
