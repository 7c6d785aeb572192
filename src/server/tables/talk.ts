import { LIMITS } from '../../kernel/index.ts';
import type { BodyOf } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import type { Actor } from '../seats/actor.ts';
import { advance } from '../storage/feeds.ts';
import { insertRemark, remarksOf } from '../storage/table-talk.ts';
import { announceAside } from './asides.ts';
import { changeTable, ownSide } from './open.ts';

export function say(
  context: Context,
  actor: Actor,
  { text, key }: BodyOf<'POST /api/tables/:game/talk'>,
): Promise<void> {
  const side = ownSide(actor);
  return changeTable(context, actor.game, async (writer, { row, game }) => {
    const said = await remarksOf(writer, row.id, side);
    const first = said.find((remark) => remark.key === key);
    if (first?.text === text) return;
    if (first) throw new Declined('conflict', 'That key has been used for other words.');
    if (said.length >= LIMITS.remarks)
      throw new Declined('too-large', `A side can make ${LIMITS.remarks} remarks at a table, and no more.`);
    const id = await advance(writer, row.id, '@talk');
    await insertRemark(writer, { game: row.id, id, side, key: key ?? null, said_at: context.now(), text });
    await announceAside(writer, row.id, game.state, 'talk');
  });
}
