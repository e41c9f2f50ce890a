import type { EntityName } from '@taotao/admin/api';
import { campaignView } from '../campaigns/campaign-view.tsx';
import { catalogueViews } from '../catalogue/catalogue-views.tsx';
import { contentView } from '../content/content-view.tsx';
import { CATEGORY_VIEWS } from '../tree/category-view.tsx';
import type { EntityView } from './entity-view.ts';

const VIEWS = [contentView, campaignView, ...Object.values(CATEGORY_VIEWS), ...catalogueViews];

export function viewOf(entity: EntityName): EntityView {
  return VIEWS.find((view) => view.entity === entity) ?? { entity, path: '', name: [entity, entity], fields: {} };
}
