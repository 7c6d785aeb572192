import type { z } from 'zod';
import { CAMPAIGN_ROUTES } from './campaigns.ts';
import { DISCORD_ROUTES } from './discord.ts';
import { DISPATCH_ROUTES } from './dispatches.ts';
import { DRAWING_ROUTES } from './drawings.ts';
import { HOST_ROUTES } from './host.ts';
import { MISSION_ROUTES } from './mission.ts';
import { ORDER_ROUTES, type OrderRow } from './orders.ts';
import { OVER_DAYS_ROUTES } from './over-days.ts';
import type { PARAMETERS } from './route.ts';
import { SEASON_ROUTES } from './seasons.ts';
import { SEAT_ROUTES } from './seats.ts';
import { SERIES_ROUTES } from './series.ts';
import { STAFF_ROUTES } from './staff.ts';
import { TABLE_ROUTES } from './tables.ts';

export type * from './campaigns.ts';
export type * from './discord.ts';
export type * from './errors.ts';
export type * from './host.ts';
export type * from './orders.ts';
export type * from './over-days.ts';
export type * from './route.ts';
export type * from './seasons.ts';
export type * from './seats.ts';
export type * from './tables.ts';

/** The whole API. Handlers, access checks, the OpenAPI description and the page's types all come from this table. */
export const ROUTES = {
  ...SEAT_ROUTES,
  ...ORDER_ROUTES,
  ...DRAWING_ROUTES,
  ...CAMPAIGN_ROUTES,
  ...DISCORD_ROUTES,
  ...DISPATCH_ROUTES,
  ...SEASON_ROUTES,
  ...MISSION_ROUTES,
  ...STAFF_ROUTES,
  ...TABLE_ROUTES,
  ...SERIES_ROUTES,
  ...OVER_DAYS_ROUTES,
  ...HOST_ROUTES,
};

/** A method and a path, such as `GET /api/campaigns/:game`. */
export type RouteName = keyof typeof ROUTES;

type Part<Name extends RouteName, Key extends string> =
  (typeof ROUTES)[Name] extends Record<Key, infer Schema extends z.ZodType> ? z.output<Schema> : undefined;

type NamesIn<Path> = Path extends `${infer Head}/${infer Rest}`
  ? NamesIn<Head> | NamesIn<Rest>
  : Path extends `:${infer Name extends keyof typeof PARAMETERS}`
    ? Name
    : never;

export type ParamsOf<Name extends RouteName> = { [Key in NamesIn<Name>]: z.output<(typeof PARAMETERS)[Key]> };
/** Every route of a game also takes `seat`, to choose among the seats that a browser holds in it. */
export type QueryOf<Name extends RouteName> = Part<Name, 'query'>;
export type BodyOf<Name extends RouteName> = Part<Name, 'body'>;
export type ReplyOf<Name extends RouteName> = Part<Name, 'reply'>;

/** The data of a live update. All but `orders` only say what to fetch again. */
export type Change =
  | { type: 'orders'; round: number; rows: OrderRow[] }
  /** The deadline, its passing, readiness or the settings. */
  | { type: 'status' }
  /** The view, after a command. */
  | { type: 'position' }
  /** A round was published or rolled back, which changes everything. `round` is the one now open. */
  | { type: 'round'; round: number }
  | { type: 'queries' }
  | { type: 'seats' }
  | { type: 'draft' }
  | { type: 'stances' }
  | { type: 'notes' }
  | { type: 'talk' }
  /** Too much was missed to send it all. */
  | { type: 'reset' };
