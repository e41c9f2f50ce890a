import type { EntityView } from '../history/entity-view.ts';
import { areaView } from './areas/area-view.ts';
import { itemView } from './items/item-view.tsx';
import { templateView } from './templates/template-view.tsx';

export const catalogueViews: EntityView[] = [itemView, templateView, areaView];
