import type { BoundarySource } from '../engine/schedules/start-announcing.ts';
import { contentBoundaries } from './contents/content-boundaries.ts';
import { saleBoundaries } from './sale-prices/sale-boundaries.ts';

/** Whatever changes for shoppers by the clock alone. */
export const BOUNDARY_SOURCES: BoundarySource[] = [contentBoundaries, saleBoundaries];
