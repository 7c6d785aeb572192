import { Link } from 'react-router';
import { counted } from '../../kernel/index.ts';
import { commandId, commandsOf } from '../campaign/command.ts';
import { useCampaign } from '../campaign/context.ts';
import { isOnBoard, useQueries } from '../tac-com/use-queries.ts';
import { Notice } from '../ui/notice.tsx';

/** Posts that may be orders, and that nobody has looked at. */
export function OpenQueries() {
  const { view, seat, href } = useCampaign();
  const open = useQueries().filter(({ state }) => state === 'open');
  if (open.length === 0) return null;
  const sides = commandsOf(view, seat).filter(({ battlegroup }) => battlegroup === null);
  const boards = new Set(open.flatMap((query) => sides.find((side) => isOnBoard(view, side, query)) ?? []));
  const links = [...boards].map((board) => (
    <Link key={board.side} className="button" to={href('orders', { command: commandId(board) })}>
      Open the board of {board.name}
    </Link>
  ));
  return (
    <Notice tone="warn" actions={links}>
      {counted(open.length, 'query is', 'queries are')} open: {open.length === 1 ? 'a post' : 'posts'} that may hold an
      order, which will not be followed unless given to a unit.
    </Notice>
  );
}
