import type { Change } from '../../server/api/index.ts';

const RETRY_AFTER = 2500;
/** A stream that has said nothing by now is being held back on the way, as some tunnels do. */
const GREETING_WITHIN = 4000;
const POLL_EVERY = 3000;
/** It may only have been slow, so the stream gets another try after so many polls. */
const POLLS_IN_A_ROW = 40;

export interface Polled {
  cursor: number;
  changes: Change[];
}

interface Source {
  streamUrl: (after: number) => string;
  poll: (after: number) => Promise<Polled>;
  onChange: (change: Change) => void;
  /** Whether the server can be reached, each time that there is news of that. */
  onContact: (reached: boolean) => void;
}

/** A game's changes from some cursor on: by server-sent events or, where those do not get through, by polling. */
export class Feed {
  readonly #source: Source;
  #after: number;
  #pollsLeft = 0;
  /** Gives up whatever is being waited for. */
  #cancel: () => void = () => undefined;

  constructor(after: number, source: Source) {
    this.#after = after;
    this.#source = source;
  }

  start(): void {
    this.stop();
    if (this.#pollsLeft > 0) this.#poll();
    else this.#stream();
  }

  stop(): void {
    this.#cancel();
  }

  #startIn(milliseconds: number): void {
    const timer = setTimeout(() => this.start(), milliseconds * (0.5 + Math.random()));
    this.#cancel = () => clearTimeout(timer);
  }

  #stream(): void {
    const { streamUrl, onChange, onContact } = this.#source;
    const stream = new EventSource(streamUrl(this.#after));
    const fallBack = () => {
      this.#pollsLeft = POLLS_IN_A_ROW;
      this.start();
    };
    const patience = setTimeout(fallBack, GREETING_WITHIN);
    this.#cancel = () => {
      clearTimeout(patience);
      stream.close();
    };
    stream.onerror = fallBack;
    stream.addEventListener('greeting', () => {
      clearTimeout(patience);
      onContact(true);
      stream.onerror = () => {
        this.stop();
        onContact(false);
        this.#startIn(RETRY_AFTER);
      };
    });
    stream.onmessage = ({ data, lastEventId }: MessageEvent<string>) => {
      if (lastEventId) this.#after = Number(lastEventId);
      onChange(JSON.parse(data) as Change);
    };
  }

  #poll(): void {
    const { poll, onChange, onContact } = this.#source;
    let wanted = true;
    this.#cancel = () => (wanted = false);
    void poll(this.#after)
      .catch(() => null)
      .then((news) => {
        if (!wanted) return;
        // If nothing gets through, the stream was not at fault.
        this.#pollsLeft = news ? this.#pollsLeft - 1 : 0;
        this.#after = news?.cursor ?? this.#after;
        onContact(news !== null);
        for (const change of news?.changes ?? []) onChange(change);
        this.#startIn(news ? POLL_EVERY : RETRY_AFTER);
      });
  }
}
