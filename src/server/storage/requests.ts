import type { z } from 'zod';
import { Declined } from '../failure.ts';
import { digest } from '../secrets.ts';
import { inTurn, type Insert } from './chaining.ts';
import { jsonColumn, type Codec } from './codec.ts';
import { batches, type GameRow, type DatabaseTables, type Writer } from './tables.ts';

/** A request that may carry an idempotency key, and the seat that sent it. */
interface Sent {
  seat: string;
  request: { key?: string };
}

/** The codec for one kind of reply. */
export const replyColumn = <Reply>(schema: z.ZodType<Reply>): Codec<Reply> => jsonColumn('requests.reply', schema);

type Receipt = Pick<DatabaseTables['requests'], 'seat' | 'key' | 'fingerprint' | 'reply'>;

/** The replies that some requests' keys have had. */
export class Receipts<Reply> {
  readonly #column: Codec<Reply>;
  readonly #known: Map<string, Receipt>;
  readonly #fresh: Receipt[] = [];

  private constructor(column: Codec<Reply>, known: Receipt[]) {
    this.#column = column;
    this.#known = new Map(known.map((receipt) => [`${receipt.seat} ${receipt.key}`, receipt]));
  }

  static async read<Reply>(
    writer: Writer,
    game: string,
    column: Codec<Reply>,
    sent: readonly Sent[],
  ): Promise<Receipts<Reply>> {
    const keys = sent.flatMap(({ request }) => request.key ?? []);
    if (keys.length === 0) return new Receipts(column, []);
    const seats = sent.map(({ seat }) => seat);
    const query = writer.selectFrom('requests').select(['seat', 'key', 'fingerprint', 'reply']);
    return new Receipts(
      column,
      await query.where('game', '=', game).where('seat', 'in', seats).where('key', 'in', keys).execute(),
    );
  }

  /** Does a request's work, unless one with its key has been done: then it gives the reply that was given before. */
  async once({ seat, request }: Sent, work: () => Promise<Reply>): Promise<Reply> {
    const { key } = request;
    if (key === undefined) return work();
    const fingerprint = digest(JSON.stringify(request));
    const earlier = this.#known.get(`${seat} ${key}`);
    if (earlier?.fingerprint === fingerprint) return this.#column.read(earlier.reply);
    if (earlier) throw new Declined('conflict', 'This key was used for a different request. Use a new key for each.');

    const reply = await work();
    const receipt = { seat, key, fingerprint, reply: this.#column.write(reply) };
    this.#known.set(`${seat} ${key}`, receipt);
    this.#fresh.push(receipt);
    return reply;
  }

  /** What stores the replies that are new. */
  inserts(writer: Writer, { id: game, round }: GameRow): Insert[] {
    const rows = this.#fresh.map((receipt) => ({ game, round, ...receipt }));
    return [...batches(rows)].map((some) => writer.insertInto('requests').values(some));
  }
}

/** `Receipts.once`, for a request by itself. */
export async function once<Reply>(
  writer: Writer,
  row: GameRow,
  column: Codec<Reply>,
  sent: Sent,
  work: () => Promise<Reply>,
): Promise<Reply> {
  const receipts = await Receipts.read(writer, row.id, column, [sent]);
  const reply = await receipts.once(sent, work);
  await inTurn(receipts.inserts(writer, row));
  return reply;
}

export async function forgetRequests(writer: Writer, game: string, beforeRound: number): Promise<void> {
  await writer.deleteFrom('requests').where('game', '=', game).where('round', '<', beforeRound).execute();
}
