import type { Context } from './context.ts';
import type { Entry } from './fields.ts';
import { authorOf, newForm, type Form } from './forms.ts';
import { linesOf, type Line } from './markup.ts';
import { subjectOf, type Subject } from './subjects.ts';
import { toneOf, type Tone } from './talk.ts';
import type { Thread } from './thread.ts';
import type { Origin, Post } from './types.ts';

/** A line that is not blank, split into its fields. */
export type Row = Line & { entries: Entry[]; afterGap: boolean };

const COMMENT = / (?:#(?! ?\d)|\/\/ ).*/;

/** One post, and how far the sorting of its lines into forms has got. */
export class Sheet {
  readonly post: Post;
  readonly context: Context;
  readonly thread: Thread;
  readonly rows: Row[] = [];
  index = 0;
  form: Form | null = null;
  /** The form has a callsign field of its own, and not only a heading. */
  named = false;
  /** A name that we do not know, under which this post has given a callsign. */
  callsignLabel = '';
  inRp = false;
  /** The next form is only an example. */
  example = false;
  /** The lines under a heading such as "Suggestions:" are being passed over. */
  discussing = false;
  #isList: boolean | undefined;

  constructor(post: Post, context: Context, thread: Thread) {
    [this.post, this.context, this.thread] = [post, context, thread];
    let afterGap = false;
    for (const line of linesOf(post.text, post.line)) {
      const entries = context.fields.split(line.text.replace(COMMENT, ''));
      if (line.raw !== '') this.rows.push({ ...line, entries, afterGap });
      afterGap = line.raw === '';
    }
  }

  get origin(): Origin {
    return { line: this.rows[this.index]?.number ?? this.post.line, post: this.post };
  }

  /** Text with no author is a file, where every line is meant. */
  get isFile(): boolean {
    return authorOf(this.origin) === undefined;
  }

  /** Whether it is a list of orders, with a callsign to each line and no talk between them. */
  get isList(): boolean {
    const isListed = ({ text, hashed }: Row) =>
      hashed || text === '' || text.endsWith(':') || !!subjectOf(text, this.context)?.fits[0]?.units.length;
    return (this.#isList ??=
      this.rows.every(isListed) && (this.isFile || this.rows.some((row) => this.isNotation(row))));
  }

  get next(): Row | undefined {
    return this.rows[this.index + 1];
  }

  /** The author's last finished form. */
  get earlier(): Form | undefined {
    return this.thread.latest(this.origin)?.form;
  }

  /** Whether a field comes next that a heading could stand over. */
  get fieldFollows(): boolean {
    const entry = this.rows[this.index]?.entries[1] ?? this.next?.entries[0];
    return !!entry && entry.field !== 'callsign' && (entry.field !== null || entry.label !== '');
  }

  open(rest: Partial<Form> = {}): Form {
    this.close();
    this.form = newForm(this.origin, { quoted: this.rows[this.index]?.quoted, example: this.example, ...rest });
    this.example = false;
    return this.form;
  }

  close(): void {
    if (this.form) this.thread.add(this.form);
    [this.form, this.named] = [null, false];
  }

  toneOf({ fits, rest }: Pick<Subject, 'fits' | 'rest'>): Tone {
    return toneOf(rest, this.context.knownTo(fits.find(({ units }) => units.length > 0)?.units[0]?.side));
  }

  /** Whether a line is an order by itself, beyond doubt. */
  isNotation({ text, hashed }: Row): boolean {
    const subject = hashed || text.startsWith('"') ? null : subjectOf(text.replace(COMMENT, ''), this.context);
    return !!subject && subject.fits.every(({ exact }) => exact) && this.toneOf(subject) === 'plain';
  }
}
