import { Download } from 'lucide-react';
import { useMemo, useState } from 'react';
import { readTabletop, tokensOf, writeTabletop, type Anchor, type TokenMove } from '../../formats/tabletop/index.ts';
import { labelAt, onMap, type Point } from '../../geometry/index.ts';
import { counted, LIMITS, type Mark } from '../../kernel/index.ts';
import { metaCampaign, type Campaign, type KnownPoint } from '../../rulesets/meta-campaign/index.ts';
import { MapView } from '../map/map-view.tsx';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';
import { attempt } from './attempt.ts';
import { download } from './download.ts';
import { FileField } from './file-field.tsx';
import { LeftOutList } from './left-out.tsx';
import { completeAnchors, LineUp } from './line-up.tsx';
import { PreviewTable } from './preview-table.tsx';
import type { Divert } from './use-usher.tsx';

interface TabletopExportProps {
  campaign: Campaign;
  anchors: readonly Anchor[];
  pictureUrl: (hash: string) => string;
  divert: Divert;
  /** With the known points that were given, if any were. */
  onWritten: (points: KnownPoint[]) => void;
}

/** Writes a campaign's positions into a copy of a save. */
export function TabletopExport({ campaign, anchors: usual, pictureUrl, divert, onWritten }: TabletopExportProps) {
  const [save, setSave] = useState<{ bytes: Uint8Array; name: string; tokens: string[] }>();
  const [anchors, setAnchors] = useState(usual);
  const read = (bytes: Uint8Array, name: string) => {
    setSave(undefined);
    const { tokens } = tokensOf(readTabletop(bytes), Object.keys(campaign.units));
    setSave({ bytes, name: name.replace(/\.json$/i, ''), tokens: tokens.map(({ id }) => id) });
  };
  const { value: copy, mistake } = useMemo(
    () =>
      attempt(
        () => save && writeTabletop(save.bytes, { ruleset: metaCampaign, state: campaign }, completeAnchors(anchors)),
      ),
    [save, campaign, anchors],
  );
  const write = () => {
    if (!save || !copy) return;
    download(`${save.name} round ${campaign.round}.json`, copy.bytes);
    if (copy.alignment.anchors.length > 0) onWritten(copy.alignment.points);
  };
  return (
    <div className="stack loose importing">
      <FileField
        label="Save to copy"
        accept=".json"
        limit={LIMITS.saveBytes}
        hint="The copy has each token where its unit is now, hidden enemies too. Nothing else in it changes."
        divert={divert}
        onRead={read}
      />
      {save && (
        <>
          <LineUp
            anchors={anchors}
            tokens={save.tokens}
            outcome={{ description: copy?.alignment.description, mistake }}
            onChange={setAnchors}
          />
          {copy?.warnings.map((warning) => (
            <Notice key={warning} tone="warn">
              {warning}
            </Notice>
          ))}
          {copy && <Moves campaign={campaign} moves={copy.moves} pictureUrl={pictureUrl} />}
          <LeftOutList title="To see to by hand" leftOut={copy?.unmatched ?? []} />
          <div className="actions">
            <Button look="primary" icon={Download} disabled={!copy} onClick={write}>
              Download it, with {counted(copy?.moved.length ?? 0, 'token')} moved
            </Button>
          </div>
        </>
      )}
    </div>
  );
}

/** Each token's way from where the save has it to where its unit is. */
function Moves({
  campaign,
  moves,
  pictureUrl,
}: Pick<TabletopExportProps, 'campaign' | 'pictureUrl'> & { moves: TokenMove[] }) {
  const { grid } = campaign.board;
  const scene = useMemo(() => {
    const plain = metaCampaign.scene(campaign);
    const arrows = moves.flatMap(({ from, to }): Mark[] =>
      from === to ? [] : [{ kind: 'path', style: 'advance', points: [from, to] }],
    );
    return { ...plain, marks: [...plain.marks, ...arrows] };
  }, [campaign, moves]);
  if (moves.length === 0) return <Notice>No token has to move or turn.</Notice>;
  const tile = (at: Point) => (onMap(grid, at) ? labelAt(grid, at) : 'off the map');
  return (
    <Section title={`Tokens that move · ${moves.length}`}>
      <div className="stack">
        <div className="import-map">
          <MapView scene={scene} label="The map, with each token's move" pictureUrl={pictureUrl} />
        </div>
        <PreviewTable label="Tokens that move" headings={['Token', 'From', 'To', 'Turns to']} items={moves}>
          {({ unit, from, to, facing }) => (
            <tr key={unit}>
              <th scope="row" className="callsign">
                {unit}
              </th>
              <td>{tile(from)}</td>
              <td>{tile(to)}</td>
              <td>{facing}</td>
            </tr>
          )}
        </PreviewTable>
      </div>
    </Section>
  );
}
