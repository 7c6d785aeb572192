import { Download, FileCode, FileText, Image, Mail } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { ReportFile } from '../../server/api/index.ts';
import { useGameApi } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Popover } from '../ui/popover.tsx';
import { ViewerField } from './looking.tsx';

const FILES = [
  { file: 'report.html', label: 'The report, as a page', icon: FileText },
  { file: 'report.md', label: 'The report, as Markdown', icon: FileCode },
  { file: 'intentions.png', label: 'The map of orders', icon: Image },
  { file: 'result.png', label: 'The map of the result', icon: Image },
] as const;

interface DownloadsProps {
  round: number;
  /** It is the open round's draft. */
  draft?: boolean;
  /** How the GM is looking at the round, if it is on screen. */
  looking?: { as?: string };
}

/** A round's report and maps, to keep or to post. */
export function Downloads(props: DownloadsProps) {
  return (
    <Popover label={`Round ${props.round}’s files`} trigger={<Button icon={Download}>Download</Button>}>
      <Files {...props} />
    </Popover>
  );
}

function Files({ round, draft, looking }: DownloadsProps) {
  const { seat, sides, href } = useCampaign();
  const { url } = useGameApi();
  // These files get posted in the players' channel, so the GM's own copy is never the one offered first.
  const [as, setAs] = useState(looking?.as ?? (sides.find(({ frame }) => frame === 'friend') ?? sides[0])?.id);
  const gm = seat.role === 'gm';
  const query = gm && as !== undefined ? { as } : {};
  const urlOf = (file: ReportFile) =>
    draft
      ? url('GET /api/campaigns/:game/draft/files/:file', { params: { file }, query })
      : url('GET /api/campaigns/:game/rounds/:round/files/:file', { params: { round, file }, query });
  return (
    <>
      {gm && <ViewerField label="Whose copy" value={as} onChange={setAs} />}
      {gm && as === undefined && <Notice tone="warn">This copy shows every secret. Do not post it.</Notice>}
      {!draft && (
        <Link className="list-button" to={href(`dispatches/${round}`)}>
          <Mail /> The dispatches, to post
        </Link>
      )}
      {FILES.map(({ file, label, icon: Icon }) => (
        <a key={file} className="list-button" href={urlOf(file)} download>
          <Icon /> {label}
        </a>
      ))}
    </>
  );
}
