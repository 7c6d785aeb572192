import { useGameApi } from '../api/game.ts';
import './mission.css';

/** The GM's words, with their picture by its hash. */
export function Story({ text, picture, label }: { text: string; picture?: string; label?: string }) {
  const { pictureUrl } = useGameApi();
  return (
    <blockquote className="narration">
      <p className="written">{text}</p>
      {picture !== undefined && (
        <a href={pictureUrl(picture)} target="_blank" rel="noreferrer">
          <img className="story-picture" src={pictureUrl(picture)} alt="The story’s picture. Open it at full size." />
        </a>
      )}
      <p className="eyebrow">{label === undefined || label === '' ? 'From the GM' : label}</p>
    </blockquote>
  );
}
