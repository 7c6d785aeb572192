import { Download, FileCode, FileText, Image } from 'lucide-react';
import type { ReportFile } from '../../server/api/index.ts';
import { Button } from '../ui/button.tsx';
import { Popover } from '../ui/popover.tsx';

const FILES = [
  { file: 'report.html', label: 'The report, as a page', icon: FileText },
  { file: 'report.md', label: 'The report, as Markdown', icon: FileCode },
  { file: 'intentions.png', label: 'The map of orders', icon: Image },
  { file: 'result.png', label: 'The map of the result', icon: Image },
] as const;

/** A round's report and maps, to keep or to post. */
export function Downloads({ round, urlOf }: { round: number; urlOf: (file: ReportFile) => string }) {
  return (
    <Popover label={`Round ${round}’s files`} trigger={<Button icon={Download}>Download</Button>}>
      {FILES.map(({ file, label, icon: Icon }) => (
        <a key={file} className="list-button" href={urlOf(file)} download={`round-${round}-${file}`}>
          <Icon /> {label}
        </a>
      ))}
    </Popover>
  );
}
