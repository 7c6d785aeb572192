import type { Word } from '../../campaign/reader/index.ts';
import './orders.css';

interface MarkedPostProps {
  text: string;
  words?: readonly Word[];
  /** Its lines are run together, for a long list. */
  compact?: boolean;
}

/** A post, with the words that made the order in bold, and those that were not understood underlined with a wave. */
export function MarkedPost({ text, words = [{ text, as: 'aside' }], compact = false }: MarkedPostProps) {
  // Discord's own bold would be taken for ours, so its stars are left out and not drawn.
  const tidy = (run: string) => run.replaceAll('**', '').replace(/\n\s*/g, compact ? ' · ' : '\n');
  return (
    <blockquote className="quote written post" tabIndex={0}>
      {words.map((word, index) => (
        <MarkedWord key={index} text={tidy(word.text)} as={word.as} />
      ))}
    </blockquote>
  );
}

function MarkedWord({ text, as }: Word) {
  if (as === 'order') return <strong>{text}</strong>;
  if (as === 'aside' || text.trim() === '') return text;
  return <mark>{text}</mark>;
}

export const hasUnread = (words: readonly Word[] = []): boolean =>
  words.some(({ text, as }) => as === 'unread' && text.trim() !== '');

/** What the marks on a post mean. */
export function PostKey() {
  return (
    <p className="post post-key small muted" aria-hidden>
      <strong>Read</strong> <span>Passed over</span> <mark>Not understood</mark>
    </p>
  );
}
