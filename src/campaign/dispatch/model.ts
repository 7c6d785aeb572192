/** What a side is sent when a round is published. Every text is one Discord message, in Markdown. */
export interface Dispatches {
  round: number;
  side: string;
  headline: string;
  /** The GM's stories for the whole side that the headline has no room for. */
  stories: Story[];
  battlegroups: Dispatch[];
}

export interface Dispatch {
  /** Null for the units that are in none. */
  battlegroup: string | null;
  name: string;
  messages: string[];
  /** The GM's stories for this battlegroup that its messages have no room for. */
  stories: Story[];
  /** How many close-ups it has. */
  maps: number;
}

export interface Story {
  messages: string[];
  /** The hash of one of the game's pictures. */
  picture?: string;
}

/** `planning.png`, `round.gif`, or one of a battlegroup's `mapFiles`. */
export interface DispatchPicture {
  file: string;
  battlegroup?: string | null | undefined;
}

export const PLANNING_FILE = 'planning.png';
export const ANIMATION_FILE = 'round.gif';

/** A `clean` copy has no arrows or losses, to draw the next orders on. */
export const mapFiles = ({ maps }: Pick<Dispatch, 'maps'>, kind: 'map' | 'clean' = 'map'): string[] =>
  Array.from({ length: maps }, (_, index) => `${kind}-${index + 1}.png`);
