import { Download } from 'lucide-react';
import { useMemo, useState } from 'react';
import { readTabletop, tokensOf, writeTabletop, type Anchor } from '../../formats/tabletop/index.ts';
import { counted, LIMITS } from '../../kernel/index.ts';
import { metaCampaign, type Campaign } from '../../rulesets/meta-campaign/index.ts';
import { Button } from '../ui/button.tsx';
import { attempt } from './attempt.ts';
import { download } from './download.ts';
import { FileField } from './file-field.tsx';
import { LeftOutList } from './left-out.tsx';
import { completeAnchors, LineUp } from './line-up.tsx';

interface TabletopExportProps {
  campaign: Campaign;
  anchors: readonly Anchor[];
  onWritten: (anchors: Anchor[]) => void;
}

/** Writes a campaign's positions into a copy of a save. */
export function TabletopExport({ campaign, anchors: usual, onWritten }: TabletopExportProps) {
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
    onWritten(copy.alignment.anchors);
  };
  return (
    <div className="stack loose importing">
      <FileField
        label="Save to copy"
        accept=".json"
        limit={LIMITS.saveBytes}
        hint="The copy has each token where its unit is now, hidden enemies too. Nothing else in it changes."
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
