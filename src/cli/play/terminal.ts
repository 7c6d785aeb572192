import { createInterface, type Interface } from 'node:readline';
import {
  InputError,
  isRefusal,
  narrateReplay,
  REFEREE,
  sameJson,
  type Bookmark,
  type Seat,
} from '../../kernel/index.ts';
import { roundWord, sideName, withoutComment } from '../../kernel/phrases.ts';
import { refuseToOverwrite } from '../../platform/files.ts';
import { saveGame } from '../../platform/load.ts';
import { describeRefusal, print } from '../output.ts';
import { describeResult, unitTable } from '../position.ts';
import { drawScene } from './board-text.ts';
import { describeChoices } from './choices.ts';
import { describeLog, playLine, type Match } from './match.ts';
import { helpOn, oddsOn, ruleOn } from './questions.ts';

interface TerminalOptions {
  source: string;
  output?: string;
  /** Where the events that nobody has been told of begin. */
  since: Bookmark;
}

/** Clears the screen and what has scrolled off it. */
const WIPE = '\u001b[2J\u001b[3J\u001b[H';

const say = (text: string) => print({}, null, () => text);

/** Plays at a prompt, with both sides at one keyboard, until the game ends or they quit. */
export async function playAtTerminal(match: Match, options: TerminalOptions): Promise<void> {
  const keyboard = createInterface({ input: process.stdin, output: process.stdout });
  try {
    await new Terminal(match, options, keyboard).run();
  } finally {
    keyboard.close();
  }
}

class Terminal {
  readonly #match: Match;
  readonly #options: TerminalOptions;
  readonly #keyboard: Interface;
  readonly #lines: AsyncIterator<string, undefined>;
  /** How far each side has been told of events. */
  readonly #told = new Map<Seat, Bookmark>();
  /** The side that is looking at the screen. */
  #seat: Seat;
  #unsaved = false;
  #leaving = false;
  #closed = false;

  constructor(match: Match, options: TerminalOptions, keyboard: Interface) {
    this.#match = match;
    this.#options = options;
    this.#keyboard = keyboard.on('close', () => (this.#closed = true));
    // Ctrl-C clears the line and types "quit", so that it too offers to save. At that offer it leaves without.
    keyboard.on('SIGINT', () => {
      for (const name of ['e', 'u']) keyboard.write(null, { ctrl: true, name });
      keyboard.write('quit\n');
    });
    this.#lines = keyboard[Symbol.asyncIterator]();
    this.#seat = match.ruleset.toAct(match.game.state) ?? REFEREE;
  }

  async run(): Promise<void> {
    const { game, ruleset } = this.#match;
    say(`${game.scenario.title} (${ruleset.title}). Type "help" at any time.`);
    await this.#showTurn();
    while (!game.state.result && !this.#leaving) {
      const line = await this.#ask(`${this.#seat}> `);
      if (line !== '') await this.#attempt(() => this.#obey(line));
    }
    if (this.#options.output !== undefined) await this.#attempt(() => this.#save(''));
    while (this.#unsaved) {
      const path = await this.#ask('Name a file to save the game in, or press Enter to leave it unsaved: ');
      if (!path) break;
      await this.#attempt(() => this.#save(path));
    }
  }

  /** The next line typed. It is empty if the players quit. */
  async #ask(question: string): Promise<string> {
    if (!this.#closed) {
      this.#keyboard.setPrompt(question);
      this.#keyboard.prompt();
    }
    const { value = 'quit' } = await this.#lines.next();
    const line = withoutComment(value);
    if (!/^(?:quit|exit)$/i.test(line)) return line;
    this.#leaving = true;
    return '';
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      say(error.message);
    }
  }

  async #obey(line: string): Promise<void> {
    const [word = '', ...words] = line.split(' ');
    const rest = words.join(' ');
    const { game, ruleset } = this.#match;
    // A unit may share its name with one of the terminal's own words.
    const isCommand = !isRefusal(ruleset.parse(line, game.view(this.#seat)));
    const asked = isCommand ? '' : word.toLowerCase();
    if (asked === 'help' || asked === '?') say(helpOn(this.#match, this.#seat, rest));
    else if (asked === 'odds') say(oddsOn(this.#match, this.#seat, rest));
    else if (asked === 'rule') say(ruleOn(this.#match, rest));
    else if (asked === 'board') await this.#showTurn();
    else if (asked === 'undo') await this.#undo();
    else if (asked === 'save') await this.#save(rest);
    else await this.#play(line);
  }

  async #play(line: string): Promise<void> {
    const refusal = playLine(this.#match, this.#seat, line);
    if (refusal) throw new InputError(describeRefusal(refusal));
    this.#unsaved = true;
    await this.#showTurn();
  }

  async #undo(): Promise<void> {
    const { game } = this.#match;
    const seats = this.#hasSecrets() ? [this.#seat] : game.state.sides.map(({ id }) => id);
    if (!seats.some((seat) => game.undo(seat))) {
      throw new InputError(
        `There is nothing to take back: undo stops at a die, a card, a reveal and the end of a ${roundWord(game.ruleset)}.`,
      );
    }
    const now = game.bookmark();
    for (const [seat, told] of this.#told) {
      if (told.round === now.round && told.entries > now.entries) this.#told.set(seat, now);
    }
    this.#unsaved = true;
    await this.#showTurn();
  }

  async #save(typed: string): Promise<void> {
    const path = typed || this.#options.output;
    if (path === undefined) throw new InputError('Name a file, as in: save game.json');
    await refuseToOverwrite(path, [this.#options.source]);
    await saveGame(this.#match.game, path);
    this.#unsaved = false;
    say(`The game is saved in ${path}.`);
  }

  #hasSecrets(): boolean {
    const { game } = this.#match;
    const [first, second] = game.state.sides.map(({ id }) => game.view(id));
    return !sameJson(first, second);
  }

  /** Tells the side at the screen what has happened since it last looked. */
  #tell(): void {
    const { game, ruleset } = this.#match;
    const log = narrateReplay(ruleset, game.replay(this.#seat, this.#told.get(this.#seat) ?? this.#options.since));
    if (log.length > 0) say(`\n${describeLog(log)}`);
    const listeners = this.#hasSecrets() ? [this.#seat] : game.state.sides.map(({ id }) => id);
    for (const seat of listeners) this.#told.set(seat, game.bookmark());
  }

  async #showTurn(): Promise<void> {
    const { game, ruleset } = this.#match;
    this.#tell();
    const next = ruleset.toAct(game.state) ?? this.#seat;
    if (next !== this.#seat && this.#hasSecrets()) {
      const name = sideName(ruleset.scene(game.view(next)), next);
      await this.#ask(`\nPress Enter to clear the screen for ${name}.`);
      process.stdout.write(WIPE);
      if (!this.#leaving) await this.#ask(`Hand over to ${name}, and press Enter.`);
    }
    if (this.#leaving) return;
    this.#seat = next;
    this.#tell();

    const view = game.view(next);
    const scene = ruleset.scene(view);
    say(`\n${scene.subtitle}\n${drawScene(scene, process.stdout.columns || undefined)}\n`);
    const standing = ruleset.units(view).filter(({ health }) => health > 0);
    say(`${unitTable(standing, scene.board.grid)}\n`);
    const { title, actions } = ruleset.prompt(view, next);
    say(
      view.result ? describeResult(game, view, view.result) : `${title}\n${describeChoices(actions, scene.board.grid)}`,
    );
  }
}
