import {
  Anchor,
  Bomb,
  ChevronsRight,
  CircleDot,
  Cross,
  Crosshair,
  EyeOff,
  FireExtinguisher,
  Footprints,
  Funnel,
  Hammer,
  MoveRight,
  Orbit,
  Package,
  PackageCheck,
  PackageOpen,
  PlaneLanding,
  PlaneTakeoff,
  RefreshCw,
  Satellite,
  Shield,
  Shovel,
  Sparkles,
  Swords,
  Truck,
  Users,
  Wind,
  Wrench,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { Order, Step } from '../../rulesets/meta-campaign/index.ts';

/** A picture for each order type and step. What they are, and who has them, is for the ruleset to say. */
// prettier-ignore
export const ICONS: Record<Order['type'] | Step['action'], LucideIcon> = {
  advance: MoveRight, assault: Swords, hold: CircleDot, maneuver: ChevronsRight, skirmish: Wind, evasive: Wind, charge: Swords,
  stealth: EyeOff, join: Users, move: Footprints, special: Sparkles, use: Zap,
  bombard: Bomb, 'defensive-fire': Shield, 'air-strike': Crosshair, funnel: Funnel, 'set-up': Anchor, 'pack-up': PackageCheck,
  'dig-in': Shovel, entrench: Shovel, emplace: Shovel, construct: Hammer, repair: Wrench, 'crew-repair': Wrench, aid: Cross, heal: Cross,
  resupply: Package, 'supply-drop': Package, rearm: RefreshCw, load: Truck, unload: PackageOpen, 'fight-fire': FireExtinguisher,
  land: PlaneLanding, 'take-off': PlaneTakeoff, orbit: Orbit, deploy: Satellite,
};
