import { splitLinks } from '@taotao/admin-api';
import {
  type CategoryModel,
  CategoryStatus,
  contentCategory,
  ENTITIES,
  type EntityModel,
  type EntityName,
  type Field,
  item,
  itemCategory,
  NO_PARENT,
  type RowOf,
} from '@taotao/model';
import type { ReactNode } from 'react';
import { commonMessages } from '../i18n/common-messages.ts';
import { say, translate } from '../i18n/messages.ts';
import { Thumbnail } from '../images/thumbnail.tsx';
import { TimeText } from '../time/time-text.tsx';
import { CampaignLink } from './campaign-link.tsx';
import { CategoryName } from './category-name.tsx';
import { EntryTitles } from './entry-titles.tsx';
import { ItemStatusBadge } from './item-status.tsx';
import { showPrice } from './price.tsx';
import { useRowName } from './use-row-name.ts';

/** `against` is what the field holds on the other side of a change. */
type Show<Value = never> = (value: Value, against?: Value | null) => ReactNode;
type RowNamed<Name> = RowOf<Extract<(typeof ENTITIES)[number], { name: Name }>['fields']>;

/** What the model cannot say of an entity. One without a view is still shown, each field by its type. */
interface EntityView<Row = Record<string, never>> {
  /** Where the console shows the row. */
  link?: (id: number) => string;
  show?: { [Name in keyof Row]?: Show<NonNullable<Row[Name]>> };
}

const showTime: Show<number> = (at) => <TimeText at={at} />;
const showImage: Show<string> = (url) => (
  <span title={url}>
    <Thumbnail url={url} width={142} height={72} />
  </span>
);

const showCampaign: Show<number> = (id) => <CampaignLink id={id} />;
const showItem: Show<number> = (id) => <ItemName id={id} />;

function ItemName({ id }: { id: number }): ReactNode {
  return (
    <>
      {useRowName(item, id).name} <span className="row-note">{id}</span>
    </>
  );
}

function showCategory(model: CategoryModel): Show<number> {
  return (id) => (id === NO_PARENT ? translate(commonMessages).topLevel : <CategoryName model={model} id={id} />);
}

const showUse: Show<number> = (status) =>
  translate(commonMessages)[status === CategoryStatus.active ? 'inUse' : 'deleted'];

const BY_TYPE: Partial<Record<Field['type'], Show>> = {
  time: showTime,
  datetime: showTime,
  price: showPrice,
  boolean: (value: boolean) => translate(commonMessages)[value ? 'yes' : 'no'],
  links: (list: string) => (
    <div className="toolbar" title={list}>
      {[...new Set(splitLinks(list))].map((url) => (
        <Thumbnail key={url} url={url} />
      ))}
    </div>
  ),
};

export const VIEWS: Partial<Record<string, EntityView>> = {
  area: { link: () => '/areas' },
  campaign: {
    link: (id) => `/campaigns/${id}`,
    show: { entryIds: (ids, against) => <EntryTitles ids={ids} against={against} /> },
  },
  content: {
    link: (id) => `/content?search=${id}`,
    show: {
      pic: showImage,
      pic2: showImage,
      status: (status) => translate(commonMessages)[status],
      categoryId: showCategory(contentCategory),
      campaignId: showCampaign,
      itemId: showItem,
    },
  },
  'content-category': {
    link: (id) => `/content/${id}`,
    show: { parentId: showCategory(contentCategory), status: showUse },
  },
  item: {
    link: (id) => `/items?search=${id}`,
    show: { cid: showCategory(itemCategory), status: (status) => <ItemStatusBadge status={status} /> },
  },
  'item-category': {
    link: (id) => `/categories/${id}`,
    show: { parentId: showCategory(itemCategory), status: showUse },
  },
  'param-template': { link: () => '/templates', show: { itemCatId: showCategory(itemCategory) } },
  'sale-price': { show: { campaignId: showCampaign, itemId: showItem } },
} satisfies { [Name in EntityName]?: EntityView<RowNamed<Name>> };

export const MODELS = Object.fromEntries(ENTITIES.map((model) => [model.name, model])) as Record<
  EntityName,
  (typeof ENTITIES)[number]
>;

/** Undefined for a field that is shown as text. */
export function showerOf(model: EntityModel, field: string): Show | undefined {
  return VIEWS[model.name]?.show?.[field] ?? BY_TYPE[model.fields[field]?.type ?? 'text'];
}

export function fieldLabel(model: EntityModel, field: string): string {
  return say(model.fields[field]?.label ?? [field, field]);
}

/** Whether a change of the field means anything to an operator. */
export function isShown({ fields, key }: EntityModel, name: string): boolean {
  const field = fields[name];
  return field !== undefined && name !== key && Boolean(!field.readOnly || field.tracked);
}
