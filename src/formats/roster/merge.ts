import { counted, listWords, requireWord } from '../../kernel/index.ts';
import { areFriends, metaCampaign, type CampaignFile } from '../../rulesets/meta-campaign/index.ts';
import { untilAccepted } from '../scenario-file.ts';
import { ledBy, playersSide, withoutSpareSides } from '../sides.ts';
import { ofOneCampaign } from './campaigns.ts';
import { fieldsOf, matchColumns } from './columns.ts';
import { withoutTheDead } from './dead.ts';
import { entriesOf, type Notes } from './entries.ts';
import { adoptTokens, settleTokens } from './founding.ts';
import { Muster } from './muster.ts';
import { withoutRowNumbers } from './players.ts';
import type { Sheet } from './sheet.ts';
import type { MergedRow, RosterChoices, RosterMerge, RosterNote } from './types.ts';
import { additionsTo, unknownWords } from './vocabulary.ts';

const positionOf = (file: CampaignFile) => metaCampaign.readScenario(file).position;

/** Lays a roster over a campaign, by callsign. A blank cell changes nothing, and no unit is ever removed. */
export function mergeRoster(original: CampaignFile, sheet: Sheet, choices: RosterChoices = {}): RosterMerge {
  const opening = positionOf(original);
  const { columns, doubts } = matchColumns(sheet.headings, choices.columns, fieldsOf(opening));
  const notes: Notes = { problems: doubts.map(aboutFile), warnings: [] };
  const named = typeof columns.callsign === 'number';
  if (!named) notes.problems.push(aboutFile(`Choose which column holds the callsigns: ${headingList(sheet)}.`));
  const { sheet: own, campaigns, undecided } = ofOneCampaign(sheet, columns, choices.campaign, notes);
  const listed = named
    ? withoutRowNumbers(entriesOf(own, columns, notes), sheet.headings[columns.player ?? -1], notes)
    : [];
  const living = withoutTheDead(listed, opening, original.season?.fallen, notes);
  const adoption = adoptTokens(original, undecided ? [] : living, choices, notes);
  const { entries, adopted } = adoption;

  const unknown = unknownWords(opening, [...entries.map(({ cells }) => cells), { side: choices.side }]);
  const { types, sides } = additionsTo(opening, unknown, choices);
  const widened = { ...adoption.file, sides: [...original.sides, ...sides] };
  if (Object.keys(types).length > 0) widened.types = { ...original.types, ...types };

  const muster = new Muster(widened, entries, choices, notes);
  const merged = untilAccepted(
    () => ({ ...widened, units: muster.units() }),
    (unit, reason) => muster.withdraw(unit, reason),
  );
  const rows = [...muster.rows.values()].map((row): MergedRow => {
    const token = adopted.get(row.unit.id);
    return token ? { ...row, outcome: 'changed', changes: [`from the token ${token.id}`, ...row.changes] } : row;
  });
  const settled =
    adopted.size > 0 ? settleTokens(original, merged, rows, adoption, notes) : withoutSpareSides(original, merged);
  const file = withFriendsFirst(original, settled, choices, notes);
  const byRow = (a: RosterNote, b: RosterNote) => (a.row ?? 0) - (b.row ?? 0);
  const [problems, warnings] = [notes.problems.sort(byRow), notes.warnings.sort(byRow)];
  return { file, columns, rows, problems, warnings, unknown, campaigns, defaults: muster.defaults };
}

/** A campaign that gains its first players puts their side first, where its sides may change. Elsewhere the GM is told. */
function withFriendsFirst(
  original: CampaignFile,
  file: CampaignFile,
  choices: RosterChoices,
  notes: Notes,
): CampaignFile {
  const ids = file.sides.map(({ id }) => id);
  if (choices.friendly !== undefined) return ledBy(file, [requireWord('side', choices.friendly, ids, [])]);
  const players = playersSide(original) === undefined ? playersSide(file) : undefined;
  if (players === undefined || players === ids[0]) return file;
  const campaign = positionOf(file);
  const first = campaign.sides.find(({ neutral }) => !neutral)?.id ?? players;
  if (areFriends(campaign, first, players)) return file;
  if (choices.addSides) return ledBy(file, [players]);
  notes.warnings.push(
    aboutFile(`The players are on ${players}, which is drawn as hostile, since ${first} is the first side.`),
  );
  return file;
}

const aboutFile = (reason: string): RosterNote => ({ row: null, unit: null, reason });

function headingList({ headings }: Sheet): string {
  const shown = headings.filter(Boolean).map((heading) => `"${heading.slice(0, 40)}"`);
  return listWords(shown.length > 12 ? [...shown.slice(0, 12), counted(shown.length - 12, 'other')] : shown, 'or');
}
